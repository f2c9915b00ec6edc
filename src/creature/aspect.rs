//! A creature from one side: its bones, and which stretches of the mesh are its drawings.

use std::ops::Range;

use crate::geometry::{BOIL_FRAMES, Bounds, Seed, sort_by_rank};
use crate::medium::Sketch;
use crate::parts::{Landmarks, Layout, Order, Pen, Rig, Stacking, State, Toy, drawers};
use crate::recipe::Recipe;

/// A stretch of one part, in one place in one state.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) part: usize,
    pub(crate) place: Stacking,
    pub(crate) frames: [Range<u32>; BOIL_FRAMES],
    state: State,
    /// Picks out what matters to the part from a whole creature's state.
    narrow: fn(State) -> State,
}

#[derive(Clone, Debug)]
pub(super) struct Aspect {
    pub(super) rig: Rig,
    /// From back to front.
    pub(super) layers: Vec<Layer>,
    /// Each (part, state) that has been drawn, even if it came to nothing.
    pub(super) baked: Vec<(usize, State)>,
    pub(super) bounds: Bounds,
    pub(super) landmarks: Landmarks,
    pub(super) toy: Option<Toy>,
}

impl Aspect {
    /// With nothing drawn yet.
    pub(super) fn new(on: &Layout) -> Self {
        Self {
            rig: Rig::new(on),
            layers: Vec::new(),
            baked: Vec::new(),
            bounds: Bounds::around([]),
            landmarks: on.landmarks(),
            toy: on.toy,
        }
    }

    pub(super) fn lacks(&self, recipe: &Recipe, whole: State) -> bool {
        drawers().enumerate().any(|(index, part)| {
            let state = (part.state)(whole);
            part.suits(recipe.base()) && state != State::REST && !self.baked.contains(&(index, state))
        })
    }

    /// Draws each part that has not yet been drawn as it looks in a state.
    pub(super) fn draw(&mut self, recipe: &Recipe, sketch: &mut Sketch, on: &Layout, whole: State) {
        for (index, part) in drawers().enumerate() {
            let state = (part.state)(whole);
            if !part.suits(recipe.base()) || self.baked.contains(&(index, state)) {
                continue;
            }
            let seed = Seed::new(recipe.seed()).named(part.id).with(recipe.rerolls(index).into());
            let mut pen = Pen::new(sketch, &mut self.rig, on, seed, state);
            (part.draw)(&recipe.values().as_slice()[part.values.clone()], &mut pen, on);
            let sheets = pen.finish().expect("parameters are held to ranges in which every part draws");
            for sheet in sheets {
                let (place, frames) = (sheet.place, sheet.frames);
                self.layers.push(Layer { part: index, place, frames, state, narrow: part.state });
            }
            self.baked.push((index, state));
        }
        let order = Order::of(on);
        sort_by_rank(&mut self.layers, |layer| {
            let (place, depth) = order.rank(layer.place.depth, self.landmarks.seamless);
            u32::from_be_bytes([0, place, depth as u8, layer.part as u8])
        });
    }
}

impl Layer {
    pub(crate) fn part_id(&self) -> &'static str {
        drawers().nth(self.part).map_or("", |part| part.id)
    }

    /// Whether it is of its part as that is at rest.
    #[cfg(feature = "gltf")]
    pub(crate) fn is_at_rest(&self) -> bool {
        self.state == State::REST
    }

    pub(super) fn shows_in(&self, whole: State) -> bool {
        self.state == (self.narrow)(whole)
    }
}
