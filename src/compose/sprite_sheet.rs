//! What to make a sprite sheet of.

use crate::motion::{Expression, Move, Pose};
use crate::parts::View;
use crate::recipe::Recipe;

const USUAL_POSES: [Pose; 7] =
    [Pose::Idle, Pose::Walk, Pose::Run, Pose::Hop, Pose::Attack, Pose::Hurt, Pose::Sleep];

/// A creature's poses as transparent frames, facing right and walking on the spot.
/// With the `export` feature it can be saved.
///
/// Every frame of every sheet shows the same box of the world, so a cast keeps its relative sizes.
#[derive(Clone, Debug)]
#[must_use]
#[cfg_attr(not(feature = "export"), expect(dead_code, reason = "the release has this type in every build"))]
pub struct SpriteSheet {
    pub(crate) recipe: Recipe,
    pub(super) poses: Vec<Move>,
    pub(super) size: [u32; 2],
    pub(super) fps: f32,
    pub(super) expression: Option<Expression>,
    pub(super) views: Vec<View>,
    pub(super) flip: bool,
}

impl SpriteSheet {
    /// Idle, walk, run, hop, attack, hurt and sleep, in frames of 320 pixels, 12 to a second.
    pub fn new(recipe: &Recipe) -> Self {
        Self {
            recipe: recipe.clone(),
            poses: Move::all(&USUAL_POSES),
            size: [320, 320],
            fps: 12.0,
            expression: None,
            views: vec![View::Quarter],
            flip: false,
        }
    }

    /// Sets the poses. Each is there once, for one cycle; with none, the usual ones are.
    pub fn with_poses(self, poses: &[Pose]) -> Self {
        self.with_moves(&Move::all(poses))
    }

    /// The same as [`with_poses`](Self::with_poses), for poses that may be your own.
    pub fn with_moves(mut self, poses: &[Move]) -> Self {
        self.poses = each_once(poses, &Move::all(&USUAL_POSES));
        self
    }

    /// Sets the sides that each pose is seen from. With more than one, an animation is named for both, as
    /// `walk-back` is.
    pub fn with_views(mut self, views: &[View]) -> Self {
        self.views = each_once(views, &[View::Quarter]);
        self
    }

    /// Sets the size of a frame in pixels.
    pub fn with_size(self, width: u32, height: u32) -> Self {
        Self { size: [width, height], ..self }
    }

    /// Sets the frames a second, from 1 to 120.
    pub fn with_fps(self, fps: f32) -> Self {
        Self { fps, ..self }
    }

    /// Makes it face left. Each frame keeps its place in the grid.
    pub fn with_flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    /// Sets how it feels.
    pub fn with_expression(self, expression: Expression) -> Self {
        Self { expression: Some(expression), ..self }
    }
}

/// What was `asked` for without its repeats, or else what is `usual`.
pub(crate) fn each_once<T: Copy + PartialEq>(asked: &[T], usual: &[T]) -> Vec<T> {
    let firsts = asked.iter().enumerate().filter(|&(index, each)| !asked[..index].contains(each));
    if asked.is_empty() { usual.into() } else { firsts.map(|(_, &each)| each).collect() }
}
