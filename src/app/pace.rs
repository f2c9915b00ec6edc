//! Notices when nothing is happening, so that the platform can stop drawing.

use crate::scene::Scene;

/// Whatever happens by itself on a screen that looks still, such as the boil or a card's turn, happens sooner than this.
const SETTLING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct Pace {
    shown: Option<Scene>,
    /// Whether the last frame differed from the one before, and the seconds since anything happened.
    pub(super) changed: bool,
    quiet: f32,
}

impl Pace {
    pub(super) fn stir(&mut self) {
        self.quiet = 0.0;
    }

    pub(super) fn watch(&mut self, scene: &Scene, seconds: f32) {
        self.changed = !self.shown.as_ref().is_some_and(|shown| shown.looks_like(scene));
        self.quiet += seconds;
        if self.changed {
            (self.shown, self.quiet) = (Some(scene.clone()), 0.0);
        }
    }

    /// Whether no frame is needed until the user does something.
    pub(super) fn is_resting(&self) -> bool {
        self.quiet > SETTLING_SECONDS
    }
}
