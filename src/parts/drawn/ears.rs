//! Ears.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Shell, Jug, Elf, Fin, Pointed, Tufted, Notched, Bat,
        Folded, Floppy, Spaniel, Hound, Bear, Mouse, Long, Lop, Dish,
    }
}

keywords! {
    pub(crate) enum Worn { None, Aid, Implant, Studs, Hoops, Drops }
}

params! {
    struct Ears = "ears" {
        /// The kind of ear.
        style: Style = choice(&[(Style::Shell, 1)]),
        /// Their size, as a multiple of the usual.
        size: f32 = number(0.6..=1.5).usually(0.88..=1.18),
        /// Whether they take the hair's colour rather than the skin's.
        dark: bool = chance(0.0),
        /// What is worn on them: a hearing aid, a cochlear implant, or earrings.
        worn: Worn = choice(&[(Worn::None, 1)]).neutral("none"),
    }
}

impl Style {
    /// Where an ear roots and how it leans, in radians from the crown; and whether it hangs in front.
    fn growth(self) -> (f32, f32, bool) {
        match self {
            Self::None | Self::Shell | Self::Jug => (1.72, 1.57, false),
            Self::Dish => (1.57, 1.57, false),
            Self::Elf | Self::Fin => (1.6, 1.25, false),
            Self::Pointed | Self::Tufted | Self::Notched => (0.66, 0.4, false),
            Self::Bat => (0.78, 0.62, false),
            Self::Bear | Self::Mouse => (0.76, 0.7, false),
            Self::Long => (0.4, 0.14, false),
            Self::Folded => (0.74, 0.3, true),
            Self::Floppy | Self::Spaniel | Self::Hound | Self::Lop => (0.9, 0.0, true),
        }
    }
}

impl Part for Ears {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None || (on.hooded && self.style.growth().0 > 1.5) {
            return;
        }
        let (angle, lean, hangs) = self.style.growth();
        let color = if self.dark { on.colors.hair } else { on.colors.skin };
        for side in on.body.sides() {
            // No two ears are a pair.
            let size = self.drawn_size(on) * pen.rng.range(0.94, 1.06) * (1.0 - 0.1 * side * on.head.turn);
            let frame = on.head.root(side, angle, lean + pen.rng.about(0.1)).scaled(size);
            let frame = if hangs && on.in_profile() { frame.shifted(-0.18, 0.12) } else { frame };
            // On a turned head, the far ear hangs behind and leaves the eye clear.
            let is_far = side * on.head.turn >= 0.3 || (on.in_profile() && side == on.body.facing);
            let is_over = (hangs && !is_far) || on.head.is_overlaid(side, angle);
            let depth = if is_over { Depth::Brows } else { Depth::BehindHead };
            let way = if hangs { vec2(0.4, -1.0) } else { Vec2::Y };
            pen.bend(depth, Limb::Ear, side, &[0.0, 0.45, 0.9].map(|t| frame.point(way.x * t, way.y * t)));
            self.ear(pen, on, frame, side, color);
            if !(on.in_profile() && is_far) {
                self.worn.draw(pen, on, frame, side);
            }
        }
    }
}

impl Worn {
    /// `ear` runs outward along y, and down along x.
    fn draw(self, pen: &mut Pen, on: &Layout, ear: Frame, side: f32) {
        let gold = on.colors.gold();
        let lobe = on.head.frame.placed(ear.point(0.15, 0.08));
        match self {
            Self::None => {}
            Self::Studs => pen.trinket(&lobe.disc(0.0, 0.0, 0.06), on.colors.white()),
            Self::Hoops => {
                pen.dip(gold.deeper(0.1));
                pen.line(&lobe.oval(0.0, -0.17, 0.13, 0.18));
            }
            Self::Drops => pen.trinket(&lobe.leaf([0.0, 0.0], [0.0, -0.4], 0.25), on.colors.accent),
            Self::Aid | Self::Implant => {
                let casing = curve![ear; o(-0.2, 0.0) o(-0.18, 0.13) o(-0.04, 0.19)]
                    .tube(&[0.035, 0.045].map(|r| r * ear.unit()));
                pen.trinket(&casing.closed(), on.colors.steel());
                if self == Self::Implant && side != on.body.facing {
                    pen.on(Depth::Brows, Limb::Head);
                    let coil = on.head.anchor(side * if on.in_profile() { 0.5 } else { 1.02 }, 0.2);
                    pen.fine(&Path::line([ear.point(-0.2, 0.08), coil.origin()]));
                    pen.trinket(&coil.disc(0.0, 0.0, 0.09), on.colors.steel());
                }
            }
        }
    }
}

