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
    back: Vec2,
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
            back: model.anchor(Attachment::Back).position,
        }
    }

    /// What stands a creature of this measure in the middle of a scene, at a size that suits it.
    pub(super) fn fit(&self) -> Affine2 {
        let taken = [self.body.max.y, self.whole.max.y, self.whole.size().x];
        let wanted = (HEAD / self.skull.size().x).max(1.0);
        let size = ROOM.iter().zip(taken).fold(wanted, |size, (room, taken)| size.min(room / taken));
        placed(Vec2::X * -self.body.center().x * size, size)
    }

    /// Its scale when only its head and shoulders show, out of something of some width. A small head can then be
    /// made more of.
    pub(in crate::pet) fn scale_within(&self, width: f32) -> f32 {
        let wanted = (0.85 * HEAD / self.skull.size().max_element()).clamp(1.1, 1.6);
        // Ears that stick out may take only a little of that back.
        wanted.min(width / self.shoulders().size().x).min((width / self.whole.size().x).max(0.85 * wanted))
    }

    /// From 0 if it is mostly head as it stands, to 1 if it has a grown-up's neck and shoulders, which have to show.
    pub(in crate::pet) fn slenderness(&self) -> f32 {
        (self.body.max.y / self.skull.size().y - 2.3).clamp(0.0, 1.0)
    }

    /// The box round its skull and as much of its trunk as is about as high as its neck.
    pub(in crate::pet) fn shoulders(&self) -> Bounds {
        let back = self.back + (self.back - self.neck).with_y(0.0);
        Bounds::around([self.skull.min, self.skull.max, back])
    }

    pub(super) fn mapped(self, map: Affine2) -> Self {
        let [whole, body, skull] = [self.whole, self.body, self.skull].map(|bounds| mapped(bounds, map));
        let [neck, back] = [self.neck, self.back].map(|point| map.transform_point2(point));
        Self { whole, body, skull, neck, back }
    }
}

pub(super) fn mapped(bounds: Bounds, map: Affine2) -> Bounds {
    Bounds::around([bounds.min, bounds.max].map(|corner| map.transform_point2(corner)))
}
