//! What a kit is to hold.

use crate::compose::each_once;
use crate::keyword::keywords;
use crate::motion::{Expression, Move, Pose};
use crate::parts::View;

keywords! {
    /// The kinds of game.
    pub(crate) enum Genre { Platformer, Topdown, Dialogue }
}

/// Whatever is empty or `None` is as the genre has it.
#[derive(Clone, Debug)]
pub(crate) struct Kit {
    pub(crate) genre: Genre,
    pub(crate) height_px: Option<u32>,
    pub(crate) poses: Vec<Move>,
    pub(crate) views: Vec<View>,
    pub(crate) expressions: Vec<Expression>,
    pub(crate) fps: Option<f32>,
    /// The longest side of a page.
    pub(crate) page_px: u32,
    /// Whether each frame is a file too, and whether each layer is a sheet too.
    pub(crate) frames: bool,
    pub(crate) layers: bool,
    /// Whether each view is a skinned glTF too, and whether that is for an engine that blends in linear light.
    pub(crate) glb: bool,
    pub(crate) linear: bool,
    /// Whether to leave out what is drawn round it.
    pub(crate) no_emote: bool,
}

impl Kit {
    pub(crate) const USUAL_PAGE_PX: u32 = 2048;

    /// With nothing asked for but its genre.
    pub(crate) fn usual(genre: Genre) -> Self {
        Self {
            genre,
            height_px: None,
            poses: Vec::new(),
            views: Vec::new(),
            expressions: Vec::new(),
            fps: None,
            page_px: Self::USUAL_PAGE_PX,
            frames: false,
            layers: false,
            glb: false,
            linear: false,
            no_emote: false,
        }
    }

    pub(super) fn height_px(&self) -> f32 {
        self.height_px.unwrap_or(if self.genre == Genre::Dialogue { 256 } else { 128 }) as f32
    }

    /// A run needs four drawings to a stride, or its moment in the air is missed.
    pub(super) fn fps(&self, pose: Move) -> f32 {
        self.fps.unwrap_or(if pose == Pose::Run { 16.0 } else { 12.0 })
    }

    pub(super) fn poses(&self) -> Vec<Move> {
        use Pose::*;
        let usual: &[Pose] = match self.genre {
            Genre::Platformer => &[Idle, Walk, Run, Jump, Fall, Land, Attack, Hurt, Die, Climb, Block, Shoot],
            Genre::Topdown => &[Idle, Walk, Run, Attack, Hurt, Die],
            Genre::Dialogue => &[],
        };
        each_once(&self.poses, &Move::all(usual))
    }

    pub(super) fn views(&self) -> Vec<View> {
        let usual: &[View] = match self.genre {
            Genre::Platformer => &[View::Side],
            Genre::Topdown => &[View::Front, View::Side, View::Back],
            Genre::Dialogue => &[View::Quarter],
        };
        each_once(&self.views, usual)
    }

    pub(super) fn expressions(&self) -> Vec<Expression> {
        each_once(&self.expressions, Expression::ALL)
    }

    /// What an animation is called in a view: `walk`, or `walk_front` where the view has to be said.
    pub(super) fn name(&self, what: &str, view: View) -> String {
        if self.genre == Genre::Topdown || self.views().len() > 1 {
            format!("{what}_{view}")
        } else {
            what.to_owned()
        }
    }
}
