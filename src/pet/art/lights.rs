//! A string of fairy lights, and what lamps throw about them.

use super::prelude::*;

const BULBS: [u32; 4] = [0xffd868, 0xff9c8c, 0x9cdcc0, 0xa8c8ff];

/// So many points along the swags of a string, for each unit of its length. It keeps clear of the buttons.
fn swags(view: View, density: f32) -> Vec<Vec2> {
    let top = view.top.min(2.7);
    let (from, to, height) = match view.is_narrow() {
        true => (0.08, view.half + 0.04, top - 0.32),
        false => (0.62 - view.half, view.half - 0.55, top - 0.04),
    };
    let count = libm::roundf(to - from).max(1.0);
    let point = |share: f32| vec2(lerp(from, to, share), height - 0.14 * sin(PI * count * share).abs());
    spread(0.0, 1.0, (density * count) as usize + 1).map(point).collect()
}

pub(in crate::pet) fn bulbs(view: View) -> Vec<Vec2> {
    swags(view, 10.0).into_iter().skip(1).step_by(2).map(|at| at - Vec2::Y * 0.045).collect()
}

pub(super) fn fairy_lights(easel: &mut Easel, view: View) {
    easel.line(&Path::curve(swags(view, 10.0)), 0x6a7458);
    swags(view, 1.0).into_iter().for_each(|pin| easel.thing(&Frame::at(pin).disc(0.0, 0.0, 0.016), GOLD));
    for (at, color) in bulbs(view).into_iter().zip(BULBS.into_iter().cycle()) {
        let f = Frame::at(at).turned(0.25 * sin(31.0 * at.x)).scaled(0.03);
        easel.flat(&slab(f, [-0.4, 0.6], [0.4, 1.6], 0.1), 0x6a7458);
        easel.thing(&ring![f; o(0, 0.95) o(-0.8, 0.1) o(0, -1.15) o(0.8, 0.1)], color);
    }
}

pub(in crate::pet) fn glow(easel: &mut Easel) {
    easel.sketch.glow(Vec2::ZERO, 0.17, glaze(0xffa020, 0.32));
    easel.sketch.glow(Vec2::ZERO, 0.05, glaze(0xffd060, 0.6));
}

/// What the fairy lights throw on the middle of the room.
pub(in crate::pet) fn warmth(easel: &mut Easel) {
    easel.sketch.glow(Vec2::ZERO, 1.5, glaze(0xff8820, 0.26));
}
