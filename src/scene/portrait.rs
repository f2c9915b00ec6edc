//! One creature, as large as its picture allows.

use super::{Background, Scene, floor};
use crate::Result;
use crate::creature::{Creature, Face, Recipe};
use crate::geometry::{Affine2, Bounds, Detail, Seed, Vec2};
use crate::medium::Sketch;
use crate::motion::Posture;

impl Scene {
    /// A creature at rest on paper.
    pub fn portrait(recipe: &Recipe, width: u32, height: u32) -> Result<Self> {
        Self::portrait_on(recipe, [width, height], Background::Paper, None)
    }

    /// An empty scene that frames a creature, and the box round the creature. A rough bake finds them.
    pub(crate) fn framing(recipe: &Recipe, [width, height]: [u32; 2]) -> Result<(Self, Bounds)> {
        let bounds = Creature::bake_still(recipe, Detail::for_scale(32.0)).bounds();
        Ok((Self::new(width, height, bounds.grown(bounds.size().max_element() * 0.075))?, bounds))
    }

    /// A creature on any ground, at rest or after idling for some seconds. Only paper has a floor.
    pub(crate) fn portrait_on(
        recipe: &Recipe,
        size: [u32; 2],
        ground: Background,
        at: Option<f32>,
    ) -> Result<Self> {
        let (scene, bounds) = Self::framing(recipe, size)?;
        let mut scene = scene.with_background(ground);
        if ground == Background::Paper {
            let mut sketch = Sketch::new(recipe.seed()).with_detail(scene.detail()).with_boil(false);
            floor::line(&mut sketch, bounds.min.x - 0.04, bounds.max.x + 0.04, 0.0);
            floor::shadow(
                &mut sketch,
                Vec2::ZERO,
                bounds.size().x * 0.3,
                &mut Seed::new(recipe.seed()).rng(),
            );
            scene.add_drawing(&sketch.finish()?, 0);
        }
        let mut creature = Creature::bake_frames(recipe, scene.detail(), at.is_some());
        let mut posture = Posture::rest(&creature);
        if let Some(seconds) = at {
            creature.prepare(Face::BLINK);
            posture.idle(&creature, seconds, true);
        }
        scene.add_creature(&creature, &posture, Affine2::IDENTITY);
        Ok(scene)
    }
}
