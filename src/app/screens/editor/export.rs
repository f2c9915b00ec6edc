//! The sheet that makes files of the editor's creature.

use crate::app::exports::{card_picture, card_text};
use crate::app::files::creature_stem;
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, Icon, ROW, Style, Ui};
use crate::compose::{Acting, Crop, Picture, SpriteSheet};
use crate::export::Format;
use crate::scene::Background;

/// As many as fit in a row on a phone.
const FORMATS: [Format; 4] = [Format::Png, Format::Svg, Format::Gif, Format::Apng];

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    Creature,
    Avatar,
    Card,
}

/// The choices, which last from one export to the next.
#[derive(Default)]
pub(super) struct Exporter {
    subject: Subject,
    background: Background,
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, flow: &mut Flow, now: &mut T, choices: &[(T, &str)]) {
    let buttons: Vec<_> =
        choices.iter().map(|&(each, label)| (each, Button::new(label).chosen(each == *now))).collect();
    *now = ui.buttons(flow.row(ROW), &buttons).unwrap_or(*now);
}

impl Exporter {
    /// Returns whether it stays open.
    pub(super) fn sheet(&mut self, ui: &mut Ui, acting: Acting, session: &mut Session) -> bool {
        let mut format = None;
        let mut sprites = false;
        let mut model = false;
        let open = ui.sheet("Export", |ui, flow| {
            choose(
                ui,
                flow,
                &mut self.subject,
                &[(Subject::Creature, "Whole"), (Subject::Avatar, "Avatar"), (Subject::Card, "Name card")],
            );
            choose(
                ui,
                flow,
                &mut self.background,
                &[(Background::Paper, "On paper"), (Background::Transparent, "No background")],
            );
            ui.heading(flow, "Save as");
            let names = FORMATS.map(|format| format.to_string().to_uppercase());
            let buttons: Vec<_> = FORMATS
                .iter()
                .zip(&names)
                .map(|(&format, name)| (format, Button::new(name).lead(true)))
                .collect();
            format = ui.buttons(flow.row(ROW), &buttons);
            ui.paragraph(
                flow,
                "It shows the view, the pose and the expression that you have chosen. A GIF or an APNG moves.",
                Style::SMALL,
            );
            ui.heading(flow, "For a game");
            sprites = ui.button(flow.row(ROW), Button::new("Sprite sheet and atlas").icon(Icon::Grid));
            model = ui.button(flow.row(ROW), Button::new("Animated glTF").icon(Icon::Boil));
        });
        let recipe = session.work().creature.clone();
        if model {
            session.export_model(&recipe, acting.view);
            return false;
        }
        if sprites {
            session.export_sheet(
                acting
                    .expression
                    .into_iter()
                    .fold(SpriteSheet::new(&recipe).with_views(&[acting.view]), SpriteSheet::with_expression),
            );
            return false;
        }
        let Some(format) = format else { return open };
        let Self { subject, background } = *self;
        let (suffix, size) = match subject {
            Subject::Creature => ("", [1024, 1024]),
            Subject::Avatar => ("-avatar", [512, 512]),
            Subject::Card => ("-card", [1000, 1400]),
        };
        // A loop is half the size, which keeps it quick to make and small to send.
        let [width, height] = size.map(|side| if format.moves() { side / 2 } else { side });
        let text = (subject == Subject::Card).then(|| card_text(&recipe));
        session.export_picture(creature_stem(&recipe) + suffix, format, text, move || {
            let picture = match subject {
                Subject::Creature => Picture::of_creature(&recipe),
                Subject::Avatar => Picture::of_creature(&recipe).with_crop(Crop::Head),
                Subject::Card => card_picture(&recipe),
            };
            picture.with_size(width, height).with_background(background).with_acting(acting)
        });
        false
    }
}
