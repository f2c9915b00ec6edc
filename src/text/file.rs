//! A font file as a face. Only this file knows ttf-parser, harfrust and fontdue.

use std::ops::Range;

use harfrust::{Buffer, BufferFlags, Direction, ShapeOptions, ShaperFont};
use ttf_parser::{GlyphId, OutlineBuilder};

use super::face::{Bytes, Coverage, EM_PX, Face, Glyph};
use crate::geometry::math::spread;
use crate::geometry::{Bounds, SampleGrid, Vec2, vec2};
use crate::keyword::is_invisible;

/// The units to an em in a slice, and how far from its origin a glyph may reach.
const SLICE_EM: u16 = 2048;
const REACH: f32 = 12.0 * SLICE_EM as f32;

/// A font file that has been checked.
pub(super) struct FontFile {
    bytes: Bytes,
    index: u32,
    shaper: harfrust::Font,
    units_per_em: f32,
}

/// Which of some clusters a font file can draw. Glyphs that are only pictures or colour layers do not count.
pub(super) fn holds<'a>(bytes: &'a [u8], index: u32) -> impl Fn(&str) -> bool + 'a {
    let face = ttf_parser::Face::parse(bytes, index).ok();
    move |cluster| {
        let draws = |face: &ttf_parser::Face, c: char| {
            let glyph = face.glyph_index(c).filter(|glyph| glyph.0 != 0);
            glyph.is_some_and(|glyph| c.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
        };
        face.as_ref().is_some_and(|face| cluster.chars().all(|c| is_invisible(c) || draws(face, c)))
    }
}

impl FontFile {
    pub(super) fn new(bytes: Bytes, index: u32) -> Option<Self> {
        let units_per_em = ttf_parser::Face::parse((*bytes).as_ref(), index).ok()?.units_per_em().into();
        Some(Self { shaper: harfrust::Font::new(bytes.clone(), index)?, bytes, index, units_per_em })
    }

    pub(super) fn holds(&self, cluster: &str) -> bool {
        holds((*self.bytes).as_ref(), self.index)(cluster)
    }
}

impl Face for FontFile {
    #[cfg(feature = "svg")]
    fn file(&self) -> Option<(Bytes, u32)> {
        Some((self.bytes.clone(), self.index))
    }

    fn shape(&self, line: &str, run: Range<usize>, backward: bool) -> Option<Vec<Glyph>> {
        let mut buffer = Buffer::new();
        buffer.push_str(&line[run.clone()]);
        buffer.set_pre_context(&line[..run.start]);
        buffer.set_post_context(&line[run.end..]);
        buffer.set_direction(if backward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, ShapeOptions::new()).ok()?;
        let glyphs =
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| Glyph {
                id: info.glyph_id as u16,
                offset: vec2(position.x_offset as f32, position.y_offset as f32) / self.units_per_em,
                advance: position.x_advance as f32 / self.units_per_em,
            });
        Some(glyphs.collect())
    }

    /// fontdue reads every glyph of a font as it opens it, which for Korean takes a quarter of a second and
    /// 100 MB. So it is handed a *slice*: a font made on the spot that holds this glyph alone.
    fn coverage(&self, glyph: u16) -> Option<Coverage> {
        let mut outline = Outline { scale: f32::from(SLICE_EM) / self.units_per_em, ..Outline::default() };
        let face = ttf_parser::Face::parse((*self.bytes).as_ref(), self.index).ok()?;
        face.outline_glyph(GlyphId(glyph), &mut outline)?;
        let settings = fontdue::FontSettings { scale: EM_PX, ..Default::default() };
        let (metrics, rows) =
            fontdue::Font::from_bytes(outline.slice()?, settings).ok()?.rasterize_indexed(0, EM_PX);
        let samples = rows.rchunks(metrics.width.max(1)).flatten().copied().collect();
        Some(Coverage {
            corner: [metrics.xmin, metrics.ymin],
            field: SampleGrid { width: metrics.width, samples },
        })
    }
}

/// A glyph's contours as polygons, in the units of a slice.
#[derive(Default)]
struct Outline {
    scale: f32,
    pen: Vec2,
    points: Vec<Vec2>,
    /// The last point of each contour.
    ends: Vec<usize>,
}

impl Outline {
    /// A TrueType file with the fewest tables that can hold a glyph.
    fn slice(&self) -> Option<Vec<u8>> {
        let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<_>>();
        let signed = |value: f32| value as i16 as u16;
        let Bounds { min, max } = Bounds::around(self.points.iter().copied());
        i16::try_from(self.points.len()).ok()?;
        let mut glyph =
            words(&[self.ends.len() as u16, signed(min.x), signed(min.y), signed(max.x), signed(max.y)]);
        // The ends, no instructions, a flag that puts each point on the curve, then the steps in x and in y.
        glyph.extend(self.ends.iter().chain(&[0]).flat_map(|&end| (end as u16).to_be_bytes()));
        glyph.extend(self.points.iter().map(|_| 1));
        for axis in 0..2 {
            let steps = [Vec2::ZERO].iter().chain(&self.points).zip(&self.points).map(|(from, to)| to - from);
            glyph.extend(steps.flat_map(|step| signed(step[axis]).to_be_bytes()));
        }
        let mut head = [0; 27];
        // The em, and that `loca` holds long offsets.
        (head[9], head[25]) = (SLICE_EM, 1);
        let tables = [
            (b"head", words(&head)),
            (b"hhea", words(&[0; 18])),
            (b"loca", [0, glyph.len() as u32].map(u32::to_be_bytes).concat()),
            (b"maxp", words(&[0, 0x5000, 1])),
            (b"glyf", glyph),
        ];
        let (mut file, mut offset) = (words(&[1, 0, tables.len() as u16, 0, 0, 0]), 12 + 16 * tables.len());
        for (tag, table) in &tables {
            file.extend(
                [**tag, [0; 4], (offset as u32).to_be_bytes(), (table.len() as u32).to_be_bytes()].concat(),
            );
            offset += table.len();
        }
        file.extend(tables.iter().flat_map(|(_, table)| table));
        Some(file)
    }

    /// Follows a Bézier curve from the pen.
    fn bend<const N: usize>(&mut self, controls: [Vec2; N]) {
        for t in spread(0.0, 1.0, 7).skip(1) {
            let mut points = controls;
            for count in (1..N).rev() {
                for index in 0..count {
                    points[index] = points[index].lerp(points[index + 1], t);
                }
            }
            self.line_to(points[0].x, points[0].y);
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.pen = vec2(x, y);
        self.points.push((self.pen * self.scale).round().clamp(Vec2::splat(-REACH), Vec2::splat(REACH)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.bend([self.pen, vec2(x1, y1), vec2(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.bend([self.pen, vec2(x1, y1), vec2(x2, y2), vec2(x, y)]);
    }

    fn close(&mut self) {
        self.ends.extend(self.points.len().checked_sub(1));
    }
}
