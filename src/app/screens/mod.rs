//! The screens. Each keeps only what is its own; the work is in the session.

mod board;
mod board_sheets;
mod card;
mod editor;
mod how;
mod pet;

pub(super) use board::{BoardScreen, Deed, Tool};
#[cfg(any(test, target_family = "wasm"))]
pub(super) use board_sheets::LARGEST_GRID;
pub(super) use board_sheets::Sheet;
pub(super) use card::CardScreen;
pub(super) use editor::Editor;
pub(super) use how::How;
pub(super) use pet::PetScreen;

use super::platform::Fonts;
use super::session::Session;
use super::ui::{Button, Flow, Rect, Style, Tone, Ui};
use crate::creature::Creature;
use crate::geometry::{Blob, Bounds, Color, Detail, Path, Vec2};
use crate::keyword::capitalised;
use crate::medium::{Paint, Sketch};
use crate::motion::Posture;
use crate::parts::Slot;
use crate::recipe::{Cast, Recipe, Species};

/// Where a screen may put things.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) area: Rect,
    /// What the tabs have left of the top bar.
    pub(super) spare: Rect,
}

/// A creature in a tile: the whole of it, or its head if that is where `part` is, or only its face if the
/// part is on that.
fn thumbnail(sketch: &mut Sketch, tile: Bounds, recipe: &Recipe, part: Slot) {
    // A thumbnail is about half the scale that a widget is drawn for.
    let creature =
        Creature::bake_still(recipe, Detail::for_scale(0.6 * sketch.detail.pixels_per_unit() as f32));
    let (whole, mesh) = (Posture::rest(&creature), creature.mesh());
    let posture = if part.is_on_head() { whole.clone().head_only(&creature) } else { whole.clone() };
    let (skull, own) = (creature.landmarks().skull, whole.part_only(&creature, part.part));
    // The patches of a soft toy's eyes reach far past what shows.
    let Bounds { min, max } =
        if part.part_id() == "pet_face" { skull.grown(-0.1 * skull.size().x) } else { own.bounds(mesh) };
    if own.ranges().is_empty() || !part.is_on_head() || !(skull.contains(min) && skull.contains(max)) {
        return sketch.creature(&creature, &posture, posture.bounds(mesh).stood_in(tile, f32::MAX));
    }
    let square = |middle: Vec2, side: f32| Bounds::around([middle]).grown(0.5 * side);
    let face =
        square(min.midpoint(max), (1.15 * (max - min).max_element()).max(0.75 * skull.size().min_element()));
    let place = face.stood_in(square(tile.center(), tile.size().min_element()), f32::MAX);
    sketch.within(&Path::rounded(tile, 6.0), |sketch| sketch.creature(&creature, &posture, place));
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

/// A heading, a button for each cast, and the one that was pressed unless it is the one that is `chosen`
/// already.
fn cast_chips(ui: &mut Ui, flow: &mut Flow, casts: &[Cast], chosen: &str) -> Option<Cast> {
    ui.heading(flow, "Cast");
    let mut pressed = None;
    for cast in casts {
        let label = capitalised(cast.id());
        let name = format!("cast {}", cast.id());
        if ui.chip(flow, Button::new(&label).named(&name).chosen(cast.id() == chosen)) && cast.id() != chosen
        {
            pressed = Some(cast.clone());
        }
    }
    pressed
}

/// A picture of each species, and the one that was pressed.
fn species_tiles<'a>(
    ui: &mut Ui,
    flow: &mut Flow,
    all: &'a [Species],
    chosen: impl Fn(&Species) -> bool,
) -> Option<&'a Species> {
    let [skull, ears]: [Slot; 2] =
        ["skull.shape", "pet_ears.style"].map(|slot| slot.parse().expect("these are real parameters"));
    let pressed = all.iter().filter(|species| {
        let (label, name) = (capitalised(species.id()), format!("species {}", species.id()));
        let button = Button::new(&label).named(&name).chosen(chosen(species));
        ui.tile(flow, button, (&name, species.cast()), |sketch, bounds| {
            let model = species.roll(MODEL_SEED);
            thumbnail(sketch, bounds, &model, if skull.suits(model.base()) { skull } else { ears })
        })
    });
    pressed.fold(None, |_, species| Some(species))
}

/// Stands in for words whose `fonts` are not here.
fn missing_letters(ui: &mut Ui, rect: Rect, fonts: Fonts, session: &mut Session) {
    if fonts == Fonts::Coming {
        ui.slip(rect, Tone::Card);
        ui.label(rect, "Waiting for the letters…", Style::BODY.centred());
    } else if ui.button(rect, Button::new("No letters came. Try again").named("Fetch the letters").lead(true))
    {
        session.retry_fonts();
    }
}

/// The seed of the creatures that stand for their species.
const MODEL_SEED: u64 = 7;
