//! The rules of a cast, from inside.

use std::sync::Arc;

use super::clash::{Clash, LEAST_CONTRAST};
use super::origin::Origin;
use super::rules::Rules;
use super::vocabulary::Vocabulary;
use super::*;
use crate::geometry::Color;
use crate::parts::Slot;

fn every_species() -> impl Iterator<Item = Species> {
    let casts = Cast::ids().map(|id| Cast::named(id).unwrap());
    casts.flat_map(|cast| cast.known.to_vec())
}

fn is_of_colors(clash: &Clash) -> bool {
    clash.slots[0].param().kind.is_color()
}

fn broken(recipe: &Recipe, of_colors: bool) -> Vec<[Slot; 2]> {
    let clashes = recipe.species.rules.clashes.iter().filter(|clash| is_of_colors(clash) == of_colors);
    clashes.filter(|clash| clash.is_broken(|slot| recipe.value(slot))).map(|clash| clash.slots).collect()
}

fn with_rules(species: &Species, change: impl FnOnce(&mut Rules)) -> Species {
    let mut rules = Rules::clone(&species.rules);
    change(&mut rules);
    Species::new(species.table.clone(), Arc::new(rules))
}

fn pinned(id: &str, settings: &[&str]) -> Species {
    let settings = settings.iter().map(|setting| setting.parse().unwrap());
    settings.fold(Species::named(id).unwrap(), Species::with_setting)
}

fn color(recipe: &Recipe, param: &str) -> Color {
    recipe.get(param).unwrap().parse().unwrap()
}

#[test]
fn no_roll_and_no_reroll_leaves_a_clash() {
    for species in every_species() {
        for seed in 0..300 {
            let mut recipe = species.roll(seed);
            assert!(broken(&recipe, false).is_empty(), "{}", recipe.to_code());
            recipe.reroll(["hat", "horns", "eyewear", "neckwear", "eyes"][seed as usize % 5]).unwrap();
            assert!(broken(&recipe, false).is_empty(), "{}", recipe.to_code());
        }
    }
}

#[test]
fn what_a_user_pins_is_kept_and_the_rest_gives_way() {
    let worn = |recipe: Recipe| ["hat.style", "horns.style"].map(|param| recipe.get(param).unwrap());
    for seed in 0..50 {
        assert_eq!(worn(pinned("imp", &["hat.style=top"]).roll(seed)), ["top", "none"]);
        assert_eq!(
            worn(pinned("imp", &["hat.style=top", "horns.style=antlers"]).roll(seed)),
            ["top", "antlers"]
        );
    }
}

#[test]
fn two_colours_are_left_alike_only_if_neither_die_has_one_that_would_do() {
    let mut mended = 0;
    for species in every_species() {
        let careless = with_rules(&species, |rules| rules.clashes.clear());
        for seed in 0..300 {
            let recipe = species.roll(seed);
            let archetype = species.table.archetype(recipe.archetype());
            for slot in broken(&recipe, true).into_iter().flatten() {
                for other in species.die(None, archetype, slot).listed() {
                    let mut trial = recipe.clone();
                    trial.values[slot.index()] = other;
                    assert!(broken(&trial, true).as_flattened().contains(&slot), "{}", recipe.to_code());
                }
            }
            let unsettled = Recipe { species: species.clone(), ..careless.roll(seed) };
            mended += usize::from(broken(&unsettled, true).len() > broken(&recipe, true).len());
        }
    }
    assert!(mended > 500, "the rules have work to do, and did it for only {mended}");
}

#[test]
fn each_pair_of_colours_is_told_apart_and_the_second_gives_way() {
    let apart =
        |recipe: &Recipe, [a, b]: [&str; 2]| color(recipe, a).distance(color(recipe, b)) >= LEAST_CONTRAST;
    let pairs = [
        ["colors.skin", "colors.hair"],
        ["colors.skin", "colors.cloth"],
        ["colors.cloth", "colors.accent"],
        ["colors.skin", "clothes.second"],
    ];
    for pair @ [first, second] in pairs {
        // All the other colours are far from these, so that no other rule has a say.
        let neutral = [
            "colors.skin=000",
            "colors.hair=fff",
            "colors.cloth=f00",
            "colors.accent=0f0",
            "clothes.second=ff0",
        ];
        let own = [format!("{first}=#6f9a9c,#5b2080"), format!("{second}=#709b9d,#ffc0f0")];
        let species = pinned("human", &[&neutral[..], &[&own[0], &own[1]]].concat());
        let careless = with_rules(&species, |rules| rules.clashes.clear()).pinned(&species.pins);
        let mut alike = 0;
        for seed in 0..60 {
            let [recipe, unsettled] = [&species, &careless].map(|species| species.roll(seed));
            assert!(apart(&recipe, pair), "{pair:?} {seed}");
            assert_eq!(color(&recipe, first), color(&unsettled, first));
            alike += usize::from(!apart(&unsettled, pair));
        }
        assert!(alike > 5, "{pair:?}");
    }
}

