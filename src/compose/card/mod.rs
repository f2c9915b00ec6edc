//! The name card: who a creature is, and the creature itself, alive.

mod back;
mod front;
mod stock;

use std::f32::consts::PI;

use self::front::{Front, STANDING_ROOM};
use super::Acting;
use super::arrangement::Arrangement;
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::{cos, sin, smoothstep};
use crate::geometry::{Affine2, Bounds, Detail, Seed, Vec2, vec2};
use crate::keyword::{capitalised, excerpt, is_invisible};
use crate::medium::Drawing;
use crate::motion::{Animator, Pose};
use crate::params::{Weighted, pick};
use crate::parts::Base;
use crate::recipe::{Rarity, Recipe};
use crate::scene::{Item, Scene};
use crate::text::{Text, Typesetter};

/// The picture round the card, which is 5 by 7 too.
const VIEW: Bounds = Bounds { min: vec2(-1.0, -1.4), max: vec2(1.0, 1.4) };

/// The poses that can be favourites, and what the card calls each.
const MOVES: [(Pose, &str); 12] = [
    (Pose::Run, "Zoom"),
    (Pose::Sleep, "Nap"),
    (Pose::Hop, "Hop"),
    (Pose::Attack, "Pounce"),
    (Pose::Play, "Play"),
    (Pose::Dance, "Dance"),
    (Pose::Wave, "Wave"),
    (Pose::Cheer, "Cheer"),
    (Pose::Think, "Ponder"),
    (Pose::Shrug, "Shrug"),
    (Pose::Sneeze, "Sneeze"),
    (Pose::Wag, "Wiggle"),
];

/// It rests and then shows off one of its moves, this long each.
const TURN_SECONDS: f32 = 2.6;

