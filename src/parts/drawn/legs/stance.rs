//! Where the hips, knees and ankles are when it sits, floats or goes on four legs.

use crate::parts::drawn::jointed::Jointed;
use crate::parts::prelude::*;

/// The height of an ankle whose foot is flat on the floor.
pub(super) const ANKLE: f32 = 0.055;

/// One leg at rest.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) limb: Limb,
    pub(super) side: f32,
    pub(super) depth: Depth,
    /// Hip, knee and ankle.
    pub(super) joints: [Vec2; 3],
    /// The middle of the sole.
    pub(super) sole: Vec2,
    /// The side that the toes point to, and how much of the foot's length shows.
    pub(super) toes: f32,
    pub(super) foot_length: f32,
    /// How far the foot is tipped onto its toes, in radians. Below 0 it is on its heel.
    pub(super) tip: f32,
    /// The radius of a haunch or a shoulder, if it has one.
    pub(super) haunch: Option<f32>,
    /// How much darker it is for being on the far side.
    pub(super) shade: f32,
}

impl Leg {
    /// Axes at the middle of the sole, with x toward the toes.
    pub(super) fn foot(&self) -> Frame {
        Frame::at(self.sole).sided(self.toes).turned(-self.tip)
    }

    pub(super) fn new(on: &Layout, side: f32, joints: [Vec2; 3]) -> Self {
        let end_on = on.view.is_end_on();
        Self {
            limb: Limb::Leg,
            side,
            depth: Depth::FarLimbs,
            joints,
            sole: joints[2].with_y(0.0),
            toes: if end_on { side } else { on.body.facing },
            foot_length: [1.0, 0.42, 1.0, 0.2][on.view as usize],
            tip: 0.0,
            haunch: None,
            shade: if on.in_profile() && on.body.hides(side) { 0.2 } else { 0.0 },
        }
    }
}

/// Sitting on the floor with one knee up and the other leg out.
pub(super) fn seated(on: &Layout, side: f32, thigh: f32) -> Leg {
    let body = &on.body;
    let length = (body.figure.leg + 0.05).max(0.29);
    let apart = 0.55 * body.hips();
    let hip = body.project(side, [apart, thigh + 0.012, lerp(0.7, 0.2, body.figure.grown) * body.half.x]);
    // On a toddler the near knee would cover the chest.
    let is_drawn_up = (side == body.facing) == (on.habit < 0.3 || body.figure.grown < 0.4);
    if on.view.is_end_on() {
        let ankle = vec2(side * (apart + length * if is_drawn_up { 0.1 } else { 0.24 }), ANKLE);
        let knee = hip + vec2(side * 0.36, if is_drawn_up { 0.36 } else { 0.26 }) * length;
        let depth = if on.shows_face() { Depth::Neckwear } else { Depth::FarLimbs };
        return Leg { depth, foot_length: 0.7, ..Leg::new(on, side, [hip, knee, ankle]) };
    }
    let ankle = vec2(hip.x + body.facing * length * if is_drawn_up { 0.66 } else { 0.9 }, ANKLE);
    let knee = Jointed::joint(hip, ankle, length, Vec2::Y);
    let depth = if body.hides(side) { Depth::FarLimbs } else { Depth::Clothes };
    Leg { depth, ..Leg::new(on, side, [hip, knee, ankle]) }
}

/// Sitting on something, with its thighs level and its feet on the floor.
pub(super) fn perched(on: &Layout, side: f32, thigh: f32) -> Leg {
    let body = &on.body;
    let length = body.pelvis.y + 0.06;
    let apart = 0.5 * body.hips();
    let hip = body.project(side, [apart, body.pelvis.y + thigh, 0.0]);
    let is_tucked = (side == body.facing) == (on.habit < 0.5);
    if on.view.is_end_on() {
        let knee = hip + vec2(side * 0.035, -0.02);
        let ankle = vec2(side * (apart + if is_tucked { 0.0 } else { 0.04 }), ANKLE);
        let depth = if on.shows_face() { Depth::Clothes } else { Depth::FarLimbs };
        return Leg { depth, ..Leg::new(on, side, [hip + vec2(0.0, 0.03), knee, ankle]) };
    }
    let reach = if body.hides(side) { 0.74 } else { 0.86 };
    let knee = hip + vec2(body.facing * reach * length, -0.012);
    let ankle = vec2(knee.x + body.facing * length * if is_tucked { -0.14 } else { 0.24 }, ANKLE);
    let depth = if body.hides(side) { Depth::FarLimbs } else { Depth::Clothes };
    Leg { depth, ..Leg::new(on, side, [hip, knee, ankle]) }
}

