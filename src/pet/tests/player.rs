//! Someone who plays with a pet.

use super::*;
use crate::geometry::{Vec2, vec2};
use crate::pet::{Keeper, Moment, Need, Place, World};
use crate::sound::Sound;

pub(super) const SIZES: [[u32; 2]; 2] = [[390, 718], [1280, 660]];

pub(super) struct Player {
    pub(super) world: World,
    pub(super) hour: f32,
    pub(super) tilt: f32,
}

impl Player {
    pub(super) fn new(life: Option<Life>, size: [u32; 2]) -> Self {
        let keeper = Keeper::new(Memory::holding(life.as_ref().map(Life::to_json)), THEN);
        let mut player = Self { world: World::new(keeper, 7).unwrap(), hour: 12.0, tilt: 0.0 };
        player.world.resize(size).unwrap();
        player.wait(0.1);
        player
    }

    pub(super) fn at(place: Place, life: Life, size: [u32; 2]) -> Self {
        let mut player = Self::new(Some(life), size);
        player.world.go(place);
        player.wait(0.2);
        player
    }

    pub(super) fn wait(&mut self, seconds: f32) -> &mut Self {
        let moment =
            Moment { seconds: 0.05, hour: self.hour, loudness: 0.0, tilt: self.tilt, attentive: false };
        (0..(seconds * 20.0 + 0.5) as usize).for_each(|_| self.world.advance(moment));
        self
    }

    pub(super) fn spot(&mut self, name: &str) -> Vec2 {
        self.world
            .spots()
            .iter()
            .find(|(each, _)| each == name)
            .unwrap_or_else(|| panic!("no {name}"))
            .1
            .center()
    }

    /// The pixel of a point of the world.
    pub(super) fn pixel(&self, x: f32, y: f32) -> Vec2 {
        self.world.scene().camera.transform_point2(vec2(x, y))
    }

    /// Moves a finger through some pixels, and leaves it down.
    pub(super) fn drag(&mut self, pixels: impl IntoIterator<Item = Vec2>) -> &mut Self {
        for pixel in pixels {
            self.world.touch(Some(pixel));
            self.wait(0.05);
        }
        self
    }

    pub(super) fn lift(&mut self) -> &mut Self {
        self.world.touch(None);
        self.wait(0.05)
    }

    pub(super) fn tap(&mut self, name: &str) -> &mut Self {
        let pixel = self.spot(name);
        self.drag([pixel]).lift()
    }

    pub(super) fn level(&self, need: Need) -> f32 {
        self.world.keeper.life().unwrap().level(need)
    }

    pub(super) fn heard(&mut self, sound: Sound) -> usize {
        self.world.sounds.extract_if(.., |each| *each == sound).count()
    }
}
