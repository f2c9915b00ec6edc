//! What every part file uses.

pub(super) use std::f32::consts::{PI, TAU};

pub(super) use super::base::Base;
pub(super) use super::depth::Depth;
pub(super) use super::layout::Layout;
pub(super) use super::look::Colors;
pub(super) use super::part::Part;
pub(super) use super::pen::Pen;
pub(super) use super::rig::Limb;
pub(super) use super::state::{Face, Flourish, Footing, State};
pub(super) use super::view::View;
pub(super) use crate::geometry::math::{direction, hump, lerp, sin, smoothstep, spread};
pub(super) use crate::geometry::{Color, Frame, Knot, Path, Vec2, curve, ring, vec2};
pub(super) use crate::keyword::keywords;
pub(super) use crate::medium::Pattern;
pub(super) use crate::params::{chance, choice, color, number, own_color, params};

/// The picture's left, then its right.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];
pub(super) const UNIT: Frame = Frame::UNIT;
