//! Every sound is a fundsp graph. The library records one at a time, and the app plays them through one mixer.
//!
//! ```text
//! Order ─→ Console: builds a graph ─→ ring ─→ Mixer: tracks + talk-back ─→ compressor ─→ samples
//!                   drops it      ←── ring ←──┘
//! ```

mod actions;
mod calls;
mod effects;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod line;
#[cfg(feature = "app")]
mod mixer;
mod music;
#[cfg(feature = "app")]
mod order;
mod repertoire;
#[cfg(feature = "app")]
mod talkback;
mod track;
mod voice;
mod wav;

pub use crate::sound_name::Sound;
#[cfg(all(feature = "app", any(test, target_family = "wasm")))]
pub(crate) use mixer::Mixer;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use {
    line::say_line,
    repertoire::{LONGEST_SECONDS, RATES_HZ},
    talkback::repeat,
};
#[cfg(feature = "app")]
pub(crate) use {
    mixer::{Console, Status},
    order::{Channel, Order},
    repertoire::Cue,
    talkback::Talk,
    wav::encode_wav,
};

#[cfg(all(test, feature = "app"))]
mod tests;
