//! Exact sizes of fixed drawings, so that a change to the geometry is never an accident.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test` rewrites the table. The fingerprints in it also show that another
//! processor gives the same bits.

use std::fmt::Write;

use menagerie::*;

use crate::support::*;

#[test]
fn a_flat_square_is_two_triangles_and_a_frame_is_eight() {
    let fill = |rings: &[Path]| draw(128.0, |sketch| sketch.paint(rings, &Paint::flat(teal())));
    let rings = [0.4, 0.2].map(|half| Path::line(square(half)).closed());
    for (drawing, vertices, triangles) in [(fill(&rings[..1]), 4, 2), (fill(&rings), 8, 8)] {
        assert_eq!((drawing.mesh().vertices().len(), drawing.indices(0).len() / 3), (vertices, triangles));
    }
}

#[test]
fn strokes_materials_and_creatures_have_their_recorded_counts() {
    let mut table = format!("{:24}{:>9}{:>10}  fingerprint\n", "drawing", "vertices", "triangles");
    let mut row = |name: String, mesh: &Mesh| {
        let (vertices, triangles) = (mesh.vertices().len(), mesh.indices().len() / 3);
        writeln!(table, "{name:24}{vertices:9}{triangles:10}  {:016x}", fingerprint(mesh)).unwrap();
    };
    let ball = Blob::new([0.0, 0.0], [0.3, 0.3]).path();
    for kind in [Outline::Stroke, Outline::Sline, Outline::Broken] {
        row(
            format!("{kind} line"),
            draw(128.0, |sketch| {
                sketch.outline(&Path::line([[0.0, 0.0], [1.0, 0.0]]), kind, teal(), Size::M)
            })
            .mesh(),
        );
        row(
            format!("{kind} loop"),
            draw(128.0, |sketch| sketch.outline(&ball, kind, teal(), Size::M)).mesh(),
        );
    }
    for material in MATERIALS {
        row(
            format!("{material} ball"),
            draw(128.0, |sketch| sketch.paint(&ball, &Paint::new(teal(), material))).mesh(),
        );
    }
    for material in &Material::ALL[1..] {
        let mut recipe = Cast::named("storybook").unwrap().species_named("fox").unwrap().roll(23);
        recipe.set(&format!("surface.material={material}").parse().unwrap());
        row(format!("bare {material} fox"), Creature::bake(&recipe, Detail::for_scale(128.0)).mesh());
    }
    for id in Species::ids() {
        let recipe = Species::named(id).unwrap().roll(7);
        row(format!("{id} 7"), Creature::bake(&recipe, Detail::for_scale(128.0)).mesh());
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots/counts.txt");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(path, &table).unwrap();
    }
    let recorded = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().collect::<Vec<_>>(), recorded.lines().collect::<Vec<_>>());
}
