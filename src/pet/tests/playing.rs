use super::player::{Player, SIZES};
use super::*;
use crate::pet::{Need, Place};
use crate::sound::Sound;

#[test]
fn each_egg_hatches_its_own_kind_on_the_sixth_tap() {
    for (egg, species) in Species::pets().iter().enumerate() {
        let mut player = Player::new(None, SIZES[egg % 2]);
        let name = player.world.spots()[egg].0.clone();
        player.tap(&name).wait(0.5);
        (0..5).for_each(|_| _ = player.tap("egg"));
        assert!(player.world.keeper.life().is_none());
        player.tap("egg");
        assert_eq!(
            (player.heard(Sound::EggCrack), player.world.keeper.life().unwrap().creature.species()),
            (6, species.id())
        );
        assert!(!player.world.is_settled() && player.wait(3.5).world.is_settled());
    }
}

#[test]
fn it_is_poked_stroked_lifted_and_dropped() {
    let mut player = Player::new(Some(kitten()), SIZES[0]);
    assert_eq!(player.tap("pet").heard(Sound::Giggle), 1);
    let stroke: Vec<_> =
        (0..20_u8).map(|step| player.pixel(0.2 * crate::geometry::math::sin(step.into()), 0.7)).collect();
    assert_eq!(player.drag(stroke).world.held, [Sound::Purr]);
    let up: Vec<_> = (0..20_u8).map(|step| player.pixel(0.0, 0.7 + 0.07 * f32::from(step))).collect();
    assert!(player.drag(up).world.pet().at.y > 0.6 && player.world.held.is_empty());
    assert!(player.lift().wait(2.0).world.pet().at.y == 0.0 && player.heard(Sound::Boing) > 0);
    assert!(player.level(Need::Play) > kitten().level(Need::Play));
}

#[test]
fn left_alone_it_comes_to_the_glass_and_a_tipped_phone_slides_it() {
    let mut player = Player::new(Some(kitten()), SIZES[0]);
    assert_eq!([19.0, 5.0, 12.0].map(|seconds| player.wait(seconds).world.pet().nearness()), [0.0, 1.0, 0.0]);
    player.tilt = 1.0;
    assert!(player.wait(2.0).world.pet().at.x > 0.3);
}

#[test]
fn a_food_takes_three_bites_and_a_full_pet_refuses() {
    for size in SIZES {
        let mut player = Player::at(Place::Food, kitten(), size);
        let way = [
            player.spot("fish"),
            player.pixel(0.0, 0.2),
            player.pixel(-0.05, player.world.pet().mouth(crate::pet::theatre::View::of(size)).y),
        ];
        assert_eq!(player.drag(way).wait(2.5).lift().heard(Sound::Chomp), 3);
        assert_eq!(player.heard(Sound::Coo), 1, "a kitten loves fish");
        (0..3).for_each(|_| _ = player.tap("apple").wait(4.0));
        assert_eq!((player.heard(Sound::Chomp), player.heard(Sound::Grumble)), (6, 1));
    }
}

#[test]
fn a_bath_needs_soap_and_ends_with_a_shake() {
    for (species, days) in Species::pets().iter().zip([0.0, 9.0].into_iter().cycle()) {
        let mut player = Player::at(
            Place::Bath,
            Life { needs: [0.2; 4], ..Life::hatch(species, 3, THEN - days * DAY) },
            SIZES[0],
        );
        assert!(player.tap("shower").wait(4.0).level(Need::Cleanliness) < 0.61);
        assert!(
            player.tap("soap").wait(4.0).tap("shower").wait(4.0).level(Need::Cleanliness) > 0.97,
            "{}",
            species.id()
        );
        let fluff = |player: &Player| player.world.pet().recipe().get("plush.fluff").unwrap();
        let damp = fluff(&player);
        assert!(fluff(player.tap("towel").wait(5.0)) > damp, "{}", species.id());
    }
}

#[test]
fn the_blanket_puts_it_to_sleep_and_a_tap_wakes_it() {
    let mut player = Player::at(Place::Bed, kitten(), SIZES[0]);
    let pull = [player.spot("blanket"), player.pixel(0.0, 0.4)];
    assert!(player.drag(pull).lift().wait(4.0).heard(Sound::Snore) > 0);
    let asleep = player.world.keeper.life().cloned();
    assert_eq!(Player::new(asleep, SIZES[0]).world.place(), Some(Place::Bed));
    assert!(!player.tap("wake it").world.keeper.life().unwrap().is_asleep());
}

