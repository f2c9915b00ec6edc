//! Thinking: a hand to the chin, and eyes on the ceiling.

use super::prelude::*;

const PUZZLED: Mood =
    Mood::of(Face { brows: 0.6, curve: -0.55, gape: Some(0.0), ..Face::REST }).with(Emote::Question);

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Loop(3.0), best: 0.2, mood: |_| Some(PUZZLED), act, ..PoseSpec::PLAIN };

fn act(moment: &Moment, o: &mut Offsets) {
    let (drift, tap) = (
        moment.swing(1.0, 0.0),
        moment.swing(6.0, 0.0) * moment.keys(&[(0.3, 0.0), (0.45, 1.0), (0.8, 1.0), (0.95, 0.0)]),
    );
    (o.calm, o.tilt, o.tail) = (1.0, -0.15 - 0.04 * drift, 0.2 * drift);
    (o.gaze, o.face) = (vec2(0.6 + 0.2 * drift, 0.8), vec2(0.4 + 0.2 * drift, 0.7));
    match moment.build() {
        Build::Quad => {
            moment.sit(o, 1.0);
            moment.paw(o, FRONT, [0.9, 2.4 + 0.1 * tap], 0.0, 1.0);
        }
        Build::Haunches => moment.paw(o, BACK, [-1.0, -2.6 + 0.12 * tap], 0.0, 1.0),
        // The front hand may be full.
        _ if moment.proportions.swaps_arms => {
            let skull = moment.proportions.skull;
            let forward = if moment.proportions.view == View::Side { 0.3 * skull.size().x } else { 0.0 };
            moment.touch(o, BACK, vec2(skull.center().x + forward, skull.min.y - 0.03 + 0.008 * tap), false);
        }
        _ => {
            moment.hand(o, BACK, [-0.5, -2.35 + 0.12 * tap], 0.0, 1.0);
            moment.arm(o, FRONT, [1.0, 0.0], 0.0, 0.6);
        }
    }
}
