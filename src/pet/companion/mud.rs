//! The mud on a pet that needs a bath.

use super::Companion;
use crate::geometry::vec2;
use crate::motion::Attachment::{self, Chest, Face};
use crate::pet::art;
use crate::pet::theatre::{Theatre, tipped};

/// Where each splash is from an attachment point, and how large, in that point's sizes. The first stays longest.
const SPLASHES: [(Attachment, [f32; 2], f32); 7] = [
    (Chest, [-0.22, -0.24], 1.9),
    (Face, [0.28, 0.22], 1.3),
    (Chest, [0.14, -0.36], 1.6),
    (Face, [-0.32, -0.2], 1.05),
    (Face, [-0.17, 0.3], 1.0),
    (Chest, [0.1, -0.06], 1.2),
    (Face, [0.33, -0.18], 0.8),
];
/// Mud shows on a pet that is less clean than the first, and all of it does by the second.
const GRUBBY: [f32; 2] = [0.68, 0.23];

impl Companion {
    pub(super) fn draw_mud(&self, theatre: &mut Theatre, cleanliness: f32) {
        let grime = (GRUBBY[0] - cleanliness) / (GRUBBY[0] - GRUBBY[1]) * SPLASHES.len() as f32;
        let view = theatre.view;
        let zoom = self.place(view).x_axis.length();
        let splashes = SPLASHES.into_iter().zip(0_u8..).filter_map(|((point, [x, y], size), index)| {
            let left = (grime - f32::from(index)).min(1.0);
            let size = zoom * size * self.animator.anchor(point).size.max(0.3);
            let at = self.riding(self.animator.spot_by(point, vec2(x, y)), view);
            (left > 0.0).then(|| tipped(at, size * left.sqrt(), 2.3 * f32::from(index)))
        });
        theatre.swarm("mud", splashes, art::mud);
    }
}
