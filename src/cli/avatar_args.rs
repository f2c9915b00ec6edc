//! The flags of `avatar`, and which of them go together.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::args::{Jobs, size};
use super::dice::DiceArgs;
use super::output::FormatFlag;
use super::who::{Who, refuse};
use crate::compose::PaperSize;
use crate::export::Format;
use crate::keyword::{self, excerpt};
use crate::medium::Material;
use crate::motion::Expression;
use crate::recipe::Code;
use crate::scene::{Background, Shape};
use crate::{Error, Result};

/// What could be taken to say something of a person's faith or origin.
const RELIGIOUS_DRESS: [&str; 3] =
    ["hat.style=hijab,turban,headwrap,kippah,kufi", "marks.style=bindi", "clothes.style=sari"];

#[derive(Args)]
#[command(group(ArgGroup::new("whom").required(true).args(["key", "from", "code"])))]
pub(super) struct AvatarArgs {
    /// Any text that stands for someone: an address, a UUID, a hash, an id
    #[arg(allow_negative_numbers = true)]
    pub(super) key: Option<String>,
    /// A code that was stored, in place of a key
    #[arg(long)]
    pub(super) code: Option<Code>,
    /// The .png, .webp, .jpg, .svg, .pdf, .gif or .apng to write. It may hold {size}, {key} and any {column}
    #[arg(short, long, value_name = "OUT")]
    pub(super) out: PathBuf,
    #[command(flatten)]
    pub(super) format: FormatFlag,
    #[command(flatten)]
    pub(super) jobs: Jobs,

    /// A list in CSV, TSV, JSON or JSON Lines, or with one key a line; or - for standard input
    #[arg(long, value_name = "FILE", help_heading = "A list")]
    pub(super) from: Option<PathBuf>,
    /// The column that holds each one's key
    #[arg(long = "key", value_name = "COLUMN", help_heading = "A list")]
    pub(super) column: Option<String>,
    /// Roll again whoever looks like an earlier row, and print each row's key and code as CSV
    #[arg(long, help_heading = "A list")]
    pub(super) distinct: bool,
    /// The column that holds stored codes; a row with none is rolled from its key
    #[arg(long, value_name = "COLUMN", help_heading = "A list")]
    pub(super) codes: Option<String>,
    /// Also write the rows as JSON, each with its code and its files, to build a page from
    #[arg(long, value_name = "FILE.json", help_heading = "A list")]
    pub(super) manifest: Option<PathBuf>,

    /// One size in pixels or several, or a poster's width [default: 256]
    #[arg(long, value_name = "N[,N…]", value_parser = side, value_delimiter = ',', help_heading = "Look")]
    pub(super) size: Vec<u32>,
    /// Its outline [default: square]
    #[arg(long, value_name = "square|rounded|circle", help_heading = "Look")]
    pub(super) shape: Option<Shape>,
    /// CSS colours, of which each takes one that it shows up on; or paper, or transparent [default: the cast's]
    #[arg(long, value_name = "COLOUR[,COLOUR…]", value_parser = backgrounds, help_heading = "Look")]
    background: Vec<Backgrounds>,
    /// How it feels, such as happy or surprised
    #[arg(long, value_name = "E", help_heading = "Look")]
    pub(super) expression: Option<Expression>,
    /// The one tool that it is drawn with, such as ink, crayon or line; or flat colour
    #[arg(long, value_name = "M", help_heading = "Look")]
    material: Option<Material>,
    /// Make an SVG boil and blink
    #[arg(long, help_heading = "Look")]
    pub(super) animate: bool,
    /// Put the recipe in a PNG or an APNG
    #[arg(long, help_heading = "Look")]
    pub(super) embed: bool,

    /// Draw the whole list as one class photo, with ribbons in the --background colours
    #[arg(long, help_heading = "A poster")]
    pub(super) poster: bool,
    /// The column of names, or a pattern such as '{first} {last}' [default: name, or else the key]
    #[arg(long, value_name = "COLUMN", help_heading = "A poster")]
    pub(super) label: Option<String>,
    /// Its heading
    #[arg(long, value_name = "TEXT", help_heading = "A poster")]
    pub(super) title: Option<String>,
    /// The size of its pages [default: a4]
    #[arg(long, value_name = "a4|letter|a3|a2|a1", help_heading = "A poster")]
    pub(super) paper: Option<PaperSize>,
    /// The most people on a page of a PDF [default: 40; 100 on a3, 200 on a2, 400 on a1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096), help_heading = "A poster")]
    pub(super) per_page: Option<u16>,

