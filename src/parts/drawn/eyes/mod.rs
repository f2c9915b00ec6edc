//! Eyes. Every variant is drawn from the face's lids, tilt and smile, so any can blink or frown.

mod eye;
mod signs;
mod style;

use self::eye::Eye;
use self::style::Style;
use super::coat::Coat;
use crate::parts::Sign;
use crate::parts::layout::{Head, Socket};
use crate::parts::prelude::*;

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

impl Eyes {
    /// How far above its usual line this kind of eye sits, to leave the mouth room.
    pub(crate) fn lift(&self) -> f32 {
        if self.style == Style::Cyclops { 0.24 } else { 0.0 }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.style == Style::Cyclops
    }

    /// Whether they stand on top of the head, as a frog's do.
    pub(crate) fn are_perched(&self) -> bool {
        self.style == Style::Perched
    }

    /// Where each eye is, shrunk if need be so that they neither meet nor leave the head.
    pub(crate) fn sockets(&self, head: &Head, y: f32) -> Vec<Socket> {
        let socket = |side: f32, x: f32, y: f32, radius: f32| {
            if head.view != View::Side {
                let frame = head.spot(x, y).sided(if side == 0.0 { 1.0 } else { side });
                return Socket { side, frame: frame.scaled(radius) };
            }
            // In profile an eye is narrower, and keeps inside the brow.
            let forward =
                (0.9 - 1.0 * radius).min(if side == 0.0 { 1.0 } else { 0.54 }) * (1.0 - y * y).sqrt();
            let frame = head.anchor(head.facing * forward, y).sided(-head.facing);
            Socket { side, frame: frame.stretched(0.84 * radius, radius) }
        };
        if self.style == Style::Cyclops {
            return vec![socket(0.0, 0.0, y, 0.2 + self.size * 0.8)];
        }
        if self.are_perched() {
            let perch = |side: f32| Socket {
                side,
                frame: head.root(side, 0.62, 0.0).shifted(0.0, 0.04).scaled(self.size),
            };
            return if head.view == View::Side { vec![perch(-head.facing)] } else { SIDES.map(perch).into() };
        }
        let mismatch = if self.style == Style::Odd { 0.55 + self.mismatch } else { self.mismatch };
        let apart = head.at(self.spacing, y).distance(head.at(-self.spacing, y)) / head.unit();
        let sides = if head.view == View::Side { head.cheeks() } else { SIDES.into() };
        let mut sockets = Vec::from_iter(sides.into_iter().map(|side| {
            let x = side * self.spacing;
            let to_edge = head.at(x, y).distance(head.at(side, y)) / head.unit();
            let size = self.size.min(apart * 0.44) * (1.0 - 0.5 * mismatch * side * head.facing);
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
    const ON_FACE: bool = true;

    fn state(State { face, .. }: State) -> State {
        let tilt = if face.lids == 1.0 { 0.0 } else { face.tilt };
        State::of(Face { lids: face.lids, tilt, smile: face.smile, sign: face.sign, ..Face::REST })
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        // It looks at what it holds.
        let toward =
            f32::from(on.carry(on.body.facing).is_some()) * on.head.turn.signum() * on.head.nod.abs();
        let glance = (self.glance + 1.2 * toward).clamp(-1.2, 1.2);
        for &socket in &on.eyes {
            let eye = Eye {
                style: self.style,
                iris: self.iris,
                glance: if on.in_profile() { 1.3 * on.body.facing } else { glance },
                on,
                socket,
                make: if on.has_dark_skin() { self.style.make().softened() } else { self.style.make() },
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
                Sign::Crosses => eye.crossed_out(pen),
                Sign::Hearts | Sign::Stars | Sign::Spirals => eye.smitten(pen),
                _ if beams || winks && winking_side => eye.shut(pen, 0.42),
                _ if face.lids == 1.0 => eye.shut(pen, if face.smile > 0.0 { 0.42 } else { -0.3 }),
                _ if eye.make.pupil == 0.0 => eye.solid(pen),
                _ => eye.open(pen),
            }
        }
    }
}
