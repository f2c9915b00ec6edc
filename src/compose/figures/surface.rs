//! Materials, shapes and the palette.

use super::figure::{Figure, Plate, Row};
use crate::geometry::{Blob, Color, Frame, Path, Seed, Vec2, vec2};
use crate::medium::{ColorMode, Density, Ground, Material, Paint, Pattern};
use crate::parts::Slot;

/// A pale ground and a dark one, for the materials in turn.
const GROUNDS: [[u32; 2]; 4] =
    [[0xf0cfa8, 0x3a4160], [0x8fb3b0, 0x5a2f38], [0xdcb253, 0x2f4a44], [0xd7a3a0, 0x43335a]];

/// Colours for the tools in turn.
const PIGMENTS: [u32; 4] = [0xcf7d62, 0x55585e, 0x3f6f9c, 0x5f9a6a];

fn ball(hand: u64) -> Blob {
    Blob::new(Vec2::ZERO, [0.27, 0.26]).with_seed(hand)
}

pub(super) fn tools() -> Figure {
    let row = |&material: &Material| {
        let plate = move |&density: &Density| {
            let paint = Paint::new(Color::hex(PIGMENTS[material as usize % PIGMENTS.len()]), material);
            let paint = paint.with_ground(Ground::Bare).with_density(density).with_offset([0.011, -0.007]);
            Plate::new(density, move |sketch, hand| sketch.shape(&ball(hand + density as u64).path(), &paint))
        };
        Row::headed(material, Density::ALL.iter().map(plate))
    };
    Figure {
        title: "Tools",
        words: "On a bare ground there is no fill. One tool makes the line, the tone and the shade, and paper \
            shows between its marks. Each density is a different mark. Pencil, crayon and charcoal are redrawn \
            as it boils, while a wash holds still under a line that moves.",
        plate: vec2(0.7, 0.68),
        columns: [5, 5],
        rows: Material::ALL[1..].iter().map(row).collect(),
    }
}

pub(super) fn inks() -> Figure {
    let row = |&mode: &ColorMode| {
        let plate = move |color: Color| {
            let paint = Paint::new(color, Material::Graphite).with_ground(Ground::Bare);
            Plate::new(color.to_string().trim_start_matches('#'), move |sketch, hand| {
                let usual = std::mem::replace(&mut sketch.palette.mode, mode);
                sketch.shape(&ball(hand).path(), &paint.with_density(Density::Hatch));
                sketch.palette.mode = usual;
            })
        };
        Row::headed(mode, [0xece0c4, 0xdcb253, 0x9aa3a0, 0xcf6248, 0x33353f].map(Color::hex).map(plate))
    };
    Figure {
        title: "Inks",
        words: "A drawing can have every colour, the ink and one colour, or the ink alone. With few inks, how \
            dark a colour is chooses the marks that stand for it.",
        plate: vec2(0.7, 0.68),
        columns: [5, 5],
        rows: ColorMode::ALL.iter().map(row).collect(),
    }
}

pub(super) fn materials() -> Figure {
    let row = |&material: &Material| {
        let plate = move |ground: u32, density: Density| {
            let paint =
                Paint::new(Color::hex(ground), material).with_density(density).with_offset([0.011, -0.007]);
            Plate::new(density, move |sketch, hand| sketch.shape(&ball(hand + density as u64).path(), &paint))
        };
        let grounds = GROUNDS[material as usize % GROUNDS.len()].into_iter();
        let plates =
            grounds.flat_map(|ground| Density::ALL.iter().map(move |&density| plate(ground, density)));
        Row::headed(material, plates)
    };
    Figure {
        title: "Materials",
        words: "On a filled ground a shape has its colour, a little off its line, and is then marked by a tool. The \
            density says how many marks. On a dark ground most turn light, so that they still show. Flat \
            and line lay none.",
        plate: vec2(0.62, 0.6),
        columns: [10, 5],
        rows: Material::ALL[1..].iter().chain(&Material::ALL[..1]).map(row).collect(),
    }
}

pub(super) fn shapes() -> Figure {
    type Shape = fn(u64) -> Path;
    let shapes: [(&str, Shape); 8] = [
        ("true", |hand| ball(hand).with_lumps(0.0).path()),
        ("lumpy", |hand| ball(hand).with_lumps(0.9).path()),
        ("squared", |hand| ball(hand).with_square(0.7).path()),
        ("tapered", |hand| ball(hand).with_taper(0.5).path()),
        ("scalloped", |hand| ball(hand).path().scalloped(0.16, 0.26, &mut Seed::new(hand).rng())),
        ("tufted", |hand| ball(hand).path().tufted(0.13, 0.4, &mut Seed::new(hand).rng(), |_| 0.2)),
        ("crumpled", |hand| Frame::UNIT.scaled(0.32).star(5, 0.55).crumpled(0.08, hand)),
        ("corners cut", |_| Frame::UNIT.scaled(0.38).star(5, 0.45).chaikin(2)),
    ];
    let paint = Paint::new(Color::hex(0xa9c4c0), Material::Watercolor).with_offset([0.011, -0.007]);
    let outlines =
        shapes.map(|(name, shape)| Plate::new(name, move |sketch, hand| sketch.shape(&shape(hand), &paint)));
    let patterns = Pattern::ALL.iter().map(|&pattern| {
        let paint = paint.with_pattern(pattern, Color::hex(0x4f7566));
        Plate::new(pattern, move |sketch, hand| sketch.shape(&ball(hand).with_square(0.4).path(), &paint))
    });
    Figure {
        title: "Shapes",
        words: "Nothing is a circle. An oval is bent by a few slow waves, then squared, tapered or trimmed. \
            A pattern goes on last and stops at the edge.",
        plate: vec2(0.76, 0.72),
        columns: [8, 4],
        rows: vec![Row::headed("edges", outlines), Row::headed("patterns", patterns)],
    }
}

pub(super) fn palette() -> Figure {
    let dab = |color: Color| {
        Plate::new(color.to_string().trim_start_matches('#'), move |sketch, hand| {
            let blob = ball(hand ^ u64::from(color.to_srgb()[0])).with_lumps(0.7).with_square(0.3);
            sketch.paint(&blob.path(), &Paint::new(color, Material::Oil));
        })
    };
    let slots = Slot::all().filter(|slot| slot.part_id() == "colors");
    Figure {
        title: "The palette",
        words: "Every creature is painted from five colours, muted as pigment is on warm paper. These are \
            the usual ones; each species adds its own. Every shadow and highlight is mixed from the colour \
            under it.",
        plate: vec2(0.66, 0.6),
        columns: [11, 6],
        rows: slots
            .filter(|slot| slot.param().kind.is_color())
            .map(|slot| Row::headed(slot.param().name, slot.param().usual.colors().map(dab)))
            .collect(),
    }
}
