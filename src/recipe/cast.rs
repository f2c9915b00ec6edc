//! Casts: named, frozen sets of dice.

use std::sync::Arc;

use super::origin::Origin;
use super::rules::Rules;
use super::setting::Setting;
use super::species::{Pins, Species};
use crate::geometry::Color;
use crate::parts::Base;
use crate::{Result, keyword};

/// Which species turn up and how often, their dice, and what does not go together.
///
/// A name or a seed rolls the same values in the same cast in every release. `classic` is the cast wherever none is
/// named, as in [`Recipe::from_name`](crate::Recipe::from_name).
///
/// ```
/// use menagerie::Cast;
///
/// let storybook = Cast::named("storybook")?;
/// assert_eq!(storybook.roll_name("Ada")?.cast(), "storybook");
///
/// let acme = Cast::from_json(r#"{"id": "acme", "extends": "storybook", "species": {"fox": 1}}"#)?;
/// assert_eq!(acme.roll(7).species(), "fox");
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cast {
    pub(super) rules: Arc<Rules>,
    /// Every species that it has a table for, whether or not that turns up.
    pub(super) known: Arc<[Species]>,
    /// Those that turn up, with their weights. There is at least one.
    pub(super) turnout: Arc<[Species]>,
    /// Those that its file lists, which turn up until others are asked for.
    pub(super) listed: Arc<[Species]>,
    /// What a user asks of all of them, which they already carry.
    pub(super) pins: Pins,
}

impl Cast {
    /// Its name.
    pub fn id(&self) -> &str {
        &self.rules.id
    }

    /// The species that turn up, for [`Board::roll`](crate::Board::roll).
    pub fn species(&self) -> &[Species] {
        &self.turnout
    }

    /// Colours that suit it, to put behind a picture.
    pub fn backgrounds(&self) -> &[Color] {
        &self.rules.backgrounds
    }

    /// The same cast with one die replaced, in every species.
    #[must_use]
    pub fn with_setting(&self, setting: Setting) -> Self {
        let mut pins = Pins::default();
        pins.set(setting);
        self.covered_with(&pins)
    }

    /// The same cast, with everyone on one base.
    ///
    /// A drawn species that is asked to be plush gives way to its cousin, and the other way about: a cat to a
    /// kitten, and a drake to a dinosaur. For one with no cousin, the seed chooses among all of those.
    ///
    /// ```
    /// use menagerie::{Base, Cast, Species};
    ///
    /// let cats = Cast::named("storybook")?.with_species(&[Species::named("cat")?])?;
    /// assert_eq!(cats.with_base(Base::Plush).roll(7).species(), "kitten");
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    #[must_use]
    pub fn with_base(&self, base: Base) -> Self {
        self.covered_with(&Pins { base: Some(base), ..Pins::default() })
    }

    /// The same cast, never rolling some values: `hat.style=pirate,top`. Whoever rolled another still does.
    pub fn without(&self, values: &str) -> Result<Self> {
        self.pinned(&Pins { without: values.parse()?, ..Pins::default() })
    }

    pub(crate) fn pinned(&self, pins: &Pins) -> Result<Self> {
        let cast = self.covered_with(pins);
        cast.pins.check(&cast.rules).map(|()| cast)
    }

    fn covered_with(&self, pins: &Pins) -> Self {
        let pinned = |list: &[Species]| list.iter().map(|species| self.enrolled(species, pins)).collect();
        let [known, turnout, listed] = [&*self.known, &self.turnout, &self.listed].map(pinned);
        let mut cast = Self { known, turnout, listed, ..self.clone() };
        cast.pins.cover_with(pins);
        cast
    }

    /// A species with some more pins, and with whoever stands in for it on the cast's base.
    pub(super) fn enrolled(&self, species: &Species, pins: &Pins) -> Species {
        let stand_ins = pins.base.map_or(species.stand_ins.clone(), |base| self.stand_ins(species, base));
        Species { stand_ins, ..species.clone().pinned(pins) }
    }

    pub(crate) fn origin(&self) -> Origin {
        self.rules.origin
    }

    /// One of its own species, or else that of the first of some `others` to have it.
    pub(super) fn find_species<'a>(
        &self,
        id: &str,
        others: impl Iterator<Item = &'a Self>,
    ) -> Result<Species> {
        if let Some(own) = self.known.iter().find(|species| species.id() == id) {
            return Ok(own.clone());
        }
        let all = self.species_among(others);
        let ids: Vec<_> = all.iter().map(Species::id).collect();
        keyword::find("species", id, &ids).map(|index| all[index].clone())
    }

    /// Its own species, and then those that only some `others` have. One that is borrowed keeps the rules of its
    /// own cast under these, since those know its parts.
    pub(super) fn species_among<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Vec<Species> {
        let mut all = self.known.to_vec();
        for species in others.flat_map(|other| other.known.iter()) {
            if all.iter().all(|each| each.id() != species.id()) {
                let rules = Arc::new(self.rules.over(&species.rules));
                all.push(self.enrolled(&Species::new(species.table.clone(), rules), &self.pins));
            }
        }
        all
    }
}

/// Puts a species in place of the one with its id, or else at the end.
pub(super) fn enlist(known: &mut Vec<Species>, species: &Species) {
    let species = Species { weight: 1.0, ..species.clone() };
    match known.iter_mut().find(|each| each.id() == species.id()) {
        Some(old) => *old = species,
        None => known.push(species),
    }
}
