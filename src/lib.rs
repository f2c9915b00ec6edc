//! Hand-drawn, animated creatures from a seed, a name or a JSON recipe.
//!
//! Everything is vertex-coloured triangles: every pencil stroke, wash and tuft of fur.
//!
//! ```
//! use menagerie::{Picture, Recipe};
//!
//! let picture = Picture::of_creature(&Recipe::from_name("Ada")?).with_size(256, 256).scene()?.render();
//! assert_eq!(picture.rgba().len(), 256 * 256 * 4);
//! # Ok::<(), menagerie::Error>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Roll, edit, save and load creatures | [`Recipe`], [`Cast`], [`Species`], [`Board`] |
//! | Get their triangles | [`Creature`], [`Posture`], [`Chunk`] |
//! | Make them move | [`Animator`], [`Pose`], [`Expression`], [`Emote`], [`View`] |
//! | Give them hats and moves of your own | [`Extra`], [`Move`] |
//! | Put them in a game | [`PoseEvent`], [`Attachment`], [`Anchor`], and `Model` for a glTF |
//! | Draw your own shapes in the same hand | [`Sketch`], [`Path`], [`Paint`], [`Plush`] |
//! | Redraw an SVG in it | [`Artwork`], [`Redrawing`] |
//! | Draw them in crayon, or in one ink | [`Material`], [`Ground`], [`ColorMode`] |
//! | Write in it | [`Letters`], and `Text` for any script |
//! | Make an avatar, an animation or a sprite sheet | [`Picture`], [`SpriteSheet`] |
//! | Draw a team from its list | `Roster`, `Poster` |
//! | Give them voices | `Sound` |
//! | Compose a picture of your own | [`Scene`] |
//!
//! With `default-features = false` this is the engine-neutral core. The `gpu` feature adds a miniquad
//! renderer, `export` writes files, `webp` and `gltf` add those formats, `roster` reads lists, `text` traces
//! fonts, `svg` reads SVG, `sound` synthesises, `parallel` uses every core, `serde` puts recipes in your own
//! types, and `app` is the program itself.

#![cfg_attr(
    all(feature = "gpu", windows, target_arch = "x86"),
    expect(dead_code, reason = "miniquad does not build here, so nothing feeds a shader or works the app")
)]

// Each module imports only from those above it.
mod error;

mod decoding;
mod keyword;
mod parallel;

mod geometry;

mod medium;

#[cfg(feature = "text")]
mod text;

#[cfg(feature = "svg")]
mod svg;

mod params;

mod parts;

mod recipe;

mod creature;

mod motion;

mod scene;

mod render;

mod compose;

#[cfg(all(test, feature = "app"))]
mod audit;

#[cfg(feature = "export")]
mod export;

#[cfg(feature = "roster")]
mod roster;

#[cfg(any(feature = "sound", feature = "package"))]
mod sound_name;

#[cfg(feature = "sound")]
mod sound;

#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod kit;

#[cfg(feature = "package")]
mod flags;

#[cfg(feature = "package")]
#[doc(hidden)]
pub mod package;

#[cfg(feature = "app")]
mod pet;

#[cfg(feature = "app")]
mod app;

#[cfg(all(feature = "app", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod cli;

#[cfg(all(feature = "app", target_family = "wasm"))]
#[doc(hidden)]
pub use app::web;

pub use compose::{Crop, Picture, Redrawing, SpriteSheet};
#[cfg(all(feature = "export", feature = "text"))]
pub use compose::{PaperSize, Poster};
pub use creature::Creature;
pub use error::{Error, Result};
#[cfg(feature = "export")]
pub use export::Format;
#[cfg(feature = "gltf")]
pub use export::Model;
pub use geometry::{Affine2, Blob, Bounds, Chunk, Chunks, Color, Detail, Mesh, Path, Vec2, Vertex};
pub use medium::{
    Artwork, ColorMode, Density, Drawing, Fur, Ground, Letters, Material, Outline, Paint, Pattern, Plush,
    Size, Sketch,
};
/// The release of miniquad that [`Renderer`] draws with.
#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
pub use miniquad;
pub use motion::{
    Anchor, Animator, Attachment, Expression, Facing, Move, Pose, PoseEvent, Posture, pose_schema,
};
pub use parts::{Base, Emote, Extra, View};
pub use recipe::{
    Board, Cast, Document, MAX_SEED, Recipe, Setting, Species, cast_schema, schema, seed_from_name,
    species_schema,
};
pub use render::Image;
#[cfg(all(feature = "gpu", not(all(windows, target_arch = "x86"))))]
pub use render::{FrameCost, Renderer};
#[cfg(feature = "roster")]
pub use roster::{Member, Roster};
pub use scene::{Background, Scene, Shape};
#[cfg(feature = "sound")]
pub use sound::Sound;
#[cfg(feature = "text")]
pub use text::Text;
