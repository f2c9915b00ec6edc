//! Faults in the drawings that can be counted, looked for in every variant and over many seeds.

mod cost;
mod crowd;
mod figures;
mod footwork;
mod motion;
mod people;
mod pets;
#[path = "../../tests/all/pieces.rs"]
mod pieces;
mod tools;
mod variants;

use crate::parts::State;
use crate::*;

/// Pixels to a world unit on a 7×5 board at 1600×1000.
const BOARD_SCALE: f32 = 160.0;
/// The side of a picture, and its row that is the floor.
const SIDE: usize = 352;
const FLOOR_ROW: usize = 320;

type Pixel = [u8; 4];

fn bake(recipe: &Recipe) -> Creature {
    bake_view(recipe, View::Quarter)
}

fn bake_view(recipe: &Recipe, view: View) -> Creature {
    Creature::bake_with(recipe, Detail::for_scale(BOARD_SCALE), view, false, 1.0)
}

/// The bases that a drawn creature can be on.
fn drawn_bases() -> Vec<Base> {
    Base::ALL.iter().copied().filter(|base| !base.is_plush()).collect()
}

/// The pixel of a picture that shows a point.
fn index_of(point: Vec2) -> usize {
    let pixel = point * BOARD_SCALE;
    (FLOOR_ROW as f32 - pixel.y) as usize * SIDE + (SIDE as f32 / 2.0 + pixel.x) as usize
}

/// Some of a creature's layers at board size, on nothing. `shows` is given each layer's place and part.
fn picture(creature: &Creature, shows: impl Fn(usize, &str) -> bool) -> Vec<Pixel> {
    picture_in(creature, State::REST, shows)
}

fn picture_in(creature: &Creature, state: State, shows: impl Fn(usize, &str) -> bool) -> Vec<Pixel> {
    let corner = Vec2::new(SIDE as f32 / -2.0, FLOOR_ROW as f32 - SIDE as f32);
    let view = Bounds { min: corner / BOARD_SCALE, max: (corner + SIDE as f32) / BOARD_SCALE };
    let mut scene =
        Scene::new(SIDE as u32, SIDE as u32, view).unwrap().with_background(Background::Transparent);
    let layers = creature.layers(state).enumerate().filter(|(index, layer)| shows(*index, layer.part_id()));
    let posture = Posture {
        ranges: layers.map(|(_, layer)| layer.frames[0].clone()).collect(),
        ..Posture::rest(creature)
    };
    scene.add_creature(creature, &posture, Affine2::IDENTITY);
    scene.render().rgba().as_chunks().0.to_vec()
}

/// How many pixels differ by more than `step` in some channel, once laid on paper.
fn differing(a: &[Pixel], b: &[Pixel], step: i32) -> usize {
    let seen = |pixel: &Pixel, c: usize| 232 + (i32::from(pixel[c]) - 232) * i32::from(pixel[3]) / 255;
    a.iter().zip(b).filter(|(a, b)| a != b && (0..3).any(|c| (seen(a, c) - seen(b, c)).abs() > step)).count()
}

fn with(recipe: &Recipe, settings: &str) -> Recipe {
    let mut recipe = recipe.clone();
    for setting in settings.split_whitespace() {
        recipe.set(&setting.parse().unwrap());
    }
    recipe
}

fn all_species() -> Vec<Species> {
    Species::ids().map(|id| Species::named(id).unwrap()).collect()
}

fn drawn_species() -> Vec<Species> {
    all_species().into_iter().filter(|species| species.roll(0).base() != Base::Plush).collect()
}

/// Fails with every fault, not only the first.
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
