//! Legs.

mod feet;
mod seat;
mod sitting;
mod stance;
mod standing;

use self::feet::Foot;
use self::seat::Seat;
use self::stance::Leg;
use self::standing::Stance;
use super::clothes::Clothes;
use super::coat::{Coat, rings};
use super::jointed::{self, Jointed};
use super::torso::{Hem, Torso};
use crate::geometry::sort_by_rank;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Shoes, Boots, Sneakers, Slippers, Pointy, Stilts, Bare, Paws, Claws, Stumps, Hooves, Talons, Webbed,
        Loafers, Heels, Sandals, Greaves, Bones, Hoses, Paddles,
    }
}

params! {
    struct Legs = "legs" {
        /// The kind of leg and foot.
        style: Style = choice(&[
            (Style::Shoes, 5), (Style::Boots, 4), (Style::Sneakers, 3), (Style::Bare, 1),
        ]),
        /// From the floor to the body on a figure two heads tall, in world units.
        length: f32 = number(0.08..=0.36).usually(0.14..=0.24),
        /// Their thickness, as a multiple of the usual.
        girth: f32 = number(0.7..=1.5).usually(0.9..=1.15),
        /// How a creature on two legs stands. One with no legs leans as it would.
        stance: Stance = choice(&[
            (Stance::Easy, 6), (Stance::Astride, 2), (Stance::Together, 1), (Stance::Step, 3),
            (Stance::Crossed, 1), (Stance::Pigeon, 1),
        ]).neutral("easy"),
        /// What a seated creature sits on, unless it sits on its haunches.
        seat: Seat = choice(&[(Seat::Floor, 1)]).neutral("floor"),
        /// The colour of shoes. With `auto` they are leather, or take the accent.
        color: Option<Color> = own_color(),
    }
}

impl Part for Legs {
    fn state(State { footing, .. }: State) -> State {
        State { footing, ..State::REST }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let thigh = self.radii(on, None)[0];
        let is_perched = on.body.base == Base::Sit && self.is_off_the_floor();
        if is_perched {
            self.seat.draw(pen, on);
        }
        let mut legs = Vec::new();
        for side in on.body.sides() {
            match on.body.base {
                Base::Biped => {
                    let toe = match self.style {
                        Style::Stumps => 0.05,
                        Style::Paws | Style::Bare | Style::Claws | Style::Hooves => 0.08,
                        _ => 0.098,
                    };
                    legs.push(self.stance.standing(on, side, pen.state.footing, toe));
                }
                Base::Sit if is_perched => legs.push(stance::perched(on, side, thigh)),
                Base::Sit if self.has_haunches() => {
                    sitting::haunch(pen, on, side);
                    legs.push(stance::propping(on, side, self.radius(on)));
                }
                Base::Sit if self.shows_soles() && !on.in_profile() => {
                    let leg = on.part::<Clothes>().trousers(on).map_or(self.skin(on), |cloth| cloth.color);
                    sitting::splayed(pen, on, side, self.radius(on), [leg, self.skin(on)]);
                }
                Base::Sit => legs.push(stance::seated(on, side, thigh)),
                Base::Quad => {
                    let side = side * on.body.facing;
                    legs.extend([Limb::Leg, Limb::Foreleg].map(|limb| stance::of_four(on, limb, side)));
                }
                Base::Float if on.part::<Torso>().hem == Hem::Feet => legs.push(stance::dangling(on, side)),
                Base::Blob | Base::Float | Base::Plush => {}
            }
        }
        sort_by_rank(&mut legs, |leg| u32::from(leg.shade == 0.0));
        for leg in legs {
            self.leg(pen, on, leg);
        }
    }
}

impl Legs {
    /// Whether it sits as a cat does, with its forelegs on the floor.
    pub(super) fn sits_on_haunches(&self, on: &Layout) -> bool {
        on.body.base == Base::Sit && self.has_haunches()
    }

    pub(crate) fn has_haunches(&self) -> bool {
        matches!(self.style, Style::Paws | Style::Paddles)
    }

    /// Whether it has something to sit on.
    pub(crate) fn is_off_the_floor(&self) -> bool {
        self.seat != Seat::Floor && !self.has_haunches()
    }

