//! Dancing: four beats, the hips one way and the head the other.

use super::prelude::*;

const BLISS: Mood =
    Mood::of(Face { lids: 1.0, smile: 1.0, brows: 0.4, curve: 1.0, gape: Some(0.55), ..Face::REST })
        .with(Emote::Note);

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(2.0), best: 0.14, mood: |_| Some(BLISS), act };

fn act(moment: &Moment, o: &mut Offsets) {
    let (side, beat) = (moment.swing(2.0, 0.0), moment.swing(4.0, 0.25));
    (o.calm, o.squash, o.wings) = (1.0, 0.04 * beat, 0.2 * beat);
    (o.tilt, o.face.x, o.tail) = (0.16 * moment.swing(2.0, -0.08), 0.7 * side, 0.2 + 0.4 * side);
    moment.crouch(o, 0.16 + 0.14 * beat);
    // Whichever foot has no weight on it taps.
    let taps = [side.max(0.0), (-side).max(0.0)].map(|tap| tap * tap);
    if moment.build() == Build::Quad {
        (o.hips.x, o.lean) = (0.025 * side, 0.07 * side);
        for which in [BACK, FRONT] {
            o.legs[which].at.y = 0.035 * taps[1 - which];
            o.forelegs[which].at.y = 0.06 * taps[which];
        }
        return;
    }
    (o.hips.x, o.lean) = (if moment.proportions.is_seated() { 0.0 } else { 0.045 * side }, -0.13 * side);
    for (which, side, outward) in [(FRONT, side, 1.0), (BACK, -side, -1.0)] {
        moment.hand(o, which, [1.25 + 0.6 * side, 1.4 + 0.95 * side], 0.5 + 0.4 * side, 1.0);
        if moment.build() != Build::Haunches {
            (o.legs[which].at.y, o.legs[which].toes) = (0.035 * taps[which], 0.3 * outward * taps[which]);
        }
    }
    o.arms.iter_mut().for_each(|arm| arm.out_front = 1.0);
}
