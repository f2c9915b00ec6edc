//! The address's fragment, as keys and values: `screen=board&seed=7&grid=7x5`.
//!
//! A creature is its `seed` or `name`, its `species`, and a key such as `eyes.style` for each edit. On a board,
//! a cell that is not as it was rolled has the same keys after its number: `12.eyes.style=dot`.

use serde_json::Value as Json;

use crate::app::notice::Notice;
use crate::app::platform::fresh_seed;
use crate::app::screens::LARGEST_GRID;
use crate::app::work::{Origin, Work, material_slots};
use crate::app::{App, Tab};
use crate::keyword::{Keyword, excerpt, find, pair};
use crate::recipe::{Document, MAX_SEED, Recipe, Species, seed_from_name};
use crate::{Error, Result};

const SCREENS: [&str; 5] = ["board", "edit", "card", "pet", "how"];
/// A board whose own cells would take more keys than this is linked to without them.
const MOST_KEYS: usize = 400;

type Link = Vec<(String, String)>;

fn ids(species: &[Species]) -> String {
    species.iter().map(Species::id).collect::<Vec<_>>().join(",")
}

pub(super) fn of(app: &App) -> Link {
    let (tab, work, card) = (app.session.tab, app.session.work(), &app.screens.card);
    let fixed = card.fixed.as_ref().map(|species| vec![("species".to_owned(), species.id().to_owned())]);
    let rest = match (tab, &card.card) {
        (Tab::Board, _) => Some(of_board(work)),
        (Tab::Editor, _) => work.creature.to_link(&[]),
        (Tab::Card, Some(dealt)) => {
            dealt.recipe().to_link(&if fixed.is_some() { Vec::new() } else { Species::usual() })
        }
        (Tab::Card, None) => fixed,
        (Tab::Pet, _) => app.screens.pet.hour.map(|hour| vec![("hour".to_owned(), hour.to_string())]),
        (Tab::How, _) => Some(vec![("seed".to_owned(), app.screens.how.hand.to_string())]),
    };
    [("screen".to_owned(), SCREENS[tab.index()].to_owned())]
        .into_iter()
        .chain(rest.into_iter().flatten())
        .collect()
}

fn of_board(work: &Work) -> Link {
    let ([columns, rows], [material, _]) = (work.grid(), material_slots());
    let kept: Vec<_> = work.kept.iter().map(usize::to_string).collect();
    let whole = [
        ("seed", Some(work.board.seed().to_string())),
        ("grid", Some(format!("{columns}x{rows}"))),
        ("species", Some(ids(&work.species)).filter(|own| *own != ids(&Species::usual()))),
        ("material", work.material.map(|value| material.param().kind.text(value))),
        ("kept", Some(kept.join(",")).filter(|kept| !kept.is_empty())),
    ];
    let of_cell = |cell: usize| {
        let link = work.board.creatures()[cell].to_link(&[]).into_iter().flatten();
        link.map(move |(key, value)| (format!("{cell}.{key}"), value))
    };
    let cells: Link = work.own_cells().into_iter().flat_map(of_cell).take(MOST_KEYS + 1).collect();
    let whole = whole.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    whole.chain(Some(cells).filter(|cells| cells.len() <= MOST_KEYS).into_iter().flatten()).collect()
}

/// The keys that have yet to be read, and the first thing that was wrong.
struct Reader {
    link: Link,
    problem: Option<Error>,
}

impl Reader {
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

    fn species(&mut self, prefix: &str) -> Option<Vec<Species>> {
        self.take(&format!("{prefix}species"), |ids| ids.split(',').take(64).map(Species::named).collect())
    }

    /// A creature, from every key that has a prefix.
    fn creature(&mut self, prefix: &str, (seed, name): (u64, Option<String>), among: &[Species]) -> Recipe {
        let mut recipe = Species::for_seed(among, seed).roll(seed).with_name(name.as_deref());
        let is_edit =
            |key: &str| key.strip_prefix(prefix).is_some_and(|key| key == "base" || key.contains('.'));
        for (key, value) in self.link.extract_if(.., |(key, _)| is_edit(key)).collect::<Link>() {
            self.note(&key, recipe.follow(&key[prefix.len()..], &value));
        }
        recipe
    }

