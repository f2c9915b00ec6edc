//! A picture for each place, so that nothing has to be read. The pet thinks in the same pictures.

use super::prelude::*;
use crate::medium::Sketch;
use crate::pet::life::Food;
use crate::pet::{Need, Place};

/// Half the size of an emblem.
const RADIUS: f32 = 0.13;

/// With no place, it is the camera.
fn emblem(easel: &mut Easel, place: Option<Place>) {
    let f = UNIT.scaled(RADIUS);
    match place {
        Some(Place::Room) => {
            easel.thing(&slab(f, [-0.72, -0.9], [0.72, 0.3], 0.05), 0xfbdcb0);
            easel.thing(&ring![f; v(-1.08, 0.1) v(1.08, 0.1) v(0, 1)], RED);
            easel.thing(
                &ring![f; v(-0.25, -0.9) v(0.25, -0.9) o(0.25, -0.4) o(0, -0.15) o(-0.25, -0.4)],
                0x62aaa6,
            );
        }
        Some(Place::Food) => super::food(easel, Food::Apple, 0),
        Some(Place::Bath) => {
            super::duck(easel);
            super::specks::bubble_in(easel, f.shifted(0.75, 0.8).scaled(0.25));
        }
        Some(Place::Bed) => {
            easel.thing(&super::sky::moon(f.scaled(0.95)), GOLD);
            easel.thing(&f.shifted(0.58, 0.4).scaled(0.42).star(5, 0.5), 0x9c94dc);
        }
        Some(Place::Hide) => {
            for f in SIDES.map(|side| f.sided(side)) {
                easel.thing(&ring![f; v(0.15, 0.5) v(0.62, 1.05) v(0.68, 0.3)], 0xf8bf94);
            }
            easel.thing(&f.oval(0.0, 0.1, 0.7, 0.6), 0xf8bf94);
            SIDES.iter().for_each(|side| easel.flat(&f.disc(0.3 * side, 0.24, 0.12), 0x33222a));
            easel.thing(&slab(f, [-0.88, -0.95], [0.88, 0.0], 0.06), 0xc8925c);
            easel.flat(&slab(f, [-0.14, -0.45], [0.14, -0.02], 0.0), 0xf0dcb0);
        }
        Some(Place::Park) => {
            easel.thing(&ring![f; v(-0.24, -1) v(0.24, -1) v(0.14, 0) v(-0.14, 0)], 0xa87450);
            easel.thing(&f.oval(0.0, 0.28, 0.8, 0.6).scalloped(0.08, 0.3, &mut dice("crown")), LEAF);
        }
        Some(Place::Wardrobe) => {
            easel.thing(&f.oval(0.0, -0.6, 1.05, 0.3), 0x8a6cb8);
            easel.thing_with(
                &ring![f; v(-0.58, -0.55) o(0, -0.68) v(0.58, -0.55) v(0.68, 0.8) o(0, 0.92) v(-0.68, 0.8)],
                0x9c80cc,
                |easel| {
                    easel.flat(&slab(f, [-1.0, -0.8], [1.0, -0.2], 0.0), GOLD);
                },
            );
        }
        None => {
            easel.thing(&slab(f, [-0.4, 0.4], [0.4, 0.82], 0.1), 0x62aaa6);
            easel.thing(&slab(f, [-1.0, -0.72], [1.0, 0.58], 0.2), 0x62aaa6);
            easel.thing(&f.disc(0.0, -0.06, 0.5), CREAM);
            easel.thing(&f.disc(0.0, -0.06, 0.3), 0x48486c);
            easel.flat(&f.disc(0.72, 0.32, 0.11), GOLD);
        }
    }
}

keywords! {
    /// The kinds of thing in the wardrobe.
    pub(crate) enum Garment { Hats, Glasses, Neckwear, Clothes }
}

/// Fills a button with the emblem of a kind of thing to wear.
pub(crate) fn draw_garment(sketch: &mut Sketch, bounds: Bounds, garment: Garment) {
    let f = UNIT.scaled(RADIUS);
    filling(sketch, bounds, |easel| match garment {
        Garment::Hats => emblem(easel, Some(Place::Wardrobe)),
        Garment::Glasses => {
            easel.stroke(&f.bow([-0.25, 0.1], [0.25, 0.1], 0.3), 0.02, BROWN);
            for side in SIDES {
                easel.flat(&f.disc(0.78 * side, 0.0, 0.58), 0xdcf0f8);
                easel.stroke(&f.disc(0.78 * side, 0.0, 0.58), 0.024, BROWN);
            }
        }
        Garment::Neckwear => {
            for side in SIDES {
                easel.thing(&ring![f.sided(side); v(0, 0) v(1.15, 0.7) o(1.25, 0) v(1.15, -0.7)], RED);
            }
            easel.thing(&f.disc(0.0, 0.0, 0.3), RED);
        }
        Garment::Clothes => {
            let shirt = ring![f;
                v(-0.62, -0.95) v(0.62, -0.95) v(0.62, 0.15) v(0.98, -0.02) v(1.25, 0.5) v(0.4, 0.95) o(0, 0.65)
                v(-0.4, 0.95) v(-1.25, 0.5) v(-0.98, -0.02) v(-0.62, 0.15)
            ];
            easel.thing(&shirt, BLUE);
        }
    });
}

fn filling(sketch: &mut Sketch, bounds: Bounds, draw: impl FnOnce(&mut Easel)) {
    let zoom = bounds.size().min_element() / (2.2 * RADIUS);
    sketch.zoomed(bounds.center(), zoom, |sketch| draw(&mut Easel::new(sketch)));
}

/// Fills a button with a place's emblem, or with the camera.
pub(crate) fn draw_sign(sketch: &mut Sketch, bounds: Bounds, place: Option<Place>) {
    filling(sketch, bounds, |easel| emblem(easel, place));
}

/// A bubble that trails down toward the pet, which is to its right if it is on the `left`.
pub(in crate::pet) fn thought(easel: &mut Easel, need: Need, left: bool) {
    let f = UNIT.sided(if left { -1.0 } else { 1.0 });
    for puff in [
        f.disc(-0.245, -0.235, 0.018),
        f.disc(-0.185, -0.19, 0.032),
        UNIT.oval(0.0, 0.0, 0.195, 0.17).scalloped(0.125, 0.24, &mut dice("thought")),
    ] {
        easel.flat(&puff, 0xfffdf8);
        easel.line(&puff, 0x8a7468);
    }
    emblem(easel, Some(Place::of(need)));
}
