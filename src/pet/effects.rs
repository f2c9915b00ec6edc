//! Small things that fly about and are gone. Each kind is one draw call.

use super::art::{self, Easel};
use super::theatre::{Theatre, tipped};
use crate::geometry::math::{direction, sin, smoothstep};
use crate::geometry::{Rng, Seed, Vec2, vec2};
use crate::keyword::keywords;

keywords! {
    pub(super) enum Effect { Steam, Heart, Sparkle, Bubble, Water, Spray, Mud, Crumb, Petal, Note }
}

/// How a kind moves: its seconds, how far from the middle it starts, how fast it spreads, its speed upward, and gravity.
struct Flight(f32, f32, f32, f32, f32);

impl Effect {
    fn flight(self) -> Flight {
        match self {
            Self::Steam => Flight(2.6, 0.3, 0.04, 0.3, 0.0),
            Self::Heart => Flight(1.5, 0.3, 0.2, 0.45, -0.1),
            Self::Sparkle => Flight(1.0, 0.45, 0.3, 0.1, 0.0),
            Self::Bubble => Flight(2.0, 0.08, 0.16, 0.3, -0.05),
            Self::Water => Flight(0.42, 0.06, 0.22, -1.1, 4.0),
            Self::Spray => Flight(0.7, 0.25, 1.6, 0.7, 5.0),
            Self::Mud => Flight(0.7, 0.12, 0.9, 1.9, 6.0),
            Self::Crumb => Flight(0.6, 0.04, 0.5, 0.5, 5.0),
            Self::Petal => Flight(1.6, 0.2, 0.5, 0.3, 0.7),
            Self::Note => Flight(2.2, 0.04, 0.08, 0.2, 0.0),
        }
    }

    fn draw(self, easel: &mut Easel) {
        match self {
            Self::Steam => art::steam(easel),
            Self::Heart => art::heart(easel),
            Self::Sparkle => art::sparkle(easel),
            Self::Bubble => art::bubble(easel),
            Self::Water | Self::Spray => art::droplet(easel),
            Self::Mud => art::speck(easel, 0x7a5638, 0.026),
            Self::Crumb => art::speck(easel, 0xe0b070, 0.014),
            Self::Petal => art::speck(easel, 0xf8a8c0, 0.022),
            Self::Note => art::note(easel),
        }
    }
}

struct Mote {
    effect: Effect,
    at: Vec2,
    velocity: Vec2,
    size: f32,
    /// From 0 to 1 over its flight.
    age: f32,
}

pub(super) struct Effects {
    motes: Vec<Mote>,
    rng: Rng,
}

impl Effects {
    pub(super) fn new() -> Self {
        Self { motes: Vec::new(), rng: Seed::new(1).rng() }
    }

    pub(super) fn puff(&mut self, effect: Effect, count: u8, from: Vec2) {
        let (Flight(_, radius, spread, rise, _), rng) = (effect.flight(), &mut self.rng);
        for _ in 0..count {
            let way = direction(rng.range(-0.5, 3.64)) * rng.range(0.6, 1.0);
            self.motes.push(Mote {
                effect,
                at: from + way * radius,
                velocity: way * spread + Vec2::Y * rise,
                size: rng.range(0.65, 1.2),
                age: 0.0,
            });
        }
    }

    /// Puffs at random, about so many times a second.
    pub(super) fn trickle(&mut self, effect: Effect, rate: f32, from: Vec2, seconds: f32) {
        let count = rate * seconds + self.rng.unit();
        self.puff(effect, count as u8, from);
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.motes.retain_mut(|mote| {
            let Flight(life, .., gravity) = mote.effect.flight();
            mote.velocity.y -= gravity * seconds;
            (mote.at, mote.age) = (mote.at + mote.velocity * seconds, mote.age + seconds / life);
            mote.age < 1.0
        });
    }

    pub(super) fn draw(&self, theatre: &mut Theatre) {
        for &effect in Effect::ALL {
            let place = |mote: &Mote| {
                let (size, sway) = (
                    smoothstep(0.0, 0.12, mote.age) * smoothstep(1.0, 0.75, mote.age),
                    sin(7.0 * mote.age + 20.0 * mote.size),
                );
                tipped(mote.at + vec2(0.02 * sway, 0.0), mote.size * size, 0.25 * sway)
            };
            theatre.swarm(
                effect,
                self.motes.iter().filter(|mote| mote.effect == effect).map(place),
                |easel| effect.draw(easel),
            );
        }
    }
}
