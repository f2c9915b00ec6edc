//! Horns, crests and other things that grow on a crown.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Nubs, Curved, Bull, Ram, Antlers, Stalks, Feelers,
        Unicorn, Spikes, Frill, Comb, Sprout, Flower, Flame, Halo,
    }
}

params! {
    struct Horns = "horns" {
        /// What grows on the crown.
        style: Style = choice(&[(Style::None, 1)]),
        /// Its size, as a multiple of the usual.
        size: f32 = number(0.6..=1.4).usually(0.85..=1.15),
    }
}

impl Part for Horns {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let colors = &on.colors;
        let mut grow = |side: f32, angle: f32, lean: f32, draw: &dyn Fn(&mut Pen, Frame)| {
            let mirror = if side == 0.0 { on.body.facing } else { side };
            let frame = on
                .head
                .root(mirror, angle, lean + pen.rng.about(0.08))
                .scaled(self.size * pen.rng.range(0.93, 1.07));
            pen.ride(
                Depth::BehindHead,
                Limb::Crest,
                side,
                frame.origin(),
                frame.point(0.0, 0.7) - frame.origin(),
            );
            draw(pen, frame);
        };
        let mut pair = |angle, lean, draw: &dyn Fn(&mut Pen, Frame)| {
            for side in SIDES {
                grow(side, angle, lean, draw);
            }
        };
        match self.style {
            Style::None => {}
            Style::Nubs => pair(0.5, 0.35, &|pen, f| {
                horn(pen, on, &curve![f; o(0, -0.15) o(0, 0.1) o(0, 0.28)], f, &[0.2, 0.16, 0.08])
            }),
            Style::Curved => {
                pair(0.58, 0.3, &|pen, f| {
                    horn(pen, on, &curve![f; o(0, -0.2) o(0.14, 0.35) o(-0.14, 0.85)], f, &[0.21, 0.16, 0.0])
                });
            }
            Style::Bull => {
                pair(0.95, 0.0, &|pen, f| {
                    horn(pen, on, &curve![f; o(-0.2, -0.1) o(0.5, 0.12) o(0.66, 0.8)], f, &[0.2, 0.15, 0.0])
                });
            }
            Style::Ram => pair(0.7, 0.0, &|pen, f| {
                let coil =
                    curve![f; o(-0.15, -0.15) o(0.2, 0.26) o(0.68, 0.12) o(0.78, -0.36) o(0.48, -0.52)];
                horn(pen, on, &coil, f, &[0.22, 0.21, 0.15, 0.05]);
            }),
            Style::Antlers => pair(0.5, 0.3, &|pen, f| {
                let antler = curve![f;
                    v(0.09, -0.2) v(0.12, 0.25) o(0.42, 0.4) o(0.52, 0.58) o(0.38, 0.56)
                    v(0.16, 0.44) o(0.26, 0.85) o(0.2, 1.02) o(0.09, 0.86) v(0.02, 0.58)
                    o(-0.16, 0.78) o(-0.28, 0.76) o(-0.22, 0.6) v(-0.06, 0.38) v(-0.09, -0.2)
                ];
                pen.mass(&antler, colors.bone().deeper(0.15));
            }),
            Style::Stalks => pair(0.42, 0.3, &|pen, f| {
                pen.mass(
                    &f.bow([0.0, -0.15], [0.08, 0.6], 0.12).tube(&[0.06 * f.unit(), 0.04 * f.unit()]),
                    colors.skin,
                );
                pen.mass(&f.disc(0.09, 0.68, 0.18), colors.hair);
            }),
            Style::Feelers => pair(0.3, 0.2, &|pen, f| {
                pen.line(&curve![f;
                    o(0, -0.1) o(0.02, 0.45) o(0.26, 0.82) o(0.52, 0.7) o(0.42, 0.5) o(0.3, 0.6)
                ]);
            }),
            Style::Unicorn => grow(0.0, 0.05, 0.08, &|pen, f| {
                horn(pen, on, &curve![f; o(0, -0.2) o(0, 0.4) o(0.03, 0.9)], f, &[0.22, 0.0])
            }),
            Style::Spikes => grow(0.0, 0.0, 0.0, &|pen, _| {
                for angle in [-0.9_f32, 0.9, -0.45, 0.45, 0.0] {
                    let f =
                        on.head.root(1.0, angle, angle * 0.9).scaled(self.size * (1.0 - 0.3 * angle.abs()));
                    pen.mass(
                        &ring![f; v(-0.26, -0.15) v(0.26, -0.15) o(0.16, 0.2) v(0, 0.5) o(-0.16, 0.2)],
                        colors.hair,
                    );
                }
            }),
            Style::Frill => grow(0.0, 0.0, 0.0, &|pen, _| {
                let reach = 1.0 + 0.36 * self.size;
                let arc = on.head.wrap(&Path::arc([0.0, 0.0], [reach; 2], 0.0, PI));
                let frill = arc
                    .scalloped(0.5 * on.head.unit(), 0.24, &mut pen.rng)
                    .then(Path::line([on.head.at(0.0, -0.4)]))
                    .closed();
                pen.mass(&frill, colors.hair);
                for way in spread(0.25, PI - 0.25, 7).map(|angle| direction(angle) * (reach - 0.14)) {
                    pen.flat(&on.head.spot(way.x, way.y).disc(0.0, 0.0, 0.07), colors.pale());
                }
            }),
            Style::Comb => grow(0.0, 0.0, 0.0, &|pen, f| {
                let comb = ring![f;
                    v(0.3, -0.2) o(0.48, 0.2) o(0.32, 0.34) v(0.17, 0.16) o(0.14, 0.5)
                    o(-0.08, 0.52) v(-0.12, 0.18) o(-0.32, 0.4) o(-0.48, 0.24) v(-0.3, -0.2)
                ];
                pen.mass(&comb, Color::hex(0xd5604a));
            }),
            Style::Sprout => grow(0.0, 0.05, 0.0, &|pen, f| {
                pen.line(&f.bow([0.0, -0.1], [0.03, 0.42], 0.1));
                for tip in [[-0.5, 0.66], [0.52, 0.76]] {
                    pen.mass(&f.leaf([0.03, 0.4], tip, 0.27), colors.leaf());
                }
            }),
            Style::Flower => grow(0.0, 0.1, 0.1, &|pen, f| {
                pen.line(&f.bow([0.0, -0.1], [0.08, 0.55], 0.14));
                pen.trinket(&f.leaf([-0.02, 0.2], [-0.36, 0.36], 0.26), colors.leaf());
                let petals = f.disc(0.08, 0.62, 0.17).scalloped(0.18 * f.unit(), 0.75, &mut pen.rng);
                pen.trinket(&petals, colors.white());
                pen.trinket(&f.disc(0.08, 0.62, 0.1), colors.gold());
            }),
            Style::Flame => grow(0.0, 0.0, 0.0, &|pen, f| {
                let flame = |f: Frame| {
                    ring![f;
                        o(0, -0.15) o(0.36, 0.15) v(0.3, 0.6) v(0.16, 0.42)
                        o(0.14, 0.7) v(-0.06, 0.98) o(-0.14, 0.62) o(-0.36, 0.22)
                    ]
                };
                pen.mass_with(&flame(f), Color::hex(0xe07a3c), |pen| {
                    pen.flat(&flame(f.scaled(0.55)), colors.gold().lighter(0.3))
                });
            }),
            Style::Halo => grow(0.0, 0.0, 0.12, &|pen, f| {
                let ring = f.oval(0.0, 0.42, 0.55, 0.13);
                pen.dip(colors.gold());
                pen.bold(&ring);
                pen.dip(colors.gold().deeper(0.6));
                pen.fine(&ring.moved(vec2(0.0, -0.009)));
            }),
        }
    }
}

/// A tapering horn with growth rings. `radii` are in the frame's units.
fn horn(pen: &mut Pen, on: &Layout, spine: &Path, frame: Frame, radii: &[f32]) {
    let bone = on.colors.bone();
    let unit = frame.unit();
    let outline = spine.tube(&radii.iter().map(|radius| radius * unit).collect::<Vec<_>>());
    pen.mass_with(&outline, bone, |pen| {
        pen.dip(bone.deeper(0.6));
        for station in spine.stations(|length| (length / (0.2 * unit)) as usize).iter().skip(1) {
            pen.fine(&Frame::facing(station.at, station.along * unit).bow([-0.22, 0.0], [0.22, 0.03], -0.12));
        }
    });
}
