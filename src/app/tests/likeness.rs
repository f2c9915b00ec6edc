//! Making somebody in the editor: the pictures, the colours, the name and the variations.

use super::*;
use crate::geometry::{Color, Seed};
use crate::parts::{Slot, parts};

#[test]
fn it_opens_on_pictures_and_a_colour_is_the_first_thing_under_its_part() {
    let mut user = User::new(Tab::Editor, PHONE);
    for part in ["skin", "hair", "eyes", "eyewear"] {
        let tile = user.find(&format!("part {part}")).unwrap();
        assert!(tile.visible == tile.rect && tile.rect.size.min_element() > 70.0, "{part}");
    }
    for (part, color) in [("hair", "colors.hair"), ("clothes", "colors.cloth"), ("eyewear", "eyewear.color")]
    {
        let field = user.open(part).find(color).unwrap();
        assert_eq!(field.visible, field.rect, "{color}");
        assert_eq!(user.enter(color, "teal").get(color), "#008080");
    }
}

#[test]
fn a_person_is_offered_skin_from_very_pale_to_very_deep() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.press("Who").press("species human").open("skin");
    user.open("colors").press("colors.mode=mono").open("skin").press("colors.skin=#c48c60");
    assert_eq!(user.get("colors.mode"), "full");
    for tone in ["#fbe4d6", "#3b2219"] {
        assert_eq!(user.press(&format!("colors.skin={tone}")).get("colors.skin"), tone);
    }
}

#[test]
fn a_likeness_starts_plain_and_has_whole_hairstyles_to_choose_from() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.press("Who").press("species human");
    assert!(
        ["hat", "beard", "held", "eyewear"].iter().all(|part| user.get(&format!("{part}.style")) == "none")
    );
    user.open("hair").press("Afro hair");
    assert_eq!(["hair.fringe", "hair.back"].map(|param| user.get(param)), ["coils", "afro"]);
    let back = user.press("Bald hair").find("All parts").unwrap();
    assert_eq!(back.visible, back.rect);
}

#[test]
fn fur_takes_its_shades_with_it() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.press("Who").press("species bunny").open("pelt").enter("pelt.fur", "#7fc080");
    let tones = ["shadow", "shade", "fur", "light"]
        .map(|tone| user.get(&format!("pelt.{tone}")).parse::<Color>().unwrap());
    assert!(tones.is_sorted_by_key(|tone| tone.lightness()));
    assert!(tones.map(Color::to_srgb).iter().all(|[red, green, blue, _]| green > red && green > blue));
    assert_eq!(Recipe::from_json(user.creature().to_json()).unwrap(), user.creature());
}

#[test]
fn naming_rolls_nothing_and_the_name_reaches_the_card_and_the_file() {
    let mut user = User::new(Tab::Editor, PHONE);
    let before = user.creature();
    assert_eq!(user.enter("Name it", " Ada ").creature(), before.clone().with_name("Ada").unwrap());
    assert_ne!(user.focus(), "Name it");
    assert!(user.press("Card").app.screens.card.card.as_ref().unwrap().to_string().starts_with("Ada"));
    user.press("Edit");
    assert!(
        user.press("Export").press("Avatar").press("Round").press("PNG").path("Ada-avatar.png").is_file()
    );
    assert!(user.enter("Name it", &"x".repeat(300)).notice().contains("256"));
    assert_eq!(user.press("Name it").key(Key::Backspace).key(Key::Enter).creature(), before);
}

#[test]
fn a_name_that_is_typed_as_a_seed_stays_there() {
    for tab in [Tab::Editor, Tab::Board] {
        let mut user = User::new(tab, DESKTOP);
        assert_eq!(user.enter("Seed", "Ada").press("Mute").find("Seed").unwrap().text, "Ada");
        assert_eq!(user.creature().name(), (tab == Tab::Editor).then_some("Ada"));
        assert_eq!(user.enter("Seed", "12").press("Mute").find("Seed").unwrap().text, "12");
    }
}

#[test]
fn a_variation_changes_three_parts_and_keeps_the_skin_the_name_and_what_is_locked() {
    for cast in Cast::ids().map(|id| Cast::named(id).unwrap()) {
        for seed in 0..20 {
            let mut recipe = cast.roll(seed).with_name("Ada").unwrap();
            recipe.lock("eyes", true).unwrap();
            let varied = recipe.varied(Seed::new(seed));
            let differs =
                |part: &usize| Slot::of_part(*part).any(|slot| varied.value(slot) != recipe.value(slot));
            let changed: Vec<_> = (0..parts().len()).filter(differs).map(|part| parts()[part].id).collect();
            assert!((1..=3).contains(&changed.len()), "{} {seed}: {changed:?}", cast.id());
            assert!(
                !changed.contains(&"eyes") && !changed.contains(&"colors") && varied.name() == Some("Ada")
            );
        }
    }
    let mut user = User::new(Tab::Editor, PHONE);
    let first = user.creature();
    assert_ne!(user.press("More like this").press("Show others").press("variation 5").creature(), first);
    assert_eq!(user.press("Undo").creature(), first);
}

#[test]
fn a_field_keeps_the_focus_and_stays_in_view_when_a_keyboard_opens() {
    for field in ["Name it", "clothes.trousers"] {
        let mut user = User::new(Tab::Editor, PHONE);
        user.open("clothes").press(field).type_in("b");
        user.app.resize([390, 380], 1.0);
        let target = user.wait(0.1).find(field).unwrap();
        assert_eq!((user.focus(), target.visible, &*target.text), (field, target.rect, "b"));
    }
}

#[test]
fn each_draft_is_drawn_as_itself() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.enter("Name it", "Ada");
    let mut user = user.restart(Tab::Board);
    let row = user.press("Open").wait(0.1).reach("draft 1");
    let image = user.app.scene().render();
    let is_inked = |x: &u32| image.rgba()[4 * (row.center().y as u32 * PHONE[0] + x) as usize] < 140;
    assert!((row.at.x as u32 + 8..row.at.x as u32 + 90).filter(is_inked).count() > 8);
}
