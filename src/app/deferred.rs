//! The ways in to all that a board needs only once it is touched.
//!
//! `web/build` moves whatever is reached only through these into a module of its own, which the page fetches
//! after its first picture. So nothing here may be called before `web/deferred.js` has that module: not to open a
//! plain board, draw it, follow a pointer over it, or leave it.

#![cfg_attr(not(target_family = "wasm"), expect(unreachable_pub, reason = "only the page exports the table"))]

use std::io;
use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

#[cfg(any(test, target_family = "wasm"))]
use super::page::{self, address};
use super::screens::{BoardScreen, CardScreen, Deed, Room, Sheet, Tool};
use super::session::Session;
use super::shell::Screens;
use super::ui::{Signal, Typing, Ui, Written};
use super::user_data::UserData;
use super::{opener, platform, redrawer};
use crate::recipe::{self, Recipe};
use crate::text::{Text, Typesetter};
use crate::{Letters, Result, Sketch, Vec2};

/// For each function, makes a field of the table, and a function of the same name that calls it from there.
macro_rules! ways_in {
    ($($(#[$only:meta])? fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? = $target:expr;)*) => {
        /// Every way in.
        pub struct Deferred {
            $($(#[$only])? $name: fn($($type),*) $(-> $result)?,)*
        }

        /// The linker follows this to all the rest.
        pub static DEFERRED: Deferred = Deferred { $($(#[$only])? $name: $target,)* };

        $($(#[$only])? pub(super) fn $name($($argument: $type),*) $(-> $result)? {
            (platform::deferred().$name)($($argument),*)
        })*
    };
}

ways_in! {
    fn show_screen(screens: &mut Screens, ui: &mut Ui, room: Room, session: &mut Session) = Screens::show_any;
    fn show_sheet(sheet: Sheet, ui: &mut Ui, session: &mut Session) -> bool = Sheet::show;
    fn show_opener(ui: &mut Ui, session: &mut Session) = opener::show;
    fn show_redrawer(ui: &mut Ui, session: &mut Session) = redrawer::show;
    fn browse(session: &mut Session) = Session::browse;
    fn edit_field(typing: &mut Typing, signal: &Signal) -> bool = Typing::edit;
    fn use_tool(screen: &mut BoardScreen, tool: Tool, ui: &Ui, session: &mut Session) = BoardScreen::use_tool;
    fn carry_out(deed: Deed, cell: usize, session: &mut Session) = Deed::carry_out;
    fn set_card(screen: &mut CardScreen, recipe: &Recipe, session: &mut Session) = CardScreen::set;
    fn tend_pet(session: &mut Session) = Session::tend_pet;
    fn leave_pet(world: &mut crate::pet::World) = |world| world.keeper.leave();
    fn open_bytes(session: &mut Session, path: &Path, bytes: Result<Vec<u8>>) = Session::open_bytes;
    fn restore_draft(session: &mut Session, key: &Path) = Session::restore;
    fn write_data(data: &UserData, key: &Path, bytes: &[u8], spared: &[PathBuf]) -> io::Result<()> = UserData::write;
    fn finish_export(session: &mut Session) = Session::make_export;
    fn trace_words(text: &str, typesetter: Typesetter) -> Written = Written::traced;
    fn write_traced(sketch: &mut Sketch, text: &Text, start: Vec2, letters: &Letters) = Sketch::text;
    fn clusters(word: &str) -> Vec<(usize, &str)> = |word| word.grapheme_indices(true).collect();
    fn seed_from_name(name: &str) -> Result<u64> = recipe::seed_from_name;

    #[cfg(any(test, target_family = "wasm"))]
    fn catch_up_pet(world: &mut crate::pet::World) = |world| world.keeper.catch_up(platform::unix_seconds());
    #[cfg(any(test, target_family = "wasm"))]
    fn restore_tab(state: &serde_json::Value, session: &mut Session) -> bool = page::restore_tab;
    #[cfg(any(test, target_family = "wasm"))]
    fn stats_of_text(page: &page::Page, text: &str) -> Option<serde_json::Value> = page::Page::stats_of_text;
    #[cfg(any(test, target_family = "wasm"))]
    fn describe_screen(app: &super::App) -> String = page::describe_screen;
    #[cfg(any(test, target_family = "wasm"))]
    fn write_creature(recipe: &Recipe, implied: &recipe::Cast, among: &[recipe::Species]) -> address::Link =
        address::of_creature;
    #[cfg(any(test, target_family = "wasm"))]
    fn read_creature(
        reader: &mut address::Reader, prefix: &str, cast: &recipe::Cast, usual: Option<u64>
    ) -> Option<Recipe> = address::Reader::creature;
}
