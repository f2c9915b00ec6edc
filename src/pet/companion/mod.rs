//! The pet in the flesh: where it is, and what it is in the middle of doing.

mod handling;
mod measure;
mod mud;
mod paws;
mod reflection;

use std::cell::OnceCell;

use self::handling::Grasp;
pub(super) use self::measure::Measure;
use self::measure::mapped;
use self::paws::Paws;
use super::effects::Effect;
use super::script::{self, Script, Step};
use super::theatre::{Theatre, View, placed, tipped};
use crate::creature::Creature;
use crate::geometry::math::{lerp, sin, smoothstep};
use crate::geometry::{Affine2, Bounds, Detail, Frame, Rng, Seed, Vec2, vec2};
use crate::motion::{Animator, Attachment, Expression, Facing, Pose, Spot};
use crate::recipe::Recipe;
use crate::sound::Sound;

/// At the glass its head is this broad, unless that is more than so many times its size or the view's width.
const AT_THE_GLASS: [f32; 3] = [2.6, 3.4, 1.1];
/// How long it takes to get there.
const APPROACH_SECONDS: f32 = 1.3;
/// Left alone, it fidgets after the first of these many seconds, and comes to the glass after the second.
const PATIENCE_SECONDS: [f32; 2] = [8.0, 20.0];
const GRAVITY: f32 = 9.0;

/// Something that has just happened, for the world to act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum News {
    Heard(Sound),
    Puff(Effect, u8, Vec2),
    /// A knock that a phone should pass on.
    Bump,
    /// It has been played with.
    Fun,
    /// It has shaken itself dry.
    Fluffed,
}

pub(super) struct Companion {
    pub(super) animator: Animator,
    /// What brings it from its own units to the size of a pet, and its measure then as it stands.
    fit: Affine2,
    pub(super) standing: Measure,
    paws: Paws,
    /// It from behind, once a mirror has shown that.
    back: OnceCell<Animator>,
    /// Where its feet are, the height that they come down to, and how large it is shown.
    pub(super) at: Vec2,
    pub(super) floor: f32,
    pub(super) scale: f32,
    pub(super) velocity: Vec2,
    /// How it feels and what it does between scripts.
    pub(super) mood: Expression,
    pub(super) pose: Pose,
    /// Whether it can be carried off, and amuses itself.
    pub(super) free: bool,
    /// Whether only its head and trunk are shown, as the rest is behind something.
    pub(super) is_tucked_in: bool,
    /// How far the phone is tipped to the right, from −1 to 1.
    pub(super) tilt: f32,
    pub(super) news: Vec<News>,
    script: Script,
    /// Seconds spent on the first of the script's steps, that it has been left alone, and that it still has to shake.
    waited: f32,
    alone: f32,
    shaking: f32,
    /// Whether it is making for the glass, and how far it has got, from 0 to 1.
    near: (bool, f32),
    grasp: Option<Grasp>,
    /// What it hangs from, once it is fitted; how far it has swung, and how fast.
    hook: Vec2,
    swing: [f32; 2],
    /// How much it has lately been swung, and poked.
    giddiness: f32,
    pestering: f32,
    rng: Rng,
}

impl Companion {
    pub(super) fn new(recipe: &Recipe, detail: Detail) -> Self {
        let (at, floor, velocity, tilt, news, waited, alone, shaking) = Default::default();
        let (near, grasp, hook, swing, giddiness, pestering) = Default::default();
        let mut animator = Animator::new(Creature::bake(recipe, detail));
        animator.soften();
        let own = Measure::of(&animator, Pose::Idle);
        Self {
            paws: Paws::of(animator.creature()),
            back: OnceCell::new(),
            animator,
            fit: own.fit(),
            standing: own.mapped(own.fit()),
            scale: 1.0,
            mood: Expression::Neutral,
            pose: Pose::Idle,
            free: true,
            is_tucked_in: false,
            script: &[],
            rng: Seed::new(recipe.seed()).named("whims").rng(),
            at,
            floor,
            velocity,
            tilt,
            news,
            waited,
            alone,
            shaking,
            near,
            grasp,
            hook,
            swing,
            giddiness,
            pestering,
        }
    }

    pub(super) fn recipe(&self) -> &Recipe {
        self.animator.creature().recipe()
    }

    /// It is baked again only if it has changed.
    pub(super) fn dress(&mut self, recipe: &Recipe, detail: Detail) {
        if (self.recipe(), self.animator.creature().detail()) != (recipe, detail) {
            self.animator.recast(Creature::bake(recipe, detail));
            self.animator.soften();
            self.animator.face(Facing::Right);
            let own = Measure::of(&self.animator, Pose::Idle);
            self.paws = Paws::of(self.animator.creature());
            self.back.take();
            self.fit = own.fit();
            self.standing = own.mapped(self.fit);
        }
    }

    /// Its measure in a pose, if it were at the origin and shown at a scale of 1.
    pub(super) fn measure(&self, pose: Pose) -> Measure {
        Measure::of(&self.animator, pose).mapped(self.fit)
    }

