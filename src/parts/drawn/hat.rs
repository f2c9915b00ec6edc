//! Hats. One that covers the crown presses the hair down and hides what grows there.

use super::hair::Hair;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Cap, Beret, Beanie, Propeller, Headscarf, Helmet, Rain, Sun, Bowler, Top, Witch, Pirate,
        Chef, Pot, Mushroom, Mortarboard, Paper, Party, Crown, Bow, Wreath, Headband, Earmuffs,
    }
}

params! {
    struct Hat = "hat" {
        /// The kind of hat.
        style: Style = choice(&[(Style::None, 1)]),
        /// Its colour, where it has a choice.
        color: Color = color(&[0xb9604f, 0x4f7566, 0x5b7fa3, 0xd2a548, 0x7d6390, 0x8a6648, 0x55525c]),
        /// How it is cocked, in radians anticlockwise.
        tilt: f32 = number(-0.3..=0.3).usually(-0.14..=0.14),
    }
}

impl Hat {
    /// Whether it covers the crown.
    pub(crate) fn presses(&self) -> bool {
        !matches!(
            self.style,
            Style::None
                | Style::Party
                | Style::Crown
                | Style::Bow
                | Style::Wreath
                | Style::Headband
                | Style::Earmuffs
        )
    }

    /// Axes on the line where a hat meets the head. The head's sides are at x = ±1, and its crown is under y
    /// = 0.7.
    fn seat(&self, on: &Layout, height: f32) -> Frame {
        let head = &on.head;
        let reach = on.part::<Hair>().reach(on) + 0.03;
        let across = (1.0 - height * height).sqrt() * reach;
        let [left, right] = SIDES.map(|side| head.at(side * across, height * reach));
        let middle = left.midpoint(right);
        let half = (right - left) * 0.5;
        let rise = (head.at(0.0, reach).distance(middle) / 0.62).max(half.length() * 0.86);
        Frame::facing(middle, half.perp().normalize())
            .turned(self.tilt * 0.5)
            .stretched(on.body.facing * half.length(), rise)
    }

    /// Axes in head units on top of the hair, off to one side by `angle`.
    fn perch(&self, on: &Layout, angle: f32) -> Frame {
        let angle = angle + self.tilt;
        let reach = on.part::<Hair>().top_reach(on) - 0.12;
        on.head.spot(-sin(angle) * reach, direction(angle).x * reach).turned(angle * 0.8)
    }
}

