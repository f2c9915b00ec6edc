//! Small reference pictures. `UPDATE_SNAPSHOTS=1 cargo test` rewrites them: look before you commit.

use std::path::Path as FilePath;

use menagerie::*;

use crate::support::*;

fn check(name: &str, scene: Scene) {
    let image = scene.with_background(Background::Color(Color::hex(0xefe9dd))).render();
    let path = FilePath::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        image.save_png(&path).unwrap();
    }
    if read_png(&path).2 != image.rgba() {
        let actual = FilePath::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        image.save_png(&actual).unwrap();
        panic!("{} differs from {}", actual.display(), path.display());
    }
}

#[test]
fn the_usual_species() {
    check(
        "board",
        Picture::of_board(&Board::roll(7, 4, 1, &Species::usual()).unwrap())
            .with_size(520, 150)
            .scene()
            .unwrap(),
    );
}

#[test]
fn the_pets() {
    let pets: Vec<_> = Species::ids().skip(9).take(6).map(|id| Species::named(id).unwrap()).collect();
    check(
        "pets",
        Picture::of_board(&Board::roll(7, 6, 1, &pets).unwrap()).with_size(720, 150).scene().unwrap(),
    );
}

#[test]
fn an_svg_redrawn_and_worn() {
    let [hat, logo] = [HAT, LOGO].map(|svg| Artwork::from_svg(svg).unwrap());
    check("redrawn", Picture::of_redrawing(&Redrawing::new(&hat)).with_size(160, 160).scene().unwrap());
    let mut fox =
        Cast::named("storybook").unwrap().species_named("fox").unwrap().with_base(Base::Biped).roll(3);
    fox.wear(Extra::new(&hat, Attachment::Head).unwrap()).unwrap();
    fox.wear(Extra::new(&logo, Attachment::Chest).unwrap()).unwrap();
    let curtsy = Move::from_json(CURTSY).unwrap();
    check("worn", Picture::of_creature(&fox).with_move(curtsy).with_size(200, 200).scene().unwrap());
}

#[test]
fn the_medium() {
    let drawing = draw(128.0, |sketch| {
        for (index, material) in MATERIALS.into_iter().enumerate() {
            sketch.shape(
                &Blob::new([index as f32 * 0.55, 0.0], [0.24, 0.24]).path(),
                &Paint::new(teal(), material),
            );
        }
        sketch.letters("Menagerie 7 ♥★", [-0.2, -0.55], &Letters::new(0.18));
        sketch.fur(&Path::arc([2.9, -0.6], [0.4, 0.15], 0.0, 3.1), &Fur::scribble(Color::ink()));
    });
    let mut scene = Scene::new(520, 130, drawing.mesh().bounds().grown(0.03)).unwrap();
    scene.add_drawing(&drawing, 0);
    check("medium", scene);
}

#[test]
fn one_creature_in_each_tool_and_a_sketchbook_row() {
    let in_tool = |material: &Material| {
        let mut recipe = Cast::named("storybook").unwrap().species_named("fox").unwrap().roll(23);
        recipe.set(&format!("surface.material={material}").parse().unwrap());
        recipe
    };
    let sketchbook = Board::roll(7, 8, 1, Cast::named("sketchbook").unwrap().species()).unwrap();
    let recipes = Material::ALL[1..].iter().map(in_tool).chain(sketchbook.creatures().iter().cloned());
    let board = Board::new(7, 8, recipes.collect()).unwrap();
    check("tools", Picture::of_board(&board).with_size(1040, 300).scene().unwrap());
}

#[test]
fn four_views_of_a_person_and_the_bodies_with_no_legs() {
    let view = Bounds::around([Vec2::new(0.0, -0.05), Vec2::new(8.0, 1.45)]);
    let mut scene = Scene::new(800, 150, view).unwrap();
    let person = Cast::named("people").unwrap().roll(8);
    let [slime, ghost] = ["slime", "ghost"].map(|id| Species::named(id).unwrap().roll(8));
    let turning = View::ALL.iter().map(|&view| (&person, view));
    let legless =
        [&slime, &ghost].into_iter().flat_map(|recipe| [(recipe, View::Quarter), (recipe, View::Back)]);
    for (index, (recipe, view)) in turning.chain(legless).enumerate() {
        let creature = Creature::bake_view(recipe, scene.detail(), view);
        let place = Affine2::from_translation(Vec2::new(0.5 + index as f32, 0.0));
        scene.add_creature(&creature, &Posture::rest(&creature), place);
    }
    check("views", scene);
}

#[test]
fn poses_and_expressions() {
    let view = Bounds::around([Vec2::new(0.0, -0.05), Vec2::new(5.2, 1.45)]);
    let mut scene = Scene::new(520, 150, view).unwrap();
    let acts = [
        (Pose::Run, Expression::Scared),
        (Pose::Wave, Expression::Love),
        (Pose::Sleep, Expression::Neutral),
        (Pose::Attack, Expression::Neutral),
    ];
    let board = Board::roll(7, 4, 1, &Species::usual()).unwrap();
    for (index, (recipe, (pose, expression))) in board.creatures().iter().zip(acts).enumerate() {
        let mut animator = Animator::new(Creature::bake(recipe, scene.detail()));
        animator.set_pose(pose);
        animator.set_expression(expression);
        animator.advance(1.15);
        let place = Affine2::from_translation(Vec2::new(0.65 + 1.3 * index as f32, 0.0));
        scene.add_creature(animator.creature(), animator.posture(), place);
    }
    check("acting", scene);
}

#[test]
fn traced_type() {
    let text = Text::new("Zoë Nguyễn 홍길동 さくら Ελένη\n8B% 👩‍🚀 प्रिया สมชาย سارة שרה").unwrap();
    let drawing = draw(256.0, |sketch| sketch.text(&text, [0.0, 0.0], &Letters::new(0.1)));
    let mut scene = Scene::new(520, 110, drawing.mesh().bounds().grown(0.03)).unwrap();
    scene.add_drawing(&drawing, 0);
    check("type", scene);
}

#[test]
fn a_name_card() {
    check(
        "card",
        Picture::of_card(&Recipe::from_name("Nguyễn").unwrap()).with_size(200, 280).scene().unwrap(),
    );
}
