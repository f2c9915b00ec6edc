//! Brows.

use super::coat::Coat;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Arched, Flat, Worried, Cross, Quizzical, Block, Bushy, Joined, Spots, Wisps, Soft, Full,
    }
}

params! {
    struct Brows = "brows" {
        /// The kind of brow.
        style: Style = choice(&[
            (Style::None, 4), (Style::Arched, 6), (Style::Flat, 2),
            (Style::Worried, 2), (Style::Quizzical, 2), (Style::Block, 2),
        ]),
        /// The gap above the eyes, in head units.
        lift: f32 = number(0.04..=0.26).usually(0.09..=0.16),
    }
}

impl Part for Brows {
    const ON_HEAD: bool = true;
    const ON_FACE: bool = true;

    fn state(State { face, .. }: State) -> State {
        State::of(Face { tilt: face.tilt, brows: face.brows, ..Face::REST })
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let face = pen.state.face;
        // A face with no brows borrows a pair to frown or to marvel with.
        if self.style == Style::None && face.tilt.abs() <= 0.3 && face.brows < 0.5 {
            return;
        }
        let unit = on.head.unit();
        for eye in on.eyes.iter().filter(|eye| on.one_eyed || eye.side != 0.0) {
            let raised = self.style == Style::Quizzical && face == Face::REST && eye.side == on.body.facing;
            let gap =
                self.lift + if raised { 0.1 } else { 0.0 } + 0.08 * face.brows - 0.05 * face.tilt.max(0.0);
            let above = eye.frame.shifted(0.05, 0.95 + gap * unit / eye.frame.unit());
            let slope = match self.style {
                Style::Worried => -0.42,
                Style::Cross => 0.42,
                Style::Quizzical if !raised => 0.2,
                _ => -0.08,
            };
            let width = if eye.side == 0.0 { 0.34 } else { 0.19 };
            let slope = if face.brows > 0.0 { -0.15 } else { slope };
            let slope =
                if eye.side == 0.0 { 0.0 } else { lerp(slope, 0.5 * face.tilt.signum(), face.tilt.abs()) };
            let f = above.scaled(width * unit / eye.frame.unit()).turned(slope);
            pen.ride(Depth::Face, Limb::Brow, eye.side, f.origin(), vec2(0.0, 0.1 * unit));
            let ground = on.part::<Coat>().eye_ground(on, eye.side);
            let hair = if ground.is_dark() { ground.lighter(0.8) } else { on.colors.hair.deeper(0.2) };
            pen.over(ground);
            match self.style {
                _ if eye.side == 0.0 && face.tilt != 0.0 => {
                    pen.bold(&curve![f; v(-1, 0.2 * face.tilt) v(0, -0.2 * face.tilt) v(1, 0.2 * face.tilt)])
                }
                Style::None | Style::Arched | Style::Quizzical | Style::Wisps | Style::Spots
                    if face.tilt.abs() > 0.3 =>
                {
                    pen.line(&f.bow([-0.85, 0.0], [0.8, 0.0], -0.08))
                }
                Style::None | Style::Arched | Style::Quizzical => {
                    pen.line(&f.bow([-0.85, -0.1], [0.9, -0.1], 0.22))
                }
                Style::Worried | Style::Cross if face.brows > 0.0 && face.tilt == 0.0 => {
                    pen.line(&f.bow([-0.85, -0.1], [0.9, -0.1], 0.22))
                }
                Style::Soft => {
                    pen.dip(hair.deeper(0.2));
                    pen.line(&f.bow([-0.9, 0.05], [1.15, -0.1], 0.1));
                }
                Style::Full => pen.flat(
                    &ring![f; v(-0.95, -0.15) o(0.2, 0.05) v(1.3, -0.15) o(0.3, 0.42) v(-0.95, 0.25)],
                    hair.deeper(0.2),
                ),
                Style::Flat => pen.bold(&f.bow([-0.8, 0.0], [0.8, 0.05], 0.02)),
                Style::Worried => pen.line(&f.bow([-0.85, 0.1], [0.9, 0.1], -0.12)),
                Style::Cross => {
                    pen.flat(&ring![f; v(-1, -0.3) v(1.1, 0.1) v(-0.9, 0.25)], on.colors.ink_on(ground))
                }
                Style::Block => {
                    let block =
                        ring![f; v(-0.95, -0.22) o(0, -0.1) v(1, -0.25) v(0.9, 0.28) o(0, 0.4) v(-0.95, 0.3)];
                    pen.flat(&block, hair);
                }
                Style::Bushy => {
                    let bush = f
                        .oval(0.1, 0.1, 1.15, 0.3)
                        .tufted(0.12 * unit, 0.45, &mut pen.rng, |at| 0.5 * at.along.x * eye.side);
                    pen.trinket(&bush, hair);
                }
                Style::Joined => {
                    let middle = on
                        .head
                        .frame
                        .placed(on.head.face(0.0, on.eye_line))
                        .origin()
                        .with_y(f.point(-1.0, -0.35).y);
                    pen.dip(hair);
                    pen.bold(&Path::curve([middle, f.point(-0.3, 0.1), f.point(1.0, -0.1)]));
                }
                Style::Spots => {
                    let color = if ground.lightness() < 0.7 { on.colors.pale() } else { hair };
                    pen.flat(&f.oval(-0.25, 0.1, 0.52, 0.36), color);
                }
                Style::Wisps => {
                    for x in spread(-0.6, 0.6, 3) {
                        pen.strand(&f.bow([x, -0.25], [x * 1.3 + 0.45, 0.6], 0.12));
                    }
                }
            }
        }
    }
}
