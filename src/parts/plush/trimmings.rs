//! What a soft toy's hats and its neckwear share.

use super::prelude::*;

pub(super) const GOLD: u32 = 0xf2c14e;
pub(super) const CREAM: u32 = 0xfdf6e6;

/// Two loops and a knot, reaching to x = ±1.
pub(super) fn bow(pen: &mut Pen, f: Frame, color: Color) {
    for f in SIDES.map(|side| f.sided(side)) {
        let wing = ring![f;
            v(0, 0.1) o(0.5, 0.52) o(0.92, 0.52) o(1, 0) o(0.9, -0.5) o(0.5, -0.48) v(0, -0.1)
        ];
        pen.felt_with(&wing, color, |pen| {
            for (x, y) in [(0.72, 0.3), (0.78, -0.16), (0.48, -0.28)] {
                pen.flat(&f.disc(x, y, 0.075), Color::hex(CREAM));
            }
            pen.flat(&f.leaf([0.1, 0.0], [0.55, 0.08], 0.16), color.deeper(0.4));
        });
    }
    pen.felt(&f.oval(0.0, 0.0, 0.22, 0.26), color.deeper(0.1));
}
