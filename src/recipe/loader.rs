//! Reading a cast or a species, and the files that it names in turn.

use std::io;
use std::sync::Arc;

use serde_json::Value as Json;

use super::cast::{Cast, enlist};
use super::clash::Clash;
use super::dice_table::DiceTable;
use super::exclusion::Exclusions;
use super::extras::{Outfitter, join};
use super::format;
use super::json::{self, FILE_LIMIT, Member};
use super::origin::Origin;
use super::page::Pages;
use super::reading::path_from;
use super::rules::Rules;
use super::species::{Pins, Species};
use super::species_table::SpeciesTable;
use super::vocabulary::Vocabulary;
use crate::geometry::Color;
use crate::keyword::{self, excerpt};
use crate::parts::Extra;
use crate::{Error, Result};

const DEEPEST: usize = 16;
const MOST_FILES: usize = 1024;
/// The most species, pages, rules of each kind, or backgrounds in one file.
const MOST_ITEMS: usize = 256;
const LONGEST_ID: usize = 64;

/// Gives the bytes of a file, by its path from the folder of the first.
type ReadFile<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// Whether a word names a file, rather than something built in.
pub(crate) fn is_file(word: &str) -> bool {
    word.contains(['.', '/', '\\'])
}

pub(super) struct Loader<'a> {
    read: ReadFile<'a>,
    outfit: Outfitter,
    origin: Origin,
    /// The built-in casts that it may name. The first is `classic`.
    built_in: Vec<&'a Cast>,
    /// The files that are being read, each named by the one before.
    open: Vec<String>,
    files_read: usize,
    bytes_read: usize,
}

impl<'a> Loader<'a> {
    pub(super) fn new(
        read: ReadFile<'a>,
        outfit: Outfitter,
        origin: Origin,
        built_in: Vec<&'a Cast>,
    ) -> Self {
        Self { read, outfit, origin, built_in, open: Vec::new(), files_read: 0, bytes_read: 0 }
    }

    /// Reads a file that the one being read names.
    fn file<T>(
        &mut self,
        name: &str,
        kind: &str,
        read: impl FnOnce(&mut Self, &Json) -> Result<T>,
    ) -> Result<T> {
        let path = self.path_of(name);
        if self.open.contains(&path) {
            return Err(Error::invalid(format!("{path} extends itself")));
        }
        if self.open.len() == DEEPEST {
            return Err(Error::limit("the chain of files that extend each other", "16 files"));
        }
        let bytes = self.bytes(&path)?;
        self.open.push(path);
        let outcome = format::parse(&bytes, kind).and_then(|json| read(self, &json));
        self.open.pop();
        outcome.map_err(|error| error.within(name))
    }

    fn path_of(&self, name: &str) -> String {
        path_from(self.open.last().map_or("", String::as_str), name)
    }

    fn bytes(&mut self, path: &str) -> Result<Vec<u8>> {
        let bytes =
            (self.read)(path).map_err(|error| Error::invalid(format!("cannot read {path}: {error}")))?;
        self.files_read += 1;
        self.bytes_read += bytes.len();
        if self.files_read > MOST_FILES || self.bytes_read > FILE_LIMIT {
            return Err(Error::limit(
                format!("what has to be read, with {path},"),
                "1,024 files and 64 MiB in all",
            ));
        }
        Ok(bytes)
    }

    fn extras(&mut self, extras: Member) -> Result<Vec<Extra>> {
        let outfit = self.outfit;
        extras
            .read(|json| outfit(json, &mut |name| self.bytes(&self.path_of(name))))
            .map(Option::unwrap_or_default)
    }

    /// A built-in cast, or the one in a file.
    pub(super) fn cast_named(&mut self, word: &str) -> Result<Cast> {
        if is_file(word) {
            return self.file(word, "cast", Self::cast);
        }
        let ids: Vec<_> = self.built_in.iter().map(|cast| cast.id()).collect();
        keyword::find("cast", word, &ids).map(|index| self.built_in[index].clone())
    }

    pub(super) fn cast(&mut self, json: &Json) -> Result<Cast> {
        let keys = [
            "format",
            "kind",
            "id",
            "extends",
            "species",
            "extras",
            "parts",
            "pages",
            "without",
            "clashes",
            "contrasts",
            "backgrounds",
            "vocabulary",
        ];
        let [_, _, id, extends, species, extras, rules @ ..] = format::fields(json, "cast", keys)?;
        let id = read_id(id, "a cast needs an \"id\", such as \"acme\"")?;
        if id.chars().count() > LONGEST_ID {
            return Err(Error::limit("a cast's id", "64 characters"));
        }
        let parent = extends.read(|json| self.cast_named(json::scalar(json)?.trim()))?;
        let parent = parent.or_else(|| self.built_in.first().map(|&classic| classic.clone()));
        let own =
            read_rules(Rules { extras: self.extras(extras)?, ..Rules::empty(&id, self.origin) }, rules)?;
        // Only `classic` has no parent.
        let parent = parent.unwrap_or_else(|| Cast {
            rules: Arc::new(Rules::empty(&id, self.origin)),
            known: Arc::default(),
            turnout: Arc::default(),
            listed: Arc::default(),
            pins: Pins::default(),
        });
        let rules = Arc::new(own.over(&parent.rules));
        rules.without.check(rules.vocabulary).map_err(|error| error.under("without"))?;
        let listed = species.read(|json| self.species_list(json, &parent))?;

        let inherit = |species: &Species| {
            // A borrowed species has rules of its own to build on.
            let borrowed = !Arc::ptr_eq(&species.rules, &parent.rules);
            let rules = if borrowed { Arc::new(own.over(&species.rules)) } else { rules.clone() };
            Species { weight: species.weight, ..Species::new(species.table.clone(), rules) }
        };
        let listed: Vec<_> = listed.as_deref().unwrap_or(&parent.turnout).iter().map(inherit).collect();
        let mut known: Vec<_> = parent.known.iter().map(inherit).collect();
        for species in &listed {
            enlist(&mut known, species);
        }
        let turnout: Arc<[_]> = listed.into_iter().filter(|species| species.weight > 0.0).collect();
        Ok(Cast { rules, known: known.into(), listed: turnout.clone(), turnout, pins: Pins::default() })
    }

