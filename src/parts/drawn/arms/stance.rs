//! How the arms are held at rest. A stance gives each its own job.

use super::hands::Grasp;
use super::job::{Job, Zone};
use crate::parts::drawn::jointed::Jointed;
use crate::parts::drawn::legs::Legs;
use crate::parts::drawn::tail::Tail;
use crate::parts::layout::Carry;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Stance {
        Down, Out, Hips, Wave, Cheer, Clasp,
        Akimbo, Folded, Pockets, Behind, Ponder, Point, Shrug, Flex, Heart, Puzzled, Lurch, Swing,
    }
}

/// One arm at rest.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) joints: [Vec2; 3],
    pub(super) grasp: Grasp,
    pub(super) depth: Depth,
}

impl Stance {
    /// How far it lifts the chin, from −1 to 1.
    pub(super) fn spirit(self) -> f32 {
        match self {
            Self::Cheer | Self::Ponder | Self::Flex => 1.0,
            Self::Point | Self::Hips | Self::Heart | Self::Folded => 0.6,
            Self::Wave => 0.3,
            Self::Clasp | Self::Behind | Self::Puzzled => -0.5,
            _ => 0.0,
        }
    }

    /// For the arm that leads, and the other. `habit` chooses among the ways of doing nothing.
    fn jobs(self, habit: f32) -> [Job; 2] {
        let idle = [Job::Hang, Job::Hip, Job::Trail][(habit * 3.0) as usize];
        match self {
            Self::Down => [Job::Trail, Job::Hang],
            Self::Out => [Job::Offer, idle],
            Self::Hips => [Job::Hip; 2],
            Self::Wave => [Job::Wave, idle],
            Self::Cheer => [Job::Up; 2],
            Self::Clasp => [Job::Clasp; 2],
            Self::Akimbo => [Job::Hang, Job::Hip],
            Self::Folded => [Job::Fold; 2],
            Self::Pockets => [if habit < 0.5 { Job::Pocket } else { Job::Trail }, Job::Pocket],
            Self::Behind => [Job::Behind; 2],
            Self::Ponder => [if habit < 0.5 { Job::Fold } else { Job::Hip }, Job::Chin],
            Self::Point => [Job::Point, idle],
            Self::Shrug => [Job::Offer; 2],
            Self::Flex => [Job::Flex, Job::Hip],
            Self::Heart => [Job::Offer, Job::Heart],
            Self::Puzzled => [Job::Hip, Job::Scratch],
            Self::Lurch => [Job::Lurch; 2],
            Self::Swing => [Job::SwingForward, Job::SwingBack],
        }
    }

    fn job(self, on: &Layout, side: f32) -> Job {
        if let Some(carry) = on.carry(side) {
            return Job::Carry(carry);
        }
        if let Some(carry @ (Carry::Read | Carry::Played)) = on.carry(-side) {
            return Job::Help(carry);
        }
        let is_moving = on.body.base == Base::Biped && on.part::<Legs>().stance.is_moving();
        let leads = side == on.body.facing;
        let other_is_full = on.carry(-side).is_some();
        // A short bare arm that is doubled up against the body is only a lump.
        let is_stubby = on.body.seamless || (on.body.figure.grown < 0.3 && !on.clothed);
        let is_over_tail = !leads && on.body.base == Base::Biped && on.part::<Tail>().is_long();
        match self.jobs(on.habit)[usize::from(!leads)] {
            Job::Hang | Job::Trail | Job::SwingBack if is_over_tail && !on.view.is_end_on() => Job::Balance,
            Job::Hip if is_over_tail && is_moving && self != Self::Hips => Job::Balance,
            Job::Hang | Job::Trail | Job::Hip if is_moving && self != Self::Hips => {
                if leads {
                    Job::SwingForward
                } else {
                    Job::SwingBack
                }
            }
            Job::Fold | Job::Clasp | Job::Heart | Job::Chin if other_is_full => Job::Hang,
            Job::Hang | Job::Hip | Job::Pocket | Job::Behind | Job::SwingBack
                if on.body.base == Base::Sit =>
            {
                Job::Prop
            }
            Job::Pocket if !on.shod => Job::Hang,
            Job::Hip if is_stubby && !matches!(self, Self::Hips | Self::Akimbo) => Job::Hang,
            // Short arms reach neither round the body nor over the head.
            Job::Fold if on.body.figure.grown < 0.4 => Job::Clasp,
            Job::Scratch if on.body.figure.grown < 0.7 => Job::Chin,
            job => job,
        }
    }

