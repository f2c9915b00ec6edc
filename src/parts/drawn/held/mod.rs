//! Things that are carried: in a hand, or failing that in the mouth or at the feet.

mod things;

use super::arms::Arms;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Balloon, Lantern, Umbrella, Wand, Sword, Trident, Flag, Flower,
        Lolly, Spoon, Brush, Bone, Fish, Carrot, Shield, Book, Mug, Ball,
    }
}

params! {
    struct Held = "held" {
        /// What it carries.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

impl Held {
    pub(crate) fn is_drawn(&self) -> bool {
        self.style != Style::None
    }

    /// With no hand to take it, it stands on the floor.
    fn is_bulky(&self) -> bool {
        matches!(self.style, Style::Shield | Style::Book | Style::Mug | Style::Ball)
    }

    /// It stays upright, however it is held.
    fn is_plumb(&self) -> bool {
        self.is_bulky() || matches!(self.style, Style::Balloon | Style::Lantern)
    }

    pub(super) fn is_in_mouth(&self, on: &Layout) -> bool {
        self.is_drawn() && !self.is_plumb() && on.part::<Arms>().grip(on).is_none()
    }
}

/// The length of a unit in a held thing's frame, whose origin is the grip.
const SCALE: f32 = 0.1;

impl Part for Held {
    fn state(whole: State) -> State {
        if whole.footing == Footing::Striding {
            State { footing: whole.footing, ..State::REST }
        } else {
            State::REST
        }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let facing = on.body.facing;

        let hand = on.part::<Arms>().grip(on);
        let (grip, lean) = self.take_up(pen, on, hand);
        let f = Frame::at(grip).sided(facing).scaled(SCALE).turned(if self.is_plumb() { 0.0 } else { -lean });
        // A hand lies over a book's corner, and round the root of a fish's tail.
        let f = match (hand, self.style) {
            (Some(_), Style::Book) => f.shifted(0.5, 0.45),
            (Some(_), Style::Fish) => f.scaled(1.25).shifted(0.0, -0.3),
            _ => f,
        };
        self.thing(pen, on, f);
    }
}

impl Held {
    /// Puts it on the bone that carries it. Returns where it is gripped, and how far it leans in radians.
    fn take_up(&self, pen: &mut Pen, on: &Layout, hand: Option<Vec2>) -> (Vec2, f32) {
        let facing = on.body.facing;
        let bulky = self.is_bulky();
        match hand {
            Some(grip) => {
                let depth = if bulky && self.style != Style::Book { Depth::Arms } else { Depth::Carried };
                let reach = Vec2::Y * SCALE * if self.style == Style::Lantern { -1.8 } else { 1.0 };
                pen.ride(depth, Limb::Held, facing, grip, reach);
                // It leans out far enough to be seen past the head.
                let overhang = [on.head.at(facing, 0.0), on.head.at(facing * 0.8, -0.6)]
                    .map(|edge| (edge.x - grip.x) * facing);
                let least = if self.style == Style::Umbrella { 0.62 } else { 0.24 };
                (grip, ((overhang[0].max(overhang[1]) + 0.1) / 0.2).clamp(least, 1.0))
            }
            // What stood on the floor is picked up for the journey.
            None if bulky && pen.state.footing == Footing::Striding => {
                pen.ride(Depth::Brows, Limb::Mouth, 0.0, on.mouth.origin(), Vec2::ZERO);
                (on.mouth.origin() - vec2(0.0, 0.05), 0.0)
            }
            None if self.is_plumb() => {
                let depth = if bulky { Depth::Arms } else { Depth::Carried };
                let limb = if bulky { Limb::Root } else { Limb::Body };
                pen.on(depth, limb);
                let chest = if on.body.is_quad() {
                    on.body.frame.point(0.0, 0.86).x
                } else {
                    facing * (on.body.half.x + 0.04)
                };
                (vec2(chest, if bulky { 0.085 } else { 0.2 }), 0.0)
            }
            None => {
                pen.ride(Depth::Face, Limb::Mouth, 0.0, on.mouth.origin(), Vec2::ZERO);
                match self.style {
                    // These are gripped crosswise, by the middle.
                    Style::Bone => (on.mouth.point(0.0, -0.13) - Vec2::X * facing * 0.52 * SCALE, 1.64),
                    Style::Fish => (on.mouth.point(0.0, -0.2) - Vec2::X * facing * 0.8 * SCALE, 1.64),
                    _ => (on.mouth.point(facing * 0.4, -0.1), 1.78),
                }
            }
        }
    }

    fn thing(&self, pen: &mut Pen, on: &Layout, f: Frame) {
        let colors = &on.colors;

        match self.style {
            Style::None => {}
            Style::Balloon => things::balloon(pen, on, f),
            Style::Lantern => things::lantern(pen, colors, f),
            Style::Umbrella => things::umbrella(pen, on, f),
            Style::Wand => things::wand(pen, colors, f),
            Style::Sword => things::sword(pen, colors, f),
            Style::Trident => things::trident(pen, colors, f),
            Style::Flag => things::flag(pen, colors, f),
            Style::Flower => things::flower(pen, colors, f),
            Style::Lolly => things::lolly(pen, colors, f),
            Style::Spoon => things::spoon(pen, colors, f),
            Style::Brush => things::brush(pen, colors, f),
            Style::Bone => things::bone(pen, colors, f),
            Style::Fish => things::fish(pen, f),
            Style::Carrot => things::carrot(pen, colors, f),
            Style::Shield => things::shield(pen, colors, f),
            Style::Book => things::book(pen, colors, f),
            Style::Mug => things::mug(pen, colors, f),
            Style::Ball => things::ball(pen, colors, f),
        }
    }
}
