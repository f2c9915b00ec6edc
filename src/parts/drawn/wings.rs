//! Wings.

use super::arms::Arms;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Bat, Feather, Insect, Butterfly, Moth, Leaf, Dragon, Rockets }
}

params! {
    struct Wings = "wings" {
        /// The kind of wing.
        style: Style = choice(&[(Style::None, 1)]),
        /// Their size, as a multiple of the usual.
        size: f32 = number(0.6..=1.4).usually(0.9..=1.15),
    }
}

impl Part for Wings {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let body = &on.body;
        for side in body.sides() {
            // On four legs both wings rise from the back, one behind the body and one before it.
            let (depth, frame) = if body.is_lengthwise() {
                let side = side * body.facing;
                let depth = if side > 0.0 { Depth::Backdrop } else { Depth::Arms };
                let root = Frame::at(body.frame.point(0.62, lerp(-0.25, 0.25, body.figure.grown)))
                    .sided(-body.facing);
                (depth, root.turned(0.26 + side * 0.16).scaled(0.29))
            } else if on.in_profile() {
                let root = Frame::at(body.surface(side, [0.0, 0.4, -0.6])).sided(-body.facing);
                (Depth::Backdrop, root.turned(if body.hides(side) { 0.62 } else { 0.12 }).scaled(0.33))
            } else {
                // From behind they are seen to meet at the spine.
                let root =
                    body.shoulder(side).lerp(body.at(0.0, 0.45), if on.shows_face() { 0.0 } else { 0.55 });
                // A flier's are set low, so that they are not seen to grow from its head.
                let root = if body.base == Base::Float { root - vec2(0.0, 0.2 * body.half.y) } else { root };
                // They are lifted clear of legs or arms.
                let is_lifted =
                    body.is_quad() || (on.part::<Arms>().are_drawn(on) && self.style != Style::Rockets);
                // In the air they are caught anywhere in a beat, and it banks with its head.
                let beat = if body.base == Base::Float { lerp(-0.22, 0.22, on.habit) } else { 0.0 };
                let bank = if body.base == Base::Float {
                    0.8 * side * on.head.frame.0.x_axis.y / on.head.unit()
                } else {
                    0.0
                };
                let raised = beat.max(if is_lifted { 0.34 } else { -1.0 }) + bank;
                (Depth::Backdrop, Frame::at(root).sided(side).turned(raised).scaled(0.36))
            };
            let f = frame.scaled(self.size);
            pen.ride(depth, Limb::Wing, side, f.origin(), f.point(1.0, 0.3) - f.origin());
            self.wing(pen, on, f, body.hides(side) && (body.is_lengthwise() || on.in_profile()));
        }
    }
}

impl Wings {
    fn wing(&self, pen: &mut Pen, on: &Layout, f: Frame, is_far: bool) {
        let colors = &on.colors;

        match self.style {
            Style::None => {}
            Style::Bat => bat(pen, colors, f),
            Style::Feather => feather(pen, colors, f),
            Style::Insect => insect(pen, f),
            Style::Butterfly => butterfly(pen, colors, f),
            Style::Moth => moth(pen, colors, f),
            // On an upright back they are held lower, clear of the face.
            Style::Dragon => {
                let f = if on.body.is_quad() { f } else { f.shifted(0.08, -0.1).turned(-0.42) };
                dragon(pen, colors, f, is_far)
            }
            Style::Rockets => rocket(pen, colors, f),
            Style::Leaf => leaves(pen, colors, f),
        }
    }
}

/// A membrane on two fingers.
fn bat(pen: &mut Pen, colors: &Colors, f: Frame) {
    let membrane = ring![f;
        v(-0.1, 0) o(0.3, 0.22) v(0.62, 0.62) o(1.02, 0.45) v(1.25, 0) o(1.0, 0.06)
        v(0.88, -0.26) o(0.66, -0.08) v(0.46, -0.34) o(0.25, -0.16) v(-0.1, -0.25)
    ];
    pen.mass(&membrane, colors.hair);
    pen.over(colors.hair);
    for tip in [[0.88, -0.22], [0.47, -0.3]] {
        pen.fine(&f.bow([0.62, 0.58], tip, 0.08));
    }
}

