//! Sheets that show the medium itself.

use super::page::{label, sheet};
use crate::Result;
use crate::geometry::{Blob, Color, Frame, Path, curve, vec2};
use crate::keyword::Keyword;
use crate::medium::{Density, Fur, Ground, Letters, Material, Outline, Paint, Pattern, Size, Sketch};
use crate::scene::Scene;

/// A column for each material: its five densities, a dark colour, and a pattern on a shape with a hole.
pub(super) fn materials(seed: u64, ground: Ground) -> Result<Scene> {
    const CELL: f32 = 0.72;
    const COLORS: [u32; 7] = [0xf0cfa8, 0xdcb253, 0x8fb3b0, 0xd7836a, 0x8fa56e, 0x3a4160, 0xd7a3a0];
    let mut scene = sheet(vec2((Material::ALL.len() as f32 + 0.8) * CELL, 7.0 * CELL + 0.16))?;
    let mut sketch = Sketch::new(seed).with_detail(scene.detail()).with_boil(false);
    let centre =
        |column: usize, row: usize| vec2(column as f32 + 1.3, -(row as f32) - 0.5) * CELL - vec2(0.0, 0.16);
    for (column, &material) in Material::ALL.iter().enumerate() {
        label(&mut sketch, &material.to_string(), centre(column, 0).with_y(-0.1), 0.062);
        for (row, color) in COLORS.map(Color::hex).into_iter().enumerate() {
            let blob = |radius: f32| {
                Blob::new(centre(column, row), [radius, radius * 0.96])
                    .with_seed((row * 7 + column) as u64)
                    .path()
            };
            let usual =
                if ground == Ground::Bare && color.is_dark() { Density::Black } else { Density::Hatch };
            let density = Density::ALL.get(row).copied().unwrap_or(usual);
            let paint = Paint::new(color, material)
                .with_ground(ground)
                .with_density(density)
                .with_offset([0.011, -0.007]);
            match row {
                6 => {
                    let pattern = Pattern::ALL[column % Pattern::ALL.len()];
                    let rings = [blob(0.3), blob(0.12), blob(0.05)];
                    sketch.shape(&rings, &paint.with_pattern(pattern, color.deeper(0.45)));
                }
                _ => sketch.shape(&blob(0.3), &paint),
            }
        }
    }
    for (row, name) in Density::NAMES.iter().chain(&["dark", "pattern"]).enumerate() {
        label(&mut sketch, name, centre(0, row).with_x(0.26), 0.055);
    }
    scene.add_drawing(&sketch.finish()?, 0);
    Ok(scene)
}

/// A row for each kind of outline at its three sizes; then fur and the stroke letters.
pub(super) fn outlines(seed: u64) -> Result<Scene> {
    let mut scene = sheet(vec2(3.6, 2.85))?;
    let mut sketch = Sketch::new(seed).with_detail(scene.detail()).with_boil(false);
    let ink = Color::ink();
    for (row, &kind) in Outline::ALL.iter().enumerate() {
        let y = -0.3 - row as f32 * 0.5;
        label(&mut sketch, &kind.to_string(), vec2(0.22, y), 0.055);
        for (column, &size) in Size::ALL.iter().enumerate() {
            let cell = Frame::at(vec2(1.0 + column as f32 * 1.03, y));
            label(&mut sketch, &size.to_string(), vec2(cell.origin().x, -0.06), 0.055);
            let paths = [
                cell.put(
                    Blob::new([-0.28, 0.0], [0.17, 0.16])
                        .with_square(0.2 * column as f32)
                        .with_seed(row as u64)
                        .path(),
                ),
                curve![cell;
                    o(-0.04, -0.14) o(0.04, 0.12) o(0.14, 0.02)
                    v(0.22, -0.14) v(0.3, 0.15) v(0.33, -0.05) v(0.46, -0.03)
                ],
                curve![cell; v(0.34, -0.14) v(0.38, -0.14)],
                curve![cell; v(0.44, -0.14)],
            ];
            for path in &paths {
                sketch.outline(path, kind, ink, size);
            }
        }
    }
    label(&mut sketch, "fur", vec2(0.22, -1.85), 0.055);
    for (column, passes) in [1, 3, 6].into_iter().enumerate() {
        let arc = Path::arc([1.0 + column as f32 * 1.03, -1.95], [0.3, 0.2], 0.1, 3.0);
        sketch.fur(&arc, &Fur::scribble(ink).with_passes(passes).with_spread(0.02 * passes as f32));
    }
    let texts = [
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "0123456789 .,:;!?'\"-+=/()[]&%#*@ ♥★",
        "Sphinx of black quartz, judge my vow!",
    ];
    for (row, (text, &size)) in texts.into_iter().zip(Size::ALL).enumerate() {
        let letters = Letters::new(if row == 0 { 0.14 } else { 0.11 }).with_size(size);
        sketch.letters(text, [1.8 - letters.width(text) * 0.5, -2.28 - row as f32 * 0.25], &letters);
    }
    scene.add_drawing(&sketch.finish()?, 0);
    Ok(scene)
}
