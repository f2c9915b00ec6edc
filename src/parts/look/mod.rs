//! The parts that draw nothing themselves, and say how the others look.

mod colors;
mod hand;
mod pelt;
mod surface;

pub(crate) use self::{colors::Colors, hand::Hand, pelt::Pelt, surface::Surface};
