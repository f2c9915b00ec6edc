//! How a creature is put together, and how it boils.

use std::ops::Range;

use super::figure::{Figure, Plate, Row};
use crate::creature::Creature;
use crate::geometry::{Affine2, BOIL_FRAMES, Bounds, Color, Vec2, vec2};
use crate::medium::{Outline, Size, Sketch};
use crate::motion::Posture;
use crate::parts::{Base, State};
use crate::recipe::{Recipe, Setting, Species};

const HEAD: Vec2 = vec2(1.05, 1.05);

/// The parts that go on together, in the order that they are added. Any that is not named goes on last.
const STACK: [(&str, &str); 8] = [
    ("body", "torso clothes"),
    ("legs", "legs tail"),
    ("arms", "arms wings"),
    ("skull", "skull"),
    ("ears", "ears horns"),
    ("face", "eyes brows nose mouth marks beard"),
    ("hair", "hair"),
    ("the rest", ""),
];

/// Somebody with something to show at every step: standing,
/// dressed, with hair and a hat, and turned a little.
fn model(hand: u64) -> Recipe {
    let settings = [
        "skull.turn=0.45..0.7",
        "hair.fringe=tousled,curls,crop",
        "hat.style=party,crown,bow",
        "eyewear.style=none",
        "skull.shape=pear,drop,square,wide",
        "hair.back=none",
        "beard.style=none",
    ];
    let settings = settings.map(Setting::known);
    settings
        .into_iter()
        .fold(Species::usual().swap_remove(0).with_base(Base::Biped), Species::with_setting)
        .roll(hand)
}

/// Lays the layers that `show`, with one of their inkings in each of the sheet's frames.
fn lay(
    sketch: &mut Sketch,
    creature: &Creature,
    place: Affine2,
    inkings: [usize; BOIL_FRAMES],
    show: impl Fn(&str, &Range<u32>) -> bool,
) {
    for (frame, inking) in inkings.into_iter().enumerate() {
        let layers = creature.layers(State::REST).filter(|layer| show(layer.part_id(), &layer.frames[0]));
        let posture = Posture::showing(layers.map(|layer| layer.frames[inking].clone()));
        let mesh = creature.mesh();
        sketch.paste(mesh, posture.indices(mesh), Some(frame), |vertex| {
            place.transform_point2(vertex.position)
        });
    }
}

/// The model, and the move that frames its head.
fn close_up(sketch: &Sketch, hand: u64) -> (Creature, Affine2) {
    let creature = Creature::bake(&model(hand), sketch.detail);
    let bounds = Posture::rest(&creature).head_only(&creature).bounds(creature.mesh());
    let place = bounds.stood_in(Bounds::between(HEAD * -0.44, HEAD * 0.48), 1.3);
    (creature, place)
}

pub(super) fn head() -> Figure {
    let steps = model(0).head_study().into_iter().enumerate().map(|(step, (name, _))| {
        Plate::new(name, move |sketch, hand| {
            let (creature, place) = close_up(sketch, hand);
            for (index, (_, lines)) in creature.recipe().head_study().into_iter().enumerate().take(step + 1) {
                let (color, size) = if index == step {
                    (Color::hex(0xd9694a), Size::M)
                } else {
                    (Color::ink().with_alpha(0.55), Size::S)
                };
                for line in lines {
                    sketch.outline(&line.transformed(place), Outline::Stroke, color, size);
                }
            }
        })
    });
    let finished = [("features", &["hair", "hat"][..]), ("hair and hat", &[])].map(|(name, left_out)| {
        Plate::new(name, move |sketch, hand| {
            let (creature, place) = close_up(sketch, hand);
            lay(sketch, &creature, place, [0, 1, 2], |part, range| {
                creature.is_on_head(range) && !left_out.contains(&part)
            });
        })
    });
    Figure {
        title: "A head",
        words: "Every part is designed for a plain ball, and then carried onto the real skull. A turn swells \
            the near cheek and slides the middle over. Parts read their anchors from this, so any eyes fit \
            any head.",
        plate: HEAD,
        columns: [6, 3],
        rows: Row::only(steps.chain(finished)),
    }
}

pub(super) fn stack() -> Figure {
    const PLATE: Vec2 = vec2(1.0, 1.35);
    let step_of = |part: &str| STACK.iter().position(|(_, parts)| parts.split(' ').any(|each| each == part));
    let plates = STACK.iter().enumerate().map(|(step, (name, _))| {
        Plate::new(name, move |sketch, hand| {
            let creature = Creature::bake(&model(hand + 1), sketch.detail);
            let place = creature.bounds().stood_in(Bounds::between(PLATE * -0.49, PLATE * 0.49), 1.3);
            lay(sketch, &creature, place, [0, 1, 2], |part, _| {
                step_of(part).unwrap_or(STACK.len() - 1) <= step
            });
        })
    });
    Figure {
        title: "Parts",
        words: "Each part rolls its own dice and draws itself. There is no depth: whatever is laid later \
            covers what was laid before, which is how an ear hides its root behind the skull.",
        plate: PLATE,
        columns: [8, 4],
        rows: Row::only(plates),
    }
}

pub(super) fn boil() -> Figure {
    let plates = [("first", [0; 3]), ("second", [1; 3]), ("third", [2; 3]), ("in turn", [0, 1, 2])].map(
        |(name, inkings)| {
            Plate::new(name, move |sketch, hand| {
                let (creature, place) = close_up(sketch, hand + 2);
                lay(sketch, &creature, place, inkings, |_, range| creature.is_on_head(range));
            })
        },
    );
    Figure {
        title: "The boil",
        words: "Everything is inked three times over the same construction. Showing the three in turn makes \
            the lines shiver, as they do in a drawn cartoon. On the board, every part flips on a clock of \
            its own.",
        plate: HEAD,
        columns: [4, 2],
        rows: Row::only(plates),
    }
}
