//! The body, measured on each base and from each side: where the torso lies and where things join it.

use super::figure::Figure;
use crate::geometry::math::{hump, lerp, profile};
use crate::geometry::{Frame, Path, Vec2, vec2};
use crate::parts::base::Base;
use crate::parts::view::View;

/// Where the torso is.
#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) base: Base,
    pub(crate) view: View,
    pub(crate) figure: Figure,
    /// The torso fills the square from −1 to 1, with y toward the neck. If it lies lengthwise, that is
    /// forward, and x is up.
    pub(crate) frame: Frame,
    /// Half its breadth and half its length, in the world.
    pub(crate) half: Vec2,
    /// −1 if the hand that leads is on the picture's left, 1 if on its right. Unless the creature is seen end
    /// on, that is the way that it faces.
    pub(crate) facing: f32,
    /// How far across the picture a step to the side goes, and a step forward.
    pub(crate) foreshortening: [f32; 2],
    /// Where the chin rests.
    pub(crate) neck: Vec2,
    /// What the body turns about.
    pub(crate) pelvis: Vec2,
    pub(crate) widths: [f32; 5],
    pub(crate) carriage: Carriage,
    /// Whether the head and the torso are one shape.
    pub(crate) seamless: bool,
}

/// How an upright torso is bent out of its frame, in the frame's units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Carriage {
    /// The side whose leg bears the weight, and how heavily, from 0 to 1.
    pub(crate) weight_side: f32,
    pub(crate) sway: f32,
    /// How far the waist is pushed to the right.
    pub(crate) bow: f32,
    /// The slope of the hips. The shoulders slope the other way.
    pub(crate) slope: f32,
    /// How far the belly stands out in front, and the upper back behind.
    pub(crate) paunch: f32,
    pub(crate) hunch: f32,
}

impl Body {
    pub(crate) fn is_quad(&self) -> bool {
        self.base == Base::Quad
    }

    /// Whether its spine runs across the picture.
    pub(crate) fn is_lengthwise(&self) -> bool {
        self.is_quad() && !self.view.is_end_on()
    }

    /// Where a move lands in the picture that goes `out` toward a side, `up` and `forward`.
    pub(crate) fn project(&self, side: f32, [out, up, forward]: [f32; 3]) -> Vec2 {
        let [across, ahead] = self.foreshortening;
        vec2(side * out * across + self.facing * forward * ahead, up)
    }

    /// Whether the body comes between us and the limbs of a side.
    pub(crate) fn hides(&self, side: f32) -> bool {
        side == self.facing && !self.view.is_end_on()
    }

    /// The far side, then the near one.
    pub(crate) fn sides(&self) -> [f32; 2] {
        [self.facing, -self.facing]
    }

    /// Half the torso's breadth at a height, both in its frame.
    pub(crate) fn width_at(&self, y: f32) -> f32 {
        profile(&self.widths, y / 1.6 + 0.5)
    }

    /// A point of the frame, on the torso as it is carried.
    pub(crate) fn at(&self, x: f32, y: f32) -> Vec2 {
        let Carriage { bow, slope, paunch, hunch, .. } = self.carriage;
        let swell =
            if x * self.facing > 0.0 { paunch * hump(y, -0.35, 1.0) } else { hunch * hump(y, 0.55, 0.9) };
        let along = y.clamp(-1.0, 1.0);
        let point = self.frame.point(x * (1.0 + swell) + bow * (1.0 - along * along), y - x * slope * along);
        // What hangs below the hips hangs straight.
        point - vec2(self.frame.0.y_axis.x * (y - along) * f32::from(!self.is_quad()), 0.0)
    }

    /// Carries a path from the frame onto the torso.
    pub(crate) fn wrap(&self, path: Path) -> Path {
        let path = path.mapped(|point| self.at(point.x, point.y));
        if self.frame.0.matrix2.determinant() < 0.0 { path.reversed() } else { path }
    }

    /// A point on an upright torso: `out` toward a side and `forward` are shares of the way to its surface.
    pub(crate) fn surface(&self, side: f32, [out, y, forward]: [f32; 3]) -> Vec2 {
        self.at(self.project(side, [out, 0.0, forward]).x * self.width_at(y), y)
    }

