//! The dressing room: an open wardrobe on one side, and a tall mirror on the other.

use super::prelude::*;
use super::scheme::Palette;
use super::walls::{FLOOR, floor, light_and_shade, walls};

fn hung(easel: &mut Easel, f: Frame, length: f32, color: Color) {
    easel.line(&curve![f; o(0.02, 0.01) o(0, 0.03) o(-0.015, 0.01) v(0, -0.05)], BROWN);
    let frock = ring![f;
        v(0, -0.07) v(0.05, -0.05) v(0.13, -0.13) v(0.1, -0.19) v(0.065, -0.16) v(0.05 + 0.14 * length, -length)
        o(0, -0.02 - length) v(-0.05 - 0.14 * length, -length) v(-0.065, -0.16) v(-0.1, -0.19) v(-0.13, -0.13) v(-0.05, -0.05)
    ];
    easel.thing_with(&frock, color, |easel| {
        easel.stroke(&f.bow([-0.2, 0.08 - length], [0.2, 0.08 - length], -0.05), 0.02, CREAM)
    });
}

fn wardrobe(easel: &mut Easel, f: Frame, &Palette { cloth, accent, .. }: &Palette) {
    easel.shadow(f, 0.36);
    for side in SIDES {
        easel.thing(&slab(f.sided(side), [0.24, 0.0], [0.31, 0.1], 0.02), WOOD);
    }
    easel.thing(&ring![f; v(-0.36, 0.07) v(0.36, 0.07) v(0.36, 1.08) o(0, 1.2) v(-0.36, 1.08)], WOOD);
    easel.thing(&slab(f, [-0.3, 0.3], [0.3, 1.02], 0.02), 0xf4dcb8);
    easel.stroke(&f.bow([-0.3, 0.94], [0.3, 0.94], 0.0), 0.014, BROWN);
    for (x, length, color) in [(-0.15, 0.5, cloth), (0.15, 0.54, Color::hex(RED)), (0.0, 0.36, accent)] {
        hung(easel, f.shifted(x, 0.93), length, color);
    }
    easel.thing(&slab(f, [-0.3, 0.12], [0.3, 0.26], 0.015), 0xe8bc88);
    easel.thing(&f.disc(0.0, 0.19, 0.022), GOLD);
}

/// Where the furniture stands on one side, and how large it is.
fn stand(view: View, side: f32) -> Frame {
    let size = (0.85 * view.half).clamp(1.0, 1.3);
    Frame::at(vec2(side * (view.half - 0.42 * size).clamp(0.7, 1.2), 0.1)).scaled(size)
}

/// The glass of the mirror.
pub(in crate::pet) fn looking_glass(view: View) -> Bounds {
    let f = stand(view, 1.0);
    Bounds::around([f.point(-0.25, 0.16), f.point(0.25, 1.04)])
}

/// What lies over a reflection: the sheen of the glass, and a frame set with bulbs.
pub(in crate::pet) fn mirror_frame(easel: &mut Easel, view: View) {
    let (f, glass) = (stand(view, 1.0), Path::boxed(looking_glass(view)));
    easel.flat(&glass, glaze(0xd8f0fc, 0.3));
    easel.within(glass.as_ref(), |easel| {
        for (y, width) in [(0.82, 0.06), (0.72, 0.02)] {
            easel.flat(&f.bow([-0.3, y], [0.1, y + 0.36], 0.0).tube(&[0.5 * width]), glaze(0xffffff, 0.45));
        }
    });
    let (outer, inner) =
        (slab(f, [-0.32, 0.09], [0.32, 1.11], 0.08), slab(f, [-0.24, 0.17], [0.24, 1.03], 0.04));
    easel.within(&[Path::boxed(outer.bounds().grown(0.1)), inner.clone()], |easel| easel.thing(&outer, GOLD));
    easel.edge(&inner, GOLD);
    for at in SIDES.into_iter().flat_map(|side| spread(0.24, 0.96, 5).map(move |y| f.point(0.28 * side, y))) {
        easel.haze(at, Vec2::splat(0.08), glaze(0xfff8c0, 0.8));
        easel.thing(&Frame::at(at).disc(0.0, 0.0, 0.024), 0xfffcec);
    }
    easel.thing(&f.shifted(0.0, 1.12).scaled(0.085).star(5, 0.55), GOLD);
}

pub(in crate::pet) fn dressing_room(easel: &mut Easel, view: View, scheme: Scheme) {
    let palette = scheme.palette();
    walls(easel, view, &palette, |easel, f, color| easel.flat(&f.scaled(0.7).heart(), color));
    floor(easel, view);
    light_and_shade(easel, view, FLOOR, palette.panel);
    wardrobe(easel, stand(view, -1.0), &palette);
    let mirror = stand(view, 1.0);
    easel.shadow(mirror, 0.3);
    SIDES
        .iter()
        .for_each(|&side| easel.thing(&slab(mirror.sided(side), [0.18, 0.0], [0.25, 0.14], 0.02), GOLD));
    easel.graded(&Path::boxed(looking_glass(view)), [0xbce0f0, 0xe4f4f8].map(Color::hex));
    let Bounds { min, max } = looking_glass(view);
    easel.flat(&Path::boxed(Bounds::around([min, max.with_y(lerp(min.y, max.y, 0.26))])), 0xe0c098);
    // A round stage with a frill.
    let mat = Frame::at(vec2(0.0, view.bottom + 0.32)).stretched((0.62 * view.half).min(0.9), 0.15);
    easel.shadow(Frame::at(mat.point(0.0, -0.9)), 0.8 * mat.point(1.0, 0.0).x);
    easel.thing(&ellipse(mat, 0.0, -0.5, 1.02, 1.02).scalloped(0.1, 0.25, &mut dice("frill")), palette.cloth);
    easel.thing(&ellipse(mat, 0.0, 0.0, 1.0, 1.0), palette.cloth.lighter(0.4));
    easel.dab(&ellipse(mat, 0.0, 0.03, 0.78, 0.78), CREAM);
}
