//! Making a pet of a creature from elsewhere in the app.

use super::*;

#[test]
fn a_creature_is_adopted_from_the_board_a_card_the_editor_and_a_file_and_all_are_kept() {
    let mut user = User::new(Tab::Board, PHONE);
    let picked = user.board().creatures()[4].clone();
    user.pick(1, 1).press("Adopt").wait(0.1).enter("Its name", "One");
    assert_eq!(user.pet().creature, picked.with_name("One").unwrap());

    user.press("Card").type_in("Two").key(Key::Enter).press("Adopt").wait(0.1);
    assert_eq!(user.pet().creature, Recipe::from_name("Two").unwrap());

    let edited = user.press("Editor").open("hat").press("hat.style=top").enter("Name it", "Three").creature();
    assert_eq!(user.press("Adopt").wait(0.1).pet().creature, edited);

    let file = user.path("four.json");
    std::fs::write(&file, r#"{"cast": "monsters", "name": "Four"}"#).unwrap();
    user.app.drop_file(Some(&file));
    assert_eq!((user.app.session.tab, user.pet().creature.name()), (Tab::Pet, Some("Four")));

    let mut user = user.restart(Tab::Pet);
    for name in ["One", "Two", "Three", "Four"] {
        user.wait(0.1).press("Menu").wait(0.1).press(&format!("Bring back {name}"));
        assert_eq!(user.pet().creature.name(), Some(name));
    }
}

#[test]
fn a_pet_that_is_edited_and_adopted_again_keeps_its_life() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.enter("Name it", "Ada").press("Adopt").wait(0.1).press("Wardrobe").press("Rooms").press("rose room");
    user.press("Glasses").press("eyewear.style=round");
    user.press("Menu").wait(0.1).press("Edit its looks").open("hat").press("hat.style=crown").press("Adopt");
    let life = user.pet();
    assert_eq!(
        ["hat.style", "eyewear.style"].map(|worn| life.creature.get(worn).unwrap()),
        ["crown", "round"]
    );
    assert!(life.room.to_string() == "rose" && user.app.session.keeper().unwrap().earlier().is_empty());
}

#[test]
fn its_menu_leads_to_its_avatar() {
    let mut user = User::with_pet(PHONE);
    user.press("Menu").wait(0.1).press("Export its avatar").wait(0.1).press("PNG");
    assert!(user.path("Zoë-avatar.png").is_file());
}

#[test]
fn the_six_rooms_are_in_view_on_a_small_phone() {
    let mut user = User::new(Tab::Editor, [360, 600]);
    user.enter("Name it", "Ada").press("Adopt").wait(0.1).press("Wardrobe").press("Rooms");
    let rooms = user.app.ui.targets.iter().filter(|target| target.name.ends_with(" room"));
    assert_eq!(rooms.filter(|room| room.visible == room.rect && room.rect.size.y > 36.0).count(), 6);
}
