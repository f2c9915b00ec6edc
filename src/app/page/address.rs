//! The address's fragment, as keys and values: `screen=board&cast=storybook&seed=7&grid=7x5`.
//!
//! A creature is its `cast`, its `seed` or `name`, its `species`, and a key such as `eyes.style` for each
//! edit; or else a `code`. On a board, a cell that is not as it was rolled has the same keys after its
//! number: `12.eyes.style=dot`.
//! With no `cast` it is `classic`.

use crate::app::deferred::{read_creature, seed_from_name, write_creature};
use crate::app::notice::Notice;
use crate::app::platform::fresh_seed;
use crate::app::screens::{CardScreen, LARGEST_GRID};
use crate::app::work::{Origin, Work};
use crate::app::{App, Tab};
use crate::keyword::{Keyword, excerpt, find, pair};
use crate::recipe::{self, ARCHETYPE, Cast, Choices, Document, MAX_SEED, Recipe, Species, material_slots};
use crate::{Error, Result};

const SCREENS: [&str; 5] = ["board", "edit", "card", "pet", "how"];
/// A board whose own cells would take more keys than this is linked to without them.
const MOST_KEYS: usize = 400;
/// The key of a link that has had to leave something out.
const PARTIAL: &str = "partial";

pub(in crate::app) type Link = Vec<(String, String)>;

