//! Falling, on the spot: the arms flail overhead, the legs pedal, and all that is loose streams upward.

use super::prelude::*;

const ALARM: Mood =
    Mood::of(Face { lids: -1.0, tilt: -0.8, brows: 0.9, gape: Some(1.0), lips: Lips::Round, ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(0.5),
    fade: Some(0.2),
    mood: |_| Some(ALARM),
    act,
    flourish: |moment| Some((Flourish::Wind, moment.turns(2.0))),
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let flail = moment.swing(1.0, 0.0);
    let pedal = moment.swing(1.0, 0.25);
    (o.calm, o.footed, o.squared, o.gaze.y, o.draught.y) = (1.0, 1.0, 1.0, -1.0, 0.09 + 0.02 * flail);
    let key = KEY.chin(-0.7).ears(-0.6).tail(0.9 + 0.2 * flail).wings(0.6 + 0.15 * flail).squash(-0.07);
    let key = if moment.build() == Build::Quad {
        key.crouch(-0.8)
            .lean(0.3)
            .tilt(0.3)
            .carried()
            .paws([foot(0.45 + 0.2 * flail, 0.0, 0.6), foot(0.45 - 0.2 * flail, 0.05, 0.6)])
            .feet([foot(-0.45 + 0.2 * pedal, 0.0, -0.7), foot(-0.4 - 0.2 * pedal, 0.0, -0.7)])
    } else {
        let kick = |x: f32, y: f32| foot(0.3 + 0.2 * x, 0.42 + 0.15 * y, 0.3 * x - 0.2);
        o.hips.y += if moment.proportions.is_seated() { 0.1 } else { 0.0 };
        key.crouch(-0.2)
            .lean(-0.22 + 0.08 * pedal)
            .tilt(0.12 + 0.08 * flail)
            .sway(0.06 * flail)
            .lead(arm(2.0 + 0.25 * flail, 2.7 + 0.4 * pedal).out(0.6).reach(1.0).open().aim(0.3 * flail))
            .other(arm(-2.2 + 0.25 * flail, -2.8 + 0.4 * pedal).out(0.6).reach(1.0).open())
            .feet([kick(flail, pedal), kick(-flail - 0.8, -pedal)])
    };
    moment.strike(o, &key);
}
