//! Hands. Each runs from one side of the wrist to the other, in a frame with y along the arm, the thumb toward
//! +x, and the wrist about 0.7 to each side.

use crate::parts::prelude::*;

/// What the fingers are doing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grasp {
    Relaxed,
    Open,
    Fist,
    Pointing,
    /// In a pocket, or drawn with what it holds.
    Hidden,
}

pub(super) fn fingers(grasp: Grasp) -> Path {
    match grasp {
        Grasp::Open => curve![UNIT;
            o(1.3, 0.45) o(1.85, 0.95) o(1.5, 1.2) v(0.85, 0.95) o(1.08, 1.9) o(0.85, 2.3) o(0.52, 2.0)
            v(0.3, 1.4) o(0.16, 2.3) o(-0.16, 2.48) o(-0.38, 2.1) v(-0.34, 1.4) o(-0.8, 2.05) o(-1.15, 1.95)
            o(-1.02, 1.3) o(-0.92, 0.6)
        ],
        Grasp::Relaxed => curve![UNIT;
            o(1.15, 0.6) o(1.38, 1.3) o(1.0, 1.42) v(0.68, 1.0) o(0.66, 1.7) o(0.42, 2.25) o(-0.25, 2.2)
            o(-0.8, 1.6) o(-0.92, 0.7)
        ],
        Grasp::Pointing => curve![UNIT;
            o(1.15, 0.55) v(0.9, 1.15) o(0.86, 2.3) o(0.55, 2.7) o(0.25, 2.3) v(0.2, 1.5) o(-0.45, 1.55)
            o(-0.98, 1.15) o(-0.95, 0.5)
        ],
        Grasp::Fist | Grasp::Hidden => {
            curve![UNIT; o(1.08, 0.6) o(0.85, 1.45) o(0, 1.68) o(-0.85, 1.4) o(-1.0, 0.6)]
        }
    }
}

/// The lines between fingers that lie together.
pub(super) fn creases(pen: &mut Pen, hand: Frame, grasp: Grasp) {
    let (top, xs): (f32, &[f32]) = match grasp {
        Grasp::Relaxed => (2.1, &[-0.3, 0.16]),
        Grasp::Fist => (1.55, &[-0.35, 0.25]),
        Grasp::Pointing => (1.45, &[-0.4]),
        Grasp::Open | Grasp::Hidden => return,
    };
    for &x in xs {
        pen.strand(&curve![hand; v(x - 0.08, top - 0.7) v(x, top)]);
    }
}

pub(super) fn mitten() -> Path {
    curve![UNIT; o(1.45, 0.5) o(1.5, 1.0) v(0.9, 1.0) o(0.6, 1.85) o(-0.4, 2.0) o(-1.0, 1.1)]
}

/// Three sharp points.
pub(super) fn claw() -> Path {
    curve![UNIT; o(1.3, 0.5) v(1.8, 1.4) v(0.6, 1.0) o(0.5, 1.7) v(0.1, 2.4) v(-0.35, 1.1) v(-1.3, 1.9) o(-1.1, 0.8)]
}

/// The round end of a noodle, with a thumb.
pub(super) fn knob() -> Path {
    curve![UNIT; o(1.1, 0.4) v(0.8, 0.85) o(0.5, 1.55) o(-0.3, 1.65) o(-0.9, 0.85)]
}

/// Three long feathers.
pub(super) fn pinions() -> Path {
    curve![UNIT; o(1.5, 1.8) v(0.7, 2.9) v(0.4, 1.2) o(0, 1.9) v(-0.7, 2.1) v(-0.7, 0.6) o(-1.3, 1.0) v(-2, 1.0)]
}

pub(super) fn pincer() -> Path {
    curve![UNIT; o(1.6, 1.2) v(0.7, 2.8) v(0, 1.1) v(-0.7, 2.5) o(-1.5, 1.1)]
}

/// A spanner's jaws.
pub(super) fn clamp() -> Path {
    curve![UNIT;
        o(1.4, 0.7) o(1.4, 1.8) v(0.7, 2.4) v(0.55, 1.6) o(0, 1.0) v(-0.55, 1.6) v(-0.7, 2.4) o(-1.4, 1.8) o(-1.4, 0.7)
    ]
}

/// A frog's three fingers, each with a pad.
pub(super) fn pads() -> Path {
    curve![UNIT;
        o(1.4, 0.7) o(2.05, 1.2) o(1.5, 1.65) v(0.4, 1.0) o(0.45, 2.0) o(0, 2.5) o(-0.45, 2.0) v(-0.4, 1.0)
        o(-1.5, 1.65) o(-2.05, 1.2) o(-1.4, 0.7)
    ]
}

/// A hand closed round an upright handle at the origin, with x toward the knuckles.
pub(super) fn grip(pen: &mut Pen, f: Frame, color: Color, has_fingers: bool) {
    pen.mass(
        &ring![f; o(-1.0, 0.6) o(-0.85, -0.7) o(0.2, -1.0) o(0.95, -0.55) o(0.98, 0.5) o(0.1, 1.0)],
        color,
    );
    pen.over(color);
    let gaps: &[f32] = if has_fingers { &[-0.42, 0.02, 0.44] } else { &[-0.25, 0.3] };
    for &y in gaps {
        pen.strand(&f.bow([0.05, y], [0.95, y - 0.04], 0.08));
    }
}
