//! Bedtime: pull the blanket up, and tap to wake it.

use super::prelude::*;
use super::room::draw_room;

/// The height that the middle of its head is brought to, and the most that it is raised by for that.
const PILLOW: f32 = 0.86;
const HIGHEST: f32 = 0.56;
/// How much room there is for it across the bed.
const WIDTH: f32 = 1.15;
/// How tall the blanket is as it is drawn, and when it is folded down.
const BLANKET: [f32; 2] = [0.9, 0.66];
const BLANKET_FOOT: f32 = -0.28;
const SNORE_SECONDS: f32 = 4.6;

#[derive(Default)]
pub(super) struct Bed {
    /// How far the blanket is up and the lamp is down, from 0 to 1.
    cover: f32,
    dark: f32,
    /// How high it sits up and how high it sleeps, and how tall the blanket is when it is up to its chin.
    seats: [f32; 2],
    tucked: f32,
    /// The height at which a finger took hold of the blanket, and how far it has pulled.
    tug: Option<(f32, f32)>,
    until_snore: f32,
}

fn blanket() -> Bounds {
    Bounds::between([-0.72, BLANKET_FOOT - 0.1], [0.72, 0.38])
}

fn wake(home: &mut Home) {
    if home.life.is_asleep() {
        home.keeper.change(|life| life.slept = None);
        home.pet.run(script::WAKE);
    }
}

impl Play for Bed {
    fn enter(&mut self, home: &mut Home) {
        let seated = home.pet.tuck_in();
        let scale = seated.scale_within(WIDTH).min(0.8 / seated.skull.size().x);
        let head = scale * seated.skull.center();
        let shoulders = 0.04 * home.pet.standing.slenderness();
        let asleep = (PILLOW + 0.5 * shoulders - head.y).min(HIGHEST);
        self.seats = [asleep.min(0.34), asleep];
        self.tucked =
            (asleep + scale * seated.skull.min.y - 0.015 - shoulders - BLANKET_FOOT).max(BLANKET[1] + 0.1);
        home.pet.move_to(vec2(-head.x, self.seats[usize::from(home.life.is_asleep())]), scale);
        (self.cover, self.dark) = (home.life.is_asleep().into(), home.life.is_asleep().into());
    }

    fn leave(&mut self, home: &mut Home) {
        wake(home);
    }

    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        vec![if home.life.is_asleep() {
            ("wake it".to_owned(), home.pet.bounds(home.view))
        } else {
            ("blanket".to_owned(), blanket())
        }]
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        match (finger, &mut self.tug) {
            (Finger::Down(_), _) if home.life.is_asleep() => wake(home),
            (Finger::Down(at), _) if blanket().contains(at) => self.tug = Some((at.y, 0.0)),
            (Finger::Moved(at), Some((from, pulled))) => *pulled = (at.y - *from) / 0.3,
            (Finger::Up, Some((_, pulled))) => {
                // A tap does as well as a pull.
                if *pulled > 0.45 || pulled.abs() < 0.1 {
                    home.keeper.change(|life| life.slept = Some(0.0));
                    home.pet.run(&[]);
                    home.say(Sound::Yawn);
                    self.until_snore = 3.0;
                }
                self.tug = None;
            }
            _ => fondle(home, finger),
        }
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        let asleep = home.life.is_asleep();
        let wanted = self.tug.map_or(asleep.into(), |(_, pulled)| pulled.clamp(0.0, 1.05));
        self.cover += (wanted - self.cover) * (if self.tug.is_some() { 25.0 } else { 6.0 } * seconds);
        self.dark = (self.dark + seconds * if asleep { 0.7 } else { -2.0 }).clamp(0.0, 1.0);
        home.pet.floor = lerp(self.seats[0], self.seats[1], self.cover.min(1.0));
        if asleep || self.tug.is_some() {
            home.pet.mood = if asleep && self.cover > 0.9 { Expression::Asleep } else { Expression::Sleepy };
        }
        self.until_snore -= seconds;
        if asleep && self.until_snore < 0.0 {
            self.until_snore = SNORE_SECONDS;
            home.say(Sound::Snore);
        }
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        let (scheme, light) = (home.life.room, home.light.dimmed(smoothstep(0.0, 1.0, self.dark)));
        theatre.lifted(0.1, |theatre| draw_room(theatre, scheme, Interior::Bedroom, light, home.time));
        theatre.piece(("bed", scheme), Affine2::IDENTITY, |easel| art::bed(easel, scheme));
        theatre.above(BLANKET_FOOT + 0.4, |theatre| home.draw_pet(theatre));
        // It rises and falls as it sleeps, and stirs to be pulled.
        let stir = if self.tug.is_none() && !home.life.is_asleep() {
            0.03 * sin(4.0 * home.time).max(0.0)
        } else {
            0.012 * sin(1.37 * home.time)
        };
        let height = lerp(BLANKET[1], self.tucked, self.cover) / BLANKET[0] + stir;
        theatre.piece(
            ("blanket", scheme),
            Affine2::from_cols(Vec2::X, Vec2::Y * height, Vec2::Y * BLANKET_FOOT),
            |easel| art::blanket(easel, scheme),
        );
        home.pet.lean_on(theatre, |x| BLANKET_FOOT + height * (0.88 - 0.2 * x * x), 1.0);
        theatre.piece(("footboard", scheme), Affine2::IDENTITY, art::footboard);
        theatre.tint_all(light.tint);
        theatre.piece("night light", Affine2::IDENTITY, art::night_light);
        theatre.swarm(
            "its glow",
            (self.dark > 0.0).then(|| placed(art::NIGHT_LIGHT, 3.2 * self.dark)).into_iter(),
            art::glow,
        );
        if self.tug.is_none() && self.cover < 0.05 {
            theatre.piece(
                "finger",
                placed(vec2(0.5, 0.18 + 0.2 * (0.7 * home.time).fract()), 1.0),
                art::pointing_hand,
            );
        }
    }
}
