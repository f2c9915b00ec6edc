//! An arrangement, looped.

use super::Acting;
use super::arrangement::Arrangement;
use crate::geometry::{Affine2, BOIL_FRAMES};
use crate::medium::Drawing;
use crate::motion::Animator;
use crate::scene::{Item, Scene};
use crate::{Error, Result, parallel};

/// About how often a backdrop flips to its next inking.
const BOIL_HZ: f32 = 1.2;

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

impl Arrangement {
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

impl Reel {
    pub(crate) fn size(&self) -> [u32; 2] {
        self.scene.size
    }

    /// The scene at a moment that is no earlier than the last.
    pub(crate) fn at(&mut self, seconds: f64) -> &Scene {
        let passed = seconds - std::mem::replace(&mut self.now, seconds);
        let frame = boil_frame(seconds, self.seconds);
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

/// How many times a drawing has flipped, some seconds into a loop that brings it round to its first inking.
pub(crate) fn boil_frame(seconds: f64, length: f32) -> usize {
    let rounds = libm::roundf(length * BOIL_HZ / BOIL_FRAMES as f32).max(1.0);
    (seconds / f64::from(length) * f64::from(rounds) * BOIL_FRAMES as f64 + 1e-4) as usize
}

/// How many frames make a loop.
pub(crate) fn frame_count(seconds: f32, fps: f32) -> Result<usize> {
    match fps {
        1.0..=120.0 => Ok(((seconds * fps + 0.5) as usize).max(1)),
        120.0.. => Err(Error::limit(format!("{fps} frames a second"), "120")),
        _ => Err(Error::invalid(format!("{fps} is not a number of frames a second from 1 to 120"))),
    }
}
