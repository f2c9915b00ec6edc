//! Messages keep out of the way, and go when they are no longer true.

use super::*;
use crate::app::notice::Notice;

#[test]
fn a_message_covers_no_widget() {
    let long =
        "a.json: this is not a recipe. What opens is a creature or a board as JSON, or a PNG that it made";
    for size in [PHONE, [844, 390], [800, 500], [1280, 720], DESKTOP] {
        for &tab in Tab::ALL {
            let mut user = User::new(tab, size);
            for text in ["Saved cat-7.json", long] {
                user.app.session.say(Notice::trouble(text.to_owned()));
                let slip = user.send([]).app.session.notice.as_ref().unwrap().placed.unwrap().0;
                // Those are pictures, which a tap reaches through it.
                let is_picture = |name: &str| name.starts_with("creature") || name.ends_with("egg");
                for target in
                    user.app.ui.targets.iter().filter(|each| each.takes_focus() && !is_picture(&each.name))
                {
                    let is_clear = target.name == "Dismiss" || target.visible.overlap(slip).is_empty();
                    assert!(is_clear, "{} on {tab} at {size:?}", target.name);
                }
            }
        }
    }
}

#[test]
fn a_tap_goes_through_a_message() {
    let mut user = User::new(Tab::Board, PHONE);
    let slip = user.press("Save").app.session.notice.as_ref().unwrap().placed.unwrap().0;
    assert!(user.tap(slip.at + 20.0).app.screens.board.selected.is_some());
}

#[test]
fn in_a_colour_field_undo_takes_back_the_typing_and_then_the_colour() {
    let mut user = User::new(Tab::Editor, PHONE);
    let first = user.open("skin").get("colors.skin");
    let both = |user: &User| [user.find("colors.skin").unwrap().text, user.get("colors.skin")];
    user.enter("colors.skin", "123456").type_in("ab");
    assert_eq!(both(user.key(Key::Command('z'))), ["#123456"; 2]);
    assert_eq!(both(user.key(Key::Command('z'))), [&*first; 2]);
    assert_eq!(both(user.key(Key::Command('Z'))), ["#123456"; 2]);
}

#[test]
fn a_refusal_goes_once_something_has_been_accepted() {
    let mut user = User::new(Tab::Editor, PHONE);
    let same = user.open("skin").get("colors.skin");
    for colour in [&same, "123456"] {
        assert!(user.enter("colors.skin", "zzz").notice().contains("zzz"));
        assert_eq!(user.enter("colors.skin", colour).notice(), "");
    }
    assert!(user.press("Board").enter("Seed", "-1").notice().contains("not a seed"));
    assert_eq!(user.enter("Seed", "1").notice(), "");
}
