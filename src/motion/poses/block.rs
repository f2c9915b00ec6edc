//! On guard, for as long as it is told: low and wide, behind a shield, a weapon held across, or its forearms.

use super::prelude::*;

const BRACED: Mood =
    Mood::of(Face { lids: 0.45, tilt: 0.8, curve: -0.7, gape: Some(0.4), lips: Lips::Gritted, ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(0.7),
    best: 0.2,
    fade: Some(0.08),
    mood: |_| Some(BRACED),
    act,
    flourish: |moment| Some((Flourish::Guard, moment.t)),
    ..PoseSpec::PLAIN
};

const FOREARM: Hand = arm(1.25, 2.85).out(-0.5).reach(0.8).over();
const SHIELD: Hand = arm(1.2, 2.0).out(-0.5).reach(0.9).over();

fn act(moment: &Moment, o: &mut Offsets) {
    // It gives a little, and sets itself again.
    let give = moment.keys(&[(0.14, 0.0), (0.28, 1.0), (1.0, 0.0)]);
    (o.calm, o.footed, o.snap) = (1.0, 1.0, 1.0);
    let key = KEY
        .crouch(0.24 + 0.08 * give)
        .shift(-0.05 - 0.26 * give)
        .squash(0.04 + 0.05 * give)
        .chin(-0.5)
        .ears(1.0);
    let key = if moment.build() == Build::Quad {
        key.lean(0.14 - 0.3 * give)
            .tilt(0.3)
            .wings(0.7 - 0.3 * give)
            .crane(-0.2)
            .tail(-0.5)
            .paws([foot(0.3, 0.0, 0.0), foot(0.25, 0.0, 0.0)])
    } else {
        let [other, lead] = moment.proportions.wielding.map(|wield| match wield {
            Wield::Shield => SHIELD,
            Wield::Nothing | Wield::Level => FOREARM,
            _ => arm(1.0, 1.9).out(-0.2).reach(0.9).aim(-0.12).over(),
        });
        let lead =
            if moment.proportions.wielding[BACK] == Wield::Shield { arm(-0.3, 1.2).aim(-0.2) } else { lead };
        let feet = [foot(0.36, 0.0, 0.0), foot(-0.5, 0.0, -0.25)];
        key.lean(0.18 - 0.45 * give).tilt(0.2).crane(-0.05).wings(-0.4).lead(lead).other(other).feet(feet)
    };
    moment.strike(o, &key);
}
