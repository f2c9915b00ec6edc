//! Feelings: a face, sometimes an emote, and body language.

use super::clock::Clock;
use super::offsets::Offsets;
use crate::geometry::vec2;
use crate::keyword::keywords;
use crate::parts::{Emote, Face, Lips, Sign};

keywords! {
    /// What a creature feels.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each name says all there is to say")]
    pub enum Expression {
        Neutral, Happy, Laughing, Angry, Sad, Crying, Scared, Surprised, Sleepy, Asleep, Love, Starry, Dizzy,
        Wink, Content, Excited, Curious, Shy, Smug, Hungry, Yummy, Disgusted, Worried, Bored, Sulky, Yawning,
        Cheeky, Kissing,
    }
}

/// How much of a feeling is held back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Restraint {
    #[default]
    None,
    NoEmote,
    /// The head and the body stay where they are, and there is no emote.
    FaceOnly,
}

impl Restraint {
    /// What is left of some body language.
    pub(super) fn allowed(self, all: Offsets) -> Offsets {
        let Offsets { gaze, brows, jaw, ears, calm, .. } = all;
        if self == Self::FaceOnly {
            Offsets { gaze, brows, jaw, ears, calm, ..Offsets::default() }
        } else {
            all
        }
    }
}

/// What a feeling swaps in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mood {
    pub(super) face: Face,
    pub(super) emote: Option<Emote>,
    /// The feeling, unless the face is a pose's own.
    pub(super) expression: Option<Expression>,
}

impl Mood {
    pub(super) const fn with(self, emote: Emote) -> Self {
        Self { emote: Some(emote), ..self }
    }

    pub(super) const fn of(face: Face) -> Self {
        Self { face, emote: None, expression: None }
    }
}

impl Expression {
    pub(super) const fn mood(self) -> Mood {
        const REST: Face = Face::REST;
        const fn smiling(gape: f32) -> Face {
            Face { curve: 1.0, gape: Some(gape), ..REST }
        }
        const fn frowning(gape: f32) -> Face {
            Face { curve: -1.0, gape: Some(gape), ..REST }
        }
        const fn round(gape: f32) -> Face {
            Face { lips: Lips::Round, gape: Some(gape), ..REST }
        }
        let face = match self {
            Self::Neutral => REST,
            Self::Happy => Face { smile: 0.55, brows: 0.3, ..smiling(0.55) },
            Self::Laughing => Face { lids: 1.0, smile: 1.0, brows: 0.4, ..smiling(1.0) },
            Self::Angry => Face { lids: 0.3, tilt: 1.0, lips: Lips::Gritted, ..frowning(0.55) },
            Self::Sad => Face { lids: 0.26, tilt: -1.0, ..frowning(0.0) },
            Self::Crying => Face { lids: 1.0, tilt: -1.0, sign: Sign::Tears, ..frowning(0.9) },
            Self::Scared => {
                Face { lids: -1.0, tilt: -0.9, brows: 0.5, lips: Lips::Quivering, ..frowning(0.6) }
            }
            Self::Surprised => Face { lids: -1.0, brows: 1.0, ..round(1.0) },
            Self::Sleepy => Face { lids: 0.58, tilt: -0.15, ..round(0.45) },
            Self::Asleep => Face { lids: 1.0, brows: 0.1, curve: 0.7, gape: Some(0.0), ..REST },
            Self::Love => Face { sign: Sign::Hearts, brows: 0.4, ..smiling(0.4) },
            Self::Starry => Face { sign: Sign::Stars, brows: 0.8, ..smiling(0.9) },
            Self::Dizzy => {
                Face { sign: Sign::Spirals, tilt: -0.5, lips: Lips::Quivering, gape: Some(0.0), ..REST }
            }
            Self::Wink => Face { sign: Sign::Wink, brows: 0.2, ..smiling(0.0) },
            Self::Content => Face { lids: 1.0, smile: 1.0, brows: 0.6, ..smiling(0.0) },
            Self::Excited => Face { lids: -1.0, brows: 1.0, ..smiling(1.0) },
            Self::Curious => Face { brows: 0.9, ..round(0.25) },
            Self::Shy => Face { lids: 0.3, tilt: -0.7, smile: 0.5, ..smiling(0.0) },
            Self::Smug => Face { lids: 0.5, tilt: 0.5, smile: 0.3, ..smiling(0.0) },
            Self::Hungry => Face { tilt: -0.7, brows: 0.5, ..round(0.8) },
            Self::Yummy => Face { lids: 1.0, smile: 1.0, brows: 0.8, ..smiling(0.35) },
            Self::Disgusted => {
                Face { lids: 1.0, tilt: 0.8, sign: Sign::Squeeze, lips: Lips::Quivering, ..frowning(0.5) }
            }
            Self::Worried => Face { tilt: -1.0, brows: 0.6, lips: Lips::Quivering, ..frowning(0.0) },
            Self::Bored => Face { lids: 0.55, curve: -0.4, gape: Some(0.0), ..REST },
            Self::Sulky => Face { lids: 0.42, tilt: 0.9, ..frowning(0.0) },
            Self::Yawning => Face { lids: 1.0, tilt: -0.5, brows: 0.7, ..round(1.0) },
            Self::Cheeky => Face { sign: Sign::Wink, tilt: 0.5, ..smiling(0.7) },
            Self::Kissing => Face { lids: 1.0, brows: 0.6, ..round(0.2) },
        };
        let mood = Mood { expression: Some(self), ..Mood::of(face) };
        match self {
            Self::Scared => mood.with(Emote::Sweat),
            Self::Surprised => mood.with(Emote::Exclaim),
            Self::Asleep => mood.with(Emote::Zzz),
            Self::Curious => mood.with(Emote::Question),
            Self::Bored => mood.with(Emote::Dots),
            Self::Love | Self::Kissing => mood.with(Emote::Heart),
            Self::Dizzy => mood.with(Emote::Stars),
            _ => mood,
        }
    }

