use super::*;
use crate::pet::Life;

impl User {
    /// With a bunny that has just been named.
    fn with_pet(size: [u32; 2]) -> Self {
        let mut user = Self::new(Tab::Pet, size);
        user.press("hearts egg").wait(0.5);
        (0..6).for_each(|_| _ = user.press("egg"));
        user.wait(3.5).enter("Its name", "Zoë");
        user
    }

    fn pet(&self) -> Life {
        Life::from_json(&std::fs::read(self.path(".pet.json")).unwrap()).unwrap()
    }
}

#[test]
fn it_is_hatched_named_fed_and_dressed_and_is_there_after_a_kill() {
    for size in [PHONE, DESKTOP] {
        let mut user = User::with_pet(size);
        user.press("Food").press("carrot").wait(3.0);
        user.press("Wardrobe").press("outfit.head=crown").press("mint room");
        let user = user.restart(Tab::Pet);
        let life = user.app.session.world.as_ref().unwrap().keeper.life().unwrap();
        assert_eq!((life.creature.name(), life.creature.species()), (Some("Zoë"), "bunny"));
        assert_eq!(
            (life.creature.get("outfit.head").unwrap(), life.room.to_string()),
            ("crown".into(), "mint".into())
        );
        assert!(life.wish().is_none() && user.find("Its name").is_none());
    }
}

#[test]
fn the_keyboard_alone_can_play() {
    let mut user = User::with_pet(DESKTOP);
    for name in ["Bed", "blanket"] {
        let reached =
            (0..40).any(|_| user.key(Key::Tab).app.ui.focused().is_some_and(|target| target.name == name));
        assert!(reached, "{name}");
        user.key(Key::Enter);
    }
    assert!(user.find("wake it").is_some());
}

#[test]
fn a_new_egg_keeps_the_old_pet_and_an_export_brings_it_back() {
    let mut user = User::with_pet(PHONE);
    let first = user.pet().creature;
    user.press("Menu").wait(0.1).press("Export").press("Dismiss");
    user.press("Menu").wait(0.1).press("New egg").wait(0.1).press("Start again").wait(0.1);
    assert!(user.find("starry egg").is_some() && user.notice().contains("earlier"));
    assert!(Life::is_saved_in(&std::fs::read(user.path(".pet-earlier.json")).unwrap()));
    let exported = user.path("Zoë-pet.json");
    user.press("Board").app.drop_file(Some(&exported));
    assert_eq!((user.app.session.tab, user.pet().creature), (Tab::Pet, first));
}

#[test]
fn a_photo_is_shown_and_saved_and_a_blank_name_is_refused() {
    let mut user = User::with_pet(PHONE);
    user.press("Photo").wait(0.1).press("Save");
    assert!(std::fs::read(user.path("Zoë-photo.png")).unwrap().len() > 100_000);
    user.press("Dismiss").press("Menu").wait(0.1).press("Rename").enter("Its name", " ");
    assert!(user.notice().contains("visible") && user.pet().creature.name() == Some("Zoë"));
}

#[test]
fn the_whole_screen_at_rest_takes_at_most_27_draw_calls() {
    let mut user = User::with_pet(PHONE);
    user.app.screens.pet.hour = Some(22.0);
    // The pet takes three, and the paper two.
    assert!(user.wait(4.0).app.scene().items.len() + 4 <= 27);
}
