//! The panel of things to wear, their colours, and the room's.

use crate::app::ui::{Button, Flow, GAP, ROW, Rect, Tone, Ui};
use crate::creature::Creature;
use crate::geometry::{Bounds, Detail};
use crate::medium::Sketch;
use crate::motion::Posture;
use crate::params::{Kind, Value};
use crate::parts::{Slot, State};
use crate::pet::{Scheme, World, draw_scheme};
use crate::recipe::Recipe;

const PANEL_PX: f32 = 360.0;

/// Takes the panel's room from the world's.
pub(super) fn cut(area: &mut Rect) -> Rect {
    match area.size.x > area.size.y {
        true => area.cut_right(PANEL_PX.min(0.5 * area.size.x)).shrunk(GAP, 0.0),
        false => {
            let mut panel = area.cut_bottom(0.44 * area.size.y);
            panel.cut_top(GAP);
            panel.shrunk(GAP, 0.0)
        }
    }
}

fn slots() -> [Slot; 4] {
    ["outfit.head", "outfit.face", "outfit.neck", "outfit.color"]
        .map(|slot| slot.parse().expect("these are real parameters"))
}

/// One thing, with nobody in it.
fn garment(sketch: &mut Sketch, tile: Bounds, pet: &Recipe, slot: Slot, value: Value) {
    let bare = slots()[..3].iter().fold(pet.clone(), |pet, &worn| pet.with_value(worn, Value::Choice(0)));
    let creature = Creature::bake_part(
        &bare.with_value(slot, value),
        Detail::for_scale(0.8 * sketch.detail.pixels_per_unit() as f32),
        slot.part,
    );
    let posture = Posture::showing(creature.layers(State::REST).map(|layer| layer.frames[0].clone()));
    let bounds = posture.bounds(creature.mesh());
    let square = Bounds::around([bounds.center()]).grown(0.5 * bounds.size().max_element());
    sketch.creature(&creature, &posture, square.stood_in(tile, f32::MAX));
}

fn tile(flow: &mut Flow, least: f32) -> Rect {
    let side = flow.fill(least);
    flow.place(side, side)
}

pub(super) fn show(ui: &mut Ui, panel: Rect, world: &mut World) {
    let Some(life) = world.keeper.life().cloned() else { return };
    let (pet, [worn @ .., color]) = (&life.creature, slots());
    let mut put_on = |slot: Slot, value: Value| {
        world.dress(move |life| life.creature = life.creature.clone().with_value(slot, value))
    };
    let (mut room, least) = (None, if panel.size.y > 600.0 { 72.0 } else { 52.0 });
    ui.panel(panel, Tone::Panel);
    ui.scroll(panel.shrunk(0.0, 3.0), "wardrobe", |ui, flow| {
        flow.skip(GAP);
        for slot in worn {
            let Kind::Choice(words) = slot.param().kind else { continue };
            for (value, word) in (0..).map(Value::Choice).zip(words).skip(1) {
                let (name, chosen) = (format!("{slot}={word}"), pet.value(slot) == value);
                let key = (&name, color.param().kind.text(pet.value(color)));
                if ui
                    .picture_button(
                        tile(flow, least),
                        Button::new(&name).chosen(chosen),
                        key,
                        |sketch, bounds| garment(sketch, bounds, pet, slot, value),
                    )
                    .0
                {
                    // A second press takes it off.
                    put_on(slot, if chosen { Value::Choice(0) } else { value });
                }
            }
        }
        flow.skip(GAP);
        for swatch in pet.swatches(color).into_iter().take(7) {
            if ui.swatch(
                flow.place(ROW, ROW),
                &format!("{color}={swatch}"),
                swatch,
                pet.value(color) == Value::Color(swatch),
            ) {
                put_on(color, Value::Color(swatch));
            }
        }
        flow.skip(GAP);
        for &scheme in Scheme::ALL {
            let name = format!("{scheme} room");
            let pressed = ui.picture_button(
                tile(flow, least),
                Button::new(&name).chosen(life.room == scheme),
                ("room", scheme),
                |sketch, bounds| draw_scheme(sketch, bounds, scheme),
            );
            room = room.or(pressed.0.then_some(scheme));
        }
    });
    if let Some(room) = room {
        world.dress(move |life| life.room = room);
    }
}
