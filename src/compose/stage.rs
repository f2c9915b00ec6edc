//! A board as a scene: held still, or alive.

use super::arrangement::Arrangement;
use super::director::{Actor, Director};
use super::floor::{self, SHADOWS_EACH};
use super::{Acting, Plan};
use crate::creature::Creature;
use crate::geometry::{Affine2, BOIL_FRAMES, Seed, sort_by_rank, vec2};
use crate::medium::Drawing;
use crate::recipe::{Board, Recipe};
use crate::scene::{Background, Scene};
use crate::{Result, parallel};

impl Arrangement {
    /// A board with no director, whose meshes take up no more than `room` bytes.
    pub(super) fn board(
        board: &Board,
        size: [u32; 2],
        ground: Background,
        acting: Acting,
        moving: bool,
        room: usize,
    ) -> Result<Self> {
        let plan = Plan::new(board, size);
        let scene = plan.sheet()?;
        let bake =
            |recipe: &Recipe| acting.bake(recipe, scene.detail(), moving).shelved_past(share_of(room, board));
        let creatures = parallel::map(board.creatures(), bake);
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

fn share_of(room: usize, board: &Board) -> usize {
    room / board.creatures().len().max(1)
}

/// A living board.
#[derive(Debug)]
pub(crate) struct Stage {
    pub(super) actors: Vec<Actor>,
    pub(super) director: Director,
    pub(super) acting: Acting,
    floors: Vec<Drawing>,
    /// The actors from back to front.
    order: Vec<usize>,
    pub(super) boil: bool,
    /// Whoever was last greeted.
    #[cfg(feature = "app")]
    pub(super) speaker: Option<usize>,
    pub(super) plan: Plan,
    /// The floors, then the actors in order.
    pub(crate) scene: Scene,
}

pub(super) fn enter(creature: Creature, acting: Acting) -> Actor {
    let mut animator = acting.start(creature);
    acting.stagger(&mut animator);
    Actor::new(animator)
}

impl Stage {
    /// Bakes a board. Unless `acting` says what everyone does, a director does.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn new(board: &Board, size: [u32; 2], ground: Background, acting: Acting) -> Result<Self> {
        Self::within(board, size, ground, acting, usize::MAX)
    }

    /// The same, with meshes that take up no more than `room` bytes.
    pub(super) fn within(
        board: &Board,
        size: [u32; 2],
        ground: Background,
        acting: Acting,
        room: usize,
    ) -> Result<Self> {
        let plan = Plan::new(board, size);
        let scene = plan.sheet()?.with_background(ground);
        let bake =
            |recipe: &Recipe| acting.bake(recipe, scene.detail(), true).shelved_past(share_of(room, board));
        let actors = parallel::map(board.creatures(), |recipe| enter(bake(recipe), acting));
        let director = Director::new(
            Seed::new(board.seed()),
            board.columns(),
            acting.is_free() && !acting.view.is_end_on(),
        );
        let mut stage = Self {
            order: (0..actors.len()).collect(),
            actors,
            director,
            acting,
            floors: Vec::new(),
            boil: true,
            #[cfg(feature = "app")]
            speaker: None,
            plan,
            scene,
        };
        stage.resize(board, size)?;
        Ok(stage)
    }

    /// Fits the board to a new size.
    /// Everyone carries on, and is baked again only if the level of detail changes.
    pub(super) fn resize(&mut self, board: &Board, size: [u32; 2]) -> Result<()> {
        let plan = Plan::new(board, size);
        let ground = self.scene.background;
        let mut scene = plan.sheet()?.with_background(ground);
        let detail = scene.detail();
        if detail != self.scene.detail() {
            let creatures = parallel::map(board.creatures(), |recipe| self.acting.bake(recipe, detail, true));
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
        let columns = self.plan.columns;
        self.order.clear();
        self.order.extend(0..self.actors.len());
        sort_by_rank(&mut self.order, |&index| {
            (index / columns * 256) as u32 + (self.actors[index].lane as i32 + 128) as u32
        });
        for (item, &index) in items.iter_mut().zip(&self.order) {
            let actor = &self.actors[index];
            item.recast(actor.animator.creature());
            item.place = actor.place();
            item.posture.copy(actor.animator.posture());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Species;

    fn stage() -> Stage {
        let board = Board::roll(3, 6, 2, &Species::usual()).unwrap();
        Stage::new(&board, [200, 80], Background::Paper, Acting::default()).unwrap()
    }

    #[test]
    fn strollers_pass_wholly_before_or_behind_and_come_home() {
        let mut stage = stage();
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
    fn a_board_that_keeps_no_mesh_is_the_same_picture() {
        let species = ["human", "kitten", "fox"].map(|id| Species::named(id).unwrap());
        let board = Board::roll(3, 2, 12, &species).unwrap();
        let size = [4096, 600];
        let ground = Background::Transparent;
        let hopping = Acting {
            pose: Some(crate::Pose::Hop.into()),
            expression: Some(crate::Expression::Surprised),
            view: crate::View::Front,
            ..Acting::default()
        };
        let pictures = |room: usize| {
            let mut stage = Stage::within(&board, size, ground, Acting::default(), room).unwrap();
            stage.advance(20.0);
            let still = |acting| {
                Arrangement::board(&board, size, ground, acting, false, room).unwrap().still(acting, None)
            };
            [stage.scene, still(Acting::default()), still(hopping)].map(|scene| {
                assert!(scene.items.iter().all(|item| (item.mesh.bytes() == 0) == (room == 0)));
                scene.render()
            })
        };
        assert!(pictures(0) == pictures(usize::MAX));
    }

    #[test]
    fn a_board_plays_out_alike_in_one_step_or_in_many() {
        let mut leap = stage();
        let mut steps = stage();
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
}
