//! The torso, and the build of the whole figure.

mod hem;

pub(super) use self::hem::Hem;
use super::coat::Coat;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Shape { Bean, Barrel, Pear, Box, Ball, Bell, Wedge, Peanut, Hourglass, Cage, Can, Mound }
}

keywords! {
    pub(crate) enum Fur { Smooth, Shaggy, Woolly }
}

params! {
    struct Torso = "torso" {
        /// The family that the outline belongs to.
        shape: Shape = choice(&[
            (Shape::Bean, 5), (Shape::Barrel, 4), (Shape::Pear, 5), (Shape::Box, 2), (Shape::Ball, 3),
            (Shape::Bell, 3), (Shape::Wedge, 1), (Shape::Peanut, 1),
        ]),
        /// Its breadth, in world units.
        width: f32 = number(0.2..=0.6).usually(0.3..=0.43),
        /// Its length from seat to neck, in world units. On four legs it is twice this.
        height: f32 = number(0.2..=0.5).usually(0.3..=0.37),
        /// How far an upright body leans to the right, as a share of its height.
        lean: f32 = number(-0.25..=0.25).usually(-0.11..=0.11),
        /// What its edge is like.
        fur: Fur = choice(&[(Fur::Smooth, 1)]),
        /// How many heads tall the figure is. Every other size is given for a figure of two.
        build: f32 = number(2.0..=5.0).usually(2.0..=3.0).neutral("2"),
        /// From upright at 0 to old and stooping at 1.
        age: f32 = number(0.0..=1.0).usually(0.0..=0.3).neutral("0"),
        /// From thin at −1 to stout at 1.
        weight: f32 = number(-1.0..=1.0).usually(-0.4..=0.5).neutral("0"),
        /// How heavily it stands on one leg, with its hips and shoulders tilted against each other.
        sway: f32 = number(0.0..=1.0).usually(0.4..=1.0).neutral("0.6"),
        /// Whether the head and the body are one shape, as a ghost's are. Such a body wears only a cape.
        seamless: bool = chance(0.0).neutral("false"),
        /// How the body ends on the bases `blob` and `float`.
        hem: Hem = choice(&[(Hem::Plain, 1)]).neutral("plain"),
    }
}

impl Shape {
    /// Half the breadth at five heights, from the seat up.
    pub(crate) fn widths(self) -> [f32; 5] {
        match self {
            Self::Bean => [0.82, 0.97, 0.95, 0.86, 0.62],
            Self::Barrel => [0.86, 1.02, 1.08, 1.02, 0.8],
            Self::Pear => [0.95, 1.14, 1.0, 0.72, 0.5],
            Self::Box => [0.97, 0.98, 0.97, 0.96, 0.9],
            Self::Ball => [0.74, 1.12, 1.24, 1.12, 0.72],
            Self::Bell => [1.2, 1.06, 0.86, 0.68, 0.5],
            Self::Wedge => [0.62, 0.76, 0.94, 1.14, 1.08],
            Self::Peanut => [0.9, 1.05, 0.76, 0.92, 0.74],
            Self::Hourglass => [1.14, 0.84, 0.62, 0.98, 0.86],
            Self::Cage => [0.8, 0.2, 0.88, 1.04, 0.78],
            Self::Can => [1.08, 1.08, 1.08, 1.08, 1.08],
            Self::Mound => [1.3, 1.26, 1.14, 0.98, 0.74],
        }
    }

    /// Whether it is the same on any build.
    pub(crate) fn is_rigid(self) -> bool {
        matches!(self, Self::Cage | Self::Can)
    }
}

impl Torso {
    /// The outline on any base, anticlockwise.
    pub(super) fn outline(&self, on: &Layout) -> Path {
        let body = &on.body;
        if self.shape == Shape::Can && !body.seamless && (!body.base.is_legless() || self.hem == Hem::Motor) {
            return body.wrap(
                ring![UNIT; v(-1.04, -0.96) o(0, -1.0) v(1.04, -0.96) v(1.1, 0.92) o(0, 0.97) v(-1.1, 0.92)],
            );
        }
        if !body.base.is_legless() {
            return body.outline();
        }
        let mut outline = body.wrap(Path::curve(body.arch()));
        outline.knots.extend(self.hem.underside(on).knots);
        outline.closed()
    }

    /// The head and the torso as one shape: the crown, and a straight run from each cheek to the belly.
    pub(super) fn with_head(&self, on: &Layout) -> Path {
        let middle = on.head.frame.origin();
        let belly = SIDES.map(|side| on.body.at(side * on.body.widths[1], -0.39));
        let stands_out = |knot: &&Knot| {
            let side = if knot.at.x < middle.x { -1.0 } else { 1.0 };
            let cheek = on.head.at(side, 0.0);
            let flank = belly[usize::from(side > 0.0)] - cheek;
            knot.at.y >= cheek.y - 0.01 || flank.perp_dot(knot.at - cheek) * side > 0.012 * flank.length()
        };
        // The head's knots start at its right ear, so those of its right cheek come last.
        let knots = &on.head.outline.knots;
        let (first, last) = knots.split_at(knots.len() * 3 / 4);
        let crown = last.iter().chain(first).filter(stands_out).filter(|knot| knot.at.y > belly[0].y + 0.05);
        let mut outline = Path::new(crown.copied());
        let lower = self.outline(on).knots;
        let left = lower.iter().position(|knot| knot.at.distance(belly[0]) < 1e-4).unwrap_or(0);
        let round = lower.iter().cycle().skip(left).take(lower.len());
        outline.knots.extend(round.take_while(|knot| knot.at.distance(belly[1]) > 1e-4));
        outline.knots.push(Knot::o(belly[1]));
        outline.closed()
    }

    /// Draws it in its own skin.
    fn draw_bare(&self, pen: &mut Pen, on: &Layout) {
        pen.on(Depth::Body, Limb::Body);
        let smooth = self.outline(on);
        let outline = match self.fur {
            Fur::Smooth => smooth,
            Fur::Shaggy => smooth.shaggy(0.12, &mut pen.rng),
            Fur::Woolly => smooth.scalloped(0.095, 0.26, &mut pen.rng),
        };
        pen.bulk(&outline, on.colors.skin, |pen| on.part::<Coat>().mark_body(pen, on));
    }
}

impl Part for Torso {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if on.body.base.is_legless() {
            self.hem.undercarriage(pen, on);
        }
        if !on.clothed && !on.body.seamless {
            self.draw_bare(pen, on);
        }
    }
}
