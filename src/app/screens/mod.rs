//! The screens. Each keeps only what is its own; the work is in the session.

mod board;
mod board_sheets;
mod card;
mod editor;
mod how;

pub(super) use board::BoardScreen;
pub(super) use card::CardScreen;
pub(super) use editor::Editor;
pub(super) use how::How;

use super::ui::{Button, Flow, Rect, Ui};
use crate::creature::{Creature, Recipe, Species};
use crate::geometry::{Blob, Bounds, Color, Detail, Vec2};
use crate::keyword::capitalised;
use crate::medium::{Paint, Sketch};
use crate::motion::Posture;

/// Where a screen may put things.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) area: Rect,
    /// What the tabs have left of the top bar.
    pub(super) spare: Rect,
}

/// A creature, or only its head, as large as fits in a tile.
fn thumbnail(sketch: &mut Sketch, bounds: Bounds, recipe: &Recipe, head: bool) {
    // A thumbnail is about half the scale that a widget is drawn for.
    let creature =
        Creature::bake_still(recipe, Detail::for_scale(0.5 * sketch.detail.pixels_per_unit() as f32));
    let posture = Posture::rest(&creature);
    sketch.creature(&creature, &if head { posture.head_only(&creature) } else { posture }, bounds);
}

/// A ball of paint that fills a tile, its marks about as large as they are on a creature.
fn paint_ball(sketch: &mut Sketch, bounds: Bounds, paint: &Paint) {
    sketch.zoomed(bounds.center(), bounds.size().min_element() / 0.45, |sketch| {
        sketch.shape(&Blob::new(Vec2::ZERO, [0.2, 0.195]).path(), paint);
    });
}

/// The colour that a material is shown in when it is nobody's.
fn sample_color() -> Color {
    Color::hex(0x8fb3b0)
}

/// A picture of each species, and the one that was pressed.
fn species_tiles<'a>(
    ui: &mut Ui,
    flow: &mut Flow,
    all: &'a [Species],
    chosen: impl Fn(&Species) -> bool,
) -> Option<&'a Species> {
    let pressed = all.iter().filter(|species| {
        let (label, name) = (capitalised(species.id()), format!("species {}", species.id()));
        let button = Button::new(&label).named(&name).chosen(chosen(species));
        ui.tile(flow, button, &name, |sketch, bounds| {
            thumbnail(sketch, bounds, &species.roll(MODEL_SEED), true)
        })
    });
    pressed.fold(None, |_, species| Some(species))
}

/// The seed of the creatures that stand for their species.
const MODEL_SEED: u64 = 7;
