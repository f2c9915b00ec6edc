//! What a mirror behind the pet shows.

use super::{Companion, Measure};
use crate::View;
use crate::geometry::{Affine2, Bounds, Vec2, vec2};
use crate::motion::Animator;
use crate::pet::theatre::Theatre;

impl Companion {
    /// Its back, standing on the foot of the glass. The frame cuts off what does not fit.
    pub(in crate::pet) fn draw_reflection(&self, theatre: &mut Theatre, glass: Bounds) {
        let back = self.back.get_or_init(|| {
            let mut back = Animator::new(self.animator.creature().clone());
            back.set_view(View::Back);
            back.freeze();
            back
        });
        let Measure { whole, skull, .. } = self.standing;
        let room = 0.88 * glass.size() / vec2(1.2 * skull.size().x, whole.max.y);
        let size = room.min_element().min(0.75 * self.scale) * self.fit.x_axis.x;
        let feet = vec2(glass.center().x, glass.min.y + 0.09 * glass.size().y);
        let place = Affine2::from_cols(Vec2::X * -size, Vec2::Y * size, feet);
        theatre.inside(glass, |theatre| theatre.scene.add_creature(back.creature(), back.posture(), place));
    }
}
