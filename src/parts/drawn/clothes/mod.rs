//! Clothes. The arms and legs ask here whether they have sleeves and trousers.

mod garments;

use self::garments::{Cloth, Print};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Tee, Jumper, Dungarees, Dress, Hoodie, Coat, Cape,
        Waistcoat, Apron, Sailor, Tutu, Poncho, Armor, Shorts,
    }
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
}

impl Part for Clothes {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let cloth = Cloth { print: self.print, second: self.second };
        if self.covers_torso(on) {
            match self.style {
                Style::Cape => cloth.hero_suit(pen, on),
                Style::Tutu => garments::leotard(pen, on),
                _ => {}
            }
        }
        if self.style == Style::Cape {
            return cloth.cape(pen, on);
        }
        // Fastenings slide round the body as it turns.
        let front = on.body.frame.shifted(on.head.turn * 0.16, 0.0);
        let covering = self.style == Style::Tutu || !self.covers_torso(on);
        pen.on(if covering { Depth::Clothes } else { Depth::Body }, Limb::Body);
        match self.style {
            Style::Tutu => cloth.tutu(pen, on),
            _ if on.body.is_quad() => cloth.blanket(pen, on),
            Style::None | Style::Cape => {}
            Style::Shorts => cloth.shorts(pen, on, front),
            Style::Tee => cloth.tee(pen, on, front),
            Style::Jumper => cloth.jumper(pen, on, front),
            Style::Dungarees => cloth.dungarees(pen, on, front),
            Style::Dress => cloth.dress(pen, on, front),
            Style::Hoodie => cloth.hoodie(pen, on, front),
            Style::Coat => cloth.coat(pen, on, front),
            Style::Waistcoat => cloth.waistcoat(pen, on, front),
            Style::Apron => cloth.apron(pen, on, front),
            Style::Sailor => cloth.sailor(pen, on, front),
            Style::Poncho => cloth.poncho(pen, on),
            Style::Armor => garments::armor(pen, on, front),
        }
    }
}
