//! Clothes. The arms and legs ask here whether they have sleeves and trousers.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Tee, Jumper, Dungarees, Dress, Hoodie, Coat, Cape,
        Waistcoat, Apron, Sailor, Tutu, Poncho, Armor, Shorts,
    }
}

keywords! {
    pub(crate) enum Print { Plain, Stripes, Dots, Check, Zigzag, Star, Heart }
}

params! {
    struct Clothes = "clothes" {
        /// The outfit. On four legs, all but the cape and the tutu become a coat.
        style: Style = choice(&[(Style::None, 1)]),
        /// What is printed on the cloth.
        print: Print = choice(&[
            (Print::Plain, 8), (Print::Stripes, 6), (Print::Dots, 3), (Print::Check, 2), (Print::Zigzag, 2),
            (Print::Star, 1), (Print::Heart, 1),
        ]),
        /// The colour of trousers, and of a second garment.
        second: Color = color(&[0x4d6482, 0x5d5650, 0x8a6648, 0x566b55, 0x7d4f52, 0x6d86a0]),
    }
}

/// The height of the waist, in the body's frame.
const WAIST: f32 = -0.48;

impl Clothes {
    pub(super) fn covers_torso(&self, on: &Layout) -> bool {
        // A cape or a tutu goes over a suit, on anyone who is not dressed in fur.
        let suited = matches!(self.style, Style::Cape | Style::Tutu) && on.shod;
        !on.body.is_quad()
            && (suited || !matches!(self.style, Style::None | Style::Cape | Style::Shorts | Style::Tutu))
    }

    pub(super) fn chest_color(&self, on: &Layout) -> Color {
        if self.covers_torso(on) { on.colors.cloth } else { on.colors.skin }
    }

    /// How much of the arm a sleeve covers, and its colour.
    pub(super) fn sleeve(&self, on: &Layout) -> Option<(f32, Color)> {
        match self.style {
            Style::Cape if self.covers_torso(on) => Some((0.8, self.second)),
            Style::None | Style::Cape | Style::Shorts | Style::Tutu | Style::Poncho => None,
            Style::Tee | Style::Dress | Style::Dungarees | Style::Apron => Some((0.5, on.colors.cloth)),
            Style::Jumper | Style::Hoodie | Style::Coat => Some((0.9, on.colors.cloth)),
            Style::Waistcoat | Style::Sailor => Some((0.9, on.colors.white())),
            Style::Armor => Some((0.5, on.colors.steel())),
        }
    }

