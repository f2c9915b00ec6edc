//! Arms.

mod hands;
mod job;
mod stance;

use self::hands::Grasp;
use self::stance::{Placed, Stance};
use super::clothes::Clothes;
use super::coat::{Coat, rings};
use super::jointed::{self, Jointed};
use super::legs::Legs;
use crate::parts::Gesture;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Mitten, Fingers, Paw, Claw, Noodle, Glove, Brawny, Flipper, Wing, Pincer, Tentacle,
        Bones, Hose, Nub, Pads,
    }
}

params! {
    struct Arms = "arms" {
        /// The kind of arm and hand. A creature on four legs has none.
        style: Style = choice(&[(Style::Mitten, 3), (Style::Fingers, 3)]),
        /// How they are held at rest.
        stance: Stance = choice(&[
            (Stance::Down, 6), (Stance::Out, 3), (Stance::Hips, 3),
            (Stance::Wave, 4), (Stance::Cheer, 1), (Stance::Clasp, 2),
        ]),
        /// From shoulder to wrist on a figure two heads tall, in world units.
        length: f32 = number(0.12..=0.32).usually(0.17..=0.22),
    }
}

/// Skin lighter than this is the only kind that wears white gloves.
const PALE_SKIN: f32 = 0.72;

impl Part for Arms {
    fn state(State { gesture, .. }: State) -> State {
        State { gesture, ..State::REST }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if !self.are_drawn(on) {
            return;
        }
        for side in on.body.sides() {
            let rest = self.at_rest(on, side);
            let (limb, placed) = match pen.state.gesture {
                Gesture::Rest => (Limb::Arm, rest),
                gesture => (Limb::LooseArm, loose(on, side, rest, gesture)),
            };
            pen.bend(placed.depth, limb, side, &placed.joints);
            self.arm(pen, on, side, placed);
        }
    }
}

/// An arm held half out and a little bent, from where its bones can take it anywhere.
fn loose(on: &Layout, side: f32, rest: Placed, gesture: Gesture) -> Placed {
    let shoulder = rest.joints[0];
    let link = |angle: f32| direction(side * angle - 0.5 * PI) * 0.5 * on.body.figure.arm;
    let joints = [shoulder, shoulder + link(0.6), shoulder + link(0.6) + link(0.85)];
    if on.carry(side).is_some() {
        return Placed { joints, ..rest };
    }
    let grasp = if gesture == Gesture::Reaching { Grasp::Open } else { Grasp::Relaxed };
    Placed {
        joints,
        grasp,
        depth: if stance::is_round_the_corner(on, side) || !on.shows_face() {
            Depth::FarArm
        } else {
            Depth::Arms
        },
    }
}

impl Arms {
    /// How far what they are doing lifts the chin, from −1 to 1.
    pub(crate) fn spirit(&self) -> f32 {
        if self.style == Style::None { 0.0 } else { self.stance.spirit() }
    }

    pub(super) fn are_drawn(&self, on: &Layout) -> bool {
        self.style != Style::None && !on.body.is_quad() && !on.part::<Legs>().sits_on_haunches(on)
    }

    fn at_rest(&self, on: &Layout, side: f32) -> Placed {
        self.stance.place(on, side, self.style == Style::Brawny)
    }

    /// The middle of the hand on a side and the depth that it is at, if there is one.
    pub(super) fn grip(&self, on: &Layout, side: f32) -> Option<(Vec2, Depth)> {
        let Placed { joints: [_, elbow, wrist], depth, .. } = self.at_rest(on, side);
        self.are_drawn(on).then(|| (wrist + (wrist - elbow).normalize() * 0.02, depth))
    }

    /// Closes a hand round something, in axes whose x runs away from the arm.
    pub(super) fn close_round(&self, pen: &mut Pen, on: &Layout, handle: Frame) {
        let size = self.hand_size(on) * if self.style == Style::Paw { 1.25 } else { 1.08 };
        hands::grip(pen, handle.scaled(size / handle.unit()), self.hand_color(on), self.has_fingers());
    }

