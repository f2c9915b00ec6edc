//! Plush, and a soft toy's face.

use super::figure::{Figure, Plate, Row};
use crate::creature::Creature;
use crate::geometry::{Blob, Bounds, Color, Frame, Path, Vec2, vec2};
use crate::medium::{Plush, Sketch};
use crate::motion::{Animator, Expression};
use crate::recipe::{Recipe, Setting, Species};

const PLATE: Vec2 = vec2(0.8, 0.74);

pub(super) fn plush() -> Figure {
    let plate = |name: &str, shape: fn(u64) -> Vec<Path>, plush: Plush| {
        Plate::new(name, move |sketch, hand| sketch.plush(&shape(hand), &plush))
    };
    let ball = |hand| vec![Blob::new(Vec2::ZERO, [0.3, 0.28]).with_seed(hand).path()];
    let peach = Plush::new(Color::hex(0xf6b98c));
    let coats = [
        plate("short", ball, peach.with_length(0.03)),
        plate("long", ball, peach.with_length(0.1)),
        plate("crown in front", ball, peach.with_length(0.07).with_crown([0.0, 0.02])),
        plate("calm for a face", ball, peach.with_length(0.08).with_face([0.0, -0.04], [0.2, 0.16])),
        plate(
            "any outline",
            |_| vec![Frame::UNIT.scaled(0.36).star(5, 0.55)],
            Plush::new(Color::hex(0xf4d060)),
        ),
        plate(
            "with a hole",
            |_| [0.3, 0.13].map(|radius| Frame::UNIT.disc(0.0, 0.0, radius)).into(),
            Plush::new(Color::hex(0x98cfc0)),
        ),
    ];
    Figure {
        title: "Plush",
        words: "A shape is shaded like a ball, and then covered in thousands of small bent blades that flow \
            from its crown. Those on the edge go first. The rest go from the bottom up like shingles, each \
            over its own shadow.",
        plate: PLATE,
        columns: [6, 3],
        rows: Row::only(coats),
    }
}

fn model(hand: u64) -> Recipe {
    let bare = ["outfit.head=none", "outfit.face=none", "outfit.neck=none"].map(Setting::known);
    bare.into_iter().fold(Species::for_seed(&Species::pets(), hand).clone(), Species::with_setting).roll(hand)
}

/// A head, so many seconds after it was told to change its expression.
fn changing(sketch: &mut Sketch, hand: u64, [from, to]: [Expression; 2], seconds: f32) {
    let mut animator = Animator::new(Creature::bake_still(&model(hand), sketch.detail));
    animator.set_expression(from);
    animator.freeze();
    animator.set_expression(to);
    animator.advance(seconds);
    let creature = animator.creature();
    let plate = Bounds::between(PLATE * -0.49, PLATE * 0.49);
    let mut head = animator.posture().clone().head_only(creature);
    // An emote is nobody's part.
    head.ranges
        .retain(|range| creature.part_of(range).is_some_and(|part| part < crate::parts::parts().len()));
    let place = creature.landmarks().skull.grown(0.17).stood_in(plate, 2.0);
    sketch.within(&Path::rounded(plate, 0.06), |sketch| sketch.creature(creature, &head, place));
}

pub(super) fn face() -> Figure {
    use Expression::*;
    let row = |pair @ [from, to]: [Expression; 2]| {
        let plates = [0.0, 0.2, 0.235, 0.28, 0.7]
            .map(|seconds| Plate::new("", move |sketch, hand| changing(sketch, hand, pair, seconds)));
        Row::headed(format!("{from} to {to}"), plates)
    };
    Figure {
        title: "A face of numbers",
        words: "A pet's eyes and mouth are not drawn at all. Each is a few shapes worked out from 23 \
            numbers, such as how far a lid is open, and each number is on a spring. An expression only says \
            where the springs should go.",
        plate: PLATE,
        columns: [5, 5],
        rows: [[Sad, Excited], [Angry, Love]].map(row).into(),
    }
}
