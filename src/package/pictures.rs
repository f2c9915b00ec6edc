//! The commands that the package shares with the command line. Each keeps nothing.

use std::io::Write;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::request::{Command, Request};
use crate::export::{Format, Job};
use crate::flags::{
    AVATAR_CAST_DOC, AvatarLook, AvatarWho, DiceArgs, Flags, FormatFlag, Given, Look, PoseName, RedrawLook,
    Repertoire, SheetLook, Who, flags, listing, one_creature, refuse,
};
use crate::medium::Artwork;
use crate::recipe::Document;
use crate::{Error, Result};

flags! {
    struct RollFlags {
        /// Write a short code, which --code takes, in place of JSON
        compact: bool,
    }
}

flags! {
    struct ListFlags {
        /// The cast whose species and archetypes are listed [default: classic]
        cast: Option<String> as "NAME|FILE.json",
    }
}

type AvatarFlags = ((AvatarLook, FormatFlag), AvatarWho);
type RenderFlags = (Who, (Look, Repertoire));

/// Any but `avatar`.
pub(super) fn other(request: Request, out: &mut dyn Write) -> Result<Json> {
    match request.command {
        Command::Roll => roll(request),
        Command::Render => render(request, out),
        Command::Redraw => redraw(request, out),
        Command::Sheet => sheet(request, out),
        Command::List => list(request),
        _ => flags_of(&request),
    }
}

/// The name, the value's name and the meaning of each flag of the command that is the request's subject.
fn flags_of(request: &Request) -> Result<Json> {
    let given = &mut Given::default();
    let command = request.subject.as_deref().unwrap_or_default().parse()?;
    match command {
        Command::Avatar => drop(AvatarFlags::read(given)?),
        Command::Roll => drop(<(RollFlags, Who)>::read(given)?),
        Command::Render => drop(RenderFlags::read(given)?),
        Command::Redraw => _ = RedrawLook::read(given)?,
        Command::Sheet => drop(<(SheetLook, Who)>::read(given)?),
        _ => drop(ListFlags::read(given)?),
    }
    let mut listed = Vec::new();
    for (flag, _) in &given.declared {
        let (value, doc) = match (command, flag.name) {
            (_, "count") | (Command::Redraw, "crop" | "no_emote" | "no_embed") => continue,
            (_, "format") => (Some("png|jpg|svg|pdf|gif|apng|glb"), flag.doc),
            (Command::Avatar, "size") => (Some("N"), "Pixels a side [default: 256]"),
            (Command::Avatar, "cast") => (flag.value, AVATAR_CAST_DOC),
            _ => (flag.value, flag.doc),
        };
        listed.push(json!([flag.name.replace('_', "-"), value, doc.trim()]));
    }
    Ok(listed.into())
}

/// A recipe as JSON, and its code. A board has none.
fn described(document: &Document) -> Json {
    let code = one_creature(document, "a code").and_then(|recipe| recipe.checked_code()).ok();
    json!({ "recipe": document.write(), "code": code })
}

/// Writes the file that is wanted. With none, it says who is in the picture, if the request asks that.
fn deliver(
    request: &Request,
    document: &Document,
    out: &mut dyn Write,
    job: impl FnOnce(&Path) -> Result<Job>,
) -> Result<Json> {
    match request.out.as_deref() {
        None => Ok(Json::Null),
        Some("") => Ok(described(document)),
        Some(name) => job(Path::new(name))?(out).map(|()| Json::Null).map_err(Error::writing("a picture")),
    }
}

pub(super) fn avatar(mut request: Request, out: &mut dyn Write) -> Result<Json> {
    let ((look, format), who): AvatarFlags = request.flags()?;
    refuse(&[("more than one --size", look.size.len() > 1)], "here; ask for each in turn")?;
    let mut who = who.drawn_as(&look)?;
    who.dice.host = request.host;
    let document = match (&request.subject, &who.code) {
        (Some(key), None) => Document::Creature(who.cast()?.roll(request.folding(key)?.seed_from_key(key)?)),
        (None, Some(code)) => (request.rest()?.decoded)(&who, code)?,
        (Some(_), Some(_)) => {
            return Err(Error::invalid("the argument '[KEY]' cannot be used with '--code <CODE>'"));
        }
        (None, None) => return Err(Error::invalid("an avatar needs a key, or a --code")),
    };
    who.dice.unseen().warn_for(document.creatures());
    deliver(&request, &document, out, |name| {
        let format = format.of(name)?;
        look.check(format)?;
        let picture = look.picture(one_creature(&document, "an avatar")?, look.sizes()[0]);
        match format {
            Format::Png | Format::Svg => picture.png_or_svg_job(format),
            _ => (request.rest()?.job)(&picture, format),
        }
    })
}

fn render(mut request: Request, out: &mut dyn Write) -> Result<Json> {
    let (who, (look, acting)): RenderFlags = request.flags()?;
    let document = request.document(who)?;
    let acting = acting.opened(request.host)?;
    deliver(&request, &document, out, |name| {
        acting.job(&look.applied(acting.picture(&document)), acting.check(look.check(name)?)?)
    })
}

fn redraw(mut request: Request, out: &mut dyn Write) -> Result<Json> {
    let look: RedrawLook = request.flags()?;
    let name = request.subject.as_deref().ok_or_else(|| Error::invalid("say which SVG is to be redrawn"))?;
    let artwork = Artwork::from_file(&request.host.bytes(name)?)?;
    artwork.warning().inspect(|warning| (request.host.warn)(warning));
    if let Some(name) = &request.out {
        look.picture(&artwork).job(look.check(Path::new(name))?)?(out)
            .map_err(Error::writing("a picture"))?;
    }
    Ok(Json::Null)
}

/// The text that `roll` writes.
fn roll(mut request: Request) -> Result<Json> {
    let (RollFlags { compact }, who): (RollFlags, Who) = request.flags()?;
    refuse(&[("--grid", compact && who.grid.is_some())], "with --compact")?;
    let document = request.document(who)?;
    Ok(if compact { one_creature(&document, "a code")?.checked_code()? } else { document.to_json() }.into())
}

/// Writes the picture, and returns the text of its atlas.
fn sheet(mut request: Request, out: &mut dyn Write) -> Result<Json> {
    let (look, who): (SheetLook, Who) = request.flags()?;
    let path = Path::new(request.out.as_deref().unwrap_or_default());
    let format = look.format.of(path)?;
    let sheet = look.sheet(&request.document(who)?, &PoseName::open_all(&look.pose, request.host)?)?;
    let sprites = sheet.sprites()?;
    sheet.job(&sprites, format)?(out).map_err(Error::writing("a sprite sheet"))?;
    let mut atlas = Vec::new();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    sprites.encode_atlas(&mut atlas, &name).map_err(Error::writing("an atlas"))?;
    for warning in sprites.warnings_as(format) {
        (request.host.warn)(&warning);
    }
    Ok(String::from_utf8_lossy(&atlas).into())
}

fn list(mut request: Request) -> Result<Json> {
    let ListFlags { cast } = request.flags()?;
    Ok(format!("{:#}", listing(&DiceArgs { cast, host: request.host, ..DiceArgs::default() })?).into())
}
