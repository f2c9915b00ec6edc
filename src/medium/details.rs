//! The small things, in a tool's own hand: features, pupils, teeth, shadows and blushes.

use std::ops::Range;

use super::hatching::Zone;
use super::linework::{Line, USUAL_WIDTH};
use super::palette::value;
use super::tools::Tool;
use super::{ColorMode, Density, Ground, Material, Paint, Size, Sketch};
use crate::geometry::{Color, Path, Ripple, Seed};

/// A detail thinner than this is made in one touch, and not built up from marks.
const TOUCH: f32 = 0.09;
/// A dark detail thinner than this would lose its shape among strokes.
const PUPIL: f32 = 0.042;
/// A colour of less value than this is as good as white.
const WHITE: f32 = 0.1;

impl Sketch {
    /// A feature or a letter. The path is checked and in world units.
    pub(super) fn feature_with(
        &mut self,
        path: &Path,
        tool: &Tool,
        width: f32,
        color: Color,
        seed: Seed,
        frames: Range<usize>,
    ) {
        let color = if tool.toneless { self.palette.ink } else { tool.pigment(self.palette, color) };
        let mut line = Line { color, weight: width / USUAL_WIDTH * tool.feature * self.stress, sure: true };
        if value(color) < 0.22 && !tool.toneless {
            // A pale line is paper that has been saved from a dark mass.
            line.color = color.mix(self.palette.paper.with_alpha(color.alpha()), 0.7);
            line.weight *= 1.35;
        } else if value(color) > 0.9 && self.detail.is_small() {
            line.color = color.deeper(0.6);
        }
        self.line_in_passes(path, tool.passes, line, seed, frames);
    }

    /// A detail in one colour, with no edge. If there is no tool it is a plain fill.
    pub(crate) fn detail(&mut self, path: &Path, color: Color) {
        let paint = self.in_hand(color);
        let Some(tool) = paint.tool() else { return self.paint(path, &Paint::flat(color)) };
        if color.alpha() < 0.9 {
            return self.glaze(path, color);
        }
        let Some(mut open) = self.open_in_steps(path.as_ref(), self.rough_step_px()) else { return };
        let thickness = open.shape.0.thickness();
        let is_white = value(color) < WHITE;
        if thickness > TOUCH && !is_white {
            self.spare.push(open.shape);
            return self.patch(path, &paint.with_density(Density::Black).with_skin(value(color) < 0.6), &[]);
        }
        let rough = if tool.toneless { 0.0 } else { (thickness * 0.13).min(0.0045) };
        let ripple = Ripple::new(open.seed);
        open.shape.0.displace(|point| ripple.at(point * 19.0) * rough);
        let fill = self.touch_color(tool, color, thickness);
        self.fill_plainly(&mut open, fill);
        // The tool leaves its strokes in it, and no white quite clean. Only a dry one slips past the edge.
        if tool.thin > 0.0
            && thickness > (if is_white { 14.0 } else { 4.0 } * self.detail.pixel()).max(PUPIL * 0.8)
        {
            let marks =
                if is_white { self.palette.ink.faded(0.05) } else { tool.pigment(self.palette, color) };
            open.feel();
            self.in_frames(&mut open, &paint, tool.redrawn, &[], &|brush| {
                let start = brush.builder.mark();
                brush.hatch(tool.filling, marks);
                if !tool.redrawn {
                    brush.confine(start);
                }
            });
        }
        self.spare.push(open.shape);
        if tool.toneless && fill != self.palette.ink {
            self.line(path, color, Size::S);
        }
    }

    /// A point of light, as bright as the tool can leave one.
    pub(crate) fn glint(&mut self, path: &Path, color: Color) {
        let gloss = self.tool.and_then(Material::tool).map_or(1.0, |tool| tool.gloss);
        self.paint(path, &Paint::flat(color.faded(gloss)));
    }

    /// What one touch of a tool leaves, on a detail of some thickness.
    fn touch_color(&self, tool: &Tool, color: Color, thickness: f32) -> Color {
        let (pigment, paper) = (tool.pigment(self.palette, color), self.palette.paper.with_alpha(1.0));
        match value(color) {
            0.8.. if tool.toneless && thickness < 0.06 => self.palette.ink,
            _ if tool.toneless => paper,
            ..WHITE => pigment.mix(paper, 0.5),
            // A small pupil is pressed home.
            0.85.. if self.detail.is_tiny() => pigment,
            0.85.. if self.detail.is_small() || thickness < PUPIL => pigment.mix(paper, tool.thin * 0.2),
            // Without its hue, an iris or a button has to be pale or dark to show.
            ..0.5 if self.palette.mode != ColorMode::Full => pigment.mix(paper, 0.5),
            ..0.85 if self.palette.is_inked(color) => pigment.mix(self.palette.ink, 0.4),
            _ => pigment.mix(paper, tool.thin * if self.detail.is_small() { 1.0 } else { 1.4 }),
        }
    }

    /// A few marks that let what is under them show: a shadow, or a blush. The colour's opacity is their strength.
    pub(super) fn glaze(&mut self, path: &Path, color: Color) {
        let paint = self.in_hand(color);
        let Some(tool) = paint.tool() else { return };
        let Some(mut open) = self.open_clip(path.as_ref()) else { return };
        // In strokes, a pale tint such as a lens has would cloud what is behind it.
        let clouding = if self.detail.is_tiny() { 1.8 } else { (0.3 + 3.0 * value(color)).min(1.8) };
        let strength = color.alpha() * clouding;
        let color = tool.pigment(self.palette, color).with_alpha(strength.min(1.0));
        // So faint a white is clear glass, and strokes of it would be scratches.
        let is_clear = strength < 0.1 && value(color) < WHITE;
        if (self.detail.is_tiny() || is_clear) && !tool.toneless {
            self.fill_plainly(&mut open, color.faded(0.35));
        } else if open.feel() {
            self.in_frames(&mut open, &paint, tool.redrawn, &[], &|brush| {
                (tool.glaze)(brush, Zone::Whole, color)
            });
        }
        self.spare.push(open.shape);
    }

    /// A colour in the sketch's own tool, unshaded.
    pub(super) fn in_hand(&self, color: Color) -> Paint {
        Paint::new(color, self.tool.unwrap_or(Material::Flat)).with_ground(Ground::Bare).with_shading(false)
    }
}
