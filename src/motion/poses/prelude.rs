//! What every pose file uses.

pub(super) use super::key::Ease::{In, Out, Smooth};
pub(super) use super::key::{Hand, KEY, Key, arm, foot};
pub(super) use super::moment::Moment;
pub(super) use super::spec::{Length, PoseSpec};
pub(super) use crate::geometry::math::cycle;
pub(super) use crate::geometry::vec2;
pub(super) use crate::motion::expression::Mood;
pub(super) use crate::motion::offsets::{BACK, FRONT, Offsets};
pub(super) use crate::motion::proportions::Build;
pub(super) use crate::motion::{Expression, PoseEvent};
pub(super) use crate::parts::{Emote, Face, Flourish, Lips, Sign, View, Wield};
