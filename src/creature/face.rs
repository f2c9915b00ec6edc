//! The few values that every eye, brow and mouth is drawn from.

/// What a face is doing. Each value is added to what its variant does at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    /// How far the upper lids are down: 1 is shut, and below 0 the eyes are wide.
    pub(crate) lids: f32,
    /// How the lids and brows slope: 1 is cross and −1 is sad.
    pub(crate) tilt: f32,
    /// How far the cheeks push the lower lids up, from 0 to 1. Shut eyes that smile arch upward.
    pub(crate) smile: f32,
    /// How far the corners of the mouth turn up, from −1 to 1.
    pub(crate) curve: f32,
    /// How far the mouth is open, from 0 to 1.
    pub(crate) gape: f32,
}

impl Face {
    pub(crate) const REST: Self = Self { lids: 0.0, tilt: 0.0, smile: 0.0, curve: 0.0, gape: 0.0 };
    pub(crate) const BLINK: Self = Self { lids: 1.0, ..Self::REST };
}
