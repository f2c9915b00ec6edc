//! A shrug: the shoulders up, the head sunk between them, and the palms out.

use super::prelude::*;

const WHO_KNOWS: Mood =
    Mood::of(Face { lids: 0.35, tilt: -0.6, brows: 0.8, curve: -0.6, gape: Some(0.0), ..Face::REST })
        .with(Emote::Dots);

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Once(1.4),
    best: 0.5,
    mood: |t| (t < 0.85).then_some(WHO_KNOWS),
    act,
    ..PoseSpec::PLAIN
};

fn act(moment: &Moment, o: &mut Offsets) {
    let shrug = moment.keys(&[(0.0, 0.0), (0.22, 1.0), (0.68, 1.0), (1.0, 0.0)]);
    let heave = moment.keys(&[(0.1, 0.0), (0.3, 1.0), (0.55, 1.0), (0.75, 0.0)]);
    (o.calm, o.tilt, o.ears, o.brows) = (shrug, 0.17 * shrug, 0.5 * shrug, 0.4 * heave);
    (o.head.y, o.squash, o.wings) = (-0.04 * heave, -0.045 * heave, 0.25 * heave);
    if moment.build() == Build::Quad {
        moment.rear(o, 0.12 * shrug);
        moment.paw(o, FRONT, [0.7, 1.7 + 0.3 * heave], 0.4, shrug);
        return;
    }
    [BACK, FRONT].into_iter().for_each(|which| moment.hand(o, which, [0.8 + 0.25 * heave, 1.95], 0.5, shrug));
}
