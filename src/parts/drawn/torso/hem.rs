//! How a body with no legs ends.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Hem { Plain, Trail, Ripples, Tatters, Tendrils, Motor, Feet }
}

impl Hem {
    /// The underside, from the left hip to the right.
    pub(super) fn underside(self, on: &Layout) -> Path {
        let body = &on.body;
        // The hips are at x = ±1 and the bottom of the torso at y = 0. Up is in world units.
        let f = Frame::at(body.at(0.0, -1.0)).stretched(body.facing * body.widths[0] * body.half.x, 1.0);
        f.put(if body.base == Base::Blob { self.on_floor() } else { self.in_air() })
    }

    fn on_floor(self) -> Path {
        match self {
            Self::Plain | Self::Feet => {
                curve![UNIT; o(-1.14, 0.016) o(-0.9, 0) o(0, 0.002) o(0.9, 0) o(1.14, 0.016)]
            }
            Self::Trail => curve![UNIT;
                o(-1.4, 0.05) v(-1.95, 0.085) o(-1.55, 0.008) o(-0.6, 0) o(0.85, 0) o(1.1, 0.018)
            ],
            Self::Ripples => curve![UNIT;
                o(-1.3, 0.035) o(-1.32, 0.004) v(-0.75, 0.012) o(-0.45, -0.012) v(-0.05, 0.014)
                o(0.35, -0.012) v(0.7, 0.012) o(1.25, 0.002) o(1.26, 0.035)
            ],
            Self::Tatters => curve![UNIT;
                o(-1.25, 0.1) o(-1.5, 0.115) o(-1.5, 0.07) v(-1.28, 0.045) o(-1.55, 0.025) o(-1.35, 0) o(0, 0)
                o(1.35, 0) o(1.52, 0.028) v(1.26, 0.05) o(1.44, 0.085) o(1.4, 0.125) o(1.2, 0.1)
            ],
            Self::Tendrils => curve![UNIT;
                o(-1.35, 0.05) o(-1.55, 0.11) o(-1.75, 0.07) o(-1.4, 0) v(-0.62, 0.035) o(-0.6, -0.008)
                o(-0.25, -0.004) v(0, 0.05) o(0.25, -0.004) o(0.6, -0.008) v(0.62, 0.035) o(1.4, 0)
                o(1.8, 0.05) o(1.62, 0.09) o(1.35, 0.045)
            ],
            Self::Motor => curve![UNIT; v(-0.9, 0.03) v(0.9, 0.03)],
        }
    }

    fn in_air(self) -> Path {
        match self {
            Self::Plain => {
                curve![UNIT; o(-0.78, -0.04) o(-0.72, -0.1) v(-1.05, -0.17) o(0.05, -0.125) o(0.78, -0.04)]
            }
            Self::Trail => curve![UNIT;
                o(-0.95, -0.03) o(-1.35, -0.045) v(-2.0, 0.04) o(-1.6, -0.1) o(-0.5, -0.15) o(0.6, -0.08)
            ],
            Self::Ripples => curve![UNIT;
                o(-1.16, -0.07) o(-0.92, -0.12) o(-0.58, -0.06) o(-0.26, -0.135) o(0.08, -0.065)
                o(0.4, -0.125) o(0.68, -0.055) o(0.98, -0.1) o(1.1, -0.05)
            ],
            Self::Tatters => curve![UNIT;
                v(-1.25, -0.13) v(-0.7, -0.05) v(-0.6, -0.17) v(-0.2, -0.06) v(0.05, -0.14) v(0.35, -0.04)
                v(0.62, -0.15) v(0.75, -0.04) v(1.05, -0.09)
            ],
            Self::Tendrils => curve![UNIT;
                o(-0.92, -0.08) o(-1.1, -0.17) o(-0.78, -0.15) v(-0.5, -0.02) o(-0.36, -0.1) o(-0.44, -0.19)
                o(-0.12, -0.16) v(0.02, -0.03) o(0.2, -0.1) o(0.14, -0.17) o(0.42, -0.15) v(0.52, -0.02)
                o(0.72, -0.13) o(0.98, -0.14) o(0.95, -0.05)
            ],
            Self::Motor | Self::Feet => curve![UNIT; o(-0.5, 0.004) o(0.5, 0.004)],
        }
    }

    /// What lies under the body and is no part of its outline.
    pub(super) fn undercarriage(self, pen: &mut Pen, on: &Layout) {
        let body = &on.body;
        let colors = &on.colors;
        let f = Frame::at(body.at(0.0, -1.0)).sided(body.facing);
        let half = body.widths[0] * body.half.x;
        match (self, body.base) {
            (Self::Motor, Base::Float) => {
                pen.on(Depth::FarLimbs, Limb::Body);
                let flame =
                    ring![f; v(-0.05, -0.02) o(-0.055, -0.09) v(-0.015, -0.21) o(0.04, -0.11) v(0.05, -0.02)];
                pen.mass_with(&flame, Color::hex(0xe07a3c), |pen| {
                    pen.flat(&f.leaf([0.0, 0.0], [-0.005, -0.14], 0.2), colors.gold().lighter(0.3));
                });
                pen.mass(
                    &ring![f; v(-0.05, 0.03) v(-0.075, -0.045) v(0.075, -0.045) v(0.05, 0.03)],
                    colors.steel(),
                );
            }
            (Self::Motor, _) => {
                pen.on(Depth::Neckwear, Limb::Body);
                let track = Path::curve([f.point(-half, 0.045), f.point(0.0, 0.045), f.point(half, 0.045)]);
                pen.mass(
                    &track
                        .tube(&[0.045])
                        .then(f.put(Path::arc([-half, 0.045], [0.045; 2], 2.0, 4.3)))
                        .closed(),
                    colors.ink.lighter(0.2),
                );
                for x in spread(-0.9, 0.9, 4) {
                    pen.trinket(&f.disc(x * half, 0.045, 0.027), colors.steel());
                }
            }
            (Self::Feet, Base::Blob) => {
                pen.on(Depth::Neckwear, Limb::Body);
                for side in SIDES {
                    let at = body.project(side, [0.55 * half, 0.028, 0.6 * half]);
                    pen.mass(&Frame::at(at).oval(0.0, 0.0, 0.062, 0.032), colors.skin.deeper(0.1));
                }
            }
            _ => {}
        }
    }
}
