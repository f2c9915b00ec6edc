//! A user's own pictures in the editor: add one, place it, take it off.

use super::Editor;
use super::pages::{Edit, choose};
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, Icon, ROW, Style, Ui};
use crate::parts::Extra;
use crate::recipe::Recipe;

impl Editor {
    pub(super) fn extras(
        &mut self,
        ui: &mut Ui,
        flow: &mut Flow,
        mut recipe: Recipe,
        session: &mut Session,
    ) -> Edit {
        ui.heading(flow, "Your own pictures");
        if ui.button(flow.row(ROW), Button::new("Add an SVG").icon(Icon::Folder)) {
            session.browse();
        }
        let Some(last) = recipe.extras.len().checked_sub(1) else {
            ui.paragraph(
                flow,
                "Hang a picture of your own on it, such as a hat or a logo. You can also drop an SVG here.",
                Style::SMALL,
            );
            return None;
        };
        self.extra = self.extra.min(last);
        for (index, extra) in recipe.extras.iter().enumerate() {
            let (label, name) = (extra.name.as_deref().unwrap_or("Picture"), format!("extra {}", index + 1));
            if ui.chip(flow, Button::new(label).named(&name).chosen(index == self.extra)) {
                self.extra = index;
            }
        }
        let placed = place(ui, flow, recipe.extras[self.extra].clone());
        if ui.button(flow.row(ROW), Button::new("Take it off").icon(Icon::Close)) {
            recipe.take_off(self.extra);
        } else if placed == recipe.extras[self.extra] {
            return None;
        } else {
            recipe.extras[self.extra] = placed;
        }
        Some(Ok(recipe))
    }
}

/// The controls of an extra, and what they have made of it.
fn place(ui: &mut Ui, flow: &mut Flow, extra: Extra) -> Extra {
    let at = choose(ui, flow, "Point", extra.at).unwrap_or(extra.at);
    let mut slider = |name: &str, now: f32, range: [f32; 2], step: f32| {
        ui.heading(flow, &format!("{name}: {now}"));
        flow.skip(-8.0);
        let moved = ui.slider(flow.row(ROW), name, now.clamp(range[0], range[1]), range, step);
        moved.map_or(now, |moved| libm::roundf(moved * 100.0) / 100.0)
    };
    let scale = slider("Size", extra.scale, [Extra::SCALES[0], 3.0], 0.05);
    let right = slider("Right", extra.offset.x, [-1.0, 1.0], 0.02);
    let up = slider("Up", extra.offset.y, [-1.0, 1.0], 0.02);
    let angle = slider("Angle", extra.angle, [-180.0, 180.0], 5.0);
    let is_behind = extra.is_behind != ui.toggle(flow.row(ROW), "Behind", "Behind", extra.is_behind);
    Extra { at, ..extra }.with_scale(scale).with_offset(right, up).with_angle(angle).with_behind(is_behind)
}
