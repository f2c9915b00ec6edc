//! Times the library on one thread: `cargo run --release --example benchmark`.

use std::hint::black_box;
use std::time::Instant;

use menagerie::{Animator, Board, Creature, Detail, Pose, Recipe, Sound, Species};

/// The median time of some runs, in milliseconds.
fn median_ms(mut run: impl FnMut(u64)) -> f64 {
    let time = |round| {
        let start = Instant::now();
        run(round);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..21).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn report(work: &str, ms: f64, against: &str) {
    println!("{work:44}{ms:8.2} ms   {against}");
}

fn main() -> menagerie::Result<()> {
    let roll = |round| (0..1000).for_each(|seed| _ = black_box(Recipe::from_seed(round * 1000 + seed)));
    report("roll 1,000 recipes", median_ms(roll), "budget 100");

    let boards =
        (0..21).map(|seed| Board::roll(seed, 7, 5, &Species::usual())).collect::<Result<Vec<_>, _>>()?;
    let bake = |round| {
        let recipes = boards[round as usize].creatures().iter();
        black_box(recipes.map(|recipe| Creature::bake(recipe, Detail::for_scale(128.0))).collect::<Vec<_>>());
    };
    report("bake a 7x5 board, three boil frames", median_ms(bake), "budget 25; JavaScript Menagerie 431");

    let poses = [Pose::Idle, Pose::Walk, Pose::Run, Pose::Dance, Pose::Hop];
    let animator = |(seed, pose)| {
        let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(seed), Detail::for_scale(32.0)));
        animator.set_pose(pose);
        animator.advance(2.0);
        animator
    };
    let mut crowd: Vec<_> = (0..1000).zip(poses.into_iter().cycle()).map(animator).collect();
    let second = |_| (0..60).for_each(|_| crowd.iter_mut().for_each(|animator| animator.advance(1.0 / 60.0)));
    report("pose 1,000 creatures, a frame at 60 Hz", median_ms(second) / 60.0, "budget 4");

    for sound in [Sound::Babble, Sound::Purr, Sound::MusicDay] {
        let play = |seed| _ = black_box(sound.samples(&Recipe::from_seed(seed), 48_000, Some(10.0)));
        report(&format!("10 s of {sound} at 48 kHz"), median_ms(play), "budget 100");
    }
    for sound in [Sound::Pop, Sound::Meow] {
        let seconds = sound.samples(&Recipe::from_seed(1), 48_000, None)?.len() as f64 / 48_000.0;
        let play = |seed| _ = black_box(sound.samples(&Recipe::from_seed(seed), 48_000, None));
        report(&format!("{seconds:.2} s of {sound}"), median_ms(play), "");
    }
    for scale in [512.0, 1024.0] {
        let pets =
            ["kitten", "puppy", "bunny", "cub", "chick", "drake"].map(|id| Species::named(id).unwrap());
        let bake = |seed| {
            _ = black_box(Creature::bake(&pets[seed as usize % 6].roll(seed), Detail::for_scale(scale)))
        };
        report(&format!("bake a pet at {scale}"), median_ms(bake), "budget 15");
    }
    (0..3).for_each(|seed| println!("{:.1?}", menagerie::cli::time_pet_scenes(seed)));
    Ok(())
}
