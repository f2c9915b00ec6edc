//! Pages: the tools and the palette of one illustrator.
//!
//! A creature's seed chooses its page, as it chooses its archetype, so a recipe has nothing more to remember. A board
//! keeps to one page by passing over the seeds of any other.

use std::ptr::from_ref;
use std::sync::Arc;

use serde_json::Value as Json;

use super::dice_table::DiceTable;
use super::json;
use super::seed::SHORT_SEEDS;
use crate::geometry::Seed;
use crate::params::{Weighted, pick};
use crate::{Error, Result};

/// The most seeds that are tried for one that is on a page.
const MOST_TRIES: u64 = 2000;

/// A cast's pages. It may have none.
#[derive(Clone, Debug)]
pub(super) struct Pages(Arc<[Weighted<DiceTable>]>);

impl Pages {
    /// Reads `{"meadow": {"weight": 2, "parts": …}}`.
    pub(super) fn read(json: &Json) -> Result<Self> {
        let mut pages = Vec::new();
        for (name, json) in json::object(json)? {
            let read = || {
                let [weight, parts] = json::fields(json, ["weight", "parts"])?;
                Ok(Weighted::new(name, DiceTable::read(parts)?, weight.read(json::weight)?.unwrap_or(1.0)))
            };
            pages.push(read().map_err(|error: Error| error.under(name))?);
        }
        Ok(Self(pages.into()))
    }

    /// The dice of the page that a seed is on.
    pub(super) fn of(&self, seed: u64) -> Option<&DiceTable> {
        pick(self.0.iter(), Seed::new(seed).named("page"))
    }

    /// A board's page. An odd seed avoids those of the even ones on each side, so the next board is always another's.
    fn of_board(&self, seed: u64) -> Option<&DiceTable> {
        let taken = [seed & !1, seed + 1].map(|even| self.of(even).map(from_ref));
        let free = self
            .0
            .iter()
            .filter(|page| seed.is_multiple_of(2) || !taken.contains(&Some(from_ref(&page.option))));
        pick(free, Seed::new(seed).named("page")).or_else(|| self.of(seed))
    }

    /// A seed that is on a `board`'s page: the one `wanted` if it is, or else a short one made from that.
    pub(super) fn seed_for(&self, board: u64, wanted: u64) -> u64 {
        let page = self.of_board(board).map(from_ref);
        let made = (0..MOST_TRIES).map(|attempt| Seed::new(wanted).with(attempt).bits() % SHORT_SEEDS);
        [wanted].into_iter().chain(made).find(|&seed| self.of(seed).map(from_ref) == page).unwrap_or(wanted)
    }
}
