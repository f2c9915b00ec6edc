//! From an instant's offsets to a soft toy's bones, warp and face.
//!
//! It always faces us. To turn, its head looks the other way and its tail goes round behind it.

use super::{Features, Look, Visage};
use crate::creature::Creature;
use crate::geometry::math::{cos, direction, lerp, sin, smoothstep};
use crate::geometry::{Affine2, Vec2, vec2};
use crate::motion::clock::Clock;
use crate::motion::floor;
use crate::motion::offsets::{Arm, Foot, Instant, Mix};
use crate::motion::signs::{self, Perch};
use crate::motion::soft::{Flesh, Warp};
use crate::motion::transforms::{about, laid, moved, turned};
use crate::parts::{Bone, Emote, Limb, Toy, View};

/// How far the head turns to each side, and up or down, in radians.
const TURN: Vec2 = vec2(0.3, 0.2);
/// How often hearts beat twice, and spirals go round.
const SIGN_HZ: f32 = 0.8;
/// To walk it gets up on its legs by so much of its height, and brings its feet in under it by this share.
const RISE: f32 = 0.15;
const GATHER: f32 = 0.82;

pub(in crate::motion) struct PlushSkeleton<'a> {
    pub(in crate::motion) creature: &'a Creature,
    pub(in crate::motion) toy: &'a Toy,
    /// What rolls it over, and stands it on the floor again.
    pub(in crate::motion) rolled: Affine2,
    pub(in crate::motion) now: &'a Instant,
    /// What its width is multiplied by. From the side it turns round by this, and not by `now`.
    pub(in crate::motion) mirror: f32,
    pub(in crate::motion) flesh: &'a Flesh,
    pub(in crate::motion) features: &'a Features,
    pub(in crate::motion) emote: Option<Emote>,
    pub(in crate::motion) clock: Clock,
}

