//! All of a tab's work, kept by the browser for as long as the tab lives, so that a reload loses none of it.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Value as Json, json};

use crate::app::Tab;
use crate::app::session::Session;
use crate::app::work::{Origin, material_slots};
use crate::recipe::{Document, Species};

const TABS: [Tab; 2] = [Tab::Board, Tab::Editor];

pub(super) fn of(session: &Session) -> Json {
    let work = session.work();
    let document = |(tab, saved): (Tab, bool)| {
        let (document, origin) = session.document(tab);
        let origin = origin.borrow();
        let [file, draft] = [origin.file.as_ref(), origin.draft.as_ref().map(|draft| &draft.0)]
            .map(|path| path.and_then(|path| path.to_str()));
        json!({ "recipe": document.write(), "saved": saved, "file": file, "draft": draft })
    };
    json!({
        "documents": TABS.into_iter().zip([work.board_is_saved(), work.creature_is_saved()]).map(document).collect::<Json>(),
        "kept": work.kept.iter().copied().collect::<Json>(),
        "species": work.cast.species().iter().map(Species::id).collect::<Json>(),
        "material": work.material.map(|value| material_slots()[0].param().kind.text(value)),
        "cell": work.cell,
    })
}

/// Nothing, if there is no keepsake or it cannot be read.
pub(super) fn take_up(session: &mut Session, keepsake: &Json) -> Option<()> {
    let (mut work, entries) = (session.work().clone(), keepsake["documents"].as_array()?);
    for entry in entries {
        let document = Document::read(&entry["recipe"]).ok()?;
        let origin = Origin {
            clean: (entry["saved"] == true).then(|| document.clone()),
            file: entry["file"].as_str().map(Into::into),
            draft: None,
        };
        work.take_up(document, Rc::new(origin.into()));
    }
    let cells = work.board.creatures().len();
    let cell = |json: &Json| json.as_u64().map(|cell| cell as usize).filter(|&cell| cell < cells);
    (work.kept, work.cell) =
        (keepsake["kept"].as_array()?.iter().filter_map(cell).collect(), cell(&keepsake["cell"]));
    let species: Vec<_> = keepsake["species"]
        .as_array()?
        .iter()
        .map(|id| Species::named(id.as_str()?).ok())
        .collect::<Option<_>>()?;
    work.cast = work.cast.with_species(&species).ok()?;
    work.material =
        keepsake["material"].as_str().and_then(|name| material_slots()[0].param().kind.parse(name).ok());
    session.change(|now| *now = work);
    // The address cannot hold everything, and what it could not no longer matters.
    session.notice = None;
    // The drafts move to new names, in case this tab is a copy of one that is still open.
    if session.keep_drafts() {
        entries
            .iter()
            .filter_map(|entry| entry["draft"].as_str())
            .for_each(|old| session.storage.discard(Path::new(old)));
    }
    Some(())
}
