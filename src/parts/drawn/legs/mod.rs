//! Legs and feet, on each of the three bases.

mod feet;

use super::clothes::Clothes;
use super::coat::{Coat, rings};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Shoes, Boots, Sneakers, Slippers, Pointy, Stilts, Bare, Paws, Claws, Stumps, Hooves, Talons, Webbed,
    }
}

params! {
    struct Legs = "legs" {
        /// The kind of leg and foot.
        style: Style = choice(&[
            (Style::Shoes, 5), (Style::Boots, 4), (Style::Sneakers, 3), (Style::Bare, 1),
        ]),
        /// From the floor to the body, in world units.
        length: f32 = number(0.08..=0.36).usually(0.14..=0.24),
        /// Their thickness, as a multiple of the usual.
        girth: f32 = number(0.7..=1.5).usually(0.9..=1.15),
    }
}

/// One leg. Its frame is at the sole, in world units, with x toward the toes and y up the leg.
#[derive(Clone, Copy)]
struct Leg {
    frame: Frame,
    hip: Vec2,
    /// The thigh's thickness, as a multiple of the shin's.
    thigh: f32,
    /// How much darker it is for being on the far side.
    shade: f32,
}

impl Part for Legs {
    fn state(State { footing, .. }: State) -> State {
        State { footing, ..State::REST }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        match on.body.base {
            Base::Biped => self.standing(pen, on),
            Base::Sit if self.sits_on_haunches(on) => self.on_haunches(pen, on),
            Base::Sit | Base::Plush => self.splayed(pen, on),
            Base::Quad => self.on_all_fours(pen, on),
        }
    }
}

impl Legs {
    /// Whether it sits as a cat does, with its forelegs on the floor.
    pub(super) fn sits_on_haunches(&self, on: &Layout) -> bool {
        on.body.base == Base::Sit && self.has_haunches()
    }

    pub(crate) fn has_haunches(&self) -> bool {
        self.style == Style::Paws
    }

    fn radius(&self) -> f32 {
        self.girth
            * match self.style {
                Style::Stilts | Style::Talons | Style::Webbed => 0.012,
                Style::Paws => 0.04,
                Style::Stumps => 0.054,
                Style::Claws => 0.036,
                _ => 0.029,
            }
    }

    fn standing(&self, pen: &mut Pen, on: &Layout) {
        let apart = (on.body.width_at(-0.8) * on.body.half.x * 0.5).max(self.radius() + 0.014);
        for side in SIDES {
            let splay = pen.rng.range(-0.03, 0.26) * self.length;
            // Well turned, it points both feet the way that it faces.
            let toes = match pen.state.footing {
                Footing::Rest if on.head.turn.abs() > 0.42 => on.body.facing,
                Footing::Striding => on.body.facing,
                Footing::Rest | Footing::Seated => side,
            };
            let frame = Frame::at(vec2(side * (apart + splay), 0.0)).sided(toes);
            let leg =
                Leg { frame, hip: vec2(-splay * side * toes, self.length + 0.05), thigh: 1.2, shade: 0.0 };
            self.leg(pen, on, (Depth::FarLimbs, Limb::Leg, side), leg);
        }
    }

