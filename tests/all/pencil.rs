//! The pencil's habits, and the letters.

use menagerie::*;

use crate::support::*;

fn stroke(path: &Path, kind: Outline, size: Size) -> Drawing {
    let mut sketch = Sketch::new(3).with_wobble(0.0).with_detail(Detail::for_scale(1024.0));
    sketch.outline(path, kind, Color::ink(), size);
    sketch.finish().unwrap()
}

/// The share of some points that a drawing covers.
fn covered(drawing: &Drawing, points: impl Iterator<Item = Vec2>) -> f32 {
    let triangles = triangles(drawing, 0);
    let hits: Vec<_> = points.map(|point| covers(&triangles, point)).collect();
    hits.iter().filter(|&&hit| hit).count() as f32 / hits.len() as f32
}

fn along(from: [f32; 2], to: [f32; 2]) -> impl Iterator<Item = Vec2> {
    (0..=300).map(move |step| Vec2::from(from).lerp(to.into(), step as f32 / 300.0))
}

#[test]
fn a_sharp_corner_or_a_doubling_back_keeps_its_width_and_throws_no_spike() {
    for end in [[0.5, 0.4], [0.0, 0.05], [0.3, 0.0]] {
        let drawing = stroke(&Path::line([[0.0, 0.0], [0.5, 0.0], end]), Outline::Stroke, Size::L);
        let round_corner = square(0.002).into_iter().map(|offset| offset + Vec2::new(0.5, 0.0));
        assert_eq!(covered(&drawing, round_corner), 1.0, "{end:?}");
        assert!(drawing.mesh().bounds().max.x < 0.53, "{end:?}");
    }
}

#[test]
fn a_loop_has_no_seam_and_no_overshoot() {
    let drawing = stroke(&Path::line(square(0.3)).closed(), Outline::Stroke, Size::M);
    assert_eq!(
        covered(&drawing, along([-0.3, -0.2], [-0.3, -0.3]).chain(along([-0.3, -0.3], [-0.2, -0.3]))),
        1.0
    );
    assert!(drawing.mesh().bounds().size().max_element() < 0.64);
}

#[test]
fn a_line_overshoots_but_a_dash_keeps_its_ends_and_sheds_nothing() {
    let line = stroke(&Path::line([[0.0, 0.0], [1.0, 0.0]]), Outline::Stroke, Size::S);
    assert!(line.mesh().bounds().size().x > 1.012);
    let dash = stroke(&Path::line([[0.0, 0.0], [0.04, 0.0]]), Outline::Stroke, Size::S);
    let size = dash.mesh().bounds().size();
    assert!((0.04..0.05).contains(&size.x) && size.y < 0.0095, "{size}");
    assert!(covers(
        &triangles(&stroke(&Path::line([[0.0, 0.0]]), Outline::Stroke, Size::M), 0),
        Vec2::splat(0.001)
    ));
}

#[test]
fn only_a_sline_lifts_and_only_a_broken_line_has_ghosts() {
    let path = Path::line([[0.0, 0.0], [2.0, 0.0]]);
    let spine = || along([0.0, 0.0], [2.0, 0.0]);
    assert_eq!(covered(&stroke(&path, Outline::Stroke, Size::M), spine()), 1.0);
    assert!((0.7..0.98).contains(&covered(&stroke(&path, Outline::Sline, Size::L), spine())));
    let inks = |kind| {
        let drawing = stroke(&path, kind, Size::M);
        let mut alphas: Vec<_> =
            drawing.mesh().vertices().iter().map(|vertex| vertex.color[3] / 655).collect();
        alphas.sort_unstable();
        alphas.dedup();
        alphas
    };
    assert_eq!(inks(Outline::Stroke), [100]);
    assert_eq!(inks(Outline::Broken), [20, 50, 100]);
}

#[test]
fn the_switch_maps_roles_to_kinds() {
    let path = Blob::new([0.0, 0.0], [0.3, 0.3]).path();
    let mut switched = Sketch::new(1).with_outlines(Outline::Sline, Outline::Broken);
    switched.contour(&path, Color::ink(), Size::M);
    switched.line(&path, Color::ink(), Size::M);
    let named = draw(512.0, |sketch| {
        sketch.outline(&path, Outline::Sline, Color::ink(), Size::M);
        sketch.outline(&path, Outline::Broken, Color::ink(), Size::M);
    });
    assert_eq!(switched.finish().unwrap().mesh(), named.mesh());
}

#[test]
fn boil_frames_differ_and_a_still_is_the_first() {
    let apple = |mut sketch: Sketch| {
        sketch.shape(&Blob::new([0.0, 0.0], [0.3, 0.3]).path(), &Paint::new(teal(), Material::Graphite));
        sketch.finish().unwrap()
    };
    let (boiling, still) = (apple(Sketch::new(1)), apple(Sketch::new(1).with_boil(false)));
    assert_ne!(triangles(&boiling, 0), triangles(&boiling, 1));
    assert_ne!(triangles(&boiling, 1), triangles(&boiling, 2));
    assert_eq!(triangles(&boiling, 0), triangles(&still, 0));
}

#[test]
fn working_in_pixels_gives_the_same_line() {
    let line = |scale: f32| {
        let mut sketch = Sketch::new(1).with_scale(scale);
        sketch.line(&Path::line([[0.0, 0.0], [scale, 0.5 * scale]]), Color::ink(), Size::M);
        triangles(&sketch.finish().unwrap(), 0)
            .into_iter()
            .map(move |corners| corners.map(|corner| corner / scale))
    };
    assert!(line(1.0).eq(line(256.0)));
}

#[test]
fn a_coarser_level_moves_no_mark() {
    for material in MATERIALS {
        let picture = |seed, detail| {
            let mut sketch = Sketch::new(seed).with_detail(Detail::for_scale(detail));
            sketch.shape(&Blob::new([0.0, 0.0], [0.4, 0.4]).path(), &Paint::new(teal(), material));
            scene_of(&sketch.finish().unwrap(), 256, Background::Color(Color::hex(0xffffff))).render()
        };
        let fine = picture(1, 2048.0);
        let [coarse, another_hand] = [(1, 256.0), (2, 2048.0)]
            .map(|(seed, detail)| difference(picture(seed, detail).rgba(), fine.rgba()));
        assert!(coarse < another_hand * 0.5, "{material}: {coarse} against {another_hand}");
    }
}

#[test]
fn every_letter_is_its_own_drawing_and_a_missing_one_is_named() {
    let write = |text: &str| try_draw(256.0, |sketch| sketch.letters(text, [0.0, 0.0], &Letters::new(0.2)));
    let mut seen = std::collections::HashSet::new();
    for glyph in ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(".,:;!?'\"-+=/()&%#*♥★".chars()) {
        let drawing = write(&glyph.to_string()).unwrap();
        assert!(!drawing.indices(0).is_empty() && seen.insert(fingerprint(drawing.mesh())), "{glyph}");
    }
    assert!(write("홍").unwrap_err().to_string().contains('홍'));
}
