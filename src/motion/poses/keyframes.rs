//! A pose that is only data: keys, faces and events at moments from 0 to 1.

use super::key::{Beat, Hand, Key, Tread, foot};
use super::moment::Moment;
use super::spec::Length;
use crate::geometry::math::smoothstep;
use crate::motion::PoseEvent;
use crate::motion::expression::Mood;
use crate::motion::offsets::Offsets;
use crate::motion::proportions::Build;
use crate::parts::Flourish;

#[derive(Debug, PartialEq)]
pub(super) struct Keyframes {
    pub(super) id: String,
    pub(super) length: Length,
    pub(super) best: f32,
    pub(super) fade: Option<f32>,
    pub(super) calm: f32,
    pub(super) snap: f32,
    /// Each lasts until the next.
    pub(super) faces: Vec<(f32, Option<Mood>)>,
    pub(super) events: Vec<(f32, PoseEvent)>,
    pub(super) flourish: Option<(Flourish, [f32; 2])>,
    /// When it leaves the floor and comes back, and how high it goes in world units.
    pub(super) leap: Option<[f32; 3]>,
    /// At least two, in order: for all but four legs, and for four.
    pub(super) keys: Vec<Beat<Key>>,
    pub(super) quad: Vec<Beat<Key>>,
}

impl Keyframes {
    pub(super) fn mood(&self, t: f32) -> Option<Mood> {
        self.faces.iter().rfind(|(from, _)| *from <= t)?.1
    }

    pub(super) fn flourish(&self, moment: &Moment) -> Option<(Flourish, f32)> {
        self.flourish.and_then(|(flourish, [from, to])| moment.showing(flourish, from, to))
    }

    pub(super) fn act(&self, moment: &Moment, o: &mut Offsets) {
        o.calm = self.calm;
        // One that is in no hurry to start is as loose at its ends as what it leaves and goes back to.
        let is_gentle = self.fade.is_none() && matches!(self.length, Length::Once(_));
        o.snap = self.snap
            * if is_gentle { moment.keys(&[(0.0, 0.0), (0.1, 1.0), (0.8, 1.0), (1.0, 0.0)]) } else { 1.0 };
        if let Some([from, to, height]) = self.leap {
            let air = moment.flight(from, to);
            o.lift = height * air;
            o.coast = (air * 4.0).min(1.0);
        }
        moment.animate(o, if moment.build() == Build::Quad { &self.quad } else { &self.keys });
    }
}

impl Key {
    /// The nearest that four legs come to a key for two. The back is level already, so the head takes most of a
    /// bow, and a foreleg stands for an arm that is raised.
    pub(super) fn on_all_fours(self) -> Self {
        let paw = |hand: Option<Hand>| {
            let raised = hand.map_or(0.0, |hand| smoothstep(0.9, 1.9, hand.upper.abs()));
            foot(0.7 * raised, 0.45 * raised, 0.4 * raised)
        };
        let [lead, other] = [self.lead, self.other].map(paw);
        // It cannot lift both and stay level, and in a bow it needs one to lean on.
        let other = if self.lean > 0.15 { foot(0.3 * self.lean, 0.0, 0.0) } else { other };
        let rearing = lead.up.min(other.up);
        let hind = |Tread { forward, up, toes }: Tread| foot(0.5 * forward, 0.6 * up, toes);
        Self {
            lean: (0.5 * self.lean - rearing).clamp(-0.7, 0.36),
            tilt: self.tilt + 0.4 * self.lean.max(0.0),
            stoop: self.stoop + 0.5 * self.lean.clamp(0.0, 1.0),
            paws: self.paws.or(Some([lead, other])),
            feet: self.feet.map(|feet| feet.map(hind)),
            ..self
        }
    }
}
