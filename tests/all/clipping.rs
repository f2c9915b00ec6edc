//! Materials stay inside their shapes and inside their colours.

use menagerie::*;
use proptest::prelude::*;

use crate::support::*;

const PATTERNS: [Pattern; 5] =
    [Pattern::Stripes, Pattern::Dots, Pattern::Spots, Pattern::Hatching, Pattern::Patches];

fn paths(rings: &[Vec<Vec2>]) -> Vec<Path> {
    rings.iter().map(|ring| Path::line(ring.clone()).closed()).collect()
}

fn sides(rings: &[Vec<Vec2>]) -> impl Iterator<Item = (Vec2, Vec2)> {
    rings.iter().flat_map(|ring| ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)))
}

/// How far outside some rings a point is.
fn outside(rings: &[Vec<Vec2>], p: Vec2) -> f32 {
    let crosses = |&(a, b): &(Vec2, Vec2)| {
        (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    let distance = |(a, b): (Vec2, Vec2)| {
        p.distance(a.lerp(b, ((p - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
    };
    if sides(rings).filter(crosses).count() % 2 == 1 {
        0.0
    } else {
        sides(rings).map(distance).fold(f32::MAX, f32::min)
    }
}

fn assert_contained(rings: &[Vec<Vec2>], material: Material, pattern: Pattern, detail: f32) {
    let offset = Vec2::new(0.012, -0.008);
    let paint = Paint::new(teal(), material).with_pattern(pattern, Color::ink()).with_offset(offset);
    let drawing = draw(detail, |sketch| sketch.paint(&paths(rings), &paint));
    let corner = if detail > 128.0 { 0.3 } else { 0.9 } / detail;
    for [a, b, c] in (0..3).flat_map(|frame| triangles(&drawing, frame)) {
        for point in [a, b, c, a.midpoint(b), b.midpoint(c), c.midpoint(a), (a + b + c) / 3.0] {
            let stray = outside(rings, point - offset).min(outside(rings, point));
            assert!(
                stray <= material.bleed() + corner,
                "{material} with {pattern} strays {stray} at {point}"
            );
        }
    }
}

fn comb() -> Vec<Vec<Vec2>> {
    let teeth = [
        [-0.4, -0.4],
        [0.4, -0.4],
        [0.4, 0.4],
        [0.15, 0.4],
        [0.12, -0.1],
        [-0.15, -0.1],
        [-0.12, 0.4],
        [-0.4, 0.4],
    ];
    vec![teeth.map(Vec2::from).to_vec()]
}

fn island_in_a_hole() -> Vec<Vec<Vec2>> {
    vec![square(0.48), square(0.28), square(0.08)]
}

#[test]
fn no_mark_leaves_the_offset_fill_by_more_than_the_bleed() {
    for (index, material) in MATERIALS.into_iter().enumerate() {
        for (rings, detail) in [(comb(), 128.0), (island_in_a_hole(), 512.0)] {
            assert_contained(&rings, material, PATTERNS[index % 5], detail);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nor_on_a_tangled_ring(points in prop::collection::vec((-0.5_f32..0.5, -0.5_f32..0.5), 3..9), pick in 0_usize..35) {
        for detail in [128.0, 256.0] {
            assert_contained(&[points.iter().copied().map(Vec2::from).collect()], MATERIALS[pick % 7], PATTERNS[pick % 5], detail);
        }
    }
}

#[test]
fn clipping_keeps_exactly_the_area_of_the_shape() {
    let everything = Path::line(square(2.0)).closed();
    let drawing = draw(256.0, |sketch| {
        sketch.within(&paths(&island_in_a_hole()), |sketch| sketch.paint(&everything, &Paint::flat(teal())))
    });
    let area: f32 = triangles(&drawing, 0).iter().map(|[a, b, c]| (b - a).perp_dot(c - a).abs() / 2.0).sum();
    assert!((area - 4.0 * (0.48 * 0.48 - 0.28 * 0.28 + 0.08 * 0.08)).abs() < 1e-4, "{area}");
}

fn painted(color: Color, material: Material, density: Density) -> Drawing {
    let paint = Paint::new(color, material).with_density(density).with_shading(false);
    draw(256.0, |sketch| sketch.paint(&Path::line(square(0.5)).closed(), &paint))
}

#[test]
fn density_changes_the_number_of_marks_and_never_the_ground() {
    for &material in &MATERIALS[1..] {
        let steps = [Density::Light, Density::Scribble, Density::Black]
            .map(|density| painted(teal(), material, density));
        assert!(steps.is_sorted_by(|a, b| a.indices(0).len() < b.indices(0).len()), "{material}");
        let ground = painted(teal(), Material::Flat, Density::Light).mesh().vertices()[0].color;
        assert!(steps.iter().all(|step| step.mesh().vertices()[0].color == ground), "{material}");
    }
}

#[test]
fn marks_keep_their_hue_turn_round_on_the_dark_and_are_never_white() {
    for &material in &MATERIALS[1..] {
        let colors = |hex| {
            painted(Color::hex(hex), material, Density::Black)
                .mesh()
                .vertices()
                .iter()
                .map(|v| v.color)
                .collect::<Vec<_>>()
        };
        assert!(colors(0x4a78b0).iter().all(|[r, _, b, _]| b > r), "{material} left the blues");
        assert!(
            colors(0xf5e8d2).iter().all(|color| color[..3].iter().all(|&channel| channel < 63_000)),
            "{material} went white"
        );
        let dark = colors(0x33405a);
        assert_eq!(
            dark.iter().any(|color| color[1] > dark[0][1] * 2),
            material != Material::Charcoal,
            "{material}"
        );
    }
}
