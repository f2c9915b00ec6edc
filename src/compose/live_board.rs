//! A stage that somebody is looking at: it is edited, pointed at and picked from.

use super::plan::{CELL_HEIGHT, FLOOR, Plan};
use super::stage::{Stage, enter};
use crate::geometry::{Bounds, Vec2, vec2};
use crate::motion::Pose;
use crate::recipe::Board;
use crate::{Result, parallel};

/// How long a pointer that has stopped holds their attention.
const ATTENTION_SECONDS: f64 = 3.0;

impl Stage {
    /// Shows another board, or the same at another size. Whoever is still in the same cell carries on.
    pub(crate) fn recast(&mut self, board: &Board, size: [u32; 2]) -> Result<()> {
        let is_new =
            |&index: &usize| self.actors[index].animator.creature().recipe() != &board.creatures()[index];
        let same_grid = (self.actors.len(), self.plan.columns) == (board.creatures().len(), board.columns());
        match same_grid.then(|| (0..self.actors.len()).filter(is_new).collect::<Vec<_>>()) {
            Some(new) if new.len() < self.actors.len() => {
                let actors = parallel::map(&new, |&index| {
                    enter(self.acting.bake(&board.creatures()[index], self.scene.detail(), true), self.acting)
                });
                for (index, actor) in new.into_iter().zip(actors) {
                    self.actors[index] = actor;
                }
                self.resize(board, size)
            }
            _ => Self::new(board, size, self.scene.background, self.acting).map(|stage| *self = stage),
        }
    }

    pub(crate) fn set_boil(&mut self, boil: bool) {
        self.boil = boil;
        for actor in &mut self.actors {
            actor.animator.set_boil(boil);
        }
    }

    /// Has everyone watch a pixel of the picture, until it has lain still for a while.
    pub(crate) fn point_at(&mut self, pixel: Vec2) {
        let until = self.director.seconds() + ATTENTION_SECONDS;
        self.director.pointer = Some((self.scene.point_at(pixel), until));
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

impl Plan {
    fn cell(&self, index: usize) -> Bounds {
        let foot = self.feet(index) - vec2(0.0, FLOOR);
        Bounds::between(
            foot - vec2(self.cell_width / 2.0, 0.0),
            foot + vec2(self.cell_width / 2.0, CELL_HEIGHT),
        )
    }
}

#[cfg(test)]
#[test]
fn faces_follow_the_pointer() {
    let board = Board::roll(3, 6, 2, &crate::Species::usual()).unwrap();
    let turns = [-200.0, 400.0].map(|x| {
        let acting = super::Acting::of_pose(Pose::Idle.into());
        let mut stage = Stage::new(&board, [200, 80], crate::Background::Paper, acting).unwrap();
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
