//! A number between two ends.

use super::{Key, Rect, Role, Signal, Tone, Ui};
use crate::geometry::math::lerp;
use crate::geometry::{Blob, Bounds, Color, Path, Vec2, vec2};
use crate::medium::{Outline, Paint, Pencil, Size};

const KNOB_PX: f32 = 26.0;

impl Ui {
    /// Returns the new value if it has been moved. An arrow key moves it by `step`.
    pub(crate) fn slider(
        &mut self,
        rect: Rect,
        name: &str,
        value: f32,
        [min, max]: [f32; 2],
        step: f32,
    ) -> Option<f32> {
        let (response, track) = (self.sense(name, rect, Role::Slider), rect.shrunk(KNOB_PX / 2.0, 0.0));
        let x = lerp(track.at.x, track.end().x, ((value - min) / (max - min)).clamp(0.0, 1.0));
        let line =
            |bounds: Bounds| Path::line([bounds.min.x, bounds.max.x].map(|x| vec2(x, bounds.center().y)));
        self.canvas.piece(
            "filled",
            Rect::new(track.at, vec2(x - track.at.x, track.size.y)),
            |sketch, bounds| {
                sketch.stroke(
                    &line(bounds),
                    Outline::Stroke,
                    Pencil { tip: 1.0, grit: 0.0, ..Pencil::new(0.06) },
                    Tone::Chosen.color(),
                );
            },
        );
        self.canvas.piece("track", track, |sketch, bounds| sketch.line(&line(bounds), Color::ink(), Size::M));
        let (knob, lit) = (
            Rect::new(vec2(x, rect.center().y) - KNOB_PX / 2.0, Vec2::splat(KNOB_PX)),
            response.hot || response.down,
        );
        self.canvas.piece(("knob", lit), knob, |sketch, bounds| {
            let blob = Blob::new(bounds.center(), Vec2::splat(KNOB_PX / 2.0 - 2.0)).path();
            sketch.paint(&blob, &Paint::flat(if lit { Tone::Chosen } else { Tone::Card }.color()));
            sketch.line(&blob, Color::ink(), Size::M);
        });
        self.focus_ring(rect, &response);
        if response.focused {
            self.describe(&value.to_string());
        }
        let moved = match response.signal? {
            Signal::Press(Some(point)) | Signal::Drag(point) => {
                lerp(min, max, (point.x - track.at.x) / track.size.x.max(1.0))
            }
            Signal::Key(Key::Home) => min,
            Signal::Key(Key::End) => max,
            Signal::Key(key) => value + step * key.way()?.x,
            _ => return None,
        };
        Some(moved.clamp(min, max))
    }
}
