//! Where the torso lies on each base, from each side.

use crate::geometry::math::lerp;
use crate::geometry::{Affine2, Frame, Seed, Vec2, vec2};
use crate::params::Values;
use crate::parts::base::Base;
use crate::parts::drawn::{Legs, Skull, Torso};
use crate::parts::layout::{Body, Carriage, Figure};
use crate::parts::view::View;

/// How far a chin sinks into the top of the torso.
const CHIN_SUNK: f32 = 0.055;
/// How high the torso of a creature that floats is off the floor.
const HOVER: f32 = 0.27;

pub(super) fn body(values: &Values, base: Base, view: View, figure: Figure, seed: Seed) -> Body {
    let skull: Skull = values.part();
    let torso: Torso = values.part();
    let legs: Legs = values.part();
    let drawn_facing = if skull.turn < 0.0 { -1.0 } else { 1.0 };
    let facing = if view == View::Back { -drawn_facing } else { drawn_facing };
    let mut body = Body {
        base,
        view,
        figure,
        frame: Frame::UNIT,
        half: figure.torso * 0.5,
        facing,
        foreshortening: match view {
            View::Quarter => [1.0 - 0.16 * skull.turn.abs(), 0.2 + 0.42 * skull.turn.abs()],
            View::Side => [0.08, 1.0],
            View::Front | View::Back => [1.0, 0.0],
        },
        neck: Vec2::ZERO,
        pelvis: Vec2::ZERO,
        widths: widths(&torso, figure.grown),
        carriage: Carriage {
            weight_side: legs.stance.weight_side(facing, facing * seed.rng().sign()),
            ..Carriage::default()
        },
        seamless: torso.seamless && base != Base::Quad,
    };
    if base == Base::Quad {
        on_all_fours(&mut body);
    } else {
        upright(&mut body, &torso, &legs);
    }
    body
}

/// An adult has shoulders whatever its shape, and weight goes to the belly.
fn widths(torso: &Torso, grown: f32) -> [f32; 5] {
    let own = torso.shape.widths();
    let adult = [0.94, 0.92, 0.9, 0.96, 0.8];
    let gain = [0.06, 0.14, 0.2, 0.16, 0.06];
    std::array::from_fn(|index| {
        let share = if torso.shape.is_rigid() { 0.0 } else { [0.5, 0.5, 0.5, 0.5, 0.7][index] };
        lerp(own[index], adult[index], share * grown) * (1.0 + gain[index] * torso.weight)
    })
}

fn upright(body: &mut Body, torso: &Torso, legs: &Legs) {
    let Figure { grown, leg, neck, .. } = body.figure;
    let [_, ahead] = body.foreshortening;
    let spreading = |body: &mut Body, by: [f32; 5]| {
        body.widths = std::array::from_fn(|index| body.widths[index] * by[index]);
    };
    let mut recline = 0.0;
    let height = match body.base {
        Base::Biped => leg - 0.02,
        Base::Float => HOVER,
        Base::Blob => {
            spreading(body, [1.3, 1.18, 1.04, 0.95, 0.9]);
            0.0
        }
        _ if legs.has_haunches() => {
            spreading(body, [1.14, 1.1, 1.0, 0.92 - 0.15 * grown, 0.9 - 0.25 * grown]);
            body.half *= vec2(1.06, 1.2);
            // However fat, it is no wider than its haunches can tuck under.
            let widest = body.widths.into_iter().fold(0.0, f32::max);
            body.half.x = body.half.x.min(0.245 / widest);
            recline = 0.42;
            0.01
        }
        _ => {
            spreading(body, [1.14, 1.1, 1.0, 0.92, 0.9].map(|by| lerp(by, 1.0, 0.7 * grown)));
            body.half.y *= lerp(1.12, 1.0, grown);
            recline = if legs.is_off_the_floor() { 0.08 } else { -0.1 };
            if legs.is_off_the_floor() { (0.52 * leg).max(0.15) } else { 0.01 }
        }
    };
    if body.view == View::Side && !body.seamless {
        body.half.x *= lerp(0.86, 0.72, grown) + 0.1 * torso.weight.max(0.0);
    }
    let half = body.half;
    let seen = [1.0, 0.7, 0.0, 0.7][body.view as usize];
    let sway = if body.base == Base::Biped { torso.sway } else { 0.0 };
    // The hip goes out over the leg that bears the weight, and the shoulders come back above its foot.
    let thrust = body.carriage.weight_side * sway * seen * if legs.stance.is_moving() { 0.3 } else { 1.0 };
    let seat = vec2(thrust * (0.012 + 0.07 * leg), height);
    let lean = if body.view == View::Quarter { torso.lean * (1.0 - 0.55 * grown) } else { 0.0 };
    let stoop = torso.age * torso.age;
    let pitch = if body.base == Base::Sit { 0.0 } else { legs.stance.pitch() * ahead.sqrt().sqrt() };
    let forward = body.facing * (ahead * (recline + 0.3 * stoop) + pitch);
    let up = vec2((lean + forward) * half.y - 0.55 * seat.x, half.y * (1.0 - 0.06 * stoop));
    body.frame = Frame(Affine2::from_cols(half.with_y(0.0), up, seat + up));
    body.pelvis = seat;
    body.carriage = Carriage {
        sway,
        bow: 0.03 * thrust + body.facing * (0.3 * pitch.abs() - ahead * 0.14 * stoop),
        slope: (0.11 * thrust + 0.4 * body.facing * pitch) * half.x / half.y,
        paunch: ahead * (0.06 + 0.3 * torso.weight.max(0.0)),
        hunch: ahead * ahead * 0.25 * stoop,
        ..body.carriage
    };
    let sunk = if body.seamless { 1.15 * half.y } else { CHIN_SUNK - neck * (1.0 - 0.9 * stoop) };
    body.neck = body.at(0.0, 1.0) + vec2(body.facing * ahead * 0.07 * stoop, -sunk);
}

fn on_all_fours(body: &mut Body) {
    let Figure { grown, skull, neck, torso, leg, .. } = body.figure;
    let facing = body.facing;
    body.widths = body.widths.map(|width| lerp(width, 0.93, 0.6));
    let half = vec2((torso.x * 0.46).max(skull.y * 0.26), torso.y.max(skull.x * 0.5));
    let height = leg * 0.85 + half.x * 0.8;
    if body.view.is_end_on() {
        body.half = vec2(half.x * 1.16, half.x * 0.98);
        body.pelvis = vec2(0.0, height);
        body.frame = Frame::at(body.pelvis).stretched(body.half.x, body.half.y);
        body.neck = vec2(0.0, height + 0.12 * half.x + neck);
        return;
    }
    // The head hangs over the chest, so the body steps back to keep the whole centred.
    body.half = half;
    body.pelvis = vec2(-facing * (skull.x * 0.25 - half.y * 0.3 + 0.06 * grown), height);
    body.frame = Frame::facing(body.pelvis, vec2(facing, 0.0)).stretched(-facing * half.x, half.y);
    let reach = if body.view == View::Side { 0.8 } else { 0.7 };
    body.neck = body.frame.point(0.12, reach + 0.2 * grown) + vec2(0.0, neck);
}
