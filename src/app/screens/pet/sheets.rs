//! The pet's menu, and the photo that has just been taken.

use std::io::Write;

use super::Naming;
use super::keeping::called;
use crate::app::files::creature_stem;
use crate::app::platform::{Fonts, TYPESETTER};
use crate::app::screens::missing_letters;
use crate::app::session::{Errand, Session};
use crate::app::thumbnail::{Focus, thumbnail};
use crate::app::ui::{Button, Flow, Icon, ROW, Style, Ui};
use crate::geometry::vec2;
use crate::pet::{Earlier, Life};
use crate::scene::Scene;

pub(super) enum Sheet {
    Menu(Vec<Earlier>),
    /// Asks before it starts again.
    NewEgg,
    /// There is no card while the name waits for a font.
    Photo(Option<Scene>),
}

#[derive(Clone, Copy)]
enum Deed<'a> {
    Rename,
    /// Takes it to the editor, and perhaps on to something there.
    Edit(Option<Errand>),
    Export,
    Import,
    NewEgg,
    Fetch(&'a Earlier),
}

fn life(session: &mut Session) -> Option<Life> {
    session.keeper()?.life().cloned()
}

impl Sheet {
    /// Returns the sheet that is to show next.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        naming: &mut Option<Naming>,
        session: &mut Session,
    ) -> Option<Self> {
        match self {
            Self::Menu(ref earlier) => {
                let mut deed = None;
                let open = ui.sheet("Your pet", |ui, flow| {
                    deed = menu(ui, flow, session).or(earlier_pets(ui, flow, earlier));
                });
                match deed {
                    Some(deed) => carry_out(deed, naming, session),
                    None => open.then_some(self),
                }
            }
            Self::NewEgg => ask_before_new_egg(ui, session).then_some(self),
            Self::Photo(card) => photo_sheet(ui, card, session),
        }
    }
}

/// Returns the sheet that is to show next.
fn carry_out(deed: Deed, naming: &mut Option<Naming>, session: &mut Session) -> Option<Sheet> {
    let export = |session: &mut Session, stem: &str, bytes: &[u8]| {
        session.announce(session.storage.export(stem, "json", |out| out.write_all(bytes)));
    };
    match deed {
        Deed::NewEgg => return Some(Sheet::NewEgg),
        Deed::Import => session.browse(),
        Deed::Rename => *naming = Some(Naming::new(life(session)?.creature.name())),
        Deed::Edit(errand) => {
            let creature = life(session)?.creature;
            session.take_to_editor(creature);
            session.errand = errand;
        }
        Deed::Export => {
            let life = life(session)?;
            export(session, &format!("{}-pet", creature_stem(&life.creature)), life.to_json().as_bytes());
        }
        Deed::Fetch(Earlier { life: None, bytes, .. }) => export(session, "unreadable-pet", bytes),
        Deed::Fetch(earlier) => session.keeper()?.bring_back(earlier.clone()),
    }
    None
}

fn menu(ui: &mut Ui, flow: &mut Flow, session: &Session) -> Option<Deed<'static>> {
    let keeper = &session.world.as_ref()?.keeper;
    let life = keeper.life();
    if let Some(life) = life {
        let pet = &life.creature;
        let words = format!(
            "{} the {}{} is on day {}.{}",
            pet.name().unwrap_or("Your pet"),
            life.age().map(|age| format!("{age} ")).unwrap_or_default(),
            pet.species(),
            life.day(),
            if life.berries > 0 { format!(" Berries found: {}.", life.berries) } else { String::new() }
        );
        ui.paragraph(flow, &words, Style::BODY);
    }
    let has_save = life.is_some() || keeper.problem().is_some();
    if has_save {
        ui.paragraph(flow, keeper.problem().unwrap_or("It is saved as you play."), Style::SMALL);
    }
    let deeds = [
        (Deed::Rename, Button::new("Rename").icon(Icon::Pencil).enabled(life.is_some())),
        (
            Deed::Edit(Some(Errand::ExportAvatar)),
            Button::new("Export its avatar").icon(Icon::Save).enabled(life.is_some()),
        ),
        (Deed::Edit(None), Button::new("Edit its looks").icon(Icon::Picture).enabled(life.is_some())),
        (Deed::NewEgg, Button::new("New egg").icon(Icon::Dice).enabled(has_save)),
        (Deed::Export, Button::new("Back it up").named("Export").icon(Icon::Save).enabled(life.is_some())),
        (Deed::Import, Button::new("Open a file").named("Import").icon(Icon::Folder)),
    ];
    let rects = deeds.iter().map(|_| flow.place(flow.share(2), ROW)).collect();
    ui.pressed(rects, &deeds)
}

