//! What a figure attends to, which its head and eyes follow.

use crate::params::Values;
use crate::parts::drawn::{Arms, Legs};
use crate::parts::layout::Carry;

/// From −1, looking down at what it holds, to 1, with its chin up.
pub(super) fn regard(values: &Values, carry: Option<Carry>) -> f32 {
    let pitch = values.part::<Legs>().stance.pitch();
    match carry {
        Some(Carry::Read) => -1.0,
        Some(Carry::Close | Carry::Played) => -0.5,
        Some(Carry::Aloft) => 0.5,
        _ => (values.part::<Arms>().spirit() + 2.0 * pitch.abs()).min(1.0),
    }
}