#[test]
fn a_little_of_it_shows_from_one_hiding_place() {
    for (species, size) in Species::pets().iter().flat_map(|species| SIZES.map(|size| (species, size))) {
        let mut player = Player::at(Place::Hide, Life::hatch(species, 3, THEN), size.map(|side| side / 2));
        let mut scene = player.wait(1.5).world.scene().clone();
        let with = scene.render();
        scene.items.retain(|item| item.posture.warp.is_none());
        let showing =
            with.rgba().chunks(4).zip(scene.render().rgba().chunks(4)).filter(|(a, b)| a != b).count() as f32
                / scene.pixels_per_unit()
                / scene.pixels_per_unit();
        assert!((0.005..0.18).contains(&showing), "{} {size:?} {showing}", species.id());
        ["armchair", "box", "basket", "present"].iter().for_each(|cover| _ = player.tap(cover));
        assert_eq!(player.heard(Sound::Whee), 1);
    }
}

#[test]
fn a_walk_finds_berries_and_ends_in_mud() {
    let mut player = Player::at(Place::Park, kitten(), SIZES[0]);
    player.wait(30.0).world.go(Place::Room);
    assert!(
        player.world.keeper.life().unwrap().berries > 0
            && player.level(Need::Cleanliness) < 0.4
            && player.level(Need::Play) > 0.9
    );
}

#[test]
fn a_resting_room_takes_few_draw_calls_and_bakes_nothing() {
    let mut player = Player::new(Some(Life { needs: [0.1; 4], ..kitten() }), SIZES[1]);
    (player.hour, player.world.music) = (22.0, true);
    let before = player.wait(4.0).world.scene().clone();
    let items = &player.wait(0.1).world.scene().items;
    // The pet takes three, and the paper two.
    assert!(items.len() + 4 <= 20, "{}", items.len());
    assert!(
        items.iter().all(|item| before.items.iter().any(|old| std::sync::Arc::ptr_eq(&old.mesh, &item.mesh)))
    );
}

#[test]
fn every_place_fills_a_window_of_any_shape_by_day_and_night() {
    for (size, hour) in
        [([160, 100], 12.0), ([78, 144], 23.0), ([200, 60], 6.5), ([90, 90], 19.0), ([1, 1], 12.0)]
    {
        let mut player = Player::new(Some(kitten()), size);
        player.hour = hour;
        for &place in Place::ALL {
            player.world.go(place);
            let picture = player
                .wait(1.5)
                .world
                .scene()
                .clone()
                .with_background(crate::Background::Transparent)
                .render();
            assert!(picture.rgba().chunks(4).all(|pixel| pixel[3] == 255), "{place} {size:?}");
        }
    }
}

#[test]
fn each_food_is_picked_up_from_its_own_spot() {
    for size in SIZES {
        let mut player = Player::at(Place::Food, kitten(), size);
        let spots = player.world.spots();
        let window = crate::Bounds::between([0.0, 0.0], size.map(|side| side as f32));
        for (index, (name, bounds)) in spots.iter().enumerate() {
            let nearest = spots[..index].iter().map(|other| other.1.center().distance(bounds.center()));
            assert!(
                nearest.fold(f32::MAX, f32::min) > 36.0 && window.contains(bounds.max),
                "{name} {size:?}"
            );
        }
        assert_eq!(player.tap("strawberry").heard(Sound::Pop), 2, "one for the place, and one for the food");
    }
}

#[test]
fn the_lead_shows_only_while_a_finger_holds_it() {
    let mut player = Player::at(Place::Park, kitten(), SIZES[0]);
    let links = |player: &Player| {
        let swarms = player.world.scene().items.iter().filter(|item| item.posture.warp.is_none());
        swarms.map(|item| item.posture.bones.len()).max().unwrap()
    };
    let (loose, ahead) = (links(&player), player.pixel(0.7, 0.6));
    assert_eq!(player.drag([ahead; 4]).world.pet().pose, crate::Pose::Run);
    assert_eq!([loose, links(&player), links(player.lift())], [0, 11, 0]);
}
