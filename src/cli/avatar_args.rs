//! The flags of `avatar`, and which of them go together.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::args::Jobs;
use crate::compose::PaperSize;
use crate::export::Format;
use crate::flags::{AvatarLook, AvatarWho, FormatFlag, refuse};
use crate::{Error, Result, keyword};

#[derive(Args)]
#[command(group(ArgGroup::new("whom").required(true).args(["key", "from", "code"])))]
pub(super) struct AvatarArgs {
    /// Any text that stands for someone: an address, a UUID, a hash, an id
    #[arg(allow_negative_numbers = true)]
    pub(super) key: Option<String>,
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

    #[command(flatten)]
    pub(super) look: AvatarLook,
    #[command(flatten)]
    pub(super) who: AvatarWho,
}

impl AvatarArgs {
    /// Refuses flags that do not go together, and drops a size that is given twice.
    pub(super) fn check(&mut self, format: Format) -> Result<()> {
        self.look.size.sort_unstable();
        self.look.size.dedup();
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
        self.look.check(format)?;
        if self.poster {
            let flags = [
                ("--shape", self.look.shape.is_some()),
                ("--animate", self.look.animate),
                ("--embed", self.look.embed),
                ("more than one --size", self.look.size.len() > 1),
            ];
            refuse(&flags, "with a poster")?;
            refuse(
                &[("--size", format == Format::Pdf && !self.look.size.is_empty())],
                "with a PDF poster; choose its --paper",
            )?;
            return refuse(
                &[("--per-page", format != Format::Pdf && self.per_page.is_some())],
                "with anything but a .pdf",
            );
        }
        refuse(&of_poster, "without --poster")?;
        let fields = keyword::plain(&self.out.to_string_lossy());
        if self.look.size.len() > 1 && !fields.contains("{size}") {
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
