//! One living creature in a box of its own, which it never reaches out of.

use super::portrait::{head_frame, legible, line_weight, uncluttered};
use super::{Acting, Crop};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Detail, Vec2, vec2};
use crate::motion::{Animator, Expression, Move, Pose, Posture, Speech};
use crate::parts::Emote;
use crate::recipe::Recipe;
use crate::scene::{Background, Scene};

/// How far past the side and the top of a skull an emote reaches.
const EMOTE_ROOM: Vec2 = vec2(0.34, 0.4);
/// How long the frame keeps that room for one.
const EMOTE_SECONDS: f32 = 2.3;
/// The room for breath and for what swings, as a share of the frame.
const MARGIN: f32 = 0.025;
/// How many times a second the frame closes the gap to where it should be: quickly if it has to grow.
const WIDENING_HZ: f32 = 45.0;
const NARROWING_HZ: f32 = 3.0;

pub(crate) struct Mascot {
    pub(crate) animator: Animator,
    acting: Acting,
    crop: Crop,
    is_flipped: bool,
    size: [u32; 2],
    /// The scale that it was last baked for.
    scale: f32,
    /// The box that holds its pose, and the one that shows.
    home: Bounds,
    frame: Bounds,
    /// More room for something that passes, and for how many more seconds.
    passing: Vec<(Bounds, f32)>,
    speech: Speech,
    loudness: f32,
}

impl Mascot {
    pub(crate) fn new(recipe: &Recipe, size: [u32; 2], crop: Crop, acting: Acting, is_flipped: bool) -> Self {
        let recipe = &if crop == Crop::Head { uncluttered(recipe) } else { recipe.clone() };
        let scale = scale_of(recipe, size, crop);
        let mut animator = acting.start(legible(recipe, scale, crop, acting.view, true));
        acting.stagger(&mut animator);
        let home = room_for(animator.creature(), crop, acting);
        Self {
            animator,
            acting,
            crop,
            is_flipped,
            size,
            scale,
            home,
            frame: home,
            passing: Vec::new(),
            speech: Speech::default(),
            loudness: 0.0,
        }
    }

    /// It carries on, and is baked again only if that would show.
    pub(crate) fn resize(&mut self, size: [u32; 2]) {
        let recipe = self.animator.creature().recipe();
        let scale = scale_of(recipe, size, self.crop);
        let is_as_heavy = (line_weight(scale) / line_weight(self.scale) - 1.0).abs() < 0.15;
        if Detail::for_scale(scale) != Detail::for_scale(self.scale) || !is_as_heavy {
            self.animator.recast(legible(recipe, scale, self.crop, self.acting.view, true));
            self.scale = scale;
        }
        self.size = size;
    }

    /// Fades to another pose and expression, and turns at once to another view.
    pub(crate) fn act(&mut self, acting: Acting) {
        if std::mem::replace(&mut self.acting, acting) != acting {
            self.animator.set_view(acting.view);
            self.animator.set_move(acting.pose.unwrap_or(Pose::Idle.into()));
            self.animator.set_expression(acting.expression.unwrap_or(Expression::Neutral));
            self.home = room_for(self.animator.creature(), self.crop, acting);
        }
    }

    /// Returns how many seconds it lasts.
    pub(crate) fn play(&mut self, pose: Move) -> f32 {
        if self.acting.pose == Some(Pose::Die.into()) {
            // It rolls up off the floor, and falls again after, through more room than either pose takes.
            let Bounds { min, max } = self.home;
            let margin = 0.08 * (max - min).max_element();
            self.make_room(Bounds { min: min - margin, max: max + margin }, pose.seconds() + 1.0);
        }
        self.animator.play_move(pose);
        let acting = Acting { pose: Some(pose), ..self.acting };
        if pose == Pose::Die {
            self.act(acting);
        }
        self.make_room(room_for(self.animator.creature(), self.crop, acting), pose.seconds());
        pose.seconds()
    }

    pub(crate) fn emote(&mut self, emote: Emote) {
        self.animator.emote(emote);
        self.make_room(emote_room(self.animator.creature()), EMOTE_SECONDS);
    }

    fn make_room(&mut self, room: Bounds, seconds: f32) {
        self.passing.retain(|(other, _)| *other != room);
        self.passing.push((room, seconds));
    }

    /// Moves its mouth through a text, and returns how many seconds that takes.
    pub(crate) fn talk(&mut self, text: &str) -> Result<f32> {
        self.speech = Speech::new(text)?;
        Ok(self.speech.seconds())
    }

    /// Opens its mouth whenever it has no text to say.
    pub(crate) fn set_loudness(&mut self, loudness: f32) {
        self.loudness = loudness;
    }

    /// Watches a pixel of its picture, which may lie outside it.
    pub(crate) fn look_at_pixel(&mut self, pixel: Vec2) {
        self.animator.look_at(Some(self.camera(self.frame).inverse().transform_point2(pixel)));
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        let seconds = if seconds > 0.0 { seconds } else { 0.0 };
        self.animator.set_loudness(self.speech.advance(seconds).unwrap_or(self.loudness));
        self.animator.advance(seconds);
        let mut wanted = self.home;
        self.passing.retain_mut(|(room, left)| {
            wanted = union(wanted, *room);
            *left -= seconds;
            *left > 0.0
        });
        let ease =
            |from: Vec2, to: Vec2, hz: f32| from + (to - from) * (1.0 - libm::expf(-hz * seconds.min(60.0)));
        let Bounds { min, max } = self.frame;
        let widest = union(self.frame, wanted);
        self.frame = Bounds {
            min: ease(ease(min, widest.min, WIDENING_HZ), wanted.min, NARROWING_HZ),
            max: ease(ease(max, widest.max, WIDENING_HZ), wanted.max, NARROWING_HZ),
        };
    }

