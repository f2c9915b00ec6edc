//! The flags that choose the dice: a cast, some of its species, and what to pin or leave out.

use std::path::Path;
use std::sync::OnceLock;

use super::declaration::flags;
use super::host::Host;
use super::unseen::Unseen;
use super::wear::Wear;
use crate::parts::{Base, Extra};
use crate::recipe::extras::check_count;
use crate::recipe::{Cast, Code, Exclusions, Pins, Setting, Species, is_file};
use crate::{Result, keyword};

flags! {
    struct DiceArgs {
        /// The cast to roll from, such as storybook, or a file of your own [default: classic]
        cast: Option<String> as "NAME|FILE.json",
        /// Species to roll from: built-in ids, or files of your own
        species: Option<String> as "ID[,ID…]|FILE.json",
        /// Breeds or callings to roll from, such as tabby or pirate; `menagerie list` has them all
        archetype: Vec<String> as "NAME[,NAME…]" split ',',
        /// How it stands: biped, sit, quad, blob, float or plush. A plush cat is a kitten, and so on
        base: Option<Base> as "BASE",
        /// Replace a parameter's dice with one value, a list a,b or a:3,b, or a range 0.2..0.4; repeatable
        set: Vec<Setting> as "part.param=VALUE",
        /// Never roll these choices; repeatable
        without: Vec<Exclusions> as "part.param=a,b",
        /// Hang your own picture on head, face, neck, chest, back, hand_left, hand_right or feet. Add ,scale=1.2 ,offset=RIGHT,UP ,angle=DEGREES or ,behind; repeatable
        wear: Vec<Wear> as "FILE.svg@POINT",
    }
    state {
        host: Host,
        /// A file may be a pipe, so each is read only once.
        loaded: OnceLock<Loaded>,
    }
}

/// What `--cast`, `--species` and `--wear` make.
#[derive(Clone)]
pub(crate) struct Loaded {
    pub(crate) cast: Cast,
    worn: Vec<Extra>,
}

impl DiceArgs {
    /// Every flag, and whether it was given.
    pub(crate) fn flags(&self) -> [(&'static str, bool); 7] {
        [
            ("--cast", self.cast.is_some()),
            ("--species", self.species.is_some()),
            ("--archetype", !self.archetype.is_empty()),
            ("--base", self.base.is_some()),
            ("--set", !self.set.is_empty()),
            ("--without", !self.without.is_empty()),
            ("--wear", !self.wear.is_empty()),
        ]
    }

    pub(crate) fn unseen(&self) -> Unseen {
        Unseen::of(&self.set, self.host)
    }

    pub(crate) fn pins(&self, code: Option<&Code>) -> Result<Pins> {
        let mut pins = Pins::default();
        pins.base = self.base;
        pins.extras.clone_from(&self.loaded(code)?.worn);
        for setting in pins.extras.clone().iter().flat_map(Extra::displaces) {
            pins.set(setting.parse()?);
        }
        for setting in &self.set {
            pins.set(setting.clone());
        }
        for values in &self.without {
            pins.without.extend(values);
        }
        Ok(pins)
    }

    /// With no `--cast`, a `code` says which it is.
    pub(crate) fn loaded(&self, code: Option<&Code>) -> Result<&Loaded> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(loaded);
        }
        let mut read = self.host.read;
        let named = |flag: &'static str, word: &str| {
            // A file's errors already name it.
            let is_file = is_file(word);
            move |error: crate::Error| if is_file { error } else { error.within(flag) }
        };
        let mut cast = match (&self.cast, code) {
            (Some(word), _) => {
                Cast::open(word, self.host.outfit, &mut read).map_err(named("--cast", word))?
            }
            (None, Some(code)) => code.cast().map_err(|error| error.within("--code"))?,
            (None, None) => Cast::classic().clone(),
        };
        if let Some(list) = &self.species {
            let open =
                |word| cast.open_species(word, self.host.outfit, &mut read).map_err(named("--species", word));
            cast = cast.with_species(&words(list).into_iter().map(open).collect::<Result<Vec<_>>>()?)?;
        }
        let mut worn = Vec::new();
        check_count(self.wear.len())?;
        for Wear(extra) in &self.wear {
            let mut read = |path: &str| self.host.bytes(path);
            worn.extend((self.host.outfit)(extra, &mut read).map_err(|error| error.within("--wear"))?);
        }
        let issued = cast.species().iter().flat_map(Species::extras);
        let mut omitted = Vec::from_iter(issued.chain(worn.clone()).filter_map(|extra| extra.warning()));
        omitted.dedup();
        for warning in self.set.iter().filter_map(repeat_warning).chain(omitted) {
            (self.host.warn)(&warning);
        }
        Ok(self.loaded.get_or_init(|| Loaded { cast, worn }))
    }

    /// The cast with every flag applied.
    pub(crate) fn cast(&self, code: Option<&Code>) -> Result<Cast> {
        let cast =
            self.loaded(code)?.cast.pinned(&self.pins(code)?).map_err(|error| error.within("--without"))?;
        if self.archetype.is_empty() {
            return Ok(cast);
        }
        // Unless species are named, an archetype brings its own: `--archetype robin` needs no `--species bird`.
        let mut chosen = self.of_archetypes(cast.species());
        if chosen.is_err() && self.species.is_none() {
            chosen = self.of_archetypes(&cast.all_species());
        }
        cast.with_species(&chosen.map_err(|error| error.within("--archetype"))?)
    }

    /// Those of some species that have any of the archetypes, each held to those that it has.
    fn of_archetypes(&self, among: &[Species]) -> Result<Vec<Species>> {
        let mut known: Vec<_> = among.iter().flat_map(Species::archetypes).collect();
        known.sort_unstable();
        known.dedup();
        for name in &self.archetype {
            keyword::find("archetype", name, &known)?;
        }
        let narrowed = |species: &Species| {
            let only: Vec<_> =
                self.archetype.iter().filter_map(|name| species.archetype_named(name).ok()).collect();
            (!only.is_empty())
                .then(|| species.clone().with_archetypes(only.into_iter().map(str::to_owned).collect()))
        };
        Ok(among.iter().filter_map(narrowed).collect())
    }
}

/// A list's words, unless it is all one file's name.
fn words(list: &str) -> Vec<&str> {
    if is_file(list) && Path::new(list).is_file() {
        vec![list]
    } else {
        list.split(',').map(str::trim).collect()
    }
}

/// A repeat has always counted once, and to weigh it now would change whom a seed rolls.
fn repeat_warning(Setting { slot, die }: &Setting) -> Option<String> {
    let listed: Vec<_> = die.listed().collect();
    let index = (0..listed.len()).find(|&index| listed[..index].contains(&listed[index]))?;
    let word = slot.param().kind.text(listed[index]);
    Some(format!("{slot} lists {word} again, which counts once; to roll it more often, write {word}:2"))
}
