//! A picture before anyone has moved: its frame, its backdrops and its creatures.
//! It is then held still, or looped.

use super::Acting;
use crate::creature::Creature;
use crate::geometry::{Affine2, Vec2};
use crate::medium::Drawing;
use crate::parallel;
use crate::scene::Scene;

pub(super) struct Arrangement {
    /// With nothing in it yet.
    pub(super) scene: Scene,
    pub(super) backdrops: Vec<Drawing>,
    pub(super) creatures: Vec<(Creature, Affine2)>,
}

impl Arrangement {
    /// Everyone at their best moment, or else `at` some seconds in.
    pub(super) fn still(self, acting: Acting, at: Option<f32>) -> Scene {
        let Self { mut scene, backdrops, creatures } = self;
        for backdrop in &backdrops {
            scene.add_drawing(backdrop, at.unwrap_or(0.0) as usize);
        }
        let posed = parallel::map(&creatures, |(creature, _)| acting.posed(creature.clone(), at));
        for ((creature, posture), (_, place)) in posed.iter().zip(&creatures) {
            scene.add_creature(creature, posture, *place);
        }
        scene
    }
}

impl Scene {
    /// Swaps left and right.
    pub(super) fn mirror(&mut self) {
        let middle = self.point_at(Vec2::X * self.size[0] as f32 * 0.5).x;
        let mirror = Affine2::from_cols(-Vec2::X, Vec2::Y, Vec2::X * 2.0 * middle);
        for item in &mut self.items {
            item.place = mirror * item.place;
        }
    }
}