#[test]
fn a_colour_that_is_pinned_or_in_another_part_never_gives_way() {
    let hair = Color::hex(0x74492e);
    for seed in 0..100 {
        let recipe = pinned(
            "human",
            &["colors.hair=74492e", "colors.skin=75492e,f3d3b6", "colors.cloth=00f", "clothes.second=00f"],
        )
        .roll(seed);
        assert_eq!(
            [color(&recipe, "colors.hair"), color(&recipe, "colors.skin")],
            [hair, Color::hex(0xf3d3b6)]
        );
        let both = pinned("human", &["colors.hair=74492e", "colors.skin=74492e"]).roll(seed);
        assert_eq!([color(&both, "colors.hair"), color(&both, "colors.skin")], [hair; 2]);

        let mut rerolled =
            pinned("human", &["colors.skin=3a4160", "clothes.second=3a4160,dcb253"]).roll(seed);
        rerolled.reroll("clothes").unwrap();
        assert_eq!(color(&rerolled, "clothes.second"), Color::hex(0xdcb253));
    }
}

/// `tests/all/freeze.rs` really adds a choice. This takes some away, to reach what that cannot.
#[test]
fn neither_the_usual_dice_nor_a_fallback_give_a_choice_that_came_later() {
    let older = include_str!("vocabulary-1.txt")
        .replace("surface.density=light,", "surface.density=")
        .replace("curls,waves,", "waves,");
    let older: &'static Vocabulary = Box::leak(Box::new(Vocabulary::from_list(1, older.leak())));
    let today = Species::from_json(r#"{"id": "model"}"#).unwrap();
    let then = with_rules(&today, |rules| rules.vocabulary = older);
    let density = |species: &Species, seed| species.roll(seed).get("surface.density").unwrap();
    assert!((0..100).any(|seed| density(&today, seed) == "light"));
    for seed in 0..100 {
        assert_ne!(density(&then, seed), "light");
        assert!(density(&today, seed) == "light" || density(&today, seed) == density(&then, seed));
    }
    // A bowl cut does not go with an afro, and its die has no other face.
    let today = Species::from_json(r#"{"id": "model", "parts": {"hair": {"fringe": "bowl"}}}"#).unwrap();
    let then = with_rules(&today, |rules| rules.vocabulary = older);
    let afro = |species: Species| species.with_setting("hair.back=afro".parse().unwrap()).roll(1);
    assert_eq!([today, then].map(|species| afro(species).get("hair.fringe").unwrap()), ["curls", "crop"]);
}

#[test]
fn a_species_that_a_cast_lacks_is_borrowed_with_its_own_rules_under_the_casts() {
    let home = r#"{"id": "home", "vocabulary": 2, "species": ["newt.json"],
        "parts": {"hat": {"style": "top"}}, "without": {"eyes.style": "dot"}}"#;
    let home = Cast::from_json_with(home, |_| Ok(br#"{"id": "newt"}"#.to_vec())).unwrap();
    let away = Cast::from_json(r#"{"id": "away", "parts": {"hat": {"style": "cap"}}}"#).unwrap();
    let newt = away.find_species("Newt", [&home].into_iter()).unwrap();
    assert_eq!((newt.cast(), newt.rules.vocabulary.format), ("away", 2));
    assert_eq!(newt.rules.clashes, away.rules.clashes);
    for recipe in (0..60).map(|seed| newt.roll(seed)) {
        assert_eq!(recipe.get("hat.style").unwrap(), "cap");
        assert_ne!(recipe.get("eyes.style").unwrap(), "dot");
    }
}

#[test]
fn built_in_ids_are_plain_words_that_a_code_cannot_mistake() {
    for (cast, species) in every_species().map(|species| (species.cast().to_owned(), species)) {
        assert_eq!([species.origin(), species.rules.origin], [Origin::BuiltIn; 2]);
        assert!([&cast, species.id()].iter().all(|id| id.bytes().all(|byte| byte.is_ascii_lowercase())));
        assert!(species.roll(MAX_SEED).to_code().len() < 40, "{cast} {}", species.id());
    }
    assert!(Cast::ids().all(|id| Cast::named(id).unwrap().id() == id));
}

/// Format 2 leaves those parts out, so a creature would change when it was opened again.
#[cfg(feature = "app")]
#[test]
fn a_part_that_is_not_saved_for_a_base_changes_nothing_that_is_seen_or_heard() {
    use crate::params::{Kind, Value};
    use crate::parts::{Base, parts};
    use crate::{Animator, Creature, Detail, Emote, Picture, Sound};

    let shown = |recipe: &Recipe| {
        let mut animator = Animator::new(Creature::bake(recipe, Detail::for_scale(48.0)));
        for &emote in Emote::ALL {
            animator.emote(emote);
            animator.advance(0.3);
        }
        let card = Picture::of_card(recipe).with_size(50, 70).scene().unwrap().render();
        let voice = Sound::Voice.samples(recipe, 8000, Some(0.1)).unwrap();
        (animator.creature().mesh().clone(), animator.posture().clone(), card, voice)
    };
    for (seed, species) in (0..).zip(Cast::storybook().all_species()) {
        let recipe = species.roll(seed);
        let mut other = recipe.clone();
        for slot in Slot::all().filter(|slot| !parts()[slot.part].matters_to(recipe.base)) {
            other.values[slot.index()] = match (slot.param().kind, recipe.value(slot)) {
                (Kind::Choice(names), Value::Choice(index)) => Value::Choice((index + 1) % names.len()),
                (Kind::Number { max, .. }, _) => Value::Number(max),
                (Kind::Flag, value) => Value::Flag(value == Value::Flag(false)),
                _ => Value::Color(Color::hex(0x00ff00)),
            };
        }
        assert!(shown(&recipe) == shown(&other), "{}", species.id());
        assert_eq!(recipe.base == Base::Plush, recipe.write()["parts"].get("pelt").is_some());
    }
}
