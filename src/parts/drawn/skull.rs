//! The skull: nine shapes, a ¾ turn and a muzzle.

use super::clothes::Clothes;
use super::coat::Coat;
use crate::geometry::math::{superellipse, wave};
use crate::parts::layout::Muzzle;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Shape { Round, Square, Tall, Wide, Drop, Pear, Lump, Bumpy, Wonky }
}

keywords! {
    pub(crate) enum Fur { Smooth, Cheeks, Shaggy, Woolly }
}

params! {
    struct Skull = "skull" {
        /// The family that the outline belongs to.
        shape: Shape = choice(&[
            (Shape::Round, 20), (Shape::Square, 12), (Shape::Tall, 12), (Shape::Wide, 12), (Shape::Drop, 10),
            (Shape::Pear, 12), (Shape::Lump, 7), (Shape::Bumpy, 4), (Shape::Wonky, 6),
        ]),
        /// Its width, in world units.
        width: f32 = number(0.4..=0.85).usually(0.52..=0.68),
        /// Its height, in world units.
        height: f32 = number(0.38..=0.75).usually(0.5..=0.6),
        /// From a ¾ turn to the left at −1 to one to the right at 1. The body faces the same way.
        turn: f32 = number(-1.0..=1.0).usually(-0.6..=0.6),
        /// How it is cocked, in radians anticlockwise.
        tilt: f32 = number(-0.25..=0.25).usually(-0.15..=0.15),
        /// How far a muzzle pushes out of it; 0 for none.
        muzzle: f32 = number(0.0..=1.0).usually(0.0..=0.0),
        /// What its edge is like.
        fur: Fur = choice(&[(Fur::Smooth, 1)]),
    }
}

impl Shape {
    /// The outline at `turn` of the way round from the right ear, in a box from about −1 to 1.
    pub(crate) fn point(self, turn: f32, phase: f32) -> Vec2 {
        let way = direction(turn * TAU);
        let boxy = |exponent: f32| way * superellipse(way, exponent);
        let tapered = |p: Vec2, taper: f32| vec2(p.x * (1.0 - taper * p.y), p.y);
        let point = match self {
            Self::Round => boxy(2.1),
            Self::Square => boxy(4.2) * 0.93,
            Self::Tall => tapered(boxy(2.6), -0.06) * vec2(0.84, 1.12),
            Self::Wide => tapered(boxy(2.4), 0.07) * vec2(1.14, 0.88),
            Self::Drop => tapered(boxy(2.15), 0.27) * (1.0 + 0.1 * hump(turn, 0.25, 0.1)),
            Self::Pear => boxy(2.7) * vec2(0.88 + 0.22 * hump(way.y, -0.5, 0.85), 1.0),
            Self::Lump => tapered(boxy(2.4), -0.22),
            Self::Bumpy => boxy(2.4) * (1.0 + 0.045 * wave(7.0 * turn + phase)),
            Self::Wonky => {
                let p = boxy(3.0) * 0.95;
                let lean = if phase < 0.5 { -0.14 } else { 0.14 };
                vec2(p.x + lean * p.y, p.y * (1.0 + lean * p.x))
            }
        };
        point * (1.0 + 0.016 * wave(3.0 * turn + phase) + 0.012 * wave(2.0 * turn + 5.0 * phase))
    }
}

impl Part for Skull {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        pen.on(Depth::Clothes, Limb::Body);
        let under_chin = Frame::at(on.body.neck).oval(0.012, 0.05, self.width * 0.36, 0.088);
        pen.within(&on.body.outline(), |pen| pen.shadow(&under_chin, on.part::<Clothes>().chest_color(on)));

        pen.on(Depth::Head, Limb::Head);
        let smooth = &on.head.outline;
        let unit = on.head.unit();
        let outline = match self.fur {
            Fur::Smooth => smooth.clone(),
            Fur::Cheeks => with_cheek_tufts(smooth.clone(), on),
            Fur::Shaggy => smooth.tufted(0.3 * unit, 0.44, &mut pen.rng, |at| -0.28 * at.along.y),
            Fur::Woolly => smooth.scalloped(0.36 * unit, 0.26, &mut pen.rng),
        };
        pen.skin(&outline, on.colors.skin, |pen| {
            on.part::<Coat>().mark_head(pen, on);
            if let Some(muzzle) = on.head.muzzle {
                snout(pen, on, muzzle);
            }
        });
    }
}

/// Two points of fur stand out from each cheek.
fn with_cheek_tufts(mut outline: Path, on: &Layout) -> Path {
    let count = outline.knots.len();
    for side in SIDES {
        for step in 0..5 {
            let index = if side > 0.0 { (count - step) % count } else { count / 2 + step };
            let out = if step % 2 == 1 { vec2(side * 0.15, -0.012 * step as f32) } else { Vec2::ZERO };
            outline.knots[index] = Knot::v(outline.knots[index].at + out * on.head.unit());
        }
    }
    outline
}

/// The muzzle's patch, and on a long one the line that lifts it off the face.
fn snout(pen: &mut Pen, on: &Layout, Muzzle { frame, size }: Muzzle) {
    let color = on.part::<Coat>().muzzle_color(on);
    if color != on.colors.skin {
        pen.patch(&frame.oval(0.0, -0.02, 1.03, 1.06), color);
    }
    if size > 0.45 {
        pen.over(on.colors.skin);
        pen.hush();
        for side in SIDES {
            // The side that it points to is the one that stands clear of the face.
            let reach = 0.55 + 0.75 * (side * on.head.turn).max(0.0);
            pen.fine(&frame.sided(side).put(Path::arc([0.0, 0.0], [1.0, 1.0], -0.7, reach)));
        }
    }
}
