//! A sneeze: ah, ah, choo, and a sniff.

use super::prelude::*;

fn mood(t: f32) -> Option<Mood> {
    let ah = Face { lids: 0.58, tilt: -0.7, brows: 0.8, gape: Some(1.0), lips: Lips::Round, ..Face::REST };
    let choo = Face { lids: 1.0, tilt: 0.6, sign: Sign::Squeeze, curve: -0.5, gape: Some(1.0), ..Face::REST };
    (t < 0.78).then_some(if t < 0.5 { Mood::of(ah) } else { Mood::of(choo).with(Emote::Sweat) })
}

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Once(1.7), best: 0.63, mood, act, ..PoseSpec::PLAIN };

fn act(moment: &Moment, o: &mut Offsets) {
    let ah = moment.keys(&[(0.0, 0.0), (0.17, 0.55), (0.25, 0.4), (0.46, 1.0), (0.53, 1.0), (0.6, 0.0)]);
    let choo = moment.keys(&[(0.53, 0.0), (0.6, 1.0), (0.68, 0.9), (0.92, 0.0)]);
    let sniff = moment.keys(&[(0.78, 0.0), (0.86, 1.0), (1.0, 0.0)]) * moment.swing(10.0, 0.0);
    (o.calm, o.squash, o.jaw) = (ah + choo, 0.06 * choo - 0.07 * ah, 0.3 * ah);
    (o.tilt, o.face) = (0.2 * choo - 0.18 * ah, vec2(0.6 * choo + 0.4 * sniff, ah - choo));
    (o.ears, o.tail, o.wings) = (0.7 * choo - 0.3 * ah, 0.6 * choo, 0.5 * choo);
    (o.lift, o.hips.x) = (0.035 * moment.flight(0.57, 0.7), -0.025 * choo);
    match moment.build() {
        Build::Quad => moment.rear(o, 0.1 * ah - 0.1 * choo),
        _ => o.lean = 0.17 * choo - 0.1 * ah,
    }
    for which in [BACK, FRONT] {
        moment.arm(o, which, [0.9, 1.9], 0.0, ah);
        moment.arm(o, which, [1.4, 1.2], 0.1, choo);
    }
}
