//! An arm or a leg as a shape: two tapering lengths, with a crease inside the joint and a point outside it.

use crate::geometry::math::profile;
use crate::parts::prelude::*;

/// A place along one runs from 0 at the root, through 0.5 at the joint, to 1.
#[derive(Clone, Copy)]
pub(super) struct Jointed {
    pub(super) joints: [Vec2; 3],
    /// At even steps from the root.
    pub(super) radii: [f32; 5],
}

/// A stretch of a limb: what is filled, and as much of its edge as is drawn.
pub(super) struct Piece {
    pub(super) fill: Path,
    pub(super) edge: Path,
}

impl Jointed {
    /// The joint between a root and an end that are joined by some `length`. It bends toward `pole`, and less
    /// if that points out of the picture.
    pub(super) fn joint(root: Vec2, end: Vec2, length: f32, pole: Vec2) -> Vec2 {
        let (way, span) = (end - root).normalize_and_length();
        let slack = 0.5 * (length * length - span * span).max(0.012 * span * span).sqrt();
        let seen = way.perp().dot(pole);
        root.midpoint(end) + way.perp() * slack * seen.signum() * (1.5 * seen.abs()).clamp(0.4, 1.0)
    }

    pub(super) fn way(&self, t: f32) -> Vec2 {
        let link = usize::from(t > 0.5);
        (self.joints[link + 1] - self.joints[link]).normalize_or(Vec2::NEG_Y)
    }

    pub(super) fn at(&self, t: f32) -> Vec2 {
        let link = usize::from(t > 0.5);
        self.joints[link].lerp(self.joints[link + 1], 2.0 * t - link as f32)
    }

    pub(super) fn radius(&self, t: f32) -> f32 {
        profile(&self.radii, t)
    }

    /// Axes at a place, with y toward the end and the limb's sides at x = ±1.
    pub(super) fn frame(&self, t: f32) -> Frame {
        Frame::facing(self.at(t), self.way(t) * self.radius(t))
    }

    /// The same limb in cloth that stands `ease` off it, and never narrower at the end than `flare` of the root.
    pub(super) fn clothed(self, ease: f32, flare: f32) -> Self {
        let least = self.radii[0] * flare;
        let radii = std::array::from_fn(|index| {
            self.radii[index].max(lerp(self.radii[0], least, index as f32 / 4.0)) + ease
        });
        Self { radii, ..self }
    }

    /// One side between two places, from the root on. The side of −1 is the one where x is 1.
    fn flank(&self, side: f32, [from, to]: [f32; 2]) -> Vec<Knot> {
        let [upper, lower] = [0.0, 1.0].map(|t| self.way(t));
        let point = |t: f32| self.at(t) + self.way(t).perp() * side * self.radius(t);
        let joint = self.joints[1];
        let radius = self.radius(0.5);
        let mitre = (upper + lower).normalize_or(upper.perp()).perp() * side;
        let half_cosine = (0.5 + 0.5 * upper.dot(lower)).max(0.0).sqrt();
        let shortest = joint.distance(self.joints[0]).min(joint.distance(self.joints[2]));
        let is_inside = upper.perp_dot(lower) * side > 0.0;
        let depth = (radius / half_cosine.max(0.3)).min(radius.max(0.8 * shortest));
        let corner = match (half_cosine < 0.94, is_inside) {
            (false, _) => vec![Knot::o(joint + mitre * radius)],
            (true, true) => vec![Knot::v(joint + mitre * depth)],
            (true, false) => {
                [upper.perp() * side - upper * 0.55, mitre * 0.92, lower.perp() * side + lower * 0.55]
                    .map(|way| Knot::o(joint + way * radius))
                    .into()
            }
        };
        // A crease swallows the stretch next to it.
        let swallowed =
            if is_inside { (depth * depth - radius * radius).max(0.0).sqrt() } else { 0.5 * radius };
        let is_clear =
            |t: f32| t > from + 0.1 && t < to - 0.1 && self.at(t).distance(joint) > 1.4 * swallowed;
        let mut knots = vec![Knot::o(point(from))];
        knots.extend(is_clear(0.25).then(|| Knot::o(point(0.25))));
        if from < 0.45 && to > 0.55 {
            knots.extend(corner);
        }
        knots.extend(is_clear(0.75).then(|| Knot::o(point(0.75))));
        knots.push(Knot::o(point(to)));
        knots
    }

