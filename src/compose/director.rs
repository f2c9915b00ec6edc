//! Keeps a board busy: every so often somebody does something, and a neighbour reacts.

use crate::geometry::math::smoothstep;
use crate::geometry::{Affine2, Rng, Seed, Vec2, vec2};
use crate::motion::{Animator, Expression, Facing, Pose};
use crate::parts::Emote;

/// Decisions are made on this beat, so that a board plays out alike at any frame rate.
const BEAT_SECONDS: f64 = 0.05;
/// About how often each creature starts something, and how often a board of very few does.
const CREATURE_GAP_SECONDS: f32 = 42.0;
const BOARD_GAP_SECONDS: f32 = 6.0;
/// How far a stroller steps off the floor line, toward us or away.
const LANE_DEPTH: f32 = 0.045;

/// One line of a script.
#[derive(Clone, Copy, Debug)]
enum Step {
    Wait(f32),
    Pose(Pose),
    Play(Pose),
    Feel(Expression),
    Show(Emote),
    /// Looks at the other creature in the scene.
    Watch,
    /// Turns to the other creature.
    Turn,
    /// Walks to so many cells from home, toward the other creature.
    Go(f32),
}

use Step::{Feel, Go, Play, Show, Turn, Wait, Watch};

/// A little scene for two.
struct Skit {
    /// How likely it is.
    weight: f32,
    /// What one does.
    action: &'static [Step],
    /// How a neighbour takes it.
    reaction: &'static [Step],
}

const SKITS: &[Skit] = &[
    Skit {
        weight: 3.0,
        action: &[Watch, Wait(2.2)],
        reaction: &[Wait(0.7), Watch, Wait(0.5), Feel(Expression::Happy), Wait(1.6)],
    },
    Skit {
        weight: 3.0,
        action: &[Watch, Turn, Step::Pose(Pose::Wave), Wait(2.4)],
        reaction: &[Wait(0.6), Watch, Wait(0.5), Turn, Step::Pose(Pose::Wave), Wait(1.9)],
    },
    Skit {
        weight: 1.2,
        action: &[
            Feel(Expression::Sleepy),
            Wait(2.0),
            Step::Pose(Pose::Sleep),
            Wait(8.0),
            Feel(Expression::Neutral),
        ],
        reaction: &[Wait(3.2), Watch, Wait(0.6), Show(Emote::Dots), Wait(2.2)],
    },
    Skit {
        weight: 1.6,
        action: &[Turn, Wait(0.3), Go(1.5), Wait(0.6), Watch, Wait(0.9), Go(0.0), Wait(0.5)],
        reaction: &[Wait(0.7), Watch, Wait(0.7), Show(Emote::Question), Wait(6.0)],
    },
    Skit {
        weight: 1.0,
        action: &[Watch, Feel(Expression::Love), Wait(3.0)],
        reaction: &[Wait(0.9), Watch, Wait(0.5), Feel(Expression::Wink), Wait(1.6)],
    },
    Skit {
        weight: 1.0,
        action: &[Turn, Play(Pose::Sneeze), Wait(2.2)],
        reaction: &[Wait(1.0), Watch, Feel(Expression::Surprised), Play(Pose::Hop), Wait(1.8)],
    },
    Skit {
        weight: 1.2,
        action: &[Step::Pose(Pose::Dance), Wait(4.5)],
        reaction: &[Wait(0.8), Watch, Wait(0.8), Step::Pose(Pose::Wag), Wait(2.8)],
    },
    Skit {
        weight: 0.8,
        action: &[Step::Pose(Pose::Think), Wait(2.8), Watch],
        reaction: &[Wait(1.2), Watch, Wait(0.8), Play(Pose::Shrug), Wait(1.6)],
    },
    Skit {
        weight: 0.8,
        action: &[Step::Pose(Pose::Scratch), Wait(2.0)],
        reaction: &[Wait(0.6), Watch, Wait(0.6), Feel(Expression::Laughing), Wait(1.6)],
    },
];

/// What an actor is in the middle of.
#[derive(Clone, Copy, Debug)]
struct Role {
    steps: &'static [Step],
    other: usize,
    /// Seconds spent on the first of the steps.
    spent: f32,
    watching: bool,
}

/// A creature on a board.
#[derive(Debug)]
pub(super) struct Actor {
    pub(super) animator: Animator,
    /// Its place in its cell.
    pub(super) home: Affine2,
    /// Below 0 it passes behind the others of its row, and above 0 in front. It changes only at home.
    pub(super) lane: i8,
    /// How far it has strolled from home.
    pub(super) away: f32,
    drawn_facing: Facing,
    role: Option<Role>,
}

impl Actor {
    pub(super) fn new(animator: Animator) -> Self {
        Self {
            drawn_facing: animator.facing(),
            animator,
            home: Affine2::IDENTITY,
            lane: 0,
            away: 0.0,
            role: None,
        }
    }

    pub(super) fn place(&self) -> Affine2 {
        // Turned round, it is mirrored about its feet, so it shifts to stay in the middle of its cell.
        let shift =
            2.0 * self.animator.creature().bounds().center().x * self.home.x_axis.x * self.animator.turned();
        let depth = -LANE_DEPTH * f32::from(self.lane) * smoothstep(0.05, 0.6, self.away.abs());
        Affine2::from_translation(vec2(self.away + shift, depth)) * self.home
    }

    fn head(&self) -> Vec2 {
        self.place().transform_point2(self.animator.creature().landmarks().skull.center())
    }