fn feather(pen: &mut Pen, colors: &Colors, f: Frame) {
    let wing = ring![f;
        v(-0.1, 0) o(0.4, 0.38) o(1.0, 0.6) o(1.18, 0.46) v(0.92, 0.26) o(1.08, 0.16) o(1.0, 0.02)
        v(0.72, 0) o(0.8, -0.16) o(0.64, -0.24) v(0.46, -0.16) o(0.36, -0.32) v(-0.1, -0.25)
    ];
    pen.mass(&wing, colors.white());
    for [x, y] in [[0.92, 0.26], [0.72, 0.0]] {
        pen.fine(&f.bow([x - 0.34, y - 0.04], [x, y], -0.08));
    }
}

/// Two clear blades, each with a vein.
fn insect(pen: &mut Pen, f: Frame) {
    for (angle, length) in [(-0.3, 0.42), (0.32, 0.6)] {
        let f = f.turned(angle);
        pen.trinket(&f.oval(length, 0.0, length, length * 0.34), Color::hex(0xcfe3e2).with_alpha(0.8));
        pen.strand(&f.bow([0.1, 0.0], [length * 1.7, 0.03], 0.04));
    }
}

/// Two lobes, each with a spot.
fn butterfly(pen: &mut Pen, colors: &Colors, f: Frame) {
    for (lobe, [x, y, radius]) in [
        (f.oval(0.45, -0.26, 0.36, 0.25), [0.58, -0.3, 0.09]),
        (f.turned(0.4).oval(0.6, 0.0, 0.52, 0.33), [0.76, 0.34, 0.15]),
    ] {
        pen.mass(&lobe, colors.hair);
        pen.trinket(&f.disc(x, y, radius), colors.white());
    }
}

/// With a dark edge and an eyespot.
fn moth(pen: &mut Pen, colors: &Colors, f: Frame) {
    let wing = ring![f; v(-0.1, 0.1) o(0.6, 0.28) v(1.15, 0.12) o(0.98, -0.36) o(0.5, -0.6) v(-0.1, -0.3)];
    pen.mass_with(&wing, colors.bone().deeper(0.15), |pen| {
        pen.patch(&f.oval(1.25, -0.55, 0.42, 0.9), colors.hair);
        pen.flat(&f.disc(0.62, -0.06, 0.16), colors.white());
        pen.flat(&f.disc(0.62, -0.06, 0.09), colors.ink);
    });
}

fn leaves(pen: &mut Pen, colors: &Colors, f: Frame) {
    for tip in [[0.85, -0.3], [1.12, 0.45]] {
        pen.mass(&f.leaf([-0.05, -0.05], tip, 0.21), colors.leaf());
        pen.strand(&f.bow([0.0, -0.05], tip, 0.02));
    }
}

/// Held high on a thick arm, with a claw at the wrist.
fn dragon(pen: &mut Pen, colors: &Colors, f: Frame, is_far: bool) {
    let membrane = ring![f;
        v(-0.1, 0) o(0.22, 0.38) v(0.42, 0.95) o(0.95, 0.98) v(1.4, 0.62) o(1.08, 0.55)
        v(1.08, 0.15) o(0.78, 0.2) v(0.62, -0.15) o(0.35, -0.05) v(-0.1, -0.25)
    ];
    // The far one is only a shadow, so that the two do not tangle.
    if is_far {
        return pen.mass(&membrane, colors.skin.deeper(0.35));
    }
    pen.mass(&membrane, colors.hair);
    pen.over(colors.hair);
    for tip in [[1.08, 0.18], [0.62, -0.12]] {
        pen.fine(&f.bow([0.42, 0.92], tip, 0.1));
    }
    pen.trinket(&ring![f; v(0.34, 0.92) v(0.36, 1.18) v(0.5, 0.96)], colors.bone());
    let arm = curve![f; o(-0.1, 0) o(0.22, 0.38) o(0.42, 0.92) o(0.95, 0.96) o(1.38, 0.63)];
    pen.mass(&arm.tube(&[0.024, 0.018, 0.012, 0.0]), colors.skin);
}

fn rocket(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&f.leaf([0.26, -0.4], [0.28, -0.85], 0.24), Color::hex(0xe07a3c));
    let tank = ring![f; v(0.06, -0.45) v(0.46, -0.45) o(0.46, 0.2) v(0.26, 0.55) o(0.06, 0.2)];
    pen.mass_with(&tank, colors.steel(), |pen| pen.flat(&f.disc(0.26, 0.6, 0.36), colors.accent));
}
