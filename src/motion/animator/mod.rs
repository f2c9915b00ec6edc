//! Brings one creature to life.

mod readings;
mod slices;

use super::clock::{Clock, SLICES_PER_SECOND, slices};
use super::expression::Restraint;
use super::face_swap::FaceSwap;
use super::fader::Fader;
use super::flipbook::Flipbook;
use super::follow::Follow;
use super::gait::{Gait, Pace};
use super::idling::Idling;
use super::needs::Needs;
use super::offsets::{Instant, Offsets};
use super::plush::PlushFace;
use super::proportions::Proportions;
use super::signs::Signs;
use super::soft::SoftBody;
use super::{Expression, Move, Pose, PoseEvent, Posture};
use crate::creature::Creature;
use crate::geometry::math::lerp;
use crate::geometry::{Affine2, Seed, Vec2};
use crate::keyword::keywords;
use crate::parts::{Emote, Face, State, View};

const POSE_FADE_SECONDS: f32 = 0.38;
const ONE_SHOT_FADE_SECONDS: f32 = 0.13;
const EXPRESSION_FADE_SECONDS: f32 = 0.5;
/// How long a move that answers a button takes to give way to another.
const QUICK_FADE_SECONDS: f32 = 0.18;
const EMOTE_SECONDS: f32 = 2.0;
/// The longest stretch that one call plays through, and the longest loop.
const LONGEST_SECONDS: f32 = 600.0;

keywords! {
    /// A side of the picture.
    pub enum Facing {
        /// Toward −x.
        Left,
        /// Toward +x.
        Right,
    }
}

/// A creature that breathes, blinks, and does as it is told.
///
/// Time moves in slices of 1/120 s and is interpolated for display, so the same commands give the same
/// [`Posture`] at any frame rate. A steady frame allocates nothing.
///
/// ```
/// use menagerie::{Animator, Creature, Detail, Expression, Facing, Pose, Recipe};
///
/// let mut animator = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(256.0)));
/// animator.face(Facing::Right);
/// animator.set_pose(Pose::Walk);
/// animator.set_expression(Expression::Happy);
/// let mut x = 0.0;
/// for _ in 0..120 {
///     animator.advance(1.0 / 60.0);
///     x += animator.travel();
/// }
/// assert!(x > 0.3);
///
/// // Plain triangles, for any engine.
/// let chunks = animator.posture().chunks(animator.creature().mesh(), 60_000);
/// assert_eq!(chunks[0].indices.len() % 3, 0);
/// ```
#[derive(Clone, Debug)]
pub struct Animator {
    creature: Creature,
    proportions: Proportions,
    orders: Orders,
    /// Each pose, and whether it plays only once.
    poses: Fader<(Move, bool)>,
    expressions: Fader<Expression>,
    clock: Clock,
    gait: Gait,
    idling: Idling,
    face_swap: FaceSwap,
    follow: Follow,
    signs: Signs,
    pub(super) soft: Option<Box<SoftBody>>,
    plush: Option<Box<PlushFace>>,
    /// The slice before the last, and the last. What shows lies between them.
    instants: [Instant; 2],
    /// How far between them, in slices.
    between: f64,
    /// How far it went in the last slice, and how far it has gone since the last frame began.
    last_travel: f32,
    travel: f32,
    /// What has happened since then.
    events: Vec<PoseEvent>,
    state: State,
    flipbook: Flipbook,
    posture: Posture,
}

/// What it has been told.
#[derive(Clone, Debug)]
struct Orders {
    pose: Move,
    /// The expression that the face may show. It trails the body's.
    expression: Expression,
    /// An emote, and for how many more slices.
    emote: Option<(Emote, u32)>,
    watching: Option<Vec2>,
    loudness: f32,
    /// The slices since it was last told to make a sound.
    silence: u32,
    turned: bool,
    boil: bool,
    /// For a still picture: no breath, glance or blink.
    lifeless: bool,
    restraint: Restraint,
}

