//! Markings that say what a body is made of: bone, tin, jelly, scales or cloth.

use crate::parts::prelude::*;

/// The dark between the ribs, the knuckles of the spine, and the holes in the hips.
pub(super) fn ribs(pen: &mut Pen, on: &Layout) {
    let body = &on.body;
    let f = body.front().unwrap_or(body.frame);
    let dark = on.colors.ink.lighter(0.12);
    for side in SIDES {
        for (y, reach) in [(0.58, 0.72), (0.3, 0.86), (0.02, 0.78)] {
            let reach = if on.in_profile() { 2.4 * reach } else { reach };
            let gap = ring![f.sided(side); v(0.12, y + 0.04) o(0.5 * reach, y - 0.11) v(reach, y - 0.03) o(0.5 * reach, y + 0.02)];
            pen.flat(&gap, dark);
        }
        pen.flat(&f.oval(side * 0.34, -0.76, 0.15, 0.09), dark);
    }
    for y in [-0.28, -0.42, -0.55] {
        pen.fine(&body.frame.bow([-0.45, y], [0.45, y], -0.08));
    }
}

/// A hatch with a dial and three buttons, or from behind a vent.
pub(super) fn panel(pen: &mut Pen, on: &Layout) {
    let colors = &on.colors;
    let Some(f) = on.body.front().filter(|_| !on.body.is_lengthwise()) else {
        for y in spread(-0.3, 0.3, 4) {
            pen.line(&curve![on.body.frame; v(-0.4, y) v(0.4, y)]);
        }
        return;
    };
    let f = if on.body.seamless { f.shifted(0.0, -0.55).stretched(0.9, 0.55) } else { f };
    pen.trinket(&ring![f; v(-0.6, -0.5) v(0.6, -0.52) v(0.62, 0.45) v(-0.6, 0.47)], colors.pale());
    let dial = ring![f; v(-0.38, 0) v(0.38, 0) o(0.26, 0.25) o(-0.26, 0.25)];
    pen.trinket(&dial, colors.hair);
    pen.fine(&curve![f; v(0, 0) v(0.2, 0.24)]);
    for (x, color) in [(-0.34, colors.accent), (0.0, colors.gold()), (0.34, colors.leaf())] {
        pen.flat(&Frame::at(f.point(x, -0.26)).disc(0.0, 0.0, 0.017), color);
    }
}

/// The lines across a plated belly.
pub(super) fn plates(pen: &mut Pen, on: &Layout, belly: &Path) {
    pen.patch(belly, on.colors.pale().mix(on.colors.gold(), 0.35));
    pen.dip(on.colors.gold().deeper(0.6));
    pen.within(belly, |pen| {
        for y in spread(-0.75, 0.95, 7) {
            pen.fine(&on.body.frame.bow([-1.4, y], [1.4, y], -0.04));
        }
    });
}

/// A few clusters of scales.
pub(super) fn scales(pen: &mut Pen, on: &Layout) {
    pen.dip(on.colors.skin.marked(0.6));
    for [x, y] in [[0.5, 0.3], [-0.55, -0.1], [0.35, -0.5], [-0.2, 0.55]] {
        let f = Frame::at(on.body.frame.point(x, y)).scaled(0.026);
        for [x, y] in [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.3]] {
            pen.flat(&f.oval(x, y - 0.1, 0.9, 0.7), on.colors.skin.marked(0.25));
            pen.fine(&f.bow([x - 0.9, y], [x + 0.9, y], -0.42));
        }
    }
}

/// The shine on the top of something wet.
pub(super) fn shine(pen: &mut Pen, on: &Layout) {
    pen.glint(&on.head.wrap(&UNIT.leaf([-0.78, 0.3], [-0.3, 0.82], 0.16)));
    pen.glint(&on.head.anchor(-0.1, 0.84).disc(0.0, 0.0, 0.06));
}

/// The deeper colour at the bottom of a jelly, and the bubbles in it.
pub(super) fn depths(pen: &mut Pen, on: &Layout, bubbles: usize) {
    let f = on.body.frame;
    pen.patch(&f.oval(0.25, -1.15, 1.7, 0.42), on.colors.skin.deeper(0.25));
    let places = [
        [0.72, -0.45, 0.026],
        [-0.7, -0.55, 0.02],
        [0.5, -0.72, 0.014],
        [-0.85, -0.15, 0.03],
        [0.9, 0.1, 0.017],
        [-0.2, -0.7, 0.02],
        [0.15, -0.5, 0.012],
    ];
    for [x, y, radius] in places.into_iter().take(bubbles) {
        let bubble = Frame::at(f.point(x, y)).disc(0.0, 0.0, 1.7 * radius);
        pen.flat(&bubble, on.colors.skin.lighter(0.85));
        pen.dip(on.colors.skin.deeper(0.5));
        pen.strand(&bubble);
    }
}

/// The folds of a hanging sheet, each with a cool shadow beside it.
pub(super) fn folds(pen: &mut Pen, on: &Layout) {
    let shade = on.colors.skin.mix(Color::hex(0x8fa0c0), 0.45);
    pen.dip(on.colors.skin.marked(0.6).saturated(0.6));
    for (x, top) in [(-0.6, -0.35), (0.05, -0.7), (0.58, -0.45)] {
        pen.flat(&on.body.frame.leaf([0.85 * x, top + 0.6], [x + 0.22, -2.2], 0.1), shade);
        pen.fine(&on.body.frame.bow([0.85 * x, top], [x, -1.5], 0.05 * x));
    }
}

/// Lumps, each with a line under it.
pub(super) fn warts(pen: &mut Pen, on: &Layout, f: Frame) {
    for [x, y] in [[0.7, 0.45], [0.48, 0.7], [-0.72, 0.3], [-0.78, -0.3], [0.8, -0.2]] {
        let wart = Frame::at(f.point(x, y)).scaled(pen.rng.range(0.014, 0.024));
        pen.flat(&wart.disc(0.0, 0.0, 1.0), on.colors.skin.deeper(0.3));
        pen.strand(&wart.bow([-1.0, 0.0], [1.0, 0.0], -0.5));
    }
}
