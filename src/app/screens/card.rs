//! The name screen: type a name, and its card turns over.

use std::rc::Rc;

use super::{Room, USUAL_MODELS, cast_chips, missing_letters, species_tiles};
use crate::Result;
use crate::app::deferred;
use crate::app::platform::{Fonts, TYPESETTER};
use crate::app::session::Session;
use crate::app::ui::{Button, Entry, Flow, GAP, Icon, Key, ROW, Rect, Role, Style, Ui};
use crate::app::work::{SharedOrigin, Work};
use crate::compose::{Card, LiveCard};
use crate::geometry::math::smoothstep;
use crate::geometry::vec2;
use crate::keyword::capitalised;
use crate::motion::Pose;
use crate::recipe::{Cast, Recipe, Species, seed_from_name};

const FIELD: &str = "Type a name";
/// How long typing has to stop before the card turns by itself, and how long each half of a turn takes.
const PAUSE_SECONDS: f32 = 0.7;
const HALF_TURN_SECONDS: f32 = 0.22;

pub(crate) struct CardScreen {
    typed: String,
    /// Seconds since it was typed in, while the card has yet to catch up.
    waited: Option<f32>,
    /// What a name is rolled from, unless one species is fixed.
    pub(crate) cast: Cast,
    pub(crate) fixed: Option<Species>,
    choosing: bool,
    /// The card that is wanted, or none for the back; and the side that shows.
    pub(crate) card: Option<Card>,
    live: Option<LiveCard>,
    fonts: Fonts,
    /// The origin that its creature has in the editor, if it has been taken there.
    lent: Option<SharedOrigin>,
    /// How far that side faces us, from edge on at 0 to 1.
    open: f32,
}

#[derive(Clone, Copy)]
enum Tool {
    Species,
    Save,
    Adopt,
    Edit,
}

impl CardScreen {
    pub(crate) fn new() -> Self {
        Self {
            typed: String::new(),
            waited: None,
            cast: Cast::classic().clone(),
            fixed: None,
            choosing: false,
            card: None,
            live: None,
            fonts: Fonts::Here,
            lent: None,
            open: 1.0,
        }
    }

    /// Shows a creature's card, or the back, and says what the names that follow are rolled from.
    pub(crate) fn turn_to(&mut self, recipe: Option<Recipe>, cast: &Cast, session: &mut Session) {
        self.typed = recipe.as_ref().and_then(Recipe::name).unwrap_or_default().to_owned();
        (self.fixed, self.cast) = match cast.species() {
            [only] => (Some(only.clone()), cast.as_listed()),
            _ => (None, cast.clone()),
        };
        self.waited = None;
        self.lent = None;
        self.deal(recipe, session);
    }

