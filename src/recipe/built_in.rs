//! The casts and species that are built in, and reading a user's own on top of them.

use std::io;
use std::sync::{Arc, OnceLock};

use super::cast::{Cast, enlist};
use super::compact::include_compact;
use super::extras::{OUTFITTER, Outfitter};
use super::format;
use super::loader::Loader;
use super::origin::Origin;
use super::rules::Rules;
use super::species::{Pins, Species};
use super::species_table::SpeciesTable;
use crate::{Error, Result, keyword};

/// A cast may use those before it. A new one goes at the end, since a species is borrowed from the first to
/// have it.
const CASTS: [&str; 7] = ["classic", "storybook", "sketchbook", "people", "animals", "monsters", "heroes"];

macro_rules! embedded {
    ($($path:literal),+ $(,)?) => { &[$(($path, include_compact!(concat!("casts/", $path)))),+] };
}

/// They are read just as a user's own files are.
const FILES: &[(&str, &[u8])] = embedded![
    "classic.json",
    "classic/human.json",
    "classic/cat.json",
    "classic/dog.json",
    "classic/imp.json",
    "classic/rabbit.json",
    "classic/bear.json",
    "classic/fox.json",
    "classic/bird.json",
    "classic/dinosaur.json",
    "classic/kitten.json",
    "classic/puppy.json",
    "classic/bunny.json",
    "classic/cub.json",
    "classic/chick.json",
    "classic/drake.json",
    "storybook.json",
    "sketchbook.json",
    "people.json",
    "animals.json",
    "monsters.json",
    "heroes.json",
    "species/adult.json",
    "species/human.json",
    "species/hero.json",
    "species/slime.json",
    "species/ghost.json",
    "species/skeleton.json",
    "species/robot.json",
    "species/bat.json",
    "species/frog.json",
    "species/mouse.json",
    "species/dragon.json",
];

fn cast(index: usize) -> &'static Cast {
    static READ: [OnceLock<Cast>; CASTS.len()] = [const { OnceLock::new() }; CASTS.len()];
    READ[index].get_or_init(|| {
        let mut read = |path: &str| {
            let file = FILES.iter().find(|(each, _)| *each == path);
            file.map(|(_, text)| text.to_vec()).ok_or(io::ErrorKind::NotFound.into())
        };
        let mut loader =
            Loader::new(&mut read, |_, _| Ok(Vec::new()), Origin::BuiltIn, (0..index).map(cast).collect());
        loader.cast_named(&format!("{}.json", CASTS[index])).expect("the tests read every built-in cast")
    })
}

fn casts() -> impl Iterator<Item = &'static Cast> {
    (0..CASTS.len()).map(cast)
}

/// Reads a user's own files.
fn load<T>(
    mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    outfit: Outfitter,
    load: impl FnOnce(&mut Loader) -> Result<T>,
) -> Result<T> {
    load(&mut Loader::new(&mut read, outfit, Origin::Own, casts().collect()))
}

fn no_files(_: &str) -> io::Result<Vec<u8>> {
    Err(io::Error::other("no other files were given; use `from_json_with`"))
}

