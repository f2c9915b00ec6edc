//! Every scene, with pets of every shape.

use super::player::{Player, SIZES};
use super::*;
use crate::pet::daylight::Daylight;
use crate::pet::{Need, Place};
use crate::recipe::Cast;
use crate::sound::Sound;
use crate::text::Typesetter;

/// One of each drawn species, with a tall person and someone who sits.
fn strays() -> Vec<Life> {
    let [storybook, people] = ["storybook", "people"].map(|id| Cast::named(id).unwrap());
    let sitter = storybook.species()[0].clone().with_base(crate::Base::Sit);
    let species = storybook.species().iter().chain(people.species()).chain([&sitter]);
    species.zip(1..).map(|(species, seed)| Life::begin(species.roll(seed), THEN)).collect()
}

fn called(life: &Life) -> String {
    format!("{} {} {}", life.creature.species(), life.creature.seed(), life.creature.base())
}

#[test]
fn anyone_is_stroked_pulled_lifted_and_dropped() {
    for life in strays() {
        let who = called(&life);
        let mut player = Player::new(Some(life), SIZES[0]);
        let view = crate::pet::theatre::View::of(SIZES[0]);
        let skull = player.world.pet().skull(view);
        let on_head = |player: &Player, x: f32, y: f32| {
            player.pixel(skull.center().x + x * skull.size().x, skull.center().y + y)
        };
        let stroke: Vec<_> = (0..30_u8)
            .map(|step| on_head(&player, 0.15 * crate::geometry::math::sin(step.into()), 0.0))
            .collect();
        assert_eq!(player.drag(stroke).world.held, [Sound::Purr], "{who}");
        let pet = |player: &Player| {
            player.world.scene().items.iter().rfind(|item| item.posture.warp.is_some()).unwrap().clone()
        };
        let cheek = |player: &Player| {
            let skull = player.world.pet().animator.creature().landmarks().skull;
            pet(player).posture.carried(2, skull.max.with_y(skull.center().y))
        };
        let before = cheek(&player);
        let pull = player.pixel(player.world.pet().bounds(view).max.x + 0.1, skull.center().y);
        let moved = cheek(player.drag([pull; 6])) - before;
        assert!(moved.length() > 0.01, "{who}: {moved}");
        let up: Vec<_> = (0..20_u8).map(|step| on_head(&player, 0.0, 0.07 * f32::from(step))).collect();
        let height = player.drag(up).world.pet().at.y;
        assert!(height > 0.3, "{who}: {height}");
        assert!(player.lift().wait(2.0).world.pet().at.y == 0.0, "{who}");
    }
}

#[test]
fn anyone_is_fed_bathed_and_put_to_bed() {
    for life in strays() {
        let who = called(&life);
        let mut player = Player::at(Place::Food, Life { needs: [0.2; 4], ..life }, SIZES[0]);
        assert_eq!(player.tap("apple").wait(3.5).heard(Sound::Chomp), 3, "{who}");
        player.world.go(Place::Bath);
        assert!(
            player.tap("soap").wait(4.0).tap("shower").wait(4.0).level(Need::Cleanliness) > 0.97,
            "{who}"
        );
        player.heard(Sound::Boing);
        assert_eq!(player.tap("towel").wait(5.0).heard(Sound::Boing), 1, "{who}");
        player.world.go(Place::Bed);
        assert!(player.tap("blanket").wait(3.5).heard(Sound::Snore) > 0, "{who}");
        let head = player.world.pet().skull(crate::pet::theatre::View::of(SIZES[0])).center();
        assert!(head.x.abs() < 0.5 && (0.5..1.0).contains(&head.y), "{who}: {head}");
    }
}