impl Ears {
    /// Whether they stand well out to the sides.
    pub(super) fn stick_out(&self) -> bool {
        matches!(self.style, Style::Elf | Style::Fin)
    }

    pub(crate) fn are_human(&self) -> bool {
        matches!(self.style, Style::Shell | Style::Jug)
    }

    /// On a person with tan or dark skin, big round ears are a caricature, so those are drawn small.
    fn drawn_size(&self, on: &Layout) -> f32 {
        match self.style {
            _ if !on.is_person || on.colors.skin.lightness() > 0.72 => self.size,
            Style::Shell => self.size.min(0.95),
            Style::Jug => self.size.min(0.68),
            _ => self.size,
        }
    }

    fn ear(&self, pen: &mut Pen, on: &Layout, f: Frame, side: f32, color: Color) {
        let colors = &on.colors;
        let hanging = if self.dark { color } else { color.deeper(0.14) };
        // From behind there is only a crease where the lining would be.
        let lining = if on.shows_face() { colors.pink() } else { color.deeper(0.1) };
        pen.over(color);
        match self.style {
            Style::None => {}
            Style::Dish => {
                pen.trinket(&ring![f; v(-0.1, 0) v(0.1, 0) v(0.08, 0.36) v(-0.08, 0.36)], colors.steel());
                pen.mass(&ring![f; v(-0.32, -0.1) v(0.32, -0.1) v(0.26, 0.18) v(-0.26, 0.18)], colors.hair);
            }
            Style::Shell => shell(pen, f, color),
            Style::Jug => jug(pen, f, color),
            Style::Elf => elf(pen, lining, f, color),
            Style::Fin => fin(pen, colors, f),
            Style::Pointed => pointed(pen, lining, f, color),
            Style::Tufted => tufted(pen, colors.ink, lining, f, color),
            Style::Notched if side != on.body.facing => torn(pen, lining, f, color),
            Style::Notched => stubby(pen, lining, f, color),
            Style::Bat => bat(pen, lining, f, color),
            Style::Folded => folded(pen, f, hanging),
            Style::Floppy => floppy(pen, f, hanging),
            Style::Spaniel => spaniel(pen, f, hanging),
            Style::Hound => hound(pen, f, hanging),
            Style::Bear => lined(pen, lining, color, f.disc(0.0, 0.1, 0.31), f.disc(0.0, 0.08, 0.17)),
            Style::Mouse => lined(pen, lining, color, f.disc(0.0, 0.3, 0.52), f.disc(0.0, 0.26, 0.36)),
            Style::Long => long(pen, lining, f, color),
            Style::Lop => lop(pen, lining, f, color),
        }
    }
}

/// An ear with a pink lining.
fn lined(pen: &mut Pen, lining: Color, color: Color, outer: Path, inner: Path) {
    pen.mass_with(&outer, color, |pen| pen.patch(&inner, lining));
}

/// The lining of a cat's ear.
fn triangle(f: Frame) -> Path {
    ring![f; v(-0.22, -0.1) o(-0.14, 0.25) v(0.02, 0.52) o(0.18, 0.22) v(0.24, -0.1)]
}

fn shell(pen: &mut Pen, f: Frame, color: Color) {
    pen.mass(&f.oval(0.0, 0.02, 0.18, 0.17), color);
    pen.fine(&f.bow([-0.07, 0.06], [0.06, 0.05], 0.4));
}

fn jug(pen: &mut Pen, f: Frame, color: Color) {
    pen.mass(&curve![f; v(-0.15, -0.1) o(-0.24, 0.12) o(-0.1, 0.29) o(0.12, 0.18) v(0.22, -0.1)], color);
    pen.fine(&curve![f; o(-0.13, 0.06) o(-0.08, 0.18) o(0.04, 0.06)]);
}

fn elf(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let inner = f.leaf([0.04, -0.1], [-0.12, 0.52], 0.14);
    let outer = curve![f; v(-0.2, -0.2) o(-0.2, 0.3) v(-0.24, 0.78) o(0.18, 0.35) v(0.24, -0.2)];
    lined(pen, lining, color, outer, inner);
}

/// Three ribs, with a web between.
fn fin(pen: &mut Pen, colors: &Colors, f: Frame) {
    let fin = curve![f;
        v(-0.2, -0.2) v(-0.5, 0.6) o(-0.22, 0.44) v(0, 0.66) o(0.14, 0.38) v(0.42, 0.42) v(0.22, -0.2)
    ];
    pen.mass(&fin, colors.hair);
    pen.over(colors.hair);
    for x in [-0.4, 0.0, 0.32] {
        pen.fine(&curve![f; v(x * 0.2, 0) v(x, 0.52 - x * 0.3)]);
    }
}

