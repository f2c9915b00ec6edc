//! Giving the pet a name. One is offered, so that a child who cannot write need only press the tick.

use super::CORNER_PX;
use crate::app::platform::fresh_seed;
use crate::app::session::Session;
use crate::app::ui::{Button, Entry, GAP, Icon, Rect, Style, Tone, Ui};
use crate::geometry::vec2;
use crate::pet::World;
use crate::recipe::seed_from_name;

const NAMES: [&str; 16] = [
    "Biscuit", "Mochi", "Pip", "Clover", "Noodle", "Button", "Pudding", "Bean", "Maple", "Tofu", "Pickle",
    "Sprout", "Waffle", "Dot", "Juniper", "Crumb",
];

pub(super) struct Naming {
    typed: String,
    /// Which of the names was last offered.
    offered: usize,
}

impl Naming {
    pub(super) fn new(now: Option<&str>) -> Self {
        let offered = fresh_seed() as usize % NAMES.len();
        Self { typed: now.unwrap_or(NAMES[offered]).to_owned(), offered }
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
        let entry = ui.field(row, "Its name", &self.typed, Style::BODY.sized(19));
        if let Some(Entry::Changed(typed)) = &entry {
            self.typed.clone_from(typed);
        }
        if ui.button(dice, Button::sign("Another name", Icon::Dice)) {
            self.offered = (self.offered + 1) % NAMES.len();
            NAMES[self.offered].clone_into(&mut self.typed);
        }
        let done = ui.button(tick, Button::sign("Name it", Icon::Tick).lead(true))
            || matches!(entry, Some(Entry::Entered(_)));
        if !done || session.check(seed_from_name(&self.typed)).is_none() {
            return Some(self);
        }
        world.dress(|life| life.creature = life.creature.clone().named(Some(self.typed.trim())));
        None
    }
}
