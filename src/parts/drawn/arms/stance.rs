//! How the arms are held at rest. A stance gives each its own job, and a job is a place for the wrist.

use super::hands::Grasp;
use crate::parts::drawn::jointed::Jointed;
use crate::parts::drawn::legs::Legs;
use crate::parts::layout::Carry;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Stance {
        Down, Out, Hips, Wave, Cheer, Clasp,
        Akimbo, Folded, Pockets, Behind, Ponder, Point, Shrug, Flex, Heart, Puzzled, Lurch, Swing,
    }
}

/// What one arm does.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Hang,
    Trail,
    SwingBack,
    SwingForward,
    Prop,
    Hip,
    Offer,
    Wave,
    Up,
    Clasp,
    Fold,
    Pocket,
    Behind,
    Chin,
    Point,
    Flex,
    Heart,
    Scratch,
    Lurch,
    Carry(Carry),
    /// The second hand on what the other carries.
    Help(Carry),
}

/// One arm at rest.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) joints: [Vec2; 3],
    pub(super) grasp: Grasp,
    pub(super) depth: Depth,
}

/// Where a wrist is, to the body.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Beside,
    Before,
    Behind,
    AtFace,
}

impl Stance {
    /// How far it lifts the chin, from −1 to 1.
    pub(crate) fn spirit(self) -> f32 {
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
            Self::Cheer => [Job::Up, Job::Wave],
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
        match self.jobs(on.habit)[usize::from(!leads)] {
            Job::Hang | Job::Trail | Job::Hip if is_moving && self != Self::Hips => {
                if leads {
                    Job::SwingForward
                } else {
                    Job::SwingBack
                }
            }
            Job::SwingBack if !is_moving && on.body.base != Base::Sit => Job::Hang,
            Job::SwingForward if !is_moving => Job::Trail,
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

    pub(super) fn place(self, on: &Layout, side: f32) -> Placed {
        let body = &on.body;
        let shoulder = body.shoulder(side);
        let job = self.job(on, side);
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
            _ => Jointed::joint(shoulder, wrist, length, pole),
        };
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

impl Job {
    /// The way that the elbow points: out, up and forward.
    fn elbow(self) -> [f32; 3] {
        match self {
            Self::Hip | Self::Pocket | Self::Behind | Self::Hang | Self::Prop | Self::SwingBack => {
                [1.0, 0.0, -0.8]
            }
            Self::Clasp | Self::Fold | Self::Heart | Self::Trail => [0.5, -0.8, -0.5],
            Self::Help(_) => [0.6, -1.0, -0.4],
            Self::Carry(Carry::Close) => [-0.3, -1.0, -0.4],
            Self::Scratch => [1.0, 0.2, -0.6],
            Self::Up => [1.0, -0.3, 0.6],
            _ => [0.15, -1.0, 0.05],
        }
    }

    fn wrist(self, on: &Layout, side: f32) -> (Vec2, Zone, Grasp) {
        let body = &on.body;
        let grown = body.figure.grown;
        let length = body.figure.arm;
        let shoulder = body.shoulder(side);
        let leads = side == body.facing;
        // A toddler's arm and an adult's, in arms from the shoulder.
        let reach = |short: [f32; 3], long: [f32; 3]| {
            let [out, up, forward] = std::array::from_fn(|axis| lerp(short[axis], long[axis], grown));
            // As an illustrator does, it spreads a gesture across the page, where both arms look as long as they are.
            let way = if on.view == View::Quarter {
                vec2(side * out + 0.12 * body.facing * forward, up)
            } else {
                body.project(side, [out, up, forward])
            };
            shoulder + way * length
        };
        // Hanging arms swing out round a wide belly.
        let belly = ((body.width_at(-0.45) - body.width_at(0.55)) * body.half.x / length).max(0.0);
        let on_body =
            |place: [f32; 3], out: f32| body.surface(side, place) + body.project(side, [out, 0.0, 0.0]);
        // The two of a pair are never level.
        let odd = if leads { 0.09 } else { -0.05 };
        let beside = |wrist: Vec2, grasp: Grasp| (wrist, Zone::Beside, grasp);
        match self {
            Self::Hang => {
                beside(reach([0.42 + belly, -0.84, 0.0], [0.17 + belly, -0.95, 0.0]), Grasp::Relaxed)
            }
            Self::Trail => {
                beside(reach([0.55 + belly, -0.68, 0.4], [0.3 + belly, -0.84, 0.32]), Grasp::Relaxed)
            }
            Self::SwingBack => {
                beside(reach([0.55 + belly, -0.66, -0.6], [0.52 + belly, -0.72, -0.55]), Grasp::Relaxed)
            }
            Self::SwingForward => {
                beside(reach([0.7 + belly, -0.45, 0.6], [0.58 + belly, -0.42, 0.62]), Grasp::Relaxed)
            }
            // Off the floor, a hand rests in the lap.
            Self::Prop if body.pelvis.y > 0.05 => {
                let lap = body.pelvis + body.project(side, [0.6 * body.hips(), 0.13, 0.0]);
                let forward = if on.view.is_end_on() { 0.0 } else { 0.35 * length };
                let zone = if body.hides(side) { Zone::Beside } else { Zone::Before };
                (lap + vec2(body.facing * forward, 0.0), zone, Grasp::Relaxed)
            }
            Self::Prop if leads => beside(reach([0.6, -0.6, 0.6], [0.5, -0.55, 0.75]), Grasp::Relaxed),
            Self::Prop => beside(reach([0.5 + belly, -0.75, -0.3], [0.42, -0.85, -0.6]), Grasp::Open),
            Self::Hip => beside(on_body([1.0, lerp(-0.42, -0.4, grown) + odd, 0.0], 0.03), Grasp::Fist),
            Self::Offer => {
                beside(reach([0.8 + 0.3 * belly, odd - 0.34, 0.55], [0.64, odd - 0.36, 0.5]), Grasp::Open)
            }
            Self::Wave => beside(reach([0.92, 0.12, 0.75], [0.7, 0.26, 0.4]), Grasp::Open),
            Self::Up => beside(reach([0.92, 0.3, 0.8], [0.66, 0.56, 0.5]), Grasp::Fist),
            Self::Point => beside(reach([0.9, -0.16, 0.9], [0.88, 0.02, 0.85]), Grasp::Pointing),
            Self::Flex => beside(reach([0.8, 0.16, 0.7], [0.6, 0.4, 0.55]), Grasp::Fist),
            Self::Lurch => {
                (shoulder + body.project(side, [0.45, odd - 0.15, 0.9]) * length, Zone::Before, Grasp::Open)
            }
            Self::Clasp => (on_body([0.3, -0.28 + odd, 0.7], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Fold => (on_body([-0.4, 0.04 - 1.6 * odd, 0.75], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Heart => (on_body([0.2, 0.22, 1.0], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Pocket => beside(on_body([0.82, -0.85, 0.3], 0.0), Grasp::Hidden),
            Self::Behind => (on_body([0.3, -0.7, -1.05], 0.0), Zone::Behind, Grasp::Fist),
            Self::Chin => {
                let chin = on.head.face(side * 0.2, -0.95) - vec2(0.0, 0.045);
                (chin + body.project(side, [0.02, 0.0, 0.0]), Zone::AtFace, Grasp::Fist)
            }
            Self::Scratch => {
                let zone = if on.shows_face() { Zone::AtFace } else { Zone::Beside };
                (on.head.at(side * 1.35, 0.1), zone, Grasp::Relaxed)
            }
            Self::Carry(Carry::Aloft) => beside(
                reach([0.9 + 0.3 * belly, -0.24, 0.9], [0.6 + 0.4 * belly, -0.32, 0.55]),
                Grasp::Hidden,
            ),
            Self::Carry(Carry::Low) => {
                beside(reach([0.88 + 0.3 * belly, -0.3, 0.8], [0.42 + belly, -0.82, 0.15]), Grasp::Hidden)
            }
            Self::Carry(Carry::Played) => beside(reach([0.86, -0.2, 0.8], [0.62, -0.2, 0.6]), Grasp::Hidden),
            Self::Carry(Carry::Read) => {
                let (middle, half) = on.lectern();
                let zone = if on.view.is_end_on() { Zone::Before } else { Zone::Beside };
                (middle + vec2(side * half, -0.03), zone, Grasp::Hidden)
            }
            Self::Help(Carry::Read) => {
                let (middle, half) = on.lectern();
                (middle + vec2(side * (half + 0.04), -0.035), Zone::Before, Grasp::Relaxed)
            }
            Self::Help(_) => (on_body([0.55, -0.36, 0.7], 0.0), Zone::Before, Grasp::Relaxed),
            Self::Carry(Carry::Close) => {
                let wrist = reach([0.74 + 0.6 * belly, -0.4, 0.8], [0.44 + 0.8 * belly, -0.26, 0.42]);
                (wrist, Zone::Before, Grasp::Hidden)
            }
        }
    }
}
