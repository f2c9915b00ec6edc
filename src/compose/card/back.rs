//! The back of every card: somebody peeping out of the dark.

use super::stock::{banner, outline, sheet, stock};
use crate::Result;
use crate::geometry::{Color, Detail, Frame, Seed, ring, vec2};
use crate::medium::{Drawing, Letters, Material, Outline, Paint, Size};

pub(super) fn draw(detail: Detail) -> Result<Drawing> {
    let mut sketch = sheet(1, detail, true);
    let mut rng = Seed::new(1).rng();
    let [teal, cream, gold, night] = [0x4f7f84, 0xfbf3df, 0xf0bd48, 0x2f3348].map(Color::hex);
    stock(&mut sketch, teal);
    sketch.outline(&outline(0.08), Outline::Stroke, cream, Size::M);

    for (row, column) in (-5_i8..=5).flat_map(|row| (-3_i8..=3).map(move |column| (row, column))) {
        let at = vec2(f32::from(column) * 0.245, f32::from(row) * 0.225);
        if (row + column) % 2 != 0 || at.distance(vec2(0.0, 0.05)) < 0.68 {
            continue;
        }
        let print = Frame::at(at).scaled(0.052).turned(rng.about(0.5));
        let toes = [(-1.0, 0.45), (-0.38, 1.05), (0.38, 1.05), (1.0, 0.45)]
            .map(|(x, y)| print.oval(x, y, 0.3, 0.38));
        let pad = ring![print; o(0, 0.35) o(-0.8, -0.55) o(0, -0.75) o(0.8, -0.55)];
        match row % 2 {
            0 => {
                for mark in toes.iter().chain([&pad]) {
                    sketch.paint(mark, &Paint::flat(teal.lighter(0.4)));
                }
            }
            _ => sketch.paint(&print.star(5, 0.45), &Paint::flat(gold)),
        }
    }

    let hole = Frame::at(vec2(0.0, 0.1)).scaled(0.46);
    sketch.shape(&hole.disc(0.0, 0.0, 1.13).scalloped(0.16, 0.35, &mut rng), &Paint::flat(gold));
    sketch.shape(&hole.disc(0.0, 0.0, 1.0), &Paint::new(night, Material::Ink));
    for (x, size) in [(-0.34, 0.27), (0.33, 0.31)] {
        let eye = hole.shifted(x, 0.1).scaled(size);
        sketch.paint(&eye.oval(0.0, 0.0, 0.9, 1.1), &Paint::flat(cream));
        sketch.paint(&eye.disc(0.25, -0.1, 0.48), &Paint::flat(Color::ink()));
        sketch.paint(&eye.disc(0.1, 0.1, 0.14), &Paint::flat(cream));
    }
    banner(&mut sketch, vec2(0.0, -0.42), vec2(0.58, 0.125), teal);
    let words = "Who are you?";
    let letters = Letters::new(0.11).with_size(Size::L);
    sketch.letters(words, vec2(-0.5 * letters.width(words), -0.46), &letters);
    sketch.finish()
}
