//! A soft toy's tail: a strip that bends along three bones.

use super::prelude::*;

keywords! {
    pub(crate) enum Style { Plume, Wagger, Puff, Fan, Spade }
}

params! {
    struct PetTail = "pet_tail" {
        /// The kind of tail.
        style: Style = choice(&[(Style::Puff, 1)]),
        /// Whether its tip is pale.
        tipped: bool = chance(0.5),
    }
}

impl Part for PetTail {
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        let f = toy.frame.placed(if on.shows_face() {
            toy.body.point(-0.8, -0.5)
        } else {
            toy.body.point(-0.2, -0.45)
        });
        let f = f.sided(if on.shows_face() { -1.0 } else { 1.0 });
        let (spine, radii): (_, &[f32]) = match self.style {
            Style::Plume => (
                curve![f; o(0, -0.02) o(0.17, 0.01) o(0.26, 0.16) o(0.29, 0.32)],
                &[0.042, 0.05, 0.062, 0.06],
            ),
            Style::Wagger => (curve![f; o(0, 0) o(0.15, 0.04) o(0.22, 0.17)], &[0.055, 0.06, 0.05, 0.022]),
            Style::Puff => (curve![f; o(0.02, 0) o(0.08, 0.005) o(0.125, 0.015)], &[0.04, 0.075, 0.082]),
            Style::Fan => (curve![f; o(0, -0.04) o(0.1, -0.05) o(0.18, -0.035)], &[0.03, 0.04, 0.036]),
            Style::Spade => (
                curve![f; o(-0.02, 0) o(0.14, -0.06) o(0.25, -0.07) o(0.33, -0.04)],
                &[0.085, 0.062, 0.04, 0.02],
            ),
        };
        let joints = spine.joints(3);
        let coat = toy.coat();
        let pale = toy.dyed(toy.pelt.belly);
        let fur = toy
            .fur(if matches!(self.style, Style::Fan | Style::Spade) { 0.6 } else { 0.95 })
            .with_crown(joints[0]);
        let strip = |pen: &mut Pen, spine: &Path| {
            let tip = spine.joints(1)[1];
            let radii = radii.iter().map(|radius| radius * f.unit()).collect::<Vec<_>>();
            pen.plush(&spine.tube(&radii), &fur, |point, light| {
                let light = light
                    - 0.3
                        * f32::from(on.shows_face())
                        * smoothstep(1.3, 0.95, toy.body.local(point).length());
                let paleness =
                    f32::from(self.tipped) * smoothstep(0.11, 0.07, point.distance(tip) / f.unit());
                coat.at(light).mix(pale.at(light), paleness)
            });
        };
        pen.bend(Depth::Tail, Limb::Tail, 0.0, &joints);
        match self.style {
            Style::Fan => {
                for angle in [-0.5, 0.5] {
                    strip(pen, &curve![f.turned(0.7 * angle); o(0, -0.04) o(0.09, -0.05) o(0.16, -0.035)]);
                }
            }
            Style::Spade => {
                let barb = f.shifted(0.38, -0.015).turned(PI - 1.1).stretched(0.06, 0.065).heart();
                pen.felt(&barb, toy.pelt.marking);
            }
            _ => {}
        }
        strip(pen, &spine);
    }
}
