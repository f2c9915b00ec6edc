//! Hats. One that covers the crown presses the hair down and hides what grows there.

mod brimmed;
mod covering;
mod ornaments;
mod wrapped;

use super::hair::Hair;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Cap, Beret, Beanie, Propeller, Headscarf, Helmet, Rain, Sun, Bowler, Top, Witch, Pirate,
        Chef, Pot, Mushroom, Mortarboard, Paper, Party, Crown, Bow, Wreath, Headband, Earmuffs,
        Hijab, Turban, Headwrap, Kippah, Kufi, Hood, Fedora, Cowboy, Bucket, FlatCap, Hardhat, Feathered,
        Viking, Nightcap, Tiara, Headphones, Hairband,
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
        /// How tall it is, as a multiple of the usual.
        size: f32 = number(0.7..=1.6).usually(1.0..=1.0).neutral("1"),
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
                | Style::Kippah
                | Style::Tiara
                | Style::Headphones
                | Style::Hairband
        )
    }

    /// Whether it covers the hair and the ears too.
    pub(crate) fn hides_hair(&self) -> bool {
        matches!(self.style, Style::Hijab | Style::Hood | Style::Turban)
    }

    /// Its tilt as it is seen.
    fn cock(&self, on: &Layout) -> f32 {
        self.tilt * [1.0, 1.0, 0.0, -1.0][on.view as usize]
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
            .turned(self.cock(on) * 0.5 + if on.in_profile() { 0.14 * on.body.facing } else { 0.0 })
            .stretched(on.body.facing * half.length(), rise * self.size)
    }

    /// Axes in head units on top of the hair, off to one side by `angle`.
    fn perch(&self, on: &Layout, angle: f32) -> Frame {
        let angle = angle + self.cock(on);
        let reach = on.part::<Hair>().top_reach(on) - 0.12;
        on.head.anchor(-sin(angle) * reach, direction(angle).x * reach).turned(angle * 0.8).scaled(self.size)
    }
}

/// A colour that cannot be taken for straw, for a hat that comes to a point or has a sloping brim.
fn not_straw(color: Color) -> Color {
    if color.distance(Color::hex(0xd2b068)) < 0.3 { Color::hex(0xd0503c) } else { color }
}

impl Part for Hat {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let f = self.seat(on, (on.brow_line + 0.3 - 0.1 * on.body.figure.grown).clamp(0.44, 0.68));
        pen.ride(Depth::Hat, Limb::Hat, 0.0, f.origin(), f.point(0.0, 1.0) - f.origin());
        if self.presses() && !self.hides_hair() && on.shows_face() {
            pen.shadow(&f.oval(0.0, -0.03, 0.92, 0.2), on.colors.skin);
        }
        let colors = &on.colors;
        let color = self.color;
        match self.style {
            Style::None => {}
            Style::Cap => covering::cap(pen, on, f, color),
            Style::Beret => covering::beret(pen, f, color),
            Style::Beanie => covering::beanie(pen, colors, f, color),
            Style::Propeller => covering::propeller(pen, colors, f, color),
            Style::Headscarf => covering::headscarf(pen, on, f, color),
            Style::Helmet => covering::helmet(pen, colors, f),
            Style::Rain => brimmed::rain(pen, f, not_straw(color)),
            Style::Sun => brimmed::sun(pen, colors, f, color),
            Style::Bowler => brimmed::bowler(pen, f, color),
            Style::Top => brimmed::top(pen, colors, f),
            Style::Witch => brimmed::witch(pen, on, f, not_straw(color)),
            Style::Pirate => covering::pirate(pen, on, f),
            Style::Chef => covering::chef(pen, colors, f),
            Style::Pot => covering::pot(pen, colors, f),
            Style::Mushroom => covering::mushroom(pen, colors, f),
            Style::Mortarboard => covering::mortarboard(pen, colors, f),
            Style::Paper => covering::paper(pen, colors, f),
            Style::Party => {
                ornaments::party(pen, colors, not_straw(colors.accent), self.perch(on, -0.2 * on.body.facing))
            }
            Style::Crown => ornaments::crown(pen, colors, self.perch(on, 0.0), color),
            Style::Bow => {
                ornaments::bow(pen, colors, self.perch(on, 0.5 * on.body.facing).shifted(0.0, 0.04))
            }
            Style::Hijab => wrapped::hijab(pen, on, color),
            Style::Hood => wrapped::hood(pen, on, color),
            Style::Turban => wrapped::turban(pen, on, f, color),
            Style::Headwrap => wrapped::headwrap(pen, f, color),
            Style::Kippah => wrapped::kippah(
                pen,
                self.perch(on, [0.06, 0.0, 0.5, 0.0][on.view as usize] * on.body.facing),
                color,
            ),
            Style::Kufi => wrapped::kufi(pen, f, color),
            Style::Fedora => brimmed::fedora(pen, f, color),
            Style::Cowboy => brimmed::cowboy(pen, colors, f),
            Style::Bucket => brimmed::bucket(pen, f, not_straw(color)),
            Style::FlatCap => brimmed::flat_cap(pen, on, f, color),
            Style::Hardhat => brimmed::hardhat(pen, colors, f),
            Style::Feathered => brimmed::feathered(pen, colors, f, not_straw(color)),
            Style::Viking => covering::viking(pen, colors, f),
            Style::Nightcap => covering::nightcap(pen, colors, f, color),
            Style::Tiara => ornaments::tiara(pen, colors, self.perch(on, 0.0)),
            Style::Hairband => ornaments::hairband(pen, on, on.part::<Hair>().reach(on), color),
            Style::Headphones => ornaments::headphones(pen, on, on.part::<Hair>().reach(on) + 0.04, color),
            Style::Wreath => ornaments::wreath(pen, on, f),
            Style::Headband => ornaments::headband(pen, on, f),
            Style::Earmuffs => ornaments::earmuffs(pen, on, on.part::<Hair>().reach(on) + 0.02, color),
        }
    }
}
