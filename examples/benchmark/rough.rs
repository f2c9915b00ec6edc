//! Hatched and outlined discs, from paths to pixels, beside roughr and tiny-skia.

use std::f32::consts::PI;

use menagerie::{
    Background, Blob, Bounds, Color, Density, Detail, Material, Paint, Result, Scene, Size, Sketch, Vec2,
};
use palette::Srgba;
use rough_tiny_skia::SkiaGenerator;
use roughr::core::{FillStyle, OptionsBuilder};

use super::{in_turns, report};

const SIZE: [u32; 2] = [1600, 1000];
const UNIT_PX: f32 = 220.0;
const RADIUS_PX: f32 = 66.0;
/// Light graphite lays one stroke to this many square pixels, so about 70 to a disc.
const STROKE_AREA: f32 = 0.13 * UNIT_PX * 0.031 * UNIT_PX;
/// roughr goes twice along each line, right across the disc. This gap gives it as many strokes.
const GAP_PX: f32 = 2.0 * 2.0 * RADIUS_PX / (PI * RADIUS_PX * RADIUS_PX / STROKE_AREA);

fn centres() -> impl Iterator<Item = Vec2> {
    (0..77_u8)
        .map(|index| Vec2::new(f32::from(index % 11) * 144.0 + 80.0, f32::from(index / 11) * 140.0 + 80.0))
}

fn ours(seed: u64) -> Result<menagerie::Image> {
    let mut sketch =
        Sketch::new(seed).with_scale(UNIT_PX).with_detail(Detail::for_scale(UNIT_PX)).with_boil(false);
    let paint =
        Paint::new(Color::hex(0x6f9a9c), Material::Graphite).with_density(Density::Light).with_shading(false);
    for centre in centres() {
        let disc = Blob::new(centre, [RADIUS_PX; 2]).path();
        sketch.paint(&disc, &paint);
        sketch.contour(&disc, Color::ink(), Size::M);
    }
    let view = Bounds::around([Vec2::ZERO, Vec2::from(SIZE.map(|side| side as f32))]);
    let mut scene = Scene::new(SIZE[0], SIZE[1], view)?.with_background(Background::Transparent);
    scene.add_drawing(&sketch.finish()?, 0);
    Ok(scene.render())
}

fn theirs(seed: u64) -> Option<tiny_skia::Pixmap> {
    let mut options = OptionsBuilder::default();
    options.seed(seed).stroke(Srgba::new(0.17, 0.15, 0.14, 1.0)).stroke_width(2.2);
    options
        .fill(Srgba::new(0.43, 0.6, 0.61, 1.0))
        .fill_style(FillStyle::Hachure)
        .fill_weight(1.4)
        .hachure_gap(GAP_PX);
    let (generator, mut pixels) =
        (SkiaGenerator::new(options.build().ok()?), tiny_skia::Pixmap::new(SIZE[0], SIZE[1])?);
    centres().for_each(|centre| {
        generator.circle::<f32>(centre.x, centre.y, 2.0 * RADIUS_PX).draw(&mut pixels.as_mut())
    });
    Some(pixels)
}

pub(super) fn compare() -> Result<()> {
    ours(0)?;
    let times = in_turns(2, |rival, seed| match rival {
        0 => (ours(seed).ok(), None),
        _ => (None, Some(theirs(seed).expect("the options and the size are sound"))),
    });
    let [ours, theirs] = [times[0], times[1]];
    report(
        "77 hatched, outlined discs to pixels",
        ours,
        "ms",
        &format!("roughr {theirs:.1}: {:.1}x, target 8x", theirs / ours),
    );
    Ok(())
}
