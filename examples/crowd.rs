//! A thousand creatures walking, and what a frame of them costs. Give it another count, and a number of frames after
//! which to stop: `cargo run --release --example crowd -- 5000 600`.

use std::time::Instant;

use menagerie::{Affine2, Animator, Bounds, Cast, Creature, Facing, Pose, Renderer, Result, Scene, Vec2};
use miniquad::{EventHandler, PassAction, RenderingBackend, conf::Conf, window};

const WINDOW: [u32; 2] = [1600, 1000];
/// The ground that each creature has to itself, in world units.
const ROOM: f32 = 1.1;
const FRAMES_A_REPORT: u32 = 60;

struct Walker {
    animator: Animator,
    feet: Vec2,
}

struct Crowd {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    /// From back to front.
    walkers: Vec<Walker>,
    view: Bounds,
    frames: u32,
    last_frame: u32,
    began: Instant,
    /// The seconds spent since the last report: in all, on posing, and on handing the scene to the GPU.
    spent: [f32; 3],
}

/// Everyone is baked once, for the size that they are seen at.
fn gather(count: u16, view: Bounds) -> Result<Vec<Walker>> {
    let cast = Cast::named("storybook")?;
    let detail = Scene::new(WINDOW[0], WINDOW[1], view)?.detail();
    let walker = |index: u16| {
        let mut animator = Animator::new(Creature::bake(&cast.roll(index.into()), detail));
        animator.face(if index.is_multiple_of(2) { Facing::Left } else { Facing::Right });
        animator.set_pose(Pose::Walk);
        animator.advance(f32::from(index % 17) * 0.1);
        let place =
            Vec2::new((f32::from(index) * 0.618_034).fract(), 1.0 - f32::from(index) / f32::from(count));
        Walker { animator, feet: place * (view.size() - Vec2::Y * 1.3) }
    };
    Ok((0..count).map(walker).collect())
}

impl Crowd {
    fn report(&mut self, scene_calls: usize) {
        let [whole, posing, drawing] =
            std::mem::take(&mut self.spent).map(|seconds| 1e3 * seconds / FRAMES_A_REPORT as f32);
        let indices = self
            .walkers
            .iter()
            .flat_map(|walker| walker.animator.posture().ranges())
            .map(|range| range.len());
        println!(
            "{} creatures, {} triangles, {scene_calls} calls: {whole:.1} ms a frame, {posing:.1} posing, {drawing:.1} drawing",
            self.walkers.len(),
            indices.sum::<usize>() / 3,
        );
    }
}

impl EventHandler for Crowd {
    fn update(&mut self) {
        let seconds = std::mem::replace(&mut self.began, Instant::now()).elapsed().as_secs_f32();
        let lap = self.view.size().x + 2.0;
        for Walker { animator, feet } in &mut self.walkers {
            animator.advance(seconds.min(0.05));
            feet.x = (feet.x + animator.travel() + 1.0).rem_euclid(lap) - 1.0;
        }
        self.spent[0] += seconds;
        self.spent[1] += self.began.elapsed().as_secs_f32();
    }

    fn draw(&mut self) {
        let start = Instant::now();
        let (width, height) = window::screen_size();
        let Ok(mut scene) = Scene::new(width as u32, height as u32, self.view) else { return };
        for Walker { animator, feet } in &self.walkers {
            scene.add_creature(animator.creature(), animator.posture(), Affine2::from_translation(*feet));
        }
        self.gl.begin_default_pass(PassAction::Nothing);
        let cost = self.renderer.draw(&mut *self.gl, &scene);
        self.gl.end_render_pass();
        self.gl.commit_frame();
        self.spent[2] += start.elapsed().as_secs_f32();
        self.frames += 1;
        if self.frames.is_multiple_of(FRAMES_A_REPORT) {
            self.report(cost.calls);
        }
        if self.frames == self.last_frame {
            window::order_quit();
        }
    }
}

fn main() -> Result<()> {
    let mut words = std::env::args().skip(1);
    let count: u16 =
        words.next().map_or(1000, |word| word.parse().expect("the count should be a number under 65,536"));
    let last_frame = words.next().map_or(0, |word| word.parse().expect("the frames should be a number"));
    let height = (f32::from(count) * ROOM / 1.6).sqrt() + 1.3;
    let view = Bounds::around([Vec2::ZERO, Vec2::new(1.6 * height, height)]);
    let walkers = gather(count, view)?;
    let [window_width, window_height] = WINDOW.map(|side| side as i32);
    let conf = Conf {
        window_title: "A crowd".into(),
        window_width,
        window_height,
        sample_count: 4,
        ..Conf::default()
    };
    miniquad::start(conf, move || {
        let mut gl = window::new_rendering_backend();
        let renderer = Renderer::new(&mut *gl).expect("the shaders should compile");
        Box::new(Crowd {
            gl,
            renderer,
            walkers,
            view,
            frames: 0,
            last_frame,
            began: Instant::now(),
            spent: [0.0; 3],
        })
    });
    Ok(())
}
