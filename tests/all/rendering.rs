//! The CPU rasteriser.

use menagerie::*;

use crate::support::*;

fn pixels(drawing: &Drawing, background: Background) -> Vec<[u8; 4]> {
    scene_of(drawing, 97, background).render().rgba().as_chunks().0.to_vec()
}

#[test]
fn triangles_that_share_edges_leave_no_seam_and_overlap_nowhere() {
    // Translucent, so that a sample covered twice would show as plainly as one that is missed.
    let sheet = Blob::new([0.03, 0.01], [1.5, 1.4]).path();
    let drawing = draw(2048.0, |sketch| sketch.paint(&sheet, &Paint::flat(teal().with_alpha(0.5))));
    assert!(drawing.indices(0).len() > 300);
    let pixels = pixels(&drawing, Background::Transparent);
    assert!(pixels.iter().all(|pixel| *pixel == pixels[0] && pixel[3] == 128));
}

#[test]
fn hex_colours_come_out_exactly() {
    for grey in 0..=255_u8 {
        let color = Color::hex(u32::from_be_bytes([0, grey, grey, 255 - grey]));
        let drawing =
            draw(64.0, |sketch| sketch.paint(&Path::line(square(0.2)).closed(), &Paint::flat(color)));
        let pixels = pixels(&drawing, Background::Color(Color::hex(0x123456)));
        assert_eq!(
            (pixels[0], pixels[48 * 97 + 48]),
            ([0x12, 0x34, 0x56, 255], [grey, grey, 255 - grey, 255])
        );
    }
}

#[test]
fn a_glow_adds_its_light() {
    let drawing = draw(128.0, |sketch| sketch.glow([0.0, 0.0], 0.4, Color::hex(0x804000)));
    let [r, g, b, _] = pixels(&drawing, Background::Color(Color::hex(0x202020)))[48 * 97 + 48];
    assert!(r > 0x98 && g > 0x58 && b == 0x20);
}

#[test]
fn paper_is_warm_and_grained_and_only_its_speckle_lands_on_ink() {
    let blank = pixels(&draw(64.0, |_| {}), Background::Paper);
    let mean = |channel: usize| {
        blank.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / blank.len() as f32
    };
    assert!(
        [0xef, 0xe9, 0xdd]
            .iter()
            .enumerate()
            .all(|(channel, &wanted)| (mean(channel) - wanted as f32).abs() < 4.0)
    );
    assert!(blank.windows(2).filter(|pair| pair[0] != pair[1]).count() > blank.len() / 2);
    let inked = pixels(
        &draw(64.0, |sketch| sketch.paint(&Path::line(square(1.0)).closed(), &Paint::flat(Color::ink()))),
        Background::Paper,
    );
    let untouched = inked.iter().filter(|pixel| pixel[0].abs_diff(0x2b) < 4).count();
    assert!((inked.len() * 6 / 10..inked.len() * 95 / 100).contains(&untouched), "{untouched}");
}

#[test]
fn a_picture_past_the_limit_is_refused() {
    assert!(
        Picture::of_creature(&Recipe::from_seed(1))
            .with_size(16_385, 8)
            .scene()
            .unwrap_err()
            .to_string()
            .contains("16,384")
    );
    assert!(Picture::of_creature(&Recipe::from_seed(1)).with_size(0, 8).scene().is_err());
}
