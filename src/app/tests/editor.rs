use super::*;
use crate::creature::Creature;
use crate::params::Kind;
use crate::parts::{Base, Slot, parts};

fn part(user: &User) -> Option<&'static str> {
    user.app.screens.editor.topic?.part.map(|part| parts()[part].id)
}

#[test]
fn every_parameter_has_a_control_that_sets_it_and_nothing_else() {
    let mut user = User::new(Tab::Editor, PHONE);
    for (index, entry) in parts().iter().enumerate() {
        if !entry.suits(user.creature().base()) {
            user.press("Who").press(if entry.plush == Some(true) {
                "species kitten"
            } else {
                "species human"
            });
        }
        if entry.id == "hand" {
            user.open("colors").press("colors.mode=full");
        }
        user.open(entry.id);
        for slot in Slot::of_part(index) {
            let (name, mut expected) = (slot.to_string(), user.creature());
            let wanted = match slot.param().kind {
                Kind::Choice(words) => words[words.len() - 1].to_owned(),
                Kind::Number { max, .. } => max.to_string(),
                Kind::Flag => (user.get(&name) != "true").to_string(),
                Kind::Color | Kind::OwnColor => "#123456".to_owned(),
            };
            match slot.param().kind {
                Kind::Choice(_) => user.press(&format!("{name}={wanted}")),
                Kind::Number { .. } => user.press(&name).key(Key::End),
                Kind::Flag => user.press(&name),
                Kind::Color | Kind::OwnColor => user.enter(&name, &wanted),
            };
            expected.set(&format!("{name}={wanted}").parse().unwrap());
            // Fur alone brings other values with it.
            assert!(user.creature() == expected || name == "pelt.fur" && user.get(&name) == wanted, "{name}");
        }
        user.press("All parts");
    }
}

#[test]
fn a_plain_belly_which_no_pet_rolls_is_offered() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.press("Who").press("species kitten").open("plush").press("plush.belly=plain");
    assert_eq!(user.get("plush.belly"), "plain");
}

#[test]
fn a_base_of_the_other_kind_brings_the_cousin() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let cat = user.press("species cat").creature();
    let kitten = user.press("Base plush").creature();
    assert_eq!((kitten.species(), kitten.base(), kitten.seed()), ("kitten", Base::Plush, cat.seed()));
    let sitting = user.press("Base sit").creature();
    assert_eq!((sitting.species(), sitting.base()), ("cat", Base::Sit));
    assert_eq!(sitting.get("colors.skin").unwrap(), cat.get("colors.skin").unwrap());
    let pet = user.press("species human").press("Base plush").creature();
    assert!(pet.dice().has_dice_for(Base::Plush));
}

#[test]
fn an_edit_shows_in_the_next_frame() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    user.open("eyes").press("eyes.style=cyclops");
    let preview = &user.app.screens.editor.preview.as_ref().unwrap().scene;
    let fresh = Creature::bake(&user.creature(), crate::Detail::for_scale(512.0));
    assert!(preview.items[1].mesh.vertices().starts_with(fresh.mesh().vertices()));
    assert!(
        user.app.scene().items.iter().any(|item| std::sync::Arc::ptr_eq(&item.mesh, &preview.items[1].mesh))
    );
}

#[test]
fn a_tap_on_the_creature_chooses_the_part_there() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    user.press("species human").open("eyes").press("eyes.style=cyclops");
    user.open("eyewear").press("eyewear.style=none").open("hat").press("hat.style=top").wait(1.0);
    let area = user.reach("creature");
    for id in ["eyes", "hat"] {
        let index = parts().iter().position(|part| part.id == id).unwrap();
        let pixels = user.app.screens.editor.preview.as_ref().unwrap().part_pixels(index).unwrap();
        assert_eq!(part(user.tap(area.at + pixels.center())), Some(id));
    }
    assert_eq!(part(user.tap(area.at + 5.0)), None);
}

#[test]
fn a_drag_is_one_step_of_undo() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let (first, track) = (user.creature(), user.open("eyes").reach("eyes.size"));
    let along = |share: f32| track.at + track.size * Vec2::new(share, 0.5);
    user.send([Event::Down(along(0.1))]);
    let sizes = [0.3, 0.6, 2.0]
        .map(|share| user.send([Event::Move(along(share))]).get("eyes.size").parse::<f32>().unwrap());
    assert!(sizes[0] < sizes[1] && sizes[1] < sizes[2]);
    user.send([Event::Up(along(2.0))]);
    assert_eq!(user.press("Undo").creature(), first);
    assert!(!user.app.session.history.can_undo());
}

