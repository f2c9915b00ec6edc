//! Stands in for the window on 32-bit Windows, where miniquad does not build.

use std::path::PathBuf;

use super::Outcome;
use crate::Result;
use crate::app::App;

pub(crate) fn run(app: App, _shot: Option<PathBuf>) -> Result<Outcome> {
    Ok(Outcome::NoWindow(Box::new(app), "the 32-bit build for Windows has no window".to_owned()))
}
