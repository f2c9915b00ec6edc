//! From `torso.build` to the sizes of the head, the torso and the limbs.

use crate::geometry::math::lerp;
use crate::geometry::vec2;
use crate::params::Values;
use crate::parts::base::Base;
use crate::parts::drawn::{Arms, Legs, Skull, Torso};
use crate::parts::layout::Figure;

/// What a head and a torso, and a torso and its legs, lose by overlapping.
const OVERLAP: f32 = 0.075;
/// How much taller a figure stands for each head that it gains. The rest comes from a smaller head.
const GROWTH: f32 = 0.115;
/// The usual `arms.length`, which on an adult reaches the hip.
const USUAL_ARM: f32 = 0.195;

pub(super) fn figure(values: &Values, base: Base) -> Figure {
    let skull: Skull = values.part();
    let torso: Torso = values.part();
    let legs: Legs = values.part();
    let arms: Arms = values.part();
    let extra = if base.is_plush() { 0.0 } else { torso.build - 2.0 };
    let grown = (extra / 1.5).min(1.0);
    let flesh = 1.0 + 0.28 * torso.weight;
    let breadth = torso.width * (1.0 + 0.12 * torso.weight);
    if base == Base::Quad {
        let head_scale = 1.0 / (1.0 + 0.24 * extra);
        return Figure {
            grown,
            skull: vec2(skull.width, skull.height) * head_scale,
            head_scale,
            neck: 0.1 * grown + 0.02 * extra,
            torso: vec2(breadth * (1.0 - 0.05 * extra), torso.height * (1.0 + 0.05 * extra)),
            leg: legs.length * (1.0 + 0.27 * extra),
            arm: arms.length,
            flesh: flesh * (1.0 - 0.1 * extra),
        };
    }
    let declared = skull.height + torso.height + legs.length - OVERLAP;
    let tall = declared * (1.0 + GROWTH * extra);
    let head = tall / lerp(declared / skull.height, 5.0, extra / 3.0);
    let head_scale = head / skull.height;
    let neck = 0.07 * grown;
    let below = tall - head - neck + OVERLAP;
    let leg = below * (legs.length / (legs.length + torso.height) + 0.05 * extra + 0.04 * grown).min(0.66);
    let length = below - leg;
    Figure {
        grown,
        skull: vec2(skull.width * (1.0 - 0.03 * extra), skull.height) * head_scale,
        head_scale,
        neck,
        torso: vec2(breadth * (1.0 - 0.05 * extra - 0.1 * grown), length),
        leg,
        arm: arms.length
            * lerp(1.0, 0.93 * length / USUAL_ARM, grown)
            * (1.0 + 0.15 * torso.weight.max(0.0) * (1.0 - grown)),
        flesh,
    }
}
