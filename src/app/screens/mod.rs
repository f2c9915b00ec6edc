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
use super::thumbnail::{Focus, thumbnail};
use super::ui::{Button, Flow, Rect, Style, Tone, Ui};
use crate::keyword::capitalised;
use crate::recipe::{Cast, Recipe, Species};

/// Where a screen may put things.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) area: Rect,
    /// What the tabs have left of the top bar.
    pub(super) spare: Rect,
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

/// A picture of each species, and the one that was pressed. `model` gives who stands for one, and `key` has to cover
/// all else that that depends on.
fn species_tiles<'a>(
    ui: &mut Ui,
    flow: &mut Flow,
    all: &'a [Species],
    chosen: impl Fn(&Species) -> bool,
    (key, model): (u64, impl Fn(&Species) -> Recipe),
) -> Option<&'a Species> {
    let pressed = all.iter().filter(|species| {
        let (label, name) = (capitalised(species.id()), format!("species {}", species.id()));
        let button = Button::new(&label).named(&name).chosen(chosen(species));
        ui.tile(flow, button, (&name, species.cast(), key), |sketch, bounds| {
            thumbnail(sketch, bounds, &model(species), Focus::Head)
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

/// The creatures that stand for their species, where nobody else does.
const USUAL_MODELS: (u64, fn(&Species) -> Recipe) = (0, |species| species.roll(7));