impl Part for Hat {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let f = self.seat(on, (on.brow_line + 0.3).clamp(0.46, 0.68));
        pen.ride(Depth::Hat, Limb::Hat, 0.0, f.origin(), f.point(0.0, 1.0) - f.origin());
        if self.presses() {
            pen.shadow(&f.oval(0.0, -0.03, 0.92, 0.2), on.colors.skin);
        }
        let colors = &on.colors;
        let color = self.color;
        match self.style {
            Style::None => {}
            Style::Cap => {
                pen.mass_with(&dome(f, 0.85), color, |pen| seams(pen, f, color));
                pen.mass(
                    &ring![f; v(-0.25, 0.02) o(0.5, 0.2) o(1.3, 0.12) v(1.62, -0.12) o(0.8, -0.14)],
                    color.deeper(0.25),
                );
                pen.trinket(&f.oval(0.0, 0.88, 0.1, 0.06), color.deeper(0.25));
            }
            Style::Beret => {
                pen.bold(&f.bow([-0.15, 0.75], [-0.1, 0.98], 0.2));
                pen.mass(
                    &ring![f;
                        v(-0.98, -0.02) o(0, 0.02) v(0.98, 0.06) o(1.1, 0.38)
                        o(0.5, 0.78) o(-0.7, 0.76) o(-1.42, 0.26)
                    ],
                    color,
                );
            }
            Style::Beanie => {
                let bobble = f.placed(f.point(0.0, 1.14)).oval(0.0, 0.0, 0.24, 0.24).scalloped(
                    0.04,
                    0.3,
                    &mut pen.rng,
                );
                pen.mass(&bobble, colors.white());
                pen.mass_with(&dome(f, 1.02), color, |pen| {
                    pen.flat(&band(f, 0.5, 0.66, 1.2), color.lighter(0.7))
                });
                pen.mass_with(&band(f, -0.06, 0.28, 1.08), color.deeper(0.18), |pen| {
                    pen.dip(color.deeper(0.6));
                    for x in spread(-0.85, 0.85, 8) {
                        pen.fine(&curve![f; v(x, -0.1) v(x, 0.4)]);
                    }
                });
            }
            Style::Propeller => {
                pen.line(&curve![f; v(0, 0.7) v(0, 1.1)]);
                for x in SIDES {
                    pen.trinket(&f.leaf([0.0, 1.1], [x * 0.7, 1.1 + x * 0.08], 0.16), colors.accent);
                }
                pen.mass_with(&dome(f, 0.8), color, |pen| {
                    pen.trinket(
                        &ring![f; v(0, 0.9) o(-0.36, 0.4) v(-0.42, -0.2) v(0.42, -0.2) o(0.36, 0.4)],
                        colors.gold(),
                    )
                });
            }
            Style::Headscarf => {
                for tip in [[-1.62, 0.12], [-1.46, -0.52]] {
                    pen.mass(&f.leaf([-0.95, -0.02], tip, 0.26), color);
                }
                let cloth = dome(f, 0.78);
                pen.mass_with(&cloth, color, |pen| pen.pattern(&cloth, Pattern::Dots, color.lighter(0.85)));
            }
            Style::Helmet => {
                pen.mass(
                    &ring![f; v(0, 0.8) o(0.1, 1.3) o(-0.4, 1.46) v(-0.95, 0.98) o(-0.4, 1.06)],
                    colors.accent,
                );
                pen.mass_with(&dome(f, 0.95), colors.steel(), |pen| {
                    pen.trinket(&ring![f; v(-0.1, 0) v(0.1, 0) v(0.1, 1) v(-0.1, 1)], colors.gold())
                });
                pen.mass(&band(f, -0.06, 0.18, 1.07), colors.steel().deeper(0.2));
                for x in spread(-0.75, 0.75, 5) {
                    pen.dot(f.point(x, 0.12 - x * x * 0.06));
                }
            }
            Style::Rain => {
                pen.mass_with(&dome(f.stretched(0.96, 1.0), 0.9), colors.gold(), |pen| {
                    seams(pen, f, colors.gold())
                });
                pen.mass(
                    &ring![f; v(-1, 0.24) o(0, 0.32) v(1, 0.24) v(1.42, -0.18) o(0, 0) v(-1.55, -0.4)],
                    colors.gold(),
                );
            }
            Style::Sun => {
                brimmed(pen, f, colors.bone().deeper(0.1), color, 1.75, dome(f.stretched(0.94, 1.0), 0.85))
            }
            Style::Bowler => brimmed(
                pen,
                f,
                color.deeper(0.4),
                color,
                1.25,
                ring![f; v(-0.95, 0) v(0.95, 0) o(0.92, 0.6) o(0, 1.08) o(-0.92, 0.6)],
            ),
            Style::Top => {
                brimmed(
                    pen,
                    f,
                    colors.ink.lighter(0.14),
                    colors.accent,
                    1.35,
                    ring![f;
                        v(-0.88, 0) v(0.88, 0) o(0.84, 0.7) v(0.98, 1.42)
                        o(0, 1.5) v(-0.98, 1.42) o(-0.84, 0.7)
                    ],
                );
            }
            Style::Witch => {
                let cone = ring![f;
                    v(-1, 0) v(1, 0) o(0.62, 0.75) o(0.05, 1.6) v(-0.85, 1.52) o(-0.38, 1.28) o(-0.66, 0.66)
                ];
                brimmed(pen, f, color.deeper(0.25), colors.gold(), 1.65, cone);
                pen.flat(
                    &on.head.frame.placed(f.point(0.05, 0.72)).scaled(0.14).star(5, 0.45),
                    colors.gold(),
                );
            }
            Style::Pirate => {
                let bicorne = ring![f;
                    v(-1.6, 0.1) o(0, -0.02) v(1.6, 0.1) o(0.95, 0.55)
                    o(0.5, 1.02) o(-0.5, 1.02) o(-0.95, 0.55)
                ];
                pen.mass(&bicorne, colors.ink.lighter(0.12));
                pen.dip(colors.white());
                for x in SIDES {
                    pen.line(&curve![f; v(-0.26 * x, 0.18) v(0.26 * x, 0.46)]);
                }
                pen.flat(&f.oval(0.0, 0.6, 0.17, 0.18), colors.white());
                pen.dip(colors.ink);
                for x in SIDES {
                    pen.dot(f.point(x * 0.07, 0.6));
                }
            }
            Style::Chef => {
                let puff = f.oval(0.0, 0.82, 1.08, 0.46).scalloped(0.15, 0.24, &mut pen.rng);
                pen.mass(&puff, colors.white());
                pen.mass(
                    &curve![f; v(-0.9, 0.58) v(-1, -0.04) o(0, 0.02) v(1, -0.04) v(0.9, 0.58)],
                    colors.white(),
                );
                for x in [-0.4, 0.05, 0.45] {
                    pen.strand(&f.bow([x, 0.35], [x * 1.25, 0.85], 0.05));
                }
            }
            Style::Pot => {
                pen.mass(
                    &f.bow([-0.9, 0.18], [-1.75, 0.3], 0.0).tube(&[0.018, 0.022]),
                    colors.wood().deeper(0.4),
                );
                pen.mass(
                    &ring![f; v(-1.02, 0) v(1.02, 0) o(1, 0.55) o(0.85, 0.82) o(-0.85, 0.82) o(-1, 0.55)],
                    colors.steel(),
                );
                pen.mass(&band(f, -0.06, 0.08, 1.12), colors.steel().deeper(0.15));
            }
            Style::Mushroom => {
                let top =
                    ring![f; o(-1.5, 0.02) o(0, -0.04) o(1.5, 0.02) o(1.05, 0.78) o(0, 1.1) o(-1.05, 0.78)];
                pen.mass_with(&top, Color::hex(0xc95a48), |pen| {
                    pen.pattern(&top, Pattern::Spots, colors.white())
                });
            }
            Style::Mortarboard => {
                let felt = colors.ink.lighter(0.16);
                pen.mass(&dome(f, 0.7), felt);
                pen.mass(&ring![f; v(-1.55, 0.62) v(0, 0.36) v(1.55, 0.66) v(0, 0.96)], felt.lighter(0.08));
                pen.dip(colors.gold());
                pen.line(&curve![f; o(0, 0.66) v(-1.1, 0.5) o(-1.18, 0.1)]);
                pen.trinket(&f.leaf([-1.18, 0.16], [-1.2, -0.26], 0.2), colors.gold());
            }
            Style::Paper => {
                pen.mass_with(
                    &ring![f; v(-1.15, 0.1) v(1.15, 0.1) o(0.68, 0.72) v(0, 1.4) o(-0.68, 0.72)],
                    colors.white(),
                    |pen| {
                        pen.fine(&curve![f; v(0, 1.4) v(0.02, 0.2)]);
                        for y in spread(0.42, 0.72, 3) {
                            pen.strand(&curve![f; v(-0.7, y) v(-0.14, y)]);
                        }
                    },
                );
                pen.mass(
                    &ring![f; v(-1.15, -0.04) v(1.15, -0.04) v(1.42, 0.34) o(0, 0.27) v(-1.42, 0.34)],
                    colors.white().deeper(0.06),
                );
            }
            Style::Party => {
                let p = self.perch(on, -0.2 * on.body.facing);
                let cone = ring![p; v(-0.36, 0) o(0, -0.06) v(0.36, 0) v(0, 0.9)];
                pen.mass_with(&cone, colors.accent, |pen| {
                    pen.pattern(&cone, Pattern::Stripes, colors.white())
                });
                pen.trinket(&p.shifted(0.0, 0.92).scaled(0.15).star(7, 0.6), colors.gold());
            }
            Style::Crown => {
                let p = self.perch(on, 0.0);
                pen.mass(
                    &ring![p;
                        v(-0.46, -0.02) o(0, -0.06) v(0.46, -0.02) v(0.6, 0.55)
                        v(0.27, 0.3) v(0, 0.66) v(-0.27, 0.3) v(-0.6, 0.55)
                    ],
                    colors.gold(),
                );
                for x in [-0.27, 0.0, 0.27] {
                    pen.flat(&p.disc(x, 0.11, 0.06), if x == 0.0 { colors.accent } else { color });
                }
            }
            Style::Bow => {
                let p = self.perch(on, 0.5 * on.body.facing).shifted(0.0, 0.04);
                for x in SIDES {
                    pen.mass(
                        &ring![p.sided(x); v(0, 0) o(0.34, -0.2) o(0.5, 0.02) o(0.36, 0.28)],
                        colors.accent,
                    );
                }
                pen.trinket(&p.disc(0.0, 0.01, 0.09), colors.accent.deeper(0.2));
            }
            Style::Wreath => {
                for (index, x) in spread(-0.92, 0.92, 6).enumerate() {
                    let p = on.head.frame.placed(f.point(x, 0.3 - 0.22 * x * x));
                    pen.trinket(&p.leaf([0.0, 0.0], [x.signum() * 0.26, 0.2], 0.26), colors.leaf());
                    let petals = p.disc(0.0, 0.0, 0.11).scalloped(0.135 * p.unit(), 0.5, &mut pen.rng);
                    pen.trinket(&petals, if index % 2 == 0 { colors.white() } else { colors.pink() });
                    pen.flat(&p.disc(0.0, 0.0, 0.055), colors.gold());
                }
            }
            Style::Headband => {
                for tip in [[-1.55, 0.3], [-1.5, -0.25]] {
                    pen.mass(&f.leaf([-0.92, 0.08], tip, 0.18), colors.accent);
                }
                pen.mass(&band(f, -0.06, 0.18, 1.0), colors.accent);
            }
            Style::Earmuffs => {
                let reach = on.part::<Hair>().reach(on) + 0.02;
                pen.mass(
                    &on.head.wrap(&Path::arc([0.0, 0.0], [reach; 2], 0.0, PI)).refined(0.1).tube(&[0.014; 9]),
                    color.deeper(0.3),
                );
                for side in SIDES {
                    pen.mass(&on.head.root(side, 1.62, 0.0).oval(0.06, 0.0, 0.2, 0.32), color);
                }
            }
        }
    }
}

