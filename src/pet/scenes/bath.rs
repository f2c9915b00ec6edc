//! The bath: soap, then the shower, then the towel.

use super::prelude::*;
use crate::keyword::keywords;
use crate::motion::Spot;

keywords! {
    enum Thing { Soap, Shower, Towel }
}

/// The height that its neck is brought to, the most that it is raised by for that, and where the water hides it.
const NECK: f32 = 0.6;
const HIGHEST: f32 = 0.33;
const WATER: f32 = 0.3;
/// How much room there is for it along the tub.
const LENGTH: f32 = 1.15;
const DUCK: Vec2 = vec2(0.58, 0.5);
/// How many blobs of foam are a good lather, and how many leave room for no more.
const LATHER: usize = 7;
const MOST_FOAM: usize = 22;
/// Water alone gets it only this clean.
const RINSED: f32 = 0.6;

#[derive(Default)]
pub(super) struct Bath {
    tool: Option<Tool<Thing>>,
    /// Where each blob is on the pet, and how large.
    foam: Vec<(Spot, f32)>,
    soaped: bool,
    /// How long the soap has been on it. That does for a pet with little room for foam.
    soaping: f32,
    /// How wet it is, from 0 to 1, and how much cleaner than its life yet says.
    wet: f32,
    washed: f32,
    /// How far the duck has still to bob.
    duck: f32,
    /// How far down the foam in front of it is. It comes higher up a person, who is dressed.
    sunk: f32,
}

fn hook(thing: Thing) -> Vec2 {
    [art::SOAP_DISH, art::SHOWER_HOOK, art::TOWEL_BASKET][thing.index()]
}

/// How large its blobs of foam are. A small head has small ones.
fn lather(home: &Home) -> f32 {
    (home.pet.skull(home.view).size().x / 0.7).clamp(0.5, 1.0)
}

impl Bath {
    /// What is needed next.
    fn next(&self, home: &Home) -> Option<Thing> {
        match self.foam.len() {
            0 if self.wet > 0.0 => Some(Thing::Towel),
            0 if home.life.level(Need::Cleanliness) > 0.97 => None,
            count if count < LATHER && !self.soaped => Some(Thing::Soap),
            _ => Some(Thing::Shower),
        }
    }

    fn keep(&mut self, home: &mut Home) {
        let washed = std::mem::take(&mut self.washed);
        if washed > 0.0 {
            home.keeper.change(move |life| life.meet(Need::Cleanliness, washed));
        }
    }

    fn soap(&mut self, home: &mut Home, at: Vec2, seconds: f32) {
        let Some(on) = home.pet.animator.spot_under(home.pet.local(at, home.view), 0.04) else { return };
        home.pet.mood = Expression::Laughing;
        self.soaping += seconds;
        self.soaped |= self.foam.len() >= LATHER || self.soaping > 1.0;
        let gap = 0.085 * lather(home);
        let is_new = self.foam.iter().all(|(blob, _)| home.pet.riding(*blob, home.view).distance(at) > gap);
        // Its face is kept clear.
        let skull = home.pet.skull(home.view);
        let on_face =
            ((at - skull.center()) / skull.size() + vec2(0.0, 0.1)).abs().cmplt(vec2(0.52, 0.48)).all();
        if is_new && !on_face && at.y > WATER + 0.08 && self.foam.len() < MOST_FOAM {
            self.foam.push((on, 0.0));
            home.effects.puff(Effect::Bubble, 1, at);
            home.say(if self.foam.len() % 8 == 4 { Sound::Giggle } else { Sound::Pop });
        }
    }

    fn rinse(&mut self, home: &mut Home, seconds: f32) {
        (home.pet.mood, self.wet) = (Expression::Content, 1.0);
        self.foam.sort_by(|a, b| a.0.at.y.total_cmp(&b.0.at.y));
        self.foam.iter_mut().rev().take(8).for_each(|(_, size)| *size -= 9.0 * seconds);
        self.foam.retain(|(_, size)| *size > -0.2);
        let room = if self.soaped { 1.0 } else { RINSED } - home.life.level(Need::Cleanliness) - self.washed;
        self.washed += room.clamp(0.0, 0.4 * seconds);
    }

    fn dry(&mut self, home: &mut Home, rubbed: f32) {
        home.pet.mood = Expression::Content;
        if self.wet > 0.0 && self.foam.is_empty() {
            self.wet -= rubbed / 1.5;
            if self.wet <= 0.0 {
                self.soaped = false;
                self.soaping = 0.0;
                home.pet.run(script::SHAKE_DRY);
                self.tool.iter_mut().for_each(Tool::put_back);
            }
        }
    }
}

impl Play for Bath {
    fn enter(&mut self, home: &mut Home) {
        let seated = home.pet.tuck_in();
        let scale = 1.08 * seated.scale_within(LENGTH);
        let height = (NECK - scale * seated.neck.y).min(HIGHEST);
        home.pet.move_to(vec2(-scale * seated.skull.center().x, height), scale);
        self.sunk = if home.pet.recipe().is_person() { 0.0 } else { 0.085 };
        home.pet.animator.jolt(0.12);
        home.effects.puff(Effect::Spray, 8, Vec2::Y * 0.4);
        home.say(Sound::Splash);
    }

    fn leave(&mut self, home: &mut Home) {
        self.keep(home);
    }

