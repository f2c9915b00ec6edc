//! What the editor's panels hold.

use super::controls::{self, swatches};
use super::{Editor, is_roomy};
use crate::app::screens::{cast_chips, paint_ball};
use crate::app::session::{Session, typed_seed};
use crate::app::ui::{Button, Entry, Flow, GAP, Icon, ROW, Style, Ui};
use crate::keyword::{Keyword, capitalised, keywords};
use crate::motion::{Expression, Move, Pose};
use crate::params::{Kind, Value};
use crate::parts::{Base, Slot, parts};
use crate::recipe::{Recipe, Species};

keywords! {
    pub(super) enum Page { Parts, Materials, Extras, Moves, Kind }
}

/// What the materials card starts with.
const ALL_OVER: [&str; 2] = ["surface.ground", "colors.mode"];

/// The two sides of the materials card, each with its texture, density and colour.
const SIDES: [(&str, [&str; 3]); 2] = [
    ("Head", ["surface.material", "surface.density", "colors.skin"]),
    ("Body", ["surface.body_material", "surface.body_density", "colors.cloth"]),
];

impl Editor {
    pub(super) fn fill(&mut self, page: Page, ui: &mut Ui, flow: &mut Flow, session: &mut Session) {
        let recipe = session.work().creature.clone();
        let edited = match page {
            Page::Parts => self.parts(ui, flow, recipe),
            Page::Materials if recipe.base() == Base::Plush => pelt(ui, flow, recipe),
            Page::Materials => materials(ui, flow, recipe),
            Page::Extras => self.extras(ui, flow, recipe, session),
            Page::Kind => who(ui, flow, recipe, session),
            Page::Moves => return self.moves(ui, flow, session.acting.pose),
        };
        if let Some(edited) = edited {
            session.attempt(|work| edited.map(|edited| work.edit(edited)));
        }
    }

    fn parts(&mut self, ui: &mut Ui, flow: &mut Flow, mut recipe: Recipe) -> Edit {
        self.part =
            self.part.map(|part| if parts()[part].suits(recipe.base()) { part } else { face_of(&recipe) });
        // On a small panel the list makes way for the controls.
        let listed = self.part.is_none() || is_roomy(ui);
        if listed {
            self.list(ui, flow, &recipe);
        }
        let Some(index) = self.part else {
            ui.paragraph(flow, "You can also tap a part on the creature.", Style::SMALL);
            return None;
        };
        let (id, locked) = (parts()[index].id, recipe.is_locked(index));
        flow.skip(if listed { 2.0 * GAP } else { 0.0 });
        let mut row = flow.row(ROW);
        if !listed && ui.button(row.cut_left(ROW), Button::sign("All parts", Icon::Back)) {
            self.go_back_to_list(ui);
        }
        let lock = Button::new(if locked { "Locked" } else { "Lock" }).named("Lock").chosen(locked);
        let deeds = [
            (true, Button::new("Reroll").marked(Some(Icon::Dice))),
            (false, lock.marked(Some(if locked { Icon::Locked } else { Icon::Unlocked }))),
        ];
        let reroll = ui.buttons(row.cut_right(200.0), &deeds);
        ui.label(row.shrunk(if listed { 0.0 } else { 8.0 }, 0.0), &capitalised(id), Style::TITLE);
        let model = self.model.as_ref().unwrap_or(&recipe);
        let set = Slot::of_part(index).fold(None, |set, slot| {
            controls::control(ui, flow, slot, &recipe, model).map(|value| (slot, value)).or(set)
        });
        match (reroll, set) {
            (Some(true), _) => Some(recipe.reroll(id).map(|()| recipe)),
            (Some(false), _) => Some(recipe.lock(id, !locked).map(|()| recipe)),
            (None, set) => set.map(|(slot, value)| Ok(recipe.with_value(slot, value?))),
        }
    }

