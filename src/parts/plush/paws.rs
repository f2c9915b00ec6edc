//! A soft toy's paws and feet. Their pads show when a paw is raised or it sits down.

use super::prelude::*;

keywords! {
    pub(crate) enum Style { Paws, Socks, Marked, Flippers }
}

params! {
    struct PetPaws = "pet_paws" {
        /// Plain paws, pale or dark ones, or a bird's wings and feet.
        style: Style = choice(&[(Style::Paws, 1), (Style::Socks, 1)]),
    }
}

/// A pad and three toe beans, filling about the unit disc with the toes toward +y.
fn beans(pen: &mut Pen, f: Frame, color: Color) {
    let toes = [(-0.62, 0.36), (0.0, 0.68), (0.62, 0.36)].map(|(x, y)| f.oval(x, y, 0.24, 0.28));
    let pad = ring![f; o(0, 0.16) o(0.42, -0.14) o(0.5, -0.56) o(0, -0.6) o(-0.5, -0.56) o(-0.42, -0.14)];
    for bean in [pad].iter().chain(&toes) {
        let bounds = bean.bounds();
        pen.flat(&bean.clone().moved(vec2(0.04, -0.06) * f.unit()), color.deeper(0.3));
        pen.flat(bean, color);
        gleam(pen, Frame::at(bounds.center()).scaled(0.5 * bounds.size().x), 0.28);
    }
}

impl PetPaws {
    /// The colour of a limb, given how near its end a point is.
    pub(in crate::parts) fn dye(&self, toy: &Toy) -> impl Fn(f32, f32) -> Color + use<> {
        let coat = toy.coat();
        let end = match self.style {
            Style::Socks => toy.dyed(toy.pelt.belly),
            Style::Marked => toy.dyed(toy.pelt.marking),
            Style::Paws | Style::Flippers => coat,
        };
        move |near, light| coat.at(light).mix(end.at(light), near)
    }

    /// Its foot's bone has to have been placed.
    fn shank(&self, pen: &mut Pen, toy: &Toy, side: f32, ankle: Vec2) {
        let hip = ankle + Vec2::Y * 0.13 * toy.frame.unit();
        // It is stretched, so its round end has to stop short of the sole.
        let tube = |radius: f32| {
            let radius = radius * toy.frame.unit();
            Path::line([hip, ankle + Vec2::Y * 0.6 * radius]).tube(&[radius]).closed()
        };
        pen.ride(Depth::FarLimbs, Limb::Shank, side, hip, ankle - hip);
        if self.style == Style::Flippers {
            return pen.felt(&tube(0.018), toy.pelt.nose);
        }
        let dye = self.dye(toy);
        pen.plush(&tube(0.068), &toy.fur(0.4), |_, light| dye(0.0, light - 0.04));
    }

    fn foot(&self, pen: &mut Pen, toy: &Toy, side: f32) {
        let f = toy.frame.placed(toy.body.point(side * 0.53, 0.0).with_y(0.0)).sided(side);
        let dye = self.dye(toy);
        let middle = f.point(0.0, 0.07);
        pen.ride(Depth::NearLimbs, Limb::Leg, side, middle, f.origin() - middle);
        self.shank(pen, toy, side, middle);
        pen.ride(Depth::NearLimbs, Limb::Leg, side, middle, f.origin() - middle);
        if self.style == Style::Flippers {
            for (x, y) in [(-0.055, 0.022), (0.085, 0.026), (0.015, 0.02)] {
                let toe =
                    f.bow([0.012, 0.07], [x, y], 0.0).tube(&[0.016 * f.unit(), 0.022 * f.unit()]).closed();
                pen.felt(&toe, toy.pelt.nose);
            }
            return;
        }
        pen.haze(f.point(0.0, 0.1), vec2(0.13, 0.075) * f.unit(), toy.pelt.shadow.with_alpha(0.55));
        pen.plush(&f.oval(0.01, 0.07, 0.105, 0.066), &toy.fur(0.56), |_, light| dye(1.0, light));
        pen.dip(dye(1.0, 0.0).with_alpha(0.75));
        for x in [-0.015, 0.045] {
            pen.strand(&f.bow([x, 0.045], [x + 0.004, 0.006], 0.12));
        }
        pen.ride(Depth::NearLimbs, Limb::Sole, side, middle, Vec2::ZERO);
        beans(pen, f.shifted(0.014, 0.07).turned(-1.57).stretched(0.05, 0.075), toy.pelt.inner_ear);
    }

    fn paw(&self, pen: &mut Pen, toy: &Toy, side: f32) {
        let f = toy.frame.placed(toy.body.point(side * 0.74, 0.36)).sided(side);
        let dye = self.dye(toy);
        let flipper = self.style == Style::Flippers;
        let (tip, radii) = if flipper {
            (f.point(0.11, -0.13), [0.04, 0.066, 0.056, 0.02])
        } else {
            (f.point(0.005, -0.125), [0.04, 0.058, 0.063, 0.06])
        };
        let spine = Path::curve([f.origin(), f.origin().midpoint(tip) + vec2(side * 0.016, 0.0), tip]);
        pen.on(if toy.turned_away { Depth::FarArm } else { Depth::Body }, Limb::Body);
        pen.haze(f.point(-0.03, -0.11), vec2(0.085, 0.12) * f.unit(), toy.pelt.shadow.with_alpha(0.4));
        pen.ride(
            if toy.turned_away { Depth::FarArm } else { Depth::Arms },
            Limb::Arm,
            side,
            f.origin(),
            tip - f.origin(),
        );
        let shape = spine.tube(&radii.map(|radius| radius * f.unit()));
        pen.plush(&shape, &toy.fur(0.62).with_crown(f.point(0.0, 0.05)), |point, light| {
            let near = smoothstep(0.075, 0.045, point.distance(tip) / f.unit())
                .max(f32::from(self.style == Style::Marked));
            dye(near, light + 0.08 - 0.5 * toy.under_head(point))
        });
        if !flipper {
            pen.dip(dye(1.0, 0.0).with_alpha(0.6));
            for x in [-0.02, 0.02] {
                pen.strand(&f.placed(tip).bow([x, -0.025], [1.15 * x, -0.058], 0.1));
            }
            pen.ride(
                if toy.turned_away { Depth::FarArm } else { Depth::Arms },
                Limb::Palm,
                side,
                tip,
                Vec2::ZERO,
            );
            beans(pen, f.placed(tip).turned(PI).scaled(0.048), toy.pelt.inner_ear);
        }
    }
}

impl Part for PetPaws {
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        for side in SIDES {
            self.foot(pen, toy, side);
        }
        for side in SIDES {
            self.paw(pen, toy, side);
        }
    }
}
