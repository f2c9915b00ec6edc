//! Doing nothing, which leaves all the moving to breath and glances.

use super::prelude::*;
use crate::motion::idling::BREATH_SECONDS;

pub(super) const SPEC: PoseSpec = PoseSpec { length: Length::Loop(BREATH_SECONDS[0]), ..PoseSpec::PLAIN };