    /// Leave out hijabs, turbans, kippahs, bindis and the like, unless a row or --set asks for one
    #[arg(long, help_heading = "Who")]
    no_religious_dress: bool,
    #[command(flatten, next_help_heading = "Who")]
    dice: DiceArgs,
}

/// One flag's list. clap would cut `rgb(0, 128, 128)` in three.
#[derive(Clone)]
struct Backgrounds(Vec<Background>);

fn backgrounds(list: &str) -> Result<Backgrounds> {
    keyword::items(list).map(str::parse).collect::<Result<_>>().map(Backgrounds)
}

fn side(text: &str) -> Result<u32> {
    match size(text)? {
        [width, height] if width == height => Ok(width),
        _ => Err(Error::invalid(format!("{:?} is not square; give one number", excerpt(text)))),
    }
}

impl AvatarArgs {
    pub(super) fn backgrounds(&self) -> Vec<Background> {
        self.background.iter().flat_map(|list| list.0.clone()).collect()
    }

    /// The flags that choose the dice, as any other command would have them.
    pub(super) fn who(&self) -> Result<Who> {
        let mut dice = self.dice.clone();
        if self.code.is_none() {
            dice.cast.get_or_insert_with(|| "people".to_owned());
        }
        if self.no_religious_dress {
            for values in RELIGIOUS_DRESS {
                dice.without.push(values.parse()?);
            }
        }
        if let Some(material) = self.material {
            let ground = if material == Material::Flat { "filled" } else { "bare" };
            let surface =
                [format!("material={material}"), "body_material=same".to_owned(), format!("ground={ground}")];
            let settings = surface.iter().map(|setting| format!("surface.{setting}").parse());
            dice.set.splice(..0, settings.collect::<Result<Vec<_>>>()?);
        }
        Ok(Who { code: self.code.clone(), dice, ..Who::default() })
    }

    /// Refuses flags that do not go together, and drops a size that is given twice.
    pub(super) fn check(&mut self, format: Format) -> Result<()> {
        self.size.sort_unstable();
        self.size.dedup();
        let of_poster = [
            ("--label", self.label.is_some()),
            ("--title", self.title.is_some()),
            ("--paper", self.paper.is_some()),
            ("--per-page", self.per_page.is_some()),
        ];
        let of_list = [
            ("--key", self.column.is_some()),
            ("--distinct", self.distinct),
            ("--codes", self.codes.is_some()),
            ("--manifest", self.manifest.is_some()),
            ("--poster", self.poster),
        ];
        if self.from.is_none() {
            refuse(&of_list, "without a list; give one with --from")?;
        }
        let is_piped = |path: &PathBuf| path == Path::new("-");
        refuse(
            &[("--distinct", self.distinct && is_piped(&self.out))],
            "with -o -, as it prints codes there",
        )?;
        refuse(&[("--manifest -", self.manifest.as_ref().is_some_and(is_piped))], "here; name a file")?;
        refuse(&[("--manifest", self.manifest.as_ref() == Some(&self.out))], "with the same file as -o")?;
        refuse(&[("--animate", self.animate && format != Format::Svg)], "with anything but an .svg")?;
        refuse(
            &[("--embed", self.embed && !format.carries_recipe())],
            "with anything but a .png or an .apng",
        )?;
        if self.poster {
            let flags = [
                ("--shape", self.shape.is_some()),
                ("--animate", self.animate),
                ("--embed", self.embed),
                ("more than one --size", self.size.len() > 1),
            ];
            refuse(&flags, "with a poster")?;
            refuse(
                &[("--size", format == Format::Pdf && !self.size.is_empty())],
                "with a PDF poster; choose its --paper",
            )?;
            return refuse(
                &[("--per-page", format != Format::Pdf && self.per_page.is_some())],
                "with anything but a .pdf",
            );
        }
        refuse(&of_poster, "without --poster")?;
        let fields = keyword::plain(&self.out.to_string_lossy());
        if self.size.len() > 1 && !fields.contains("{size}") {
            return Err(Error::invalid("there are several sizes, so -o must hold {size}"));
        }
        if self.from.is_some() && !fields.replace("{size}", "").contains('{') {
            return Err(Error::invalid(
                "a list writes many files, so its -o must hold {key} or a column, as 'out/{id}.png' does; --poster \
                 draws them all in one",
            ));
        }
        Ok(())
    }
}
