//! Arms, legs and what the hands hold.

use super::Skeleton;
use crate::geometry::math::{direction, lerp};
use crate::geometry::{Affine2, Hull, Vec2, vec2};
use crate::motion::floor::{self, rise};
use crate::motion::offsets::Foot;
use crate::motion::proportions::Build;
use crate::motion::transforms::{about, laid, moved, turned};
use crate::parts::{Bone, Limb};

impl Skeleton<'_> {
    /// What a hand holds, or the hand that is closed round it. Neither turns with the `forearm`.
    pub(super) fn held(&self, bone: &Bone, hull: &Hull, forearm: Affine2) -> Affine2 {
        let arm = self.now.offsets.arms[self.proportions.pair(bone.side)];
        let swing = -self.proportions.facing
            * (arm.held - 2.0 * self.now.lag[0].x * (1.0 - self.now.offsets.squared.min(1.0)));
        let grip = forearm.transform_point2(bone.pivot);
        if bone.limb == Limb::Grip {
            return moved(turned(bone.pivot, swing), grip - bone.pivot);
        }
        let along = direction(swing).rotate(bone.reach) * (1.0 - arm.foreshortened);
        // In lengths of the bone, how far the thing reaches each way from the hand.
        let [length, butt] = [bone.reach, -bone.reach]
            .map(|way| (hull.furthest(way) - bone.pivot).dot(way) / way.length_squared());
        let slid = (butt - 1.2).max(0.0) * arm.slid;
        // A pole that would not fit the room at the end of a lunge is held further up, and then foreshortened.
        let most = (length + slid) * floor::share_in_room(grip, along * (length + slid), 0.19);
        let slid = slid.min((most - length).max(0.0));
        let share = floor::share_in_room(grip, along * (length + slid), 0.19);
        let along = along * lerp(1.0, share, self.now.offsets.footed);
        let size = about(grip, 0.0, Vec2::splat((1.0 - arm.stowed).max(0.0)));
        // On the move, nothing scrapes along the floor.
        let clearance = vec2(0.0, 0.07 * self.now.offsets.stepping().min(1.0));
        let posed = moved(size * laid(bone, grip + along * slid, along), -clearance);
        moved(floor::held_clear(bone, hull, grip - clearance, posed), clearance)
    }

    /// The upper arm and the forearm, which are the first two of `bones`. Offsets are from the arm at rest.
    pub(super) fn arm(&self, bones: &[Bone], body: Affine2) -> [Affine2; 2] {
        let all = self.creature.bones();
        let rest = all.iter().position(|bone| bone.limb == Limb::Arm && bone.side == bones[0].side);
        let [upper, fore] = [0, 1].map(|link| &rest.map_or(bones, |first| &all[first..])[link]);
        let arm = self.now.offsets.arms[self.proportions.pair(upper.side)];
        let along = direction(upper.side * arm.upper).rotate(upper.reach) * (1.0 + arm.stretch[0]);
        let onward = direction(upper.side * arm.fore).rotate(fore.reach) * (1.0 + arm.stretch[1]);
        // Long arms on a low body come to the floor.
        let shoulder = upper.pivot + arm.shoulder * vec2(self.proportions.facing, 1.0);
        let up = body.matrix2.inverse() * Vec2::Y;
        let along = along + up * rise(upper, body.transform_point2(shoulder + along).y, 0.07);
        let elbow = shoulder + along;
        let onward = onward + up * rise(fore, body.transform_point2(elbow + onward).y, 0.125);
        [body * laid(&bones[0], shoulder, along), body * laid(&bones[1], elbow, onward)]
    }

    /// The thigh, the shin and the foot, which are the three bones from the `first`. The leg stretches to reach
    /// its foot, and bends at the knee as it shortens.
    pub(super) fn leg(&self, first: usize, foot: &Foot, trunk: Affine2) -> [Affine2; 3] {
        let bones = &self.creature.bones()[first..];
        let [thigh, shin, sole] = [&bones[0], &bones[1], &bones[2]];
        let o = &self.now.offsets;
        let proportions = self.proportions;
        let facing = proportions.facing;
        // Of a move along a spine that runs into the picture, a little shows as a move outward.
        let across = if proportions.points_at_us() { 0.3 * thigh.side } else { facing };
        let along = proportions.neck.x * if thigh.limb == Limb::Leg { -0.85 } else { 0.7 };
        let trunk = moved(trunk, self.pitch(along));
        let carried = if proportions.build == Build::Float { 1.0 } else { foot.carried };
        let hip = trunk.transform_point2(thigh.pivot + foot.hip * vec2(across, 1.0));
        let planted = if proportions.build == Build::Biped { o.planted } else { 0.0 };
        let lowered = vec2(0.0, planted * (sole.reach.length() - sole.pivot.y));
        let wanted = sole.pivot + lowered + foot.at * vec2(across, 1.0);
        let ankle = (wanted + vec2(0.0, o.lift)).lerp(trunk.transform_point2(wanted), carried);
        let toes = across * (foot.toes - o.lean * carried)
            - facing * o.roll * carried
            - planted * libm::atan2f(sole.reach.x, -sole.reach.y);
        let mut foot_bone = moved(turned(sole.pivot, toes), ankle - sole.pivot);
        if toes.abs() > 1e-3 || carried > 0.0 {
            // The gait rocks a foot on the floor by itself.
            let sunk =
                floor::sunk(&self.creature.hulls()[first + 2], foot_bone).max(0.075 * carried - ankle.y);
            let share = (1.0 - o.stepping()).max(carried) * (4.0 * (foot.toes.abs() + carried)).min(1.0);
            foot_bone.translation.y += sunk.max(0.0) * share;
        }
        let ankle = foot_bone.transform_point2(sole.pivot);

        let (rest_way, rest) = (sole.pivot - thigh.pivot).normalize_and_length();
        let (way, length) = (ankle - hip).normalize_and_length();
        let rest_bend = rest_way.perp().dot(thigh.reach);
        let striding = o.stepping().max(o.squared).min(1.0);
        // However each leg was drawn, both are then as long as it takes to stand up straight.
        let squared = o.squared.min(1.0);
        let knee_share = lerp(rest_way.dot(thigh.reach) / rest, 0.5, squared);
        let rest = lerp(rest, (proportions.leg() - sole.reach.length()).max(0.08), squared);
        let (toward, kept) = match proportions.build {
            _ if proportions.is_end_on() => (thigh.side * lerp(0.8, 0.2, striding), 1.0 - 0.7 * striding),
            Build::Biped => (facing, 1.0 - striding.max(o.seated.min(1.0))),
            Build::Haunches => (0.4 * thigh.side, 1.0),
            _ => (0.6 * facing, 1.0),
        };
        let shortening = (rest - length).clamp(0.0, 0.8 * length);
        let folded = 0.56 * shortening / (shortening / rest + 0.05).sqrt();
        let straightened = (1.0 - 2.5 * (length / rest - 1.0)).clamp(0.2, 1.0).min(2.0 * length / rest);
        let bend = rest_bend * kept * straightened
            + folded * toward * (1.0 - carried * (1.0 - squared))
            + across * foot.knee * (length / 0.1).min(1.0);
        let knee = match proportions.build {
            // A leg that is drawn folded keeps its fold.
            Build::Splayed => shin.pivot + (hip - thigh.pivot).midpoint(ankle - sole.pivot),
            _ => hip + way * length * knee_share + way.perp() * bend,
        };
        let knee = knee.with_y(knee.y.max(0.07_f32.min(shin.pivot.y)));
        [laid(thigh, hip, knee - hip), laid(shin, knee, ankle - knee), foot_bone]
    }
}