impl PlushSkeleton<'_> {
    /// From 1 as drawn to −1 once it has turned round.
    fn heading(&self) -> f32 {
        1.0 - 2.0 * smoothstep(0.0, 1.0, self.now.turned)
    }

    /// How far it is up on its legs and going across the picture, from 0 to 1.
    fn striding(&self) -> f32 {
        let is_end_on = matches!(self.creature.view(), View::Front | View::Back);
        self.now.offsets.stepping().min(1.0) * f32::from(!is_end_on)
    }

    /// Of two limbs, the one that acts on a side of the picture.
    fn on_side<T: Mix>(&self, pair: &[T; 2], side: f32) -> T {
        T::between(&pair[0], &pair[1], 0.5 + 0.5 * side * self.heading())
    }

    /// Carries something at a point of the face round the ball of the head.
    fn slid(&self, point: Vec2) -> Affine2 {
        let (head, at) = (self.toy.head, self.toy.head.local(point));
        // It looks where it is going.
        let ahead =
            self.heading() * (1.0 + 0.7 * self.striding() * f32::from(self.creature.view() != View::Side));
        let turn = self.now.offsets.face.clamp(Vec2::NEG_ONE, Vec2::ONE) * vec2(ahead, 1.0) * TURN;
        let depth = (1.0 - at.length_squared()).max(0.1).sqrt();
        let (cosine, sine) = (turn.map(cos), turn.map(sin));
        let to = at * cosine + depth * sine;
        moved(about(point, 0.0, cosine - at / depth * sine), head.point(to.x, to.y) - point)
    }

    fn look(&self) -> Look {
        let (mut look, o) = (Look::from_array(self.features.look), &self.now.offsets);
        let (open, talking) = (1.0 - smoothstep(0.0, 0.85, self.now.blink), self.features.loudness.max(0.0));
        (look.left, look.right) = (look.left * open, look.right * open);
        look.gape = lerp(look.gape * (1.0 + o.jaw), 1.15, talking.min(1.0));
        (look.width, look.brows) =
            (lerp(look.width, 0.85, 0.6 * talking), look.brows + o.brows - 0.3 * self.now.blink);
        look.round = look.round.max(smoothstep(0.1, -0.3, look.curve) * smoothstep(0.0, 0.2, talking));
        look
    }

    fn warp(&self) -> Warp {
        let (o, flesh, height) = (&self.now.offsets, self.flesh, self.toy.height());
        // It waddles, rocking over whichever foot is down.
        let waddle = (self.on_side(&o.legs, -1.0).at.y - self.on_side(&o.legs, 1.0).at.y) * o.stepping();
        let handled = flesh.warp(height, o.lift);
        Warp {
            bones: self.creature.bones().iter().take_while(|bone| !bone.limb.is_aside()).count() as u8,
            squash: (handled.squash + o.squash - 0.9 * o.hips.y * (1.0 - self.striding())).clamp(-0.4, 0.5),
            breath: self.now.breath,
            lean: self.mirror * (0.55 * o.lean * self.heading() + (0.7 - 0.3 * self.striding()) * waddle),
            // It holds itself firm as it goes.
            jiggle: handled.jiggle * (1.0 - 0.75 * self.striding()),
            ..handled
        }
    }

    /// A stubby arm points to where a jointed one's hand would be.
    fn paw(&self, bone: &Bone) -> Affine2 {
        let (Arm { upper, fore, stretch, .. }, (rest, length)) =
            (self.on_side(&self.now.offsets.arms, bone.side), bone.reach.normalize_and_length());
        let link = |angle: f32, stretch: f32| {
            direction(bone.side * (angle + 0.35 * self.flesh.hang)).rotate(rest) * (1.0 + stretch)
        };
        let hand = 0.5 * (link(upper, stretch[0]) + link(fore, stretch[1]));
        // Its reach gives out gently, and a paw that passes its own shoulder is only foreshortened.
        let reach = (hand + rest * 0.25 * smoothstep(0.7, 0.0, hand.length())) * length * 1.12
            / (1.0 + 0.2544 * hand.length_squared()).sqrt();
        laid(bone, bone.pivot + vec2(0.1 * bone.side, -0.3) * reach.y.max(0.0), reach)
    }

    fn foot(&self, bone: &Bone) -> Affine2 {
        let (o, hang) = (&self.now.offsets, self.flesh.hang);
        let (Foot { at, toes, .. }, seated) = (self.on_side(&o.legs, bone.side), o.seated.min(1.0));
        let step =
            at * vec2(self.heading(), 1.0) * (1.0 - 0.6 * seated) + vec2(0.0, 0.05 * seated - 0.035 * hang);
        let step = step - Vec2::X * GATHER * self.striding() * bone.pivot.x;
        let angle = self.heading() * toes * (0.7 + 0.3 * self.striding())
            - bone.side * hang * (0.6 + 0.25 * self.clock.swing(1.6, 0.25 * bone.side));
        moved(
            self.rolled * moved(about(bone.pivot, angle, 1.0 + vec2(0.0, 0.3 * seated)), step),
            vec2(0.0, o.lift),
        )
    }

    /// Writes the bones to `out`, and returns what no bone holds.
    pub(in crate::motion) fn solve(&self, out: &mut Vec<Affine2>) -> (Warp, Visage) {
        let (bones, now, o) = (self.creature.bones(), self.now, &self.now.offsets);
        let (heading, look, warp, unit) = (self.heading(), self.look(), self.warp(), self.toy.frame.unit());
        let forward = vec2(heading, 1.0);
        let risen = self.striding() * (RISE * unit + 1.2 * o.hips.y);
        let body = moved(self.rolled, vec2(o.hips.x * heading, o.lift + risen));
        let head = body * moved(turned(bones[2].pivot, -0.8 * heading * o.tilt), 0.7 * o.head * forward);
        let (gaze, face) = (
            o.gaze.clamp_length_max(1.0) * forward,
            self.slid(bones[3].pivot).transform_point2(bones[3].pivot) - bones[3].pivot,
        );
        let drag = |bone: &Bone| {
            bone.reach.normalize_or(Vec2::Y).perp_dot(now.lag[usize::from(bone.link.min(1))] * forward)
        };
        let grown = |bone: &Bone, size: f32| about(bone.pivot, 0.0, Vec2::splat(size));
        out.clear();
        for (bone, hull) in bones.iter().zip(self.creature.hulls()) {
            let parent = out.get(usize::from(bone.parent)).copied().unwrap_or(Affine2::IDENTITY);
            let on_face = || head * self.slid(bone.pivot);
            let transform = match bone.limb {
                Limb::Body => body,
                Limb::Head => head,
                Limb::Face => head * Affine2::from_translation(face),
                Limb::Eye => moved(on_face(), gaze * 0.008 * unit),
                Limb::Mouth | Limb::Nose => on_face(),
                Limb::Cheek => on_face() * grown(bone, 0.72 + 0.42 * look.blush),
                Limb::Whiskers => {
                    on_face()
                        * turned(
                            bone.pivot,
                            bone.side * (0.12 * look.curve - 0.15 * o.ears + 2.0 * now.lag[0].y),
                        )
                }
                Limb::Brow => {
                    let raised = vec2(
                        -0.012 * bone.side * look.frown.abs(),
                        0.022 * look.brows + 0.05 * (look.size - 1.0),
                    );
                    on_face()
                        * moved(
                            about(
                                bone.pivot,
                                0.5 * bone.side * look.frown,
                                vec2(1.0 + 0.3 * look.frown.abs(), 1.0),
                            ),
                            raised * unit,
                        )
                }
                Limb::Glasses => {
                    let [left, right] = [-0.5, 0.5]
                        .map(|way| bone.pivot + bone.reach * way)
                        .map(|eye| self.slid(eye).transform_point2(eye));
                    head * laid(bone, left.midpoint(right), right - left)
                }
                Limb::Ear | Limb::Crest => {
                    // An ear that hangs has little room to droop, and lifts instead when it is pricked.
                    let hangs = bone.pivot.y + bone.reach.y < self.toy.head.point(0.0, 0.75).y
                        && bone.limb == Limb::Ear
                        && bone.reach.y < 0.0;
                    let droop =
                        o.ears * if hangs && o.ears > 0.0 { 0.05 } else { 0.2 + 1.5 * bone.reach.length() };
                    parent
                        * moved(
                            turned(bone.pivot, 2.6 * drag(bone) - bone.side * droop),
                            if bone.link == 0 { -0.12 * face } else { Vec2::ZERO },
                        )
                }
                Limb::Hair => parent * turned(bone.pivot, 0.8 * drag(bone)),
                Limb::Hat => {
                    head * moved(
                        turned(bone.pivot, 0.6 * drag(bone)),
                        0.2 * face + Vec2::Y * now.lag[0].y.max(0.0) * 0.4,
                    )
                }
                Limb::Tail => {
                    let behind =
                        if bone.link == 0 { about(Vec2::ZERO, 0.0, forward) } else { Affine2::IDENTITY };
                    parent
                        * behind
                        * turned(
                            bone.pivot,
                            -0.7 * now.tail[usize::from(bone.link)].max(-0.2) + 0.3 * self.flesh.hang,
                        )
                }
                Limb::Wing => {
                    body * turned(
                        bone.pivot,
                        bone.side
                            * (o.wings
                                + 2.0 * now.lag[0].y
                                + 0.3 * self.flesh.hang * self.clock.swing(3.2, 0.0)),
                    )
                }
                Limb::Arm => body * self.paw(bone),
                Limb::Palm => {
                    let shoulder = &bones[usize::from(bone.parent)];
                    parent
                        * grown(
                            bone,
                            smoothstep(
                                -0.45,
                                0.1,
                                parent.transform_vector2(shoulder.reach).y / shoulder.reach.length(),
                            ),
                        )
                }
                Limb::Leg => self.foot(bone),
                Limb::Shank => {
                    let hip = body.transform_point2(bone.pivot * vec2(1.0 - GATHER * self.striding(), 1.0));
                    laid(bone, hip, parent.transform_point2(bone.pivot + bone.reach) - hip)
                }
                Limb::Sole => parent * grown(bone, smoothstep(0.3, 0.9, o.seated)),
                Limb::Dimple => moved(
                    grown(bone, self.flesh.dent.max(0.0)),
                    self.flesh.finger + vec2(0.0, o.lift) - bone.pivot,
                ),
                _ => Affine2::IDENTITY,
            };
            let is_soft = matches!(
                bone.limb,
                Limb::Ear | Limb::Crest | Limb::Hat | Limb::Tail | Limb::Wing | Limb::Arm
            );
            out.push(if is_soft && o.roll != 0.0 {
                floor::pressed(bone, hull, transform)
            } else {
                transform
            });
        }
        let mirror = Affine2::from_scale(vec2(self.mirror, 1.0));
        for (_, transform) in bones.iter().zip(&mut *out).filter(|(bone, _)| bone.limb != Limb::Dimple) {
            *transform = mirror * *transform;
        }
        if let Some(emote) = self.emote {
            let skull = self.toy.skull();
            let perch = Perch {
                centre: warp.apply((mirror * head).transform_point2(skull.center()), 0),
                half: skull.size() * 0.5 * vec2(heading * self.mirror, 1.0),
            };
            for (bone, transform) in bones.iter().zip(out).filter(|(bone, _)| bone.limb == Limb::Emote) {
                *transform = signs::place(emote, bone.side, now.pop, &perch, self.clock);
            }
        }
        let mut visage = Visage::new(self.creature, self.toy);
        (visage.look, visage.gaze, visage.phase) = (look, gaze, self.clock.phase(SIGN_HZ));
        (warp, visage)
    }
}
