//! The marks round a figure that show what it is doing. Each is drawn in up to three pieces round the origin, with
//! x the way that it goes. The animator puts them in place.

use super::prelude::*;

/// The unit of a piece in the world. A bone that scales it scales its lines too.
pub(crate) const FLOURISH_SIZE: f32 = 0.1;
const GOLD: u32 = 0xf6c945;
const SKY: u32 = 0x8fcdf0;
const VIOLET: u32 = 0xb58cf0;

type Piece = fn(&mut Pen, &Colors, Frame);

pub(super) fn draw(pen: &mut Pen, on: &Layout) {
    let pieces: &[Piece] = match pen.state.flourish {
        None => &[],
        Some(Flourish::Swoosh) => &[crescent],
        Some(Flourish::Crash) => &[crescent, burst],
        Some(Flourish::Jab) => &[streaks, burst],
        Some(Flourish::Dust) => &[puff, puff],
        Some(Flourish::Trail) => &[puff],
        Some(Flourish::Wind) => &[streaks],
        Some(Flourish::Guard) => &[barrier, burst],
        Some(Flourish::Spell) => &[orb, sparkles],
        Some(Flourish::Arrow) => &[string, string, arrow],
        Some(Flourish::Bolt) => &[burst, bolt],
        Some(Flourish::Speech) => &[chatter],
        Some(Flourish::Twinkle) => &[sparkles],
    };
    for (index, piece) in (0_u8..).zip(pieces) {
        // The arc of a blade would hide the face.
        let is_arc = index == 0 && matches!(pen.state.flourish, Some(Flourish::Swoosh | Flourish::Crash));
        let depth = if is_arc && on.view != View::Front { Depth::Backdrop } else { Depth::Emote };
        pen.ride(depth, Limb::Flourish, index.into(), Vec2::ZERO, Vec2::X * FLOURISH_SIZE);
        piece(pen, &on.colors, UNIT.scaled(FLOURISH_SIZE));
    }
}

/// It sweeps down a circle of six units, and ends on the x axis.
fn crescent(pen: &mut Pen, colors: &Colors, f: Frame) {
    let arc = |radius: f32, from: f32| f.put(Path::arc([0.0, 0.0], [radius; 2], from, 0.06));
    let blade = ring![f;
        v(-0.5, 6.0) o(2.5, 5.6) o(5.0, 3.6) v(6.1, 0.1) v(4.9, 0.6) v(4.3, 0.2) o(3.9, 3.0) o(2.1, 5.0)
    ];
    pen.flat(&blade, Color::hex(GOLD).lighter(0.5).with_alpha(0.9));
    pen.dip(colors.ink.lighter(0.15));
    pen.strand(&arc(6.1, 1.6));
    pen.strand(&arc(5.1, 0.95));
    pen.strand(&arc(3.7, 0.75));
}

fn burst(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&f.turned(0.2).stretched(1.15, 1.0).star(7, 0.5), Color::hex(GOLD));
    pen.flat(&f.scaled(0.5).star(6, 0.55), colors.white());
}

/// They lie behind the origin, in a tone that shows on a light ground and on a dark one.
fn streaks(pen: &mut Pen, _: &Colors, f: Frame) {
    for [from, to, y] in [[-2.2, -0.5, 1.0], [-3.0, -0.1, 0.0], [-2.0, -0.6, -1.0]] {
        let streak = ring![f; v(from, y) v(to - 0.5, y - 0.07) v(to, y) v(to - 0.5, y + 0.07)];
        pen.flat(&streak, Color::hex(0x707a86));
    }
}

/// It sits on the floor.
fn puff(pen: &mut Pen, colors: &Colors, f: Frame) {
    let cloud = ring![f;
        v(-1.1, 0.05) o(-0.7, 0.5) v(-0.35, 0.45) o(-0.15, 1.0) o(0.4, 1.05) v(0.6, 0.7) o(1.1, 0.7) o(1.2, 0.25)
        v(0.8, 0.05)
    ];
    pen.trinket(&cloud, colors.white());
    pen.trinket(&f.disc(1.5, 1.1, 0.16), colors.white());
}

/// It bulges out from the y axis, and is eight units high.
fn barrier(pen: &mut Pen, _: &Colors, f: Frame) {
    let lens = ring![f; v(-0.6, 4.0) o(0.7, 2.2) o(1.1, 0) o(0.7, -2.2) v(-0.6, -4.0) o(0.15, -2) o(0.35, 0) o(0.15, 2)];
    pen.flat(&lens, Color::hex(SKY).with_alpha(0.75));
    pen.dip(Color::hex(SKY).deeper(0.55));
    pen.strand(&f.bow([-0.6, -4.0], [-0.6, 4.0], -0.21));
}

fn orb(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.rub(f.origin(), Vec2::splat(1.9 * FLOURISH_SIZE), Color::hex(VIOLET).with_alpha(0.7));
    pen.trinket(&f.disc(0.0, 0.0, 0.8), Color::hex(VIOLET).lighter(0.25));
    pen.dip(colors.white());
    pen.line(&f.scaled(0.6).spiral(1.6));
}

fn sparkles(pen: &mut Pen, _: &Colors, f: Frame) {
    for [x, y, size] in
        [[1.5, 0.7, 0.55], [-0.2, 1.7, 0.4], [-1.6, 0.4, 0.5], [-0.7, -1.3, 0.3], [1.1, -1.2, 0.36]]
    {
        pen.trinket(&f.shifted(x, y).scaled(size).star(4, 0.36), Color::hex(GOLD));
    }
}

fn string(pen: &mut Pen, _: &Colors, f: Frame) {
    pen.fine(&curve![f; v(0, 0) v(1, 0)]);
}

/// From its nock, five units long.
fn arrow(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(
        &ring![f; v(-0.1, 0.34) v(0.6, 0.3) v(1, 0) v(0.6, -0.3) v(-0.1, -0.34) v(0.2, 0)],
        colors.accent,
    );
    pen.line(&curve![f; v(0, 0) v(4.4, 0)]);
    pen.trinket(&ring![f; v(4.2, 0.3) v(5, 0) v(4.2, -0.3)], colors.steel());
}

/// A comet, with its head at the origin.
fn bolt(pen: &mut Pen, colors: &Colors, f: Frame) {
    let comet = ring![f; o(0.6, 0) o(0, 0.55) v(-1.5, 0.5) v(-1.1, 0.2) v(-2.3, 0) v(-1.1, -0.2) v(-1.5, -0.5) o(0, -0.55)];
    pen.trinket(&comet, Color::hex(0xf08a3c));
    pen.flat(&f.oval(-0.05, 0.0, 0.45, 0.3), colors.white().mix(Color::hex(GOLD), 0.6));
}

/// A small balloon with three dots, whose tail is at the origin.
fn chatter(pen: &mut Pen, colors: &Colors, f: Frame) {
    let balloon = ring![f; v(0, 0) v(0.9, 0.45) o(1.8, 0.45) o(2.5, 1.1) o(1.8, 1.85) o(0.6, 1.8) o(0.1, 1.15) v(0.4, 0.65)];
    pen.trinket(&balloon, colors.white());
    for x in [0.75, 1.3, 1.85] {
        pen.flat(&f.disc(x, 1.15, 0.15), colors.ink);
    }
}
