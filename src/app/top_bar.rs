//! The tabs, mute, undo and redo.

use super::session::{Session, Tab};
use super::ui::{Button, GAP, Icon, Key, ROW, Rect, Style, Ui, span};
use crate::keyword::{Keyword, capitalised};

const TAB_ICONS: [Icon; 5] = [Icon::Grid, Icon::Pencil, Icon::Card, Icon::Paw, Icon::Question];

/// Returns the room that is left between them.
pub(super) fn show(ui: &mut Ui, mut bar: Rect, session: &mut Session) -> Rect {
    if bar.size.x > 900.0 {
        ui.label(bar.cut_left(178.0).shrunk(8.0, 0.0), "Menagerie", Style::TITLE);
    }
    // Nothing that is done for the pet can be undone.
    let travel =
        (session.tab != Tab::Pet).then(|| bar.cut_right(2.0 * (ROW + GAP)).cut_right(2.0 * ROW + GAP));
    let mute = bar.cut_right(ROW);
    bar.cut_right(if ui.is_narrow() { GAP } else { 2.0 * GAP });

    let names: Vec<_> = Tab::NAMES.iter().map(|name| capitalised(name)).collect();
    let tabs: Vec<_> = Tab::ALL
        .iter()
        .zip(&names)
        .map(|(&tab, name)| {
            // A phone has room for one name.
            let terse = ui.is_narrow() && tab != session.tab;
            let button = if terse { Button::sign(name, TAB_ICONS[tab.index()]) } else { Button::new(name) };
            (tab, button.chosen(tab == session.tab))
        })
        .collect();
    let width = if ui.is_narrow() { bar.size.x } else { span(&ui.button_widths(&tabs)) + 50.0 };
    let pressed = ui.buttons(bar.cut_left(width), &tabs);
    let keyed =
        Tab::ALL.iter().zip('1'..).find(|&(_, digit)| ui.letter(digit) || ui.key(Key::Command(digit)));
    if let Some(tab) = pressed.or(keyed.map(|(&tab, _)| tab)) {
        session.tab = tab;
        session.notice = None;
        session.offer_draft(false);
    }

    if ui.button(mute, session.audio.mute_button()) || ui.letter('m') {
        session.audio.toggle_mute();
    }

    let Some(travel) = travel else { return bar };
    let ways = [
        (true, Button::sign("Undo", Icon::Undo).enabled(session.history.can_undo())),
        (false, Button::sign("Redo", Icon::Redo).enabled(session.history.can_redo())),
    ];
    let keyed = [('z', true), ('Z', false), ('y', false)]
        .into_iter()
        .find(|&(letter, _)| ui.key(Key::Command(letter)));
    if let Some(back) = ui.buttons(travel, &ways).or(keyed.map(|(_, back)| back)) {
        session.travel(back);
    }
    bar.cut_left(2.0 * GAP);
    bar
}
