//! A walk that never ends. It trots after a butterfly by itself, hurries after a lead that is held ahead, and waits
//! for one held back. A creature with hands is not led: it carries a balloon instead, and answers a finger all the same.

use super::prelude::*;
use crate::pet::art::{Find, TILE};
use crate::pet::rope::Rope;

/// How fast each layer goes by, as a multiple of the ground's speed. The last is in front of the pet.
const LAYERS: [f64; 5] = [0.14, 0.3, 0.58, 1.0, 1.5];
/// How many seconds of walking it is to the first find, and to each next.
const FIND_SECONDS: [f64; 2] = [4.0, 5.0];
/// It comes home no cleaner than the first, and a puddle leaves it the second.
const MUDDY: [f32; 2] = [0.5, 0.3];

#[derive(Default)]
pub(super) struct Walk {
    walked: f64,
    /// How fast this pet walks.
    speed: f32,
    /// How many finds it has got to.
    found: u32,
    finger: Option<Vec2>,
    /// The lead, while a finger holds it.
    rope: Option<Rope>,
}

fn layer(theatre: &mut Theatre, index: usize, light: Daylight, walked: f64) {
    let (view, slid) = (theatre.view, (walked * LAYERS[index]).rem_euclid(TILE.into()) as f32);
    let starts = (-1..=2_i8)
        .map(|tile| f32::from(tile) * TILE - slid)
        .filter(|start| (-view.half - TILE..view.half).contains(start));
    for start in starts {
        // Only the clouds change with the hour.
        theatre.piece(
            ("park", index, view.key(), light.step * u16::from(index == 0)),
            placed(Vec2::X * start, 1.0),
            |easel| art::park(easel, index, view, light),
        );
    }
}

/// All that is behind the pet.
pub(in crate::pet) fn draw_park(theatre: &mut Theatre, light: Daylight, walked: f64) {
    draw_distance(theatre, light, |theatre| (0..2).for_each(|index| layer(theatre, index, light, walked)));
    (2..4).for_each(|index| layer(theatre, index, light, walked));
}

/// The same with open grass in place of the fence and the path, for something that stands still.
pub(super) fn draw_meadow(theatre: &mut Theatre, light: Daylight) {
    let view = theatre.view;
    theatre.lifted(if view.is_narrow() { (view.top - 1.7).min(0.4) } else { 0.0 }, |theatre| {
        draw_distance(theatre, light, |theatre| {
            if light.sun().is_some() {
                theatre.backdrop("rainbow", art::rainbow);
            }
            layer(theatre, 0, light, 15.0);
        });
        theatre.backdrop("meadow", art::meadow);
    });
}

/// The sky and the hills, tinted, with the moon and stars shining through. Trees have to come after that.
fn draw_distance(theatre: &mut Theatre, light: Daylight, draw_hills: impl FnOnce(&mut Theatre)) {
    theatre.backdrop(("sky", light.step), |easel, view| {
        art::sky(easel, Bounds { min: vec2(-view.half, 0.5), ..view.bounds() }.grown(0.02), light)
    });
    draw_hills(theatre);
    theatre.tint_scenery(light.tint);
    theatre.backdrop(("lights", light.step), |easel, view| {
        art::night_lights(easel, Bounds { min: vec2(-view.half, 1.2), ..view.bounds() }, light)
    });
}

/// Where the lead is fastened to it.
fn collar(home: &Home) -> Vec2 {
    let neck = home.pet.point(Attachment::Neck, home.view);
    neck.with_y(neck.y.min(home.pet.skull(home.view).min.y - 0.02))
}

impl Walk {
    /// What a find is, and how far along the walk.
    fn find(&self, index: u32) -> (Find, f64) {
        let seconds = FIND_SECONDS[0] + FIND_SECONDS[1] * f64::from(index);
        (
            [Find::Flowers, Find::Puddle, Find::Berries][index as usize % 3],
            seconds * f64::from(self.speed.max(0.5)),
        )
    }

    /// Where the butterfly is: a little way ahead of its nose, and a little above.
    fn butterfly(home: &Home) -> Vec2 {
        let (skull, scale) = (home.pet.standing.skull, home.pet.scale);
        let ahead = (home.pet.at.x + scale * skull.max.x + 0.32).min(home.view.half - 0.2);
        let flutter =
            vec2(0.06 * sin(1.3 * home.time), 0.05 * sin(2.9 * home.time) + 0.015 * sin(11.0 * home.time));
        vec2(ahead, (scale * skull.max.y - 0.02).clamp(0.85, 1.1)) + flutter
    }
}

