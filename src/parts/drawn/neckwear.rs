//! Things worn round the neck.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Scarf, Bandana, Bowtie, Tie, Collar, Bell, Studs, Ruff, Beads, Medal }
}

params! {
    struct Neckwear = "neckwear" {
        /// What is worn round the neck.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

impl Part for Neckwear {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        pen.on(Depth::Arms, Limb::Body);
        let colors = &on.colors;

        let f = on.throat();
        // Half the neck's width, in the frame's units.
        let w = (on.body.width_at(0.62) * on.body.half.x / f.unit()).clamp(1.0, 1.6) + 0.08;
        match self.style {
            Style::None => {}
            Style::Scarf => scarf(pen, colors, f, w),
            Style::Bandana => bandana(pen, colors, f, w),
            Style::Bowtie => bowtie(pen, colors, f),
            Style::Tie => tie(pen, colors, f),
            Style::Collar => collar(pen, colors, f, w),
            Style::Bell => bell(pen, colors, f, w),
            Style::Studs => studs(pen, colors, f, w),
            Style::Ruff => ruff(pen, colors, f, w),
            Style::Beads => beads(pen, colors, f, w),
            Style::Medal => medal(pen, colors, f),
        }
    }
}

/// A band round a neck whose sides are at x = ±`w`.
fn strap(f: Frame, w: f32, depth: f32) -> Path {
    ring![f; v(-w, 0.6) v(-w, 0.32 - depth) o(0, -depth) v(w, 0.32 - depth) v(w, 0.6)]
}

/// With a striped, fringed end.
fn scarf(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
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
    let wrap = ring![f; o(-w - 0.15, 0.45) o(-w, -0.2) o(0, -0.55) o(w, -0.2) o(w + 0.15, 0.45)];
    pen.mass(&wrap, colors.accent);
}

fn bandana(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    let cloth = ring![f;
        v(-w, 0.6) v(-w, 0.05) o(-w * 0.5, -0.65) v(0.15, -1.25) o(w * 0.6, -0.55) v(w, 0.05) v(w, 0.6)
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

/// With a tag.
fn collar(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    pen.mass(&strap(f, w, 0.34), colors.accent);
    pen.trinket(&f.disc(0.1, -0.52, 0.24), colors.gold());
}

fn bell(pen: &mut Pen, colors: &Colors, f: Frame, w: f32) {
    pen.trinket(&strap(f, w, 0.2), colors.accent);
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
