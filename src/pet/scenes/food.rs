//! Twelve foods on a table, to be carried to its mouth.

use super::prelude::*;
use super::room::draw_room;
use crate::pet::art::Dish;
use crate::pet::life::Food;

/// How near its mouth a food has to be for it to open wide, and to bite; and how long a bite takes.
const NEAR: [f32; 2] = [0.6, 0.24];
const BITE_SECONDS: f32 = 0.55;
const BITES: u8 = 3;
/// How far its chin is above the table, if it is stout and if it is slender.
const CHIN: [f32; 2] = [0.25, 0.33];

#[derive(Default)]
pub(super) struct Meal {
    morsel: Option<Tool<Food>>,
    bites: u8,
    /// Seconds since the last bite.
    chewing: f32,
}

/// The dish that each food is on, and where it lies there. Those at the back come first.
const SPREAD: [(Food, Dish, [f32; 2]); 12] = [
    (Food::Watermelon, Dish::Bowl, [-0.06, 0.16]),
    (Food::Apple, Dish::Bowl, [-0.22, 0.04]),
    (Food::Blueberries, Dish::Bowl, [0.21, 0.08]),
    (Food::Strawberry, Dish::Bowl, [0.04, 0.01]),
    (Food::Cupcake, Dish::Stand, [0.0, 0.13]),
    (Food::Cookie, Dish::Stand, [-0.21, 0.035]),
    (Food::Doughnut, Dish::Stand, [0.2, 0.035]),
    (Food::Carrot, Dish::Basket, [-0.11, 0.06]),
    (Food::Corn, Dish::Basket, [0.11, 0.06]),
    (Food::Fish, Dish::Board, [-0.27, 0.05]),
    (Food::Sausage, Dish::Board, [0.01, 0.05]),
    (Food::Cheese, Dish::Board, [0.28, 0.07]),
];

/// Where a dish stands, and how large it is.
fn berth(dish: Dish, view: View) -> (Vec2, f32) {
    if view.is_narrow() {
        return (
            [vec2(-0.47, 0.2), vec2(0.46, 0.2), vec2(-0.55, -0.21), vec2(0.3, -0.22)][dish.index()],
            1.0,
        );
    }
    let room = (view.half / 1.9).min(1.0);
    let at = [vec2(-1.1, 0.05), vec2(1.14, 0.07), vec2(-0.52, -0.19), vec2(0.36, -0.21)][dish.index()];
    (at * vec2(room, 1.0), room)
}

/// The same for a food.
fn plate(food: Food, view: View) -> (Vec2, f32) {
    let &(_, dish, offset) = SPREAD.iter().find(|served| served.0 == food).expect("every food is served");
    let (at, size) = berth(dish, view);
    (at + size * Vec2::from(offset), 0.98 * size)
}

impl Play for Meal {
    fn enter(&mut self, home: &mut Home) {
        let (seated, table) = (home.pet.tuck_in(), art::table_height(home.view));
        let scale = (1.16 * seated.scale_within(1.05))
            .min(0.86 / seated.skull.size().x)
            .min((home.view.top - 0.5 - table) / (seated.whole.max.y - seated.skull.min.y));
        let chin = scale * vec2(seated.skull.center().x, seated.skull.min.y);
        // One that is all head must not hover.
        let height = (lerp(CHIN[0], CHIN[1], home.pet.standing.slenderness()) - chin.y).min(-0.07);
        home.pet.move_to(vec2(-chin.x, table + height), scale);
    }

    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        Food::ALL.iter().map(|&food| (food.to_string(), square(plate(food, home.view).0, 0.12))).collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let under = |at: Vec2| {
            let away = |food: &Food| plate(*food, home.view).0.distance(at);
            Food::ALL
                .iter()
                .copied()
                .filter(|food| away(food) < 0.2)
                .min_by(|a, b| away(a).total_cmp(&away(b)))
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
        let mouth = home.pet.mouth(home.view) + vec2(0.0, -0.135);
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
            _ if self.bites > 0 => Expression::Laughing,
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
        let (scheme, table) = (home.life.room, art::table_height(home.view));
        theatre.lifted(table - 0.3, |theatre| {
            draw_room(theatre, scheme, Interior::Kitchen, home.light, home.time)
        });
        theatre.piece(("chair", scheme), placed(Vec2::Y * (table - 0.16), 0.95), |easel| {
            art::chair(easel, scheme)
        });
        let mouth = home.pet.mouth(home.view);
        let held = self.morsel.filter(|morsel| morsel.is_in_use() && morsel.at.distance(mouth) < NEAR[1]);
        theatre.above(table - 0.1, |theatre| home.draw_pet(theatre));
        theatre.backdrop("table", art::table);
        home.pet.lean_on(theatre, |_| table, f32::from(held.is_none()));
        let serve = |theatre: &mut Theatre, food: Food, bites: u8, place: Affine2| {
            theatre.piece((food, bites), place, |easel| art::food(easel, food, bites));
        };
        for &dish in Dish::ALL {
            let (at, size) = berth(dish, home.view);
            theatre.piece(dish, placed(at, size), |easel| art::dish(easel, dish));
            for (food, ..) in SPREAD.into_iter().filter(|served| served.1 == dish) {
                if self.morsel.is_none_or(|morsel| morsel.what != food) {
                    let (at, size) = plate(food, home.view);
                    // What is round and flat lies down.
                    let height = if matches!(food, Food::Cookie | Food::Doughnut) { 0.72 } else { 1.0 };
                    serve(theatre, food, 0, placed(at, size) * Affine2::from_scale(vec2(1.0, height)));
                }
            }
            if matches!(dish, Dish::Bowl | Dish::Basket) {
                theatre.piece((dish, "front"), placed(at, size), |easel| art::dish_front(easel, dish));
            }
        }
        if let Some(morsel) = self.morsel {
            serve(theatre, morsel.what, self.bites, placed(morsel.at, 1.05));
        }
        if let Some(morsel) = held {
            home.pet.hold_up(theatre, table - 0.01, morsel.at, 0.21);
        }
        theatre.tint_all(home.light.tint);
    }
}
