//! The sheet that makes files of the editor's creature.

use crate::app::files::{Export, card_picture, creature_stem};
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, Icon, ROW, Style, Ui};
use crate::compose::{Acting, Crop, Picture, SpriteSheet};
use crate::export::Format;
use crate::keyword::Keyword;
use crate::scene::Background;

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
        let (mut format, mut sprites) = (None, false);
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
            let names: Vec<_> = Format::NAMES.iter().map(|name| name.to_uppercase()).collect();
            let buttons: Vec<_> = Format::ALL
                .iter()
                .zip(&names)
                .map(|(&format, name)| (format, Button::new(name).lead(true)))
                .collect();
            format = ui.buttons(flow.row(ROW), &buttons);
            ui.paragraph(
                flow,
                "It shows the pose and the expression that you have chosen. A GIF or an APNG moves.",
                Style::SMALL,
            );
            ui.heading(flow, "For a game");
            sprites = ui.button(flow.row(ROW), Button::new("Sprite sheet and atlas").icon(Icon::Grid));
        });
        let recipe = &session.work().creature;
        if sprites {
            session.save_sheet(
                acting.expression.into_iter().fold(SpriteSheet::new(recipe), SpriteSheet::with_expression),
            );
            return false;
        }
        let Some(format) = format else { return open };
        let (picture, suffix, [width, height]) = match self.subject {
            Subject::Creature => (Picture::of_creature(recipe), "", [1024, 1024]),
            Subject::Avatar => (Picture::of_creature(recipe).with_crop(Crop::Head), "-avatar", [512, 512]),
            Subject::Card => (card_picture(recipe), "-card", [1000, 1400]),
        };
        // A loop is half the size, which keeps it quick to make and small to send.
        let shrink = if format.moves() { 2 } else { 1 };
        let picture = picture
            .with_size(width / shrink, height / shrink)
            .with_background(self.background)
            .with_acting(acting);
        session.export(Export { stem: creature_stem(recipe) + suffix, picture, format });
        false
    }
}
