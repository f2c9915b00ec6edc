//! Bézier curves, lines of any width, and transforms.

use menagerie::{Affine2, Blob, Color, Drawing, Material, Paint, Path, Size, Sketch, Vec2};

use crate::support::{covers, draw, teal, triangles, try_draw};

/// Four cubics, which stay within 0.03% of the true circle.
fn circle(radius: f32) -> Path {
    let mut path = Path::line([Vec2::X * radius]);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let from = way * radius;
        let to = from.perp();
        path = path.cubic_to(from + to * 0.5523, to + from * 0.5523, to);
    }
    path.closed()
}

fn positions(drawing: &Drawing) -> Vec<Vec2> {
    drawing.mesh().vertices().iter().map(|vertex| vertex.position).collect()
}

fn scaled(x: f32, y: f32) -> Affine2 {
    Affine2::from_scale(Vec2::new(x, y))
}

#[test]
fn beziers_fill_a_shape_with_a_hole_as_finely_as_the_detail_asks() {
    for pixels in [32.0, 1024.0] {
        let ring = draw(pixels, |sketch| sketch.paint(&[circle(0.5), circle(0.25)], &Paint::flat(teal())));
        let triangles = triangles(&ring, 0);
        let area: f32 = triangles.iter().map(|&[a, b, c]| (b - a).perp_dot(c - a).abs() / 2.0).sum();
        assert!((area - 0.589).abs() < 0.5 / pixels, "{area}");
        assert!(covers(&triangles, Vec2::new(0.3, 0.2)) && !covers(&triangles, Vec2::new(0.1, 0.1)));
    }
}

#[test]
fn a_quadratic_is_a_parabola() {
    let arch = Path::line([[-1.0, 0.0]]).quadratic_to([0.0, 2.0], [1.0, 0.0]);
    let points = positions(&draw(256.0, |sketch| sketch.line(&arch, teal(), Size::S)));
    assert!(points.len() > 100 && points.iter().all(|at| (1.0 - at.x * at.x - at.y).abs() < 0.05));
    let roof = arch.line_to([0.0, -1.0]).closed().crumpled(0.0, 1).chaikin(1);
    let bounds = draw(256.0, |sketch| sketch.paint(&roof, &Paint::flat(teal()))).mesh().bounds();
    assert!(bounds.max.y <= 1.0 && bounds.min.y < -0.8, "{bounds:?}");
}

#[test]
fn a_line_is_as_wide_as_asked_in_the_callers_units() {
    for width in [2.0, 20.0, 200.0] {
        let mut sketch = Sketch::new(1).with_scale(200.0).with_wobble(0.0);
        sketch.line_of_width(&Path::line([[0.0, 0.0], [900.0, 0.0]]), teal(), width);
        let drawn = sketch.finish().unwrap().mesh().bounds().size().y;
        assert!((width..width + 6.0).contains(&drawn), "{width} came out as {drawn}");
    }
}

#[test]
fn transforms_nest_and_mirror_and_end_with_their_call() {
    let apple = |sketch: &mut Sketch| {
        sketch.shape(&Blob::new([30.0, 0.0], [20.0, 30.0]).path(), &Paint::new(teal(), Material::Oil));
    };
    let outer = Affine2::from_translation(Vec2::new(50.0, 10.0)) * scaled(-0.001, 0.001);
    let inner = scaled(1000.0, 1000.0);
    let [mut plain, mut nested] = [1, 1].map(|seed| Sketch::new(seed).with_scale(100.0));
    apple(&mut plain);
    nested.transformed(outer, |sketch| sketch.transformed(inner, apple));
    let [plain, nested] = [plain, nested].map(|mut sketch| {
        sketch.line(&Path::line([[1.0, 2.0]]), teal(), Size::M);
        positions(&sketch.finish().unwrap())
    });
    assert_eq!((plain.len(), plain.last()), (nested.len(), nested.last()));
    for (before, after) in plain.iter().zip(nested).take(plain.len() / 2) {
        assert!(Vec2::new(50.0 - before.x, 10.0 + before.y).distance(after) < 0.01);
    }
}

#[test]
fn what_is_enlarged_is_cut_more_finely() {
    let disc = |sketch: &mut Sketch| sketch.paint(&circle(0.5), &Paint::flat(teal()));
    let enlarged = draw(64.0, |sketch| sketch.transformed(scaled(16.0, 16.0), disc));
    assert_eq!(positions(&enlarged).len(), positions(&draw(1024.0, disc)).len());
}

#[test]
fn wild_numbers_are_refused() {
    let dash = Path::line([[0.0, 0.0], [0.3, 0.1]]);
    let paint = Paint::new(teal(), Material::Ink);
    for wild in [f32::NAN, f32::INFINITY, 1e9, -1e30, f32::MAX, 0.0] {
        assert!(try_draw(64.0, |sketch| sketch.line_of_width(&dash, Color::ink(), wild)).is_err(), "{wild}");
        let clipped = try_draw(64.0, |sketch| {
            sketch.within(&circle(1.0), |sketch| {
                sketch.transformed(scaled(wild, wild), |sketch| sketch.shape(&circle(0.1), &paint));
            });
        });
        assert!(clipped.is_err(), "{wild}");
        let curve =
            Path::default().quadratic_to([wild, 0.0], [0.0, 0.0]).cubic_to([0.0, wild], [0.0; 2], [0.0; 2]);
        assert_eq!(try_draw(64.0, |sketch| sketch.shape(&curve, &paint)).is_ok(), wild == 0.0, "{wild}");
    }
    assert!(try_draw(64.0, |sketch| sketch.line_of_width(&dash, Color::ink(), -0.1)).is_err());
    for width in [1e-42, 100.0] {
        let drawing = draw(4096.0, |sketch| sketch.line_of_width(&dash, Color::ink(), width));
        assert!(positions(&drawing).iter().all(|point| point.is_finite()));
    }
}