/// A crown that hugs the head.
fn dome(f: Frame, height: f32) -> Path {
    ring![f;
        v(-1.03, -0.04) o(0, 0.04) v(1.03, -0.04) o(0.84, height * 0.66) o(0, height) o(-0.84, height * 0.66)
    ]
}

/// A strip round the head between two heights.
fn band(f: Frame, low: f32, high: f32, half: f32) -> Path {
    ring![f;
        v(-half, low) o(0, low + 0.07) v(half, low)
        v(half * 0.96, high) o(0, high + 0.07) v(-half * 0.96, high)
    ]
}

fn seams(pen: &mut Pen, f: Frame, color: Color) {
    pen.dip(color.marked(0.6));
    for x in SIDES {
        pen.fine(&f.bow([0.0, 0.9], [x * 0.48, 0.0], x * 0.14));
    }
}

/// A crown with a ribbon, standing on a brim that reaches to x = ±`brim`.
fn brimmed(pen: &mut Pen, f: Frame, felt: Color, ribbon: Color, brim: f32, crown: Path) {
    pen.mass_with(&crown, felt, |pen| pen.flat(&band(f, 0.1, 0.36, 1.2), ribbon));
    pen.mass(
        &ring![f;
            o(-brim, -0.02) o(-brim * 0.6, -0.1) o(0, -0.06) o(brim * 0.6, -0.1)
            o(brim, 0.04) o(brim * 0.62, 0.16) o(0, 0.17) o(-brim * 0.62, 0.14)
        ],
        felt,
    );
}
