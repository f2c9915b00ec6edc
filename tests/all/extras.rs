//! A user's own SVGs, worn.

use menagerie::*;

use crate::support::*;

const MAGENTA: &str = r#"<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="magenta"/></svg>"#;

fn wearing(mut recipe: Recipe, svg: &str, at: Attachment) -> Recipe {
    recipe.wear(Extra::new(&Artwork::from_svg(svg).unwrap(), at).unwrap()).unwrap();
    recipe
}

fn is_magenta(pixel: &[u8]) -> bool {
    pixel[0] > 140 && pixel[2] > 140 && u32::from(pixel[1]) + 70 < pixel[0].min(pixel[2]).into()
}

fn magenta_pixels(rgba: &[u8]) -> usize {
    rgba.chunks(4).filter(|pixel| pixel[3] > 128 && is_magenta(pixel)).count()
}

fn everyone() -> impl Iterator<Item = Recipe> {
    let inked = Cast::named("storybook").unwrap().with_setting("surface.material=marker".parse().unwrap());
    let who = [
        ("human", Base::Biped),
        ("cat", Base::Sit),
        ("fox", Base::Quad),
        ("slime", Base::Blob),
        ("ghost", Base::Float),
        ("kitten", Base::Plush),
    ];
    who.into_iter().map(move |(id, base)| inked.species_named(id).unwrap().with_base(base).roll(3))
}

#[test]
fn it_shows_at_every_point_of_every_base_and_the_chest_and_the_back_change_places() {
    for recipe in everyone() {
        for &at in Attachment::ALL {
            let dressed = wearing(recipe.clone(), MAGENTA, at);
            let seen = |view: View| {
                magenta_pixels(
                    Picture::of_creature(&dressed)
                        .with_view(view)
                        .with_size(128, 128)
                        .scene()
                        .unwrap()
                        .render()
                        .rgba(),
                )
            };
            let [front, back] = [View::Front, View::Back].map(seen);
            let is_right = match at {
                Attachment::Chest | Attachment::Face => front > 30 && back < front / 3,
                Attachment::Back => back > 100 && back > 2 * front,
                Attachment::Head => front > 100 && back > 100 && seen(View::Side) > 100,
                _ => front > 20,
            };
            assert!(is_right, "{} {at}: {front} from the front and {back} from behind", recipe.species());
        }
    }
}

#[test]
fn it_moves_with_its_point() {
    for (at, pose) in [
        (Attachment::Head, Pose::Pickup),
        (Attachment::HandRight, Pose::Wave),
        (Attachment::Chest, Pose::Hop),
    ] {
        let recipe = wearing(everyone().next().unwrap(), MAGENTA, at);
        let mut animator = Animator::new(Creature::bake_still(&recipe, Detail::for_scale(64.0)));
        let read = |animator: &Animator| {
            let (mesh, posture) = (animator.creature().mesh(), animator.posture());
            let own = mesh
                .vertices()
                .iter()
                .filter(|vertex| vertex.color[0].min(vertex.color[2]) > 45_000 && vertex.color[1] < 15_000);
            let (middle, anchor) = (
                Bounds::around(own.map(|vertex| posture.position(vertex))).center(),
                animator.anchor(at).position,
            );
            (anchor, middle.distance(anchor))
        };
        let (start, gap) = read(&animator);
        animator.play(pose);
        animator.advance(0.4);
        let (end, later) = read(&animator);
        assert!(
            start.distance(end) > 0.06 && (gap - later).abs() < 0.03,
            "{at}: {start} {end} {gap} {later}"
        );
    }
}

