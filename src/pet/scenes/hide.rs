//! Hide-and-seek: it is behind one of four things, and not quite out of sight.

use super::prelude::*;
use super::room::draw_room;
use crate::geometry::Seed;
use crate::pet::art::{COVER, Cover};
use crate::pet::companion::Measure;

/// How long the room is dark while it hides, and how long it shows off once it is found.
const COUNTING_SECONDS: f32 = 1.2;
const CHEERING_SECONDS: f32 = 3.0;
/// By this far into a peek it has drawn its tail in, and its head starts to come up.
const TAIL_IN: f32 = 0.3;

#[derive(Default)]
pub(super) struct HideAndSeek {
    behind: usize,
    found: bool,
    /// Its measure as it sits facing us; and sidelong, if it is its tail that shows and not the top of its head.
    seated: Option<Measure>,
    sidelong: Option<Measure>,
    /// Seconds since it hid or was found.
    age: f32,
    /// How long each cover has still to rock.
    rocking: [f32; 4],
}

/// Where a cover stands, and how large it is.
fn stand(cover: usize, view: View) -> (Vec2, f32) {
    if view.is_narrow() {
        let (x, y, size) =
            [(-0.42, 0.62, 0.8), (0.47, 0.58, 0.56), (0.44, -0.32, 0.58), (-0.4, -0.34, 0.58)][cover];
        // A short view has less floor.
        let depth = (view.top / 2.4).min(1.0);
        return (vec2(x, lerp(-0.4, y, depth)), size * depth.sqrt());
    }
    let (x, y, size) =
        [(-1.28, 0.12, 0.92), (-0.32, -0.28, 0.66), (0.6, 0.22, 0.56), (1.32, -0.26, 0.58)][cover];
    let room = (view.half / 1.95).min(1.1);
    (vec2(x * room, y), size * room)
}

/// How far up the view the attic's wall is moved, to leave a floor for them all.
fn floor_depth(view: View) -> f32 {
    if view.is_narrow() { (view.top - 1.75).clamp(0.2, 0.66) } else { 0.16 }
}

impl HideAndSeek {
    fn hide(&mut self, home: &mut Home) {
        let mut rng = Seed::new(home.life.seen as u64).with(home.time.to_bits().into()).rng();
        home.pet.turn_to(crate::View::Quarter);
        let has_tail = |Measure { whole, body, .. }: &Measure| whole.min.x < body.min.x - 0.06;
        let sidelong = rng.chance(0.4).then(|| home.pet.measure(Pose::Sit)).filter(has_tail);
        *self = Self {
            behind: (self.behind + 1 + (rng.unit() * 3.0) as usize) % 4,
            seated: Some(home.pet.tuck_in()),
            sidelong,
            ..Self::default()
        };
        home.say(Sound::Giggle);
    }

    /// How far it is looking out, from 0 to 1. The longer it waits, the less it can resist.
    fn peek(&self) -> f32 {
        smoothstep(0.2, 0.7, -sin(1.1 * self.age)) * smoothstep(2.0, 3.5, self.age)
    }

    /// Its measure, while it is its tail that shows.
    fn showing_tail(&self) -> Option<Measure> {
        self.sidelong.filter(|_| self.peek() < TAIL_IN)
    }

    /// Where it is behind a cover, and at what scale, with its tail sticking out.
    fn tail_out(&self, Measure { whole, body, .. }: Measure) -> (Vec2, f32) {
        let fitted = (1.05 * COVER.x / whole.size().x)
            .min(0.95 * COVER.y / whole.max.y)
            .min(0.8 * COVER.x / body.size().x);
        let out = 0.2 * (1.0 - self.peek() / TAIL_IN);
        (vec2(-0.5 * COVER.x - out - whole.min.x * fitted, 0.03), fitted)
    }

    /// The same with its ears showing, or its hat, or else as much of its head as leaves its eyes hidden.
    fn head_out(&self, seated @ Measure { whole, skull, .. }: Measure, size: f32) -> (Vec2, f32) {
        let fitted = (0.92 * COVER.x / skull.size().max_element())
            .min(1.1 / size)
            .min(1.05 * COVER.x / seated.shoulders().size().x);
        let chin = skull.min.y + 0.02 * skull.size().y;
        let hidden = match self.sidelong {
            Some(_) => lerp(whole.max.y, chin, smoothstep(TAIL_IN, 1.0, self.peek())),
            None => {
                let brow =
                    (skull.max.y - 0.36 * skull.size().y).max(whole.max.y - 0.3 / fitted).min(skull.max.y);
                lerp(brow, chin, self.peek())
            }
        };
        (vec2(-skull.center().x * fitted, COVER.y - hidden * fitted), fitted)
    }