/// Hanging from a body that floats.
pub(super) fn dangling(on: &Layout, side: f32) -> Leg {
    let body = &on.body;
    let hip = body.surface(side, [0.45, -0.78, 0.0]);
    let drop = if side == body.carriage.weight_side { 0.11 } else { 0.08 };
    // They trail behind, toes down.
    let tip = if on.view.is_end_on() { 0.0 } else { 0.85 };
    let ankle = hip + body.project(side, [0.012, -drop, -0.1]);
    let knee = hip.midpoint(ankle) + body.project(side, [0.008, 0.0, 0.04]);
    let sole = ankle - direction(0.5 * PI - body.facing * tip) * 0.045;
    Leg { sole, tip, ..Leg::new(on, side, [hip, knee, ankle]) }
}

/// The foreleg of one that sits as a cat does. `radius` is its thickness.
pub(super) fn propping(on: &Layout, side: f32, radius: f32) -> Leg {
    let body = &on.body;
    let stagger = if on.in_profile() && body.hides(side) { 0.03 } else { 0.0 };
    let top = body.surface(side, [0.42, 0.15, 0.5]);
    let ankle = body.project(side, [radius + 0.014, ANKLE, 0.92 * body.half.x + stagger]);
    let is_hidden = !on.shows_face() || stagger > 0.0;
    Leg {
        limb: Limb::Foreleg,
        depth: if is_hidden { Depth::FarLimbs } else { Depth::NearLimbs },
        haunch: Some(radius * 1.3),
        foot_length: 0.5 + 0.5 * body.foreshortening[1],
        ..Leg::new(on, side, [top, top.lerp(ankle, 0.55), ankle])
    }
}

/// One of four legs. A hind one has a haunch, a knee that points forward and a hock that points back.
/// On the side of −1 they are nearer, unless it is seen end on.
pub(super) fn of_four(on: &Layout, limb: Limb, side: f32) -> Leg {
    let body = &on.body;
    let is_hind = limb == Limb::Leg;
    if on.view.is_end_on() {
        let is_near = is_hind != on.shows_face();
        let hip = body.at(side * if is_hind { 0.56 } else { 0.48 }, -0.1);
        let ankle = vec2(side * body.half.x * if is_near { 0.46 } else { 0.8 }, ANKLE);
        let knee = hip.midpoint(ankle) + vec2(side * if is_hind { 0.012 } else { 0.0 }, 0.0);
        return Leg {
            limb,
            depth: if is_near && !is_hind { Depth::NearLimbs } else { Depth::FarLimbs },
            haunch: Some(body.half.x * if is_hind { 0.5 } else { 0.4 }),
            shade: if is_near { 0.0 } else { 0.3 },
            ..Leg::new(on, side, [hip, knee, ankle])
        };
    }
    let is_far = side > 0.0;
    let along = if is_hind { -0.6 } else { 0.44 };
    let hip = body.frame.point(if is_hind { 0.05 } else { -0.2 }, along + if is_far { 0.2 } else { 0.0 });
    // It stands as if it had stopped in mid-step.
    let step = side * if is_hind == (body.carriage.weight_side == body.facing) { 0.05 } else { 0.13 };
    let f = Frame::at(hip.with_y(0.0)).sided(body.facing).scaled(hip.y);
    let (knee, ankle, sole) = if is_hind {
        let hock = f.point(step - 0.15, (0.26_f32).max(ANKLE / hip.y));
        (f.point(0.1 + 0.5 * step, 0.56), hock, f.point(step - 0.12, 0.0))
    } else {
        let wrist = f.point(step, 0.0).with_y(ANKLE.min(0.4 * hip.y));
        (f.point(0.4 * step - 0.05, 0.56), wrist, wrist.with_y(0.0))
    };
    Leg {
        limb,
        sole,
        depth: if is_far { Depth::FarLimbs } else { Depth::NearLimbs },
        haunch: Some(body.half.x * if is_hind { 0.64 } else { 0.42 }),
        shade: if is_far { 0.3 } else { 0.0 },
        ..Leg::new(on, side, [hip, knee, ankle])
    }
}
