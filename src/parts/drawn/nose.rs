//! Noses.

use super::coat::Coat;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Button, Hook, Bulb, Broad, Nostrils, Long, Peak, Wedge, Heart, Truffle, Pig,
        Straight, Snub, Arch, Round, Cavity, Leaf, Bead,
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

impl Style {
    /// In profile, for a nose of flesh: how far it stands out, how high its bridge begins, and how high its tip is.
    fn profile(self) -> Option<[f32; 3]> {
        match self {
            Self::Button => Some([0.95, 0.8, 0.05]),
            Self::Hook => Some([1.55, 1.9, -0.25]),
            Self::Bulb => Some([1.5, 0.9, 0.1]),
            Self::Broad => Some([1.05, 1.2, -0.05]),
            Self::Long => Some([2.9, 0.7, -0.1]),
            Self::Peak => Some([1.5, 1.3, -0.05]),
            Self::Straight => Some([1.4, 2.0, -0.1]),
            Self::Snub => Some([1.1, 0.7, 0.25]),
            Self::Arch => Some([1.65, 2.4, -0.3]),
            Self::Round => Some([1.2, 1.0, 0.0]),
            _ => None,
        }
    }
}

impl Nose {
    /// Whether it is an animal's pad of leather.
    pub(crate) fn is_padded(&self) -> bool {
        matches!(self.style, Style::Wedge | Style::Heart | Style::Truffle | Style::Bead)
    }

    pub(crate) fn is_flesh(&self) -> bool {
        self.style.profile().is_some()
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.style != Style::None
    }
}

impl Part for Nose {
    const ON_HEAD: bool = true;
    const ON_FACE: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.hush();
        let colors = &on.colors;
        let ground = on.part::<Coat>().muzzle_color(on);
        let flesh = if on.is_person { ground.mix(colors.skin, 0.6) } else { ground };
        let upright = on.nose.scaled(0.13 * self.size);
        let f = upright.sided(on.body.facing);
        let ruddy = ground.mix(colors.rouge(), 0.4);
        pen.on(Depth::Brows, Limb::Face);
        pen.over(ground);
        if let Some([length, bridge, tip]) = self.style.profile().filter(|_| on.in_profile()) {
            let length = length.min(1.2) + 0.35 + 0.6 * (length - 1.2).max(0.0);
            let nose = curve![f;
                o(-0.7, bridge + 0.5) o(0.5 * length - 0.2, 0.45 * bridge + 0.3) o(length, tip)
                o(0.7 * length, tip - 0.62) o(-0.5, -0.7)
            ];
            pen.fill_with(
                &nose.clone().then(curve![f; v(-1.2, 0)]),
                if self.style == Style::Bulb { ruddy } else { flesh },
                |_| {},
            );
            return pen.edge(&nose.reversed(), ground);
        }
        let f = if on.in_profile() { f.stretched(0.8, 1.0) } else { f };
        match self.style {
            Style::None => {}
            Style::Long if on.view == View::Front => bulb(pen, f.stretched(0.8, 1.1), upright, ground.mix(ruddy, 0.55)),
            Style::Nostrils if on.in_profile() => pen.flat(&f.oval(-0.9, 0.0, 0.28, 0.3), colors.ink_on(ground)),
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
            Style::Straight => pen.line(&curve![f; o(0.25, 1.7) o(0.5, 0.6) v(0.85, -0.25) o(0.3, -0.48) o(-0.35, -0.4)]),
            Style::Snub => pen.line(&curve![f; o(0.1, 0.6) o(0.7, 0.25) o(0.55, -0.3) o(-0.1, -0.36)]),
            Style::Arch => pen.line(&curve![f; o(-0.1, 2.0) o(0.75, 1.0) o(1.05, -0.35) v(0.3, -0.6) o(-0.45, -0.35) o(-0.5, 0.1)]),
            Style::Round => pen.line(&curve![f; o(-0.7, 0.4) o(-0.8, -0.15) o(0.05, -0.5) o(0.9, -0.15) o(0.75, 0.45)]),
            Style::Cavity => pen.flat(&f.shifted(if on.in_profile() { -0.9 } else { 0.0 }, 0.1).stretched(0.75, -0.85).heart(), colors.ink),
            Style::Leaf => {
                pen.trinket(&ring![f; v(0, 1.5) o(-0.85, 0.2) o(-0.5, -0.6) o(0.5, -0.6) o(0.85, 0.2)], colors.pink());
                nostrils(pen, colors, f.stretched(0.6, 0.9), colors.pink());
            }
            Style::Bead => pen.trinket(&f.disc(0.1, 0.1, 0.72), colors.pink().deeper(0.15)),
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
