//! The sheet that finds a file to open.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::slice::from_ref;
use std::time::Duration;

use super::platform::{Drawer, Listed, Stored};
use super::session::{Session, Tab};
use super::thumbnail::{Focus, thumbnail};
use super::ui::{Button, Entry, Flow, GAP, Icon, ROW, Rect, Style, Ui};
use super::user_data::UserData;
use crate::Result;
use crate::geometry::{rank_of, sort_by_rank, vec2};
use crate::keyword::{capitalised, one_line};
use crate::recipe::Document;

const TITLE: &str = "Open";
/// More than this are found by typing the start of a name.
const MOST_LISTED: usize = 200;
/// Each with what is said of a draft in it, before its age.
const DRAWERS: [(Drawer, &str); 4] = [
    (Drawer::BoardDraft, "Changed"),
    (Drawer::CreatureDraft, "Changed"),
    (Drawer::BoardDownload, "Saved"),
    (Drawer::CreatureDownload, "Saved"),
];
const DRAFT_PX: f32 = 68.0;

pub(super) struct Opener {
    /// The system's own way to choose a file, which takes the place of the list.
    picker: Option<fn()>,
    folder: PathBuf,
    listed: Vec<Listed>,
    typed: String,
    drafts: Vec<Draft>,
}

struct Draft {
    label: String,
    stored: Stored,
    /// It is read only once it comes into view, and there is none if it cannot be.
    document: OnceCell<Option<Document>>,
    /// What it held, if it has been deleted since the sheet was opened.
    deleted: Option<Vec<u8>>,
}

enum Choice {
    Path(PathBuf),
    Draft(PathBuf),
    /// Deletes the draft at an index, or puts it back.
    Delete(usize),
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .map(|(seconds, unit)| (age.as_secs() / seconds, unit))
        .find(|(count, _)| *count > 0)
    {
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
        None => "just now".to_owned(),
    }
}

impl Session {
    /// Shows the sheet, on the folder that work is saved to.
    pub(super) fn browse(&mut self) {
        let in_use = self.drafts_in_use();
        let mut drafts = Vec::new();
        // It is a pet that is looked for there.
        for (drawer, verb) in DRAWERS.into_iter().filter(|_| self.tab != Tab::Pet) {
            for stored in self.data.list(drawer).into_iter().filter(|stored| !in_use.contains(&stored.key)) {
                let label = format!("{verb} {}", ago(stored.age));
                drafts.push(Draft { label, stored, document: OnceCell::new(), deleted: None });
            }
        }
        sort_by_rank(&mut drafts, |draft| rank_of(draft.stored.age.as_secs_f32()));
        match self.storage.picker() {
            Some(pick) if drafts.is_empty() => pick(),
            picker => {
                self.opener = Some(Opener {
                    picker,
                    folder: PathBuf::new(),
                    listed: Vec::new(),
                    typed: String::new(),
                    drafts,
                });
                if picker.is_none() {
                    self.go_to(Path::new(""));
                }
            }
        }
    }

    /// It keeps its row, so that a slip can be put right and a second tap deletes no other.
    fn delete_or_put_back(&mut self, index: usize) -> Result<()> {
        let spared = self.drafts_in_use();
        let Some(draft) = self.opener.as_mut().map(|opener| &mut opener.drafts[index]) else { return Ok(()) };
        let key = &draft.stored.key;
        if let Some(bytes) = &draft.deleted {
            self.data.write_draft(key, bytes, &spared)?;
            draft.deleted = None;
        } else {
            draft.deleted = Some(self.data.take_draft(key)?);
        }
        Ok(())
    }

    /// Lists a folder, or opens a file.
    fn go_to(&mut self, path: &Path) {
        let Some(folder) = self.storage.folder_at(path) else { return self.open(path) };
        if let (Some(listed), Some(opener)) = (self.check(self.storage.list(&folder)), &mut self.opener) {
            (opener.folder, opener.listed, opener.typed) = (folder, listed, String::new());
        }
    }
}

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let (Some(opener), mut choice) = (&mut session.opener, None) else { return };
    if !ui.sheet(TITLE, |ui, flow| choice = opener.fill(ui, flow, &session.data)) {
        session.opener = None;
    }
    match choice {
        Some(Choice::Path(path)) => session.go_to(&path),
        Some(Choice::Draft(path)) => session.restore(&path),
        Some(Choice::Delete(index)) => {
            let done = session.delete_or_put_back(index);
            session.check(done);
            return;
        }
        None => return,
    }
    ui.rewind(TITLE);
}

