//! Things worn round the neck.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Scarf, Bandana, Bowtie, Tie, Collar, Bell, Studs, Ruff, Beads, Medal, Lanyard, Pendant, Kerchief, Amulet }
}

params! {
    struct Neckwear = "neckwear" {
        /// What is worn round the neck.
        style: Style = choice(&[(Style::None, 1)]),
        /// Its colour. With `auto` it is the accent.
        color: Option<Color> = own_color(),
    }
}

impl Part for Neckwear {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let body = &on.body;
        if self.style == Style::None {
            return;
        }
        pen.on(Depth::Neckwear, Limb::Body);
        let colors = &Colors { accent: self.color.unwrap_or(on.colors.accent), ..on.colors };
        let f = on.throat();
        // Half the neck's width, in the frame's units.
        let shoulders = (body.width_at(0.62) * body.half.x / f.unit()).clamp(1.0, 1.6) + 0.08;
        let neck = 1.3 * on.neck_radius() / f.unit() + 0.1;
        let w = if body.seamless {
            body.half.x * body.width_at(-0.2) / f.unit()
        } else {
            lerp(shoulders, neck, body.figure.grown)
        };
        let round = Round { f: f.stretched(1.0, 1.0 - 0.3 * body.figure.grown), w };
        // What hangs in front slides round as the body turns.
        let front = f
            .shifted(body.foreshortening[1] * w * 0.7, 0.16 * body.foreshortening[1])
            .stretched(if on.in_profile() { 0.6 } else { 1.0 }, 1.0);
        if self.style == Style::Scarf && on.shows_face() {
            scarf_end(pen, colors, front);
        }
        self.style.all_round(pen, colors, round);
        if on.shows_face() {
            self.style.in_front(pen, colors, front, w);
        }
    }
}

/// Axes at the foot of a neck whose sides are at x = ±`w`.
#[derive(Clone, Copy)]
struct Round {
    f: Frame,
    w: f32,
}

impl Style {
    fn all_round(self, pen: &mut Pen, colors: &Colors, Round { f, w }: Round) {
        match self {
            Self::Scarf => {
                let wrap = ring![f; o(-w - 0.15, 0.55) o(-w - 0.1, -0.2) o(0, -0.55) o(w + 0.1, -0.2) o(w + 0.15, 0.55) o(0, 0.4)];
                pen.mass(&wrap, colors.accent);
            }
            Self::Bandana | Self::Collar => pen.mass(&strap(f, w, 0.34), colors.accent),
            Self::Bell | Self::Kerchief => pen.trinket(&strap(f, w, 0.2), colors.accent),
            Self::Studs => studs(pen, colors, f, w),
            Self::Ruff => ruff(pen, colors, f, w),
            _ => {}
        }
    }

    fn in_front(self, pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
        match self {
            Self::Bandana => bandana(pen, colors, f, w * 0.9),
            Self::Bowtie => bowtie(pen, colors, f),
            Self::Tie => tie(pen, colors, f),
            Self::Collar => pen.trinket(&f.disc(0.1, -0.48, 0.24), colors.gold()),
            Self::Bell => bell(pen, colors, f),
            Self::Beads => beads(pen, colors, f, w),
            Self::Medal => medal(pen, colors, f),
            Self::Lanyard => lanyard(pen, colors, f, w),
            Self::Pendant => on_a_cord(pen, f, w, -0.75, |pen, f| {
                pen.trinket(&f.leaf([0.0, 0.1], [0.0, -0.5], 0.32), colors.gold())
            }),
            Self::Amulet => on_a_cord(pen, f, w, -0.9, |pen, f| {
                pen.trinket(&ring![f; v(0, 0.2) v(-0.42, -0.3) v(0, -0.85) v(0.42, -0.3)], colors.gold());
                pen.flat(&f.disc(0.0, -0.3, 0.2), colors.accent);
            }),
            Self::Kerchief => {
                for tip in [[0.15, -1.05], [1.0, -0.75]] {
                    pen.trinket(&f.leaf([0.3, -0.1], tip, 0.24), colors.accent);
                }
            }
            Self::None | Self::Scarf | Self::Studs | Self::Ruff => {}
        }
    }
}

/// A band round a neck whose sides are at x = ±`w`.
fn strap(f: Frame, w: f32, depth: f32) -> Path {
    ring![f; v(-w, 0.6) v(-w, 0.32 - depth) o(0, -depth) v(w, 0.32 - depth) v(w, 0.6) o(0, 0.25)]
}

