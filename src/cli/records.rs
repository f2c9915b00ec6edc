//! What `avatar` says of each row that it has drawn: its code, and its entry in a manifest.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Map, json};

use super::avatar_args::AvatarArgs;
use crate::export::write_whole;
use crate::roster::Member;
use crate::{Error, Result};

pub(super) struct Records<'a> {
    /// The name of the key's column, until it has been printed.
    heading: Option<&'a str>,
    codes: Option<csv::Writer<io::Stdout>>,
    manifest: Option<&'a mut dyn Write>,
    is_first: bool,
}

impl Records<'_> {
    /// Runs some work that adds to them. The manifest goes in place only if that succeeds.
    pub(super) fn keeping<T>(args: &AvatarArgs, work: impl FnOnce(&mut Records) -> Result<T>) -> Result<T> {
        let run = |manifest: Option<&mut dyn Write>| {
            let codes = args.distinct.then(|| csv::Writer::from_writer(io::stdout()));
            let heading = Some(args.column.as_deref().unwrap_or("key"));
            work(&mut Records { heading, codes, manifest: manifest.map(|out| out as _), is_first: true })
        };
        let Some(path) = &args.manifest else { return run(None) };
        super::output::make_folder_of(path)?;
        let mut outcome = None;
        let written = write_whole(path, |out| {
            write!(out, "[")?;
            match outcome.insert(run(Some(out))) {
                Ok(_) => writeln!(out, "\n]"),
                Err(_) => Err(io::ErrorKind::Interrupted.into()),
            }
        });
        match outcome {
            Some(Err(error)) => Err(error),
            outcome => written.and_then(|()| outcome.expect("a file that was written has been filled")),
        }
    }

    /// `files` are its pictures, each with its size.
    pub(super) fn add<'a>(
        &mut self,
        member: &Member,
        files: impl Iterator<Item = (u32, &'a PathBuf)>,
    ) -> Result<()> {
        if self.codes.is_none() && self.manifest.is_none() {
            return Ok(());
        }
        let code = member.recipe().to_code();
        if let Some(codes) = &mut self.codes {
            let heading = self.heading.take().map(|column| [column, "code"]);
            let printed = heading
                .into_iter()
                .chain([[member.key(), &code]])
                .try_for_each(|row| codes.write_record(row));
            match printed.map_err(io::Error::from).and_then(|()| codes.flush()) {
                // Whoever was reading has seen enough, but the pictures are still wanted.
                Err(_) if codes.flush().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) => {
                    self.codes = None
                }
                printed => printed.map_err(Error::writing("to standard output"))?,
            }
        }
        let Some(manifest) = &mut self.manifest else { return Ok(()) };
        let cells: Map<_, _> = member.cells().map(|(name, cell)| (name.to_owned(), cell.into())).collect();
        let files: Map<_, _> =
            files.map(|(size, path)| (size.to_string(), path.to_string_lossy().into())).collect();
        let entry = json!({ "row": member.row(), "key": member.key(), "code": code, "columns": cells, "files": files });
        let comma = if std::mem::take(&mut self.is_first) { "" } else { "," };
        write!(manifest, "{comma}\n  {entry}").map_err(Error::writing("the manifest"))
    }
}
