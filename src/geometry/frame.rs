//! Local axes, so that a drawing is measured from the thing it grows on.

use std::f32::consts::TAU;

use super::math::{direction, spread, wave};
use super::{Affine2, Knot, Path, Vec2, vec2};

/// An open path in a [`Frame`]: `curve![frame; o(0, 0) v(1, 1) o(2, 0)]`.
/// The path rounds an `o` and has a corner at a `v`.
macro_rules! curve {
    ($frame:expr; $($knot:ident($x:expr, $y:expr))+) => {
        $crate::geometry::Frame::path($frame, &[$($crate::geometry::Knot::$knot($crate::geometry::vec2($x as f32, $y as f32))),+])
    };
}

/// A closed [`curve!`].
macro_rules! ring {
    ($($knots:tt)+) => { $crate::geometry::curve![$($knots)+].closed() };
}
pub(crate) use {curve, ring};

/// An origin and two axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame(pub(crate) Affine2);

impl Frame {
    pub(crate) const UNIT: Self = Self(Affine2::IDENTITY);

    pub(crate) fn at(origin: Vec2) -> Self {
        Self(Affine2::from_translation(origin))
    }

    /// Axes at `origin` with y along `up`, which also sets the size of a unit.
    pub(crate) fn facing(origin: Vec2, up: Vec2) -> Self {
        Self(Affine2::from_cols(-up.perp(), up, origin))
    }

    /// The same axes from the local point (x, y).
    pub(crate) fn shifted(self, x: f32, y: f32) -> Self {
        self.placed(self.point(x, y))
    }

    /// The same axes from a point in the world.
    pub(crate) fn placed(self, origin: Vec2) -> Self {
        Self(Affine2 { translation: origin, ..self.0 })
    }

    pub(crate) fn stretched(self, x: f32, y: f32) -> Self {
        Self(Affine2::from_cols(self.0.x_axis * x, self.0.y_axis * y, self.0.translation))
    }

    pub(crate) fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// Mirrored left to right if `side` is −1.
    pub(crate) fn sided(self, side: f32) -> Self {
        self.stretched(side, 1.0)
    }

    /// Turned from local +x toward local +y, in radians.
    pub(crate) fn turned(self, angle: f32) -> Self {
        let way = direction(angle);
        Self(self.0 * Affine2::from_cols(way, way.perp(), Vec2::ZERO))
    }

    #[inline]
    pub(crate) fn point(self, x: f32, y: f32) -> Vec2 {
        self.0.transform_point2(vec2(x, y))
    }

    /// An open path through local knots. There are hundreds of calls, so it is kept out of line.
    #[inline(never)]
    pub(crate) fn path(self, knots: &[Knot]) -> Path {
        Path::new(knots.iter().copied()).transformed(self.0)
    }

    /// A point of the world in these axes.
    pub(crate) fn local(self, point: Vec2) -> Vec2 {
        self.0.inverse().transform_point2(point)
    }

    pub(crate) fn origin(self) -> Vec2 {
        self.0.translation
    }

    /// The mean length of a local unit in the world.
    pub(crate) fn unit(self) -> f32 {
        self.0.matrix2.determinant().abs().sqrt()
    }

    /// Takes a path from local coordinates to the world, keeping its sense of rotation in a mirror.
    pub(crate) fn put(self, path: Path) -> Path {
        let path = path.transformed(self.0);
        if self.0.matrix2.determinant() < 0.0 { path.reversed() } else { path }
    }

    /// An oval that is never quite true. Its lumps follow from where it is.
    pub(crate) fn oval(self, x: f32, y: f32, radius_x: f32, radius_y: f32) -> Path {
        let phase = self.point(x, y).dot(vec2(3.7, 2.3));
        let point = |index: u8| {
            let turn = f32::from(index) / 7.0;
            let way = direction(turn * TAU) * (1.0 + 0.035 * wave(3.0 * turn + phase));
            vec2(x + way.x * radius_x, y + way.y * radius_y)
        };
        self.put(Path::curve((0..7).map(point)).closed())
    }

    pub(crate) fn disc(self, x: f32, y: f32, radius: f32) -> Path {
        self.oval(x, y, radius, radius)
    }

    /// A line between two points that bows to its left by `bow` times its length.
    pub(crate) fn bow(self, from: [f32; 2], to: [f32; 2], bow: f32) -> Path {
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        Path::curve([from, from.midpoint(to) + (to - from).perp() * bow, to]).transformed(self.0)
    }

    /// A pointed leaf between two points, `girth` times its length to each side.
    pub(crate) fn leaf(self, root: [f32; 2], tip: [f32; 2], girth: f32) -> Path {
        let (root, tip) = (Vec2::from(root), Vec2::from(tip));
        let side = |sign: f32| Knot::o(root.lerp(tip, 0.47) + (tip - root).perp() * girth * sign);
        self.put(Path::new([Knot::v(root), side(-1.0), Knot::v(tip), side(1.0)]).closed())
    }

    /// A star of radius 1 with a point at the top, and no two points alike.
    pub(crate) fn star(self, points: usize, waist: f32) -> Path {
        let phase = self.origin().dot(vec2(3.7, 2.3));
        let corner = |index: usize| {
            let slip = wave(phase + index as f32 * 0.37);
            let turn = 0.25 + (index as f32 + 0.12 * slip) / (2 * points) as f32;
            direction(TAU * turn) * [1.0, waist][index % 2] * (0.96 + 0.07 * slip)
        };
        self.put(Path::line((0..2 * points).map(corner)).closed())
    }

    /// A heart that fills the square from −1 to 1.
    pub(crate) fn heart(self) -> Path {
        ring![self; v(0, -1) o(0.72, -0.25) o(1, 0.45) o(0.55, 0.95) v(0, 0.45) o(-0.55, 0.95) o(-1, 0.45) o(-0.72, -0.25)]
    }

    /// A spiral from the centre out to radius 1.
    pub(crate) fn spiral(self, turns: f32) -> Path {
        let point = |t: f32| direction(t * turns * TAU) * (0.1 + 0.9 * t);
        Path::curve(spread(0.0, 1.0, (turns * 6.0) as usize + 2).map(point)).transformed(self.0)
    }
}