/// What a card says.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    recipe: Recipe,
    /// As typed, on one line; for a creature with no name, its number.
    title: String,
    pub(crate) name: Text,
    moves: [(Pose, &'static str); 2],
    rarity: Rarity,
    /// Its archetype and species, set in type.
    kind: Text,
    /// For the rest of its words.
    typesetter: Typesetter,
}

impl Card {
    pub(crate) fn new(recipe: &Recipe, typesetter: Typesetter) -> Self {
        let one_line = |name: &str| {
            name.split_whitespace()
                .filter(|word| !word.chars().all(is_invisible))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let title = recipe.name().map_or_else(|| format!("No. {}", recipe.seed()), one_line);
        // One that sits can only scoot.
        let weight = |pose: Pose| f32::from(pose != Pose::Run || recipe.base() != Base::Sit);
        let mut options = MOVES.map(|each| Weighted::new(&each.0.to_string(), each, weight(each.0)));
        let moves = [0, 1].map(|turn| {
            let chosen =
                *pick(&options, Seed::new(recipe.seed()).named("moves").with(turn)).unwrap_or(&MOVES[0]);
            for each in options.iter_mut().filter(|each| each.option == chosen) {
                each.weight = 0.0;
            }
            chosen
        });
        Self {
            name: typesetter.caption(&title),
            title,
            kind: typesetter.set(&kind(recipe)),
            typesetter,
            moves,
            rarity: recipe.rarity(),
            recipe: recipe.clone(),
        }
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub(super) fn arrangement(
        &self,
        [width, height]: [u32; 2],
        acting: Acting,
        moving: bool,
    ) -> Result<Arrangement> {
        let scene = Scene::new(width, height, VIEW)?;
        let creatures = vec![(acting.bake(&self.recipe, scene.detail(), moving), self.place(acting))];
        Ok(Arrangement { backdrops: vec![self.front(scene.detail(), moving)?], scene, creatures })
    }

    #[cfg(feature = "export")]
    pub(super) fn favourite(&self) -> Pose {
        self.moves[0].0
    }

    fn front(&self, detail: Detail, boil: bool) -> Result<Drawing> {
        let Self { recipe, name, kind, moves, rarity, .. } = self;
        Front { recipe, name, kind, moves: *moves, rarity: *rarity, typesetter: self.typesetter }
            .draw(detail, boil)
    }

    fn place(&self, acting: Acting) -> Affine2 {
        let Bounds { min, max } = acting.reach(&self.recipe);
        Bounds { min: min.with_y(0.0), max }.stood_in(STANDING_ROOM, 1.4)
    }
}

impl std::fmt::Display for Card {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [(_, first), (_, second)] = self.moves;
        write!(
            f,
            "{}: {}, {}. Favourite moves: {first} and {second}",
            self.title,
            kind(&self.recipe),
            self.rarity
        )
    }
}

fn kind(recipe: &Recipe) -> String {
    recipe.kind().into_iter().map(|word| capitalised(&excerpt(word))).collect::<Vec<_>>().join(" · ")
}

/// One side of a card, in motion: a creature's, or else the back.
#[derive(Debug)]
pub(crate) struct LiveCard {
    side: Drawing,
    pub(crate) card: Option<Card>,
    actor: Option<(Animator, Affine2)>,
    acting: Acting,
    seconds: f64,
    pub(crate) scene: Scene,
}

impl LiveCard {
    pub(crate) fn new(card: Option<Card>, [width, height]: [u32; 2], acting: Acting) -> Result<Self> {
        let scene = Scene::new(width, height, VIEW)?;
        let detail = scene.detail();
        let side = card.as_ref().map_or_else(|| back::draw(detail), |card| card.front(detail, true))?;
        let actor = card
            .as_ref()
            .map(|card| (acting.start(Creature::bake(card.recipe(), detail)), card.place(acting)));
        Ok(Self { side, card, actor, acting, seconds: 0.0, scene })
    }

    #[cfg(feature = "app")]
    pub(crate) fn animator(&mut self) -> Option<&mut Animator> {
        self.actor.as_mut().map(|(animator, _)| animator)
    }

    /// Moves time on.
    /// `open` is how far it has turned toward us, from edge on at 0 to 1; below 0 it is turning away.
    pub(crate) fn advance(&mut self, seconds: f32, open: f32) {
        let end = self.seconds + f64::from(seconds);
        let turn = f64::from(TURN_SECONDS);
        let angle = 0.5 * PI * (1.0 - open.abs());
        // Halfway over it is lifted toward us, and its near edge dips.
        let lift = 1.0 + 0.05 * smoothstep(1.0, 0.0, open.abs());
        let tilt = Affine2::from_cols(
            vec2(cos(angle).max(0.01), 0.12 * sin(angle) * open.signum()) * lift,
            Vec2::Y * lift,
            Vec2::ZERO,
        );
        let tilt = if open.abs() < 1.0 { tilt } else { Affine2::IDENTITY };
        self.scene.items.clear();
        self.scene.items.push(Item { place: tilt, ..Item::of_drawing(&self.side, (end * 1.2) as usize) });
        if let (Some((animator, place)), Some(card)) = (&mut self.actor, &self.card) {
            for index in (self.seconds / turn) as u64 + 1..=(end / turn) as u64 {
                let turn_starts = index as f64 * turn;
                animator.pass(turn_starts - self.seconds);
                self.seconds = turn_starts;
                match card.moves[index as usize / 2 % 2].0 {
                    _ if !self.acting.is_free() => {}
                    _ if index % 2 == 0 => animator.set_pose(Pose::Idle),
                    pose if pose.is_one_shot() => animator.play(pose),
                    pose => animator.set_pose(pose),
                }
            }
            animator.advance((end - self.seconds) as f32);
            self.scene.add_creature(animator.creature(), animator.posture(), tilt * *place);
        }
        self.seconds = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_has_two_different_moves_and_every_move_is_somebodys() {
        let moves: Vec<_> =
            (0..80).map(|seed| Card::new(&Recipe::from_seed(seed), Typesetter::EMBEDDED).moves).collect();
        assert!(moves.iter().all(|[first, second]| first != second));
        assert!(MOVES.iter().all(|each| moves.as_flattened().contains(each)));
    }

    #[test]
    fn any_name_stays_on_the_card() {
        for name in [
            "I".to_owned(),
            "W".repeat(256),
            "Ada Augusta King, Countess of Lovelace".into(),
            format!("a{}", "\u{301}".repeat(90)),
            "one\ntwo".into(),
        ] {
            let card = Card::new(&Recipe::from_name(&name).unwrap(), Typesetter::EMBEDDED);
            let front = card.front(Detail::for_scale(64.0), false).unwrap();
            let Bounds { min, max } = front.mesh().bounds();
            assert!(VIEW.grown(0.03).contains(min) && VIEW.grown(0.03).contains(max), "{name}");
        }
    }
}
