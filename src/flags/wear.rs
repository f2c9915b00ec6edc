//! `--wear FILE.svg@POINT,scale=1.2,offset=0,0.1,angle=10,behind`.

use std::str::FromStr;

use serde_json::{Value as Json, json};

use crate::keyword::{excerpt, find};
use crate::parts::Attachment;
use crate::{Error, Result};

const OPTIONS: [&str; 4] = ["scale", "offset", "angle", "behind"];

/// An extra, as a file would have it.
#[derive(Clone)]
pub(crate) struct Wear(pub(super) Json);

impl FromStr for Wear {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((file, rest)) =
            text.rsplit_once('@').filter(|(file, rest)| !file.is_empty() && !rest.ends_with(".svg"))
        else {
            return Err(Error::invalid(
                "give a file and a point, as in hat.svg@head or logo.svg@chest,scale=0.8",
            ));
        };
        let mut words = rest.split([',', ':']).map(str::trim);
        let at: Attachment = words.next().unwrap_or_default().parse()?;
        let mut extra = json!({ "file": file, "at": at.to_string() });
        while let Some(word) = words.next() {
            let (name, value) =
                word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
            let name = OPTIONS[find("option", name, &OPTIONS)?];
            extra[name] = match (name, value) {
                ("behind", value) => value.unwrap_or("true").into(),
                ("offset", Some(right)) => json!([
                    right,
                    words
                        .next()
                        .ok_or_else(|| Error::invalid("an offset is right and up, as in offset=0.1,-0.2"))?
                ]),
                (_, Some(value)) => value.into(),
                _ => {
                    return Err(Error::invalid(format!("{} needs a value, as in {name}=1.2", excerpt(word))));
                }
            };
        }
        Ok(Self(extra))
    }
}
