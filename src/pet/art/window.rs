//! A curtained window, which fills about the unit square of its frame.

use super::prelude::*;

fn pane_shapes(f: Frame) -> Vec<Path> {
    let pair = |f: Frame| {
        [
            slab(f, [0.05, -0.9], [0.88, -0.06], 0.01),
            ring![f; v(0.05, 0.02) v(0.88, 0.02) o(0.68, 0.6) v(0.05, 0.9)],
        ]
    };
    SIDES.into_iter().flat_map(|side| pair(f.sided(side))).collect()
}

pub(super) fn window(easel: &mut Easel, f: Frame, cloth: Color) {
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
pub(in crate::pet) fn panes(easel: &mut Easel, f: Frame, light: Daylight) {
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
pub(in crate::pet) fn blind(easel: &mut Easel, f: Frame) {
    easel.within(&pane_shapes(f), |easel| {
        easel.wash(&slab(f, [-1.0, -1.0], [1.0, 1.0], 0.0), 0x384488, 0.6, Level);
        for (x, y) in [(-0.3, 0.5), (0.32, 0.25), (-0.45, -0.3), (0.3, -0.35), (0.62, -0.7), (-0.22, -0.68)] {
            easel.flat(&f.shifted(x, y).turned(x).scaled(0.14).star(5, 0.5), GOLD);
        }
    });
}

/// The sunlight that falls from it, down to a patch on the floor.
pub(in crate::pet) fn sunbeam(easel: &mut Easel, f: Frame) {
    let sill = f.point(0.0, -1.0);
    let patch = Frame::at(vec2(sill.x + 0.3 * sill.y, 0.02)).stretched(0.36, 0.17);
    for (left, right) in [(-0.9, -0.08), (0.08, 0.9)] {
        let ray =
            [f.point(left, -0.9), f.point(right, -0.9), patch.point(right, 0.0), patch.point(left, 0.0)];
        easel.graded(&Path::line(ray).closed(), [glaze(0xfff4c0, 0.34), glaze(0xfff4c0, 0.0)]);
    }
}
