//! The rules. They know nothing of a window.

use menagerie::{Cast, Emote, Pose, Recipe, Vec2};

use super::actor::Actor;
use super::level::{FOES, LADDER, LEDGES, STARS};

pub(crate) const HEARTS: u8 = 3;
const JUMP_SPEED: f32 = 9.4;
const AIR_SPEED: f32 = 3.0;
const CLIMB_SPEED: f32 = 1.8;

/// What the player is asking for. Each axis is −1, 0 or 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Buttons {
    pub(crate) across: f32,
    pub(crate) up: f32,
    pub(crate) creeps: bool,
    pub(crate) jumps: bool,
    pub(crate) attacks: bool,
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) hero: Actor,
    pub(crate) foes: Vec<Actor>,
    /// The numbers of the stars that are left.
    pub(crate) stars: Vec<usize>,
    pub(crate) seconds: f32,
    is_climbing: bool,
}

impl World {
    pub(crate) fn new(hero: &Recipe) -> menagerie::Result<Self> {
        let monsters = Cast::named("monsters")?;
        let mut foes = Vec::new();
        for (id, seed, ledge, x) in FOES {
            let species = monsters.species().iter().filter(|species| species.id() == id);
            foes.extend(
                species.map(|species| Actor::new(&species.roll(seed), Vec2::new(x, LEDGES[ledge].top), 2)),
            );
        }
        let hero = Actor::new(hero, Vec2::X * 0.9, HEARTS);
        Ok(Self { hero, foes, stars: (0..STARS.len()).collect(), seconds: 0.0, is_climbing: false })
    }

    pub(crate) fn step(&mut self, buttons: Buttons, seconds: f32) {
        self.seconds += seconds;
        let is_playing = self.hero.health > 0 && !self.stars.is_empty();
        let is_blocking = is_playing && self.hero.is_grounded && buttons.up < 0.0 && !self.is_climbing;
        if is_playing {
            self.steer(buttons, is_blocking);
        } else if self.hero.health > 0 {
            self.is_climbing = false;
            self.hero.animator.set_pose(Pose::Dance);
        }
        let landing = self.hero.advance(seconds, !self.is_climbing);
        if is_playing
            && buttons.across == 0.0
            && self.hero.rest == 0.0
            && landing.is_some_and(|speed| speed > 4.0)
        {
            self.hero.animator.play(Pose::Land);
        }
        for (foe, (_, _, ledge, _)) in self.foes.iter_mut().zip(FOES) {
            guard(foe, ledge, is_playing.then_some(self.hero.at));
            foe.advance(seconds, true);
            if self.hero.strikes(foe) {
                foe.wound(self.hero.heading(), 0.2);
            }
            let is_parried = is_blocking && self.hero.heading() != foe.heading();
            if is_playing && foe.strikes(&self.hero) && !is_parried {
                self.is_climbing = false;
                self.hero.wound(foe.heading(), 1.5);
            }
        }
        let reach = self.hero.hitbox().grown(0.25);
        if let Some(found) = self.stars.iter().position(|&star| reach.contains(STARS[star].into())) {
            self.stars.remove(found);
            self.hero.animator.emote(Emote::Heart);
        }
    }

    fn steer(&mut self, buttons: Buttons, is_blocking: bool) {
        let hero = &mut self.hero;
        let is_at_ladder = (hero.at.x - LADDER.x).abs() < 0.5 && hero.at.y < LADDER.y;
        let holds_on = self.is_climbing && !hero.is_grounded && buttons.across == 0.0;
        self.is_climbing = is_at_ladder && (buttons.up > 0.0 || holds_on);
        hero.turn(buttons.across);
        if self.is_climbing {
            hero.velocity =
                Vec2::new(4.0 * (LADDER.x - 0.2 * hero.heading() - hero.at.x), CLIMB_SPEED * buttons.up);
        } else if hero.is_grounded && buttons.jumps {
            hero.velocity.y = JUMP_SPEED;
            hero.animator.play(Pose::Jump);
        } else if !hero.is_grounded && hero.grace < 1.2 {
            hero.velocity.x = AIR_SPEED * buttons.across;
        }
        if buttons.attacks && !self.is_climbing {
            hero.attack(0.4);
        }
        hero.animator.set_pose(match (hero.is_grounded, buttons.across != 0.0) {
            _ if self.is_climbing => Pose::Climb,
            _ if is_blocking => Pose::Block,
            (false, _) if hero.velocity.y > -1.0 => Pose::Jump,
            (false, _) => Pose::Fall,
            (true, true) if buttons.creeps => Pose::Walk,
            (true, true) => Pose::Run,
            (true, false) => Pose::Idle,
        });
    }
}

/// A foe paces its ledge, and goes for a hero who is on it.
fn guard(foe: &mut Actor, ledge: usize, hero: Option<Vec2>) {
    if foe.health == 0 {
        return;
    }
    let ledge = LEDGES[ledge];
    let gap = hero.map(|hero| hero - foe.at).filter(|gap| gap.y.abs() < 0.4 && gap.x.abs() < 2.5);
    let ahead = foe.at.x + 0.6 * foe.heading();
    match gap {
        _ if foe.animator.is_playing() => {}
        Some(gap) => foe.turn(gap.x),
        None if ahead > ledge.right => foe.turn(-1.0),
        None if ahead < ledge.left.max(4.0 * f32::from(ledge.top == 0.0)) => foe.turn(1.0),
        None => {}
    }
    let is_near = gap.is_some_and(|gap| gap.x.abs() < 0.95);
    if is_near {
        foe.attack(1.4);
    } else {
        // It takes a moment to strike at whoever comes up.
        foe.rest = foe.rest.max(0.5);
    }
    let is_at_edge = gap.is_some() && !(ledge.left..ledge.right).contains(&ahead);
    foe.animator.set_pose(if is_near || is_at_edge { Pose::Idle } else { Pose::Walk });
}
