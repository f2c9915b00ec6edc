//! The drawing of each garment. `front` is the body's frame, slid round as it turns.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Print { Plain, Stripes, Dots, Check, Zigzag, Star, Heart }
}

/// The height of the waist, in the body's frame.
const WAIST: f32 = -0.48;

/// What a garment is cut from, besides the creature's own colour of cloth.
pub(super) struct Cloth {
    pub(super) print: Print,
    /// The colour of trousers, and of a second garment.
    pub(super) second: Color,
}

impl Cloth {
    /// A garment in the cloth's colour with its print; `details` are clipped to it.
    fn garment(&self, pen: &mut Pen, on: &Layout, outline: &Path, details: impl FnOnce(&mut Pen)) {
        let cloth = on.colors.cloth;
        let frame = on.body.frame;
        let dye = if cloth.lightness() > 0.72 {
            self.second.mix(on.colors.accent, 0.6)
        } else {
            cloth.lighter(0.85)
        };
        let chest = Frame::at(frame.point(0.0, if on.body.is_quad() { -0.1 } else { 0.1 }));
        pen.bulk(outline, cloth, |pen| {
            match self.print {
                Print::Plain => {}
                Print::Stripes => pen.pattern(outline, Pattern::Stripes, dye),
                Print::Dots => pen.pattern(outline, Pattern::Dots, dye),
                Print::Check => pen.pattern(outline, Pattern::Hatching, dye),
                Print::Star => pen.flat(&chest.scaled(0.088).star(5, 0.45), dye),
                Print::Heart => pen.flat(&chest.scaled(0.07).heart(), dye),
                Print::Zigzag => {
                    pen.dip(dye);
                    let zigzag =
                        (-8..=8).map(|i: i32| chest.point(i as f32 * 0.038, (i & 1) as f32 * 0.04 - 0.03));
                    pen.bold(&Path::line(zigzag));
                }
            }
            pen.over(cloth);
            details(pen);
        });
    }

    /// Trousers from the waist down, with a line along the top.
    fn seat(&self, pen: &mut Pen, frame: Frame) {
        let waist = frame.bow([1.4, WAIST + 0.1], [-1.4, WAIST + 0.1], 0.05);
        pen.patch(&waist.clone().then(curve![frame; v(-1.4, -1.2) v(1.4, -1.2)]), self.second);
        pen.line(&waist);
    }

    pub(super) fn shorts(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        let torso = on.body.outline();
        pen.within(&torso, |pen| self.seat(pen, front));
        pen.edge(&torso, self.second);
        for side in SIDES {
            buttons(pen, front, side * 0.28, &[-0.68], on.colors.gold());
        }
    }

