//! The park's five layers. Each is a tile that repeats: its ridges have whole numbers of waves, and nothing
//! that stands on it crosses its ends.

use super::easel::Pigment;
use super::prelude::*;

pub(in crate::pet) const TILE: f32 = 4.8;

/// The top of a stretch of land: its mean height, how far it rolls, and how many times in a tile.
#[derive(Clone, Copy)]
struct Ridge(f32, f32, f32);

impl Ridge {
    fn height(self, x: f32) -> f32 {
        let (Self(mean, roll, waves), angle) = (self, TAU * x / TILE);
        mean + roll * (0.7 * sin(waves * angle + 9.0 * mean) + 0.3 * sin((2.0 * waves + 1.0) * angle))
    }

    fn at(self, x: f32, below: f32) -> Frame {
        Frame::at(vec2(x, self.height(x) - below))
    }

    /// Paints from here down to a height.
    fn land(self, easel: &mut Easel, foot: f32, colors: [u32; 2], stroke: Stroke) {
        let top = Path::curve(spread(-0.01, TILE + 0.01, 41).map(|x| [x, self.height(x)]));
        let shape = top.clone().then(Path::line([[TILE + 0.01, foot], [-0.01, foot]])).closed();
        easel.graded(&shape, colors.map(|hex| Color::hex(hex).lighter(0.3)));
        easel.scrub(&shape, Color::hex(colors[0]).deeper(0.1).faded(0.42), stroke);
        easel.crease(&top, colors[0]);
    }
}

pub(super) fn tuft(easel: &mut Easel, f: Frame, color: u32) {
    [[-0.65, 0.7], [-0.15, 1.0], [0.25, 0.85], [0.7, 0.55]].iter().for_each(|&[x, y]| {
        easel.stroke(&f.bow([0.15 * x, 0.0], [x, y], 0.12 * x), 0.004 + 0.07 * f.unit(), color)
    });
}

/// A mass of leaves that fills about the unit disc.
pub(super) fn foliage(easel: &mut Easel, f: Frame, color: impl Pigment, rng: &mut Rng) {
    let shape = f.disc(0.0, 0.0, 0.92).scalloped(0.6 * f.unit(), 0.26, rng);
    easel.thing_with(&shape, color, |easel| {
        for _ in 0..(40.0 * f.unit()) as u32 {
            let f = f.shifted(rng.about(0.7), rng.about(0.7)).scaled(0.11);
            easel.crease(&f.bow([-1.0, 0.0], [1.0, 0.0], -0.35), color);
        }
    });
}

fn tree(easel: &mut Easel, f: Frame, color: u32, rng: &mut Rng) {
    let trunk = ring![f; v(-0.08, 0) v(0.08, 0) o(0.04, 0.2) v(0.045, 0.42) v(0.2, 0.62) v(0, 0.52) v(-0.17, 0.62) v(-0.04, 0.4) o(-0.04, 0.2)];
    easel.flat(&f.oval(0.04, 0.0, 0.32, 0.045), glaze(0x386838, 0.25));
    easel.thing(&trunk, 0xac7c58);
    let shaded = Color::hex(color).deeper(0.16);
    foliage(easel, f.shifted(0.2, 0.68).stretched(0.26, 0.18), shaded, rng);
    foliage(easel, f.shifted(-0.22, 0.7).stretched(0.24, 0.17), shaded, rng);
    foliage(easel, f.shifted(0.0, 0.84).stretched(0.35, 0.22), color, rng);
}

fn cottage(easel: &mut Easel, f: Frame) {
    easel.thing(&slab(f, [0.1, 0.3], [0.16, 0.44], 0.005), 0xc88c70);
    easel.thing(&slab(f, [-0.22, -0.04], [0.22, 0.24], 0.005), 0xfcecd0);
    easel.thing(&ring![f; v(-0.28, 0.21) v(0.28, 0.21) v(0.18, 0.39) v(-0.18, 0.39)], 0xe08870);
    for x in [-0.12, 0.12] {
        easel.thing(&slab(f, [x - 0.04, 0.09], [x + 0.04, 0.17], 0.01), 0xb8dcf0);
    }
}