    /// Sitting like a teddy bear, with its soles toward us.
    fn splayed(&self, pen: &mut Pen, on: &Layout) {
        let colors = &on.colors;
        let seat = on.body.width_at(-0.7) * on.body.half.x;
        let bare = if self.is_spindly() { colors.gold() } else { colors.skin };
        let (sole, tread) = match self.style {
            Style::Shoes | Style::Stilts | Style::Hooves => (colors.wood().deeper(0.45), colors.wood()),
            Style::Boots | Style::Pointy | Style::Slippers => (colors.accent, colors.accent.deeper(0.35)),
            Style::Sneakers => (colors.accent, colors.white()),
            _ => (bare, colors.pale()),
        };
        for side in SIDES {
            let f = Frame::at(vec2(side * (seat * 0.86 + self.length * 0.3 + 0.045), 0.072))
                .sided(side)
                .turned(-0.35)
                .scaled(0.072);
            let girth = self.radius().clamp(0.02, 0.058) + 0.012;
            let heel = f.point(0.1, -0.25).max(vec2(f32::MIN, girth));
            let hip = vec2(side * seat * 0.42, 0.1);
            let spine = UNIT.bow(hip.into(), heel.into(), 0.0);
            pen.bend(Depth::Arms, Limb::Leg, side, &[hip, hip.midpoint(heel), heel, heel.lerp(hip, -0.5)]);
            let color = on.part::<Clothes>().trousers(on).map_or(bare, |(_, cloth)| cloth);
            pen.mass(&spine.tube(&[girth * 1.15, girth]), color);
            pen.stiffen();
            let foot = ring![f; o(0, -1) o(0.6, -0.5) o(0.76, 0.45) o(0, 1.08) o(-0.76, 0.45) o(-0.6, -0.5)];
            pen.mass(&foot, sole);
            if self.is_shod() && !self.is_spindly() {
                pen.flat(&f.oval(0.0, 0.3, 0.48, 0.52), tread);
                pen.flat(&f.oval(0.0, -0.55, 0.34, 0.22), tread);
            } else if self.style == Style::Bare {
                pen.flat(&f.oval(0.0, -0.12, 0.42, 0.62), bare.lighter(0.3));
                pen.over(bare);
                for x in [-0.36_f32, 0.0, 0.34] {
                    pen.fine(&f.bow([0.85 * x, 0.62], [x, 1.0 - 0.3 * x.abs()], 0.0));
                }
            } else {
                pen.flat(&f.oval(0.0, -0.22, 0.38, 0.44), tread);
                for x in [-0.4_f32, 0.0, 0.4] {
                    pen.flat(&f.disc(x, 0.66 - x.abs() * 0.45, 0.16), tread);
                }
            }
        }
    }

    /// Whether it has a bird's legs.
    fn is_spindly(&self) -> bool {
        matches!(self.style, Style::Talons | Style::Webbed)
    }

    fn on_haunches(&self, pen: &mut Pen, on: &Layout) {
        let half = on.body.half;
        let skin = on.colors.skin;
        let seat = on.body.width_at(-0.6) * half.x;
        for side in SIDES {
            let frame = Frame::at(vec2(side * seat * 0.8, 0.0)).sided(side);
            pen.bend(Depth::FarLimbs, Limb::Leg, side, &[0.19, 0.13, 0.07, 0.0].map(|y| frame.point(0.0, y)));
            pen.mass(&frame.oval(0.01, 0.105, 0.095, 0.1), skin.deeper(0.06));
            pen.mass(&frame.oval(0.062, 0.03, 0.062, 0.032), on.part::<Coat>().tips(on).unwrap_or(skin));
            for x in [0.075, 0.1] {
                pen.fine(&curve![frame; v(x, 0.028) v(x + 0.003, 0.004)]);
            }
        }
        for side in SIDES {
            let frame =
                Frame::at(vec2(side * (self.radius() + 0.016) + on.head.turn * 0.03, 0.0)).sided(side);
            let leg = Leg { frame, hip: vec2(0.012, half.y * 0.95), thigh: 1.12, shade: 0.0 };
            self.leg(pen, on, (Depth::NearLimbs, Limb::Foreleg, side), leg);
        }
    }

    fn on_all_fours(&self, pen: &mut Pen, on: &Layout) {
        let body = &on.body;
        for (depth, side, shade) in [(Depth::FarLimbs, 1.0, 0.3), (Depth::NearLimbs, -1.0, 0.0)] {
            for (limb, along, thigh) in [(Limb::Leg, -0.62, 1.65), (Limb::Foreleg, 0.42, 1.25)] {
                let hip = body.frame.point(-0.42, along + if side > 0.0 { 0.26 } else { 0.0 });
                let stride =
                    if limb == Limb::Leg { -0.022 } else { 0.0 } + side * 0.01 + pen.rng.about(0.012);
                let frame = Frame::at(vec2(hip.x + body.facing * stride, 0.0)).sided(body.facing);
                let leg = Leg { frame, hip: vec2(-stride, hip.y), thigh, shade };
                self.leg(pen, on, (depth, limb, side), leg);
            }
        }
    }

