//! The drawing of each thing that is carried, upright in a frame whose origin is the grip.

use crate::parts::prelude::*;

/// A rod between two heights.
pub(super) fn pole(pen: &mut Pen, f: Frame, [low, high]: [f32; 2], color: Color) {
    pen.trinket(&ring![f; v(-0.11, low) v(0.11, low) v(0.1, high) v(-0.1, high)], color);
}

pub(super) fn stick(pen: &mut Pen, f: Frame, top: f32, color: Color) {
    pole(pen, f, [-0.75, top], color);
}

/// Orange round a yellow heart, about a unit tall.
pub(in crate::parts::drawn) fn flame(pen: &mut Pen, colors: &Colors, f: Frame) {
    let tongue = |f: Frame| {
        ring![f;
            o(0, -0.15) o(0.36, 0.15) v(0.3, 0.6) v(0.16, 0.42)
            o(0.14, 0.7) v(-0.06, 0.98) o(-0.14, 0.62) o(-0.36, 0.22)
        ]
    };
    pen.mass_with(&tongue(f), Color::hex(0xe07a3c), |pen| {
        pen.flat(&tongue(f.scaled(0.55)), colors.gold().lighter(0.3))
    });
}

pub(super) fn balloon(pen: &mut Pen, on: &Layout, f: Frame) {
    // It floats out far enough to clear the head, and high enough to clear a nose.
    let (side, skull, middle) =
        (f.0.x_axis.x.signum(), on.head.outline.bounds().size(), on.head.frame.origin());
    let clear = middle * vec2(side, 1.0) + 0.5 * skull + vec2(0.16, 0.18);
    let b = f.placed(vec2(side, 1.0) * clear.max(vec2(f.origin().x.abs() + 0.08, f.origin().y + 0.56)));
    pen.line(&Path::curve([f.origin(), b.point(-0.1, -3.6), b.point(0.0, -1.3)]));
    let knot = ring![b; v(0, -1.2) v(-0.22, -1.62) v(0.22, -1.62)];
    pen.trinket(&knot, on.colors.accent);
    let skin = ring![b; o(0, -1.36) o(0.95, -0.45) o(1.1, 0.55) o(0, 1.4) o(-1.1, 0.55) o(-0.95, -0.45)];
    pen.mass(&skin, on.colors.accent);
    pen.flat(&b.sided(side).leaf([-0.72, 0.3], [-0.25, 0.95], 0.16), on.colors.accent.lighter(0.9));
}

/// It hangs from the hand, and glows.
pub(super) fn lantern(pen: &mut Pen, colors: &Colors, f: Frame) {
    let l = f.shifted(0.2, -1.15);
    pen.haze(l.origin(), Vec2::splat(0.14), colors.gold().with_alpha(0.6));
    pen.line(&l.oval(0.0, 0.85, 0.36, 0.42));
    let glass = ring![l; v(-0.38, -0.55) v(0.38, -0.55) v(0.5, 0.4) v(-0.5, 0.4)];
    pen.trinket(&glass, colors.gold().lighter(0.55));
    pen.flat(&l.leaf([0.0, -0.42], [0.02, 0.22], 0.26), Color::hex(0xe07a3c));
    let lid = ring![l; v(-0.62, 0.38) v(0.62, 0.38) v(0, 0.78)];
    pen.trinket(&lid, colors.ink.lighter(0.2));
    pen.bold(&curve![l; v(-0.42, -0.58) v(0.42, -0.58)]);
}

pub(super) fn umbrella(pen: &mut Pen, on: &Layout, f: Frame) {
    let shaft = curve![f; v(0, 5.9) v(0, -0.6) o(-0.25, -0.95) o(-0.5, -0.65)];
    pen.bold(&shaft);
    let hem = curve![f; v(2, 4.2) v(-2, 4.2)].scalloped(
        0.1,
        0.22 * f.0.matrix2.determinant().signum(),
        &mut pen.rng,
    );
    let canopy = curve![f; v(-2, 4.2) o(0, 5.65) v(2, 4.2)].then(hem).closed();
    pen.mass_with(&canopy, on.colors.accent, |pen| {
        let panel = ring![f; v(0, 5.7) o(-0.75, 5) v(-1, 4) v(0, 4)];
        pen.flat(&panel, on.colors.accent.lighter(0.8))
    });
}

pub(super) fn wand(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 2.2, colors.wood());
    pen.trinket(&f.shifted(0.0, 2.6).scaled(0.78).star(5, 0.48), colors.gold());
}

pub(super) fn flag(pen: &mut Pen, colors: &Colors, f: Frame) {
    let pennant = ring![f; v(0, 3.7) o(0.8, 3.6) v(1.9, 3.2) o(0.9, 2.85) v(0, 2.4)];
    pen.mass(&pennant, colors.accent);
    stick(pen, f, 3.9, colors.wood());
}

pub(super) fn flower(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.dip(colors.leaf().deeper(0.4));
    pen.bold(&f.bow([0.0, -0.7], [0.1, 2.0], 0.06));
    pen.trinket(&f.leaf([0.0, 0.7], [0.85, 1.3], 0.26), colors.leaf());
    let petals = f.disc(0.1, 2.3, 0.5).scalloped(0.045, 0.75, &mut pen.rng);
    pen.trinket(&petals, colors.gold());
    pen.trinket(&f.disc(0.1, 2.3, 0.34), colors.wood());
}

