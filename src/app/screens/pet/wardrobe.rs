//! The panel of things to wear, their colours, and the room's. Each kind of thing has a rail, under a picture.

use crate::app::ui::{Button, Flow, GAP, ROW, Rect, Tone, Ui};
use crate::creature::Creature;
use crate::geometry::{Bounds, Detail};
use crate::medium::Sketch;
use crate::motion::Posture;
use crate::params::{Kind, Value};
use crate::parts::{Slot, State};
use crate::pet::{Life, Scheme, World, draw_scheme};
use crate::recipe::Recipe;

const PANEL_PX: f32 = 380.0;
const TAB_PX: f32 = 46.0;
const SCROLL: &str = "wardrobe";
const NOTHING: Value = Value::Choice(0);

/// What each rail is called, what hangs on it, and its colour. A pet is offered those that it has.
const RAILS: [[&str; 3]; 7] = [
    ["Hats", "outfit.head", "outfit.color"],
    ["Glasses", "outfit.face", "outfit.color"],
    ["Neckwear", "outfit.neck", "outfit.color"],
    ["Hats", "hat.style", "hat.color"],
    ["Glasses", "eyewear.style", "eyewear.color"],
    ["Neckwear", "neckwear.style", "neckwear.color"],
    ["Clothes", "clothes.style", "colors.cloth"],
];

#[derive(Clone, Copy)]
struct Rail {
    name: &'static str,
    worn: Slot,
    color: Slot,
}

#[derive(Default)]
pub(super) struct Wardrobe {
    /// Which rail is open. After the last come the rooms.
    open: usize,
}

/// Takes the panel's room from the world's.
pub(super) fn cut(area: &mut Rect) -> Rect {
    match area.size.x > area.size.y {
        true => area.cut_right(PANEL_PX.min(0.5 * area.size.x)).shrunk(GAP, 0.0),
        false => {
            let mut panel = area.cut_bottom((0.44 * area.size.y).min(330.0));
            panel.cut_top(GAP);
            panel.shrunk(GAP, 0.0)
        }
    }
}

fn rails(pet: &Recipe) -> Vec<Rail> {
    let slot = |name: &str| name.parse().expect("these are real parameters");
    let all = RAILS.map(|[name, worn, color]| Rail { name, worn: slot(worn), color: slot(color) });
    // Clothes do not show on a body that is one shape with its head.
    let is_seamless = pet.get("torso.seamless").is_ok_and(|seamless| seamless == "true");
    let fits = |rail: &Rail| rail.worn.suits(pet.base()) && !(is_seamless && rail.name == "Clothes");
    all.into_iter().filter(fits).collect()
}

impl Rail {
    /// A button with one thing on it, and nobody in that.
    fn button(self, ui: &mut Ui, rect: Rect, button: Button, pet: &Recipe, value: Value) -> bool {
        let bare = rails(pet).iter().fold(pet.clone(), |pet, rail| pet.with_value(rail.worn, NOTHING));
        let model = bare.with_value(self.worn, value);
        let key = ("garment", model.fingerprint());
        ui.picture_button(rect, button, key, |sketch, bounds| garment(sketch, bounds, &model, self.worn.part))
            .0
    }

    /// Returns what has been chosen.
    fn things(self, ui: &mut Ui, flow: &mut Flow, pet: &Recipe) -> Option<Value> {
        let Kind::Choice(words) = self.worn.param().kind else { return None };
        let mut chosen = None;
        for (value, word) in (0..).map(Value::Choice).zip(words).skip(1) {
            let (name, is_on) = (format!("{}={word}", self.worn), pet.value(self.worn) == value);
            if self.button(ui, tile(flow, 56.0), Button::new(&name).chosen(is_on), pet, value) {
                // A second press takes it off, but a person keeps their clothes on.
                let comes_off = is_on && !(self.name == "Clothes" && pet.is_person());
                chosen = Some(if comes_off { NOTHING } else { value });
            }
        }
        chosen
    }

