//! One creature, as large as its picture allows.

use std::sync::LazyLock;

use super::arrangement::Arrangement;
use super::{Acting, floor};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::greater;
use crate::geometry::{Affine2, Bounds, Detail, Seed, Vec2};
use crate::keyword::keywords;
use crate::medium::{Ground, Sketch};
use crate::motion::Posture;
use crate::parts::{Base, View, parts};
use crate::recipe::{Recipe, Setting};
use crate::scene::{Background, Scene};

/// Below this many pixels to a world unit, lines are drawn heavier so that they stay legible.
const LEGIBLE_SCALE: f32 = 120.0;
/// A creature that is seen alone is never drawn as roughly as one of a distant crowd.
const COARSEST_SCALE: f32 = 64.0;
/// The least and the most that an avatar's circle is, as multiples of the one round the skull.
const HEADROOM: [f32; 2] = [1.18, 1.48];
/// An adult has a neck and shoulders to show, and all of a team should be about one size.
const ADULT_HEADROOM: [f32; 2] = [1.34, 1.42];
/// Below this scale a loosely drawn face needs the room more than its ears and hat do, and has this much.
const TINY_SCALE: f32 = 90.0;
const TINY_HEADROOM: [f32; 2] = [1.06, 1.16];

keywords! {
    /// How much of a creature a picture shows.
    #[non_exhaustive]
    pub enum Crop {
        /// All of it.
        Full,
        /// The head and shoulders, with the face well inside a round mask.
        Head,
    }
}

impl Crop {
    /// About how many pixels a world unit will be. It goes by the size alone, so that one bake is enough.
    pub(crate) fn scale(self, [width, height]: [u32; 2]) -> f32 {
        width.min(height) as f32 / if self == Self::Head { 1.0 } else { 1.3 }
    }
}

/// How many times as wide as usual lines have to be, at so many pixels to a world unit.
pub(super) fn line_weight(scale: f32) -> f32 {
    libm::powf(LEGIBLE_SCALE / scale, 0.65).clamp(1.0, 2.2)
}

/// Bakes a creature for so many pixels to a world unit.
pub(crate) fn legible(recipe: &Recipe, scale: f32, crop: Crop, view: View, boil: bool) -> Creature {
    let detail = Detail::for_scale(scale.max(COARSEST_SCALE));
    // Heads are all about one size, but a short creature is enlarged to fill its picture.
    let detail = if crop == Crop::Full { detail.close_up() } else { detail };
    Creature::bake_with(recipe, detail, view, boil, line_weight(scale))
}

/// Without a tail, or whatever is in its hand, of which an avatar would show only stray scraps.
pub(crate) fn uncluttered(recipe: &Recipe) -> Recipe {
    static BARE: LazyLock<[Setting; 4]> = LazyLock::new(|| {
        ["tail.style=none", "held.style=none", "held.other=none", "arms.stance=down"].map(Setting::known)
    });
    let mut recipe = recipe.clone();
    // On four legs it holds things in its mouth.
    let dropped = if recipe.base() == Base::Quad { &BARE[..1] } else { &BARE[..3] };
    for setting in dropped {
        recipe.set(setting);
    }
    // An adult's elbows would run out of the picture.
    if recipe.head_scale() < 0.85 {
        recipe.set(&BARE[3]);
    }
    recipe
}

