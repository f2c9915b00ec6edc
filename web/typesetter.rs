//! The web page's second module, which shapes and traces type. Each call of `main` sets one text.
//!
//! It is as large as the rest of the app, so the page fetches it only when a font is first needed.

fn main() {
    #[cfg(target_family = "wasm")]
    menagerie::web::typeset();
}
