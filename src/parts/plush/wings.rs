//! A soft toy's wings, which are felt.

use super::prelude::*;

keywords! {
    pub(crate) enum Style { None, Dragon }
}

params! {
    struct PetWings = "pet_wings" {
        /// The kind of wings.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

impl Part for PetWings {
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = on.toy.as_ref().filter(|_| self.style == Style::Dragon) else { return };
        for side in SIDES {
            let f = toy.frame.placed(toy.body.point(side * 0.7, 0.22)).sided(side);
            let wrist = [0.27, 0.2];
            let fingers = [[0.43, 0.04], [0.31, -0.05], [0.18, -0.07]];
            let web = ring![f;
                v(0, 0) v(0.27, 0.2) o(0.375, 0.15) v(0.43, 0.04) o(0.355, 0.025)
                v(0.31, -0.05) o(0.245, -0.025) v(0.18, -0.07) o(0.1, -0.035)
            ];
            pen.ride(Depth::Backdrop, Limb::Wing, side, f.origin(), f.point(0.3, 0.1) - f.origin());
            pen.felt_with(&web, toy.pelt.marking, |pen| {
                for tip in fingers {
                    pen.strand(&f.bow(wrist, tip, 0.1));
                }
            });
            let arm = f.bow([0.0, 0.0], wrist, 0.04).tube(&[0.014 * f.unit(), 0.009 * f.unit()]);
            pen.felt(&arm, toy.pelt.marking.deeper(0.2));
        }
    }
}
