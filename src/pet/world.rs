//! The whole game, with no window: a finger and the time go in, and a scene and some sounds come out.

use super::companion::{Companion, News};
use super::costume::Costume;
use super::daylight::Daylight;
use super::effects::Effects;
use super::home::Home;
use super::scenes::{Finger, Hatching, Nest, Play, size_at_home};
use super::theatre::Theatre;
use super::{Keeper, Life, Need, Place, script};
use crate::Result;
use crate::geometry::{Bounds, Detail, Seed, Vec2};
use crate::parts::Age;
use crate::recipe::{Recipe, Species};
use crate::scene::Scene;
use crate::sound::Sound;
use crate::text::Typesetter;

/// The longest step that time takes.
const STEP_SECONDS: f32 = 1.0 / 60.0;
/// How long a bath leaves it fluffy, and how long a pointer that has stopped holds its eye.
const FLUFFY_SECONDS: f32 = 60.0;
const ATTENTION_SECONDS: f32 = 2.5;

/// What the world outside is doing, in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    /// Since the last frame.
    pub(crate) seconds: f32,
    /// The hour of the day.
    pub(crate) hour: f32,
    /// How far open the pet's mouth is, and how far the phone is tipped.
    pub(crate) loudness: f32,
    pub(crate) tilt: f32,
    /// Whether the pet is listening, or should keep still for some other reason.
    pub(crate) attentive: bool,
}

struct Hatched {
    pet: Companion,
    play: Box<dyn Play>,
    place: Place,
    age: Option<Age>,
}

pub(crate) struct World {
    pub(crate) keeper: Keeper,
    /// Whether the music box is playing. A tap on it changes this.
    pub(crate) music: bool,
    /// What to play, for whoever is listening to take; the endless sounds that are wanted; and whether to
    /// vibrate.
    pub(crate) sounds: Vec<Sound>,
    pub(crate) held: Vec<Sound>,
    pub(crate) bumped: bool,
    /// Which of the keeper's pets all that follows belongs to.
    generation: u64,
    nest: Nest,
    hatched: Option<Hatched>,
    theatre: Theatre,
    effects: Effects,
    light: Daylight,
    time: f32,
    finger: Option<Vec2>,
    /// Where the pointer is, and for how much longer that matters.
    pointer: (Vec2, f32),
    fluffy: f32,
}

impl World {
    /// `seed` chooses the coat of whatever hatches.
    pub(crate) fn new(keeper: Keeper, seed: u64) -> Result<Self> {
        Ok(Self {
            generation: keeper.generation(),
            keeper,
            music: false,
            sounds: Vec::new(),
            held: Vec::new(),
            bumped: false,
            nest: Nest::new(seed),
            hatched: None,
            theatre: Theatre::new([1, 1])?,
            effects: Effects::new(),
            light: Daylight::at(12.0),
            time: 0.0,
            finger: None,
            pointer: (Vec2::ZERO, 0.0),
            fluffy: 0.0,
        })
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.theatre.scene
    }

    /// Where it is, once it has hatched.
    pub(crate) fn place(&self) -> Option<Place> {
        self.hatched.as_ref().map(|hatched| hatched.place)
    }

    /// Whether it is out of its shell.
    pub(crate) fn is_settled(&self) -> bool {
        self.hatched.as_ref().is_some_and(|hatched| !hatched.play.is_opening())
    }

    /// Whose voice the sounds are in.
    pub(crate) fn voice(&self) -> Recipe {
        self.hatched
            .as_ref()
            .map_or_else(|| Species::pets()[0].roll(0), |hatched| hatched.pet.recipe().clone())
    }

    #[cfg(test)]
    pub(super) fn pet(&self) -> &Companion {
        &self.hatched.as_ref().unwrap().pet
    }