    /// The parts of the head, and then the others, each in the order of the alphabet.
    fn list(&mut self, ui: &mut Ui, flow: &mut Flow, recipe: &Recipe) {
        let mut order: Vec<_> =
            parts().iter().enumerate().filter(|(_, part)| part.suits(recipe.base())).collect();
        order.sort_by_key(|(_, part)| (!part.on_head, part.id));
        for (group, heading) in
            order.chunk_by(|a, b| a.1.on_head == b.1.on_head).zip(["On the head", "The body, and all over"])
        {
            ui.paragraph(flow, heading, Style::SMALL);
            flow.skip(-4.0);
            for &(index, part) in group {
                let (label, name, chosen) =
                    (capitalised(part.id), chip_name(index), self.part == Some(index));
                if ui.chip(
                    flow,
                    Button::new(&label)
                        .named(&name)
                        .marked(recipe.is_locked(index).then_some(Icon::Locked))
                        .chosen(chosen),
                ) {
                    self.choose(ui, Some(index).filter(|_| !chosen));
                }
            }
        }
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

/// The name of a part in the list, as a widget.
pub(super) fn chip_name(part: usize) -> String {
    format!("part {}", parts()[part].id)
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

fn who(ui: &mut Ui, flow: &mut Flow, recipe: Recipe, session: &Session) -> Edit {
    flow.skip(GAP);
    let typed =
        ui.labelled_field(flow.row(ROW), "Seed", &recipe.seed().to_string()).and_then(Entry::finished);
    let mut edit = typed.map(|typed| {
        let (seed, named) = (typed_seed(&typed)?, typed.trim().parse::<u64>().is_err());
        Ok(if seed == recipe.seed() {
            recipe.clone()
        } else {
            recipe.renewed(seed).named(named.then_some(typed.trim()))
        })
    });
    if let Some(cast) = cast_chips(ui, flow, &session.work().casts, recipe.cast()) {
        // Only a species of the user's own is not in every cast.
        let by_seed = |_| Species::for_seed(cast.species(), recipe.seed()).clone();
        edit = Some(Ok(recipe.with_species(&cast.species_named(recipe.species()).unwrap_or_else(by_seed))));
    }
    ui.heading(flow, "Species");
    let cast = session.work().cast_named(recipe.cast()).unwrap_or(&session.work().cast);
    for species in &cast.all_species() {
        let (label, name, own) = (
            capitalised(species.id()),
            format!("species {}", species.id()),
            species.id() == recipe.species(),
        );
        if ui.chip(flow, Button::new(&label).named(&name).chosen(own)) && !own {
            edit = Some(Ok(recipe.with_species(species)));
        }
    }
    choose::<Base>(ui, flow, "Base", recipe.base()).map(|base| Ok(recipe.on_base(base, cast))).or(edit)
}

/// The part that holds a creature's eyes.
fn face_of(recipe: &Recipe) -> usize {
    let id = if recipe.base() == Base::Plush { "pet_face" } else { "eyes" };
    parts().iter().position(|part| part.id == id).unwrap_or(0)
}

/// A soft toy has only fur, so its materials are its colours.
fn pelt(ui: &mut Ui, flow: &mut Flow, recipe: Recipe) -> Edit {
    let slots = Slot::all().filter(|slot| slot.part_id() == "pelt");
    let set = slots.fold(None, |set, slot| {
        controls::control(ui, flow, slot, &recipe, &recipe).map(|value| (slot, value)).or(set)
    });
    set.map(|(slot, value)| Ok(recipe.with_value(slot, value?)))
}

fn materials(ui: &mut Ui, flow: &mut Flow, recipe: Recipe) -> Edit {
    let mut edit = None;
    for name in ALL_OVER {
        let slot: Slot = name.parse().expect("these are real parameters");
        let set = controls::control(ui, flow, slot, &recipe, &recipe);
        edit = set.map(|value| Ok(recipe.clone().with_value(slot, value?))).or(edit);
    }
    for (side, (title, names)) in SIDES.into_iter().enumerate() {
        let [texture, density, color] =
            names.map(|name| name.parse::<Slot>().expect("these are real parameters"));
        flow.skip(3.0 * GAP);
        ui.label(flow.row(26.0), title, Style::TITLE);
        for (heading, slot) in [("Texture", texture), ("Density", density)] {
            ui.heading(flow, heading);
            let Kind::Choice(words) = slot.param().kind else { continue };
            for (value, word) in (0..).map(Value::Choice).zip(words) {
                let paint = recipe.clone().with_value(slot, value).paints()[side];
                let (label, name) = (capitalised(word), format!("{slot}={word}"));
                let button = Button::new(&label).named(&name).chosen(value == recipe.value(slot));
                if ui.tile(flow, button, format!("{paint:?}"), |sketch, bounds| {
                    paint_ball(sketch, bounds, &paint)
                }) {
                    edit = Some(Ok(recipe.clone().with_value(slot, value)));
                }
            }
        }
        ui.heading(flow, "Colour");
        let bare = if side == 1 && !recipe.is_dressed() {
            " It has none on, so its body takes the colour of its head."
        } else {
            ""
        };
        ui.paragraph(flow, &format!("{}{bare}", color.param().doc), Style::SMALL);
        edit = swatches(ui, flow, color, &recipe)
            .map(|value| Ok(recipe.clone().with_value(color, value?)))
            .or(edit);
    }
    edit
}