    /// In the world's units a second.
    pub(super) fn walking_speed(&self) -> f32 {
        self.animator.speed_in(Pose::Walk) * self.fit.x_axis.x * self.scale
    }

    /// How far its feet carried it in the last step, in the world.
    pub(super) fn travel(&self) -> f32 {
        self.animator.travel() * self.fit.x_axis.x * self.scale
    }

    pub(super) fn move_to(&mut self, at: Vec2, scale: f32) {
        (self.at, self.floor, self.scale) = (at, at.y, scale);
    }

    /// Sits it down facing us, to be put behind something, and returns its measure.
    pub(super) fn tuck_in(&mut self) -> Measure {
        self.turn_to(crate::View::Front);
        self.settle_into(Pose::Sit);
        self.is_tucked_in = true;
        self.measure(Pose::Sit)
    }

    /// Stands it somewhere, with nothing on its mind.
    pub(super) fn stand(&mut self, at: Vec2, scale: f32) {
        self.move_to(at, scale);
        (self.velocity, self.swing) = (Vec2::ZERO, [0.0; 2]);
        (self.grasp, self.near, self.pose, self.alone) = (None, (false, 0.0), Pose::Idle, 0.0);
        self.is_tucked_in = false;
        self.animator.face(Facing::Right);
        self.run(&[]);
    }

    /// Shows another side of it. Its standing measure is still that of the usual one.
    pub(super) fn turn_to(&mut self, side: crate::View) {
        self.animator.set_view(side);
        self.animator.face(Facing::Right);
    }

    /// Has it keep a pose, and be found in it.
    pub(super) fn settle_into(&mut self, pose: Pose) {
        self.pose = pose;
        self.animator.set_pose(pose);
        self.animator.skip_to_pose();
    }

    pub(super) fn run(&mut self, script: Script) {
        (self.script, self.waited, self.near.0) = (script, 0.0, false);
        self.animator.set_pose(self.pose);
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.script.is_empty() || self.grasp.is_some()
    }

    /// It has company, so it does not start to fidget.
    pub(super) fn attend(&mut self) {
        self.alone = 0.0;
        if self.near.0 {
            self.run(&[]);
        }
    }

    pub(super) fn has_company(&self) -> bool {
        (0.0..0.75 * PATIENCE_SECONDS[0]).contains(&self.alone)
    }

    /// How far it has come toward the glass, from 0 to 1.
    pub(super) fn nearness(&self) -> f32 {
        smoothstep(0.0, 1.0, self.near.1)
    }

    /// The box round its skull, in the world.
    pub(super) fn skull(&self, view: View) -> Bounds {
        mapped(self.animator.skull(), self.place(view))
    }

    /// The same round its head, trunk and legs.
    pub(super) fn bounds(&self, view: View) -> Bounds {
        mapped(self.animator.hitbox(), self.place(view))
    }

    /// From its own units to the world's.
    pub(super) fn place(&self, view: View) -> Affine2 {
        let wobble = 0.13 * sin(44.0 * self.shaking) * (4.0 * self.shaking).min(1.0);
        let standing = tipped(self.at + self.hook * self.scale, self.scale, self.swing[0])
            * placed(-self.hook, 1.0)
            * tipped(Vec2::ZERO, 1.0, wobble - 0.2 * self.tilt);
        let (near, skull) = (self.nearness(), self.standing.skull);
        let shown = standing.transform_point2(skull.center() - Vec2::Y * 0.09 * skull.size().y);
        let [breadth, most_zoom, most_of_view] = AT_THE_GLASS;
        let zoom =
            (breadth.min(most_of_view * 2.0 * view.half) / (self.scale * skull.size().x)).min(most_zoom);
        placed(shown.lerp(view.bounds().center(), near), lerp(1.0, zoom, near))
            * placed(-shown, 1.0)
            * standing
            * self.fit
    }

    /// Where a spot on it has got to, in the world.
    pub(super) fn riding(&self, spot: Spot, view: View) -> Vec2 {
        self.place(view).transform_point2(self.animator.locate(spot))
    }

    /// The same for an attachment point.
    pub(super) fn point(&self, attachment: Attachment, view: View) -> Vec2 {
        self.place(view).transform_point2(self.animator.anchor(attachment).position)
    }

    pub(super) fn mouth(&self, view: View) -> Vec2 {
        self.place(view).transform_point2(self.animator.mouth())
    }

    /// A point of the world in its own units.
    pub(super) fn local(&self, point: Vec2, view: View) -> Vec2 {
        self.place(view).inverse().transform_point2(point)
    }

    /// Whether a point in its own units is on its head or its body, or within `slack` of them.
    pub(super) fn covers(&self, point: Vec2, slack: f32) -> bool {
        self.animator.spot_under(point, slack).is_some()
    }

    /// Has it watch a point of the world, or look where it likes.
    pub(super) fn watch(&mut self, point: Option<Vec2>, view: View) {
        self.animator.look_at(point.map(|point| self.local(point, view)));
    }

