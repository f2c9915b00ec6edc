//! What one arm does at rest: a place for the wrist, and a way for the elbow.

use super::hands::Grasp;
use crate::parts::layout::Carry;
use crate::parts::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    Hang,
    Trail,
    SwingBack,
    SwingForward,
    /// Held out behind, above a tail.
    Balance,
    Prop,
    Hip,
    Offer,
    Wave,
    Up,
    Clasp,
    Fold,
    Pocket,
    Behind,
    Chin,
    Point,
    Flex,
    Heart,
    Scratch,
    Lurch,
    Carry(Carry),
    /// The second hand on what the other carries.
    Help(Carry),
}

/// Where a wrist is, to the body.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    Beside,
    Before,
    Behind,
    AtFace,
}

impl Job {
    /// The way that the elbow points: out, up and forward.
    pub(super) fn elbow(self) -> [f32; 3] {
        match self {
            Self::Hip | Self::Pocket | Self::Behind | Self::Hang | Self::Prop | Self::SwingBack => {
                [1.0, 0.0, -0.8]
            }
            Self::Clasp | Self::Fold | Self::Heart | Self::Trail => [0.5, -0.8, -0.5],
            Self::Help(_) => [0.6, -1.0, -0.4],
            Self::Carry(Carry::Close) => [-0.3, -1.0, -0.4],
            Self::Scratch => [1.0, 0.2, -0.6],
            Self::Up => [1.0, -0.3, 0.6],
            _ => [0.15, -1.0, 0.05],
        }
    }

