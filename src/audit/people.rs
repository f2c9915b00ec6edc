//! People are drawn with respect, in every cast: nothing is put together that recalls a caricature.

use std::collections::HashSet;

use super::*;
use crate::parts::{Limb, Slot};

/// Seeds of `classic` humans that put such things together before the drawing saw to it.
const MENDED: [u64; 4] = [8649913093289492, 2111565399296117, 2759026758631207, 2865852375735542];

/// Some humans of each cast, drawn plainly enough to be measured.
fn humans(each: u64) -> Vec<Recipe> {
    let of_cast = |id| Cast::named(id).unwrap().species_named("human").unwrap();
    let rolled = Cast::ids().map(of_cast).flat_map(|human| (0..each).map(move |seed| human.roll(seed)));
    let mended = MENDED.map(|seed| of_cast("classic").roll(seed));
    let plainly = "surface.material=flat surface.body_material=same surface.ground=filled colors.mode=full \
        hand.register=0 hand.warp=0";
    rolled.chain(mended).map(|recipe| with(&recipe, plainly)).collect()
}

fn skin(recipe: &Recipe) -> Color {
    recipe.get("colors.skin").unwrap().parse().unwrap()
}

fn dark_skinned(each: u64) -> Vec<Recipe> {
    let dark = Vec::from_iter(humans(each).into_iter().filter(|recipe| skin(recipe).lightness() < 0.5));
    assert!(dark.len() > 20);
    dark
}

/// The colours of the solid pixels of one part.
fn colors(recipe: &Recipe, part: &str) -> Vec<Color> {
    let drawn = picture(&bake(recipe), |_, each| each == part);
    let solid = drawn.into_iter().filter(|pixel| pixel[3] == 255);
    solid.map(|[red, green, blue, _]| Color::hex(u32::from_be_bytes([0, red, green, blue]))).collect()
}

fn share(colors: &[Color], counts: impl Fn(Color) -> bool) -> f32 {
    colors.iter().filter(|&&color| counts(color)).count() as f32 / colors.len().max(1) as f32
}

/// Fails for each recipe that `fault` finds something in.
fn check(recipes: &[Recipe], fault: impl Fn(&Recipe) -> bool + Sync) {
    let faults = parallel::map(recipes, |recipe| fault(recipe).then(|| recipe.to_code()));
    assert_none(faults.into_iter().flatten());
}

#[test]
fn skin_runs_from_very_pale_to_very_deep_and_features_stay_dark_on_it() {
    let people = Cast::named("people").unwrap();
    let tones: HashSet<_> = (0..600).map(|seed| people.roll(seed).get("colors.skin").unwrap()).collect();
    assert!(tones.len() >= 12 && tones.contains("#3b2219") && tones.contains("#fbe6d8"), "{tones:?}");
    check(&dark_skinned(12), |recipe| {
        let line = colors(&with(recipe, "mouth.style=smile"), "mouth");
        line.is_empty() || share(&line, |color| color.lightness() > 0.15) > 0.0
    });
}

#[test]
fn dark_skin_wears_no_white_gloves_and_no_pale_or_red_lips() {
    check(&dark_skinned(12), |recipe| {
        let recipe = with(recipe, "arms.style=glove clothes.style=none held.style=none mouth.style=lips");
        let is_vivid = |color: Color| color.lightness() > skin(&recipe).lightness().max(0.3) + 0.05;
        share(&colors(&recipe, "arms"), |color| color.lightness() > 0.8) > 0.0
            || share(&colors(&recipe, "mouth"), is_vivid) > 0.0
    });
}

#[test]
fn no_pale_beard_rings_the_mouth_in_a_dark_face() {
    check(&dark_skinned(12), |recipe| {
        let [circle, goatee] = ["circle", "goatee"].map(|style| {
            colors(&with(recipe, &format!("beard.style={style} colors.hair=d8d4d0")), "beard").len()
        });
        let moustache = colors(&with(recipe, "beard.style=pencil colors.hair=d8d4d0"), "beard").len();
        circle > (goatee + moustache) * 5 / 4 + 4
    });
}

