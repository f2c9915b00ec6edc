//! All that a model can do, acted out by an animator and recorded on one timeline.

use std::ops::Range;
use std::rc::Rc;

use crate::compose::LOOP_SECONDS;
use crate::creature::Creature;
use crate::geometry::Inkings;
use crate::motion::{
    Animator, Attachment, Expression, Facing, Move, PoseEvent, Posture, Restraint, SLICES_PER_SECOND,
};

/// The length of an expression's loop, and when in that the eyes are shut.
const FACE_SECONDS: f32 = 3.2;
const BLINK_SECONDS: Range<f32> = 1.9..2.0;

/// What is to be acted out.
pub(super) struct Programme<'a> {
    pub(super) poses: &'a [Move],
    pub(super) expressions: &'a [Expression],
    pub(super) flip: bool,
    pub(super) has_marks: bool,
}

/// What a take is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    /// How it stands when nothing plays.
    Rest,
    Pose(Move),
    Face(Expression),
}

pub(super) struct Take {
    pub(super) act: Act,
    pub(super) moments: Range<usize>,
    pub(super) seconds: f32,
    pub(super) events: Vec<(f32, PoseEvent)>,
}

#[derive(Clone)]
pub(super) struct Moment {
    pub(super) act: Act,
    /// The seconds into its take.
    pub(super) time: f32,
    /// It has no ranges.
    pub(super) posture: Posture,
    /// What shows, from back to front. Moments in a row that show the same share one list.
    pub(super) shown: Rc<[Inkings]>,
    /// How far it is off the floor.
    pub(super) lift: f32,
    /// Whether the pose's own face outweighs an expression.
    pub(super) insists: bool,
}

pub(super) struct Footage {
    /// Its creature has every drawing and every bone that was used.
    pub(super) animator: Animator,
    /// The first is the rest, which is one moment. The poses come next, and then the faces.
    pub(super) takes: Vec<Take>,
    pub(super) moments: Vec<Moment>,
}

impl Footage {
    pub(super) fn of(creature: Creature, programme: &Programme) -> Self {
        let mut footage = Self { animator: Animator::new(creature), takes: Vec::new(), moments: Vec::new() };
        let felt = programme.expressions.iter().copied().filter(|&each| each != Expression::Neutral);
        let faces = [Expression::Neutral].into_iter().chain(felt).map(Act::Face);
        for act in [Act::Rest].into_iter().chain(programme.poses.iter().copied().map(Act::Pose)).chain(faces)
        {
            footage.animator = Animator::new(footage.creature().clone());
            footage.animator.face(if programme.flip { Facing::Left } else { Facing::Right });
            footage.animator.restrain(match act {
                Act::Face(_) => Restraint::FaceOnly,
                _ if programme.has_marks => Restraint::None,
                _ => Restraint::NoEmote,
            });
            footage.record(act);
        }
        footage
    }

    pub(super) fn creature(&self) -> &Creature {
        self.animator.creature()
    }

    fn record(&mut self, act: Act) {
        let first = self.moments.len();
        let mut events = Vec::new();
        match act {
            Act::Rest => {
                self.animator.freeze();
                self.shoot(act, 0.0);
            }
            Act::Pose(pose) => events = self.play(pose),
            Act::Face(expression) => {
                self.animator.set_expression(expression);
                self.animator.freeze();
                self.shoot(act, 0.0);
                self.animator.flick_to(0, true);
                self.shoot(act, BLINK_SECONDS.start);
                for time in [BLINK_SECONDS.end, FACE_SECONDS] {
                    self.moments.push(Moment { time, ..self.moments[first].clone() });
                }
            }
        }
        let seconds = self.moments.last().map_or(0.0, |last| last.time);
        self.takes.push(Take { act, moments: first..self.moments.len(), seconds, events });
    }

    /// A loop is as long as a GIF's, which leaves room for a blink and the boil. Returns its events.
    fn play(&mut self, pose: Move) -> Vec<(f32, PoseEvent)> {
        let first = self.moments.len();
        self.animator.set_move(pose);
        let seconds = self.animator.start_loop(if pose.is_one_shot() { 0.0 } else { LOOP_SECONDS });
        let slices = (seconds * SLICES_PER_SECOND + 0.5) as u32;
        // In its very last slice, a one-shot already shows the drawings that it begins again with.
        let count = slices - u32::from(pose.is_one_shot());
        let mut events = Vec::new();
        for slice in 0..count {
            self.shoot(Act::Pose(pose), slice as f32 / SLICES_PER_SECOND);
            self.animator.advance(1.0 / SLICES_PER_SECOND);
            let time = ((slice + 1) % slices) as f32 / SLICES_PER_SECOND;
            events.extend(self.animator.events().iter().map(|&event| (time, event)));
        }
        let end = if pose.is_one_shot() { self.moments.len() - 1 } else { first };
        self.moments.push(Moment { time: seconds, ..self.moments[end].clone() });
        let wrapped = events.iter().filter(|(time, _)| *time == 0.0).count();
        events.rotate_right(wrapped);
        events
    }

    fn shoot(&mut self, act: Act, time: f32) {
        let animator = &self.animator;
        let Posture { bones, warp, visage, .. } = animator.posture();
        let last = self.moments.last().map(|last| &last.shown);
        let same = last.filter(|last| last.iter().eq(animator.inkings()));
        self.moments.push(Moment {
            act,
            time,
            posture: Posture {
                bones: bones.clone(),
                ranges: Vec::new(),
                warp: *warp,
                visage: visage.clone(),
            },
            shown: same.cloned().unwrap_or_else(|| animator.inkings().cloned().collect()),
            lift: animator.anchor(Attachment::Feet).position.y,
            insists: animator.insists(),
        });
    }
}
