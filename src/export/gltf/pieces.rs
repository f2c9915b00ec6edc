//! The drawings that a model holds, in paint order, and when each shows.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::footage::{Act, Footage, Moment, Take};
use super::plush::PlushFaces;
use crate::creature::{Creature, Layer};
use crate::geometry::{BOIL_FRAMES, Inkings, Mesh, Vertex};
use crate::motion::{Expression, Pose};
use crate::parts::{Depth, Limb};

/// Longer than the eyes are ever shut in a blink.
const BLINK_SECONDS: f32 = 0.12;

/// The moments in which something is so: the first of each run, and the one after its last.
pub(super) type Spans = Vec<[usize; 2]>;

/// Adds a span that is later than all the others.
pub(super) fn extend(spans: &mut Spans, [start, end]: [usize; 2]) {
    match spans.last_mut() {
        Some([_, last]) if *last == start => *last = end,
        _ => spans.push([start, end]),
    }
}

/// The two halves of a face. While it talks, only its mouth is the pose's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Half {
    Upper,
    Mouth,
}

impl Half {
    pub(super) fn insists(self, moment: &Moment) -> bool {
        moment.insists || self == Self::Mouth && moment.act == Act::Pose(Pose::Talk.into())
    }
}

/// How a drawing gets on with expressions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It takes no notice of them.
    Posed,
    /// It is of a pose's face, and an expression hides it.
    Yielding,
    /// It is of an expression, and a pose that insists hides it.
    Felt(Half),
}

/// A layer in one place in the stack, in one role.
pub(super) struct Piece {
    pub(super) part: &'static str,
    pub(super) frames: Inkings,
    pub(super) role: Role,
    pub(super) spans: Spans,
    /// Whether it is of any face but the one at rest.
    pub(super) is_swapped: bool,
    /// Whether it is fixed to the bone that goes with both eyes, as it is at its typical moment.
    pub(super) is_pinned: bool,
}

impl Piece {
    /// The middle of its first showing, which is clear of the blinks that begin and end that.
    pub(super) fn typical_moment(&self) -> usize {
        let [start, end] = self.spans[0];
        start + (end - 1 - start) / 2
    }
}

/// What tells one piece from another. They sort into paint order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    is_out_front: bool,
    layer: usize,
    role: Role,
    is_swapped: bool,
    is_pinned: bool,
    /// Which of a soft toy's faces it is.
    traced: Option<usize>,
    /// The take that has a copy of its own.
    owner: Option<usize>,
}

/// The creature's mesh with any more drawings that were needed, and the pieces of it.
pub(super) fn cut(footage: &Footage) -> (Mesh, Vec<Piece>) {
    let creature = footage.creature();
    let layers = creature.all_layers();
    let mut mesh = creature.mesh().clone();
    let stack = Stack {
        footage,
        faces: PlushFaces::of(footage, &mut mesh),
        halves: layers.iter().map(|layer| half_of(creature, layer)).collect(),
        places: layers.iter().enumerate().map(|(place, layer)| (ends(&layer.frames), place)).collect(),
    };
    let mut all = BTreeMap::<Identity, Spans>::new();
    for (index, take) in footage.takes.iter().enumerate() {
        for (identity, spans) in stack.shown_in(take) {
            let seconds = |&[start, end]: &[usize; 2]| {
                footage.moments[end.min(take.moments.end - 1)].time - footage.moments[start].time
            };
            // A face looks its own way in each take, and one joint then does for all of it.
            let is_owned = identity.is_pinned
                && identity.traced.is_none()
                && spans.iter().any(|span| seconds(span) > BLINK_SECONDS);
            let known = all.entry(Identity { owner: is_owned.then_some(index), ..identity }).or_default();
            for span in spans {
                extend(known, span);
            }
        }
    }
    let piece =
        |(Identity { layer, role, is_swapped, is_pinned, traced, .. }, spans): (Identity, Spans)| Piece {
            part: layers[layer].part_id(),
            frames: traced.map_or_else(|| layers[layer].frames.clone(), |face| stack.faces.frames(face)),
            role,
            spans,
            is_swapped,
            is_pinned,
        };
    let pieces = all.into_iter().map(piece).collect();
    (mesh, pieces)
}

fn ends(frames: &Inkings) -> [[u32; 2]; BOIL_FRAMES] {
    frames.clone().map(|range| [range.start, range.end])
}

