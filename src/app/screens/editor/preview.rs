//! One creature, large and alive, that can be changed as it stands and asked what lies under a pointer.

use crate::Result;
use crate::compose::{Acting, floor};
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Detail, Seed, Vec2, vec2};
use crate::medium::{Drawing, Sketch};
use crate::motion::{Animator, Expression, Pose, Posture};
use crate::recipe::Recipe;
use crate::scene::Scene;

/// The least that is shown, so that a small creature looks small.
const LEAST_VIEW: Bounds = Bounds { min: vec2(-0.55, -0.1), max: vec2(0.55, 1.15) };
/// How quickly the view follows a change of size.
const ZOOM_HZ: f32 = 6.0;
/// A shadow or a blush is fainter than this, and a click goes through it.
const SOLID: u16 = u16::MAX / 5 * 2;

#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) animator: Animator,
    floor: Drawing,
    view: Bounds,
    /// Whether it closes in on the head.
    pub(crate) is_close: bool,
    /// Seconds until it stops watching the pointer.
    attention: f32,
    pub(crate) scene: Scene,
}

impl Preview {
    pub(crate) fn new(recipe: &Recipe, size: [u32; 2], acting: Acting) -> Result<Self> {
        let creature = acting.bake(recipe, detail(size), true);
        let view = view_of(&creature);
        let floor = floor_of(&creature)?;
        Ok(Self {
            animator: acting.start(creature),
            floor,
            view,
            is_close: false,
            attention: 0.0,
            scene: Scene::new(size[0], size[1], view)?,
        })
    }

    /// Shows a recipe at a size, some seconds on. While `steady`, the view keeps still.
    pub(crate) fn advance(
        &mut self,
        recipe: &Recipe,
        size: [u32; 2],
        seconds: f32,
        steady: bool,
    ) -> Result<()> {
        let detail = detail(size.map(|side| if self.is_close { 2 * side } else { side }));
        if (self.animator.creature().recipe(), self.animator.creature().detail()) != (recipe, detail) {
            self.animator.recast(Creature::bake_view(recipe, detail, self.animator.creature().view()));
            self.floor = floor_of(self.animator.creature())?;
        }
        self.attention -= seconds;
        if self.attention < 0.0 {
            self.animator.look_at(None);
        }
        self.animator.advance(seconds);
        let skull = self.animator.creature().landmarks().skull;
        let wanted = if self.is_close {
            skull.grown(0.42 * skull.size().y)
        } else {
            view_of(self.animator.creature())
        };
        let there =
            self.view.min.abs_diff_eq(wanted.min, 1e-3) && self.view.max.abs_diff_eq(wanted.max, 1e-3);
        let share = if steady || there { 0.0 } else { (seconds * ZOOM_HZ).min(1.0) };
        self.view =
            Bounds { min: self.view.min.lerp(wanted.min, share), max: self.view.max.lerp(wanted.max, share) };
        self.scene = Scene::new(size[0], size[1], self.view)?;
        self.scene.add_drawing(&self.floor, 0);
        self.scene.add_creature(self.animator.creature(), self.animator.posture(), Affine2::IDENTITY);
        Ok(())
    }

    pub(crate) fn act(&mut self, Acting { pose, expression, view, .. }: Acting) {
        self.animator.set_view(view);
        self.animator.set_move(pose.unwrap_or(Pose::Idle.into()));
        self.animator.set_expression(expression.unwrap_or(Expression::Neutral));
    }

    /// Has it watch a pixel for a moment.
    pub(crate) fn point_at(&mut self, pixel: Vec2) {
        self.animator.look_at(Some(self.scene.point_at(pixel)));
        self.attention = 2.0;
    }

    /// The part that shows at a pixel. One that is only thin lines counts from `slack_px` away.
    pub(crate) fn part_at(&self, pixel: Vec2, slack_px: f32) -> Option<usize> {
        let creature = self.animator.creature();
        let posture = self.animator.posture();
        let mesh = creature.mesh();
        let point = self.scene.point_at(pixel);
        let slack = slack_px / self.scene.pixels_per_unit();
        let is_hit = |corners: &[u32; 3]| {
            let vertices = corners.map(|index| &mesh.vertices()[index as usize]);
            let [a, b, c] = vertices.map(|vertex| posture.position(vertex));
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from));
            let covers = sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0);
            // The patches of a soft toy's face are quite unseen.
            (vertices[0].color[3] > SOLID
                || vertices.iter().all(|vertex| vertex.color[3] == 0) && creature.toy().is_some())
                && (covers || a.distance(point) < slack)
        };
        let mut ranges = posture.ranges().iter().rev();
        let hit = ranges.find(|range| {
            mesh.indices()[range.start as usize..range.end as usize].as_chunks().0.iter().any(is_hit)
        });
        creature.part_of(hit?).filter(|&part| part < crate::parts::parts().len())
    }

    /// The pixels that a part takes up at rest, if it draws anything.
    pub(crate) fn part_pixels(&self, part: usize) -> Option<Bounds> {
        let creature = self.animator.creature();
        let posture = Posture::rest(creature).part_only(creature, part);
        (!posture.ranges.is_empty()).then(|| self.scene.pixels_of(posture.bounds(creature.mesh())))
    }
}

/// It depends on the picture alone, so that no edit changes it.
fn detail([width, height]: [u32; 2]) -> Detail {
    Detail::for_scale(width.min(height) as f32 / 1.3)
}

/// Room for a creature, and for it to hop and to show an emote.
fn view_of(creature: &Creature) -> Bounds {
    let Bounds { min, max } = creature.bounds();
    Bounds::around([LEAST_VIEW.min, LEAST_VIEW.max, vec2(min.x - 0.1, 0.0), max + vec2(0.1, 0.17)])
}

fn floor_of(creature: &Creature) -> Result<Drawing> {
    let view = view_of(creature);
    let mut sketch = Sketch::new(1).with_detail(creature.detail()).with_boil(false);
    creature.recipe().lend_hand(&mut sketch);
    floor::line(&mut sketch, view.min.x + 0.04, view.max.x - 0.04, 0.0);
    floor::shadow(&mut sketch, Vec2::ZERO, creature.bounds().size().x * 0.3, &mut Seed::new(1).rng());
    sketch.finish()
}
