//! What the pet comes upon on a walk, and the lead that it is on.

use super::park::{foliage, tuft};
use super::prelude::*;

/// How long a piece of the lead is drawn.
pub(in crate::pet) const LINK: f32 = 0.1;

keywords! {
    pub(in crate::pet) enum Find { Flowers, Puddle, Berries }
}

/// `kind` runs from 0 to 3.
pub(in crate::pet) fn find(easel: &mut Easel, find: Find, picked: bool, kind: u8) {
    let mut rng = Seed::new(kind.into()).rng();
    match find {
        Find::Flowers => {
            let petals = [PINK, 0xfcdc70, 0xb8a4ec, CREAM][usize::from(kind)];
            for (x, y) in [(-0.09, 0.44), (0.14, 0.38), (0.02, 0.28)] {
                easel.stroke(&UNIT.bow([0.2 * x, 0.06], [x, y], -0.6 * x), 0.013, 0x5c9850);
                easel.flower(UNIT.shifted(x, y).turned(rng.unit()).scaled(0.085), petals);
            }
            SIDES.iter().for_each(|side| easel.leaf(UNIT, [0.0, 0.06], [0.17 * side, 0.2], LEAF));
            tuft(easel, UNIT.shifted(0.0, 0.04).scaled(0.1), 0x5c9850);
        }
        Find::Puddle => {
            let pool = |f: Frame| ring![f; o(-1, 0) o(-0.8, -0.6) o(-0.3, -0.65) o(0.2, -1) o(0.8, -0.7) o(0.75, -0.1) o(1, 0.4) o(0.6, 0.9) o(0, 0.7) o(-0.6, 0.85)];
            easel.flat(&pool(UNIT.shifted(0.0, -0.02).stretched(0.42, 0.12)), glaze(0x9c7450, 0.75));
            easel.graded(
                &pool(UNIT.shifted(0.0, -0.02).stretched(0.35, 0.088)),
                [0x94b4c4, 0xa89478].map(Color::hex),
            );
            [(-0.2, 0.0), (0.06, -0.035)]
                .iter()
                .for_each(|&(x, y)| easel.line(&UNIT.bow([x, y], [x + 0.14, y], 0.06), 0xe4f0f4));
            [(0.48, 0.02), (-0.47, -0.08)]
                .iter()
                .for_each(|&(x, y)| easel.flat(&UNIT.oval(x, y, 0.035, 0.014), 0x9c7450));
        }
        Find::Berries => {
            easel.shadow(UNIT.shifted(0.0, 0.07), 0.22);
            foliage(easel, UNIT.shifted(0.0, 0.26).stretched(0.24, 0.2), 0x589860, &mut rng);
            for (x, y) in
                [(-0.13, 0.25), (-0.05, 0.36), (0.08, 0.33), (0.0, 0.22), (0.14, 0.21), (-0.07, 0.14)]
                    .into_iter()
                    .filter(|_| !picked)
            {
                easel.thing(&UNIT.disc(x, y, 0.03), [RED, 0x7c74d0][usize::from(kind % 2)]);
                easel.gleam(UNIT.shifted(x, y).scaled(0.03));
            }
        }
    }
}

/// From the origin along x.
pub(in crate::pet) fn link(easel: &mut Easel) {
    easel.flat(&slab(UNIT, [-0.008, -0.011], [LINK + 0.008, 0.011], 0.01), 0xc8443c);
    easel.flat(&slab(UNIT, [0.03, -0.003], [LINK - 0.03, 0.003], 0.002), 0xfcd0b8);
}

pub(in crate::pet) fn handle(easel: &mut Easel) {
    let f = UNIT.turned(-0.7);
    easel.stroke(&ring![f; v(0, 0) o(0.055, 0.11) o(0, 0.18) o(-0.055, 0.11)], 0.022, 0xc8443c);
}

pub(in crate::pet) fn butterfly(easel: &mut Easel) {
    for f in SIDES.map(|side| UNIT.sided(side).scaled(0.11)) {
        easel.thing(&ring![f; v(0, 0) o(0.7, -0.15) o(0.68, -0.72) o(0.2, -0.62)], 0xfcc860);
        easel.thing(&ring![f; v(0, 0) o(0.3, 0.75) o(1.0, 0.9) o(0.95, 0.15)], 0xf48c48);
        easel.flat(&f.disc(0.65, 0.52, 0.17), CREAM);
        easel.line(&f.bow([0.0, 0.4], [0.22, 0.95], 0.15), BROWN);
    }
    easel.flat(&UNIT.oval(0.0, 0.0, 0.012, 0.055), BROWN);
}
