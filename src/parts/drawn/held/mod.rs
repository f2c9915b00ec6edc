//! Things that are carried: in a hand, or failing that in the mouth or at the feet.

mod everyday;
mod things;
mod weapons;

pub(super) use self::things::flame;
use super::arms::Arms;
use super::ears::Ears;
use crate::parts::layout::{Body, Carry, Wield};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Balloon, Lantern, Umbrella, Wand, Sword, Trident, Flag, Flower,
        Lolly, Spoon, Brush, Bone, Fish, Carrot, Shield, Book, Mug, Ball,
        Axe, Bow, Staff, Spear, Hammer, Torch, Dagger, Club, Scythe, Buckler, Potion,
        Laptop, Phone, Pencil, Plant, Bag, Cane, Cheese, Candle, Spanner, Lute, Key, Broom, Cone,
    }
}

params! {
    struct Held = "held" {
        /// What the hand that leads carries.
        style: Style = choice(&[(Style::None, 1)]),
        /// What the other hand carries. A creature with no hands has only the first.
        other: Style = choice(&[(Style::None, 1)]).neutral("none"),
        /// The size of the first, as a multiple of the usual.
        size: f32 = number(0.7..=2.0).usually(1.0..=1.0).neutral("1"),
    }
}

impl Style {
    /// With no hand to take it, it stands on the floor.
    fn is_bulky(self) -> bool {
        use Style::*;
        matches!(self, Shield | Book | Mug | Ball | Buckler | Potion | Laptop | Plant | Cheese | Candle)
    }

    /// It stays upright, however it is held.
    fn is_plumb(self) -> bool {
        self.is_bulky() || matches!(self, Self::Balloon | Self::Lantern | Self::Bag | Self::Lute)
    }

    /// It reaches down to the floor.
    fn is_long(self) -> bool {
        matches!(self, Self::Staff | Self::Spear | Self::Scythe | Self::Cane | Self::Broom)
    }

    fn wield(self) -> Wield {
        use Style::*;
        match self {
            None => Wield::Nothing,
            Spear | Trident | Dagger | Cane | Pencil | Key | Umbrella | Carrot | Broom => Wield::Thrust,
            Hammer | Club | Staff | Spanner | Bone | Spoon | Lolly => Wield::Smash,
            Bow => Wield::Bow,
            Shield | Buckler => Wield::Shield,
            Phone | Cone => Wield::Level,
            _ if self.is_plumb() => Wield::Level,
            _ => Wield::Slash,
        }
    }

    fn carry(self) -> Option<Carry> {
        match self {
            Self::None => None,
            Self::Lantern | Self::Bag | Self::Cane | Self::Lute => Some(Carry::Low),
            Self::Phone | Self::Cone => Some(Carry::Close),
            _ if self.is_bulky() => Some(Carry::Close),
            _ => Some(Carry::Aloft),
        }
    }
}

impl Held {
    /// For the hand that leads, and the other.
    pub(crate) fn carrying(&self, body: &Body) -> [Option<Carry>; 2] {
        let hands_meet = self.other == Style::None && !body.seamless && body.figure.grown > 0.25;
        match self.style {
            Style::Book | Style::Laptop if hands_meet => [Some(Carry::Read), None],
            Style::Lute if hands_meet => [Some(Carry::Played), None],
            _ => [self.style.carry(), self.other.carry()],
        }
    }

    /// For the hand that leads, and the other.
    pub(crate) fn wielding(&self, body: &Body) -> [Wield; 2] {
        // A lute is swung by its neck.
        let is_played = self.carrying(body)[0] == Some(Carry::Played);
        [if is_played { Wield::Smash } else { self.style.wield() }, self.other.wield()]
    }

    pub(super) fn is_in_mouth(&self, on: &Layout) -> bool {
        self.style != Style::None
            && !self.style.is_plumb()
            && on.part::<Arms>().grip(on, on.body.facing).is_none()
    }
}

/// The length of a unit in a held thing's frame, whose origin is the grip.
const SCALE: f32 = 0.1;

impl Part for Held {
    fn state(whole: State) -> State {
        match whole {
            State { flourish: flourish @ Some(Flourish::Arrow), .. } => State { flourish, ..State::REST },
            State { footing: footing @ Footing::Striding, .. } => State { footing, ..State::REST },
            _ => State::REST,
        }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let facing = on.body.facing;
        for (style, side, size) in [(self.style, facing, self.size), (self.other, -facing, 1.0)] {
            match on.part::<Arms>().grip(on, side) {
                _ if style == Style::None => {}
                Some((grip, depth)) if matches!(on.carry(side), Some(Carry::Read | Carry::Played)) => {
                    style.in_both_hands(pen, on, (grip, depth), size);
                }
                Some((grip, depth)) => style.in_hand(pen, on, side, (grip, depth), size),
                None if side == facing => style.without_hands(pen, on, size),
                None => {}
            }
        }
    }
}

