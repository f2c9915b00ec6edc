//! Hats. One that covers the crown presses the hair down and hides what grows there.

mod covering;
mod ornaments;

use super::hair::Hair;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Cap, Beret, Beanie, Propeller, Headscarf, Helmet, Rain, Sun, Bowler, Top, Witch, Pirate,
        Chef, Pot, Mushroom, Mortarboard, Paper, Party, Crown, Bow, Wreath, Headband, Earmuffs,
    }
}

params! {
    struct Hat = "hat" {
        /// The kind of hat.
        style: Style = choice(&[(Style::None, 1)]),
        /// Its colour, where it has a choice.
        color: Color = color(&[0xb9604f, 0x4f7566, 0x5b7fa3, 0xd2a548, 0x7d6390, 0x8a6648, 0x55525c]),
        /// How it is cocked, in radians anticlockwise.
        tilt: f32 = number(-0.3..=0.3).usually(-0.14..=0.14),
    }
}

impl Hat {
    /// Whether it covers the crown.
    pub(crate) fn presses(&self) -> bool {
        !matches!(
            self.style,
            Style::None
                | Style::Party
                | Style::Crown
                | Style::Bow
                | Style::Wreath
                | Style::Headband
                | Style::Earmuffs
        )
    }

    /// Axes on the line where a hat meets the head.
    /// The head's sides are at x = ±1, and its crown is under y = 0.7.
    fn seat(&self, on: &Layout, height: f32) -> Frame {
        let head = &on.head;
        let reach = on.part::<Hair>().reach(on) + 0.03;
        let across = (1.0 - height * height).sqrt() * reach;
        let [left, right] = SIDES.map(|side| head.at(side * across, height * reach));
        let middle = left.midpoint(right);
        let half = (right - left) * 0.5;
        let rise = (head.at(0.0, reach).distance(middle) / 0.62).max(half.length() * 0.86);
        Frame::facing(middle, half.perp().normalize())
            .turned(self.tilt * 0.5)
            .stretched(on.body.facing * half.length(), rise)
    }

    /// Axes in head units on top of the hair, off to one side by `angle`.
    fn perch(&self, on: &Layout, angle: f32) -> Frame {
        let angle = angle + self.tilt;
        let reach = on.part::<Hair>().top_reach(on) - 0.12;
        on.head.spot(-sin(angle) * reach, direction(angle).x * reach).turned(angle * 0.8)
    }
}

impl Part for Hat {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let f = self.seat(on, (on.brow_line + 0.3).clamp(0.46, 0.68));
        pen.ride(Depth::Hat, Limb::Hat, 0.0, f.origin(), f.point(0.0, 1.0) - f.origin());
        if self.presses() {
            pen.shadow(&f.oval(0.0, -0.03, 0.92, 0.2), on.colors.skin);
        }
        let colors = &on.colors;
        let color = self.color;
        match self.style {
            Style::None => {}
            Style::Cap => covering::cap(pen, f, color),
            Style::Beret => covering::beret(pen, f, color),
            Style::Beanie => covering::beanie(pen, colors, f, color),
            Style::Propeller => covering::propeller(pen, colors, f, color),
            Style::Headscarf => covering::headscarf(pen, f, color),
            Style::Helmet => covering::helmet(pen, colors, f),
            Style::Rain => covering::rain(pen, colors, f),
            Style::Sun => covering::sun(pen, colors, f, color),
            Style::Bowler => covering::bowler(pen, f, color),
            Style::Top => covering::top(pen, colors, f),
            Style::Witch => covering::witch(pen, on, f, color),
            Style::Pirate => covering::pirate(pen, colors, f),
            Style::Chef => covering::chef(pen, colors, f),
            Style::Pot => covering::pot(pen, colors, f),
            Style::Mushroom => covering::mushroom(pen, colors, f),
            Style::Mortarboard => covering::mortarboard(pen, colors, f),
            Style::Paper => covering::paper(pen, colors, f),
            Style::Party => ornaments::party(pen, colors, self.perch(on, -0.2 * on.body.facing)),
            Style::Crown => ornaments::crown(pen, colors, self.perch(on, 0.0), color),
            Style::Bow => {
                ornaments::bow(pen, colors, self.perch(on, 0.5 * on.body.facing).shifted(0.0, 0.04))
            }
            Style::Wreath => ornaments::wreath(pen, on, f),
            Style::Headband => ornaments::headband(pen, colors, f),
            Style::Earmuffs => ornaments::earmuffs(pen, on, on.part::<Hair>().reach(on) + 0.02, color),
        }
    }
}
