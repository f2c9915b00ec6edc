//! A soft toy's face as numbers. An expression is a set of targets for them, so any blends into any other.

use crate::motion::Expression;
use crate::parts::{Face, Lips, Sign};

macro_rules! look {
    ($($(#[$doc:meta])* $field:ident = $rest:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct Look { $($(#[$doc])* pub(crate) $field: f32,)+ }

        impl Look {
            pub(crate) const VALUES: usize = [$($rest),+].len();
            pub(crate) const REST: Self = Self { $($field: $rest),+ };

            /// In the order that the face's shader reads them.
            pub(crate) fn to_array(self) -> [f32; Self::VALUES] {
                [$(self.$field),+]
            }

            pub(super) fn from_array([$($field),+]: [f32; Self::VALUES]) -> Self {
                Self { $($field),+ }
            }
        }
    };
}

look! {
    /// How far open each eye is.
    left = 1.0,
    right = 1.0,
    /// How far the cheeks push the lower lids up.
    squint = 0.0,
    /// The curve that the lids meet on: 1 arches like ^ and −1 sags like u.
    arch = -0.7,
    /// The slope of the upper lids: 1 is cross and −1 is sad.
    tilt = 0.0,
    size = 1.0,
    /// How far the iris shrinks to show the white.
    white = 0.0,
    hearts = 0.0,
    stars = 0.0,
    spirals = 0.0,
    /// Screwed shut, like > and <.
    crosses = 0.0,
    /// Welling up to a half, and streaming past that.
    tears = 0.0,
    /// How far the corners of the mouth turn up.
    curve = 0.45,
    gape = 0.0,
    width = 0.85,
    /// How far the lip is split into a w.
    cat = 1.0,
    /// How far the upper lip rises with the lower, into an o.
    round = 0.0,
    wobble = 0.0,
    /// Lifts one corner of the mouth.
    skew = 0.0,
    /// How far the tongue sticks out.
    tongue = 0.0,
    /// How far the brows are raised, and how they slope: 1 is cross.
    brows = 0.0,
    frown = 0.0,
    blush = 0.3,
}

impl Look {
    /// The values that shape the mouth. Those before them shape the eyes.
    #[cfg(feature = "gltf")]
    pub(super) const MOUTH: std::ops::Range<usize> = 12..20;

    const fn open(self, open: f32) -> Self {
        Self { left: open, right: open, ..self }
    }

    pub(super) const fn of(expression: Expression) -> Self {
        use Expression::*;
        const REST: Look = Look::REST;
        const GRIN: Look =
            Look { curve: 0.8, gape: 0.7, width: 1.0, cat: 0.8, brows: 0.4, blush: 0.6, ..REST };
        const FROWN: Look = Look { curve: -0.9, width: 0.65, cat: 0.0, blush: 0.0, ..REST };
        const OH: Look = Look { curve: 0.0, gape: 0.6, width: 0.5, cat: 0.0, round: 1.0, ..REST };
        const BEAMING: Look = Look { arch: 1.0, ..GRIN }.open(0.0);
        match expression {
            Neutral => REST,
            Happy => Look { squint: 0.45, gape: 0.85, ..GRIN },
            Laughing => Look { crosses: 1.0, gape: 1.2, width: 1.25, blush: 0.8, ..BEAMING },
            Angry => Look {
                tilt: 1.0,
                frown: 1.2,
                brows: -0.7,
                gape: 0.55,
                round: 1.0,
                curve: -0.6,
                width: 0.9,
                blush: 0.5,
                ..FROWN
            }
            .open(0.62),
            Sad => Look { tilt: -0.9, frown: -1.0, tears: 0.4, ..FROWN }.open(0.72),
            Crying => Look {
                tears: 1.0,
                arch: -0.25,
                tilt: -0.8,
                frown: -1.2,
                gape: 1.0,
                round: 1.0,
                curve: -0.5,
                width: 1.1,
                blush: 0.6,
                ..FROWN
            }
            .open(0.0),
            Scared => Look {
                white: 0.45,
                size: 1.15,
                tilt: -0.5,
                frown: -1.1,
                brows: 0.7,
                gape: 0.4,
                round: 1.0,
                wobble: 1.0,
                width: 1.2,
                curve: -0.4,
                ..FROWN
            },
            Surprised => Look { white: 0.22, size: 1.25, brows: 1.2, gape: 0.95, width: 0.62, ..OH },
            Sleepy => Look { arch: -0.75, tilt: -0.2, frown: -0.4, brows: 0.3, gape: 0.3, width: 0.34, ..OH }
                .open(0.26),
            Asleep => Look { arch: -1.0, width: 0.65, brows: -0.2, ..REST }.open(0.0),
            Love => Look { hearts: 1.0, gape: 0.45, blush: 1.0, ..GRIN },
            Starry => Look { stars: 1.0, size: 1.2, brows: 1.0, gape: 1.0, ..GRIN },
            Dizzy => Look { spirals: 1.0, frown: -0.6, wobble: 1.3, width: 1.15, curve: 0.0, ..FROWN },
            Wink => Look { right: 0.0, arch: 0.9, gape: 0.0, skew: 0.5, cat: 0.8, ..GRIN },
            Content => Look { gape: 0.0, cat: 1.0, curve: 0.6, blush: 0.9, brows: 0.2, ..BEAMING },
            Excited => Look { size: 1.16, brows: 1.1, gape: 1.3, width: 1.3, blush: 0.8, ..GRIN },
            Curious => Look { left: 0.7, size: 1.08, brows: 0.9, gape: 0.3, width: 0.32, skew: 0.4, ..OH },
            Shy => Look { tilt: -0.4, frown: -0.7, squint: 0.35, blush: 1.7, width: 0.5, curve: 0.7, ..REST }
                .open(0.8),
            Smug => Look {
                squint: 0.15,
                arch: 0.45,
                tilt: 0.1,
                frown: 0.4,
                brows: 0.3,
                skew: 0.6,
                curve: 0.7,
                width: 1.0,
                cat: 0.3,
                ..REST
            }
            .open(0.42),
            Hungry => Look {
                size: 1.12,
                tilt: -0.4,
                frown: -0.7,
                brows: 0.5,
                gape: 0.62,
                curve: 0.25,
                width: 0.8,
                cat: 0.7,
                ..REST
            },
            Yummy => Look { gape: 0.0, tongue: 0.9, skew: 0.6, width: 1.1, cat: 0.4, blush: 0.9, ..BEAMING },
            Disgusted => Look {
                crosses: 1.0,
                frown: 0.9,
                brows: -0.5,
                tongue: 1.0,
                wobble: 0.8,
                curve: -0.25,
                width: 1.0,
                ..FROWN
            }
            .open(0.0),
            Worried => {
                Look { tilt: -0.6, frown: -1.2, brows: 0.6, wobble: 0.9, curve: -0.3, width: 0.9, ..FROWN }
            }
            Bored => Look { arch: 0.0, brows: -0.4, curve: -0.05, skew: -0.2, ..FROWN }.open(0.42),
            Sulky => Look {
                arch: 0.0,
                tilt: 0.45,
                frown: 0.8,
                brows: -0.6,
                squint: 0.3,
                curve: -1.5,
                width: 0.45,
                blush: 1.1,
                ..FROWN
            }
            .open(0.52),
            Yawning => {
                Look { arch: -0.3, tilt: -0.5, frown: -0.6, brows: 0.7, gape: 1.45, width: 0.85, ..OH }
                    .open(0.0)
            }
            Cheeky => Look { left: 0.0, arch: 0.9, gape: 0.0, tongue: 1.1, frown: 0.4, ..GRIN },
            Kissing => Look { arch: -0.8, brows: 0.6, gape: 0.22, width: 0.26, blush: 1.4, ..OH }.open(0.0),
        }
    }
}

/// The nearest to a drawn face, for the poses that pull one of their own.
impl From<Face> for Look {
    fn from(Face { lids, tilt, smile, brows, sign, curve, gape, lips }: Face) -> Self {
        let (open, gape, round) =
            ((1.0 - 1.15 * lids).clamp(0.0, 1.0), gape.unwrap_or(0.0), lips == Lips::Round || curve < 0.0);
        Self {
            right: if sign == Sign::Wink { 0.0 } else { open },
            arch: 1.7 * smile - 0.7,
            tilt,
            crosses: f32::from(matches!(sign, Sign::Squeeze | Sign::Tears | Sign::Crosses)),
            curve,
            gape,
            width: if lips == Lips::Round { 0.55 } else { 0.95 },
            cat: 0.7 * curve.max(0.0),
            round: round.into(),
            wobble: f32::from(lips == Lips::Quivering),
            brows,
            frown: tilt,
            ..Self::REST.open(open)
        }
    }
}
