//! Ears.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Shell, Jug, Elf, Fin, Pointed, Tufted, Notched, Bat,
        Folded, Floppy, Spaniel, Hound, Bear, Mouse, Long, Lop,
    }
}

params! {
    struct Ears = "ears" {
        /// The kind of ear.
        style: Style = choice(&[(Style::Shell, 1)]),
        /// Their size, as a multiple of the usual.
        size: f32 = number(0.6..=1.5).usually(0.88..=1.18),
        /// Whether they take the hair's colour rather than the skin's.
        dark: bool = chance(0.0),
    }
}

impl Style {
    /// Where an ear roots and how it leans, in radians from the crown; and whether it hangs in front.
    fn growth(self) -> (f32, f32, bool) {
        match self {
            Self::None | Self::Shell | Self::Jug => (1.72, 1.57, false),
            Self::Elf | Self::Fin => (1.6, 1.25, false),
            Self::Pointed | Self::Tufted | Self::Notched => (0.66, 0.4, false),
            Self::Bat => (0.78, 0.62, false),
            Self::Bear | Self::Mouse => (0.76, 0.7, false),
            Self::Long => (0.4, 0.14, false),
            Self::Folded => (0.74, 0.3, true),
            Self::Floppy | Self::Spaniel | Self::Hound | Self::Lop => (0.9, 0.0, true),
        }
    }
}

impl Part for Ears {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let (angle, lean, hangs) = self.style.growth();
        let color = if self.dark { on.colors.hair } else { on.colors.skin };
        for side in SIDES {
            // No two ears are a pair.
            let size = self.size * pen.rng.range(0.94, 1.06) * (1.0 - 0.1 * side * on.head.turn);
            let frame = on.head.root(side, angle, lean + pen.rng.about(0.1)).scaled(size);
            // On a turned head, the far ear hangs behind and leaves the eye clear.
            let depth = if hangs && side * on.head.turn < 0.3 { Depth::Brows } else { Depth::BehindHead };
            let way = if hangs { vec2(0.4, -1.0) } else { Vec2::Y };
            pen.bend(depth, Limb::Ear, side, &[0.0, 0.45, 0.9].map(|t| frame.point(way.x * t, way.y * t)));
            self.ear(pen, on, frame, side, color);
        }
    }
}