    /// Plays one beat of a step, and says whether it is done. `way` is the side that the other is on.
    fn perform(&mut self, step: Step, role: &mut Role, way: f32, cell_width: f32) -> bool {
        let side = |x: f32| if x < 0.0 { Facing::Left } else { Facing::Right };
        match step {
            Wait(seconds) => return role.spent >= seconds,
            Step::Pose(pose) => self.animator.set_pose(pose),
            Play(pose) => self.animator.play(pose),
            Feel(expression) => self.animator.set_expression(expression),
            Show(emote) => self.animator.emote(emote),
            Watch => role.watching = true,
            Turn => self.animator.face(side(way)),
            Go(cells) => {
                let left = cells * way * cell_width - self.away;
                // It takes a step or so to stop.
                let there = left.abs() < self.animator.stopping_distance() * self.home.x_axis.x + 0.012;
                role.watching = false;
                self.animator.face(if there { self.animator.facing() } else { side(left) });
                self.animator.set_pose(if there { Pose::Idle } else { Pose::Walk });
                return there;
            }
        }
        true
    }

    fn stand_down(&mut self) {
        self.animator.set_pose(Pose::Idle);
        self.animator.set_expression(Expression::Neutral);
        self.animator.face(self.drawn_facing);
        self.role = None;
        self.lane = 0;
    }
}

#[derive(Debug)]
pub(super) struct Director {
    columns: usize,
    pub(super) cell_width: f32,
    rng: Rng,
    /// Whether it starts skits. If not, it only steers their eyes, and walkers stay on the spot.
    directing: bool,
    beats: u64,
    /// Seconds since the last beat.
    since_beat: f64,
    /// Where the pointer is, and until when it is watched.
    pub(super) pointer: Option<(Vec2, f64)>,
}

impl Director {
    pub(super) fn new(seed: Seed, columns: usize, directing: bool) -> Self {
        Self {
            columns,
            cell_width: 1.0,
            rng: seed.named("director").rng(),
            directing,
            beats: 0,
            since_beat: 0.0,
            pointer: None,
        }
    }

    pub(super) fn seconds(&self) -> f64 {
        self.beats as f64 * BEAT_SECONDS + self.since_beat
    }

    /// Moves everyone's time on, stopping at each beat to direct them.
    pub(super) fn run(&mut self, actors: &mut [Actor], mut seconds: f64) {
        while seconds > 0.0 {
            let stretch = seconds.min(BEAT_SECONDS - self.since_beat);
            for actor in actors.iter_mut() {
                actor.animator.pass(stretch);
                actor.away += actor.animator.travel() * actor.home.x_axis.x * f32::from(self.directing);
            }
            seconds -= stretch;
            self.since_beat += stretch;
            if self.since_beat > BEAT_SECONDS - 1e-9 {
                self.beats += 1;
                self.since_beat = 0.0;
                self.beat(actors);
            }
        }
    }

    fn beat(&mut self, actors: &mut [Actor]) {
        let now = self.seconds();
        self.pointer.take_if(|(_, until)| *until < now);
        let gap = CREATURE_GAP_SECONDS.min(BOARD_GAP_SECONDS * actors.len() as f32);
        for index in 0..actors.len() {
            if self.directing && self.rng.chance(BEAT_SECONDS as f32 / gap) {
                self.assign(actors, index);
            }
            let watched = self.direct(actors, index).or(self.pointer.map(|(point, _)| point));
            let actor = &mut actors[index];
            actor.animator.look_at(watched.map(|point| actor.place().inverse().transform_point2(point)));
        }
    }

    /// Starts a skit between a creature and a neighbour, if both are free.
    fn assign(&mut self, actors: &mut [Actor], lead: usize) {
        let mut ticket = self.rng.unit() * SKITS.iter().map(|skit| skit.weight).sum::<f32>();
        let drawn = |skit: &&Skit| {
            ticket -= skit.weight;
            ticket < 0.0
        };
        let Skit { action, reaction, .. } = SKITS.iter().find(drawn).unwrap_or(&SKITS[0]);
        let way = self.rng.sign() as isize;
        let lane = self.rng.sign() as i8;
        let start = lead - lead % self.columns;
        let column = lead % self.columns;
        let row = start..(start + self.columns).min(actors.len());
        let beside = |cells: isize| {
            column.checked_add_signed(cells).map(|column| start + column).filter(|index| row.contains(index))
        };
        let other = beside(way).or(beside(-way)).unwrap_or(lead);
        // A stroll ends between the next two, and a row has room for one stroller at a time.
        let strolls = action.iter().any(|step| matches!(step, Go(_)));
        let has_room = other != lead && beside(2 * (other as isize - lead as isize)).is_some();
        if actors[lead].role.is_some()
            || actors[other].role.is_some()
            || strolls && !(has_room && actors[row].iter().all(|actor| actor.lane == 0))
        {
            return;
        }
        actors[other].role = Some(Role { steps: reaction, other: lead, spent: 0.0, watching: false });
        actors[lead].role = Some(Role { steps: action, other, spent: 0.0, watching: false });
        actors[lead].lane = if strolls { lane } else { 0 };
    }

    /// Plays a beat of someone's role, and returns the point that it has them watch.
    fn direct(&self, actors: &mut [Actor], index: usize) -> Option<Vec2> {
        let mut role = actors[index].role?;
        let way = if role.other < index { -1.0 } else { 1.0 };
        let other_head = actors[role.other].head();
        let actor = &mut actors[index];
        role.spent += BEAT_SECONDS as f32;
        while let [step, rest @ ..] = role.steps {
            if !actor.perform(*step, &mut role, way, self.cell_width) {
                actor.role = Some(role);
                return Some(other_head).filter(|_| role.watching && role.other != index);
            }
            role.steps = rest;
            role.spent = 0.0;
        }
        actor.stand_down();
        None
    }
}