fn bench(easel: &mut Easel, f: Frame) {
    easel.shadow(f, 0.3);
    for f in SIDES.map(|side| f.sided(side)) {
        easel.thing(&slab(f, [0.2, 0.04], [0.235, 0.44], 0.01), 0x5c7068);
        easel.thing(&slab(f, [0.26, -0.02], [0.3, 0.14], 0.01), 0x5c7068);
    }
    [0.27, 0.36].iter().for_each(|&y| easel.thing(&slab(f, [-0.28, y], [0.28, y + 0.06], 0.015), 0xd08454));
    easel.thing(&slab(f, [-0.35, 0.1], [0.35, 0.14], 0.01), 0xc07848);
    easel.thing(&ring![f; v(-0.35, 0.135) v(0.35, 0.135) v(0.28, 0.215) v(-0.28, 0.215)], 0xf0b080);
}

/// Scatters marks along a tile, no nearer than `margin` to its ends.
fn strew(rng: &mut Rng, count: usize, margin: f32, mut mark: impl FnMut(f32, &mut Rng)) {
    spread(margin + 0.05, TILE - margin - 0.05, count).for_each(|x| mark(x + rng.about(0.05), rng));
}

fn distance(easel: &mut Easel, view: View, light: Daylight, rng: &mut Rng) {
    strew(rng, 5, 0.45, |x, rng| {
        super::cloud(
            easel,
            UNIT.shifted(x, lerp(1.2, view.top.max(1.6) - 0.3, rng.unit())).scaled(rng.range(0.2, 0.36)),
            light.cloud,
        )
    });
    Ridge(0.95, 0.17, 2.0).land(easel, 0.5, [0xa8ccc4, 0xd0e6d4], Level);
}

const HILLS: Ridge = Ridge(0.7, 0.1, 2.0);

fn hills(easel: &mut Easel, rng: &mut Rng) {
    HILLS.land(easel, 0.3, [0xb0d48c, 0xcce4a4], Level);
    // These are far off, and have no edge that could be taken for a part of the pet.
    strew(rng, 7, 0.15, |x, rng| {
        for step in [-1.0, 0.0, 0.9] {
            let f = HILLS.at(x + 0.07 * step, rng.range(0.04, 0.07)).scaled(rng.range(0.04, 0.06));
            easel.dab(&f.oval(0.0, 0.7, 0.9, 1.1), 0x98c488);
        }
    });
    cottage(easel, HILLS.at(1.95, 0.06).scaled(0.55));
}

fn hedgerow(easel: &mut Easel, rng: &mut Rng) {
    let ridge = Ridge(0.45, 0.03, 3.0);
    ridge.land(easel, 0.2, [0x98c474, 0xacd080], Slanting);
    for (x, size, color) in [(1.78, 1.55, 0x94c47c), (3.95, 1.4, 0xf6bcc8)] {
        tree(easel, ridge.at(x, 0.08).scaled(size), color, rng);
    }
    [(2.75, 0.2), (2.98, 0.15)]
        .iter()
        .for_each(|&(x, size)| foliage(easel, ridge.at(x, -0.01).stretched(size, 0.7 * size), 0x68a468, rng));
    let rail = Path::curve(spread(0.0, TILE, 41).map(|x| ridge.at(x, 0.04).origin()));
    easel.flat(&rail.tube(&[0.012]), 0xe4dcc4);
    for x in spread(0.05, TILE - 0.05, 48) {
        let picket = ring![ridge.at(x, 0.15).turned(rng.about(0.03)); v(-0.026, 0) v(0.026, 0) v(0.026, 0.16) v(0, 0.2) v(-0.026, 0.16)];
        easel.flat(&picket, CREAM);
        easel.crease(&picket, 0xd0c8a8);
    }
}

