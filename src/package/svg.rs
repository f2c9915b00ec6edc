//! The work of `svg.wasm`, which both the package and the web page fetch only when they are given an SVG.

use std::sync::Arc;

use serde_json::json;

use crate::text::face::{Bytes, Face};
use crate::text::fonts::Fonts;

/// It has the font for Latin, Greek, Cyrillic and Devanagari, and asks a script for any other.
struct Asking(fn(&str) -> Option<Vec<u8>>);

impl Fonts for Asking {
    fn file(&self, name: &str) -> Option<Bytes> {
        if name == "NotoSans" {
            return Some(Arc::new(include_bytes!("../../fonts/NotoSans.ttf")));
        }
        Some(Arc::new(self.0(name)?))
    }

    fn others<'a>(&self, _: Vec<&'a str>) -> Vec<(&'a str, Arc<dyn Face>)> {
        Vec::new()
    }
}

/// An SVG as the JSON of its artwork, or as an `error`. `font` gives a bundled font by its name, if it can.
pub fn resolve_svg(svg: &[u8], font: fn(&str) -> Option<Vec<u8>>) -> String {
    match crate::svg::read_in(svg, &Asking(font)) {
        Ok(artwork) => artwork.write(),
        Err(error) => json!({ "error": error.to_string() }),
    }
    .to_string()
}
