//! The row of pictures under the world. One that meets a need has a gauge of it.

use crate::app::ui::{Button, GAP, Rect, Style, Tone, Ui};
use crate::geometry::{Bounds, Color, Path, vec2};
use crate::keyword::capitalised;
use crate::medium::{Paint, Sketch};
use crate::pet::{Need, Place, World, draw_sign};

/// How many steps a gauge has.
const STEPS: f32 = 20.0;

pub(super) fn height(ui: &Ui) -> f32 {
    if ui.canvas.screen().size.y < 500.0 {
        58.0
    } else if ui.is_narrow() {
        76.0
    } else {
        88.0
    }
}

fn gauge(sketch: &mut Sketch, bounds: Bounds, level: f32, wanting: bool) {
    let full = Bounds { max: bounds.max - vec2((1.0 - level) * bounds.size().x, 0.0), ..bounds };
    sketch.paint(&Path::rounded(bounds, 3.0), &Paint::flat(Color::ink().with_alpha(0.16)));
    sketch.paint(
        &Path::rounded(full, 3.0),
        &Paint::flat(if wanting { Tone::Accent.color() } else { Color::hex(0x6aa858) }),
    );
}

pub(super) fn show(ui: &mut Ui, bar: Rect, world: &mut World) {
    let bar = bar.shrunk(GAP, GAP);
    let Some(life) = world.keeper.life().filter(|_| world.is_settled()) else {
        let words = match world.spots().len() {
            _ if world.place().is_some() => "Hello!",
            1 => "Tap, tap, tap!",
            _ => "Choose an egg",
        };
        let mut room = bar;
        if world.spots().len() > 1 {
            let hint = room.cut_bottom(0.4 * bar.size.y);
            ui.label(hint, "or adopt a creature from the board", Style::SMALL.centred());
        }
        return ui.label(room, words, Style::TITLE.centred());
    };
    let rects =
        bar.middle(vec2(bar.size.x.min(7.0 * (bar.size.y + 2.0 * GAP)), bar.size.y)).shared(&[0.0; 7]);
    let mut wanted = None;
    for (&place, rect) in Place::ALL.iter().zip(rects) {
        let (name, need) = (
            capitalised(&place.to_string()),
            Need::ALL.iter().copied().find(|&need| Place::of(need) == place),
        );
        let wanting = need.is_some_and(|need| life.wants(need));
        let button = Button::new(&name).chosen(world.place() == Some(place));
        let (pressed, mut face) = ui.picture_button(rect, button, ("place", place), |sketch, bounds| {
            draw_sign(sketch, Bounds { min: vec2(0.0, 9.0), ..bounds }, Some(place));
        });
        if let Some(need) = need {
            let steps = (life.level(need) * STEPS + 0.5) as u8;
            ui.describe(&format!("{need} {}%", u32::from(steps) * 5));
            ui.canvas.piece(
                ("gauge", steps, wanting),
                face.cut_bottom(7.0).shrunk(3.0, 0.0),
                |sketch, bounds| gauge(sketch, bounds, f32::from(steps) / STEPS, wanting),
            );
        }
        wanted = wanted.or(pressed.then_some(place));
    }
    if let Some(place) = wanted {
        world.go(place);
    }
}