#[test]
fn eyes_in_a_dark_face_are_not_rings_of_white() {
    check(&dark_skinned(12), |recipe| {
        ["saucer", "pin", "lashes"].iter().any(|style| {
            let eyes = colors(&with(recipe, &format!("eyes.style={style}")), "eyes");
            share(&eyes, |color| color.lightness() > 0.7) > 0.3
        })
    });
}

#[test]
fn a_dark_face_stays_brown_in_every_tool_that_has_colour() {
    let person = Cast::named("people").unwrap().roll(1);
    for tool in ["watercolor", "ink", "crayon", "marker", "oil"] {
        let painted =
            format!("surface.material={tool} surface.ground=bare colors.skin=462a20 hand.register=0.02");
        let face = colors(&with(&person, &painted), "skull");
        let pale = share(&face, |color| color.lightness() > 0.6);
        assert!(pale < 0.06, "{pale} of a face in {tool} is pale");
    }
}

#[test]
fn nothing_on_dark_skin_passes_for_big_round_ears() {
    check(&dark_skinned(12), |recipe| {
        let stands_out = |color: Color| color.distance(skin(recipe)) > 0.3 && !color.is_complexion();
        let muffs =
            ["earmuffs", "headphones"].map(|hat| colors(&with(recipe, &format!("hat.style={hat}")), "hat"));
        let area = |size: f32, skin: &str| {
            let ears =
                format!("ears.style=jug ears.size={size} ears.worn=none hat.style=none colors.skin={skin}");
            colors(&with(recipe, &ears), "ears").len()
        };
        muffs.iter().any(|muffs| share(muffs, stands_out) < 0.2)
            || area(1.5, &skin(recipe).to_string()).max(area(1.5, "d9a074")) > area(0.8, "f3d3b6")
    });
}

#[test]
fn nobody_in_a_cape_is_naked_under_it() {
    check(&humans(40), |recipe| {
        !with(recipe, "clothes.style=cape legs.style=pointy").layout(View::Front).clothed
    });
}

#[test]
fn a_persons_brawny_arms_do_not_dangle_at_rest() {
    let standing = Vec::from_iter(humans(12).into_iter().filter(|recipe| recipe.base() == Base::Biped));
    check(&standing, |recipe| {
        let recipe =
            with(recipe, "arms.style=brawny held.style=none held.other=none legs.stance=easy,stride");
        let [on_hips, idle @ ..] = ["hips", "down", "akimbo", "swing"].map(|stance| {
            let creature = bake(&with(&recipe, &format!("arms.stance={stance}")));
            let forearms = creature.bones().iter().filter(|bone| bone.limb == Limb::Arm && bone.link == 1);
            forearms.map(|bone| (bone.pivot + bone.reach).y).fold(f32::MAX, f32::min)
        });
        recipe.layout(View::Quarter).is_person && idle.iter().any(|&wrist| wrist < on_hips - 0.01)
    });
}

#[test]
fn no_cheeks_are_striped() {
    check(&dark_skinned(12), |recipe| {
        let marked = |style: &str| bake(&with(recipe, &format!("marks.style={style} marks.blush=0")));
        let paint = marked("paint");
        let paint = Posture::rest(&paint)
            .part_only(&paint, "marks.style".parse::<Slot>().unwrap().part)
            .bounds(paint.mesh());
        let hatched = picture(&marked("hatched"), |_, part| part == "marks");
        // A soft blush has no pixel much stronger than its neighbour.
        let is_sharp = hatched.windows(2).any(|pair| pair[0][3].abs_diff(pair[1][3]) > 150);
        is_sharp || paint.size().x > 0.4 * marked("none").landmarks().skull.size().x
    });
}

#[test]
fn no_pointed_or_sloping_hat_is_the_colour_of_straw() {
    let hats = ["rain", "witch", "party", "bucket"];
    let straw = Color::hex(0xdcb260);
    check(&humans(8), |recipe| {
        hats.iter().any(|hat| {
            let worn =
                with(recipe, &format!("hat.style={hat} hat.color=d2a548,dcb253,e0b84f colors.accent=c9a45c"));
            share(&colors(&worn, "hat"), |color| color.distance(straw) < 0.15) > 0.25
        })
    });
}

