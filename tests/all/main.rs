//! Every test that uses the library or the program from outside.

mod casts;
mod clipping;
mod counts;
mod cousins;
mod creatures;
mod degenerate;
mod formats;
mod freeze;
mod frozen;
mod layers;
mod library;
mod motion;
mod moves;
mod pencil;
mod pieces;
mod pinned;
mod platformer;
mod recipes;
mod rendering;
mod sketching;
mod support;
mod tools;

#[cfg(feature = "app")]
mod avatars;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod cli_advice;
#[cfg(feature = "app")]
mod cli_avatar;
#[cfg(feature = "app")]
mod cli_casts;
#[cfg(feature = "app")]
mod cli_outputs;
#[cfg(feature = "app")]
mod devices;
#[cfg(feature = "app")]
mod display;
#[cfg(feature = "app")]
mod exports;
#[cfg(feature = "app")]
mod extras;
#[cfg(feature = "app")]
mod kits;
#[cfg(feature = "app")]
mod models;
#[cfg(feature = "app")]
mod own_poses;
#[cfg(feature = "app")]
mod package;
#[cfg(feature = "app")]
mod redrawing;
#[cfg(feature = "roster")]
mod rosters;
#[cfg(feature = "app")]
mod snapshots;
#[cfg(feature = "app")]
mod sounds;
#[cfg(feature = "app")]
mod svg_input;
#[cfg(feature = "app")]
mod views;
#[cfg(feature = "app")]
mod words;
#[cfg(feature = "export")]
mod writers;
mod wrong_files;
