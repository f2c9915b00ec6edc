//! Eyes. Every variant is drawn from the face's lids, tilt and smile, so any can blink or frown.

mod signs;

use super::coat::Coat;
use crate::parts::Sign;
use crate::parts::layout::Head;
use crate::parts::layout::Socket;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Saucer, Dot, Oval, Bead, Pin, Sleepy, Lashes, Sharp, Side, Slit, Sparkle, Puppy,
        Tired, Happy, Wink, Odd, Void, Glow, Spiral, Scrawl, Button, Cyclops, Triple,
    }
}

params! {
    struct Eyes = "eyes" {
        /// The kind of eye.
        style: Style = choice(&[
            (Style::Saucer, 5), (Style::Dot, 3), (Style::Oval, 4), (Style::Bead, 3), (Style::Sleepy, 1),
        ]),
        /// Their radius, in head units.
        size: f32 = number(0.14..=0.34).usually(0.2..=0.26),
        /// Their distance from the middle, as a share of the head's half-width.
        spacing: f32 = number(0.28..=0.62).usually(0.38..=0.5),
        /// Their height, from −1 at the chin to 1 at the crown.
        height: f32 = number(-0.3..=0.1).usually(-0.18..=-0.04),
        /// How much larger one is than the other.
        mismatch: f32 = number(0.0..=0.4).usually(0.05..=0.16),
        /// Where they look, from left at −1 to right at 1.
        glance: f32 = number(-1.0..=1.0),
        /// The colour of the iris, if they have one.
        iris: Color = color(&[0x7a5236, 0x5f8fa6, 0x7d9a55, 0xb98636]),
    }
}

/// An eye's make. Lengths are in eye radii.
#[derive(Clone, Copy)]
struct Make {
    /// Half the width and height of the whole eye.
    half: Vec2,
    /// The pupil's radius; zero if the eye is all pupil.
    pupil: f32,
    /// How far the upper lid hangs at rest, and how it slopes.
    droop: f32,
    tilt: f32,
}

impl Style {
    fn make(self) -> Make {
        let make = |x, y, pupil| Make { half: vec2(x, y), pupil, droop: 0.0, tilt: 0.0 };
        match self {
            Self::Saucer | Self::Cyclops | Self::Triple | Self::Odd => make(0.96, 1.04, 0.58),
            Self::Dot => make(0.4, 0.44, 0.0),
            Self::Oval | Self::Wink | Self::Happy => make(0.44, 0.7, 0.0),
            Self::Bead => make(0.76, 0.8, 0.0),
            Self::Button => make(0.8, 0.8, 0.0),
            Self::Pin => make(1.0, 1.0, 0.2),
            Self::Sleepy => Make { droop: 0.46, ..make(1.05, 0.95, 0.52) },
            Self::Lashes => make(0.86, 1.0, 0.58),
            Self::Sharp => Make { droop: 0.26, tilt: 0.8, ..make(1.05, 0.95, 0.46) },
            Self::Side => Make { droop: 0.2, ..make(1.12, 0.7, 0.46) },
            Self::Slit => Make { droop: 0.08, tilt: 0.25, ..make(1.05, 0.95, 0.7) },
            Self::Sparkle => make(0.98, 1.1, 0.8),
            Self::Puppy => Make { droop: 0.14, tilt: -0.6, ..make(0.96, 1.04, 0.72) },
            Self::Tired => Make { droop: 0.32, tilt: -0.35, ..make(0.9, 0.85, 0.36) },
            Self::Void => make(0.95, 1.1, 0.24),
            Self::Glow => Make { droop: 0.1, tilt: 0.4, ..make(0.85, 0.95, 0.18) },
            Self::Spiral => make(1.05, 1.05, 0.78),
            Self::Scrawl => make(1.0, 1.0, 0.6),
        }
    }
}

impl Eyes {
    /// How far above its usual line this kind of eye sits, to leave the mouth room.
    pub(crate) fn lift(&self) -> f32 {
        if self.style == Style::Cyclops { 0.24 } else { 0.0 }
    }

