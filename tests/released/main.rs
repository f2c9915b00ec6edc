//! What release 0.1.0 (commit e305e7f) does, recorded from a build of it. Every later release has to do the same.
//!
//! Nothing in this folder or in `tests/format-1` is ever edited. If one of these tests fails, mend the code.

mod api;
#[cfg(feature = "app")]
mod commands;
mod files;
mod rolls;
mod values;
