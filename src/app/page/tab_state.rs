//! All of a tab's work, kept by the browser for as long as the tab lives, so that a reload loses none of it.

use std::path::Path;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;

use crate::app::Tab;
use crate::app::session::Session;
use crate::app::work::{Origin, Work, material_slots};
use crate::recipe::{Cast, Document};

/// A tab may be reloaded into a later release, so these fields keep their names and their meaning. Only the
/// documents are essential: any other field that cannot be read is left out.
#[derive(Serialize, Deserialize)]
pub(super) struct TabState {
    /// The board, and the editor's creature.
    documents: Vec<OpenDocument>,
    #[serde(default, deserialize_with = "or_default")]
    kept: Vec<usize>,
    #[serde(default, deserialize_with = "or_default")]
    cast: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    species: Vec<String>,
    #[serde(default, deserialize_with = "or_default")]
    material: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    cell: Option<usize>,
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
            kept: work.kept.iter().copied().collect(),
            cast: Some(work.cast.id().to_owned()),
            species: work.cast.species().iter().map(|species| species.id().to_owned()).collect(),
            material: work.material.map(|value| material_slots()[0].param().kind.text(value)),
            cell: work.cell,
        }
    }

    /// Returns whether it could be read. If not, nothing has changed.
    pub(super) fn restore(&self, session: &mut Session) -> bool {
        let Ok(work) = self.laid_over(session.work().clone()) else { return false };
        session.change(|now| *now = work);
        // The address cannot hold everything, and what it could not no longer matters.
        session.notice = None;
        // The drafts move to new names, in case this tab is a copy of one that is still open.
        if session.keep_drafts() {
            for old in self.documents.iter().filter_map(|document| document.draft.as_ref()) {
                session.storage.discard(Path::new(old));
            }
        }
        true
    }

    fn cast(&self) -> Cast {
        let cast =
            self.cast.as_ref().and_then(|id| Cast::named(id).ok()).unwrap_or_else(|| Cast::classic().clone());
        if cast.species().iter().map(|species| species.id()).eq(&self.species) {
            // They keep their weights.
            return cast;
        }
        let species: Vec<_> = self.species.iter().filter_map(|id| cast.species_named(id).ok()).collect();
        cast.with_species(&species).unwrap_or(cast)
    }

    fn laid_over(&self, mut work: Work) -> crate::Result<Work> {
        for open in &self.documents {
            let document = Document::read(&open.recipe)?;
            let origin = Origin {
                clean: open.saved.then(|| document.clone()),
                file: open.file.as_ref().map(Into::into),
                draft: None,
            };
            work.take_up(document, Rc::new(origin.into()));
        }
        let cells = work.board.creatures().len();
        work.kept = self.kept.iter().copied().filter(|&cell| cell < cells).collect();
        work.cell = self.cell.filter(|&cell| cell < cells);
        work.cast = self.cast();
        work.material =
            self.material.as_ref().and_then(|name| material_slots()[0].param().kind.parse(name).ok());
        Ok(work)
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
            draft: origin.draft.as_ref().and_then(|(path, _)| text(path)),
        }
    }
}