/// The keys that have a value.
fn link<const N: usize>(keys: [(&str, Option<String>); N]) -> Link {
    keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn partial() -> Link {
    link([(PARTIAL, Some("yes".to_owned()))])
}

pub(super) fn is_partial(link: &Link) -> bool {
    link.iter().any(|(key, _)| key == PARTIAL)
}

pub(super) fn screen(name: &str) -> Result<Tab> {
    name.parse().or_else(|_| find("screen", name, &SCREENS).map(|index| Tab::ALL[index]))
}

fn id_unless_classic(cast: &Cast) -> Option<String> {
    (cast.id() != Cast::classic().id()).then(|| cast.id().to_owned())
}

pub(super) fn of(app: &App) -> Link {
    let work = app.session.work();
    let rest = match app.session.tab {
        Tab::Board => of_board(work),
        Tab::Editor => write_creature(&work.creature, Cast::classic(), &[]),
        Tab::Card => of_card(&app.screens.card),
        Tab::Pet => link([("hour", app.screens.pet.hour.map(|hour| hour.to_string()))]),
        Tab::How => link([("seed", Some(app.screens.how.hand.to_string()))]),
    };
    [link([("screen", Some(SCREENS[app.session.tab.index()].to_owned()))]), rest].concat()
}

/// It is only partial if it rests on a user's own files. Its cast is left out if it is the `implied` one, and
/// its species if `among` would choose that anyway.
pub(in crate::app) fn of_creature(recipe: &Recipe, implied: &Cast, among: &[Species]) -> Link {
    let species = recipe.dice();
    let has_archetype = recipe.archetype().is_none_or(|name| species.archetypes().any(|each| each == name));
    if species.origins() != [recipe::Origin::BuiltIn; 2] || !has_archetype || !recipe.extras().is_empty() {
        return partial();
    }
    let seed = recipe.seed();
    let is_named = recipe.name().is_some_and(|name| seed_from_name(name).ok() == Some(seed));
    let is_chosen = !among.is_empty() && Species::for_seed(among, seed).id() == species.id();
    let who = link([
        ("cast", (recipe.cast() != implied.id()).then(|| recipe.cast().to_owned())),
        ("name", recipe.name().map(str::to_owned)),
        ("seed", (!is_named).then(|| seed.to_string())),
        ("species", (!is_chosen).then(|| species.id().to_owned())),
    ]);
    [who, recipe.edits()].concat()
}

fn of_card(screen: &CardScreen) -> Link {
    let Some(card) = &screen.card else {
        let fixed = screen.fixed.as_ref().map(|species| species.id().to_owned());
        return link([("cast", id_unless_classic(&screen.cast)), ("species", fixed)]);
    };
    let cast = Cast::named(card.recipe().cast()).ok().filter(|_| screen.fixed.is_none());
    write_creature(card.recipe(), Cast::classic(), cast.as_ref().map_or(&[], Cast::species))
}

fn of_board(work: &Work) -> Link {
    let grid @ [columns, rows] = work.grid();
    let species = Choices::of(&work.cast).species;
    let kept: Vec<_> = work.choices.kept.iter().map(usize::to_string).collect();
    let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
    let heading = link([
        ("cast", id_unless_classic(&work.cast)),
        ("seed", Some(work.board.seed().to_string())),
        ("grid", Some(format!("{columns}x{rows}"))),
        ("species", list(species)),
        ("material", work.choices.material_name()),
        ("kept", list(kept)),
    ]);
    if !can_be_chosen(grid) || work.board.creatures().len() != columns * rows {
        return [heading, partial()].concat();
    }
    let mut cells = Link::new();
    for cell in work.own_cells() {
        let creature = write_creature(&work.board.creatures()[cell], &work.cast, &[]);
        if is_partial(&creature) || cells.len() + creature.len() > MOST_KEYS {
            return [heading, partial()].concat();
        }
        cells.extend(creature.into_iter().map(|(key, value)| (format!("{cell}.{key}"), value)));
    }
    [heading, cells].concat()
}

fn can_be_chosen(grid: [usize; 2]) -> bool {
    grid.into_iter().zip(LARGEST_GRID).all(|(count, most)| (1..=most).contains(&count))
}

/// The keys that have yet to be read, and the first thing that was wrong.
pub(in crate::app) struct Reader {
    link: Link,
    problem: Option<Error>,
}

impl Reader {
    fn new(address: Link) -> Self {
        let link = address.into_iter().take(2 * MOST_KEYS).map(|(key, value)| (key.to_lowercase(), value));
        Self { link: link.collect(), problem: None }
    }

    fn screen(&mut self) -> Tab {
        let named = self.link.iter().any(|(key, _)| key == "name" || key == "code");
        self.take("screen", screen).unwrap_or(if named { Tab::Card } else { Tab::Board })
    }

    fn note<T>(&mut self, key: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| _ = self.problem.get_or_insert(error.within(excerpt(key)))).ok()
    }

    fn take<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let (_, value) = self.link.extract_if(.., |(each, _)| each == key).last()?;
        self.note(key, parse(&value))
    }

    /// The seed and the name, of which either may be missing.
    fn seed(&mut self, prefix: &str) -> (Option<u64>, Option<String>) {
        let (named, name) =
            self.take(&format!("{prefix}name"), |name| Ok((seed_from_name(name)?, name.to_owned()))).unzip();
        let number = |text: &str| {
            let seed = text.trim().parse().ok().filter(|&seed| seed <= MAX_SEED);
            seed.ok_or_else(|| {
                Error::invalid(format!("{:?} is not a number from 0 to {MAX_SEED}", excerpt(text)))
            })
        };
        (self.take(&format!("{prefix}seed"), number).or(named), name)
    }

    /// The cast that is named, or else the `usual` one, with only the species that are named turning up.
    fn cast(&mut self, prefix: &str, usual: &Cast) -> Cast {
        let cast = self.take(&format!("{prefix}cast"), Cast::named).unwrap_or_else(|| usual.clone());
        let narrowed = |ids: &str| {
            let species = ids.split(',').take(64).map(|id| cast.species_named(id));
            cast.with_species(&species.collect::<Result<Vec<_>>>()?)
        };
        self.take(&format!("{prefix}species"), narrowed).unwrap_or(cast)
    }

    /// A creature, from every key that has a prefix. If it has no code, seed or name, it takes the `usual`
    /// seed.
    pub(in crate::app) fn creature(
        &mut self,
        prefix: &str,
        cast: &Cast,
        usual: Option<u64>,
    ) -> Option<Recipe> {
        let (seed, name) = self.seed(prefix);
        let coded = self.take(&format!("{prefix}code"), Recipe::from_code);
        let mut recipe =
            coded.or_else(|| Some(self.rolled(prefix, cast, seed.or(usual)?)))?.named(name.as_deref());
        let is_edit =
            |key: &str| key.strip_prefix(prefix).is_some_and(|key| key == "base" || key.contains('.'));
        for (key, value) in self.link.extract_if(.., |(key, _)| is_edit(key)).collect::<Link>() {
            self.note(&key, recipe.apply(&key[prefix.len()..], &value));
        }
        Some(recipe)
    }

    fn rolled(&mut self, prefix: &str, cast: &Cast, seed: u64) -> Recipe {
        let species = Species::for_seed(cast.species(), seed);
        let named = |name: &str| (!name.is_empty()).then(|| species.archetype_named(name)).transpose();
        match self.take(&format!("{prefix}{ARCHETYPE}"), named) {
            Some(archetype) => species.roll_as(archetype, seed),
            None => species.roll(seed),
        }
    }

    fn board(&mut self, work: &mut Work) -> Result<()> {
        let grid = self.take("grid", |text| {
            let grid = pair(text).map(|grid| grid.map(|count| count as usize));
            grid.filter(|&grid| can_be_chosen(grid))
                .ok_or_else(|| Error::invalid(format!("{:?} is not a grid from 1x1 to 20x12", excerpt(text))))
        });
        let material = self.take("material", |text| material_slots()[0].param().kind.parse(text));
        work.cast = self.cast("", Cast::classic());
        work.choices = Choices { material, ..Choices::of(&work.cast) };
        let mut board =
            work.rolled(self.seed("").0.unwrap_or_else(fresh_seed), grid.unwrap_or(work.grid()))?;
        for (cell, recipe) in board.creatures_mut().iter_mut().enumerate() {
            let prefix = format!("{cell}.");
            if self.link.iter().any(|(key, _)| key.starts_with(&prefix)) {
                let cast = self.cast(&prefix, &work.cast.with_species(std::slice::from_ref(recipe.dice()))?);
                if let Some(own) = read_creature(self, &prefix, &cast, Some(recipe.seed())) {
                    *recipe = own;
                }
            }
        }
        let cells = board.creatures().len();
        let cell = |text: &str| {
            text.parse::<usize>()
                .ok()
                .filter(|&cell| cell < cells)
                .ok_or_else(|| Error::invalid("there is no such cell"))
        };
        let kept = self.take("kept", |list| list.split(',').map(cell).collect::<Result<Vec<_>>>());
        work.choices.kept.extend(kept.into_iter().flatten());
        work.open(Document::Board(board.with_choices(&work.choices)), None);
        Ok(())
    }
}