/// Striped and fringed.
fn scarf_end(pen: &mut Pen, colors: &Colors, f: Frame) {
    // On a low creature, the loose end is shorter.
    let end = f.stretched(1.0, (f.origin().y / 0.22).min(1.0));
    let tail = ring![end; v(-0.85, -0.1) v(-1.25, -1.65) v(-0.55, -1.78) v(-0.2, -0.2)];
    pen.dip(colors.accent.deeper(0.3));
    for x in spread(-1.2, -0.6, 4) {
        pen.line(&curve![end; v(x, -1.65) v(x - 0.06, -2.0)]);
    }
    pen.mass_with(&tail, colors.accent, |pen| {
        pen.pattern(&tail, Pattern::Stripes, colors.accent.lighter(0.75))
    });
}

fn bandana(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    let cloth = ring![f;
        v(-w, 0.3) v(-w, 0.05) o(-w * 0.5, -0.65) v(0.15, -1.25) o(w * 0.6, -0.55) v(w, 0.05) v(w, 0.3) o(0, 0.1)
    ];
    pen.mass_with(&cloth, colors.accent, |pen| {
        pen.pattern(&cloth, Pattern::Dots, colors.accent.lighter(0.85))
    });
}

fn bowtie(pen: &mut Pen, colors: &Colors, f: Frame) {
    for x in SIDES {
        pen.mass(&ring![f.sided(x); v(0, -0.3) v(0.78, -0.72) o(0.86, -0.3) v(0.78, 0.1)], colors.accent);
    }
    pen.trinket(&f.disc(0.0, -0.3, 0.18), colors.accent.deeper(0.2));
}

/// Striped, under a white collar.
fn tie(pen: &mut Pen, colors: &Colors, f: Frame) {
    let blade = ring![f; v(-0.1, -0.3) v(-0.3, -1.35) v(0.05, -1.7) v(0.34, -1.32) v(0.1, -0.3)];
    pen.mass_with(&blade, colors.accent, |pen| {
        pen.pattern(&blade, Pattern::Stripes, colors.accent.lighter(0.7))
    });
    for x in SIDES {
        pen.trinket(&ring![f.sided(x); v(0, 0) v(0.45, -0.5) v(0.8, 0.25)], colors.white());
    }
    pen.trinket(&f.disc(0.0, -0.18, 0.17), colors.accent);
}

fn bell(pen: &mut Pen, colors: &Colors, f: Frame) {
    let bell = ring![f; v(-0.38, -0.82) v(0.38, -0.82) o(0.25, -0.42) o(0, -0.15) o(-0.25, -0.42)];
    pen.trinket(&bell, colors.gold());
    pen.dot(f.point(0.0, -0.88));
}

fn studs(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    pen.mass(&strap(f, w, 0.42), colors.ink.lighter(0.15));
    for x in spread(-0.8, 0.8, 4) {
        let stud = ring![f.shifted(x * w, 0.3 * x * x - 0.2); v(-0.16, 0) v(x * 0.2, -0.48) v(0.16, 0)];
        pen.trinket(&stud, colors.steel().lighter(0.5));
    }
}

fn ruff(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    let frill = f.oval(0.0, 0.05, w + 0.4, 0.58).scalloped(0.05, 0.4, &mut pen.rng);
    pen.mass(&frill, colors.white());
    for x in spread(-1.0, 1.0, 6) {
        pen.strand(&curve![f; v(x * w * 0.7, 0.1) v(x * w, 0.25 * x * x - 0.5)]);
    }
}

fn beads(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    for x in spread(-1.0, 1.0, 7) {
        pen.trinket(&f.disc(x * w * 0.8, 0.7 * x * x - 0.62, 0.17), colors.white());
    }
}

fn medal(pen: &mut Pen, colors: &Colors, f: Frame) {
    for x in SIDES {
        let ribbon = ring![f.sided(x); v(0.4, 0.2) v(-0.12, -0.8) v(0.14, -0.85) v(0.75, 0.2)];
        pen.trinket(&ribbon, colors.accent);
    }
    pen.trinket(&f.disc(0.0, -1.05, 0.36), colors.gold());
    pen.flat(&f.shifted(0.0, -1.05).scaled(0.22).star(5, 0.45), colors.gold().deeper(0.45));
}

/// Hangs a `charm` at a height.
fn on_a_cord(pen: &mut Pen, f: Frame, w: f32, low: f32, charm: impl FnOnce(&mut Pen, Frame)) {
    pen.fine(&curve![f; o(-0.75 * w, 0.2) o(-0.45 * w, 0.6 * low) v(0, low) o(0.45 * w, 0.6 * low) o(0.75 * w, 0.2)]);
    charm(pen, f.shifted(0.0, low));
}

/// A pass on a ribbon.
fn lanyard(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    pen.dip(colors.accent);
    pen.bold(&curve![f; v(-0.7 * w, 0.2) v(0, -1.35) v(0.7 * w, 0.2)]);
    pen.trinket(&ring![f; v(-0.34, -1.35) v(-0.36, -2.2) v(0.36, -2.18) v(0.34, -1.35)], colors.white());
    pen.flat(&f.disc(0.0, -1.68, 0.15), colors.accent);
}
