//! An SVG's text, as the outlines of its letters.

use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::OutlineStyle;
use usvg::{FillRule, Node, Text};

use super::fonts::{BOLD, ITALIC};
use super::walk::{Setting, Walk};
use crate::Result;
use crate::geometry::{Affine2, Vec2, vec2};
use crate::medium::Form;

/// These are shares of the font's size.
const CAPITAL: f32 = 0.714;
const EMBOLDENING: f32 = 0.02;
const SLANT: f32 = 0.2;

impl Walk {
    pub(super) fn text(&mut self, text: &Text, setting: Setting) -> Result<()> {
        // Each span that has ink gives one path of letters, and one for each line through them.
        let has_ink = |span: &&usvg::layout::Span| {
            span.positioned_glyphs.iter().any(|glyph| !glyph.text.trim().is_empty())
        };
        let mut spans = text.layouted().iter().filter(has_ink);
        let rules = || {
            text.layouted()
                .iter()
                .flat_map(|span| [&span.overline, &span.underline, &span.line_through])
                .flatten()
        };
        for node in text.flattened().children() {
            let path = match node {
                Node::Path(path) => path,
                Node::Group(group) => {
                    self.group(group, setting)?;
                    continue;
                }
                _ => continue,
            };
            let span = if rules().any(|rule| rule.data() == path.data()) { None } else { spans.next() };
            let (Some(span), Some(fill), None, true) = (span, path.fill(), path.stroke(), path.is_visible())
            else {
                self.path(path, setting)?;
                continue;
            };
            let [first, last] =
                [0, span.positioned_glyphs.len() - 1].map(|index| &span.positioned_glyphs[index]);
            let baseline = first.transform().ty;
            let is_level = (last.transform().ty - baseline).abs() < 0.1 * span.font_size.get();
            let slant = SLANT * f32::from(first.font.0 & ITALIC != 0 && is_level);
            let leaning = Affine2::from_cols(Vec2::X, vec2(-slant, 1.0), Vec2::X * slant * baseline);
            let size = span.font_size.get() * setting.place.matrix2.determinant().abs().sqrt();
            let mut areas = self.cutter.areas(path.data(), setting.place * leaning, FillRule::NonZero)?;
            if first.font.0 & BOLD != 0 {
                areas = areas.outline(&OutlineStyle::new(EMBOLDENING * size));
            }
            self.fill(areas, Form::Type { height: CAPITAL * size }, fill, setting)?;
        }
        Ok(())
    }
}
