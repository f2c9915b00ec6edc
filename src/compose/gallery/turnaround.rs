//! A gallery of views: some creatures, each from every side.

use super::page::{label, sheet};
use crate::compose::floor;
use crate::creature::Creature;
use crate::geometry::{Affine2, Vec2, vec2};
use crate::medium::Sketch;
use crate::motion::Posture;
use crate::parts::View;
use crate::recipe::Recipe;
use crate::scene::Scene;
use crate::{Result, parallel};

/// In the order that a figure turns through them.
const TURN: [View; 4] = [View::Front, View::Quarter, View::Side, View::Back];
const CELL: Vec2 = vec2(1.25, 1.5);
const LABEL_ROOM: f32 = 0.2;
/// The most creatures, which stand two to a row.
const MOST: usize = 8;

pub(super) fn turnaround(recipes: &[Recipe]) -> Result<Scene> {
    let recipes = &recipes[..recipes.len().min(MOST)];
    let abreast = recipes.len().min(2);
    let rows = recipes.len().div_ceil(abreast);
    let size = vec2((abreast * TURN.len()) as f32, rows as f32) * CELL;
    let mut scene = sheet(size + vec2(0.0, LABEL_ROOM))?;
    let detail = scene.detail();
    let mut sketch = Sketch::new(1).with_detail(detail).with_boil(false);
    for (column, view) in TURN.iter().cycle().take(abreast * TURN.len()).enumerate() {
        label(
            &mut sketch,
            &view.to_string(),
            vec2((column as f32 + 0.5) * CELL.x, -size.y - LABEL_ROOM),
            0.09,
        );
    }
    for row in 1..=rows {
        floor::line(&mut sketch, 0.0, size.x, row as f32 * -CELL.y);
    }
    scene.add_drawing(&sketch.finish()?, 0);
    let baked = parallel::map(recipes, |recipe| {
        TURN.map(|view| Creature::bake_with(recipe, detail, view, false, 1.0))
    });
    for (index, sides) in baked.iter().enumerate() {
        // One scale for all four, so that they can be compared.
        let fit = |creature: &Creature| {
            ((CELL - 0.06) / creature.bounds().size().with_y(creature.bounds().max.y)).min_element()
        };
        let scale = sides.iter().map(fit).fold(1.2, f32::min);
        for (turn, creature) in sides.iter().enumerate() {
            let column = index % abreast * TURN.len() + turn;
            let feet = vec2(column as f32 + 0.5, -((index / abreast + 1) as f32)) * CELL;
            let place = Affine2::from_translation(feet - vec2(creature.bounds().center().x * scale, 0.0));
            scene.add_creature(
                creature,
                &Posture::rest(creature),
                place * Affine2::from_scale(Vec2::splat(scale)),
            );
        }
    }
    Ok(scene)
}
