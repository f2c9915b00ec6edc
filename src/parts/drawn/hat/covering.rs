//! Hats that cover the crown. Each is drawn on its seat, where the head's sides are at x = ±1.

use crate::parts::prelude::*;

/// A crown that hugs the head.
pub(super) fn dome(f: Frame, height: f32) -> Path {
    ring![f;
        v(-1.03, -0.04) o(0, 0.04) v(1.03, -0.04) o(0.84, height * 0.66) o(0, height) o(-0.84, height * 0.66)
    ]
}

/// A strip round the head between two heights.
pub(super) fn band(f: Frame, low: f32, high: f32, half: f32) -> Path {
    ring![f;
        v(-half, low) o(0, low + 0.07) v(half, low)
        v(half * 0.96, high) o(0, high + 0.07) v(-half * 0.96, high)
    ]
}

pub(super) fn seams(pen: &mut Pen, f: Frame, color: Color) {
    pen.dip(color.marked(0.6));
    for x in SIDES {
        pen.fine(&f.bow([0.0, 0.9], [x * 0.48, 0.0], x * 0.14));
    }
}

/// A peak that reaches forward to x = `length`.
pub(super) fn peak(on: &Layout, f: Frame, length: f32) -> Path {
    match on.view {
        View::Front => ring![f; v(-1.02, -0.1) o(0, -0.08 * length) v(1.02, -0.1) o(0.6, 0.16) o(-0.6, 0.16)],
        View::Side => ring![f; v(0.35, 0) o(1.0, 0.18) o(length, 0.08) v(length + 0.2, -0.12) o(1.0, -0.06)],
        _ => ring![f; v(-0.25, 0.02) o(0.5, 0.2) o(0.8 * length, 0.12) v(length, -0.12) o(0.8, -0.14)],
    }
}

/// Draws something on the head that is tied at the back, with the two loose ends behind it or before it.
pub(super) fn knotted(pen: &mut Pen, on: &Layout, f: Frame, color: Color, cloth: impl FnOnce(&mut Pen)) {
    let ends = |pen: &mut Pen, knot: [f32; 2], tips: [[f32; 2]; 2]| {
        for tip in tips {
            pen.mass(&f.leaf(knot, tip, 0.22), color);
        }
    };
    match on.view {
        View::Front => ends(pen, [-0.7, 0.0], [[-1.35, 0.15], [-1.25, -0.45]]),
        View::Quarter | View::Side => ends(pen, [-0.95, 0.02], [[-1.6, 0.2], [-1.48, -0.42]]),
        View::Back => {}
    }
    cloth(pen);
    if !on.shows_face() {
        ends(pen, [0.0, 0.1], [[-0.5, -0.45], [0.35, -0.6]]);
    }
}

/// A seamed dome with a peak and a button.
pub(super) fn cap(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    pen.mass_with(&dome(f, 0.85), color, |pen| seams(pen, f, color));
    if on.shows_face() {
        pen.mass(&peak(on, f, 1.62), color.deeper(0.25));
    } else {
        pen.trinket(&ring![f; v(-0.24, 0.05) v(0.24, 0.05) o(0, 0.34)], on.colors.hair);
    }
    pen.trinket(&f.oval(0.0, 0.88, 0.1, 0.06), color.deeper(0.25));
}

pub(super) fn beret(pen: &mut Pen, f: Frame, color: Color) {
    pen.bold(&f.bow([-0.15, 0.75], [-0.1, 0.98], 0.2));
    let felt = ring![f;
        v(-0.98, -0.02) o(0, 0.02) v(0.98, 0.06) o(1.1, 0.38) o(0.5, 0.78) o(-0.7, 0.76) o(-1.42, 0.26)
    ];
    pen.mass(&felt, color);
}

