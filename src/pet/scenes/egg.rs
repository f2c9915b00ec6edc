//! Choosing an egg, and hatching it.

use super::draw_meadow;
use super::prelude::*;
use crate::pet::art::EGGS;
use crate::pet::effects::Effects;

/// The taps that an egg takes. It cracks further on the first, the third and the fifth.
const TAPS: u8 = 6;
/// How large the chosen egg is shown, and how long it takes to get to the nest.
const CHOSEN_SCALE: f32 = 1.15;
const MOVE_SECONDS: f32 = 0.45;

pub(in crate::pet) struct Nest {
    pub(in crate::pet) seed: u64,
    chosen: Option<usize>,
    taps: u8,
    /// Seconds since it was chosen, and since it was last tapped.
    since: [f32; 2],
}

/// Where an egg waits to be chosen, and how large it is there.
fn berth(egg: usize, view: View) -> (Vec2, f32) {
    match view.is_narrow() {
        true => {
            let (x, y, size) = [
                (-0.54, 0.36, 0.44),
                (0.0, 0.5, 0.44),
                (0.54, 0.38, 0.44),
                (-0.55, -0.22, 0.46),
                (0.0, -0.3, 0.48),
                (0.55, -0.2, 0.46),
            ][egg];
            (vec2(x, y), size)
        }
        false => {
            let gap = (view.half / 3.1).min(0.7);
            (vec2((egg as f32 - 2.5) * gap, 0.08 - 0.26 * (egg % 2) as f32), 0.92 * gap)
        }
    }
}

impl Nest {
    pub(in crate::pet) fn new(seed: u64) -> Self {
        Self { seed, chosen: None, taps: 0, since: [0.0, 9.0] }
    }

    /// The pattern of the egg that has been tapped open.
    pub(in crate::pet) fn broken(&self) -> Option<usize> {
        self.chosen.filter(|_| self.taps >= TAPS)
    }

    fn place(&self, egg: usize, view: View) -> (Vec2, f32) {
        let ((at, scale), t) = (berth(egg, view), smoothstep(0.0, MOVE_SECONDS, self.since[0]));
        match self.chosen {
            Some(chosen) if chosen == egg => {
                (at * (1.0 - t) + Vec2::Y * t * (1.0 - t), lerp(scale, CHOSEN_SCALE, t))
            }
            Some(_) => (at, scale * (1.0 - t)),
            None => (at, scale),
        }
    }

    pub(in crate::pet) fn spots(&self, view: View) -> Vec<(String, Bounds)> {
        let spot = |egg: usize| {
            let (at, scale) = self.place(egg, view);
            (
                if self.chosen.is_some() { "egg".to_owned() } else { format!("{} egg", EGGS[egg]) },
                square(at + Vec2::Y * 0.5 * scale, 0.5 * scale),
            )
        };
        (0..EGGS.len()).filter(|&egg| self.chosen.is_none_or(|chosen| chosen == egg)).map(spot).collect()
    }

    pub(in crate::pet) fn tap(&mut self, at: Vec2, view: View, effects: &mut Effects) -> Option<Sound> {
        let hit = self.spots(view).iter().position(|(_, bounds)| bounds.contains(at));
        if self.chosen.is_none() {
            (self.chosen, self.since[0]) = (hit, 0.0);
            return hit.map(|_| Sound::Pop);
        }
        // A small child need not hit it.
        (self.taps, self.since[1]) = (self.taps + 1, 0.0);
        effects.puff(Effect::Sparkle, self.taps, Vec2::Y * 0.6);
        Some(Sound::EggCrack)
    }

    pub(in crate::pet) fn advance(&mut self, seconds: f32) {
        self.since = self.since.map(|since| (since + seconds).min(9.0));
    }

