//! What the editor's panels hold.

use super::hairstyles::hairstyles;
use super::topics::Topic;
use super::{Editor, controls, is_roomy};
use crate::app::screens::{cast_chips, species_tiles};
use crate::app::session::{Session, typed_seed};
use crate::app::thumbnail::thumbnail;
use crate::app::ui::{Button, Entry, Flow, GAP, Icon, ROW, Rect, Style, Tone, Ui};
use crate::geometry::Path;
use crate::keyword::{Keyword, capitalised, keywords};
use crate::medium::Paint;
use crate::motion::{Expression, Move, Pose};
use crate::parts::{Base, parts};
use crate::recipe::{Recipe, Species, seed_from_name};

keywords! {
    pub(super) enum Page { Who, Face, Wear, Body, Style, Pose }
}

impl Page {
    /// Whether it has anything for a creature.
    pub(super) fn suits(self, recipe: &Recipe) -> bool {
        matches!(self, Self::Who | Self::Pose) || self.topics(recipe).next().is_some()
    }

    fn topics(self, recipe: &Recipe) -> impl Iterator<Item = &'static Topic> {
        Topic::all().iter().filter(move |topic| topic.page == self && topic.suits(recipe))
    }
}

impl Editor {
    pub(super) fn fill(&mut self, page: Page, ui: &mut Ui, flow: &mut Flow, session: &mut Session) {
        let recipe = session.work().creature.clone();
        let edited = match page {
            Page::Who => who(ui, flow, recipe, session),
            Page::Pose => return self.moves(ui, flow, session.acting.pose),
            _ => self.topics(page, ui, flow, recipe, session),
        };
        if let Some(edited) = edited {
            session.attempt(|work| edited.map(|edited| work.edit(edited)));
        }
    }

    /// A picture of each topic, and the controls of the one that is open. On a small panel the first make way for
    /// the second.
    fn topics(
        &mut self,
        page: Page,
        ui: &mut Ui,
        flow: &mut Flow,
        recipe: Recipe,
        session: &mut Session,
    ) -> Edit {
        let open = self.topic.filter(|topic| topic.page == page);
        if open.is_none() || is_roomy(ui) {
            for topic in page.topics(&recipe) {
                let is_open = open.is_some_and(|open| open.name == topic.name);
                if tile(ui, flow, topic, self.model.as_ref().unwrap_or(&recipe), is_open) {
                    self.choose(ui, Some(topic).filter(|_| !is_open));
                }
            }
        }
        if let Some(topic) = open.filter(|_| is_roomy(ui)) {
            flow.skip(2.0 * GAP);
            self.heading(ui, flow.row(ROW), topic, session);
        }
        match open {
            Some(topic) => self.controls(ui, flow, topic, &recipe),
            None if page == Page::Wear => self.extras(ui, flow, recipe, session),
            None => None,
        }
    }

    /// The title of the topic that is open, and what can be done to all of it.
    pub(super) fn heading(&mut self, ui: &mut Ui, mut row: Rect, topic: &Topic, session: &mut Session) {
        if !is_roomy(ui) {
            if ui.button(row.cut_left(ROW), Button::sign("All parts", Icon::Back).lead(true)) {
                self.go_back_to_list(ui);
            }
            row.cut_left(8.0);
        }
        if let Some(part) = topic.part {
            let (id, locked) = (parts()[part].id, session.work().creature.is_locked(part));
            let lock = Button::new(if locked { "Locked" } else { "Lock" }).named("Lock").chosen(locked);
            let deeds = [
                (true, Button::new("Reroll").marked(Some(Icon::Dice))),
                (false, lock.marked(Some(if locked { Icon::Locked } else { Icon::Unlocked }))),
            ];
            if let Some(rerolls) = ui.buttons(row.cut_right(196.0), &deeds) {
                session.attempt(|work| {
                    let mut recipe = work.creature.clone();
                    if rerolls { recipe.reroll(id) } else { recipe.lock(id, !locked) }
                        .map(|()| work.edit(recipe))
                });
            }
        }
        ui.label(row.shrunk(2.0, 0.0), &topic.title, Style::TITLE.sized(18));
    }

    fn controls(&self, ui: &mut Ui, flow: &mut Flow, topic: &Topic, recipe: &Recipe) -> Edit {
        let model = &topic.uncovered(self.model.as_ref().unwrap_or(recipe));
        let mut edit = None;
        for &slot in &topic.slots {
            if slot.to_string() == "hair.fringe" {
                edit = edit.or(hairstyles(ui, flow, recipe, model).map(Ok));
            }
            let chosen = controls::control(ui, flow, slot, recipe, model);
            edit = edit.or(chosen.map(|value| Ok(recipe.clone().with_chosen(slot, value?))));
        }
        edit
    }

