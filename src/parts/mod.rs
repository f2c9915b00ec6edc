//! The parts of a creature, and what they draw with: values → layout → pen → triangles on bones.

mod attachment;
mod base;
mod depth;
mod drawn;
mod emote;
mod extra;
mod flourish;
#[cfg(feature = "app")]
mod forepaw;
mod layout;
mod look;
mod measure;
mod mount;
mod part;
mod pen;
mod plush;
mod prelude;
mod registry;
mod rig;
mod slot;
mod state;
mod view;
mod voice;
mod wearing;

pub use attachment::Attachment;
pub use base::Base;
pub(crate) use depth::{Depth, Order, Stacking};
pub(crate) use drawn::Hat;
pub use extra::Extra;
pub(crate) use flourish::FLOURISH_SIZE;
pub(crate) use layout::{Feature, Landmarks, Layout, Teeth, Toy, Wield};
pub(crate) use look::{Colors, Surface};
pub(crate) use pen::Pen;
pub(crate) use registry::{PartInfo, drawers, empty_values, find_part, parts};
pub(crate) use rig::{Bone, Limb, MAX_BONES, Rig};
pub(crate) use slot::Slot;
pub use state::Emote;
pub(crate) use state::{Face, Flourish, Footing, Gesture, Lips, Sign, State};
pub use view::View;
#[cfg(feature = "sound")]
pub(crate) use voice::{Call, Voice};
#[cfg(feature = "app")]
pub(crate) use {drawn::Legs, forepaw::Clutch, forepaw::draw_forepaw, look::Pelt, plush::Age};
