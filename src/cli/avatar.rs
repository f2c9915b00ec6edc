//! `avatar`: one key or a team's list, as small pictures or as a poster.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::avatar_args::AvatarArgs;
use super::batch::{progress_bar, work_through};
use super::input::Tally;
use super::output::{Namer, check_distinct, deliver, warn};
use super::records::Records;
use crate::compose::Poster;
use crate::export::Format;
use crate::flags::Who;
use crate::recipe::{Document, Recipe};
use crate::roster::{Member, Roster};
use crate::scene::Background;
use crate::text::missing_warning;
use crate::{Error, Result};

pub(super) fn avatar(mut args: AvatarArgs) -> Result<()> {
    let format = args.format.of(&args.out)?;
    args.check(format)?;
    args.jobs.apply()?;
    let who = args.who.drawn_as(&args.look)?;
    let inputs = who.inputs(args.from.as_deref())?;
    let mut files = Files { args: &args, format, inputs: &inputs, namer: Namer::new(&args.out, false)? };
    let Some(from) = &args.from else {
        let member = alone(&args, &who)?;
        who.dice.unseen().warn_for(std::slice::from_ref(member.recipe()));
        if let Some(pattern) = args.out.to_str() {
            Roster::read(&b"someone"[..], None)?.check(pattern).map_err(|error| error.within("-o"))?;
        }
        let paths = files.paths(&member)?;
        return files.write(member.recipe(), &paths);
    };
    let name = if from == Path::new("-") { "standard input".to_owned() } else { from.display().to_string() };
    let mut roster = open(from, args.column.as_deref())?.with_cast(&who.cast()?).with_distinct(args.distinct);
    if let Some(column) = &args.codes {
        roster = roster.with_codes(column).map_err(|error| error.within("--codes"))?;
    }
    warn(&name, roster.warnings());
    for path in [&args.out].into_iter().chain(&args.manifest) {
        check_distinct(path, &inputs)?;
    }
    let mut unseen = who.dice.unseen();
    let tally = Records::keeping(&args, |records| {
        if args.poster {
            return poster(&args, format, (&name, roster), records);
        }
        roster.check(&args.out.to_string_lossy()).map_err(|error| error.within("-o"))?;
        // A fault of the flags is reported once, and not for every row.
        for size in args.look.sizes() {
            drop(args.look.picture(&who.cast()?.roll(0), size).job(format)?);
        }
        let is_counted = io::stderr().is_terminal() && from.is_file();
        let total =
            is_counted.then(|| open(from, args.column.as_deref()).ok()).flatten().map(Roster::count_rows);
        let writer = Files { namer: Namer::new(&args.out, false)?, ..files };
        let tasks = roster.map(|member| {
            let named = member.and_then(|member| {
                Ok((files.paths(&member).map_err(|error| in_row(error, &member))?, member))
            });
            (name.clone(), named)
        });
        let write = |(paths, member): (Vec<PathBuf>, Member)| {
            writer
                .write(member.recipe(), &paths)
                .map_err(|error| in_row(error, &member))
                .map(|()| (paths, member))
        };
        work_through(tasks, &progress_bar(total), write, |_, (paths, member)| {
            unseen.meet(std::slice::from_ref(member.recipe()));
            records.add(&member, args.look.sizes().into_iter().zip(&paths))
        })
    })?;
    unseen.warn_for(&[]);
    tally.verdict("rows were left out; the rest were written")
}

fn in_row(error: Error, member: &Member) -> Error {
    error.within(format!("row {}", member.row()))
}

fn open(from: &Path, column: Option<&str>) -> Result<Roster<'static>> {
    match from == Path::new("-") {
        true => Roster::read(io::stdin().lock(), column).map_err(|error| error.within("standard input")),
        false => Roster::open(from, column),
    }
}

/// Whoever a key or a code stands for.
fn alone(args: &AvatarArgs, who: &Who) -> Result<Member> {
    if let Some(code) = &who.code
        && let Document::Creature(recipe) = who.decoded(code)?
    {
        return Ok(Member::alone(&recipe.to_code(), recipe));
    }
    let key = args.key.as_deref().unwrap_or_default();
    let is_list = ["csv", "tsv", "json", "jsonl", "txt"].iter().any(|end| key.ends_with(&format!(".{end}")));
    if is_list && Path::new(key).is_file() {
        warn("", [format!("{key:?} is taken as one key; to read that file, write --from {key}")]);
    }
    Ok(Member::alone(key, who.cast()?.roll_key(key)?))
}

/// Names and writes each one's pictures.
struct Files<'a> {
    args: &'a AvatarArgs,
    format: Format,
    inputs: &'a [PathBuf],
    namer: Namer,
}

impl Files<'_> {
    /// One for each size.
    fn paths(&mut self, member: &Member) -> Result<Vec<PathBuf>> {
        let out = &self.args.out;
        let Some(pattern) = out.to_str().filter(|out| out.contains('{')) else {
            return Ok(vec![out.clone()]);
        };
        self.args
            .look
            .sizes()
            .into_iter()
            .map(|size| self.namer.claim(member.path(pattern, size)?, "rows"))
            .collect()
    }

    fn write(&self, recipe: &Recipe, paths: &[PathBuf]) -> Result<()> {
        for (size, path) in self.args.look.sizes().into_iter().zip(paths) {
            check_distinct(path, self.inputs)?;
            deliver(path, self.format, self.args.look.picture(recipe, size).job(self.format)?)?;
        }
        Ok(())
    }
}

fn poster(
    args: &AvatarArgs,
    format: Format,
    (name, roster): (&str, Roster),
    records: &mut Records,
) -> Result<Tally> {
    let label = match args.label.as_deref() {
        Some(pattern) if pattern.contains('{') => pattern.to_owned(),
        Some(column) => format!("{{{column}}}"),
        None if roster.has("name") => "{name}".to_owned(),
        None => "{key}".to_owned(),
    };
    roster.check(&label).map_err(|error| error.within("--label"))?;
    let mut poster = Poster::new().with_title(args.title.as_deref().unwrap_or_default());
    let mut ribbons = Vec::new();
    for background in args.look.backgrounds() {
        match background {
            Background::Color(color) => ribbons.push(color),
            sheet => poster = poster.with_background(sheet),
        }
    }
    poster = poster.with_ribbons(&ribbons);
    poster = args.paper.into_iter().fold(poster, Poster::with_paper);
    poster = args.per_page.into_iter().map(usize::from).fold(poster, Poster::with_per_page);
    poster = args.look.size.iter().copied().fold(poster, Poster::with_width);
    poster = args.look.expression.into_iter().fold(poster, Poster::with_expression);

    let mut tally = Tally::default();
    for member in roster {
        if let Ok(member) = &member {
            let text = member.text(&label);
            if text.is_empty() {
                warn(&format!("{name}: row {}", member.row()), ["it has no name to write".to_owned()]);
            }
            poster.add(member.recipe(), &text)?;
            records.add(member, [].into_iter())?;
        }
        tally.count(member.map(drop).map_err(|error| error.within(name)))?;
    }
    deliver(&args.out, format, poster.job(format)?)?;
    warn("", missing_warning(&poster.missing()));
    Ok(tally)
}