    #[cfg(all(test, feature = "app"))]
    pub(crate) fn face(self) -> Face {
        self.mood().face
    }

    /// Body language. It is slight, since it adds to whatever pose is playing.
    pub(super) fn body(self, clock: Clock) -> Offsets {
        let (mut o, swing) = (Offsets::default(), |hz: f32| clock.swing(hz, 0.0));
        let mut arms = 0.0;
        match self {
            Self::Neutral => {}
            Self::Happy => {
                (o.squash, o.ears, o.tail, o.tilt) =
                    (0.012 * swing(1.2) - 0.02, -0.15, 0.2 + 0.25 * swing(2.0), -0.04)
            }
            Self::Laughing => {
                (o.squash, o.jaw, o.tail) = (0.035 * swing(4.0), 0.12 * swing(4.0), 0.25);
                (o.tilt, o.face.y, o.head.y, o.calm) = (-0.1, 0.6, 0.006 * swing(4.0), 0.7);
            }
            Self::Angry => {
                (o.squash, o.lean, o.face.y, o.ears, o.calm) = (0.03, 0.05, -0.5, 0.45, 0.8);
                (o.head, o.tail, arms) = (vec2(0.002 * swing(13.0), -0.015), 0.3 + 0.25 * swing(1.3), 0.15);
            }
            Self::Sad => {
                (o.squash, o.tilt, o.face.y, o.gaze.y, o.calm) = (0.04, 0.1, -0.7, -0.5, 0.6);
                (o.head.y, o.ears, o.tail, o.wings, arms) = (-0.015, 0.95, -0.45, -0.3, -0.2);
            }
            Self::Crying => {
                (o.squash, o.jaw, o.face.y, o.calm) = (0.03 + 0.03 * swing(2.5), 0.12 * swing(5.0), 0.5, 0.8);
                (o.ears, o.tail, o.wings, arms) = (1.0, -0.45, -0.3, -0.15);
            }
            Self::Scared => {
                (o.hips.x, o.lean, o.squash, o.head.y) = (0.005 * swing(11.0) - 0.01, -0.07, 0.04, -0.02);
                (o.gaze.x, o.ears, o.tail, o.calm) = (0.3 * swing(1.3), 0.8, -0.5, 0.8);
            }
            Self::Surprised => {
                (o.squash, o.lean, o.head.y, o.brows, o.calm) = (-0.06, -0.04, 0.012, 0.3, 1.0);
                (o.ears, o.tail, o.wings, arms) = (-0.35, 0.4, 0.3, 0.35);
            }
            Self::Sleepy => {
                (o.tilt, o.face.y, o.squash, o.jaw) =
                    (0.1 + 0.05 * swing(0.3), -0.4 - 0.3 * swing(0.3), 0.03, 0.2 * swing(0.3));
                (o.ears, o.tail, o.calm, o.doze, arms) = (0.55, -0.3, 0.7, 0.5, -0.15);
            }
            Self::Asleep => {
                (o.tilt, o.face.y, o.head.y, o.squash) = (0.15, -0.7, -0.015, 0.03);
                (o.ears, o.tail, o.calm, o.doze, arms) = (0.6, -0.3, 1.0, 1.0, -0.2);
            }
            Self::Love => {
                (o.lean, o.tilt, o.tail, o.ears, o.calm) =
                    (0.04 * swing(0.7), 0.06 * swing(0.7) - 0.08, 0.3 * swing(1.4), 0.2, 0.8)
            }
            Self::Starry | Self::Excited => {
                (o.squash, o.face.y, o.calm) = (0.02 * swing(3.0) - 0.04, 0.5, 0.8);
                (o.ears, o.tail, o.wings, arms) = (-0.3, 0.3 + 0.3 * swing(3.0), 0.2 * swing(3.0), 0.3);
            }
            Self::Dizzy => {
                let round = vec2(swing(0.8), clock.swing(0.8, 0.25));
                (o.lean, o.tilt, o.face, o.ears, o.calm) =
                    (0.06 * round.x, 0.12 * round.y, round * 0.5, 0.5, 1.0);
            }
            Self::Wink | Self::Cheeky => (o.tilt, o.face.x, o.tail, o.calm) = (0.11, 0.3, 0.2, 0.6),
            Self::Content | Self::Yummy => {
                (o.tilt, o.face.y, o.ears, o.tail, o.calm) =
                    (0.06 * swing(0.5), 0.3, 0.25, 0.3 * swing(0.5), 0.8)
            }
            Self::Curious => (o.tilt, o.lean, o.ears, o.gaze.y, o.calm) = (0.2, 0.03, -0.3, 0.3, 0.7),
            Self::Shy => {
                (o.face, o.gaze, o.ears, o.lean, o.calm) =
                    (vec2(-0.5, -0.6), vec2(0.7, 0.3), 0.5, 0.03 * swing(0.6), 1.0);
                arms = -0.25;
            }
            Self::Smug => {
                (o.face, o.gaze.x, o.tilt, o.lean, o.calm) = (vec2(0.4, 0.5), -0.6, -0.08, -0.03, 0.9)
            }
            Self::Hungry => {
                (o.face.y, o.gaze.y, o.ears, o.squash, o.calm) = (0.5, 0.5, 0.3, 0.012 * swing(1.6), 0.8)
            }
            Self::Disgusted => {
                (o.face, o.lean, o.ears, o.tilt, o.calm) =
                    (vec2(0.25 * swing(2.0) - 0.4, 0.2), -0.07, 0.7, -0.06, 1.0)
            }
            Self::Worried => {
                (o.gaze.x, o.ears, o.tail, o.squash, o.calm) = (0.5 * swing(0.6), 0.6, -0.3, 0.02, 0.8)
            }
            Self::Bored => {
                (o.tilt, o.gaze, o.ears, o.squash, o.calm) = (0.12, vec2(0.7, 0.0), 0.4, 0.04, 0.9)
            }
            Self::Sulky => {
                (o.face, o.gaze.x, o.ears, o.squash, o.calm) = (vec2(-0.8, -0.2), 0.7, 0.6, 0.04, 1.0)
            }
            Self::Yawning => {
                (o.squash, o.face.y, o.tilt, o.ears, o.calm) = (-0.05, 0.7, -0.08, 0.6, 1.0);
                arms = 0.4;
            }
            Self::Kissing => (o.lean, o.face.y, o.tilt, o.ears, o.calm) = (0.04, 0.3, 0.08, 0.2, 1.0),
        }
        o.arms.iter_mut().for_each(|arm| (arm.upper, arm.fore) = (arms, arms * 1.4));
        o
    }
}
