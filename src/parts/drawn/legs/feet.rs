//! What goes on the end of a leg. Each is drawn from the side, with x toward the toes, in units of about the
//! shin's radius.

use crate::parts::prelude::*;

/// Where a foot is. Seen end on, it is only the toes that shorten.
#[derive(Clone, Copy)]
pub(super) struct Foot {
    pub(super) frame: Frame,
    pub(super) length: f32,
}

impl Foot {
    pub(super) fn put(self, path: Path) -> Path {
        let shortened = |at: Vec2| at.with_x(at.x.min(0.9) + (at.x - 0.9).max(0.0) * self.length);
        self.frame.put(path.mapped(shortened))
    }

    fn line(self, pen: &mut Pen, from: [f32; 2], to: [f32; 2]) {
        pen.fine(&self.put(UNIT.bow(from, to, 0.08)));
    }
}

pub(super) fn shoe(pen: &mut Pen, f: Foot, leather: Color) {
    let upper = ring![UNIT;
        v(-1.05, 0.05) v(2.6, 0.05) o(2.5, 0.8) o(1.5, 1.2) v(0.75, 1.6) o(-0.1, 1.35) v(-1.0, 1.55)
    ];
    pen.mass(&f.put(upper), leather);
    pen.dip(leather.lighter(0.6));
    f.line(pen, [1.2, 0.95], [1.95, 0.65]);
}

/// With a strap, and a low heel.
pub(super) fn loafer(pen: &mut Pen, colors: &Colors, f: Foot, leather: Color) {
    let upper = ring![UNIT;
        v(-1.05, 0.05) v(-0.1, 0.05) v(0, 0.3) o(1.2, 0.05) v(3.0, 0.1) o(2.3, 0.75) v(0.9, 1.4) o(0, 1.0) v(-1.0, 1.3)
    ];
    pen.mass(&f.put(upper), leather);
    pen.flat(&f.put(UNIT.leaf([0.8, 0.5], [1.5, 1.1], 0.25)), colors.gold());
}

pub(super) fn heel(pen: &mut Pen, f: Foot, leather: Color) {
    let upper = ring![UNIT;
        v(-0.9, 0.05) v(-0.45, 0.05) v(-0.25, 0.85) o(0.9, 0.1) v(2.7, 0.05) v(1.7, 0.75) o(0.4, 0.95) v(-1.0, 1.9)
    ];
    pen.mass(&f.put(upper), leather);
}

/// A sole and two straps, over a bare foot.
pub(super) fn sandal(pen: &mut Pen, f: Foot, leather: Color) {
    pen.dip(leather);
    for (from, to) in [([-1.1, 0.12], [2.4, 0.12]), ([1.1, 0.2], [1.4, 1.05]), ([-0.9, 1.4], [0.9, 1.3])] {
        pen.bold(&f.put(UNIT.bow(from, to, 0.0)));
    }
}

/// `top` is how high it comes.
pub(super) fn boot(pen: &mut Pen, f: Foot, leather: Color, top: f32) {
    let upper = ring![UNIT;
        v(-1.15, 0.05) v(2.6, 0.05) o(2.4, 1.0) o(1.05, 1.6) v(1.25, top) o(0, top - 0.15) v(-1.25, top) o(-1.05, 1.5)
    ];
    pen.mass(&f.put(upper), leather);
    pen.over(leather);
    f.line(pen, [-1.1, 0.45], [2.4, 0.3]);
}

/// Plates that overlap.
pub(super) fn greave(pen: &mut Pen, colors: &Colors, f: Foot, top: f32) {
    boot(pen, f, colors.steel(), top);
    for x in [1.0, 1.7] {
        f.line(pen, [x - 0.5, 0.4], [x, 2.3 - 0.65 * x]);
    }
}

pub(super) fn sneaker(pen: &mut Pen, colors: &Colors, f: Foot, canvas: Color) {
    let shoe = ring![UNIT; v(-1.15, 0.05) v(2.8, 0.05) o(2.55, 1.0) v(0.9, 1.85) o(0, 1.55) v(-1.1, 1.8)];
    pen.mass_with(&f.put(shoe), canvas, |pen| {
        let rubber = ring![UNIT; v(-2, 0) v(3.2, 0) v(3.2, 1.5) o(2.0, 1.15) v(1.7, 0.5) v(-2, 0.5)];
        pen.flat(&f.put(rubber), colors.white());
    });
}

