//! The two materials that a creature is made of, and the ground under them.

use crate::geometry::Color;
use crate::keyword::Keyword;
use crate::keyword::keywords;
use crate::medium::{Density, Ground, Material, Paint, density_of};
use crate::params::{any, choice, params};

/// A colour this near the skin's is taken for skin, such as a far leg in its shade.
const SKIN_TONES: f32 = 0.16;

keywords! {
    /// The body's material. `Same` follows the head.
    pub(crate) enum BodyMaterial { Same, Flat, Graphite, Ink, Watercolor, Oil, Charcoal, Marker, Crayon, Line }
}

keywords! {
    /// The body's density. `Same` follows the head.
    pub(crate) enum BodyDensity { Same, Light, Stipple, Scribble, Hatch, Black }
}

params! {
    struct Surface = "surface" {
        /// What the head, ears, hair and hat are made of.
        material: Material = choice(&[
            (Material::Graphite, 5), (Material::Ink, 3), (Material::Watercolor, 5),
            (Material::Oil, 3), (Material::Charcoal, 3), (Material::Marker, 3),
        ]),
        /// How many marks the head's material lays, or on a bare ground which.
        density: Density = any(),
        /// What the torso, limbs and tail are made of.
        body_material: BodyMaterial = choice(&[
            (BodyMaterial::Same, 14), (BodyMaterial::Graphite, 1), (BodyMaterial::Ink, 1),
            (BodyMaterial::Watercolor, 1), (BodyMaterial::Oil, 1), (BodyMaterial::Charcoal, 1),
            (BodyMaterial::Marker, 1),
        ]),
        /// The same for the body.
        body_density: BodyDensity = choice(&[
            (BodyDensity::Same, 15), (BodyDensity::Light, 1), (BodyDensity::Stipple, 1),
            (BodyDensity::Scribble, 1), (BodyDensity::Hatch, 1), (BodyDensity::Black, 1),
        ]),
        /// Whether marks lie on the colour, or on bare paper, where the material makes the whole drawing.
        ground: Ground = choice(&[(Ground::Filled, 1)]).neutral("filled"),
    }
}

impl Surface {
    /// How a colour is laid on the head or on the body of a creature with some `skin`.
    pub(crate) fn paint(&self, on_head: bool, color: Color, skin: Color) -> Paint {
        let (material, asked) = if on_head { (self.material, self.density) } else { self.body() };
        let paint = Paint::new(color, material);
        let is_skin = color.distance(skin) < SKIN_TONES;
        // Dots and loops on a face are stubble, or measles.
        let is_spotty = is_skin && on_head && matches!(asked, Density::Stipple | Density::Scribble);
        if self.ground == Ground::Filled {
            return paint.with_density(if is_spotty && material == Material::Crayon {
                Density::Hatch
            } else {
                asked
            });
        }
        let density = match (density_of(color, is_skin), asked) {
            // A few marks cannot stand for a dark colour, nor many for white.
            (Density::Black, _) => Density::Black,
            _ if color.lightness() > 0.9 => Density::Light,
            (Density::Hatch, Density::Light | Density::Stipple) => Density::Hatch,
            _ if is_spotty => Density::Hatch,
            _ => asked,
        };
        paint.with_ground(Ground::Bare).with_density(density).with_skin(is_skin)
    }

    /// What draws the features on the head or on the body, unless that is the usual pencil.
    pub(crate) fn tool(&self, on_head: bool) -> Option<Material> {
        let material = if on_head { self.material } else { self.body().0 };
        Some(material).filter(|_| self.ground == Ground::Bare && material != Material::Flat)
    }

    /// The body's material and density. Counting the times that its own roll happens to match,
    /// it shares the head's material 3 times in 4 and its density 4 times in 5.
    pub(crate) fn body(&self) -> (Material, Density) {
        (
            self.body_material.index().checked_sub(1).map_or(self.material, |own| Material::ALL[own]),
            self.body_density.index().checked_sub(1).map_or(self.density, |own| Density::ALL[own]),
        )
    }
}
