//! The rules. A life is a value that time passes over and deeds are done to; it knows nothing of screens or
//! files.

use super::Scheme;
use crate::geometry::Seed;
use crate::keyword::{Keyword, keywords};
use crate::params::FromValue;
use crate::parts::{Age, Slot};
use crate::recipe::{Recipe, Setting, Species};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
/// The days that it takes to become a kid, and to be grown.
const GROWING_DAYS: [f64; 2] = [2.0, 5.0];
/// However long it is left, no need falls below this. It never dies.
pub(super) const LOWEST: f32 = 0.1;
/// It asks for what is below the first, and will not eat above the second.
const WANTING: f32 = 0.4;
const FULL: f32 = 0.95;
/// A whole rest takes this long, and it wakes by itself after that.
const NAP_SECONDS: f64 = 180.0;
const NIGHT_SECONDS: f64 = 9.0 * HOUR;
/// Clocks that differ by no more than this many seconds are taken to agree.
const CLOCK_SLACK: f64 = 60.0;
/// A clock that leaps forward by this much of what it was set back has been put right.
const PUT_RIGHT: f64 = 0.9;

keywords! {
    pub(crate) enum Need { Food, Rest, Cleanliness, Play }
}

impl Need {
    /// The hours in which it would fall from 1 to 0.
    fn hours(self) -> f64 {
        [14.0, 18.0, 40.0, 12.0][self as usize]
    }
}

