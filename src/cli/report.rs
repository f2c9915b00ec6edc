//! `roll`, `stats` and `list`: JSON.

use std::time::Instant;

use serde_json::{Value as Json, json};

use super::args::{BOARD_SIZE, CREATURE_SIZE, RollArgs, StatsArgs};
use super::input::Source;
use super::output::{check_distinct, write_text};
use crate::Result;
use crate::creature::{Base, Creature, Document, Emote, Species, catalogue};
use crate::geometry::{Seed, Vertex};
use crate::keyword::Keyword;
use crate::medium::{Density, Material};
use crate::motion::{Expression, Pose, Posture};
use crate::scene::{Acting, Plan, Scene};

pub(super) fn roll(RollArgs { who, out }: &RollArgs) -> Result<()> {
    out.iter().try_for_each(|out| check_distinct(out, &who.species_files()))?;
    match who.source(None)? {
        Source::One(document)
            if out.as_ref().is_some_and(|out| out.extension().is_some_and(|end| end == "jsonl")) =>
        {
            write_text(out.as_deref(), |out| writeln!(out, "{}", document.write()))
        }
        Source::One(document) => write_text(out.as_deref(), |out| writeln!(out, "{}", document.to_json())),
        Source::Batch(mut batch) => write_text(out.as_deref(), |out| {
            batch.try_for_each(|document| {
                writeln!(out, "{}", document.map_err(std::io::Error::other)?.write())
            })
        }),
    }
}

pub(super) fn stats(args: &StatsArgs) -> Result<()> {
    let source = args.who.source(args.file.as_deref())?;
    let one_a_line = matches!(source, Source::Batch(_));
    source.each(|document| {
        let stats = measure(document, args.size)?;
        write_text(None, |out| if one_a_line { writeln!(out, "{stats}") } else { writeln!(out, "{stats:#}") })
    })
}

/// Bakes the rest state's three boil frames on one thread.
fn measure(document: &Document, size: Option<[u32; 2]>) -> Result<Json> {
    let detail = match document {
        Document::Creature(recipe) => {
            Scene::framing(recipe, size.unwrap_or(CREATURE_SIZE), Acting::default())?.0.detail()
        }
        Document::Board(board) => Plan::new(board, size.unwrap_or(BOARD_SIZE)).sheet()?.detail(),
    };
    let start = Instant::now();
    let creatures: Vec<_> =
        document.creatures().iter().map(|recipe| Creature::bake(recipe, detail)).collect();
    let bake_ms = (start.elapsed().as_secs_f64() * 1e5).round() / 100.0;
    let total = |count: fn(&Creature) -> usize| creatures.iter().map(count).sum::<usize>();
    let (vertices, indices) =
        (total(|each| each.mesh().vertices().len()), total(|each| each.mesh().indices().len()));
    let hash = creatures.iter().fold(Seed::new(0), |hash, each| hash.with(each.mesh().fingerprint()));
    Ok(json!({
        "creatures": creatures.len(),
        "detail": detail.pixels_per_unit(),
        "triangles": total(|each| Posture::rest(each).indices(each.mesh()).count() / 3),
        "retained_triangles": indices / 3,
        "vertices": vertices,
        "bytes": vertices * size_of::<Vertex>() + indices * size_of::<u32>(),
        "bake_ms": bake_ms,
        "hash": format!("{:016x}", hash.bits()),
    }))
}

pub(super) fn list() -> Result<()> {
    let list = json!({
        "species": Species::ids().collect::<Vec<_>>(),
        "bases": Base::NAMES,
        "materials": Material::NAMES,
        "densities": Density::NAMES,
        "poses": Pose::NAMES,
    "expressions": Expression::NAMES,
    "emotes": Emote::NAMES,
    "parts": catalogue(),
    });
    write_text(None, |out| writeln!(out, "{list:#}"))
}