    fn leg(&self, pen: &mut Pen, on: &Layout, (depth, limb, side): (Depth, Limb, f32), leg: Leg) {
        let Leg { frame, hip, thigh, shade } = leg;
        let r = self.radius();
        let knee = hip * 0.5;
        let spine = curve![frame; o(hip.x, hip.y) o(knee.x, knee.y) o(0, 0)];
        // A thigh, a shin and a foot.
        let foot = (0.075 / hip.y).min(0.45);
        let joints = [1.0, 0.5 + 0.5 * foot, foot, 0.0].map(|t| frame.point(hip.x * t, hip.y * t));
        pen.bend(depth, limb, side, &joints);
        let toe = match self.style {
            Style::Paws => 0.02,
            Style::Bare | Style::Claws => 0.042,
            _ => 0.0,
        };
        let top = r * thigh;
        let shin = r * lerp(1.0, thigh, 0.2);
        let sole = if self.is_shod() { 0.02 } else { 0.002 };
        let ankle = (knee.y * 0.75).min(0.062);
        let outline = curve![frame;
            v(hip.x - top, hip.y) o(knee.x - shin, knee.y) o(-r, ankle * 0.5)
            o(-r * 0.6, sole + r * 0.1) o(toe * 0.5, sole) o(r * 0.55 + toe, sole + r * 0.1)
            o(r + toe, ankle * 0.45) o(r, ankle) o(knee.x + shin, knee.y + 0.01) v(hip.x + top, hip.y)
        ];
        let skin = if self.is_spindly() { on.colors.gold() } else { on.colors.skin }.deeper(shade);
        let round_hip =
            curve![frame; v(hip.x + top, hip.y) o(hip.x, hip.y + top * 0.6) v(hip.x - top, hip.y)];
        pen.fill_with(&outline.clone().then(round_hip), skin, |pen| {
            if on.part::<Coat>().is_ringed() {
                rings(pen, &curve![frame; v(0, 0) v(hip.x * 0.8, hip.y * 0.8)], on.colors.hair.deeper(shade));
            }
            if let Some(tips) = on.part::<Coat>().tips(on) {
                pen.flat(&frame.oval(0.01, 0.0, 0.11, 0.075), tips.deeper(shade));
            }
        });
        pen.edge(&outline, skin);
        pen.over(on.part::<Coat>().tips(on).unwrap_or(skin));
        self.foot(pen, on, frame.scaled(0.034 * self.girth.max(0.95)), shade);
        if let Some((share, cloth)) = on.part::<Clothes>().trousers(on).filter(|_| limb == Limb::Leg) {
            let share = if self.style == Style::Boots { share.min(0.56) } else { share };
            pen.mass(&spine.sleeve(share, &[top.max(0.03) + 0.016, r.max(0.025) + 0.012]), cloth);
        }
    }

    pub(crate) fn wears_shoes(&self) -> bool {
        matches!(self.style, Style::Shoes | Style::Boots | Style::Sneakers | Style::Slippers)
    }

    fn is_shod(&self) -> bool {
        !matches!(self.style, Style::Bare | Style::Paws | Style::Claws | Style::Stumps)
    }

    /// What goes on the end of a leg, in a frame about as wide as the shin's radius.
    fn foot(&self, pen: &mut Pen, on: &Layout, f: Frame, shade: f32) {
        let colors = &on.colors;
        let accent = colors.accent.deeper(shade);
        let leather = colors.wood().deeper(0.45 + shade);
        match self.style {
            Style::Shoes | Style::Stilts => feet::shoe(pen, f, leather),
            Style::Boots => feet::boot(pen, f, accent),
            Style::Sneakers => feet::sneaker(pen, colors, f, accent),
            Style::Slippers => feet::slipper(pen, colors, f, accent),
            Style::Pointy => feet::pointy(pen, f, accent),
            Style::Bare => feet::toes(pen, f),
            Style::Paws => feet::paw(pen, f),
            Style::Claws => feet::claws(pen, colors, f),
            Style::Stumps => feet::toenails(pen, colors, f),
            Style::Hooves => feet::hoof(pen, f, leather),
            Style::Talons => feet::talons(pen, colors, f, shade),
            Style::Webbed => feet::web(pen, colors, f, shade),
        }
    }
}
