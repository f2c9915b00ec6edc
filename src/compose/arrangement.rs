//! A picture before anyone has moved: its frame, its backdrops and its creatures. It is then held still, or
//! looped.

use super::Acting;
use crate::creature::Creature;
use crate::geometry::{Affine2, BOIL_FRAMES, Vec2};
use crate::medium::Drawing;
use crate::motion::Animator;
use crate::parallel;
use crate::scene::{Item, Scene};

/// About how often a backdrop flips to its next inking.
const BOIL_HZ: f32 = 1.2;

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

    /// A loop of about so many seconds.
    pub(super) fn looped(self, acting: Acting, seconds: f32) -> Reel {
        let crowd = self.creatures.len() > 1;
        let started = parallel::map(&self.creatures, |(creature, place)| {
            let mut animator = acting.start(creature.clone());
            let length = animator.start_loop(seconds);
            if crowd {
                acting.stagger(&mut animator);
            }
            ((animator, *place), length)
        });
        let (actors, lengths): (_, Vec<_>) = started.into_iter().unzip();
        Reel {
            scene: self.scene,
            backdrops: self.backdrops,
            actors,
            seconds: lengths.first().copied().unwrap_or(seconds),
            now: 0.0,
            flip: false,
        }
    }
}

/// A scene that comes back to how it began.
#[derive(Clone)]
pub(crate) struct Reel {
    scene: Scene,
    backdrops: Vec<Drawing>,
    actors: Vec<(Animator, Affine2)>,
    /// The length of the loop.
    pub(crate) seconds: f32,
    now: f64,
    pub(super) flip: bool,
}

impl Reel {
    pub(crate) fn size(&self) -> [u32; 2] {
        self.scene.size
    }

    /// The scene at a moment that is no earlier than the last.
    pub(crate) fn at(&mut self, seconds: f64) -> &Scene {
        let passed = seconds - std::mem::replace(&mut self.now, seconds);
        let rounds = libm::roundf(self.seconds * BOIL_HZ / BOIL_FRAMES as f32).max(1.0);
        let frame =
            (seconds / f64::from(self.seconds) * f64::from(rounds) * BOIL_FRAMES as f64 + 1e-4) as usize;
        self.scene.items.clear();
        self.scene.items.extend(self.backdrops.iter().map(|backdrop| Item::of_drawing(backdrop, frame)));
        for (animator, place) in &mut self.actors {
            animator.pass(passed);
            animator.show();
            self.scene.add_creature(animator.creature(), animator.posture(), *place);
        }
        if self.flip {
            self.scene.mirror();
        }
        &self.scene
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
