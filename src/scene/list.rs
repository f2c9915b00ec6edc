//! The draw list and its camera.

use std::{borrow::Cow, sync::Arc};

use super::{Background, Shape};
use crate::creature::Creature;
use crate::geometry::{Affine2, BOIL_FRAMES, Bounds, Detail, Mesh, Vec2, vec2};
use crate::medium::Drawing;
use crate::motion::Posture;
use crate::{Error, Result};

const LONGEST_SIDE_PX: u32 = 16_384;
/// Further, in world units, than an emote or a soft toy's warp reaches past a creature's box.
const OUTREACH: f32 = 1.0;

/// One mesh, placed and posed: one draw call.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) mesh: Arc<Mesh>,
    /// If the mesh is empty, the creature that can draw it again.
    pub(crate) shelved: Option<Arc<Creature>>,
    pub(crate) place: Affine2,
    pub(crate) posture: Posture,
    /// The only pixels that it may touch: left, top, right and bottom, all within the picture.
    pub(crate) clip: Option<[u32; 4]>,
}

impl Item {
    /// How many pixels one of its own units is, through a camera.
    pub(crate) fn pixels_per_unit(&self, camera: Affine2) -> f32 {
        (camera * self.place).matrix2.determinant().abs().sqrt()
    }

    /// The same item with its mesh, which is drawn again if it was shelved.
    pub(crate) fn at_hand(&self) -> Cow<'_, Self> {
        match &self.shelved {
            Some(creature) => Cow::Owned(Self { mesh: creature.redrawn(), shelved: None, ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The pixels that it could reach through a camera, if it is shelved.
    pub(crate) fn shelved_reach(&self, camera: Affine2) -> Option<Bounds> {
        let creature = self.shelved.as_ref()?;
        Some(reach(creature, &self.posture.bones, camera * self.place))
    }

    /// The same item as nothing but triangles on bones, for an output that has no shaders.
    pub(crate) fn plain(&self, camera: Affine2) -> Cow<'_, Self> {
        let item = self.at_hand();
        match item.posture.flattened(&item.mesh, Some(self.pixels_per_unit(camera))) {
            Some((mesh, posture)) => {
                Cow::Owned(Self { place: self.place, clip: self.clip, ..Self::new(Arc::new(mesh), posture) })
            }
            None => item,
        }
    }

    pub(crate) fn new(mesh: Arc<Mesh>, posture: Posture) -> Self {
        Self { mesh, shelved: None, place: Affine2::IDENTITY, posture, clip: None }
    }

    /// Shows a creature's mesh in place of its own.
    pub(crate) fn recast(&mut self, creature: &Creature) {
        self.mesh = creature.mesh.clone();
        self.shelved = creature.is_shelved().then(|| Arc::new(creature.clone()));
    }

    pub(crate) fn of_drawing(drawing: &Drawing, frame: usize) -> Self {
        Self::new(drawing.mesh.clone(), Posture::showing([drawing.frames[frame % BOIL_FRAMES].clone()]))
    }
}

/// The pixels that some bones, or none, could carry any of a creature to.
fn reach(creature: &Creature, bones: &[Affine2], to_pixels: Affine2) -> Bounds {
    let Bounds { min, max } = creature.bounds().grown(OUTREACH);
    let corners = [min, max, min.with_x(max.x), max.with_x(min.x)];
    let carried = |&bone: &Affine2| corners.map(|corner| (to_pixels * bone).transform_point2(corner));
    Bounds::around(bones.iter().chain([&Affine2::IDENTITY]).flat_map(carried))
}

/// Drawings and creatures, from back to front, seen through a picture of some size.
///
/// ```
/// use menagerie::{Blob, Color, Material, Paint, Scene, Sketch};
///
/// let mut sketch = Sketch::new(1);
/// sketch.shape(&Blob::new([0.0, 0.0], [0.4, 0.3]).path(), &Paint::new(Color::hex(0x6f9a9c), Material::Oil));
/// let drawing = sketch.finish()?;
/// let mut scene = Scene::new(320, 240, drawing.mesh().bounds().grown(0.1))?;
/// scene.add_drawing(&drawing, 0);
/// assert_eq!(scene.render().width(), 320);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) size: [u32; 2],
    /// From the scene's coordinates to pixels, with y down.
    pub(crate) camera: Affine2,
    pub(crate) background: Background,
    /// What the picture is cut to. Only the CPU and the files do that.
    pub(crate) shape: Shape,
    /// Whether the CPU takes sixteen samples to a pixel, and not four.
    pub(crate) is_oversampled: bool,
    /// The scene's units to one world unit, which sets how large the paper's grain is.
    units: f32,
    pub(crate) items: Vec<Item>,
}

impl Scene {
    /// An empty sheet of paper, in pixels, that shows all of `view` as large as it can.
    pub fn new(width: u32, height: u32, view: Bounds) -> Result<Self> {
        Self::check_size(width, height)?;
        let size = vec2(width as f32, height as f32);
        let scale = (size / view.size()).min_element();
        if !(scale.is_finite() && scale > 0.0 && view.center().is_finite()) {
            return Err(Error::invalid("a scene's view must be finite and have a size"));
        }
        let flip = vec2(scale, -scale);
        let camera = Affine2::from_translation(size * 0.5 - view.center() * flip) * Affine2::from_scale(flip);
        Ok(Self::empty([width, height], camera, 1.0))
    }