keywords! {
    pub(crate) enum Food {
        Apple, Strawberry, Watermelon, Blueberries, Carrot, Corn, Fish, Sausage, Cheese, Cookie, Cupcake, Doughnut,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Life {
    /// It holds its name, its age and what it wears.
    pub(crate) creature: Recipe,
    /// How well each is met, from 0 to 1.
    pub(super) needs: [f32; 4],
    /// When all this was so, in seconds since 1970; and how many seconds it had lived by then.
    pub(super) seen: f64,
    pub(super) lived: f64,
    /// How many seconds the clock has been set back by, and has yet to make up.
    pub(super) set_back: f64,
    /// How many seconds it has been asleep, if it is.
    pub(super) slept: Option<f64>,
    pub(crate) room: Scheme,
    /// How many times it has found berries.
    pub(crate) berries: u32,
}

impl Life {
    /// A bare baby, and peckish.
    pub(super) fn hatch(species: &Species, seed: u64, now: f64) -> Self {
        let mut creature = species.roll(seed);
        for bare in ["plush.age=baby", "outfit.head=none", "outfit.face=none", "outfit.neck=none"] {
            creature.set(&Setting::known(bare));
        }
        Self { needs: [0.38, 0.8, 0.8, 0.6], ..Self::begin(creature, now) }
    }

    /// Any creature just as it is, ready to play.
    pub(crate) fn begin(creature: Recipe, now: f64) -> Self {
        Self {
            room: Scheme::ALL[(creature.seed() % Scheme::ALL.len() as u64) as usize],
            creature,
            needs: [0.5, 0.8, 0.8, 0.6],
            seen: now,
            lived: 0.0,
            set_back: 0.0,
            slept: None,
            berries: 0,
        }
    }

    /// What tells it from another pet, however it is dressed or named.
    pub(super) fn identity(&self) -> (u64, &str) {
        (self.creature.seed(), self.creature.species())
    }

    /// Whether the clock has been set back since it was last seen.
    pub(super) fn is_ahead_of(&self, now: f64) -> bool {
        now < self.seen - CLOCK_SLACK
    }

    /// Reads the clock, and says how many seconds have really gone by. Setting it back takes none, and
    /// neither does putting it right again.
    fn read_clock(&mut self, now: f64) -> f64 {
        let leap = now - self.seen;
        if self.is_ahead_of(now) {
            self.set_back -= leap;
            self.seen = now;
        }
        self.seen = self.seen.max(now);
        let made_up =
            if leap >= PUT_RIGHT * self.set_back { std::mem::take(&mut self.set_back) } else { 0.0 };
        (leap - made_up).max(0.0)
    }

    /// Brings it up to a time.
    pub(super) fn pass(&mut self, now: f64) {
        let seconds = self.read_clock(now);
        let asleep = self.slept.map_or(0.0, |slept| seconds.min((NIGHT_SECONDS - slept).max(0.0)));
        self.slept = self.slept.map(|slept| slept + seconds).filter(|&slept| slept < NIGHT_SECONDS);
        self.meet(Need::Rest, (asleep / NAP_SECONDS) as f32);
        for (level, &need) in self.needs.iter_mut().zip(Need::ALL) {
            // Asleep, it wants things a third as fast.
            let wearing = seconds - asleep * if need == Need::Rest { 1.0 } else { 2.0 / 3.0 };
            *level = ((f64::from(*level) - wearing / (need.hours() * HOUR)) as f32).max(LOWEST.min(*level));
        }
        let before = self.stage();
        self.lived += seconds;
        if self.stage() > before && self.age().is_some_and(|age| age.index() < self.stage()) {
            self.creature.set(&Setting::known(["plush.age=kid", "plush.age=grown"][self.stage() - 1]));
        }
    }

    /// Nothing, for a creature that does not grow up.
    pub(crate) fn age(&self) -> Option<Age> {
        let slot: Slot = "plush.age".parse().ok()?;
        slot.suits(self.creature.base()).then(|| Age::read(self.creature.value(slot)))
    }

    /// 0 for a baby, 1 for a kid and 2 once it is grown.
    fn stage(&self) -> usize {
        GROWING_DAYS.iter().filter(|&&days| self.lived >= days * DAY).count()
    }

    /// Which day of its life this is, from 1.
    pub(crate) fn day(&self) -> u64 {
        (self.lived / DAY) as u64 + 1
    }

    pub(crate) fn level(&self, need: Need) -> f32 {
        self.needs[need as usize]
    }

    pub(super) fn meet(&mut self, need: Need, by: f32) {
        let level = &mut self.needs[need as usize];
        *level = (*level + by).clamp(LOWEST.min(*level), 1.0);
    }

    pub(crate) fn wants(&self, need: Need) -> bool {
        self.level(need) < WANTING
    }

    /// What it wants most, if it wants anything.
    pub(crate) fn wish(&self) -> Option<Need> {
        Need::ALL
            .iter()
            .copied()
            .filter(|&need| self.wants(need))
            .min_by(|&a, &b| self.level(a).total_cmp(&self.level(b)))
    }

    pub(super) fn is_full(&self) -> bool {
        self.level(Need::Food) > FULL
    }

    pub(super) fn is_asleep(&self) -> bool {
        self.slept.is_some()
    }

    /// What its kind loves, and something that is its own taste.
    pub(super) fn favourites(&self) -> [Food; 2] {
        let kind = match self.creature.species() {
            "kitten" | "cat" => Food::Fish,
            "puppy" | "dog" | "fox" => Food::Sausage,
            "bunny" | "rabbit" => Food::Carrot,
            "cub" | "bear" => Food::Blueberries,
            "chick" | "bird" => Food::Corn,
            "drake" | "dinosaur" | "mouse" => Food::Cheese,
            _ => Food::Apple,
        };
        let step = 1 + Seed::new(self.creature.seed()).named("taste").bits() % (Food::ALL.len() as u64 - 1);
        match Food::ALL[(kind.index() + step as usize) % Food::ALL.len()] {
            // For some people, a love of this is a slur.
            Food::Watermelon if self.creature.species() == "human" => [kind, Food::Cupcake],
            own => [kind, own],
        }
    }

    /// One of the three bites that a food takes.
    pub(super) fn bite(&mut self, food: Food) {
        self.meet(Need::Food, 0.07);
        self.meet(Need::Play, if self.favourites().contains(&food) { 0.04 } else { 0.0 });
    }

    /// Leaves it no cleaner than some level.
    pub(super) fn muddy(&mut self, level: f32) {
        self.meet(Need::Cleanliness, (level - self.level(Need::Cleanliness)).min(0.0));
    }
}
