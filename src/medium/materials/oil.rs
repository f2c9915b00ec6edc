//! Oil: opaque round-ended daubs that overlap, each with a ridge that catches the light.

use super::spec::{Edge, Medium, shadow};
use crate::geometry::math::{direction, wave};
use crate::geometry::{Color, Rng, Vec2, vec2};
use crate::medium::brush::{Brush, Lattice};

pub(super) const MEDIUM: Medium = Medium {
    texture,
    blur: |brush| brush.color.lighter(0.1).with_alpha(0.5 * brush.amount),
    shade,
    spill: |_| {},
    bleed: 0.0,
    skin: 0.8,
    underdraw: false,
    edge: Edge { weight: 1.4, breath: 1.4, grit: 0.5, lean: 0.3, tint: 0.8, ghosts: false },
};

/// Half a daub's length, and its radius.
const REACH: f32 = 0.032;
const RADIUS: f32 = 0.02;

fn texture(brush: &mut Brush) {
    if !brush.is_roomy() {
        return;
    }
    let gap = vec2(REACH * 2.5, RADIUS * 1.45) / brush.amount.sqrt();
    let lattice = Lattice {
        angle: 0.7 + brush.swing,
        gap,
        jitter: Vec2::splat(0.5),
        reach: brush.overhang(RADIUS * 0.5),
    };
    let ground = brush.color;
    let lift = if ground.is_dark() { 0.26 } else { 0.5 };
    brush.scatter(lattice, |brush, mut spot| {
        let rng = &mut spot.rng;
        let tone = if rng.chance(0.55) {
            ground.lighter(rng.range(0.15, 1.0) * lift)
        } else {
            ground.deeper(rng.range(0.06, 0.26))
        };
        let color = ground.mix(brush.warmed(tone, rng.range(-0.03, 0.09)), spot.pressure);
        let swirl = 0.45 * wave(spot.at.dot(vec2(1.3, 1.9))) + rng.about(0.25);
        touch(brush, spot.at, direction(swirl).rotate(spot.way), rng, color, spot.pressure);
    });
}

fn touch(brush: &mut Brush, at: Vec2, way: Vec2, rng: &mut Rng, color: Color, relief: f32) {
    let (reach, radius) = (way * REACH * rng.range(0.6, 1.25), RADIUS * rng.range(0.75, 1.15));
    brush.daub(at, reach, radius, color);
    let (side, long) = (way.perp() * radius, reach + way * radius * 0.5);
    let furrow = color.deeper(0.4).with_alpha(0.5 * relief);
    brush.flick(at - side * 0.85 - long, at - side * 0.6 + long, -0.06, 0.0055, furrow);
    for offset in [0.45, 0.05, -0.25] {
        // Bristle marks are too fine for a small picture.
        if offset > 0.4 || brush.shows(0.001) {
            let ridge = color.lighter(0.5).with_alpha(relief * (0.42 + offset * 0.6));
            brush.flick(
                at + side * offset - long,
                at + side * offset + reach * rng.range(0.2, 1.0),
                0.04,
                0.0042,
                ridge,
            );
        }
    }
}

fn shade(brush: &mut Brush) {
    let (depth, color) = (brush.depth(), shadow(brush, 0.85));
    brush.crescent(0.55, 0.3, [color; 2]);
    if !brush.is_roomy() {
        return;
    }
    brush.round_rim(0.05, |brush, point, rng| {
        if point.shadow() > 0.3 {
            let at = point.at + point.inward * depth * point.shadow() * rng.range(0.45, 0.9);
            let way = point.inward.perp() + point.inward * rng.about(0.4);
            brush.daub(at, way * REACH * 0.7, RADIUS.min(depth * 0.5) * 0.85, color);
        }
    });
}
