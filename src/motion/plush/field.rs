//! The eyes and the mouth as signed distances. `shaders/face.frag` is the twin of this file, line for line.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use super::Visage;
use crate::geometry::math::{cos, lerp, sin, smoothstep};
use crate::geometry::{Vec2, vec2};

/// What a layer is painted in. The first three are the toy's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tint {
    Lid,
    Lip,
    Iris,
    Fixed(u32),
}

const WHITE: Tint = Tint::Fixed(0xfffdf8);
const PUPIL: Tint = Tint::Fixed(0x241820);
const WATER: Tint = Tint::Fixed(0xa8e2ff);
const STAR: Tint = Tint::Fixed(0xffe27a);
const HEART: Tint = Tint::Fixed(0xf0486c);
const THROAT: Tint = Tint::Fixed(0x7a2638);
const TONGUE: Tint = Tint::Fixed(0xf7879a);

/// One flat shape at one point: how far outside it the point is, its colour, and its opacity there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layer(pub(super) f32, pub(super) Tint, pub(super) f32);

/// Where two shapes overlap, with the corners rounded once it is grown.
fn both(a: f32, b: f32) -> f32 {
    vec2(a, b).max(Vec2::ZERO).length() + a.max(b).min(0.0)
}

fn oval(p: Vec2, radii: Vec2) -> f32 {
    let (near, far) = ((p / radii).length(), (p / (radii * radii)).length());
    if near < 1e-3 { -radii.min_element() } else { near * (near - 1.0) / far }
}

fn segment(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    p.distance(
        from.lerp(to, ((p - from).dot(to - from) / (from.distance_squared(to) + 1e-6)).clamp(0.0, 1.0)),
    )
}

/// Two round-ended bars that cross at right angles.
fn heart(p: Vec2) -> f32 {
    let (x, y) = (p.x.abs() * 0.92, p.y + 0.75);
    vec2(((y + x) * FRAC_1_SQRT_2 - 0.95).max(0.0), (y - x) * FRAC_1_SQRT_2 - 0.5).length() - 0.5
}

fn star(p: Vec2) -> f32 {
    let turn = libm::atan2f(p.x, p.y) / TAU * 5.0 + 5.5;
    let (angle, radius) = ((turn - libm::floorf(turn) - 0.5).abs() * TAU / 5.0, p.length());
    (radius * sin(angle) * 0.87 + (radius * cos(angle) - 1.0) * 0.49).max(radius - 0.9)
}

/// An eye of radius 1, from the back layer to the front. `side` is −1 for the left one.
pub(super) fn eye(p: Vec2, side: f32, visage: &Visage) -> [Layer; 12] {
    let (look, gaze) = (&visage.look, visage.gaze);
    // The eye shuts to make way for a sign.
    let unsigned = (1.0 - look.hearts - look.spirals - look.crosses).clamp(0.0, 1.0);
    let (q, open) =
        (p / look.size, if side < 0.0 { look.left } else { look.right }.clamp(0.0, 1.0) * unsigned);
    let outward = q.x * side;
    // The lids part from the curve that they meet on.
    let meet = -0.15 + look.arch * (0.4 - 0.66 * q.x * q.x);
    let upper = lerp(meet, 1.3, open) + look.tilt * (0.5 * outward - 0.12) * (0.4 + 0.6 * open);
    let cheek = -1.3 + look.squint * (1.25 - 0.75 * q.x * q.x);
    let lower = lerp(upper, cheek, (3.5 * open).min(1.0)).min(upper);
    let slope = 1.32 * look.arch * q.x * (1.0 - open);
    let lids = (q.y - upper).max(lower - q.y) / (1.0 + slope * slope).sqrt();
    let ball = both(oval(q, vec2(0.92, 1.02)), lids);
    let (inside, plain) = (ball + 0.015, smoothstep(0.05, 0.5, unsigned));

    let radius = lerp(1.0, 0.5, look.white);
    let iris = (q - gaze * lerp(0.14, 0.36, look.white)) / radius;
    let ring = (iris.length() - 0.84).max(0.6 - iris.distance(vec2(0.0, 0.14))) * radius;
    let (glint, spark) = (vec2(-0.32, lerp(-0.15, 0.4, open)), vec2(0.4, -0.38));
    let shine = (iris.distance(glint) - 0.33 * (0.4 + 0.6 * open)).min(iris.distance(spark) - 0.15) * radius
        + 0.4 * look.stars;
    let water =
        q.y + 1.2 - 1.7 * look.tears.min(0.42) - 0.3 * q.x * q.x - 0.05 * sin(6.0 * q.x + TAU * visage.phase);

    let beat = 1.5 * (0.3 + 0.7 * look.hearts) * (1.0 + 0.06 * sin(2.0 * TAU * visage.phase));
    let turn = q.length() / 0.5 - libm::atan2f(q.y, outward) / TAU + visage.phase;
    let spiral = both((turn - libm::floorf(turn) - 0.5).abs() * 0.5, q.length() - 1.1) - 0.105;
    let cross = segment(vec2(outward, q.y.abs()), vec2(-0.75, 0.0), vec2(0.7, 0.62)) - 0.15;
    let flood = smoothstep(0.5, 1.0, look.tears);
    let along = vec2(outward + 0.07 * sin(4.0 * q.y + 2.0 * TAU * visage.phase), q.y);
    let stream = segment(along, vec2(0.3, -0.72), vec2(0.55, -0.72 - 1.7 * flood)) - 0.22 + 0.09 * q.y;
    [
        Layer(stream, WATER, 0.9 * flood),
        Layer(ball - lerp(0.135, 0.09, open), Tint::Lid, plain),
        Layer(inside + 0.1 * (1.0 - smoothstep(0.0, 0.3, look.white)), WHITE, plain),
        Layer(
            (inside - 0.01).max((iris.length() - lerp(1.3, 1.0, smoothstep(0.0, 0.3, look.white))) * radius),
            PUPIL,
            plain,
        ),
        Layer(ring.max(inside + 0.04), Tint::Iris, plain * (0.48 - 0.56 * iris.y)),
        Layer(water.max(inside), WATER, 0.9 * plain),
        Layer(shine.max(inside), WHITE, plain),
        Layer(
            (star(q / (0.05 + 0.9 * look.stars)) * (0.05 + 0.9 * look.stars)).max(inside),
            STAR,
            plain * look.stars,
        ),
        Layer(heart(q / beat) * beat, HEART, look.hearts),
        Layer(oval(q - vec2(-0.42, 0.36) * beat, vec2(0.16, 0.12) * beat), WHITE, 0.85 * look.hearts),
        Layer(spiral, Tint::Lid, look.spirals),
        Layer(cross, Tint::Lid, look.crosses),
    ]
}

