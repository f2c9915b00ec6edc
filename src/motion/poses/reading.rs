//! Reads a `"kind": "pose"` file.

use serde_json::Value as Json;

use super::key::{Beat, Ease, Hand, KEY, Key, Tread, foot};
use super::keyframes::Keyframes;
use super::spec::Length;
use crate::keyword::{excerpt, find};
use crate::motion::expression::Mood;
use crate::motion::{Expression, PoseEvent};
use crate::parts::{Face, Flourish};
use crate::recipe::format;
use crate::recipe::json::{self, Member};
use crate::{Error, Result};

pub(super) const MOST_KEYS: usize = 256;
/// Each face is a drawing of its own.
pub(super) const MOST_FACES: usize = 16;
pub(super) const SECONDS: [f32; 2] = [0.1, 60.0];
/// The numbers of a face, each with the least that it may be. The most is 1.
pub(super) const FACE_NUMBERS: [(&str, f32); 6] =
    [("lids", -1.0), ("tilt", -1.0), ("smile", 0.0), ("brows", 0.0), ("curve", -1.0), ("gape", 0.0)];
pub(super) const FOOT_REACH: f32 = 2.0;
pub(super) const AIM_REACH: f32 = 6.3;

fn number(member: Member, least: f32, most: f32) -> Result<Option<f32>> {
    member.read(|json| json::number(json, least..=most))
}

fn word<T: std::str::FromStr<Err = Error>>(member: Member) -> Result<Option<T>> {
    member.read(|json| json::scalar(json)?.parse())
}

fn needed<T>(value: Option<T>, what: &str) -> Result<T> {
    value.ok_or_else(|| Error::invalid(format!("it needs {what}")))
}

fn moment(member: Member) -> Result<Option<f32>> {
    member.read(|json| {
        json::number(json, 0.0..=1.0)
            .map_err(|_| json::unexpected(json, "a share of the whole move, from 0 to 1"))
    })
}

fn list<T>(json: &Json, most: usize, read: impl FnMut(&Json) -> Result<T>) -> Result<Vec<T>> {
    match json.as_array().map_or(1, Vec::len) {
        count if count > most => {
            Err(Error::limit(format!("a list of {count} in a pose"), "256 keys, 256 events and 16 faces"))
        }
        _ => json::items(json, read),
    }
}

impl Keyframes {
    /// It is called `unnamed` if it has no id.
    pub(super) fn read(bytes: &[u8], unnamed: &str) -> Result<Self> {
        let json = format::parse(bytes, "pose")?;
        let names = [
            "format", "kind", "id", "seconds", "loop", "hold", "still", "fade", "calm", "snap", "face",
            "events", "flourish", "leap", "keys", "quad",
        ];
        let [
            _,
            _,
            id,
            seconds,
            loops,
            holds,
            still,
            fade,
            calm,
            snap,
            face,
            events,
            flourish,
            leap,
            keys,
            quad,
        ] = format::fields(&json, "pose", names)?;
        let seconds = needed(number(seconds, SECONDS[0], SECONDS[1])?, "its length in \"seconds\"")?;
        let length = match [loops.read(json::flag)?, holds.read(json::flag)?].map(|flag| flag == Some(true)) {
            [true, true] => return Err(Error::invalid("it cannot both \"loop\" and \"hold\"")),
            [true, _] => Length::Loop(seconds),
            [_, true] => Length::Held(seconds),
            _ => Length::Once(seconds),
        };
        let keys = needed(keys.read(|json| read_keys(json, length))?, "some \"keys\"")?;
        let on_all_fours = || keys.iter().map(|&(at, ease, key)| (at, ease, key.on_all_fours())).collect();
        Ok(Self {
            id: id.read(read_id)?.unwrap_or_else(|| unnamed.to_owned()),
            length,
            best: moment(still)?.unwrap_or(keys[keys.len() / 2].0.clamp(0.0, 1.0)),
            fade: number(fade, 0.02, 1.0)?,
            calm: number(calm, 0.0, 1.0)?.unwrap_or(1.0),
            snap: number(snap, 0.0, 1.0)?.unwrap_or(0.5),
            faces: face.read(read_faces)?.unwrap_or_default(),
            events: events.read(|json| list(json, MOST_KEYS, read_event))?.unwrap_or_default(),
            flourish: flourish.read(read_flourish)?,
            leap: leap.read(read_leap)?,
            quad: quad.read(|json| read_keys(json, length))?.unwrap_or_else(on_all_fours),
            keys,
        })
    }
}

