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

    /// Everyone held at their best moment, in each boil frame, and then in the first with their eyes shut.
    #[cfg(feature = "export")]
    pub(super) fn takes(self, acting: Acting) -> [Scene; 4] {
        let frozen = parallel::map(&self.creatures, |(creature, _)| {
            let mut animator = acting.start(creature.clone());
            animator.freeze();
            animator
        });
        let mut actors: Vec<_> = frozen.into_iter().zip(&self.creatures).collect();
        [(0, false), (1, false), (2, false), (0, true)].map(|(inking, is_blinking)| {
            let mut scene = self.scene.clone();
            for backdrop in &self.backdrops {
                scene.add_drawing(backdrop, inking);
            }
            for (animator, (_, place)) in &mut actors {
                animator.flick_to(inking, is_blinking);
                scene.add_creature(animator.creature(), animator.posture(), *place);
            }
            scene
        })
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
