//! An avatar's head and shoulders: how they are drawn and framed, and what they show up on.

use super::Acting;
use super::arrangement::Arrangement;
use super::portrait::{Retake, line_weight, uncluttered};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::math::lerp;
use crate::geometry::{Affine2, Bounds, Color, Detail, Seed, vec2};
use crate::medium::Margins;
use crate::motion::Posture;
use crate::parts::Landmarks;
use crate::recipe::Recipe;
use crate::scene::{Background, Scene};

/// The skull's share of the picture, at most and at least, for a child or an animal and for an adult. It gives way
/// to hair, ears and hats between the two.
const SKULL_SHARES: [[f32; 2]; 2] = [[0.74, 0.6], [0.64, 0.55]];
/// How much of the picture lies under the chin, likewise.
const SHOULDERS: [f32; 2] = [0.15, 0.19];
/// The clear room over the head.
const HEADROOM: f32 = 0.045;
/// A picture of so many pixels or fewer closes in on the face, which by the second size is so much larger.
const SMALL_PX: [f32; 2] = [64.0, 32.0];
const CLOSEST: f32 = 1.14;
/// Up to this size, a few samples too few would change a feature.
const OVERSAMPLED_PX: u32 = 160;
/// Marks are made for this share of the scale. Finer grain would cost time and bytes, and look like dirt on a face.
const MARKS_SHARE: f32 = 0.7;
/// The pixels to a world unit that the marks of curves are at most made for, up to a picture of so many pixels.
const SMOOTH_SCALE: (f32, f32) = (256.0, 416.0);
/// On a ground that is darker or more vivid than this, a figure has a keyline of paper.
const DARK_GROUND: f32 = 0.66;
const VIVID_GROUND: f32 = 0.55;
/// A background is as good as any if it is this unlike a figure, or else has this share of the best one's contrast.
const CONTRAST: f32 = 0.3;
const NEARLY: f32 = 0.7;
/// What a keyline adds to that.
const KEYLINE_CONTRAST: f32 = 0.12;

/// How an avatar is taken.
#[derive(Clone, Copy)]
pub(super) struct Sitting {
    pub(super) size: [u32; 2],
    pub(super) background: Background,
    /// Whether it is to be written as curves.
    pub(super) is_smooth: bool,
    pub(super) retake: Option<Retake>,
}

impl Sitting {
    fn side_px(self) -> f32 {
        self.size[0].min(self.size[1]) as f32
    }

    /// About how many pixels a world unit will be.
    fn scale(self, recipe: &Recipe, acting: Acting) -> f32 {
        let marks = recipe.layout(acting.view).landmarks();
        self.side_px() * self.skull_shares(&marks)[0] / extent(marks.skull)
    }

    /// The scale that its marks are made for.
    pub(super) fn baking_scale(self, recipe: &Recipe, acting: Acting) -> f32 {
        match self.retake {
            Some(retake) => retake.scale,
            None if self.is_smooth => {
                let most = SMOOTH_SCALE.0 * (self.side_px() / SMOOTH_SCALE.1).max(1.0);
                self.scale(recipe, acting).clamp(128.0, most)
            }
            None => {
                let scale = self.scale(recipe, acting);
                (scale * MARKS_SHARE).max(scale.min(128.0)).max(64.0)
            }
        }
    }

    fn closeness(self) -> f32 {
        lerp(1.0, CLOSEST, ((self.side_px() - SMALL_PX[0]) / (SMALL_PX[1] - SMALL_PX[0])).clamp(0.0, 1.0))
    }

    fn skull_shares(self, marks: &Landmarks) -> [f32; 2] {
        [0, 1].map(|end| {
            lerp(SKULL_SHARES[0][end], SKULL_SHARES[1][end], marks.figure.grown) * self.closeness()
        })
    }

    /// The square that it shows. It is measured on a `rough` bake at rest, so it is the same in every expression and
    /// every kind of file.
    fn view(self, rough: &Creature) -> Bounds {
        let marks = rough.landmarks();
        let skull = marks.skull;
        let head = Posture::rest(rough).head_only(rough).bounds(rough.mesh());
        let top = head.max.y.max(skull.max.y);
        let breadth = 2.04 * (head.max.x - skull.center().x).max(skull.center().x - head.min.x);
        let shoulders = lerp(SHOULDERS[0], SHOULDERS[1], marks.figure.grown) - 0.6 * (self.closeness() - 1.0);
        let [least, most] = self.skull_shares(marks).map(|share| extent(skull) / share);
        let side = ((top - skull.min.y) / (1.0 - shoulders - HEADROOM)).max(breadth).clamp(least, most);
        // A head that is wider than it is high would otherwise sit low.
        let spare = (side * (1.0 - shoulders - HEADROOM) - (top - skull.min.y)).max(0.0);
        let bottom = skull.min.y - side * shoulders - 0.4 * spare;
        Bounds::around([vec2(skull.center().x, bottom + 0.5 * side)]).grown(0.5 * side)
    }
}

/// How large a skull is, as a round frame sees it.
fn extent(skull: Bounds) -> f32 {
    skull.size().y.max(0.94 * skull.size().x).max(0.1)
}