impl Ears {
    fn ear(&self, pen: &mut Pen, on: &Layout, f: Frame, side: f32, color: Color) {
        let pink = on.colors.pink();
        let lined = |pen: &mut Pen, outer: Path, inner: Path| {
            pen.mass_with(&outer, color, |pen| pen.patch(&inner, pink))
        };
        let triangle = || ring![f; v(-0.22, -0.1) o(-0.14, 0.25) v(0.02, 0.52) o(0.18, 0.22) v(0.24, -0.1)];
        let hanging = if self.dark { color } else { color.deeper(0.14) };
        pen.over(color);
        match self.style {
            Style::None => {}
            Style::Shell => {
                pen.mass(&f.oval(0.0, 0.02, 0.18, 0.17), color);
                pen.fine(&f.bow([-0.07, 0.06], [0.06, 0.05], 0.4));
            }
            Style::Jug => {
                pen.mass(
                    &ring![f; v(-0.15, -0.1) o(-0.24, 0.12) o(-0.1, 0.29) o(0.12, 0.18) v(0.22, -0.1)],
                    color,
                );
                pen.fine(&curve![f; o(-0.13, 0.06) o(-0.08, 0.18) o(0.04, 0.06)]);
            }
            Style::Elf => {
                let inner = f.leaf([0.04, -0.1], [-0.12, 0.52], 0.14);
                lined(
                    pen,
                    ring![f; v(-0.2, -0.2) o(-0.2, 0.3) v(-0.24, 0.78) o(0.18, 0.35) v(0.24, -0.2)],
                    inner,
                );
            }
            Style::Fin => {
                let fin = ring![f;
                    v(-0.2, -0.2) v(-0.5, 0.6) o(-0.22, 0.44) v(0, 0.66)
                    o(0.14, 0.38) v(0.42, 0.42) v(0.22, -0.2)
                ];
                pen.mass(&fin, on.colors.hair);
                pen.over(on.colors.hair);
                for x in [-0.4, 0.0, 0.32] {
                    pen.fine(&curve![f; v(x * 0.2, 0) v(x, 0.52 - x * 0.3)]);
                }
            }
            Style::Pointed => lined(
                pen,
                ring![f; v(-0.46, -0.3) o(-0.3, 0.3) v(0.03, 0.76) o(0.34, 0.28) v(0.42, -0.3)],
                triangle(),
            ),
            Style::Tufted => {
                lined(
                    pen,
                    ring![f; v(-0.44, -0.3) o(-0.3, 0.35) v(0, 0.82) o(0.32, 0.35) v(0.42, -0.3)],
                    triangle(),
                );
                pen.dip(on.colors.ink);
                for x in [-0.1, 0.02, 0.13] {
                    pen.strand(&f.bow([0.0, 0.74], [x, 1.06 - x.abs()], 0.08));
                }
                pen.dip(on.colors.white());
                for y in [0.05, 0.17] {
                    pen.strand(&f.bow([-0.2, y - 0.04], [0.14, y + 0.1], -0.1));
                }
            }
            Style::Notched if side > 0.0 => {
                let torn = ring![f;
                    v(-0.46, -0.3) o(-0.3, 0.3) v(0, 0.74) v(0.22, 0.5)
                    v(0.08, 0.36) v(0.33, 0.3) v(0.42, -0.3)
                ];
                lined(pen, torn, triangle());
            }
            Style::Notched => lined(
                pen,
                ring![f; v(-0.46, -0.3) o(-0.3, 0.25) v(0.08, 0.62) o(0.38, 0.2) v(0.42, -0.3)],
                triangle(),
            ),
            Style::Bat => {
                let outer = ring![f;
                    v(-0.36, -0.3) o(-0.42, 0.35) o(-0.15, 0.9)
                    o(0.05, 1.02) o(0.26, 0.82) o(0.44, 0.3) v(0.34, -0.3)
                ];
                lined(pen, outer, f.leaf([0.0, -0.25], [0.04, 0.82], 0.23));
            }
            Style::Folded => {
                pen.mass(
                    &ring![f;
                        o(-0.3, 0) o(-0.12, 0.24) o(0.26, 0.26) o(0.56, -0.04) v(0.56, -0.5) o(0.1, -0.28)
                    ],
                    hanging,
                );
            }
            Style::Floppy => {
                pen.mass(
                    &ring![f;
                        o(-0.14, 0.08) o(0.16, 0.14) o(0.52, -0.25) o(0.66, -0.8)
                        o(0.42, -1.12) o(0.14, -0.88) o(0.04, -0.35)
                    ],
                    hanging,
                );
            }
            Style::Spaniel => {
                let smooth = f.put(ring![UNIT;
                    o(-0.1, 0.08) o(0.08, -0.45) o(0.1, -1.05)
                    o(0.42, -1.28) o(0.72, -0.95) o(0.56, -0.3) o(0.2, 0.14)
                ]);
                let outline = smooth.scalloped(0.3 * f.unit(), 0.22, &mut pen.rng);
                pen.mass(&outline, hanging);
                pen.dip(hanging.marked(0.5));
                for (x, y) in [(0.3, -0.45), (0.46, -0.85), (0.28, -0.95)] {
                    pen.strand(&f.bow([x, y + 0.1], [x, y - 0.1], 0.4));
                }
            }
            Style::Hound => {
                pen.mass(
                    &ring![f;
                        o(-0.1, 0.06) o(0.2, 0.06) o(0.44, -0.5) o(0.66, -1.3)
                        o(0.44, -1.68) o(0.1, -1.4) o(0.1, -0.55)
                    ],
                    hanging,
                );
            }
            Style::Bear => lined(pen, f.disc(0.0, 0.1, 0.31), f.disc(0.0, 0.08, 0.17)),
            Style::Mouse => lined(pen, f.disc(0.0, 0.3, 0.52), f.disc(0.0, 0.26, 0.36)),
            Style::Long => {
                let outer = ring![f;
                    v(-0.15, -0.2) o(-0.26, 0.6) o(-0.13, 1.25)
                    o(0.04, 1.4) o(0.2, 1.2) o(0.27, 0.55) v(0.15, -0.2)
                ];
                lined(pen, outer, f.leaf([0.0, -0.05], [0.03, 1.16], 0.1));
            }
            Style::Lop => {
                let outer = ring![f;
                    o(-0.2, 0.14) o(0.15, 0.24) o(0.62, -0.2) o(0.88, -1.0)
                    o(0.7, -1.36) o(0.38, -1.05) o(0.16, -0.3)
                ];
                lined(pen, outer, f.leaf([0.26, -0.12], [0.68, -1.18], 0.1));
            }
        }
    }
}
