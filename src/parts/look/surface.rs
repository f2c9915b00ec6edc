//! The two materials that a creature is made of.

use crate::keyword::Keyword;
use crate::keyword::keywords;
use crate::medium::{Density, Material};
use crate::params::{any, choice, params};

keywords! {
    /// The body's material. `Same` follows the head.
    pub(crate) enum BodyMaterial { Same, Flat, Graphite, Ink, Watercolor, Oil, Charcoal, Marker }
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
        /// How many marks the head's material lays.
        density: Density = any(),
        /// What the torso, limbs and tail are made of.
        body_material: BodyMaterial = choice(&[
            (BodyMaterial::Same, 14), (BodyMaterial::Graphite, 1), (BodyMaterial::Ink, 1),
            (BodyMaterial::Watercolor, 1), (BodyMaterial::Oil, 1), (BodyMaterial::Charcoal, 1),
            (BodyMaterial::Marker, 1),
        ]),
        /// How many marks the body's material lays.
        body_density: BodyDensity = choice(&[
            (BodyDensity::Same, 15), (BodyDensity::Light, 1), (BodyDensity::Stipple, 1),
            (BodyDensity::Scribble, 1), (BodyDensity::Hatch, 1), (BodyDensity::Black, 1),
        ]),
    }
}

impl Surface {
    /// The body's material and density. Counting the times that its own roll happens to match,
    /// it shares the head's material 3 times in 4 and its density 4 times in 5.
    pub(crate) fn body(&self) -> (Material, Density) {
        (
            self.body_material.index().checked_sub(1).map_or(self.material, |own| Material::ALL[own]),
            self.body_density.index().checked_sub(1).map_or(self.density, |own| Density::ALL[own]),
        )
    }
}
