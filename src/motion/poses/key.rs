//! A key: one drawing of a move, as an animator would rough it out from the side. It knows no body and no view.
//!
//! Angles are in radians, and tip forward. A limb's are from straight down, so 1.57 is straight ahead and 3.14
//! straight up. Lengths are in legs.

use crate::keyword::keywords;

/// Declares a struct of numbers and flags, with a setter for each. In a file, a number is at most its reach from 0.
macro_rules! settable {
    (
        $(#[$meta:meta])* struct $name:ident { $($(#[$doc:meta])* $number:ident in $reach:literal,)+ }
        flags { $($(#[$flag_doc:meta])* $flag:ident,)+ }
        optional { $($(#[$option_doc:meta])* $option:ident: $type:ty,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) struct $name {
            $($(#[$doc])* pub(super) $number: f32,)+
            $($(#[$flag_doc])* pub(super) $flag: bool,)+
            $($(#[$option_doc])* pub(super) $option: Option<$type>,)+
        }

        impl $name {
            pub(super) const NUMBERS: &[(&str, f32)] = &[$((stringify!($number), $reach),)+];
            pub(super) const FLAGS: &[&str] = &[$(stringify!($flag),)+];
            pub(super) const NONE: Self = Self { $($number: 0.0,)+ $($flag: false,)+ $($option: None,)+ };

            /// In the order of their names.
            pub(super) fn fields(&mut self) -> (Vec<&mut f32>, Vec<&mut bool>) {
                (vec![$(&mut self.$number,)+], vec![$(&mut self.$flag,)+])
            }
        }

        #[allow(dead_code, reason = "some words are used only in files")]
        impl $name {
            $(pub(super) const fn $number(self, $number: f32) -> Self { Self { $number, ..self } })+
            $(pub(super) const fn $flag(self) -> Self { Self { $flag: true, ..self } })+
            $(pub(super) const fn $option(self, $option: $type) -> Self { Self { $option: Some($option), ..self } })+
        }
    };
}

settable! {
    /// Whatever it leaves out stays as it was drawn.
    struct Key {
        /// Lowers the hips, and moves them forward.
        crouch in 1.0,
        shift in 1.0,
        /// Tips the body, and the head on it. On four legs, leaning back is rearing up.
        lean in 1.5,
        tilt in 1.5,
        /// Tips the body toward the hand that leads, when it is seen end on.
        sway in 1.0,
        /// Turns the whole of it head over heels.
        roll in 6.3,
        /// The share of its height that it loses.
        squash in 0.6,
        /// Moves the head forward on the neck.
        crane in 0.5,
        /// Turns the face up.
        chin in 1.0,
        jaw in 1.0,
        /// Droops the ears, and raises the tail and the wings.
        ears in 1.0,
        tail in 2.0,
        wings in 1.0,
        /// Turns the eyes up, raises the brows, and opens the mouth as a voice does.
        gaze in 1.0,
        brows in 1.0,
        voice in 1.0,
        /// Blows hair, ears and hems upward, in world units.
        draught in 0.2,
        /// For those who cannot do it with their legs: one that sits rises by so many world units, one that floats comes
        /// down to the floor, and one on four legs lowers its head.
        rise in 0.3,
        settle in 1.0,
        stoop in 1.0,
    }
    flags {
        /// It is drawn across the picture in every view, as a dance is.
        square_on,
        /// The feet go with the body, and not with the floor.
        carried,
    }
    optional {
        /// The arm that carries things, and the other.
        lead: Hand,
        other: Hand,
        /// The foot that leads and the other, from under their hips.
        feet: [Tread; 2],
        /// The same for forelegs. They go with a body that rears up.
        paws: [Tread; 2],
    }
}

settable! {
    /// An arm and what it holds.
    struct Hand {
        upper in 4.0,
        fore in 4.0,
        /// Takes it out to its own side, or below 0 across the body.
        out in 1.5,
        /// At 1 the hand comes out past the head, however far the arm has to stretch.
        reach in 2.0,
    }
    flags {
        /// The fingers are spread.
        open,
        /// It is drawn in front of everything.
        over,
        /// It strikes or points straight ahead. Seen end on, that is shown as down the picture, or up it.
        ahead,
        /// Seen partly from the front, it keeps to its own side and does not cross the face.
        aside,
        /// Even what is kept level is aimed, and a pole is held by its end.
        brandished,
        /// What it holds is put away.
        stowed,
    }
    optional {
        /// The angle of what it holds, from upright.
        aim: f32,
    }
}

/// A foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tread {
    pub(super) forward: f32,
    pub(super) up: f32,
    /// How far the toes are raised.
    pub(super) toes: f32,
}

/// At rest.
pub(super) const KEY: Key = Key::NONE;

pub(super) const fn arm(upper: f32, fore: f32) -> Hand {
    Hand::NONE.upper(upper).fore(fore)
}

pub(super) const fn foot(forward: f32, up: f32, toes: f32) -> Tread {
    Tread { forward, up, toes }
}

keywords! {
    /// How a key is reached.
    pub(super) enum Ease {
        Smooth,
        /// Ever faster, as a blow is.
        In,
        /// Ever slower.
        Out,
        Linear,
    }
}

impl Ease {
    pub(super) fn at(self, t: f32) -> f32 {
        match self {
            Self::Smooth => t * t * (3.0 - 2.0 * t),
            Self::In => t * (0.3 + 0.7 * t),
            Self::Out => t * (2.0 - t),
            Self::Linear => t,
        }
    }
}

/// A key, the moment from 0 to 1 that it is reached at, and how.
pub(super) type Beat<K> = (f32, Ease, K);
