//! The construction lines of a head, which the creature itself never shows.

use crate::geometry::{Frame, Path, curve};
use crate::parts::View;
use crate::recipe::Recipe;

impl Recipe {
    /// The steps from a ball to a face, each named, with the lines that it adds.
    pub(crate) fn head_study(&self) -> [(&'static str, Vec<Path>); 4] {
        let on = self.layout(View::Quarter);
        let head = &on.head;
        let round = Frame::UNIT;
        let cross = [
            curve![round; o(0, 1.12) o(0, 0) o(0, -1.12)],
            curve![round; o(-1.1, on.eye_line) o(0, on.eye_line) o(1.1, on.eye_line)],
        ];
        let sockets = on.eyes.iter().map(|eye| eye.frame.disc(0.0, 0.0, 1.0));
        let muzzle = head.muzzle.map(|muzzle| muzzle.frame.disc(0.0, 0.0, 1.0));
        let marks = [on.nose.disc(0.0, 0.0, 0.06), on.mouth.bow([-0.2, 0.0], [0.2, 0.0], -0.1)];
        [
            ("a ball", vec![head.frame.disc(0.0, 0.0, 1.0)]),
            ("the skull", vec![head.outline.clone()]),
            ("the turn", cross.iter().map(|line| head.wrap(line)).chain(muzzle).collect()),
            ("anchors", sockets.chain(marks).collect()),
        ]
    }
}
