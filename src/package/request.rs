//! What a script asks for.

use std::io::Write;

use serde_json::Value as Json;

use crate::Result;
use crate::compose::Picture;
use crate::export::{Format, Job};
use crate::flags::{Flags, Given, Host, Who, mismatch, refuse, waiting};
use crate::keyword::keywords;
use crate::recipe::extras::Outfitter;
use crate::recipe::{Code, Document, Folding, Reading, json};

keywords! {
    /// Those of the command line; the flags that one of those takes; and what a living creature needs.
    pub(super) enum Command { Avatar, Roll, Render, Redraw, Sheet, List, Flags, Shaders, Enter, Order }
}

/// The ways in to all that a usual avatar or living creature does not need.
///
/// `web/package/build` moves whatever is reached only through these into a module of its own, which a script loads
/// when it is first told that it has to.
pub struct Rest {
    pub(super) command: fn(Request, &mut dyn Write) -> Result<Json>,
    pub(super) job: fn(&Picture, Format) -> Result<Job>,
    pub(super) decoded: fn(&Who, &Code) -> Result<Document>,
    pub(super) read_document: fn(&[u8], &Reading) -> Result<Document>,
    pub(super) folding: Folding,
    pub(super) outfit: Outfitter,
}

pub(super) struct Request {
    pub(super) command: Command,
    /// What the command line has before its flags: a key, or the name of a recipe's file.
    pub(super) subject: Option<String>,
    /// The name of the file that is wanted, or `-` if only its format is known. With none, nothing is drawn.
    pub(super) out: Option<String>,
    /// The seed to use if none is named, or which living creature is meant.
    pub(super) number: u64,
    pub(super) host: Host,
    rest: Option<&'static Rest>,
    given: Given,
}

impl Request {
    pub(super) fn read(bytes: &[u8], host: Host, rest: Option<&'static Rest>) -> Result<Self> {
        let json = json::parse(bytes).map_err(|error| error.within("the options"))?;
        let text = |json: &Json| json.as_str().map(str::to_owned);
        let flags = json::items(&json["flags"], |pair| Ok((json::scalar(&pair[0])?, text(&pair[1]))))?;
        Ok(Self {
            command: json::scalar(&json["command"])?.parse()?,
            subject: text(&json["subject"]),
            out: text(&json["out"]),
            number: json["number"].as_u64().unwrap_or(0),
            host: Host { outfit: rest.map_or(host.outfit, |rest| rest.outfit), ..host },
            rest,
            given: Given::new(flags),
        })
    }

    pub(super) fn rest(&self) -> Result<&'static Rest> {
        self.rest.ok_or_else(waiting)
    }

    /// What a name or a key needs.
    pub(super) fn folding(&self, text: &str) -> Result<Folding> {
        Ok(if text.is_ascii() { Folding::ASCII } else { self.rest()?.folding })
    }

    /// Reads all its flags, as some groups.
    pub(super) fn flags<F: Flags>(&mut self) -> Result<F> {
        let flags = F::read(&mut self.given)?;
        self.given.finish().map(|()| flags)
    }

    /// Who is drawn: the recipe that it names, a code's creature, or a rolled one.
    pub(super) fn document(&self, mut who: Who) -> Result<Document> {
        refuse(&[("--count", who.count.is_some())], "here; ask for each seed in turn")?;
        who.dice.host = self.host;
        let document = match (&self.subject, &who.code) {
            (Some(name), _) => {
                let read_document = self.rest()?.read_document;
                let reading = who.reading(name)?;
                let bytes = self.host.bytes(name)?;
                let document = read_document(&bytes, &reading).map_err(|error| error.within(name))?;
                mismatch(&document).inspect(|warning| (self.host.warn)(&format!("{name}: {warning}")));
                document
            }
            (None, Some(code)) => (self.rest()?.decoded)(&who, code)?,
            (None, None) => {
                let cast = who.cast()?;
                let seed = who.chosen_seed(self.folding(who.name.as_deref().unwrap_or_default())?)?;
                who.roll(&cast, seed.unwrap_or(self.number))?
            }
        };
        who.dice.unseen().warn_for(document.creatures());
        Ok(document)
    }
}

impl<A: Flags, B: Flags> Flags for (A, B) {
    fn read(given: &mut Given) -> Result<Self> {
        Ok((A::read(given)?, B::read(given)?))
    }
}
