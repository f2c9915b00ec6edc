//! What poses write: small moves from rest, which mix by adding.
//!
//! x runs *forward*, the way that the creature faces. A positive angle, in radians, tips something forward.

use crate::geometry::Vec2;

/// Numbers that can be weighted and summed.
pub(super) trait Mix: Default {
    fn add(&mut self, other: &Self, weight: f32);

    fn between(from: &Self, to: &Self, t: f32) -> Self {
        let mut mixed = Self::default();
        mixed.add(from, 1.0 - t);
        mixed.add(to, t);
        mixed
    }
}

impl Mix for f32 {
    #[inline]
    fn add(&mut self, other: &Self, weight: f32) {
        *self += other * weight;
    }
}

impl Mix for Vec2 {
    #[inline]
    fn add(&mut self, other: &Self, weight: f32) {
        *self += *other * weight;
    }
}

impl<T: Mix, const N: usize> Mix for [T; N]
where
    Self: Default,
{
    #[inline]
    fn add(&mut self, other: &Self, weight: f32) {
        self.iter_mut().zip(other).for_each(|(own, other)| own.add(other, weight));
    }
}

/// Declares structs that mix field by field.
macro_rules! mixed {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)+ })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(C)]
        pub(super) struct $name {
            $($(#[$doc])* pub(super) $field: $type,)+
        }

        impl Mix for $name {
            fn add(&mut self, other: &Self, weight: f32) {
                $(self.$field.add(&other.$field, weight);)+
            }
        }
    )+};
}

pub(super) use mixed;

/// Of two arms or legs, the one that trails. On four legs, the far one.
pub(super) const BACK: usize = 0;
/// The one that leads, and carries things. On four legs, the near one.
pub(super) const FRONT: usize = 1;

impl Offsets {
    /// How much it is on its way, at any pace.
    pub(super) fn stepping(&self) -> f32 {
        self.walk + self.run + self.trudge
    }
}

mixed! {
    /// Everything that a pose can move.
    struct Offsets {
        /// How high the whole creature is off the floor, in world units.
        lift: f32,
        /// Moves the body while the feet stay.
        hips: Vec2,
        lean: f32,
        /// The share of its height that it loses. Below 0 it stretches.
        squash: f32,
        /// Moves the head on the neck.
        head: Vec2,
        tilt: f32,
        /// Turns the head, from −1 to 1: forward, and up.
        face: Vec2,
        /// Where the eyes look, from −1 to 1.
        gaze: Vec2,
        /// Raises the brows, from −1 to 1.
        brows: f32,
        /// Stretches the mouth downward, as a share of its height.
        jaw: f32,
        /// Droops the ears. Below 0 they prick up.
        ears: f32,
        /// Raises the tail.
        tail: f32,
        /// Raises the wings.
        wings: f32,
        /// Blows hair, ears and hems some way.
        draught: Vec2,
        arms: [Arm; 2],
        legs: [Foot; 2],
        forelegs: [Foot; 2],
        /// Turns the whole of it head over heels, and how far it has then come down to lie on the floor.
        roll: f32,
        fallen: f32,
        /// How much of a walk, a run and a trudge there is.
        walk: f32,
        run: f32,
        trudge: f32,
        /// How far it has left the stance that it was drawn in, for two like legs whose toes point forward.
        squared: f32,
        /// How far a pose has taken its feet away from the gait.
        footed: f32,
        /// How much of its speed it keeps with its feet off the floor.
        coast: f32,
        /// How far a foot that is drawn raised or tipped has come down flat.
        planted: f32,
        /// How far it has sat down.
        seated: f32,
        /// Damps the sway and the glances, from 0 to 1.
        calm: f32,
        /// Slows and deepens the breath, from 0 to 1.
        doze: f32,
        /// Stops the breath, the springs and all else that moves by itself, from 0 to 1.
        limp: f32,
        /// Takes the lag out of the squash and the forearms, from 0 to 1.
        snap: f32,
        /// How loudly it speaks, from 0 to 1.
        voice: f32,
    }

    /// An arm. Its angles raise it away from the body.
    struct Arm {
        upper: f32,
        fore: f32,
        /// The share that the upper arm and the forearm each gain in length.
        stretch: [f32; 2],
        /// Moves the top of the arm over the body.
        shoulder: Vec2,
        /// Tips what it holds, which otherwise keeps its angle. That loses a share of its length as it points
        /// toward us, and of all its size as it is put away.
        held: f32,
        foreshortened: f32,
        stowed: f32,
        /// How far the hand has slid to the butt of a pole.
        slid: f32,
        /// How far a pose has taken it from rest, and how much of that is with the fingers spread.
        posed: f32,
        spread: f32,
        /// Past a third, the arm is drawn in front of everything.
        out_front: f32,
    }

    /// A foot. The leg follows.
    struct Foot {
        at: Vec2,
        /// Moves the top of the leg over the body.
        hip: Vec2,
        /// Pushes the knee forward, or up if the leg is held out in front.
        knee: f32,
        /// Raises the toes.
        toes: f32,
        /// At 0 it keeps its place on the floor, and at 1 it goes with the body.
        carried: f32,
        /// Past a third, the leg is drawn in front of everything.
        out_front: f32,
    }

    /// A creature at one slice: its offsets once the springs have had their say, and what only they move.
    struct Instant {
        offsets: Offsets,
        /// From −1, breathed out, to 1.
        breath: f32,
        /// How far a blink has closed the eyes.
        blink: f32,
        /// How far the head has left loose things behind: their roots, then their tips.
        lag: [Vec2; 2],
        /// The bend at each joint of the tail.
        tail: [f32; 3],
        /// 0 as drawn, and 1 once it has turned round.
        turned: f32,
        /// The size of the emote.
        pop: f32,
        /// How far through the flourish it is, from 0 to 1.
        flourish: f32,
    }
}
