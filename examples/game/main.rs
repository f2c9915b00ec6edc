//! A platformer on the triangles, in plain miniquad: `cargo run --release --example game [NAME]`.
//!
//! Gather every star. The arrows move and climb, Shift walks, Space jumps, A attacks, Down blocks and R begins again.

mod actor;
mod level;
mod scenery;
mod world;

use std::collections::HashSet;

use menagerie::{Cast, Recipe, Renderer};
use miniquad::{EventHandler, KeyCode, KeyMods, PassAction, RenderingBackend, conf::Conf, date, window};

use self::scenery::Scenery;
use self::world::{Buttons, World};

/// The longest step of the rules, so that nobody falls through a ledge on a slow machine.
const STEP_SECONDS: f64 = 1.0 / 60.0;

struct Game {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    scenery: Scenery,
    world: World,
    fresh: World,
    held: HashSet<KeyCode>,
    /// What has been pressed since the last frame, even if it has been let go.
    tapped: HashSet<KeyCode>,
    last_frame: f64,
}

impl EventHandler for Game {
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        if self.held.insert(key) {
            self.tapped.insert(key);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.held.remove(&key);
    }

    fn update(&mut self) {
        if self.tapped.contains(&KeyCode::R) {
            self.world = self.fresh.clone();
        }
        let before = std::mem::replace(&mut self.last_frame, date::now());
        let seconds = (self.last_frame - before).clamp(1e-4, 0.25);
        let steps = (seconds / STEP_SECONDS).ceil();
        for _ in 0..steps as u32 {
            let held = |key| f32::from(self.held.contains(&key));
            let buttons = Buttons {
                across: held(KeyCode::Right) - held(KeyCode::Left),
                up: held(KeyCode::Up) - held(KeyCode::Down),
                creeps: held(KeyCode::LeftShift) + held(KeyCode::RightShift) > 0.0,
                jumps: self.tapped.contains(&KeyCode::Space),
                attacks: self.tapped.contains(&KeyCode::A),
            };
            self.tapped.clear();
            let had = self.world.stars.len();
            self.world.step(buttons, (seconds / steps) as f32);
            if self.world.stars.len() < had {
                println!("{} stars to go", self.world.stars.len());
            }
        }
    }

    fn draw(&mut self) {
        let (width, height) = window::screen_size();
        let Ok(scene) = self.scenery.scene(&self.world, width as u32, height as u32) else { return };
        self.gl.begin_default_pass(PassAction::Nothing);
        self.renderer.draw(&mut *self.gl, &scene);
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }
}

fn main() -> menagerie::Result<()> {
    let heroes = Cast::named("heroes")?;
    let hero: Recipe = match std::env::args().nth(1) {
        Some(name) => heroes.roll(menagerie::seed_from_name(&name)?),
        None => heroes.roll(14),
    };
    let world = World::new(&hero)?;
    let scenery = Scenery::new()?;
    let conf = Conf {
        window_title: "Star gatherer".to_owned(),
        window_width: 1280,
        window_height: 720,
        sample_count: 4,
        ..Conf::default()
    };
    miniquad::start(conf, || {
        let mut gl = window::new_rendering_backend();
        let renderer = Renderer::new(&mut *gl).expect("the shaders should compile");
        let [held, tapped] = Default::default();
        Box::new(Game {
            gl,
            renderer,
            scenery,
            fresh: world.clone(),
            world,
            held,
            tapped,
            last_frame: date::now(),
        })
    });
    Ok(())
}
