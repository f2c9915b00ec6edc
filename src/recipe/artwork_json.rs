//! An artwork as JSON: resolved paths, which need no SVG reader.
//!
//! ```json
//! {"size": [100, 80], "shapes": [{"paint": "accent", "areas": ["M0 80 50 0 100 80Z"]}]}
//! ```

use std::fmt::Write;

use serde_json::{Value as Json, json};

use super::json::{self, short};
use crate::geometry::{Affine2, Color, Path, Vec2};
use crate::keyword::excerpt;
use crate::medium::{Artwork, Dye, Element, Form, Gradient, Pigment, Spread};
use crate::{Error, Result};

/// No number is further from 0.
const REACH: f32 = 1e11;

impl Artwork {
    pub(crate) fn write(&self) -> Json {
        given([
            ("size", numbers(self.size.to_array())),
            ("shapes", self.elements.iter().map(write_element).collect()),
            ("omitted", json!((!self.omitted.is_empty()).then_some(&self.omitted))),
        ])
    }

    pub(crate) fn read(json: &Json) -> Result<Self> {
        let [size, shapes, omitted] = json::fields(json, ["size", "shapes", "omitted"])?;
        let size = size.read(read_numbers)?.map(Vec2::from).filter(|size| size.min_element() >= 1e-3);
        Ok(Self {
            size: size.ok_or_else(|| Error::invalid("it needs a \"size\" above 0, such as [100, 80]"))?,
            elements: shapes.read(|json| json::items(json, read_element))?.unwrap_or_default().into(),
            omitted: omitted.read(|json| json::items(json, json::scalar))?.unwrap_or_default(),
        })
    }

    /// Reads an SVG, or the JSON that one was resolved into.
    pub(crate) fn from_file(bytes: &[u8]) -> Result<Self> {
        if bytes.starts_with(b"{") {
            return Self::read(&json::parse(bytes)?);
        }
        #[cfg(feature = "svg")]
        return Self::from_svg(bytes);
        #[cfg(not(feature = "svg"))]
        Err(Error::invalid("this build cannot read an SVG, which needs the feature `svg`"))
    }
}

/// An object of the entries that are not null.
pub(super) fn given<const N: usize>(entries: [(&str, Json); N]) -> Json {
    entries.into_iter().filter(|(_, value)| !value.is_null()).collect()
}

pub(super) fn numbers<const N: usize>(numbers: [f32; N]) -> Json {
    numbers.into_iter().map(short).collect()
}

pub(super) fn read_numbers<const N: usize>(json: &Json) -> Result<[f32; N]> {
    let numbers = json::items(json, |json| json::number(json, -REACH..=REACH))?;
    numbers.try_into().map_err(|_| json::unexpected(json, &format!("a list of {N} numbers")))
}

fn write_element(Element { form, dye, areas, lines }: &Element) -> Json {
    let [width, height, is_round, is_stroked] = match *form {
        Form::Fill { is_stroked } => [Json::Null, Json::Null, Json::Null, json!(is_stroked.then_some(true))],
        Form::Stroke { width, is_round } => {
            [short(width), Json::Null, json!(is_round.then_some(true)), Json::Null]
        }
        Form::Type { height } => [Json::Null, short(height), Json::Null, Json::Null],
    };
    given([
        ("paint", write_dye(dye)),
        ("width", width),
        ("round", is_round),
        ("stroked", is_stroked),
        ("letters", height),
        (
            "areas",
            if areas.is_empty() { Json::Null } else { areas.iter().map(|area| write_paths(area)).collect() },
        ),
        ("lines", json!((!lines.is_empty()).then(|| write_paths(lines)))),
    ])
}

fn read_element(json: &Json) -> Result<Element> {
    let [paint, width, round, stroked, letters, areas, lines] =
        json::fields(json, ["paint", "width", "round", "stroked", "letters", "areas", "lines"])?;
    let length = |json| json::number(json, 1e-9..=REACH);
    let form = match (width.read(length)?, letters.read(length)?) {
        (Some(width), _) => Form::Stroke { width, is_round: round.read(json::flag)?.unwrap_or(false) },
        (_, Some(height)) => Form::Type { height },
        _ => Form::Fill { is_stroked: stroked.read(json::flag)?.unwrap_or(false) },
    };
    let area = |json: &Json| {
        let rings = Vec::from_iter(read_paths(json)?.into_iter().map(Path::closed));
        let is_whole = !rings.is_empty() && rings.iter().all(|ring| ring.knots.len() > 2);
        is_whole.then_some(rings).ok_or_else(|| Error::invalid("each ring of an area needs three points"))
    };
    Ok(Element {
        form,
        dye: paint.read(read_dye)?.ok_or_else(|| Error::invalid("a shape needs a \"paint\""))?,
        areas: areas.read(|json| json::items(json, area))?.unwrap_or_default(),
        lines: lines.read(read_paths)?.unwrap_or_default(),
    })
}

