//! An attack: it draws back, lunges with a swipe, and recovers.

use super::prelude::*;

pub(super) const SPEC: PoseSpec =
    PoseSpec { length: Length::Once(0.75), best: 0.52, mood: |_| Some(Expression::Angry.mood()), act };

fn act(moment: &Moment, o: &mut Offsets) {
    let wind_up = moment.keys(&[(0.0, 0.0), (0.26, 1.0), (0.32, 1.0), (0.46, 0.0)]);
    let strike = moment.keys(&[(0.32, 0.0), (0.46, 1.0), (0.62, 1.0), (1.0, 0.0)]);
    (o.calm, o.ears, o.face.x) = (wind_up + strike, 0.5 * (wind_up + strike), strike);
    (o.squash, o.tail, o.held) = (0.07 * wind_up, 0.5 * wind_up, 0.9 * strike - 0.5 * wind_up);
    if moment.build() == Build::Quad {
        moment.crouch(o, 0.45 * wind_up);
        moment.rear(o, 0.28 * strike - 0.1 * wind_up);
        o.hips.x += 0.1 * strike - 0.06 * wind_up;
        moment.paw(o, FRONT, [1.1, 1.5], 1.0, strike);
        moment.paw(o, BACK, [0.9, 0.5], 0.2, strike);
        return;
    }
    (o.lean, o.tilt) = (0.26 * strike - 0.2 * wind_up, -0.14 * strike + 0.06 * wind_up);
    moment.hand(o, FRONT, [1.9, 2.6], 0.8, wind_up);
    moment.hand(o, FRONT, [1.7, 1.7], 1.1, strike);
    moment.arm(o, BACK, [1.1, 0.5], 0.0, wind_up + strike);
    if moment.build() == Build::Biped {
        moment.crouch(o, 0.22 * (wind_up + strike));
        o.hips.x = 0.08 * strike - 0.03 * wind_up;
        // The front foot steps out and back.
        let step = moment.keys(&[(0.28, 0.0), (0.46, 1.0), (0.72, 1.0), (0.98, 0.0)]);
        o.legs[FRONT].at = vec2(0.11 * step, 0.16 * step * (1.0 - step));
    } else {
        o.lift = 0.035 * moment.flight(0.32, 0.58);
    }
}
