//! Draws a pear with `Sketch`, working in pixels: `cargo run --example sketch`.

use menagerie::{Blob, Bounds, Color, Letters, Material, Paint, Path, Scene, Size, Sketch, Vec2};

fn main() -> menagerie::Result<()> {
    // At 400 of our units to a world unit, the line is as heavy as on a creature 400 pixels tall.
    let mut sketch = Sketch::new(7).with_scale(400.0);

    let pear = Blob::new([250.0, 230.0], [115.0, 140.0]).with_taper(0.5).with_seed(3).path();
    let paint = Paint::new(Color::hex(0xd4b84e), Material::Watercolor).with_offset([5.0, -3.0]);
    sketch.shape(&pear, &paint);

    let leaf = Path::curve([[262.0, 400.0], [300.0, 438.0], [360.0, 435.0], [318.0, 392.0]]).closed();
    sketch.shape(&leaf, &Paint::new(Color::hex(0x84a55e), Material::Graphite));
    sketch.line(&Path::curve([[250.0, 355.0], [254.0, 395.0], [272.0, 425.0]]), Color::ink(), Size::L);

    let letters = Letters::new(30.0);
    sketch.letters("A pear", [250.0 - letters.width("A pear") / 2.0, 30.0], &letters);

    let mut scene = Scene::new(500, 500, Bounds { min: Vec2::ZERO, max: Vec2::splat(500.0) })?;
    scene.add_drawing(&sketch.finish()?, 0);
    scene.save_png("pear.png")?;
    println!("wrote pear.png");
    Ok(())
}
