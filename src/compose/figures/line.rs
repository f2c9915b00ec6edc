//! The pencil, the outlines and fur.

use super::figure::{Figure, Plate, Row};
use crate::geometry::{Blob, Color, Frame, Path, Seed, curve, vec2};
use crate::medium::{Fur, Material, Outline, Paint, Size};

pub(super) fn pencil() -> Figure {
    let usual = Outline::Stroke.pencil(Size::L);
    let habits = usual.habits().map(|(habit, pencil)| (habit, Outline::Stroke, pencil));
    let plates = habits.into_iter().chain([("two ghosts go under it", Outline::Broken, usual)]).map(
        |(habit, kind, pencil)| {
            Plate::new(habit, move |sketch, hand| {
                for x in [-0.27, 0.27] {
                    let tick = Path::line([[x, -0.024], [x, 0.024]]);
                    sketch.outline(&tick, Outline::Sline, Color::hex(0xd9694a), Size::S);
                }
                // One seed for all, so that they differ only in the habit.
                sketch.reseed(Seed::new(hand));
                sketch.stroke(&Path::line([[-0.27, 0.0], [0.27, 0.0]]), kind, pencil, Color::ink());
            })
        },
    );
    Figure {
        title: "The pencil",
        words: "A line is a ribbon of triangles. Left alone it looks ruled, so it is given a hand's bad \
            habits. Each line here has one more than the last. The red ticks are where it was asked to start \
            and stop.",
        plate: vec2(0.64, 0.07),
        columns: [2, 1],
        rows: Row::only(plates),
    }
}

pub(super) fn outlines() -> Figure {
    let plate = |kind: Outline, size: Size| {
        Plate::new(size.to_string().to_uppercase(), move |sketch, hand| {
            let paths = [
                Blob::new([-0.24, 0.0], [0.17, 0.16]).with_seed(hand).path(),
                curve![Frame::UNIT;
                    o(0, -0.14) o(0.07, 0.12) o(0.16, 0.02) v(0.22, -0.14)
                    v(0.3, 0.15) v(0.33, -0.03) v(0.43, -0.02)
                ],
                Path::line([[0.39, -0.14]]),
            ];
            for path in &paths {
                sketch.outline(path, kind, Color::ink(), size);
            }
        })
    };
    let row = |&kind: &Outline| Row::headed(kind, Size::ALL.iter().map(|&size| plate(kind, size)));
    Figure {
        title: "Outlines",
        words: "There are three ways to hold that pencil: once over, as a hairline that lifts off the paper, \
            and over its own ghosts. Each comes in three sizes and no others, so a whole board looks drawn \
            with one tool.",
        plate: vec2(1.0, 0.38),
        columns: [3, 3],
        rows: Outline::ALL.iter().map(row).collect(),
    }
}

pub(super) fn fur() -> Figure {
    let plates = [(1, "one pass"), (2, "two"), (4, "four"), (8, "eight")].map(|(passes, label)| {
        Plate::new(label, move |sketch, hand| {
            let head = Blob::new([0.0, -0.06], [0.22, 0.21]).with_seed(hand).path();
            sketch.shape(&head, &Paint::new(Color::hex(0xf0cfa8), Material::Watercolor).with_skin(true));
            for x in [-0.07, 0.07] {
                sketch.line(&Path::line([[x, -0.08], [x, -0.1]]), Color::ink(), Size::L);
            }
            sketch.line(&Frame::UNIT.bow([-0.04, -0.16], [0.04, -0.16], -0.25), Color::ink(), Size::S);
            let fur = Fur::scribble(Color::hex(0x74492e))
                .with_passes(passes)
                .with_spread(0.03 + 0.014 * passes as f32);
            sketch.fur(&Path::arc([0.0, -0.06], [0.2, 0.18], 0.1, 3.04), &fur);
        })
    });
    Figure {
        title: "Fur",
        words: "Fur is one looping line gone over again and again, each pass further from the root.",
        plate: vec2(0.76, 0.62),
        columns: [4, 4],
        rows: Row::only(plates),
    }
}