#[test]
fn anyone_walks_on_their_feet_and_nobody_with_hands_is_collared() {
    for life in strays().into_iter().chain([kitten()]) {
        let (who, own) = (called(&life), life.creature.clone());
        let mut player = Player::at(Place::Park, life, SIZES[0]);
        let pet = player.wait(0.5).world.pet();
        assert!(
            pet.recipe().base() != crate::Base::Sit && pet.travel() * 60.0 > 0.3,
            "{who}: {}",
            pet.travel() * 60.0
        );
        let neck = |recipe: &crate::Recipe| recipe.get("neckwear.style").unwrap();
        assert!(!pet.animator.has_hands() || neck(pet.recipe()) == neck(&own), "{who}");
        assert_eq!(player.world.keeper.life().unwrap().creature, own);
    }
}

#[test]
fn a_thought_never_hides_the_music_box() {
    for (life, size) in
        strays().into_iter().chain([kitten()]).zip([[390, 718], [390, 560], [1280, 660]].into_iter().cycle())
    {
        let who = called(&life);
        let spots = Player::new(Some(Life { needs: [0.2; 4], ..life }), size).world.spots();
        let [music, wish] =
            ["music box", "wish"].map(|name| spots.iter().find(|spot| spot.0.starts_with(name)).unwrap().1);
        assert!(music.min.cmpgt(wish.max).any() || wish.min.cmpgt(music.max).any(), "{who} {size:?}");
    }
}

#[test]
fn the_sun_and_the_moon_never_share_a_sky() {
    for light in (0..288_u16).map(|step| Daylight::at(f32::from(step) / 12.0)) {
        assert!(light.dimmed(1.0).sun().is_none() || light.dimmed(1.0).moonlight() == 0.0);
        assert_eq!(light.dimmed(1.0).moonlight(), light.moonlight());
    }
    assert!(Daylight::at(12.0).sun().is_some() && Daylight::at(23.0).moonlight() > 0.99);
}

#[test]
fn a_muddy_pet_is_muddy_in_its_photo() {
    let pieces = |cleanliness: f32| {
        let life = Life { needs: [0.8, 0.8, cleanliness, 0.8], ..kitten() };
        let unlettered =
            Typesetter(|_, _| crate::Text { blots: Vec::new(), width: 1.0, missing: Vec::new() });
        Player::new(Some(life), SIZES[0]).world.photo(unlettered).unwrap().unwrap().items.len()
    };
    assert_eq!(pieces(0.2), pieces(1.0) + 1);
}

#[test]
fn only_a_plush_pet_is_saved_in_format_1_and_none_grows_younger() {
    let format =
        |life: &Life| serde_json::from_str::<serde_json::Value>(&life.to_json()).unwrap()["format"].clone();
    let drawn = Life::begin(crate::Recipe::from_seed(7), THEN);
    assert!(format(&drawn) == 2 && format(&kitten()) == 1);
    let mut grown = Life::begin(kitten().creature, THEN);
    grown.creature.set(&"plush.age=grown".parse().unwrap());
    for life in [drawn, grown] {
        let mut later = life.clone();
        later.pass(THEN + 3.0 * DAY);
        assert_eq!(Life::from_json(later.to_json().as_bytes()).unwrap().creature, life.creature);
    }
}

#[test]
fn a_pet_in_bed_shows_two_paws_in_place_of_its_own_limbs_and_tail() {
    let fox = Life::begin(Cast::named("storybook").unwrap().species_named("fox").unwrap().roll(3), THEN);
    for life in [fox, kitten()] {
        let mut player = Player::at(Place::Bed, life, SIZES[0]);
        player.tap("blanket").wait(3.0);
        let whole = player.world.pet().animator.posture().ranges.len();
        let items = &player.world.scene().items;
        let pet = items.iter().rfind(|item| item.posture.warp.is_some()).unwrap();
        assert!(pet.posture.ranges.len() < whole);
        let twins = items.windows(2).filter(|pair| std::sync::Arc::ptr_eq(&pair[0].mesh, &pair[1].mesh));
        let paws: Vec<_> = twins.map(|pair| pair[1].place.translation - pair[0].place.translation).collect();
        assert!(
            matches!(paws[..], [apart] if (0.3..0.7).contains(&apart.x) && apart.y.abs() < 0.05),
            "{paws:?}"
        );
    }
}
