//! Gathers triangles that can be filled together, and writes them.

use std::io::{self, Write};

use super::outline::Outline;
use crate::geometry::{Bounds, Vec2};

/// The step in opacity from one layer of a fade to the next, out of 255.
const FADE_STEP: f32 = 20.0;
/// The least room between two layers, in units of the grid.
const LAYER_GAP: f32 = 6.0;
/// How far an outline may stray, in units of the grid; and the opacity below which it may stray further unseen.
const TOLERANCE: f32 = 0.5;
const FAINT: f32 = 0.3;
/// How far apart colours of one fade may be, and how many triangles back an overlap is looked for.
const SAME_HUE: u8 = 10;
const LOOK_BACK: usize = 600;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) at: Vec2,
    pub(super) color: [u8; 4],
    pub(super) glows: bool,
}

/// What triangles have to share.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fill {
    rgb: [u8; 3],
    /// None if it fades.
    alpha: Option<u8>,
    glows: bool,
}

impl Fill {
    fn of(corners: &[Corner; 3]) -> Self {
        let weights = corners.map(|corner| u32::from(corner.color[3]) + 1);
        let mean = |channel: usize| {
            let sum =
                corners.iter().zip(weights).map(|(corner, weight)| u32::from(corner.color[channel]) * weight);
            (sum.sum::<u32>() / weights.iter().sum::<u32>()) as u8
        };
        let flat = weights.iter().all(|&weight| weight == weights[0]);
        Self { rgb: [0, 1, 2].map(mean), alpha: flat.then_some(corners[0].color[3]), glows: corners[0].glows }
    }

    fn takes(self, other: Self) -> bool {
        let near = self.alpha.is_none()
            && (0..3).all(|channel| self.rgb[channel].abs_diff(other.rgb[channel]) <= SAME_HUE);
        self == other || near && (None, self.glows) == (other.alpha, other.glows)
    }
}

#[derive(Default)]
pub(super) struct Run {
    fill: Fill,
    /// All turning the same way.
    triangles: Vec<[Corner; 3]>,
    outline: Outline,
}

impl Run {
    pub(super) fn add(
        &mut self,
        mut corners: [Corner; 3],
        view: Bounds,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let ([a, b, c], fill) = (corners.map(|corner| corner.at), Fill::of(&corners));
        let Bounds { min, max } = Bounds::around([a, b, c]);
        if fill.alpha == Some(0) || min.cmpgt(view.max).any() || max.cmplt(view.min).any() {
            return Ok(());
        }
        if (b - a).perp_dot(c - a) < 0.0 {
            corners.swap(1, 2);
        }
        // Within a path nothing is laid twice, but where faint marks cross they have to deepen.
        let middle = (a + b + c) / 3.0;
        let covers = |[a, b, c]: &[Corner; 3]| {
            [(a, b), (b, c), (c, a)]
                .iter()
                .all(|(from, to)| (to.at - from.at).perp_dot(middle - from.at) > 0.0)
        };
        if !self.fill.takes(fill)
            || fill.alpha != Some(255) && self.triangles.iter().rev().take(LOOK_BACK).any(covers)
        {
            self.flush(out)?;
            self.fill = fill;
        }
        self.triangles.push(corners);
        Ok(())
    }

    /// How many layers there is room for, in a fade over some `range` of opacity. The grain of a pencil goes from
    /// clear to solid within a pixel or two, and would be all outlines.
    fn room(&self, range: f32) -> usize {
        let mut distance = 0.0;
        let mut change = 1.0;
        for [a, b, c] in &self.triangles {
            distance += a.at.distance(b.at).max(a.at.distance(c.at));
            let alphas = [a, b, c].map(|corner| f32::from(corner.color[3]));
            change += alphas.into_iter().fold(0.0, f32::max) - alphas.into_iter().fold(255.0, f32::min);
        }
        ((range * distance / change / LAYER_GAP) as usize).max(2)
    }

    pub(super) fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let alphas = || self.triangles.iter().flatten().map(|corner| f32::from(corner.color[3]));
        let (least, most) = (alphas().fold(255.0, f32::min), alphas().fold(0.0, f32::max));
        let layers = (libm::ceilf((most - least) / FADE_STEP) as usize).clamp(1, self.room(most - least));
        let (step, mut reached) = ((most - least) / layers as f32, 0.0);
        // The first layer is the whole mark. Each of the rest is where it is at least so opaque.
        for layer in 0..=layers {
            let (wanted, threshold) = (least + step * layer as f32, least + step * (layer as f32 - 0.5));
            let opacity = (wanted - reached) / if self.fill.glows { 255.0 } else { 255.0 - reached };
            if self.triangles.is_empty() || wanted - reached < 0.5 {
                continue;
            }
            reached = wanted;
            self.triangles.iter().for_each(|triangle| self.outline.add(above(triangle, threshold)));
            let data = self.outline.take(TOLERANCE * (FAINT / opacity).clamp(1.0, 4.0));
            if !data.is_empty() {
                let faint = if opacity < 0.995 {
                    format!(r#" opacity="{opacity:.2}""#).replace("0.", ".")
                } else {
                    String::new()
                };
                let glow = if self.fill.glows { r#" style="mix-blend-mode:plus-lighter""# } else { "" };
                write!(out, r#"<path fill="{}"{faint}{glow} d="{data}"/>"#, hex(self.fill.rgb))?;
            }
        }
        self.triangles.clear();
        Ok(())
    }
}

/// The part of a triangle whose alpha is at least `threshold`.
fn above(triangle: &[Corner; 3], threshold: f32) -> impl Iterator<Item = Vec2> {
    let over = move |corner: &Corner| f32::from(corner.color[3]) - threshold;
    (0..3).flat_map(move |index| {
        let (from, to) = (&triangle[index], &triangle[(index + 1) % 3]);
        // Measured from the fainter end, so that the triangle on the other side finds the very same point.
        let (low, high) = if over(from) < over(to) { (from, to) } else { (to, from) };
        let crossing = (over(low) < 0.0 && over(high) >= 0.0)
            .then(|| low.at.lerp(high.at, over(low) / (over(low) - over(high))));
        (over(from) >= 0.0).then_some(from.at).into_iter().chain(crossing)
    })
}

pub(super) fn hex([r, g, b]: [u8; 3]) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}