    /// Whether it sits as a teddy bear does.
    fn shows_soles(&self) -> bool {
        matches!(self.style, Style::Claws | Style::Stumps | Style::Talons | Style::Webbed)
    }

    pub(crate) fn wears_shoes(&self) -> bool {
        use Style::*;
        matches!(self.style, Shoes | Boots | Sneakers | Slippers | Loafers | Heels | Sandals | Greaves)
    }

    /// Whether it has no flesh to fill out its hips.
    fn is_spindly(&self) -> bool {
        matches!(self.style, Style::Stilts | Style::Talons | Style::Webbed | Style::Bones)
    }

    fn skin(&self, on: &Layout) -> Color {
        match self.style {
            Style::Talons | Style::Webbed => on.colors.gold(),
            Style::Hoses => on.colors.steel(),
            _ => on.colors.skin,
        }
    }

    /// Of the shin.
    fn radius(&self, on: &Layout) -> f32 {
        let usual = match self.style {
            _ if self.is_spindly() => 0.012,
            Style::Paws => 0.038,
            Style::Stumps => 0.052,
            Style::Claws => 0.036,
            Style::Hoses | Style::Paddles => 0.022,
            _ => 0.029,
        };
        usual * self.girth * on.body.figure.flesh
    }

    /// From the hip to the ankle.
    fn radii(&self, on: &Layout, haunch: Option<f32>) -> [f32; 5] {
        let r = self.radius(on);
        let grown = on.body.figure.grown;
        if self.is_spindly() || self.style == Style::Hoses {
            return [r; 5];
        }
        let ankle =
            if matches!(self.style, Style::Paws | Style::Stumps) { 0.9 } else { lerp(0.9, 0.68, grown) };
        if let Some(haunch) = haunch {
            let haunch = haunch.max(1.15 * r);
            return [haunch, lerp(r, haunch, 0.85), lerp(r, haunch, 0.32), r, r * ankle];
        }
        let thigh = on.body.thighs().0.max(1.2 * r);
        [thigh, lerp(r, thigh, 0.72), 1.08 * r, lerp(1.02, 1.14, grown) * r, ankle * r]
    }

    /// The outline of a foot that is all one with its leg, if it is.
    fn bare_foot(&self, on: &Layout, leg: &Leg, radius: f32) -> Option<Path> {
        let toe = leg.foot_length
            * match self.style {
                Style::Paws if on.body.base == Base::Biped => 0.044,
                Style::Paws => 0.026,
                Style::Bare | Style::Claws | Style::Sandals | Style::Heels => 0.05,
                Style::Stumps => 0.006,
                _ => return None,
            };
        let r = radius;
        let mut foot = curve![UNIT;
            o(-1.08 * r, 0.02) o(-0.6 * r, 0.004) o(0.5 * toe, 0.002)
            o(0.7 * r + toe, 0.005) o(r + toe, 0.022) o(r + 0.3 * toe, 0.042)
        ];
        if leg.joints[2].distance(leg.sole) > 0.08 {
            foot.knots.push(Knot::o(vec2(r * 0.92, 0.062)));
        }
        Some(leg.foot().put(foot))
    }