impl Play for Walk {
    fn enter(&mut self, home: &mut Home) {
        let length = home.pet.standing.whole.size().x;
        let scale = (0.7 / home.pet.standing.skull.size().x).min(1.05);
        home.pet.stand(Vec2::X * (0.5 * length - 0.7).clamp(-0.22, -0.06), scale);
        home.pet.turn_to(crate::View::Side);
        home.pet.settle_into(Pose::Walk);
        self.speed = home.pet.walking_speed();
    }

    fn leave(&mut self, home: &mut Home) {
        if self.walked > 0.3 {
            home.keeper.change(|life| life.muddy(MUDDY[0]));
        }
    }

    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        vec![("lead".to_owned(), square(Self::butterfly(home), 0.16))]
    }

    fn touch(&mut self, _: &mut Home, finger: Finger) -> Option<Place> {
        self.finger = if let Finger::Down(at) | Finger::Moved(at) = finger { Some(at) } else { None };
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        let ends = self.finger.filter(|_| !home.pet.animator.has_hands()).map(|hand| [collar(home), hand]);
        self.rope = ends.map(|ends| {
            let mut rope = self.rope.take().unwrap_or_else(|| Rope::new(ends));
            rope.advance(ends, seconds);
            rope
        });
        home.pet.pose = match self.finger.map(|finger| finger.x - home.pet.at.x) {
            _ if home.pet.is_busy() => Pose::Idle,
            Some(..0.0) => Pose::Idle,
            Some(0.5..) => Pose::Run,
            _ => Pose::Walk,
        };
        home.pet.mood = if home.pet.pose == Pose::Run { Expression::Excited } else { Expression::Happy };
        self.walked += f64::from(home.pet.travel());

        let (what, along) = self.find(self.found);
        let nose = home.pet.scale * home.pet.standing.body.max.x + 0.2 + 0.2 * self.speed;
        if along - self.walked > if what == Find::Puddle { 0.1 } else { nose.into() } {
            return;
        }
        self.found += 1;
        home.pet.pose = Pose::Idle;
        home.pet.run(match what {
            Find::Flowers if self.found.is_multiple_of(2) => script::SNIFF_AND_SNEEZE,
            Find::Flowers => script::SNIFF,
            Find::Puddle => script::PUDDLE,
            Find::Berries => script::BERRIES,
        });
        home.keeper.change(move |life| {
            life.meet(Need::Play, 0.12);
            life.meet(Need::Rest, -0.01);
            match what {
                Find::Flowers => {}
                Find::Puddle => life.muddy(MUDDY[1]),
                Find::Berries => {
                    life.berries = life.berries.saturating_add(1);
                    life.meet(Need::Food, 0.05);
                }
            }
        });
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        draw_park(theatre, home.light, self.walked);
        for index in self.found.saturating_sub(3)..self.found + 4 {
            let ((what, along), picked) =
                (self.find(index), index + u32::from(home.pet.is_busy()) < self.found);
            let (x, picked, kind) = (
                home.pet.at.x + (along - self.walked) as f32,
                picked && what == Find::Berries,
                (index / 3 % 4) as u8,
            );
            if x.abs() < home.view.half + 0.6 {
                theatre.piece(
                    (what, picked, kind),
                    placed(
                        vec2(x, if what == Find::Puddle { 0.0 } else { 0.09 }),
                        if what == Find::Flowers { 0.75 } else { 1.0 },
                    ),
                    |easel| art::find(easel, what, picked, kind),
                );
            }
        }
        home.pet.draw_shadow(theatre);
        if let Some((rope, hand)) = self.rope.as_ref().zip(self.finger) {
            let link = |ends: &[Vec2]| {
                Affine2::from_cols(
                    (ends[1] - ends[0]) / art::LINK,
                    (ends[1] - ends[0]).normalize_or_zero().perp(),
                    ends[0],
                )
            };
            theatre.swarm("lead", rope.points.windows(2).map(link), art::link);
            theatre.piece("handle", placed(hand, 1.0), art::handle);
        }
        home.draw_pet(theatre);
        let wings = 0.3 + 0.7 * sin(9.0 * home.time).abs();
        let flight = tipped(Self::butterfly(home), 1.0, -0.5) * Affine2::from_scale(vec2(wings, 1.0));
        if !home.pet.animator.has_hands() {
            theatre.piece("butterfly", flight, art::butterfly);
        }
        layer(theatre, 4, home.light, self.walked);
        theatre.tint_all(home.light.tint);
    }
}
