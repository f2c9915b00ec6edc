//! A key: one drawing of a move, as an animator would rough it out from the side. It knows no body and no view.
//!
//! Angles are in radians, and tip forward. A limb's are from straight down, so 1.57 is straight ahead and 3.14
//! straight up. Lengths are in legs.

/// Declares a struct of numbers and flags, with a setter for each.
macro_rules! settable {
    (
        $(#[$meta:meta])* struct $name:ident { $($(#[$doc:meta])* $number:ident,)+ }
        flags { $($(#[$flag_doc:meta])* $flag:ident,)+ }
        optional { $($(#[$option_doc:meta])* $option:ident: $type:ty,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub(super) struct $name {
            $($(#[$doc])* pub(super) $number: f32,)+
            $($(#[$flag_doc])* pub(super) $flag: bool,)+
            $($(#[$option_doc])* pub(super) $option: Option<$type>,)+
        }

        impl $name {
            const NONE: Self = Self { $($number: 0.0,)+ $($flag: false,)+ $($option: None,)+ };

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
        crouch,
        shift,
        /// Tips the body, and the head on it. On four legs, leaning back is rearing up.
        lean,
        tilt,
        /// Tips the body toward the hand that leads, when it is seen end on.
        sway,
        /// Turns the whole of it head over heels.
        roll,
        /// The share of its height that it loses.
        squash,
        /// Moves the head forward on the neck.
        crane,
        /// Turns the face up.
        chin,
        jaw,
        /// Droops the ears, and raises the tail and the wings.
        ears,
        tail,
        wings,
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
        upper,
        fore,
        /// Takes it out to its own side, or below 0 across the body.
        out,
        /// At 1 the hand comes out past the head, however far the arm has to stretch.
        reach,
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
#[derive(Clone, Copy)]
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

/// How a key is reached.
#[derive(Clone, Copy)]
pub(super) enum Ease {
    Smooth,
    /// Ever faster, as a blow is.
    In,
    /// Ever slower.
    Out,
}

impl Ease {
    pub(super) fn at(self, t: f32) -> f32 {
        match self {
            Self::Smooth => t * t * (3.0 - 2.0 * t),
            Self::In => t * (0.3 + 0.7 * t),
            Self::Out => t * (2.0 - t),
        }
    }
}

/// A key, the moment from 0 to 1 that it is reached at, and how.
pub(super) type Beat<'a> = (f32, Ease, &'a Key);
