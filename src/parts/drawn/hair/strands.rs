//! What the back, the fringe and the top share: strands, curls and ties.

use crate::parts::prelude::*;

/// Dips the pen in the tone that strands are drawn in.
pub(super) fn dip_for_strands(pen: &mut Pen, on: &Layout) {
    pen.dip(on.colors.hair.marked(0.5));
}

/// A round, curly mass with a few loops scribbled in it.
pub(super) fn curls(pen: &mut Pen, on: &Layout, outline: &Path, size: f32) {
    let cloud = outline.scalloped(size * on.head.unit(), 0.27, &mut pen.rng);
    pen.mass_with(&cloud, on.colors.hair, |pen| {
        pen.dip(on.colors.hair.marked(0.4));
        pen.fur(outline, 1, -0.07);
    });
}

/// A band that ties hair, across the y axis of a frame in head units.
pub(super) fn tie(pen: &mut Pen, on: &Layout, frame: Frame) {
    pen.trinket(&frame.oval(0.0, 0.0, 0.17, 0.085), on.colors.accent);
}
