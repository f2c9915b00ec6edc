//! What each tool has to say for itself.

use crate::geometry::Color;
use crate::medium::brush::Brush;
use crate::medium::hatching::{Rows, Zone};
use crate::medium::linework::Pass;
use crate::medium::nib::Nib;
use crate::medium::{ColorMode, Palette};

/// A tool's answers. Lengths are in world units.
pub(in crate::medium) struct Tool {
    /// How it goes along a line. The last pass makes the line, and any before it search for it.
    pub(in crate::medium) passes: &'static [Pass],
    /// The colour of a contour, from that of its mass and the ink.
    pub(in crate::medium) contour: fn(Color, Color) -> Color,
    /// How heavy a feature's line is beside a contour.
    pub(in crate::medium) feature: f32,
    /// How vivid its colours are, where 1 is as they were asked for.
    pub(in crate::medium) saturation: f32,
    /// What it lays first, which holds still.
    pub(in crate::medium) wash: fn(&mut Brush),
    /// The marks of each density.
    pub(in crate::medium) marks: fn(&mut Brush),
    /// What it does last, on the side away from the light.
    pub(in crate::medium) shade: fn(&mut Brush),
    /// Marks that let what is under them show.
    pub(in crate::medium) glaze: fn(&mut Brush, Zone, Color),
    /// How it fills a detail, and its nib for a pattern.
    pub(in crate::medium) filling: Rows,
    /// Whether its marks are made anew in each boil frame.
    pub(in crate::medium) redrawn: bool,
    /// How far its tone misses the line, and what share of a paint's offset it takes.
    pub(in crate::medium) miss: f32,
    pub(in crate::medium) slip: f32,
    /// How much of the colour is rubbed into the paper under the marks: of any mass, of pale skin, and of dark skin.
    pub(in crate::medium) rubbed: [f32; 3],
    /// How much paper shows in a detail, from 0 to 1.
    pub(in crate::medium) thin: f32,
    /// How bright it can leave a glint, from 0 to 1.
    pub(in crate::medium) gloss: f32,
    /// Whether construction lines stay.
    pub(in crate::medium) underdraw: bool,
    /// Whether it has nothing but its line.
    pub(in crate::medium) toneless: bool,
}

impl Tool {
    /// A colour as it comes in this tool, or what stands for it among few inks.
    pub(in crate::medium) fn pigment(&self, palette: Palette, color: Color) -> Color {
        match palette.mode {
            ColorMode::Full => color.saturated(self.saturation),
            _ => palette.shown(color),
        }
    }
}

/// A right hand's slant, in radians.
pub(super) const SLANT: f32 = 0.95;

/// What the tools' rows start from.
pub(super) const ROWS: Rows = Rows {
    nib: Nib::PLAIN,
    angle: SLANT,
    gap: 0.02,
    length: 0.3,
    overrun: [-0.015, 0.008],
    bow: 0.3,
    scatter: 0.3,
    zigzag: false,
    ease: 0.4,
    zone: Zone::Whole,
};
