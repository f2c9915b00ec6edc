//! Running, on the same cycle of steps as walking.

use super::prelude::*;
use crate::motion::gait;

const EAGER: Mood = Mood::of(Face { tilt: 0.35, curve: 0.6, gape: Some(0.35), ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(gait::SECONDS[1]),
    best: 0.38,
    mood: |_| Some(EAGER),
    act,
    flourish,
    ..PoseSpec::PLAIN
};

/// How low the hips are at the four keys of a stride: contact, down, the push, and the moment in the air.
const CROUCH: [f32; 4] = [0.06, 0.15, 0.04, -0.09];

/// A puff of dust as each foot leaves the floor.
fn flourish(moment: &Moment) -> Option<(Flourish, f32)> {
    let is_seen = moment.build() == Build::Biped && !moment.proportions.is_end_on();
    is_seen.then_some((Flourish::Trail, (2.0 * moment.t + 0.45) % 1.0))
}

fn act(moment: &Moment, o: &mut Offsets) {
    let crouch = cycle(&CROUCH, 2.0 * moment.t);
    let stride = moment.swing(1.0, 0.36);
    let heave = moment.swing(1.0, 0.0);
    let jolt = moment.swing(2.0, -0.05);
    (o.run, o.calm, o.snap, o.face.x) = (1.0, 1.0, 0.7, moment.proportions.across());
    let flutter = moment.swing(2.0, -0.25);
    o.draught = vec2(0.07 * flutter * moment.proportions.across(), 0.05 * flutter);
    let key = KEY.ears(0.3 + 0.4 * flutter).wings(0.1 + 0.25 * jolt).tail(0.2);
    let key = match moment.build() {
        Build::Biped => {
            moment.square_up(o, 0.9);
            // Short legs have to leave the floor as far as long ones.
            o.hips.y += (0.03 - 0.06 * moment.proportions.leg()).max(0.0) * (1.0 - jolt);
            let pumped = |swing: f32| arm(1.05 * swing - 0.25, swing + 1.05).out(0.15).reach(0.45);
            let carrying =
                |swing: f32| arm(0.55 * swing + 0.45, 0.4 * swing + 1.55).reach(0.5).aim(0.8 - 0.25 * swing);
            let key = key
                .crouch(crouch)
                .lean(0.36 + 0.085 * jolt)
                .tilt(0.07 * moment.swing(2.0, -0.2))
                .squash(0.05 * jolt)
                .sway(0.04 * heave);
            moment.swinging(key, stride, pumped, carrying)
        }
        Build::Quad => {
            // It lands on its forefeet, gathers, and springs off its hind feet at full stretch.
            moment.stand_tall(o);
            o.hips.y += 0.035 + 0.055 * moment.swing(1.0, 0.4);
            let rock = moment.swing(1.0, 0.1);
            key.lean(0.17 * rock).squash(0.06 * moment.swing(1.0, 0.36)).crane(0.08).tail(-0.25 + 0.3 * rock)
        }
        // It bounds: up off its hind feet, and down onto its forefeet.
        Build::Haunches => {
            moment.get_up(o);
            key.lean(0.15 + 0.3 * moment.swing(1.0, -0.08)).squash(0.05 * moment.swing(1.0, -0.37))
        }
        Build::Splayed => {
            let row = arm(0.3 + 0.55 * heave, 0.85).out(0.8);
            key.lean(0.3 + 0.22 * moment.swing(1.0, -0.2))
                .squash(0.11 * moment.swing(1.0, -0.37))
                .lead(row)
                .other(row)
        }
        Build::Blob => key.lean(0.32 + 0.22 * stride).squash(0.2 * moment.swing(1.0, -0.35)),
        Build::Float => {
            o.lift = 0.05 - 0.04 * heave;
            let trailing = arm(0.15 * stride - 1.0, 0.25 * stride - 1.0);
            key.wings(0.85 * heave - 0.65)
                .lean(0.65 + 0.08 * stride)
                .squash(-0.08)
                .lead(trailing)
                .other(trailing)
        }
    };
    moment.strike(o, &key);
    // What hangs from the hand is left behind.
    for which in [BACK, FRONT].into_iter().filter(|&which| moment.proportions.wielding[which] == Wield::Level)
    {
        let hangs = moment.proportions.arms[which].is_some_and(|arm| arm.held > 2.0);
        o.arms[which].held +=
            if hangs { 0.45 + 0.2 * flutter } else { 0.1 * flutter } * moment.proportions.across();
    }
}
