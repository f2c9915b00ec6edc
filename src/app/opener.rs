//! The sheet that finds a file to open.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::platform::{Draft, Listed};
use super::session::{Session, Tab};
use super::ui::{Button, Entry, Flow, Icon, ROW, Style, Ui};

const TITLE: &str = "Open";
/// More than this are found by typing the start of a name.
const MOST_LISTED: usize = 200;

pub(super) struct Opener {
    /// The system's own way to choose a file, which takes the place of the list.
    picker: Option<fn()>,
    folder: PathBuf,
    listed: Vec<Listed>,
    typed: String,
    /// Each with what it is called.
    drafts: Vec<(String, Draft)>,
}

enum Choice {
    Path(PathBuf),
    Draft(PathBuf),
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
        let work = self.work();
        let in_use = [&work.board_origin, &work.creature_origin]
            .map(|origin| origin.borrow().draft.as_ref().map(|draft| draft.0.clone()));
        let named = |(tab, noun): (Tab, &'static str)| {
            let drafts = self
                .storage
                .drafts(tab)
                .into_iter()
                .filter(|draft| !in_use.contains(&Some(draft.path.clone())));
            drafts.map(move |draft| (format!("{noun}, {}", ago(draft.age)), draft))
        };
        let mut drafts: Vec<_> =
            [(Tab::Board, "Board"), (Tab::Editor, "Creature")].into_iter().flat_map(named).collect();
        drafts.sort_by_key(|(_, draft)| draft.age);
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
    if !ui.sheet(TITLE, |ui, flow| choice = opener.fill(ui, flow)) {
        session.opener = None;
    }
    match choice {
        Some(Choice::Path(path)) => session.go_to(&path),
        Some(Choice::Draft(path)) => session.restore(&path),
        None => return,
    }
    ui.rewind(TITLE);
}

impl Opener {
    pub(super) const FIELD: &str = "Type a name or a path";

    fn fill(&mut self, ui: &mut Ui, flow: &mut Flow) -> Option<Choice> {
        let mut choice = self.picker.is_none().then(|| self.folder(ui, flow)).flatten();
        if let Some(pick) = self.picker
            && ui.button(flow.row(ROW), Button::new("Choose a file").icon(Icon::Folder).lead(true))
        {
            pick();
        }
        if !self.drafts.is_empty() {
            ui.heading(flow, "Unsaved work");
        }
        for (index, (label, draft)) in self.drafts.iter().enumerate() {
            if ui.chip(flow, Button::new(label).named(&format!("draft {}", index + 1)).icon(Icon::Pencil)) {
                choice = Some(Choice::Draft(draft.path.clone()));
            }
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