    /// Tries again to set a card that was without a font.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn fonts_changed(&mut self, session: &mut Session) {
        if let Some(card) = self.card.take_if(|_| self.fonts != Fonts::Here) {
            deferred::set_card(self, card.recipe(), session);
        }
    }

    /// It has just come into view.
    pub(crate) fn enter(&mut self, ui: &mut Ui, session: &mut Session) {
        // Somebody who has just named a creature comes here for its card.
        let edited = session.work().creature.clone();
        if let (None, Some(name)) = (&self.card, edited.name()) {
            name.clone_into(&mut self.typed);
            self.deal(Some(edited), session);
        } else if self.card.is_none() {
            ui.set_focus(Some(FIELD));
        }
    }

    /// Goes on to another creature's card, or to the back.
    fn deal(&mut self, recipe: Option<Recipe>, session: &mut Session) {
        if self.card.take().is_some_and(|old| Some(old.recipe()) != recipe.as_ref()) {
            // The last card is saved now or never, and not later in this one's place.
            session.finish_export();
        }
        session.clear_refusal();
        if let Some(recipe) = recipe {
            deferred::set_card(self, &recipe, session);
        }
    }

    pub(in crate::app) fn set(&mut self, recipe: &Recipe, session: &mut Session) {
        let text = self.card.insert(Card::new(recipe, TYPESETTER)).to_string();
        self.fonts = (session.fonts_for)(&text);
        session.warn_of_boxes(&text);
    }

    /// Shows whatever has been done to its creature in the editor, short of making it somebody else.
    fn follow_editor(&mut self, session: &mut Session) {
        let Some(shown) = self.card.as_ref().map(Card::recipe) else { return };
        let Work { creature, creature_origin, .. } = session.work();
        let is_lent = self.lent.as_ref().is_some_and(|lent| Rc::ptr_eq(lent, creature_origin));
        if shown == creature {
            self.lent = Some(creature_origin.clone());
        } else if is_lent && shown.seed() == creature.seed() {
            if shown.name() != creature.name() {
                creature.name().unwrap_or_default().clone_into(&mut self.typed);
            }
            self.set(&creature.clone(), session);
        }
    }

    fn edit(&mut self, recipe: Recipe, session: &mut Session) {
        session.take_to_editor(recipe);
        self.lent = Some(session.work().creature_origin.clone());
    }

    fn rolled(&self, seed: u64) -> Recipe {
        self.fixed.as_ref().map_or_else(|| self.cast.roll(seed), |species| species.roll(seed))
    }

    /// Deals the card for what has been typed. A field that has only been emptied turns it face down.
    fn catch_up(&mut self, session: &mut Session, insist: bool) {
        self.waited = None;
        if insist {
            session.retry_fonts();
        }
        let name = self.typed.trim();
        if !insist && name.is_empty() {
            self.deal(None, session);
        } else if let Some(seed) = session.accept(seed_from_name(&self.typed)) {
            self.deal(Some(self.rolled(seed).named(Some(name))), session);
            self.follow_editor(session);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, .. }: Room, session: &mut Session) {
        self.follow_editor(session);
        ui.beneath(self.choosing, |ui| {
            let beside = area.size.x > area.size.y.max(440.0);
            let (form, tools) = if beside {
                area = area.middle(vec2(area.size.x.min(area.size.y * 0.72 + 560.0), area.size.y));
                let column = area.cut_left((area.size.x * 0.45).clamp(280.0, 500.0)).shrunk(24.0, 0.0);
                let mut column = column.middle(vec2(column.size.x, 250.0_f32.min(column.size.y)));
                (column, column.cut_bottom(ROW))
            } else {
                (area.cut_top(58.0).shrunk(GAP, 0.0), area.cut_bottom(ROW + 2.0 * GAP).shrunk(GAP, GAP))
            };
            self.form(ui, Flow::new(form), beside && form.size.x > 280.0, session);
            self.tools(ui, tools, session);
            let area = area.shrunk(GAP, if beside { 20.0 } else { 2.0 });
            let shown = self.turn(ui, area, session);
            session.check(shown);
            if self.card.is_some() && self.fonts != Fonts::Here {
                let lower = vec2(0.0, 0.3 * area.size.y.min(1.4 * area.size.x));
                missing_letters(ui, area.middle(vec2(240.0, ROW)).moved(lower), self.fonts, session);
            }
        });
        self.choosing = self.choosing && self.choose_species(ui, session);
    }

    fn form(&mut self, ui: &mut Ui, mut flow: Flow, roomy: bool, session: &mut Session) {
        if roomy {
            ui.label(flow.row(44.0), "Who is in a name?", Style::TITLE.sized(28));
            ui.paragraph(
                &mut flow,
                "Every name has a creature of its own, and it is the same one every time.",
                Style::BODY.sized(15),
            );
            flow.skip(2.0 * GAP);
        }
        let mut row = flow.row(54.0);
        let (button, _) = (row.cut_right(if roomy { 120.0 } else { 70.0 }), row.cut_right(GAP));
        match ui.field(row, FIELD, &self.typed, Style::BODY.sized(19)) {
            Some(Entry::Changed(typed)) => (self.typed, self.waited) = (typed, Some(0.0)),
            Some(Entry::Entered(_)) => self.catch_up(session, true),
            _ => {}
        }
        if ui
            .button(button, Button::new(if roomy { "Turn over" } else { "Go" }).named("Turn over").lead(true))
        {
            self.catch_up(session, true);
        }
        self.waited = self.waited.map(|waited| waited + ui.seconds);
        if self.waited.is_some_and(|waited| waited > PAUSE_SECONDS) {
            self.catch_up(session, false);
        }
    }

    fn tools(&mut self, ui: &mut Ui, rect: Rect, session: &mut Session) {
        let species = self.fixed.as_ref().map_or("Any species".into(), |species| capitalised(species.id()));
        let tools = [
            (Tool::Species, Button::new(&species).named("Species").chosen(self.fixed.is_some())),
            (Tool::Save, Button::new("Save card").icon(Icon::Picture).enabled(self.card.is_some())),
            (Tool::Adopt, Button::new("Adopt").icon(Icon::Paw).enabled(self.card.is_some())),
            (Tool::Edit, Button::new("Edit").icon(Icon::Pencil).enabled(self.card.is_some())),
        ];
        let tool = ui.buttons(rect, &tools).or(ui.key(Key::Command('s')).then_some(Tool::Save));
        if tool.is_some() && self.waited.is_some() {
            self.catch_up(session, false);
        }
        match (tool, &self.card) {
            (Some(Tool::Species), _) => self.choosing = true,
            (Some(Tool::Save), Some(card)) => session.export_card(card.recipe().clone()),
            (Some(Tool::Adopt), Some(card)) => session.adopt(card.recipe().clone()),
            (Some(Tool::Edit), Some(card)) => self.edit(card.recipe().clone(), session),
            _ => {}
        }
    }

    /// Returns whether the sheet stays open.
    fn choose_species(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let mut cast = None;
        let mut species = None;
        let open = ui.sheet("Who a name gives", |ui, flow| {
            cast = cast_chips(ui, flow, &session.work().casts, self.cast.id());
            ui.heading(flow, "Species");
            let fixed = self.fixed.as_ref().map(Species::id);
            let any = ui.button(flow.row(ROW), Button::new("Let the name decide").chosen(fixed.is_none()));
            let all = self.cast.all_species();
            let one = species_tiles(ui, flow, &all, |species| fixed == Some(species.id()), USUAL_MODELS);
            species = (any || one.is_some()).then(|| one.cloned());
        });
        match (cast, species) {
            (Some(cast), _) => {
                self.fixed = self.fixed.take().and_then(|fixed| cast.species_named(fixed.id()).ok());
                self.cast = cast;
            }
            (_, Some(fixed)) => self.fixed = fixed,
            _ => return open,
        }
        self.lent = None;
        if let Some(old) = self.card.as_ref().map(Card::recipe) {
            self.deal(Some(self.rolled(old.seed()).named(old.name())), session);
        }
        false
    }

    /// Shows the card. A side that is no longer wanted turns away, and the new one comes round.
    fn turn(&mut self, ui: &mut Ui, area: Rect, session: &mut Session) -> Result<()> {
        if let Some(card) = &self.card {
            let response = ui.sense("creature", area, Role::Button);
            ui.focus_ring(area, &response);
            if response.pressed() {
                session.audio.greet(card.recipe());
                if let Some(animator) = self.live.as_mut().and_then(LiveCard::animator) {
                    animator.play(Pose::Hop);
                }
            }
        }
        if !ui.canvas.painting {
            return Ok(());
        }
        let size = ui.canvas.pixels(area);
        // It stays face down until it can be written.
        let wanted = self.card.as_ref().filter(|_| self.fonts == Fonts::Here);
        let is_old = |live: &LiveCard| live.card.as_ref().map(Card::recipe) != wanted.map(Card::recipe);
        let leaving = self.live.as_ref().is_some_and(is_old);
        self.open =
            (self.open + ui.seconds / HALF_TURN_SECONDS * if leaving { -1.0 } else { 1.0 }).clamp(0.0, 1.0);
        let live =
            match self.live.take().filter(|live| live.scene.size == size && !(leaving && self.open == 0.0)) {
                Some(live) => self.live.insert(live),
                None => self.live.insert(LiveCard::new(wanted.cloned(), size, session.acting)?),
            };
        let eased = 2.0 * smoothstep(-1.0, 1.0, self.open) - 1.0;
        if let Some(animator) = live.animator() {
            animator.set_loudness(session.audio.loudness());
        }
        live.advance(ui.seconds, if leaving { -eased } else { eased });
        ui.canvas.inset(&live.scene, area);
        Ok(())
    }
}
