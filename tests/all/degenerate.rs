//! Odd input gives finite triangles or an error.

use menagerie::*;

use crate::support::*;

/// Every way to draw a path: `true` if it drew, `false` if it was refused.
fn attempts(path: &Path) -> Vec<bool> {
    let mut results = Vec::new();
    for kind in [Outline::Stroke, Outline::Sline, Outline::Broken] {
        results.push(try_draw(128.0, |sketch| sketch.outline(path, kind, Color::ink(), Size::M)));
    }
    for material in MATERIALS {
        results.push(try_draw(128.0, |sketch| {
            sketch.shape(path, &Paint::new(teal(), material).with_pattern(Pattern::Patches, teal()))
        }));
    }
    for (index, &material) in Material::ALL.iter().enumerate() {
        let turn = index + format!("{path:?}").len();
        let paint =
            Paint::new(teal(), material).with_ground(Ground::Bare).with_density(Density::ALL[turn % 5]);
        let mut sketch =
            Sketch::new(1).with_detail(Detail::for_scale(128.0)).with_tool(material).with_boil(false);
        sketch.shape(path, &paint.with_pattern(Pattern::ALL[turn / 5 % 5], teal()));
        sketch.line(path, teal(), Size::M);
        results.push(sketch.finish());
    }
    results.push(try_draw(128.0, |sketch| sketch.plush(path, &Plush::new(teal()))));
    results.push(try_draw(128.0, |sketch| sketch.fur(path, &Fur::scribble(teal()))));
    results.push(try_draw(128.0, |sketch| sketch.line(&path.crumpled(0.05, 1).chaikin(2), teal(), Size::S)));
    for mesh in results.iter().flatten().map(Drawing::mesh) {
        assert!(mesh.vertices().iter().all(|vertex| vertex.position.is_finite()), "{path:?}");
        assert!(mesh.indices().iter().all(|&index| (index as usize) < mesh.vertices().len()), "{path:?}");
    }
    results.iter().map(Result::is_ok).collect()
}

#[test]
fn empty_repeated_doubled_and_crossed_paths_draw() {
    let lists: [&[[f32; 2]]; 6] = [
        &[],
        &[[0.3, 0.3]],
        &[[0.3, 0.3]; 5],
        &[[0.0, 0.0], [0.0, 0.0], [0.5, 0.0], [0.5, 0.0], [0.5, 0.5]],
        &[[0.0, 0.0], [100.0, 0.0], [98.0, 0.0]],
        &[[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]],
    ];
    for points in lists.map(|list| list.iter().copied()) {
        for path in
            [Path::line(points.clone()), Path::line(points.clone()).closed(), Path::curve(points.clone())]
        {
            assert!(attempts(&path).iter().all(|&drew| drew), "{path:?}");
        }
    }
}

#[test]
fn nan_and_absurd_lengths_are_refused_by_name() {
    for (x, cause) in [(f32::NAN, "not finite"), (f32::INFINITY, "not finite"), (8e14, "10,000 world units")]
    {
        let path = Path::line([[0.0, 0.0], [x, 0.0]]);
        assert!(attempts(&path).iter().all(|&drew| !drew));
        let error = try_draw(128.0, |sketch| sketch.line(&path, teal(), Size::M)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(Sketch::new(1).with_scale(0.0).finish().is_err());
    assert!(Sketch::new(1).with_wobble(f32::NAN).finish().is_err());
    assert!(try_draw(128.0, |sketch| sketch.letters("A", [0.0, 0.0], &Letters::new(f32::NAN))).is_err());
    assert!(try_draw(128.0, |sketch| sketch.glow([0.0, 0.0], f32::NAN, teal())).is_err());
}

#[test]
fn a_shape_a_hundredth_or_a_hundred_times_the_usual_size_draws_or_names_the_limit() {
    let ball = |radius: f32| Blob::new([0.0, 0.0], [radius, radius]).path();
    assert!(attempts(&ball(0.003)).iter().all(|&drew| drew));
    assert!(attempts(&ball(30.0)).iter().any(|&drew| drew));
    let error =
        try_draw(128.0, |sketch| sketch.paint(&ball(3000.0), &Paint::new(teal(), Material::Graphite)))
            .unwrap_err();
    assert!(error.to_string().contains("4 million triangles"), "{error}");
    for material in [Material::Graphite, Material::Watercolor, Material::Oil] {
        let paint = Paint::new(teal(), material).with_ground(Ground::Bare);
        let error = try_draw(128.0, |sketch| sketch.paint(&ball(3000.0), &paint)).unwrap_err();
        assert!(error.to_string().contains("4 million triangles"), "{error}");
    }
}

proptest::proptest! {
    #![proptest_config(seeded(48))]

    /// The points lie on a coarse grid, so that they often repeat, line up and cross.
    #[test]
    fn any_small_path_draws(points in proptest::collection::vec((-4_i8..=4, -4_i8..=4), 0..10), smooth: bool, closed: bool, scale in 0_u8..4) {
        let points = points.into_iter().map(|(x, y)| Vec2::new(x.into(), y.into()) * [1e-6, 1e-3, 0.02, 0.15][usize::from(scale)]);
        let path = if smooth { Path::curve(points) } else { Path::line(points) };
        let path = if closed { path.closed() } else { path };
        assert!(attempts(&path).into_iter().all(|drew| drew));
    }
}