#[test]
fn no_monster_has_a_persons_body_in_a_persons_skin() {
    let mut monsters = vec![Recipe::from_seed(7291499921617658)];
    for id in Cast::ids() {
        let imp = Cast::named(id).unwrap().species_named("imp").unwrap();
        monsters.extend((0..1000).map(|seed| imp.roll(seed)));
    }
    monsters.retain(|recipe| matches!(recipe.base(), Base::Biped | Base::Sit));
    assert!(monsters.iter().filter(|recipe| skin(recipe).is_complexion()).count() > 50);
    check(&monsters, |recipe| {
        let on = recipe.layout(View::Quarter);
        on.colors.skin.is_complexion() && !on.body.seamless
    });
}

#[test]
fn blush_stays_on_the_face() {
    let crowd = [
        humans(8),
        drawn_species().iter().flat_map(|species| (0..3).map(|seed| species.roll(seed))).collect(),
    ];
    check(&crowd.concat(), |recipe| {
        let recipe = with(recipe, "marks.style=none marks.whiskers=false marks.blush=1 hand.warp=0,0.03");
        [View::Quarter, View::Side].into_iter().any(|view| {
            let creature = bake_view(&recipe, view);
            let [blush, skull] = ["marks", "skull"].map(|own| picture(&creature, |_, part| part == own));
            blush.iter().zip(skull).any(|(blush, skull)| blush[3] > 12 && skull[3] < 60)
        })
    });
}

#[test]
fn a_chin_is_no_more_hatched_than_a_brow() {
    check(&humans(3), |recipe| {
        ["graphite", "ink", "charcoal", "marker"].iter().any(|tool| {
            let plain =
                "surface.density=light colors.skin=f3d3b6 skull.shape=round skull.tilt=0 torso.build=2";
            let recipe = with(recipe, &format!("surface.material={tool} {plain}"));
            let head = recipe.layout(View::Quarter).head;
            let drawn = picture(&bake(&recipe), |_, part| part == "skull");
            let marked = |y: f32| {
                let points = (0..90)
                    .map(|step| head.at((step % 30) as f32 / 37.0 - 0.4, y + 0.04 * (step / 30) as f32));
                points.filter(|&point| drawn[index_of(point)][1] < 160).count()
            };
            marked(-0.82) > marked(0.6) + 12
        })
    });
}

#[test]
fn people_are_unarmed_adults_and_few_in_a_team_have_a_twin() {
    let people = Cast::named("people").unwrap();
    let crowd: Vec<_> = (0..3000).map(|seed| people.roll(seed)).collect();
    for (param, fit) in [
        ("mouth.style", "smile soft beam full smirk laugh"),
        ("held.style", "none mug book lute laptop phone plant bag pencil cane"),
        ("eyewear.style", "none oval round square cateye browline thick aviator"),
        ("hat.style", "none hijab turban headwrap kippah kufi hairband beanie beret cap flat-cap headphones"),
        ("horns.style", "none"),
    ] {
        check(&crowd, |recipe| !fit.split(' ').any(|each| each == recipe.get(param).unwrap()));
    }
    check(&crowd, |recipe| recipe.get("torso.build").unwrap().parse::<f32>().unwrap() < 2.9);
    let look = |recipe: &Recipe| (recipe.archetype().map(str::to_owned), recipe.get("colors.skin").unwrap());
    let twins = |team: &[Recipe]| {
        let looks: Vec<_> = team.iter().map(look).collect();
        looks.iter().filter(|own| looks.iter().filter(|other| other == own).count() > 1).count()
    };
    let share = crowd.chunks(30).map(twins).sum::<usize>() as f32 / crowd.len() as f32;
    println!("{share} have a twin of the same archetype and skin");
    assert!(share < 0.14);
}