    /// How much of the leg trousers cover, and their colour.
    pub(super) fn trousers(&self, on: &Layout) -> Option<(f32, Color)> {
        match self.style {
            _ if on.body.is_quad() => None,
            Style::Cape if self.covers_torso(on) => Some((0.82, self.second)),
            Style::None | Style::Cape | Style::Dress | Style::Tutu | Style::Coat | Style::Apron => None,
            Style::Tee | Style::Sailor | Style::Shorts => Some((0.5, self.second)),
            _ => Some((0.82, self.second)),
        }
    }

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
                    pen.bold(&Path::line(
                        (-8..=8).map(|i: i32| chest.point(i as f32 * 0.038, (i & 1) as f32 * 0.04 - 0.03)),
                    ));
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

impl Part for Clothes {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        if matches!(self.style, Style::Cape | Style::Tutu) && self.covers_torso(on) {
            pen.on(Depth::Body, Limb::Body);
            let suit = if self.style == Style::Cape { self.second } else { on.colors.cloth };
            let badge = on.body.frame.point(0.0, -0.05);
            pen.bulk(&on.body.outline(), suit, |pen| {
                if self.style == Style::Cape {
                    pen.flat(&Frame::at(badge).scaled(0.06).star(5, 0.48), on.colors.gold());
                }
            });
        }
        if self.style == Style::Cape {
            return self.cape(pen, on);
        }
        let colors = &on.colors;
        let torso = on.body.outline();
        // Fastenings slide round the body as it turns.
        let front = on.body.frame.shifted(on.head.turn * 0.16, 0.0);
        let covering = self.style == Style::Tutu || !self.covers_torso(on);
        pen.on(if covering { Depth::Clothes } else { Depth::Body }, Limb::Body);
        match self.style {
            Style::Tutu => self.tutu(pen, on),
            _ if on.body.is_quad() => self.blanket(pen, on),
            Style::None | Style::Cape => {}
            Style::Shorts => {
                pen.within(&torso, |pen| self.seat(pen, front));
                pen.edge(&torso, self.second);
                for side in SIDES {
                    buttons(pen, front, side * 0.28, &[-0.68], colors.gold());
                }
            }
            Style::Tee => self.garment(pen, on, &torso, |pen| self.seat(pen, front)),
            Style::Jumper => self.garment(pen, on, &torso, |pen| {
                pen.fine(&front.bow([1.4, -0.56], [-1.4, -0.56], 0.04));
                for x in spread(-0.9, 0.9, 8) {
                    pen.fine(&curve![front; v(x, -0.68) v(x, -0.98)]);
                }
            }),
            Style::Dungarees => {
                self.garment(pen, on, &torso, |pen| {
                    let bib = curve![front;
                        v(1.4, -0.25) o(0.65, -0.2) v(0.5, 0.25) v(-0.5, 0.25) o(-0.65, -0.2) v(-1.4, -0.25)
                    ];
                    pen.patch(&bib.clone().then(curve![front; v(-1.4, -1.2) v(1.4, -1.2)]), self.second);
                    for side in SIDES {
                        pen.trinket(
                            &ring![front.sided(side); v(0.26, 0.2) v(0.48, 0.2) v(0.62, 1) v(0.38, 1)],
                            self.second,
                        );
                    }
                    pen.line(&bib);
                    pen.over(self.second);
                    pen.fine(
                        &curve![front; v(-0.25, -0.12) o(-0.2, -0.42) o(0.2, -0.42) v(0.25, -0.12)].closed(),
                    );
                });
                for side in SIDES {
                    buttons(pen, front, side * 0.37, &[0.16], colors.gold());
                }
            }
            Style::Dress => {
                self.garment(pen, on, &flared(on, -1.08, 0.42), |pen| {
                    for x in [-0.6, 0.15, 0.7] {
                        pen.strand(&front.bow([x * 0.7, -0.45], [x, -1.15], 0.03));
                    }
                });
                collar(pen, front, colors.white());
            }
            Style::Hoodie => {
                self.garment(pen, on, &torso, |pen| {
                    pen.trinket(
                        &ring![front; v(-0.55, -0.7) v(0.55, -0.7) v(0.34, -0.22) v(-0.34, -0.22)],
                        colors.cloth.deeper(0.15),
                    );
                });
                pen.dip(colors.white());
                for side in SIDES {
                    pen.line(&front.bow([side * 0.2, 0.6], [side * 0.24, 0.05], 0.06));
                }
                pen.mass(&on.body.frame.oval(0.0, 0.8, 1.12, 0.32), colors.cloth.deeper(0.15));
            }
            Style::Coat => {
                self.garment(pen, on, &flared(on, -1.12, 0.2), |pen| {
                    pen.fine(&front.bow([-0.06, 0.7], [-0.04, -1.3], 0.02));
                    for side in SIDES {
                        pen.line(&curve![front; v(side * 0.45, -0.5) v(side * 0.78, -0.56)]);
                    }
                });
                buttons(pen, front, 0.14, &[0.15, -0.25, -0.65], colors.bone());
                collar(pen, front, colors.cloth.deeper(0.25));
            }
            Style::Waistcoat => {
                self.garment(pen, on, &torso, |pen| {
                    self.seat(pen, front);
                    pen.trinket(&ring![front; v(-0.5, 1) v(0, -0.05) v(0.5, 1)], colors.white());
                    pen.flat(&ring![front; v(0, 0.8) v(-0.12, 0.25) v(0, 0.05) v(0.12, 0.25)], colors.accent);
                });
                buttons(pen, front, 0.0, &[-0.25], colors.gold());
            }
            Style::Apron => self.garment(pen, on, &flared(on, -1.0, 0.25), |pen| {
                let apron = ring![front;
                    v(-0.36, 0.5) v(-0.4, -0.05) o(-0.7, -0.5) o(-0.5, -0.9)
                    o(0.5, -0.9) o(0.7, -0.5) v(0.4, -0.05) v(0.36, 0.5)
                ];
                pen.trinket(&apron, colors.white());
                pen.fine(&front.bow([1.4, -0.02], [-1.4, -0.02], 0.02));
                pen.trinket(&ring![front; v(-0.24, -0.35) o(0, -0.66) v(0.24, -0.35)], colors.accent);
            }),
            Style::Sailor => {
                pen.bulk(&torso, colors.white(), |pen| {
                    self.seat(pen, front);
                    pen.trinket(
                        &ring![front; v(-1.1, 0.6) v(0, 0.05) v(1.1, 0.6) v(0.7, 1) v(0, 0.42) v(-0.7, 1)],
                        self.second,
                    );
                });
                for side in SIDES {
                    pen.trinket(&front.leaf([0.0, 0.12], [side * 0.26, -0.36], 0.22), colors.accent);
                }
            }
            Style::Poncho => {
                pen.mass(&torso, self.second);
                let hem = curve![on.body.frame;
                    v(-1.5, -0.05) o(-0.8, -0.5) v(0, -0.92) o(0.8, -0.5) v(1.5, -0.05)
                ];
                pen.dip(colors.accent.deeper(0.3));
                for at in hem.joints(10) {
                    pen.line(&Path::line([at, at - vec2(0.0, 0.03)]));
                }
                self.garment(
                    pen,
                    on,
                    &hem.then(curve![on.body.frame; v(1.5, -0.05) o(0.6, 0.85) o(-0.6, 0.85) v(-1.5, -0.05)])
                        .closed(),
                    |_| {},
                );
            }
            Style::Armor => {
                pen.bulk(&torso, colors.steel(), |pen| {
                    pen.trinket(
                        &ring![front; v(-0.45, 1) v(-0.48, -1.1) v(0.48, -1.1) v(0.45, 1)],
                        colors.cloth,
                    );
                    pen.flat(&Frame::at(front.point(0.0, 0.12)).scaled(0.05).star(4, 0.42), colors.gold());
                    pen.trinket(
                        &ring![front; v(-1.5, -0.34) v(-1.5, -0.56) v(1.5, -0.56) v(1.5, -0.34)],
                        colors.wood(),
                    );
                });
                buttons(pen, front, 0.0, &[-0.45], colors.gold());
            }
        }
    }
}

impl Clothes {
    /// A coat over a four-legged back.
    fn blanket(&self, pen: &mut Pen, on: &Layout) {
        let frame = on.body.frame;
        let back = |y| on.body.width_at(y) + 0.06;
        let outline = ring![frame;
            v(back(0.6), 0.6) o(back(0.0), 0) v(back(-0.5), -0.5)
            o(-0.1, -0.52) o(-0.42, -0.3) o(-0.45, 0.4) v(-0.1, 0.75)
        ];
        self.garment(pen, on, &outline, |_| {});
    }

    fn cape(&self, pen: &mut Pen, on: &Layout) {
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

    fn tutu(&self, pen: &mut Pen, on: &Layout) {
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
