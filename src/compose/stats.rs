//! What a drawing costs, as JSON.

use serde_json::{Value as Json, json};

use super::{Crop, Plan};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::{Detail, Mesh, Seed};
use crate::motion::Posture;
use crate::recipe::Document;

/// A usual board is timed whole, with the memory that it takes. A larger one is baked in parts of this many.
const HELD_AT_ONCE: usize = 48;

/// Bakes the rest state's three boil frames on one thread, for a picture of some size. `clock` tells seconds.
pub(crate) fn of_document(document: &Document, size: [u32; 2], clock: impl Fn() -> f64) -> Result<Json> {
    let detail = match document {
        Document::Creature(_) => Detail::for_scale(Crop::Full.scale(size)),
        Document::Board(board) => Plan::new(board, size).sheet()?.detail(),
    };
    let mut tally = Tally::new(detail);
    for recipes in document.creatures().chunks(HELD_AT_ONCE) {
        let start = clock();
        let creatures: Vec<_> = recipes.iter().map(|recipe| Creature::bake(recipe, detail)).collect();
        tally.seconds += clock() - start;
        for creature in &creatures {
            tally.count(
                creature.mesh(),
                Posture::rest(creature).ranges().iter().map(|range| range.len()).sum(),
            );
        }
    }
    Ok(tally.report(document.creatures().len()))
}

/// The same for traced type, with capitals a fifth of a world unit high.
pub(crate) fn of_text(text: &crate::Text, clock: impl Fn() -> f64) -> Result<Json> {
    let start = clock();
    let mut sketch = crate::Sketch::new(1);
    sketch.text(text, [0.0, 0.0], &crate::Letters::new(0.2));
    let drawing = sketch.finish()?;
    let mut tally = Tally { seconds: clock() - start, ..Tally::new(Detail::default()) };
    tally.count(drawing.mesh(), drawing.indices(0).len());
    Ok(tally.report(0))
}

/// The sums over some meshes, which need not be kept.
struct Tally {
    detail: Detail,
    shown: usize,
    indices: usize,
    vertices: usize,
    bytes: usize,
    hash: Seed,
    seconds: f64,
}

impl Tally {
    fn new(detail: Detail) -> Self {
        Self { detail, shown: 0, indices: 0, vertices: 0, bytes: 0, hash: Seed::new(0), seconds: 0.0 }
    }

    /// Adds a mesh, of whose indices so many are `shown`.
    fn count(&mut self, mesh: &Mesh, shown: usize) {
        self.shown += shown;
        self.indices += mesh.indices().len();
        self.vertices += mesh.vertices().len();
        self.bytes += mesh.bytes();
        self.hash = self.hash.with(mesh.fingerprint());
    }

    fn report(&self, creatures: usize) -> Json {
        json!({
            "creatures": creatures,
            "detail": self.detail.pixels_per_unit(),
            "triangles": self.shown / 3,
            "retained_triangles": self.indices / 3,
            "vertices": self.vertices,
            "bytes": self.bytes,
            "bake_ms": (self.seconds * 1e5).round() / 100.0,
            "hash": format!("{:016x}", self.hash.bits()),
        })
    }
}