#[test]
fn a_locked_part_lasts_through_regenerating_and_a_change_of_seed_or_species() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let (first, eyes) = (user.creature(), |user: &User| {
        ["style", "size", "iris"].map(|name| user.get(&format!("eyes.{name}")))
    });
    assert_ne!(user.open("eyes").press("Reroll").get("eyes.size"), first.get("eyes.size").unwrap());
    assert_eq!(user.get("skull.width"), first.get("skull.width").unwrap());
    let locked = eyes(user.press("Lock").press("Base sit"));
    assert_ne!(user.press("Regenerate").creature().seed(), 7);
    assert_eq!((eyes(&user), user.creature().base()), (locked.clone(), Base::Sit));
    user.enter("Seed", "99").press("species bird");
    assert_eq!(eyes(&user), locked);
    assert_eq!(user.get("skull.width"), Species::named("bird").unwrap().roll(99).get("skull.width").unwrap());
}

#[test]
fn the_head_and_the_body_have_tools_of_their_own_and_a_bad_colour_is_refused() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.open("surface")
        .press("surface.material=oil")
        .press("surface.body_material=marker")
        .press("surface.body_density=black");
    let swatch = user.creature().swatches("colors.cloth".parse().unwrap(), 13)[3].to_string();
    user.open("clothes").press(&format!("colors.cloth={swatch}"));
    assert_eq!(
        ["surface.material", "surface.body_material", "surface.body_density", "colors.cloth"]
            .map(|name| user.get(name)),
        ["oil", "marker", "black", &swatch]
    );
    let before = user.creature();
    assert!(user.open("skin").enter("colors.skin", "pinkish").notice().contains("colour"));
    assert_eq!(user.creature(), before);
}

#[test]
fn an_export_shows_the_pose_and_expression_that_are_previewed() {
    let mut user = User::new(Tab::Editor, PHONE);
    user.press("Pose")
        .press("Pose wave")
        .press("Expression love")
        .press("Export")
        .press("No background")
        .press("PNG");
    assert!(!user.app.session.history.can_undo());
    let picture = crate::Picture::of_creature(&user.creature())
        .with_size(1024, 1024)
        .with_background(crate::Background::Transparent);
    picture
        .with_pose(crate::Pose::Wave)
        .with_expression(crate::Expression::Love)
        .save(user.path("expected.png"))
        .unwrap();
    let [saved, expected] = [&format!("{}-7.png", user.creature().species()), "expected.png"]
        .map(|name| std::fs::read(user.path(name)).unwrap());
    assert!(saved == expected);
}

#[test]
fn every_kind_of_export_is_written_and_a_picture_opens_but_is_never_saved_over() {
    let mut user = User::new(Tab::Editor, PHONE);
    let stem = format!("{}-7", user.creature().species());
    user.press("Export").press("Sprite sheet and atlas").press("Export").press("Avatar").press("SVG");
    for format in
        ["GIF", "APNG", "PNG", "JPG", "PDF", "WEBP", "Its voice", "glTF for an engine", "Dialogue kit"]
    {
        user.press("Export").press(format);
    }
    for (name, mark) in [(".wav", "WAVE"), (".glb", "glTF"), (&format!(".dialogue/{stem}.png"), "PNG")] {
        let bytes = std::fs::read(user.path(&format!("{stem}{name}"))).unwrap();
        assert!(String::from_utf8_lossy(&bytes[..60]).contains(mark), "{name}");
    }
    let files = [
        ("sheet.png", "PNG"),
        ("sheet.atlas.json", "frames"),
        ("avatar.svg", "<svg"),
        ("avatar.gif", "GIF89a"),
        ("avatar.apng", "acTL"),
        ("avatar.jpg", "JFIF"),
        ("avatar.pdf", "%PDF"),
        ("avatar.webp", "WEBP"),
    ];
    for (name, mark) in files {
        assert!(
            String::from_utf8_lossy(&std::fs::read(user.path(&format!("{stem}-{name}"))).unwrap()[..60])
                .contains(mark),
            "{name}"
        );
    }
    user.press("Regenerate").press("Open").press(&format!("open {stem}-avatar.png")).press("Save");
    assert_eq!(user.read(&format!("{stem}.json")), Document::Creature(Recipe::from_seed(7)));
}