/// A mouth that hangs from the origin and is about 2 wide, from the back layer to the front.
pub(super) fn mouth(p: Vec2, visage: &Visage) -> [Layer; 8] {
    let look = &visage.look;
    let (width, gape, round) = (look.width.max(0.15), look.gape.max(0.0), look.round.clamp(0.0, 1.0));
    let cat = look.cat.max(0.0) * visage.lip;
    // The line that the lips meet on, and the same with the w in it.
    let sag = |x: f32| {
        let t = x / width;
        width * ((0.75 - 0.35 * cat) * look.curve * (t * t - 0.6 * (1.0 - visage.lip)) + 0.25 * look.skew * t)
            + 0.09 * look.wobble * cos(9.0 * x)
            - 0.2 * (1.0 - visage.lip)
            - 0.15 * round
    };
    let line = |x: f32| sag(x) - 0.3 * cat * width * sin(0.9 * PI * (x / width).abs());
    let (x, side) = (p.x.clamp(-width, width), if p.x < 0.0 { -1.0 } else { 1.0 });
    let slope = (line(x + 0.01 * side) - line(x)) / 0.01;
    let over = (p.y - line(x)) / (1.0 + slope * slope).sqrt();
    let lip = vec2(p.x - x, over).length() - 0.085;

    let depth = 0.02 + gape * lerp(1.15, 0.62, round);
    let q = vec2(p.x, p.y - lerp(-0.1, sag(x), round) + 0.55 * round * depth);
    let throat = oval(q, vec2(width * lerp(0.78, 1.0, round), depth)).max(over - 2.0 * round * depth)
        + 0.12 * (1.0 - smoothstep(0.0, 0.2, gape));
    let shut = 1.0 - smoothstep(0.0, 0.2, gape * round);

    let roof = lerp(line(x), sag(x) + 0.45 * depth, round);
    let tooth = match visage.teeth {
        [true, _] => both((p.x.abs() - 0.19).abs() - 0.11, roof - 0.55 - p.y + 0.25 * cat * p.x.abs()) - 0.06,
        [_, true] => {
            segment(vec2(p.x.abs() - 0.52 * width, p.y - roof), Vec2::ZERO, vec2(0.0, -0.4))
                - 0.19
                - 0.42 * (p.y - roof)
        }
        _ => 1.0,
    };
    let tooth = tooth.max(lerp(over, throat, round)) + 0.2 * smoothstep(0.4, 0.9, round);
    let root = vec2(0.45 * look.skew * width, sag(0.0) - 0.1 - 0.9 * depth * smoothstep(0.0, 0.6, gape));
    let lolling = segment(p, root, root - vec2(0.0, 0.42 * look.tongue)) - 0.36 * look.tongue.min(1.0)
        + 0.08 * (1.0 - look.tongue.min(1.0));
    let lolling = lolling.max(over - 2.0 * round * depth).max(p.y - root.y - 0.3);
    [
        Layer(throat - 0.085, Tint::Lip, 1.0),
        Layer(throat, THROAT, 1.0),
        Layer(oval(q + vec2(0.0, 0.95 * depth), vec2(0.62 * width, 0.6 * depth)).max(throat), TONGUE, 1.0),
        Layer((lolling - 0.06).max(-throat - 0.02), Tint::Lip, smoothstep(0.0, 0.2, look.tongue)),
        Layer(lolling, TONGUE, smoothstep(0.0, 0.2, look.tongue)),
        Layer(tooth - 0.03, Tint::Lip, 1.0),
        Layer(tooth, WHITE, 1.0),
        Layer(lip, Tint::Lip, shut),
    ]
}
