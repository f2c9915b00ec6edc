//! The paper that is left round a dark mark when it is cut out, so that it shows on a dark page.

use super::nib::{Nib, Step};
use super::spine::Sample;
use super::{Margins, Size, Sketch};
use crate::geometry::{Fineness, Path};

/// How far it reaches to each side of the boldest line: so many world units, and so many pixels more.
const REACH: f32 = 0.014;
const REACH_PX: f32 = 1.4;
/// How far it may stray from its path, in pixels. It is faint and lies under a line, so it can cut corners.
const SAG_PX: f32 = 1.4;
/// It is thin enough to pass unseen on any page but a dark one.
const OPACITY: f32 = 0.4;
/// How far a keyline reaches, with lines of the usual weight.
const KEYLINE: f32 = 0.019;

impl Sketch {
    /// A band of paper along a path, for all the boil frames.
    pub(crate) fn margin(&mut self, path: &Path, size: Size) {
        let Some((seed, paths)) = self.begin(path.as_ref()).filter(|_| !self.detail.is_minute()) else {
            return;
        };
        let share = match size {
            Size::S => 0.45,
            Size::M => 0.7,
            Size::L => 1.0,
        };
        let pixel = self.detail.pixel();
        let (reach, sag_px, opacity) = match self.margins {
            Margins::Keyline => (share * KEYLINE * self.weight, 0.25, 1.0),
            _ => (share * (REACH + REACH_PX * pixel), SAG_PX, OPACITY),
        };
        self.spine.measure(&paths[0], self.fitted(Fineness::of_sag(self.detail.sag(sag_px))));
        self.spine.sample(self.warp, 0.4 * reach / pixel);
        let step = |sample: &Sample| Step { at: sample.at, normal: sample.normal, pressure: 1.0 };
        self.steps.clear();
        self.steps.extend(self.spine.samples.iter().map(step));
        if self.steps.len() > 1 {
            let nib = Nib { width: 2.0 * reach, opacity, ..Nib::PLAIN };
            nib.lay(&mut self.builder, self.detail, &self.steps, self.palette.paper, &mut seed.rng());
        }
    }
}
