//! Notices when nothing is happening, so that the platform can stop drawing.

use crate::scene::Scene;

/// The app rests once its picture has not changed for the first of these many seconds, or has done nothing but boil
/// for the second. Whatever a screen is waiting to do, such as turn a card, it does sooner.
const SETTLING_SECONDS: [f32; 2] = [1.5, 8.0];

#[derive(Default)]
pub(super) struct Pace {
    shown: Option<Scene>,
    /// Whether the last frame differed from the one before.
    pub(super) changed: bool,
    /// The seconds since the picture changed, and since it changed in two frames running. An event starts both again.
    quiet: [f32; 2],
}

impl Pace {
    pub(super) fn stir(&mut self) {
        self.quiet = [0.0; 2];
    }

    pub(super) fn watch(&mut self, scene: &Scene, seconds: f32) {
        let was_changing = self.changed;
        self.changed = !self.shown.as_ref().is_some_and(|shown| shown.looks_like(scene));
        self.quiet = self.quiet.map(|quiet| quiet + seconds);
        if self.changed {
            (self.shown, self.quiet) =
                (Some(scene.clone()), [0.0, if was_changing { 0.0 } else { self.quiet[1] }]);
        }
    }

    /// Whether no frame is needed until the user does something.
    pub(super) fn is_resting(&self) -> bool {
        self.quiet.iter().zip(SETTLING_SECONDS).any(|(&quiet, enough)| quiet > enough)
    }
}
