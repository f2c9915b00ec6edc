//! What a finger does to the pet.
//!
//! A tap is a poke. A finger that moves about on it strokes it. One that leaves it without letting go pulls the last
//! place that it touched; and pulled far enough, it is lifted, and swings from there until it is dropped.

use super::{Companion, News};
use crate::geometry::{Vec2, vec2};
use crate::motion::{Expression, Touch};
use crate::pet::effects::Effect;
use crate::pet::script;
use crate::pet::theatre::View;
use crate::sound::Sound;

/// How far a finger has to travel over the fur before it is stroking, and how long it may then rest.
const STROKE: f32 = 0.22;
const PURR_SECONDS: f32 = 0.7;
/// How far the fur stretches, and how far it has to be pulled to come off the floor.
const STRETCH: f32 = 0.3;
const LIFT: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grasp {
    /// Where the finger is in the world, and where it last was on the pet, in the pet's units.
    finger: Vec2,
    grip: Vec2,
    /// How far it has travelled over the fur, and the seconds since it last moved.
    rubbed: f32,
    rested: f32,
    pulling: bool,
    carrying: bool,
}

impl Grasp {
    fn is_stroking(&self) -> bool {
        self.rubbed > STROKE && self.rested < PURR_SECONDS && !self.pulling && !self.carrying
    }
}

impl Companion {
    /// Returns whether the finger has come down on it.
    pub(in crate::pet) fn press(&mut self, finger: Vec2, view: View) -> bool {
        let grip = self.local(finger, view);
        self.attend();
        self.grasp = self.covers(grip, 0.03).then_some(Grasp {
            finger,
            grip,
            rubbed: 0.0,
            rested: 0.0,
            pulling: false,
            carrying: false,
        });
        self.grasp.is_some()
    }

    pub(in crate::pet) fn drag(&mut self, finger: Vec2) {
        self.grasp.iter_mut().for_each(|grasp| grasp.finger = finger);
    }

    pub(in crate::pet) fn release(&mut self) {
        let Some(grasp) = self.grasp.take() else { return };
        self.news.extend([News::Fun, News::Bump]);
        let script = match grasp {
            Grasp { carrying: true, .. } if self.giddiness > 5.0 => script::GIDDY,
            Grasp { carrying: true, .. } => script::LANDED,
            Grasp { pulling: true, .. } => {
                self.news.push(News::Heard(Sound::Boing));
                script::LANDED
            }
            Grasp { rubbed: STROKE.., .. } => script::STROKED,
            _ => {
                // Even the quickest tap leaves a dent.
                self.animator.poke(grasp.grip);
                self.pestering += 1.0;
                self.pestering %= 6.0;
                if self.pestering > 5.0 { script::PESTERED } else { script::POKED }
            }
        };
        (self.velocity, self.giddiness) = (self.velocity.clamp_length_max(3.5), 0.0);
        self.run(script);
    }

    pub(in crate::pet) fn is_purring(&self) -> bool {
        self.grasp.is_some_and(|grasp| grasp.is_stroking())
    }

    pub(super) fn is_carried(&self) -> bool {
        self.grasp.is_some_and(|grasp| grasp.carrying)
    }

    pub(super) fn feeling_in_hand(&self) -> Option<Expression> {
        Some(match self.grasp? {
            Grasp { carrying: true, .. } if self.giddiness > 1.0 => Expression::Laughing,
            Grasp { carrying: true, .. } => Expression::Excited,
            Grasp { pulling: true, .. } => Expression::Surprised,
            grasp if grasp.is_stroking() => Expression::Content,
            _ => Expression::Happy,
        })
    }

    pub(super) fn handle(&mut self, seconds: f32, view: View) {
        self.pestering = (self.pestering - 0.5 * seconds).max(0.0);
        let hanging = self.at.y > self.floor + 0.02;
        let Some(mut grasp) = self.grasp else {
            return self.animator.touch(Touch { hanging, ..Touch::default() });
        };
        let (under, mut pull) = (self.local(grasp.finger, view), Vec2::ZERO);
        if grasp.carrying {
            self.carry(grasp.finger, seconds, view);
            pull = Vec2::Y * 0.09 * f32::from(hanging);
        } else if self.covers(under, 0.03) {
            let moved = if grasp.pulling { 0.0 } else { under.distance(grasp.grip) };
            if (grasp.rubbed / 0.9) as u32 != ((grasp.rubbed + moved) / 0.9) as u32 {
                self.news.extend([News::Puff(Effect::Heart, 1, grasp.finger), News::Fun]);
            }
            (grasp.grip, grasp.pulling, grasp.rubbed) = (under, false, grasp.rubbed + moved);
            grasp.rested = if moved > 1e-4 { 0.0 } else { grasp.rested + seconds };
        } else {
            // However quickly the finger went, it has hold of where it left.
            let on_it = (1..=8_u8)
                .rev()
                .map(|step| grasp.grip.lerp(under, f32::from(step) / 8.0))
                .find(|&point| self.covers(point, -0.03));
            grasp.grip = on_it.filter(|_| !grasp.pulling).unwrap_or(grasp.grip);
            let away = under - grasp.grip;
            (grasp.pulling, pull) = (true, away / (1.0 + away.length_squared() / (STRETCH * STRETCH)).sqrt());
            if self.free && away.length() > LIFT && away.y > -0.1 && self.nearness() == 0.0 {
                (grasp.carrying, self.hook) = (true, self.fit.transform_point2(grasp.grip));
                self.news.extend([News::Heard(Sound::Pop), News::Bump]);
            }
        }
        if grasp.pulling || grasp.is_stroking() {
            self.script = &[];
        }
        let depth = if grasp.pulling {
            0.0
        } else if grasp.rubbed > STROKE {
            0.4
        } else {
            1.0
        };
        self.animator.touch(Touch { finger: Some((grasp.grip, depth)), pull, hanging });
        self.grasp = Some(grasp);
    }

    /// Its hook follows the finger, and the rest of it swings below.
    fn carry(&mut self, finger: Vec2, seconds: f32, view: View) {
        let room = vec2(view.half - 0.3, view.top - 0.55 * self.scale * self.standing.body.max.y);
        let wanted =
            (finger - (self.hook + Vec2::Y * 0.09) * self.scale).clamp(vec2(-room.x, self.floor), room);
        let before = std::mem::replace(&mut self.velocity, (wanted - self.at) * 14.0);
        self.at += self.velocity * seconds;
        self.swing[1] -= 1.3 * (self.velocity.x - before.x);
        let was_calm = self.giddiness < 1.0;
        self.giddiness += (self.swing[1].abs() - 0.6).max(-self.giddiness) * seconds;
        if was_calm && self.giddiness >= 1.0 {
            self.news.push(News::Heard(Sound::Whee));
        }
    }
}
