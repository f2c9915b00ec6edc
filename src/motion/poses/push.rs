//! Pushing something heavy: the body is a prop from the heels to the hands, and the feet trudge behind it.

use super::prelude::*;
use crate::motion::gait;

const STRAIN: Mood = Mood::of(Face {
    lids: 1.0,
    tilt: 0.9,
    sign: Sign::Squeeze,
    curve: -0.8,
    gape: Some(0.5),
    lips: Lips::Gritted,
    ..Face::REST
})
.with(Emote::Sweat);

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(gait::SECONDS[2]),
    best: 0.1,
    fade: Some(0.2),
    mood: |_| Some(STRAIN),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let heave = moment.swing(2.0, -0.2);
    (o.trudge, o.calm) = (1.0, 1.0);
    let key = KEY.ears(0.9).chin(-0.4).wings(-0.3).tail(0.4);
    let key = match moment.build() {
        // It stands up against the thing.
        Build::Quad => {
            for which in [BACK, FRONT] {
                moment.paw(o, which, [0.8, 1.2], 2.6 + 0.3 * which as f32, 1.0);
            }
            key.lean(-0.5 + 0.03 * heave).shift(0.3).crane(-0.35).tilt(-0.1)
        }
        build => {
            moment.get_up(o);
            if build == Build::Biped {
                moment.square_up(o, 0.7);
            }
            let palm = arm(1.25 + 0.05 * heave, 2.2 - 0.05 * heave).out(0.2).reach(1.25).open().stowed();
            let key = key
                .crouch(0.2 - 0.03 * heave)
                .lean(if build == Build::Haunches { -0.3 } else { 0.62 } + 0.03 * heave)
                .squash(0.03 * heave)
                .crane(-0.08);
            key.sway(0.04 * moment.swing(1.0, 0.0)).lead(palm.upper(1.45)).other(palm.over())
        }
    };
    moment.strike(o, &key);
}
