//! The one mesh: every piece, tied to the switches that show it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::armature::Armature;
use super::footage::Footage;
use super::inking::{Binder, Inking, Tied};
use super::pieces::{self, Piece, Spans};
use super::switches::{Route, Switchboard};
use crate::geometry::Vec2;

/// Bevy takes no more. Drawings boil for as long as there are joints to spare.
const MOST_JOINTS: usize = 256;
/// How far the last mark lies before the first, for renderers that go by depth and not by order.
const THICKNESS: f32 = 0.01;

#[derive(Default)]
pub(super) struct Skin {
    pub(super) positions: Vec<[f32; 3]>,
    pub(super) colors: Vec<[u16; 4]>,
    pub(super) joints: Vec<[u16; 4]>,
    pub(super) weights: Vec<[u8; 4]>,
    pub(super) indices: Vec<u32>,
    /// The way to each joint.
    pub(super) routes: Vec<Route>,
    /// For each bone, when each piece on it shows.
    pub(super) showings: Vec<Spans>,
}

/// A piece: its first inking and any others, and the signals that show it.
struct Drawing {
    inkings: Vec<Inking>,
    signals: Vec<usize>,
}

impl Skin {
    pub(super) fn of(footage: &Footage, armature: &Armature, board: &mut Switchboard) -> Self {
        let (mesh, pieces) = pieces::cut(footage);
        let mut binder = Binder::new(footage, armature, &mesh);
        let first = |piece: &Piece| Drawing {
            inkings: vec![binder.tie(piece, &piece.frames[0])],
            signals: board.signals_of(piece),
        };
        let mut drawings = Vec::from_iter(pieces.iter().map(first));

        boil(&pieces, &mut drawings, &mut binder, board);

        let mut skin = Self { showings: vec![Spans::new(); armature.bones.len()], ..Self::default() };
        let mut joints = BTreeMap::new();
        for (piece, drawing) in pieces.iter().zip(&drawings) {
            for (inking, signals) in drawing.signalled(board) {
                let mut joint_of = vec![0; armature.bones.len()];
                for bone in inking.bones() {
                    skin.showings[bone].extend(&piece.spans);
                    joint_of[bone] =
                        *joints.entry(Route { bone, signals: signals.clone() }).or_insert_with_key(|route| {
                            skin.routes.push(route.clone());
                            skin.routes.len() as u16 - 1
                        });
                }
                skin.add(inking, &joint_of, armature);
            }
        }
        let step = THICKNESS / skin.positions.len() as f32;
        for (index, [_, _, z]) in skin.positions.iter_mut().enumerate() {
            *z = index as f32 * step;
        }
        skin
    }

    fn add(&mut self, inking: &Inking, joint_of: &[u16], armature: &Armature) {
        self.indices.extend(inking.indices.iter().map(|index| index + self.positions.len() as u32));
        for &Tied { position, color, weights } in &inking.vertices {
            let Vec2 { x, y } = armature.bones[weights[0].0].mirror.transform_point2(position);
            self.positions.push([x, y, 0.0]);
            self.colors.push(color);
            self.joints.push(weights.map(|(bone, weight)| if weight > 0 { joint_of[bone] } else { 0 }));
            self.weights.push(weights.map(|(_, weight)| weight));
        }
    }
}

/// Gives drawings their other inkings: first what shows at rest, and then the most that is seen for longest.
fn boil(pieces: &[Piece], drawings: &mut [Drawing], binder: &mut Binder, board: &Switchboard) {
    let can_boil = |piece: &Piece| piece.frames[0] != piece.frames[1] && !piece.is_swapped;
    let mut waiting =
        Vec::from_iter((0..pieces.len()).filter(|&at| board.boil[0].is_some() && can_boil(&pieces[at])));
    waiting.sort_by_key(|&index| {
        let Piece { spans, frames, .. } = &pieces[index];
        let moments: u64 = spans.iter().map(|[start, end]| (end - start) as u64).sum();
        (spans[0][0] > 0, Reverse(moments * frames[0].len() as u64))
    });
    // How many drawings each joint has.
    let mut uses = BTreeMap::<Route, i32>::new();
    let mut count = |drawing: &Drawing, change: i32| {
        for route in drawing.routes(board) {
            *uses.entry(route).or_default() += change;
        }
        uses.values().filter(|&&uses| uses > 0).count()
    };
    for drawing in &*drawings {
        count(drawing, 1);
    }
    for index in waiting {
        let (piece, drawing) = (&pieces[index], &mut drawings[index]);
        count(drawing, -1);
        drawing.inkings.extend(piece.frames[1..].iter().map(|frame| binder.tie(piece, frame)));
        if count(drawing, 1) > MOST_JOINTS {
            count(drawing, -1);
            drawing.inkings.truncate(1);
            count(drawing, 1);
        }
    }
}

impl Drawing {
    /// Each inking, and the signals that show it.
    fn signalled(&self, board: &Switchboard) -> impl Iterator<Item = (&Inking, Vec<usize>)> {
        let boil = if self.inkings.len() > 1 { board.boil } else { Default::default() };
        let signals = boil.map(|frame| self.signals.iter().copied().chain(frame).collect());
        self.inkings.iter().zip(signals)
    }

    fn routes(&self, board: &Switchboard) -> impl Iterator<Item = Route> {
        self.signalled(board).flat_map(|(inking, signals)| {
            inking.bones().map(move |bone| Route { bone, signals: signals.clone() })
        })
    }
}
