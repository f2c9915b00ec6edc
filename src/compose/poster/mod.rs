//! A class photo.

mod ribbon;
mod sheet;

use self::sheet::{Page, Sheet};
use super::Acting;
use crate::geometry::{Color, Vec2, vec2};
use crate::keyword::{keywords, one_line};
use crate::motion::{Expression, Restraint};
use crate::recipe::Recipe;
use crate::scene::{Background, Scene};
use crate::text::Typesetter;
use crate::{Error, Result};

const WHITE: u32 = 0xffffff;
/// Paper's grain would make a PNG several times as large.
const CREAM: u32 = 0xf8f3e8;
const MOST_PEOPLE: usize = 4096;
/// A longer name or title is cut short.
const LONGEST_NAME: usize = 64;
const LONGEST_TITLE: usize = 120;

keywords! {
    /// A size of paper. A poster is printed with the long side across.
    #[non_exhaustive]
    pub enum PaperSize {
        /// 297 by 210 millimetres.
        A4,
        /// 11 by 8½ inches.
        Letter,
        /// 420 by 297 millimetres.
        A3,
        /// 594 by 420 millimetres.
        A2,
        /// 841 by 594 millimetres.
        A1,
    }
}

impl PaperSize {
    pub(crate) fn points(self) -> Vec2 {
        match self {
            Self::A4 => vec2(841.89, 595.28),
            Self::Letter => vec2(792.0, 612.0),
            Self::A3 => vec2(1190.55, 841.89),
            Self::A2 => vec2(1683.78, 1190.55),
            Self::A1 => vec2(2383.94, 1683.78),
        }
    }

    /// How many people it holds, with names that can be read.
    fn room(self) -> usize {
        match self {
            Self::A4 | Self::Letter => 40,
            Self::A3 => 100,
            Self::A2 => 200,
            Self::A1 => 400,
        }
    }
}

/// A class photo of up to 4,096: rows of creatures, each behind a ribbon with their names on it.
///
/// A PDF has as many pages as it needs, and any other file has everyone on one sheet. If all of them are in
/// [`Material::Line`](crate::Material::Line), it is a colouring page.
///
/// ```
/// use menagerie::{Cast, Format, Poster};
///
/// let people = Cast::named("people")?;
/// let mut poster = Poster::new().with_title("The night shift");
/// for name in ["Ada", "Grace", "홍길동"] {
///     poster.add(&people.roll_key(name)?, name)?;
/// }
/// let mut pdf = Vec::new();
/// poster.write(Format::Pdf, &mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Poster {
    people: Vec<(Recipe, String)>,
    pub(crate) title: String,
    pub(crate) paper: PaperSize,
    per_page: Option<usize>,
    width: Option<u32>,
    ribbons: Vec<Color>,
    background: Option<Background>,
    acting: Acting,
}

impl Default for Poster {
    fn default() -> Self {
        Self::new()
    }
}

impl Poster {
    /// Nobody yet, on A4.
    pub fn new() -> Self {
        Self {
            people: Vec::new(),
            title: String::new(),
            paper: PaperSize::A4,
            per_page: None,
            width: None,
            ribbons: Vec::new(),
            background: None,
            acting: Acting { restraint: Restraint::NoEmote, ..Acting::default() },
        }
    }

    /// Adds someone, after the rest in reading order. A name is cut short after 64 characters.
    pub fn add(&mut self, recipe: &Recipe, name: &str) -> Result<()> {
        if self.people.len() == MOST_PEOPLE {
            return Err(Error::limit("the list for a poster", "4,096 people"));
        }
        self.people.push((recipe.clone(), one_line(name, LONGEST_NAME)));
        Ok(())
    }

    /// Writes a heading on each page.
    pub fn with_title(self, title: &str) -> Self {
        Self { title: one_line(title, LONGEST_TITLE), ..self }
    }

    /// Sets the size of a PDF's pages, and the proportions of any other file.
    pub fn with_paper(self, paper: PaperSize) -> Self {
        Self { paper, ..self }
    }

    /// Sets the most people on a page of a PDF. The usual is 40 on A4 or Letter, and more on larger paper.
    pub fn with_per_page(self, people: usize) -> Self {
        Self { per_page: Some(people.max(1)), ..self }
    }

    /// Sets how many pixels wide it is. Otherwise that grows with the number of people.
    pub fn with_width(self, pixels: u32) -> Self {
        Self { width: Some(pixels), ..self }
    }

    /// Colours the ribbons, in turn. Otherwise they take the backgrounds of the first one's cast.
    pub fn with_ribbons(self, colors: &[Color]) -> Self {
        Self { ribbons: colors.to_vec(), ..self }
    }

    /// Sets what lies behind. Otherwise that is cream, but white in a PDF or on a colouring page.
    pub fn with_background(self, background: Background) -> Self {
        Self { background: Some(background), ..self }
    }

    /// Sets how everyone feels.
    pub fn with_expression(self, expression: Expression) -> Self {
        Self { acting: Acting { expression: Some(expression), ..self.acting }, ..self }
    }

    /// The characters of its names and its title that no font holds. They are drawn as boxes.
    pub fn missing(&self) -> Vec<String> {
        let texts = self.people.iter().map(|(_, name)| name).chain([&self.title]);
        let mut missing: Vec<_> = texts.flat_map(|text| Typesetter::EMBEDDED.set(text).missing).collect();
        missing.sort();
        missing.dedup();
        missing
    }

    /// Everyone on one sheet.
    pub fn scene(&self) -> Result<Scene> {
        self.sheet(&self.people, false).page().map(|page| page.scene)
    }

    /// The same, to be written as curves.
    pub(crate) fn smooth_scene(&self) -> Result<Scene> {
        self.sheet(&self.people, true).page().map(|page| page.scene)
    }

    /// The pages of a PDF, which share everyone out evenly. Each is drawn when it is asked for.
    pub(crate) fn pages(&self) -> impl Iterator<Item = Result<Page>> {
        let count = self.people.len().div_ceil(self.per_page.unwrap_or(self.paper.room())).max(1);
        (0..count).map(move |page| {
            let [from, to] = [page, page + 1].map(|page| (page * self.people.len()).div_ceil(count));
            let mut sheet = self.sheet(&self.people[from..to], true);
            sheet.background = self.background.unwrap_or(Background::Color(Color::hex(WHITE)));
            sheet.folio = (count > 1).then(|| format!("{} / {count}", page + 1));
            sheet.page()
        })
    }

    fn sheet<'a>(&'a self, people: &'a [(Recipe, String)], is_smooth: bool) -> Sheet<'a> {
        let is_uncoloured = self.people.iter().all(|(recipe, _)| recipe.is_in_line());
        let usual = Background::Color(Color::hex(if is_uncoloured { WHITE } else { CREAM }));
        let own = self.people.first().map_or(&[][..], |(recipe, _)| recipe.backgrounds());
        Sheet {
            people,
            title: &self.title,
            folio: None,
            proportions: self.paper.points(),
            width: self.width,
            ribbons: if self.ribbons.is_empty() { own } else { &self.ribbons },
            background: self.background.unwrap_or(usual),
            acting: self.acting,
            is_uncoloured,
            is_smooth,
        }
    }
}
