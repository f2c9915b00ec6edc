//! The outline of a skull from each side, with its muzzle.

use crate::geometry::math::{lerp, smoothstep};
use crate::geometry::{Frame, Path, Seed, Vec2, vec2};
use crate::parts::drawn::Skull;
use crate::parts::layout::{Body, Head, Muzzle};
use crate::parts::view::View;

const POINTS: usize = Head::POINTS;

/// At a full ¾ turn the near side swells by this share, and the far side collapses by that.
const NEAR_SWELL: f32 = 0.10;
const FAR_COLLAPSE: f32 = 0.28;

/// Sets a skull down with its chin on the body's neck. A `regard` of 1 lifts its face, and −1 lowers it.
pub(super) fn head(skull: &Skull, body: &Body, regard: f32, seed: Seed) -> Head {
    let Body { view, facing, .. } = *body;
    let size = body.figure.skull;
    let unit = 0.5 * (size.x * size.y).sqrt();
    let mut half = size * 0.5 / unit;
    let turn = if view == View::Quarter { skull.turn } else { 0.0 };
    if view == View::Side && !body.seamless {
        half.x = lerp(half.x, half.y, 0.6);
    }
    let mut rim = cranium(skull, view, facing, seed.unit()).map(|point| {
        let swell = if point.x * turn > 0.0 { -FAR_COLLAPSE } else { NEAR_SWELL };
        vec2(point.x * (1.0 + swell * turn.abs()), point.y) * half
    });
    let middle = 0.5 * (rim[0].x + rim[POINTS / 2].x);
    let chin = rim[POINTS * 3 / 4].y;
    // The jaw draws back, so that a long muzzle stands out of it.
    let jaw = 1.0 - 0.3 * smoothstep(0.3, 1.0, skull.muzzle);
    for point in &mut rim {
        *point = vec2(point.x - middle, if point.y < 0.0 { point.y * jaw } else { point.y });
    }
    let (tilt, forward) = match view {
        _ if body.seamless => (if view == View::Quarter { 0.5 * skull.tilt } else { 0.0 }, 0.0),
        View::Quarter => (skull.tilt, 0.14 * turn * body.figure.grown),
        View::Side => (0.3 * skull.tilt, 0.1 * facing),
        View::Front | View::Back => (0.0, 0.0),
    };
    let nod = if view == View::Quarter && !body.is_quad() { regard } else { 0.0 };
    let tilt = tilt + if body.seamless { 0.0 } else { 0.11 * facing * nod - 0.3 * nod.abs() * tilt };
    let frame = Frame::at(body.neck).scaled(unit).turned(tilt).shifted(forward, -chin * (0.5 + 0.5 * jaw));
    let lobe = (skull.muzzle > 0.0 && view != View::Back).then(|| {
        let size = skull.muzzle;
        if view == View::Side {
            let size = size.sqrt() * smoothstep(0.0, 0.3, size);
            let centre = vec2(facing * half.x * lerp(0.66, 1.0, size), chin + lerp(0.56, 0.62, size));
            return (centre, vec2(lerp(0.36, 0.72, size), lerp(0.26, 0.4, size)));
        }
        let centre = vec2(turn * half.x * lerp(0.3, 0.78, size), chin + lerp(0.5, 0.48, size) + 0.07 * nod);
        (centre, vec2(lerp(0.3, 0.6, size), lerp(0.22, 0.44, size)))
    });
    Head {
        muzzle: lobe.map(|(at, radii)| Muzzle {
            frame: frame.shifted(at.x, at.y).stretched(radii.x, radii.y),
            size: skull.muzzle,
        }),
        outline: frame.put(silhouette(&rim, lobe, view)),
        frame,
        view,
        facing,
        turn,
        nod,
        rim,
    }
}

/// The shape from one side, in a box from about −1 to 1.
fn cranium(skull: &Skull, view: View, facing: f32, phase: f32) -> [Vec2; POINTS] {
    let point = |index: usize| skull.shape.point(index as f32 / POINTS as f32, phase);
    let mirrored = |index: usize| point((POINTS * 3 / 2 - index) % POINTS) * vec2(-1.0, 1.0);
    std::array::from_fn(|index| match view {
        View::Quarter | View::Front => point(index),
        View::Back => mirrored(index),
        View::Side => {
            // The chin comes forward, and the nape draws in.
            let Vec2 { x, y } = point(index).midpoint(mirrored(index));
            let below = smoothstep(0.0, -1.0, y);
            vec2(x + facing * below * if x * facing > 0.0 { 0.2 } else { 0.2 + 0.12 * x.abs() }, y)
        }
    })
}

/// A muzzle in profile needs more points than a cranium has.
fn silhouette(rim: &[Vec2; POINTS], lobe: Option<(Vec2, Vec2)>, view: View) -> Path {
    let mut points = Vec::new();
    for (index, &point) in rim.iter().enumerate() {
        let Some(lobe) = lobe else {
            points.push(point);
            continue;
        };
        points.push(pushed_out(point, lobe));
        let between = point.midpoint(rim[(index + 1) % POINTS]);
        if view == View::Side && pushed_out(between, lobe) != between {
            points.push(pushed_out(between, lobe));
        }
    }
    Path::curve(points).closed()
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
