//! What is worn on the head and leaves the hair free. `p` is a perch on top of it, and `f` a hat's seat.

use super::covering::band;
use crate::parts::prelude::*;

/// A striped cone with a star on top.
pub(super) fn party(pen: &mut Pen, colors: &Colors, p: Frame) {
    let cone = ring![p; v(-0.36, 0) o(0, -0.06) v(0.36, 0) v(0, 0.9)];
    pen.mass_with(&cone, colors.accent, |pen| pen.pattern(&cone, Pattern::Stripes, colors.white()));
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

pub(super) fn headband(pen: &mut Pen, colors: &Colors, f: Frame) {
    for tip in [[-1.55, 0.3], [-1.5, -0.25]] {
        pen.mass(&f.leaf([-0.92, 0.08], tip, 0.18), colors.accent);
    }
    pen.mass(&band(f, -0.06, 0.18, 1.0), colors.accent);
}

/// `reach` is the radius of the band on the round head.
pub(super) fn earmuffs(pen: &mut Pen, on: &Layout, reach: f32, color: Color) {
    let arch = on.head.wrap(&Path::arc([0.0, 0.0], [reach; 2], 0.0, PI)).refined(0.1).tube(&[0.014; 9]);
    pen.mass(&arch, color.deeper(0.3));
    for side in SIDES {
        pen.mass(&on.head.root(side, 1.62, 0.0).oval(0.06, 0.0, 0.2, 0.32), color);
    }
}
