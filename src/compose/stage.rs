//! A board as a scene: held still, or alive.

use super::arrangement::Arrangement;
use super::director::{Actor, Director};
use super::floor::{self, SHADOWS_EACH};
use super::{Acting, Plan};
use crate::creature::Creature;
use crate::geometry::{Affine2, BOIL_FRAMES, Bounds, Detail, Seed, Vec2, vec2};
use crate::medium::Drawing;
use crate::motion::Pose;
use crate::recipe::{Board, Recipe};
use crate::scene::{Background, Scene};
use crate::{Result, parallel};

impl Arrangement {
    /// A board with no director.
    pub(super) fn board(
        board: &Board,
        size: [u32; 2],
        ground: Background,
        acting: Acting,
        moving: bool,
    ) -> Result<Self> {
        let plan = Plan::new(board, size);
        let scene = plan.sheet()?;
        let creatures = parallel::map(board.creatures(), |recipe| {
            Creature::bake_with(recipe, scene.detail(), moving, 1.0)
        });
        let standing: Vec<_> = creatures
            .iter()
            .enumerate()
            .map(|(index, creature)| (creature, plan.place(index, creature, acting)))
            .collect();
        let backdrops = floor::of_board(board, &plan, (ground, scene.detail()), &standing)?;
        Ok(Self {
            scene,
            backdrops,
            creatures: standing.into_iter().map(|(creature, place)| (creature.clone(), place)).collect(),
        })
    }
}

/// A living board.
#[derive(Debug)]
pub(crate) struct Stage {
    actors: Vec<Actor>,
    director: Director,
    acting: Acting,
    floors: Vec<Drawing>,
    /// The actors from back to front.
    order: Vec<usize>,
    boil: bool,
    /// Whoever was last greeted.
    speaker: Option<usize>,
    plan: Plan,
    /// The floors, then the actors in order.
    pub(crate) scene: Scene,
}

fn enter(recipe: &Recipe, detail: Detail, acting: Acting) -> Actor {
    let mut animator = acting.start(Creature::bake(recipe, detail));
    acting.stagger(&mut animator);
    Actor::new(animator)
}

impl Stage {
    /// Bakes a board. Unless `acting` says what everyone does, a director does.
    pub(crate) fn new(board: &Board, size: [u32; 2], ground: Background, acting: Acting) -> Result<Self> {
        let plan = Plan::new(board, size);
        let scene = plan.sheet()?.with_background(ground);
        let actors = parallel::map(board.creatures(), |recipe| enter(recipe, scene.detail(), acting));
        let director = Director::new(Seed::new(board.seed()), board.columns(), acting.is_free());
        let mut stage = Self {
            order: (0..actors.len()).collect(),
            actors,
            director,
            acting,
            floors: Vec::new(),
            boil: true,
            speaker: None,
            plan,
            scene,
        };
        stage.resize(board, size)?;
        Ok(stage)
    }

    /// Shows another board, or the same at another size. Whoever is still in the same cell carries on.
    pub(crate) fn recast(&mut self, board: &Board, size: [u32; 2]) -> Result<()> {
        let is_new =
            |&index: &usize| self.actors[index].animator.creature().recipe() != &board.creatures()[index];
        let same_grid = (self.actors.len(), self.plan.columns) == (board.creatures().len(), board.columns());
        match same_grid.then(|| (0..self.actors.len()).filter(is_new).collect::<Vec<_>>()) {
            Some(new) if new.len() < self.actors.len() => {
                let actors = parallel::map(&new, |&index| {
                    enter(&board.creatures()[index], self.scene.detail(), self.acting)
                });
                for (index, actor) in new.into_iter().zip(actors) {
                    self.actors[index] = actor;
                }
                self.resize(board, size)
            }
            _ => Self::new(board, size, self.scene.background, self.acting).map(|stage| *self = stage),
        }
    }

    /// Fits the board to a new size. Everyone carries on, and is baked again only if the level of detail
    /// changes.
    fn resize(&mut self, board: &Board, size: [u32; 2]) -> Result<()> {
        let plan = Plan::new(board, size);
        let ground = self.scene.background;
        let mut scene = plan.sheet()?.with_background(ground);
        let detail = scene.detail();
        if detail != self.scene.detail() {
            let creatures = parallel::map(board.creatures(), |recipe| Creature::bake(recipe, detail));
            for (actor, creature) in self.actors.iter_mut().zip(creatures) {
                actor.animator.recast(creature);
            }
        }
        for (index, actor) in self.actors.iter_mut().enumerate() {
            actor.home = plan.place(index, actor.animator.creature(), self.acting);
        }
        let standing: Vec<_> =
            self.actors.iter().map(|actor| (actor.animator.creature(), actor.home)).collect();
        self.floors = floor::of_board(board, &plan, (ground, detail), &standing)?;
        for floor in &self.floors {
            scene.add_drawing(floor, 0);
        }
        for actor in &self.actors {
            scene.add_creature(actor.animator.creature(), actor.animator.posture(), actor.home);
        }
        self.scene = scene;
        self.plan = plan;
        self.director.cell_width = plan.cell_width;
        self.show();
        Ok(())
    }

    pub(crate) fn set_boil(&mut self, boil: bool) {
        self.boil = boil;
        for actor in &mut self.actors {
            actor.animator.set_boil(boil);
        }
    }

