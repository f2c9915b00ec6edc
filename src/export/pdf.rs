//! PDF, as filled curves.

use std::collections::BTreeSet;
use std::f32::consts::SQRT_2;
use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{BlendMode, TextRenderingMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::vector::{Fill, Ring, Segment, Tracer};
use crate::geometry::{Bounds, Vec2, vec2};
use crate::parallel;
use crate::scene::{Scene, Shape};

/// As in CSS.
pub(super) const POINTS_TO_A_PIXEL: f32 = 0.75;
/// One that every reader has, and whose letters are all so many ems wide.
const FONT: Name = Name(b"Courier");
const FONT_ADVANCE: f32 = 0.6;
/// How many things are traced side by side.
const ITEMS_AT_ONCE: usize = 32;

/// How opaque a fill is, in percent, and whether it glows.
type Blend = (u8, bool);

/// A document that pages are added to. Each is held compressed until the end.
pub(super) struct Pages {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    pages: Vec<Ref>,
}

impl Pages {
    pub(super) fn new(title: &str) -> Self {
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let tree = next.bump();
        pdf.catalog(next.bump()).pages(tree);
        pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("Menagerie"));
        Self { pdf, next, tree, pages: Vec::new() }
    }

    /// Adds a page, so many `points` wide and high, that a scene fills. The `captions` are what its lettering says,
    /// and where.
    pub(super) fn add(&mut self, scene: &Scene, captions: &[(String, Bounds)], points: Vec2, grid: u32) {
        let (drawing, blends) = drawn(scene, points, grid);
        let content = [unseen_text(scene, captions, points), drawing].join(&b'\n');
        let stream = self.next.bump();
        self.pdf.stream(stream, &compress_to_vec_zlib(&content, 6)).filter(Filter::FlateDecode);
        let font = (!captions.is_empty()).then(|| self.next.bump());
        if let Some(font) = font {
            self.pdf.type1_font(font).base_font(FONT).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let id = self.next.bump();
        self.pages.push(id);
        let mut page = self.pdf.page(id);
        page.parent(self.tree).media_box(Rect::new(0.0, 0.0, points.x, points.y)).contents(stream);
        page.group().transparency().color_space().device_rgb();
        let mut resources = page.resources();
        if let Some(font) = font {
            resources.fonts().pair(FONT, font);
        }
        let mut states = resources.ext_g_states();
        for blend @ (percent, glows) in blends {
            let mut state =
                states.insert(Name(name(blend).as_bytes())).start::<pdf_writer::writers::ExtGraphicsState>();
            state.non_stroking_alpha(f32::from(percent) / 100.0);
            state.blend_mode(if glows { BlendMode::Screen } else { BlendMode::Normal });
        }
        states.finish();
    }

    pub(super) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.pdf.pages(self.tree).count(self.pages.len() as i32).kids(self.pages);
        out.write_all(&self.pdf.finish())
    }
}

fn name((percent, glows): Blend) -> String {
    format!("{}{percent}", if glows { 'G' } else { 'A' })
}

/// Text that is not drawn, so that lettering can be searched for, copied and read aloud.
fn unseen_text(scene: &Scene, captions: &[(String, Bounds)], points: Vec2) -> Vec<u8> {
    let pixels = Vec2::from(scene.size.map(|side| side as f32));
    let on_page =
        |point: Vec2| (scene.camera.transform_point2(point) / pixels * vec2(1.0, -1.0) + Vec2::Y) * points;
    let mut content = Content::new();
    for (text, room) in captions.iter().filter(|(text, _)| !text.is_empty()) {
        // The font has only Latin-1. A reader that knows how takes the actual text instead.
        let latin: Vec<_> = text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
        let [corner, size] = [on_page(room.min), on_page(room.max) - on_page(room.min)];
        let em = size.y.min(size.x / (FONT_ADVANCE * latin.len() as f32));
        let left = corner.x + 0.5 * (size.x - em * FONT_ADVANCE * latin.len() as f32);
        content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(text));
        content.begin_text().set_font(FONT, em).set_text_rendering_mode(TextRenderingMode::Invisible);
        content.next_line(left, corner.y).show(Str(&latin)).end_text().end_marked_content();
    }
    content.finish().into_vec()
}

/// A page's drawing, and the blends that it uses.
fn drawn(scene: &Scene, points: Vec2, grid: u32) -> (Vec<u8>, BTreeSet<Blend>) {
    let tracer = Tracer::new(scene, grid);
    let size = Vec2::from(tracer.size().map(|side| side as f32));
    let mut content = Content::new();
    content.transform([points.x / size.x, 0.0, 0.0, -points.y / size.y, 0.0, points.y]);
    if scene.shape != Shape::Square {
        clip(&mut content, size, scene.shape.radius(size));
    }
    if let Some(rgb) = scene.background.plain() {
        dip(&mut content, rgb).rect(0.0, 0.0, size.x, size.y).fill_nonzero();
    }
    let mut blends = BTreeSet::new();
    let mut blend = (100, false);
    for fills in
        scene.items.chunks(ITEMS_AT_ONCE).flat_map(|items| parallel::map(items, |item| tracer.fills(item)))
    {
        for Fill { rgb, percent_opaque, glows, rings } in fills {
            if blend != (percent_opaque, glows) {
                blend = (percent_opaque, glows);
                blends.insert(blend);
                content.set_parameters(Name(name(blend).as_bytes()));
            }
            dip(&mut content, rgb);
            for ring in &rings {
                follow(&mut content, ring);
            }
            content.fill_nonzero();
        }
    }
    (content.finish().into_vec(), blends)
}

/// Three places are enough to come back to the same byte.
fn dip(content: &mut Content, rgb: [u8; 3]) -> &mut Content {
    let [r, g, b] = rgb.map(|channel| libm::ceilf(f32::from(channel) / 0.255 - 0.001) / 1000.0);
    content.set_fill_rgb(r, g, b)
}

fn follow(content: &mut Content, Ring { start, segments }: &Ring) {
    let mut pen = *start;
    content.move_to(pen.x as f32, pen.y as f32);
    for &segment in segments {
        let [_, first, second, end] = segment.cubic(pen).map(|point| (point * 2.0).round() / 2.0);
        match segment {
            Segment::Line(_) => content.line_to(end.x, end.y),
            _ => content.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y),
        };
        pen = segment.end();
    }
}

/// Keeps what follows inside a box with round corners.
fn clip(content: &mut Content, size: Vec2, radius: f32) {
    let handle = radius * (1.0 - 4.0 / 3.0 * (SQRT_2 - 1.0));
    content.move_to(radius, 0.0);
    let mut way = Vec2::X;
    for corner in [vec2(size.x, 0.0), size, vec2(0.0, size.y), Vec2::ZERO] {
        let [from, first] = [radius, handle].map(|back| corner - way * back);
        way = way.perp();
        let [second, to] = [handle, radius].map(|on| corner + way * on);
        content.line_to(from.x, from.y).cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }
    content.clip_nonzero().end_path();
}
