//! A photo card: the pet where it is, in a white frame, with its name and its day.

use super::companion::Companion;
use super::costume::unburdened;
use super::daylight::Daylight;
use super::scenes::{draw_park, draw_playroom};
use super::theatre::{Theatre, View};
use super::{Life, Need};
use crate::Result;
use crate::geometry::{Affine2, Bounds, Color, Detail, Frame, Path, vec2};
use crate::medium::{Letters, Paint};
use crate::motion::{Expression, Pose};
use crate::scene::Scene;
use crate::text::Typesetter;

const SIZE: [u32; 2] = [1000, 1250];
/// How far along the walk the park has a tree beside, and not behind, the pet's head.
const VIEWPOINT: f64 = 1.4;

pub(super) fn card(life: &Life, light: Daylight, outdoors: bool, typesetter: Typesetter) -> Result<Scene> {
    let name = typesetter.caption(life.creature.name().unwrap_or_default());
    let mut theatre = Theatre::showing(SIZE, View::of(SIZE).lifted(0.2))?;
    if outdoors {
        draw_park(&mut theatre, light, VIEWPOINT)
    } else {
        draw_playroom(&mut theatre, life.room, light, 0.0)
    }
    let mut pet = Companion::new(&unburdened(&life.creature), Detail::for_scale(1024.0));
    let pose = if pet.animator.has_hands() { Pose::Wave } else { Pose::Sit };
    let figure = pet.measure(pose).whole;
    let scale = (vec2(1.28, 1.25) / vec2(figure.size().x, figure.max.y)).min_element();
    // A grown-up is taken from the knees up, or the face would be too small.
    let nearer = 1.0 + 0.6 * pet.standing.slenderness();
    let middle = figure.center().x.midpoint(pet.standing.skull.center().x);
    pet.stand(scale * vec2(-nearer * middle, (1.04 - nearer).min(0.0) * figure.max.y), nearer * scale);
    pet.animator.set_pose(pose);
    pet.animator.set_expression(Expression::Happy);
    pet.animator.freeze();
    pet.draw_shadow(&mut theatre);
    pet.draw(&mut theatre, life.level(Need::Cleanliness));
    theatre.tint_all(light.tint);

    let whole = theatre.view.bounds();
    let picture = Bounds { min: vec2(whole.min.x + 0.09, -0.16), max: whole.max - 0.09 };
    theatre.piece("frame", Affine2::IDENTITY, |easel| {
        easel.sketch.paint(
            &[Path::boxed(whole.grown(0.1)), Path::boxed(picture)][..],
            &Paint::flat(Color::hex(0xfffcf2)),
        );
        easel.line(&Path::boxed(picture), Color::hex(0x6a5548));
        easel.sketch.text_in(&name, Bounds::between([-0.66, -0.475], [0.66, -0.2]), 0.17, Color::ink());
        let (day, letters) =
            (format!("day {}", life.day()), Letters::new(0.065).with_color(Color::hex(0x8a7468)));
        easel.sketch.letters(&day, [-0.5 * letters.width(&day), -0.58], &letters);
        for (side, tape) in [(-1.0, 0xf5a0b4), (1.0, 0x8cd0c0)] {
            let corner =
                Frame::at(picture.max * vec2(side, 1.0) - vec2(0.06 * side, 0.06)).turned(-0.75 * side);
            let strip = corner.put(Path::boxed(Bounds::between([-0.17, -0.045], [0.17, 0.045])));
            easel.flat(&strip, Color::hex(tape).with_alpha(0.9));
            for x in [-0.11, 0.0, 0.11] {
                easel.flat(&corner.disc(x, 0.0, 0.016), Color::hex(0xfffcf2));
            }
            easel.thing(
                &Frame::at(vec2(0.78 * side, -0.4)).turned(-0.25 * side).scaled(0.06).heart(),
                Color::hex(0xee7c8c),
            );
        }
    });
    Ok(theatre.scene)
}
