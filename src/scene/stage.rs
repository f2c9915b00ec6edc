//! A board laid out in a picture: cells that stretch to fill it, and a floor for each row.

use super::{Background, Item, Scene, floor};
use crate::creature::{Board, Creature, Face};
use crate::geometry::{Affine2, Bounds, Detail, Seed, Vec2, vec2};
use crate::medium::{Drawing, Sketch};
use crate::motion::Posture;
use crate::{Result, parallel};

const CELL_HEIGHT: f32 = 1.35;
const CELL_WIDTHS: [f32; 2] = [1.0, 1.8];
/// How far above the bottom of its cell a creature stands, and how much of the cell it leaves empty.
const FLOOR: f32 = 0.05;
const ELBOW_ROOM: Vec2 = vec2(0.07, 0.1);
/// The clear paper round the cells: at each side, above, and below, where a caption goes.
const MARGINS: [f32; 3] = [0.08, 0.03, 0.19];
/// Creatures are shown this much over life size if their cells have room.
const ZOOM: f32 = 1.14;

/// Where a board's cells fall in a picture. The grid's top left corner is the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    size: [u32; 2],
    columns: usize,
    cell_width: f32,
    view: Bounds,
}

impl Plan {
    pub(crate) fn new(board: &Board, size: [u32; 2]) -> Self {
        let [side, above, below] = MARGINS;
        let (columns, height) = (board.columns() as f32, board.rows() as f32 * CELL_HEIGHT);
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
    fn feet(&self, index: usize) -> Vec2 {
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        vec2((column + 0.5) * self.cell_width, FLOOR - (row + 1.0) * CELL_HEIGHT)
    }

    /// Stands a creature in its cell, shrunk if it would reach a neighbour.
    fn place(&self, index: usize, creature: &Creature) -> Affine2 {
        let bounds = creature.bounds();
        let room = vec2(self.cell_width, CELL_HEIGHT) - ELBOW_ROOM;
        let scale = (room.x / bounds.size().x).min(room.y / bounds.max.y).min(ZOOM);
        Affine2::from_translation(self.feet(index) - vec2(bounds.center().x * scale, 0.0))
            * Affine2::from_scale(Vec2::splat(scale))
    }
}

/// A board's creatures, baked and placed.
#[derive(Debug)]
pub(crate) struct Stage {
    creatures: Vec<Creature>,
    floor: Drawing,
    /// The floor, then each creature.
    pub(crate) scene: Scene,
}

impl Stage {
    /// Bakes a board. If it is `alive`, it gets all its boil frames and its blinks.
    pub(crate) fn new(board: &Board, size: [u32; 2], background: Background, alive: bool) -> Result<Self> {
        let plan = Plan::new(board, size);
        let detail = plan.sheet()?.detail();
        let creatures = parallel::map(board.creatures(), |recipe| {
            let mut creature = Creature::bake_frames(recipe, detail, alive);
            if alive {
                creature.prepare(Face::BLINK);
            }
            creature
        });
        Self::arranged(board, plan, background, creatures)
    }

    /// Fits a living board to a new size. It is baked again only if the level of detail changes.
    pub(crate) fn resize(&mut self, board: &Board, size: [u32; 2]) -> Result<()> {
        let (plan, background) = (Plan::new(board, size), self.scene.background);
        *self = match plan.sheet()?.detail() == self.detail() {
            true => Self::arranged(board, plan, background, self.creatures.clone())?,
            false => Self::new(board, size, background, true)?,
        };
        Ok(())
    }

    fn detail(&self) -> Detail {
        self.scene.detail()
    }

    fn arranged(board: &Board, plan: Plan, background: Background, creatures: Vec<Creature>) -> Result<Self> {
        let mut scene = plan.sheet()?.with_background(background);
        let places: Vec<_> =
            creatures.iter().enumerate().map(|(index, creature)| plan.place(index, creature)).collect();
        let mut sketch = Sketch::new(board.seed()).with_detail(scene.detail());
        if background != Background::Transparent {
            for row in 0..board.rows() {
                floor::line(
                    &mut sketch,
                    0.08,
                    plan.columns as f32 * plan.cell_width - 0.08,
                    plan.feet(row * plan.columns).y,
                );
            }
            for (creature, place) in creatures.iter().zip(&places) {
                let mut rng = Seed::new(creature.recipe().seed()).rng();
                floor::shadow(
                    &mut sketch,
                    place.translation,
                    creature.bounds().size().x * place.x_axis.x * 0.3,
                    &mut rng,
                );
            }
        }
        let floor = sketch.finish()?;
        scene.add_drawing(&floor, 0);
        for (creature, &place) in creatures.iter().zip(&places) {
            scene.add_creature(creature, &Posture::rest(creature), place);
        }
        Ok(Self { creatures, floor, scene })
    }

    /// Moves everyone to where they are after idling for some seconds.
    pub(crate) fn pose(&mut self, seconds: f32, boil: bool) {
        let frame = if boil { seconds as usize } else { 0 };
        self.scene.items[0].posture.ranges[0] = self.floor.frames[frame % self.floor.frames.len()].clone();
        for (creature, item) in self.creatures.iter().zip(&mut self.scene.items[1..]) {
            item.posture.idle(creature, seconds, boil);
        }
    }

    /// Shows a drawing over the board, in place of any that was there.
    pub(crate) fn overlay(&mut self, drawing: &Drawing) {
        self.scene.items.truncate(1 + self.creatures.len());
        self.scene.items.push(Item::of_drawing(drawing, 0));
    }
}

impl Scene {
    /// A board at rest on paper, its cells stretched to fill the picture.
    pub fn board(board: &Board, width: u32, height: u32) -> Result<Self> {
        Ok(Stage::new(board, [width, height], Background::Paper, false)?.scene)
    }
}

#[cfg(test)]
#[test]
fn every_creature_stays_in_its_cell() {
    let species: Vec<_> = crate::Species::ids().map(|id| crate::Species::named(id).unwrap()).collect();
    for (seed, size) in [(1, [1600, 1000]), (2, [600, 1000]), (3, [3000, 600])] {
        let board = Board::roll(seed, 10, 18, &species).unwrap();
        let (plan, stage) =
            (Plan::new(&board, size), Stage::new(&board, size, Background::Paper, false).unwrap());
        for (index, item) in stage.scene.items[1..].iter().enumerate() {
            let Bounds { min, max } = item.mesh.bounds();
            let [min, max] = [min, max].map(|corner| item.place.transform_point2(corner) - plan.feet(index));
            assert!(
                max.x.max(-min.x) < plan.cell_width / 2.0 && max.y < CELL_HEIGHT - FLOOR,
                "{seed}: {index}"
            );
        }
    }
}
