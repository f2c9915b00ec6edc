//! A creature's hand or forepaw on its own, for a scene that hides the rest of the limb behind something.

use super::drawn::{Arms, Clothes};
use super::plush::PetPaws;
use super::prelude::*;
use crate::medium::{Size, Sketch};

/// What it is doing. Either way it is drawn about the origin.
#[derive(Clone, Copy)]
pub(crate) enum Clutch {
    /// Curled toward us over a ledge.
    Hooked,
    /// Held up on its forearm.
    Raised,
}

/// Its outline, and the lines between its toes or fingers.
fn shape(f: Frame, clutch: Clutch, has_fingers: bool) -> (Path, Vec<Path>) {
    let gaps: &[f32] = if has_fingers { &[-0.5, 0.0, 0.5] } else { &[-0.34, 0.34] };
    let (outline, [from, to]) = match clutch {
        Clutch::Hooked if has_fingers => (
            ring![f;
                o(-0.98, 0.1) o(-0.98, -0.55) o(-0.72, -0.78) v(-0.5, -0.58) o(-0.27, -0.92) v(0, -0.66) o(0.27, -0.92)
                v(0.5, -0.58) o(0.72, -0.78) o(0.98, -0.55) o(0.98, 0.1) o(0.55, 0.5) o(-0.55, 0.5)
            ],
            [0.05, -0.62],
        ),
        Clutch::Hooked => (
            ring![f; o(-1, 0) o(-0.8, -0.68) o(0, -0.86) o(0.8, -0.68) o(1, 0) o(0.6, 0.6) o(-0.6, 0.6)],
            [-0.25, -0.8],
        ),
        Clutch::Raised => (
            ring![f; v(-1.05, -8) o(-1.05, -3) o(-0.8, -0.95) o(-1.02, 0.1) o(-0.6, 0.85) o(0.6, 0.85) o(1.02, 0.1) o(0.8, -0.95) o(1.05, -3) v(1.05, -8)],
            [0.3, 0.88],
        ),
    };
    (outline, gaps.iter().map(|&x| f.bow([0.9 * x, from], [x, to], 0.1 * x)).collect())
}

/// Draws it in the creature's own colour and tool. One with no forelimbs draws nothing.
pub(crate) fn draw_forepaw(sketch: &mut Sketch, on: &Layout, clutch: Clutch) {
    let f = UNIT.scaled(0.135 * on.head.outline.bounds().size().x);
    if let Some(toy) = &on.toy {
        let (dye, (outline, gaps)) = (on.part::<PetPaws>().dye(toy), shape(f.scaled(0.92), clutch, false));
        // A shadow all round it sets it off from a chest of the same fur.
        let shadow = outline.clone().mapped(|point| point * vec2(1.2, 1.1) - Vec2::Y * 0.12 * f.unit());
        sketch.detail(&shadow, toy.pelt.shadow.with_alpha(0.3));
        sketch.dyed_plush(outline.as_ref(), &toy.fur(0.4), &|_, light| dye(1.0, light + 0.08));
        gaps.iter().for_each(|gap| sketch.line(gap, dye(1.0, 0.0).with_alpha(0.75), Size::S));
    } else if let Some((color, has_fingers)) = on.part::<Arms>().forepaw(on) {
        let (outline, gaps) = shape(f.scaled(if has_fingers { 1.15 } else { 1.0 }), clutch, has_fingers);
        let paint_in =
            |color| on.surface.paint(true, color, on.colors.skin).with_skin(true).with_shading(false).tidy();
        let paint = paint_in(color);
        sketch.paint(&outline, &paint);
        sketch.edge(&outline, &paint, Size::M);
        gaps.iter().for_each(|gap| sketch.line(gap, on.colors.ink, Size::S));
        if let (Clutch::Raised, Some(cloth)) = (clutch, on.part::<Clothes>().cuff(on)) {
            let sleeve = ring![f; v(-1.35, -9) v(-1.05, -1.3) o(0, -1.5) v(1.05, -1.3) v(1.35, -9)];
            sketch.paint(&sleeve, &paint_in(cloth));
            sketch.edge(&sleeve, &paint_in(cloth), Size::M);
        }
    }
}
