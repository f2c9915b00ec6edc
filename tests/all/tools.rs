//! The tools on a bare ground, and drawing with few inks.

use std::collections::HashSet;

use menagerie::*;

use crate::support::*;

const SIDE: usize = 256;
const PAPER: u32 = 0xffffff;

fn bare(color: Color, material: Material) -> Paint {
    Paint::new(color, material).with_ground(Ground::Bare).with_shading(false)
}

fn sheet() -> Sketch {
    Sketch::new(1).with_detail(Detail::for_scale(SIDE as f32)).with_paper(Color::hex(PAPER))
}

fn pixels(sketch: Sketch) -> Vec<[u8; 4]> {
    let scene = scene_of(&sketch.finish().unwrap(), SIDE as u32, Background::Color(Color::hex(PAPER)));
    scene.render().rgba().as_chunks().0.to_vec()
}

/// How dark each pixel is, from 0 to 255, in a patch that is larger than the picture.
fn swatch(mut sketch: Sketch, paint: &Paint) -> Vec<f32> {
    sketch.paint(&Path::line(square(0.55)), paint);
    pixels(sketch).iter().map(|pixel| 255.0 - f32::from(pixel[1])).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len();
    values.sum::<f32>() / count as f32
}

/// The sizes of the separate marks.
fn marks(darkness: &[f32]) -> Vec<usize> {
    let inked = darkness.iter().map(|&dark| dark > 25.0).collect();
    crate::pieces::pieces(inked, SIDE).into_iter().filter(|&size| size > 2).collect()
}

/// From 0 if marks run every way to 1 if they all run one way.
fn alignment(darkness: &[f32]) -> f32 {
    let mut doubled = Vec2::ZERO;
    let mut total = 0.0;
    for at in SIDE..darkness.len() - SIDE {
        let slope = Vec2::new(darkness[at + 1] - darkness[at - 1], darkness[at + SIDE] - darkness[at - SIDE]);
        doubled += slope.rotate(slope);
        total += slope.length_squared();
    }
    doubled.length() / total
}

fn grey_swatches(material: Material) -> [Vec<f32>; 5] {
    let paint = bare(Color::hex(0x777777), material);
    std::array::from_fn(|index| swatch(sheet(), &paint.with_density(Density::ALL[index])))
}

#[test]
fn in_every_tool_the_densities_differ_in_grey_alone() {
    for &material in Material::ALL.iter().filter(|each| ![Material::Flat, Material::Line].contains(each)) {
        let swatches = grey_swatches(material);
        for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let apart = mean(swatches[a].iter().zip(&swatches[b]).map(|(a, b)| (a - b).abs()));
            assert!(apart > 5.0, "{material}: {} and {} differ by {apart}", Density::ALL[a], Density::ALL[b]);
        }
        let [light, .., black] = swatches.map(|swatch| mean(swatch.into_iter()));
        assert!(black > light + 5.0, "{material}: {light} and {black}");
    }
}

#[test]
fn the_densities_are_different_marks_and_not_amounts_of_one() {
    for material in [Material::Graphite, Material::Crayon, Material::Ink, Material::Marker] {
        let [light, stipple, scribble, hatch, black] = grey_swatches(material);
        let covered = |swatch: &[f32]| marks(swatch).iter().sum::<usize>() as f32 / swatch.len() as f32;
        let largest = |swatch: &[f32]| *marks(swatch).iter().max().unwrap() as f32 / swatch.len() as f32;
        assert!(
            covered(&light) < 0.45 && covered(&black) > 0.65,
            "{material}: {} {}",
            covered(&light),
            covered(&black)
        );
        assert!(marks(&stipple).len() > 150 && largest(&stipple) < 0.01, "{material} has no dots");
        assert!(largest(&scribble) > 0.5 * covered(&scribble), "{material} has no one line");
        assert!(alignment(&hatch) > alignment(&stipple) + 0.25, "{material} has no parallels");
    }
}

#[test]
fn flat_is_a_plain_fill_on_either_ground() {
    let flat = Paint::flat(teal());
    assert_eq!(swatch(sheet(), &flat), swatch(sheet(), &flat.with_ground(Ground::Bare)));
}

#[test]
fn crayon_and_line_keep_their_colour_on_a_filled_ground() {
    for material in [Material::Crayon, Material::Line] {
        let filled = swatch(sheet(), &Paint::new(teal(), material));
        assert!(filled.iter().all(|&dark| dark > 80.0), "{material}");
    }
    assert!(swatch(sheet(), &bare(teal(), Material::Line)).iter().all(|&dark| dark == 0.0));
}

