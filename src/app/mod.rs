//! The app: five screens behind tabs. All of it but `platform` runs with no window.

mod audio;
mod deferred;
mod drafts;
mod exports;
mod files;
mod history;
mod notice;
mod opener;
mod pace;
#[cfg(any(test, target_family = "wasm"))]
mod page;
mod platform;
mod redrawer;
mod screens;
mod session;
mod shell;
mod start;
mod thumbnail;
mod top_bar;
mod ui;
mod user_data;
#[cfg(not(target_family = "wasm"))]
mod watch;
mod work;

#[cfg(target_family = "wasm")]
pub use platform::web;
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::{Outcome, Storage, fresh_seed, run};
pub(crate) use session::Tab;
pub(crate) use shell::App;
pub(crate) use start::Start;

#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
pub(crate) use watch::Watch;