    fn leg(&self, pen: &mut Pen, on: &Layout, leg: Leg) {
        let [hip, knee, ankle] = leg.joints;
        let limb = Jointed { joints: leg.joints, radii: self.radii(on, leg.haunch) };
        let skin = self.skin(on).deeper(leg.shade);
        let coat = on.part::<Coat>();
        let trousers = on.part::<Clothes>().trousers(on).filter(|_| leg.limb == Limb::Leg);
        pen.bend(leg.depth, leg.limb, leg.side, &[hip, knee, ankle, leg.sole]);
        let foot = self.bare_foot(on, &leg, limb.radii[4]);
        let bare_from = trousers.map_or(0.0, |cloth| if cloth.share > 0.7 { 0.75 } else { 0.2 });
        if self.style == Style::Bones {
            let heel = leg.foot().point(0.0, 0.034);
            let joints: &[Vec2] =
                if ankle.y > leg.sole.y + 0.07 { &[hip, knee, ankle, heel] } else { &[hip, knee, heel] };
            jointed::bones(pen, joints, skin);
        } else {
            // A shin that is not upright is carried on into its shoe.
            let into_shoe =
                || curve![leg.foot(); o(-0.7 * limb.radii[4], 0.025) o(0.7 * limb.radii[4], 0.025)];
            let piece = limb.piece([bare_from, 1.0], Some(foot.unwrap_or_else(into_shoe)), None);
            piece.draw(pen, skin, |pen| {
                if leg.haunch.is_some() && leg.limb == Limb::Leg && leg.shade == 0.0 {
                    coat.mark_flank(pen, on);
                }
                if coat.is_ringed() {
                    rings(pen, &Path::line([ankle, knee]), on.colors.hair.deeper(leg.shade));
                }
                if let Some(tips) = coat.tips(on) {
                    pen.flat(&leg.foot().oval(0.0, 0.0, 0.11, 0.075), tips.deeper(leg.shade));
                }
                if self.style == Style::Hoses {
                    jointed::ribs(pen, &limb);
                }
            });
        }
        let dress = |pen: &mut Pen| {
            let Some(cloth) = trousers else { return };
            let limb = Jointed { radii: limb.radii.map(|radius| radius.max(0.027)), ..limb };
            let is_standing = on.body.base == Base::Biped && !on.in_profile();
            cloth.draw_leg(pen, &limb, is_standing.then_some(vec2(leg.side, 0.0)), leg.shade);
        };
        // Trousers go into boots, and over anything else.
        let is_booted = matches!(self.style, Style::Boots | Style::Greaves);
        if is_booted {
            dress(pen);
        }
        pen.stiffen();
        pen.over(coat.tips(on).unwrap_or(skin));
        self.foot(pen, on, &leg);
        if !is_booted {
            pen.bend(leg.depth, leg.limb, leg.side, &[hip, knee, ankle, leg.sole]);
            dress(pen);
        }
    }

    fn foot(&self, pen: &mut Pen, on: &Layout, leg: &Leg) {
        let colors = &on.colors;
        let figure = on.body.figure;
        let size = 0.034 * (self.girth * figure.flesh).clamp(0.95, 1.3);
        let f = Foot { frame: leg.foot().scaled(size), length: leg.foot_length };
        let own = |usual: Color| self.color.unwrap_or(usual).deeper(leg.shade);
        let leather = colors.wood().deeper(0.45);
        let skin = self.skin(on).deeper(leg.shade);
        // A boot leans with its shin, so it is low on one that slopes.
        let upright = (leg.joints[1] - leg.joints[2]).normalize_or(Vec2::Y).dot(leg.foot().0.y_axis);
        let top = lerp(2.0, lerp(2.9, 4.2, figure.grown), smoothstep(0.85, 0.99, upright));
        match self.style {
            Style::Shoes | Style::Stilts => feet::shoe(pen, f, own(leather)),
            Style::Loafers => feet::loafer(pen, colors, f, own(leather)),
            Style::Heels => feet::heel(pen, f, own(colors.accent)),
            Style::Sandals => feet::sandal(pen, f, own(leather)),
            Style::Boots => feet::boot(pen, f, own(colors.accent), top),
            Style::Greaves => feet::greave(pen, colors, f, top),
            Style::Sneakers => feet::sneaker(pen, colors, f, own(colors.accent)),
            Style::Slippers => feet::slipper(pen, colors, f, own(colors.accent.lighter(0.4))),
            Style::Pointy => feet::pointy(pen, f, own(colors.accent)),
            Style::Hoses => feet::block(pen, f, own(colors.skin)),
            Style::Hooves => feet::hoof(pen, f, leather.deeper(leg.shade)),
            Style::Talons => feet::talons(pen, f, skin),
            Style::Webbed => feet::web(pen, f, skin),
            Style::Paddles => feet::paddle(pen, f.frame, skin),
            Style::Bones => feet::bony(pen, f, skin),
            // A heel shows no toes.
            _ if !on.shows_face() => {}
            Style::Bare => feet::toes(pen, f, [1.4, 1.85]),
            Style::Paws if on.body.base == Base::Biped => feet::toes(pen, f, [0.9, 1.5]),
            Style::Paws => feet::toes(pen, f, [0.3, 1.05]),
            Style::Claws => feet::claws(pen, colors, f),
            Style::Stumps => feet::toenails(pen, colors, f),
        }
    }
}
