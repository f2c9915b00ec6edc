//! Every frame of some poses, laid out in a grid.

use std::ops::Range;

use super::portrait::legible;
use super::{Acting, Crop, SpriteSheet, frame_count};
use crate::Result;
use crate::geometry::{Affine2, Bounds, Vec2, vec2};
use crate::motion::{Facing, Move, ROOM};
use crate::scene::{Background, Scene};

/// What every frame shows, in world units from between the feet.
/// It held each of 1,500 rolled creatures in every pose.
const FRAME: Bounds = Bounds { min: vec2(-ROOM.x, -0.3), max: ROOM };
/// The clear pixels on each side of a frame, so that filtering never reaches a neighbour.
const PADDING_PX: u32 = 2;
/// A sheet, laid out.
pub(crate) struct Sprites {
    pub(crate) scene: Scene,
    pub(crate) frame_size: [u32; 2],
    /// Each frame's upper left corner.
    pub(crate) corners: Vec<[u32; 2]>,
    /// Each animation's name, its pose and its frames.
    pub(crate) poses: Vec<(String, Move, Range<usize>)>,
    /// Where the feet are, as shares of a frame from its upper left corner.
    pub(crate) pivot: Vec2,
    pub(crate) pixels_per_unit: f32,
    /// Whether some frame does not hold all of the creature.
    pub(crate) cut_off: bool,
}

impl SpriteSheet {
    pub(crate) fn sprites(&self) -> Result<Sprites> {
        let [width, height] = self.size;
        let lens = Scene::new(width, height, FRAME)?;
        let clips = self.views.iter().flat_map(|&view| self.poses.iter().map(move |&pose| (pose, view)));
        let counts = clips
            .clone()
            .map(|(pose, _)| frame_count(pose.seconds(), self.fps))
            .collect::<Result<Vec<_>>>()?;
        let total = counts.iter().sum::<usize>() as u32;
        let cell = self.size.map(|side| side + 2 * PADDING_PX);
        let longer_side = |columns: &u32| {
            (u64::from(*columns) * u64::from(cell[0]))
                .max(u64::from(total.div_ceil(*columns)) * u64::from(cell[1]))
        };
        let columns = (1..=total).min_by_key(longer_side).unwrap_or(1);
        let size = [columns.saturating_mul(cell[0]), total.div_ceil(columns).saturating_mul(cell[1])];
        Scene::check_size(size[0], size[1])
            .map_err(|error| error.within(format!("a sheet of {total} frames")))?;

        let corners: Vec<_> = (0..total)
            .map(|index| [index % columns * cell[0] + PADDING_PX, index / columns * cell[1] + PADDING_PX])
            .collect();
        let mut scene = Scene::screen(size, 1.0).with_background(Background::Transparent);
        let mut poses = Vec::new();
        let mut cut_off = false;
        let mut creature = legible(&self.recipe, lens.pixels_per_unit(), Crop::Full, self.views[0], true);
        let shown =
            Bounds::between(lens.point_at(Vec2::ZERO), lens.point_at(vec2(width as f32, height as f32)));
        for ((pose, view), count) in clips.zip(counts) {
            creature.turn_to(view);
            let mut animator =
                Acting { pose: Some(pose), expression: self.expression, view, ..Acting::default() }
                    .start(creature);
            animator.face(if self.flip { Facing::Left } else { Facing::Right });
            let seconds = animator.start_loop(pose.seconds());
            let first = scene.items.len();
            for &[x, y] in &corners[first..first + count] {
                let Bounds { min, max } = animator.posture().bounds(animator.creature().mesh());
                cut_off |= !(shown.contains(min) && shown.contains(max));
                let place = Affine2::from_translation(vec2(x as f32, y as f32)) * lens.camera;
                scene.add_creature(animator.creature(), animator.posture(), place);
                if let Some(item) = scene.items.last_mut() {
                    item.clip = Some([x, y, x + width, y + height]);
                }
                animator.advance(seconds / count as f32);
            }
            let name = if self.views.len() > 1 { format!("{pose}-{view}") } else { pose.to_string() };
            poses.push((name, pose, first..first + count));
            creature = animator.creature().clone();
        }
        let pivot = lens.camera.translation / vec2(width as f32, height as f32);
        Ok(Sprites {
            scene,
            frame_size: self.size,
            corners,
            poses,
            pivot,
            pixels_per_unit: lens.pixels_per_unit(),
            cut_off,
        })
    }
}

#[cfg(test)]
#[test]
fn the_frame_holds_every_species_in_every_pose() {
    use crate::motion::Expression;
    let species: Vec<_> = crate::Species::ids().map(|id| crate::Species::named(id).unwrap()).collect();
    let recipes: Vec<_> = (0..105).map(|seed| species[seed % species.len()].roll(seed as u64)).collect();
    let reaches = crate::parallel::map(&recipes, |recipe| {
        let expression = Expression::ALL[recipe.seed() as usize % Expression::ALL.len()];
        let scene = SpriteSheet::new(recipe)
            .with_poses(crate::Pose::ALL)
            .with_size(24, 24)
            .with_fps(6.0)
            .with_expression(expression)
            .sprites()
            .unwrap()
            .scene;
        let boxes = scene.items.iter().map(|item| item.posture.bounds(&item.mesh));
        Bounds::around(boxes.flat_map(|bounds| [bounds.min, bounds.max]))
    });
    let reach = Bounds::around(reaches.iter().flat_map(|bounds| [bounds.min, bounds.max]));
    println!("{reach:?}");
    assert!(FRAME.contains(reach.min) && FRAME.contains(reach.max), "{reach:?}");
}
