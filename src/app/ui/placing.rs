//! Finding a place for something that lies over the screen, where it hides no widget.

use super::{Rect, Ui};
use crate::geometry::{Vec2, vec2};

/// The places that are tried: how far apart they are down an area, and how far across it, in order.
const STEP_PX: usize = 6;
const ACROSS: [f32; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];
/// A widget that has more of the screen than this is a picture, and can spare a corner.
const LARGEST_SHARE: f32 = 0.15;

impl Ui {
    /// The highest box of one of some `sizes` that hides least of the widgets so far. One that was somewhere
    /// `before` stays there unless that is much worse.
    pub(crate) fn clear_place(&self, area: Rect, sizes: &[Vec2], before: Option<Rect>) -> Rect {
        let largest = LARGEST_SHARE * self.canvas.screen().size.element_product();
        let widgets: Vec<_> = (self.targets.iter())
            .filter(|target| target.takes_focus() && target.visible.size.element_product() < largest)
            .filter(|target| self.under(target.visible.center()).is_some_and(|top| top.name == target.name))
            .map(|target| target.visible)
            .collect();
        let hidden = |rect: &Rect| {
            widgets.iter().map(|widget| widget.overlap(*rect).size.element_product()).sum::<f32>()
        };
        if let Some(before) = before.filter(|before| self.hold.is_some() || hidden(before) == 0.0) {
            return before;
        }
        let mut places = Vec::new();
        for y in (0..=area.size.y as u16).step_by(STEP_PX).map(f32::from) {
            for &size in sizes.iter().filter(|size| y == 0.0 || y + size.y <= area.size.y) {
                places.extend(
                    ACROSS.map(|share| Rect::new(area.at + vec2(share * (area.size.x - size.x), y), size)),
                );
            }
        }
        let best = places.into_iter().min_by_key(|place| hidden(place) as u32).unwrap_or(area);
        before.filter(|before| hidden(before) <= 2.0 * hidden(&best)).unwrap_or(best)
    }
}
