//! A creature in the level: an animator, and a body that falls.

use menagerie::{Animator, Bounds, Creature, Detail, Facing, Pose, PoseEvent, Recipe, Vec2, View};

use super::level::{LEDGES, SIZE};

const GRAVITY: f32 = 20.0;
/// How far past the tip of a weapon a blow is felt.
const REACH: f32 = 0.35;

#[derive(Clone)]
pub(crate) struct Actor {
    pub(crate) animator: Animator,
    /// The point between its feet.
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) is_grounded: bool,
    pub(crate) health: u8,
    /// The seconds until it can attack again, and until it can be hurt again.
    pub(crate) rest: f32,
    pub(crate) grace: f32,
}

impl Actor {
    pub(crate) fn new(recipe: &Recipe, at: Vec2, health: u8) -> Self {
        let mut animator = Animator::new(Creature::bake_view(recipe, Detail::for_scale(128.0), View::Side));
        // Nothing is then baked or uploaded in mid-play.
        animator.prepare(Pose::ALL, &[], &[]);
        animator.face(Facing::Right);
        Self { animator, at, velocity: Vec2::ZERO, is_grounded: true, health, rest: 0.0, grace: 0.0 }
    }

    /// 1 if it faces right, and −1 if left.
    pub(crate) fn heading(&self) -> f32 {
        if self.animator.facing() == Facing::Right { 1.0 } else { -1.0 }
    }

    pub(crate) fn turn(&mut self, way: f32) {
        if way != 0.0 {
            self.animator.face(if way > 0.0 { Facing::Right } else { Facing::Left });
        }
    }

    pub(crate) fn hitbox(&self) -> Bounds {
        let Bounds { min, max } = self.animator.hitbox();
        Bounds { min: min + self.at, max: max + self.at }
    }

    pub(crate) fn attack(&mut self, rest: f32) {
        if self.rest == 0.0 {
            self.animator.play(Pose::Attack);
            self.rest = rest;
        }
    }

    /// Whether a blow of its own has just connected with another.
    pub(crate) fn strikes(&self, other: &Self) -> bool {
        let (own, theirs) = (self.hitbox(), other.hitbox());
        let blow = Bounds::around([own.center(), self.at + self.animator.tip()]).grown(REACH);
        let overlaps = blow.min.cmplt(theirs.max).all() && theirs.min.cmplt(blow.max).all();
        self.animator.events().contains(&PoseEvent::Hit) && overlaps
    }

    /// Takes a blow that was going some `way`.
    pub(crate) fn wound(&mut self, way: f32, grace: f32) {
        if self.health > 0 && self.grace == 0.0 {
            self.health -= 1;
            self.grace = grace;
            self.rest = 0.6;
            self.velocity = Vec2::new(2.0 * way, 3.0);
            self.animator.play(if self.health == 0 { Pose::Die } else { Pose::Hurt });
        }
    }

    /// Moves time on, and returns how fast it was falling if it has just landed.
    pub(crate) fn advance(&mut self, seconds: f32, has_weight: bool) -> Option<f32> {
        self.animator.advance(seconds);
        self.rest = (self.rest - seconds).max(0.0);
        self.grace = (self.grace - seconds).max(0.0);
        if has_weight {
            self.velocity.y -= GRAVITY * seconds;
        }
        let from = self.at;
        self.at += self.velocity * seconds;
        // On its feet it goes as far as they carry it, so that they never slide.
        if self.is_grounded {
            self.at.x += self.animator.travel();
        }
        self.at.x = self.at.x.clamp(0.3, SIZE.x - 0.3);
        let under = LEDGES.iter().filter(|ledge| has_weight || ledge.top == 0.0).find(|ledge| {
            (ledge.left - 0.15..ledge.right + 0.15).contains(&self.at.x)
                && (self.at.y..=from.y).contains(&ledge.top)
        });
        let was_grounded = std::mem::replace(&mut self.is_grounded, under.is_some());
        self.at.y = under?.top;
        let speed = -std::mem::take(&mut self.velocity).y;
        (!was_grounded).then_some(speed)
    }
}
