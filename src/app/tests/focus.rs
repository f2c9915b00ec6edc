//! The keyboard's focus is never lost.

use super::*;

#[test]
fn a_sheet_takes_the_focus_and_gives_it_back() {
    for (tab, button, first) in [
        (Tab::Board, "Grid", "Columns"),
        (Tab::Board, "Material", "Mixed"),
        (Tab::Editor, "Export", "Whole"),
        (Tab::Editor, "Open", "Type a name or a path"),
        (Tab::Card, "Species", "cast classic"),
        (Tab::Pet, "Menu", "Rename"),
    ] {
        let mut user = User::new(tab, PHONE);
        assert_eq!(user.tab_to(button).focus(), first);
        assert_eq!(user.key(Key::Escape).focus(), button);
        assert_eq!(user.key(Key::Enter).tab_to("Close").focus(), button);
    }
}

#[test]
fn choosing_a_part_moves_it_to_the_controls_and_going_back_returns_it() {
    let mut user = User::new(Tab::Editor, PHONE);
    assert_eq!(user.tab_to("part horns").focus(), "All parts");
    assert_eq!(user.key(Key::Enter).focus(), "part horns");
    assert!(!user.find("part horns").unwrap().visible.is_empty());
    assert_eq!(User::new(Tab::Editor, DESKTOP).tab_to("part hair").focus(), "part hair");
}

#[test]
fn enter_alone_takes_an_egg_from_chosen_to_named() {
    let mut user = User::new(Tab::Pet, PHONE);
    user.tab_to("starry egg").wait(0.5);
    // That is two more than it takes.
    for _ in 0..8 {
        assert_eq!(user.focus(), "egg");
        user.key(Key::Enter);
    }
    assert_eq!(user.wait(3.5).focus(), "Its name");
    assert_eq!(user.key(Key::Enter).focus(), "Menu");
    assert!(user.pet().creature.name().is_some());
}

#[test]
fn a_button_that_goes_hands_it_on() {
    let mut user = User::new(Tab::Board, DESKTOP);
    assert_eq!(user.key(Key::Right).tab_to("Edit").focus(), "Back to its cell");
    assert_ne!(user.key(Key::Enter).tab_to("Save").tab_to("Dismiss").focus(), "");
}
