//! Taking a knock: thrown back, then shaking it off.

use super::prelude::*;

const OUCH: Mood = Mood::of(Face {
    lids: 1.0,
    tilt: -0.8,
    sign: Sign::Squeeze,
    curve: -1.0,
    gape: Some(0.55),
    lips: Lips::Gritted,
    ..Face::REST
})
.with(Emote::Stars);

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(0.85),
    best: 0.26,
    fade: Some(0.08),
    mood: |t| (t < 0.8).then_some(OUCH),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let blow = moment.keys(&[(0.0, 0.0), (0.12, 1.0), (0.38, 0.8), (0.8, 0.0)]);
    let shake = moment.keys(&[(0.42, 0.0), (0.6, 1.0), (1.0, 0.0)]) * moment.swing(5.0, 0.0);
    o.lift = 0.07 * moment.flight(0.04, 0.38);
    o.squash = moment.keys(&[(0.0, 0.0), (0.08, -0.07), (0.34, 0.0), (0.42, 0.12), (0.62, 0.0)]);
    (o.hips.x, o.calm, o.ears, o.tail) = (-0.05 * blow, blow, 0.9 * blow, -0.4 * blow);
    (o.face, o.tilt, o.arms[FRONT].held) =
        (vec2(0.8 * shake - 0.6 * blow, 0.4 * blow), 0.05 * shake - 0.14 * blow, -0.4 * blow);
    if moment.build() == Build::Quad {
        moment.rear(o, 0.22 * blow);
        o.tilt -= 0.2 * blow;
    } else {
        o.lean = -0.22 * blow;
    }
    moment.hand(o, FRONT, [1.3, 1.7], 0.1, moment.keys(&[(0.0, 0.0), (0.16, 0.8), (0.35, 0.8), (0.7, 0.0)]));
    moment.arm(o, BACK, [1.5, 1.9], 0.0, blow);
    if moment.build() == Build::Biped {
        let kick = moment.keys(&[(0.04, 0.0), (0.2, 1.0), (0.5, 0.0)]);
        (o.legs[FRONT].at, o.legs[FRONT].toes) = (vec2(0.06, 0.04) * kick, 0.5 * kick);
    }
}
