//! Where a board's cells fall in a picture. They stretch to fill it.

use super::Acting;
use crate::Result;
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Vec2, vec2};
use crate::recipe::Board;
use crate::scene::Scene;

pub(super) const CELL_HEIGHT: f32 = 1.35;
const CELL_WIDTHS: [f32; 2] = [1.0, 1.8];
/// How far above the bottom of its cell a creature stands, and how much of the cell it leaves empty.
pub(super) const FLOOR: f32 = 0.05;
const ELBOW_ROOM: Vec2 = vec2(0.07, 0.1);
/// The clear paper round the cells: at each side and above, for hops and emotes, and below.
const MARGINS: [f32; 3] = [0.1, 0.13, 0.19];
/// Creatures are shown this much over life size if their cells have room.
const ZOOM: f32 = 1.14;

/// A grid in a picture. Its top left corner is the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    size: [u32; 2],
    pub(super) columns: usize,
    pub(super) cell_width: f32,
    view: Bounds,
}

impl Plan {
    pub(crate) fn new(board: &Board, size: [u32; 2]) -> Self {
        let [side, above, below] = MARGINS;
        let columns = board.columns() as f32;
        let height = board.rows() as f32 * CELL_HEIGHT;
        let room = (height + above + below) * size[0] as f32 / size[1].max(1) as f32 - 2.0 * side;
        let cell_width = (room / columns).clamp(CELL_WIDTHS[0], CELL_WIDTHS[1]);
        let view =
            Bounds { min: vec2(-side, -height - below), max: vec2(columns * cell_width + side, above) };
        Self { size, columns: board.columns(), cell_width, view }
    }

    pub(crate) fn sheet(&self) -> Result<Scene> {
        Scene::new(self.size[0], self.size[1], self.view)
    }

    /// The middle of a cell's floor.
    pub(super) fn feet(&self, index: usize) -> Vec2 {
        let column = (index % self.columns) as f32;
        let row = (index / self.columns) as f32;
        vec2((column + 0.5) * self.cell_width, FLOOR - (row + 1.0) * CELL_HEIGHT)
    }

    /// Stands a creature in its cell, shrunk if it would reach a neighbour.
    pub(super) fn place(&self, index: usize, creature: &Creature, acting: Acting) -> Affine2 {
        let bounds = if acting.is_free() { creature.bounds() } else { acting.reach(creature.recipe()) };
        let room = vec2(self.cell_width, CELL_HEIGHT) - ELBOW_ROOM;
        let scale = (room.x / bounds.size().x).min(room.y / bounds.max.y).min(ZOOM);
        Affine2::from_translation(self.feet(index) - vec2(bounds.center().x * scale, 0.0))
            * Affine2::from_scale(Vec2::splat(scale))
    }
}

#[cfg(test)]
#[test]
fn every_creature_stays_in_its_cell() {
    let species: Vec<_> = crate::Species::ids().map(|id| crate::Species::named(id).unwrap()).collect();
    for (seed, size) in [(1, [1600, 1000]), (2, [600, 1000]), (3, [3000, 600])] {
        let board = Board::roll(seed, 10, 18, &species).unwrap();
        let plan = Plan::new(&board, size);
        let scene = crate::Picture::of_board(&board).with_size(size[0], size[1]).scene().unwrap();
        for (index, item) in scene.items[scene.items.len() - 180..].iter().enumerate() {
            let Bounds { min, max } = item.mesh.bounds();
            let [min, max] = [min, max].map(|corner| item.place.transform_point2(corner) - plan.feet(index));
            assert!(
                max.x.max(-min.x) < plan.cell_width / 2.0 && max.y < CELL_HEIGHT - FLOOR,
                "{seed}: {index}"
            );
        }
    }
}