    /// A pose that was given as a file is offered after ours.
    fn moves(&mut self, ui: &mut Ui, flow: &mut Flow, asked: Option<Move>) {
        let expression = self.acting.expression.unwrap_or(Expression::Neutral);
        self.acting.view = choose(ui, flow, "View", self.acting.view).unwrap_or(self.acting.view);
        ui.heading(flow, "Pose");
        let now = self.acting.pose.unwrap_or(Pose::Idle.into());
        for pose in Move::all(Pose::ALL).into_iter().chain(asked.filter(|pose| pose.built_in().is_none())) {
            let (label, name) = (
                capitalised(&pose.to_string()),
                format!("{} {pose}", if pose.built_in().is_some() { "Pose" } else { "Own pose" }),
            );
            if ui.chip(flow, Button::new(&label).named(&name).chosen(pose == now)) {
                self.acting.pose = Some(pose);
            }
        }
        self.acting.expression = choose(ui, flow, "Expression", expression).or(self.acting.expression);
    }
}

/// A changed recipe, or why it could not be changed.
pub(super) type Edit = Option<crate::Result<Recipe>>;

/// A heading, a button for each word, and the one that was pressed.
pub(super) fn choose<T: Keyword>(ui: &mut Ui, flow: &mut Flow, heading: &str, now: T) -> Option<T> {
    ui.heading(flow, heading);
    let pressed = T::ALL.iter().zip(T::NAMES).filter(|&(&each, word)| {
        ui.chip(flow, Button::new(&capitalised(word)).named(&format!("{heading} {word}")).chosen(each == now))
    });
    pressed.fold(None, |_, (&each, _)| Some(each))
}

/// A topic as this creature has it. What it lacks is shown faintly, as something to add.
fn tile(ui: &mut Ui, flow: &mut Flow, topic: &Topic, model: &Recipe, is_open: bool) -> bool {
    let sample = topic.sample(model);
    let shown = sample.as_ref().unwrap_or(model);
    let is_locked = topic.part.is_some_and(|part| model.is_locked(part));
    let marks =
        [(is_locked, Icon::Locked), (sample.is_some(), Icon::Plus), (topic.is_heard(), Icon::Speaker)];
    let icon = marks.into_iter().find_map(|(applies, icon)| applies.then_some(icon));
    let button = Button::new(&topic.title).named(&topic.name).marked(icon).chosen(is_open);
    ui.tile(flow, button, (shown.fingerprint(), &topic.name, sample.is_some(), is_open), |sketch, bounds| {
        thumbnail(sketch, bounds, shown, topic.focus());
        if sample.is_some() && !is_open {
            let veil = Paint::flat(Tone::Card.color().with_alpha(0.55));
            sketch.paint(&Path::rounded(bounds.grown(1.0), 4.0), &veil);
        }
    })
}

fn who(ui: &mut Ui, flow: &mut Flow, recipe: Recipe, session: &Session) -> Edit {
    let cast = session.work().cast_named(recipe.cast()).unwrap_or(&session.work().cast);
    let all = cast.all_species();
    // Somebody who picks a person is most likely out to draw one that they know.
    let as_one = |species: &Species| match species.id() {
        id if id == recipe.species() => recipe.clone(),
        "human" => recipe.with_species(species).plain(),
        _ => recipe.with_species(species),
    };
    let is_own = |species: &Species| species.id() == recipe.species();
    let mut edit = species_tiles(ui, flow, &all, is_own, (recipe.fingerprint(), as_one))
        .map(|species| Ok(as_one(species)));
    if let Some(cast) = cast_chips(ui, flow, &session.work().casts, recipe.cast()) {
        // Only a species of the user's own is not in every cast.
        let by_seed = |_| Species::for_seed(cast.species(), recipe.seed()).clone();
        edit = Some(Ok(recipe.with_species(&cast.species_named(recipe.species()).unwrap_or_else(by_seed))));
    }
    edit =
        choose::<Base>(ui, flow, "Base", recipe.base()).map(|base| Ok(recipe.on_base(base, cast))).or(edit);
    flow.skip(2.0 * GAP);
    let as_typed = recipe.name().filter(|name| seed_from_name(name).ok() == Some(recipe.seed()));
    let seed = as_typed.map_or_else(|| recipe.seed().to_string(), str::to_owned);
    let typed = ui.labelled_field(flow.row(ROW), "Seed", &seed).and_then(Entry::finished);
    typed.map(|typed| reseeded(&recipe, typed.trim())).or(edit)
}

/// What a number or a name rolls. A name becomes its own.
fn reseeded(recipe: &Recipe, typed: &str) -> crate::Result<Recipe> {
    let seed = typed_seed(typed)?;
    let rolled = if seed == recipe.seed() { recipe.clone() } else { recipe.renewed(seed) };
    Ok(if typed.parse::<u64>().is_err() { rolled.named(Some(typed)) } else { rolled })
}