/// What is known of each layer.
struct Stack<'a> {
    footage: &'a Footage,
    faces: PlushFaces,
    halves: Vec<Option<Half>>,
    /// By the ends of its frames.
    places: BTreeMap<[[u32; 2]; BOIL_FRAMES], usize>,
}

impl Stack<'_> {
    fn shown_in(&self, take: &Take) -> BTreeMap<Identity, Spans> {
        let pins_mouth = self.can_pin_mouth(take);
        let is_alike = |&a: &usize, &b: &usize| {
            let [first, second] = [a, b].map(|index| &self.footage.moments[index]);
            Rc::ptr_eq(&first.shown, &second.shown)
                && first.insists == second.insists
                && self.faces.at(a) == self.faces.at(b)
        };
        let mut all = BTreeMap::<Identity, Spans>::new();
        for run in Vec::from_iter(take.moments.clone()).chunk_by(is_alike) {
            for identity in self.shown_at(run[0], pins_mouth) {
                extend(all.entry(identity).or_default(), [run[0], run[0] + run.len()]);
            }
        }
        all
    }

    /// A mouth saves a joint by going with the eyes, unless it is stretched, or has to give way to talk.
    fn can_pin_mouth(&self, take: &Take) -> bool {
        let bones = self.footage.creature().bones();
        let Some(mouth) = bones.iter().position(|bone| bone.limb == Limb::Mouth) else { return true };
        let stretch = |moment: &Moment| {
            let [own, face] =
                [mouth, bones[mouth].parent.into()].map(|bone| moment.posture.bones[bone].y_axis);
            own.length() / face.length()
        };
        let moments = &self.footage.moments[take.moments.clone()];
        matches!(take.act, Act::Pose(pose) if pose != Pose::Talk)
            && moments.iter().all(|moment| (stretch(moment) - stretch(&moments[0])).abs() < 0.1)
    }

    fn shown_at(&self, index: usize, pins_mouth: bool) -> Vec<Identity> {
        let moment = &self.footage.moments[index];
        let layers = self.footage.creature().all_layers();
        let mut shown = Vec::new();
        let mut is_out_front = false;
        let mut last = 0;
        for frames in moment.shown.iter().filter(|frames| frames.iter().any(|range| !range.is_empty())) {
            let layer = self.places[&ends(frames)];
            // Limbs that are out in front come after all the rest, and so out of their order.
            is_out_front |= layer < std::mem::replace(&mut last, layer);
            let mut show = |half: Option<Half>, traced: Option<usize>| {
                let Some(role) = role_of(half, moment) else { return };
                let is_swapped =
                    matches!(role, Role::Felt(_)) || traced.is_some() || !layers[layer].is_at_rest();
                let is_swapped = is_swapped && half.is_some();
                let is_pinned = is_swapped && (half == Some(Half::Upper) || pins_mouth && traced.is_none());
                shown.push(Identity {
                    is_out_front,
                    layer,
                    role,
                    is_swapped,
                    is_pinned,
                    traced,
                    owner: None,
                });
            };
            match self.faces.at(index).filter(|_| layers[layer].place.depth == Depth::Visage) {
                Some([eyes, mouth]) => {
                    show(Some(Half::Upper), Some(eyes));
                    show(Some(Half::Mouth), Some(mouth));
                }
                None => show(self.halves[layer], None),
            }
        }
        shown
    }
}

/// An expression shows nothing but a face.
fn role_of(half: Option<Half>, moment: &Moment) -> Option<Role> {
    match (moment.act, half) {
        (Act::Face(Expression::Neutral), _) => None,
        (Act::Face(_), _) => half.map(Role::Felt),
        (_, Some(half)) if !half.insists(moment) => Some(Role::Yielding),
        _ => Some(Role::Posed),
    }
}

/// The half of the face that a layer is of, if an expression can change it.
fn half_of(creature: &Creature, layer: &Layer) -> Option<Half> {
    let is_felt = |vertex: &Vertex| {
        matches!(creature.bones()[usize::from(vertex.bones[0])].limb, Limb::Brow | Limb::Cheek)
    };
    let Mesh { vertices, indices } = creature.mesh();
    let mut corners = layer.frames[0].clone().map(|at| &vertices[indices[at as usize] as usize]);
    match layer.part_id() {
        "mouth" => Some(Half::Mouth),
        "eyes" | "brows" => Some(Half::Upper),
        "pet_face" if corners.any(is_felt) => Some(Half::Upper),
        _ => None,
    }
}