    /// The stretch between two places, finished with `end`, which runs from the side where x is 1 to the other.
    /// With no end it is cut off, as a sleeve is.
    ///
    /// Its root is round and has no edge, so that it grows out of the body. Away from the `outside` the line starts
    /// late, at an armpit or a crotch. If that way is upward, the line comes over the root as over a shoulder.
    pub(super) fn piece(&self, [from, to]: [f32; 2], end: Option<Path>, outside: Option<Vec2>) -> Piece {
        let outer = outside.map(|outside| self.way(from).perp().dot(outside).signum());
        let root = self.frame(from);
        let mut fill = Path::default();
        let mut edge = Path::default();
        for side in SIDES {
            let start = if outer == Some(-side) { 0.14 } else { from };
            let mut knots = [from, start.min(to - 0.12).max(from)].map(|from| self.flank(side, [from, to]));
            let over = [root.point(-0.2 * side, -0.98), root.point(-0.74 * side, -0.68)].map(Knot::o);
            knots[0].splice(..0, over);
            if outer == Some(side) && outside.is_some_and(|outside| outside.y > 0.0) {
                knots[1].splice(..0, over);
            }
            for (path, mut knots) in [&mut fill, &mut edge].into_iter().zip(knots) {
                if let Some(last) = knots.last_mut() {
                    last.sharp = end.is_none();
                }
                if side > 0.0 {
                    let hem = Knot::o(self.frame(to).point(0.0, 0.16));
                    path.knots.extend(end.clone().map_or(vec![hem], |end| end.knots));
                    knots.reverse();
                }
                path.knots.extend(knots);
            }
        }
        Piece { fill: fill.closed(), edge }
    }

    /// The round end of a limb that has no hand or foot.
    pub(super) fn stump(&self) -> Path {
        curve![self.frame(1.0); o(0.72, 0.7) o(0, 1) o(-0.72, 0.7)]
    }
}

impl Piece {
    pub(super) fn draw(&self, pen: &mut Pen, color: Color, markings: impl FnOnce(&mut Pen)) {
        pen.fill_with(&self.fill, color, markings);
        pen.edge(&self.edge, color);
    }
}

/// Long bones from joint to joint, knobbed at each end.
pub(super) fn bones(pen: &mut Pen, joints: &[Vec2], color: Color) {
    for pair in joints.windows(2).rev() {
        let (way, length) = (pair[1] - pair[0]).normalize_and_length();
        let f = Frame::facing(pair[0], way * 0.0145);
        let top = length / 0.0145;
        let shaft = (0.3 * top).min(2.6);
        let bone = ring![f;
            v(0, -0.3) o(1.3, -0.6) o(1.6, 0.7) o(0.85, shaft) o(0.85, top - shaft) o(1.6, top - 0.7)
            o(1.2, top + 0.5) v(0, top + 0.2) o(-1.2, top + 0.5) o(-1.6, top - 0.7) o(-0.85, top - shaft)
            o(-0.85, shaft) o(-1.6, 0.7) o(-1.3, -0.6)
        ];
        pen.mass(&bone, color);
    }
}

/// The ribs across a hose.
pub(super) fn ribs(pen: &mut Pen, limb: &Jointed) {
    for t in spread(0.14, 0.88, 6) {
        pen.fine(&limb.frame(t).bow([-1.1, 0.0], [1.1, 0.0], 0.14));
    }
}
