//! The example's platformer, played without a window and then in one.

#[path = "../../examples/game/actor.rs"]
mod actor;
#[path = "../../examples/game/level.rs"]
mod level;
#[path = "../../examples/game/scenery.rs"]
mod scenery;
#[path = "../../examples/game/world.rs"]
mod world;

use menagerie::*;

use self::scenery::Scenery;
use self::world::{Buttons, World};
use crate::support::difference;

/// Where to go, in turn: each is run to, and then jumped from or climbed at.
enum Leg {
    Run(f32),
    Leap(f32),
    Climb,
}

fn play(world: &mut World, leg: &Leg) {
    for frame in 0..1200 {
        let hero = &world.hero;
        let foe = world.foes.iter().filter(|foe| foe.health > 0).map(|foe| foe.at - hero.at);
        let foe = foe.filter(|gap| gap.y.abs() < 0.5 && hero.is_grounded).find(|gap| gap.x.abs() < 1.25);
        let buttons = match (leg, foe) {
            (Leg::Run(_), Some(gap)) => {
                let across = if gap.x * hero.heading() < 0.0 { gap.x.signum() } else { 0.0 };
                Buttons { across, attacks: true, ..Buttons::default() }
            }
            (Leg::Climb, _) if hero.is_grounded && frame > 10 => return,
            (Leg::Climb, _) => Buttons { up: 1.0, ..Buttons::default() },
            (&(Leg::Run(x) | Leg::Leap(x)), _) => {
                let is_there = (x - hero.at.x).abs() < 0.15;
                if hero.is_grounded && frame > 2 && (is_there || matches!(leg, Leg::Leap(_))) {
                    return;
                }
                let across = if is_there { 0.0 } else { (x - hero.at.x).signum() };
                Buttons { across, jumps: frame == 0 && matches!(leg, Leg::Leap(_)), ..Buttons::default() }
            }
        };
        world.step(buttons, 1.0 / 60.0);
        if world.stars.is_empty() {
            return;
        }
    }
    panic!("it is stuck at {}, with {:?} left", world.hero.at, world.stars);
}

#[test]
fn the_platformer_can_be_won_by_heroes_of_any_build() {
    use Leg::*;
    let route = [
        Run(2.4),
        Leap(3.4),
        Run(4.8),
        Leap(6.9),
        Run(10.6),
        Run(11.8),
        Run(8.0),
        Run(13.0),
        Climb,
        Run(8.6),
        Leap(6.3),
        Run(5.1),
        Leap(3.0),
        Run(0.8),
    ];
    let scenery = Scenery::new().unwrap();
    for seed in [14, 3, 11, 12] {
        let mut world = World::new(&Cast::named("heroes").unwrap().roll(seed)).unwrap();
        let before = scenery.scene(&world, 320, 180).unwrap().render();
        for leg in &route {
            play(&mut world, leg);
        }
        assert_eq!((seed, &world.stars[..]), (seed, &[][..]));
        assert!(world.hero.health > 0 && (15.0..90.0).contains(&world.seconds), "{}", world.seconds);
        assert!(world.foes.iter().filter(|foe| foe.health == 0).count() >= 3);
        assert!(difference(before.rgba(), scenery.scene(&world, 320, 180).unwrap().render().rgba()) > 0.5);
    }
}

#[test]
fn a_hero_who_stands_by_a_foe_dies_and_one_who_blocks_does_not() {
    for (up, health) in [(0.0, 0), (-1.0, world::HEARTS)] {
        let mut world = World::new(&Cast::named("heroes").unwrap().roll(14)).unwrap();
        world.hero.at.x = 8.0;
        for _ in 0..1200 {
            world.step(Buttons { up, ..Buttons::default() }, 1.0 / 60.0);
        }
        assert_eq!(world.hero.health, health);
        assert_eq!(world.hero.hitbox().size().y < 0.7, health == 0);
    }
}

#[test]
#[ignore = "needs a display"]
#[cfg(feature = "app")]
fn the_platformer_answers_its_keys_in_a_real_window() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let example = std::path::Path::new(env!("CARGO_BIN_EXE_menagerie")).with_file_name("examples/game");
    let child = Command::new(example).stdout(Stdio::piped()).spawn();
    let mut game = crate::display::Running(child.expect("`cargo test` builds the example"));
    let output = BufReader::new(game.0.stdout.take().unwrap());
    let (send, said) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        output.lines().map_while(std::io::Result::ok).try_for_each(|line| send.send(line))
    });
    let xdotool =
        |words: &str| assert!(Command::new("xdotool").args(words.split(' ')).status().unwrap().success());
    xdotool("search --sync --onlyvisible --name gatherer windowfocus --sync");
    // The first star is a short run away, and is there again once the game has begun again.
    for keys in ["keydown Right", "key r"] {
        xdotool(keys);
        let heard = std::iter::from_fn(|| said.recv_timeout(std::time::Duration::from_secs(30)).ok());
        assert!(heard.take(5).any(|line| line == "9 stars to go"));
    }
    xdotool("keyup Right");
}
