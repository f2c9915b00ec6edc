//! A frame drawn whole, and in layers that stack up to it.

use std::ops::Range;

use super::cel::{Cel, Rect};
use super::clip::{Lens, Shot};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::lerp;
use crate::geometry::{Affine2, Bounds, Color, Frame, Vec2, vec2};
use crate::keyword::keywords;
use crate::medium::{Drawing, Sketch};
use crate::motion::Posture;
use crate::parts::Depth;
use crate::recipe::Recipe;

keywords! {
    /// From the bottom of the stack.
    pub(super) enum Layer { Shadow, Body, Hat, Held, Effects }
}

/// The radii of a shadow as it is drawn, in world units.
const SHADOW: Vec2 = vec2(0.3, 0.065);

pub(super) fn shadow(recipe: &Recipe) -> Result<Drawing> {
    let mut sketch = Sketch::new(recipe.seed()).with_boil(false);
    recipe.lend_hand(&mut sketch);
    sketch.detail(&Frame::UNIT.oval(0.0, 0.0, SHADOW.x, SHADOW.y), Color::hex(0x3a322c).with_alpha(0.3));
    sketch.finish()
}

/// A frame that is to be drawn.
pub(super) struct Exposure<'a> {
    pub(super) creature: &'a Creature,
    pub(super) shot: &'a Shot,
    pub(super) lens: Lens,
}

impl Exposure<'_> {
    /// The whole of it, and then each layer if there is a `shadow` to draw. All are trimmed to one box.
    pub(super) fn cels(&self, shadow: Option<&Drawing>) -> Vec<Cel> {
        let posture = &self.shot.posture;
        let mut rect = Rect::over(self.lens.bounds(posture.bounds(self.creature.mesh())));
        if let Some(shadow) = shadow {
            let Bounds { min, max } = shadow.mesh().bounds();
            let ends = [min, max].map(|end| self.shadow_place().transform_point2(end));
            rect = if self.lens.is_bust {
                rect
            } else {
                rect.with(Rect::over(self.lens.bounds(Bounds::around(ends))))
            };
        }
        let mut cels = vec![self.drawn(rect, posture.ranges.iter())];
        if let Some(shadow) = shadow {
            cels.extend(Layer::ALL.iter().map(|&layer| match layer {
                Layer::Shadow => self.shadow(rect, shadow),
                _ => self.layer(rect, layer),
            }));
        }
        let trimmed = cels.iter().filter_map(Cel::inked).reduce(Rect::with).unwrap_or(rect);
        cels.iter().map(|cel| cel.within(trimmed)).collect()
    }

    fn drawn<'r>(&self, rect: Rect, ranges: impl Iterator<Item = &'r Range<u32>>) -> Cel {
        let posture = Posture { ranges: ranges.cloned().collect(), ..self.shot.posture.clone() };
        Cel::drawn(rect, self.lens, |scene| scene.add_creature(self.creature, &posture, Affine2::IDENTITY))
    }

    /// It lies under the body, and shrinks as that rises.
    fn shadow_place(&self) -> Affine2 {
        let hitbox = self.shot.hitbox;
        let size = (0.5 * hitbox.size().x / SHADOW.x) * lerp(1.0, 0.6, (3.0 * hitbox.min.y).clamp(0.0, 1.0));
        Affine2::from_cols(Vec2::X * size, Vec2::Y * size.min(1.0), vec2(hitbox.center().x, 0.0))
    }

    fn shadow(&self, rect: Rect, shadow: &Drawing) -> Cel {
        Cel::drawn(rect, self.lens, |scene| {
            scene.add_drawing(shadow, 0);
            scene.items[0].place = self.shadow_place();
        })
    }

    fn layer_of(&self, range: &Range<u32>) -> Layer {
        let layer = self.creature.layer_of(range).filter(|layer| !layer.place.is_grip);
        match layer.map(|layer| layer.part_id()) {
            Some("hat") => Layer::Hat,
            Some("outfit" | "extras") if layer.is_some_and(|layer| layer.place.depth == Depth::Hat) => {
                Layer::Hat
            }
            Some("extras") if layer.is_some_and(|layer| layer.place.limb.is_some()) => Layer::Held,
            Some("held") => Layer::Held,
            Some("emote" | "flourish") => Layer::Effects,
            _ => Layer::Body,
        }
    }

    /// A layer is stacked over those below it, so wherever one of those is really in front, it is cut away.
    fn layer(&self, rect: Rect, layer: Layer) -> Cel {
        let ranges = self.shot.posture.ranges.iter().filter(|range| !range.is_empty());
        let ranges = Vec::from_iter(ranges.map(|range| (range, self.layer_of(range) as u8)));
        let own = layer as u8;
        let shown = Vec::from_iter(ranges.iter().filter(|(_, each)| *each <= own));
        let mut cel = Cel::clear(rect);
        for run in shown.chunk_by(|a, b| a.1 == b.1 || a.1.max(b.1) < own) {
            if run[0].1 != own && cel.inked().is_none() {
                continue;
            }
            let drawn = self.drawn(rect, run.iter().map(|(range, _)| *range));
            for (under, over) in cel.pixels.iter_mut().zip(drawn.pixels) {
                *under = if run[0].1 == own { stacked(*under, over) } else { hidden(*under, over[3]) };
            }
        }
        cel
    }
}

fn hidden([r, g, b, a]: [u8; 4], by: u8) -> [u8; 4] {
    match (u16::from(a) * u16::from(255 - by) / 255) as u8 {
        0 => [0; 4],
        a => [r, g, b, a],
    }
}

fn stacked(under: [u8; 4], over: [u8; 4]) -> [u8; 4] {
    let weights = [hidden(under, over[3])[3], over[3]].map(u32::from);
    let alpha = weights[0] + weights[1];
    let mix = |channel: usize| {
        (u32::from(under[channel]) * weights[0] + u32::from(over[channel]) * weights[1]) / alpha.max(1)
    };
    [mix(0), mix(1), mix(2), alpha].map(|channel| channel as u8)
}
