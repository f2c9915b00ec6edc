//! Things to press: buttons, pictures, swatches and toggles.

use std::hash::Hash;

use super::look::{edge, tablet};
use super::{Flow, GAP, Icon, ROW, Rect, Role, Style, Tone, Ui};
use crate::geometry::{Blob, Bounds, Color, Vec2, vec2};
use crate::medium::{Outline, Paint, Size, Sketch};

const ICON_PX: f32 = 16.0;
const PADDING_PX: f32 = 11.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Button<'a> {
    name: &'a str,
    label: &'a str,
    icon: Option<Icon>,
    /// Whether the icon says something that the label does not, so that even a phone has room for it.
    telling: bool,
    tone: Tone,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self { name: label, label, icon: None, telling: false, tone: Tone::Card, enabled: true }
    }

    /// A button that shows only an icon.
    pub(crate) fn sign(name: &'a str, icon: Icon) -> Self {
        Self::new("").named(name).marked(Some(icon))
    }

    /// For when its label changes, or is not its own.
    pub(crate) fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn marked(self, icon: Option<Icon>) -> Self {
        Self { icon, telling: true, ..self }
    }

    pub(crate) fn chosen(self, chosen: bool) -> Self {
        Self { tone: if chosen { Tone::Chosen } else { self.tone }, ..self }
    }

    pub(crate) fn lead(self, lead: bool) -> Self {
        Self { tone: if lead { Tone::Lead } else { self.tone }, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Ui {
    /// The icon that shows, and the width of it and the label together.
    fn contents(&mut self, button: Button) -> (Option<Icon>, f32) {
        let icon = button.icon.filter(|_| button.telling || !self.is_narrow());
        let words =
            if button.label.is_empty() { -GAP } else { self.text_width(button.label, Style::BODY) + 1.0 };
        (icon, words + icon.map_or(0.0, |_| ICON_PX + GAP))
    }

    pub(crate) fn button_widths<T>(&mut self, buttons: &[(T, Button)]) -> Vec<f32> {
        buttons.iter().map(|(_, button)| self.contents(*button).1 + 2.0 * PADDING_PX).collect()
    }

    pub(crate) fn button(&mut self, rect: Rect, button: Button) -> bool {
        let response = self.sense(button.name, rect, Role::Button);
        let (face, tone) = if button.enabled {
            (self.face(rect, button.tone, &response), Tone::Ink)
        } else {
            self.canvas.piece("idle", rect, |sketch, bounds| {
                sketch.outline(&edge(bounds), Outline::Sline, Tone::Quiet.color().with_alpha(0.5), Size::L);
            });
            self.focus_ring(rect, &response);
            (rect, Tone::Faint)
        };
        let (icon, width) = self.contents(button);
        let mut room = face.middle(vec2(width.min(face.size.x - 2.0 * GAP), face.size.y));
        if let Some(icon) = icon {
            self.icon(room.cut_left(ICON_PX), icon, tone);
            room.cut_left(GAP);
        }
        self.label(room, button.label, Style::BODY.toned(tone));
        response.pressed() && button.enabled
    }

    /// A button that is as wide as it needs to be, next in a flow.
    pub(crate) fn chip(&mut self, flow: &mut Flow, button: Button) -> bool {
        let width = self.contents(button).1 + 2.0 * PADDING_PX;
        self.button(flow.place(width.max(ROW), ROW), button)
    }

    /// Shows each button in its box, and says what the one that was pressed stands for.
    pub(crate) fn pressed<T: Copy>(&mut self, rects: Vec<Rect>, buttons: &[(T, Button)]) -> Option<T> {
        let pressed =
            rects.into_iter().zip(buttons).filter(|&(rect, &(_, button))| self.button(rect, button));
        pressed.fold(None, |_, (_, &(meaning, _))| Some(meaning))
    }

    /// The same for buttons that fill a box side by side.
    pub(crate) fn buttons<T: Copy>(&mut self, rect: Rect, buttons: &[(T, Button)]) -> Option<T> {
        let widths = self.button_widths(buttons);
        self.pressed(rect.shared(&widths), buttons)
    }

    /// A labelled picture to press, next in a flow of them, with any icon in its corner.
    /// `key` has to cover all that `draw` depends on.
    pub(crate) fn tile(
        &mut self,
        flow: &mut Flow,
        button: Button,
        key: impl Hash,
        draw: impl FnOnce(&mut Sketch, Bounds),
    ) -> bool {
        let width = flow.fill(76.0);
        self.tile_in(flow.place(width, width.min(92.0) + 14.0), button, key, draw)
    }

    /// The same in a box.
    pub(crate) fn tile_in(
        &mut self,
        rect: Rect,
        button: Button,
        key: impl Hash,
        draw: impl FnOnce(&mut Sketch, Bounds),
    ) -> bool {
        let response = self.sense(button.name, rect, Role::Button);
        let mut face = self.face(rect, button.tone, &response).shrunk(5.0, 5.0);
        self.label(face.cut_bottom(18.0), button.label, Style::SMALL.toned(Tone::Ink).centred());
        self.canvas.piece(key, face.shrunk(1.0, 2.0), draw);
        if let Some(icon) = button.icon {
            self.icon(face.cut_top(ICON_PX).cut_right(ICON_PX), icon, Tone::Ink);
        }
        response.pressed()
    }

    /// A picture to press, with no words. Returns too where the picture is, as it sinks under a press.
    pub(crate) fn picture_button(
        &mut self,
        rect: Rect,
        button: Button,
        key: impl Hash,
        draw: impl FnOnce(&mut Sketch, Bounds),
    ) -> (bool, Rect) {
        let response = self.sense(button.name, rect, Role::Button);
        let face = self.face(rect, button.tone, &response).shrunk(5.0, 5.0);
        self.canvas.piece(key, face, draw);
        (response.pressed(), face)
    }

    pub(crate) fn swatch(&mut self, rect: Rect, name: &str, color: Color, chosen: bool) -> bool {
        let response = self.sense(name, rect, Role::Button);
        self.canvas.piece(("swatch", color.to_srgb(), response.hot), rect, |sketch, bounds| {
            let radius = 0.5 * bounds.size().min_element() - if response.hot { 0.0 } else { 2.0 };
            let blob = Blob::new(bounds.center(), Vec2::splat(radius))
                .with_lumps(0.4)
                .with_seed(color.to_srgb()[0].into());
            sketch.paint(&blob.path(), &Paint::flat(color));
            sketch.outline(&blob.path(), Outline::Stroke, Color::ink(), Size::S);
        });
        if chosen {
            self.icon(
                rect.middle(Vec2::splat(ICON_PX)),
                Icon::Tick,
                if color.lightness() < 0.5 { Tone::Card } else { Tone::Ink },
            );
        }
        self.focus_ring(rect, &response);
        response.pressed()
    }

    /// A box to tick, with its label beside it.
    pub(crate) fn toggle(&mut self, mut rect: Rect, name: &str, label: &str, on: bool) -> bool {
        let response = self.sense(name, rect, Role::Button);
        self.focus_ring(rect, &response);
        self.describe(if on { "on" } else { "off" });
        let square = rect.cut_left(ROW).middle(Vec2::splat(28.0));
        let tone = if on { Tone::Chosen } else { Tone::Card };
        self.canvas.piece(("toggle", on, response.hot), square, |sketch, bounds| {
            tablet(sketch, bounds, tone.color(), response.hot)
        });
        if on {
            self.icon(square.shrunk(6.0, 6.0), Icon::Tick, Tone::Ink);
        }
        self.label(rect, label, Style::HEADING);
        response.pressed()
    }
}