impl Animator {
    /// A creature standing idle.
    pub fn new(mut creature: Creature) -> Self {
        creature.prepare(&[State::of(Face::REST.blinking())]);
        let seed = Seed::new(creature.recipe().seed());
        let orders = Orders {
            pose: Pose::Idle.into(),
            expression: Expression::Neutral,
            emote: None,
            watching: None,
            loudness: 0.0,
            silence: u32::MAX,
            turned: false,
            boil: true,
            lifeless: false,
            restraint: Restraint::None,
        };
        Self {
            proportions: Proportions::of(&creature),
            soft: creature.toy().map(|_| SoftBody::new()),
            plush: creature.toy().map(|_| PlushFace::new()),
            posture: Posture::rest(&creature),
            creature,
            orders,
            poses: Fader::new((Pose::Idle.into(), false)),
            expressions: Fader::new(Expression::Neutral),
            clock: Clock::default(),
            gait: Gait::default(),
            idling: Idling::new(seed.named("life")),
            face_swap: FaceSwap::new(seed.named("blinks")),
            follow: Follow::default(),
            signs: Signs::default(),
            instants: Default::default(),
            between: 0.0,
            last_travel: 0.0,
            travel: 0.0,
            events: Vec::with_capacity(4),
            state: State::REST,
            flipbook: Flipbook::default(),
        }
    }

    /// The creature. Its mesh grows the first time that a face or an emote shows, so an engine that
    /// keeps a copy should upload it again whenever its length changes, or call [`prepare`](Self::prepare) first.
    pub fn creature(&self) -> &Creature {
        &self.creature
    }

    /// Bakes now all that some poses, expressions and emotes can show, so that the mesh never changes while it
    /// keeps to them.
    ///
    /// That takes in blinking, talking, turned feet, the faces and emotes that come with a pose or an expression,
    /// and whatever it is doing already. Idle and neutral need not be named.
    ///
    /// ```
    /// use menagerie::{Animator, Creature, Detail, Emote, Expression, Pose, Recipe};
    ///
    /// let mut hero = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(128.0)));
    /// hero.prepare(&[Pose::Walk, Pose::Hurt], &[Expression::Happy], Emote::ALL);
    /// let uploaded = hero.creature().mesh().vertices().len();
    /// hero.play(Pose::Hurt);
    /// hero.advance(0.3);
    /// assert_eq!(hero.creature().mesh().vertices().len(), uploaded);
    /// ```
    pub fn prepare(&mut self, poses: &[Pose], expressions: &[Expression], emotes: &[Emote]) {
        self.prepare_moves(&Move::all(poses), expressions, emotes);
    }

    /// The same as [`prepare`](Self::prepare), for poses that may be your own.
    pub fn prepare_moves(&mut self, poses: &[Move], expressions: &[Expression], emotes: &[Emote]) {
        let mut needs = Needs::new(self.proportions.build, self.plush.is_none());
        for &pose in poses.iter().chain(&[Pose::Idle.into(), self.orders.pose, self.poses.newest().what.0]) {
            needs.pose(pose, &self.proportions);
        }
        let felt = [Expression::Neutral, self.orders.expression, self.expressions.newest().what];
        for expression in expressions.iter().chain(&felt) {
            needs.mood(expression.mood());
        }
        needs.face(self.face_swap.worn());
        let ordered = self.orders.emote.map(|(emote, _)| emote);
        for emote in emotes.iter().copied().chain(ordered).chain(self.signs.shown) {
            needs.emote(emote);
        }
        self.creature.prepare_all(&[], &needs.states);
        // An emote brings bones of its own.
        self.posture.bones.resize(self.creature.bones().len(), Affine2::IDENTITY);
    }

    /// Bakes now the sides that it will be turned to, with all that [`prepare`](Self::prepare) is asked for,
    /// before or after.
    pub fn prepare_views(&mut self, views: &[View]) {
        self.creature.prepare_all(views, &[]);
        self.prepare(&[], &[], &[]);
    }

    /// Shows it from another side at once, even in mid-stride. The first time, that side is baked onto the end of
    /// the mesh.
    ///
    /// ```
    /// use menagerie::{Animator, Creature, Detail, Pose, Recipe, View};
    ///
    /// let mut hero = Animator::new(Creature::bake(&Recipe::from_seed(7), Detail::for_scale(128.0)));
    /// hero.set_pose(Pose::Walk);
    /// hero.advance(0.5);
    /// hero.set_view(View::Back);
    /// hero.advance(0.5);
    /// // It is walking up the screen.
    /// assert!(hero.travel() == 0.0 && hero.approach() < -0.1);
    /// ```
    pub fn set_view(&mut self, view: View) {
        if view != self.creature.view() {
            self.creature.turn_to(view);
            self.refit();
        }
    }

