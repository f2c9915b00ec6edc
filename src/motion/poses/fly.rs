//! Flying, on the spot. Wings beat. With none, it streaks along behind one fist, or paddles the air.

use super::prelude::*;

const JOY: Mood = Mood::of(Face { brows: 0.3, curve: 1.0, gape: Some(0.35), ..Face::REST });

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(0.6),
    best: 0.1,
    mood: |_| Some(JOY),
    act,
    flourish: |moment| Some((Flourish::Wind, moment.turns(2.0))),
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let beat = moment.swing(1.0, 0.25);
    let ripple = moment.swing(1.0, 0.0);
    let proportions = moment.proportions;
    (o.calm, o.footed, o.squared, o.face.x) = (1.0, 1.0, 1.0, proportions.across());
    // The body rises as the wings come down.
    o.lift = 0.26 - 0.04 * beat;
    o.draught.x = -(0.07 + 0.03 * ripple) * proportions.across();
    let key = KEY.wings(0.9 * beat - 0.5).ears(0.5).tail(-0.2 + 0.2 * ripple).carried();
    let key = match moment.build() {
        Build::Quad => key
            .lean(-0.08 + 0.04 * beat)
            .paws([foot(0.85, 0.3 + 0.12 * ripple, 1.0), foot(0.75, 0.25 - 0.12 * ripple, 1.0)])
            .feet([foot(-0.8, 0.3 - 0.12 * ripple, -1.2), foot(-0.8, 0.2 + 0.12 * ripple, -1.2)]),
        _ => {
            let trailing = [
                foot(-0.12 - 0.08 * ripple, 0.04, -0.9),
                foot(-0.1 + 0.08 * ripple, 0.0, -0.9 + 0.15 * ripple),
            ];
            let pitch = match moment.build() {
                _ if proportions.is_end_on() => 0.0,
                Build::Biped if !proportions.has_wings => 0.85 + 0.35 * proportions.grown,
                _ => 0.45,
            };
            // The arms turn with the body, and the head does not.
            let fist = arm(1.8 + pitch, 1.9 + pitch).out(0.5).reach(1.2).aim(1.3);
            let fist = if matches!(proportions.wielding[FRONT], Wield::Level | Wield::Shield) {
                fist.stowed()
            } else {
                fist
            };
            let key = key.roll(pitch + 0.03 * beat * proportions.across()).tilt(-0.8 * pitch).feet(trailing);
            key.squash(-0.05 + 0.04 * beat).lead(fist).other(arm(-0.35, -0.2 + 0.1 * ripple).out(0.5))
        }
    };
    moment.strike(o, &key);
}
