//! What a cast lays over every one of its species.

use super::clash::Clash;
use super::dice_table::DiceTable;
use super::exclusion::Exclusions;
use super::origin::Origin;
use super::page::Pages;
use super::vocabulary::Vocabulary;
use crate::geometry::Color;
use crate::parts::Extra;

#[derive(Clone, Debug)]
pub(super) struct Rules {
    /// The cast's id.
    pub(super) id: String,
    pub(super) origin: Origin,
    /// What the usual dice may roll.
    pub(super) vocabulary: &'static Vocabulary,
    /// These beat the dice of species and archetypes.
    pub(super) dice: DiceTable,
    /// The dice of one of these come next. `None` leaves them to the parent.
    pub(super) pages: Option<Pages>,
    pub(super) without: Exclusions,
    /// They are settled in this order.
    pub(super) clashes: Vec<Clash>,
    pub(super) backgrounds: Vec<Color>,
    pub(super) extras: Vec<Extra>,
}

impl Rules {
    /// Rules that add nothing to any others.
    pub(super) fn empty(id: &str, origin: Origin) -> Self {
        Self {
            id: id.to_owned(),
            origin,
            vocabulary: Vocabulary::of(1),
            dice: DiceTable::default(),
            pages: None,
            without: Exclusions::default(),
            clashes: Vec::new(),
            backgrounds: Vec::new(),
            extras: Vec::new(),
        }
    }

    /// These rules on top of a parent's.
    pub(super) fn over(&self, parent: &Self) -> Self {
        let mut all = Self { id: self.id.clone(), origin: self.origin, ..parent.clone() };
        all.vocabulary = Vocabulary::of(self.vocabulary.format.max(parent.vocabulary.format));
        all.dice.cover_with(&self.dice);
        all.pages = self.pages.clone().or(all.pages);
        // Whoever asks for a value by name means it, even if the parent goes without.
        all.without.forgive(|slot, value| {
            self.dice.get(slot).is_some_and(|die| die.listed().any(|each| each == value))
        });
        all.without.extend(&self.without);
        all.clashes.extend(self.clashes.iter().filter(|clash| !parent.clashes.contains(clash)).cloned());
        super::extras::join(&mut all.extras, &self.extras);
        if !self.backgrounds.is_empty() {
            all.backgrounds.clone_from(&self.backgrounds);
        }
        all
    }
}