impl Style {
    fn in_hand(self, pen: &mut Pen, on: &Layout, side: f32, (grip, depth): (Vec2, Depth), size: f32) {
        let outward = if on.in_profile() { on.body.facing } else { side };
        // It leans out far enough to be seen past the head.
        let overhang = [on.head.at(outward, 0.0), on.head.at(outward * 0.8, -0.6)]
            .map(|edge| (edge.x - grip.x) * outward);
        let margin = if on.part::<Ears>().stick_out() { 0.2 } else { 0.1 };
        let clearing = (overhang[0].max(overhang[1]) + margin) / 0.2;
        let is_overhead = self == Self::Umbrella && depth == Depth::FarArm && on.body.figure.grown > 0.3;
        let lean = match self {
            Self::Cane => 0.0,
            Self::Phone | Self::Cone => 0.12,
            _ if self.is_plumb() => 0.0,
            _ if self.is_long() || self == Self::Bow => (0.4 * clearing).clamp(0.06, 0.36),
            Self::Umbrella if is_overhead => -0.3,
            Self::Umbrella => clearing.clamp(0.5, 0.7),
            _ => clearing.clamp(0.24, 1.0),
        };
        let size = size * (1.0 + 0.15 * on.body.figure.grown);
        let handle = Frame::at(grip).sided(outward).scaled(SCALE * size).turned(-lean);
        // A hand lies over a book's corner, and round the root of a fish's tail.
        let f = match self {
            Self::Book => handle.shifted(0.4, 0.5),
            Self::Ball => handle.shifted(-0.25, 0.9),
            Self::Mug => handle.shifted(0.5, 0.3),
            Self::Shield | Self::Buckler => handle.scaled(1.0 + 0.75 * on.body.figure.grown),
            Self::Laptop => handle.scaled(1.3).shifted(0.25, 0.8),
            Self::Plant | Self::Cheese | Self::Potion | Self::Candle => handle.shifted(0.15, 0.8),
            Self::Umbrella if is_overhead => {
                handle.stretched(1.6, (on.head.at(0.0, 1.0).y + 0.15 - grip.y) / (4.2 * SCALE * size))
            }
            Self::Umbrella => handle.stretched(1.25, 1.0),
            Self::Fish => handle.scaled(1.25).shifted(0.0, -0.3),
            Self::Bow => handle.scaled((grip.y / 0.27).clamp(0.6, 1.2)),
            _ => handle,
        };
        // Its bone points to its weight, which is what it strikes with.
        let is_under = matches!(self, Self::Lantern | Self::Bag | Self::Lute | Self::Cane);
        let way = if is_under { vec2(0.01 * on.body.facing, -1.0) * SCALE } else { f.0.y_axis };
        // The hand is behind a shield, and shows once that is put away.
        let is_covered = matches!(self, Self::Shield | Self::Buckler) && on.shows_face();
        for is_hand in [is_covered, !is_covered] {
            if is_hand {
                pen.ride(depth, Limb::Grip, side, grip, Vec2::Y * SCALE);
                on.part::<Arms>().close_round(pen, on, handle);
            } else {
                pen.ride(depth, Limb::Held, side, grip, way);
                self.thing(pen, on, f);
            }
        }
    }

    /// It lies between the chest and the other hand.
    fn in_both_hands(self, pen: &mut Pen, on: &Layout, (grip, depth): (Vec2, Depth), size: f32) {
        let facing = on.body.facing;
        let depth = if on.shows_face() { Depth::Neckwear } else { depth };
        let way = if self == Self::Lute { (on.strings() - grip).normalize_or(Vec2::Y) } else { Vec2::Y };
        pen.ride(depth, Limb::Held, facing, grip, way * SCALE);
        let (_, half) = on.lectern();
        let middle = Frame::at(grip + vec2(-facing * half, 0.02)).sided(facing);
        match self {
            Self::Book => {
                things::open_book(pen, &on.colors, middle.turned(0.08).stretched(half, 0.085 * size))
            }
            Self::Laptop => everyday::laptop(
                pen,
                &on.colors,
                middle.stretched(1.3 * half, 0.15 * size).shifted(-0.05, 0.55),
            ),
            _ => everyday::lute(pen, &on.colors, Frame::facing(grip, (grip - on.strings()) * size / 1.45)),
        }
        pen.ride(depth, Limb::Grip, facing, grip, Vec2::Y * SCALE);
        on.part::<Arms>().close_round(pen, on, Frame::at(grip).sided(-facing).scaled(SCALE));
    }

