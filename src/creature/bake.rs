//! Baking: every part draws itself into one mesh.

use std::{cell::Cell, ops::Range, sync::Arc};

use super::aspect::{Aspect, Layer};
use crate::geometry::{Bounds, Detail, Hull, Mesh, Seed};
use crate::medium::{Margins, Sketch, Warp};
use crate::parts::{Bone, Depth, Landmarks, Layout, State, Toy, View, drawers};
use crate::recipe::Recipe;

thread_local! {
    /// Buffers that have already grown, kept for the next bake on this thread.
    static SPARE_SKETCH: Cell<Option<Sketch>> = const { Cell::new(None) };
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
    margins: Margins,
    pub(crate) mesh: Arc<Mesh>,
    /// Every side that has been drawn. The first is the one that shows.
    aspects: Vec<Aspect>,
    /// Every state that has been asked for, which a new side is drawn in too.
    states: Vec<State>,
    /// What has been drawn onto the mesh, in order.
    history: Vec<(View, Vec<State>)>,
    /// Whether the mesh has been let go, to be drawn again whenever it is needed.
    shelved: bool,
}

impl Creature {
    /// Draws a recipe in all three boil frames.
    pub fn bake(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_view(recipe, detail, View::Quarter)
    }

    /// The same from any side. [`Animator::set_view`](crate::Animator::set_view) turns one that is already baked.
    pub fn bake_view(recipe: &Recipe, detail: Detail, view: View) -> Self {
        Self::bake_with(recipe, detail, view, true, 1.0)
    }

    /// Draws only the first boil frame, which is quicker and all that a still picture shows.
    pub fn bake_still(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_with(recipe, detail, View::Quarter, false, 1.0)
    }

    /// Its lines are `weight` times as wide as usual.
    pub(crate) fn bake_with(recipe: &Recipe, detail: Detail, view: View, boil: bool, weight: f32) -> Self {
        let mut creature = Self::unbaked(recipe, detail, boil, weight);
        creature.add_aspect(view, |_| true);
        creature
    }

    /// The same for an avatar, whose ground is known. A toy's tail is left out here, as no setting can take it off.
    pub(crate) fn bake_bust(
        recipe: &Recipe,
        detail: Detail,
        view: View,
        boil: bool,
        weight: f32,
        margins: Margins,
    ) -> Self {
        let mut creature = Self { margins, ..Self::unbaked(recipe, detail, boil, weight) };
        let tail = drawers().position(|part| part.id == "pet_tail");
        creature.add_aspect(view, |part| Some(part) != tail);
        creature
    }

    fn unbaked(recipe: &Recipe, detail: Detail, boil: bool, weight: f32) -> Self {
        let recipe = recipe.clone();
        Self {
            recipe,
            detail,
            boil,
            weight,
            margins: Margins::Faint,
            mesh: Arc::default(),
            aspects: Vec::new(),
            states: Vec::new(),
            history: Vec::new(),
            shelved: false,
        }
    }

    /// Draws the parts that are `wanted` at rest from another side, onto the end of the mesh.
    fn add_aspect(&mut self, view: View, wanted: impl Fn(usize) -> bool) {
        let on = self.recipe.layout(view);
        let mut aspect = Aspect::new(&on);
        // A part that counts as baked is never drawn.
        aspect
            .baked
            .extend((0..drawers().count()).filter(|&part| !wanted(part)).map(|part| (part, State::REST)));
        let index = self.aspects.len();
        let first = self.mesh.vertices.len();
        self.aspects.push(aspect);
        self.draw(index, &on, &[State::REST]);
        self.aspects[index].bounds =
            Bounds::around(self.mesh.vertices[first..].iter().map(|vertex| vertex.position));
    }

    /// The place of a side among those that are drawn. It is drawn if need be.
    fn aspect(&mut self, view: View) -> usize {
        self.aspects.iter().position(|aspect| aspect.landmarks.view == view).unwrap_or_else(|| {
            self.with_mesh(|creature| creature.add_aspect(view, |_| true));
            self.aspects.len() - 1
        })
    }

    /// Shows another side.
    pub(crate) fn turn_to(&mut self, view: View) {
        let index = self.aspect(view);
        self.aspects.swap(0, index);
    }

    /// Bakes whatever some states need of the side that shows, onto the end of the mesh.
    pub(crate) fn prepare(&mut self, states: &[State]) {
        self.complete(0, states);
    }

    /// Bakes some sides, and some states, so that every side that is drawn has every state asked for here.
    pub(crate) fn prepare_all(&mut self, views: &[View], states: &[State]) {
        for &view in views {
            self.aspect(view);
        }
        let mut all = std::mem::take(&mut self.states);
        for state in states {
            if !all.contains(state) {
                all.push(*state);
            }
        }
        for index in 0..self.aspects.len() {
            self.complete(index, &all);
        }
        self.states = all;
    }

    fn complete(&mut self, index: usize, states: &[State]) {
        let aspect = &self.aspects[index];
        if states.iter().any(|&state| aspect.lacks(&self.recipe, state)) {
            let on = self.recipe.layout(aspect.landmarks.view);
            self.with_mesh(|creature| creature.draw(index, &on, states));
        }
    }

    /// The same creature with no mesh, if that takes more than so many bytes. It can still be posed and drawn.
    pub(crate) fn shelved_past(mut self, bytes: usize) -> Self {
        if self.mesh.bytes() > bytes {
            self.mesh = Arc::default();
            self.shelved = true;
        }
        self
    }

    pub(crate) fn is_shelved(&self) -> bool {
        self.shelved
    }

