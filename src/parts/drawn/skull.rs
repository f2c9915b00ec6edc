//! The skull: its shapes, a ¾ turn and a muzzle.

use super::clothes::Clothes;
use super::coat::Coat;
use super::eyes::Eyes;
use super::torso::Torso;
use crate::geometry::math::{superellipse, wave};
use crate::parts::layout::Muzzle;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Shape { Round, Square, Tall, Wide, Drop, Pear, Lump, Bumpy, Wonky, Oval, Heart, Jaw, Cranium, Box, Dome, Squat }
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
            Self::Oval => tapered(boxy(if way.y < 0.0 { 2.15 } else { 2.45 }), -0.13) * vec2(0.89, 1.03),
            Self::Heart => boxy(if way.y < 0.0 { 1.7 } else { 2.6 }) * vec2(0.98, 1.04),
            Self::Jaw => boxy(if way.y < 0.0 { 3.1 } else { 2.6 }) * vec2(0.88 + 0.05 * way.y, 1.0),
            Self::Cranium => {
                let p = boxy(if way.y < 0.0 { 3.4 } else { 2.2 });
                vec2(p.x * lerp(1.04, 0.6, smoothstep(-0.38, -0.62, p.y)), p.y)
            }
            Self::Box => boxy(11.0) * 0.9,
            Self::Dome => {
                boxy(if way.y < 0.0 { 7.0 } else { 2.0 }) * vec2(1.0, if way.y < 0.0 { 0.85 } else { 1.1 })
            }
            Self::Squat => tapered(boxy(2.2), 0.16) * vec2(1.26, 0.8),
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
        let body = &on.body;
        // From behind, a neck rises beyond the rump.
        pen.on(if body.is_quad() && !on.shows_face() { Depth::Head } else { Depth::Clothes }, Limb::Body);
        if body.figure.neck > 0.012 && !body.seamless {
            neck(pen, on);
        } else if on.shows_face() && !body.seamless {
            let under_chin = Frame::at(body.neck).oval(0.012, 0.05, body.figure.skull.x * 0.36, 0.088);
            pen.within(&body.outline(), |pen| pen.shadow(&under_chin, on.part::<Clothes>().chest_color(on)));
        }

        pen.on(Depth::Head, Limb::Head);
        let smooth = if body.seamless { on.part::<Torso>().with_head(on) } else { on.head.outline.clone() };
        let unit = on.head.unit();
        let outline = match self.fur {
            Fur::Cheeks if !body.seamless => with_cheek_tufts(smooth, on),
            Fur::Smooth | Fur::Cheeks => smooth,
            Fur::Shaggy => smooth.shaggy(0.48 * unit, &mut pen.rng),
            Fur::Woolly => smooth.scalloped(0.36 * unit, 0.26, &mut pen.rng),
        };
        pen.skin(&outline, on.colors.skin, |pen| {
            let coat = on.part::<Coat>();
            if body.seamless {
                coat.mark_body(pen, on);
            }
            if on.is_person && on.shows_face() {
                light(pen, on);
            }
            coat.mark_head(pen, on);
            if let Some(muzzle) = on.head.muzzle {
                snout(pen, on, muzzle);
            }
        });
        if on.part::<Eyes>().are_perched() {
            for eye in &on.eyes {
                let bump = eye.frame.scaled(1.42);
                pen.fill_with(&bump.disc(0.0, 0.0, 1.0), on.colors.skin, |_| {});
                pen.edge(&bump.put(Path::arc([0.0, 0.0], [1.0; 2], -0.75, PI + 0.25)), on.colors.skin);
            }
        }
    }
}

/// The light on a person's face: a soft shade down one side, and an even glow where the features are, which
/// lifts deep skin enough for dark ink to show on it.
fn light(pen: &mut Pen, on: &Layout) {
    let head = &on.head;
    let unit = head.unit();
    pen.rub(head.at(1.1, -0.1), vec2(0.55, 1.2) * unit, on.colors.skin.deeper(0.45).with_alpha(0.4));
    let middle = head.face(if on.in_profile() { -0.4 * head.facing } else { 0.0 }, on.eye_line - 0.26);
    pen.rub(middle, vec2(1.25, 1.3) * unit, on.face_color().with_alpha(0.85));
}

/// It widens toward the shoulders, and ends in a neckline if there are clothes.
fn neck(pen: &mut Pen, on: &Layout) {
    let body = &on.body;
    let radius = on.neck_radius();
    let clothes = on.part::<Clothes>();
    let top = on.head.anchor(if on.in_profile() { -0.12 * body.facing } else { 0.0 }, -0.25).origin();
    let (foot, spread) = match (body.is_lengthwise(), body.is_quad()) {
        (true, _) => (body.frame.point(0.3, 0.52), 1.25),
        (_, true) => (body.frame.point(0.0, 0.4), 1.3),
        _ => (body.at(0.0, 0.97), 1.22),
    };
    let length = top.distance(foot) / radius;
    let f = Frame::facing(foot, (top - foot) / length);
    let flanks = SIDES.map(|x| curve![f; v(x * spread, 0) o(x, 0.4 * length) v(x * 0.95, length)]);
    let scoop = if on.shows_face() && !clothes.hides_neck(on) { -0.85 } else { -0.2 };
    let neckline = curve![f; v(-spread, 0) o(0.5 * body.facing * body.foreshortening[1], scoop) v(spread, 0)];
    let color = if clothes.hides_neck(on) { clothes.chest_color(on) } else { on.colors.skin };
    let outline = flanks[0].clone().reversed().then(neckline.clone()).then(flanks[1].clone());
    pen.fill_with(&outline, color, |pen| {
        if body.is_quad() {
            on.part::<Coat>().mark_body(pen, on);
        }
        if on.shows_face() {
            pen.shadow(&on.head.outline.clone().moved(vec2(0.0, -0.5 * radius.min(0.05))), color);
        }
    });
    if on.clothed {
        return pen.edge(&outline, color);
    }
    for flank in &flanks {
        pen.edge(flank, color);
    }
}

/// Two points of fur stand out from each cheek.
fn with_cheek_tufts(mut outline: Path, on: &Layout) -> Path {
    let count = outline.knots.len();
    let left = outline.knots.iter().position(|knot| knot.at.distance(on.head.at(-1.0, 0.0)) < 1e-3);
    for side in SIDES.into_iter().filter(|&side| !on.in_profile() || side != on.body.facing) {
        for step in 0..5 {
            let index = if side > 0.0 { (count - step) % count } else { left.unwrap_or(count / 2) + step };
            let out = if step % 2 == 1 { vec2(side * 0.15, -0.012 * step as f32) } else { Vec2::ZERO };
            outline.knots[index] = Knot::v(outline.knots[index].at + out * on.head.unit());
        }
    }
    outline
}

/// The muzzle's patch, and on a long one the line that lifts it off the face.
fn snout(pen: &mut Pen, on: &Layout, Muzzle { frame, size }: Muzzle) {
    let color = on.part::<Coat>().muzzle_color(on);
    if color != on.face_color() {
        pen.patch(&frame.oval(0.0, -0.02, 1.03, 1.06), color);
    }
    if size > 0.45 && !on.in_profile() {
        pen.over(on.colors.skin);
        pen.hush();
        for side in SIDES {
            // The side that it points to is the one that stands clear of the face.
            let reach = 0.55 + 0.75 * (side * on.head.turn).max(0.0);
            pen.fine(&frame.sided(side).put(Path::arc([0.0, 0.0], [1.0, 1.0], -0.7, reach)));
        }
    }
}
