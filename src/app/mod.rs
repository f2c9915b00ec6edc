//! The app: four screens behind tabs. All of it but `window` runs without one.

mod files;
mod history;
mod notice;
mod opener;
mod platform;
mod screens;
mod session;
mod shell;
mod ui;
mod window;
mod work;

pub(crate) use platform::{Desk, fresh_seed};
pub(crate) use session::Tab;
pub(crate) use shell::{App, Start};
pub(crate) use window::{Outcome, run};

#[cfg(test)]
mod tests;
