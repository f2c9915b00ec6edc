//! What a creature sits on.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Seat { Floor, Stool, Crate, Stump, Toadstool }
}

impl Seat {
    pub(super) fn draw(self, pen: &mut Pen, on: &Layout) {
        let body = &on.body;
        let colors = &on.colors;
        // It fills the box from x = −1 to 1, and from the floor to y = 1.
        let f = Frame::UNIT.stretched((1.1 * body.hips()).max(0.13), body.pelvis.y + 0.012);
        let wood = colors.wood().lighter(0.2);
        pen.ride(
            if on.shows_face() { Depth::Hips } else { Depth::NearLimbs },
            Limb::Seat,
            0.0,
            Vec2::ZERO,
            Vec2::ZERO,
        );
        match self {
            Self::Floor => {}
            Self::Stool => {
                pen.trinket(&f.bow([-0.75, 0.35], [0.75, 0.38], 0.0).tube(&[0.008]), wood);
                for side in SIDES {
                    pen.mass(&f.bow([side * 0.6, 0.9], [side * 0.9, 0.05], 0.0).tube(&[0.016, 0.012]), wood);
                }
                pen.mass(
                    &ring![f; o(-1.05, 0.98) o(-1.0, 0.84) o(0, 0.8) o(1.0, 0.84) o(1.05, 0.98) o(0, 1.02)],
                    wood,
                );
            }
            Self::Crate => {
                pen.mass_with(&ring![f; v(-1.05, 0) v(1.05, 0.01) v(1.02, 1) v(-1.03, 0.99)], wood, |pen| {
                    for y in [0.34, 0.66] {
                        pen.fine(&f.bow([-1.1, y], [1.1, y], 0.01));
                    }
                })
            }
            Self::Stump => {
                let trunk = ring![f; v(-1.35, 0) o(0, 0.01) v(1.3, 0) o(0.95, 0.35) v(0.98, 1) v(-0.98, 1) o(-0.95, 0.35)];
                pen.mass_with(&trunk, colors.wood(), |pen| {
                    for x in [-0.6, -0.1, 0.55] {
                        pen.strand(&f.bow([x, 0.85], [1.2 * x, 0.12], 0.06));
                    }
                });
            }
            Self::Toadstool => {
                pen.mass(
                    &ring![f; v(-0.55, 0) v(0.55, 0) o(0.4, 0.35) v(0.42, 0.7) v(-0.42, 0.7) o(-0.4, 0.35)],
                    colors.white(),
                );
                let cap = ring![f; o(-1.55, 0.55) o(0, 0.5) o(1.55, 0.55) o(1.0, 0.96) o(-1.0, 0.96)];
                pen.mass_with(&cap, Color::hex(0xc95a48), |pen| {
                    pen.pattern(&cap, Pattern::Spots, colors.white())
                });
            }
        }
    }
}
