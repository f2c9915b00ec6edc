//! The head, measured: its outline, and a way to fit anything drawn for a round head onto it.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::geometry::math::{cos, direction, profile};
use crate::geometry::{Frame, Path, Vec2, vec2};
use crate::parts::view::View;

/// In profile: how far forward a point of the face lies, for points at even steps from beyond the near ear,
/// through the ear, the eye and the nose, to the far eye, which is over the edge.
const PROFILE: [f32; 5] = [-0.8, -0.14, 0.46, 0.99, 1.35];
/// In profile, what roots further than this from the crown lies over the head, and not on its outline.
const FLANK: f32 = 0.85;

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
/// [`Self::at`] and [`Self::wrap`] carry points and paths from there onto the real one as it is seen, which suits
/// a hat. [`Self::face`] and [`Self::paint`] also turn them with the face, as on a ball.
#[derive(Debug)]
pub(crate) struct Head {
    /// Its centre and tilt, in head units: the mean of its half-width and half-height.
    pub(crate) frame: Frame,
    pub(crate) view: View,
    pub(crate) facing: f32,
    /// From −1, a ¾ turn to the picture's left, to 1. It is 0 in every view but the quarter.
    pub(crate) turn: f32,
    /// From −1, looking down, to 1, looking up.
    pub(crate) nod: f32,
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
            edge * radius + vec2(self.turn * 0.36, self.nod * 0.1) * (1.0 - radius * radius)
        };
        self.frame.point(local.x, local.y)
    }

    /// Where a point of the face is. In profile, the far half is beyond the outline.
    pub(crate) fn face(&self, x: f32, y: f32) -> Vec2 {
        if self.view != View::Side {
            return self.at(x, y);
        }
        let breadth = (1.0 - (y * y).min(0.8)).sqrt();
        let forward = profile(&PROFILE, 0.75 + 0.5 * x * self.facing / breadth);
        self.at(self.facing * forward * breadth, y)
    }

    /// Upright axes in head units at a point of the face.
    pub(crate) fn spot(&self, x: f32, y: f32) -> Frame {
        self.frame.placed(self.face(x, y))
    }

    /// The same at a point of the round head as it is seen.
    pub(crate) fn anchor(&self, x: f32, y: f32) -> Frame {
        self.frame.placed(self.at(x, y))
    }

    /// Carries a path from the face onto the real head.
    pub(crate) fn paint(&self, path: &Path) -> Path {
        path.refined(0.42).mapped(|point| self.face(point.x, point.y))
    }

    /// The sides of the face that can be seen.
    pub(crate) fn cheeks(&self) -> Vec<f32> {
        match self.view {
            View::Quarter | View::Front => vec![-1.0, 1.0],
            View::Side => vec![-self.facing],
            View::Back => Vec::new(),
        }
    }

    /// Whether what roots `angle` radians from the crown toward `side` lies in front of the head.
    pub(crate) fn is_overlaid(&self, side: f32, angle: f32) -> bool {
        self.view == View::Side && side != self.facing && angle > FLANK
    }

    /// Carries a path from the round head onto the real one.
    pub(crate) fn wrap(&self, path: &Path) -> Path {
        path.refined(0.42).mapped(|point| self.at(point.x, point.y))
    }

    /// Axes for something that grows `angle` radians from the crown toward `side`. They lean `lean` radians
    /// the same way; y runs outward and x away from the crown. In profile, both of a pair sweep backward.
    pub(crate) fn root(&self, side: f32, angle: f32, lean: f32) -> Frame {
        if self.view != View::Side {
            return self.on_outline(side, angle, lean);
        }
        let back = -self.facing;
        let is_near = side == back;
        match (angle > FLANK, is_near) {
            (true, true) => self.anchor(back * 0.1, cos(angle) * 0.98).sided(back).turned(-lean),
            (true, false) => self.anchor(back * -0.1, cos(angle) * 0.98).sided(back).turned(-lean),
            (false, true) => self.on_outline(back, 0.52 * angle, 0.75 * lean),
            (false, false) => self.on_outline(back, -0.14 * angle, 0.2 * lean),
        }
    }

    /// The same on the outline as it is seen, in any view.
    pub(crate) fn on_outline(&self, side: f32, angle: f32, lean: f32) -> Frame {
        let way = direction(FRAC_PI_2 - side * angle);
        self.anchor(way.x, way.y).sided(side).turned(-lean)
    }
}
