//! What a window asks of a scene.

use std::sync::Arc;

use super::{Item, Scene};
use crate::geometry::Bounds;

impl Scene {
    /// The pixels that a box in the scene takes up.
    pub(crate) fn pixels_of(&self, Bounds { min, max }: Bounds) -> Bounds {
        Bounds::around([min, max].map(|corner| self.camera.transform_point2(corner)))
    }

    /// Whether it would be drawn just as another is.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.size == other.size
            && self.camera == other.camera
            && self.background == other.background
            && self.items.len() == other.items.len()
            && self.items.iter().zip(&other.items).all(|(ours, theirs)| ours.looks_like(theirs))
    }
}

impl Item {
    fn looks_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.mesh, &other.mesh)
            && self.place == other.place
            && self.clip == other.clip
            && self.posture == other.posture
    }
}
