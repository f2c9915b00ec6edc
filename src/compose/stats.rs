//! What a drawing costs, as JSON.

use serde_json::{Value as Json, json};

use super::{Crop, Plan};
use crate::Result;
use crate::creature::Creature;
use crate::geometry::{Detail, Mesh, Seed, Vertex};
use crate::motion::Posture;
use crate::recipe::Document;

/// Bakes the rest state's three boil frames on one thread, for a picture of some size. `clock` tells seconds.
pub(crate) fn of_document(document: &Document, size: [u32; 2], clock: impl Fn() -> f64) -> Result<Json> {
    let detail = match document {
        Document::Creature(_) => Detail::for_scale(Crop::Full.scale(size)),
        Document::Board(board) => Plan::new(board, size).sheet()?.detail(),
    };
    let start = clock();
    let creatures: Vec<_> =
        document.creatures().iter().map(|recipe| Creature::bake(recipe, detail)).collect();
    let seconds = clock() - start;
    let meshes: Vec<_> = creatures
        .iter()
        .map(|each| (each.mesh(), Posture::rest(each).indices(each.mesh()).count()))
        .collect();
    Ok(report(creatures.len(), detail, &meshes, seconds))
}

/// The same for traced type, with capitals a fifth of a world unit high.
pub(crate) fn of_text(text: &crate::Text, clock: impl Fn() -> f64) -> Result<Json> {
    let start = clock();
    let mut sketch = crate::Sketch::new(1);
    sketch.text(text, [0.0, 0.0], &crate::Letters::new(0.2));
    let drawing = sketch.finish()?;
    Ok(report(0, Detail::default(), &[(drawing.mesh(), drawing.indices(0).len())], clock() - start))
}

/// Each mesh comes with how many of its indices show.
fn report(creatures: usize, detail: Detail, meshes: &[(&Mesh, usize)], seconds: f64) -> Json {
    let total = |count: fn(&(&Mesh, usize)) -> usize| meshes.iter().map(count).sum::<usize>();
    let vertices = total(|(mesh, _)| mesh.vertices().len());
    let indices = total(|(mesh, _)| mesh.indices().len());
    let hash = meshes.iter().fold(Seed::new(0), |hash, (mesh, _)| hash.with(mesh.fingerprint()));
    json!({
        "creatures": creatures,
        "detail": detail.pixels_per_unit(),
        "triangles": total(|(_, shown)| shown / 3),
        "retained_triangles": indices / 3,
        "vertices": vertices,
        "bytes": vertices * size_of::<Vertex>() + indices * size_of::<u32>(),
        "bake_ms": (seconds * 1e5).round() / 100.0,
        "hash": format!("{:016x}", hash.bits()),
    })
}