fn earlier_pets<'a>(ui: &mut Ui, flow: &mut Flow, all: &'a [Earlier]) -> Option<Deed<'a>> {
    if !all.is_empty() {
        ui.heading(flow, "Your other pets");
    }
    let mut labels = Vec::new();
    let mut deed = None;
    for earlier in all {
        let label = earlier
            .life
            .as_ref()
            .map_or("Export an unreadable save".to_owned(), |life| format!("Bring back {}", called(life)));
        // Two may have one name, and two widgets may not.
        let name = match labels.iter().filter(|each| **each == label).count() {
            0 => label.clone(),
            namesakes => format!("{label} ({})", namesakes + 1),
        };
        let pressed = match &earlier.life {
            Some(life @ Life { creature, .. }) => {
                let title = called(life);
                ui.tile(
                    flow,
                    Button::new(&title).named(&name),
                    ("pet", creature.fingerprint()),
                    |sketch, bounds| {
                        thumbnail(sketch, bounds, creature, Focus::Whole);
                    },
                )
            }
            None => ui.button(flow.row(ROW), Button::new(&label).named(&name).icon(Icon::Save)),
        };
        if pressed {
            deed = Some(Deed::Fetch(earlier));
        }
        labels.push(label);
    }
    deed
}

/// Returns whether the question is still open.
fn ask_before_new_egg(ui: &mut Ui, session: &mut Session) -> bool {
    let who = life(session).map_or("the old save".to_owned(), |life| called(&life));
    let mut answer = None;
    let open = ui.sheet("Start again?", |ui, flow| {
        let words = format!("First {who} will be put somewhere safe, where this menu can reach it.");
        ui.paragraph(flow, &words, Style::BODY);
        let answers = [(false, Button::new("Keep this one").lead(true)), (true, Button::new("Start again"))];
        answer = ui.buttons(flow.row(ROW), &answers);
    });
    if let (Some(true), Some(keeper)) = (answer, session.keeper()) {
        keeper.replace(None);
    }
    open && answer.is_none()
}

/// Takes the photo as soon as its name can be written. Returns the sheet, if it stays open.
fn photo_sheet(ui: &mut Ui, mut card: Option<Scene>, session: &mut Session) -> Option<Sheet> {
    let pet = life(session)?.creature;
    let name = pet.name().unwrap_or_default();
    let fonts = if card.is_some() { Fonts::Here } else { (session.fonts_for)(name) };
    if card.is_none() && fonts == Fonts::Here {
        let taken = session.world.as_mut()?.photo(TYPESETTER);
        card = session.check(taken)?;
        session.warn_of_boxes(name);
    }
    let mut done = false;
    let open = ui.sheet("Say cheese!", |ui, flow| match &card {
        Some(card) => done = photo(ui, flow, card, format!("{}-photo", creature_stem(&pet)), session),
        None => missing_letters(ui, flow.row(ROW), fonts, session),
    });
    (open && !done).then_some(Sheet::Photo(card))
}

/// Returns whether it is on its way to a file or another app.
fn photo(ui: &mut Ui, flow: &mut Flow, card: &Scene, stem: String, session: &mut Session) -> bool {
    let shape = vec2(card.size[0] as f32, card.size[1] as f32);
    let size =
        shape * (vec2(flow.width, (ui.canvas.screen().size.y - 210.0).max(100.0)) / shape).min_element();
    ui.canvas.framed(card, flow.row(size.y).middle(size));
    let sharer = session.storage.sharer();
    let deeds = [
        (None, Button::new("Save").marked(Some(Icon::Save)).lead(true)),
        (sharer, Button::new("Share").marked(Some(Icon::Heart))),
    ];
    let Some(share) = ui.buttons(flow.row(ROW), &deeds[..1 + usize::from(sharer.is_some())]) else {
        return false;
    };
    let card = card.clone();
    let write = move |out: &mut dyn Write| card.encode_png(out, None);
    let name = format!("{stem}.png");
    let Some(share) = share else {
        session.begin_export(name, None, move |storage| storage.export(&stem, "png", write));
        return true;
    };
    // A browser shares only in answer to a tap, so this cannot wait for a frame.
    let mut png = Vec::new();
    write(&mut png).map(|()| share(&name, &png)).is_ok()
}
