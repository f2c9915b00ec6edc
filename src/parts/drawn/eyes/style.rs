//! The kinds of eye, and the measures of each.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Saucer, Dot, Oval, Bead, Pin, Sleepy, Lashes, Sharp, Side, Slit, Sparkle, Puppy,
        Tired, Happy, Wink, Odd, Void, Glow, Spiral, Scrawl, Button, Cyclops, Triple,
        Almond, Calm, Hooded, Lens, Lamp, Hollow, Perched,
    }
}

/// An eye's make. Lengths are in eye radii.
#[derive(Clone, Copy)]
pub(super) struct Make {
    /// Half the width and height of the whole eye.
    pub(super) half: Vec2,
    /// The pupil's radius; zero if the eye is all pupil.
    pub(super) pupil: f32,
    /// How far the upper lid hangs at rest, and how it slopes.
    pub(super) droop: f32,
    pub(super) tilt: f32,
}

impl Make {
    /// A ring of white round the pupil, in a dark face, recalls a caricature. This fills it with the iris.
    pub(super) fn softened(self) -> Self {
        if self.pupil == 0.0 {
            return self;
        }
        let half = self.half.min(vec2(0.92, 0.84));
        Self { half, pupil: self.pupil.max(0.86 * half.y), ..self }
    }
}

impl Style {
    pub(super) fn make(self) -> Make {
        let make = |x, y, pupil| Make { half: vec2(x, y), pupil, droop: 0.0, tilt: 0.0 };
        match self {
            Self::Saucer | Self::Cyclops | Self::Triple | Self::Odd => make(0.96, 1.04, 0.58),
            Self::Dot => make(0.4, 0.44, 0.0),
            Self::Oval | Self::Wink | Self::Happy => make(0.44, 0.7, 0.0),
            Self::Bead => make(0.76, 0.8, 0.0),
            Self::Button => make(0.8, 0.8, 0.0),
            Self::Pin => make(1.0, 1.0, 0.2),
            Self::Sleepy => Make { droop: 0.46, ..make(1.05, 0.95, 0.52) },
            Self::Lashes => make(0.86, 1.0, 0.58),
            Self::Sharp => Make { droop: 0.26, tilt: 0.8, ..make(1.05, 0.95, 0.46) },
            Self::Side => Make { droop: 0.2, ..make(1.12, 0.7, 0.46) },
            Self::Slit => Make { droop: 0.08, tilt: 0.25, ..make(1.05, 0.95, 0.7) },
            Self::Sparkle => make(0.98, 1.1, 0.8),
            Self::Puppy => Make { droop: 0.14, tilt: -0.6, ..make(0.96, 1.04, 0.72) },
            Self::Tired => Make { droop: 0.32, tilt: -0.35, ..make(0.9, 0.85, 0.36) },
            Self::Void => make(0.95, 1.1, 0.24),
            Self::Glow => Make { droop: 0.1, tilt: 0.4, ..make(0.85, 0.95, 0.18) },
            Self::Spiral => make(1.05, 1.05, 0.78),
            Self::Almond => make(0.9, 0.7, 0.6),
            Self::Calm => make(0.5, 0.58, 0.0),
            Self::Hooded => Make { droop: 0.2, tilt: -0.12, ..make(0.92, 0.8, 0.62) },
            Self::Lens => make(1.08, 1.08, 0.6),
            Self::Lamp => make(0.9, 0.8, 0.0),
            Self::Hollow => make(0.92, 1.16, 0.0),
            Self::Perched => make(1.0, 1.0, 0.56),
            Self::Scrawl => make(1.0, 1.0, 0.6),
        }
    }
}
