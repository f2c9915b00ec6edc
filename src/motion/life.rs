//! Idle life: breathing, blinking, glancing and the boil, each on the creature's own clock.

use std::f32::consts::TAU;

use super::Posture;
use crate::creature::{Bone, Creature, Face, Limb};
use crate::geometry::math::{direction, lerp, sin, smoothstep};
use crate::geometry::{Affine2, Seed, Vec2, vec2};

const BREATH_SECONDS: f32 = 2.7;
const BLINK_SECONDS: f32 = 0.15;
/// One blink falls somewhere in each stretch of this length.
const BLINK_EVERY_SECONDS: f32 = 3.4;
const GLANCE_EVERY_SECONDS: f32 = 2.3;
/// The slowest and the fastest that a part flips between boil frames.
const BOIL_HZ: [f32; 2] = [0.85, 1.6];

impl Posture {
    /// Moves to where the creature is after idling for some seconds.
    pub(crate) fn idle(&mut self, creature: &Creature, seconds: f32, boil: bool) {
        let seed = Seed::new(creature.recipe().seed()).named("life");
        let mut rng = seed.rng();
        let time = seconds * rng.range(0.85, 1.15) + rng.range(0.0, 60.0);
        self.bones.clear();
        for bone in creature.bones() {
            let parent = self.bones.get(usize::from(bone.parent)).copied().unwrap_or(Affine2::IDENTITY);
            let about_pivot = Affine2::from_translation(bone.pivot)
                * stir(bone, time, seed)
                * Affine2::from_translation(-bone.pivot);
            self.bones.push(parent * about_pivot);
        }
        let frame = |part: usize| {
            let mut rng = seed.with(part as u64).rng();
            if boil { (seconds * rng.range(BOIL_HZ[0], BOIL_HZ[1]) + rng.unit()) as usize } else { 0 }
        };
        let stretch = time / BLINK_EVERY_SECONDS;
        let since_blink = (stretch.fract() - 0.5 * seed.with(stretch as u64).unit()) * BLINK_EVERY_SECONDS;
        let face = if (0.0..BLINK_SECONDS).contains(&since_blink) { Face::BLINK } else { Face::REST };
        self.ranges.clear();
        self.ranges.extend(creature.ranges(face, frame));
    }
}

/// A bone's own move, about its pivot.
fn stir(bone: &Bone, time: f32, seed: Seed) -> Affine2 {
    let breath = |lag: f32| sin(time * TAU / BREATH_SECONDS - lag);
    let turn = |angle: f32| Affine2::from_cols(direction(angle), direction(angle).perp(), Vec2::ZERO);
    let link = f32::from(bone.link);
    match bone.limb {
        Limb::Body => Affine2::from_scale(vec2(1.0 - 0.006 * breath(0.0), 1.0 + 0.018 * breath(0.0))),
        Limb::Head => turn(0.025 * sin(time * 0.83)),
        Limb::Arm => turn(bone.side * 0.05 * breath(0.6 + link)),
        Limb::Ear | Limb::Hair | Limb::Crest => turn(0.03 * breath(1.2 + link + bone.side)),
        Limb::Tail => turn(0.1 * sin(time * 1.9 - link * 0.9)),
        Limb::Pupil => {
            let stretch = time / GLANCE_EVERY_SECONDS;
            let target = |index: u64| seed.named("glance").with(index).rng().nudge(1.0);
            let [from, to] = [0, 1].map(|step| target(stretch as u64 + step));
            let arrived = smoothstep(0.0, 0.06, stretch.fract());
            Affine2::from_translation(
                vec2(lerp(from.x, to.x, arrived), lerp(from.y, to.y, arrived)) * bone.reach,
            )
        }
        _ => Affine2::IDENTITY,
    }
}
