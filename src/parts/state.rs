//! What a creature's drawings can show, beyond what moving bones can. Each part is baked once for each
//! state that it is asked for.

use crate::keyword::keywords;

keywords! {
    /// A sign drawn in pencil over a creature's head.
    #[non_exhaustive]
    pub enum Emote {
        /// ♥
        Heart,
        /// !
        Exclaim,
        /// ?
        Question,
        /// …
        Dots,
        /// zzz
        Zzz,
        /// A drop of sweat.
        Sweat,
        /// ♪
        Note,
        /// Stars that circle the head.
        Stars,
    }
}

keywords! {
    /// The marks that a cartoonist adds round a figure to show what it is doing.
    pub(crate) enum Flourish {
        /// The path of a blade.
        Swoosh,
        /// The same, and the star where it lands.
        Crash,
        /// Speed lines, and the star of a straight blow.
        Jab,
        Dust,
        /// The puff that a runner leaves behind.
        Trail,
        /// Speed lines that trail the body.
        Wind,
        /// The curve that blows glance off.
        Guard,
        Spell,
        /// A bow's string and its arrow.
        Arrow,
        /// A flash, and a ball of light that leaves it.
        Bolt,
        Speech,
        Twinkle,
    }
}

/// Everything that swaps one drawing for another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) face: Face,
    pub(crate) footing: Footing,
    pub(crate) gesture: Gesture,
    pub(crate) emote: Option<Emote>,
    pub(crate) flourish: Option<Flourish>,
}

impl State {
    pub(crate) const REST: Self = Self {
        face: Face::REST,
        footing: Footing::Rest,
        gesture: Gesture::Rest,
        emote: None,
        flourish: None,
    };

    pub(crate) const fn of(face: Face) -> Self {
        Self { face, ..Self::REST }
    }
}

/// What the feet are doing, which decides where the toes point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Rest,
    Striding,
    Seated,
}

/// What the arms are doing. One that is folded or in a pocket cannot be unbent by its bones alone, so an arm
/// that moves is a drawing of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Rest,
    /// With the hands relaxed.
    Swinging,
    /// With the fingers spread.
    Reaching,
}

/// The few values that every eye, brow and mouth is drawn from.
/// Each is added to what its variant does at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    /// How far the upper lids are down: 1 is shut, and below 0 the eyes are wide.
    pub(crate) lids: f32,
    /// How the lids and brows slope: 1 is cross and −1 is sad.
    pub(crate) tilt: f32,
    /// How far the cheeks push the lower lids up, from 0 to 1. Shut eyes that smile arch upward.
    pub(crate) smile: f32,
    /// How far the brows are raised, from 0 to 1.
    pub(crate) brows: f32,
    pub(crate) sign: Sign,
    /// How far the corners of the mouth turn up, from −1 to 1.
    pub(crate) curve: f32,
    /// How far the mouth is open, from 0 to 1, if that is not left to the variant.
    pub(crate) gape: Option<f32>,
    pub(crate) lips: Lips,
}

keywords! {
    /// What a cartoonist draws in the eyes when lids are not enough.
    pub(crate) enum Sign {
        None,
        Hearts,
        Stars,
        Spirals,
        Wink,
        /// Screwed shut, like > and <.
        Squeeze,
        /// Screwed shut, and streaming.
        Tears,
        /// An x for each eye.
        Crosses,
    }
}

keywords! {
    /// The set of the mouth.
    pub(crate) enum Lips {
        Loose,
        Round,
        Gritted,
        Quivering,
    }
}

impl Face {
    pub(crate) const REST: Self = Self {
        lids: 0.0,
        tilt: 0.0,
        smile: 0.0,
        brows: 0.0,
        sign: Sign::None,
        curve: 0.0,
        gape: None,
        lips: Lips::Loose,
    };

    /// The same face in mid-blink.
    pub(crate) fn blinking(self) -> Self {
        let is_shut = matches!(self.sign, Sign::Squeeze | Sign::Tears | Sign::Crosses);
        Self { lids: 1.0, sign: if is_shut { self.sign } else { Sign::None }, ..self }
    }
}
