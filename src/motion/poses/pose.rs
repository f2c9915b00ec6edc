//! The poses that are built in.

use std::sync::LazyLock;

use super::keyframes::Keyframes;
use super::spec::{Length, PoseSpec};
use crate::keyword::keywords;
use crate::recipe::compact::include_compact;

keywords! {
    /// Something that a creature does with its body. Each works on two legs, on four, seated and with none.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Pose {
        Idle, Walk, Run, Sit, Sleep, Hop, Attack, Hurt, Play, Dance, Wave, Cheer,
        Think, Point, Shrug, Sneeze, Scratch, Wag,
        Jump, Fall, Land, Die, Fly, Climb, Block, Cast, Shoot, Talk, Pickup, Push,
    }
}

/// What a pose is acted from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Coded(&'static PoseSpec),
    Keyed(&'static Keyframes),
}

impl Source {
    pub(super) fn length(self) -> Length {
        match self {
            Self::Coded(spec) => spec.length,
            Self::Keyed(keyframes) => keyframes.length,
        }
    }
}

macro_rules! keyed {
    ($name:literal) => {{
        static READ: LazyLock<Keyframes> =
            LazyLock::new(|| built_in(include_compact!(concat!("files/", $name, ".json"))));
        Source::Keyed(&READ)
    }};
}

fn built_in(bytes: &[u8]) -> Keyframes {
    Keyframes::read(bytes, "").expect("the tests play every built-in pose")
}

impl Pose {
    pub(super) fn source(self) -> Source {
        match self {
            Self::Idle => Source::Coded(&super::idle::SPEC),
            Self::Walk => Source::Coded(&super::walk::SPEC),
            Self::Run => Source::Coded(&super::run::SPEC),
            Self::Sit => Source::Coded(&super::sit::SPEC),
            Self::Sleep => Source::Coded(&super::sleep::SPEC),
            Self::Hop => keyed!("hop"),
            Self::Attack => Source::Coded(&super::attack::SPEC),
            Self::Hurt => Source::Coded(&super::hurt::SPEC),
            Self::Play => Source::Coded(&super::play::SPEC),
            Self::Dance => keyed!("dance"),
            Self::Wave => Source::Coded(&super::wave::SPEC),
            Self::Cheer => Source::Coded(&super::cheer::SPEC),
            Self::Think => Source::Coded(&super::think::SPEC),
            Self::Point => Source::Coded(&super::point::SPEC),
            Self::Shrug => Source::Coded(&super::shrug::SPEC),
            Self::Sneeze => Source::Coded(&super::sneeze::SPEC),
            Self::Scratch => Source::Coded(&super::scratch::SPEC),
            Self::Wag => Source::Coded(&super::wag::SPEC),
            Self::Jump => keyed!("jump"),
            Self::Fall => Source::Coded(&super::fall::SPEC),
            Self::Land => keyed!("land"),
            Self::Die => Source::Coded(&super::die::SPEC),
            Self::Fly => Source::Coded(&super::fly::SPEC),
            Self::Climb => Source::Coded(&super::climb::SPEC),
            Self::Block => Source::Coded(&super::block::SPEC),
            Self::Cast => keyed!("cast"),
            Self::Shoot => Source::Coded(&super::shoot::SPEC),
            Self::Talk => Source::Coded(&super::talk::SPEC),
            Self::Pickup => keyed!("pickup"),
            Self::Push => Source::Coded(&super::push::SPEC),
        }
    }

    /// The length of one cycle, or of the whole of a one-shot.
    pub fn seconds(self) -> f32 {
        self.source().length().seconds()
    }

    /// Whether it is one action with an end, such as a hop, rather than something that goes on.
    pub fn is_one_shot(self) -> bool {
        !matches!(self.source().length(), Length::Loop(_))
    }
}
