//! Where results and messages go.

use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::export::{Format, Job, escaped, write_whole};
use crate::flags::opened;
use crate::geometry::Seed;
use crate::recipe::Document;
use crate::{Error, Result};

/// Tells the user something on standard error. If nobody is listening, so be it.
pub(super) fn note(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Tells the user of whatever is amiss at a `place`, which may be empty.
pub(super) fn warn(place: &str, warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        note(&format!("warning: {place}{}{warning}", if place.is_empty() { "" } else { ": " }));
    }
}

/// Writes text to a file, or to standard output if there is none or it is `-`.
pub(super) fn write_text(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    if let Some(path) = path.filter(|path| *path != Path::new("-")) {
        return write_whole(path, write);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(|source| Error::Io { action: "write to standard output".into(), source })
}

/// Writes a picture to a file, or to standard output for `-`.
pub(super) fn deliver(out: &Path, format: Format, job: Job) -> Result<()> {
    if out == Path::new("-") && format != Format::Svg && io::stdout().is_terminal() {
        return Err(Error::invalid(format!(
            "a {format} would garble the terminal; send it to a file or a pipe"
        )));
    }
    write_text(Some(out), job)
}

/// Refuses an output that is one of the inputs, or a file that a flag or another file has named.
pub(super) fn check_distinct(out: &Path, inputs: &[PathBuf]) -> Result<()> {
    let Ok(real) = out.canonicalize() else { return Ok(()) };
    if opened().contains_key(&real)
        || inputs.iter().flat_map(|input| input.canonicalize()).any(|input| input == real)
    {
        return Err(Error::invalid(format!("{} is also an input; choose another output", out.display())));
    }
    Ok(())
}

pub(super) fn check_extension(out: &Path, wanted: &str) -> Result<()> {
    match out.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(wanted) => Ok(()),
        _ => Err(Error::invalid(format!(
            "cannot tell what to write to {}: its name must end in .{wanted}",
            out.display()
        ))),
    }
}

/// Names the files of a batch from a pattern that holds `{seed}` or `{name}`.
pub(super) struct Namer {
    pattern: PathBuf,
    /// Hashes, which take little room, of names with their case folded, since some file systems ignore it.
    taken: HashSet<u64>,
}

impl Namer {
    pub(super) fn new(pattern: &Path, batch: bool) -> Result<Self> {
        let namer = Self { pattern: pattern.to_owned(), taken: HashSet::new() };
        match batch && namer.template().is_none() {
            true => Err(Error::invalid("a batch writes many files, so its -o must hold {seed} or {name}")),
            false => Ok(namer),
        }
    }

    pub(super) fn is_pattern(out: &Path) -> bool {
        out.to_str().is_some_and(|out| out.contains("{seed}") || out.contains("{name}"))
    }

    fn template(&self) -> Option<&str> {
        self.pattern.to_str().filter(|_| Self::is_pattern(&self.pattern))
    }

    /// The document's file. A pattern's folder is made if it is missing.
    pub(super) fn name(&mut self, document: &Document) -> Result<PathBuf> {
        let Some(template) = self.template() else { return Ok(self.pattern.clone()) };
        let (seed, name) = match document {
            Document::Creature(recipe) => (recipe.seed().to_string(), recipe.name()),
            Document::Board(board) => (board.seed().to_string(), None),
        };
        let path = template.replace("{seed}", &seed).replace("{name}", &name.map_or(seed, escaped));
        self.claim(path.into(), "recipes")
    }

    /// Refuses a file that another of the same `kind` has been given, and makes its folder.
    pub(super) fn claim(&mut self, path: PathBuf, kind: &str) -> Result<PathBuf> {
        let name = path.to_string_lossy();
        if !self.taken.insert(Seed::new(0).named(&caseless::default_case_fold_str(&name)).bits()) {
            return Err(Error::invalid(format!(
                "two {kind} would both be written to {name}; the first is kept"
            )));
        }
        make_folder_of(&path).map(|()| path)
    }
}

pub(super) fn make_folder_of(path: &Path) -> Result<()> {
    let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    std::fs::create_dir_all(folder)
        .map_err(|source| Error::Io { action: format!("make the folder {}", folder.display()), source })
}
