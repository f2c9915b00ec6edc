//! Hats that cover the crown. Each is drawn on its seat, where the head's sides are at x = ±1.

use crate::parts::prelude::*;

/// A crown that hugs the head.
fn dome(f: Frame, height: f32) -> Path {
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

fn seams(pen: &mut Pen, f: Frame, color: Color) {
    pen.dip(color.marked(0.6));
    for x in SIDES {
        pen.fine(&f.bow([0.0, 0.9], [x * 0.48, 0.0], x * 0.14));
    }
}

/// A crown with a ribbon, standing on a brim that reaches to x = ±`brim`.
fn brimmed(pen: &mut Pen, f: Frame, felt: Color, ribbon: Color, brim: f32, crown: Path) {
    pen.mass_with(&crown, felt, |pen| pen.flat(&band(f, 0.1, 0.36, 1.2), ribbon));
    let edge = ring![f;
        o(-brim, -0.02) o(-brim * 0.6, -0.1) o(0, -0.06) o(brim * 0.6, -0.1)
        o(brim, 0.04) o(brim * 0.62, 0.16) o(0, 0.17) o(-brim * 0.62, 0.14)
    ];
    pen.mass(&edge, felt);
}

/// A seamed dome with a peak and a button.
pub(super) fn cap(pen: &mut Pen, f: Frame, color: Color) {
    pen.mass_with(&dome(f, 0.85), color, |pen| seams(pen, f, color));
    let peak = ring![f; v(-0.25, 0.02) o(0.5, 0.2) o(1.3, 0.12) v(1.62, -0.12) o(0.8, -0.14)];
    pen.mass(&peak, color.deeper(0.25));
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
pub(super) fn headscarf(pen: &mut Pen, f: Frame, color: Color) {
    for tip in [[-1.62, 0.12], [-1.46, -0.52]] {
        pen.mass(&f.leaf([-0.95, -0.02], tip, 0.26), color);
    }
    let cloth = dome(f, 0.78);
    pen.mass_with(&cloth, color, |pen| pen.pattern(&cloth, Pattern::Dots, color.lighter(0.85)));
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

/// A sou'wester.
pub(super) fn rain(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.mass_with(&dome(f.stretched(0.96, 1.0), 0.9), colors.gold(), |pen| seams(pen, f, colors.gold()));
    let brim = ring![f; v(-1, 0.24) o(0, 0.32) v(1, 0.24) v(1.42, -0.18) o(0, 0) v(-1.55, -0.4)];
    pen.mass(&brim, colors.gold());
}

pub(super) fn sun(pen: &mut Pen, colors: &Colors, f: Frame, color: Color) {
    brimmed(pen, f, colors.bone().deeper(0.1), color, 1.75, dome(f.stretched(0.94, 1.0), 0.85));
}

pub(super) fn bowler(pen: &mut Pen, f: Frame, color: Color) {
    let crown = ring![f; v(-0.95, 0) v(0.95, 0) o(0.92, 0.6) o(0, 1.08) o(-0.92, 0.6)];
    brimmed(pen, f, color.deeper(0.4), color, 1.25, crown);
}

pub(super) fn top(pen: &mut Pen, colors: &Colors, f: Frame) {
    let crown = ring![f;
        v(-0.88, 0) v(0.88, 0) o(0.84, 0.7) v(0.98, 1.42) o(0, 1.5) v(-0.98, 1.42) o(-0.84, 0.7)
    ];
    brimmed(pen, f, colors.ink.lighter(0.14), colors.accent, 1.35, crown);
}

/// A bent cone with a star.
pub(super) fn witch(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    let cone =
        ring![f; v(-1, 0) v(1, 0) o(0.62, 0.75) o(0.05, 1.6) v(-0.85, 1.52) o(-0.38, 1.28) o(-0.66, 0.66)];
    brimmed(pen, f, color.deeper(0.25), on.colors.gold(), 1.65, cone);
    pen.flat(&on.head.frame.placed(f.point(0.05, 0.72)).scaled(0.14).star(5, 0.45), on.colors.gold());
}

/// A bicorne with a skull and crossed bones.
pub(super) fn pirate(pen: &mut Pen, colors: &Colors, f: Frame) {
    let bicorne = ring![f;
        v(-1.6, 0.1) o(0, -0.02) v(1.6, 0.1) o(0.95, 0.55) o(0.5, 1.02) o(-0.5, 1.02) o(-0.95, 0.55)
    ];
    pen.mass(&bicorne, colors.ink.lighter(0.12));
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
