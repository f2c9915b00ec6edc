//! What the app opens on, and the work that it makes of that.

use std::path::PathBuf;
use std::rc::Rc;

use super::files::own_file;
use super::session::Tab;
use super::work::Work;
use crate::Result;
use crate::compose::Acting;
use crate::recipe::{Board, Cast, Document, Pins};

pub(crate) struct Start {
    pub(crate) tab: Tab,
    /// What was asked for, and the file that it came from.
    pub(crate) document: Option<(Document, Option<PathBuf>)>,
    /// For whatever was not asked for.
    pub(crate) seed: u64,
    /// What new creatures are rolled from, and what is asked of any other cast that is picked.
    pub(crate) cast: Cast,
    pub(crate) pins: Pins,
    /// Whether nothing at all was asked for, so that the editor goes on with its draft.
    pub(crate) resume: bool,
    pub(crate) acting: Acting,
    pub(crate) size: [u32; 2],
    pub(crate) mute: bool,
    /// The hour of the pet's day, in place of the clock's.
    pub(crate) hour: Option<f32>,
}

impl Start {
    /// The board that suits a window.
    pub(crate) fn grid([width, height]: [u32; 2]) -> [u32; 2] {
        if width < height { [3, 4] } else { [7, 5] }
    }

    /// What was asked for, and whatever else the seed rolls.
    pub(super) fn work(&self) -> Result<Work> {
        let Self { document, seed, cast, .. } = self;
        let [columns, rows] = match document {
            Some((Document::Board(board), None)) => {
                [board.columns(), (board.creatures().len() / board.columns()).max(1)]
            }
            _ => Self::grid(self.size).map(|count| count as usize),
        };
        let rolled = Board::roll(*seed, columns, rows, cast.species())?;
        let mut work = Work::new(rolled, cast.roll(*seed), cast.clone(), offered(cast, &self.pins));
        match document {
            // The flags that rolled it say more of what was chosen than its creatures can.
            Some((Document::Board(board), None)) if *board == *work.board => {}
            Some((document, file)) => work.open(document.clone(), file.as_deref().and_then(own_file)),
            None => {}
        }
        Ok(work)
    }
}

/// The built-in casts, with the one that was asked for in place of its namesake or after them.
fn offered(asked: &Cast, pins: &Pins) -> Rc<[Cast]> {
    let mut casts: Vec<_> = Cast::ids().filter_map(|id| Cast::named(id).ok()?.pinned(pins).ok()).collect();
    match casts.iter_mut().find(|cast| cast.id() == asked.id()) {
        Some(namesake) => *namesake = asked.as_listed(),
        None => casts.push(asked.as_listed()),
    }
    casts.into()
}