/// With a pompom.
pub(super) fn slipper(pen: &mut Pen, colors: &Colors, f: Foot, felt: Color) {
    pen.mass(&f.put(UNIT.oval(0.7, 0.7, 1.9, 0.7)), felt);
    let pompom = f.frame.disc(0.9 + 0.9 * f.length, 1.45, 0.6).scalloped(0.022, 0.3, &mut pen.rng);
    pen.trinket(&pompom, colors.white());
}

/// An elf's, with a curled toe.
pub(super) fn pointy(pen: &mut Pen, f: Foot, felt: Color) {
    let upper = ring![UNIT;
        v(-1.1, 0.05) o(1.6, 0.1) o(3, 0.8) v(3.2, 2) o(2.2, 1.2)
        v(0.9, 1.4) v(1.3, 2.2) v(0, 1.7) v(-1.3, 2.2)
    ];
    pen.mass(&f.put(upper), felt);
}

/// A robot's: half a drum.
pub(super) fn block(pen: &mut Pen, f: Foot, paint: Color) {
    pen.mass(&f.put(ring![UNIT; v(-1.6, 0.05) v(2.6, 0.05) o(2.0, 1.4) o(0.4, 2.0) o(-1.2, 1.5)]), paint);
    f.line(pen, [-1.5, 0.55], [2.45, 0.4]);
}

pub(super) fn bony(pen: &mut Pen, f: Foot, bone: Color) {
    pen.mass(
        &f.put(ring![UNIT; o(-0.8, 0.15) o(1.0, 0.1) o(2.6, 0.15) o(2.2, 0.8) o(0.3, 1.4) o(-0.7, 1.0)]),
        bone,
    );
    toes(pen, f, [1.3, 1.9]);
}

pub(super) fn toes(pen: &mut Pen, f: Foot, gaps: [f32; 2]) {
    for x in gaps {
        f.line(pen, [x, 0.7], [x + 0.1, 0.12]);
    }
}

pub(super) fn claws(pen: &mut Pen, colors: &Colors, f: Foot) {
    for x in [0.5, 1.3, 2.0] {
        pen.trinket(&f.put(ring![UNIT; v(x - 0.3, 0.1) v(x + 0.75, 0.05) v(x, 0.85)]), colors.bone());
    }
}

pub(super) fn toenails(pen: &mut Pen, colors: &Colors, f: Foot) {
    for x in [-0.7, 0.15, 1.0] {
        pen.trinket(&ring![f.frame; v(x - 0.36, 0.15) v(x + 0.36, 0.15) o(x, 0.75)], colors.pale());
    }
}

pub(super) fn hoof(pen: &mut Pen, f: Foot, horn: Color) {
    pen.mass(&f.put(ring![UNIT; v(-1.2, 0.05) v(1.6, 0.05) v(1.0, 1.45) v(-1.0, 1.45)]), horn);
    pen.dip(horn.lighter(0.6));
    f.line(pen, [0.45, 0.1], [0.3, 0.9]);
}

pub(super) fn talons(pen: &mut Pen, f: Foot, color: Color) {
    let toes = ring![UNIT;
        v(-0.35, 1) v(-1.5, 0.1) v(-0.1, 0.4) v(0.9, 0)
        v(0.7, 0.45) v(2.4, 0.15) v(1, 0.75) v(2.0, 1) v(0.35, 1.1)
    ];
    pen.trinket(&f.put(toes), color);
}

pub(super) fn web(pen: &mut Pen, f: Foot, color: Color) {
    let web = ring![UNIT;
        v(-0.5, 1.1) v(-0.9, 0.05) o(0, 0.2) v(0.9, 0.02) o(1.7, 0.25) v(2.8, 0.15) o(1.6, 0.95) v(0.4, 1.2)
    ];
    pen.mass(&f.put(web), color);
}

/// A frog's three long toes, each with a pad.
pub(super) fn paddle(pen: &mut Pen, f: Frame, color: Color) {
    let toes = curve![f;
        v(-0.55, 1.4) o(-1.5, 0.7) o(-1.75, 0.15) o(-1.0, 0.12) v(-0.1, 0.6) o(0.5, 0.05) o(1.15, 0.1) v(1.0, 0.65)
        o(2.4, 0.08) o(3.0, 0.35) o(2.3, 0.8) v(0.6, 1.4)
    ];
    pen.mass(&toes, color);
}
