//! The sky, with the sun by day and the moon and stars by night.

use super::prelude::*;

/// It is about 2 wide, and its flat side lies on the frame's origin.
pub(super) fn cloud(easel: &mut Easel, f: Frame, color: Color) {
    let shape = ring![f; o(-1, 0.12) o(-0.7, 0) o(0, -0.02) o(0.75, 0) o(1.02, 0.16) v(0.68, 0.36) o(0.5, 0.56) v(0.2, 0.54) o(-0.15, 0.76) v(-0.52, 0.38) o(-0.82, 0.36)];
    easel.graded(&shape, [color, color.mix(Color::hex(0xb8c8e8), 0.25)]);
    easel.within(shape.as_ref(), |easel| {
        easel.scrub(&f.oval(0.2, 0.0, 1.0, 0.24), color.mix(Color::hex(BLUE), 0.5).faded(0.45), Level)
    });
    easel.stroke(&shape, 0.011, color.mix(Color::hex(BLUE), 0.3));
}

pub(in crate::pet) fn sky(easel: &mut Easel, bounds: Bounds, light: Daylight) {
    easel.graded(&Path::boxed(bounds), light.sky.map(|color| color.lighter(0.3 * (1.0 - light.night))));
    let upper = Bounds { min: bounds.min + Vec2::Y * 0.3 * bounds.size().y, ..bounds };
    easel.scrub(&Path::boxed(upper), light.sky[0].faded(0.3), Level);
    let mut rng = dice("washes");
    for _ in 0..(3.0 * bounds.size().element_product()) as u32 {
        let at = bounds.min + bounds.size() * vec2(rng.unit(), rng.unit());
        easel.haze(at, vec2(0.7, 0.09) * rng.range(0.6, 1.2), light.cloud.with_alpha(0.22));
    }
    let size = bounds.size();
    if let Some(day) = light.sun() {
        let at = bounds.min + size * vec2(lerp(0.12, 0.42, day), 0.7 * sin(PI * day));
        let f = Frame::at(at).scaled(0.11 * size.min_element().min(1.3));
        easel.haze(at, Vec2::splat(3.0 * f.unit()), glaze(0xfff0b8, 0.7));
        spread(0.0, TAU, 12).skip(1).for_each(|angle| {
            easel.stroke(
                &f.turned(angle).bow([0.0, 1.25], [0.0, 1.75], 0.05),
                0.012 + 0.06 * f.unit(),
                0xf8bc40,
            )
        });
        easel.flat(&f.disc(0.0, 0.0, 1.0), 0xffe488);
        easel.scrub(&f.disc(0.0, 0.0, 1.0), glaze(0xf8bc40, 0.6), Slanting);
        easel.stroke(&f.disc(0.0, 0.0, 1.0), 0.012, 0xf0a838);
    }
}

pub(super) fn moon(f: Frame) -> Path {
    ring![f; v(0.3, 0.98) o(-0.55, 0.8) o(-0.98, -0.05) o(-0.35, -0.92) o(0.5, -0.85) v(0.98, -0.3) o(0.2, -0.3) o(-0.1, 0.35)]
}

/// They shine through the dark that is laid over everything else.
pub(in crate::pet) fn night_lights(easel: &mut Easel, bounds: Bounds, light: Daylight) {
    let (strength, size, mut rng) = (light.moonlight(), bounds.size(), dice("stars"));
    if strength <= 0.0 || size.y <= 0.0 {
        return;
    }
    let f = Frame::at(bounds.min + size * vec2(0.7, 0.55)).scaled(0.07 + 0.04 * size.x.min(1.5));
    easel.sketch.glow(f.origin(), 2.8 * f.unit(), glaze(0x9098d0, 0.35 * strength));
    easel.flat(&moon(f), glaze(0xfff2c0, strength));
    for _ in 0..(8.0 + 14.0 * size.x * size.y) as u32 {
        let (at, radius) = (bounds.min + size * vec2(rng.unit(), rng.unit()), rng.range(0.008, 0.026));
        if at.distance(f.origin()) > 1.3 * f.unit() {
            easel.flat(&Frame::at(at).scaled(radius).star(4, 0.42), glaze(0xfff6d8, strength));
        }
    }
}
