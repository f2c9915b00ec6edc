//! Home: walls, a floor and a window, with the furniture set out to fit the view.

use super::furniture::*;
use super::prelude::*;
use super::scheme::Palette;

/// Where the wall meets the floor, and where its boards end.
const FLOOR: f32 = 0.26;
const RAIL: f32 = 0.68;
const BULBS: [u32; 4] = [0xffd868, 0xff9c8c, 0x9cdcc0, 0xa8c8ff];

/// The window fills about the unit square of this frame.
fn window_frame(view: View) -> Frame {
    let y = (view.top - 0.72).min(1.8);
    Frame::at(vec2(if view.is_narrow() { 0.56 - view.half.min(1.2) } else { -0.52 * view.half.min(2.6) }, y))
        .stretched(0.3, 0.36)
}

fn shelf_frame(view: View) -> Frame {
    match view.is_narrow() {
        true => Frame::at(vec2(view.half.min(1.2) - 0.36, (view.top - 0.95).clamp(0.85, 1.58))),
        false => Frame::at(vec2(0.56 * view.half.min(2.6), 1.0)),
    }
}

pub(in crate::pet) fn music_box(view: View) -> Vec2 {
    shelf_frame(view).point(0.11, 0.1)
}

/// The lamp on the chest of drawers, if there is room for that.
pub(in crate::pet) fn lamp(view: View) -> Option<Vec2> {
    (!view.is_narrow()).then(|| drawers_frame(view).point(0.14, 0.64))
}

fn drawers_frame(view: View) -> Frame {
    Frame::at(vec2(0.72 * view.half.min(2.6), 0.16))
}

/// How high the string of lights hangs.
fn string_height(view: View, x: f32) -> f32 {
    view.top.min(2.44) - 0.05 - 0.15 * sin(PI * (x / 1.05 + 0.3)).abs()
}

pub(in crate::pet) fn bulbs(view: View) -> Vec<Vec2> {
    every(0.21, -view.half, view.half).map(|(_, x)| vec2(x, string_height(view, x) - 0.045)).collect()
}

pub(in crate::pet) fn glow(easel: &mut Easel) {
    easel.sketch.glow(Vec2::ZERO, 0.17, glaze(0xffa020, 0.32));
    easel.sketch.glow(Vec2::ZERO, 0.05, glaze(0xffd060, 0.6));
}

/// What the fairy lights throw on the middle of the room.
pub(in crate::pet) fn warmth(easel: &mut Easel) {
    easel.sketch.glow(Vec2::ZERO, 1.5, glaze(0xff8820, 0.26));
}

/// The whole width of the view, between two heights.
pub(super) fn strip(view: View, low: f32, high: f32) -> Path {
    Path::boxed(Bounds::between([-view.half - 0.1, low], [view.half + 0.1, high]))
}

pub(super) fn level(view: View, y: f32) -> Path {
    Path::line([[-view.half - 0.1, y], [view.half + 0.1, y]])
}

pub(super) fn walls(easel: &mut Easel, view: View, &Palette { wall, panel, .. }: &Palette) {
    easel.wash(&strip(view, RAIL - 0.1, view.top + 0.1), wall, 0.4, Slanting);
    for (column, x) in every(0.34, -view.half - 0.2, view.half + 0.2) {
        easel.flat(
            &Path::boxed(Bounds::between([x - 0.05, RAIL], [x + 0.05, view.top + 0.1]))
                .crumpled(0.006, column as u64),
            glaze(CREAM, 0.3),
        );
        for (_, y) in every(0.3, RAIL, view.top).map(|(row, y)| (row, y + 0.15 * (column & 1) as f32)) {
            let f = Frame::at(vec2(x + 0.17, y)).scaled(0.04).turned(0.3 * sin(9.0 * x + 5.0 * y));
            [[-0.8, 0.5], [0.0, 1.0], [0.8, 0.5]]
                .iter()
                .for_each(|&tip| easel.flat(&f.leaf([0.0, -0.5], tip, 0.17), panel.faded(0.7)));
        }
    }
    easel.wash(&strip(view, FLOOR, RAIL), panel, 0.4, Slanting);
    every(0.17, -view.half, view.half)
        .for_each(|(_, x)| easel.crease(&Path::line([[x, FLOOR], [x, RAIL]]), panel.lighter(0.2)));
    for [low, high] in [[RAIL - 0.015, RAIL + 0.025], [FLOOR, FLOOR + 0.075]] {
        easel.flat(&strip(view, low - 0.018, low), glaze(BROWN, 0.14));
        easel.flat(&strip(view, low, high), CREAM);
        [low, high].iter().for_each(|&y| easel.crease(&level(view, y), panel.deeper(0.2)));
    }
}

