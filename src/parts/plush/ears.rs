//! A soft toy's ears: strips that bend along three bones.

use super::prelude::*;

keywords! {
    pub(crate) enum Style { Pointed, Floppy, Long, Round, Tuft, Horns }
}

params! {
    struct PetEars = "pet_ears" {
        /// The kind of ears.
        style: Style = choice(&[(Style::Round, 1)]),
        /// Their size, as a multiple of the usual.
        size: f32 = number(0.75..=1.25).usually(0.92..=1.12),
        /// Whether they are the colour of its markings.
        marked: bool = chance(0.0),
    }
}

impl PetEars {
    /// A furry ear along a spine, with a paler lining if it has one.
    fn strip(
        &self,
        pen: &mut Pen,
        toy: &Toy,
        (depth, side): (Depth, f32),
        spine: &Path,
        shape: &Path,
        lining: Option<&Path>,
    ) {
        let joints = spine.joints(3);
        let depth = if toy.is_far_side(side) { Depth::BehindHead } else { depth };
        let coat = if self.marked { toy.dyed(toy.pelt.marking) } else { toy.coat() };
        let shade =
            |point: Vec2| if depth == Depth::BehindHead { 0.6 * toy.under_head(point) - 0.06 } else { 0.08 };
        pen.bend(depth, Limb::Ear, side, &joints);
        pen.plush(shape, &toy.fur(0.72).with_crown(joints[0]), |point, light| coat.at(light - shade(point)));
        if let Some(lining) = lining.filter(|_| !toy.turned_away) {
            // It is a hollow, so it is lit from the other side.
            let pink = toy.dyed(toy.pelt.inner_ear);
            pen.plush(lining, &toy.fur(0.52).with_crown(joints[0]), |point, light| {
                pink.at(0.95 - 0.45 * light - shade(point))
            });
        }
    }

    fn ear(&self, pen: &mut Pen, toy: &Toy, side: f32) {
        let odd = pen.rng.about(0.07);
        let root = |angle: f32, lean: f32| toy.root(side, angle, lean + odd).scaled(self.size);
        match self.style {
            Style::Pointed => self.pointed(pen, toy, side, root(0.68, 0.42)),
            Style::Round => self.round(pen, toy, side, root(0.78, 0.7)),
            Style::Long => self.long(pen, toy, side, root(0.42, 0.17), odd),
            Style::Floppy => self.floppy(pen, toy, side, root(0.72, 0.0)),
            Style::Tuft if toy.hatted => {}
            Style::Tuft => self.feathers(pen, toy, side, root(0.04, 0.0)),
            Style::Horns => horn(pen, toy, side, root(0.58, 0.42), root(1.2, 1.1).scaled(0.8)),
        }
    }

    fn pointed(&self, pen: &mut Pen, toy: &Toy, side: f32, f: Frame) {
        let shape = ring![f;
            o(-0.14, -0.04) o(-0.075, 0.12) o(-0.01, 0.205)
            o(0.03, 0.2) o(0.095, 0.09) o(0.125, -0.08) o(0, -0.09)
        ];
        let lining = ring![f; o(-0.07, -0.02) o(-0.035, 0.08) v(0.01, 0.15) o(0.055, 0.06) o(0.065, -0.04)];
        let spine = curve![f; v(0, -0.03) v(0.01, 0.21)];
        self.strip(pen, toy, (Depth::BehindHead, side), &spine, &shape, Some(&lining));
    }

    fn round(&self, pen: &mut Pen, toy: &Toy, side: f32, f: Frame) {
        let shape = f.oval(0.0, 0.05, 0.118, 0.112);
        let lining = f.oval(0.0, 0.04, 0.06, 0.062);
        let spine = curve![f; v(0, -0.03) v(0, 0.16)];
        self.strip(pen, toy, (Depth::BehindHead, side), &spine, &shape, Some(&lining));
    }

