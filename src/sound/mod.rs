//! Every sound is a fundsp graph, played through one mixer.
//!
//! ```text
//! Order ─→ Console: builds a graph ─→ ring ─→ Mixer: tracks + talk-back ─→ compressor ─→ samples
//!                   drops it      ←── ring ←──┘
//! ```

mod calls;
mod effects;
mod mixer;
mod music;
mod order;
mod repertoire;
mod talkback;
mod voice;

#[cfg(any(test, target_family = "wasm"))]
pub(crate) use mixer::Mixer;
pub(crate) use mixer::{Console, Status};
pub(crate) use order::{Channel, Cue, Order};
pub use repertoire::Sound;
pub(crate) use repertoire::{LONGEST_SECONDS, RATES_HZ};
pub(crate) use talkback::{Talk, repeat};

#[cfg(test)]
mod tests;
