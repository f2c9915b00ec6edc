use proptest::prelude::*;

use super::*;
use crate::pet::daylight::Daylight;
use crate::pet::life::LOWEST;
use crate::pet::rope::Rope;
use crate::pet::{Need, hour};

fn after(mut life: Life, seconds: f64) -> Life {
    life.pass(life.seen + seconds);
    life
}

#[test]
fn needs_fall_over_hours_and_a_year_away_does_no_harm() {
    let fresh = Life { needs: [1.0; 4], ..kitten() };
    assert_eq!(after(fresh.clone(), 4.0 * HOUR).wish(), None);
    assert_eq!(after(fresh.clone(), 8.0 * HOUR).wish(), Some(Need::Play));
    let old = after(fresh, 365.0 * DAY);
    assert_eq!((old.needs, old.day()), ([LOWEST; 4], 366));
}

#[test]
fn it_grows_over_days() {
    let ages =
        [1.9, 2.1, 4.9, 5.1].map(|days| after(kitten(), days * DAY).creature.get("plush.age").unwrap());
    assert_eq!(ages, ["baby", "kid", "kid", "grown"]);
}

#[test]
fn sleep_rests_it_and_ends_by_itself() {
    let asleep = Life { needs: [1.0, 0.2, 1.0, 1.0], slept: Some(0.0), ..kitten() };
    let (napped, morning) = (after(asleep.clone(), 200.0), after(asleep, 9.5 * HOUR));
    assert!(napped.is_asleep() && napped.level(Need::Rest) == 1.0);
    assert!(!morning.is_asleep() && morning.wish().is_none());
}

#[test]
fn every_pet_has_two_favourites() {
    for (species, seed) in Species::pets().iter().flat_map(|species| (0..30).map(move |seed| (species, seed)))
    {
        let [of_kind, own] = Life::hatch(species, seed, THEN).favourites();
        assert_ne!(of_kind, own);
    }
}

#[test]
fn the_light_changes_gently_all_the_way_round_the_clock() {
    for step in 0..288_u16 {
        let [now, next] = [step, step + 1].map(|step| Daylight::at((f32::from(step) + 0.5) / 12.0));
        assert!(
            now.sky[0].distance(next.sky[0]) < 0.08 && (now.tint.alpha() - next.tint.alpha()).abs() < 0.04,
            "{step}"
        );
    }
    assert_eq!([12.0, 24.0].map(|hour| Daylight::at(hour).night), [0.0, 1.0]);
    assert_eq!(["21", " 6:30", "0.25"].map(|text| hour(text).unwrap()), [21.0, 6.5, 0.25]);
    assert!(["25", "-1", "NaN", "6:75", "noon", ""].iter().all(|text| hour(text).is_err()));
}

#[test]
fn the_lead_sags_and_keeps_its_length() {
    let ends = [crate::Vec2::ZERO, crate::Vec2::X * 0.7];
    let mut rope = Rope::new(ends);
    (0..300).for_each(|_| rope.advance(ends, 1.0 / 60.0));
    let length: f32 = rope.points.windows(2).map(|link| link[0].distance(link[1])).sum();
    assert!((0.7..0.76).contains(&length) && (-0.15..-0.03).contains(&rope.points[6].y), "{:?}", rope.points);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn time_in_pieces_is_time_in_one_and_a_save_holds_all_of_it(steps in prop::collection::vec(0_u32..40_000, 1..8), asleep: bool) {
        let start = Life { slept: asleep.then_some(0.0), ..kitten() };
        let pieces = steps.iter().fold(start.clone(), |life, &step| after(life, step.into()));
        let whole = after(start, steps.iter().sum::<u32>().into());
        prop_assert!(Need::ALL.iter().all(|&need| (pieces.level(need) - whole.level(need)).abs() < 1e-3));
        prop_assert_eq!((pieces.slept, &pieces.creature), (whole.slept, &whole.creature));
        prop_assert_eq!(Life::from_json(pieces.to_json().as_bytes()).unwrap(), pieces);
    }
}

#[test]
fn a_save_in_format_1_opens_with_every_value_kept() {
    let frozen = include_bytes!("../../../tests/format-1/pet.json");
    let (life, old) =
        (Life::from_json(frozen).unwrap(), serde_json::from_slice::<serde_json::Value>(frozen).unwrap());
    assert_eq!((life.seen, life.lived, life.slept, life.berries), (1_798_200_000.0, 200_000.0, None, 3));
    assert_eq!(
        (life.needs, life.room.to_string(), life.creature.name()),
        ([0.35, 0.7, 0.9, 0.65], "butter".into(), Some("Clover"))
    );
    assert_eq!(life.creature, crate::Recipe::from_json(old["creature"].to_string()).unwrap());
}