    fn colors(self, ui: &mut Ui, row: Rect, pet: &Recipe) -> Option<Value> {
        let swatches = pet.swatches(self.color, 8);
        let mut chosen = None;
        for (rect, &swatch) in row.shared(&vec![0.0; swatches.len()]).into_iter().zip(&swatches) {
            let value = Value::Color(swatch);
            if ui.swatch(rect, &format!("{}={swatch}", self.color), swatch, pet.value(self.color) == value) {
                chosen = Some(value);
            }
        }
        chosen
    }
}

fn garment(sketch: &mut Sketch, tile: Bounds, model: &Recipe, part: usize) {
    let creature =
        Creature::bake_part(model, Detail::for_scale(0.8 * sketch.detail.pixels_per_unit() as f32), part);
    let posture = Posture::showing(creature.layers(State::REST).map(|layer| layer.frames[0].clone()));
    let bounds = posture.bounds(creature.mesh());
    let square = Bounds::around([bounds.center()]).grown(0.5 * bounds.size().max_element().max(0.01));
    sketch.creature(&creature, &posture, square.stood_in(tile, f32::MAX));
}

fn tile(flow: &mut Flow, least: f32) -> Rect {
    let side = flow.fill(least);
    flow.place(side, side.min(least + 12.0))
}

fn room_button(ui: &mut Ui, rect: Rect, button: Button, scheme: Scheme) -> bool {
    ui.picture_button(rect, button, ("room", scheme), |sketch, bounds| draw_scheme(sketch, bounds, scheme)).0
}

impl Wardrobe {
    pub(super) fn show(&mut self, ui: &mut Ui, mut panel: Rect, world: &mut World) {
        let Some(life) = world.keeper.life().cloned() else { return };
        let (pet, rails) = (&life.creature, rails(&life.creature));
        ui.panel(panel, Tone::Panel);
        self.tabs(ui, panel.cut_top(TAB_PX + 14.0).shrunk(14.0, 7.0), &rails, &life);
        let Some(&rail) = rails.get(self.open) else { return rooms(ui, panel, life.room, world) };
        let colors = panel.cut_bottom(ROW + 12.0).shrunk(14.0, 6.0);
        let mut worn = None;
        ui.scroll(panel, SCROLL, |ui, flow| {
            worn = rail.things(ui, flow, pet).map(|value| (rail.worn, value))
        });
        if let Some((slot, value)) = rail.colors(ui, colors, pet).map(|value| (rail.color, value)).or(worn) {
            world.dress(move |life| life.creature = life.creature.clone().with_value(slot, value));
        }
    }

    fn tabs(&mut self, ui: &mut Ui, row: Rect, rails: &[Rail], life: &Life) {
        self.open = self.open.min(rails.len());
        for (index, rect) in row.shared(&vec![0.0; rails.len() + 1]).into_iter().enumerate() {
            let button = |name| Button::new(name).lead(index == self.open);
            let pressed = match rails.get(index) {
                Some(rail) => rail.button(ui, rect, button(rail.name), &life.creature, Value::Choice(1)),
                None => room_button(ui, rect, button("Rooms"), life.room),
            };
            if pressed {
                self.open = index;
                ui.rewind(SCROLL);
            }
        }
    }
}

fn rooms(ui: &mut Ui, panel: Rect, now: Scheme, world: &mut World) {
    let mut flow = Flow::new(panel.shrunk(14.0, 4.0));
    let height = (0.5 * panel.size.y - 2.0 * GAP).min(110.0);
    for &scheme in Scheme::ALL {
        let name = format!("{scheme} room");
        if room_button(
            ui,
            flow.place(flow.share(3), height),
            Button::new(&name).chosen(scheme == now),
            scheme,
        ) {
            world.dress(move |life| life.room = scheme);
        }
    }
}
