//! A creature drawn by another engine: `cargo run --release --example macroquad`.
//!
//! It uses only the core of the library, so a game can depend on it with `default-features = false`.

use macroquad::prelude::*;
use menagerie::{Animator, Chunk, Creature, Detail, Facing, Pose, Recipe};

const PIXELS_PER_UNIT: f32 = 280.0;
/// macroquad takes fewer than 5,000 indices in one call.
const MOST_INDICES: usize = 4998;

fn draw(Chunk { positions, colors, indices, .. }: Chunk, feet: Vec2) {
    let vertex = |(at, color): (menagerie::Vec2, [u8; 4])| {
        let at = feet + vec2(at.x, -at.y) * PIXELS_PER_UNIT;
        Vertex { color, ..Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, WHITE) }
    };
    draw_mesh(&Mesh {
        vertices: positions.into_iter().zip(colors).map(vertex).collect(),
        indices,
        texture: None,
    });
}

fn window() -> Conf {
    Conf { window_title: "Menagerie in macroquad".into(), sample_count: 4, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let mut walker = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(PIXELS_PER_UNIT)));
    walker.face(Facing::Right);
    walker.set_pose(Pose::Walk);
    let mut x = 200.0;
    loop {
        walker.advance(get_frame_time());
        x = (x + walker.travel() * PIXELS_PER_UNIT) % screen_width();
        clear_background(Color::from_hex(0xefe9dd));
        for chunk in walker.posture().chunks(walker.creature().mesh(), MOST_INDICES) {
            draw(chunk, vec2(x, 0.8 * screen_height()));
        }
        next_frame().await;
    }
}