/// A bobble, a stripe and a ribbed cuff.
pub(super) fn beanie(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    let bobble = f.placed(f.point(0.0, 1.14)).oval(0.0, 0.0, 0.24, 0.24).scalloped(0.04, 0.3, &mut pen.rng);
    pen.mass(&bobble, colors.white());
    pen.mass_with(&dome(f, 1.02), color, |pen| pen.flat(&band(f, 0.5, 0.66, 1.2), color.lighter(0.7)));
    pen.mass_with(&band(f, -0.06, 0.28, 1.08), color.deeper(0.18), |pen| {
        pen.dip(color.deeper(0.6));
        for x in spread(-0.85, 0.85, 8) {
            pen.fine(&curve![f; v(x, -0.1) v(x, 0.4)]);
        }
    });
}

pub(super) fn propeller(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    pen.line(&curve![f; v(0, 0.7) v(0, 1.1)]);
    for x in SIDES {
        pen.trinket(&f.leaf([0.0, 1.1], [x * 0.7, 1.1 + x * 0.08], 0.16), colors.accent);
    }
    pen.mass_with(&dome(f, 0.8), color, |pen| {
        let panel = ring![f; v(0, 0.9) o(-0.36, 0.4) v(-0.42, -0.2) v(0.42, -0.2) o(0.36, 0.4)];
        pen.trinket(&panel, colors.gold())
    });
}

/// Spotted, and knotted at the back.
pub(super) fn headscarf(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    let cloth = dome(f, 0.78);
    knotted(pen, on, f, color, |pen| {
        pen.mass_with(&cloth, color, |pen| pen.pattern(&cloth, Pattern::Dots, color.lighter(0.85)));
    });
}

/// Riveted steel with a plume.
pub(super) fn helmet(pen: &mut Pen, colors: &Colors, f: Frame) {
    let plume = ring![f; v(0, 0.8) o(0.1, 1.3) o(-0.4, 1.46) v(-0.95, 0.98) o(-0.4, 1.06)];
    pen.mass(&plume, colors.accent);
    pen.mass_with(&dome(f, 0.95), colors.steel(), |pen| {
        let ridge = ring![f; v(-0.1, 0) v(0.1, 0) v(0.1, 1) v(-0.1, 1)];
        pen.trinket(&ridge, colors.gold())
    });
    pen.mass(&band(f, -0.06, 0.18, 1.07), colors.steel().deeper(0.2));
    for x in spread(-0.75, 0.75, 5) {
        pen.dot(f.point(x, 0.12 - x * x * 0.06));
    }
}

/// A bicorne with a skull and crossed bones.
pub(super) fn pirate(pen: &mut Pen, on: &Layout, f: Frame) {
    let colors = &on.colors;
    let bicorne = ring![f;
        v(-1.6, 0.1) o(0, -0.02) v(1.6, 0.1) o(0.95, 0.55) o(0.5, 1.02) o(-0.5, 1.02) o(-0.95, 0.55)
    ];
    pen.mass(&bicorne, colors.ink.lighter(0.12));
    if !on.shows_face() {
        return;
    }
    pen.dip(colors.white());
    for x in SIDES {
        pen.line(&curve![f; v(-0.26 * x, 0.18) v(0.26 * x, 0.46)]);
    }
    pen.flat(&f.oval(0.0, 0.6, 0.17, 0.18), colors.white());
    pen.dip(colors.ink);
    for x in SIDES {
        pen.dot(f.point(x * 0.07, 0.6));
    }
}

pub(super) fn chef(pen: &mut Pen, colors: &Colors, f: Frame) {
    let puff = f.oval(0.0, 0.82, 1.08, 0.46).scalloped(0.15, 0.24, &mut pen.rng);
    pen.mass(&puff, colors.white());
    let cuff = curve![f; v(-0.9, 0.58) v(-1, -0.04) o(0, 0.02) v(1, -0.04) v(0.9, 0.58)];
    pen.mass(&cuff, colors.white());
    for x in [-0.4, 0.05, 0.45] {
        pen.strand(&f.bow([x, 0.35], [x * 1.25, 0.85], 0.05));
    }
}

