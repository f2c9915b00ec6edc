//! Small pictures for buttons.

use super::{Rect, Tone, Ui};
use crate::geometry::{Frame, Path, curve, ring};
use crate::medium::{Outline, Paint, Pencil};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Back,
    Boil,
    Card,
    Close,
    Dice,
    Folder,
    Grid,
    Heart,
    Locked,
    Microphone,
    Muted,
    Note,
    Paw,
    Pencil,
    Picture,
    Plus,
    Question,
    Redo,
    Save,
    Speaker,
    Tick,
    Undo,
    Unlocked,
}

impl Icon {
    /// Its lines and its filled shapes, from −1 to 1 of a frame.
    fn paths(self, f: Frame) -> (Vec<Path>, Vec<Path>) {
        let frame = |x: f32, y: f32| ring![f; v(-x, -y) v(x, -y) v(x, y) v(-x, y)];
        let padlock = ring![f; v(-0.75, -0.9) v(0.75, -0.9) v(0.75, 0.15) v(-0.75, 0.15)];
        let ripple =
            |y: f32| curve![f.shifted(0.0, y); o(-0.9, -0.1) o(-0.4, 0.15) o(0.35, -0.15) o(0.9, 0.1)];
        let toe = |(x, y): (f32, f32)| f.oval(x, y, 0.23, 0.3);
        let horn =
            ring![f; v(-1, 0.35) v(-0.55, 0.35) v(0.05, 0.85) v(0.05, -0.85) v(-0.55, -0.35) v(-1, -0.35)];
        match self {
            Self::Back => (vec![curve![f; v(0.3, 0.75) v(-0.45, 0) v(0.3, -0.75)]], vec![]),
            Self::Boil => ([-0.55, 0.0, 0.55].map(ripple).into(), vec![]),
            Self::Card => (
                vec![frame(0.7, 0.95), curve![f; v(-0.35, -0.55) v(0.35, -0.55)]],
                vec![f.disc(0.0, 0.25, 0.36)],
            ),
            Self::Close => ([-0.65, 0.65].map(|y| curve![f; v(-0.65, y) v(0.65, -y)]).into(), vec![]),
            Self::Plus => (vec![curve![f; v(-0.7, 0) v(0.7, 0)], curve![f; v(0, -0.7) v(0, 0.7)]], vec![]),
            Self::Dice => (vec![frame(0.85, 0.85)], [-0.42, 0.0, 0.42].map(|at| f.disc(at, at, 0.19)).into()),
            Self::Folder => (
                vec![ring![f;
                    v(-0.95, -0.7) v(0.95, -0.7) v(0.95, 0.45) v(0, 0.45) v(-0.25, 0.8) v(-0.95, 0.8)
                ]],
                vec![],
            ),
            Self::Grid => (
                vec![frame(0.85, 0.8), curve![f; v(0, -0.8) v(0, 0.8)], curve![f; v(-0.85, 0) v(0.85, 0)]],
                vec![],
            ),
            Self::Heart => (vec![], vec![f.scaled(0.92).heart()]),
            Self::Locked => (
                vec![curve![f; o(-0.42, 0.1) o(-0.38, 0.65) o(0, 0.9) o(0.38, 0.65) o(0.42, 0.1)]],
                vec![padlock],
            ),
            Self::Microphone => (
                vec![
                    curve![f; o(-0.68, 0.15) o(-0.45, -0.4) o(0, -0.56) o(0.45, -0.4) o(0.68, 0.15)],
                    curve![f; v(0, -0.56) v(0, -1)],
                ],
                vec![ring![f; o(-0.34, 0) o(-0.34, 0.72) o(0, 1) o(0.34, 0.72) o(0.34, 0) o(0, -0.26)]],
            ),
            Self::Muted => ([-0.35, 0.35].map(|y| curve![f; v(0.42, y) v(1.05, -y)]).into(), vec![horn]),
            Self::Note => (
                vec![curve![f; v(0.1, -0.55) v(0.15, 0.9) o(0.45, 0.55) v(0.75, 0.3)]],
                vec![f.oval(-0.28, -0.58, 0.44, 0.34)],
            ),
            Self::Paw => {
                let toes = [(-0.78, 0.15), (-0.3, 0.68), (0.3, 0.68), (0.78, 0.15)].map(toe);
                (
                    vec![],
                    [&toes[..], &[ring![f; o(0, 0.12) o(-0.62, -0.6) o(0, -0.75) o(0.62, -0.6)]]].concat(),
                )
            }
            Self::Pencil => (
                vec![ring![f; v(-0.9, -0.9) v(-0.2, -0.75) v(0.95, 0.4) v(0.4, 0.95) v(-0.75, -0.2)]],
                vec![ring![f; v(-0.9, -0.9) v(-0.2, -0.75) v(-0.75, -0.2)]],
            ),
            Self::Picture => (
                vec![
                    frame(0.95, 0.78),
                    curve![f; v(-0.9, -0.6) v(-0.3, 0.15) v(0.15, -0.4) v(0.45, -0.15) v(0.9, -0.6)],
                ],
                vec![f.disc(0.45, 0.35, 0.18)],
            ),
            Self::Question => (
                vec![
                    curve![f; o(-0.5, 0.5) o(-0.05, 0.92) o(0.5, 0.62) o(0.3, 0.15) o(0, -0.08) o(0, -0.35)],
                ],
                vec![f.disc(0.0, -0.82, 0.17)],
            ),
            Self::Redo => Self::Undo.paths(f.sided(-1.0)),
            Self::Save => (
                vec![
                    curve![f; v(-0.9, -0.2) v(-0.9, -0.8) v(0.9, -0.8) v(0.9, -0.2)],
                    curve![f; v(0, 0.9) v(0, -0.25)],
                    curve![f; v(-0.45, 0.2) v(0, -0.3) v(0.45, 0.2)],
                ],
                vec![],
            ),
            Self::Speaker => (
                vec![f.bow([0.38, 0.32], [0.38, -0.32], 0.12), f.bow([0.7, 0.68], [0.7, -0.68], 0.26)],
                vec![horn],
            ),
            Self::Tick => (vec![curve![f; v(-0.75, 0) v(-0.2, -0.65) o(0.2, 0.15) v(0.85, 0.8)]], vec![]),
            Self::Undo => (
                vec![
                    curve![f; o(-0.8, 0.35) o(0.3, 0.35) o(0.9, -0.2) o(0.3, -0.8) o(-0.2, -0.8)],
                    curve![f; v(-0.3, 0.9) v(-0.9, 0.35) v(-0.3, -0.2)],
                ],
                vec![],
            ),
            Self::Unlocked => {
                (vec![padlock, curve![f; o(-0.42, 0.15) o(-0.38, 0.72) o(0, 0.98) o(0.42, 0.68)]], vec![])
            }
        }
    }
}

impl Ui {
    /// An icon as large as fits in a box.
    pub(crate) fn icon(&mut self, rect: Rect, icon: Icon, tone: Tone) {
        self.canvas.piece((icon, tone), rect, |sketch, bounds| {
            let (lines, fills) =
                icon.paths(Frame::at(bounds.center()).scaled(0.5 * bounds.size().min_element()));
            let pencil = Pencil { grit: 0.0, overshoot: 0.002, tip: 0.8, ..Pencil::new(0.0105) };
            for shape in &fills {
                sketch.paint(shape, &Paint::flat(tone.color()));
            }
            for line in &lines {
                sketch.stroke(line, Outline::Stroke, pencil, tone.color());
            }
        });
    }
}
