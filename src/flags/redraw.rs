//! The flags that say how an artwork is redrawn.

use std::path::Path;

use super::declaration::{flags, refuse};
use super::look::Look;
use super::values::whole_seed;
use crate::compose::{Picture, Redrawing};
use crate::export::Format;
use crate::geometry::Color;
use crate::medium::{Artwork, ColorMode, Density, Ground, Material};
use crate::{Error, Result};

flags! {
    struct RedrawLook under "Hand" {
        /// The tool: crayon, graphite, ink, watercolor, oil, charcoal, marker, line or flat [default: crayon]
        material: Option<Material> as "M",
        /// The marks: light, stipple, scribble, hatch or black [default: black for dark colours, and hatch for the rest]
        density: Option<Density> as "D",
        /// What lies under the marks: a tint of each colour, or all of it [default: bare]
        ground: Option<Ground> as "bare|filled",
        /// Every colour, the ink and one colour, or the ink alone [default: full]
        mode: Option<ColorMode> as "full|spot|mono",
        /// What currentColor stands for, and the one colour of --mode spot
        color: Option<Color> as "COLOUR",
        /// Other marks for the same picture [default: 0]
        seed: Option<u64> as "N" with whole_seed,
        /// Make a nine-slice panel whose edges tile, with borders of so many pixels of the result
        slice: Option<[u32; 4]> as "L,T,R,B" with borders,
    }
    groups {
        look: Look,
    }
}

fn borders(text: &str) -> Result<[u32; 4]> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[all]) => Ok([all; 4]),
        Some(&[left, top, right, bottom]) => Ok([left, top, right, bottom]),
        _ => Err(Error::invalid(
            "give the left, top, right and bottom borders in pixels, as in 24,24,24,24, or one for all",
        )),
    }
}

impl RedrawLook {
    /// The kind of file. The flags that it cannot use are refused.
    pub(crate) fn check(&self, out: &Path) -> Result<Format> {
        let Look { crop, no_emote, no_embed, .. } = self.look;
        refuse(
            &[("--crop", crop.is_some()), ("--no-emote", no_emote), ("--no-embed", no_embed)],
            "with an SVG",
        )?;
        match self.look.check(out)? {
            Format::Glb => {
                Err(Error::invalid("a .glb is of a creature; to put an SVG in one, use `render --wear`"))
            }
            format => Ok(format),
        }
    }

    pub(crate) fn picture(&self, artwork: &Artwork) -> Picture {
        let mut redrawing = Redrawing::new(artwork);
        redrawing.material = self.material.unwrap_or(redrawing.material);
        redrawing.ground = self.ground.unwrap_or(redrawing.ground);
        redrawing.mode = self.mode.unwrap_or(redrawing.mode);
        redrawing.seed = self.seed.unwrap_or(redrawing.seed);
        redrawing.density = self.density;
        redrawing.color = self.color;
        redrawing.slice = self.slice;
        self.look.applied(Picture::of_redrawing(&redrawing))
    }
}
