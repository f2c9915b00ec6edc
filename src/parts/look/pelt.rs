//! A soft toy's colours.

use crate::geometry::Color;
use crate::params::{color, params};

params! {
    struct Pelt = "pelt" {
        /// The fur in its deepest shadow.
        shadow: Color = color(&[0xb8694c]),
        /// The fur in half shadow.
        shade: Color = color(&[0xe59a70]),
        /// The fur's own colour.
        fur: Color = color(&[0xf8bf94]),
        /// The fur in full light.
        light: Color = color(&[0xffe2c2]),
        /// The belly, the muzzle and the tips of things.
        belly: Color = color(&[0xfff4e4]),
        /// Stripes, spots and patches; and wings, horns and spikes.
        marking: Color = color(&[0xdd8752]),
        /// Inside the ears, and the pads of the paws.
        inner_ear: Color = color(&[0xf5a3a5]),
        /// The nose or the beak.
        nose: Color = color(&[0xe87f88]),
        /// The blush.
        cheek: Color = color(&[0xff8c94]),
        /// The glow in the eyes.
        eye: Color = color(&[0xc98a3c]),
    }
}
