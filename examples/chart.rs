//! A bar chart, drawn by hand and measured in pixels: `cargo run --example chart`.

use menagerie::{Bounds, Color, Letters, Material, Paint, Path, Scene, Size, Sketch, Text, Vec2};

const NAPS: [(&str, u8, u32); 4] =
    [("Zoë", 9, 0xd9694a), ("홍길동", 14, 0x6f9a9c), ("سارة", 6, 0xdcb253), ("Ελένη", 11, 0x8fa56e)];

/// Centres a text on a point of its baseline.
fn label(sketch: &mut Sketch, text: &str, [x, y]: [f32; 2], height: f32) -> menagerie::Result<()> {
    let text = Text::new(text)?;
    sketch.text(&text, [x - 0.5 * text.width() * height, y], &Letters::new(height));
    Ok(())
}

fn main() -> menagerie::Result<()> {
    let mut sketch = Sketch::new(3).with_scale(220.0);
    for ((name, naps, color), x) in NAPS.into_iter().zip([120.0, 250.0, 380.0, 510.0]) {
        let top = 70.0 + 18.0 * f32::from(naps);
        let bar = Path::line([[x - 42.0, 70.0], [x + 42.0, 70.0], [x + 42.0, top], [x - 42.0, top]]).closed();
        sketch.shape(&bar, &Paint::new(Color::hex(color), Material::Graphite).with_offset([3.0, -2.0]));
        label(&mut sketch, name, [x, 34.0], 19.0)?;
        label(&mut sketch, &naps.to_string(), [x, top + 12.0], 17.0)?;
    }
    sketch.line(&Path::line([[40.0, 70.0], [600.0, 70.0]]), Color::ink(), Size::L);
    sketch.letters("Naps this week", [40.0, 385.0], &Letters::new(26.0).with_size(Size::L));

    let mut scene = Scene::new(640, 440, Bounds::around([Vec2::ZERO, Vec2::new(640.0, 440.0)]))?;
    scene.add_drawing(&sketch.finish()?, 0);
    scene.save_png("chart.png")?;
    scene.save_svg("chart.svg")?;
    println!("wrote chart.png and chart.svg");
    Ok(())
}
