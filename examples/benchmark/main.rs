//! Times the library on one thread. `npm run benchmark` runs this, and then times the program and the page.

mod rough;

use std::hint::black_box;
use std::time::Instant;

use menagerie::{Animator, Board, Cast, Creature, Detail, Pose, Posture, Recipe, Result, Sound, Species};

/// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: u64 = 21;

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// The median times of some rivals, which take turns so that a slow minute slows them all.
fn in_turns<T>(rivals: usize, mut run: impl FnMut(usize, u64) -> T) -> Vec<f64> {
    let mut times = vec![Vec::new(); rivals];
    for round in 0..ROUNDS {
        for (rival, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            let _made = black_box(run(rival, round));
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    times.into_iter().map(median).collect()
}

fn median_ms<T>(mut run: impl FnMut(u64) -> T) -> f64 {
    in_turns(1, |_, round| run(round))[0]
}

fn report(work: &str, figure: f64, unit: &str, against: &str) {
    println!("{work:48}{figure:8.1} {unit:3} {against}");
}

/// Boards in each cast, beside `classic`.
fn casts() -> Result<()> {
    let ids = Vec::from_iter(Cast::ids());
    let mut boards = Vec::new();
    for id in &ids {
        let cast = Cast::named(id)?;
        let roll = |seed| Board::roll(seed, 7, 5, cast.species());
        boards.push((1..=ROUNDS).map(roll).collect::<Result<Vec<_>>>()?);
    }
    let bake = |cast: usize, round: u64| {
        let recipes = boards[cast][round as usize].creatures().iter();
        Vec::from_iter(recipes.map(|recipe| Creature::bake(recipe, Detail::for_scale(128.0))))
    };
    let times = in_turns(ids.len(), bake);
    for (cast, (id, &milliseconds)) in ids.iter().zip(&times).enumerate() {
        let total = |count: fn(&Creature) -> usize| {
            Vec::from_iter((0..ROUNDS).map(|round| bake(cast, round).iter().map(count).sum::<usize>() as f64))
        };
        let shown = total(|creature| Posture::rest(creature).indices(creature.mesh()).count() / 3);
        let most = shown.iter().copied().fold(0.0, f64::max);
        let ratio = milliseconds / times[0];
        report(&format!("{id}: triangles shown"), median(shown) / 1e3, "k", &format!("at most {most}"));
        report(&format!("{id}: bake"), milliseconds, "ms", &format!("{ratio:.2} times classic's"));
        report(&format!("{id}: retained geometry"), median(total(bytes)) / 1e6, "MB", "");
    }
    Ok(())
}

fn bytes(creature: &Creature) -> usize {
    size_of_val(creature.mesh().vertices()) + size_of_val(creature.mesh().indices())
}

fn crowds() {
    let roll = |round| (0..1000).for_each(|seed| _ = black_box(Recipe::from_seed(round * 1000 + seed)));
    report("roll 1,000 recipes", median_ms(roll), "ms", "target 100");

    let poses = [Pose::Idle, Pose::Walk, Pose::Run, Pose::Dance, Pose::Hop];
    let animator = |(seed, pose)| {
        let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(seed), Detail::for_scale(32.0)));
        animator.set_pose(pose);
        animator.advance(2.0);
        animator
    };
    let mut crowd: Vec<_> = (0..1000).zip(poses.into_iter().cycle()).map(animator).collect();
    let second = |_| (0..60).for_each(|_| crowd.iter_mut().for_each(|animator| animator.advance(1.0 / 60.0)));
    report("pose 1,000 creatures, a frame at 60 Hz", median_ms(second) / 60.0, "ms", "target 4");
}

fn pets() -> Result<()> {
    let pets = ["kitten", "puppy", "bunny", "cub", "chick", "drake"]
        .map(Species::named)
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    let bake = |seed| Creature::bake(&pets[seed as usize % pets.len()].roll(seed), Detail::for_scale(1024.0));
    report("bake a pet, at 1,024 pixels a unit", median_ms(bake), "ms", "target 15");
    let rounds = (0..ROUNDS).map(menagerie::cli::time_pet_scenes).collect::<Result<Vec<_>>>()?;
    for (index, (scene, _)) in rounds[0].iter().enumerate() {
        report(
            &format!("the pet's {scene} scene first appears"),
            median(rounds.iter().map(|round| round[index].1).collect()),
            "ms",
            "target 50",
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .expect("no thread has been started");
    crowds();
    casts()?;
    rough::compare()?;
    pets()?;
    for sound in [Sound::Babble, Sound::Purr, Sound::MusicDay] {
        let play = |seed| sound.samples(&Recipe::from_seed(seed), 48_000, Some(10.0));
        report(&format!("10 s of {sound} at 48 kHz"), median_ms(play), "ms", "target 100");
    }
    Ok(())
}
