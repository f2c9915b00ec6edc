//! Which triangles show: the layers of one state, each flipping between its boil frames on its own clock.

use std::ops::Range;

use super::clock::Clock;
use super::offsets::Offsets;
use super::proportions::Proportions;
use crate::creature::{Creature, Layer};
use crate::geometry::math::lerp;
use crate::geometry::{BOIL_FRAMES, Seed};
use crate::parts::{Limb, State, View};

/// The slowest and the fastest that a part flips.
const BOIL_HZ: [f32; 2] = [0.85, 1.6];

#[derive(Clone, Debug)]
struct Page {
    frames: [Range<u32>; BOIL_FRAMES],
    step: u32,
    start: u32,
    /// After this many flips it is back at its first frame.
    flips: u32,
}

/// What the pages were chosen for: a state, and which arms, legs and forelegs are out in front.
type Key = (State, [[bool; 2]; 3]);

#[derive(Clone, Debug, Default)]
pub(super) struct Flipbook {
    key: Option<Key>,
    pages: Vec<Page>,
}

impl Flipbook {
    /// Opens at a state, baking whatever is new in it.
    pub(super) fn open(
        &mut self,
        creature: &mut Creature,
        proportions: &Proportions,
        clock: Clock,
        state: State,
        o: &Offsets,
    ) {
        let limbs = [
            o.arms.map(|arm| arm.out_front),
            o.legs.map(|leg| leg.out_front),
            o.forelegs.map(|leg| leg.out_front),
        ];
        let shows_front = creature.view() != View::Back;
        let fronts = limbs.map(|pair| pair.map(|share| shows_front && share > 1.0 / 3.0));
        if self.key.replace((state, fronts)) == Some((state, fronts)) {
            return;
        }
        creature.prepare(&[state]);
        let is_out_front = |layer: &&Layer| {
            layer.place.limb.is_some_and(|(limb, side)| {
                fronts[usize::from(limb == Limb::Leg) + 2 * usize::from(limb == Limb::Foreleg)]
                    [proportions.pair(side)]
            })
        };
        let seed = Seed::new(creature.recipe().seed()).named("boil");
        let page = |layer: &Layer| {
            let own = seed.named(layer.part_id());
            let hz = lerp(BOIL_HZ[0], BOIL_HZ[1], own.unit());
            let flips = clock.cycles_per_loop(hz).unwrap_or(BOIL_FRAMES as u32).max(1);
            Page { frames: layer.frames.clone(), step: clock.step(hz), start: own.bits() as u32, flips }
        };
        let layers = creature.layers(state);
        self.pages.clear();
        self.pages.extend(
            layers.clone().filter(|layer| !is_out_front(layer)).chain(layers.filter(is_out_front)).map(page),
        );
    }

    /// The boil frames of each layer, from back to front.
    #[cfg(feature = "export")]
    pub(super) fn inkings(&self) -> impl Iterator<Item = &[Range<u32>; BOIL_FRAMES]> {
        self.pages.iter().map(|page| &page.frames)
    }

    /// The ranges that show at a time. With no clock the boil is off.
    pub(super) fn ranges(&self, clock: Option<Clock>) -> impl Iterator<Item = Range<u32>> {
        self.pages.iter().map(move |page| {
            let flips = clock.map_or(0, |clock| clock.count(page.step, page.start) % page.flips);
            page.frames[flips as usize % BOIL_FRAMES].clone()
        })
    }
}
