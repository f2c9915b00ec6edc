//! What tells one garment from another: collars, fastenings, pockets and belts. All of it is clipped to the
//! garment.

use super::cut::Style;
use crate::parts::prelude::*;

/// The colours that a garment is trimmed in.
pub(super) struct Trim<'a> {
    pub(super) on: &'a Layout,
    pub(super) cloth: Color,
    /// Of what is worn with it, and of the trousers.
    pub(super) second: Color,
    pub(super) trousers: Color,
}

impl Trim<'_> {
    /// What goes all the way round.
    pub(super) fn all_round(&self, pen: &mut Pen, style: Style) {
        let body = &self.on.body;
        let colors = &self.on.colors;
        let across = |y: f32| body.wrap(UNIT.bow([1.8, y + 0.04], [-1.8, y + 0.04], 0.025));
        let belt = |pen: &mut Pen, y: f32, color: Color| {
            let half = 0.017 / body.half.y;
            pen.trinket(&across(y - half).then(across(y + half).reversed()).closed(), color);
        };
        match style {
            Style::Jumper | Style::Hoodie | Style::Jacket => {
                pen.fine(&across(-0.52));
                for x in spread(-0.8, 0.8, if style == Style::Jumper { 7 } else { 0 }) {
                    pen.strand(&Path::line([body.at(x, -0.56), body.at(x, -0.74)]));
                }
            }
            Style::Gilet => {
                for y in [-0.35, 0.05, 0.45] {
                    pen.fine(&across(y));
                }
            }
            Style::Armor | Style::Jerkin => belt(pen, -0.45, colors.wood().deeper(0.25)),
            Style::Shirt if body.figure.grown > 0.4 => belt(pen, -0.46, colors.wood().deeper(0.45)),
            Style::Robe => belt(pen, -0.35, colors.accent),
            Style::Dress | Style::Apron => {
                pen.fine(&across(-0.15));
                for x in [-0.6, 0.15, 0.7] {
                    pen.strand(&body.wrap(UNIT.bow([x * 0.7, -0.5], [x * 1.7, -2.6], 0.03)));
                }
            }
            _ => {}
        }
    }

    /// What is on the front, in axes that have slid round with it.
    pub(super) fn front(&self, pen: &mut Pen, style: Style, f: Frame) {
        let colors = &self.on.colors;
        let white = colors.white();
        let opening = |pen: &mut Pen| pen.fine(&f.bow([0.0, 0.8], [0.02, -3.0], 0.01));
        match style {
            Style::Shorts => self.buttons(pen, f, &[[-0.28, -0.68], [0.28, -0.68]], colors.gold()),
            Style::Dungarees => self.bib(pen, f),
            Style::Dress => self.round_collar(pen, f, white),
            Style::Hoodie => {
                let pouch = ring![f; v(-0.55, -0.48) v(0.55, -0.48) v(0.36, -0.08) v(-0.36, -0.08)];
                pen.trinket(&pouch, self.cloth.deeper(0.15));
                pen.dip(white);
                for side in SIDES {
                    pen.line(&f.bow([side * 0.2, 0.7], [side * 0.24, 0.2], 0.06));
                }
            }
            Style::Coat => {
                opening(pen);
                pockets(pen, f, -0.6);
                self.buttons(pen, f, &[[0.18, 0.2], [0.18, -0.2], [0.18, -0.6]], colors.bone());
                lapels(pen, f, 0.35, self.cloth.deeper(0.25));
            }
            Style::Waistcoat => {
                pen.trinket(&ring![f; v(-0.5, 1.1) v(0, 0.05) v(0.5, 1.1)], white);
                pen.flat(&ring![f; v(0, 0.85) v(-0.12, 0.35) v(0, 0.15) v(0.12, 0.35)], colors.accent);
                self.buttons(pen, f, &[[0.0, -0.1], [0.0, -0.3]], colors.gold());
            }
            Style::Apron => self.apron(pen, f),
            Style::Sailor => {
                let collar =
                    ring![f; v(-1.1, 0.7) v(0, 0.15) v(1.1, 0.7) v(0.7, 1.1) v(0, 0.52) v(-0.7, 1.1)];
                pen.trinket(&collar, self.second);
                for side in SIDES {
                    pen.trinket(&f.leaf([0.0, 0.22], [side * 0.26, -0.26], 0.22), colors.accent);
                }
            }
            Style::Armor => {
                pen.trinket(&ring![f; v(-0.45, 1.1) v(-0.52, -2) v(0.52, -2) v(0.45, 1.1)], colors.cloth);
                pen.flat(&Frame::at(f.point(0.0, 0.2)).scaled(0.05).star(4, 0.42), colors.gold());
            }
            Style::Cape => pen.flat(&Frame::at(f.point(0.0, 0.05)).scaled(0.06).star(5, 0.48), colors.gold()),
            Style::Shirt => {
                pen.fine(&f.bow([0.0, 0.8], [0.0, -0.42], 0.01));
                pen.fine(&curve![f; v(0.32, 0.4) v(0.34, 0.12) v(0.62, 0.12) v(0.64, 0.4)]);
                lapels(pen, f, 0.68, self.cloth.lighter(0.4));
            }
            Style::Polo => {
                self.buttons(pen, f, &[[0.0, 0.45], [0.0, 0.25]], white);
                lapels(pen, f, 0.66, self.second);
            }
            Style::Blazer => {
                pen.trinket(&ring![f; v(-0.42, 1.1) v(0, -0.15) v(0.42, 1.1)], white);
                pen.fine(&curve![f; v(0, -0.15) o(0, -0.6) v(-0.3, -1.2)]);
                pockets(pen, f, -0.62);
                lapels(pen, f, -0.15, self.cloth.deeper(0.18));
                self.buttons(pen, f, &[[0.1, -0.35]], colors.bone());
            }
            Style::Cardigan => {
                pen.trinket(
                    &ring![f; v(-0.42, 1.1) o(-0.26, 0) v(-0.3, -2) v(0.3, -2) o(0.26, 0) v(0.42, 1.1)],
                    self.second,
                );
                self.buttons(pen, f, &[[0.42, 0.2], [0.42, -0.2], [0.44, -0.6]], colors.bone());
            }
            Style::Jacket => {
                pen.trinket(&ring![f; v(-0.3, 1.1) v(-0.22, -0.7) v(0.22, -0.7) v(0.3, 1.1)], white);
                pockets(pen, f, 0.3);
                lapels(pen, f.stretched(1.25, 1.0), 0.5, self.cloth.deeper(0.25));
            }
            Style::Gilet => pen.line(&f.bow([0.0, 1.0], [0.0, -0.7], 0.01)),
            Style::Blouse => {
                for side in SIDES {
                    pen.trinket(&f.leaf([0.0, 0.68], [side * 0.5, 0.6], 0.3), self.cloth.lighter(0.6));
                    pen.trinket(&f.leaf([0.0, 0.68], [side * 0.2, 0.1], 0.14), self.cloth.lighter(0.6));
                }
            }
            Style::Tunic => {
                pen.trinket(
                    &ring![f; v(-0.12, 1) v(-0.12, 0.1) v(0, 0) v(0.12, 0.1) v(0.12, 1)],
                    colors.gold(),
                );
                pen.strand(&f.bow([0.6, -0.7], [0.75, -2.2], 0.02));
            }
            Style::Vest => pen.trinket(&f.oval(0.0, 1.0, 0.62, 0.55), colors.skin),
            Style::Wrap | Style::Robe => {
                pen.dip(self.second);
                pen.bold(&curve![f; v(0.45, 1) o(0.05, 0.35) v(-0.6, -0.3)]);
                pen.bold(&curve![f; v(-0.45, 1) v(0, 0.35)]);
            }
            Style::Jerkin => {
                for y in [0.6, 0.35, 0.1] {
                    for side in SIDES {
                        pen.fine(&curve![f; v(side * 0.16, y) v(side * -0.16, y - 0.2)]);
                    }
                }
                self.strap(pen, f);
            }
            Style::Sari => self.drape(pen, f.sided(self.on.body.facing)),
            Style::None | Style::Tee | Style::Jumper | Style::Turtleneck | Style::Tutu | Style::Poncho => {}
        }
    }

    pub(super) fn back(&self, pen: &mut Pen, style: Style, f: Frame) {
        match style {
            Style::Dungarees => {
                for side in SIDES {
                    pen.trinket(
                        &f.bow([side * -0.4, -0.3], [side * 0.55, 1.0], 0.0).tube(&[0.018]),
                        self.trousers,
                    );
                }
            }
            Style::Apron => {
                for side in SIDES {
                    pen.trinket(&f.leaf([0.0, -0.15], [side * 0.5, -0.05], 0.3), self.on.colors.white());
                }
            }
            Style::Sailor => {
                pen.trinket(&ring![f; v(-0.7, 1.1) v(-0.72, 0.2) v(0.72, 0.2) v(0.7, 1.1)], self.second)
            }
            Style::Coat | Style::Blazer => pen.fine(&f.bow([0.0, -0.55], [0.0, -3.0], 0.01)),
            Style::Armor => self.front(pen, style, f),
            Style::Jerkin => self.strap(pen, f.sided(-1.0)),
            Style::Sari => self.drape(pen, f.sided(self.on.body.facing)),
            _ => {}
        }
    }

    /// From one shoulder to the other hip.
    fn strap(&self, pen: &mut Pen, f: Frame) {
        let strap = f.bow([-0.8, 0.9], [0.9, -0.4], 0.03).tube(&[0.013]);
        pen.trinket(&strap, self.on.colors.wood().deeper(0.25));
    }

    /// A bib with a pocket, on two buttoned straps.
    fn bib(&self, pen: &mut Pen, f: Frame) {
        for side in SIDES {
            pen.trinket(
                &ring![f.sided(side); v(0.26, 0.3) v(0.48, 0.3) v(0.62, 1.1) v(0.38, 1.1)],
                self.trousers,
            );
        }
        let bib = curve![f; v(0.68, -0.3) v(0.5, 0.35) v(-0.5, 0.35) v(-0.68, -0.3)];
        pen.mass(&bib, self.trousers);
        pen.over(self.trousers);
        pen.fine(&ring![f; v(-0.25, 0.08) o(-0.2, -0.22) o(0.2, -0.22) v(0.25, 0.08)]);
        self.buttons(pen, f, &[[-0.37, 0.26], [0.37, 0.26]], self.on.colors.gold());
    }

    /// White, with a pocket.
    fn apron(&self, pen: &mut Pen, f: Frame) {
        let low = lerp(-0.9, -1.7, self.on.body.figure.grown);
        let apron = ring![f;
            v(-0.36, 0.55) v(-0.42, -0.1) o(-0.72, lerp(-0.1, low, 0.55)) o(-0.55, low)
            o(0.55, low) o(0.72, lerp(-0.1, low, 0.55)) v(0.42, -0.1) v(0.36, 0.55)
        ];
        pen.trinket(&apron, self.on.colors.white());
        pen.trinket(&ring![f; v(-0.24, -0.4) o(0, -0.7) v(0.24, -0.4)], self.on.colors.accent);
    }

    /// A length of cloth over one shoulder, with a gold border.
    fn drape(&self, pen: &mut Pen, f: Frame) {
        let border = curve![f; v(-1.5, -1.3) o(0.2, -0.5) v(1.3, 0.7)];
        pen.mass(
            &border.clone().then(curve![f; v(0.4, 1.1) o(-0.3, 0.2) v(-1.5, -0.45)]).closed(),
            self.second,
        );
        pen.dip(self.on.colors.gold());
        pen.bold(&border);
        pen.over(self.cloth);
        for x in [-0.15, 0.1, 0.35] {
            pen.strand(&f.bow([x, -0.9], [x * 1.8, -3.5], 0.01));
        }
    }

    fn buttons(&self, pen: &mut Pen, f: Frame, places: &[[f32; 2]], color: Color) {
        let radius = lerp(0.014, 0.01, self.on.body.figure.grown);
        for &[x, y] in places {
            pen.trinket(&Frame::at(f.point(x, y)).disc(0.0, 0.0, radius), color);
        }
    }

    fn round_collar(&self, pen: &mut Pen, f: Frame, color: Color) {
        let f = f.shifted(0.0, 0.22 * self.on.body.figure.grown);
        for side in SIDES {
            pen.trinket(&ring![f.sided(side); v(0, 0.72) o(0.14, 0.42) o(0.48, 0.42) v(0.62, 0.8)], color);
        }
    }
}

/// Two points that meet at a height.
fn lapels(pen: &mut Pen, f: Frame, meeting: f32, color: Color) {
    for side in SIDES {
        let point = lerp(meeting, 0.9, 0.55) - 0.2;
        pen.trinket(&ring![f.sided(side); v(0, meeting) v(0.5, point) v(0.62, 0.95) v(0.32, 1.02)], color);
    }
}

fn pockets(pen: &mut Pen, f: Frame, y: f32) {
    for side in SIDES {
        pen.line(&curve![f; v(side * 0.45, y) v(side * 0.78, y - 0.05)]);
    }
}