/// Whether it may be in an id, which goes into the names of files and animations.
pub(super) fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_')
}

fn read_id(json: &Json) -> Result<String> {
    let id = Some(json::scalar(json)?)
        .filter(|id| (1..=40).contains(&id.chars().count()) && id.chars().all(is_plain));
    id.ok_or_else(|| json::unexpected(json, "up to 40 letters, digits, - and _"))
}

/// The keys, with whatever they need before the first and after the last.
fn read_keys(json: &Json, length: Length) -> Result<Vec<Beat<Key>>> {
    let (mut named, mut reached) = (Vec::new(), -1.0);
    let mut keys = list(json, MOST_KEYS, |json| {
        let beat = read_key(json, &mut named)?;
        match std::mem::replace(&mut reached, beat.0) {
            before if before < beat.0 => Ok(beat),
            before => {
                Err(Error::invalid(format!("{} is not later than the key before, at {before}", beat.0))
                    .under("at"))
            }
        }
    })?;
    let (&first, &last) = needed(keys.first().zip(keys.last()), "at least one key")?;
    let [before, after] = match length {
        Length::Loop(_) => [(last.0 - 1.0, last.1, last.2), (first.0 + 1.0, first.1, first.2)],
        Length::Once(_) => [(0.0, Ease::Smooth, KEY), (1.0, Ease::Smooth, KEY)],
        Length::Held(_) => [(0.0, Ease::Smooth, KEY), (1.0, Ease::Smooth, last.2)],
    };
    keys.splice(..0, (first.0 > 0.0).then_some(before));
    keys.extend((last.0 < 1.0).then_some(after));
    Ok(keys)
}

/// Sets the numbers and the flags that an object names, and hands its `other` entries over by their place in that list.
fn read_settings(
    json: &Json,
    (numbers, flags, other): (&[(&str, f32)], &[&str], &[&str]),
    mut fields: (Vec<&mut f32>, Vec<&mut bool>),
    read_other: &mut dyn FnMut(usize, &Json) -> Result<()>,
) -> Result<()> {
    let names =
        Vec::from_iter(numbers.iter().map(|(name, _)| *name).chain(flags.iter().chain(other).copied()));
    for (index, name, json) in json::entries(json, |name| find("key", name, &names))? {
        let set = match (numbers.get(index), fields.1.get_mut(index.wrapping_sub(numbers.len()))) {
            (Some(&(_, reach)), _) => {
                json::number(json, -reach..=reach).map(|number| *fields.0[index] = number)
            }
            (_, Some(field)) => json::flag(json).map(|flag| **field = flag),
            _ => read_other(index - numbers.len() - flags.len(), json),
        };
        set.map_err(|error| error.under(name))?;
    }
    Ok(())
}

fn read_key(json: &Json, named: &mut Vec<(String, Key)>) -> Result<Beat<Key>> {
    let like = json::member(json, "like").read(|json| {
        let names = Vec::from_iter(named.iter().map(|(name, _)| name.as_str()));
        Ok(named[find("earlier key", &json::scalar(json)?, &names)?].1)
    })?;
    let mut key = like.unwrap_or(KEY);
    let Key { mut lead, mut other, mut feet, mut paws, .. } = key;
    let words =
        (Key::NUMBERS, Key::FLAGS, &["lead", "other", "feet", "paws", "at", "ease", "name", "like"][..]);
    read_settings(json, words, key.fields(), &mut |index, json| {
        match index {
            0 => lead = Some(read_hand(json, lead)?),
            1 => other = Some(read_hand(json, other)?),
            2 => feet = Some(read_feet(json)?),
            3 => paws = Some(read_feet(json)?),
            _ => {}
        }
        Ok(())
    })?;
    let key = Key { lead, other, feet, paws, ..key };
    named.extend(json::member(json, "name").read(json::scalar)?.map(|name| (excerpt(&name), key)));
    let at = needed(moment(json::member(json, "at"))?, "a moment to be \"at\", from 0 to 1")?;
    Ok((at, word(json::member(json, "ease"))?.unwrap_or(Ease::Smooth), key))
}

