//! A model's animations, in glTF's terms.

use gltf::json::animation::{Channel, Interpolation, Property as Path, Sampler, Target};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Animation, Index, Node};
use serde_json::{Value as Json, json};

use super::footage::{Act, Footage, Take};
use super::keys::Key;
use super::nodes::Nodes;
use super::placement::{NO_SIZE, quaternion};
use super::store::Meaning::{Bounded, Normalized, Plain};
use super::store::{Store, extras, shortest};
use super::switches::Switchboard;
use super::tracks::{Movement, Property};
use crate::motion::Move;

pub(super) struct Animations<'a> {
    pub(super) footage: &'a Footage,
    pub(super) movements: &'a [Movement],
    pub(super) board: &'a Switchboard<'a>,
    pub(super) nodes: &'a Nodes<'a>,
}

/// What a channel does to its node.
struct Curve {
    path: Path,
    input: Index<Accessor>,
    output: Index<Accessor>,
    interpolation: Interpolation,
}

impl Animations<'_> {
    pub(super) fn add_to(&self, store: &mut Store) {
        for (index, take) in self.footage.takes.iter().enumerate() {
            let (name, about) = match take.act {
                Act::Rest => continue,
                Act::Face(expression) => (format!("face_{expression}"), json!({ "loop": true })),
                Act::Pose(pose) => (pose.to_string(), self.about(pose, take)),
            };
            let mut animation = Animation {
                name: Some(name),
                extras: extras(&about),
                channels: Vec::new(),
                samplers: Vec::new(),
                extensions: None,
            };
            self.move_bones(store, &mut animation, index);
            self.work_switches(store, &mut animation, take);
            // From behind, there is no face.
            if !animation.channels.is_empty() {
                store.root.push(animation);
            }
        }
        store.end_view(None);
    }

    fn about(&self, pose: Move, take: &Take) -> Json {
        let events = take.events.iter();
        let events =
            events.map(|(time, event)| json!({ "time": shortest(*time), "name": event.to_string() }));
        json!({
            "loop": !pose.is_one_shot(),
            "cycle": shortest(pose.seconds()),
            "speed": shortest(self.footage.animator.speed_of(pose)),
            "events": Vec::from_iter(events),
        })
    }

    fn move_bones(&self, store: &mut Store, animation: &mut Animation, take: usize) {
        for (movement, nodes) in self.movements.iter().zip(&self.nodes.bones) {
            for track in movement.tracks.iter().filter(|track| !track.keys[take].is_empty()) {
                let node = if track.property == Property::Shear { nodes.inner } else { nodes.outer };
                Curve::of(store, track.property, &track.keys[take]).add_to(animation, node);
            }
        }
    }

    fn work_switches(&self, store: &mut Store, animation: &mut Animation, take: &Take) {
        let signals = &self.board.signals;
        let changes = Vec::from_iter(signals.iter().map(|signal| signal.changes(take)));
        let stays_off = |&signal: &usize| {
            !changes[signal].is_empty() && changes[signal].iter().all(|&at| !signals[signal].is_on(at))
        };
        for (route, &node) in &self.nodes.switches {
            let Some((&signal, above)) = route.signals.split_last() else { continue };
            // What is under a switch that stays off does not matter.
            if changes[signal].is_empty() || above.iter().any(stays_off) {
                continue;
            }
            let times = Vec::from_iter(changes[signal].iter().map(|&at| [self.footage.moments[at].time]));
            let scale = |&at: &usize| [if signals[signal].is_on(at) { 1.0 } else { NO_SIZE }; 3];
            let input = store.add(&times, Bounded);
            let output = store.add(&Vec::from_iter(changes[signal].iter().map(scale)), Plain);
            Curve { path: Path::Scale, input, output, interpolation: Interpolation::Step }
                .add_to(animation, node);
        }
    }
}

impl Curve {
    fn of(store: &mut Store, property: Property, keys: &[Key]) -> Self {
        let input = store.add(&Vec::from_iter(keys.iter().map(|&(time, _)| [time])), Bounded);
        let in_space = |z: f32| Vec::from_iter(keys.iter().map(|(_, value)| [value.x, value.y, z]));
        let packed = |(_, value): &Key| quaternion(value.x).map(|part| (part * 32_767.0).round() as i16);
        let (path, output) = match property {
            Property::Translation => (Path::Translation, store.add(&in_space(0.0), Plain)),
            Property::Scale | Property::Shear => (Path::Scale, store.add(&in_space(1.0), Plain)),
            Property::Rotation => {
                (Path::Rotation, store.add(&Vec::from_iter(keys.iter().map(packed)), Normalized))
            }
        };
        Self { path, input, output, interpolation: Interpolation::Linear }
    }

    /// Channels that do the same share a sampler.
    fn add_to(self, animation: &mut Animation, node: Index<Node>) {
        let Self { path, input, output, interpolation } = self;
        let new =
            Sampler { input, output, interpolation: Valid(interpolation), extensions: None, extras: None };
        let is_same =
            |old: &Sampler| (old.input, old.output, old.interpolation) == (input, output, new.interpolation);
        let sampler = match animation.samplers.iter().position(is_same) {
            Some(known) => Index::new(known as u32),
            None => Index::push(&mut animation.samplers, new),
        };
        let target = Target { node, path: Valid(path), extensions: None, extras: None };
        animation.channels.push(Channel { sampler, target, extensions: None, extras: None });
    }
}
