//! One eye: shut, all pupil, or open with a white.

use super::style::{Make, Style};
use crate::parts::layout::Socket;
use crate::parts::prelude::*;

pub(super) struct Eye<'a> {
    pub(super) style: Style,
    pub(super) iris: Color,
    pub(super) glance: f32,
    pub(super) on: &'a Layout,
    pub(super) socket: Socket,
    pub(super) make: Make,
    /// The colour behind it.
    pub(super) ground: Color,
}

impl Eye<'_> {
    pub(super) fn mount(&self, pen: &mut Pen) {
        let frame = self.socket.frame;
        pen.ride(Depth::Face, Limb::Eye, self.socket.side, frame.origin(), vec2(0.0, frame.unit()));
        pen.over(self.ground);
    }

    /// Unmirrored axes, so that both highlights face the light.
    pub(super) fn upright(&self) -> Frame {
        self.on
            .head
            .frame
            .placed(self.socket.frame.origin())
            .scaled(self.socket.frame.unit() / self.on.head.unit())
    }

    pub(super) fn black(&self) -> Color {
        self.on.colors.ink.deeper(0.45)
    }

    pub(super) fn shut(&self, pen: &mut Pen, arch: f32) {
        let frame = self.socket.frame;
        let half = self.make.half.x.max(0.72) * 0.95;
        let lid = frame.bow([-half, -arch * 0.7], [half, -arch * 0.7], arch);
        if arch > 0.0 {
            pen.bold(&lid)
        } else {
            pen.line(&lid)
        }
        if self.style == Style::Lashes {
            for x in [0.25, 0.65] {
                pen.fine(&curve![frame; v(x, -0.25 + x * 0.2) v(x * 1.4, -0.65 + x * 0.3)]);
            }
        }
    }

    /// The edges of the upper and the lower lid, where they cover any of the eye.
    fn lids(&self, face: Face) -> [Option<Path>; 2] {
        let frame = self.socket.frame.stretched(self.make.half.x, self.make.half.y);
        // A feeling outweighs the variant's own slope and droop.
        let felt = face.tilt.abs().max(face.smile).max(-face.lids);
        let tilt = (self.make.tilt * (1.0 - felt) + face.tilt) * 0.42 * (1.0 + 0.3 * face.tilt.abs());
        let droop = (self.make.droop * (1.0 - felt)).max(face.lids);
        let upper = 0.92 - 2.0 * droop;
        let lower = face.smile * 0.7 - 1.2;
        [
            (droop > 0.0).then(|| frame.bow([-1.3, upper - tilt - 0.06], [1.3, upper + tilt - 0.06], 0.05)),
            (face.smile > 0.0).then(|| frame.bow([-1.3, lower - 0.2], [1.3, lower - 0.2], 0.16)),
        ]
    }

    /// An eye that is all pupil. Lids cut it, since there is no white for them to cover.
    pub(super) fn solid(&self, pen: &mut Pen) {
        let frame = self.upright();
        let half = self.make.half;
        let colors = &self.on.colors;
        if pen.state.face.lids < 0.0 && self.style != Style::Button {
            // Opened wide, it shows a white after all.
            let wide =
                Make { half: (half + 0.42).min(vec2(0.98, 1.08)), pupil: half.x.min(0.56), ..self.make };
            return Eye { make: wide, ..*self }.open(pen);
        }
        let [upper, lower] = self.lids(pen.state.face);
        let socket = self.socket.frame;
        let far = |y: f32| curve![socket; v(-1.5, y) v(1.5, y)];
        let between = upper.unwrap_or_else(|| far(2.0)).then(lower.unwrap_or_else(|| far(-2.0)).reversed());
        pen.within(&between, |pen| {
            let rim = if half.x < 0.6 { 0.3 } else { 0.2 };
            pen.set_off(&frame.oval(0.0, 0.0, half.x + rim, half.y + rim), self.ground);
            if self.style == Style::Lamp {
                let glass =
                    ring![frame; v(-half.x, -half.y) v(half.x, -half.y) v(half.x, half.y) v(-half.x, half.y)];
                pen.trinket(&glass, colors.gold().lighter(0.3));
                return pen.flat(&frame.oval(0.0, 0.0, 0.26, 0.42), self.black());
            }
            let button = self.style == Style::Button;
            let color = if button { colors.accent.deeper(0.2) } else { self.black() };
            pen.flat(&frame.oval(0.0, 0.0, half.x, half.y), color);
            match self.style {
                Style::Button => {
                    pen.dip(colors.ink);
                    pen.fine(&frame.disc(0.0, 0.0, half.x));
                    pen.dip(colors.white());
                    for x in SIDES {
                        pen.fine(&curve![frame; v(-0.3 * x, -0.3) v(0.3 * x, 0.3)]);
                    }
                }
                Style::Hollow => {}
                Style::Bead => {
                    pen.glint(&frame.disc(-0.24, 0.3, 0.27));
                    pen.glint(&frame.disc(0.3, -0.32, 0.12));
                }
                _ => pen.glint(&frame.disc(-0.3 * half.x, 0.42 * half.y, 0.36 * half.x)),
            }
        });
        if let [Some(lid), _] = self.lids(pen.state.face) {
            pen.line(&lid);
        } else if self.style == Style::Calm {
            pen.line(&socket.bow([-0.75, 0.2], [0.95, 0.12], 0.22));
        }
    }

    pub(super) fn open(&self, pen: &mut Pen) {
        let frame = self.socket.frame;
        let half = self.make.half;
        let colors = &self.on.colors;
        let style = self.style;
        let ball = match style {
            Style::Almond | Style::Hooded => {
                let f = frame.stretched(half.x, half.y);
                ring![f; v(-1.05, -0.2) o(0, -0.85) v(1.1, -0.05) o(0.45, 0.85) o(-0.45, 0.85)]
            }
            _ => frame.oval(0.0, 0.0, half.x, half.y),
        };
        let white = match style {
            Style::Void => self.black(),
            Style::Glow => colors.gold().lighter(0.35),
            Style::Slit => self.iris.lighter(0.3),
            // Pure white glares in a dark face.
            _ if self.on.has_dark_skin() => colors.white().mix(self.ground, 0.2),
            _ => colors.white(),
        };
        if style == Style::Glow {
            pen.haze(frame.origin(), Vec2::splat(frame.unit() * 1.9), colors.gold().with_alpha(0.5));
        }
        if style == Style::Lens {
            pen.trinket(&frame.disc(0.0, 0.0, 1.36), colors.steel().deeper(0.25));
        }
        pen.flat(&ball, white);
        self.pupil(pen);
        self.mount(pen);
        let lids = self.lids(pen.state.face);
        pen.dip(self.black());
        pen.within(&ball, |pen| {
            for (lid, beyond) in lids.iter().zip([2.0, -2.0]) {
                let Some(lid) = lid else { continue };
                pen.lid(&lid.clone().then(curve![frame; v(1.5, beyond) v(-1.5, beyond)]), self.ground);
                pen.line(lid);
            }
        });
        if style == Style::Void {
            pen.over(self.ground);
        }
        if !matches!(style, Style::Almond | Style::Hooded) {
            pen.fine(&ball);
        }
        let lash_line = frame.put(Path::arc([0.0, 0.0], half, 0.25, PI - 0.35));
        if lids[0].is_none() && style != Style::Void {
            pen.line(&lash_line);
        }
        pen.over(self.ground);
        match style {
            Style::Lashes => {
                for way in [0.25, 0.7, 1.15].map(direction) {
                    let tip = way * half * 1.42 + vec2(0.1, 0.06);
                    pen.line(&frame.bow((way * half).into(), tip.into(), -0.15));
                }
            }
            Style::Tired => {
                for y in [1.1, 1.35] {
                    pen.fine(&frame.bow([-0.55, -y + 0.15], [0.7, -y + 0.25], -0.18));
                }
            }
            _ => {}
        }
    }

    /// The pupil rides its own bone, whose reach keeps it inside the white.
    fn pupil(&self, pen: &mut Pen) {
        let upright = self.upright();
        let style = self.style;
        let colors = &self.on.colors;
        let radius = self.make.pupil * (1.0 + 0.4 * pen.state.face.lids.min(0.0));
        let room = (self.make.half - self.make.pupil) * 0.9;
        let glance = if style == Style::Side {
            self.glance.signum() * 0.9
        } else {
            self.glance * 0.55 - self.socket.side * 0.14
        };
        let rest = vec2(glance, (0.3 * self.on.head.nod - 0.05 - self.make.droop * 0.6).max(-0.5)) * room;
        let f = upright.shifted(rest.x, rest.y).scaled(radius);
        let reach = (room - rest.abs()) * upright.unit() * 0.7;
        pen.ride(Depth::Face, Limb::Pupil, self.socket.side, f.origin(), reach);
        pen.dip(self.black());
        match style {
            Style::Void => return pen.flat(&f.disc(0.0, 0.0, 1.0), colors.white()),
            Style::Spiral => return pen.fine(&f.spiral(2.2)),
            Style::Scrawl => {
                let tangle =
                    Path::curve((0..14_u8).map(|i| direction(f32::from(i) * 1.9) * pen.rng.range(0.35, 1.0)));
                return pen.fine(&f.put(tangle));
            }
            Style::Glow => return pen.flat(&f.oval(0.0, 0.0, 1.0, 1.8), self.black()),
            Style::Perched => pen.flat(&f.oval(0.0, 0.0, 1.25, 0.85), self.black()),
            Style::Slit => pen.flat(&f.leaf([0.0, -1.15], [0.0, 1.15], 0.2), self.black()),
            Style::Sparkle | Style::Cyclops | Style::Lashes | Style::Lens => {
                pen.flat(&f.disc(0.0, 0.0, 1.0), self.iris);
                pen.flat(&f.disc(0.0, 0.04, 0.66), self.black());
            }
            _ => pen.flat(&f.oval(0.0, 0.0, 1.0, 1.04), self.black()),
        }
        if style == Style::Sparkle {
            pen.glint(&f.shifted(-0.28, 0.3).scaled(0.58).star(4, 0.42));
        } else if radius > 0.3 {
            pen.glint(&f.disc(-0.34, 0.36, 0.3));
        }
        if matches!(style, Style::Sparkle | Style::Puppy) {
            pen.glint(&f.disc(0.38, -0.4, 0.16));
        }
    }
}
