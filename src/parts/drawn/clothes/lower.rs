//! What is worn below the waist.

use super::outline::{hang, hem_height};
use crate::parts::drawn::jointed::Jointed;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Lower { Auto, None, Trousers, Shorts, Jeans, Wide, Leggings, Joggers, Skirt, Pleats, Maxi }
}

/// The cloth on one leg.
#[derive(Clone, Copy)]
pub(in crate::parts::drawn) struct Trousers {
    pub(super) kind: Lower,
    /// How much of the leg it covers.
    pub(in crate::parts::drawn) share: f32,
    pub(in crate::parts::drawn) color: Color,
}

impl Lower {
    /// How far a skirt comes down an adult's legs, and how much it flares.
    pub(super) fn skirt(self) -> Option<(f32, f32)> {
        match self {
            Self::Skirt => Some((0.46, 0.14)),
            Self::Pleats => Some((0.36, 0.55)),
            Self::Maxi => Some((0.82, 0.5)),
            _ => None,
        }
    }

    pub(super) fn share(self) -> Option<f32> {
        match self {
            Self::Shorts => Some(0.42),
            Self::Jeans | Self::Joggers => Some(0.9),
            Self::Trousers | Self::Wide | Self::Leggings => Some(0.97),
            _ => None,
        }
    }

    /// A skirt from a `waist` in the body's frame.
    pub(super) fn draw_skirt(self, pen: &mut Pen, on: &Layout, waist: f32, color: Color) {
        let Some((drop, flare)) = self.skirt() else { return };
        let body = &on.body;
        let hem = hem_height(on, drop);
        let top = body.width_at(waist) + 0.02;
        let hip = body.widths[0].max(top) + 0.08;
        let half = hip + if body.base == Base::Sit { 0.0 } else { flare };
        let middle = lerp(waist, hem, 0.4);
        let skirt = ring![UNIT;
            v(top, waist) o(0, waist - 0.04) v(-top, waist) o(-lerp(hip, half, 0.35), middle) v(-half, hem)
            o(0, hem - 0.018 / body.half.y) v(half, hem) o(lerp(hip, half, 0.35), middle)
        ];
        hang(pen, on, Depth::Body, -1.0, hem);
        pen.mass_with(&body.wrap(skirt), color, |pen| {
            pen.over(color);
            for x in spread(-0.62, 0.62, if self == Self::Pleats { 5 } else { 2 }) {
                let from = if self == Self::Pleats { waist - 0.1 } else { middle };
                pen.strand(&body.wrap(UNIT.bow([x * top, from], [x * half * 1.1, hem - 0.05], 0.02)));
            }
        });
    }
}

impl Trousers {
    pub(in crate::parts::drawn) fn draw_leg(
        self,
        pen: &mut Pen,
        leg: &Jointed,
        outside: Option<Vec2>,
        shade: f32,
    ) {
        let cloth = match self.kind {
            Lower::Leggings => leg.clothed(0.002, 0.0),
            Lower::Wide => leg.clothed(0.005, 1.0),
            Lower::Shorts => leg.clothed(0.008, 0.8),
            Lower::Joggers => leg.clothed(0.011, 0.3),
            _ => leg.clothed(0.005, 0.5),
        };
        let color = self.color.deeper(shade);
        cloth.piece([0.0, self.share], None, outside).draw(pen, color, |pen| {
            pen.over(color);
            let end = cloth.frame(self.share);
            match self.kind {
                Lower::Jeans => {
                    let turn_up = ring![end; v(-1.3, -0.7) v(1.3, -0.7) v(1.3, 0.4) v(-1.3, 0.4)];
                    pen.trinket(&turn_up, color.lighter(0.55));
                }
                Lower::Joggers => {
                    pen.dip(color.lighter(0.9));
                    pen.bold(&Path::curve([0.1, 0.5, 0.88].map(|t| cloth.at(t))));
                }
                Lower::Trousers | Lower::Wide => {
                    pen.dip(color.deeper(0.55));
                    pen.strand(&cloth.frame(0.52).bow([-1.0, 0.1], [0.1, 0.3], 0.1));
                }
                _ => {}
            }
        });
    }
}
