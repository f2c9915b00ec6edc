//! A picture of a text.

use unicode_segmentation::UnicodeSegmentation;

use super::arrangement::Arrangement;
use crate::geometry::{Bounds, Color, Detail, Vec2, vec2};
use crate::keyword::is_invisible;
use crate::medium::{Letters, Material, Sketch, check_length, lines};
use crate::scene::{Background, Scene};
use crate::text::wrapping::wrapped;
use crate::text::{Text, Typesetter};
use crate::{Error, Result};

/// A line longer than this many characters is broken.
const LONGEST_LINE: f32 = 72.0;
/// The height of a capital in world units, and in pixels where the picture's size is free.
const HEIGHT: f32 = 0.2;
const HEIGHT_PX: f32 = 110.0;
/// The side of a square with the area of the largest picture whose size is free.
const LARGEST_PX: f32 = 2400.0;

/// A text in traced type, or else in stroke letters.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub(super) broken: String,
    pub(super) traced: Option<Text>,
    /// Unless it is given, they are in whichever of ink and chalk shows.
    pub(crate) color: Option<Color>,
    pub(crate) material: Material,
}

impl Words {
    pub(crate) fn new(text: &str, traced: bool) -> Result<Self> {
        check_length(text)?;
        if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
            return Err(Error::invalid("there is nothing to write"));
        }
        let broken = broken(text.trim_start_matches('\u{feff}').trim_end());
        Ok(Self {
            traced: traced.then(|| Typesetter::EMBEDDED.set(&broken)),
            broken,
            color: None,
            material: Material::Flat,
        })
    }

    /// With no `size`, the picture fits the words.
    pub(super) fn arrangement(
        &self,
        size: Option<[u32; 2]>,
        ground: Background,
        boil: bool,
    ) -> Result<Arrangement> {
        let ink = match ground {
            Background::Color(color) if color.is_dark() => color.lighter(0.95),
            _ => Color::ink(),
        };
        let ink = self.color.unwrap_or(ink);
        let draw = |detail: Detail, boil: bool| {
            let mut sketch =
                Sketch::new(1).with_detail(detail).with_boil(boil).with_ink(ink).with_tool(self.material);
            let letters = Letters::new(HEIGHT).with_color(ink);
            match &self.traced {
                Some(text) => sketch.text(text, Vec2::ZERO, &letters),
                None => {
                    for (line, row) in lines(&self.broken).zip(0_u16..) {
                        sketch.letters(line, vec2(0.0, -1.75 * HEIGHT * f32::from(row)), &letters);
                    }
                }
            }
            sketch.finish()
        };
        let inked = match &self.traced {
            Some(text) => Bounds { min: text.bounds().min * HEIGHT, max: text.bounds().max * HEIGHT },
            None => draw(Detail::for_scale(0.0), false)?.mesh().bounds(),
        };
        let view = inked.grown(0.6 * HEIGHT);
        let scale = (HEIGHT_PX / HEIGHT).min(LARGEST_PX / view.size().element_product().sqrt());
        let fitted = (view.size() * scale.min(16_000.0 / view.size().max_element())).to_array();
        let [width, height] = size.unwrap_or(fitted.map(|side| side as u32 + 1));
        let scene = Scene::new(width, height, view)?;
        Ok(Arrangement { backdrops: vec![draw(scene.detail(), boil)?], scene, creatures: Vec::new() })
    }
}

fn broken(text: &str) -> String {
    let length = |piece: &str| piece.graphemes(true).count() as f32;
    let pieces: Vec<_> = lines(text).flat_map(|line| wrapped(line, LONGEST_LINE, length)).collect();
    pieces.join("\n")
}