impl Arrangement {
    pub(super) fn bust(recipe: &Recipe, sitting: Sitting, acting: Acting, boil: bool) -> Result<Self> {
        let [width, height] = sitting.size;
        Scene::check_size(width, height)?;
        let recipe = &uncluttered(recipe);
        let detail = Detail::for_scale(sitting.baking_scale(recipe, acting));
        let detail = if sitting.is_smooth { detail.smooth() } else { detail.close_up() };
        let margins = match sitting.background {
            Background::Transparent => Margins::Keyline,
            Background::Color(color) if needs_keyline(color) => Margins::Keyline,
            _ => Margins::None,
        };
        let weight = line_weight(sitting.scale(recipe, acting));
        let creature = Creature::bake_bust(recipe, detail, acting.view, boil, weight, margins);
        let mut scene = Scene::new(width, height, sitting.view(&acting.rough(recipe)))?;
        scene.camera = sitting.retake.map_or(scene.camera, |retake| retake.camera);
        scene.is_oversampled = width.max(height) <= OVERSAMPLED_PX;
        Ok(Self { scene, backdrops: Vec::new(), creatures: vec![(creature, Affine2::IDENTITY)] })
    }
}

fn needs_keyline(ground: Color) -> bool {
    ground.lightness() < DARK_GROUND || ground.saturation() > VIVID_GROUND
}

/// One of some backgrounds that a creature shows up on. Among those that are good enough, its seed chooses.
pub(super) fn background_for(recipe: &Recipe, choices: &[Background]) -> Option<Background> {
    let contrast = |background: &Background| match *background {
        Background::Color(color) => contrast(recipe, color),
        Background::Paper | Background::Transparent => CONTRAST,
    };
    let enough = CONTRAST.min(NEARLY * choices.iter().map(contrast).fold(0.0, f32::max));
    // Each colour draws a lot of its own, so adding one to a list changes only those who take it.
    let lot = |background: &Background| Seed::new(recipe.seed()).named(&background.to_string()).bits();
    choices.iter().copied().filter(|background| contrast(background) >= enough).max_by_key(lot)
}

/// How unlike a ground is to the nearest of the colours that lie against it.
fn contrast(recipe: &Recipe, ground: Color) -> f32 {
    let [face, crown, shoulders] = recipe.outer_colors().map(|color| ground.distance(color));
    // Clothes are the least of the silhouette.
    face.min(crown).min(1.5 * shoulders) + if needs_keyline(ground) { KEYLINE_CONTRAST } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cast, Expression, Picture, Species};

    /// Where, in pixels, each corner of what belongs to a part is.
    fn corners(recipe: &Recipe, expression: Option<Expression>, id: &str) -> Vec<crate::Vec2> {
        let picture = Picture::of_avatar(recipe).with_size(100, 100);
        let acting = Acting { expression, ..picture.acting };
        let sitting =
            Sitting { size: [100; 2], background: Background::Paper, is_smooth: false, retake: None };
        let Arrangement { scene, mut creatures, .. } =
            Arrangement::bust(recipe, sitting, acting, false).unwrap();
        let (creature, posture) = acting.posed(creatures.remove(0).0, None);
        let part = crate::parts::drawers().position(|part| part.id == id).unwrap();
        let posture = posture.part_only(&creature, part);
        let vertices = creature.mesh().vertices();
        let place = |index: u32| scene.camera.transform_point2(posture.position(&vertices[index as usize]));
        posture.indices(creature.mesh()).map(place).collect()
    }

    #[test]
    fn the_head_holds_still_in_every_expression_and_has_no_emote_or_tail() {
        let species: Vec<_> = Species::ids().map(|id| Species::named(id).unwrap()).collect();
        let people = Cast::named("people").unwrap();
        let recipes: Vec<_> =
            species.iter().zip(0..).map(|(each, seed)| each.roll(seed)).chain([people.roll(1)]).collect();
        for (index, recipe) in recipes.iter().enumerate() {
            let id = if recipe.base().is_plush() { "pet_head" } else { "skull" };
            let rest = Bounds::around(corners(recipe, None, id));
            let some = Expression::ALL.iter().skip(index % 4).step_by(4);
            for &expression in some.chain([&Expression::Surprised]) {
                let head = Bounds::around(corners(recipe, Some(expression), id));
                let moved = head.min.distance(rest.min).max(head.max.distance(rest.max));
                assert!(moved < 0.5, "a {} moves {moved} px when {expression}", recipe.species());
            }
            assert_eq!(corners(recipe, Some(Expression::Surprised), "emote"), []);
            assert_eq!(corners(recipe, None, if recipe.base().is_plush() { "pet_tail" } else { "tail" }), []);
        }
    }

    #[test]
    fn the_skull_is_large_and_inside_a_circle() {
        for id in Cast::ids() {
            for seed in 0..30 {
                let recipe = Cast::named(id).unwrap().roll(seed);
                let sitting =
                    Sitting { size: [100; 2], background: Background::Paper, is_smooth: false, retake: None };
                let rough = Acting::default().rough(&uncluttered(&recipe));
                let (view, skull) = (sitting.view(&rough), rough.landmarks().skull);
                assert!(skull.size().max_element() > 0.54 * view.size().x, "{id} {seed}");
                let reach = skull.center().distance(view.center()) + 0.5 * skull.size().max_element();
                assert!(reach < 0.52 * view.size().x, "{id} {seed}");
            }
        }
    }
}
