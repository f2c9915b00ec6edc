//! An animation before it is drawn: the postures that it goes through, and what a game has to know about each.

use crate::creature::Creature;
use crate::geometry::{Bounds, Vec2};
use crate::motion::{Anchor, Animator, Attachment, Mouth, PoseEvent, Posture};

pub(super) struct Clip {
    pub(super) name: String,
    pub(super) creature: Creature,
    pub(super) shots: Vec<Shot>,
    pub(super) seconds: f32,
    pub(super) loops: bool,
    /// In world units a second.
    pub(super) speed: f32,
}

/// One frame, in world units from between the feet.
#[derive(Clone)]
pub(super) struct Shot {
    pub(super) posture: Posture,
    pub(super) hitbox: Bounds,
    /// In the order of [`Attachment::ALL`].
    pub(super) anchors: Vec<Anchor>,
    pub(super) tip: Vec2,
    pub(super) events: Vec<PoseEvent>,
    pub(super) mouth: Option<Mouth>,
}

impl Shot {
    pub(super) fn of(animator: &Animator) -> Self {
        Self {
            posture: animator.posture().clone(),
            hitbox: animator.hitbox(),
            anchors: Attachment::ALL.iter().map(|&attachment| animator.anchor(attachment)).collect(),
            tip: animator.tip(),
            events: Vec::new(),
            mouth: None,
        }
    }
}

/// From the world to pixels, which run right and down from the pivot.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub(super) pixels_per_unit: f32,
    /// The point of the world that the pivot is.
    pub(super) pivot: Vec2,
    /// Whether nothing under the pivot is shown.
    pub(super) is_bust: bool,
}

impl Lens {
    pub(super) fn point(self, point: Vec2) -> Vec2 {
        (point - self.pivot) * Vec2::new(self.pixels_per_unit, -self.pixels_per_unit)
    }

    pub(super) fn bounds(self, Bounds { min, max }: Bounds) -> Bounds {
        let Bounds { min, max } = Bounds::around([self.point(min), self.point(max)]);
        Bounds { min, max: if self.is_bust { max.with_y(max.y.min(0.0)) } else { max } }
    }
}
