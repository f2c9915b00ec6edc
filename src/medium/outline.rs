//! The three kinds of line and their ladders of widths.

use super::pencil::Pencil;
use crate::geometry::Detail;
use crate::keyword::keywords;

/// Every ladder is drawn at this multiple.
const PEN_SCALE: f32 = 1.7;

/// The two passes under a broken line: (share of the ink, share of the width, slip in world units).
const GHOSTS: [(f32, f32, f32); 2] = [(0.2, 0.75, 0.0085), (0.5, 0.45, -0.006)];
/// A ghost is left out if it holds less ink than a solid line this many pixels wide.
const FAINTEST_PX: f32 = 0.21;
/// As a curve it takes as many bytes as the line does, so it needs more than this share of the ink.
const FAINTEST_CURVE: f32 = 0.3;

keywords! {
    /// A way of holding the pencil.
    #[non_exhaustive]
    pub enum Outline {
        /// Once, at full width.
        Stroke,
        /// A hairline whose pen lifts now and then.
        Sline,
        /// Over two fainter, thinner ghosts of itself.
        Broken,
    }
}

keywords! {
    /// A rung on a ladder of widths. Each [`Outline`] has its own ladder.
    #[non_exhaustive]
    pub enum Size {
        /// For fine detail.
        S,
        /// For most lines.
        M,
        /// For the few that carry weight.
        L,
    }
}

impl Outline {
    /// The width of the line in world units.
    pub(crate) fn width(self, size: Size) -> f32 {
        let ladder = match self {
            Self::Stroke => [0.004, 0.007, 0.012],
            Self::Sline => [0.002, 0.003, 0.005],
            Self::Broken => [0.0035, 0.006, 0.011],
        };
        ladder[size as usize] * PEN_SCALE
    }

    pub(crate) fn pencil(self, size: Size) -> Pencil {
        let pencil = Pencil::new(self.width(size));
        match self {
            Self::Sline => Pencil { lifts: true, grit: 0.0, ..pencil },
            Self::Stroke | Self::Broken => pencil,
        }
    }

    pub(super) fn pencil_of_width(self, width: f32) -> Pencil {
        let usual = self.pencil(Size::L);
        // Bites and swells are shares of the width, and would tear a broad line apart.
        let share = (usual.width / width).min(1.0);
        Pencil {
            width,
            grit: usual.grit * share,
            breath: usual.breath * share,
            tip: 1.0 - (1.0 - usual.tip) * share,
            ..usual
        }
    }

    /// The passes that go under `pencil` and can be seen, each with its number and its share of the ink.
    pub(super) fn ghosts(
        self,
        pencil: Pencil,
        length: f32,
        detail: Detail,
    ) -> impl Iterator<Item = (u64, Pencil, f32)> {
        // Round a small shape, a ghost would be as big as the shape.
        let room = (length / 0.9).min(1.0);
        let shortest = if detail.is_small() { 1.05 } else { 0.5 };
        let ghosts = if self == Self::Broken && length > shortest { &GHOSTS[..] } else { &[] };
        let shows = move |(_, (ink, width, _)): &(u64, &(f32, f32, f32))| {
            ink * width * pencil.width > FAINTEST_PX * detail.pixel()
                && (*ink > FAINTEST_CURVE || !detail.is_smooth())
        };
        (0..).zip(ghosts).filter(shows).map(move |(index, &(ink, width, slip))| {
            let ghost = Pencil {
                width: pencil.width * width,
                wander: pencil.wander * 2.3,
                overshoot: pencil.overshoot * 2.0,
                slip: slip * room,
                grit: 0.0,
                hasty: true,
                ..pencil
            };
            (index, ghost, ink)
        })
    }
}