    /// The mesh that a shelved creature would have.
    pub(crate) fn redrawn(&self) -> Arc<Mesh> {
        let mut twin = Self {
            margins: self.margins,
            ..Self::unbaked(&self.recipe, self.detail, self.boil, self.weight)
        };
        for (view, states) in &self.history {
            let index = twin.aspect(*view);
            twin.complete(index, states);
        }
        twin.mesh
    }

    fn with_mesh(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.shelved {
            self.mesh = self.redrawn();
        }
        draw(self);
        if self.shelved {
            self.mesh = Arc::default();
        }
    }

    fn draw(&mut self, index: usize, on: &Layout, states: &[State]) {
        let mut sketch = SPARE_SKETCH
            .take()
            .unwrap_or_else(|| Sketch::new(0))
            .with_detail(self.detail)
            .with_boil(self.boil && on.toy.is_none())
            .with_wobble(on.hand.wobble);
        self.recipe.lend_hand(&mut sketch);
        // A small face would be bent out of all likeness by as much as a large one takes.
        let warp = Warp::new(on.hand.warp * on.body.figure.head_scale, Seed::new(self.recipe.seed()));
        sketch.warp = Some(warp).filter(|_| on.hand.warp > 0.0 && on.toy.is_none());
        sketch.weight = self.weight;
        sketch.margins = self.margins;
        self.history.push((on.view, states.to_vec()));
        sketch.builder.resume(&self.mesh);
        for &state in states {
            self.aspects[index].draw(&self.recipe, &mut sketch, on, state);
        }
        if sketch.builder.filed() > self.mesh.indices.len() {
            self.mesh = Arc::new(sketch.builder.mesh());
        }
        SPARE_SKETCH.set(Some(sketch));
    }

    fn shown(&self) -> &Aspect {
        &self.aspects[0]
    }

    /// The side that it is seen from.
    pub fn view(&self) -> View {
        self.landmarks().view
    }

    pub(crate) fn landmarks(&self) -> &Landmarks {
        &self.shown().landmarks
    }

    pub(crate) fn toy(&self) -> Option<&Toy> {
        self.shown().toy.as_ref()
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
    /// An [`Animator`](crate::Animator) adds to the end of it the first time that it needs a new face or view, or
    /// when it is told to [`prepare`](crate::Animator::prepare).
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The box round it at rest.
    pub fn bounds(&self) -> Bounds {
        self.shown().bounds
    }

    /// The layers that show a state, from back to front. The state has to have been prepared.
    pub(crate) fn layers(&self, state: State) -> impl Iterator<Item = &Layer> + Clone {
        self.shown().layers.iter().filter(move |layer| layer.shows_in(state))
    }

    /// Those of every state that has been drawn, from back to front.
    #[cfg(feature = "gltf")]
    pub(crate) fn all_layers(&self) -> &[Layer] {
        &self.shown().layers
    }

    /// Whether a layer's triangles belong in a picture of the head alone.
    pub(crate) fn is_on_head(&self, range: &Range<u32>) -> bool {
        let mut layers = self.shown().layers.iter().filter(|layer| layer.frames.contains(range));
        layers.any(|layer| layer.place.depth.is_of_head())
    }

    /// The layer that some of the mesh's indices are a frame of.
    pub(crate) fn layer_of(&self, range: &Range<u32>) -> Option<&Layer> {
        self.shown().layers.iter().find(|layer| layer.frames.contains(range))
    }

    /// The part that some of the mesh's indices belong to.
    pub(crate) fn part_of(&self, range: &Range<u32>) -> Option<usize> {
        self.layer_of(range).map(|layer| layer.part)
    }

    /// The indices of the patches that a soft toy's eyes and mouth are worked out on.
    pub(crate) fn face_patches(&self) -> Range<u32> {
        self.shown()
            .layers
            .iter()
            .find(|layer| layer.place.depth == Depth::Visage)
            .map_or(0..0, |layer| layer.frames[0].clone())
    }

    pub(crate) fn bones(&self) -> &[Bone] {
        &self.shown().rig.bones
    }

    /// For each bone, the outline of what it carries at rest.
    pub(crate) fn hulls(&self) -> &[Hull] {
        &self.shown().rig.hulls
    }
}

#[cfg(test)]
#[test]
fn a_bake_owes_nothing_to_the_one_before_it() {
    use crate::Cast;

    let casts = Vec::from_iter(Cast::ids().map(|id| Cast::named(id).unwrap()));
    let parts_of = |seed: usize| {
        let recipe = casts[seed % casts.len()].roll(seed as u64);
        let detail = Detail::for_scale([64.0, 256.0, 32.0][seed % 3]);
        let mut creature =
            Creature::bake_with(&recipe, detail, View::ALL[seed % 4], seed.is_multiple_of(5), 1.0);
        creature.prepare(&[State { gesture: crate::parts::Gesture::Reaching, ..State::REST }]);
        let Mesh { vertices, indices } = creature.mesh();
        let part = |layer: &Layer| {
            let shown = &indices[layer.frames[0].start as usize..layer.frames[0].end as usize];
            (layer.part_id(), Vec::from_iter(shown.iter().map(|&index| vertices[index as usize])))
        };
        Vec::from_iter(creature.shown().layers.iter().map(part))
    };
    let mut swayed = Vec::new();
    for seed in 0..300 {
        let following = parts_of(seed);
        let spare = SPARE_SKETCH.take();
        let fresh = parts_of(seed);
        SPARE_SKETCH.set(spare);
        swayed.extend(fresh.iter().zip(&following).filter(|(a, b)| a != b).map(|(part, _)| (seed, part.0)));
    }
    assert_eq!(swayed, []);
}
