//! Scribble fur: one path gone over again and again, fanning out from its root.

use super::{Outline, Pencil, Size, Sketch};
use crate::geometry::math::direction;
use crate::geometry::{Color, Path};

/// The distance along the path that one loop of the scribble takes, in world units.
const LOOP: f32 = 0.042;

/// How fur is grown.
///
/// ```
/// use menagerie::{Blob, Color, Fur, Sketch};
///
/// Sketch::new(1).fur(&Blob::new([0.0, 0.0], [0.3, 0.2]).path(), &Fur::scribble(Color::ink()).with_passes(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fur {
    color: Color,
    passes: u32,
    spread: Option<f32>,
}

impl Fur {
    /// Three looping passes that reach a twentieth of a world unit from the path.
    pub fn scribble(color: Color) -> Self {
        Self { color, passes: 3, spread: None }
    }

    /// Sets how many times the path is gone over, at most 64.
    #[must_use]
    pub fn with_passes(self, passes: u32) -> Self {
        Self { passes: passes.min(64), ..self }
    }

    /// Sets how far the last pass reaches to the right of the path: outward, if it runs anticlockwise.
    #[must_use]
    pub fn with_spread(self, spread: f32) -> Self {
        Self { spread: Some(spread), ..self }
    }
}

impl Sketch {
    /// Grows fur along a path.
    pub fn fur(&mut self, path: &Path, fur: &Fur) {
        let spread = fur.spread.map_or(0.05, |spread| spread / self.scale);
        self.require(spread.abs() <= 100.0, "fur's spread must be finite and within 100 world units");
        let Some((seed, paths)) = self.begin(path.as_ref()) else { return };
        let work = (fur.passes as usize * self.frames) as f32 * 12.0;
        let roots = paths[0].stations(|length| {
            let knots = length / LOOP * 3.0;
            if self.builder.admits(knots * work) { knots as usize } else { 0 }
        });
        let pencil = Pencil { grit: 0.0, breath: 1.8, tip: 0.25, ..Outline::Stroke.pencil(Size::S) };
        let frames = self.frames;
        for (pass, frame) in (0..fur.passes).flat_map(|pass| (0..frames).map(move |frame| (pass, frame))) {
            let seed = seed.with(pass.into()).with(frame as u64);
            let mut rng = seed.rng();
            let (out, lean) = (spread * (pass as f32 + 0.5) / fur.passes as f32, rng.about(0.3));
            let mut angle = rng.range(0.0, 6.3);
            let loops = roots.iter().map(|root| {
                angle += rng.range(1.3, 1.9);
                let curl = direction(angle) * (0.012 + spread.abs() * 0.2) * rng.range(0.6, 1.3);
                root.at + root.along * (curl.x + out * lean) - root.along.perp() * (out + curl.y)
            });
            self.trace(&Path::curve(loops), Outline::Stroke, pencil, fur.color, seed, frame..frame + 1);
        }
    }
}
