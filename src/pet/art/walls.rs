//! What every room is made of: a papered wall, boards under it, and a floor.

use super::prelude::*;
use super::scheme::Palette;

/// Where the wall meets the floor, and where its boards end.
pub(super) const FLOOR: f32 = 0.26;
const RAIL: f32 = 0.68;

/// The whole width of the view, between two heights.
pub(super) fn strip(view: View, low: f32, high: f32) -> Path {
    Path::boxed(Bounds::between([-view.half - 0.1, low], [view.half + 0.1, high]))
}

pub(super) fn level(view: View, y: f32) -> Path {
    Path::line([[-view.half - 0.1, y], [view.half + 0.1, y]])
}

/// What a wallpaper repeats. It fills about the unit disc.
pub(super) type Motif = fn(&mut Easel, Frame, Color);

pub(super) fn sprig(easel: &mut Easel, f: Frame, color: Color) {
    for tip in [[-0.8, 0.5], [0.0, 1.0], [0.8, 0.5]] {
        easel.flat(&f.leaf([0.0, -0.5], tip, 0.17), color);
    }
}

pub(super) fn walls(easel: &mut Easel, view: View, &Palette { wall, panel, .. }: &Palette, motif: Motif) {
    easel.wash(&strip(view, RAIL - 0.1, view.top + 0.1), wall, 0.4, Slanting);
    for (column, x) in every(0.34, -view.half - 0.2, view.half + 0.2) {
        easel.flat(
            &Path::boxed(Bounds::between([x - 0.05, RAIL], [x + 0.05, view.top + 0.1]))
                .crumpled(0.006, column as u64),
            glaze(CREAM, 0.3),
        );
        for (_, y) in every(0.3, RAIL, view.top).map(|(row, y)| (row, y + 0.15 * (column & 1) as f32)) {
            let f = Frame::at(vec2(x + 0.17, y)).scaled(0.04).turned(0.3 * sin(9.0 * x + 5.0 * y));
            motif(easel, f, panel.faded(0.7));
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

/// Shade under the ceiling, along the foot of the wall and in the corners, and light in the middle, where the pet is.
pub(super) fn light_and_shade(easel: &mut Easel, view: View, foot: f32, shade: Color) {
    let shade = shade.deeper(0.55).saturated(1.2);
    easel.graded(
        &strip(view, view.top - 0.8, view.top + 0.1),
        [0.26, 0.0].map(|alpha| shade.with_alpha(alpha)),
    );
    easel.graded(&strip(view, foot - 0.16, foot), [0.24, 0.0].map(|alpha| glaze(BROWN, alpha)));
    for side in SIDES {
        let corner = vec2(side * view.half, view.bottom);
        easel.haze(corner, vec2(0.7 * view.half, 0.7), glaze(BROWN, 0.22));
    }
    easel.haze(vec2(0.0, foot + 0.75), vec2(1.0, 0.95), glaze(0xfffbe8, 0.42));
}
