//! Where an extra goes, from each side.

use super::attachment::Attachment;
use super::extra::Extra;
use super::mount::Mount;
use super::prelude::*;
use crate::geometry::Affine2;
use crate::medium::Form;

/// The room that a point has for an extra.
struct Peg {
    at: Vec2,
    /// The box that it is fitted into.
    room: Vec2,
    /// How far up it the point is, from 0 to 1.
    grip: f32,
    /// How much of its width is seen.
    squeeze: f32,
    /// Its depth as the creature faces us, if it is in front and if it is behind. From behind they change places.
    depths: [Depth; 2],
}

pub(super) fn draw(pen: &mut Pen, on: &Layout) {
    for extra in &on.extras {
        let mount = extra.at.mount(pen.bones(), &on.landmarks());
        let peg = peg(extra.at, mount, on);
        let depth = peg.depths[usize::from(extra.is_behind)];
        match extra.at {
            Attachment::Head => pen.ride(depth, Limb::Hat, 0.0, peg.at, Vec2::Y * 0.5 * mount.size),
            _ => pen.ride_on(depth, mount.bone),
        }
        pen.wear(extra, place(extra, &peg, on));
    }
}

/// From the artwork's pixels to the world.
fn place(extra: &Extra, peg: &Peg, on: &Layout) -> Affine2 {
    let size = extra.artwork.size;
    let zoom = (peg.room / size).min_element() * extra.scale;
    // It is taken to face right. What is worn flat, or has words on it, is never seen in a mirror.
    let is_read = matches!(extra.at, Attachment::Chest | Attachment::Back)
        || extra.artwork.elements.iter().any(|element| matches!(element.form, Form::Type { .. }));
    let side = match on.view {
        View::Side if on.toy.is_none() => on.body.facing,
        View::Back if extra.at != Attachment::Back => -1.0,
        _ => 1.0,
    };
    let lean = if extra.at == Attachment::Head && on.toy.is_none() {
        on.head.frame.0.x_axis.normalize()
    } else {
        Vec2::X
    };
    // Only what it stands on goes below the floor.
    let least = if extra.at == Attachment::Feet { 0.0 } else { peg.grip * zoom * size.y + 0.01 };
    let frame = Frame::facing(peg.at.with_y(peg.at.y.max(least)), (lean * lean.x.signum()).perp())
        .stretched(side * peg.squeeze, 1.0);
    let frame = frame
        .shifted(extra.offset.x * peg.room.x, extra.offset.y * peg.room.x)
        .turned(-extra.angle.to_radians());
    frame
        .stretched(if is_read { side * zoom } else { zoom }, -zoom)
        .shifted(-0.5 * size.x, (peg.grip - 1.0) * size.y)
        .0
}

fn peg(point: Attachment, Mount { at, size, .. }: Mount, on: &Layout) -> Peg {
    let skull = on.landmarks().skull.size();
    let is_drawn = on.toy.is_none();
    let in_profile = on.in_profile() && is_drawn;
    let is_lengthwise = is_drawn && on.body.is_lengthwise();
    let forward = Vec2::X * on.body.facing;
    let usual =
        Peg { at, room: Vec2::splat(size), grip: 0.5, squeeze: 1.0, depths: [Depth::Hat, Depth::Backdrop] };
    // What is on the front is under everything from behind, and what is behind it is then on top.
    let [front, rear] =
        if on.shows_face() { [Depth::Neckwear, Depth::Backdrop] } else { [Depth::Face, Depth::Arms] };
    match point {
        Attachment::Head => {
            // A muzzle is no part of what a hat sits on.
            let (at, size) = if is_drawn {
                (on.head.at(0.0, 0.72), 2.0 * on.head.unit())
            } else {
                (at - Vec2::Y * 0.2 * skull.y, 0.8 * size)
            };
            let behind = if on.shows_face() { Depth::BackHair } else { Depth::Hat };
            Peg { at, room: Vec2::splat(1.2 * size), grip: 0.0, depths: [Depth::Hat, behind], ..usual }
        }
        Attachment::Face => {
            let eyes = on.toy.map_or_else(
                || on.head.face(0.0, on.eye_line),
                |toy| toy.features[0].origin().midpoint(toy.features[2].origin()),
            );
            let at = if in_profile { eyes - forward * 0.4 * on.head.unit() } else { eyes };
            let depths =
                if on.shows_face() { [Depth::Brows, Depth::BackHair] } else { [Depth::Face, Depth::Hat] };
            Peg {
                at,
                room: Vec2::splat(if is_drawn { 1.85 * on.head.unit() } else { 0.8 * size }),
                squeeze: if in_profile { 0.6 } else { 1.0 },
                depths,
                ..usual
            }
        }
        Attachment::Neck => {
            let throat = if is_drawn { on.throat().origin() } else { at - Vec2::Y * 0.1 * skull.y };
            let at = throat + forward * if in_profile { on.neck_radius() } else { 0.0 };
            let room = vec2(1.0, 1.3) * (0.5 * skull.x).clamp(0.16, 0.28);
            let front = if on.shows_face() && on.body.seamless { Depth::Face } else { front };
            Peg { at, room, grip: 0.85, squeeze: if in_profile { 0.6 } else { 1.0 }, depths: [front, rear] }
        }
        Attachment::Chest => {
            let room = Vec2::splat((0.52 * size).clamp(0.12, if on.body.seamless { 0.14 } else { 0.22 }));
            let (at, squeeze) = match on.body.front().filter(|_| is_drawn) {
                _ if is_lengthwise => (on.body.at(-0.1, 0.5), 1.0),
                Some(front) => {
                    // It has to come out from under the chin.
                    let chin = on.head.outline.bounds().min.y - 0.55 * room.y;
                    let at = front.point(0.0, if on.body.seamless { -0.55 } else { 0.2 });
                    let at = if on.body.seamless { at } else { at.with_y(at.y.min(chin)) };
                    (at.lerp(on.body.at(0.0, 0.0).with_y(at.y), 0.3), if in_profile { 0.65 } else { 1.0 })
                }
                None => (at - Vec2::Y * 0.2 * size, 1.0),
            };
            Peg {
                at,
                room,
                squeeze,
                depths: [if on.body.seamless && on.shows_face() { Depth::Face } else { front }, rear],
                ..usual
            }
        }
        Attachment::Back if is_lengthwise => {
            Peg { room: Vec2::splat(0.42), grip: 0.3, depths: [Depth::Clothes, Depth::Backdrop], ..usual }
        }
        Attachment::Back => {
            let depths = if on.shows_face() { [Depth::Backdrop; 2] } else { [Depth::Arms, Depth::Face] };
            Peg {
                room: Vec2::splat((1.5 * size).clamp(0.36, 0.6)),
                squeeze: if in_profile { 0.6 } else { 1.0 },
                depths,
                ..usual
            }
        }
        Attachment::HandLeft | Attachment::HandRight => {
            let depths = if on.shows_face() {
                [if is_drawn { Depth::Neckwear } else { Depth::Raised }, Depth::FarArm]
            } else {
                [Depth::FarArm, Depth::Arms]
            };
            Peg { room: vec2(0.26, 0.4), grip: 0.25, depths, ..usual }
        }
        Attachment::Feet => Peg {
            room: Vec2::splat((2.0 * size).clamp(0.5, 0.8)),
            grip: 0.7,
            depths: [if on.shows_face() { Depth::Backdrop } else { Depth::Face }; 2],
            ..usual
        },
    }
}
