//! The outline of a skull, turned and with its muzzle.

use crate::geometry::math::{lerp, smoothstep};
use crate::geometry::{Frame, Path, Seed, Vec2, vec2};
use crate::parts::drawn::Skull;
use crate::parts::layout::{Head, Muzzle};

const POINTS: usize = Head::POINTS;

/// At a full ¾ turn the near side swells by this share, and the far side collapses by that.
const NEAR_SWELL: f32 = 0.10;
const FAR_COLLAPSE: f32 = 0.28;

/// Sets a skull down with its chin on `neck`.
pub(super) fn head(skull: &Skull, neck: Vec2, seed: Seed) -> Head {
    let unit = 0.5 * (skull.width * skull.height).sqrt();
    let half = vec2(skull.width, skull.height) * 0.5 / unit;
    let turn = skull.turn;
    let phase = seed.unit();
    let mut rim: [Vec2; POINTS] = std::array::from_fn(|index| {
        let point = skull.shape.point(index as f32 / POINTS as f32, phase);
        let swell = if point.x * turn > 0.0 { -FAR_COLLAPSE } else { NEAR_SWELL };
        vec2(point.x * (1.0 + swell * turn.abs()), point.y) * half
    });
    let middle = 0.5 * (rim[0].x + rim[POINTS / 2].x);
    for point in &mut rim {
        point.x -= middle;
    }
    let chin = rim[POINTS * 3 / 4].y;
    // The jaw draws back, so that a long muzzle stands out of it.
    let jaw = 1.0 - 0.3 * smoothstep(0.3, 1.0, skull.muzzle);
    for point in rim.iter_mut().filter(|point| point.y < 0.0) {
        point.y *= jaw;
    }
    let frame = Frame::at(neck).scaled(unit).turned(skull.tilt).shifted(0.0, -chin * (0.5 + 0.5 * jaw));
    let lobe = (skull.muzzle > 0.0).then(|| {
        let radii = vec2(lerp(0.3, 0.6, skull.muzzle), lerp(0.22, 0.44, skull.muzzle));
        let centre =
            vec2(turn * half.x * lerp(0.3, 0.78, skull.muzzle), chin + lerp(0.5, 0.48, skull.muzzle));
        (centre, radii)
    });
    let silhouette = rim.map(|point| lobe.map_or(point, |lobe| pushed_out(point, lobe)));
    Head {
        muzzle: lobe.map(|(at, radii)| Muzzle {
            frame: frame.shifted(at.x, at.y).stretched(radii.x, radii.y),
            size: skull.muzzle,
        }),
        outline: frame.put(Path::curve(silhouette).closed()),
        frame,
        turn,
        rim,
    }
}

/// Moves a point of the cranium out to the far edge of an oval, if that is further from the centre.
fn pushed_out(point: Vec2, (centre, radii): (Vec2, Vec2)) -> Vec2 {
    let way = point / radii;
    let from = centre / radii;
    let a = way.length_squared();
    let b = way.dot(from);
    let discriminant = b * b - a * (from.length_squared() - 1.0);
    if discriminant < 0.0 { point } else { point * ((b + discriminant.sqrt()) / a).max(1.0) }
}
