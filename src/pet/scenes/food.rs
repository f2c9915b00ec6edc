//! Twelve foods on a table, to be carried to its mouth.

use super::prelude::*;
use super::room::draw_room;
use crate::pet::life::Food;

/// How near its mouth a food has to be for it to open wide, and to bite; and how long a bite takes.
const NEAR: [f32; 2] = [0.6, 0.24];
const BITE_SECONDS: f32 = 0.55;
const BITES: u8 = 3;
/// How far its chin is above the table, if it is stout and if it is slender.
const CHIN: [f32; 2] = [0.19, 0.36];

#[derive(Default)]
pub(super) struct Meal {
    morsel: Option<Tool<Food>>,
    bites: u8,
    /// Seconds since the last bite.
    chewing: f32,
}

/// Where a food lies, and how large it is there.
fn plate(food: Food, view: View) -> (Vec2, f32) {
    let (columns, widest, top) = if view.is_narrow() { (4, 0.42, 0.0) } else { (6, 0.4, 0.02) };
    let gap = ((2.0 * view.half - 0.1) / columns as f32).min(widest);
    let (column, row) = ((food.index() % columns) as f32, (food.index() / columns) as f32);
    (vec2((column + 0.5 - columns as f32 / 2.0) * gap, top - 0.225 * row), 0.85 * gap / widest)
}

impl Play for Meal {
    fn enter(&mut self, home: &mut Home) {
        let seated = home.pet.measure(Pose::Sit);
        let scale = (1.12 * seated.scale_within(1.3))
            .min((home.view.top - 0.6) / (seated.whole.max.y - seated.skull.min.y));
        let chin =
            scale * vec2(seated.skull.center().x.midpoint(seated.shoulders().center().x), seated.skull.min.y);
        // One that is all head must not hover.
        home.pet.stand(
            vec2(
                -chin.x,
                (art::TABLE + lerp(CHIN[0], CHIN[1], home.pet.standing.slenderness()) - chin.y)
                    .min(art::TABLE - 0.07),
            ),
            scale,
        );
        home.pet.settle_into(Pose::Sit);
        home.pet.is_tucked_in = true;
    }

    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        Food::ALL.iter().map(|&food| (food.to_string(), square(plate(food, home.view).0, 0.12))).collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let under = |at: Vec2| {
            Food::ALL.iter().copied().find(|&food| square(plate(food, home.view).0, 0.135).contains(at))
        };
        match (finger, &mut self.morsel) {
            (Finger::Down(at), _) if under(at).is_some() => {
                *self = Self {
                    morsel: under(at).map(|food| Tool::new(food, plate(food, home.view).0, at)),
                    ..Self::default()
                };
                home.say(Sound::Pop);
            }
            (Finger::Moved(_) | Finger::Up, Some(morsel)) if morsel.is_held() => {
                morsel.touch(finger, morsel.at.distance(home.pet.mouth(home.view)) < NEAR[0])
            }
            _ => fondle(home, finger),
        }
        None
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        let mouth = home.pet.mouth(home.view) + vec2(0.0, -0.115);
        self.morsel = self.morsel.and_then(|mut morsel| {
            morsel.advance(plate(morsel.what, home.view).0, |_| Some(mouth), seconds).then_some(morsel)
        });
        let Some(morsel) = self.morsel.as_mut().filter(|morsel| morsel.is_in_use()) else { return };
        let (food, away, willing) =
            (morsel.what, morsel.at.distance(mouth), self.bites > 0 || !home.life.is_full());
        let loves_it = home.life.favourites().contains(&food);
        // With its mouth at the food, it looks at whoever brought it.
        let watched = if away < NEAR[1] { home.pet.skull(home.view).center() } else { morsel.at };
        home.pet.watch(Some(watched), home.view);
        home.pet.mood = match away {
            _ if !willing => Expression::Bored,
            _ if self.bites > 0 && self.chewing < 0.45 * BITE_SECONDS => Expression::Content,
            _ if away < NEAR[0] => Expression::Happy,
            _ if loves_it => Expression::Starry,
            _ => Expression::Hungry,
        };
        self.chewing += if away < NEAR[1] { seconds } else { 0.0 };
        if away < NEAR[1] && !willing {
            home.pet.run(script::REFUSE);
            morsel.put_back();
        } else if self.chewing > BITE_SECONDS {
            (self.chewing, self.bites) = (0.0, self.bites + 1);
            home.keeper.change(move |life| life.bite(food));
            home.effects.puff(Effect::Crumb, 5, morsel.at);
            home.pet.animator.jolt(0.06);
            home.pet.run(&[]);
            home.say(Sound::Chomp);
            home.bump();
            if self.bites == BITES {
                home.pet.run(if loves_it { script::TREATED } else { script::FED });
                self.morsel = None;
            }
        }
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        draw_room(theatre, home.life.room, true, home.light, home.time);
        theatre
            .piece(("chair", home.life.room), Affine2::IDENTITY, |easel| art::chair(easel, home.life.room));
        theatre.above(0.0, |theatre| home.draw_pet(theatre));
        theatre.backdrop("table", art::table);
        let mouth = home.pet.mouth(home.view);
        let held = self.morsel.filter(|morsel| morsel.is_in_use() && morsel.at.distance(mouth) < NEAR[1]);
        home.pet.lean_on(theatre, |_| art::TABLE, f32::from(held.is_none()));
        let shadows =
            Food::ALL.iter().map(|&food| plate(food, home.view)).map(|(at, scale)| placed(at, scale));
        theatre.swarm("saucer", shadows, art::saucer);
        let lying = Food::ALL
            .iter()
            .filter(|&&food| self.morsel.is_none_or(|morsel| morsel.what != food))
            .map(|&food| (food, 0, plate(food, home.view)));
        for (food, bites, (at, scale)) in
            lying.chain(self.morsel.map(|morsel| (morsel.what, self.bites, (morsel.at, 1.05))))
        {
            theatre.piece((food, bites), placed(at, scale), |easel| art::food(easel, food, bites));
        }
        if let Some(morsel) = held {
            home.pet.hold_up(theatre, art::TABLE - 0.01, morsel.at, 0.23);
        }
        theatre.tint_all(home.light.tint);
    }
}
