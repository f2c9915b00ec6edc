//! The control for a parameter. It is made from the parameter's declaration alone: nothing here knows any part.

use crate::Result;
use crate::app::screens::thumbnail;
use crate::app::ui::{Button, Entry, Flow, ROW, Style, Ui};
use crate::keyword::capitalised;
use crate::params::{Kind, Value};
use crate::parts::Slot;
use crate::recipe::Recipe;

/// How many presses of an arrow take a slider from end to end.
const STEPS: f32 = 40.0;

/// Returns the value that has been chosen, if any. `model` wears each choice in its picture.
pub(super) fn control(
    ui: &mut Ui,
    flow: &mut Flow,
    slot: Slot,
    recipe: &Recipe,
    model: &Recipe,
) -> Option<Result<Value>> {
    let (param, value, name) = (slot.param(), recipe.value(slot), slot.to_string());
    let (title, doc) = (capitalised(param.name), param.doc.replace('`', ""));
    let mut head = |title: &str| {
        ui.heading(flow, title);
        flow.skip(-6.0);
        ui.paragraph(flow, &doc, Style::SMALL);
    };
    match (param.kind, value) {
        (Kind::Number { min, max }, Value::Number(number)) => {
            head(&format!("{title}: {number}"));
            flow.skip(-8.0);
            let moved = ui.slider(flow.row(ROW), &name, number, [min, max], (max - min) / STEPS)?;
            // Three decimals keep a saved recipe readable.
            Some(Ok(Value::Number((libm::roundf(moved * 1e3) / 1e3).clamp(min, max) + 0.0)))
        }
        (Kind::Choice(words), _) if slot.is_heard() => {
            head(&title);
            let pressed = (0..).map(Value::Choice).zip(words).filter(|&(each, word)| {
                ui.chip(
                    flow,
                    Button::new(&capitalised(word)).named(&format!("{slot}={word}")).chosen(each == value),
                )
            });
            pressed.fold(None, |_, (each, _)| Some(Ok(each)))
        }
        (Kind::Choice(words), _) => {
            head(&title);
            pictures(ui, flow, slot, words, value, model).map(Ok)
        }
        (Kind::Color | Kind::OwnColor, _) => {
            head(&title);
            swatches(ui, flow, slot, recipe)
        }
        _ => {
            let on = value == Value::Flag(true);
            flow.skip(4.0);
            let pressed = ui.toggle(flow.row(ROW), &name, &title, on);
            flow.skip(-6.0);
            ui.paragraph(flow, &doc, Style::SMALL);
            pressed.then_some(Ok(Value::Flag(!on)))
        }
    }
}

fn pictures(
    ui: &mut Ui,
    flow: &mut Flow,
    slot: Slot,
    words: &[&str],
    now: Value,
    model: &Recipe,
) -> Option<Value> {
    let pressed = (0..).map(Value::Choice).zip(words).filter(|&(value, word)| {
        let (wearer, label, name) =
            (model.clone().with_value(slot, value), capitalised(word), format!("{slot}={word}"));
        let key = (wearer.fingerprint(), slot.part);
        ui.tile(flow, Button::new(&label).named(&name).chosen(value == now), key, |sketch, bounds| {
            thumbnail(sketch, bounds, &wearer, slot);
        })
    });
    pressed.fold(None, |_, (value, _)| Some(value))
}

/// Some colours to press, and a field for any other.
pub(super) fn swatches(ui: &mut Ui, flow: &mut Flow, slot: Slot, recipe: &Recipe) -> Option<Result<Value>> {
    let (now, mut chosen) = (recipe.value(slot), None);
    for color in recipe.swatches(slot) {
        if ui.swatch(flow.place(ROW, ROW), &format!("{slot}={color}"), color, now == Value::Color(color)) {
            chosen = Some(Ok(Value::Color(color)));
        }
    }
    let kind = slot.param().kind;
    let name = format!("{slot}=auto");
    if kind == Kind::OwnColor && ui.chip(flow, Button::new("Auto").named(&name).chosen(now == Value::Auto)) {
        chosen = Some(Ok(Value::Auto));
    }
    let typed = ui.field(flow.place(2.0 * ROW + 26.0, ROW), &slot.to_string(), &kind.text(now), Style::BODY);
    typed.and_then(Entry::finished).map(|typed| kind.parse(&typed)).or(chosen)
}