    /// Reads `{"human": 3, "fox.json": 1}`, or a list of them that are equally likely.
    fn species_list(&mut self, json: &Json, parent: &Cast) -> Result<Vec<Species>> {
        check_count(json)?;
        let list = match json.as_object() {
            Some(entries) => entries
                .iter()
                .map(|(word, entry)| self.listed_species(word, entry, parent))
                .collect::<Result<_>>()?,
            None => json::items(json, |word| self.species_named(json::scalar(word)?.trim(), parent))?,
        };
        for (index, species) in list.iter().enumerate() {
            if list[..index].iter().any(|other| other.id() == species.id()) {
                return Err(Error::invalid(format!("two of them have the id {:?}", excerpt(species.id()))));
            }
        }
        if !list.iter().any(|species| species.weight > 0.0) {
            return Err(Error::invalid("a cast needs at least one species with a weight above 0"));
        }
        Ok(list)
    }

    /// `entry` is a weight, or an object with a weight and changes to the species' table.
    fn listed_species(&mut self, word: &str, entry: &Json, parent: &Cast) -> Result<Species> {
        let species = self.species_named(word.trim(), parent)?;
        let read = || {
            if !entry.is_object() {
                return Ok(Species { weight: json::weight(entry)?, ..species });
            }
            let [weight, extras, changes @ ..] =
                json::fields(entry, ["weight", "extras", "base", "parts", "archetypes"])?;
            let mut table = species.table.inherited_as(species.id(), self.origin)?.extended(changes)?;
            join(&mut table.extras, &self.extras(extras)?);
            let weight = weight.read(json::weight)?.unwrap_or(1.0);
            Ok(Species { weight, ..Species::new(Arc::new(table), species.rules) })
        };
        read().map_err(|error: Error| error.under(word))
    }

    /// A species that a cast has or can borrow, or the one in a file.
    pub(super) fn species_named(&mut self, word: &str, cast: &Cast) -> Result<Species> {
        if is_file(word) {
            return self.file(word, "species", |loader, json| loader.species(json, cast));
        }
        cast.find_species(word, self.built_in.iter().copied())
    }

    /// A species of a cast, which is where it finds one that it extends.
    pub(super) fn species(&mut self, json: &Json, cast: &Cast) -> Result<Species> {
        let [_, _, id, extends, extras, dice @ ..] = format::fields(
            json,
            "species",
            ["format", "kind", "id", "extends", "extras", "base", "parts", "archetypes"],
        )?;
        let id = read_id(id, "a species needs an \"id\", such as \"newt\"")?;
        let (mut table, rules) = match extends
            .read(|json| self.species_named(json::scalar(json)?.trim(), cast))?
        {
            Some(parent) => (parent.table.inherited_as(&id, self.origin)?, parent.rules),
            None => (SpeciesTable { id, origin: self.origin, ..SpeciesTable::default() }, cast.rules.clone()),
        };
        join(&mut table.extras, &self.extras(extras)?);
        Ok(Species::new(Arc::new(table.extended(dice)?), rules))
    }
}

fn read_id(id: Member, complaint: &str) -> Result<String> {
    let id = id.read(json::scalar)?.map(|id| id.trim().to_owned());
    id.filter(|id| !id.is_empty()).ok_or_else(|| Error::invalid(complaint))
}

fn read_rules(empty: Rules, members: [Member; 7]) -> Result<Rules> {
    let [parts, pages, without, clashes, contrasts, backgrounds, vocabulary] = members;
    Ok(Rules {
        dice: DiceTable::read(parts)?,
        pages: pages.read(|json| check_count(json).and_then(|()| Pages::read(json)))?,
        without: without.read(Exclusions::read)?.unwrap_or_default(),
        clashes: [list(clashes, Clash::of_choices)?, list(contrasts, Clash::of_colors)?].concat(),
        backgrounds: list(backgrounds, |color| Color::from_digits(&json::scalar(color)?))?,
        vocabulary: vocabulary.read(format::number)?.map_or(empty.vocabulary, Vocabulary::of),
        ..empty
    })
}

fn list<T>(member: Member, read: impl FnMut(&Json) -> Result<T>) -> Result<Vec<T>> {
    member
        .read(|json| check_count(json).and_then(|()| json::items(json, read)))
        .map(Option::unwrap_or_default)
}

fn check_count(json: &Json) -> Result<()> {
    match json.as_array().map(Vec::len).or(json.as_object().map(serde_json::Map::len)) {
        Some(count) if count > MOST_ITEMS => {
            Err(Error::limit(format!("a list of {count} in a cast"), "256 items"))
        }
        _ => Ok(()),
    }
}
