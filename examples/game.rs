//! A creature in a plain miniquad game. The arrows walk, Shift runs, Space hops, A attacks and Down sleeps.

use std::collections::HashSet;

use menagerie::{Affine2, Animator, Bounds, Creature, Detail, Facing, Pose, Recipe, Renderer, Scene, Vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, PassAction, RenderingBackend, conf::Conf, date, window};

struct Game {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    hero: Animator,
    x: f32,
    held: HashSet<KeyCode>,
    last_frame: f64,
}

impl EventHandler for Game {
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        match key {
            _ if !self.held.insert(key) || self.hero.is_playing() => {}
            KeyCode::Space => self.hero.play(Pose::Hop),
            KeyCode::A => self.hero.play(Pose::Attack),
            _ => {}
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.held.remove(&key);
    }

    fn update(&mut self) {
        let held = |key| self.held.contains(&key);
        let moving = held(KeyCode::Left) != held(KeyCode::Right);
        if moving {
            self.hero.face(if held(KeyCode::Left) { Facing::Left } else { Facing::Right });
        }
        self.hero.set_pose(match moving {
            true if held(KeyCode::LeftShift) || held(KeyCode::RightShift) => Pose::Run,
            true => Pose::Walk,
            false if held(KeyCode::Down) => Pose::Sleep,
            false => Pose::Idle,
        });
        let before = std::mem::replace(&mut self.last_frame, date::now());
        self.hero.advance((self.last_frame - before) as f32);
        self.x = (self.x + self.hero.travel()).clamp(-2.0, 2.0);
    }

    fn draw(&mut self) {
        let ((width, height), view) = (window::screen_size(), [Vec2::new(-2.6, -0.4), Vec2::new(2.6, 1.8)]);
        let Ok(mut scene) = Scene::new(width as u32, height as u32, Bounds::around(view)) else { return };
        scene.add_creature(
            self.hero.creature(),
            self.hero.posture(),
            Affine2::from_translation(Vec2::X * self.x),
        );
        self.gl.begin_default_pass(PassAction::Nothing);
        self.renderer.draw(&mut *self.gl, &scene);
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }
}

fn main() -> menagerie::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_else(|| "Ada".to_owned());
    let hero = Animator::new(Creature::bake(&Recipe::from_name(&name)?, Detail::for_scale(256.0)));
    let conf = Conf {
        window_title: name,
        window_width: 1200,
        window_height: 500,
        sample_count: 4,
        ..Conf::default()
    };
    miniquad::start(conf, || {
        let mut gl = window::new_rendering_backend();
        let renderer = Renderer::new(&mut *gl).expect("the shaders should compile");
        Box::new(Game { gl, renderer, hero, x: 0.0, held: HashSet::new(), last_frame: date::now() })
    });
    Ok(())
}
