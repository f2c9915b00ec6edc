//! Type in any script, traced from real fonts and inked by hand.

mod face;
mod file;
mod fonts;
mod setting;
mod shaping;
#[cfg(not(target_family = "wasm"))]
mod system;
mod tracing;
#[cfg(any(test, target_family = "wasm"))]
mod wire;

use self::tracing::Blot;
#[cfg(target_family = "wasm")]
pub(crate) use self::{
    face::{Coverage, EM_PX, Face, Glyph},
    file::Bytes,
    fonts::Fonts,
    setting::{SETTER, set},
};
use crate::Result;
use crate::geometry::{Bounds, Path, Vec2};
use crate::medium::{Letters, Sketch, check_length};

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
    blots: Vec<Blot>,
    /// In ems.
    width: f32,
    missing: Vec<String>,
    pub(crate) right_to_left: bool,
    /// Whether it is blank because a font has yet to arrive.
    pub(crate) awaited: bool,
}

impl Text {
    /// Shapes and traces at most 10,000 characters. Lines that read from the right are set against the right.
    pub fn new(text: &str) -> Result<Self> {
        check_length(text).map(|()| Self::unlimited(text))
    }

    /// For a text whose length is already known to be modest.
    pub(crate) fn unlimited(text: &str) -> Self {
        Self::aligned(text, false)
    }

    /// The same, with every line in the middle.
    pub(crate) fn centred(text: &str) -> Self {
        Self::aligned(text, true)
    }

    fn aligned(text: &str, centred: bool) -> Self {
        let blank = || Self {
            blots: Vec::new(),
            width: 0.0,
            missing: Vec::new(),
            right_to_left: false,
            awaited: true,
        };
        setting::somewhere(text, centred).unwrap_or_else(blank)
    }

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

    /// Names the characters that are drawn as boxes, if there are any.
    pub(crate) fn warning(&self) -> Option<String> {
        const NAMED: usize = 8;
        let name = |cluster: &String| {
            let codes: Vec<_> = cluster.chars().take(4).map(|c| format!("U+{:04X}", u32::from(c))).collect();
            format!("{} ({})", crate::keyword::excerpt(cluster), codes.join(" "))
        };
        let mut names: Vec<_> = self.missing.iter().take(NAMED).map(name).collect();
        names.extend(self.missing.get(NAMED).map(|_| format!("{} more", self.missing.len() - NAMED)));
        (!names.is_empty()).then(|| format!("no font has {}; a box is drawn instead", names.join(", ")))
    }
}

impl Sketch {
    /// Writes traced type, starting at the left end of its first baseline.
    pub fn text(&mut self, text: &Text, start: impl Into<Vec2>, letters: &Letters) {
        let stencils = text.blots.iter().map(|Blot { at, shapes }| (*at, &shapes[..]));
        self.stencils(stencils, start.into(), letters.height / CAPITAL, letters);
    }
}

#[cfg(test)]
mod tests;