    /// `odd` bends its tip, so that no two are a pair.
    fn long(&self, pen: &mut Pen, toy: &Toy, side: f32, f: Frame, odd: f32) {
        let unit = toy.frame.unit() * self.size;
        let spine = curve![f; o(0, -0.04) o(-0.005, 0.17) o(0.03 + 0.4 * odd, 0.36)];
        let lining = curve![f; o(0, 0) o(-0.003, 0.17) o(0.027 + 0.38 * odd, 0.335)]
            .tube(&[0.012, 0.032, 0.04, 0.017].map(|radius| radius * unit));
        let shape = spine.tube(&[0.055, 0.08, 0.09, 0.05].map(|radius| radius * unit));
        self.strip(pen, toy, (Depth::BehindHead, side), &spine, &shape, Some(&lining));
    }

    /// It hangs in front, and shades the cheek.
    fn floppy(&self, pen: &mut Pen, toy: &Toy, side: f32, f: Frame) {
        let unit = toy.frame.unit() * self.size;
        let spine = curve![f; o(0, 0.02) o(0.115, -0.07) o(0.165, -0.25)];
        let shape = ring![f;
            o(-0.05, 0.03) o(0.04, 0.065) o(0.17, -0.02) o(0.255, -0.21)
            o(0.2, -0.34) o(0.09, -0.29) o(0.045, -0.12)
        ];
        pen.on(Depth::Face, Limb::Head);
        pen.haze(f.point(0.05, -0.16), vec2(0.075, 0.17) * unit, toy.pelt.shadow.with_alpha(0.5));
        self.strip(pen, toy, (Depth::Fringe, side), &spine, &shape, None);
    }

    /// Two on the left of the crown, and one on the right.
    fn feathers(&self, pen: &mut Pen, toy: &Toy, side: f32, f: Frame) {
        let unit = toy.frame.unit() * self.size;
        let feathers: &[_] = if side < 0.0 { &[(0.09, 0.1), (0.02, 0.17)] } else { &[(0.085, 0.125)] };
        for &(x, y) in feathers {
            let spine = curve![f; o(0, -0.02) o(0.3 * x, 0.62 * y) o(x, y)];
            let shape = spine.tube(&[0.012, 0.024, 0.03, 0.02].map(|radius| radius * unit));
            self.strip(pen, toy, (Depth::BehindHead, side), &spine, &shape, None);
        }
    }
}

/// A bare horn, over a fin and beside a row of spikes.
fn horn(pen: &mut Pen, toy: &Toy, side: f32, f: Frame, fin: Frame) {
    let ivory = Color::hex(0xf7e3b4);
    let web = toy.pelt.marking;
    pen.ride(Depth::BehindHead, Limb::Crest, side, fin.origin(), fin.point(0.0, 0.15) - fin.origin());
    let frill = ring![fin;
        v(-0.07, -0.02) o(-0.09, 0.09) v(-0.07, 0.18) o(-0.02, 0.125)
        v(0.035, 0.15) o(0.045, 0.09) v(0.105, 0.085) v(0.07, -0.02)
    ];
    pen.felt_with(&frill, web, |pen| {
        for tip in [[-0.07, 0.18], [0.035, 0.15]] {
            pen.strand(&fin.bow([0.0, 0.0], tip, 0.05));
        }
    });
    if side > 0.0 && !toy.hatted {
        let top = toy.root(1.0, 0.0, 0.0);
        pen.on(Depth::BehindHead, Limb::Head);
        for (x, height) in [(-0.085, 0.085), (0.085, 0.085), (0.0, 0.135)] {
            let spike = ring![top.shifted(x, 0.0).turned(-3.0 * x);
                v(-0.06, -0.02) o(-0.038, 0.6 * height) v(0, height) o(0.038, 0.6 * height) v(0.06, -0.02)
            ];
            pen.felt(&spike, web);
        }
    }
    let spine = curve![f; o(0, -0.03) o(0.022, 0.09) o(-0.012, 0.2)];
    pen.bend(Depth::BehindHead, Limb::Hair, side, &spine.joints(3));
    pen.felt_with(&spine.tube(&[0.06, 0.052, 0.036, 0.012].map(|radius| radius * f.unit())), ivory, |pen| {
        pen.dip(ivory.deeper(0.35));
        for y in [0.07, 0.115, 0.155] {
            pen.fine(&f.bow([-0.06, y - 0.01], [0.09, y + 0.01], -0.12));
        }
    });
}

impl Part for PetEars {
    const ON_HEAD: bool = true;
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        for side in SIDES {
            self.ear(pen, toy, side);
        }
    }
}
