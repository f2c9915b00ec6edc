//! A soft toy's age, its fur and its body.

use super::prelude::*;

keywords! {
    pub(crate) enum Age { Baby, Kid, Grown }
}

keywords! {
    pub(crate) enum Belly { Plain, Round, Bib, Heart, Plated }
}

params! {
    struct Stuffing = "plush" {
        /// How old it is. It grows, and its voice falls.
        age: Age = choice(&[(Age::Baby, 2), (Age::Kid, 3), (Age::Grown, 4)]),
        /// Half the width of its body, as a share of its height.
        width: f32 = number(0.24..=0.38).usually(0.275..=0.325),
        /// How long its tufts are, as a share of its height.
        fluff: f32 = number(0.035..=0.08).usually(0.046..=0.058),
        /// The pale patch on its front.
        belly: Belly = choice(&[(Belly::Round, 6), (Belly::Bib, 2), (Belly::Heart, 1)]),
    }
}

impl Age {
    pub(crate) fn scale(self) -> f32 {
        [0.78, 0.92, 1.05][self as usize]
    }
}

impl Belly {
    /// How pale the body is at a point of its frame.
    fn paleness(self, at: Vec2) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::Round | Self::Plated => within_oval(at, [0.0, -0.26], [0.5, 0.58]),
            Self::Bib => {
                within_oval(vec2(at.x / (0.75 + 0.6 * at.y).max(0.1), at.y), [0.0, 0.2], [0.72, 0.85])
            }
            Self::Heart => within_oval(vec2(at.x, at.y - 0.75 * at.x.abs()), [0.0, -0.46], [0.47, 0.33]),
        }
    }
}

impl Part for Stuffing {
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        let coat = toy.coat();
        let pale = toy.dyed(toy.pelt.belly);
        let belly = if on.shows_face() { self.belly } else { Belly::Plain };
        let pear = Blob::new(Vec2::ZERO, Vec2::ONE).with_taper(0.24).with_square(0.12).with_lumps(0.1);
        pen.on(Depth::Body, Limb::Body);
        let fur = toy.fur(1.0).with_crown(toy.body.point(0.0, 1.3));
        pen.plush(&toy.body.put(pear.path()), &fur, |point, light| {
            let at = toy.chest.local(point);
            let light = light + 0.1 - toy.under_head(point);
            let seam = if belly == Belly::Plated {
                smoothstep(0.5, 1.0, sin((at.y - 0.3 * at.x * at.x) * 21.0))
            } else {
                0.0
            };
            coat.at(light).mix(pale.at(light + 0.05 - 0.26 * seam), belly.paleness(at))
        });

        let middle = toy.head.origin();
        let radii = Vec2::splat(0.12 * toy.frame.unit());
        pen.ride(Depth::Face, Limb::Dimple, 0.0, middle, Vec2::ZERO);
        pen.haze(middle + radii * vec2(0.25, -0.35), radii, toy.pelt.light.with_alpha(0.5));
        let hollow = toy.pelt.shadow.deeper(0.3).with_alpha(0.75);
        pen.haze(middle + radii * vec2(-0.1, 0.12), radii * 0.85, hollow);
    }
}