pub(super) fn floor(easel: &mut Easel, view: View) {
    let (mut rng, mut y, mut depth, wood) = (dice("boards"), FLOOR, 0.085, Color::hex(0xe6bd8a));
    easel.wash(&strip(view, view.bottom - 0.1, FLOOR), wood, 0.45, Level);
    while y > view.bottom {
        easel.crease(&level(view, y), wood);
        let shift = rng.unit();
        for (_, x) in every(1.1, -view.half - 2.0, view.half) {
            let (x, tone) = (x + shift, rng.about(0.13));
            easel.flat(
                &Path::boxed(Bounds::between([x, y], [x + 1.1, y - depth])),
                glaze(if tone > 0.0 { 0xa86838 } else { CREAM }, 1.3 * tone.abs()),
            );
            easel.crease(&Path::line([[x, y], [1.03 * x, y - depth]]), wood);
            let grain = vec2(x + rng.range(0.1, 0.6), y - depth * rng.range(0.3, 0.7));
            easel.crease(&Frame::at(grain).bow([0.0, 0.0], [0.35, 0.0], 0.02), wood.lighter(0.5));
        }
        (y, depth) = (y - depth, depth * 1.2);
    }
}

fn rug(easel: &mut Easel, view: View, &Palette { cloth, accent, .. }: &Palette) {
    let f = Frame::at(vec2(0.0, 0.0)).stretched((0.9 * view.half).min(1.0), 0.2);
    easel.thing(&f.disc(0.0, 0.0, 1.0).scalloped(0.08, 0.2, &mut dice("rug")), cloth);
    for (radius, color) in
        [(0.86, Color::hex(CREAM)), (0.76, accent.lighter(0.2)), (0.64, cloth.lighter(0.4))]
    {
        easel.dab(&f.disc(0.0, 0.03, radius), color);
        easel.crease(&f.disc(0.0, 0.03, radius), color);
    }
}

fn pane_shapes(f: Frame) -> Vec<Path> {
    let pair = |f: Frame| {
        [
            slab(f, [0.05, -0.9], [0.88, -0.06], 0.01),
            ring![f; v(0.05, 0.02) v(0.88, 0.02) o(0.68, 0.6) v(0.05, 0.9)],
        ]
    };
    SIDES.into_iter().flat_map(|side| pair(f.sided(side))).collect()
}

fn window(easel: &mut Easel, f: Frame, cloth: Color) {
    easel.thing(&ring![f; v(-1.02, -1) v(1.02, -1) o(1.02, 0.1) o(0.75, 0.72) o(0, 1.02) o(-0.75, 0.72) o(-1.02, 0.1)], CREAM);
    pane_shapes(f).iter().for_each(|pane| easel.stroke(pane, 0.014, glaze(BROWN, 0.6)));
    easel.thing(&slab(f, [-1.2, -1.12], [1.2, -0.98], 0.05), CREAM);
    easel.thing(&slab(f, [-1.6, 1.08], [1.6, 1.15], 0.03), WOOD);
    for f in SIDES.map(|side| f.sided(side)) {
        easel.thing(&f.oval(1.64, 1.115, 0.09, 0.075), WOOD);
        let drape = ring![f; v(0.42, 1.2) v(1.48, 1.2) o(1.5, 0.4) v(1.4, -0.38) o(1.5, -0.8) v(1.54, -1.3) o(1.3, -1.25) v(1.02, -1.3) o(1.04, -0.8) v(1.16, -0.38) o(0.92, 0.45)];
        easel.thing_with(&drape, cloth, |easel| {
            easel.pattern(&drape, crate::Pattern::Dots, glaze(CREAM, 0.55));
            for x in [0.75, 1.02, 1.28] {
                let gathered = 1.0 + 0.27 * x;
                easel.crease(
                    &curve![f; o(x, 1.2) o(0.55 + 0.6 * x, 0.4) v(gathered, -0.38) o(0.6 + 0.65 * x, -1.25)],
                    cloth,
                );
            }
        });
        easel.thing(&slab(f, [1.1, -0.45], [1.46, -0.32], 0.05), GOLD);
    }
}

