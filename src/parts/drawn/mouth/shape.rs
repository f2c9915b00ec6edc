//! The lines of a mouth's lips, as an expression pulls them.

use crate::parts::Lips;
use crate::parts::prelude::*;

/// The line of the upper lip.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    Plain,
    /// Two lobes that meet under the nose, like an ω.
    Lobed,
    Wavy,
    Jagged,
}

/// A mouth at rest.
#[derive(Clone, Copy)]
pub(super) struct Make {
    pub(super) line: Line,
    /// Half its width, in head units.
    pub(super) half: f32,
    pub(super) curve: f32,
    pub(super) gape: f32,
    /// How much higher one corner is.
    pub(super) skew: f32,
}

impl Make {
    /// What a face makes of it. A strong feeling draws every variant toward one shape.
    pub(super) fn pulled(self, face: Face) -> Self {
        let pull = face.curve.abs();
        let gape = face.gape.unwrap_or(self.gape);
        // An open mouth is smiling already, and a frown needs the corners well down.
        let curve = if face.curve > 0.0 { lerp(1.0, 0.45, gape) } else { -1.15 };
        let line = if self.line == Line::Lobed && face.curve < 0.0 { Line::Plain } else { self.line };
        let pulled = Self {
            line,
            half: lerp(self.half, 0.27, pull * 0.6),
            curve: lerp(self.curve, curve, pull),
            gape,
            skew: self.skew * (1.0 - 0.6 * pull),
        };
        match face.lips {
            Lips::Loose => pulled,
            Lips::Round => Self { line: Line::Plain, half: 0.06 + 0.08 * gape, curve: -1.5, skew: 0.0, gape },
            Lips::Gritted => Self { line: Line::Plain, curve: -0.6, ..pulled },
            // Open, a wavy line would look like a pair of lips, so fear bares the top teeth instead.
            Lips::Quivering if gape > 0.0 => {
                Self { line: Line::Plain, half: 0.26, curve: -1.0, skew: 0.1, gape }
            }
            Lips::Quivering => {
                Self { line: Line::Wavy, curve: 0.7 * face.curve, half: lerp(self.half, 0.27, 0.6), ..pulled }
            }
        }
    }
}

/// A mouth in one expression. Its frame runs from corner to corner as x goes from −1 to 1.
pub(super) struct Shape {
    pub(super) frame: Frame,
    pub(super) make: Make,
    /// How far the lower lip has dropped, in the frame's units.
    pub(super) drop: f32,
}

impl Shape {
    /// The height of the upper lip.
    pub(super) fn y(&self, x: f32) -> f32 {
        let lobes = if self.make.line == Line::Lobed { -0.34 * sin(x.abs() * PI * 0.92) + 0.2 } else { 0.0 };
        self.make.curve * 0.46 * (x * x - 0.45) + self.make.skew * x + lobes
    }

    /// Axes on the upper lip, in the frame's units.
    pub(super) fn on_lip(&self, x: f32) -> Frame {
        self.frame.shifted(x, self.y(x))
    }

    pub(super) fn upper(&self) -> Path {
        let count = if self.make.line == Line::Plain { 5 } else { 7 };
        Path::new(spread(-1.0, 1.0, count).enumerate().map(|(index, x)| {
            let zig = if index % 2 == 0 { 1.0 } else { -1.0 };
            match self.make.line {
                Line::Wavy => Knot::o(self.on_lip(x).point(0.0, zig * -0.1)),
                Line::Jagged => Knot::v(self.on_lip(x).point(0.0, zig * 0.16)),
                Line::Lobed if index == 3 => Knot::v(self.on_lip(x).origin()),
                Line::Plain | Line::Lobed => Knot::o(self.on_lip(x).origin()),
            }
        }))
    }

    pub(super) fn floor(&self) -> f32 {
        self.y(0.0).min(self.y(0.5)) - self.drop
    }

    /// The opening between the lips.
    pub(super) fn cavity(&self) -> Path {
        let corner = if self.make.line == Line::Lobed { 0.68 } else { 1.0 };
        let floor = self.floor();
        let cheek = |x: f32| lerp(self.y(x), floor, 0.72);
        let lower = curve![self.frame;
            v(corner, self.y(corner)) o(corner * 0.66, cheek(corner)) o(0, floor)
            o(-corner * 0.66, cheek(-corner)) v(-corner, self.y(-corner))
        ];
        let mut upper = self.upper();
        if self.make.line == Line::Lobed {
            upper.knots = upper.knots[1..6].to_vec();
        }
        upper.then(lower).closed()
    }
}