    /// Axes for what is on the chest and the belly, unless those cannot be seen.
    pub(crate) fn front(&self) -> Option<Frame> {
        let (shift, squeeze) = match self.view {
            View::Back => return None,
            View::Side => (0.78, 0.6),
            View::Quarter | View::Front => (0.62 * self.foreshortening[1], self.foreshortening[0].sqrt()),
        };
        Some(self.frame.shifted(self.facing * shift + 0.6 * self.carriage.bow, 0.0).stretched(squeeze, 1.0))
    }

    /// The outline from the right hip, over the shoulders, to the left hip, in the frame.
    pub(crate) fn arch(&self) -> Vec<Vec2> {
        let collar = vec2(self.widths[4] * lerp(0.56, 0.5, self.figure.grown), 0.945);
        let flank = (0..5).map(|index| vec2(self.widths[index], index as f32 * 0.39 - 0.78)).chain([collar]);
        let left = flank.clone().rev().map(|point| point * vec2(-1.0, 1.0));
        flank.chain([vec2(0.0, 1.0)]).chain(left).collect()
    }

    /// The torso's outline, anticlockwise, with a round seat.
    pub(crate) fn outline(&self) -> Path {
        if self.is_lengthwise() {
            return self.wrap(self.barrel());
        }
        let seat = vec2(self.widths[0] * 0.45, -0.98);
        let points = [seat].into_iter().chain(self.arch()).chain([seat * vec2(-1.0, 1.0)]);
        self.wrap(Path::curve(points).closed())
    }

    /// A four-legged body: a rump, a dip in the back, a deep chest, and on a slim one a tucked-up waist.
    fn barrel(&self) -> Path {
        let tuck = (0.14 + 0.42 * self.figure.grown - 1.1 * (self.figure.flesh - 1.0)).clamp(-0.1, 0.6);
        let back = [[0.5, -0.97], [0.98, -0.62], [0.9, -0.05], [1.0, 0.5], [0.6, 0.92]];
        let belly =
            [[-0.25, 1.0], [-0.98, 0.55], [-1.0 + 0.45 * tuck, -0.05], [tuck - 0.92, -0.55], [-0.25, -0.97]];
        Path::curve(back.into_iter().chain(belly).map(|[x, y]| vec2(x * self.width_at(y * 0.8), y))).closed()
    }

    /// Where an arm joins an upright body.
    pub(crate) fn shoulder(&self, side: f32) -> Vec2 {
        let y = lerp(0.46, 0.63, self.figure.grown) - if self.seamless { 0.4 } else { 0.0 };
        let half = self.half.x * self.width_at(y);
        // All one shape, it is as wide there as the line from its cheek to its belly.
        let straight = lerp(0.5 * self.figure.skull.x, self.half.x * self.widths[1], 0.62);
        let surface = if self.seamless { straight.max(half) } else { half };
        self.surface(side, [(surface - lerp(0.018, 0.012, self.figure.grown)) / half, y, -0.08])
    }

    /// Half the breadth of an upright body where its legs leave it, in the world.
    pub(crate) fn hips(&self) -> f32 {
        self.widths[0] * self.half.x * lerp(0.8, 0.94, self.figure.grown)
    }

    /// The radius of a thigh at the hip, and how far each hip is from the middle.
    pub(crate) fn thighs(&self) -> (f32, f32) {
        let Figure { grown, flesh, .. } = self.figure;
        let radius = lerp(0.041 * flesh, (0.5 * self.hips()).clamp(0.04, 0.085), grown);
        let radius = if self.base == Base::Sit { radius.min(0.056) } else { radius };
        (radius, lerp(0.6 * self.hips(), self.hips() - radius, grown).max(0.85 * radius))
    }

    /// Axes for a tail: x runs away from the body, and y up.
    pub(crate) fn rump(&self) -> Frame {
        let root = match (self.is_lengthwise(), self.view) {
            (true, _) => self.frame.point(0.4, -0.86),
            (false, View::Back) => self.at(0.0, if self.is_quad() { 0.4 } else { -0.66 }),
            (false, _) if self.is_quad() => self.at(-self.facing * 0.5, 0.4),
            (false, _) => self.at(-self.facing * self.widths[0] * 0.8, -0.68),
        };
        // A standing creature trails its tail low, clear of its arm.
        Frame::at(root).sided(-self.facing).turned(if self.base == Base::Biped { -0.3 } else { 0.0 })
    }
}