/// What is seen through the window.
pub(in crate::pet) fn panes(easel: &mut Easel, view: View, light: Daylight) {
    let f = window_frame(view);
    let bounds = Bounds::between(f.point(-1.0, -1.0), f.point(1.0, 1.0));
    easel.within(&pane_shapes(f), |easel| {
        super::sky(easel, bounds, light);
        super::night_lights(easel, Bounds { min: f.point(-1.0, -0.4), ..bounds }, light);
        super::cloud(easel, f.shifted(-0.4, -0.25).scaled(0.42), light.cloud);
        for (x, y, green) in [(0.7, -1.2, 0xb4d498), (-0.5, -1.3, 0x90c078)] {
            easel.flat(&f.oval(x, y, 1.1, 0.62), Color::hex(green).mix(light.sky[0], 0.8 * light.night));
        }
    });
}

/// What the panes show once the blind is down.
pub(in crate::pet) fn blind(easel: &mut Easel, view: View) {
    let f = window_frame(view);
    easel.within(&pane_shapes(f), |easel| {
        easel.wash(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.0), 0x384488, 0.6, Level);
        for (x, y) in [(-0.3, 0.5), (0.32, 0.25), (-0.45, -0.3), (0.3, -0.35), (0.62, -0.7), (-0.22, -0.68)] {
            easel.flat(&f.shifted(x, y).turned(x).scaled(0.14).star(5, 0.5), GOLD);
        }
    });
}

/// Unless it is `furnished`, the floor is left clear.
pub(in crate::pet) fn room(easel: &mut Easel, view: View, scheme: Scheme, furnished: bool) {
    let palette @ Palette { cloth, accent, .. } = scheme.palette();
    walls(easel, view, &palette);
    floor(easel, view);
    window(easel, window_frame(view), cloth);
    shelf(easel, shelf_frame(view), &palette);
    let (reach, narrow) = (view.half.min(2.6), view.is_narrow());
    if !narrow {
        picture(easel, Frame::at(vec2(0.42 * reach, 1.5)).turned(-0.04).scaled(0.14));
    } else if view.top > 2.75 {
        picture(easel, shelf_frame(view).shifted(0.0, 0.6).turned(-0.04).scaled(0.14));
    }
    if furnished && !narrow {
        drawers(easel, drawers_frame(view), accent);
    }
    if furnished {
        plant(
            easel,
            Frame::at(vec2(if narrow { 0.14 - reach } else { -0.86 * reach }, 0.18)).scaled(if narrow {
                0.8
            } else {
                1.0
            }),
        );
    }

    let string = every(0.105, -view.half - 0.2, view.half + 0.2).map(|(_, x)| [x, string_height(view, x)]);
    easel.line(&Path::curve(string), 0x6a7458);
    for (at, color) in bulbs(view).into_iter().zip(BULBS.into_iter().cycle()) {
        let f = Frame::at(at).turned(0.25 * sin(31.0 * at.x)).scaled(0.03);
        easel.flat(&slab(f, [-0.4, 0.6], [0.4, 1.6], 0.1), 0x6a7458);
        easel.thing(&ring![f; o(0, 0.95) o(-0.8, 0.1) o(0, -1.15) o(0.8, 0.1)], color);
    }
}

/// The rug and the toys, which are on the floor when nothing else needs the room.
pub(in crate::pet) fn play_mat(easel: &mut Easel, view: View, scheme: Scheme) {
    rug(easel, view, &scheme.palette());
    let reach = view.half.min(2.6);
    let (left, right) = if view.is_narrow() {
        (vec2(0.3 - reach, -0.5), vec2(reach - 0.24, -0.42))
    } else {
        (vec2(-0.64 * reach, -0.16), vec2(0.62 * reach, -0.28))
    };
    blocks(easel, Frame::at(left));
    easel.shadow(Frame::at(right), 0.11);
    ball(easel, Frame::at(right).shifted(0.0, 0.1).scaled(0.11));
}