    /// Where its bones are and which triangles show, as of the last [`advance`](Self::advance).
    pub fn posture(&self) -> &Posture {
        &self.posture
    }

    /// How far its feet carried it along x in the last [`advance`](Self::advance), in world units.
    /// It walks on the spot: move it by this much, and its feet stay planted.
    pub fn travel(&self) -> f32 {
        if self.proportions.is_end_on() { 0.0 } else { self.travel }
    }

    /// How far its feet carried it toward us in the last [`advance`](Self::advance), in world units. That is
    /// above 0 only from the front, and below 0 only from the back.
    pub fn approach(&self) -> f32 {
        self.travel.abs() * self.proportions.toward_us()
    }

    /// Fades to a pose, which repeats until the next. Setting the same one again changes nothing.
    /// A jump, a landing and a death do not repeat, but stay as they end.
    pub fn set_pose(&mut self, pose: Pose) {
        self.set_move(pose.into());
    }

    /// The same as [`set_pose`](Self::set_pose), for a pose that may be your own.
    pub fn set_move(&mut self, pose: Move) {
        if std::mem::replace(&mut self.orders.pose, pose) != pose && !self.is_playing() {
            self.fade_to_pose();
        }
    }

    fn fade_to_pose(&mut self) {
        let leaving = self.poses.newest().what.0.fade().map(|_| QUICK_FADE_SECONDS);
        self.fade_to(self.orders.pose, false, leaving.unwrap_or(POSE_FADE_SECONDS));
    }

    /// Whether it is dead, or still getting up.
    fn is_down(&self) -> bool {
        self.poses.weighted().any(|(track, weight)| track.what.0 == Pose::Die && weight > 0.1)
    }

    /// It takes its `usual` time unless the pose is in a hurry. Nobody gets up from the dead in a hurry.
    fn fade_to(&mut self, pose: Move, once: bool, usual: f32) {
        self.poses.fade_to(
            (pose, once),
            if self.is_down() { POSE_FADE_SECONDS } else { pose.fade().unwrap_or(usual) },
        );
    }

    /// Plays a pose once, and then goes back to the one that is set. A death becomes the one that is set.
    pub fn play(&mut self, pose: Pose) {
        self.play_move(pose.into());
    }

    /// The same as [`play`](Self::play), for a pose that may be your own.
    pub fn play_move(&mut self, pose: Move) {
        if pose == Pose::Die {
            self.orders.pose = pose;
        }
        self.fade_to(pose, true, ONE_SHOT_FADE_SECONDS);
    }

    /// Whether something started by [`play`](Self::play) has yet to finish.
    pub fn is_playing(&self) -> bool {
        self.poses.newest().what.1
    }

    /// Changes how it feels. The body leads, and the face follows in a blink.
    pub fn set_expression(&mut self, expression: Expression) {
        if self.expressions.newest().what != expression {
            self.expressions.fade_to(expression, EXPRESSION_FADE_SECONDS);
        }
    }

    /// Shows a sign over its head for two seconds.
    pub fn emote(&mut self, emote: Emote) {
        self.orders.emote = Some((emote, slices(EMOTE_SECONDS)));
    }

    /// Watches a point, in world units from between its feet. With `None` it glances where it likes.
    pub fn look_at(&mut self, point: Option<Vec2>) {
        self.orders.watching =
            point.filter(|point| point.is_finite()).map(|point| point.clamp_length_max(1e3));
    }

    /// Opens its mouth to a loudness from 0 to 1.
    pub fn set_loudness(&mut self, loudness: f32) {
        self.orders.loudness = if loudness > 0.0 { loudness.min(1.0) } else { 0.0 };
    }

    /// Turns to face a side, which is the way that it walks.
    pub fn face(&mut self, facing: Facing) {
        self.orders.turned = (facing == Facing::Left) != self.is_drawn_facing_left();
    }

    /// The side that it faces, or is turning to.
    pub fn facing(&self) -> Facing {
        if self.is_drawn_facing_left() != self.orders.turned { Facing::Left } else { Facing::Right }
    }

