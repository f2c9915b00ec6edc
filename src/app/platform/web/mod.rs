//! A browser.
//! miniquad draws; all else passes through the page's scripts, as messages in and service calls out.
//!
//! Its functions are public only so that the page's three modules can call them.

mod bridge;
mod device;
mod local_storage;
mod mixer;
mod speaker;
mod storage;
mod typesetter;
mod window;

pub(crate) use self::bridge::deferred;
pub(crate) use self::device::{buzz, fresh_seed, local_hour, tilt, unix_seconds};
pub use self::mixer::{open_mixer, order_mixer, run_mixer};
pub(crate) use self::storage::Storage;
pub use self::typesetter::typeset;
pub(crate) use self::typesetter::{TYPESETTER, fonts_for};
pub use self::window::{deliver, start};
pub use crate::app::deferred::{DEFERRED, Deferred};
