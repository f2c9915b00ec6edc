//! A text that has been set: its outlines, and how they are measured and drawn.

use super::tracing::Blot;
use crate::geometry::{Bounds, Color, Path, Vec2, vec2};
use crate::medium::{Letters, Sketch};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.714;

/// A text, shaped and traced, ready for [`Sketch::text`]. It is measured in the heights of a capital.
///
/// Latin, Greek, Cyrillic, Devanagari, Hangul, kana, Arabic, Hebrew, Thai and emoji are built in. Other
/// characters come from the system's fonts, or else are drawn as boxes.
///
/// ```
/// use menagerie::{Letters, Sketch, Text};
///
/// let (name, height) = (Text::new("Zoë 홍길동")?, 0.2);
/// let mut sketch = Sketch::new(1);
/// sketch.text(&name, [-0.5 * name.width() * height, 0.0], &Letters::new(height));
/// assert!(name.missing().is_empty() && !sketch.finish()?.indices(0).is_empty());
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Text {
    pub(crate) blots: Vec<Blot>,
    /// In ems.
    pub(crate) width: f32,
    pub(crate) missing: Vec<String>,
}

impl Text {
    /// The width of its longest line.
    pub fn width(&self) -> f32 {
        self.width / CAPITAL
    }

    /// The box round its ink, from the left end of the first baseline.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.rings().flat_map(|ring| ring.knots).map(|knot| knot.at))
    }

    /// The characters that no font holds, each once. They are drawn as boxes.
    pub fn missing(&self) -> &[String] {
        &self.missing
    }

    /// Every traced ring, as it is before the hand has touched it.
    pub(crate) fn rings(&self) -> impl Iterator<Item = Path> {
        let place = |ring: &Path, at: Vec2| ring.clone().mapped(|point| (at + point) / CAPITAL);
        self.blots
            .iter()
            .flat_map(move |blot| blot.shapes.iter().flatten().map(move |ring| place(ring, blot.at)))
    }
}

impl Sketch {
    /// Writes traced type, starting at the left end of its first baseline.
    pub fn text(&mut self, text: &Text, start: impl Into<Vec2>, letters: &Letters) {
        let stencils = text.blots.iter().map(|Blot { at, shapes }| (*at, &shapes[..]));
        self.stencils(stencils, start.into(), letters.height / CAPITAL, letters);
    }

    /// Centres a text in a box, at `height` or shrunk to fit.
    pub(crate) fn text_in(&mut self, text: &Text, room: Bounds, height: f32, color: Color) {
        // Tails and accents count only in part, so that every name sits on much the same line.
        let ink = text.bounds();
        let line = Bounds::between([ink.min.x, ink.min.y.min(-0.12)], [ink.max.x, ink.max.y.max(1.05)]);
        let height = (room.size() / line.size()).min_element().min(height);
        let middle = line.center().with_y(0.5 * (line.center().y + 0.5));
        let y = (room.center().y - middle.y * height)
            .min(room.max.y - line.max.y * height)
            .max(room.min.y - line.min.y * height);
        self.text(
            text,
            vec2(room.center().x - middle.x * height, y),
            &Letters::new(height).with_color(color),
        );
    }
}