    /// Where each eye is, shrunk if need be so that they neither meet nor leave the head.
    pub(crate) fn sockets(&self, head: &Head, y: f32) -> Vec<Socket> {
        let socket = |side: f32, x: f32, y: f32, radius: f32| {
            let frame = head.spot(x, y).sided(if side == 0.0 { 1.0 } else { side });
            Socket { side, frame: frame.scaled(radius) }
        };
        if self.style == Style::Cyclops {
            return vec![socket(0.0, 0.0, y, 0.2 + self.size * 0.8)];
        }
        let mismatch = if self.style == Style::Odd { 0.55 + self.mismatch } else { self.mismatch };
        let apart = head.at(self.spacing, y).distance(head.at(-self.spacing, y)) / head.unit();
        let mut sockets = Vec::from(SIDES.map(|side| {
            let x = side * self.spacing;
            let to_edge = head.at(x, y).distance(head.at(side, y)) / head.unit();
            let size = self.size.min(apart * 0.44) * (1.0 - 0.5 * mismatch * side * head.turn.signum());
            socket(side, x, y, size.min(to_edge * 0.9))
        }));
        if self.style == Style::Triple {
            sockets.push(socket(0.0, 0.0, y + 0.24 + self.size, self.size * 0.8));
        }
        sockets
    }
}

impl Part for Eyes {
    const ON_HEAD: bool = true;

    fn state(State { face, .. }: State) -> State {
        let tilt = if face.lids == 1.0 { 0.0 } else { face.tilt };
        State::of(Face { lids: face.lids, tilt, smile: face.smile, sign: face.sign, ..Face::REST })
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        for &socket in &on.eyes {
            let eye = Eye {
                of: self,
                on,
                socket,
                make: self.style.make(),
                ground: on.part::<Coat>().eye_ground(on, socket.side),
            };
            eye.mount(pen);
            let face = pen.state.face;
            let winking_side = socket.side == on.body.facing || on.eyes.len() == 1;
            let winks = face.sign == Sign::Wink || self.style == Style::Wink && face == Face::REST;
            let beams =
                self.style == Style::Happy && face.lids == 0.0 && face.tilt == 0.0 && face.sign == Sign::None;
            match face.sign {
                Sign::Squeeze | Sign::Tears => eye.screwed_up(pen),
                Sign::Hearts | Sign::Stars | Sign::Spirals => eye.smitten(pen),
                _ if beams || winks && winking_side => eye.shut(pen, 0.42),
                _ if face.lids == 1.0 => eye.shut(pen, if face.smile > 0.0 { 0.42 } else { -0.3 }),
                _ if eye.make.pupil == 0.0 => eye.solid(pen),
                _ => eye.open(pen),
            }
        }
    }
}

struct Eye<'a> {
    of: &'a Eyes,
    on: &'a Layout,
    socket: Socket,
    make: Make,
    ground: Color,
}

