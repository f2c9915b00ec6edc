//! The head, measured: its outline, and a way to fit anything drawn for a round head onto it.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::geometry::math::direction;
use crate::geometry::{Frame, Path, Vec2, vec2};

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
    pub(crate) rim: [Vec2; Self::POINTS],
}

impl Head {
    /// How many points describe the cranium.
    pub(crate) const POINTS: usize = 28;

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
        let place = (libm::atan2f(way.y, way.x) / TAU + 1.0) * Self::POINTS as f32;
        let index = place as usize;
        let edge =
            self.rim[index % Self::POINTS].lerp(self.rim[(index + 1) % Self::POINTS], place - index as f32);
        let local = if radius > 1.0 {
            edge + way * (radius - 1.0)
        } else {
            edge * radius + vec2(self.turn * 0.36 * (1.0 - radius * radius), 0.0)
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