/// A saucepan, upside down.
pub(super) fn pot(pen: &mut Pen, colors: &Colors, f: Frame) {
    let handle = f.bow([-0.9, 0.18], [-1.75, 0.3], 0.0).tube(&[0.018, 0.022]);
    pen.mass(&handle, colors.wood().deeper(0.4));
    let pan = ring![f; v(-1.02, 0) v(1.02, 0) o(1, 0.55) o(0.85, 0.82) o(-0.85, 0.82) o(-1, 0.55)];
    pen.mass(&pan, colors.steel());
    pen.mass(&band(f, -0.06, 0.08, 1.12), colors.steel().deeper(0.15));
}

pub(super) fn mushroom(pen: &mut Pen, colors: &Colors, f: Frame) {
    let top = ring![f; o(-1.5, 0.02) o(0, -0.04) o(1.5, 0.02) o(1.05, 0.78) o(0, 1.1) o(-1.05, 0.78)];
    pen.mass_with(&top, Color::hex(0xc95a48), |pen| pen.pattern(&top, Pattern::Spots, colors.white()));
}

pub(super) fn mortarboard(pen: &mut Pen, colors: &Colors, f: Frame) {
    let felt = colors.ink.lighter(0.16);
    pen.mass(&dome(f, 0.7), felt);
    let board = ring![f; v(-1.55, 0.62) v(0, 0.36) v(1.55, 0.66) v(0, 0.96)];
    pen.mass(&board, felt.lighter(0.08));
    pen.dip(colors.gold());
    let cord = curve![f; o(0, 0.66) v(-1.1, 0.5) o(-1.18, 0.1)];
    pen.line(&cord);
    pen.trinket(&f.leaf([-1.18, 0.16], [-1.2, -0.26], 0.2), colors.gold());
}

/// Folded from a newspaper.
pub(super) fn paper(pen: &mut Pen, colors: &Colors, f: Frame) {
    let crown = ring![f; v(-1.15, 0.1) v(1.15, 0.1) o(0.68, 0.72) v(0, 1.4) o(-0.68, 0.72)];
    pen.mass_with(&crown, colors.white(), |pen| {
        pen.fine(&curve![f; v(0, 1.4) v(0.02, 0.2)]);
        for y in spread(0.42, 0.72, 3) {
            pen.strand(&curve![f; v(-0.7, y) v(-0.14, y)]);
        }
    });
    let fold = ring![f; v(-1.15, -0.04) v(1.15, -0.04) v(1.42, 0.34) o(0, 0.27) v(-1.42, 0.34)];
    pen.mass(&fold, colors.white().deeper(0.06));
}

/// Steel, with a horn on each side.
pub(super) fn viking(pen: &mut Pen, colors: &Colors, f: Frame) {
    for side in SIDES {
        let horn = ring![f.sided(side); v(0.85, 0.15) o(1.45, 0.4) v(1.5, 1.25) o(1.18, 0.72) v(0.7, 0.58)];
        pen.mass(&horn, colors.bone());
    }
    pen.mass(&dome(f, 0.9), colors.steel());
    pen.mass(&band(f, -0.06, 0.2, 1.07), colors.wood());
}

/// Long and striped, flopping over to a bobble.
pub(super) fn nightcap(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    let sock = ring![f; v(1.0, 0.05) o(0.6, 0.85) o(-0.4, 1.2) o(-1.35, 0.7) v(-1.6, -0.15) o(-1.1, 0.35) v(-1.0, 0.05)];
    pen.mass_with(&sock, color, |pen| pen.pattern(&sock, Pattern::Stripes, colors.white()));
    pen.mass(&band(f, -0.06, 0.18, 1.06), colors.white());
    pen.trinket(&f.disc(-1.6, -0.25, 0.2), colors.white());
}
