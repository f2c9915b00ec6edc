//! The control for a parameter. It is made from the parameter's declaration alone: nothing here knows any part.

use crate::Result;
use crate::app::thumbnail::{Focus, thumbnail};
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
    let title = capitalised(&param.name.replace('_', " "));
    let doc = param.doc.replace('`', "");
    match (param.kind, value) {
        (Kind::Number { min, max }, Value::Number(number)) => {
            ui.heading(flow, &format!("{title}: {number}"));
            flow.skip(-6.0);
            ui.paragraph(flow, &doc, Style::SMALL);
            flow.skip(-8.0);
            let moved = ui.slider(flow.row(ROW), &name, number, [min, max], (max - min) / STEPS)?;
            // Three decimals keep a saved recipe readable.
            Some(Ok(Value::Number((libm::roundf(moved * 1e3) / 1e3).clamp(min, max) + 0.0)))
        }
        (Kind::Choice(words), _) => {
            caption(ui, flow, &doc);
            choices(ui, flow, slot, words, value, model).map(Ok)
        }
        (Kind::Color | Kind::OwnColor, _) => {
            caption(ui, flow, &doc);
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

/// What can be seen needs no more than the first sentence.
fn caption(ui: &mut Ui, flow: &mut Flow, doc: &str) {
    flow.skip(4.0);
    ui.paragraph(flow, doc.split(". ").next().unwrap_or(doc).trim_end_matches('.'), Style::BODY);
    flow.skip(-3.0);
}

fn choices(
    ui: &mut Ui,
    flow: &mut Flow,
    slot: Slot,
    words: &[&str],
    now: Value,
    model: &Recipe,
) -> Option<Value> {
    let mut chosen = None;
    for (value, word) in (0..).map(Value::Choice).zip(words) {
        let (label, name) = (capitalised(word), format!("{slot}={word}"));
        let button = Button::new(&label).named(&name).chosen(value == now);
        let pressed = if slot.is_heard() {
            ui.chip(flow, button)
        } else {
            let wearer = model.clone().with_value(slot, value);
            ui.tile(flow, button, (wearer.fingerprint(), slot.part), |sketch, bounds| {
                thumbnail(sketch, bounds, &wearer, Focus::on(slot));
            })
        };
        chosen = chosen.or(pressed.then_some(value));
    }
    chosen
}

/// Some colours to press, and a field for any other.
fn swatches(ui: &mut Ui, flow: &mut Flow, slot: Slot, recipe: &Recipe) -> Option<Result<Value>> {
    let (now, kind, mut chosen) = (recipe.value(slot), slot.param().kind, None);
    let may_be_auto = kind == Kind::OwnColor;
    for color in recipe.swatches(slot, if may_be_auto { 11 } else { 13 }) {
        let side = flow.fill(ROW - 2.0);
        if ui.swatch(flow.place(side, side), &format!("{slot}={color}"), color, now == Value::Color(color)) {
            chosen = Some(Ok(Value::Color(color)));
        }
    }
    let name = format!("{slot}=auto");
    if may_be_auto && ui.chip(flow, Button::new("Auto").named(&name).chosen(now == Value::Auto)) {
        chosen = Some(Ok(Value::Auto));
    }
    let typed = ui.field(flow.place(2.0 * ROW + 20.0, ROW), &slot.to_string(), &kind.text(now), Style::BODY);
    typed.and_then(Entry::finished).map(|typed| kind.parse_freely(&typed)).or(chosen)
}