impl Draft {
    /// Its picture, what it is, and how old.
    fn show(&self, ui: &mut Ui, mut row: Rect, data: &UserData) {
        let document =
            self.document.get_or_init(|| Document::from_json(data.read_draft(&self.stored.key).ok()?).ok());
        let (title, creatures) = match document {
            Some(Document::Creature(recipe)) => {
                (recipe.name().map_or_else(|| capitalised(recipe.species()), str::to_owned), from_ref(recipe))
            }
            Some(Document::Board(board)) => {
                (format!("Board of {}", board.creatures().len()), board.creatures())
            }
            None => ("Cannot be read".to_owned(), &[][..]),
        };
        let shown = &creatures[..creatures.len().min(3)];
        let mut picture = row.cut_left(84.0);
        let width = picture.size.x / shown.len().max(1) as f32;
        for recipe in shown {
            ui.canvas.piece(("draft", recipe.fingerprint()), picture.cut_left(width), |sketch, bounds| {
                thumbnail(sketch, bounds, recipe, Focus::Whole);
            });
        }
        row.cut_left(GAP);
        ui.label(row.cut_top(0.55 * row.size.y), &one_line(&title, 20), Style::HEADING);
        ui.label(row, &self.label, Style::SMALL);
    }
}

impl Opener {
    pub(super) const FIELD: &str = "Type a name or a path";

    fn fill(&mut self, ui: &mut Ui, flow: &mut Flow, data: &UserData) -> Option<Choice> {
        let mut choice = self.picker.is_none().then(|| self.folder(ui, flow)).flatten();
        if let Some(pick) = self.picker
            && ui.button(flow.row(ROW), Button::new("Choose a file").icon(Icon::Folder).lead(true))
        {
            pick();
        }
        if !self.drafts.is_empty() {
            ui.heading(flow, "Drafts");
        }
        for (index, draft @ Draft { stored, deleted, .. }) in self.drafts.iter().enumerate() {
            let mut row = flow.row(DRAFT_PX);
            let delete = row.cut_right(88.0).middle(vec2(88.0, ROW));
            row.cut_right(GAP);
            let name = format!("draft {}", index + 1);
            if ui.button(row, Button::new("").named(&name).enabled(deleted.is_none())) {
                choice = Some(Choice::Draft(stored.key.clone()));
            }
            ui.describe(&draft.label);
            if ui.canvas.shows(row) {
                draft.show(ui, row.shrunk(GAP, GAP), data);
            }
            let verb = if deleted.is_some() { "Put back" } else { "Delete" };
            if ui.button(delete, Button::new(verb).named(&format!("delete {name}"))) {
                choice = Some(Choice::Delete(index));
            }
            ui.describe(if deleted.is_some() { "deleted" } else { "" });
        }
        choice
    }

    fn folder(&mut self, ui: &mut Ui, flow: &mut Flow) -> Option<Choice> {
        let mut choice = None;
        match ui.field(flow.row(ROW), Self::FIELD, &self.typed, Style::BODY) {
            Some(Entry::Entered(typed)) if typed.starts_with('~') => {
                choice = Some(Choice::Path(typed.into()))
            }
            Some(Entry::Entered(typed)) => {
                choice = Some(Choice::Path(self.folder.join(typed.trim().trim_matches(['"', '\'']))))
            }
            Some(Entry::Changed(typed)) => self.typed = typed,
            _ => {}
        }
        ui.paragraph(flow, &self.folder.to_string_lossy(), Style::SMALL);
        if let Some(parent) = self.folder.parent()
            && ui.chip(flow, Button::new("Up").marked(Some(Icon::Back)))
        {
            choice = Some(Choice::Path(parent.to_owned()));
        }
        let typed = self.typed.to_lowercase();
        let mut matching = self.listed.iter().filter(|listed| listed.name.to_lowercase().contains(&typed));
        for Listed { is_file, name, path } in matching.by_ref().take(MOST_LISTED) {
            let (icon, id) = (if *is_file { Icon::Paw } else { Icon::Folder }, format!("open {name}"));
            if ui.chip(flow, Button::new(name).named(&id).marked(Some(icon)).lead(*is_file)) {
                choice = Some(Choice::Path(path.clone()));
            }
        }
        match matching.count() {
            0 if self.listed.iter().any(|listed| listed.is_file) => {}
            0 => ui.paragraph(flow, "There is no saved creature or board in this folder.", Style::SMALL),
            more => {
                ui.paragraph(flow, &format!("Type part of a name to find the other {more}."), Style::SMALL)
            }
        }
        choice
    }
}
