//! What every pose file uses.

pub(super) use super::moment::Moment;
pub(super) use super::spec::{Length, PoseSpec};
pub(super) use crate::geometry::vec2;
pub(super) use crate::motion::Expression;
pub(super) use crate::motion::expression::Mood;
pub(super) use crate::motion::offsets::{BACK, FRONT, Offsets};
pub(super) use crate::motion::proportions::Build;
pub(super) use crate::parts::{Emote, Face, Lips, Sign, View};
