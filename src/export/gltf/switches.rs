//! The nodes that show and hide drawings, by being scaled to nothing. A drawing shows while every switch between it
//! and its bone is on.
//!
//! Poses work some switches and expressions work the others, so neither undoes the other, however an engine mixes them.

use std::collections::BTreeMap;

use super::footage::{Act, Footage, Moment, Take};
use super::pieces::{Piece, Role, Spans, extend};
use crate::compose::boil_frame;
use crate::geometry::BOIL_FRAMES;
use crate::motion::Expression;

const TAKES_TO_A_SHELF: usize = 6;

/// When some switches are on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Signal {
    is_of_faces: bool,
    spans: Spans,
}

impl Signal {
    fn of(footage: &Footage, is_of_faces: bool, is_on: impl Fn(&Take, &Moment) -> bool) -> Self {
        let mut spans = Spans::new();
        for take in footage.takes.iter().filter(|take| is_of_faces || !matches!(take.act, Act::Face(_))) {
            for index in take.moments.clone().filter(|&index| is_on(take, &footage.moments[index])) {
                extend(&mut spans, [index, index + 1]);
            }
        }
        Self { is_of_faces, spans }
    }

    pub(super) fn is_on(&self, moment: usize) -> bool {
        let next = self.spans.partition_point(|&[_, end]| end <= moment);
        self.spans.get(next).is_some_and(|&[start, _]| start <= moment)
    }

    /// The moments of a take at which it is switched, with the first and the last. There are none if the take does
    /// not work it.
    pub(super) fn changes(&self, take: &Take) -> Vec<usize> {
        if self.is_of_faces != matches!(take.act, Act::Face(_)) {
            return Vec::new();
        }
        let [first, last] = [take.moments.start, take.moments.end - 1];
        let between = self.spans.as_flattened().iter().copied().filter(|&at| first < at && at < last);
        [first].into_iter().chain(between).chain([last]).collect()
    }
}

/// A bone, and the signals of the switches from it down to a node.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Route {
    pub(super) bone: usize,
    pub(super) signals: Vec<usize>,
}

/// Every signal, once.
pub(super) struct Switchboard<'a> {
    footage: &'a Footage,
    pub(super) signals: Vec<Signal>,
    /// What the nodes that follow each are named after.
    pub(super) names: Vec<&'static str>,
    places: BTreeMap<Signal, usize>,
    /// One that is on in every pose, and so needs no switch.
    always: Signal,
    roles: BTreeMap<Role, Option<usize>>,
    pub(super) boil: [Option<usize>; BOIL_FRAMES],
}

impl<'a> Switchboard<'a> {
    pub(super) fn new(footage: &'a Footage) -> Self {
        let always = Signal::of(footage, false, |_, _| true);
        let (signals, names, places, roles, boil) = Default::default();
        let mut board = Self { footage, signals, names, places, always, roles, boil };
        board.boil = std::array::from_fn(|frame| {
            let is_on = |take: &Take, moment: &Moment| match take.act {
                Act::Pose(pose) if !pose.is_one_shot() => {
                    boil_frame(moment.time.into(), take.seconds) % BOIL_FRAMES == frame
                }
                _ => frame == 0,
            };
            board.add("boil", Signal::of(footage, false, is_on))
        });
        board
    }

    fn add(&mut self, name: &'static str, signal: Signal) -> Option<usize> {
        (signal != self.always).then(|| {
            *self.places.entry(signal).or_insert_with_key(|signal| {
                self.signals.push(signal.clone());
                self.names.push(name);
                self.signals.len() - 1
            })
        })
    }

    /// The signals that show a piece, the widest first.
    pub(super) fn signals_of(&mut self, piece: &Piece) -> Vec<usize> {
        let own = Signal { is_of_faces: matches!(piece.role, Role::Felt(_)), spans: piece.spans.clone() };
        let shelf = if piece.is_swapped { self.shelf(&own) } else { None };
        [self.gate(piece.role), shelf, self.add(piece.part, own)].into_iter().flatten().collect()
    }

    /// One that is on all through a few takes, if those are all that a signal is on in. Any other animation then hides
    /// many faces with one channel, and channels are a fifth of a file.
    fn shelf(&mut self, Signal { is_of_faces, spans }: &Signal) -> Option<usize> {
        let span_of = |takes: &[Take]| [takes[0].moments.start, takes[takes.len() - 1].moments.end];
        let mut shelves = self.footage.takes.chunks(TAKES_TO_A_SHELF).map(span_of);
        let span = shelves.find(|&[start, end]| start <= spans[0][0] && spans[spans.len() - 1][1] <= end)?;
        self.add("faces", Signal { is_of_faces: *is_of_faces, spans: vec![span] })
    }

    fn gate(&mut self, role: Role) -> Option<usize> {
        if let Some(&known) = self.roles.get(&role) {
            return known;
        }
        let is_unfelt =
            |take: &Take, _: &Moment| matches!(take.act, Act::Rest | Act::Face(Expression::Neutral));
        let gate = match role {
            Role::Posed => None,
            Role::Yielding => self.add("own_face", Signal::of(self.footage, true, is_unfelt)),
            Role::Felt(half) => {
                self.add("expression", Signal::of(self.footage, false, |_, moment| !half.insists(moment)))
            }
        };
        *self.roles.entry(role).or_insert(gate)
    }
}