impl Cast {
    /// The ids of the built-in casts.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        CASTS.into_iter()
    }

    /// A built-in cast.
    pub fn named(id: &str) -> Result<Self> {
        keyword::find("cast", id, &CASTS).map(|index| cast(index).clone())
    }

    /// The cast wherever none is named.
    pub(crate) fn classic() -> &'static Self {
        cast(0)
    }

    /// Reads a cast file that names no other file.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_json_with(bytes, no_files)
    }

    /// Reads a cast file. `read` gives the bytes of each file that it names, by its path from the cast's own
    /// folder.
    ///
    /// ```no_run
    /// let folder = std::path::Path::new("art");
    /// let read = |name: &str| std::fs::read(folder.join(name));
    /// let cast = menagerie::Cast::from_json_with(read("acme.json")?, read)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_json_with(
        bytes: impl AsRef<[u8]>,
        read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        load(read, OUTFITTER, |loader| loader.cast(&format::parse(bytes.as_ref(), "cast")?))
    }

    /// One of its species, whether or not that turns up. One that it lacks comes from the first cast that has
    /// it.
    pub fn species_named(&self, id: &str) -> Result<Species> {
        self.find_species(id, casts())
    }

    /// The same cast with only these species turning up, equally often. Each is rolled under this cast's
    /// rules, and one that is built in gives way to this cast's table for it.
    pub fn with_species(&self, species: &[Species]) -> Result<Self> {
        if species.is_empty() {
            return Err(Error::invalid("a cast needs at least one species"));
        }
        let mut known = self.known.to_vec();
        let mut turnout = Vec::new();
        for asked in species {
            let adopted = match asked.origin() {
                _ if self.is_home_of(asked) => self.enrolled(asked, &self.pins),
                Origin::BuiltIn => self.species_named(asked.id())?,
                _ => self.enrolled(&Species::new(asked.table.clone(), self.rules.clone()), &self.pins),
            };
            let adopted = adopted.pinned(&asked.pins).with_archetypes(asked.only.clone());
            enlist(&mut known, &adopted);
            turnout.push(Species { weight: 1.0, ..adopted });
        }
        Ok(Self { known: known.into(), turnout: turnout.into(), ..self.clone() })
    }

    fn is_home_of(&self, species: &Species) -> bool {
        let rules = &species.rules;
        // A borrowed species has rules of its own, under the name of the cast that borrowed it.
        Arc::ptr_eq(rules, &self.rules) || (self.origin() == rules.origin && self.id() == rules.id)
    }

    /// Stands in for a cast whose file is not at hand.
    pub(super) fn missing(id: &str) -> Self {
        let classic = Self::classic();
        let rules = Arc::new(Rules::empty(id, Origin::Missing).over(&classic.rules));
        let renamed = |list: &[Species]| {
            list.iter().map(|each| Species::new(each.table.clone(), rules.clone())).collect()
        };
        let [known, turnout, listed] = [&*classic.known, &classic.turnout, &classic.listed].map(renamed);
        Self { rules, known, turnout, listed, pins: Pins::default() }
    }

    /// Stands in for a species whose file is not at hand.
    pub(super) fn missing_species(&self, id: &str) -> Species {
        let table = SpeciesTable { id: id.to_owned(), ..SpeciesTable::default() };
        Species::new(Arc::new(table), self.rules.clone()).pinned(&self.pins)
    }
}

#[cfg(feature = "app")]
impl Cast {
    /// The same cast with the species that its file lists turning up, whichever have been asked for since.
    pub(crate) fn as_listed(&self) -> Self {
        Self { turnout: self.listed.clone(), ..self.clone() }
    }

    /// Whether it has the same name as another, and the same species turn up as often.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let odds = |cast: &Self| {
            Vec::from_iter(cast.species().iter().map(|each| (each.id().to_owned(), each.weight)))
        };
        self.id() == other.id() && odds(self) == odds(other)
    }
}

#[cfg(feature = "package")]
impl Cast {
    /// The cast that the app starts on when nothing is asked of it.
    pub(crate) fn storybook() -> &'static Self {
        cast(1)
    }

    /// Every species that it can roll if asked.
    pub(crate) fn all_species(&self) -> Vec<Species> {
        self.species_among(casts())
    }

    /// What a flag names is either built in or a file, which `read` gives by its whole path.
    pub(crate) fn open(
        word: &str,
        outfit: Outfitter,
        read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        load(read, outfit, |loader| loader.cast_named(word))
    }

    pub(crate) fn open_species(
        &self,
        word: &str,
        outfit: Outfitter,
        read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Species> {
        load(read, outfit, |loader| loader.species_named(word, self))
    }
}

impl Species {
    /// The ids of the built-in species.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        let mut ids = Vec::new();
        for id in casts().flat_map(|cast| cast.known.iter()).map(Self::id) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids.into_iter()
    }

    /// A built-in species, in the cast `classic`. [`Cast::species_named`] gives another cast's.
    pub fn named(id: &str) -> Result<Self> {
        Cast::classic().species_named(id)
    }

    /// The species that turn up in the cast `classic`: human, cat, dog and imp.
    pub fn usual() -> Vec<Self> {
        Cast::classic().species().to_vec()
    }

    /// The soft toys.
    #[cfg(feature = "app")]
    pub(crate) fn pets() -> Vec<Self> {
        let ids = ["kitten", "puppy", "bunny", "cub", "chick", "drake"];
        ids.into_iter().map(|id| Self::named(id).expect("these are in the cast `classic`")).collect()
    }

    /// Reads a species file that extends no other file. It is in the cast `classic` until
    /// [`Cast::with_species`] puts it in another.
    pub fn from_json(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_json_with(bytes, no_files)
    }

    /// Reads a species file. `read` gives the bytes of a file that it extends, by its path from its own
    /// folder.
    pub fn from_json_with(
        bytes: impl AsRef<[u8]>,
        read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        load(read, OUTFITTER, |loader| {
            loader.species(&format::parse(bytes.as_ref(), "species")?, Cast::classic())
        })
    }
}