    fn board(&mut self, work: &mut Work) -> Result<()> {
        let grid = self.take("grid", |text| {
            let grid = pair(text).map(|grid| grid.map(|count| count as usize));
            let fits = |grid: &[usize; 2]| (0..2).all(|axis| (1..=LARGEST_GRID[axis]).contains(&grid[axis]));
            grid.filter(fits)
                .ok_or_else(|| Error::invalid(format!("{:?} is not a grid from 1x1 to 20x12", excerpt(text))))
        });
        let material = self.take("material", |text| material_slots()[0].param().kind.parse(text));
        (work.species, work.material) = (self.species("").unwrap_or_else(Species::usual), material);
        let mut board =
            work.rolled(self.seed("").0.unwrap_or_else(fresh_seed), grid.unwrap_or(work.grid()))?;
        for (cell, recipe) in board.creatures_mut().iter_mut().enumerate() {
            let prefix = format!("{cell}.");
            if self.link.iter().any(|(key, _)| key.starts_with(&prefix)) {
                let ((seed, name), among) = (self.seed(&prefix), self.species(&prefix));
                *recipe = self.creature(
                    &prefix,
                    (seed.unwrap_or(recipe.seed()), name),
                    &among.unwrap_or(vec![recipe.dice().clone()]),
                );
            }
        }
        let cells = board.creatures().len();
        let cell = |text: &str| {
            text.parse()
                .ok()
                .filter(|&cell| cell < cells)
                .ok_or_else(|| Error::invalid("there is no such cell"))
        };
        let (kept, document) =
            (self.take("kept", |list| list.split(',').map(cell).collect()), Document::Board(board));
        work.take_up(document.clone(), Origin::of(document, None));
        (work.material, work.kept) = (material, kept.unwrap_or_default());
        Ok(())
    }
}

/// Shows what an address, a list of pairs, asks for. Whatever makes no sense in it is left at its default, with
/// a note. Returns whether it asked for more than a screen.
pub(super) fn visit(app: &mut App, address: &Json) -> bool {
    let entry = |entry: &Json| Some((entry[0].as_str()?.to_lowercase(), entry[1].as_str()?.to_owned()));
    let link = address.as_array().into_iter().flatten().filter_map(entry).take(2 * MOST_KEYS).collect();
    let (mut reader, session) = (Reader { link, problem: None }, &mut app.session);
    let screen =
        |name: &str| name.parse().or_else(|_| find("screen", name, &SCREENS).map(|index| Tab::ALL[index]));
    let named = reader.link.iter().any(|(key, _)| key == "name");
    session.tab = reader.take("screen", screen).unwrap_or(if named { Tab::Card } else { Tab::Board });
    let asked = !reader.link.is_empty();
    match session.tab {
        _ if !asked => {}
        Tab::Board => session.attempt(|work| reader.board(work)),
        Tab::Pet => app.screens.pet.hour = reader.take("hour", crate::pet::hour),
        Tab::How => app.screens.how.hand = reader.seed("").0.unwrap_or(app.screens.how.hand),
        Tab::Editor => {
            let ((seed, name), among) = (reader.seed(""), reader.species("").unwrap_or_default());
            let document =
                Document::Creature(reader.creature("", (seed.unwrap_or_else(fresh_seed), name), &among));
            session.take_up(document.clone(), Origin::of(document, None));
        }
        Tab::Card => {
            let ((seed, name), among) = (reader.seed(""), reader.species("").unwrap_or_default());
            app.screens.card.turn_to(
                seed.map(|seed| reader.creature("", (seed, name), &among)),
                among,
                session,
            );
        }
    }
    if let Some((key, _)) = reader.link.pop() {
        reader.note::<()>(&key, Err(Error::invalid("this screen has no such setting")));
    }
    if let Some(problem) = reader.problem {
        session
            .say(Notice::trouble(format!("Part of the address made no sense, and was left out. {problem}")));
    }
    asked
}
