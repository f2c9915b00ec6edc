//! How each bone's nodes move in each pose.

use std::f32::consts::TAU;

use super::armature::Armature;
use super::footage::{Act, Footage, Take};
use super::keys::{Key, centre, thinned};
use super::pieces::Spans;
use super::placement::Placement;
use crate::geometry::math::nearest;
use crate::geometry::{Affine2, Bounds, Vec2, vec2};
use crate::motion::Attachment;

/// How far one track's dropped keys may put a point out of place, in world units. Each pose takes whichever is the
/// best bargain, so the slow sway of a whole body is kept far more closely than the flick of a foot.
const TOLERANCES: [f32; 4] = [0.006, 0.002, 0.0007, 0.0002];
/// The bytes that it is worth to be a pixel nearer all through a pose, with a bone that reaches a world unit.
const BYTES_TO_A_PIXEL: f32 = 17_000.0;
/// About what a key costs, and the JSON of a track that has more than one.
const KEY_BYTES: f32 = 14.0;
const TRACK_BYTES: f32 = 250.0;
/// An engine turns a node the short way round, so keys are never further apart than this many radians.
const LONGEST_TURN: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Property {
    Translation,
    /// An angle, in x.
    Rotation,
    Scale,
    Shear,
}

impl Property {
    const ALL: [Self; 4] = [Self::Translation, Self::Rotation, Self::Scale, Self::Shear];

    pub(super) fn of(self, placement: Placement) -> Vec2 {
        match self {
            Self::Translation => placement.translation,
            Self::Rotation => vec2(placement.angle, 0.0),
            Self::Scale => placement.scale,
            Self::Shear => placement.shear,
        }
    }
}

/// A property that some pose changes. Every pose has keys for it, or else some engines would leave it as it was.
pub(super) struct Track {
    pub(super) property: Property,
    /// For each take. There are none if it does not matter there.
    pub(super) keys: Vec<Vec<Key>>,
}

pub(super) struct Movement {
    pub(super) rest: Placement,
    pub(super) tracks: Vec<Track>,
    /// Whether it needs an inner node.
    pub(super) shears: bool,
}

/// That of each bone, given when what each carries shows.
pub(super) fn movements(
    footage: &Footage,
    armature: &Armature,
    showings: &[Spans],
    care: f32,
) -> Vec<Movement> {
    let posed = footage.moments.iter().take_while(|moment| !matches!(moment.act, Act::Face(_)));
    let mattering = mattering(footage, armature, showings);
    let pixel = footage.creature().detail().pixel();
    let mut inverses: Vec<Vec<Affine2>> = Vec::new();
    let mut movements: Vec<Movement> = Vec::new();
    for (index, bone) in armature.bones.iter().enumerate() {
        let worlds = Vec::from_iter(posed.clone().map(|moment| armature.world(index, moment)));
        let matters = &mattering[index];
        let place = |moment: usize, world: Affine2| {
            let Some(parent) = bone.parent else { return Placement::of(world) };
            let placement = Placement::of(inverses[parent][moment] * world);
            if movements[parent].shears { placement.under_shear() } else { placement }
        };
        let rest = place(0, if bone.is_aside { bone.bind() } else { worlds[0] });
        let placed = |take: &Take| {
            let moments = take.moments.clone().filter(|&at| matches!(take.act, Act::Pose(_)) && matters[at]);
            Vec::from_iter(moments.map(|at| (footage.moments[at].time, place(at, worlds[at]))))
        };
        let takes = Vec::from_iter(footage.takes.iter().map(placed));
        let tracks = Vec::from_iter(Property::ALL.into_iter().filter_map(|property| {
            let usual = property.of(rest);
            let reach = if property == Property::Translation { 1.0 } else { bone.lever.max(0.02) };
            let price = care * BYTES_TO_A_PIXEL * bone.lever * bone.lever / pixel;
            let keys = Vec::from_iter(takes.iter().map(|take| keys_of(property, take, usual, reach, price)));
            keys.iter().flatten().any(|&(_, value)| value != usual).then_some(Track { property, keys })
        }));
        let shears = tracks.iter().any(|track| track.property == Property::Shear)
            || !rest.shear.abs_diff_eq(Vec2::ONE, TOLERANCES[2]);
        movements.push(Movement { rest, tracks, shears });
        inverses.push(worlds.iter().map(|world| undone(*world)).collect());
    }
    movements
}

/// For each bone and each moment, whether anything that it moves shows then, or is an attachment point.
fn mattering(footage: &Footage, armature: &Armature, showings: &[Spans]) -> Vec<Vec<bool>> {
    let mut all = vec![vec![false; footage.moments.len()]; armature.bones.len()];
    let mounts = Vec::from_iter(Attachment::ALL.iter().map(|&each| armature.mount(footage, each).0));
    let posed = footage.moments.partition_point(|moment| !matches!(moment.act, Act::Face(_)));
    for (index, spans) in showings.iter().enumerate().rev() {
        let (parents, [own, ..]) = all.split_at_mut(index) else { continue };
        // An expression may be played over any pose.
        if mounts.contains(&index) || spans.iter().any(|&[_, end]| end > posed) {
            own.fill(true);
        }
        for &[start, end] in spans {
            own[start..end].fill(true);
        }
        if let Some(parent) = armature.bones[index].parent {
            for (above, &matters) in parents[parent].iter_mut().zip(&*own) {
                *above |= matters;
            }
        }
    }
    all
}

/// What has been flattened has lost its children, wherever they are put.
fn undone(map: Affine2) -> Affine2 {
    if map.matrix2.determinant().abs() > 1e-8 { map.inverse() } else { Affine2::IDENTITY }
}

/// A change of 1 in the value moves a point as far as the `reach`. The `price` is in bytes, of being a world unit out.
fn keys_of(property: Property, take: &[(f32, Placement)], usual: Vec2, reach: f32, price: f32) -> Vec<Key> {
    let mut samples = Vec::from_iter(take.iter().map(|&(time, placement)| (time, property.of(placement))));
    if property == Property::Rotation {
        let mut last = usual.x;
        for (_, Vec2 { x: angle, .. }) in &mut samples {
            *angle -= TAU * nearest((*angle - last) / TAU);
            last = *angle;
        }
    }
    if samples.is_empty() {
        return Vec::new();
    }
    let Bounds { min, max } = Bounds::around(samples.iter().map(|&(_, value)| value));
    let longest = if property == Property::Rotation { LONGEST_TURN } else { f32::MAX };
    let mut best = (f32::MAX, Vec::new());
    for tolerance in TOLERANCES {
        let slack = tolerance / reach;
        let stays_at = |value: &Vec2| min.abs_diff_eq(*value, slack) && max.abs_diff_eq(*value, slack);
        let (bytes, keys) = match [usual, min.midpoint(max)].into_iter().find(stays_at) {
            Some(value) => (if value == usual { 0.0 } else { 0.5 * TRACK_BYTES }, vec![(0.0, value)]),
            None => (TRACK_BYTES, thinned(&samples, Vec2::splat(slack), longest)),
        };
        let cost = bytes + KEY_BYTES * keys.len() as f32 + price * tolerance;
        if cost < best.0 {
            best = (cost, keys);
        }
    }
    if best.1.len() > 2 {
        centre(&mut best.1, &samples);
    }
    best.1
}