impl Eye<'_> {
    fn mount(&self, pen: &mut Pen) {
        let frame = self.socket.frame;
        pen.ride(Depth::Face, Limb::Eye, self.socket.side, frame.origin(), vec2(0.0, frame.unit()));
        pen.over(self.ground);
    }

    /// Unmirrored axes, so that both highlights face the light.
    fn upright(&self) -> Frame {
        self.on
            .head
            .frame
            .placed(self.socket.frame.origin())
            .scaled(self.socket.frame.unit() / self.on.head.unit())
    }

    fn black(&self) -> Color {
        self.on.colors.ink.deeper(0.45)
    }

    fn shut(&self, pen: &mut Pen, arch: f32) {
        let frame = self.socket.frame;
        let half = self.make.half.x.max(0.72) * 0.95;
        let lid = frame.bow([-half, -arch * 0.7], [half, -arch * 0.7], arch);
        if arch > 0.0 {
            pen.bold(&lid)
        } else {
            pen.line(&lid)
        }
        if self.of.style == Style::Lashes {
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
    fn solid(&self, pen: &mut Pen) {
        let frame = self.upright();
        let half = self.make.half;
        let colors = &self.on.colors;
        if pen.state.face.lids < 0.0 && self.of.style != Style::Button {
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
            if self.ground.is_dark() || (self.ground != self.on.colors.skin && self.ground.lightness() < 0.5)
            {
                let rim = if half.x < 0.6 { 0.3 } else { 0.2 };
                pen.flat(&frame.oval(0.0, 0.0, half.x + rim, half.y + rim), colors.white());
            }
            let button = self.of.style == Style::Button;
            pen.flat(
                &frame.oval(0.0, 0.0, half.x, half.y),
                if button { colors.accent.deeper(0.2) } else { self.black() },
            );
            match self.of.style {
                Style::Button => {
                    pen.dip(colors.ink);
                    pen.fine(&frame.disc(0.0, 0.0, half.x));
                    pen.dip(colors.white());
                    for x in SIDES {
                        pen.fine(&curve![frame; v(-0.3 * x, -0.3) v(0.3 * x, 0.3)]);
                    }
                }
                Style::Bead => {
                    pen.flat(&frame.disc(-0.24, 0.3, 0.27), colors.white());
                    pen.flat(&frame.disc(0.3, -0.32, 0.12), colors.white());
                }
                _ => pen.flat(&frame.disc(-0.3 * half.x, 0.42 * half.y, 0.36 * half.x), colors.white()),
            }
        });
        if let [Some(lid), _] = self.lids(pen.state.face) {
            pen.line(&lid);
        }
    }

    fn open(&self, pen: &mut Pen) {
        let frame = self.socket.frame;
        let half = self.make.half;
        let colors = &self.on.colors;
        let style = self.of.style;
        let ball = frame.oval(0.0, 0.0, half.x, half.y);
        let white = match style {
            Style::Void => self.black(),
            Style::Glow => colors.gold().lighter(0.35),
            Style::Slit => self.of.iris.lighter(0.3),
            _ => colors.white(),
        };
        if style == Style::Glow {
            pen.haze(frame.origin(), Vec2::splat(frame.unit() * 1.9), colors.gold().with_alpha(0.5));
        }
        pen.flat(&ball, white);
        self.pupil(pen);
        self.mount(pen);
        let lids = self.lids(pen.state.face);
        pen.dip(self.black());
        pen.within(&ball, |pen| {
            for (lid, beyond) in lids.iter().zip([2.0, -2.0]) {
                let Some(lid) = lid else { continue };
                let skin =
                    if self.ground.is_dark() { self.ground.lighter(0.12) } else { self.ground.deeper(0.12) };
                pen.flat(&lid.clone().then(curve![frame; v(1.5, beyond) v(-1.5, beyond)]), skin);
                pen.line(lid);
            }
        });
        if style == Style::Void {
            pen.over(self.ground);
        }
        pen.fine(&ball);
        let lash_line = frame.put(Path::arc([0.0, 0.0], half, 0.25, PI - 0.35));
        if lids[0].is_none() && style != Style::Void {
            pen.line(&lash_line);
        }
        pen.over(self.ground);
        match style {
            Style::Lashes => {
                for way in [0.25, 0.7, 1.15].map(direction) {
                    pen.line(&frame.bow(
                        (way * half).into(),
                        (way * half * 1.42 + vec2(0.1, 0.06)).into(),
                        -0.15,
                    ));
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
        let style = self.of.style;
        let colors = &self.on.colors;
        let radius = self.make.pupil * (1.0 + 0.4 * pen.state.face.lids.min(0.0));
        let room = (self.make.half - self.make.pupil) * 0.9;
        let glance = if style == Style::Side {
            self.of.glance.signum() * 0.9
        } else {
            self.of.glance * 0.55 - self.socket.side * 0.14
        };
        let rest = vec2(glance, -0.05 - self.make.droop * 0.6) * room;
        let f = upright.shifted(rest.x, rest.y).scaled(radius);
        pen.ride(
            Depth::Face,
            Limb::Pupil,
            self.socket.side,
            f.origin(),
            (room - rest.abs()) * upright.unit() * 0.7,
        );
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
            Style::Slit => pen.flat(&f.leaf([0.0, -1.15], [0.0, 1.15], 0.2), self.black()),
            Style::Sparkle | Style::Cyclops | Style::Lashes => {
                pen.flat(&f.disc(0.0, 0.0, 1.0), self.of.iris);
                pen.flat(&f.disc(0.0, 0.04, 0.66), self.black());
            }
            _ => pen.flat(&f.oval(0.0, 0.0, 1.0, 1.04), self.black()),
        }
        if style == Style::Sparkle {
            pen.flat(&f.shifted(-0.28, 0.3).scaled(0.58).star(4, 0.42), colors.white());
        } else if radius > 0.3 {
            pen.flat(&f.disc(-0.34, 0.36, 0.3), colors.white());
        }
        if matches!(style, Style::Sparkle | Style::Puppy) {
            pen.flat(&f.disc(0.38, -0.4, 0.16), colors.white());
        }
    }
}
