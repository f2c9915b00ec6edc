//! Six eggs, each 1 tall, and the nest that they stand in.

use super::prelude::*;

/// In the order of the pets that they hold.
pub(in crate::pet) const EGGS: [&str; 6] = ["striped", "spotted", "hearts", "zigzag", "flowery", "starry"];
const COLORS: [[u32; 2]; 6] = [
    [0xfcd0a8, 0xf09868],
    [0xf8ecd4, 0xb88458],
    [0xfcdce4, 0xf07c9c],
    [0xc8e0f4, 0x6c9cd4],
    [0xf8cc50, CREAM],
    [0xb4e0c4, 0xfff0a0],
];

fn shell() -> Path {
    ring![UNIT; o(0, 0) o(0.3, 0.11) o(0.395, 0.42) o(0.26, 0.84) o(0, 1) o(-0.26, 0.84) o(-0.395, 0.42) o(-0.3, 0.11)]
}

/// Where it breaks, from left to right.
fn zigzag() -> impl Iterator<Item = Vec2> {
    spread(-0.5, 0.5, 11)
        .zip([0.44, 0.53, 0.41, 0.54, 0.42, 0.52].into_iter().cycle())
        .map(|(x, y)| vec2(x, y))
}

fn painted(easel: &mut Easel, pattern: usize) {
    let ([ground, mark], mut rng) = (COLORS[pattern], dice(EGGS[pattern]));
    easel.thing_with(&shell(), ground, |easel| {
        for (row, y) in every(0.2, 0.1, 1.0).map(|(row, y)| (row, y - 0.07)) {
            // Rows sag, as they go round it.
            let seat = |x: f32| vec2(x, y + 0.45 * x * x);
            match pattern {
                0 => easel.stroke(&Path::curve(spread(-0.5, 0.5, 5).map(seat)), 0.075, mark),
                3 => easel.stroke(
                    &Path::line(
                        every(0.085, -0.5, 0.5).map(|(step, x)| seat(x) + Vec2::Y * 0.07 * (step & 1) as f32),
                    ),
                    0.038,
                    mark,
                ),
                _ => {
                    for (_, x) in every(0.24, -0.5, 0.5) {
                        let f = Frame::at(seat(x + 0.12 * (row & 1) as f32) + rng.nudge(0.02))
                            .turned(rng.about(0.4))
                            .scaled(rng.range(0.052, 0.07));
                        match pattern {
                            1 => easel.flat(&f.disc(0.0, 0.0, rng.range(0.6, 1.2)), mark),
                            2 => easel.flat(&f.scaled(0.9).heart(), mark),
                            4 => easel.flower(f.scaled(1.1), mark),
                            _ => easel.thing(&f.scaled(1.15).star(5, 0.5), mark),
                        }
                    }
                }
            }
        }
        easel.haze(vec2(0.36, 0.12), vec2(0.5, 0.6), Color::hex(ground).deeper(0.7).with_alpha(0.4));
        easel.haze(vec2(-0.15, 0.7), vec2(0.2, 0.26), glaze(0xffffff, 0.55));
    });
    easel.flat(&UNIT.leaf([-0.26, 0.64], [-0.12, 0.86], 0.12), glaze(0xffffff, 0.8));
}

/// `cracks` runs from 0 to 3.
pub(in crate::pet) fn egg(easel: &mut Easel, pattern: usize, cracks: u8) {
    painted(easel, pattern);
    let reach = [0.0, 0.15, 0.25, 0.6][usize::from(cracks)];
    easel.within(&[shell()], |easel| {
        let line: Vec<_> = zigzag().filter(|at| at.x.abs() < reach).collect();
        if cracks == 3 {
            easel.sketch.glow([0.0, 0.48], 0.3, glaze(0xffc850, 0.4));
        }
        if cracks > 0 {
            easel.stroke(&Path::line(line.iter().copied()), 0.008 + 0.005 * f32::from(cracks), BROWN);
        }
        for (index, &at) in line.iter().enumerate().filter(|(index, _)| cracks > 1 && index % 3 == 1) {
            let f = Frame::at(at).stretched(if index % 2 == 0 { 1.0 } else { -1.0 }, (at.y - 0.48).signum());
            easel.line(&curve![f; v(0, 0) v(0.025, 0.06) v(-0.01, 0.1) v(0.02, 0.16)], BROWN);
        }
    });
}

pub(in crate::pet) fn half_shell(easel: &mut Easel, pattern: usize, top: bool) {
    let far = if top { 1.1 } else { -0.1 };
    easel.within(&[Path::line(zigzag().chain([vec2(0.5, far), vec2(-0.5, far)])).closed()], |easel| {
        painted(easel, pattern)
    });
    easel.within(&[shell()], |easel| easel.edge(&Path::line(zigzag()), COLORS[pattern][0]));
}

/// Its back, or the rim that goes in `front` of the egg.
pub(in crate::pet) fn nest(easel: &mut Easel, front: bool) {
    let (mut rng, straws) = (dice("straw"), [0xa87840, 0xf4dc98, 0xc89850, 0xe8c478]);
    if !front {
        easel.flat(&ellipse(UNIT, 0.0, -0.03, 0.5, 0.12), glaze(0x386838, 0.32));
        return easel.thing(&UNIT.oval(0.0, 0.25, 0.47, 0.11), 0xa87840);
    }
    easel.thing(&ring![UNIT; o(-0.49, 0.26) o(-0.4, 0.0) o(0, -0.11) o(0.4, 0.0) o(0.49, 0.26) o(0.3, 0.18) o(0, 0.13) o(-0.3, 0.18)], 0xd8b068);
    for color in straws.into_iter().cycle().take(64) {
        let (x, y) = (rng.about(0.4), rng.range(-0.08, 0.16));
        let f = Frame::at(vec2(x * (0.88 + y), y + 0.7 * x * x)).turned(1.1 * x + rng.about(0.55));
        easel.stroke(&f.bow([-0.11, 0.0], [0.11, 0.0], -0.07), 0.011, color);
    }
    for (side, color) in
        SIDES.into_iter().cycle().zip([0xa87840, 0xc89850, 0xe8c478].into_iter().cycle()).take(14)
    {
        let y = rng.range(0.02, 0.26);
        let f = UNIT.sided(side).shifted(0.36 + 0.4 * y, y).turned(rng.range(-0.3, 1.0));
        easel.stroke(&f.bow([-0.06, 0.0], [rng.range(0.06, 0.14), 0.0], rng.about(0.2)), 0.011, color);
    }
}
