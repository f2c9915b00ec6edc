//! The sheet that makes pictures of the editor's creature.

use crate::app::files::creature_stem;
use crate::app::session::Session;
use crate::app::ui::{Button, Icon, ROW, Style, Ui};
use crate::scene::{Acting, Background, Scene};

const SIZE: [u32; 2] = [1024, 1024];

#[derive(Clone, Copy)]
enum Export {
    Picture(Background),
    Card,
}

/// Returns whether it stays open.
pub(super) fn sheet(ui: &mut Ui, acting: Acting, session: &mut Session) -> bool {
    let choices = [
        (Export::Picture(Background::Paper), Button::new("Picture on paper").icon(Icon::Picture)),
        (
            Export::Picture(Background::Transparent),
            Button::new("Picture with no background").icon(Icon::Picture),
        ),
        (Export::Card, Button::new("Name card").icon(Icon::Card)),
    ];
    let mut chosen = None;
    let open = ui.sheet("Export", |ui, flow| {
        chosen = ui.pressed(choices.iter().map(|_| flow.row(ROW)).collect(), &choices);
        ui.paragraph(
            flow,
            "Each is a PNG. A picture shows the pose and the expression that you have chosen.",
            Style::SMALL,
        );
    });
    let recipe = &session.work().creature.clone();
    match chosen {
        Some(Export::Picture(ground)) => session
            .save_picture(&creature_stem(recipe), Scene::portrait_on(recipe, SIZE, ground, acting, None)),
        Some(Export::Card) => session.save_card(recipe),
        None => return open,
    }
    false
}