pub(super) fn lolly(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 1.4, colors.white());
    pen.mass(&f.disc(0.0, 1.95, 0.8), colors.pink());
    pen.dip(colors.white());
    pen.bold(&f.shifted(0.0, 1.95).scaled(0.62).spiral(1.8));
}

pub(super) fn spoon(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 1.8, colors.bone().deeper(0.2));
    pen.mass(&f.oval(0.0, 2.25, 0.46, 0.68), colors.bone().deeper(0.2));
}

/// A paintbrush, dipped.
pub(super) fn brush(pen: &mut Pen, colors: &Colors, f: Frame) {
    stick(pen, f, 1.8, colors.wood());
    let tuft = ring![f; v(-0.14, 1.7) o(-0.32, 2.25) v(0.12, 3.1) o(0.34, 2.25) v(0.14, 1.7)];
    pen.mass_with(&tuft, colors.bone(), |pen| pen.flat(&f.disc(0.0, 2.9, 0.6), colors.accent));
}

pub(super) fn bone(pen: &mut Pen, colors: &Colors, f: Frame) {
    let bone = ring![f;
        v(0.17, -0.3) v(0.17, 1.3) o(0.46, 1.6) o(0.26, 1.9) v(0, 1.72) o(-0.26, 1.9) o(-0.46, 1.6)
        v(-0.17, 1.3) v(-0.17, -0.3) o(-0.42, -0.55) o(-0.24, -0.85) v(0, -0.68) o(0.24, -0.85) o(0.42, -0.55)
    ];
    pen.mass(&bone, colors.white());
}

/// Held by the tail.
pub(super) fn fish(pen: &mut Pen, f: Frame) {
    let scales = Color::hex(0x8db4c4);
    let tail = ring![f; v(0, 0.2) v(-0.45, -0.45) v(0.45, -0.45)];
    pen.mass(&tail, scales.deeper(0.2));
    pen.mass(&f.leaf([0.0, 0.0], [0.0, 2.1], 0.25), scales);
    pen.dot(f.point(-0.12, 1.55));
    pen.fine(&f.bow([-0.35, 1.2], [0.35, 1.2], -0.2));
}

pub(super) fn carrot(pen: &mut Pen, colors: &Colors, f: Frame) {
    for x in [-0.45, 0.0, 0.45] {
        pen.trinket(&f.leaf([0.0, 1.2], [x, 2.2 - x.abs() * 0.4], 0.2), colors.leaf());
    }
    let root = ring![f; v(0, -0.9) o(0.38, 0.9) o(0, 1.35) o(-0.38, 0.9)];
    pen.mass(&root, Color::hex(0xe0833f));
    for y in [0.5, 0.85] {
        pen.fine(&curve![f; v(0.3, y) v(0, y)]);
    }
}

pub(super) fn book(pen: &mut Pen, colors: &Colors, f: Frame) {
    let pages = ring![f; v(-0.5, -0.72) v(0.75, -0.72) v(0.75, 0.95) v(-0.5, 0.95)];
    pen.trinket(&pages, colors.white());
    let cover = ring![f; v(-0.62, -0.85) v(0.6, -0.85) v(0.6, 0.8) v(-0.62, 0.85)];
    pen.mass(&cover, colors.accent);
    let label = ring![f; v(-0.32, 0.1) v(0.36, 0.1) v(0.36, 0.5) v(-0.32, 0.5)];
    pen.flat(&label, colors.accent.lighter(0.85));
}

/// Seen from its covers, which reach to ±1.
pub(super) fn open_book(pen: &mut Pen, colors: &Colors, f: Frame) {
    let pages = ring![f; v(-0.92, 0.5) v(-0.85, 1.12) o(-0.35, 1.1) v(0, 0.8) o(0.35, 1.12) v(0.85, 1.15) v(0.92, 0.5)];
    pen.trinket(&pages, colors.white());
    for (side, shade) in [(1.0, 0.25), (-1.0, 0.0)] {
        pen.mass(
            &ring![f.sided(side); v(0, -1.05) v(1, -0.75) v(1.04, 0.9) v(0, 0.6)],
            colors.accent.deeper(shade),
        );
    }
    pen.flat(&ring![f; v(0.25, 0.05) v(0.75, 0.2) v(0.75, 0.52) v(0.25, 0.38)], colors.accent.lighter(0.85));
}

/// Steaming.
pub(super) fn mug(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.bold(&f.oval(-0.3, -0.3, 0.4, 0.3));
    let mug = ring![f; v(-0.25, 0.25) o(-0.2, -0.7) o(0.3, -0.86) o(0.8, -0.7) v(0.85, 0.25)];
    pen.mass_with(&mug, colors.white(), |pen| pen.flat(&f.oval(0.3, -0.25, 0.9, 0.16), colors.accent));
    for x in [0.15, 0.5] {
        let steam = curve![f; o(x, 0.05) o(x + 0.12, 0.55) o(x - 0.05, 0.85) o(x + 0.1, 1.15)];
        pen.strand(&steam);
    }
}

pub(super) fn ball(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass_with(&f.disc(0.4, -0.08, 0.76), colors.accent, |pen| {
        pen.dip(colors.white());
        for x in SIDES {
            pen.bold(&f.shifted(0.4, -0.08).turned(0.5).bow([x * 0.6, -0.7], [x * 0.6, 0.7], x * 0.22));
        }
    });
}
