//! The colours of the interface, and the box that most widgets are.

use super::{Rect, Response, Ui};
use crate::geometry::{Bounds, Color, Path, vec2};
use crate::medium::{Outline, Paint, Size, Sketch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    Ink,
    /// Words that matter less.
    Quiet,
    /// What cannot be used just now.
    Faint,
    /// A panel, and the brighter card of a widget on it.
    Panel,
    Card,
    /// Whatever is chosen or switched on.
    Chosen,
    /// The thing that a screen is for.
    Lead,
    /// The focus, and marks on a creature.
    Accent,
    Trouble,
}

impl Tone {
    pub(crate) fn color(self) -> Color {
        Color::hex(
            [0x2b2724, 0x5c5249, 0xa0968a, 0xe9e1cf, 0xfcf7ea, 0xf2cd6e, 0xa5cdc3, 0xc8502f, 0xf6cdbf]
                [self as usize],
        )
    }
}

pub(super) fn edge(bounds: Bounds) -> Path {
    Path::rounded(bounds.grown(-1.5), 8.0)
}

/// A filled box with a pencilled edge. One that is `raised` casts a shadow.
pub(super) fn tablet(sketch: &mut Sketch, bounds: Bounds, fill: Color, raised: bool) {
    if raised {
        sketch.paint(&edge(bounds).moved(vec2(1.5, -2.5)), &Paint::flat(Color::ink().with_alpha(0.2)));
    }
    sketch.paint(&edge(bounds), &Paint::flat(fill));
    sketch.outline(&edge(bounds), Outline::Stroke, Color::ink(), Size::S);
}

impl Ui {
    /// The box of a widget, as it stands. Returns where its contents go, which sink when it is pressed.
    pub(super) fn face(&mut self, rect: Rect, tone: Tone, response: &Response) -> Rect {
        let Response { hot, down, .. } = *response;
        if response.focused && tone == Tone::Chosen {
            self.describe("chosen");
        }
        let sunk = if down { rect.moved(vec2(1.0, 2.0)) } else { rect };
        self.canvas.piece(("face", tone, hot, down), sunk, |sketch, bounds| {
            tablet(
                sketch,
                bounds,
                tone.color().mix(Tone::Chosen.color(), if hot { 0.18 } else { 0.0 }),
                !down,
            );
        });
        self.focus_ring(rect, response);
        sunk
    }

    pub(crate) fn focus_ring(&mut self, rect: Rect, response: &Response) {
        if response.focused && self.keyboard {
            self.canvas.piece("focus", rect, |sketch, bounds| {
                sketch.outline(
                    &Path::rounded(bounds.grown(1.0), 10.0),
                    Outline::Stroke,
                    Tone::Accent.color(),
                    Size::L,
                );
            });
        }
    }
}
