//! Giving the pet a name. One is offered, so that a child who cannot write need only press the tick.

use super::CORNER_PX;
use crate::app::platform::fresh_seed;
use crate::app::session::Session;
use crate::app::ui::{Button, Entry, GAP, Icon, Key, Rect, Style, Tone, Ui};
use crate::geometry::vec2;
use crate::pet::World;
use crate::recipe::seed_from_name;

const FIELD: &str = "Its name";
const NAMES: [&str; 16] = [
    "Biscuit", "Mochi", "Pip", "Clover", "Noodle", "Button", "Pudding", "Bean", "Maple", "Tofu", "Pickle",
    "Sprout", "Waffle", "Dot", "Juniper", "Crumb",
];

pub(super) struct Naming {
    typed: String,
    /// Which of the names was last offered.
    offered: usize,
    /// Whether it has a name to go back to.
    pub(super) is_renaming: bool,
    is_shown: bool,
}

impl Naming {
    pub(super) fn new(now: Option<&str>) -> Self {
        let offered = fresh_seed() as usize % NAMES.len();
        Self {
            typed: now.unwrap_or(NAMES[offered]).to_owned(),
            offered,
            is_renaming: now.is_some(),
            is_shown: false,
        }
    }

    /// Shows at the top of an area, clear of a phone's keyboard. Returns itself until it is done.
    pub(super) fn show(
        mut self,
        ui: &mut Ui,
        mut area: Rect,
        world: &mut World,
        session: &mut Session,
    ) -> Option<Self> {
        let height = CORNER_PX + 4.0 * GAP;
        let slip = area.cut_top(height).middle(vec2(area.size.x.min(420.0), height));
        ui.panel(slip, Tone::Panel);
        let mut row = slip.shrunk(2.0 * GAP, 2.0 * GAP);
        let [tick, _, dice, _] = [1.3 * CORNER_PX, GAP, CORNER_PX, GAP].map(|width| row.cut_right(width));
        let cancel = self.is_renaming.then(|| [CORNER_PX, GAP].map(|width| row.cut_left(width))[0]);
        // A child who is only offered a name is spared a phone's keyboard.
        if !std::mem::replace(&mut self.is_shown, true) && (self.is_renaming || ui.is_keyboard_in_use()) {
            ui.set_focus(Some(FIELD));
        }
        let mut cancelled = cancel.is_some_and(|rect| ui.button(rect, Button::sign("Cancel", Icon::Close)));
        let entry = ui.field(row, FIELD, &self.typed, Style::BODY.sized(19));
        if let Some(Entry::Changed(typed)) = &entry {
            self.typed.clone_from(typed);
        }
        if ui.button(dice, Button::sign("Another name", Icon::Dice)) {
            self.offered = (self.offered + 1) % NAMES.len();
            NAMES[self.offered].clone_into(&mut self.typed);
        }
        let done = ui.button(tick, Button::sign("Name it", Icon::Tick).lead(true))
            || matches!(entry, Some(Entry::Entered(_)));
        cancelled |= self.is_renaming && ui.key(Key::Escape);
        if cancelled {
            session.clear_refusal();
        } else if done && session.accept(seed_from_name(&self.typed)).is_some() {
            session.warn_of_boxes(&self.typed);
            world.dress(move |life| life.creature = life.creature.clone().named(Some(self.typed.trim())));
        } else {
            return Some(self);
        }
        ui.set_focus(Some("Menu"));
        None
    }
}