    /// It makes itself small enough, and leaves only so much showing.
    fn crouch(&self, home: &mut Home) {
        let (at, size) = stand(self.behind, home.view);
        let fidget = 0.015 * sin(3.0 * home.time);
        let ((offset, fitted), side, stir) = match (self.showing_tail(), self.seated) {
            (Some(sidelong), _) => (self.tail_out(sidelong), crate::View::Quarter, Vec2::X),
            (None, Some(seated)) => (self.head_out(seated, size), crate::View::Front, Vec2::Y),
            (None, None) => return,
        };
        home.pet.turn_to(side);
        home.pet.is_tucked_in = self.showing_tail().is_none();
        home.pet.move_to(at + (offset + stir * fidget) * size, fitted * size);
    }
}

impl Play for HideAndSeek {
    fn enter(&mut self, home: &mut Home) {
        self.behind = home.life.seen as usize % 4;
        self.hide(home);
        self.crouch(home);
    }

    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        let spot = |cover: &Cover| {
            let (at, size) = stand(cover.index(), home.view);
            (cover.to_string(), square(at + Vec2::Y * 0.5 * size, 0.56 * size))
        };
        Cover::ALL.iter().map(spot).collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let Finger::Down(at) = finger else { return None };
        let tapped = self
            .spots(home)
            .iter()
            .rposition(|(_, bounds)| bounds.grown(0.03).contains(at))
            .filter(|_| !self.found && self.age > 0.5 * COUNTING_SECONDS)?;
        self.rocking[tapped] = 0.6;
        home.bump();
        if tapped != self.behind {
            home.effects.puff(Effect::Steam, 3, stand(tapped, home.view).0 + Vec2::Y * 0.4);
            home.say(Sound::Boing);
            home.say(Sound::Giggle);
            return None;
        }
        (self.found, self.age) = (true, 0.0);
        (home.pet.velocity, home.pet.floor) = (Vec2::Y * 3.9, stand(tapped, home.view).0.y - 0.06);
        home.pet.at.y = home.pet.at.y.max(home.pet.floor);
        (home.pet.pose, home.pet.is_tucked_in) = (Pose::Idle, false);
        home.pet.run(script::FOUND);
        home.keeper.change(|life| life.meet(Need::Play, 0.2));
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        self.age += seconds;
        self.rocking = self.rocking.map(|left| (left - seconds).max(0.0));
        home.pet.mood = Expression::Happy;
        if !self.found {
            return self.crouch(home);
        }
        let ((at, size), share) = (stand(self.behind, home.view), 4.0 * seconds);
        (home.pet.at.x, home.pet.scale) =
            (lerp(home.pet.at.x, at.x, share), lerp(home.pet.scale, size, share));
        if self.age > CHEERING_SECONDS {
            self.hide(home);
        }
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        let (scheme, in_front) =
            (home.life.room, self.found && (home.pet.velocity.y <= 0.0 || self.age > 0.45));
        theatre.lifted(floor_depth(home.view), |theatre| {
            draw_room(theatre, scheme, Interior::Attic, home.light, home.time)
        });
        for (index, &cover) in Cover::ALL.iter().enumerate() {
            let ((at, size), rocking) = (stand(index, home.view), self.rocking[index]);
            let (place, is_here) =
                (tipped(at, size, 0.16 * rocking * sin(30.0 * rocking)), index == self.behind && !in_front);
            let is_behind = self.showing_tail().is_some();
            if is_here && is_behind {
                home.draw_pet(theatre);
            }
            theatre.piece(("opening", cover), place, |easel| art::opening(easel, cover));
            if is_here && !is_behind {
                let hidden = if self.found { 0.0 } else { 0.85 * COVER.y };
                theatre.above(at.y + size * hidden, |theatre| home.draw_pet(theatre));
            }
            theatre.piece((cover, scheme), place, |easel| art::cover(easel, cover, scheme));
            if index == self.behind && !self.found {
                home.pet.lean_on(
                    theatre,
                    |_| at.y + size * (COVER.y + 0.02),
                    smoothstep(TAIL_IN, 0.8, self.peek()),
                );
            }
        }
        if in_front {
            home.draw_pet(theatre);
        }
        theatre.tint_all(home.light.tint);
        // We shut our eyes while it hides.
        let shut = if self.found {
            smoothstep(CHEERING_SECONDS - 0.3, CHEERING_SECONDS, self.age)
        } else {
            smoothstep(COUNTING_SECONDS, 0.5 * COUNTING_SECONDS, self.age)
        };
        theatre.veil(crate::Color::hex(0x2a2438).with_alpha(shut));
    }
}
