//! The flags that the command line and the npm package both take: each declared once, with what it means.

mod avatar;
mod declaration;
mod dice;
mod host;
mod listing;
mod look;
mod pose;
mod redraw;
mod sheet;
mod unseen;
mod values;
mod wear;
mod who;

pub(crate) use avatar::{AVATAR_CAST_DOC, AvatarLook, AvatarWho};
pub(crate) use declaration::{Flag, Flags, Given, flags, parsed, refuse};
pub(crate) use dice::DiceArgs;
pub use host::Host;
pub(crate) use host::waiting;
pub(crate) use listing::listing;
pub(crate) use look::{ActingArgs, FormatFlag, Look, Repertoire};
pub(crate) use pose::PoseName;
pub(crate) use redraw::RedrawLook;
pub(crate) use sheet::SheetLook;
pub(crate) use unseen::mismatch;
pub(crate) use values::size;
pub(crate) use who::{Who, one_creature, read_document};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub(crate) use {
    host::opened,
    listing::sound_names,
    unseen::Unseen,
    values::{fps, seconds, whole_seed},
};
