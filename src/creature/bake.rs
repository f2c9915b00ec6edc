//! Baking: every part draws itself into one mesh.

use std::{cell::Cell, ops::Range, sync::Arc};

use crate::geometry::{BOIL_FRAMES, Bounds, Detail, Mesh, Seed};
use crate::medium::Sketch;
use crate::parts::{Bone, Depth, Landmarks, Layout, Pen, Rig, Stacking, State, Toy, drawers};
use crate::recipe::Recipe;

thread_local! {
    /// Buffers that have already grown, kept for the next bake on this thread.
    static SPARE_SKETCH: Cell<Option<Sketch>> = const { Cell::new(None) };
}

/// One part in one place in one state.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) part: usize,
    pub(crate) place: Stacking,
    pub(crate) frames: [Range<u32>; BOIL_FRAMES],
    state: State,
    /// Picks out what matters to the part from a whole creature's state.
    narrow: fn(State) -> State,
}

/// A recipe drawn: one mesh on bones, holding three inkings of every part.
///
/// Its feet are at the origin, y is up, and a standing biped is about one unit tall.
///
/// ```
/// use menagerie::{Creature, Detail, Posture, Recipe};
///
/// let creature = Creature::bake(&Recipe::from_seed(7), Detail::for_scale(256.0));
/// let posture = Posture::rest(&creature);
/// assert!(posture.indices(creature.mesh()).count() > 3000);
/// ```
#[derive(Clone, Debug)]
pub struct Creature {
    recipe: Recipe,
    detail: Detail,
    boil: bool,
    weight: f32,
    pub(crate) mesh: Arc<Mesh>,
    rig: Rig,
    /// From back to front.
    layers: Vec<Layer>,
    /// Each (part, state) that has been drawn, even if it came to nothing.
    baked: Vec<(usize, State)>,
    bounds: Bounds,
    pub(crate) landmarks: Landmarks,
    pub(crate) toy: Option<Toy>,
}

impl Creature {
    /// Draws a recipe in all three boil frames.
    pub fn bake(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_with(recipe, detail, true, 1.0)
    }

    /// Draws only the first boil frame, which is quicker and all that a still picture shows.
    pub fn bake_still(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_with(recipe, detail, false, 1.0)
    }

    /// Its lines are `weight` times as wide as usual.
    pub(crate) fn bake_with(recipe: &Recipe, detail: Detail, boil: bool, weight: f32) -> Self {
        Self::bake_some(recipe, detail, boil, weight, |_| true)
    }

    /// A still of one part alone.
    #[cfg(feature = "app")]
    pub(crate) fn bake_part(recipe: &Recipe, detail: Detail, part: usize) -> Self {
        Self::bake_some(recipe, detail, false, 1.0, |each| each == part)
    }

    fn bake_some(
        recipe: &Recipe,
        detail: Detail,
        boil: bool,
        weight: f32,
        wanted: impl Fn(usize) -> bool,
    ) -> Self {
        let on = recipe.layout();
        // A part that counts as baked is never drawn.
        let left_out = (0..drawers().count()).filter(|&part| !wanted(part));
        let mut creature = Self {
            recipe: recipe.clone(),
            detail,
            boil,
            weight,
            mesh: Arc::default(),
            rig: Rig::new(&on),
            layers: Vec::new(),
            baked: left_out.map(|part| (part, State::REST)).collect(),
            bounds: Bounds::around([]),
            landmarks: on.landmarks(),
            toy: on.toy,
        };
        creature.draw(&on, &[State::REST]);
        creature.bounds = creature.mesh.bounds();
        creature
    }

    /// Bakes whatever some states need that has not been baked yet, onto the end of the mesh.
    pub(crate) fn prepare(&mut self, states: &[State]) {
        if states.iter().any(|&state| self.lacks(state)) {
            self.draw(&self.recipe.layout(), states);
        }
    }