    pub(crate) fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        if self.theatre.scene.size != size {
            self.theatre = Theatre::new(size)?;
        }
        Ok(())
    }

    /// Runs the scene that is playing, if there is a pet.
    fn with_home<T>(&mut self, act: impl FnOnce(&mut dyn Play, &mut Home, &mut Theatre) -> T) -> Option<T> {
        let (Hatched { pet, play, .. }, life) = (self.hatched.as_mut()?, &self.keeper.life()?.clone());
        let Self { keeper, effects, held, music, theatre, .. } = self;
        let mut home = Home {
            pet,
            keeper,
            effects,
            life,
            view: theatre.view,
            light: self.light,
            time: self.time,
            held,
            music,
        };
        Some(act(&mut **play, &mut home, theatre))
    }

    pub(crate) fn go(&mut self, place: Place) {
        if self.place().is_some_and(|now| now != place) {
            self.with_home(|play, home, _| play.leave(home));
            self.sounds.push(Sound::Pop);
            self.enter(place, None);
        }
    }

    fn enter(&mut self, place: Place, play: Option<Box<dyn Play>>) {
        let Some(hatched) = &mut self.hatched else { return };
        (hatched.play, hatched.place, self.effects, self.finger) =
            (play.unwrap_or_else(|| place.play()), place, Effects::new(), None);
        hatched.pet.stand(Vec2::ZERO, size_at_home(&hatched.pet, self.theatre.view));
        hatched.pet.turn_to(crate::View::Quarter);
        hatched.pet.free = place == Place::Room;
        self.dress_for_the_scene();
        self.with_home(|play, home, _| play.enter(home));
    }

    /// Makes the pet match its life, which may have changed with time, in another window, or for another
    /// altogether.
    /// If it has just hatched here, it comes out of a `shell` of some pattern.
    fn follow_life(&mut self, shell: Option<usize>) {
        let is_newcomer = self.generation != self.keeper.generation();
        if is_newcomer {
            self.generation = self.keeper.generation();
            self.nest =
                Nest::new(Seed::new(self.nest.seed).with(self.keeper.now() as u64).bits() % 1_000_000);
            self.hatched = None;
            self.effects = Effects::new();
            self.fluffy = 0.0;
        }
        let Some(life) = self.keeper.life() else { return };
        let place = if life.is_asleep() { Place::Bed } else { Place::Room };
        let Some(hatched) = &mut self.hatched else {
            let pet = Companion::new(&life.creature, self.detail());
            self.hatched = Some(Hatched { pet, play: place.play(), place, age: life.age() });
            self.enter(place, shell.map(|pattern| Box::new(Hatching::new(pattern)) as Box<dyn Play>));
            if is_newcomer && shell.is_none() && place == Place::Room {
                self.with_home(|_, home, _| home.pet.run(script::WELCOME));
            }
            return;
        };
        if std::mem::replace(&mut hatched.age, life.age()) != life.age() {
            hatched.pet.run(script::GROWN);
        }
        if place == Place::Bed && hatched.place != place {
            self.enter(place, None);
        } else {
            self.dress_for_the_scene();
        }
    }

    /// The pet is baked finer than it stands, so that it can come up to the glass.
    fn detail(&self) -> Detail {
        Detail::for_scale(1.3 * self.theatre.scene.pixels_per_unit())
    }

    fn dress_for_the_scene(&mut self) {
        let detail = self.detail();
        let (Some(Hatched { pet, place, .. }), Some(life)) = (&mut self.hatched, self.keeper.life()) else {
            return;
        };
        let costume =
            Costume { place: *place, is_fluffy: self.fluffy > 0.0, is_led: !pet.animator.has_hands() };
        pet.dress(&costume.on(&life.creature), detail);
    }

    /// Changes how it looks, or what it is called.
    pub(crate) fn dress(&mut self, change: impl Fn(&mut Life) + 'static) {
        self.keeper.change(change);
        if let Some(hatched) = &mut self.hatched {
            hatched.pet.run(script::DRESSED);
        }
    }

    /// What can be tapped, by name, and its pixels.
    pub(crate) fn spots(&mut self) -> Vec<(String, Bounds)> {
        let spots = self
            .with_home(|play, home, _| play.spots(home))
            .unwrap_or_else(|| self.nest.spots(self.theatre.view));
        spots.into_iter().map(|(name, bounds)| (name, self.theatre.scene.pixels_of(bounds))).collect()
    }

    /// Has it notice a pointer that is only passing over.
    pub(crate) fn point_at(&mut self, pixel: Vec2) {
        self.pointer = (self.theatre.scene.point_at(pixel), ATTENTION_SECONDS);
    }

    /// Says which pixel a finger is down on, if one is.
    pub(crate) fn touch(&mut self, pixel: Option<Vec2>) {
        let now = pixel.map(|pixel| self.theatre.scene.point_at(pixel));
        let finger = match (std::mem::replace(&mut self.finger, now), now) {
            (None, Some(at)) => Finger::Down(at),
            (Some(before), Some(at)) if before != at => Finger::Moved(at),
            (Some(_), None) => Finger::Up,
            _ => return,
        };
        if let (None, Finger::Down(at)) = (&self.hatched, finger) {
            self.sounds.extend(self.nest.tap(at, self.theatre.view, &mut self.effects));
            self.bumped = true;
            if let Some(pattern) = self.nest.broken() {
                let baby = Life::hatch(&Species::pets()[pattern], self.nest.seed, self.keeper.now());
                let shell = self.keeper.adopt(baby).then_some(pattern);
                self.follow_life(shell);
            }
            return;
        }
        if let Some(Some(place)) = self.with_home(|play, home, _| play.touch(home, finger)) {
            self.go(place);
            self.finger = now;
        }
    }

    pub(crate) fn advance(&mut self, moment: Moment) {
        self.light = Daylight::at(moment.hour);
        self.follow_life(None);
        let steps = (moment.seconds / STEP_SECONDS - 0.1) as u32 + 1;
        if moment.seconds > 0.0 {
            for _ in 0..steps {
                self.step(moment.seconds / steps as f32, moment);
            }
        }

        self.theatre.begin();
        if self.with_home(|play, home, theatre| play.draw(home, theatre)).is_none() {
            self.nest.draw(&mut self.theatre, self.light, self.time);
        }
        self.effects.draw(&mut self.theatre);
    }

    fn step(&mut self, seconds: f32, Moment { loudness, tilt, attentive, .. }: Moment) {
        (self.time, self.fluffy, self.pointer.1) =
            ((self.time + seconds) % 3600.0, self.fluffy - seconds, self.pointer.1 - seconds);
        self.held.clear();
        self.nest.advance(seconds);
        self.effects.advance(seconds);
        let watched = self.finger.or((self.pointer.1 > 0.0).then_some(self.pointer.0));
        let news = self.with_home(|play, home, _| {
            (home.pet.mood, home.pet.tilt) = (home.usual_mood(), tilt * f32::from(home.pet.free));
            home.pet.watch(watched, home.view);
            home.pet.animator.set_loudness(loudness);
            if attentive {
                home.pet.attend();
            }
            play.advance(home, seconds);
            home.pet.advance(seconds, home.view);
            home.held.extend(home.pet.is_purring().then_some(Sound::Purr));
            std::mem::take(&mut home.pet.news)
        });
        for news in news.into_iter().flatten() {
            match news {
                News::Heard(sound) => self.sounds.push(sound),
                News::Puff(effect, count, from) => self.effects.puff(effect, count, from),
                News::Bump => self.bumped = true,
                News::Fun => self.keeper.change(|life| life.meet(Need::Play, 0.025)),
                News::Fluffed => self.fluffy = FLUFFY_SECONDS,
            }
        }
        if let Some(hatched) = self.hatched.as_mut().filter(|hatched| hatched.play.is_over()) {
            hatched.play = Place::Room.play();
        }
    }

    /// A photo card of it, here and now. Nothing, if there is no pet yet.
    pub(crate) fn photo(&mut self, typesetter: Typesetter) -> Result<Option<Scene>> {
        let outdoors = self.place() == Some(Place::Park);
        let card = self
            .keeper
            .life()
            .map(|life| super::photo::card(life, self.light, outdoors, typesetter))
            .transpose()?;
        self.sounds.extend(card.as_ref().map(|_| Sound::Pop));
        Ok(card)
    }
}
