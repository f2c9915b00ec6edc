//! The head, measured: its outline, and a way to fit anything drawn for a round head onto it.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::parts::Skull;
use crate::geometry::math::{direction, lerp, smoothstep};
use crate::geometry::{Frame, Path, Seed, Vec2, vec2};

/// How many points describe the cranium.
const POINTS: usize = 28;

/// At a full ¾ turn the near side swells by this share, and the far side collapses by that.
const NEAR_SWELL: f32 = 0.10;
const FAR_COLLAPSE: f32 = 0.28;

/// A lobe pushed out of the lower face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Muzzle {
    /// Its centre, with the lobe's edge at distance 1.
    pub(crate) frame: Frame,
    /// From 0 to 1.
    pub(crate) size: f32,
}

/// Where the head is and what shape it has.
///
/// Parts work on a *round head*: the unit disc, with the crown at (0, 1) and the chin at (0, −1).
/// [`Self::at`] and [`Self::wrap`] carry points and paths from there onto the real one.
#[derive(Debug)]
pub(crate) struct Head {
    /// Its centre and tilt, in head units: the mean of its half-width and half-height.
    pub(crate) frame: Frame,
    /// From −1, a ¾ turn to the picture's left, to 1.
    pub(crate) turn: f32,
    pub(crate) muzzle: Option<Muzzle>,
    /// The silhouette, anticlockwise from the right ear, muzzle and all.
    pub(crate) outline: Path,
    /// The cranium in head units, at even angles of the round head.
    rim: [Vec2; POINTS],
}

impl Head {
    /// Sets a skull down with its chin on `neck`.
    pub(super) fn new(skull: &Skull, neck: Vec2, seed: Seed) -> Self {
        let unit = 0.5 * (skull.width * skull.height).sqrt();
        let (half, turn) = (vec2(skull.width, skull.height) * 0.5 / unit, skull.turn);
        let phase = seed.unit();
        let mut rim: [Vec2; POINTS] = std::array::from_fn(|index| {
            let point = skull.shape.point(index as f32 / POINTS as f32, phase);
            let swell = if point.x * turn > 0.0 { -FAR_COLLAPSE } else { NEAR_SWELL };
            vec2(point.x * (1.0 + swell * turn.abs()), point.y) * half
        });
        let middle = 0.5 * (rim[0].x + rim[POINTS / 2].x);
        rim.iter_mut().for_each(|point| point.x -= middle);
        let chin = rim[POINTS * 3 / 4].y;
        // The jaw draws back, so that a long muzzle stands out of it.
        let jaw = 1.0 - 0.3 * smoothstep(0.3, 1.0, skull.muzzle);
        rim.iter_mut().filter(|point| point.y < 0.0).for_each(|point| point.y *= jaw);
        let frame = Frame::at(neck).scaled(unit).turned(skull.tilt).shifted(0.0, -chin * (0.5 + 0.5 * jaw));
        let lobe = (skull.muzzle > 0.0).then(|| {
            let radii = vec2(lerp(0.3, 0.6, skull.muzzle), lerp(0.22, 0.44, skull.muzzle));
            let centre =
                vec2(turn * half.x * lerp(0.3, 0.78, skull.muzzle), chin + lerp(0.5, 0.48, skull.muzzle));
            (centre, radii)
        });
        let silhouette = rim.map(|point| lobe.map_or(point, |lobe| pushed_out(point, lobe)));
        Self {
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

    /// The length of a head unit in the world.
    pub(crate) fn unit(&self) -> f32 {
        self.frame.unit()
    }

    pub(crate) fn crown(&self) -> Vec2 {
        self.at(0.0, 1.0)
    }

    /// The point of the real head that answers to a point of the round one. Inside, the middle
    /// slides toward the turn; outside, distances from the edge are kept in head units.
    pub(crate) fn at(&self, x: f32, y: f32) -> Vec2 {
        let (way, radius) = vec2(x, y).normalize_and_length();
        let place = (libm::atan2f(way.y, way.x) / TAU + 1.0) * POINTS as f32;
        let index = place as usize;
        let edge = self.rim[index % POINTS].lerp(self.rim[(index + 1) % POINTS], place - index as f32);
        let local = match radius > 1.0 {
            true => edge + way * (radius - 1.0),
            false => edge * radius + vec2(self.turn * 0.36 * (1.0 - radius * radius), 0.0),
        };
        self.frame.point(local.x, local.y)
    }

    /// Upright axes in head units at a point of the round head.
    pub(crate) fn spot(&self, x: f32, y: f32) -> Frame {
        self.frame.placed(self.at(x, y))
    }

    /// Carries a path from the round head onto the real one.
    pub(crate) fn wrap(&self, path: &Path) -> Path {
        path.refined(0.42).mapped(|point| self.at(point.x, point.y))
    }

    /// Axes for something that grows on the outline, `angle` radians from the crown toward `side`.
    /// They lean `lean` radians the same way; y runs outward and x away from the crown.
    pub(crate) fn root(&self, side: f32, angle: f32, lean: f32) -> Frame {
        let way = direction(FRAC_PI_2 - side * angle);
        self.spot(way.x, way.y).sided(side).turned(-lean)
    }
}

/// Moves a point of the cranium out to the far edge of an oval, if that is further from the centre.
fn pushed_out(point: Vec2, (centre, radii): (Vec2, Vec2)) -> Vec2 {
    let (way, from) = (point / radii, centre / radii);
    let (a, b) = (way.length_squared(), way.dot(from));
    let discriminant = b * b - a * (from.length_squared() - 1.0);
    if discriminant < 0.0 { point } else { point * ((b + discriminant.sqrt()) / a).max(1.0) }
}
