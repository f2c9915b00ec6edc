//! Asking to play: a bow and a pounce on four legs, and otherwise a bounce from side to side.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(1.4),
    best: 0.25,
    mood: |_| Some(Expression::Happy.mood()),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    (o.calm, o.ears) = (0.8, -0.2);
    o.tail = 0.2 + 0.45 * moment.swing(5.0, 0.0);
    if moment.build() == Build::Quad {
        let bow = moment.keys(&[(0.0, 0.3), (0.15, 1.0), (0.55, 1.0), (0.68, -0.5), (0.88, 0.0), (1.0, 0.3)]);
        let span = moment.proportions.skull.center().x - moment.proportions.legs[FRONT].hip.x;
        o.hips.y = 0.06 * bow.max(0.0);
        moment.rear(o, -bow * ((moment.proportions.clearance + 0.1) / span).min(0.48));
        o.hips.x += 0.014 * moment.swing(5.0, 0.2) * bow.max(0.0);
        (o.lift, o.face.y) = (0.1 * moment.flight(0.62, 0.92), 0.5);
        o.forelegs.iter_mut().for_each(|foot| (foot.at.x, foot.toes) = (0.1, 0.5 * bow.max(0.0)));
        return;
    }
    let (air, side) = (moment.flight(0.08, 0.42) + moment.flight(0.58, 0.92), moment.swing(1.0, 0.0));
    (o.lift, o.squash) = (0.09 * air, 0.06 * moment.swing(2.0, 0.25));
    (o.lean, o.tilt, o.face.x) = (0.16 * side, 0.08 * side, 0.6 * side);
    moment.crouch(o, 0.25 * (1.0 - air));
    for (which, side) in [(FRONT, -side), (BACK, side)] {
        moment.hand(o, which, [1.2 + 0.55 * side, 1.3 + 0.65 * side], 0.4 + 0.3 * side, 1.0);
        if moment.build() != Build::Haunches {
            let outward = if which == FRONT { 1.0 } else { -1.0 };
            let kick = side.max(0.0) * air;
            (o.legs[which].at, o.legs[which].toes) =
                (vec2(0.05 * outward, 0.05) * kick, 0.5 * outward * kick);
        }
    }
}
