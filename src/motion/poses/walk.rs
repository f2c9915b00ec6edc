//! Walking. The gait places the feet, and this is what the rest of the body does.

use super::prelude::*;
use crate::motion::gait;

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(gait::SECONDS[0]), best: 0.02, act, ..PoseSpec::PLAIN };

/// How low the hips are at the four keys of a step: contact, down, passing and up.
const CROUCH: [f32; 4] = [0.085, 0.115, 0.02, -0.015];

fn act(moment: &Moment, o: &mut Offsets) {
    let crouch = cycle(&CROUCH, 2.0 * moment.t);
    // It is 1 just after the foot that leads has landed, when the arms are widest apart.
    let stride = moment.swing(1.0, 0.2);
    let heave = moment.swing(1.0, 0.0);
    // The head nods a little after the body has dropped.
    let nod = moment.swing(2.0, -0.15);
    (o.walk, o.calm, o.face.x) = (1.0, 0.9, 0.8 * moment.proportions.across());
    let flutter = moment.swing(2.0, -0.3);
    o.draught = vec2(0.045 * flutter * moment.proportions.across(), 0.02 * flutter);
    let key = KEY.ears(0.25 * flutter).tail(0.15 + 0.2 * heave);
    let key = match moment.build() {
        Build::Biped => {
            moment.square_up(o, 0.88);
            moment.shift_weight(o, 0.012 * heave);
            let swung = |swing: f32| arm(0.62 * swing - 0.14, 0.75 * swing + 0.18).reach(0.1);
            let carrying =
                |swing: f32| arm(0.3 * swing + 0.45, 0.2 * swing + 1.35).reach(0.55).aim(0.5 - 0.14 * swing);
            // The stout come down heavily.
            let weight = 1.0 + 6.0 * (moment.proportions.girth - 0.14).max(0.0);
            o.head.y = -0.008 * nod;
            let key =
                key.crouch(crouch * 1.15).lean(0.08 + 0.055 * nod + 0.025 * weight * heave).tilt(0.06 * nod);
            moment.swinging(
                key.sway(0.035 * weight * heave).squash(0.022 * weight * nod),
                stride,
                swung,
                carrying,
            )
        }
        Build::Quad => {
            moment.stand_tall(o);
            o.head.y = -0.012 * nod;
            key.crouch(0.5 * crouch).lean(0.025 * moment.swing(2.0, 0.1)).tilt(0.04 * nod)
        }
        Build::Haunches => {
            moment.get_up(o);
            o.hips.y -= 0.12 * crouch;
            key.tilt(0.04 * nod).sway(0.04 * heave)
        }
        // It rocks forward onto its feet, and its bottom follows.
        Build::Splayed => {
            let row = arm(0.4 + 0.4 * heave, 0.7 + 0.15 * heave).out(0.5);
            key.lean(0.1 + 0.14 * heave).squash(0.05 * moment.swing(1.0, -0.35)).lead(row).other(row)
        }
        // It rears up and leans out, then flops forward and spreads.
        Build::Blob => key.lean(0.12 + 0.24 * stride).squash(0.16 * moment.swing(1.0, -0.25)),
        Build::Float => {
            o.lift = if moment.proportions.has_wings { -0.025 * nod } else { 0.03 * heave };
            let trailing = arm(0.15 * stride - 0.4, 0.2 * stride - 0.1);
            key.lean(0.22 + 0.05 * stride).wings(0.75 * nod - 0.5).lead(trailing).other(trailing)
        }
    };
    moment.strike(o, &key);
}
