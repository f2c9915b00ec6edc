//! The measure of a pet, by which a scene is fitted to a creature of any shape.

use crate::geometry::{Affine2, Bounds, Vec2};
use crate::motion::{Animator, Attachment, Expression, Facing, Pose};
use crate::pet::theatre::placed;

/// A pet is enlarged until its head is this broad, so that its face can be read.
const HEAD: f32 = 0.56;
/// But its head comes no higher than the first, nor its hat than the second, and it is no longer than the third.
const ROOM: [f32; 3] = [1.32, 1.6, 1.4];

/// Where the parts of a pet are when it holds a pose, facing right.
#[derive(Clone, Copy, Debug)]
pub(in crate::pet) struct Measure {
    /// The boxes round all of it; round its head, trunk and legs; and round its skull.
    pub(in crate::pet) whole: Bounds,
    pub(in crate::pet) body: Bounds,
    pub(in crate::pet) skull: Bounds,
    pub(in crate::pet) neck: Vec2,
}

impl Measure {
    /// In the creature's own units.
    pub(super) fn of(animator: &Animator, pose: Pose) -> Self {
        let mut model = Animator::new(animator.creature().clone());
        model.restrain(crate::motion::Restraint::NoEmote);
        model.face(Facing::Right);
        model.set_pose(pose);
        model.set_expression(Expression::Neutral);
        model.freeze();
        Self {
            whole: model.posture().bounds(model.creature().mesh()),
            body: model.hitbox(),
            skull: model.skull(),
            neck: model.anchor(Attachment::Neck).position,
        }
    }

    /// What stands a creature of this measure in the middle of a scene, at a size that suits it.
    pub(super) fn fit(&self) -> Affine2 {
        let taken = [self.body.max.y, self.whole.max.y, self.whole.size().x];
        let wanted = (HEAD / self.skull.size().x).max(1.0);
        let size = ROOM.iter().zip(taken).fold(wanted, |size, (room, taken)| size.min(room / taken));
        placed(Vec2::X * -self.body.center().x * size, size)
    }

    pub(super) fn mapped(self, map: Affine2) -> Self {
        let [whole, body, skull] = [self.whole, self.body, self.skull].map(|bounds| mapped(bounds, map));
        Self { whole, body, skull, neck: map.transform_point2(self.neck) }
    }
}

pub(super) fn mapped(bounds: Bounds, map: Affine2) -> Bounds {
    Bounds::around([bounds.min, bounds.max].map(|corner| map.transform_point2(corner)))
}
