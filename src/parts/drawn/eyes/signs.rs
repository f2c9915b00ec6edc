//! Hearts, stars, spirals, crosses and tears, fitted to any variant of eye.

use super::eye::Eye;
use super::style::Style;
use crate::parts::Sign;
use crate::parts::prelude::*;

impl Eye<'_> {
    /// Shut tight: a chevron that points at the nose.
    pub(super) fn screwed_up(&self, pen: &mut Pen) {
        let f = self.socket.frame.scaled(self.make.half.x.max(0.8));
        if self.socket.side == 0.0 {
            pen.bold(&curve![f; v(-0.9, 0.1) v(-0.45, -0.2) v(0, 0.1) v(0.45, -0.2) v(0.9, 0.1)]);
        } else {
            pen.bold(&curve![f; v(0.7, 0.5) v(-0.62, -0.05) v(0.75, -0.42)]);
        }
        if pen.state.face.sign == Sign::Tears && (self.socket.side != 0.0 || self.on.one_eyed) {
            self.tears(pen, f.point(if self.socket.side == 0.0 { 0.8 } else { 0.4 }, -0.5));
        }
    }

    pub(super) fn crossed_out(&self, pen: &mut Pen) {
        let f = self.upright();
        let f = f.scaled(0.7_f32.max(0.17 * self.on.head.unit() / f.unit()));
        for side in SIDES {
            pen.bold(&f.bow([-side, 1.0], [side, -1.0], 0.06));
        }
    }

    /// A stream down the cheek, and a drop that flies off it.
    fn tears(&self, pen: &mut Pen, from: Vec2) {
        let side = if self.socket.side == 0.0 { 1.0 } else { self.socket.side };
        let f = self.on.head.frame.placed(from).sided(side);
        let water = Color::hex(0x9fd2e6);
        pen.ride(Depth::Brows, Limb::Tear, side, from, Vec2::ZERO);
        let stream = ring![f;
            v(-0.08, 0.02) o(-0.06, -0.25) o(-0.06, -0.52)
            o(0.08, -0.62) o(0.17, -0.48) o(0.11, -0.2) v(0.09, 0)
        ];
        pen.trinket(&stream, water);
        pen.flat(&f.leaf([0.02, -0.2], [0.04, -0.48], 0.09), self.on.colors.white());
        let drop = ring![f; v(0.24, 0.04) o(0.44, 0.12) o(0.56, 0.02) o(0.44, -0.07)];
        pen.trinket(&drop, water);
    }

    /// A sign in place of the pupil, or of the whole eye if it has no white.
    pub(super) fn smitten(&self, pen: &mut Pen) {
        let colors = &self.on.colors;
        let f = self.upright();
        let half = self.make.half.max(Vec2::splat(0.9));
        let ball = self.socket.frame.oval(0.0, 0.0, half.x, half.y);
        let sign = pen.state.face.sign;
        if self.make.pupil > 0.0 || sign != Sign::Hearts {
            let night = sign == Sign::Stars || (self.style == Style::Void && sign == Sign::Hearts);
            pen.trinket(&ball, if night { self.black() } else { colors.white() });
        }
        pen.dip(self.black());
        match sign {
            Sign::Hearts => {
                pen.trinket(&f.stretched(1.05, 0.98).heart(), Color::hex(0xe0484f));
                pen.flat(&f.leaf([-0.72, 0.25], [-0.42, 0.68], 0.26), colors.white());
            }
            Sign::Stars => {
                pen.flat(&f.scaled(0.92).star(4, 0.4), Color::hex(0xffd95e));
                pen.flat(&f.disc(0.5, 0.5, 0.13), colors.white());
            }
            _ => pen.line(&self.socket.frame.scaled(0.8).spiral(1.9)),
        }
    }
}
