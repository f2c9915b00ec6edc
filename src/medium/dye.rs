//! What an element of an artwork is coloured with.

use crate::geometry::math::floor;
use crate::geometry::{Affine2, Color, Vec2};
use crate::keyword::keywords;

keywords! {
    /// A colour that is left to whoever wears the artwork.
    pub(crate) enum Role { Skin, Hair, Cloth, Accent, Ink }
}

impl Role {
    /// What each stands for when nobody does.
    pub(crate) fn usual(self) -> Color {
        Color::hex([0xe9b994, 0x4b3528, 0x6f9a9c, 0xdc4632, 0x2b2724][self as usize])
    }
}

/// A colour, of which only the opacity counts if it has a role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pigment {
    pub(crate) color: Color,
    pub(crate) role: Option<Role>,
}

impl Pigment {
    fn color(self, roles: &[Color; 5]) -> Color {
        self.role.map_or(self.color, |role| roles[role as usize].with_alpha(self.color.alpha()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dye {
    Plain(Pigment),
    Graded(Box<Gradient>),
}

keywords! {
    /// What a gradient does past its ends.
    pub(crate) enum Spread { Pad, Reflect, Repeat }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gradient {
    /// Carries the picture to where it runs from x = 0 to x = 1, or out to the unit circle.
    pub(crate) axes: Affine2,
    /// Where in that circle it starts, if it is radial.
    pub(crate) focus: Option<Vec2>,
    pub(crate) spread: Spread,
    /// At least one, in order.
    pub(crate) stops: Vec<(f32, Pigment)>,
}

impl Dye {
    /// Its colour at a point of the picture. `roles` has a colour for each [`Role`].
    pub(crate) fn at(&self, point: Vec2, roles: &[Color; 5]) -> Color {
        let gradient = match self {
            Self::Plain(pigment) => return pigment.color(roles),
            Self::Graded(gradient) => gradient,
        };
        let (t, stops) = (gradient.share_at(point), &gradient.stops);
        let next = stops.iter().position(|&(offset, _)| offset > t);
        let [(start, from), (end, to)] = next
            .map_or([stops.len() - 1; 2], |next| [next.saturating_sub(1), next])
            .map(|index| stops[index]);
        from.color(roles).mix(to.color(roles), if end > start { (t - start) / (end - start) } else { 0.0 })
    }
}

impl Gradient {
    fn share_at(&self, point: Vec2) -> f32 {
        let point = self.axes.transform_point2(point);
        let t = self.focus.map_or(point.x, |focus| {
            // The ray from the focus through the point meets the circle at 1.
            let way = point - focus;
            let (along, room) = (way.dot(focus), (1.0 - focus.length_squared()).max(1e-3));
            (along + (along * along + way.length_squared() * room).sqrt()) / room
        });
        let t = if t.is_finite() { t.clamp(-1e4, 1e4) } else { 0.0 };
        match self.spread {
            Spread::Pad => t,
            Spread::Repeat => t - floor(t) as f32,
            Spread::Reflect => (t - 2.0 * floor(0.5 * t + 0.5) as f32).abs(),
        }
    }
}
