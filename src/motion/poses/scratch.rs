//! Scratching an itch by the ear: with a hand or a forepaw, or on four legs with a hind foot.

use super::prelude::*;

const RELIEF: Mood =
    Mood::of(Face { sign: Sign::Wink, tilt: -0.4, lips: Lips::Quivering, gape: Some(0.0), ..Face::REST });

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(1.2), best: 0.2, mood: |_| Some(RELIEF), act, ..PoseSpec::PLAIN };

fn act(moment: &Moment, o: &mut Offsets) {
    let rub = moment.swing(6.0, 0.0);
    (o.calm, o.ears, o.face.x) = (1.0, 0.2 + 0.2 * rub, 0.4);
    // The head tips toward whatever scratches it.
    o.tilt = -0.22 + 0.015 * rub;
    if moment.build() != Build::Quad {
        o.lean = 0.04;
        let skull = moment.proportions.skull;
        if moment.proportions.arms[BACK].is_some_and(|arm| arm.length > 0.3) {
            return moment.touch(o, BACK, vec2(skull.min.x - 0.06, skull.center().y + 0.012 * rub), true);
        }
        return moment.hand(o, BACK, [2.0, 3.0 + 0.3 * rub], 1.1, 1.0);
    }
    moment.sit(o, 1.0);
    let (leg, skull) = (moment.proportions.legs[FRONT], moment.proportions.skull);
    let itch = vec2(skull.min.x + 0.02, skull.min.y + 0.07);
    let reach = (itch - leg.hip).clamp_length_max(leg.length.max(0.17) * 1.45);
    // On a long body the head comes back to meet the foot.
    o.head = (leg.hip + reach - itch).clamp_length_max(0.07);
    let reach = reach * (1.0 + 0.1 * rub);
    let foot = &mut o.legs[FRONT];
    (foot.at, foot.knee) = (leg.hip + reach - leg.ankle, -0.03);
    (foot.toes, foot.carried, foot.out_front) = (2.0 + 0.3 * rub, 1.0, 1.0);
}