/// The square round a circle that holds the whole skull,
/// and as much of the ears and the hat as leaves the face large.
pub(super) fn head_frame(creature: &Creature, posture: &Posture, scale: f32) -> Bounds {
    let mesh = creature.mesh();
    let head = posture.clone().head_only(creature);
    let id = if creature.toy().is_some() { "pet_head" } else { "skull" };
    let skull = head.clone().part_only(creature, parts().iter().position(|part| part.id == id).unwrap_or(0));
    let is_at_rest = posture.warp.is_none() && posture.bones.iter().all(|&bone| bone == Affine2::IDENTITY);
    // A layer's vertices lie together, and there are far fewer of them than of its corners.
    let points = |posture: &Posture, within: Option<Bounds>| {
        let mut points = Vec::with_capacity(mesh.vertices().len());
        for indices in posture.slices(mesh).filter(|indices| !indices.is_empty()) {
            let [first, last] = indices
                .iter()
                .fold([u32::MAX, 0], |[first, last], &index| [first.min(index), last.max(index)]);
            for vertex in &mesh.vertices()[first as usize..last as usize] {
                if within.is_none_or(|bounds| bounds.contains(vertex.position)) {
                    points.push(if is_at_rest { vertex.position } else { posture.position(vertex) });
                }
            }
        }
        points
    };
    // A tool's smudges and spatters are no part of the face.
    let is_bare = creature.toy().is_none() && creature.recipe().ground() == Ground::Bare;
    let skull = points(&skull, is_bare.then(|| creature.landmarks().skull.grown(0.01)));
    let head = points(&head, None);
    let [face, all] = [&skull, &head].map(|points| Bounds::around(points.iter().copied()));
    let centre =
        face.center() + ((all.center() - face.center()) * 0.6).clamp_length_max(0.14 * face.size().y);
    let radius =
        |points: &[Vec2]| points.iter().map(|point| point.distance_squared(centre)).fold(0.0, greater).sqrt();
    let least = radius(&skull).max(0.1);
    let [near, far] = match creature.landmarks().figure.grown {
        _ if is_bare && scale < TINY_SCALE => TINY_HEADROOM,
        0.5.. => ADULT_HEADROOM,
        _ => HEADROOM,
    };
    Bounds::around([centre]).grown((1.04 * radius(&head)).clamp(least * near, least * far))
}

/// How a portrait is taken.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    pub(super) crop: Crop,
    pub(super) background: Background,
    pub(super) retake: Option<Retake>,
    pub(super) at: Option<f32>,
}

/// A portrait taken again, less finely.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Retake {
    /// The pixels to a world unit that it is baked for.
    pub(crate) scale: f32,
    /// The first one's, as a coarser creature would be framed a little differently.
    pub(crate) camera: Affine2,
}

impl Arrangement {
    /// A creature in a frame. Only a full one on paper has a floor.
    pub(super) fn portrait(
        recipe: &Recipe,
        size: [u32; 2],
        Framing { crop, background, retake, at }: Framing,
        acting: Acting,
        moving: bool,
    ) -> Result<Self> {
        Scene::check_size(size[0], size[1])?;
        let recipe = &if crop == Crop::Head { uncluttered(recipe) } else { recipe.clone() };
        let nearness = if crop == Crop::Head { 1.0 / recipe.head_scale() } else { 1.0 };
        let scale = retake.map_or(crop.scale(size) * nearness, |retake| retake.scale);
        let boil = moving || at.is_some();
        let creature = legible(recipe, scale, crop, acting.view, boil);
        let avatar = |creature: &Creature, posture: &Posture| head_frame(creature, posture, crop.scale(size));
        let bounds = match (crop, acting.is_free()) {
            _ if retake.is_some() => creature.bounds(),
            (Crop::Full, true) => creature.bounds(),
            (Crop::Full, false) => acting.reach(recipe),
            (Crop::Head, true) => avatar(&creature, &Posture::rest(&creature)),
            (Crop::Head, false) if moving || at.is_some() => acting.sweep(recipe, avatar),
            (Crop::Head, false) => {
                let (rough, posture) = acting.posed(acting.rough(recipe), None);
                avatar(&rough, &posture)
            }
        };
        let margin = if crop == Crop::Full { bounds.size().max_element() * 0.075 } else { 0.0 };
        let mut backdrops = Vec::new();
        if (background, crop) == (Background::Paper, Crop::Full) {
            let mut sketch = Sketch::new(recipe.seed()).with_detail(creature.detail()).with_boil(moving);
            recipe.lend_hand(&mut sketch);
            floor::line(&mut sketch, bounds.min.x - 0.04, bounds.max.x + 0.04, 0.0);
            let half_width = creature.bounds().size().x * 0.3;
            floor::shadow(&mut sketch, Vec2::ZERO, half_width, &mut Seed::new(recipe.seed()).rng());
            backdrops.push(sketch.finish()?);
        }
        let mut scene = Scene::new(size[0], size[1], bounds.grown(margin))?;
        scene.camera = retake.map_or(scene.camera, |retake| retake.camera);
        Ok(Self { scene, backdrops, creatures: vec![(creature, Affine2::IDENTITY)] })
    }
}
