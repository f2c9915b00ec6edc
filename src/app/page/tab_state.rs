//! All of a tab's work, kept by the browser for as long as the tab lives, so that a reload loses none of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;

use crate::app::Tab;
use crate::app::drafts::drawer_for;
use crate::app::files::tab_for;
use crate::app::session::Session;
use crate::app::work::Origin;
use crate::recipe::{Board, Cast, Choices, Document, material_slots};

/// A tab may be reloaded into a later release, so these fields keep their names and their meaning. Only the
/// documents are essential: any other field that cannot be read is left out.
#[derive(Serialize, Deserialize)]
pub(super) struct TabState {
    /// The board, and the editor's creature.
    documents: Vec<OpenDocument>,
    #[serde(default, deserialize_with = "or_default")]
    cell: Option<usize>,
    /// Release 0.1.0 kept the board's choices in these, and not in the board.
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    kept: Vec<usize>,
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    species: Vec<String>,
    #[serde(default, deserialize_with = "or_default", skip_serializing)]
    material: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct OpenDocument {
    recipe: Json,
    #[serde(default, deserialize_with = "or_default")]
    saved: bool,
    #[serde(default, deserialize_with = "or_default")]
    file: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    draft: Option<String>,
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(from: D) -> Result<T, D::Error> {
    Ok(T::deserialize(&Json::deserialize(from)?).unwrap_or_default())
}

impl TabState {
    pub(super) fn of(session: &Session) -> Self {
        let work = session.work();
        Self {
            documents: vec![
                OpenDocument::of(session, Tab::Board, work.board_is_saved()),
                OpenDocument::of(session, Tab::Editor, work.creature_is_saved()),
            ],
            cell: work.cell,
            kept: Vec::new(),
            species: Vec::new(),
            material: None,
        }
    }

    /// Returns whether it could be read. If not, nothing has changed.
    pub(super) fn restore(&self, session: &mut Session) -> bool {
        let documents: Result<Vec<_>, _> =
            self.documents.iter().map(|open| Document::read(&open.recipe)).collect();
        let Ok(documents) = documents else { return false };
        let mut work = session.work().clone();
        for (open, document) in self.documents.iter().zip(documents) {
            let document = match document {
                Document::Board(board) if !self.species.is_empty() => Document::Board(self.lifted(board)),
                other => other,
            };
            let drawer = drawer_for(tab_for(&document));
            let draft = open.draft.as_ref().map(PathBuf::from).filter(|key| session.data.has(drawer, key));
            let origin = Origin {
                clean: open.saved.then(|| document.clone()),
                file: open.file.as_ref().map(Into::into),
                // This tab may be a copy of one that is still open.
                draft: draft.map(|key| session.data.claim(&key, drawer)),
                drafted: None,
            };
            work.take_up(document, Rc::new(origin.into()));
        }
        work.cell = self.cell.filter(|&cell| cell < work.board.creatures().len());
        session.change(|now| *now = work);
        // The address cannot hold everything, and what it could not no longer matters.
        session.notice = None;
        true
    }

    /// A board with the choices that release 0.1.0 kept beside it.
    fn lifted(&self, board: Board) -> Board {
        let cells = board.creatures().len();
        let cast = Cast::classic();
        let species: Vec<_> = self.species.iter().filter_map(|id| cast.species_named(id).ok()).collect();
        let choices = Choices {
            material: self
                .material
                .as_ref()
                .and_then(|name| material_slots()[0].param().kind.parse(name).ok()),
            kept: self.kept.iter().copied().filter(|&cell| cell < cells).collect(),
            ..Choices::of(cast.with_species(&species).as_ref().unwrap_or(cast))
        };
        board.with_choices(&choices)
    }
}

impl OpenDocument {
    fn of(session: &Session, tab: Tab, saved: bool) -> Self {
        let (document, origin) = session.document(tab);
        let origin = origin.borrow();
        let text = |path: &Path| path.to_str().map(str::to_owned);
        Self {
            recipe: document.write(),
            saved,
            file: origin.file.as_deref().and_then(text),
            draft: origin.draft.as_deref().and_then(text),
        }
    }
}