    fn empty(size: [u32; 2], camera: Affine2, units: f32) -> Self {
        let background = Background::Paper;
        Self {
            size,
            camera,
            background,
            shape: Shape::Square,
            is_oversampled: false,
            units,
            items: Vec::new(),
        }
    }

    /// An empty sheet whose coordinates run right and down from its corner, `density` pixels to each.
    #[cfg(feature = "export")]
    pub(crate) fn screen(size: [u32; 2], density: f32) -> Self {
        Self::empty(size, Affine2::from_scale(Vec2::splat(density)), 220.0)
    }

    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        if width.max(height) > LONGEST_SIDE_PX {
            return Err(Error::limit(format!("a picture of {width}x{height}"), "16,384 pixels a side"));
        }
        if width.min(height) == 0 {
            return Err(Error::invalid("a picture needs at least one pixel each way"));
        }
        Ok(())
    }

    /// The same scene on another ground.
    #[must_use]
    pub fn with_background(self, background: Background) -> Self {
        Self { background, ..self }
    }

    /// The level of detail that suits a world unit in this scene.
    pub fn detail(&self) -> Detail {
        Detail::for_scale(self.pixels_per_unit())
    }

    pub(crate) fn pixels_per_unit(&self) -> f32 {
        self.camera.x_axis.x * self.units
    }

    /// The point of the scene that a pixel shows.
    pub(crate) fn point_at(&self, pixel: Vec2) -> Vec2 {
        self.camera.inverse().transform_point2(pixel)
    }

    /// Lays one boil frame of a drawing on top.
    pub fn add_drawing(&mut self, drawing: &Drawing, frame: usize) {
        self.units = drawing.scale;
        self.items.push(Item::of_drawing(drawing, frame));
    }

    /// Stands a creature on top. `place` carries the point between its feet into the scene.
    ///
    /// One that is well outside the picture is left out, and costs nothing to draw.
    pub fn add_creature(&mut self, creature: &Creature, posture: &Posture, place: Affine2) {
        let size = vec2(self.size[0] as f32, self.size[1] as f32);
        let may_show = |bones: &[Affine2]| {
            let Bounds { min, max } = reach(creature, bones, self.camera * place);
            min.cmplt(size).all() && max.cmpgt(Vec2::ZERO).all()
        };
        // Most creatures are in view at rest, which spares going through their bones.
        if may_show(&[]) || may_show(&posture.bones) {
            let mut item = Item { place, ..Item::new(creature.mesh.clone(), posture.clone()) };
            item.recast(creature);
            self.items.push(item);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::motion::{Animator, Pose};
    use crate::parts::Emote;
    use crate::recipe::Species;

    #[test]
    fn only_a_creature_that_is_out_of_sight_is_left_out() {
        let view = Bounds::between([-1.0, -1.0], [1.0, 1.0]);
        for (index, &pose) in Pose::ALL.iter().enumerate() {
            let recipe = Species::named(["human", "cat", "bunny"][index % 3]).unwrap().roll(index as u64);
            let mut animator = Animator::new(Creature::bake_still(&recipe, Detail::for_scale(32.0)));
            animator.set_pose(pose);
            animator.emote(Emote::ALL[index % Emote::ALL.len()]);
            animator.advance(0.6);
            let (creature, posture) = (animator.creature(), animator.posture());
            let items = |at: Vec2| {
                let mut scene = Scene::new(100, 100, view).unwrap();
                scene.add_creature(creature, posture, Affine2::from_translation(at));
                scene.items.len()
            };
            let shown = posture.bounds(creature.mesh()).grown(-0.01);
            assert_eq!([view.min - shown.max, view.max - shown.min].map(items), [1, 1], "{pose}");
            assert_eq!([Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].map(|way| items(way * 8.0)), [0; 4], "{pose}");
        }
    }
}