    fn has_fingers(&self) -> bool {
        matches!(self.style, Style::Fingers | Style::Glove | Style::Brawny | Style::Bones)
    }

    /// The colour of the end of a forelimb, if it has one, and whether that has fingers.
    #[cfg(feature = "app")]
    pub(in crate::parts) fn forepaw(&self, on: &Layout) -> Option<(Color, bool)> {
        if on.body.is_quad() || on.part::<Legs>().sits_on_haunches(on) {
            return Some((on.part::<Coat>().tips(on).unwrap_or(on.colors.skin), false));
        }
        self.are_drawn(on).then(|| (self.hand_color(on), self.has_fingers()))
    }

    fn hand_size(&self, on: &Layout) -> f32 {
        let figure = on.body.figure;
        0.039 * figure.flesh.sqrt() * if self.style == Style::Brawny { 1.4 } else { 1.0 }
    }

    fn color(&self, on: &Layout) -> Color {
        match self.style {
            Style::Wing => on.colors.skin.mix(on.colors.hair, 0.55),
            Style::Hose => on.colors.steel(),
            _ => on.colors.skin,
        }
    }

    fn hand_color(&self, on: &Layout) -> Color {
        match self.style {
            Style::Glove if on.colors.skin.lightness() > PALE_SKIN => on.colors.white(),
            Style::Glove => on.colors.accent.deeper(0.35),
            Style::Paw => on.part::<Coat>().tips(on).unwrap_or(on.colors.skin),
            _ => self.color(on),
        }
    }

    /// From the shoulder to the wrist.
    fn radii(&self, on: &Layout) -> [f32; 5] {
        let figure = on.body.figure;
        let radii = match self.style {
            Style::Paw => [0.042, 0.04, 0.035, 0.036, 0.037],
            Style::Noodle | Style::Bones => [0.015, 0.014, 0.013, 0.013, 0.012],
            Style::Brawny => [0.05, 0.058, 0.04, 0.046, 0.032],
            Style::Flipper => [0.03, 0.045, 0.05, 0.042, 0.028],
            Style::Wing => [0.032, 0.042, 0.05, 0.054, 0.052],
            Style::Pincer | Style::Pads => [0.025, 0.022, 0.018, 0.019, 0.016],
            Style::Tentacle => [0.04, 0.036, 0.03, 0.025, 0.019],
            Style::Hose => [0.021; 5],
            Style::Nub => [0.055, 0.048, 0.041, 0.034, 0.027],
            _ => {
                let short = [0.035, 0.033, 0.028, 0.028, 0.022];
                let long = [0.031, 0.03, 0.026, 0.025, 0.021];
                std::array::from_fn(|index| lerp(short[index], long[index], figure.grown))
            }
        };
        radii.map(|radius| radius * figure.flesh)
    }

    /// The outline of the hand, unless the arm just ends.
    fn hand(&self, grasp: Grasp) -> Option<Path> {
        Some(match self.style {
            _ if grasp == Grasp::Hidden => return None,
            Style::None | Style::Paw | Style::Nub => return None,
            Style::Fingers | Style::Glove | Style::Brawny => hands::fingers(grasp),
            Style::Bones => hands::fingers(Grasp::Open),
            Style::Mitten => hands::mitten(),
            Style::Claw => hands::claw(),
            Style::Noodle => hands::knob(),
            Style::Wing => hands::pinions(),
            Style::Pincer => hands::pincer(),
            Style::Hose => hands::clamp(),
            Style::Pads => hands::pads(),
            Style::Flipper => curve![UNIT; v(0, 1.9)],
            Style::Tentacle => curve![UNIT; o(0.6, 1.0) o(1.3, 1.7) v(2.3, 1.4) o(1.3, 2.3) o(-0.1, 1.5)],
        })
    }

