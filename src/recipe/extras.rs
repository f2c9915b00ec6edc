//! Extras in a recipe, a species or a cast.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::artwork_json::{given, numbers, read_numbers};
use super::json::{self, short};
use crate::geometry::Vec2;
use crate::keyword::{excerpt, shortened};
use crate::medium::{Artwork, Element, Sketch};
use crate::parts::{Attachment, Extra};
use crate::{Error, Result};

pub(super) const MOST_EXTRAS: usize = 16;
const MOST_POINTS: usize = 20_000;
const MOST_PATHS: usize = 2000;
/// The length of all its lines and outlines, in its own sides.
const LONGEST: f32 = 500.0;

/// Gives the bytes of a file that an extra names.
pub(crate) type ReadArt<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>>;

/// Reads a list of extras that may name files. What calls it through a pointer does not bring the SVG reader with it.
pub(crate) type Outfitter = fn(&Json, ReadArt) -> Result<Vec<Extra>>;

pub(crate) const OUTFITTER: Outfitter = |json, read| {
    read_all(json, &mut |file| Artwork::from_file(&read(file)?).map_err(|error| error.within(file)))
};

impl Extra {
    /// An artwork at a point. One with nothing in it, or with more than 20,000 points or 2,000 paths, is an error.
    pub fn new(artwork: &Artwork, at: Attachment) -> Result<Self> {
        let fitted =
            artwork.fitted().ok_or_else(|| Error::invalid("there is nothing in it that can be drawn"))?;
        let mut extra = Self::of(&fitted.write(), at)?;
        extra.artwork.omitted.clone_from(&artwork.omitted);
        Ok(extra)
    }

    fn of(art: &Json, at: Attachment) -> Result<Self> {
        let artwork = Artwork::read(art)?;
        let paths = || artwork.elements.iter().flat_map(Element::paths);
        let points = || paths().flat_map(|path| &path.knots).map(|knot| knot.at / artwork.size.max_element());
        let length: f32 = points().zip(points().skip(1)).map(|(from, to)| from.distance(to)).sum();
        if points().count() > MOST_POINTS || paths().count() > MOST_PATHS || length > LONGEST {
            return Err(Error::limit(
                "a picture this busy, to be worn,",
                "20,000 points, 2,000 paths, and lines 500 times its size",
            ));
        }
        if points().any(|point| point.abs().max_element() > 2.0) {
            return Err(Error::invalid("a point lies far outside its \"size\""));
        }
        Ok(Self {
            name: None,
            art: Arc::new(artwork.write()),
            artwork,
            at,
            scale: 1.0,
            offset: Vec2::ZERO,
            angle: 0.0,
            is_behind: false,
            redraw: Sketch::redraw,
        })
    }

    /// The same, named after its file.
    pub(crate) fn named(self, file: &str) -> Self {
        let stem = file.rsplit(['/', '\\']).next().unwrap_or(file);
        Self { name: Some(shortened(stem.rsplit_once('.').map_or(stem, |(stem, _)| stem), 64)), ..self }
    }

    /// The settings that make room for it: a new hat takes the place of the old, and a hand lets go of what it held.
    #[cfg(feature = "package")]
    pub(crate) fn displaces(&self) -> &'static [&'static str] {
        match self.at {
            Attachment::Head if !self.is_behind => &["hat.style=none", "outfit.head=none"],
            Attachment::HandRight => &["held.style=none"],
            Attachment::HandLeft => &["held.other=none"],
            _ => &[],
        }
    }

    /// What its SVG had that was left out, if it has just been read.
    #[cfg(feature = "package")]
    pub(crate) fn warning(&self) -> Option<String> {
        Some(format!("{}: {}", self.name.as_deref().unwrap_or("an extra"), self.artwork.warning()?))
    }

    pub(super) fn write(&self) -> Json {
        given([
            ("name", json!(self.name)),
            ("at", self.at.to_string().replace('-', "_").into()),
            ("scale", json!((self.scale != 1.0).then(|| short(self.scale)))),
            ("offset", json!((self.offset != Vec2::ZERO).then(|| numbers(self.offset.to_array())))),
            ("angle", json!((self.angle != 0.0).then(|| short(self.angle)))),
            ("behind", json!(self.is_behind.then_some(true))),
            ("art", (*self.art).clone()),
        ])
    }
}

/// Reads a list of extras that name no files.
pub(super) fn read_alone(json: &Json) -> Result<Vec<Extra>> {
    read_all(json, &mut |file| {
        Err(Error::invalid(format!(
            "{:?} cannot be opened from here; `menagerie roll RECIPE.json` writes a recipe that holds all it needs",
            excerpt(file)
        )))
    })
}

fn read_all(json: &Json, open: &mut dyn FnMut(&str) -> Result<Artwork>) -> Result<Vec<Extra>> {
    check_count(json.as_array().map_or(1, Vec::len))?;
    json::items(json, |json| read(json, open))
}

pub(crate) fn check_count(count: usize) -> Result<()> {
    if count > MOST_EXTRAS {
        Err(Error::limit(format!("{count} extras"), "16 on a creature"))
    } else {
        Ok(())
    }
}

fn read(json: &Json, open: &mut dyn FnMut(&str) -> Result<Artwork>) -> Result<Extra> {
    let [name, at, scale, offset, angle, behind, file, art] =
        json::fields(json, ["name", "at", "scale", "offset", "angle", "behind", "file", "art"])?;
    let at = at.read(|json| json::scalar(json)?.parse())?;
    let at = at.ok_or_else(|| {
        Error::invalid("an extra needs a point to be \"at\", such as \"head\" or \"chest\"")
    })?;
    let extra = match (file.read(json::scalar)?, art.read(|json| Extra::of(json, at))?) {
        (Some(file), None) => {
            Extra::new(&open(&file)?, at).map_err(|error| error.within(&file))?.named(&file)
        }
        (None, Some(extra)) => extra,
        _ => return Err(Error::invalid("an extra needs either a \"file\", which is an SVG, or its \"art\"")),
    };
    let within = |[least, most]: [f32; 2]| move |json: &Json| json::number(json, least..=most);
    let offset =
        offset.read(|json| json::items(json, within(Extra::OFFSETS)).and_then(|_| read_numbers(json)))?;
    let [right, up] = offset.unwrap_or_default();
    let name = name.read(json::scalar)?.map(|name| shortened(&name, 64));
    let extra = Extra { name: name.or(extra.name.clone()), ..extra };
    Ok(extra
        .with_scale(scale.read(within(Extra::SCALES))?.unwrap_or(1.0))
        .with_offset(right, up)
        .with_angle(angle.read(within(Extra::ANGLES))?.unwrap_or(0.0))
        .with_behind(behind.read(json::flag)?.unwrap_or(false)))
}

/// Adds those that are not there already, as far as there is room.
pub(super) fn join<'a>(extras: &mut Vec<Extra>, more: impl IntoIterator<Item = &'a Extra>) {
    for extra in more {
        if !extras.contains(extra) && extras.len() < MOST_EXTRAS {
            extras.push(extra.clone());
        }
    }
}