fn read_hand(json: &Json, like: Option<Hand>) -> Result<Hand> {
    let mut hand = like.unwrap_or(Hand::NONE);
    read_settings(json, (Hand::NUMBERS, Hand::FLAGS, &["aim"]), hand.fields(), &mut |_, _| Ok(()))?;
    Ok(Hand {
        aim: number(json::member(json, "aim"), -AIM_REACH, AIM_REACH)?.or(hand.aim),
        reach: hand.reach.max(0.0),
        ..hand
    })
}

fn read_feet(json: &Json) -> Result<[Tread; 2]> {
    let tread = |json: &Json| {
        let [forward, up, toes] =
            json::fields(json, ["forward", "up", "toes"])?.map(|each| number(each, -FOOT_REACH, FOOT_REACH));
        Ok(foot(forward?.unwrap_or(0.0), up?.unwrap_or(0.0), toes?.unwrap_or(0.0)))
    };
    json::items(json, tread)?
        .try_into()
        .map_err(|_| Error::invalid("it needs two feet: the one that leads, and the other"))
}

fn read_faces(json: &Json) -> Result<Vec<(f32, Option<Mood>)>> {
    if !json.is_array() {
        return Ok(vec![(0.0, Some(read_face(json)?))]);
    }
    let mut reached = 0.0;
    list(json, MOST_FACES, |json| {
        let [at, face] = json::fields(json, ["at", "face"])?;
        reached = needed(
            moment(at)?.filter(|&at| at >= reached),
            "a moment to be \"at\", no earlier than the last",
        )?;
        Ok((reached, face.read(read_face)?))
    })
}

fn read_face(json: &Json) -> Result<Mood> {
    if !json.is_object() {
        return json::scalar(json)?.parse().map(Expression::mood);
    }
    let [numbers @ .., sign, lips, emote] =
        json::fields(json, ["lids", "tilt", "smile", "brows", "curve", "gape", "sign", "lips", "emote"])?;
    let mut given = [None; 6];
    for (index, member) in numbers.into_iter().enumerate() {
        given[index] = number(member, FACE_NUMBERS[index].1, 1.0)?;
    }
    let [lids, tilt, smile, brows, curve, _] = given.map(|number| number.unwrap_or(0.0));
    let sign = word(sign)?.unwrap_or(Face::REST.sign);
    let lips = word(lips)?.unwrap_or(Face::REST.lips);
    Ok(Mood {
        emote: word(emote)?,
        ..Mood::of(Face { lids, tilt, smile, brows, curve, gape: given[5], sign, lips })
    })
}

fn read_event(json: &Json) -> Result<(f32, PoseEvent)> {
    let [at, event] = json::fields(json, ["at", "event"])?;
    needed(moment(at)?.zip(word(event)?), "an \"event\" and a moment to be \"at\"")
}

/// With no end, it stays.
fn read_flourish(json: &Json) -> Result<(Flourish, [f32; 2])> {
    let [kind, from, to] = json::fields(json, ["kind", "from", "to"])?;
    let span = [moment(from)?.unwrap_or(0.0), moment(to)?.unwrap_or(1.1)];
    needed(word(kind)?.filter(|_| span[0] < span[1]), "a \"kind\", and a \"to\" that is after its \"from\"")
        .map(|kind| (kind, span))
}

fn read_leap(json: &Json) -> Result<[f32; 3]> {
    let [from, to, height] = json::fields(json, ["from", "to", "height"])?;
    let span = needed(
        moment(from)?.zip(moment(to)?).filter(|(from, to)| from < to),
        "a \"from\" and a later \"to\"",
    )?;
    Ok([span.0, span.1, number(height, 0.0, 1.0)?.unwrap_or(0.25)])
}