fn ground(easel: &mut Easel, view: View, rng: &mut Rng) {
    let [lawn, path, verge] = [Ridge(0.3, 0.015, 4.0), Ridge(0.12, 0.02, 3.0), Ridge(-0.17, 0.025, 2.0)];
    lawn.land(easel, 0.05, [0xa4d078, 0xb8dc88], Slanting);
    path.land(easel, -0.25, [0xf0dcb0, 0xe8cc98], Level);
    verge.land(easel, view.bottom - 0.1, [0xa4d078, 0x80b864], Slanting);
    bench(easel, lawn.at(4.35, 0.12));
    strew(rng, 34, 0.05, |x, rng| {
        easel.flat(
            &path.at(x, rng.range(0.04, 0.24)).oval(0.0, 0.0, rng.range(0.012, 0.03), 0.01),
            glaze(0xb89868, 0.6),
        );
        tuft(easel, lawn.at(x, rng.range(0.02, 0.17)).scaled(0.055), 0x7cb05c);
        let f = verge.at(x, rng.range(0.02, -0.15 - view.bottom));
        if rng.chance(0.3) {
            easel.flower(f.stretched(0.03, 0.022), CREAM)
        } else {
            tuft(easel, f.scaled(0.075), 0x68a054)
        }
    });
}

fn foreground(easel: &mut Easel, view: View, rng: &mut Rng) {
    strew(rng, 12, 0.2, |x, rng| {
        let f = UNIT.shifted(x, view.bottom - 0.03).scaled(rng.range(0.16, 0.27));
        tuft(easel, f, 0x4f8c50);
        if rng.chance(0.55) {
            easel.stroke(&f.bow([0.2, 0.0], [0.4, 0.9], 0.1), 0.012, 0x4f8c50);
            easel.flower(
                f.shifted(0.4, 0.9).scaled(0.26),
                [PINK, CREAM, 0xfcdc70][(rng.unit() * 3.0) as usize],
            );
        }
    });
}

/// Open grass, from the hills to the foot of the view.
pub(in crate::pet) fn meadow(easel: &mut Easel, view: View) {
    let (mut rng, reach) = (dice("meadow"), view.half + 0.1);
    let ridge = Path::curve(spread(-reach, reach, 41).map(|x| [x, HILLS.height(x)]));
    easel.wash(&ridge.clone().then(Path::line([[reach, 0.3], [-reach, 0.3]])).closed(), 0xb0d48c, 0.4, Level);
    easel.crease(&ridge, 0xb0d48c);
    let top = Path::curve(spread(-reach, reach, 21).map(|x| [x, 0.46 + 0.03 * sin(2.3 * x)]));
    let grass =
        top.clone().then(Path::line([[reach, view.bottom - 0.1], [-reach, view.bottom - 0.1]])).closed();
    easel.wash(&grass, 0x9ccc70, 0.45, Slanting);
    easel.crease(&top, 0x9ccc70);
    for (side, color) in [(-1.0, 0xf6bcc8), (1.0, 0x94c47c)] {
        let size = (0.62 * (view.top - 0.5)).min(1.25);
        tree(easel, UNIT.shifted(side * (view.half - 0.12), 0.5).scaled(size), color, &mut rng);
    }
    for _ in 0..(20.0 * reach) as u32 {
        let y = rng.range(view.bottom, 0.38);
        tuft(easel, UNIT.shifted(rng.about(reach), y).scaled(0.07 - 0.04 * y), 0x68a054);
    }
    for (index, x) in every(0.19, -reach, reach) {
        let f = UNIT.shifted(x + rng.about(0.05), view.bottom + rng.range(0.02, 0.06)).scaled(0.036);
        easel.flower(f, [CREAM, PINK, 0xfcdc70][index.rem_euclid(3) as usize]);
    }
}

/// It rises from behind the hills.
pub(in crate::pet) fn rainbow(easel: &mut Easel, view: View) {
    let radius = (0.78 * view.half).min(view.top - 0.85).min(1.2);
    for (band, color) in (0_u8..).zip([0xf48c84, 0xfcc068, 0xfcec90, 0x9cd890, 0x90b8f0, 0xc0a4e8]) {
        let radii = Vec2::splat(radius - 0.045 * f32::from(band));
        easel.flat(&Path::arc([0.0, 0.66], radii, 0.0, PI).tube(&[0.025]), glaze(color, 0.7));
    }
}

/// A layer, from the furthest at 0 to 4, which goes in front of the pet.
pub(in crate::pet) fn park(easel: &mut Easel, layer: usize, view: View, light: Daylight) {
    let rng = &mut Seed::new(layer as u64).rng();
    match layer {
        0 => distance(easel, view, light, rng),
        1 => hills(easel, rng),
        2 => hedgerow(easel, rng),
        3 => ground(easel, view, rng),
        _ => foreground(easel, view, rng),
    }
}
