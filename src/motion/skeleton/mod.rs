//! From an instant's offsets to every bone's transform.

mod limbs;

use super::clock::Clock;
use super::floor::{self, rise};
use super::offsets::{BACK, FRONT, Instant};
use super::proportions::{Build, Proportions};
use super::signs::{self, Perch};
use super::transforms::{about, moved, turned};
use crate::creature::Creature;
use crate::geometry::math::{cos, sin};
use crate::geometry::{Affine2, Vec2, vec2};
use crate::parts::{Bone, Emote, Limb};

/// The width that a squash gains, as a share of the height that it loses.
const BULGE: f32 = 0.7;

/// One creature at one instant.
pub(super) struct Skeleton<'a> {
    pub(super) creature: &'a Creature,
    pub(super) proportions: &'a Proportions,
    pub(super) now: &'a Instant,
    pub(super) emote: Option<Emote>,
    pub(super) clock: Clock,
}

impl Skeleton<'_> {
    /// Replaces `out` with a transform for each bone.
    pub(super) fn solve(&self, out: &mut Vec<Affine2>) {
        let (bones, now, o) = (self.creature.bones(), self.now, &self.now.offsets);
        let (facing, skull) = (self.proportions.facing, self.creature.landmarks().skull);
        let forward = vec2(facing, 1.0);

        // A squash is about the floor, and spares the feet, which would slide.
        let squash = about(Vec2::ZERO, 0.0, vec2(1.0 + BULGE * o.squash, 1.0 - o.squash));
        let seamless = self.creature.landmarks().seamless;
        let Proportions { trunk_hull, head_hull, .. } = self.proportions;
        let bulk = if seamless { trunk_hull.with(head_hull) } else { *trunk_hull };
        let trunk =
            floor::grounded(self.proportions, o, &bulk, squash * self.leaning(bones[1].pivot), facing);
        let trunk = moved(trunk, vec2(0.0, o.lift));
        let chest = about(bones[1].pivot, 0.0, 1.0 + vec2(0.008, 0.018) * now.breath);
        let neck = chest.transform_point2(bones[2].pivot) - bones[2].pivot
            + (o.head + vec2(0.012, 0.008) * o.face) * forward;
        let body =
            moved(trunk * chest, self.pitch(0.5 * self.proportions.toward_us() * self.proportions.neck.x));
        let head = if seamless {
            body
        } else {
            let tilt = o.tilt + if self.proportions.points_at_us() { 0.85 * o.lean } else { 0.0 };
            let on_neck =
                moved(turned(bones[2].pivot, -facing * tilt), neck + self.pitch(self.proportions.neck.x));
            floor::lifted(head_hull, trunk * on_neck)
        };

        let turn = o.face.clamp(Vec2::NEG_ONE, Vec2::ONE) * forward;
        let slide =
            turn * vec2(self.creature.landmarks().slide[usize::from(turn.x > 0.0)], 0.055 * skull.size().y);
        let gaze = o.gaze.clamp_length_max(1.0) * forward;
        let drag = |bone: &Bone| {
            bone.reach.normalize_or(Vec2::Y).perp_dot(now.lag[usize::from(bone.link)] * forward)
        };
        let on_face = |bone: &Bone, scale: Vec2, by: Vec2| {
            head * moved(about(bone.pivot, 0.0, scale), by + slide * bone.slide)
        };

        out.clear();
        while let Some(bone) = bones.get(out.len()) {
            let parent = out.get(usize::from(bone.parent)).copied().unwrap_or(Affine2::IDENTITY);
            let hull = &self.creature.hulls()[out.len()];
            let transform = match bone.limb {
                Limb::Body => body,
                Limb::Head => head,
                Limb::Face => moved(head, head.transform_vector2(slide)),
                Limb::Eye => on_face(bone, vec2(1.0, 1.0 - 0.4 * now.blink), gaze * bone.reach.y * 0.12),
                Limb::Pupil => moved(parent, parent.transform_vector2(gaze * bone.reach)),
                Limb::Brow => on_face(bone, Vec2::ONE, bone.reach * (o.brows - 0.25 * now.blink)),
                Limb::Tear => {
                    on_face(bone, 1.0 + vec2(0.06, 0.12) * self.clock.swing(2.5, 0.2 * bone.side), Vec2::ZERO)
                }
                Limb::Mouth => on_face(bone, vec2(1.0 - 0.3 * o.jaw, 1.0 + o.jaw), Vec2::ZERO),
                Limb::Ear => {
                    // An ear that hangs has little room to droop, and one that sticks out has no need to.
                    let upright = bone.reach.normalize_or_zero().y;
                    let droop = o.ears
                        * if upright < 0.0 && o.ears > 0.0 { 0.1 } else { 0.25 + 0.35 * upright.abs() };
                    // Ears are behind the middle of the head, so they go the other way as it turns.
                    let counter = if bone.link == 0 { slide * -0.3 } else { Vec2::ZERO };
                    parent
                        * moved(
                            turned(
                                bone.pivot,
                                drag(bone) * 16.0 * bone.reach.length().max(0.15) - bone.side * droop,
                            ),
                            counter,
                        )
                }
                Limb::Hair => {
                    parent
                        * moved(
                            turned(bone.pivot, drag(bone) * 3.2),
                            slide * if bone.link == 0 { -0.2 } else { 0.0 },
                        )
                }
                Limb::Crest => parent * moved(turned(bone.pivot, drag(bone) * 0.9), slide * 0.15),
                Limb::Hat => {
                    parent
                        * moved(
                            turned(bone.pivot, drag(bone) * 0.55),
                            slide * 0.15 + Vec2::Y * now.lag[0].y.max(0.0) * 0.3,
                        )
                }
                Limb::Tail => floor::swung_up(
                    bone,
                    parent * turned(bone.pivot, -facing * now.tail[usize::from(bone.link)]),
                    0.068,
                ),
                Limb::Wing => {
                    let beat = bone.reach.x.signum() * (o.wings + 1.5 * now.lag[0].y);
                    floor::swung_up(bone, parent * turned(bone.pivot, beat), 0.75 * bone.reach.length())
                }
                Limb::Held | Limb::Grip => self.held(bone, hull, parent),
                Limb::Seat => {
                    let seat =
                        floor::grounded(self.proportions, o, hull, moved(squash, o.hips * forward), facing);
                    moved(seat, vec2(0.0, o.lift))
                }
                Limb::Hem if bone.link == 0 => body,
                Limb::Hem => self.hem(bone, body),
                Limb::Arm | Limb::LooseArm => {
                    out.extend(self.arm(&bones[out.len()..], body));
                    continue;
                }
                Limb::Leg | Limb::Foreleg => {
                    let feet = if bone.limb == Limb::Leg { &o.legs } else { &o.forelegs };
                    out.extend(self.leg(out.len(), &feet[self.proportions.pair(bone.side)], trunk));
                    continue;
                }
                // The root, what is drawn round it, and what only a soft toy has.
                _ => Affine2::IDENTITY,
            };
            let is_soft = matches!(
                bone.limb,
                Limb::Ear | Limb::Hair | Limb::Crest | Limb::Hat | Limb::Tail | Limb::Wing
            );
            let hangs = bone.limb == Limb::Hem && bone.link > 0;
            out.push(if is_soft || hangs { floor::pressed(bone, hull, transform) } else { transform });
        }

        // It turns round as a paper cut-out would.
        let mirror = vec2(if now.turned == 0.0 { 1.0 } else { cos(std::f32::consts::PI * now.turned) }, 1.0);
        if mirror.x != 1.0 {
            out.iter_mut().for_each(|bone| {
                *bone =
                    Affine2::from_cols(bone.x_axis * mirror, bone.y_axis * mirror, bone.translation * mirror)
            });
        }
        if let Some(emote) = self.emote {
            let perch = Perch {
                centre: out[2].transform_point2(skull.center()),
                half: skull.size() * 0.5 * forward * mirror,
            };
            for (bone, transform) in bones.iter().zip(out).filter(|(bone, _)| bone.limb == Limb::Emote) {
                *transform = signs::place(emote, bone.side, now.pop, &perch, self.clock);
            }
        }
    }

    /// The trunk, leaning about the pelvis and moved with the hips.
    fn leaning(&self, pelvis: Vec2) -> Affine2 {
        let o = &self.now.offsets;
        let facing = self.proportions.facing;
        // With no neck to bend, it is the whole body that tilts.
        let lean = o.lean + if self.creature.landmarks().seamless { 0.4 * o.tilt } else { 0.0 };
        let leaning = match self.proportions.build {
            _ if self.proportions.points_at_us() => return Affine2::from_translation(o.hips.with_x(0.0)),
            // Its underside stays on the floor.
            Build::Blob => Affine2::from_cols(Vec2::X, vec2(facing * lean, 1.0), Vec2::ZERO),
            _ => turned(pelvis, -facing * lean),
        };
        moved(leaning, o.hips * vec2(facing, 1.0))
    }

    /// How a lean moves something that is some way `forward` on a body whose spine runs into the picture.
    fn pitch(&self, forward: f32) -> Vec2 {
        vec2(0.0, -f32::from(self.proportions.points_at_us()) * forward * sin(self.now.offsets.lean))
    }

    /// What hangs from the body: it trails behind, and bunches up on the floor. Over legs that are at work, a skirt
    /// is hitched up and spreads with them.
    fn hem(&self, bone: &Bone, body: Affine2) -> Affine2 {
        let o = &self.now.offsets;
        let proportions = self.proportions;
        let is_cape = bone.side > 0.0;
        let top = body.transform_point2(bone.pivot);
        // On a body that is no longer upright, it would fold up if it hung.
        let stiffness = (2.0 * o.roll.abs()).min(1.0);
        let hitched = if is_cape { 0.0 } else { o.squared.min(1.0) * (1.0 - stiffness) };
        let trail = self.now.lag[1].x * proportions.facing * if is_cape { 2.2 } else { 0.5 };
        let stiff = body.transform_vector2(bone.reach);
        let along =
            bone.reach.lerp(stiff, 0.5) + vec2(trail, if is_cape { 0.6 * self.now.lag[1].y } else { 0.0 });
        let [back, front] = [BACK, FRONT].map(|which| proportions.legs[which].ankle.x + o.legs[which].at.x);
        let toward_feet = 0.6 * proportions.facing * (0.5 * (back + front) - o.hips.x - proportions.pelvis.x);
        let raised = o.legs[BACK].at.y.max(o.legs[FRONT].at.y) * o.footed + 0.1 * o.run;
        let skirt = vec2(bone.reach.x + toward_feet, bone.reach.y.max(0.15 + 0.6 * raised - top.y));
        let along = along.lerp(skirt, hitched);
        let along =
            along.with_y((along.y + rise(bone, top.y + along.y, 0.04)).min(-0.01)).lerp(stiff, stiffness);
        let spread =
            1.0 + (front - back).abs().max(1.5 * raised).min(0.6) * bone.reach.length().min(0.4) * 2.2;
        let across = body.x_axis.lerp(vec2(spread, 0.2 * body.x_axis.y), hitched);
        let up = (along - across * bone.reach.x) / bone.reach.y;
        Affine2::from_cols(across, up, top - across * bone.pivot.x - up * bone.pivot.y)
    }
}