    fn spots(&self, _: &Home) -> Vec<(String, Bounds)> {
        Thing::ALL
            .iter()
            .map(|&thing| (thing.to_string(), square(hook(thing), 0.17)))
            .chain([("duck".to_owned(), square(DUCK, 0.14))])
            .collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let under = |at: Vec2| Thing::ALL.iter().copied().find(|&thing| hook(thing).distance(at) < 0.24);
        match (finger, &mut self.tool) {
            (Finger::Down(at), _) if under(at).is_some() => {
                self.tool = under(at).map(|thing| Tool::new(thing, hook(thing), at))
            }
            (Finger::Down(at), _) if at.distance(DUCK) < 0.17 => {
                self.duck = 1.0;
                home.say(Sound::Chirp);
                home.pet.run(script::LANDED);
                home.effects.puff(Effect::Bubble, 4, DUCK);
            }
            (Finger::Moved(_) | Finger::Up, Some(tool)) if tool.is_held() => tool.touch(finger, false),
            _ => fondle(home, finger),
        }
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        self.duck = (self.duck - seconds).max(0.0);
        self.foam.iter_mut().for_each(|(_, size)| *size = (*size + 4.0 * seconds).min(1.0));
        home.effects.trickle(Effect::Steam, 0.9, vec2(0.8 * sin(9.0 * home.time).signum(), 0.4), seconds);
        home.effects.trickle(Effect::Bubble, 2.2, vec2(0.62 * sin(23.0 * home.time).signum(), 0.62), seconds);
        let pet = home.pet.skull(home.view);
        if self.wet > 0.0 {
            home.effects.trickle(
                Effect::Water,
                5.0 * self.wet,
                pet.center() + Vec2::X * 0.3 * sin(13.0 * home.time),
                seconds,
            );
        }
        let job = |thing: Thing, worked: f32| {
            let round = vec2(sin(5.5 * worked), sin(5.5 * worked + 1.57))
                * pet.size()
                * vec2(0.42, 0.56)
                * (0.88 + 0.14 * sin(2.3 * worked));
            let at = if thing == Thing::Shower {
                vec2(pet.center().x + 0.2 * sin(3.0 * worked), pet.max.y + 0.3)
            } else {
                pet.center() - Vec2::Y * 0.12 * pet.size().y + round * 1.35
            };
            (worked < 3.2).then_some(at)
        };
        self.tool = self.tool.and_then(|mut tool @ Tool { what, .. }| {
            tool.advance(hook(what), |worked| job(what, worked), seconds).then_some(tool)
        });
        let Some(tool) = self.tool.filter(Tool::is_in_use) else { return self.keep(home) };
        let on = home.pet.local(tool.at, home.view);
        home.pet.watch(Some(tool.at), home.view);
        match tool.what {
            Thing::Shower if tool.at.y > 0.1 => {
                home.held.push(Sound::Shower);
                home.effects.trickle(Effect::Water, 70.0, tool.at - Vec2::Y * 0.1, seconds);
                if (tool.at.x - pet.center().x).abs() < 0.5 && tool.at.y > 0.4 {
                    self.rinse(home, seconds);
                }
            }
            Thing::Soap => self.soap(home, tool.at, seconds),
            Thing::Towel if home.pet.covers(on, 0.12) => self.dry(home, tool.moved),
            _ => {}
        }
        if self.washed > 0.1 || self.washed + home.life.level(Need::Cleanliness) > 0.999 {
            self.keep(home);
        }
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        let (scheme, view) = (home.life.room, home.view);
        theatre.backdrop(("bathroom", scheme), |easel, view| art::bathroom(easel, view, scheme));
        theatre.tint_scenery(home.light.tint.faded(0.35));
        theatre.piece("tub", Affine2::IDENTITY, art::tub_back);
        theatre.piece(
            "bubble bath",
            Affine2::from_cols(Vec2::NEG_X * 0.95, Vec2::Y, Vec2::Y * 0.07),
            art::bubble_bath,
        );
        theatre
            .above(WATER, |theatre| home.pet.draw(theatre, home.life.level(Need::Cleanliness) + self.washed));
        let blob = |&(spot @ Spot { at, .. }, size): &(Spot, f32)| {
            tipped(
                home.pet.riding(spot, view),
                lather(home) * size.max(0.0) * (0.95 + 0.2 * sin(90.0 * at.x)),
                0.3 * sin(70.0 * at.y),
            )
        };
        theatre.swarm("foam", self.foam.iter().map(blob), art::foam);
        theatre.above(0.25, |theatre| {
            theatre.piece(
                "bubble bath",
                placed(Vec2::NEG_Y * self.sunk, 1.0) * Affine2::from_scale(vec2(0.94, 1.0)),
                art::bubble_bath,
            )
        });
        let bob = 0.012 * sin(2.2 * home.time) + 0.22 * self.duck * sin(9.4 * self.duck).abs();
        theatre.piece("duck", tipped(DUCK + Vec2::Y * bob, 1.0, 0.1 * sin(1.7 * home.time)), art::duck);
        theatre.piece("tub's front", Affine2::IDENTITY, art::tub_front);
        home.pet.lean_on(theatre, art::rim, 1.0);
        theatre.piece("stool and basket", Affine2::IDENTITY, art::stool_and_basket);
        for &thing in Thing::ALL {
            let wanted = self.tool.is_none() && self.next(home) == Some(thing);
            let waiting = (
                hook(thing),
                0.12 * f32::from(wanted) * sin(9.0 * home.time) * sin(2.0 * home.time).max(0.0),
            );
            let (at, angle) = self
                .tool
                .filter(|tool| tool.what == thing)
                .map_or(waiting, |tool| (tool.at, 0.3 * (tool.at.x - hook(thing).x).clamp(-0.5, 0.5)));
            theatre.piece(thing, tipped(at, 1.0, angle), [art::soap, art::shower, art::towel][thing.index()]);
        }
        theatre.tint_all(home.light.tint.faded(0.35));
    }
}