#[test]
fn marks_stay_near_their_shape() {
    let ball = Blob::new([0.0, 0.0], [0.3, 0.3]).with_lumps(0.0).path();
    for (&material, &density) in
        Material::ALL.iter().flat_map(|each| Density::ALL.iter().map(move |other| (each, other)))
    {
        for (ground, most) in [(Ground::Filled, material.bleed() + 0.9 / 128.0), (Ground::Bare, 0.17)] {
            let paint = Paint::new(teal(), material).with_ground(ground).with_density(density);
            let drawing = draw(128.0, |sketch| (0..6).for_each(|_| sketch.paint(&ball, &paint)));
            let reach =
                drawing.mesh().vertices().iter().map(|vertex| vertex.position.length()).fold(0.0, f32::max);
            assert!(reach - 0.3 <= most, "{material} at {density} on {ground} strays {}", reach - 0.3);
        }
    }
}

#[test]
fn a_shape_in_line_hides_the_lines_behind_it_unless_its_paper_is_clear() {
    let inside = |paper: Color| {
        let mut sketch = sheet().with_paper(paper);
        for x in [-0.25, 0.0] {
            sketch.shape(
                &Blob::new([x, 0.0], [0.3, 0.3]).with_lumps(0.0).path(),
                &bare(teal(), Material::Line),
            );
        }
        let row = &pixels(sketch)[SIDE * SIDE / 2..][SIDE / 4..SIDE * 3 / 4];
        row.iter().filter(|pixel| pixel[0] < 250).count()
    };
    assert_eq!(inside(Color::hex(PAPER)), 0);
    assert!(inside(Color::hex(PAPER).with_alpha(0.0)) > 1);
}

#[test]
fn dry_tools_are_redrawn_in_each_frame_while_a_wash_holds_still_under_its_line() {
    let ball = Blob::new([0.0, 0.0], [0.3, 0.3]).path();
    let kept = |drawing: Drawing| {
        let [first, second] =
            [0, 1].map(|frame| HashSet::<_>::from_iter(drawing.indices(frame).iter().copied()));
        first.intersection(&second).count() as f32 / first.len() as f32
    };
    let tone = |material| kept(draw(256.0, |sketch| sketch.paint(&ball, &bare(teal(), material))));
    assert!(tone(Material::Graphite) < 0.1 && tone(Material::Crayon) < 0.1);
    assert_eq!(tone(Material::Watercolor), 1.0);
    let line = draw(256.0, |sketch| sketch.edge(&ball, &bare(teal(), Material::Watercolor), Size::M));
    assert_ne!(triangles(&line, 0), triangles(&line, 1));
}

fn portrait(seed: u64, settings: &str) -> Vec<[u8; 4]> {
    let mut recipe = Cast::named("storybook").unwrap().roll(seed);
    for setting in settings.split_whitespace() {
        recipe.set(&setting.parse().unwrap());
    }
    let picture = Picture::of_creature(&recipe).with_size(170, 170).with_background(Background::Transparent);
    picture
        .scene()
        .unwrap()
        .render()
        .rgba()
        .as_chunks()
        .0
        .iter()
        .copied()
        .filter(|pixel| pixel[3] > 200)
        .collect()
}

#[test]
fn mono_has_no_colour_and_spot_has_only_one() {
    let mut blue = 0;
    for (seed, material) in (0..18).zip(Material::ALL.iter().cycle()) {
        let ground = Ground::ALL[seed as usize / 9];
        let settings = format!(
            "surface.material={material} surface.ground={ground} colors.ink=222 colors.paper=eee colors.accent=25c"
        );
        for [r, g, b, _] in portrait(seed, &format!("{settings} colors.mode=mono")) {
            assert!(
                r.max(g).max(b) - r.min(g).min(b) <= 12,
                "{seed}: {material} on {ground} has {r} {g} {b}"
            );
        }
        for [r, g, b, _] in portrait(seed, &format!("{settings} colors.mode=spot")) {
            assert!(r.max(g).saturating_sub(b) <= 12, "{seed}: {material} on {ground} has {r} {g} {b}");
            blue += usize::from(b.saturating_sub(r) > 60);
        }
    }
    assert!(blue > 1000, "{blue}");
}

#[test]
fn in_mono_a_darker_colour_is_a_darker_tone_and_skin_keeps_its_value() {
    for &material in Material::ALL.iter().filter(|&&each| each != Material::Line) {
        for skin in [false, true] {
            let tones = [0xf3d3b6, 0xd9a074, 0x8a5a3f, 0x3b2219].map(|color| {
                let paint = bare(Color::hex(color), material).with_skin(skin);
                mean(swatch(sheet().with_color_mode(ColorMode::Mono), &paint).into_iter())
            });
            assert!(
                tones.windows(2).all(|pair| pair[1] > pair[0] + 8.0),
                "{material}, skin {skin}: {tones:?}"
            );
        }
    }
}

#[test]
fn a_figure_is_backed_in_its_own_paper() {
    let pixels = portrait(7, "surface.ground=bare surface.material=line colors.paper=ffe9a8");
    let backed = pixels.iter().filter(|&&pixel| pixel == [0xff, 0xe9, 0xa8, 255]).count();
    assert!(backed > pixels.len() / 2, "{backed} of {}", pixels.len());
}