    /// From behind, the hand that leads is on the other side.
    fn is_drawn_facing_left(&self) -> bool {
        (self.proportions.facing < 0.0) != (self.creature.view() == View::Back && self.plush.is_none())
    }

    /// Turns the boil, the shiver of the lines, on or off.
    pub fn set_boil(&mut self, boil: bool) {
        self.orders.boil = boil;
    }

    /// Moves time on. At most 600 seconds pass in one call, and none if `seconds` is not a positive number.
    pub fn advance(&mut self, seconds: f32) {
        self.pass(seconds.into());
        self.show();
    }

    /// Goes to the start of a seamless loop of the present pose and expression, and returns its length: the
    /// whole number of the pose's cycles that is nearest to `seconds`, and at least one.
    ///
    /// From then on breath, blinks, glances and the boil all repeat with the loop. Any that is too slow to fit stays still.
    pub fn start_loop(&mut self, seconds: f32) -> f32 {
        let cycle = slices(self.orders.pose.seconds());
        let cycles = (seconds / self.orders.pose.seconds() + 0.5) as u32;
        let period = cycle * cycles.clamp(1, slices(LONGEST_SECONDS) / cycle);
        (self.clock, self.flipbook) = (Clock::looping(period), Flipbook::default());
        self.settle(period);
        period as f32 / SLICES_PER_SECOND
    }

    /// Carries on as another creature: a finer baking of this one, or an edit of it.
    pub(crate) fn recast(&mut self, creature: Creature) {
        if creature.toy().is_some() != self.plush.is_some() {
            self.soft = creature.toy().map(|_| SoftBody::new());
            self.plush = creature.toy().map(|_| PlushFace::new());
        }
        self.creature = creature;
        self.refit();
    }

    /// Takes the measure of new bones and drawings.
    fn refit(&mut self) {
        self.proportions = Proportions::of(&self.creature);
        self.flipbook = Flipbook::default();
        // The last offsets were for the old limbs.
        for index in 0..2 {
            let mut offsets = self.acted();
            self.gait.pose_feet(&self.proportions, &mut offsets);
            let Offsets { arms, legs, forelegs, .. } = offsets;
            let old = self.instants[index].offsets;
            self.instants[index].offsets = Offsets { arms, legs, forelegs, ..old };
            self.follow.hold_arms(&offsets);
        }
        self.show();
    }

    #[cfg(all(test, feature = "app"))]
    pub(crate) fn state(&self) -> State {
        self.state
    }

    /// How far round it has turned, from 0 as drawn to 1.
    pub(crate) fn turned(&self) -> f32 {
        lerp(self.instants[0].turned, self.instants[1].turned, self.between as f32)
    }

    /// How far a walk carries on after it is told to stop.
    pub(crate) fn stopping_distance(&self) -> f32 {
        Pace::WALK.speed(&self.proportions) * POSE_FADE_SECONDS * 0.5
    }

    /// Goes to the start of a cycle of its pose, as if it had always been doing what it has been told.
    pub(crate) fn skip_to_pose(&mut self) {
        self.settle(slices(self.orders.pose.seconds()));
    }

    /// Holds the moment that best shows its pose, with its eyes open, for a still picture.
    pub(crate) fn freeze(&mut self) {
        (self.orders.lifeless, self.orders.boil) = (true, false);
        self.skip_to_pose();
        self.advance(self.orders.pose.best_moment());
    }

    pub(crate) fn restrain(&mut self, restraint: Restraint) {
        self.orders.restraint = restraint;
    }

    /// Shuts a mouth that its face would have open, before a [flick](Self::flick_to).
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn shut_mouth(&mut self) {
        self.state.face.gape = self.state.face.gape.map(|_| 0.0);
    }

    /// Shows one inking of the moment that it is [frozen](Self::freeze) at, perhaps with its eyes shut.
    #[cfg(feature = "export")]
    pub(crate) fn flick_to(&mut self, inking: usize, is_blinking: bool) {
        if is_blinking {
            self.state.face = if self.plush.is_some() { self.state.face } else { self.state.face.blinking() };
            for instant in &mut self.instants {
                instant.blink = f32::from(self.plush.is_some());
            }
        }
        self.show();
        self.posture.ranges = self.flipbook.inkings().map(|frames| frames[inking].clone()).collect();
    }
}
