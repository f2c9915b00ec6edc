//! The readers, fed with spoiled copies of real files. None may panic, and what one accepts has to be drawn, and to
//! be the same once it has been saved and read again.
//!
//! Each tries a few hundred inputs, always the same ones. `MENAGERIE_FUZZ_SECONDS` has it go on for that long.

mod mutation;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use self::mutation::Mutator;
use super::page::{Browser, pairs};
use super::released::saved_in;
use crate::geometry::Seed;
use crate::parts::Slot;
use crate::pet::Life;
use crate::recipe::{Cast, Document, Recipe, Species};
use crate::{Animator, Creature, Detail, Move, View};

/// In a long run, an input that takes this long is reported.
const HANG: Duration = Duration::from_secs(10);

fn files(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| saved_in(name)).collect()
}

/// `read` returns whether it accepted an input. Its second argument is another in each call.
fn fuzz(quick: usize, inputs: &[String], read: impl Fn(&str, usize) -> bool) {
    let long = std::env::var("MENAGERIE_FUZZ_SECONDS")
        .ok()
        .map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let mut mutator = Mutator::new(Seed::new(long.map_or(0, |long| long.as_secs())).rng(), inputs);
    let mut pool = inputs.to_vec();
    let mut faults = Vec::new();
    let (start, mut tried, mut accepted) = (Instant::now(), 0, 0);
    while long.map_or(tried < quick, |long| start.elapsed() < long) && faults.len() < 20 {
        let parent = mutator.below(if tried % 2 == 0 { inputs.len() } else { pool.len() });
        let input = mutator.mutated(&pool[parent]);
        let began = Instant::now();
        match catch_unwind(AssertUnwindSafe(|| read(&input, tried))) {
            Ok(_) if long.is_some() && began.elapsed() > HANG => faults.push(format!("SLOW {input}")),
            // What is accepted is spoiled further, so that changes add up.
            Ok(true) if input.len() < 50_000 => {
                accepted += 1;
                pool.truncate(inputs.len() + accepted % 500);
                pool.push(input);
            }
            Ok(_) => {}
            Err(_) => faults.push(input),
        }
        tried += 1;
    }
    println!("{tried} tried, {accepted} accepted");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(accepted > tried / 50, "only {accepted} of {tried} got past the reader");
}

/// Bakes it from some side, and plays a pose through.
fn act(recipe: &Recipe, pose: Move, turn: usize) {
    let mut animator =
        Animator::new(Creature::bake_view(recipe, Detail::for_scale(32.0), View::ALL[turn % 4]));
    animator.set_move(pose);
    for _ in 0..6 {
        animator.advance(pose.seconds().min(3.0) / 5.0);
        assert!(animator.posture().bones().iter().all(|bone| bone.is_finite()));
    }
}

fn check(recipe: &Recipe, turn: usize) {
    assert!(Recipe::from_json(recipe.to_json()).unwrap() == *recipe, "it changes when it is saved");
    act(recipe, crate::Pose::ALL[turn % crate::Pose::ALL.len()].into(), turn);
}

#[test]
fn recipes() {
    let mut inputs = files(&["format-1/creature.json", "format-1/plush.json", "format-1/played-pet.json"]);
    inputs.extend(files(&["format-2/dressed.json", "format-2/board.json", "format-2/pet.json"]));
    inputs.push(r#"{"cast": "monsters", "name": "Ada", "species": "slime", "base": "float", "parts": {"torso": {"params": {"build": 3}}}}"#.into());
    fuzz(300, &inputs, |text, turn| {
        if let Ok(life) = Life::from_json(text.as_bytes()) {
            assert_eq!(Life::from_json(life.to_json().as_bytes()).unwrap().to_json(), life.to_json());
            check(&life.creature, turn);
            return true;
        }
        let Ok(document) = Document::from_bytes(text) else { return false };
        assert!(Document::from_json(document.to_json()).unwrap() == document, "it changes when it is saved");
        check(&document.creatures()[turn % document.creatures().len()], turn);
        true
    });
}

#[test]
fn codes() {
    let codes = saved_in("format-2/codes.txt");
    let bodies: Vec<_> = codes
        .lines()
        .map(|line| line.split(' ').next().unwrap().rsplit_once('.').unwrap().0.to_owned())
        .collect();
    fuzz(300, &bodies, |body, turn| {
        _ = Recipe::from_code(body);
        let Ok(recipe) = Recipe::from_code(&crate::recipe::sealed(body)) else { return false };
        assert!(Recipe::from_code(&recipe.to_code()).unwrap() == recipe, "its own code gives another");
        check(&recipe, turn);
        true
    });
}

#[test]
fn addresses() {
    let recorded = files(&["format-1/addresses.jsonl", "format-2/addresses.jsonl"]).concat();
    let address = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["address"].as_str().unwrap().to_owned()
    };
    fuzz(120, &Vec::from_iter(recorded.lines().map(address)), |fragment, turn| {
        let user = Browser::open_unseen(pairs(fragment));
        let board = user.board();
        check(&board.creatures()[turn % board.creatures().len()], turn);
        check(&user.creature(), turn);
        user.notice().is_empty()
    });
}

#[test]
fn casts() {
    let mut inputs = files(&["format-2/cast.json", "format-2/species.json", "format-1/species.json"]);
    inputs.extend(
        [
            include_str!("../../../recipe/casts/people.json"),
            include_str!("../../../recipe/casts/species/slime.json"),
        ]
        .map(|text| text.replace("species/adult.json", "human")),
    );
    fuzz(200, &inputs, |text, turn| {
        let read = |_: &str| Ok(saved_in("format-2/species.json").into_bytes());
        let own = || Cast::classic().with_species(&[Species::from_json(text)?]);
        let Ok(cast) = Cast::from_json_with(text, read).or_else(|_| own()) else { return false };
        let board = crate::Board::roll(turn as u64, 2, 2, cast.species()).unwrap();
        let recipe = &board.creatures()[turn % 4];
        // A file leaves out the parts of the other kind of creature, so only those that show have to last.
        let saved = Recipe::from_json(recipe.to_json()).unwrap();
        let mut shown = Slot::all().filter(|slot| slot.suits(recipe.base()));
        assert!(shown.all(|slot| saved.value(slot) == recipe.value(slot)), "it changes when it is saved");
        act(recipe, crate::Pose::Walk.into(), turn);
        true
    });
}

#[test]
fn poses() {
    let cast = Cast::storybook();
    fuzz(300, &files(&["format-2/pose.json", "format-2/jump.json"]), |text, turn| {
        Move::from_json(text).map(|pose| act(&cast.roll(turn as u64), pose, turn)).is_ok()
    });
}