fn pointed(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let outer = ring![f; v(-0.46, -0.3) o(-0.3, 0.3) v(0.03, 0.76) o(0.34, 0.28) v(0.42, -0.3)];
    lined(pen, lining, color, outer, triangle(f));
}

/// With a lynx's tuft, and pale hairs inside.
fn tufted(pen: &mut Pen, ink: Color, lining: Color, f: Frame, color: Color) {
    let outer = ring![f; v(-0.44, -0.3) o(-0.3, 0.35) v(0, 0.82) o(0.32, 0.35) v(0.42, -0.3)];
    lined(pen, lining, color, outer, triangle(f));
    pen.dip(ink);
    for x in [-0.1, 0.02, 0.13] {
        pen.strand(&f.bow([0.0, 0.74], [x, 1.06 - x.abs()], 0.08));
    }
    pen.dip(lining.lighter(0.9));
    for y in [0.05, 0.17] {
        pen.strand(&f.bow([-0.2, y - 0.04], [0.14, y + 0.1], -0.1));
    }
}

/// With a bite out of it.
fn torn(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let torn = ring![f;
        v(-0.46, -0.3) o(-0.3, 0.3) v(0, 0.74) v(0.22, 0.5) v(0.08, 0.36) v(0.33, 0.3) v(0.42, -0.3)
    ];
    lined(pen, lining, color, torn, triangle(f));
}

/// The torn ear's fellow.
fn stubby(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let outer = ring![f; v(-0.46, -0.3) o(-0.3, 0.25) v(0.08, 0.62) o(0.38, 0.2) v(0.42, -0.3)];
    lined(pen, lining, color, outer, triangle(f));
}

fn bat(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let outer = ring![f;
        v(-0.36, -0.3) o(-0.42, 0.35) o(-0.15, 0.9) o(0.05, 1.02) o(0.26, 0.82) o(0.44, 0.3) v(0.34, -0.3)
    ];
    lined(pen, lining, color, outer, f.leaf([0.0, -0.25], [0.04, 0.82], 0.23));
}

fn folded(pen: &mut Pen, f: Frame, color: Color) {
    let flap = ring![f; o(-0.3, 0) o(-0.12, 0.24) o(0.26, 0.26) o(0.56, -0.04) v(0.56, -0.5) o(0.1, -0.28)];
    pen.mass(&flap, color);
}

fn floppy(pen: &mut Pen, f: Frame, color: Color) {
    let flap = ring![f;
        o(-0.14, 0.08) o(0.16, 0.14) o(0.52, -0.25) o(0.66, -0.8) o(0.42, -1.12) o(0.14, -0.88) o(0.04, -0.35)
    ];
    pen.mass(&flap, color);
}

/// Long and curly.
fn spaniel(pen: &mut Pen, f: Frame, color: Color) {
    let flap = ring![UNIT;
        o(-0.1, 0.08) o(0.08, -0.45) o(0.1, -1.05) o(0.42, -1.28) o(0.72, -0.95) o(0.56, -0.3) o(0.2, 0.14)
    ];
    let smooth = f.put(flap);
    let outline = smooth.scalloped(0.3 * f.unit(), 0.22, &mut pen.rng);
    pen.mass(&outline, color);
    pen.dip(color.marked(0.5));
    for (x, y) in [(0.3, -0.45), (0.46, -0.85), (0.28, -0.95)] {
        pen.strand(&f.bow([x, y + 0.1], [x, y - 0.1], 0.4));
    }
}

fn hound(pen: &mut Pen, f: Frame, color: Color) {
    let flap = ring![f;
        o(-0.1, 0.06) o(0.2, 0.06) o(0.44, -0.5) o(0.66, -1.3) o(0.44, -1.68) o(0.1, -1.4) o(0.1, -0.55)
    ];
    pen.mass(&flap, color);
}

fn long(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let outer = ring![f;
        v(-0.15, -0.2) o(-0.26, 0.6) o(-0.13, 1.25) o(0.04, 1.4) o(0.2, 1.2) o(0.27, 0.55) v(0.15, -0.2)
    ];
    lined(pen, lining, color, outer, f.leaf([0.0, -0.05], [0.03, 1.16], 0.1));
}

fn lop(pen: &mut Pen, lining: Color, f: Frame, color: Color) {
    let outer = ring![f;
        o(-0.2, 0.14) o(0.15, 0.24) o(0.62, -0.2) o(0.88, -1.0) o(0.7, -1.36) o(0.38, -1.05) o(0.16, -0.3)
    ];
    lined(pen, lining, color, outer, f.leaf([0.26, -0.12], [0.68, -1.18], 0.1));
}
