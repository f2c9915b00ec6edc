//! The shaders that draw a mesh, and what they read, for miniquad and for the npm package alike.

use std::ops::Range;

use crate::geometry::{Affine2, vec2};
use crate::motion::Posture;
use crate::parts::MAX_BONES;

/// How many rows of four floats the shaders take: for the bones; for those, the view and the warp; and for a face.
pub(super) const BONE_ROWS: usize = 2 * MAX_BONES;
pub(super) const BODY_ROWS: usize = BONE_ROWS + 5;
pub(super) const FACE_ROWS: usize = 11;

pub(crate) type Rows = [[f32; 4]; BODY_ROWS + FACE_ROWS];

/// Some files of `shaders/`, one after another.
macro_rules! shader {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../shaders/", $file))),+) };
}
#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
pub(super) use shader;

/// The vertex and fragment shaders: for ink, for a soft body, and for plush eyes and a plush mouth.
pub(crate) const SHADERS: [[&str; 2]; 3] = [
    [shader!("tint.vert", "ink.vert"), shader!("ink.frag")],
    [shader!("tint.vert", "soft.vert"), shader!("ink.frag")],
    [shader!("tint.vert", "soft.vert"), shader!("face.frag")],
];

/// From the pixels of a picture, y down, to clip space.
pub(crate) fn to_clip([width, height]: [u32; 2]) -> Affine2 {
    Affine2::from_translation(vec2(-1.0, 1.0))
        * Affine2::from_scale(vec2(2.0 / width as f32, -2.0 / height as f32))
}

/// Every row that a posture's shaders could read. `view` goes from the creature to clip space.
pub(crate) fn uniforms(posture: &Posture, view: Affine2, pixels_per_unit: f32) -> Rows {
    let pair =
        |map: Affine2| [0, 1].map(|axis| [map.x_axis[axis], map.y_axis[axis], map.translation[axis], 0.0]);
    let mut rows = [[0.0; 4]; BODY_ROWS + FACE_ROWS];
    // A warp comes between the bones and the view, which otherwise go together.
    let outer = if posture.warp.is_some() { Affine2::IDENTITY } else { view };
    for (index, bone) in rows[..BONE_ROWS].as_chunks_mut().0.iter_mut().enumerate() {
        *bone = pair(posture.bones.get(index).map_or(outer, |&bone| outer * bone));
    }
    if let Some(warp) = posture.warp {
        let face = posture.visage.iter().flat_map(|visage| visage.uniforms(&posture.bones, pixels_per_unit));
        let rest = pair(view).into_iter().chain(warp.to_array()).chain(face);
        rows[BONE_ROWS..].iter_mut().zip(rest).for_each(|(row, values)| *row = values);
    }
    rows
}

/// Which of the indices that show are plush eyes and a plush mouth. Nothing, unless the body is soft.
pub(crate) fn face_span(posture: &Posture) -> Option<Range<usize>> {
    let Some(patches) = posture.visage.as_ref().map(|visage| &visage.patches) else {
        return posture.warp.map(|_| 0..0);
    };
    let start = posture.ranges.iter().take_while(|range| *range != patches).map(Range::len).sum();
    Some(start..start + if posture.ranges.contains(patches) { patches.len() } else { 0 })
}
