use super::*;
use crate::app::opener::Opener;

#[test]
fn saving_replaces_only_the_file_that_was_opened() {
    let mut user = User::new(Tab::Board, PHONE);
    std::fs::write(user.path("menagerie-7.json"), "somebody else's").unwrap();
    user.press("Save").pick(0, 3).press("Reroll").key(Key::Command('s'));
    assert_eq!(user.read("menagerie-7-2.json"), Document::Board(user.board()));
    let saved = user.board();
    user.press("Keep").press("New").press("Save");
    assert_eq!(user.read("menagerie-7-2.json"), Document::Board(saved.clone()));
    assert_eq!(std::fs::read(user.path("menagerie-7.json")).unwrap(), b"somebody else's");
    assert_eq!(user.press("Open").press("open menagerie-7-2.json").board(), saved);
}

#[test]
fn a_file_opens_on_the_screen_for_its_kind() {
    let mut user = User::new(Tab::Card, PHONE);
    std::fs::create_dir(user.path("친구")).unwrap();
    std::fs::write(user.path("친구/ada.json"), r#"{"name": "Ada"}"#).unwrap();
    std::fs::write(user.path("crowd.json"), r#"{"creatures": [{"seed": 1}, {"seed": 2}]}"#).unwrap();
    user.key(Key::Command('o')).press("open 친구").press("open ada.json");
    assert_eq!((user.app.session.tab, user.creature()), (Tab::Editor, Recipe::from_name("Ada").unwrap()));
    user.app.drop_file(Some(&user.path("crowd.json")));
    assert_eq!((user.app.session.tab, user.send([]).work().grid()), (Tab::Board, [2, 1]));
}

#[test]
fn a_bad_file_shows_its_message_and_leaves_the_work_as_it_was() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let before = user.open("eyes").press("eyes.style=cyclops").work().clone();
    std::fs::write(user.path("bad.json"), r#"{"seed": 1, "parts": {"eyes": {"params": {"style": "dott"}}}}"#)
        .unwrap();
    user.press("Open");
    for (typed, message) in [("bad.json", "parts.eyes.params.style"), ("gone.json", "cannot read")] {
        assert!(user.enter(Opener::FIELD, typed).notice().contains(message), "{}", user.notice());
    }
    user.app.drop_file(None);
    assert!(user.notice().contains("not a file") && user.work().is_like(&before));
}

#[test]
fn the_editor_goes_on_from_its_draft_until_that_is_saved() {
    let mut user = User::new(Tab::Editor, PHONE);
    assert_eq!(user.drafts(), 0);
    let edited = user.open("hat").press("hat.style=crown").press("Lock").creature();
    let mut user = user.restart(Tab::Editor).restart(Tab::Editor);
    assert_eq!((user.creature(), user.drafts()), (edited, 1));
    assert_eq!(user.press("Save").drafts(), 0);
    assert_eq!(user.restart(Tab::Editor).creature(), Recipe::from_seed(7));
}

#[test]
fn a_board_that_was_changed_can_be_had_back_even_after_another_took_its_place() {
    let mut user = User::new(Tab::Board, PHONE);
    assert_eq!(user.press("New").drafts(), 0);
    let first = user.pick(0, 1).press("Reroll").board();
    user.press("New").press("Edit").open("hat").press("hat.style=crown");
    let second = user.board();
    let mut user = user.restart(Tab::Board);
    assert_eq!((user.board().seed(), user.drafts()), (7, 2));
    assert_eq!(user.press("Restore").board(), second);
    assert_eq!(user.press("Open").press("draft 1").board(), first);
    let mut user = user.restart(Tab::Board);
    assert_eq!(user.press("Discard").drafts(), 1);
    assert_eq!(user.press("Put back").press("Restore").board(), first);
}

#[test]
fn two_windows_keep_their_own_drafts() {
    let mut first = User::new(Tab::Editor, PHONE);
    let mut second = User::in_home(first.home.clone(), Tab::Editor, PHONE);
    first.press("Regenerate");
    assert_eq!(second.press("Regenerate").press("Regenerate").drafts(), 2);
}

#[test]
fn a_save_or_a_draft_that_fails_says_so() {
    let mut user = User::new(Tab::Editor, PHONE);
    std::fs::write(user.path(".data"), "in the way").unwrap();
    assert!(user.press("Regenerate").notice().contains("cannot keep a draft"));
    std::fs::remove_dir_all(user.home.path()).unwrap();
    assert!(user.press("Save").notice().contains("cannot write") && !user.work().creature_is_saved());
}

#[test]
fn saving_one_creature_after_another_keeps_both() {
    let mut user = User::new(Tab::Editor, PHONE);
    let creatures = [user.press("Save").creature(), user.press("Regenerate").press("Save").creature()];
    for recipe in creatures {
        assert_eq!(
            user.read(&format!("{}-{}.json", recipe.species(), recipe.seed())),
            Document::Creature(recipe)
        );
    }
}

#[test]
fn rolling_round_a_kept_creature_leaves_one_draft() {
    let mut user = User::new(Tab::Board, PHONE);
    assert_eq!(user.pick(0, 0).press("Keep").press("New").press("New").press("New").drafts(), 1);
}

#[test]
fn the_key_that_saves_takes_what_is_being_typed_as_the_button_does() {
    let mut user = User::new(Tab::Board, PHONE);
    user.press("Seed").type_in("42").key(Key::Command('s'));
    assert_eq!((user.read("menagerie-42.json"), user.focus()), (Document::Board(user.board()), "Seed"));
}

#[test]
fn a_file_that_something_else_has_changed_is_not_saved_over() {
    let mut user = User::new(Tab::Editor, PHONE);
    std::fs::write(user.path("mine.json"), r#"{"seed": 1}"#).unwrap();
    user.press("Open").press("open mine.json").press("Save").press("Save");
    assert!(user.notice().ends_with("mine.json"), "{}", user.notice());

    std::fs::write(user.path("mine.json"), r#"{"seed": 2}"#).unwrap();
    let file = std::fs::File::options().write(true).open(user.path("mine.json")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(user.press("Save").notice().contains("Something else has changed"));
    let saved = [user.read("dog-1.json"), user.read("mine.json")];
    assert_eq!(saved, [1, 2].map(|seed| Document::Creature(Recipe::from_seed(seed))));
}

#[test]
fn a_draft_is_offered_once_on_first_coming_to_its_screen() {
    let mut user = User::new(Tab::Editor, PHONE);
    let creature = user.press("Regenerate").creature();
    let mut user = user.restart(Tab::Board);
    assert!(user.press("Editor").find("Restore").is_some());
    assert!(user.press("Board").press("Editor").find("Restore").is_none());
    assert_eq!(user.restart(Tab::How).press("Editor").press("Restore").creature(), creature);
}

#[test]
fn a_wrong_file_is_not_a_recipe_or_on_the_pets_screen_not_a_pet() {
    for (tab, words) in [(Tab::Board, "this is not a recipe"), (Tab::Pet, "this is not a saved pet")] {
        let mut user = User::new(tab, PHONE);
        for bytes in [&b"GIF89a"[..], b"", br#"{"frames": {}}"#] {
            user.app.session.open_bytes("a".as_ref(), Ok(bytes.to_vec()));
            assert!(user.notice().contains(words), "{}", user.notice());
        }
    }
}