/// The cast of every screen of a page that opens at an address. A link that says who is shown, or that asks
/// for a name, keeps the creatures that it has always given.
pub(super) fn starting_cast(address: &Link) -> Cast {
    let mut reader = Reader::new(address.clone());
    let usual = match reader.screen() {
        Tab::Board | Tab::Editor if reader.link.is_empty() => Cast::storybook(),
        Tab::Pet | Tab::How => Cast::storybook(),
        Tab::Board | Tab::Editor | Tab::Card => Cast::classic(),
    };
    reader.take("cast", Cast::named).unwrap_or_else(|| usual.clone())
}

/// Shows what an address, a list of pairs, asks for. Whatever makes no sense in it is left at its default,
/// with a note. Returns whether it asked for more than a screen.
pub(super) fn visit(app: &mut App, address: Link) -> bool {
    let mut reader = Reader::new(address);
    let session = &mut app.session;
    session.tab = reader.screen();
    let asked = !reader.link.is_empty();
    let is_partial = reader.take(PARTIAL, |_| Ok(())).is_some();
    match session.tab {
        _ if !asked => {}
        Tab::Board => session.attempt(|work| reader.board(work)),
        Tab::Pet => app.screens.pet.hour = reader.take("hour", crate::pet::hour),
        Tab::How => app.screens.how.hand = reader.seed("").0.unwrap_or(app.screens.how.hand),
        Tab::Editor => {
            let cast = reader.cast("", Cast::classic());
            if let Some(document) =
                read_creature(&mut reader, "", &cast, Some(fresh_seed())).map(Document::Creature)
            {
                session.take_up(document.clone(), Origin::of(document, None));
            }
        }
        Tab::Card => {
            let cast = reader.cast("", Cast::classic());
            app.screens.card.turn_to(read_creature(&mut reader, "", &cast, None), &cast, session);
        }
    }
    if let Some((key, _)) = reader.link.pop() {
        reader.note::<()>(&key, Err(Error::invalid("this screen has no such setting")));
    }
    if is_partial {
        let words =
            "This link could not hold all that its sender saw, so some of this differs. Ask for a file.";
        session.say(Notice::trouble(words.to_owned()));
    } else if let Some(problem) = reader.problem {
        session
            .say(Notice::trouble(format!("Part of the address made no sense, and was left out. {problem}")));
    }
    asked
}
