//! Picking a cast on each screen, and the links that come of it.

use super::page::{Browser, pairs};
use super::*;

fn storybook() -> &'static Cast {
    Cast::storybook()
}

#[test]
fn the_board_is_rolled_again_in_the_cast_that_is_picked_round_those_who_are_kept() {
    let mut user = User::new(Tab::Board, PHONE);
    let before = user.pick(0, 0).press("Keep").board();
    user.press("Species").press("cast storybook").press("Close");
    let mut expected = Board::roll(7, 3, 4, storybook().species()).unwrap();
    expected.creatures_mut()[0] = before.creatures()[0].clone();
    assert_eq!(user.board(), expected);
    assert_eq!(user.press("Undo").board(), before);
    assert_eq!(user.press("New").board().cast(), Some("classic"));
}

#[test]
fn a_board_that_is_opened_goes_on_in_its_own_cast() {
    let mut user = User::new(Tab::Editor, PHONE);
    std::fs::write(user.path("a.json"), r#"{"kind": "board", "cast": "storybook", "seed": 1}"#).unwrap();
    user.app.drop_file(Some(&user.path("a.json")));
    assert_eq!(user.send([]).press("New").board().cast(), Some("storybook"));
}

#[test]
fn the_editor_keeps_a_creatures_species_in_another_cast_and_its_cast_in_another_species() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let roll = |species: &str| storybook().species_named(species).unwrap().roll(7);
    let species = user.creature().species().to_owned();
    assert_eq!(user.press("cast storybook").creature(), roll(&species));
    assert_eq!(user.press("species bear").creature(), roll("bear"));
}

#[test]
fn a_name_on_the_card_is_rolled_from_the_cast_that_is_picked() {
    let mut browser = Browser::open(pairs("screen=card&name=Ada"));
    browser.user.press("Species").press("cast storybook");
    let card = browser.user.app.screens.card.card.as_ref().unwrap();
    assert_eq!(*card.recipe(), storybook().roll_name("Ada").unwrap());
    assert_eq!(browser.address(), pairs("screen=card&cast=storybook&name=Ada"));
}

#[test]
fn a_page_with_no_address_starts_on_storybook_and_says_so() {
    let mut browser = Browser::open(pairs(""));
    let board = browser.user.board();
    assert_eq!(board.cast(), Some("storybook"));
    assert_eq!(
        browser.address(),
        pairs(&format!("screen=board&cast=storybook&seed={}&grid=3x4", board.seed()))
    );
    assert_eq!(browser.shared().board(), board);
    assert_eq!(browser.user.press("Editor").creature().cast(), "storybook");
    assert_eq!(browser.user.app.screens.card.cast.id(), "storybook");
}

#[test]
fn an_old_link_leads_to_classic_on_every_screen() {
    for address in ["seed=7", "screen=card", "screen=edit&name=Ada"] {
        let user = Browser::open(pairs(address)).user;
        let casts = [user.work().cast.id(), user.work().creature.cast(), user.app.screens.card.cast.id()];
        assert_eq!(casts, ["classic"; 3], "{address}");
    }
}

#[test]
fn a_link_holds_a_cast_an_archetype_a_code_and_a_cell_of_another_cast() {
    for address in [
        "screen=edit&cast=storybook&seed=5&species=human&archetype=pirate&eyes.size=0.3",
        "screen=card&cast=storybook&species=fox",
        "screen=board&cast=storybook&seed=7&grid=2x2&species=fox,bear&1.cast=classic&1.seed=9&1.species=cat",
    ] {
        let mut browser = Browser::open(pairs(address));
        assert_eq!((browser.address(), browser.user.notice()), (pairs(address), ""));
    }
    let recipe = storybook().with_setting("hat.style=top".parse().unwrap()).roll(5);
    assert_eq!(
        Browser::open(pairs(&format!("screen=edit&code={}", recipe.to_code()))).user.creature(),
        recipe
    );
    for (nonsense, named) in
        [("cast=storybok", "storybook"), ("archetype=x", "archetype"), ("code=a.b.c.d", "mistyped")]
    {
        let user = Browser::open(pairs(&format!("screen=edit&seed=7&{nonsense}"))).user;
        assert!(
            user.notice().contains(named) && user.creature() == Recipe::from_seed(7),
            "{}",
            user.notice()
        );
    }
}

#[test]
fn a_reload_keeps_the_cast_whatever_screen_it_was_on() {
    for (address, cast) in [("", "storybook"), ("seed=7", "classic")] {
        for screen in ["How", "Pet", "Editor"] {
            let mut browser = Browser::open(pairs(address));
            browser.user.press(screen);
            let mut user = browser.reloaded();
            assert_eq!(user.app.screens.card.cast.id(), cast, "{screen}");
            assert_eq!(user.press("Board").press("New").board().cast(), Some(cast), "{screen}");
        }
    }
}