    fn arm(&self, pen: &mut Pen, on: &Layout, side: f32, Placed { joints, grasp, .. }: Placed) {
        let limb = Jointed { joints, radii: self.radii(on) };
        let way = limb.way(1.0);
        // The thumb is toward the body, or on top.
        let is_out = way.x * side > 0.6 || way.y > 0.3;
        let thumb = if on.in_profile() {
            -on.body.facing
        } else if is_out {
            -side
        } else {
            side
        };
        let hand = Frame::facing(joints[2], way).sided(thumb).scaled(self.hand_size(on));
        let end = self.hand(grasp).map_or_else(|| limb.stump(), |outline| hand.put(outline));
        let outside = Some(vec2(side, 0.8)).filter(|_| !on.in_profile());
        let winged = matches!(self.style, Style::Wing | Style::Flipper);
        let sleeve = on.part::<Clothes>().sleeve(on).filter(|_| !winged);
        let is_pocketed = grasp == Grasp::Hidden && on.carry(side).is_none();
        let bare_from = sleeve.map_or(0.0, |sleeve| if sleeve.share > 0.7 { 0.8 } else { 0.2 });
        let color = self.hand_color(on);
        if self.style == Style::Bones {
            jointed::bones(pen, &joints, color);
        }
        if matches!(self.style, Style::Glove | Style::Bones) {
            if self.style == Style::Glove {
                limb.piece([bare_from, 1.0], None, outside).draw(pen, on.colors.skin, |_| {});
            }
            let cuff = limb.clothed(if self.style == Style::Glove { 0.005 } else { 0.0 }, 0.0);
            cuff.piece([0.9, 1.0], Some(end), None).draw(pen, color, |_| {});
        } else if !(is_pocketed && bare_from > 0.5) {
            let piece = limb.piece([bare_from, 1.0], Some(end), outside.filter(|_| bare_from == 0.0));
            piece.draw(pen, self.color(on), |pen| self.mark(pen, on, &limb, hand));
        }
        pen.over(color);
        match self.style {
            Style::Paw if grasp != Grasp::Hidden => {
                for x in SIDES {
                    pen.fine(&curve![limb.frame(1.0); v(x * 0.3, 0.45) v(x * 0.34, 0.95)]);
                }
            }
            Style::Fingers | Style::Glove | Style::Brawny => hands::creases(pen, hand, grasp),
            _ => {}
        }
        if let Some(sleeve) = sleeve {
            let share = if is_pocketed && sleeve.share > 0.7 { 1.0 } else { sleeve.share };
            let cloth = Jointed { radii: limb.radii.map(|radius| radius.max(0.022)), ..limb };
            let cloth = cloth.clothed(0.006, sleeve.flare);
            let piece = cloth.piece([0.0, share], None, outside);
            // A little deeper than the chest, it stands clear of it.
            piece.draw(pen, sleeve.color.deeper(0.08), |pen| {
                if let Some((pattern, dye)) = sleeve.print {
                    pen.pattern(&piece.fill, pattern, dye);
                }
                pen.over(sleeve.color);
                if share > 0.7 && sleeve.flare < 1.0 {
                    pen.fine(&cloth.frame(share - 0.07).bow([-1.1, 0.0], [1.1, 0.0], 0.1));
                }
            });
        }
    }

    fn mark(&self, pen: &mut Pen, on: &Layout, limb: &Jointed, hand: Frame) {
        let coat = on.part::<Coat>();
        match self.style {
            Style::Hose => jointed::ribs(pen, limb),
            Style::Paw => {
                if coat.is_ringed() {
                    rings(pen, &Path::line([0.1, 0.5, 0.8].map(|t| limb.at(t))), on.colors.hair);
                }
                if let Some(tips) = coat.tips(on) {
                    pen.flat(&hand.disc(0.0, 0.5, 1.7), tips);
                }
            }
            _ => {}
        }
    }
}