    pub(super) fn tee(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &on.body.outline(), |pen| self.seat(pen, front));
    }

    /// With a ribbed hem.
    pub(super) fn jumper(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &on.body.outline(), |pen| {
            pen.fine(&front.bow([1.4, -0.56], [-1.4, -0.56], 0.04));
            for x in spread(-0.9, 0.9, 8) {
                pen.fine(&curve![front; v(x, -0.68) v(x, -0.98)]);
            }
        });
    }

    /// A bib with a pocket, on two buttoned straps.
    pub(super) fn dungarees(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &on.body.outline(), |pen| {
            let bib = curve![front;
                v(1.4, -0.25) o(0.65, -0.2) v(0.5, 0.25) v(-0.5, 0.25) o(-0.65, -0.2) v(-1.4, -0.25)
            ];
            pen.patch(&bib.clone().then(curve![front; v(-1.4, -1.2) v(1.4, -1.2)]), self.second);
            for side in SIDES {
                let strap = ring![front.sided(side); v(0.26, 0.2) v(0.48, 0.2) v(0.62, 1) v(0.38, 1)];
                pen.trinket(&strap, self.second);
            }
            pen.line(&bib);
            pen.over(self.second);
            let pocket = curve![front; v(-0.25, -0.12) o(-0.2, -0.42) o(0.2, -0.42) v(0.25, -0.12)];
            pen.fine(&pocket.closed());
        });
        for side in SIDES {
            buttons(pen, front, side * 0.37, &[0.16], on.colors.gold());
        }
    }

    /// With pleats and a white collar.
    pub(super) fn dress(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &flared(on, -1.08, 0.42), |pen| {
            for x in [-0.6, 0.15, 0.7] {
                pen.strand(&front.bow([x * 0.7, -0.45], [x, -1.15], 0.03));
            }
        });
        collar(pen, front, on.colors.white());
    }

    /// With a pouch and two strings. The hood lies round the neck.
    pub(super) fn hoodie(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &on.body.outline(), |pen| {
            let pouch = ring![front; v(-0.55, -0.7) v(0.55, -0.7) v(0.34, -0.22) v(-0.34, -0.22)];
            pen.trinket(&pouch, on.colors.cloth.deeper(0.15));
        });
        pen.dip(on.colors.white());
        for side in SIDES {
            pen.line(&front.bow([side * 0.2, 0.6], [side * 0.24, 0.05], 0.06));
        }
        pen.mass(&on.body.frame.oval(0.0, 0.8, 1.12, 0.32), on.colors.cloth.deeper(0.15));
    }

    /// Buttoned, with two pockets.
    pub(super) fn coat(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &flared(on, -1.12, 0.2), |pen| {
            pen.fine(&front.bow([-0.06, 0.7], [-0.04, -1.3], 0.02));
            for side in SIDES {
                pen.line(&curve![front; v(side * 0.45, -0.5) v(side * 0.78, -0.56)]);
            }
        });
        buttons(pen, front, 0.14, &[0.15, -0.25, -0.65], on.colors.bone());
        collar(pen, front, on.colors.cloth.deeper(0.25));
    }

    /// Over a white shirt and a tie.
    pub(super) fn waistcoat(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &on.body.outline(), |pen| {
            self.seat(pen, front);
            let shirt = ring![front; v(-0.5, 1) v(0, -0.05) v(0.5, 1)];
            pen.trinket(&shirt, on.colors.white());
            let tie = ring![front; v(0, 0.8) v(-0.12, 0.25) v(0, 0.05) v(0.12, 0.25)];
            pen.flat(&tie, on.colors.accent);
        });
        buttons(pen, front, 0.0, &[-0.25], on.colors.gold());
    }

    /// White with a pocket, over a frock.
    pub(super) fn apron(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        self.garment(pen, on, &flared(on, -1.0, 0.25), |pen| {
            let apron = ring![front;
                v(-0.36, 0.5) v(-0.4, -0.05) o(-0.7, -0.5) o(-0.5, -0.9)
                o(0.5, -0.9) o(0.7, -0.5) v(0.4, -0.05) v(0.36, 0.5)
            ];
            pen.trinket(&apron, on.colors.white());
            pen.fine(&front.bow([1.4, -0.02], [-1.4, -0.02], 0.02));
            let pocket = ring![front; v(-0.24, -0.35) o(0, -0.66) v(0.24, -0.35)];
            pen.trinket(&pocket, on.colors.accent);
        });
    }

    /// A white top with a wide collar and a knotted scarf.
    pub(super) fn sailor(&self, pen: &mut Pen, on: &Layout, front: Frame) {
        pen.bulk(&on.body.outline(), on.colors.white(), |pen| {
            self.seat(pen, front);
            let collar = ring![front; v(-1.1, 0.6) v(0, 0.05) v(1.1, 0.6) v(0.7, 1) v(0, 0.42) v(-0.7, 1)];
            pen.trinket(&collar, self.second);
        });
        for side in SIDES {
            pen.trinket(&front.leaf([0.0, 0.12], [side * 0.26, -0.36], 0.22), on.colors.accent);
        }
    }

    /// A fringed diamond.
    pub(super) fn poncho(&self, pen: &mut Pen, on: &Layout) {
        pen.mass(&on.body.outline(), self.second);
        let hem = curve![on.body.frame; v(-1.5, -0.05) o(-0.8, -0.5) v(0, -0.92) o(0.8, -0.5) v(1.5, -0.05)];
        pen.dip(on.colors.accent.deeper(0.3));
        for at in hem.joints(10) {
            pen.line(&Path::line([at, at - vec2(0.0, 0.03)]));
        }
        let shoulders = curve![on.body.frame; v(1.5, -0.05) o(0.6, 0.85) o(-0.6, 0.85) v(-1.5, -0.05)];
        self.garment(pen, on, &hem.then(shoulders).closed(), |_| {});
    }

    /// What is worn under a cape, with a star on its chest.
    pub(super) fn hero_suit(&self, pen: &mut Pen, on: &Layout) {
        let badge = Frame::at(on.body.frame.point(0.0, -0.05)).scaled(0.06).star(5, 0.48);
        pen.on(Depth::Body, Limb::Body);
        pen.bulk(&on.body.outline(), self.second, |pen| pen.flat(&badge, on.colors.gold()));
    }

    /// A coat over a four-legged back.
    pub(super) fn blanket(&self, pen: &mut Pen, on: &Layout) {
        let frame = on.body.frame;
        let back = |y| on.body.width_at(y) + 0.06;
        let outline = ring![frame;
            v(back(0.6), 0.6) o(back(0.0), 0) v(back(-0.5), -0.5)
            o(-0.1, -0.52) o(-0.42, -0.3) o(-0.45, 0.4) v(-0.1, 0.75)
        ];
        self.garment(pen, on, &outline, |_| {});
    }

    pub(super) fn cape(&self, pen: &mut Pen, on: &Layout) {
        let frame = on.body.frame;
        let facing = on.body.facing;
        if on.body.is_quad() {
            pen.on(Depth::Clothes, Limb::Body);
            let flying = ring![frame;
                v(0.9, 0.7) o(1.2, 0) v(1.5, -0.72) o(0.9, -0.55) v(0.45, -0.68)
                o(0.2, -0.35) v(-0.2, -0.3) o(0, 0.3) v(0.2, 0.7)
            ];
            return self.garment(pen, on, &flying, |_| {});
        }
        pen.on(Depth::Backdrop, Limb::Body);
        let frame = frame.sided(facing);
        let hem = if on.body.base == Base::Sit { -0.92 } else { -1.25 };
        let hanging = ring![frame;
            v(-0.6, 0.8) o(-1.4, 0) v(-2.0, hem + 0.15) o(-1.2, hem)
            o(0, hem + 0.05) v(1.55, hem + 0.05) o(1.25, 0) v(0.6, 0.8)
        ];
        self.garment(pen, on, &hanging, |_| {});
        pen.on(Depth::Clothes, Limb::Body);
        for side in SIDES {
            pen.trinket(&frame.leaf([0.0, 0.45], [side * 0.95, 0.7], 0.2), on.colors.cloth);
        }
        buttons(pen, frame, 0.0, &[0.45], on.colors.gold());
    }

    pub(super) fn tutu(&self, pen: &mut Pen, on: &Layout) {
        let frame = on.body.frame;
        let waist = on.body.width_at(-0.2);
        let drop = if on.body.is_quad() { -0.5 } else { -0.62 };
        let hem = curve![frame; o(-waist - 0.6, drop + 0.08) o(0, drop - 0.18) o(waist + 0.6, drop + 0.08)];
        let top = curve![frame; v(waist, -0.15) o(0, -0.22) v(-waist, -0.15)];
        let skirt = hem
            .scalloped(0.07, 0.3 * frame.0.matrix2.determinant().signum(), &mut pen.rng)
            .then(top)
            .closed();
        self.garment(pen, on, &skirt, |pen| {
            for x in spread(-0.7, 0.7, 5) {
                pen.strand(&curve![frame; v(x, -0.25) v(x * 1.7, drop)]);
            }
        });
    }
}