    fn without_hands(self, pen: &mut Pen, on: &Layout, size: f32) {
        let body = &on.body;
        let facing = body.facing;
        let mouth = on.mouth.origin();
        let (grip, lean) = match self {
            // What stood on the floor is picked up for the journey.
            _ if self.is_bulky() && pen.state.footing == Footing::Striding => {
                pen.ride(
                    if on.shows_face() { Depth::Brows } else { Depth::Face },
                    Limb::Mouth,
                    0.0,
                    mouth,
                    Vec2::ZERO,
                );
                (mouth - vec2(0.0, 0.05), 0.0)
            }
            _ if self.is_plumb() => {
                let is_seen = self.is_bulky() && on.shows_face();
                pen.on(
                    if is_seen { Depth::Arms } else { Depth::FarArm },
                    if self.is_bulky() { Limb::Root } else { Limb::Body },
                );
                let beside = body.pelvis.x + facing * (body.half.x * body.widths[0].max(1.0) + 0.04);
                let chest = if body.is_lengthwise() { body.frame.point(0.0, 0.98).x } else { beside };
                (vec2(chest, if self.is_bulky() { 0.085 * size } else { body.pelvis.y.max(0.2) }), 0.0)
            }
            _ => {
                pen.ride(Depth::Face, Limb::Mouth, 0.0, mouth, Vec2::ZERO);
                match self {
                    // These are gripped crosswise, by the middle.
                    Self::Bone => (on.mouth.point(0.0, -0.06) - Vec2::X * facing * 0.52 * SCALE * size, 1.64),
                    Self::Fish => (on.mouth.point(0.0, -0.2) - Vec2::X * facing * 0.8 * SCALE * size, 1.64),
                    _ => (on.mouth.point(if on.in_profile() { 0.0 } else { facing * 0.4 }, -0.1), 1.7),
                }
            }
        };
        self.thing(pen, on, Frame::at(grip).sided(facing).scaled(SCALE * size).turned(-lean));
    }

    fn thing(self, pen: &mut Pen, on: &Layout, f: Frame) {
        let colors = &on.colors;
        // How far a long thing reaches below the grip, which is to the floor unless it is in a mouth.
        let up = f.point(0.0, 1.0) - f.origin();
        let foot = if up.y > 0.5 * SCALE { -(f.origin().y - 0.004) / up.y } else { -1.5 };
        match self {
            Self::None => {}
            Self::Balloon => things::balloon(pen, on, f),
            Self::Lantern => things::lantern(pen, colors, f),
            Self::Umbrella => things::umbrella(pen, on, f),
            Self::Wand => things::wand(pen, colors, f),
            Self::Flag => things::flag(pen, colors, f),
            Self::Flower => things::flower(pen, colors, f),
            Self::Lolly => things::lolly(pen, colors, f),
            Self::Spoon => things::spoon(pen, colors, f),
            Self::Brush => things::brush(pen, colors, f),
            Self::Bone => things::bone(pen, colors, f),
            Self::Fish => things::fish(pen, f),
            Self::Carrot => things::carrot(pen, colors, f),
            Self::Book => things::book(pen, colors, f),
            Self::Mug => things::mug(pen, colors, f),
            Self::Ball => things::ball(pen, colors, f),
            Self::Sword => weapons::sword(pen, colors, f),
            Self::Trident => weapons::trident(pen, colors, f),
            Self::Shield => weapons::shield(pen, on, f),
            Self::Axe => weapons::axe(pen, colors, f),
            Self::Bow => weapons::bow(pen, colors, f),
            Self::Staff => weapons::staff(pen, colors, f, foot),
            Self::Spear => weapons::spear(pen, colors, f, foot),
            Self::Hammer => weapons::hammer(pen, colors, f),
            Self::Torch => weapons::torch(pen, colors, f),
            Self::Dagger => weapons::dagger(pen, colors, f),
            Self::Club => weapons::club(pen, colors, f),
            Self::Scythe => weapons::scythe(pen, colors, f, foot),
            Self::Buckler => weapons::buckler(pen, colors, f),
            Self::Potion => everyday::potion(pen, colors, f),
            Self::Laptop => everyday::laptop(pen, colors, f),
            Self::Phone => everyday::phone(pen, colors, f),
            Self::Pencil => everyday::pencil(pen, colors, f),
            Self::Plant => everyday::plant(pen, colors, f),
            Self::Bag => everyday::bag(pen, colors, f.scaled((f.origin().y / 0.2).min(1.0))),
            Self::Cane => everyday::cane(pen, colors, f, foot),
            Self::Cheese => everyday::cheese(pen, colors, f),
            Self::Candle => everyday::candle(pen, colors, f),
            Self::Spanner => everyday::spanner(pen, colors, f),
            Self::Lute => everyday::lute(pen, colors, f.scaled((f.origin().y / 0.24).min(1.2))),
            Self::Key => everyday::key(pen, colors, f),
            Self::Broom => everyday::broom(pen, colors, f, foot),
            Self::Cone => everyday::cone(pen, colors, f),
        }
    }
}
