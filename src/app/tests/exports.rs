//! Files that take time, or wait for a font.

use std::cell::Cell;

use super::*;
use crate::app::platform::Fonts;

thread_local! {
    static FONTS: Cell<Fonts> = const { Cell::new(Fonts::Coming) };
}

impl User {
    fn files(&self) -> Vec<String> {
        let names = std::fs::read_dir(self.home.path()).unwrap().map(|file| file.unwrap().file_name());
        names.map(|name| name.into_string().unwrap()).filter(|name| !name.starts_with('.')).collect()
    }

    /// Has asked for Ada's card, whose fonts are on their way.
    fn awaiting_card() -> Self {
        let mut user = Self::new(Tab::Card, PHONE);
        user.app.session.fonts_for = |_| FONTS.get();
        user.fonts(Fonts::Coming).type_in("Ada").key(Key::Enter).press("Save card");
        assert_eq!(user.notice(), "Waiting for the letters of Ada-card.png…");
        user
    }

    fn fonts(&mut self, fonts: Fonts) -> &mut Self {
        FONTS.set(fonts);
        self.app.apart(App::fonts_changed);
        self.send([])
    }
}

#[test]
fn an_export_is_announced_before_it_begins_and_a_double_tap_presses_nothing_under_its_sheet() {
    let mut user = User::new(Tab::Editor, PHONE);
    let before = user.creature();
    let regenerate = user.reach("Regenerate");
    let point = user.press("Export").wait(0.6).reach("Sprite sheet and atlas").overlap(regenerate).center();
    assert!(regenerate.contains(point));
    for _ in 0..2 {
        user.app.hear(Event::Down(point));
        user.app.hear(Event::Up(point));
        user.app.frame(FRAME);
    }
    assert!(user.notice().starts_with("Making") && user.files().is_empty());
    assert_eq!(user.press("Cancel the export").wait(0.6).files().len(), 0);
    assert_eq!(user.creature(), before);
    assert_ne!(user.tap(point).creature(), before);
}

#[test]
fn a_double_tap_opens_a_sheet_and_leaves_it_open() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let point = user.reach("Export").center();
    assert!(user.tap(point).tap(point).find("PNG").is_some());
}

#[test]
fn a_card_is_saved_when_its_fonts_come() {
    assert_eq!(User::awaiting_card().fonts(Fonts::Here).files(), ["Ada-card.png"]);
}

#[test]
fn a_card_whose_fonts_fail_is_given_up_and_the_screen_stops_waiting() {
    let mut user = User::awaiting_card();
    assert!(user.fonts(Fonts::Failed).notice().starts_with("Ada-card.png was not saved"));
    assert!(user.find("Fetch the letters").is_some() && user.fonts(Fonts::Here).files().is_empty());
}

#[test]
fn a_card_that_was_waiting_is_not_saved_once_another_has_taken_its_place() {
    let mut user = User::awaiting_card();
    assert!(user.enter("Type a name", "Bob").notice().starts_with("Ada-card.png was not saved"));
    assert!(user.fonts(Fonts::Here).files().is_empty());
}
