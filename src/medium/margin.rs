//! The paper that is left round a dark mark when it is cut out, so that it shows on a dark page.

use super::nib::{Nib, Step};
use super::spine::Sample;
use super::{Size, Sketch};
use crate::geometry::Path;

/// How far it reaches to each side of the boldest line: so many world units, and so many pixels more.
const REACH: f32 = 0.014;
const REACH_PX: f32 = 1.0;
/// It is thin enough to pass unseen on any page but a dark one.
const OPACITY: f32 = 0.4;

impl Sketch {
    /// A band of paper along a path, for all the boil frames.
    pub(crate) fn margin(&mut self, path: &Path, size: Size) {
        let Some((seed, paths)) = self.begin(path.as_ref()) else { return };
        let loosely = self.detail.coarser();
        self.spine.measure(&paths[0], loosely);
        self.spine.sample(loosely);
        let step = |sample: &Sample| Step { at: sample.at, normal: sample.normal, pressure: 1.0 };
        self.steps.clear();
        self.steps.extend(self.spine.samples.iter().map(step));
        if self.steps.len() > 1 {
            let share = match size {
                Size::S => 0.45,
                Size::M => 0.7,
                Size::L => 1.0,
            };
            let width = 2.0 * share * (REACH + REACH_PX * self.detail.pixel());
            let nib = Nib { width, opacity: OPACITY, ..Nib::PLAIN };
            nib.lay(&mut self.builder, self.detail, &self.steps, self.palette.paper, &mut seed.rng());
        }
    }
}