    pub(super) fn place(self, on: &Layout, side: f32, is_brawny: bool) -> Placed {
        let body = &on.body;
        let shoulder = body.shoulder(side);
        let job = match self.job(on, side) {
            // A huge arm that dangles is an ape's.
            Job::Hang | Job::Trail | Job::SwingBack | Job::SwingForward if is_brawny && on.is_person => {
                Job::Hip
            }
            job => job,
        };
        let (wrist, zone, grasp) = job.wrist(on, side);
        // Long arms on a small body stop short of the floor.
        let wrist = wrist.with_y(wrist.y.max(0.095));
        let stretch = if zone == Zone::Beside { 1.0 } else { 1.15 };
        let wrist = shoulder + (wrist - shoulder).clamp_length_max(stretch * body.figure.arm);
        // An arm that comes toward us looks shorter, and so does one whose elbow points away.
        let shown = match job {
            Job::Fold => 1.0,
            Job::Behind => 0.8,
            Job::Hip | Job::Pocket | Job::Prop => 0.9,
            _ if zone == Zone::Before && !on.in_profile() => 0.9,
            _ => 1.0,
        };
        let length = body.figure.arm * shown;
        let pole = body.project(side, job.elbow());
        let elbow = match job {
            // These leave the upper arm hanging at the side, where it shows.
            Job::Fold
            | Job::Clasp
            | Job::Heart
            | Job::Chin
            | Job::Carry(Carry::Close | Carry::Read)
            | Job::Help(_)
                if body.figure.grown > 0.4 =>
            {
                let flank = body.surface(side, [1.0, -0.12, 0.1]) + body.project(side, [0.014, 0.0, 0.0]);
                shoulder + (flank - shoulder).clamp_length_max(0.52 * body.figure.arm)
            }
            Job::Hip if !on.in_profile() => {
                let flank = side * (side * shoulder.x).max(side * wrist.x);
                vec2(flank + side * 0.25 * body.figure.arm, lerp(shoulder.y, wrist.y, 0.56))
            }
            _ => Jointed::joint(shoulder, wrist, length, pole),
        };
        // An elbow that is lost in the torso leaves a forearm growing from the waist.
        let flank = body.surface(side, [1.0, 0.0, 0.0]).x + side * 0.022;
        let is_lost = zone == Zone::Beside && !on.in_profile() && (elbow.x - flank) * side < 0.0;
        let elbow = if is_lost && (wrist.x - flank) * side > 0.03 { elbow.with_x(flank) } else { elbow };
        let is_hidden = match (zone, on.view) {
            (Zone::Beside, _) | (_, View::Side) => is_round_the_corner(on, side),
            (_, View::Back) => zone != Zone::Behind,
            _ => zone == Zone::Behind,
        };
        let depth = match zone {
            _ if is_hidden => Depth::FarArm,
            Zone::AtFace => Depth::Raised,
            _ => Depth::Arms,
        };
        Placed { joints: [shoulder, elbow, wrist], grasp, depth }
    }
}

/// Whether the body hides the shoulder on a side.
pub(super) fn is_round_the_corner(on: &Layout, side: f32) -> bool {
    on.body.hides(side) && (on.in_profile() || on.head.turn.abs() > 0.3 || on.body.seamless)
}
