//! `redraw`: SVGs, drawn again by hand.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::Jobs;
use super::batch::{progress_bar, work_through};
use super::output::{Namer, check_distinct, deliver, warn};
use crate::export::{read_file, unreadable};
use crate::flags::RedrawLook;
use crate::medium::Artwork;
use crate::recipe::FILE_LIMIT;
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct RedrawArgs {
    /// SVG files, folders of them, or - for standard input
    #[arg(required = true, value_name = "IN.svg")]
    files: Vec<PathBuf>,
    /// The picture to write. For several, it holds {name}, which is each file's own
    #[arg(short, long, value_name = "OUT")]
    out: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    look: RedrawLook,
}

pub(super) fn redraw(RedrawArgs { files, out, jobs, look }: &RedrawArgs) -> Result<()> {
    let format = look.check(out)?;
    jobs.apply()?;
    let files = listed(files)?;
    let pattern = out.to_str().filter(|out| out.contains("{name}"));
    if files.len() > 1 && pattern.is_none() {
        return Err(Error::invalid(
            "several SVGs make several files, so -o must hold {name}, as in out/{name}.png",
        ));
    }
    let mut namer = Namer::new(out, false)?;
    let mut name = |file: &Path| match pattern {
        Some(pattern) => {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            namer.claim(pattern.replace("{name}", &stem).into(), "SVGs")
        }
        None => Ok(out.clone()),
    };
    let write = |(file, out): (&PathBuf, PathBuf)| -> Result<Option<String>> {
        check_distinct(&out, &files)?;
        let artwork = Artwork::from_svg(read(file)?)?;
        deliver(&out, format, look.picture(&artwork).job(format)?)?;
        let blank =
            artwork.elements.is_empty().then(|| "nothing in it shows, so the picture is blank".to_owned());
        Ok(artwork.warning().or(blank))
    };
    let place = |file: &Path| {
        if file == Path::new("-") { "standard input".to_owned() } else { file.display().to_string() }
    };
    if let [file] = &files[..] {
        let warning = write((file, name(file)?)).map_err(|error| error.within(place(file)))?;
        warn(&place(file), warning);
        return Ok(());
    }
    let tasks = files.iter().map(|file| (place(file), name(file).map(|out| (file, out))));
    let report = |place: &str, warning| {
        warn(place, warning);
        Ok(())
    };
    work_through(tasks, &progress_bar(Some(files.len() as u64)), write, report)?.verdict("SVGs failed")
}

/// The files, with each folder's SVGs in its place.
fn listed(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let is_svg = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            !name.starts_with('.') && (name.ends_with(".svg") || name.ends_with(".svgz"))
        };
        let entries = path.read_dir().map_err(|error| unreadable(path.display(), &error))?;
        let mut inside = Vec::from_iter(entries.flatten().map(|entry| entry.path()).filter(is_svg));
        if inside.is_empty() {
            return Err(Error::invalid(format!("{} holds no .svg files", path.display())));
        }
        inside.sort();
        files.append(&mut inside);
    }
    Ok(files)
}

fn read(file: &Path) -> Result<Vec<u8>> {
    if file != Path::new("-") {
        return read_file(file);
    }
    let mut bytes = Vec::new();
    let read = io::stdin().lock().take(FILE_LIMIT as u64).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| unreadable("it", &error))
}
