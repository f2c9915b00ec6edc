//! What the tools share besides strokes: mixing their colours, and flooding a shape with a wash.

use super::brush::Brush;
use super::dabs::TOOTHED_PX;
use super::{ColorMode, Ground};
use crate::geometry::math::{lerp, rounded, wave};
use crate::geometry::{Color, Vec2};

impl Brush<'_> {
    /// The pencil or the stick that is picked up for this colour. Its marks leave paper between them, so it is
    /// `deeper` than the tone that they make.
    pub(super) fn stick(&self, deeper: f32) -> Color {
        match self.ground {
            Ground::Filled => self.color.marked(0.25 + deeper),
            Ground::Bare if self.inked => {
                self.color.mix(self.palette.ink.deeper(0.3), (0.3 + 2.8 * deeper).min(1.0))
            }
            Ground::Bare => self.color.deeper(deeper),
        }
    }

    /// A neighbour of a colour on the wheel, if the drawing has more colours than its own.
    pub(super) fn shifted(&self, color: Color, angle: f32) -> Color {
        if self.palette.mode == ColorMode::Full { color.turned(angle) } else { color }
    }

    /// A colour toward orange, or toward blue, if the drawing has those.
    pub(super) fn warmed(&self, color: Color, warmth: f32) -> Color {
        if self.palette.mode == ColorMode::Full { color.warmer(warmth) } else { color }
    }

    /// Fills the shape with a colour that grades evenly into another along the unit vector `way`.
    /// Returns `false` if its outline is too tangled.
    pub(super) fn flood(&mut self, colors: [Color; 2], way: Vec2) -> bool {
        let start = self.builder.mark();
        let [near, far] = colors.map(Color::packed);
        let filled = self.filler.fill(self.builder, self.region, near, self.grain);
        let bounds = self.region.bounds();
        let slope = way / bounds.size().dot(way.abs()).max(1e-6);
        for vertex in self.builder.since(start) {
            let t = 0.5 + slope.dot(vertex.position - bounds.center());
            vertex.color = std::array::from_fn(|channel| {
                rounded(lerp(near[channel].into(), far[channel].into(), t), 65535.0) as u16
            });
        }
        filled
    }

    /// The same over the shape's own fill. In a crowd the two could not be told apart, and are one.
    pub(super) fn wash(&mut self, [near, far]: [Color; 2], way: Vec2) {
        if !self.detail.is_minute() || self.fill.is_empty() {
            self.flood([near, far], way);
            return;
        }
        let bounds = self.region.bounds();
        let slope = way / bounds.size().dot(way.abs()).max(1e-6);
        let opacity = |at: Vec2| {
            lerp(near.alpha(), far.alpha(), (0.5 + slope.dot(at - bounds.center())).clamp(0.0, 1.0))
        };
        self.fade_in(near.mix(far, 0.5).with_alpha(1.0), |_, at| opacity(at));
    }

    /// The darker line that pigment dries to, just inside the edge.
    pub(super) fn dried_rim(&mut self, width: f32, color: Color) {
        self.girth();
        let phase = self.fresh().unit();
        let is_toothed = width < TOOTHED_PX * self.detail.pixel();
        let width = if is_toothed { 1.5 * width } else { width };
        let (mut behind, mut reached) = (0, None);
        for [from, to] in &self.rim.sides {
            for point in [from, to].into_iter().skip(usize::from(reached == Some(from.at))) {
                let dried = 0.6 + 0.4 * wave(point.arc * 1.7 + phase);
                let rung = self.builder.vertex(point.at, color.faded(dried).packed());
                self.builder
                    .vertex(point.at + point.inward * width * (0.5 + dried), color.faded(0.0).packed());
                match std::ptr::eq(point, to) {
                    true if is_toothed => self.builder.triangle(behind, behind + 1, rung),
                    true => self.builder.rung(behind, rung),
                    false => {}
                }
                behind = rung;
            }
            reached = Some(to.at);
        }
    }
}
