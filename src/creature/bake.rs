//! Baking: every part draws itself into one mesh.

use std::{cell::Cell, ops::Range, sync::Arc};

use super::layout::Layout;
use super::pen::{Depth, Pen};
use super::rig::{Bone, Limb, Rig};
use super::{Face, Recipe, parts};
use crate::geometry::{BOIL_FRAMES, Bounds, Detail, Mesh, Seed, Vec2};
use crate::medium::Sketch;

thread_local! {
    /// Buffers that have already grown, kept for the next bake on this thread.
    static DESK: Cell<Option<(Sketch, Mesh)>> = const { Cell::new(None) };
}

/// One part at one depth in one state.
#[derive(Clone, Debug)]
struct Layer {
    part: usize,
    depth: Depth,
    state: Face,
    frames: [Range<u32>; BOIL_FRAMES],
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
    pub(crate) mesh: Arc<Mesh>,
    rig: Rig,
    /// From back to front.
    layers: Vec<Layer>,
    /// Each (part, state) that has been drawn, even if it came to nothing.
    baked: Vec<(usize, Face)>,
    bounds: Bounds,
}

impl Creature {
    /// Draws a recipe in all three boil frames.
    pub fn bake(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_frames(recipe, detail, true)
    }

    /// Draws only the first boil frame, which is quicker and all that a still picture shows.
    pub fn bake_still(recipe: &Recipe, detail: Detail) -> Self {
        Self::bake_frames(recipe, detail, false)
    }

    pub(crate) fn bake_frames(recipe: &Recipe, detail: Detail, boil: bool) -> Self {
        let on = Layout::new(recipe);
        let mut rig = Rig::default();
        let trunk = [
            (Limb::Root, Vec2::ZERO, on.body.pelvis),
            (Limb::Body, on.body.pelvis, on.body.neck),
            (Limb::Head, on.body.neck, on.head.crown()),
            (Limb::Face, on.head.frame.origin(), on.head.crown()),
        ];
        for (limb, pivot, tip) in trunk {
            rig.place(limb, 0.0, 0, pivot, tip - pivot);
        }
        let (mesh, layers, baked, bounds) = (Arc::default(), Vec::new(), Vec::new(), Bounds::around([]));
        let mut creature = Self { recipe: recipe.clone(), detail, boil, mesh, rig, layers, baked, bounds };
        creature.draw(&on, Face::REST);
        creature.bounds = creature.mesh.bounds();
        creature
    }

    /// Bakes whatever a face needs that has not been baked yet.
    pub(crate) fn prepare(&mut self, face: Face) {
        if (0..parts().len()).any(|part| !self.has(part, face)) {
            self.draw(&Layout::new(&self.recipe), face);
        }
    }

    fn has(&self, part: usize, face: Face) -> bool {
        self.baked.contains(&(part, (parts()[part].state)(face)))
    }

    fn draw(&mut self, on: &Layout, face: Face) {
        let (sketch, mut mesh) = DESK.take().unwrap_or_else(|| (Sketch::new(0), Mesh::default()));
        let sketch = sketch.with_detail(self.detail).with_boil(self.boil);
        let mut sketch = sketch.with_wobble(on.hand.wobble).with_ink(on.colors.ink);
        mesh.vertices.clone_from(&self.mesh.vertices);
        mesh.indices.clone_from(&self.mesh.indices);
        for (index, part) in parts().iter().enumerate() {
            if self.has(index, face) {
                continue;
            }
            let (state, reroll) = ((part.state)(face), self.recipe.holds[index].reroll);
            let seed = Seed::new(self.recipe.seed).named(part.id).with(reroll.into());
            let mut pen = Pen::new(&mut sketch, &mut mesh, &mut self.rig, on, seed, state);
            (part.draw)(&self.recipe.values[part.values.clone()], &mut pen, on);
            let sheets = pen.finish().expect("parameters are held to ranges in which every part draws");
            let layers = sheets.into_iter().map(|sheet| Layer {
                part: index,
                depth: sheet.depth,
                state,
                frames: sheet.frames,
            });
            self.layers.extend(layers);
            self.baked.push((index, state));
        }
        self.layers.sort_by_key(|layer| (layer.depth, layer.part));
        self.mesh = Arc::new(mesh.clone());
        DESK.set(Some((sketch, mesh)));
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
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The box round it at rest.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The index ranges that show its head alone, at rest.
    pub(crate) fn head_ranges(&self) -> impl Iterator<Item = Range<u32>> {
        let on_head = |layer: &&Layer| layer.depth == Depth::BackHair || layer.depth >= Depth::BehindHead;
        self.layers
            .iter()
            .filter(on_head)
            .filter(|layer| layer.state == Face::REST)
            .map(|layer| layer.frames[0].clone())
    }

    /// Each layer at rest, from back to front, with the id of its part.
    #[cfg(test)]
    pub(crate) fn layers(&self) -> impl Iterator<Item = (&'static str, Range<u32>)> {
        let at_rest = self.layers.iter().filter(|layer| layer.state == Face::REST);
        at_rest.map(|layer| (parts()[layer.part].id, layer.frames[0].clone()))
    }

    pub(crate) fn bones(&self) -> &[Bone] {
        &self.rig.bones
    }

    /// The index ranges that show a face, from back to front. `frame` gives each part's boil frame.
    /// A part whose state has not been prepared shows at rest.
    pub(crate) fn ranges(
        &self,
        face: Face,
        frame: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = Range<u32>> {
        let shows = move |layer: &&Layer| {
            let wanted = (parts()[layer.part].state)(face);
            layer.state
                == if wanted == Face::REST || self.has(layer.part, face) { wanted } else { Face::REST }
        };
        self.layers
            .iter()
            .filter(shows)
            .map(move |layer| layer.frames[frame(layer.part) % BOIL_FRAMES].clone())
    }
}
