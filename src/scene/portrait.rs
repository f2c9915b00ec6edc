//! One creature, as large as its picture allows.

use super::{Acting, Background, Scene, floor};
use crate::Result;
use crate::creature::{Creature, Recipe};
use crate::geometry::{Affine2, Bounds, Seed, Vec2};
use crate::medium::Sketch;
use crate::motion::Posture;

impl Scene {
    /// A creature at rest on paper.
    pub fn portrait(recipe: &Recipe, width: u32, height: u32) -> Result<Self> {
        Self::portrait_on(recipe, [width, height], Background::Paper, Acting::default(), None)
    }

    /// An empty scene that frames a creature, and the box round the creature.
    pub(crate) fn framing(
        recipe: &Recipe,
        [width, height]: [u32; 2],
        acting: Acting,
    ) -> Result<(Self, Bounds)> {
        let bounds = acting.reach(recipe);
        Ok((Self::new(width, height, bounds.grown(bounds.size().max_element() * 0.075))?, bounds))
    }

    /// A creature on any ground, held still or `at` some seconds in. Only paper has a floor.
    pub(crate) fn portrait_on(
        recipe: &Recipe,
        size: [u32; 2],
        ground: Background,
        acting: Acting,
        at: Option<f32>,
    ) -> Result<Self> {
        let (scene, bounds) = Self::framing(recipe, size, acting)?;
        let mut scene = scene.with_background(ground);
        let (creature, posture) = acting.pictured(recipe, scene.detail(), at);
        if ground == Background::Paper {
            let mut sketch = Sketch::new(recipe.seed()).with_detail(scene.detail()).with_boil(false);
            floor::line(&mut sketch, bounds.min.x - 0.04, bounds.max.x + 0.04, 0.0);
            let half_width = creature.bounds().size().x * 0.3;
            floor::shadow(&mut sketch, Vec2::ZERO, half_width, &mut Seed::new(recipe.seed()).rng());
            scene.add_drawing(&sketch.finish()?, 0);
        }
        scene.add_creature(&creature, &posture, Affine2::IDENTITY);
        Ok(scene)
    }
}

impl Sketch {
    /// Lays one instant of a creature on the sheet, in every boil frame.
    pub(crate) fn creature(&mut self, creature: &Creature, posture: &Posture, place: Affine2) {
        let mesh = creature.mesh();
        self.paste(mesh, posture.indices(mesh), None, |vertex| {
            place.transform_point2(vertex.posed(posture.bones()))
        });
    }
}
