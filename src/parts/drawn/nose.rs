//! Noses.

use super::coat::Coat;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Button, Hook, Bulb, Broad, Nostrils, Long, Peak, Wedge, Heart, Truffle, Pig,
    }
}

params! {
    struct Nose = "nose" {
        /// The kind of nose.
        style: Style = choice(&[
            (Style::Button, 5), (Style::Hook, 4), (Style::Bulb, 4),
            (Style::Broad, 3), (Style::Long, 1), (Style::Peak, 2),
        ]),
        /// Its size, as a multiple of the usual.
        size: f32 = number(0.6..=1.6).usually(0.85..=1.2),
    }
}

impl Nose {
    /// Whether it is an animal's pad of leather.
    pub(crate) fn is_padded(&self) -> bool {
        matches!(self.style, Style::Wedge | Style::Heart | Style::Truffle)
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.style != Style::None
    }
}

impl Part for Nose {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.hush();
        let colors = &on.colors;
        let ground = on.part::<Coat>().muzzle_color(on);
        let upright = on.nose.scaled(0.13 * self.size);
        let f = upright.sided(on.body.facing);
        let ruddy = ground.mix(colors.rouge(), 0.4);
        pen.on(Depth::Brows, Limb::Face);
        pen.over(ground);
        match self.style {
            Style::None => {}
            Style::Button => pen.line(&curve![f; o(-0.62, 0.2) o(0.05, -0.36) o(0.68, 0.25)]),
            Style::Hook => hook(pen, f),
            Style::Bulb => bulb(pen, f, upright, ruddy),
            Style::Broad => broad(pen, f),
            Style::Nostrils => nostrils(pen, colors, f, ground),
            Style::Long => long(pen, f, ground, ruddy),
            Style::Peak => pen.flat(&ring![f; v(0, 1.1) v(-0.62, -0.4) v(0.8, -0.4)], ruddy.deeper(0.12)),
            Style::Wedge => wedge(pen, colors, f),
            Style::Heart => heart(pen, colors, f, ground),
            Style::Truffle => truffle(pen, colors, f, upright, ground),
            Style::Pig => pig(pen, colors, f),
        }
    }
}

fn hook(pen: &mut Pen, f: Frame) {
    pen.line(&curve![f; o(0.05, 1.3) o(0.55, 0.45) o(0.9, -0.15) o(0.55, -0.48) o(-0.2, -0.45)]);
}

/// Its highlight is `upright`, so that it faces the light.
fn bulb(pen: &mut Pen, f: Frame, upright: Frame, ruddy: Color) {
    pen.flat(&f.oval(0.1, 0.0, 0.95, 0.8), ruddy);
    pen.fine(&f.put(Path::arc([0.1, 0.0], [0.95, 0.8], -3.6, 1.1)));
    pen.flat(&upright.oval(-0.2, 0.3, 0.26, 0.17), ruddy.lighter(0.7));
}

fn broad(pen: &mut Pen, f: Frame) {
    let wings = curve![f;
        o(-0.85, 0.4) o(-1.05, -0.05) v(-0.55, -0.25) o(0, -0.45) v(0.55, -0.25) o(1.05, -0.05) o(0.85, 0.4)
    ];
    pen.line(&wings);
}

fn nostrils(pen: &mut Pen, colors: &Colors, f: Frame, ground: Color) {
    for x in SIDES {
        pen.flat(&f.oval(x * 0.55, 0.0, 0.22, 0.3), colors.ink_on(ground));
    }
}

fn long(pen: &mut Pen, f: Frame, ground: Color, ruddy: Color) {
    let outline = curve![f; o(-0.1, 0.7) o(1.4, 0.4) o(2.6, -0.1) o(2.4, -0.55) o(1.1, -0.6) o(-0.2, -0.5)];
    pen.flat(&outline, ground.mix(ruddy, 0.55));
    pen.line(&outline);
}

/// A cat's.
fn wedge(pen: &mut Pen, colors: &Colors, f: Frame) {
    let pad = ring![f; v(0, -0.55) o(0.72, 0.2) o(0.5, 0.48) o(-0.5, 0.48) o(-0.72, 0.2)];
    pen.trinket(&pad, colors.pink().deeper(0.12));
}

fn heart(pen: &mut Pen, colors: &Colors, f: Frame, ground: Color) {
    pen.flat(&f.stretched(0.85, 0.62).heart(), if ground.is_dark() { colors.pink() } else { colors.ink });
}

/// A dog's, wet and black.
fn truffle(pen: &mut Pen, colors: &Colors, f: Frame, upright: Frame, ground: Color) {
    let outline = ring![f; o(0, -0.95) o(1.05, -0.25) o(1.3, 0.5) o(0, 0.95) o(-1.3, 0.5) o(-1.05, -0.25)];
    pen.flat(&outline, colors.ink.deeper(0.3));
    if ground.is_dark() {
        pen.fine(&outline);
    }
    pen.flat(&upright.oval(-0.35, 0.45, 0.45, 0.19), colors.ink.lighter(0.7));
}

fn pig(pen: &mut Pen, colors: &Colors, f: Frame) {
    pen.trinket(&f.oval(0.1, 0.0, 1.45, 1.0), colors.pink());
    for x in SIDES {
        pen.flat(&f.oval(0.1 + x * 0.52, 0.0, 0.2, 0.38), colors.pink().deeper(0.8));
    }
}
