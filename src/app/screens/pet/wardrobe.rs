//! The panel of things to wear, their colours, and the room's. Each kind of thing has a rail, under a picture.

use crate::app::thumbnail::{Focus, happy_thumbnail};
use crate::app::ui::{Button, Flow, GAP, ROW, Rect, Tone, Ui};
use crate::geometry::{Color, Vec2, vec2};
use crate::keyword::capitalised;
use crate::medium::Sketch;
use crate::params::{Kind, Value};
use crate::parts::Slot;
use crate::pet::{Garment, Life, Scheme, World, draw_garment, draw_scheme};
use crate::recipe::Recipe;

const PANEL_PX: f32 = 380.0;
const TAB_PX: f32 = 46.0;
const SCROLL: &str = "wardrobe";
const DYES: [u32; 8] = [0xd9574a, 0xeeb83c, 0x5f9e6a, 0x5b7fc0, 0x8a6cb8, 0xe58aa6, 0xf4ecdc, 0x3c3840];
const NOTHING: Value = Value::Choice(0);

/// What hangs on each rail, and its colour. A pet is offered those that it has.
const RAILS: [(Garment, &str, &str); 7] = [
    (Garment::Hats, "outfit.head", "outfit.color"),
    (Garment::Glasses, "outfit.face", "outfit.color"),
    (Garment::Neckwear, "outfit.neck", "outfit.color"),
    (Garment::Hats, "hat.style", "hat.color"),
    (Garment::Glasses, "eyewear.style", "eyewear.color"),
    (Garment::Neckwear, "neckwear.style", "neckwear.color"),
    (Garment::Clothes, "clothes.style", "colors.cloth"),
];

#[derive(Clone, Copy)]
struct Rail {
    garment: Garment,
    worn: Slot,
    color: Slot,
}

#[derive(Default)]
pub(super) struct Wardrobe {
    /// Which rail is open. After the last come the rooms.
    open: usize,
    /// Whether a colour has been chosen since that rail was opened.
    is_dyed: bool,
}

/// Takes the panel's room from the world's.
pub(super) fn cut(area: &mut Rect) -> Rect {
    match area.size.x > area.size.y {
        true => area.cut_right(PANEL_PX.min(0.5 * area.size.x)).shrunk(GAP, 0.0),
        false => {
            let mut panel = area.cut_bottom((0.44 * area.size.y).min(300.0));
            panel.cut_top(GAP);
            panel.shrunk(GAP, 0.0)
        }
    }
}

fn rails(pet: &Recipe) -> Vec<Rail> {
    let slot = |name: &str| name.parse().expect("these are real parameters");
    let all = RAILS.map(|(garment, worn, color)| Rail { garment, worn: slot(worn), color: slot(color) });
    // Clothes do not show on a body that is one shape with its head.
    let is_seamless = pet.get("torso.seamless").is_ok_and(|seamless| seamless == "true");
    let fits =
        |rail: &Rail| rail.worn.suits(pet.base()) && !(is_seamless && rail.garment == Garment::Clothes);
    all.into_iter().filter(fits).collect()
}

/// Some parameters and their new values.
type Change = Vec<(Slot, Value)>;

fn changed(pet: &Recipe, change: &Change) -> Recipe {
    change.iter().fold(pet.clone(), |pet, &(slot, value)| pet.with_value(slot, value))
}

impl Rail {
    /// The pet in each thing, and what has been chosen. Until `is_dyed`, each comes in a colour of its own.
    fn things(self, ui: &mut Ui, flow: &mut Flow, size: Vec2, pet: &Recipe, is_dyed: bool) -> Change {
        let Kind::Choice(words) = self.worn.param().kind else { return Vec::new() };
        let mut chosen = Vec::new();
        for (index, word) in words.iter().enumerate().skip(1) {
            let (name, value) = (format!("{}={word}", self.worn), Value::Choice(index));
            let is_on = pet.value(self.worn) == value;
            let dye = Value::Color(Color::hex(DYES[(index - 1) % 6]));
            let mut change = vec![(self.worn, value)];
            change.extend((!is_on && !is_dyed).then_some((self.color, dye)));
            let model = changed(pet, &change);
            let draw = |sketch: &mut Sketch, bounds| happy_thumbnail(sketch, bounds, &model, self.focus());
            let key = ("worn", model.fingerprint(), self.garment);
            if ui.picture_button(flow.place(size.x, size.y), Button::new(&name).chosen(is_on), key, draw).0 {
                // A second press takes it off, but a person keeps their clothes on.
                let comes_off = is_on && !(self.garment == Garment::Clothes && pet.is_person());
                chosen = if comes_off { vec![(self.worn, NOTHING)] } else { change };
            }
        }
        chosen
    }

    fn focus(self) -> Focus {
        match self.garment {
            Garment::Hats => Focus::Crown,
            Garment::Glasses => Focus::Face,
            Garment::Neckwear => Focus::Throat,
            Garment::Clothes => Focus::on(self.worn),
        }
    }

    fn colors(self, ui: &mut Ui, row: Rect, pet: &Recipe) -> Option<Value> {
        let swatches = DYES.map(Color::hex);
        let mut chosen = None;
        for (rect, &swatch) in row.shared(&[0.0; DYES.len()]).into_iter().zip(&swatches) {
            let value = Value::Color(swatch);
            if ui.swatch(rect, &format!("{}={swatch}", self.color), swatch, pet.value(self.color) == value) {
                chosen = Some(value);
            }
        }
        chosen
    }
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
        // Whole rows show.
        let least = if panel.size.y > 400.0 { 104.0 } else { 80.0 };
        let height = (panel.size.y - 4.0) / libm::roundf(panel.size.y / (1.15 * least)).max(1.0) - GAP;
        let mut change = Vec::new();
        ui.scroll(panel, SCROLL, |ui, flow| {
            change = rail.things(ui, flow, vec2(flow.fill(least), height), pet, self.is_dyed);
        });
        if let Some(dye) = rail.colors(ui, colors, pet) {
            change.push((rail.color, dye));
            self.is_dyed = true;
        }
        if !change.is_empty() {
            world.dress(move |life| life.creature = changed(&life.creature, &change));
        }
    }

    fn tabs(&mut self, ui: &mut Ui, row: Rect, rails: &[Rail], life: &Life) {
        self.open = self.open.min(rails.len());
        for (index, rect) in row.shared(&vec![0.0; rails.len() + 1]).into_iter().enumerate() {
            let name =
                rails.get(index).map_or("Rooms".to_owned(), |rail| capitalised(&rail.garment.to_string()));
            let button = Button::new(&name).chosen(index == self.open);
            let pressed = match rails.get(index) {
                Some(&Rail { garment, .. }) => {
                    ui.picture_button(rect, button, garment, |sketch, bounds| {
                        draw_garment(sketch, bounds, garment)
                    })
                    .0
                }
                None => room_button(ui, rect, button, life.room),
            };
            if pressed {
                self.open = index;
                self.is_dyed = false;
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