    fn lacks(&self, whole: State) -> bool {
        drawers().enumerate().any(|(index, part)| {
            let state = (part.state)(whole);
            part.suits(self.recipe.base()) && state != State::REST && !self.baked.contains(&(index, state))
        })
    }

    fn draw(&mut self, on: &Layout, states: &[State]) {
        let mut sketch = SPARE_SKETCH
            .take()
            .unwrap_or_else(|| Sketch::new(0))
            .with_detail(self.detail)
            .with_boil(self.boil && on.toy.is_none())
            .with_wobble(on.hand.wobble);
        self.recipe.lend_hand(&mut sketch);
        let warp = (on.hand.warp, Seed::new(self.recipe.seed()));
        sketch.warp = Some(warp).filter(|_| on.hand.warp > 0.0 && on.toy.is_none());
        sketch.weight = self.weight;
        sketch.builder.resume(&self.mesh);
        for &state in states {
            self.draw_parts(&mut sketch, on, state);
        }
        self.layers.sort_by_key(|layer| (layer.place.depth, layer.part));
        if sketch.builder.filed() > self.mesh.indices.len() {
            self.mesh = Arc::new(sketch.builder.mesh());
        }
        SPARE_SKETCH.set(Some(sketch));
    }

    /// Draws each part that has not yet been drawn as it looks in a state.
    fn draw_parts(&mut self, sketch: &mut Sketch, on: &Layout, whole: State) {
        for (index, part) in drawers().enumerate() {
            let state = (part.state)(whole);
            if !part.suits(self.recipe.base()) || self.baked.contains(&(index, state)) {
                continue;
            }
            let reroll = self.recipe.rerolls(index);
            let seed = Seed::new(self.recipe.seed()).named(part.id).with(reroll.into());
            let mut pen = Pen::new(sketch, &mut self.rig, on, seed, state);
            (part.draw)(&self.recipe.values().as_slice()[part.values.clone()], &mut pen, on);
            let sheets = pen.finish().expect("parameters are held to ranges in which every part draws");
            for sheet in sheets {
                self.layers.push(Layer {
                    part: index,
                    place: sheet.place,
                    frames: sheet.frames,
                    state,
                    narrow: part.state,
                });
            }
            self.baked.push((index, state));
        }
    }

    /// What it was drawn from.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// How finely it was drawn.
    pub fn detail(&self) -> Detail {
        self.detail
    }

    /// Its triangles, of every boil frame. A [`Posture`](crate::Posture) says which to show.
    ///
    /// An [`Animator`](crate::Animator) adds to the end of it the first time that it needs a new face, or
    /// when it is told to [`prepare`](crate::Animator::prepare).
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The box round it at rest.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The layers that show a state, from back to front. The state has to have been prepared.
    pub(crate) fn layers(&self, state: State) -> impl Iterator<Item = &Layer> + Clone {
        self.layers.iter().filter(move |layer| layer.state == (layer.narrow)(state))
    }

    /// Whether a layer's triangles belong in a picture of the head alone.
    pub(crate) fn is_on_head(&self, range: &Range<u32>) -> bool {
        let mut layers = self.layers.iter().filter(|layer| layer.frames.contains(range));
        layers.any(|layer| layer.place.depth.is_of_head())
    }

    /// The part that some of the mesh's indices belong to.
    pub(crate) fn part_of(&self, range: &Range<u32>) -> Option<usize> {
        self.layers.iter().find(|layer| layer.frames.contains(range)).map(|layer| layer.part)
    }

    /// The indices of the patches that a soft toy's eyes and mouth are worked out on.
    pub(crate) fn face_patches(&self) -> Range<u32> {
        self.layers
            .iter()
            .find(|layer| layer.place.depth == Depth::Visage)
            .map_or(0..0, |layer| layer.frames[0].clone())
    }

    pub(crate) fn bones(&self) -> &[Bone] {
        &self.rig.bones
    }
}

impl Layer {
    pub(crate) fn part_id(&self) -> &'static str {
        drawers().nth(self.part).map_or("", |part| part.id)
    }
}
