//! Climbing a ladder, on the spot: a hand and the opposite foot go up together, and the body is hauled after them.

use super::prelude::*;

pub(super) const SPEC: PoseSpec = PoseSpec {
    length: Length::Loop(0.8),
    fade: Some(0.2),
    act,
    events: &[(0.0, PoseEvent::Step), (0.5, PoseEvent::Step)],
    ..PoseSpec::PLAIN
};

/// The height of a hand or a foot from −1 to 1, through a cycle: a slow pull down, and a quick reach up.
const RUNG: [f32; 8] = [1.0, 0.62, 0.2, -0.22, -0.64, -1.0, -0.45, 0.65];
/// How far it has let go.
const LOOSE: [f32; 8] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.1, 1.0, 0.8];

fn act(moment: &Moment, o: &mut Offsets) {
    let limb = |lead: f32| [RUNG, LOOSE].map(|values| cycle(&values, moment.t + lead));
    let [one, two] = [limb(0.0), limb(0.5)];
    let haul = moment.swing(2.0, 0.0);
    let side = moment.swing(1.0, 0.25);
    (o.calm, o.footed, o.squared, o.snap, o.gaze.y) = (1.0, 1.0, 1.0, 1.0, 1.0);
    let key = KEY.wings(-0.6).chin(0.9).tail(-0.3 + 0.2 * side);
    let key = match moment.build() {
        Build::Quad => {
            let paw = |[rung, loose]: [f32; 2]| foot(0.3 + 0.4 * rung, 0.25 * loose, 0.3);
            let hind = |[rung, loose]: [f32; 2]| foot(0.1 + 0.35 * rung, 0.25 * loose, 0.0);
            o.lift = 0.1;
            let key =
                key.roll(-1.2 * moment.proportions.across()).lean(-0.7 * (1.0 - moment.proportions.across()));
            key.tilt(0.75).carried().paws([paw(one), paw(two)]).feet([hind(two), hind(one)])
        }
        // It stretches up, and draws its underside after it.
        Build::Blob if moment.in_hand().is_none() => {
            o.lift = 0.12 - 0.05 * haul;
            key.squash(-0.12 - 0.2 * haul).lean(0.12 * side).sway(0.15 * side)
        }
        _ => {
            // Only in profile can it be seen to lean back from the rungs.
            let ahead = if moment.proportions.view == View::Side { 0.45 } else { 0.15 };
            let hand = |[rung, loose]: [f32; 2]| {
                arm(1.55 + 0.85 * rung, 2.35 + 0.25 * rung + 0.4 * loose)
                    .out(0.35)
                    .reach(0.8 + 0.2 * rung)
                    .stowed()
            };
            let tread =
                |[rung, loose]: [f32; 2]| foot(ahead - 0.15 * loose, 0.48 + 0.3 * rung, 0.1 - 0.4 * loose);
            o.hips.y += if moment.proportions.is_seated() { 0.12 } else { 0.0 };
            let key = key.crouch(-0.2 + 0.04 * haul).shift(-0.05).tilt(-0.5 * ahead).sway(-0.07 * side);
            key.lead(hand(one)).other(hand(two).over().aside()).feet([tread(two), tread(one)])
        }
    };
    moment.strike(o, &key);
}
