//! From a file's bytes to XML that is safe to walk.

use std::io::Read;

use svgtypes::{Length, PathParser, PathSegment as Segment};
use usvg::roxmltree::{Attribute, Document, ParsingOptions};

use crate::decoding::decode;
use crate::{Error, Result};

const MOST_BYTES: usize = 16 << 20;
const FURTHEST: f64 = 1e9;
pub(super) const DEEPEST: u32 = 64;

pub(super) fn text(bytes: &[u8]) -> Result<String> {
    let mut unpacked = Vec::new();
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut gzip = flate2::read::GzDecoder::new(bytes).take(MOST_BYTES as u64 + 1);
        gzip.read_to_end(&mut unpacked)
            .map_err(|error| Error::invalid(format!("its gzip is broken: {error}")))?;
    }
    let bytes = if unpacked.is_empty() { bytes } else { &unpacked };
    if bytes.len() > MOST_BYTES {
        return Err(Error::limit("the SVG", "16 MiB"));
    }
    if [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF8", b"RIFF"].iter().any(|magic| bytes.starts_with(magic)) {
        return Err(Error::invalid("it is a bitmap, and only an SVG can be redrawn"));
    }
    let text = decode(bytes)?.trim_start().to_owned();
    if !text.contains("<svg") && !text.contains(":svg") {
        return Err(Error::invalid(if text.is_empty() {
            "it is empty"
        } else {
            "it is not an SVG: it has no <svg>"
        }));
    }
    check_depth(&text)?;
    Ok(text)
}

/// The parser goes down the stack as the elements go down, so they are counted first.
fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut rest) = (0_u32, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", "")];
        if let Some((_, end)) = skipped.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let ends = |c: char| {
            quote = if quote == Some(c) { None } else { quote.or(matches!(c, '"' | '\'').then_some(c)) };
            c == '<' || c == '>' && quote.is_none()
        };
        let (inside, after) = tag.split_at(tag.find(ends).unwrap_or(tag.len()));
        depth = if inside.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + u32::from(!inside.ends_with('/'))
        };
        if depth > DEEPEST {
            return Err(Error::limit("the nesting of the SVG's elements", "64 deep"));
        }
        rest = after;
    }
    Ok(())
}

pub(super) fn document(text: &str) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| Error::invalid(format!("it is not well-formed SVG: {error}")))?;
    match document.root_element().tag_name().name() {
        "svg" => Ok(document),
        name => Err(Error::invalid(format!(
            "it is an <{}> document; save the <svg> in it as a file of its own",
            crate::keyword::excerpt(name)
        ))),
    }
}

/// The parser cuts an arc into more curves the larger it is, with no end.
pub(super) fn check_reach(document: &Document) -> Result<()> {
    let extent = |segment| match segment {
        Segment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y],
        Segment::MoveTo { x, y, .. }
        | Segment::LineTo { x, y, .. }
        | Segment::CurveTo { x, y, .. }
        | Segment::SmoothCurveTo { x, y, .. }
        | Segment::Quadratic { x, y, .. }
        | Segment::SmoothQuadratic { x, y, .. } => [x, y, 0.0, 0.0],
        Segment::HorizontalLineTo { x: far, .. } | Segment::VerticalLineTo { y: far, .. } => [far; 4],
        Segment::ClosePath { .. } => [0.0; 4],
    };
    let is_far = |number: f64| number.abs() > FURTHEST;
    let is_too_far = |attribute: Attribute| match attribute.name() {
        "d" => PathParser::from(attribute.value()).map_while(Result::ok).flat_map(extent).any(is_far),
        "r" | "rx" | "ry" => attribute.value().parse().is_ok_and(|radius: Length| is_far(radius.number)),
        _ => false,
    };
    match document.descendants().find(|node| node.attributes().any(is_too_far)) {
        Some(node) => {
            let line = document.text_pos_at(node.range().start).row;
            Err(Error::limit(format!("a number of the shape on line {line}"), "1,000,000,000"))
        }
        None => Ok(()),
    }
}
