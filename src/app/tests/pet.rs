use super::*;
use crate::app::platform::Store;
use crate::pet::{Life, Place};

impl User {
    /// With a bunny that has just been named.
    pub(super) fn with_pet(size: [u32; 2]) -> Self {
        let mut user = Self::new(Tab::Pet, size);
        user.hatch("Zoë");
        user
    }

    fn break_egg(&mut self) -> &mut Self {
        self.press("hearts egg").wait(0.5);
        for _ in 0..6 {
            self.press("egg");
        }
        self.wait(3.5)
    }

    pub(super) fn hatch(&mut self, name: &str) -> &mut Self {
        self.break_egg().enter("Its name", name)
    }

    pub(super) fn new_egg(&mut self) -> &mut Self {
        self.press("Menu").wait(0.1).press("New egg").wait(0.1).press("Start again").wait(0.1)
    }

    /// As it is saved.
    pub(super) fn pet(&self) -> Life {
        Life::from_json(&std::fs::read(self.path(".pet.json")).unwrap()).unwrap()
    }

    pub(super) fn living_pet(&mut self) -> Option<Life> {
        self.app.session.keeper()?.life().cloned()
    }

    /// A window looks at the save once a second.
    pub(super) fn look_at_save(&mut self) -> &mut Self {
        let keeper = self.app.session.keeper().unwrap();
        keeper.catch_up(keeper.now());
        self.wait(0.1)
    }
}

#[test]
fn it_is_hatched_named_fed_and_dressed_and_is_there_after_a_kill() {
    for size in [PHONE, DESKTOP] {
        let mut user = User::with_pet(size);
        user.press("Food").press("carrot").wait(3.0);
        user.press("Wardrobe").press("outfit.head=crown").press("Rooms").press("mint room");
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
    assert!(user.new_egg().find("starry egg").is_some() && user.notice().contains("bring back Zoë"));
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

#[test]
fn every_earlier_pet_can_be_brought_back_and_none_is_doubled() {
    let mut user = User::with_pet(PHONE);
    let first = user.pet().creature;
    let second = user.new_egg().hatch("Zoë").pet().creature;
    let mut user = user.restart(Tab::Pet);
    user.new_egg().press("Menu").wait(0.1);
    assert_eq!(user.press("Bring back Zoë (2)").pet().creature, first);
    assert_eq!(user.wait(0.1).press("Menu").wait(0.1).press("Bring back Zoë").pet().creature, second);
    assert!(user.wait(0.1).press("Menu").wait(0.1).find("Bring back Zoë (2)").is_none());
}

#[test]
fn a_save_that_could_not_be_read_can_still_be_had() {
    let user = User::new(Tab::Board, PHONE);
    std::fs::write(user.path(".pet.json"), "{\"kind\": \"pet\", \"se").unwrap();
    let mut user = user.restart(Tab::Pet);
    user.hatch("Bruno").new_egg().press("Menu").wait(0.1);
    assert!(user.find("Bring back Bruno").is_some());
    user.press("Export an unreadable save");
    assert_eq!(std::fs::read(user.path("unreadable-pet.json")).unwrap(), b"{\"kind\": \"pet\", \"se");
}

#[test]
fn a_second_window_follows_a_name_and_a_new_egg() {
    let mut first = User::new(Tab::Pet, PHONE);
    let mut second = first.break_egg().beside(Tab::Pet);
    assert!(second.wait(0.1).find("Its name").is_some());
    first.enter("Its name", "Bruno");
    assert!(second.look_at_save().find("Its name").is_none());

    second.press("Menu").wait(0.1).press("New egg");
    first.new_egg();
    assert!(second.look_at_save().find("starry egg").is_some() && !second.path(".pet.json").exists());
}

#[test]
fn the_lock_is_a_file_that_one_window_holds_at_a_time() {
    let mut user = User::with_pet(PHONE);
    let lock = user.app.session.storage.store().lock_pet().unwrap();
    assert!(user.path("..pet.json.lock").is_file());
    user.press("Wardrobe").press("outfit.head=crown");
    let hat = |life: Life| life.creature.get("outfit.head").unwrap();
    assert_eq!([hat(user.living_pet().unwrap()), hat(user.pet())], ["crown", "none"]);
    drop(lock);
    assert_eq!(hat(user.wait(0.1).pet()), "crown");
}

#[test]
fn a_pet_that_is_imported_after_a_hatch_has_no_shell_and_sleeps_on() {
    let mut other = User::with_pet(PHONE);
    other.press("Bed").press("blanket");
    let mut user = User::with_pet(PHONE);
    user.app.drop_file(Some(&other.path(".pet.json")));
    assert!(user.wait(0.1).find("egg").is_none() && user.wait(4.0).find("wake it").is_some());
    user.press("Food");
    assert!(user.find("carrot").is_some() && user.app.session.world.unwrap().place() == Some(Place::Food));
}

#[test]
fn renaming_can_be_cancelled() {
    let mut user = User::with_pet(PHONE);
    user.press("Menu").wait(0.1).press("Rename").type_in("Bo").press("Cancel").wait(0.1);
    user.press("Menu").wait(0.1).press("Rename");
    assert_eq!(user.focus(), "Its name");
    assert_eq!(user.type_in("Bo").key(Key::Escape).focus(), "Menu");
    assert_eq!(user.pet().creature.name(), Some("Zoë"));
}

#[test]
fn a_name_on_two_lines_is_shown_on_one() {
    let shown = |name: &str| {
        let mut user = User::with_pet(PHONE);
        let save = user.pet().to_json().replace("Zoë", name);
        std::fs::write(user.path("other.json"), save).unwrap();
        user.app.drop_file(Some(&user.path("other.json")));
        user.wait(0.2).find("Menu").unwrap().rect.size
    };
    assert!(shown("Ann\\nLee") == shown("Ann Lee") && shown("Ann").x < shown("Ann Lee").x);
}
