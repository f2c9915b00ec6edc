//! Arms and hands.

use super::clothes::Clothes;
use super::coat::Coat;
use super::legs::Legs;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Mitten, Fingers, Paw, Claw, Noodle, Glove, Brawny, Flipper, Wing, Pincer, Tentacle,
    }
}

keywords! {
    pub(crate) enum Stance { Down, Out, Hips, Wave, Cheer, Clasp }
}

params! {
    struct Arms = "arms" {
        /// The kind of arm and hand. A creature on four legs has none.
        style: Style = choice(&[(Style::Mitten, 3), (Style::Fingers, 3)]),
        /// How they are held at rest.
        stance: Stance = choice(&[
            (Stance::Down, 6), (Stance::Out, 3), (Stance::Hips, 3),
            (Stance::Wave, 4), (Stance::Cheer, 1), (Stance::Clasp, 2),
        ]),
        /// From shoulder to wrist, in world units.
        length: f32 = number(0.12..=0.32).usually(0.17..=0.22),
    }
}

impl Part for Arms {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if !self.are_drawn(on) {
            return;
        }
        for side in SIDES {
            let joints = self.joints(on, side);
            let in_front = self.stance == Stance::Clasp && !(on.holding && side == on.body.facing);
            pen.bend(if in_front { Depth::Arms } else { Depth::FarLimbs }, Limb::Arm, side, &joints);
            self.arm(pen, on, side, joints);
        }
    }
}

impl Arms {
    fn are_drawn(&self, on: &Layout) -> bool {
        self.style != Style::None && !on.body.is_quad() && !on.part::<Legs>().sits_on_haunches(on)
    }

    /// The middle of the hand that carries things, if there is one.
    pub(super) fn grip(&self, on: &Layout) -> Option<Vec2> {
        let [_, elbow, wrist] = self.joints(on, on.body.facing);
        self.are_drawn(on).then(|| wrist + (wrist - elbow).normalize() * 0.026)
    }

    /// Shoulder, elbow and wrist.
    fn joints(&self, on: &Layout, side: f32) -> [Vec2; 3] {
        let body = &on.body;
        let shoulder = body.shoulder(side);
        let reach = Frame::at(shoulder).sided(side).scaled(self.length);
        // Hanging arms swing out round a wide belly.
        let belly = ((body.width_at(-0.4) - body.width_at(0.45)) * body.half.x / self.length).max(0.0);
        let raised = [reach.point(0.58, -0.14), reach.point(1.08, 0.2)];
        let [elbow, wrist] = match self.stance {
            _ if on.holding && side == body.facing => {
                [reach.point(0.52, -0.26), reach.point(1.02 + belly * 0.3, -0.12)]
            }
            Stance::Cheer => raised,
            // Seated, there is no room for hands on hips.
            Stance::Hips | Stance::Down if body.base == Base::Sit => {
                [reach.point(0.42 + belly * 0.4, -0.24), reach.point(0.72 + belly * 0.7, -0.55)]
            }
            Stance::Wave if side == body.facing => raised,
            Stance::Out => [reach.point(0.5, -0.28), reach.point(0.95 + belly * 0.3, -0.36)],
            Stance::Down | Stance::Wave => {
                [reach.point(0.36 + belly * 0.5, -0.36), reach.point(0.46 + belly, -0.8)]
            }
            Stance::Hips => [
                reach.point(0.62 + belly * 0.6, -0.36),
                body.frame.point(side * (body.width_at(-0.45) + 0.22), -0.42),
            ],
            Stance::Clasp => {
                let wrist = body.frame.point(side * 0.42, -0.12);
                [shoulder.midpoint(wrist) + vec2(side * 0.018, -0.012), wrist]
            }
        };
        // Long arms on a small body stop short of the floor.
        [shoulder, elbow, wrist.with_y(wrist.y.max(0.09))]
    }

