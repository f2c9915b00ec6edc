//! What to make a glTF of, and how finely.

use std::io::{self, Write};

use super::document::{self, Finish};
use super::footage::{Footage, Programme};
use crate::compose::{Crop, each_once, legible};
use crate::creature::Creature;
use crate::export::embedded_recipe;
use crate::export::still::Job;
use crate::geometry::Detail;
use crate::motion::{Expression, Move, Pose};
use crate::parts::View;
use crate::recipe::{Document, Recipe};
use crate::scene::Scene;
use crate::{Error, Result};

/// With no size, it is made in the first of these ways that is small enough: for so many pixels to a world unit, and
/// with so much care for its keys.
const ATTEMPTS: [(f32, f32); 4] = [(256.0, 1.0), (128.0, 1.0), (64.0, 1.0), (64.0, 0.25)];
pub(super) const USUAL_BYTES: usize = 2_500_000;
/// About what a vertex, a pose and an expression each add to a file, for passing over an attempt that is hopeless.
const BYTES_EACH: [usize; 3] = [32, 50_000, 10_000];

/// A creature as one skinned mesh with its animations, for any engine that reads binary glTF.
///
/// It faces +x and stands on the origin, with y up. Each pose is an animation of the same name. Each expression is
/// one such as `face_happy`, which touches nothing that a pose does, so that the two can play together.
///
/// ```
/// use menagerie::{Document, Model, Pose, Recipe};
///
/// let mut glb = Vec::new();
/// Model::new(&Recipe::from_seed(7)).with_poses(&[Pose::Idle, Pose::Walk]).write(&mut glb)?;
/// assert_eq!(Document::from_bytes(&glb)?, Document::Creature(Recipe::from_seed(7)));
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Model {
    pub(super) recipe: Recipe,
    poses: Vec<Move>,
    expressions: Vec<Expression>,
    pub(super) view: View,
    flip: bool,
    is_linear: bool,
    pub(crate) size: Option<[u32; 2]>,
    /// Whether it has the dust, the speed lines and the signs that go with its poses.
    pub(crate) has_marks: bool,
    pub(crate) embeds: bool,
}

impl Model {
    /// Every pose and expression, drawn as finely as fits in 2.5 MB.
    pub fn new(recipe: &Recipe) -> Self {
        Self {
            recipe: recipe.clone(),
            poses: Move::all(Pose::ALL),
            expressions: Expression::ALL.into(),
            view: View::Quarter,
            flip: false,
            is_linear: false,
            size: None,
            has_marks: true,
            embeds: true,
        }
    }

    /// Sets the poses. With none, it has them all.
    pub fn with_poses(self, poses: &[Pose]) -> Self {
        self.with_moves(&Move::all(poses))
    }

    /// The same as [`with_poses`](Self::with_poses), for poses that may be your own.
    pub fn with_moves(self, poses: &[Move]) -> Self {
        Self { poses: each_once(poses, &Move::all(Pose::ALL)), ..self }
    }

    /// Sets the expressions. With none, it has them all. It always has the neutral one.
    pub fn with_expressions(self, expressions: &[Expression]) -> Self {
        Self { expressions: each_once(expressions, Expression::ALL), ..self }
    }

    /// Sets the side that it is seen from.
    pub fn with_view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Draws it with the detail of a [`Picture`](crate::Picture) so many pixels square, however large that makes the
    /// file. It is no taller for it.
    pub fn with_size(self, pixels: u32) -> Self {
        Self { size: Some([pixels; 2]), ..self }
    }

    /// Makes it face −x.
    pub fn with_flip(self, flip: bool) -> Self {
        Self { flip, ..self }
    }

    /// Adjusts translucent marks for an engine that blends in linear light, as Godot, Unity, Bevy and Blender do.
    /// three.js does not, unless it draws to a texture first.
    pub fn with_linear(self, is_linear: bool) -> Self {
        Self { is_linear, ..self }
    }

    /// Writes the bytes of a `.glb`.
    pub fn write(&self, mut out: impl Write) -> Result<()> {
        self.job()?(&mut out).map_err(Error::writing("a glb"))
    }

    pub(crate) fn job(&self) -> Result<Job> {
        if let Some([width, height]) = self.size {
            Scene::check_size(width, height)?;
        }
        let model = self.clone();
        Ok(Box::new(move |out| out.write_all(&model.bytes()?)))
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let recipe = self.embeds.then(|| embedded_recipe::text(Document::Creature(self.recipe.clone())));
        let Self { ref poses, ref expressions, flip, has_marks, .. } = *self;
        let programme = Programme { poses, expressions, flip, has_marks };
        let glb = |creature: Creature, care: f32| {
            let finish = Finish { recipe: recipe.as_deref(), is_linear: self.is_linear, care };
            document::glb(&Footage::of(creature, &programme), finish)
        };
        if let Some(size) = self.size {
            return glb(legible(&self.recipe, Crop::Full.scale(size), Crop::Full, self.view, true), 1.0);
        }
        let mut bytes = Vec::new();
        for (scale, care) in ATTEMPTS {
            let creature = Creature::bake_view(&self.recipe, Detail::for_scale(scale), self.view);
            let counts = [creature.mesh().vertices().len(), self.poses.len(), self.expressions.len()];
            let guess: usize = counts.iter().zip(BYTES_EACH).map(|(count, each)| count * each).sum();
            if guess > USUAL_BYTES && !creature.detail().is_tiny() {
                continue;
            }
            bytes = glb(creature, care)?;
            if bytes.len() <= USUAL_BYTES {
                break;
            }
        }
        Ok(bytes)
    }
}
