//! A user's own picture, hung on a creature.

use std::sync::Arc;

use serde_json::Value as Json;

use super::attachment::Attachment;
use crate::geometry::Vec2;
use crate::medium::{Artwork, Manner, Sketch};

/// An [`Artwork`] that a creature wears at an [`Attachment`]. It is drawn in the creature's own tool, and moves with it.
///
/// It is fitted to the point, so that a hat is as wide as the head, whatever size its SVG was.
///
/// ```
/// # #[cfg(feature = "svg")] {
/// use menagerie::{Artwork, Attachment, Extra, Recipe};
///
/// let cone = Artwork::from_svg(r#"<svg viewBox="0 0 10 10"><path d="M0 10 5 0l5 10z" fill="accent"/></svg>"#)?;
/// let mut recipe = Recipe::from_name("Ada")?;
/// recipe.wear(Extra::new(&cone, Attachment::Head)?.with_angle(10.0))?;
/// assert_eq!(Recipe::from_json(recipe.to_json())?, recipe);
/// # }
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Extra {
    pub(crate) name: Option<String>,
    pub(crate) artwork: Artwork,
    /// The same, as a recipe holds it.
    pub(crate) art: Arc<Json>,
    pub(crate) at: Attachment,
    pub(crate) scale: f32,
    pub(crate) offset: Vec2,
    pub(crate) angle: f32,
    pub(crate) is_behind: bool,
    /// Only what makes an extra names this, so a web page can draw creatures before it has fetched that code.
    pub(crate) redraw: fn(&mut Sketch, &Artwork, &Manner),
}

impl PartialEq for Extra {
    fn eq(&self, other: &Self) -> bool {
        let place = |extra: &Self| (extra.at, extra.scale, extra.offset, extra.angle, extra.is_behind);
        self.name == other.name
            && place(self) == place(other)
            && (Arc::ptr_eq(&self.art, &other.art) || self.art == other.art)
    }
}

/// A number within some limits, or the `usual` one if it is no number.
fn held(number: f32, [least, most]: [f32; 2], usual: f32) -> f32 {
    if number.is_nan() { usual } else { number.clamp(least, most) + 0.0 }
}

impl Extra {
    pub(crate) const SCALES: [f32; 2] = [0.1, 4.0];
    pub(crate) const OFFSETS: [f32; 2] = [-2.0, 2.0];
    pub(crate) const ANGLES: [f32; 2] = [-360.0, 360.0];

    /// The point that it hangs on.
    pub fn attachment(&self) -> Attachment {
        self.at
    }

    /// Sets its size, from 0.1 to 4 times the usual one for its point.
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale: held(scale, Self::SCALES, 1.0), ..self }
    }

    /// Moves it right and up, each by at most twice that usual size.
    pub fn with_offset(self, right: f32, up: f32) -> Self {
        Self { offset: [right, up].map(|axis| held(axis, Self::OFFSETS, 0.0)).into(), ..self }
    }

    /// Turns it clockwise, in degrees as in SVG, by at most 360 either way.
    pub fn with_angle(self, degrees: f32) -> Self {
        Self { angle: held(degrees, Self::ANGLES, 0.0), ..self }
    }

    /// Chooses whether it is behind what it hangs on.
    pub fn with_behind(self, is_behind: bool) -> Self {
        Self { is_behind, ..self }
    }
}
