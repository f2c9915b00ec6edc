use unicode_segmentation::UnicodeSegmentation;

use super::*;
use crate::geometry::{Bounds, Detail, Path, Vec2, vec2};
use crate::medium::{Letters, Sketch};

fn text(text: &str) -> Text {
    Text::new(text).unwrap()
}

fn shapes(text: &Text) -> Vec<&Vec<Path>> {
    text.blots.iter().flat_map(|blot| blot.shapes.iter()).collect()
}

/// How many separate marks there are, and how many holes in them.
fn marks_and_holes(written: &str) -> (usize, usize) {
    let text = text(written);
    (shapes(&text).len(), shapes(&text).iter().map(|shape| shape.len() - 1).sum())
}

#[test]
fn holes_are_counted_by_parity() {
    let counts = [
        ("8", (1, 2)),
        ("B", (1, 2)),
        ("%", (3, 2)),
        ("8B%", (5, 6)),
        ("Zoë", (5, 2)),
        ("ㅇ", (1, 1)),
        ("©", (2, 1)),
        ("く", (1, 0)),
    ];
    for (written, counts) in counts {
        assert_eq!(marks_and_holes(written), counts, "{written}");
    }
    assert_eq!(marks_and_holes("홍길동").1, 3);
}

#[test]
fn a_hole_stays_open_in_every_frame_and_each_frame_differs() {
    let (ring, mut sketch) = (text("O"), Sketch::new(3).with_detail(Detail::for_scale(128.0)));
    sketch.text(&ring, Vec2::ZERO, &Letters::new(1.0));
    let (drawing, Bounds { min, max }) = (sketch.finish().unwrap(), ring.bounds());
    let corners = |frame| -> Vec<_> {
        drawing
            .indices(frame)
            .iter()
            .map(|&index| drawing.mesh().vertices()[index as usize].position)
            .collect()
    };
    let inked = |frame, point: Vec2| {
        corners(frame).as_chunks().0.iter().any(|&[a, b, c]: &[Vec2; 3]| {
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(point - from) > 0.0);
            sides[0] == sides[1] && sides[1] == sides[2]
        })
    };
    for frame in 0..3 {
        assert!(!inked(frame, min.midpoint(max)) && inked(frame, vec2(min.x + 0.08, 0.5)));
        assert_ne!(corners(frame), corners(frame + 1));
    }
}

#[test]
fn every_bundled_script_needs_no_system_font() {
    for name in [
        "Zoë",
        "Nguyễn",
        "홍길동",
        "さくら",
        "Ελένη",
        "Жанна",
        "سارة",
        "שרה",
        "प्रिया",
        "สมชาย",
        "👩‍🚀",
        "1️⃣",
        "8B%",
    ] {
        assert!(
            name.graphemes(true).all(|cluster| fonts::bundled(cluster, &fonts::Embedded).unwrap().is_some()),
            "{name}"
        );
        assert!(text(name).bounds().size().cmpgt(Vec2::splat(0.7)).all(), "{name}");
    }
}

#[test]
fn pairs_are_kerned_and_letters_joined() {
    assert!(text("AV").width() < text("A").width() + text("V").width() - 0.03);
    // Joined, these three are one mark. With a non-joiner between each, they stand apart.
    assert_eq!([marks_and_holes("سلم").0, marks_and_holes("س\u{200c}ل\u{200c}م").0], [1, 3]);
    assert!(text("👩‍🚀").width() < 0.6 * text("👩🚀").width());
    assert!(text("क्ष").width() < 0.8 * text("कष").width());
}

#[test]
fn right_to_left_words_run_backward_and_numbers_in_them_do_not() {
    let outlines = |written: &str| shapes(&text(written)).into_iter().cloned().collect::<Vec<_>>();
    let each = |written: &str| written.chars().flat_map(|c| outlines(&c.to_string())).collect::<Vec<_>>();
    assert_eq!(outlines("שר 17"), each("17רש"));
    assert_eq!(outlines("I שר L"), each("IרשL"));
}

#[test]
fn accents_are_the_same_however_they_are_encoded_and_lines_end_any_way() {
    assert_eq!(shapes(&text("Nguye\u{302}\u{303}n")), shapes(&text("Nguyễn")));
    let two_lines = text("H\nH").bounds();
    assert!(two_lines.size().y > 2.5);
    for written in ["H\r\nH", "H\rH", "H\u{2028}H"] {
        assert_eq!(text(written).bounds(), two_lines);
    }
}

#[test]
fn a_character_that_no_font_holds_is_a_box_and_is_named() {
    let odd = text("\u{378}\u{378}");
    assert_eq!((odd.missing(), marks_and_holes("\u{378}\u{378}")), (&["\u{378}".to_owned()][..], (2, 2)));
    assert!(text("a\u{200b}\u{7}\t\u{3000}b").missing().is_empty());
}

#[test]
fn any_text_within_the_limit_is_drawn() {
    let pool: Vec<_> =
        "a \u{301}\u{200d}\u{202e}\u{2067}\u{fe0f}سلاּשि्कั้ㅎᄒ\u{1161}👩🚀\n\0﷽".chars().collect();
    let jumble = |seed| {
        (0..30)
            .map(|at| pool[crate::geometry::Seed::new(seed).with(at).bits() as usize % pool.len()])
            .collect()
    };
    for written in
        (0..40).map(jumble).chain([String::new(), format!("a{}", "\u{301}".repeat(500)), "ـ".repeat(300)])
    {
        let mut sketch = Sketch::new(1).with_detail(Detail::for_scale(32.0)).with_boil(false);
        sketch.text(&text(&written), Vec2::ZERO, &Letters::new(0.2));
        assert!(sketch.finish().unwrap().mesh().bounds().size().is_finite(), "{written:?}");
    }
    assert!(Text::new(&"a".repeat(10_001)).unwrap_err().to_string().contains("10,000"));
}
