//! The two ways to write.

use super::figure::{Figure, Plate, Row};
use crate::geometry::{Color, Path, vec2};
use crate::medium::{Letters, Outline, Size, Sketch, alphabet};
use crate::text::{Text, Typesetter};

/// The height of traced capitals, in world units.
const HEIGHT: f32 = 0.3;

pub(super) fn letters() -> Figure {
    let line = |label: String, text: String, size: Size| {
        Plate::new(label, move |sketch, _| {
            let letters = Letters::new(0.13).with_size(size);
            sketch.letters(&text, [-0.5 * letters.width(&text), -0.04], &letters);
        })
    };
    let mut glyphs: Vec<_> = alphabet().collect();
    glyphs.sort_by_key(|c| (!c.is_ascii_uppercase(), !c.is_ascii_lowercase(), !c.is_ascii_digit()));
    let all = glyphs.chunks(13).map(|chunk| line(String::new(), chunk.iter().collect(), Size::M));
    let pens = Size::ALL.iter().map(|&size| line(size.to_string().to_uppercase(), "Menagerie".into(), size));
    Figure {
        title: "Letters",
        words: "These need no font. Each is a few strokes of the same pencil, and a corner is two strokes \
            that meet. All the words on this page are written with them.",
        plate: vec2(1.8, 0.24),
        columns: [3, 1],
        rows: vec![Row::headed("every glyph", all), Row::headed("the three pens", pens)],
    }
}

fn write(sketch: &mut Sketch, text: &Text) {
    let height = HEIGHT.min(0.9 / text.width());
    sketch.text(text, -text.bounds().center() * height, &Letters::new(height));
}

/// A text as it comes from the tracer, in a ruled line; with a dot at each point that was kept, if `dotted`.
fn rings(sketch: &mut Sketch, text: &Text, dotted: bool) {
    let [(_, ruled), ..] = Outline::Sline.pencil(Size::S).habits();
    let middle = text.bounds().center();
    for ring in text.rings().map(|ring| ring.mapped(|at| (at - middle) * HEIGHT)) {
        sketch.stroke(&ring, Outline::Stroke, crate::medium::Pencil { lifts: false, ..ruled }, Color::ink());
        for knot in ring.knots.iter().filter(|_| dotted) {
            sketch.line(&Path::line([knot.at]), Color::hex(0xd9694a), Size::M);
        }
    }
}

pub(super) fn traced(typesetter: Typesetter) -> Figure {
    let steps = [
        Plate::new("traced into rings", move |sketch, _| rings(sketch, &typesetter.set("8B%"), false)),
        Plate::new("a few points each", move |sketch, _| rings(sketch, &typesetter.set("8B%"), true)),
        Plate::new("wiggled and inked", move |sketch, _| write(sketch, &typesetter.set("8B%"))),
    ];
    let names = [("Vietnamese", "Nguyễn"), ("Greek", "Ελένη"), ("Devanagari", "प्रिया")];
    let scripts =
        names.map(|(script, name)| Plate::new(script, move |sketch, _| write(sketch, &typesetter.set(name))));
    Figure {
        title: "Type",
        words: "A name may be in any script, so names are traced from a real font. The edge of each letter \
            is followed into rings, and a ring inside an odd number of others is a hole. Then the pencil \
            goes over them.",
        plate: vec2(1.0, 0.5),
        columns: [3, 3],
        rows: Row::only(steps.into_iter().chain(scripts)),
    }
}
