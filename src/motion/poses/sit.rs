//! Sitting down, and rocking a foot.

use super::prelude::*;

pub(super) const SCRIPT: Script = Script { length: Length::Loop(2.7), best: 0.0, mood: |_| None, act };

fn act(cue: &Cue, o: &mut Offsets) {
    cue.sit(o, 1.0);
    [BACK, FRONT].into_iter().for_each(|which| cue.arm(o, which, [0.95, 0.85], 0.0, 1.0));
    match cue.build() {
        Build::Biped | Build::Splayed => {
            o.legs[FRONT].toes += 0.16 * cue.swing(2.0, 0.0);
            o.legs[BACK].toes += 0.16 * cue.swing(2.0, 0.2);
        }
        Build::Haunches | Build::Quad => o.tail += 0.2 * cue.swing(1.0, 0.0),
    }
    if cue.figure.is_seated() {
        // It only settles.
        (o.squash, o.lean, o.tilt) = (0.035, -0.03, 0.05);
    }
}
