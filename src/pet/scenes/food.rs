//! Twelve foods on a cloth, to be carried to its mouth.

use super::prelude::*;
use super::room::draw_home;
use crate::pet::life::Food;

/// How near its mouth a food has to be for it to open wide, and to bite; and how long a bite takes.
const NEAR: [f32; 2] = [0.6, 0.24];
const BITE_SECONDS: f32 = 0.55;
const BITES: u8 = 3;

#[derive(Default)]
pub(super) struct Meal {
    morsel: Option<Tool<Food>>,
    bites: u8,
    /// Seconds since the last bite.
    chewing: f32,
}

/// Where a food lies, and how large it is there.
fn plate(food: Food, view: View) -> (Vec2, f32) {
    let columns = if view.is_narrow() { 6 } else { 12 };
    let gap = ((2.0 * view.half - 0.1) / columns as f32).min(0.3);
    let (column, row) = ((food.index() % columns) as f32, (food.index() / columns) as f32);
    (
        vec2(
            (column + 0.5 - columns as f32 / 2.0) * gap,
            -0.27 + 0.04 * f32::from(view.is_narrow()) - 0.28 * row,
        ),
        gap / 0.31,
    )
}

impl Play for Meal {
    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        Food::ALL.iter().map(|&food| (food.to_string(), square(plate(food, home.view).0, 0.13))).collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let under = |at: Vec2| {
            Food::ALL.iter().copied().find(|&food| square(plate(food, home.view).0, 0.15).contains(at))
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
        let mouth = home.pet.mouth(home.view) + vec2(-0.09, -0.08);
        self.morsel = self.morsel.and_then(|mut morsel| {
            morsel.advance(plate(morsel.what, home.view).0, |_| Some(mouth), seconds).then_some(morsel)
        });
        let Some(morsel) = self.morsel.as_mut().filter(|morsel| morsel.is_in_use()) else { return };
        let (food, away, willing) =
            (morsel.what, morsel.at.distance(mouth), self.bites > 0 || !home.life.is_full());
        let loves_it = home.life.favourites().contains(&food);
        home.pet.watch(Some(morsel.at), home.view);
        home.pet.mood = match away {
            _ if !willing => Expression::Bored,
            _ if self.bites > 0 && self.chewing < 0.6 * BITE_SECONDS => Expression::Content,
            _ if away < NEAR[0] => Expression::Excited,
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
        draw_home(home, theatre, home.light);
        home.draw_pet(theatre);
        theatre.backdrop("cloth", art::picnic_cloth);
        let shadows =
            Food::ALL.iter().map(|&food| plate(food, home.view)).map(|(at, scale)| placed(at, scale));
        theatre.swarm("saucer", shadows, art::saucer);
        let lying = Food::ALL
            .iter()
            .filter(|&&food| self.morsel.is_none_or(|morsel| morsel.what != food))
            .map(|&food| (food, 0, plate(food, home.view)));
        for (food, bites, (at, scale)) in
            lying.chain(self.morsel.map(|morsel| (morsel.what, self.bites, (morsel.at, 1.15))))
        {
            theatre.piece((food, bites), placed(at, scale), |easel| art::food(easel, food, bites));
        }
        theatre.tint_all(home.light.tint);
    }
}
