//! The ways of standing on two legs.

use super::stance::{ANKLE, Leg};
use crate::parts::drawn::clothes::Clothes;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Stance { Easy, Astride, Together, Step, Crossed, Pigeon, Bandy, Stride, Skip, March, Jaunty }
}

/// Where a leg goes from hanging straight under its hip. Moves are out, up and forward, in legs.
struct Placing {
    foot: [f32; 3],
    knee: [f32; 3],
    tip: f32,
}

impl Stance {
    /// Whether it is on its way somewhere, so that its arms swing.
    pub(crate) fn is_moving(self) -> bool {
        matches!(self, Self::Step | Self::Stride | Self::Skip | Self::March)
    }

    /// How far the body leans forward, as a share of its length.
    pub(crate) fn pitch(self) -> f32 {
        match self {
            Self::Step => 0.08,
            Self::Stride => 0.2,
            Self::Skip => 0.3,
            Self::March => -0.1,
            Self::Jaunty => 0.04,
            _ => 0.0,
        }
    }

    /// Seen partly from the front, it is the far leg that goes forward, or the two would cross.
    pub(crate) fn weight_side(self, facing: f32, either: f32) -> f32 {
        match self {
            Self::Step | Self::Astride | Self::March | Self::Jaunty => -facing,
            Self::Stride | Self::Skip => facing,
            _ => either,
        }
    }

    fn placing(self, bears_weight: bool, sway: f32) -> Placing {
        let tipped = |foot, knee, tip| Placing { foot, knee, tip };
        let flat = |foot, knee| tipped(foot, knee, 0.0);
        let ahead = f32::from(bears_weight);
        match (self, bears_weight) {
            (Self::Easy | Self::Crossed | Self::March | Self::Jaunty, true) => {
                flat([-0.05 * sway, 0.0, -0.03], [0.0; 3])
            }
            (Self::Easy, false) => flat([0.06 + 0.15 * sway, 0.0, 0.0], [0.0, 0.0, 0.09 * sway]),
            (Self::Crossed, false) => flat([-0.56, 0.0, 0.1], [0.05, 0.0, 0.05]),
            (Self::Astride, true) => flat([0.08, 0.0, -0.08], [0.0; 3]),
            (Self::Astride, false) => flat([0.18, 0.0, 0.1], [0.02, 0.0, 0.04]),
            (Self::Together, _) => flat([-0.01, 0.0, 0.04 * ahead], [0.0, 0.0, 0.02]),
            (Self::Step, true) => tipped([0.0, 0.0, -0.24], [0.0, 0.0, 0.07], 0.3),
            (Self::Step, false) => flat([0.0, 0.0, 0.16], [0.0, 0.0, 0.04]),
            (Self::Pigeon, _) => flat([0.12, 0.0, 0.05 * ahead], [-0.08, 0.0, 0.06]),
            (Self::Bandy, _) => flat([0.12, 0.0, 0.08 * ahead], [0.08, 0.0, 0.2]),
            (Self::Stride, true) => tipped([0.0, 0.0, 0.32], [0.0, 0.0, 0.03], -0.35),
            (Self::Stride, false) => tipped([0.0, 0.0, -0.42], [0.0, -0.04, 0.09], 0.65),
            (Self::Skip, true) => flat([-0.04, 0.0, 0.0], [0.0, 0.0, 0.07]),
            (Self::Skip, false) => tipped([0.02, 0.3, -0.58], [0.0, -0.14, 0.2], 1.35),
            (Self::March, false) => tipped([0.02, 0.24, 0.46], [0.02, 0.14, 0.2], -0.2),
            (Self::Jaunty, false) => tipped([0.02, 0.0, 0.22], [0.0, 0.0, 0.04], -0.55),
        }
    }

    /// A leg whose `toe` is so far ahead of its ankle.
    pub(super) fn standing(self, on: &Layout, side: f32, footing: Footing, toe: f32) -> Leg {
        let body = &on.body;
        let length = body.figure.leg;
        let bears_weight = side == body.carriage.weight_side;
        // Short legs can neither cross nor kick.
        let stance = match self {
            Self::Crossed if length < 0.33 => Self::Easy,
            Self::Skip if length < 0.22 => Self::Stride,
            _ => self,
        };
        let Placing { foot: [out, up, forward], knee, tip } =
            stance.placing(bears_weight, body.carriage.sway);
        // A skirt shortens the step.
        let (forward, tip) =
            if on.part::<Clothes>().hobbles(on) { (0.55 * forward, 0.6 * tip) } else { (forward, tip) };
        let tip = if on.view.is_end_on() { 0.0 } else { tip };
        let is_spread = on.view == View::Quarter && stance.pitch() != 0.0;
        // As an illustrator does, it lays a stride out across the page.
        let project = |[out, up, forward]: [f32; 3]| {
            let across = if is_spread { 0.9 * body.facing * forward } else { 0.0 };
            body.project(side, [out, up, if is_spread { 0.0 } else { forward }]) + vec2(across, 0.0)
        };
        let (_, apart) = body.thighs();
        let hip = body.at(body.project(side, [apart / body.half.x, 0.0, 0.0]).x, -1.0) + vec2(0.0, 0.06);
        let least = if stance == Self::Crossed && !bears_weight { -1.0 } else { 0.058 };
        let spot = project([(apart + out * length).max(least), up * length, forward * length]);
        // From the ankle to the sole, and how much higher that is for the toe or the heel to clear the floor.
        let way = direction(tip);
        let down = vec2(-body.facing * way.y, -way.x) * ANKLE.min(0.45 * hip.y);
        let clearing = if tip > 0.0 { toe * way.y } else { -0.03 * way.y };
        let ankle = vec2(spot.x + 0.3 * body.pelvis.x, (clearing - down.y).max(spot.y + ANKLE.min(-down.y)));
        let knee = hip.lerp(ankle, 0.52) + project(knee) * length;
        let leg = Leg { sole: ankle + down, tip, ..Leg::new(on, side, [hip, knee, ankle]) };
        if on.view != View::Quarter || footing != Footing::Rest || is_spread {
            return leg;
        }
        match stance {
            Self::Pigeon => Leg { toes: -side, foot_length: 0.6, ..leg },
            // Little turned, it shows one foot from the side and the other nearly from the toe.
            _ if on.head.turn.abs() < 0.42 && side != body.facing => {
                Leg { toes: side, foot_length: 0.6, ..leg }
            }
            _ => leg,
        }
    }
}