    pub(in crate::pet) fn draw(&self, theatre: &mut Theatre, light: Daylight, time: f32) {
        draw_meadow(theatre, light);
        let eggs = (0..EGGS.len())
            .map(|egg| (egg, self.place(egg, theatre.view)))
            .filter(|(_, (_, scale))| *scale > 0.0);
        for (egg, (at, scale)) in eggs.collect::<Vec<_>>() {
            // Each stirs now and then, and the chosen one rocks when it is tapped.
            let stir = 0.07 * smoothstep(0.75, 1.0, sin(1.3 * time + 2.2 * egg as f32));
            let lean = 0.2 * sin(2.6 * egg as f32 + 0.7) * (CHOSEN_SCALE - scale).min(0.5) / 0.5;
            let (angle, cracks) = (
                lean + (stir + 0.22 * smoothstep(0.7, 0.0, self.since[1])) * sin(19.0 * time),
                self.taps.div_ceil(2),
            );
            theatre.piece("nest", placed(at, scale), |easel| art::nest(easel, false));
            theatre
                .piece(("egg", egg, cracks), tipped(at, scale, angle), |easel| art::egg(easel, egg, cracks));
            theatre.piece("nest's rim", placed(at, scale), |easel| art::nest(easel, true));
        }
        theatre.tint_all(light.tint);
        if self.chosen.is_some() && self.since[1] > 1.5 && self.since[0] > 1.0 {
            theatre.piece(
                "finger",
                placed(vec2(0.42, 0.42) + vec2(0.04, -0.04) * sin(6.0 * time), 1.0),
                art::pointing_hand,
            );
        }
    }
}

/// The top of the shell flies off, and the pet looks out of the rest.
pub(in crate::pet) struct Hatching {
    pattern: usize,
    age: f32,
}

impl Hatching {
    /// When it jumps out, and when it has said hello.
    const JUMP_SECONDS: f32 = 1.0;
    const SECONDS: f32 = 3.2;

    pub(in crate::pet) fn new(pattern: usize) -> Self {
        Self { pattern, age: 0.0 }
    }
}

impl Play for Hatching {
    fn enter(&mut self, home: &mut Home) {
        home.pet.stand(Vec2::Y * 0.22, 1.0);
        home.pet.animator.jolt(0.25);
        home.pet.run(script::HELLO);
        home.effects.puff(Effect::Sparkle, 16, Vec2::Y * 0.7);
    }

    fn leave(&mut self, home: &mut Home) {
        home.pet.floor = 0.0;
    }

    /// The keyboard's focus stays on it, so that one tap too many presses nothing else.
    fn spots(&self, _: &Home) -> Vec<(String, Bounds)> {
        vec![("egg".to_owned(), square(Vec2::Y * 0.5 * CHOSEN_SCALE, 0.5 * CHOSEN_SCALE))]
    }

    fn touch(&mut self, _: &mut Home, _: Finger) -> Option<Place> {
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        if self.age < Self::JUMP_SECONDS && self.age + seconds >= Self::JUMP_SECONDS {
            (home.pet.velocity.y, home.pet.floor) = (3.2, 0.0);
        }
        self.age += seconds;
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        let (age, pattern) = (self.age, self.pattern);
        let left = CHOSEN_SCALE * smoothstep(0.55, 0.3, age - Self::JUMP_SECONDS);
        draw_meadow(theatre, home.light);
        theatre.piece("nest", placed(Vec2::ZERO, CHOSEN_SCALE), |easel| art::nest(easel, false));
        home.draw_pet(theatre);
        theatre.piece(("shell", pattern), placed(Vec2::ZERO, left), |easel| {
            art::half_shell(easel, pattern, false)
        });
        theatre.piece("nest's rim", placed(Vec2::ZERO, CHOSEN_SCALE), |easel| art::nest(easel, true));
        let flight = tipped(vec2(1.1 * age, 0.8 + 3.4 * age - 3.2 * age * age), CHOSEN_SCALE, -2.6 * age)
            * placed(Vec2::Y * -0.7, 1.0);
        theatre.piece(("lid", pattern), flight, |easel| art::half_shell(easel, pattern, true));
        theatre.tint_all(home.light.tint);
    }

    fn is_opening(&self) -> bool {
        true
    }

    fn is_over(&self) -> bool {
        self.age > Self::SECONDS
    }
}
