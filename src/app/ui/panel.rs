//! Things that hold widgets: panels, sheets that cover the screen, and rows of tools.

use std::ops::Range;

use super::look::tablet;
use super::{Button, Flow, GAP, Icon, Key, ROW, Rect, Role, Style, Tone, Ui, span};
use crate::geometry::{Color, Path, vec2};
use crate::medium::Paint;

const SHEET_WIDTH_PX: f32 = 520.0;
const SHEET_HEAD_PX: f32 = 54.0;

impl Ui {
    /// A box that taps do not go through.
    pub(crate) fn panel(&mut self, rect: Rect, tone: Tone) {
        self.sense("panel", rect, Role::Backdrop);
        self.slip(rect, tone);
    }

    /// A box that they do.
    pub(crate) fn slip(&mut self, rect: Rect, tone: Tone) {
        self.canvas.piece(("panel", tone), rect, |sketch, bounds| tablet(sketch, bounds, tone.color(), true));
    }

    /// Covers everything so far with a titled sheet as tall as what `fill` puts on it.
    /// Returns whether it stays open.
    pub(crate) fn sheet(&mut self, title: &'static str, fill: impl FnOnce(&mut Self, &mut Flow)) -> bool {
        let screen = self.canvas.screen();
        self.targets.clear();
        self.sheet = Some(title);
        let outside = self.sense("outside", screen, Role::Backdrop).pressed();
        self.canvas.piece("veil", screen, |sketch, bounds| {
            sketch.paint(&Path::rounded(bounds.grown(9.0), 1.0), &Paint::flat(Color::ink().with_alpha(0.22)));
        });
        let (room, contents) =
            (screen.shrunk(GAP, 40.0), self.scrolls.get(title).map_or(0.0, |scroll| scroll.height));
        let mut rect = room.middle(vec2(SHEET_WIDTH_PX, SHEET_HEAD_PX + contents + 6.0).min(room.size));
        if self.is_narrow() {
            // Near the thumb.
            rect.at.y = screen.end().y - GAP - rect.size.y;
        }
        self.panel(rect, Tone::Panel);
        let mut head = rect.cut_top(SHEET_HEAD_PX).shrunk(14.0, 8.0);
        let closed = self.button(head.cut_right(ROW), Button::sign("Close", Icon::Close));
        self.label(head, title, Style::TITLE.sized(17));
        self.scroll(rect.shrunk(0.0, 2.0), title, fill);
        !(outside || closed || self.closing || self.key(Key::Escape))
    }

    /// Finds room for a screen's tools: at the right of the `spare` end of the top bar if they all fit
    /// there, or else in rows taken off the bottom of the screen's `area`.
    pub(crate) fn toolbar(&mut self, mut spare: Rect, area: &mut Rect, widths: &[f32]) -> Vec<Rect> {
        if span(widths) <= spare.size.x {
            return spare.cut_right(span(widths)).shared(widths);
        }
        // Buttons can give up a little of their padding to save a row.
        let (width, mut rows) = (1.08 * (area.size.x - 2.0 * GAP), Vec::<Range<usize>>::new());
        // Rows are evened out, rather than the last being left nearly empty.
        let even = (1.15 * span(widths) / libm::ceilf(span(widths) / width.max(1.0))).min(width);
        for index in 0..widths.len() {
            match rows.last_mut() {
                Some(row) if span(&widths[row.start..=index]) <= even => row.end = index + 1,
                _ => rows.push(index..index + 1),
            }
        }
        let mut bar = area.cut_bottom(rows.len() as f32 * (ROW + GAP) + GAP).shrunk(GAP, 0.0);
        let mut lay = |row: &[f32]| {
            let line = bar.cut_top(ROW + GAP).cut_bottom(ROW);
            if self.is_narrow() { line } else { line.middle(vec2(span(row).min(line.size.x), ROW)) }
                .shared(row)
        };
        rows.into_iter().flat_map(|row| lay(&widths[row])).collect()
    }

    /// A toolbar of nothing but buttons, and what the one that was pressed stands for.
    pub(crate) fn tools<T: Copy>(
        &mut self,
        spare: Rect,
        area: &mut Rect,
        tools: &[(T, Button)],
    ) -> Option<T> {
        let widths = self.button_widths(tools);
        let rects = self.toolbar(spare, area, &widths);
        self.pressed(rects, tools)
    }
}
