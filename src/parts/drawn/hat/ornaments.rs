//! What is worn on the head and leaves the hair free. `p` is a perch on top of it, and `f` a hat's seat.

use super::covering::{band, knotted};
use crate::parts::prelude::*;

/// A striped cone with a star on top.
pub(super) fn party(pen: &mut Pen, colors: &Colors, color: Color, p: Frame) {
    let cone = ring![p; v(-0.36, 0) o(0, -0.06) v(0.36, 0) v(0, 0.9)];
    pen.mass_with(&cone, color, |pen| pen.pattern(&cone, Pattern::Stripes, colors.white()));
    pen.trinket(&p.shifted(0.0, 0.92).scaled(0.15).star(7, 0.6), colors.gold());
}

/// Three points and three jewels.
pub(super) fn crown(pen: &mut Pen, colors: &Colors, p: Frame, color: Color) {
    let points = ring![p;
        v(-0.46, -0.02) o(0, -0.06) v(0.46, -0.02) v(0.6, 0.55)
        v(0.27, 0.3) v(0, 0.66) v(-0.27, 0.3) v(-0.6, 0.55)
    ];
    pen.mass(&points, colors.gold());
    for x in [-0.27, 0.0, 0.27] {
        pen.flat(&p.disc(x, 0.11, 0.06), if x == 0.0 { colors.accent } else { color });
    }
}

pub(super) fn bow(pen: &mut Pen, colors: &Colors, p: Frame) {
    for x in SIDES {
        let wing = ring![p.sided(x); v(0, 0) o(0.34, -0.2) o(0.5, 0.02) o(0.36, 0.28)];
        pen.mass(&wing, colors.accent);
    }
    pen.trinket(&p.disc(0.0, 0.01, 0.09), colors.accent.deeper(0.2));
}

/// Six flowers, each with a leaf.
pub(super) fn wreath(pen: &mut Pen, on: &Layout, f: Frame) {
    for (index, x) in spread(-0.92, 0.92, 6).enumerate() {
        let p = on.head.frame.placed(f.point(x, 0.3 - 0.22 * x * x));
        pen.trinket(&p.leaf([0.0, 0.0], [x.signum() * 0.26, 0.2], 0.26), on.colors.leaf());
        let petals = p.disc(0.0, 0.0, 0.11).scalloped(0.135 * p.unit(), 0.5, &mut pen.rng);
        pen.trinket(&petals, if index % 2 == 0 { on.colors.white() } else { on.colors.pink() });
        pen.flat(&p.disc(0.0, 0.0, 0.055), on.colors.gold());
    }
}

pub(super) fn headband(pen: &mut Pen, on: &Layout, f: Frame) {
    let accent = on.colors.accent;
    knotted(pen, on, f, accent, |pen| pen.mass(&band(f, -0.06, 0.18, 1.0), accent));
}

/// `reach` is the radius of the band on the round head.
pub(super) fn earmuffs(pen: &mut Pen, on: &Layout, reach: f32, color: Color) {
    let color = unlike_skin(on, color);
    over_the_ears(pen, on, reach, color, |pen, f| {
        let fluff = f.oval(0.04, 0.0, 0.2, 0.28).scalloped(0.16 * f.unit(), 0.3, &mut pen.rng);
        pen.mass(&fluff, color.lighter(0.25));
    });
}

pub(super) fn headphones(pen: &mut Pen, on: &Layout, reach: f32, color: Color) {
    let color = unlike_skin(on, color);
    over_the_ears(pen, on, reach, color, |pen, f| {
        pen.mass(&ring![f; v(-0.08, -0.3) v(0.14, -0.24) o(0.22, 0) v(0.14, 0.24) v(-0.08, 0.3)], color);
    });
}

/// Pads of anything like the skin's colour would pass for great round ears.
fn unlike_skin(on: &Layout, color: Color) -> Color {
    if color.distance(on.colors.skin) < 0.42 || color.is_complexion() { Color::hex(0x3f9fc8) } else { color }
}

/// A small circlet with one stone.
pub(super) fn tiara(pen: &mut Pen, colors: &Colors, p: Frame) {
    let circlet = ring![p; v(-0.62, -0.2) o(0, -0.1) v(0.62, -0.2) v(0.34, 0.16) v(0.2, 0.06) v(0, 0.36) v(-0.2, 0.06) v(-0.34, 0.16)];
    pen.trinket(&circlet, colors.gold().lighter(0.3));
    pen.flat(&p.disc(0.0, 0.07, 0.08), colors.accent);
}

/// A band of cloth from ear to ear.
pub(super) fn hairband(pen: &mut Pen, on: &Layout, reach: f32, color: Color) {
    let over = UNIT.sided(on.body.facing).bow([-0.15, 0.1], [0.3, reach - 0.04], 0.05);
    let arch = if on.in_profile() {
        over
    } else {
        Path::arc([0.0, 0.0], [reach - 0.04, reach - 0.2], 0.2, PI - 0.2)
    };
    pen.mass(
        &on.head.wrap(&arch).tube(&[0.05, 0.09, 0.1, 0.09, 0.05].map(|r| r * on.head.unit())).closed(),
        color,
    );
}

/// A band over the crown, and a `pad` on each ear that can be seen.
fn over_the_ears(pen: &mut Pen, on: &Layout, reach: f32, color: Color, pad: impl Fn(&mut Pen, Frame)) {
    let over = UNIT.sided(on.body.facing).bow([-0.1, 0.0], [-0.05, reach], 0.05);
    let arch = if on.in_profile() { over } else { Path::arc([0.0, 0.0], [reach; 2], 0.0, PI) };
    pen.mass(&on.head.wrap(&arch).refined(0.1).tube(&[0.052 * on.head.unit(); 9]), color.deeper(0.3));
    for side in if on.in_profile() { on.head.cheeks() } else { SIDES.into() } {
        pad(pen, on.head.root(side, 1.62, 0.0).stretched(if on.in_profile() { 1.4 } else { 1.0 }, 1.0));
    }
}
