//! A soft body: springs that answer a hand or a knock, and the one warp that they drive. A plush toy always has
//! one, and any other creature has while it is a pet.

#[cfg(feature = "app")]
mod handling;
mod warp;

pub(crate) use self::warp::Warp;
use super::offsets::{Instant, Mix, mixed};
use super::spring::{BOUNCY, Spring, Temper};
use crate::geometry::Vec2;

const FINGER: Temper = Temper(1100.0, 56.0);
const DENT: Temper = Temper(520.0, 20.0);
const PULL: Temper = Temper(300.0, 13.0);
const JIGGLE: Temper = Temper(620.0, 9.0);
const HANG: Temper = Temper(120.0, 14.0);

/// Where the dent waits, at no depth, until there is a finger.
const UNTOUCHED: Vec2 = crate::geometry::vec2(0.0, 0.55);

/// What a hand is doing to a soft body. Points are in world units from between its feet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch {
    /// Where it has hold, and how hard it presses, from 0 to 1.
    pub(crate) finger: Option<(Vec2, f32)>,
    pub(crate) pull: Vec2,
    /// Whether its feet are off the ground.
    pub(crate) hanging: bool,
}

mixed! {
    /// Where the springs have got to in one slice.
    struct Flesh {
        finger: Vec2,
        dent: f32,
        pull: Vec2,
        squash: f32,
        jiggle: f32,
        hang: f32,
    }
}

impl Flesh {
    pub(super) fn at_rest() -> Self {
        Self { finger: UNTOUCHED, ..Self::default() }
    }

    /// What it does to a body of some height, so far off the floor.
    pub(super) fn warp(&self, height: f32, lift: f32) -> Warp {
        Warp {
            height,
            lift,
            bones: u8::MAX,
            squash: self.squash - 0.09 * self.hang,
            breath: 0.0,
            lean: 0.0,
            jiggle: self.jiggle,
            finger: self.finger / height,
            dent: self.dent,
            pull: self.pull / height,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SoftBody {
    touch: Touch,
    finger: Spring<Vec2>,
    dent: Spring<f32>,
    pull: Spring<Vec2>,
    squash: Spring<f32>,
    jiggle: Spring<f32>,
    hang: Spring<f32>,
    /// The slice before the last, and the last.
    flesh: [Flesh; 2],
}

impl SoftBody {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { finger: Spring::at(UNTOUCHED), flesh: [Flesh::at_rest(); 2], ..Self::default() })
    }

    pub(super) fn step(&mut self, now: &Instant) {
        let Touch { finger, pull, hanging } = self.touch;
        if let Some((at, _)) = finger.filter(|_| self.dent.value.abs() + self.pull.value.length() < 0.02) {
            self.finger = Spring::at(at);
        }
        let (at, depth) = finger.unwrap_or((self.finger.value, 0.0));
        let flesh = Flesh {
            finger: self.finger.chase(at, FINGER),
            dent: self.dent.chase(depth, DENT),
            pull: self.pull.chase(pull, PULL),
            squash: self.squash.chase(0.0, BOUNCY),
            // Whatever leaves its ears behind shakes its sides.
            jiggle: self.jiggle.chase(0.35 * now.lag[0].y + 0.02 * self.dent.value, JIGGLE),
            hang: self.hang.chase(hanging.into(), HANG),
        };
        self.flesh = [self.flesh[1], flesh];
    }

    pub(super) fn between(&self, t: f32) -> Flesh {
        Flesh::between(&self.flesh[0], &self.flesh[1], t)
    }
}