    /// Has everyone watch a pixel of the picture, until it has lain still for a while.
    pub(crate) fn point_at(&mut self, pixel: Vec2) {
        self.director.point_at(self.scene.point_at(pixel));
    }

    /// Moves time on.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.director.run(&mut self.actors, seconds.into());
        for actor in &mut self.actors {
            actor.animator.show();
        }
        self.show();
    }

    /// Copies everyone's place and posture into the scene.
    fn show(&mut self) {
        let (floor_items, items) = self.scene.items.split_at_mut(self.floors.len());
        let frame = if self.boil { self.director.seconds() as usize % BOIL_FRAMES } else { 0 };
        for ((item, floor), actors) in
            floor_items.iter_mut().zip(&self.floors).zip(self.actors.chunks(SHADOWS_EACH))
        {
            item.posture.ranges[0] = floor.frames[frame].clone();
            item.posture.bones.clear();
            let shadows = actors.iter().map(|actor| actor.place().translation - actor.home.translation);
            item.posture
                .bones
                .extend([vec2(0.0, 0.0)].into_iter().chain(shadows).map(Affine2::from_translation));
        }
        let columns = self.director.columns;
        self.order.sort_unstable_by_key(|&index| (index / columns, self.actors[index].lane, index));
        for (item, &index) in items.iter_mut().zip(&self.order) {
            let actor = &self.actors[index];
            item.mesh = actor.animator.creature().mesh.clone();
            item.place = actor.place();
            item.posture.copy(actor.animator.posture());
        }
    }

    /// The creature that is nearest to a pixel, in that pixel's row.
    pub(crate) fn nearest(&self, pixel: Vec2) -> Option<usize> {
        let point = self.scene.point_at(pixel);
        let in_row =
            |&index: &usize| (self.plan.cell(index).min.y..self.plan.cell(index).max.y).contains(&point.y);
        let away =
            |&index: &usize| (self.plan.cell(index).center().x + self.actors[index].away - point.x).abs();
        let near = (0..self.actors.len()).filter(in_row).filter(|index| away(index) < self.plan.cell_width);
        near.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// A creature's cell, in pixels.
    pub(crate) fn cell(&self, index: usize) -> Bounds {
        self.scene.pixels_of(self.plan.cell(index))
    }

    /// Opens the mouth of whoever was last greeted.
    pub(crate) fn set_loudness(&mut self, loudness: f32) {
        if let Some(actor) = self.speaker.and_then(|index| self.actors.get_mut(index)) {
            actor.animator.set_loudness(loudness);
        }
    }

    /// Has a creature show that it has been picked.
    pub(crate) fn greet(&mut self, index: usize) {
        self.set_loudness(0.0);
        self.speaker = Some(index);
        if let Some(actor) = self.actors.get_mut(index) {
            actor.animator.play(Pose::Hop);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Species;

    fn stage(acting: Acting) -> Stage {
        let board = Board::roll(3, 6, 2, &Species::usual()).unwrap();
        Stage::new(&board, [200, 80], Background::Paper, acting).unwrap()
    }

    #[test]
    fn strollers_pass_wholly_before_or_behind_and_come_home() {
        let mut stage = stage(Acting::default());
        let mut lanes = Vec::new();
        let mut last_order = Vec::new();
        for _ in 0..6000 {
            stage.advance(0.1);
            for (index, actor) in stage.actors.iter().enumerate() {
                let away = (actor.place().translation.x - actor.home.translation.x).abs();
                let depth = stage.order.iter().position(|&each| each == index).unwrap();
                if away > 0.6 * stage.director.cell_width {
                    assert_eq!(depth % 6, if actor.lane > 0 { 5 } else { 0 });
                    assert_eq!(last_order[depth], index, "it changed depth on the way");
                    lanes.push(actor.lane);
                }
                assert!(actor.lane != 0 || actor.away.abs() < 0.06, "{index} is {} from home", actor.away);
            }
            last_order.clone_from(&stage.order);
        }
        assert!(lanes.contains(&1) && lanes.contains(&-1) && !lanes.contains(&0));
    }

    #[test]
    fn a_board_plays_out_alike_in_one_step_or_in_many() {
        let mut leap = stage(Acting::default());
        let mut steps = stage(Acting::default());
        leap.advance(40.0);
        for _ in 0..40 * 64 {
            steps.advance(1.0 / 64.0);
        }
        for (a, b) in leap.scene.items.iter().zip(&steps.scene.items) {
            assert!(a.place.abs_diff_eq(b.place, 1e-3));
            assert!(
                a.posture.bones.iter().zip(&b.posture.bones).take(12).all(|(a, b)| a.abs_diff_eq(*b, 1e-3))
            );
        }
    }

    #[test]
    fn faces_follow_the_pointer() {
        let turns = [-200.0, 400.0].map(|x| {
            let mut stage = stage(Acting { pose: Some(crate::Pose::Idle), expression: None });
            stage.point_at(vec2(x, 40.0));
            stage.advance(1.5);
            let slide = |item: &crate::scene::Item| {
                item.posture.bones[3].translation.x - item.posture.bones[2].translation.x
            };
            stage.scene.items[1..].iter().map(slide).collect::<Vec<_>>()
        });
        assert!(
            turns[0].iter().all(|&slide| slide < -0.005) && turns[1].iter().all(|&slide| slide > 0.005),
            "{turns:?}"
        );
    }
}
