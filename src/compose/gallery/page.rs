//! The page that a gallery is laid out on.

use crate::Result;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::medium::{Letters, Sketch};
use crate::scene::Scene;

const WIDTH_PX: u32 = 1600;

/// A sheet of the gallery's width that just holds `size`, from the origin rightward and down.
pub(super) fn sheet(size: Vec2) -> Result<Scene> {
    let view = Bounds { min: vec2(0.0, -size.y), max: vec2(size.x, 0.0) }.grown(0.08);
    Scene::new(WIDTH_PX, (WIDTH_PX as f32 * view.size().y / view.size().x) as u32, view)
}

/// Letters a text centred on a point of its baseline.
pub(super) fn label(sketch: &mut Sketch, text: &str, at: Vec2, height: f32) {
    let letters = Letters::new(height);
    let text = &text.to_uppercase();
    sketch.letters(text, at - vec2(letters.width(text) * 0.5, 0.0), &letters);
}