/// As in SVG, with only `M` and `Z`.
fn write_paths(paths: &[Path]) -> String {
    let mut text = String::new();
    for path in paths {
        for (index, knot) in path.knots.iter().enumerate() {
            _ = write!(text, "{}{} {}", if index == 0 { 'M' } else { ' ' }, knot.at.x, knot.at.y);
        }
        text.extend(path.closed.then_some('Z'));
    }
    text
}

fn read_paths(json: &Json) -> Result<Vec<Path>> {
    let path = |text: &str| {
        let points = text.trim_end().trim_end_matches('Z');
        let numbers: Option<Vec<f32>> = points
            .split_whitespace()
            .map(|word| word.parse().ok().filter(|number: &f32| number.abs() <= REACH))
            .collect();
        let line = match numbers.as_deref().map(<[f32]>::as_chunks::<2>) {
            Some((pairs @ [_, ..], [])) => Path::line(pairs.iter().copied()),
            _ => {
                return Err(Error::invalid(format!(
                    "{:?} is not pairs of numbers, as in M0 0 5 9 9 0Z",
                    excerpt(text)
                )));
            }
        };
        Ok(if text.trim_end().ends_with('Z') { line.closed() } else { line })
    };
    json::scalar(json)?.split('M').filter(|text| !text.trim().is_empty()).map(path).collect()
}

/// A colour or a role, and then any opacity: `#d9694a`, or `skin 0.5`.
fn write_pigment(Pigment { color, role }: Pigment) -> Json {
    let name = role.map_or_else(|| color.with_alpha(1.0).to_string(), |role| role.to_string());
    if color.alpha() == 1.0 { name } else { format!("{name} {}", color.alpha()) }.into()
}

fn read_pigment(json: &Json) -> Result<Pigment> {
    let text = json::scalar(json)?;
    let (name, opacity) = text.split_once(' ').unwrap_or((&text, "1"));
    let role = (!name.starts_with('#')).then(|| name.parse()).transpose()?;
    let color =
        role.map_or_else(|| Color::from_digits(name), |role: crate::medium::Role| Ok(role.usual()))?;
    Ok(Pigment { color: color.with_alpha(json::number(&opacity.into(), 0.0..=1.0)?), role })
}

fn write_dye(dye: &Dye) -> Json {
    let Gradient { axes, focus, spread, stops } = match dye {
        Dye::Plain(pigment) => return write_pigment(*pigment),
        Dye::Graded(gradient) => &**gradient,
    };
    given([
        ("axes", numbers(axes.to_cols_array())),
        ("focus", focus.map_or(Json::Null, |focus| numbers(focus.to_array()))),
        ("spread", json!((*spread != Spread::Pad).then(|| spread.to_string()))),
        (
            "stops",
            stops.iter().map(|&(offset, pigment)| json!([short(offset), write_pigment(pigment)])).collect(),
        ),
    ])
}

fn read_dye(json: &Json) -> Result<Dye> {
    if !json.is_object() {
        return read_pigment(json).map(Dye::Plain);
    }
    let [axes, focus, spread, stops] = json::fields(json, ["axes", "focus", "spread", "stops"])?;
    let stop = |json: &Json| Ok((json::number(&json[0], 0.0..=1.0)?, read_pigment(&json[1])?));
    let stops = stops.read(|json| json::items(json, stop))?.filter(|stops| (1..=1024).contains(&stops.len()));
    Ok(Dye::Graded(Box::new(Gradient {
        axes: axes.read(read_numbers)?.map_or(Affine2::IDENTITY, |axes| Affine2::from_cols_array(&axes)),
        focus: focus.read(read_numbers)?.map(Vec2::from),
        spread: spread.read(|json| json::scalar(json)?.parse())?.unwrap_or(Spread::Pad),
        stops: stops.ok_or_else(|| Error::invalid("a gradient needs from 1 to 1,024 \"stops\""))?,
    })))
}