    /// Moves on by no more than a thirtieth of a second.
    pub(super) fn advance(&mut self, seconds: f32, view: View) {
        self.handle(seconds, view);
        self.fall(seconds, view);
        self.amuse_itself(seconds);
        self.act(seconds, view);
        self.shaking = (self.shaking - seconds).max(0.0);
        self.near.1 =
            (self.near.1 + seconds / APPROACH_SECONDS * if self.near.0 { 1.0 } else { -1.3 }).clamp(0.0, 1.0);
        if self.near.0 {
            self.animator.look_at(Some(self.animator.skull().center()));
        }
        self.animator.advance(seconds);
    }

    fn fall(&mut self, seconds: f32, view: View) {
        let carried = self.is_carried();
        let [angle, speed] = &mut self.swing;
        let (stiffness, damping) =
            if carried || self.at.y > self.floor { (20.0, 2.2) } else { (220.0, 22.0) };
        *speed -= (stiffness * sin(*angle) + damping * *speed) * seconds;
        *angle = (*angle + *speed * seconds).clamp(-1.2, 1.2);
        if carried {
            return;
        }
        self.velocity.y -= GRAVITY * seconds;
        if self.free {
            // It slides on a tipped floor, and otherwise comes to rest.
            let slide = 2.5 * self.tilt * smoothstep(0.3, 0.5, self.tilt.abs());
            self.velocity.x +=
                (slide - self.velocity.x * if self.at.y > self.floor { 0.5 } else { 7.0 }) * seconds;
        }
        self.at += self.velocity * seconds;
        let room = view.half - 0.36;
        if self.free && self.at.x.abs() > room {
            (self.at.x, self.velocity.x) = (room.copysign(self.at.x), -0.4 * self.velocity.x);
        }
        if self.at.y < self.floor {
            let impact = -self.velocity.y;
            (self.at.y, self.velocity.y) = (self.floor, if impact > 2.4 { 0.26 * impact } else { 0.0 });
            if impact > 1.5 {
                self.animator.jolt((0.06 * impact).min(0.3));
                self.news.extend([News::Bump, News::Heard(Sound::Boing)]);
            }
        }
    }

    fn amuse_itself(&mut self, seconds: f32) {
        let before = self.alone;
        self.alone = if self.free && self.grasp.is_none() { before + seconds } else { 0.0 };
        let [fidget, glass] = PATIENCE_SECONDS.map(|patience| before < patience && self.alone >= patience);
        if glass {
            self.run(script::TO_THE_GLASS);
            self.alone = -35.0;
        } else if fidget && !self.is_busy() && self.mood == Expression::Neutral {
            let whim = (self.rng.unit() * script::FIDGETS.len() as f32) as usize;
            self.run(script::FIDGETS[whim]);
        }
    }

    fn act(&mut self, seconds: f32, view: View) {
        self.waited += seconds;
        while let [step, rest @ ..] = self.script {
            match *step {
                Step::Wait(wait) if self.waited < wait => return,
                Step::Wait(_) => self.waited = 0.0,
                Step::Feel(expression) => self.animator.set_expression(expression),
                Step::Do(pose) => self.animator.set_pose(pose),
                Step::Play(pose) => self.animator.play(pose),
                Step::Show(emote) => self.animator.emote(emote),
                Step::Say(sound) => self.news.push(News::Heard(sound)),
                Step::Greet => self.news.push(News::Heard(Sound::call_of(self.recipe()))),
                Step::Jolt(squash) => self.animator.jolt(squash),
                Step::Puff(effect, count) => {
                    let from = if effect == Effect::Mud { Attachment::Feet } else { Attachment::Face };
                    self.news.push(News::Puff(effect, count, self.point(from, view)));
                }
                Step::Shake(seconds) => self.shaking = seconds,
                Step::Fluff => self.news.push(News::Fluffed),
                Step::Near(near) => self.near.0 = near,
            }
            self.script = rest;
        }
        self.animator.set_expression(self.feeling_in_hand().unwrap_or(self.mood));
        self.animator.set_pose(if self.is_carried() { Pose::Fall } else { self.pose });
    }

    pub(super) fn draw_shadow(&self, theatre: &mut Theatre) {
        let size = self.scale * (0.4 + 0.7 * self.standing.body.size().x) * (1.0 - self.nearness())
            / (1.0 + 0.6 * (self.at.y - self.floor));
        theatre.piece(
            "shadow",
            placed(vec2(self.at.x + self.scale * self.fit.translation.x, self.floor + 0.03), size),
            |easel| {
                easel.shadow(Frame::UNIT, 0.42);
            },
        );
    }

    /// It is as muddy as a `cleanliness` from 0 to 1 says.
    pub(super) fn draw(&self, theatre: &mut Theatre, cleanliness: f32) {
        theatre.scene.add_creature(self.animator.creature(), &self.shown(), self.place(theatre.view));
        self.draw_mud(theatre, cleanliness);
    }
}
