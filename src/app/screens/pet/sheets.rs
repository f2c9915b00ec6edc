//! The pet's menu, and the photo that has just been taken.

use std::io::Write;

use super::Naming;
use crate::app::files::creature_stem;
use crate::app::platform::{TYPESETTER, has_fonts_for};
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, Icon, ROW, Style, Ui};
use crate::geometry::vec2;
use crate::pet::Life;
use crate::scene::Scene;

pub(super) enum Sheet {
    Menu,
    /// Asks before it starts again.
    NewEgg,
    /// There is no card while the name waits for a font.
    Photo(Option<Scene>),
}

#[derive(Clone, Copy)]
enum Deed {
    Rename,
    Export,
    Import,
    NewEgg,
}

fn life(session: &Session) -> Option<Life> {
    session.world.as_ref()?.keeper.life().cloned()
}

fn stem(session: &Session) -> String {
    life(session).map_or_else(String::new, |life| creature_stem(&life.creature))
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
            Self::Menu => {
                let mut deed = None;
                let open = ui.sheet("Your pet", |ui, flow| deed = menu(ui, flow, session));
                match (deed, life(session)) {
                    (None, _) => return open.then_some(self),
                    (Some(Deed::NewEgg), _) => return Some(Self::NewEgg),
                    (Some(Deed::Import), _) => session.browse(),
                    (Some(Deed::Rename), Some(life)) => *naming = Some(Naming::new(life.creature.name())),
                    (Some(Deed::Export), Some(life)) => {
                        session.announce(session.storage.export(
                            &format!("{}-pet", stem(session)),
                            "json",
                            |out| out.write_all(life.to_json().as_bytes()),
                        ));
                    }
                    (_, None) => {}
                }
                None
            }
            Self::NewEgg => {
                let mut answer = None;
                let open = ui.sheet("Start again?", |ui, flow| {
                    ui.paragraph(
                        flow,
                        "This pet will be kept in a file, which you can import to have it back.",
                        Style::BODY,
                    );
                    answer = ui.buttons(
                        flow.row(ROW),
                        &[
                            (false, Button::new("Keep this one").lead(true)),
                            (true, Button::new("Start again")),
                        ],
                    );
                });
                if answer == Some(true) {
                    *naming = None;
                    session.take_in(None);
                }
                (open && answer.is_none()).then_some(self)
            }
            Self::Photo(card) => {
                let card = match card {
                    None if !has_fonts_for(life(session)?.creature.name().unwrap_or_default()) => None,
                    None => {
                        let taken = session.world.as_mut()?.photo(TYPESETTER);
                        session.check(taken)?
                    }
                    taken => taken,
                };
                let mut done = false;
                let open = ui.sheet("Say cheese!", |ui, flow| match &card {
                    Some(card) => done = photo(ui, flow, card, session),
                    None => ui.paragraph(flow, "Waiting for the letters…", Style::BODY),
                });
                (open && !done).then_some(Self::Photo(card))
            }
        }
    }
}

fn menu(ui: &mut Ui, flow: &mut Flow, session: &Session) -> Option<Deed> {
    let (life, problem) = (life(session), session.world.as_ref()?.keeper.problem());
    if let Some(life) = &life {
        let (pet, age) = (&life.creature, life.creature.get("plush.age").unwrap_or_default());
        let words = format!(
            "{} is a {age} {}, on day {}. Berries found: {}.",
            pet.name().unwrap_or("It"),
            pet.species(),
            life.day(),
            life.berries
        );
        ui.paragraph(flow, &words, Style::BODY);
    }
    ui.paragraph(flow, problem.unwrap_or("It is saved as you play."), Style::SMALL);
    let deeds = [
        (Deed::Rename, Button::new("Rename").icon(Icon::Pencil).enabled(life.is_some())),
        (Deed::NewEgg, Button::new("New egg").icon(Icon::Dice).enabled(life.is_some() || problem.is_some())),
        (Deed::Export, Button::new("Export").icon(Icon::Save).enabled(life.is_some())),
        (Deed::Import, Button::new("Import").icon(Icon::Folder)),
    ];
    let rects = deeds.iter().map(|_| flow.place(flow.share(2), ROW)).collect();
    ui.pressed(rects, &deeds)
}

/// Returns whether it has been saved or shared.
fn photo(ui: &mut Ui, flow: &mut Flow, card: &Scene, session: &mut Session) -> bool {
    let shape = vec2(card.size[0] as f32, card.size[1] as f32);
    let size =
        shape * (vec2(flow.width, (ui.canvas.screen().size.y - 210.0).max(100.0)) / shape).min_element();
    ui.canvas.framed(card, flow.row(size.y).middle(size));
    let (sharer, name) = (session.storage.sharer(), format!("{}-photo", stem(session)));
    let deeds = [
        (None, Button::new("Save").marked(Some(Icon::Save)).lead(true)),
        (sharer, Button::new("Share").marked(Some(Icon::Heart))),
    ];
    let write = |out: &mut dyn Write| card.encode_png(out, None);
    match ui.buttons(flow.row(ROW), &deeds[..1 + usize::from(sharer.is_some())]) {
        Some(Some(share)) => {
            let mut png = Vec::new();
            write(&mut png).is_ok_and(|()| {
                share(&format!("{name}.png"), &png);
                true
            })
        }
        Some(None) => session.announce(session.storage.export(&name, "png", write)).is_some(),
        None => false,
    }
}