    pub(super) fn wrist(self, on: &Layout, side: f32) -> (Vec2, Zone, Grasp) {
        let body = &on.body;
        let grown = body.figure.grown;
        let length = body.figure.arm;
        let shoulder = body.shoulder(side);
        let leads = side == body.facing;
        // A toddler's arm and an adult's, in arms from the shoulder.
        let reach = |short: [f32; 3], long: [f32; 3]| {
            let [out, up, forward] = std::array::from_fn(|axis| lerp(short[axis], long[axis], grown));
            // As an illustrator does, it spreads a gesture across the page, where both arms look as long as they are.
            let way = if on.view == View::Quarter {
                vec2(side * out + 0.12 * body.facing * forward, up)
            } else {
                body.project(side, [out, up, forward])
            };
            shoulder + way * length
        };
        // Hanging arms swing out round a wide belly.
        let belly = ((body.width_at(-0.45) - body.width_at(0.55)) * body.half.x / length).clamp(0.0, 0.5);
        let on_body =
            |place: [f32; 3], out: f32| body.surface(side, place) + body.project(side, [out, 0.0, 0.0]);
        // The two of a pair are never level.
        let odd = if leads { 0.09 } else { -0.05 };
        let beside = |wrist: Vec2, grasp: Grasp| (wrist, Zone::Beside, grasp);
        match self {
            Self::Hang => {
                beside(reach([0.42 + belly, -0.84, 0.0], [0.17 + belly, -0.95, 0.0]), Grasp::Relaxed)
            }
            Self::Trail => {
                beside(reach([0.55 + belly, -0.68, 0.4], [0.3 + belly, -0.84, 0.32]), Grasp::Relaxed)
            }
            Self::SwingBack => {
                beside(reach([0.55 + belly, -0.66, -0.6], [0.36 + belly, -0.9, -0.45]), Grasp::Relaxed)
            }
            Self::SwingForward => {
                beside(reach([0.7 + belly, -0.45, 0.6], [0.44 + belly, -0.74, 0.62]), Grasp::Relaxed)
            }
            Self::Balance => beside(reach([0.84, -0.12, -0.3], [0.74, -0.26, -0.3]), Grasp::Open),
            // Off the floor, a hand rests in the lap.
            Self::Prop if body.pelvis.y > 0.05 => {
                let lap = body.pelvis + body.project(side, [0.6 * body.hips(), 0.13, 0.0]);
                let forward = if on.view.is_end_on() { 0.0 } else { 0.35 * length };
                let zone = if body.hides(side) { Zone::Beside } else { Zone::Before };
                (lap + vec2(body.facing * forward, 0.0), zone, Grasp::Relaxed)
            }
            Self::Prop if leads => beside(reach([0.6, -0.6, 0.6], [0.5, -0.55, 0.75]), Grasp::Relaxed),
            Self::Prop => beside(reach([0.5 + belly, -0.75, -0.3], [0.42, -0.85, -0.6]), Grasp::Open),
            Self::Hip => {
                let height = if side == body.carriage.weight_side { -0.45 } else { -0.6 };
                beside(on_body([1.0, height, 0.0], 0.03), Grasp::Fist)
            }
            Self::Offer => {
                beside(reach([0.8 + 0.3 * belly, odd - 0.34, 0.55], [0.66, odd - 0.42, 0.5]), Grasp::Open)
            }
            Self::Wave => beside(reach([0.92, 0.12, 0.75], [0.66, 0.34, 0.4]), Grasp::Open),
            Self::Up => beside(reach([0.92, 0.26 + 1.6 * odd, 0.8], [0.6, 0.72 + odd, 0.3]), Grasp::Fist),
            Self::Point => beside(reach([0.9, -0.16, 0.9], [0.72, 0.04, 0.85]), Grasp::Pointing),
            Self::Flex => beside(reach([0.8, 0.16, 0.7], [0.6, 0.4, 0.55]), Grasp::Fist),
            Self::Lurch => {
                (shoulder + body.project(side, [0.45, odd - 0.15, 0.9]) * length, Zone::Before, Grasp::Open)
            }
            Self::Clasp => (on_body([0.3, -0.28 + odd, 0.7], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Fold => (on_body([-0.4, 0.04 - 1.6 * odd, 0.75], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Heart => (on_body([0.2, 0.22, 1.0], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Pocket => beside(on_body([0.82, -0.85, 0.3], 0.0), Grasp::Hidden),
            Self::Behind => (on_body([0.3, -0.7, -1.05], 0.0), Zone::Behind, Grasp::Fist),
            Self::Chin => {
                let chin = on.head.face(side * 0.2, -0.95) - vec2(0.0, 0.045);
                (chin + body.project(side, [0.02, 0.0, 0.0]), Zone::AtFace, Grasp::Fist)
            }
            Self::Scratch => {
                let zone = if on.shows_face() { Zone::AtFace } else { Zone::Beside };
                (on.head.at(side * 1.35, 0.1), zone, Grasp::Relaxed)
            }
            Self::Carry(Carry::Aloft) => beside(
                reach([0.9 + 0.3 * belly, -0.24, 0.9], [0.6 + 0.4 * belly, -0.32, 0.55]),
                Grasp::Hidden,
            ),
            Self::Carry(Carry::Low) => {
                beside(reach([0.88 + 0.3 * belly, -0.3, 0.8], [0.42 + belly, -0.82, 0.15]), Grasp::Hidden)
            }
            Self::Carry(Carry::Played) => {
                let zone = if on.view.is_end_on() { Zone::Before } else { Zone::Beside };
                (on.strings() + vec2(body.facing * 0.22, 0.1), zone, Grasp::Hidden)
            }
            Self::Carry(Carry::Read) => {
                let (middle, half) = on.lectern();
                let zone = if on.view.is_end_on() { Zone::Before } else { Zone::Beside };
                (middle + vec2(side * half, -0.03), zone, Grasp::Hidden)
            }
            Self::Help(Carry::Read) => {
                let (middle, half) = on.lectern();
                (middle + vec2(side * (half + 0.04), -0.035), Zone::Before, Grasp::Relaxed)
            }
            Self::Help(_) => (on.strings() + vec2(side * 0.075, 0.015), Zone::Before, Grasp::Relaxed),
            Self::Carry(Carry::Close) => {
                let wrist = reach([0.74 + 0.6 * belly, -0.4, 0.8], [0.44 + 0.8 * belly, -0.26, 0.42]);
                (wrist, if on.view == View::Quarter { Zone::Beside } else { Zone::Before }, Grasp::Hidden)
            }
        }
    }
}