#[test]
fn it_may_name_the_colours_of_whoever_wears_it() {
    let plain =
        Cast::named("classic").unwrap().with_setting("surface.material=flat".parse().unwrap()).roll(7);
    let seen = |paint: &str, role: &str| {
        let mut recipe = plain.clone();
        recipe.set(&format!("colors.{role}=magenta").parse().unwrap());
        let count = |recipe: &Recipe| {
            magenta_pixels(Picture::of_creature(recipe).with_size(96, 96).scene().unwrap().render().rgba())
        };
        let hat = format!(
            r#"<svg viewBox="0 0 9 9"><style>.worn {{ fill: cloth; }}</style><rect width="9" height="9" {paint}/></svg>"#
        );
        let [own, named] = [hat.replace(paint, r#"fill="green""#), hat]
            .map(|hat| count(&wearing(recipe.clone(), &hat, Attachment::Head)));
        named.saturating_sub(own)
    };
    for (paint, role) in [
        (r#"fill="skin""#, "skin"),
        (r#"class="worn""#, "cloth"),
        (r#"style="fill:var(--accent, red)""#, "accent"),
    ] {
        assert!(seen(paint, role) > 200 && seen(paint, "hair") == 0, "{paint}");
    }
}

#[test]
fn a_recipe_holds_it_whole_and_a_code_too() {
    let folder = Folder::new();
    folder.write("my@2x.svg", HAT);
    folder.write("logo.svg", LOGO);
    folder.ok("roll --seed 7 --wear my@2x.svg@head,scale=1.2,offset=-0.1,0.05,angle=9 --wear logo.svg@hand-left,behind -o a.json");
    folder.ok("render a.json --size 96 -o before.png");
    std::fs::remove_file(folder.path("my@2x.svg")).unwrap();
    std::fs::remove_file(folder.path("logo.svg")).unwrap();
    let saved = folder.json("roll a.json");
    let [hat, logo] = [&saved["extras"][0], &saved["extras"][1]];
    assert_eq!(
        format!("{} {} {} {} {}", saved["format"], hat["name"], hat["offset"], logo["at"], logo["behind"]),
        r#"2 "my@2x" [-0.1,0.05] "hand_left" true"#
    );
    assert_eq!(folder.json("roll before.png"), saved);
    folder.ok(&format!("render --code {} --size 96 -o after.png", folder.ok("roll a.json --compact")));
    assert_eq!(read_png(folder.path("after.png")), read_png(folder.path("before.png")));

    let mut recipe = Recipe::from_json(saved.to_string()).unwrap();
    assert_eq!(recipe.regenerated(8).extras(), recipe.extras());
    assert!(recipe.take_off(1).is_some() && recipe.take_off(0).is_some() && recipe.take_off(0).is_none());
    assert!(recipe.to_json().contains(r#""format": 1"#));
}

#[test]
fn a_recipe_a_species_and_a_cast_name_files_beside_them() {
    let folder = Folder::new();
    folder.write("art/logo.svg", LOGO);
    folder.write("art/kinds/hat.svg", HAT);
    folder.write(
        "art/kinds/jester.json",
        r#"{"id": "jester", "extends": "fox", "extras": [{"file": "hat.svg", "at": "head"}]}"#,
    );
    folder.write("art/acme.json", r#"{"id": "acme", "species": ["kinds/jester.json"], "extras": [{"file": "logo.svg", "at": "chest"}]}"#);
    folder.write("art/me.json", r#"{"seed": 7, "extras": [{"file": "logo.svg", "at": "back"}]}"#);
    let worn = |args: &str| {
        Vec::from_iter(
            folder.json(args)["extras"].as_array().into_iter().flatten().map(|extra| extra["at"].to_string()),
        )
        .join(" ")
    };
    assert_eq!(worn("roll --cast art/acme.json --seed 1"), r#""head" "chest""#);
    assert_eq!(worn("roll art/me.json --wear art/kinds/hat.svg@feet"), r#""back" "feet""#);
    assert_eq!(
        worn("roll art/me.json --wear art/logo.svg@feet --wear art/logo.svg@face"),
        r#""feet" "face""#
    );
    assert!(folder.ok("roll --cast art/acme.json --seed 1 --compact").len() < 40);

    let mut bare = folder.json("roll --cast art/acme.json --seed 1");
    bare.as_object_mut().unwrap().remove("extras");
    folder.write("bare.json", bare.to_string());
    assert_eq!(worn("roll bare.json --cast art/acme.json"), "");
    let alone =
        Recipe::from_json(std::fs::read(folder.path("art/me.json")).unwrap()).unwrap_err().to_string();
    assert!(alone.contains("extras[0]") && alone.contains("menagerie roll"), "{alone}");
}

#[test]
fn it_is_in_every_export() {
    let folder = Folder::new();
    folder.write("m.svg", MAGENTA);
    let who = "--cast classic --set surface.material=flat --wear m.svg@head";
    for (command, picture) in [
        ("avatar ada --size 96 -o a.png", "a.png"),
        ("card --seed 7 --size 200x280 -o c.png", "c.png"),
        ("sheet --seed 7 --pose hop --size 64 -o s.png", "s.png"),
        ("render --seed 7 --size 64 --seconds 0.2 -o l.apng", "l.apng"),
        ("kit --seed 7 --for platformer --pose land --height 48 -o kit", "kit/7.png"),
    ] {
        folder.ok(&format!("{command} {who}"));
        assert!(magenta_pixels(&read_png(folder.path(picture)).2) > 40, "{command}");
    }
    assert!(folder.ok(&format!("render --seed 7 --format svg -o - {who}")).contains("#ff00ff"));
    folder.ok(&format!("render --seed 7 --pose wave --expression happy -o a.glb {who}"));
    let glb = gltf::Gltf::from_slice(&std::fs::read(folder.path("a.glb")).unwrap()).unwrap();
    let colors =
        glb.meshes().next().unwrap().primitives().next().unwrap().get(&gltf::Semantic::Colors(0)).unwrap();
    let view = colors.view().unwrap();
    let bytes = &glb.blob.as_ref().unwrap()[view.offset()..][..view.length()];
    assert!(bytes.windows(8).any(|color| color == [255, 255, 0, 0, 255, 255, 255, 255]));
}

#[test]
fn a_bad_one_says_what_is_wrong() {
    let folder = Folder::new();
    folder.write("hat.svg", HAT);
    folder.write("blank.svg", svg(""));
    folder.write(
        "busy.svg",
        svg(&String::from_iter(
            (0..2500)
                .map(|at| format!("<rect x='{}' y='{}' width='3' height='3'/>", at % 50 * 4, at / 50 * 4)),
        )),
    );
    for (wear, message) in [
        ("hat.svg", "hat.svg@head"),
        ("hat.svg@hed", "did you mean \"head\""),
        ("hat.svg@head,size=2", "scale"),
        ("hat.svg@head,scale=9", "0.1..4"),
        ("hat.svg@head,offset=1", "right and up"),
        ("gone.svg@head", "cannot read gone.svg"),
        ("blank.svg@head", "nothing in it"),
        ("busy.svg@head", "2,000 paths"),
    ] {
        let said = folder.refusal(&format!("roll --seed 1 --wear {wear}"));
        assert!(said.contains(message), "{wear}: {said}");
    }
    assert!(folder.refusal("render --seed 1 --wear hat.svg@head -o hat.svg").contains("also an input"));
    folder.write("me.json", r#"{"seed": 7, "extras": [{"file": "hat.svg", "at": "head"}]}"#);
    assert!(folder.refusal("render me.json -o hat.svg").contains("also an input"));
}