    fn arm(&self, pen: &mut Pen, on: &Layout, side: f32, joints @ [_, elbow, wrist]: [Vec2; 3]) {
        let spine = Path::curve(joints);
        let skin = on.colors.skin;
        // The thumb is on the side of +x.
        let hand = Frame::facing(wrist, (wrist - elbow).normalize()).sided(side).scaled(0.033);
        let ending = |radii: &[f32], end: Path| {
            spine.tube_ending(radii, hand.put(end.transformed(UNIT.sided(-1.0).0).reversed()))
        };
        let outline = match self.style {
            Style::None | Style::Mitten => ending(&[0.03, 0.026], mitten()),
            Style::Fingers => ending(&[0.028, 0.023], fingers()),
            Style::Paw => spine.tube(&[0.036, 0.035, 0.04]),
            Style::Claw => ending(&[0.03, 0.022], claw()),
            Style::Noodle => ending(&[0.014, 0.013], knob()),
            Style::Glove => spine.tube(&[0.018, 0.016]),
            Style::Brawny => ending(&[0.036, 0.052, 0.04], fist()),
            Style::Flipper => {
                Path::curve([joints[0], elbow, hand.point(0.0, 1.8)]).tube(&[0.035, 0.05, 0.04, 0.0])
            }
            Style::Wing => ending(&[0.035, 0.055], pinions()),
            Style::Pincer => ending(&[0.022, 0.018], pincer()),
            Style::Tentacle => {
                let curl = [joints[0], elbow, wrist, hand.point(-0.9, 1.7), hand.point(-2.3, 1.2)];
                Path::curve(curl).tube(&[0.036, 0.03, 0.02, 0.005])
            }
        };
        let color = if self.style == Style::Wing { skin.mix(on.colors.hair, 0.55) } else { skin };
        pen.mass_with(&outline, color, |pen| {
            if let (Some(tips), Style::Paw) = (on.part::<Coat>().tips(on), self.style) {
                pen.flat(&hand.disc(0.0, 0.5, 1.6), tips);
            }
        });
        match self.style {
            Style::Paw => {
                for x in SIDES {
                    pen.fine(&curve![hand; v(x * 0.38, 0.55) v(x * 0.42, 1.1)]);
                }
            }
            Style::Brawny => {
                for x in [-0.5, 0.4] {
                    pen.fine(&curve![hand; v(x, 1.2) v(x, 2)]);
                }
            }
            Style::Glove => {
                pen.trinket(&hand.scaled(1.2).sided(-1.0).put(fingers().closed()), on.colors.white())
            }
            _ => {}
        }
        if let Some((share, cloth)) =
            on.part::<Clothes>().sleeve(on).filter(|_| !matches!(self.style, Style::Wing | Style::Flipper))
        {
            let girth = if self.style == Style::Brawny { 0.054 } else { 0.038 };
            pen.mass(&spine.sleeve(share, &[girth, girth * 1.04, girth]), cloth);
        }
    }
}

// Each hand starts and ends at the wrist, in a frame with y along the arm and the thumb toward +x.

fn mitten() -> Path {
    curve![UNIT;
        v(0.75, 0) o(1.45, 0.45) o(1.5, 0.95) v(0.9, 0.95) o(0.6, 1.7) o(-0.4, 1.85) o(-1.0, 1.0) o(-0.78, 0)
    ]
}

/// A thumb and three fingers.
fn fingers() -> Path {
    curve![UNIT;
        v(0.7, 0) o(1.5, 0.35) o(1.6, 0.85) v(0.85, 0.9) o(1.05, 1.7) o(0.55, 1.95) v(0.25, 1.3)
        o(0.05, 2.05) o(-0.45, 2.0) v(-0.42, 1.25) o(-0.95, 1.65) o(-1.25, 1.25) v(-0.72, 0)
    ]
}

/// Three sharp points.
fn claw() -> Path {
    curve![UNIT; v(0.7, 0) v(1.8, 1.2) v(0.6, 0.9) v(0.25, 2.3) v(-0.35, 1) v(-1.4, 1.7) v(-0.7, 0)]
}

/// The round end of a noodle.
fn knob() -> Path {
    curve![UNIT; v(0.4, 0) o(0.95, 0.8) o(0, 1.7) o(-0.95, 0.8) v(-0.4, 0)]
}

fn fist() -> Path {
    curve![UNIT; v(1.2, 0) o(1.7, 0.9) o(1, 2) o(-0.8, 2) o(-1.5, 0.9) v(-1.2, 0)]
}

/// Three long feathers.
fn pinions() -> Path {
    curve![UNIT;
        o(1.7, 0) o(1.5, 1.8) v(0.7, 2.9) v(0.4, 1.2) o(0, 1.9)
        v(-0.7, 2.1) v(-0.7, 0.6) o(-1.3, 1.0) v(-2, 1.0) o(-1.7, -0.4)
    ]
}

fn pincer() -> Path {
    curve![UNIT; v(0.55, 0) o(1.6, 1.2) v(0.7, 2.8) v(0, 1.1) v(-0.7, 2.5) o(-1.5, 1.1) v(-0.55, 0)]
}