/// Steel under a tabard and a belt.
pub(super) fn armor(pen: &mut Pen, on: &Layout, front: Frame) {
    pen.bulk(&on.body.outline(), on.colors.steel(), |pen| {
        let tabard = ring![front; v(-0.45, 1) v(-0.48, -1.1) v(0.48, -1.1) v(0.45, 1)];
        pen.trinket(&tabard, on.colors.cloth);
        pen.flat(&Frame::at(front.point(0.0, 0.12)).scaled(0.05).star(4, 0.42), on.colors.gold());
        let belt = ring![front; v(-1.5, -0.34) v(-1.5, -0.56) v(1.5, -0.56) v(1.5, -0.34)];
        pen.trinket(&belt, on.colors.wood());
    });
    buttons(pen, front, 0.0, &[-0.45], on.colors.gold());
}

/// What is worn under a tutu.
pub(super) fn leotard(pen: &mut Pen, on: &Layout) {
    pen.on(Depth::Body, Limb::Body);
    pen.bulk(&on.body.outline(), on.colors.cloth, |_| {});
}

/// A garment that hangs from the shoulders and flares to a hem.
fn flared(on: &Layout, hem: f32, flare: f32) -> Path {
    let body = &on.body;
    let hem = if on.body.base == Base::Sit { -0.9 } else { hem };
    let chest = body.width_at(0.5);
    let waist = body.width_at(-0.2).max(0.9);
    ring![body.frame;
        o(0, 1) o(-chest * 0.75, 0.85) o(-chest, 0.45) o(-waist, -0.2) v(-waist - flare, hem)
        o(0, hem - 0.12) v(waist + flare, hem) o(waist, -0.2) o(chest, 0.45) o(chest * 0.75, 0.85)
    ]
}

fn buttons(pen: &mut Pen, frame: Frame, x: f32, heights: &[f32], color: Color) {
    for &y in heights {
        pen.trinket(&Frame::at(frame.point(x, y)).disc(0.0, 0.0, 0.014), color);
    }
}

fn collar(pen: &mut Pen, frame: Frame, color: Color) {
    for side in SIDES {
        pen.trinket(&ring![frame.sided(side); v(0, 0.72) o(0.14, 0.4) o(0.48, 0.4) v(0.62, 0.8)], color);
    }
}
