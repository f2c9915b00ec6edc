use super::*;

fn dealt(user: &User) -> Option<Recipe> {
    user.app.screens.card.card.as_ref().map(|card| card.recipe().clone())
}

/// How wide the card is on the screen, against its height.
fn breadth(user: &User) -> f32 {
    let place = user
        .app
        .scene()
        .items
        .iter()
        .map(|item| item.place)
        .find(|place| place.y_axis.y.abs() > 50.0)
        .unwrap();
    (place.x_axis.x / place.y_axis.y).abs()
}

#[test]
fn typing_a_name_turns_its_card_over() {
    let mut user = User::new(Tab::Card, PHONE);
    assert_eq!(dealt(user.type_in("Zoë  Ash").wait(0.3)), None);
    let breadths: Vec<_> = (0..20).map(|_| breadth(user.wait(0.05))).collect();
    assert!(breadths.iter().any(|&breadth| breadth < 0.1) && breadths[19] > 0.999, "{breadths:?}");
    assert_eq!(dealt(&user), Some(Recipe::from_name("Zoë  Ash").unwrap()));

    user.press("Species").press("species fox").press("Save card");
    assert_eq!(
        dealt(&user).map(|recipe| (recipe.species().to_owned(), recipe.seed())),
        Some(("fox".into(), crate::seed_from_name("zoë ash").unwrap()))
    );
    assert_eq!(
        std::fs::read(user.path("Zoë  Ash-card.png")).unwrap()[16..24],
        [1000_u32, 1400].map(u32::to_be_bytes).concat()
    );
    assert_eq!(Some(user.press("Edit").creature()), dealt(&user));
}

#[test]
fn a_name_that_is_empty_or_too_long_is_refused_and_a_missing_character_named() {
    let mut user = User::new(Tab::Card, PHONE);
    assert!(user.type_in(" \u{200b}").key(Key::Enter).notice().contains("visible character"));
    assert!(user.send([Event::Paste("x".repeat(5000))]).key(Key::Enter).notice().contains("256"));
    assert_eq!(dealt(&user), None);
    assert!(user.type_in("../a\u{378}").key(Key::Enter).notice().contains("U+0378"));
    assert!(user.press("Save card").path("%2E.%2Fa\u{378}-card.png").exists());
}

#[test]
fn the_card_shows_what_the_editor_did_and_edit_goes_on_from_there() {
    let mut user = User::new(Tab::Card, PHONE);
    user.type_in("Ada").key(Key::Enter).press("Edit").open("hat").press("hat.style=crown");
    let crowned = user.creature();
    assert_eq!(dealt(user.press("Card")), Some(crowned.clone()));
    assert_eq!((user.press("Edit").creature(), user.notice()), (crowned.clone(), ""));

    // A slip of the finger loses nothing either.
    assert_eq!(
        dealt(user.press("Card").enter("Type a name", "Adam").enter("Type a name", "Ada")),
        Some(crowned.clone())
    );
    user.enter("Type a name", "Bob").press("Edit");
    assert!(user.creature().name() == Some("Bob") && user.notice().contains("Undo brings it back"));
    assert_eq!(user.press("Undo").creature(), crowned);
}