    /// From the world to the pixels of a picture that holds a frame. A whole figure stands on the bottom of it.
    fn camera(&self, frame: Bounds) -> Affine2 {
        let size = Vec2::from(self.size.map(|side| side as f32));
        let frame = frame.grown(MARGIN * frame.size().max_element());
        let scale = (size / frame.size()).min_element();
        let axes = vec2(if self.is_flipped { -scale } else { scale }, -scale);
        let (pixel, point) = match self.crop {
            Crop::Full => (size * vec2(0.5, 1.0), frame.center().with_y(frame.min.y)),
            Crop::Head => (size * 0.5, frame.center()),
        };
        Affine2::from_translation(pixel - point * axes) * Affine2::from_scale(axes)
    }

    /// From the world to clip space, and how many pixels a world unit is.
    pub(crate) fn view(&self) -> (Affine2, f32) {
        let camera = self.camera(self.frame);
        (crate::render::to_clip(self.size) * camera, -camera.y_axis.y)
    }

    /// Held still at its best moment, on nothing.
    pub(crate) fn still(&self) -> Result<Scene> {
        Scene::check_size(self.size[0], self.size[1])?;
        let (creature, posture) = self.acting.posed(self.animator.creature().clone(), None);
        let mut scene = Scene::screen(self.size, 1.0).with_background(Background::Transparent);
        scene.add_creature(&creature, &posture, self.camera(self.home));
        Ok(scene)
    }
}

fn scale_of(recipe: &Recipe, size: [u32; 2], crop: Crop) -> f32 {
    crop.scale(size) / if crop == Crop::Head { recipe.head_scale() } else { 1.0 }
}

fn union(a: Bounds, b: Bounds) -> Bounds {
    Bounds::around([a.min, a.max, b.min, b.max])
}

fn emote_room(creature: &Creature) -> Bounds {
    let Bounds { min, max } = creature.landmarks().skull;
    Bounds { min: min - EMOTE_ROOM.with_y(0.0), max: max + EMOTE_ROOM }
}

/// The box that shows all of some acting. A whole figure always has room for an emote, and so for most moves, so
/// that its frame seldom changes.
fn room_for(creature: &Creature, crop: Crop, acting: Acting) -> Bounds {
    let recipe = creature.recipe();
    match crop {
        Crop::Full if acting.is_free() => union(creature.bounds(), emote_room(creature)),
        Crop::Full => union(union(creature.bounds(), emote_room(creature)), acting.reach(recipe)),
        Crop::Head if acting.is_free() => head_frame(creature, &Posture::rest(creature), f32::MAX),
        Crop::Head => acting.sweep(recipe, |creature, posture| head_frame(creature, posture, f32::MAX)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cast, Species};

    /// How far past the edge of its picture it ever reaches in some seconds, as a share of that.
    fn overreach(mascot: &mut Mascot, seconds: f32) -> f32 {
        let mut most = 0.0_f32;
        for _ in 0..(seconds * 20.0) as usize {
            mascot.advance(0.05);
            let Bounds { min, max } = mascot.animator.posture().bounds(mascot.animator.creature().mesh());
            let corners = [min, max].map(|corner| mascot.view().0.transform_point2(corner).abs());
            most = most.max(0.5 * (corners[0].max(corners[1]).max_element() - 1.0));
        }
        most
    }

    #[test]
    fn whatever_it_is_told_to_do_stays_in_its_picture() {
        let cast = Cast::named("storybook").unwrap();
        let mut cut_off = Vec::new();
        for (index, id) in Species::ids().enumerate() {
            let recipe = cast.species_named(id).unwrap().roll(index as u64);
            let size = [[60, 60], [30, 90], [90, 40]][index % 3];
            let mut mascot = Mascot::new(&recipe, size, Crop::Full, Acting::default(), index % 2 == 0);
            let mut note =
                |what: String, over: f32| cut_off.extend((over > 0.02).then_some((id, what, over)));
            for &emote in Emote::ALL.iter().skip(index % 4).step_by(4) {
                mascot.emote(emote);
                note(emote.to_string(), overreach(&mut mascot, 1.0));
            }
            overreach(&mut mascot, 1.5);
            for &pose in Pose::ALL.iter().skip(index % 3).step_by(3) {
                let seconds = mascot.play(pose.into());
                note(pose.to_string(), overreach(&mut mascot, seconds + 0.5));
            }
        }
        assert_eq!(cut_off, []);
    }

    #[test]
    fn it_is_baked_again_only_for_a_real_change_of_size() {
        let mut mascot = Mascot::new(&Recipe::from_seed(7), [300; 2], Crop::Full, Acting::default(), false);
        let mesh = |mascot: &Mascot| mascot.animator.creature().mesh.clone();
        let first = mesh(&mascot);
        mascot.resize([320, 310]);
        assert!(std::sync::Arc::ptr_eq(&first, &mesh(&mascot)));
        mascot.resize([1200; 2]);
        assert_eq!(mascot.animator.creature().detail().pixels_per_unit(), 1024);
    }
}
