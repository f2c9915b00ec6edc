//! Horns, crests and other things that grow on a crown.

use super::held::flame;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Nubs, Curved, Bull, Ram, Antlers, Stalks, Feelers,
        Unicorn, Spikes, Frill, Comb, Sprout, Flower, Flame, Halo, Swept, Aerial, Bulb, Winder, Drip,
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
        let mut grow = |side: f32, angle: f32, lean: f32, draw: &dyn Fn(&mut Pen, Frame)| {
            let lean = lean + pen.rng.about(0.08);
            let root = if side == 0.0 {
                on.head.on_outline(on.body.facing, angle, lean)
            } else {
                on.head.root(side, angle, lean)
            };
            let depth = if side != 0.0 && on.head.is_overlaid(side, angle) {
                Depth::Brows
            } else {
                Depth::BehindHead
            };
            let f = root.scaled(self.size * pen.rng.range(0.93, 1.07));
            pen.ride(depth, Limb::Crest, side, f.origin(), f.point(0.0, 0.7) - f.origin());
            draw(pen, f);
        };
        let mut pair = |angle, lean, draw: &dyn Fn(&mut Pen, Frame)| {
            for side in on.body.sides() {
                grow(side, angle, lean, draw);
            }
        };
        match self.style {
            Style::None => {}
            Style::Nubs => pair(0.5, 0.35, &|pen, f| nub(pen, on, f)),
            Style::Curved => pair(0.58, 0.3, &|pen, f| curved_horn(pen, on, f)),
            Style::Bull => pair(0.95, 0.0, &|pen, f| bull_horn(pen, on, f)),
            Style::Ram => pair(0.7, 0.0, &|pen, f| ram_horn(pen, on, f)),
            Style::Antlers => pair(0.5, 0.3, &|pen, f| antler(pen, on, f)),
            Style::Stalks => pair(0.42, 0.3, &|pen, f| stalk(pen, on, f)),
            Style::Feelers => pair(0.3, 0.2, &|pen, f| feeler(pen, f)),
            Style::Unicorn if on.in_profile() => grow(0.0, 0.6, 0.6, &|pen, f| unicorn_horn(pen, on, f)),
            Style::Unicorn => grow(0.0, 0.05, 0.08, &|pen, f| unicorn_horn(pen, on, f)),
            Style::Spikes => grow(0.0, 0.0, 0.0, &|pen, _| spikes(pen, on, self.size)),
            Style::Frill => {
                grow(0.0, 0.0, 0.0, &|pen, _| frill(pen, on, self.size));
                // Without horns it is a bonnet.
                for side in on.body.sides() {
                    grow(side, 0.42, 0.3, &|pen, f| unicorn_horn(pen, on, f.scaled(0.8)));
                }
            }
            Style::Comb => grow(0.0, 0.0, 0.0, &|pen, f| comb(pen, f)),
            Style::Sprout => grow(0.0, 0.05, 0.0, &|pen, f| sprout(pen, on, f)),
            Style::Flower => grow(0.0, 0.1, 0.1, &|pen, f| flower(pen, on, f)),
            Style::Flame => grow(0.0, 0.0, 0.0, &|pen, f| flame(pen, &on.colors, f)),
            Style::Swept => pair(0.5, 0.5, &|pen, f| {
                horn(
                    pen,
                    on,
                    &curve![f; o(0, -0.2) o(0.02, 0.35) o(0.2, 0.75) o(0.1, 1.1)],
                    f,
                    &[0.17, 0.14, 0.08, 0.0],
                )
            }),
            Style::Aerial => grow(0.0, 0.1, 0.1, &|pen, f| aerial(pen, on, f)),
            Style::Bulb => grow(0.0, 0.0, 0.0, &|pen, f| light_bulb(pen, on, f)),
            Style::Winder => grow(0.0, 0.15, 0.2, &|pen, f| winder(pen, on, f)),
            Style::Drip => grow(0.0, 0.0, 0.0, &|pen, f| drip(pen, on, f)),
            Style::Halo => grow(0.0, 0.0, 0.12, &|pen, f| halo(pen, on, f)),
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

fn nub(pen: &mut Pen, on: &Layout, f: Frame) {
    horn(pen, on, &curve![f; o(0, -0.15) o(0, 0.1) o(0, 0.28)], f, &[0.2, 0.16, 0.08]);
}

fn curved_horn(pen: &mut Pen, on: &Layout, f: Frame) {
    horn(pen, on, &curve![f; o(0, -0.2) o(0.14, 0.35) o(-0.14, 0.85)], f, &[0.21, 0.16, 0.0]);
}

fn bull_horn(pen: &mut Pen, on: &Layout, f: Frame) {
    horn(pen, on, &curve![f; o(-0.2, -0.1) o(0.5, 0.12) o(0.66, 0.8)], f, &[0.2, 0.15, 0.0]);
}

fn ram_horn(pen: &mut Pen, on: &Layout, f: Frame) {
    let coil = curve![f; o(-0.15, -0.15) o(0.2, 0.26) o(0.68, 0.12) o(0.78, -0.36) o(0.48, -0.52)];
    horn(pen, on, &coil, f, &[0.22, 0.21, 0.15, 0.05]);
}

fn antler(pen: &mut Pen, on: &Layout, f: Frame) {
    let antler = curve![f;
        v(0.09, -0.2) v(0.12, 0.25) o(0.42, 0.4) o(0.52, 0.58) o(0.38, 0.56)
        v(0.16, 0.44) o(0.26, 0.85) o(0.2, 1.02) o(0.09, 0.86) v(0.02, 0.58)
        o(-0.16, 0.78) o(-0.28, 0.76) o(-0.22, 0.6) v(-0.06, 0.38) v(-0.09, -0.2)
    ];
    pen.mass(&antler, on.colors.bone().deeper(0.15));
}

/// A stalk with a ball on the end.
fn stalk(pen: &mut Pen, on: &Layout, f: Frame) {
    let stem = f.bow([0.0, -0.15], [0.08, 0.6], 0.12).tube(&[0.06 * f.unit(), 0.04 * f.unit()]);
    pen.mass(&stem, on.colors.skin);
    pen.mass(&f.disc(0.09, 0.68, 0.18), on.colors.hair);
}

/// A curled antenna.
fn feeler(pen: &mut Pen, f: Frame) {
    pen.line(&curve![f; o(0, -0.1) o(0.02, 0.45) o(0.26, 0.82) o(0.52, 0.7) o(0.42, 0.5) o(0.3, 0.6)]);
}

fn unicorn_horn(pen: &mut Pen, on: &Layout, f: Frame) {
    horn(pen, on, &curve![f; o(0, -0.2) o(0, 0.4) o(0.03, 0.9)], f, &[0.22, 0.0]);
}

/// Five, over the crown.
fn spikes(pen: &mut Pen, on: &Layout, size: f32) {
    let back = if on.in_profile() { -0.6 * on.body.facing } else { 0.0 };
    for angle in [-0.9_f32, 0.9, -0.45, 0.45, 0.0] {
        let f = on
            .head
            .on_outline(1.0, angle + back, (angle + back) * 0.9)
            .scaled(size * (1.0 - 0.3 * angle.abs()));
        let spike = ring![f; v(-0.26, -0.15) v(0.26, -0.15) o(0.16, 0.2) v(0, 0.5) o(-0.16, 0.2)];
        pen.mass(&spike, on.colors.hair);
    }
}

/// A scalloped, spotted collar behind the head.
fn frill(pen: &mut Pen, on: &Layout, size: f32) {
    let reach = 1.0 + 0.36 * size;
    let arc = on.head.wrap(&Path::arc([0.0, 0.0], [reach; 2], 0.0, PI));
    let frill = arc
        .scalloped(0.5 * on.head.unit(), 0.24, &mut pen.rng)
        .then(Path::line([on.head.at(0.0, -0.4)]))
        .closed();
    pen.mass(&frill, on.colors.hair);
    for way in spread(0.25, PI - 0.25, 7).map(|angle| direction(angle) * (reach - 0.14)) {
        pen.flat(&on.head.anchor(way.x, way.y).disc(0.0, 0.0, 0.07), on.colors.pale());
    }
}

/// A cockerel's.
fn comb(pen: &mut Pen, f: Frame) {
    let comb = ring![f;
        v(0.3, -0.2) o(0.48, 0.2) o(0.32, 0.34) v(0.17, 0.16) o(0.14, 0.5)
        o(-0.08, 0.52) v(-0.12, 0.18) o(-0.32, 0.4) o(-0.48, 0.24) v(-0.3, -0.2)
    ];
    pen.mass(&comb, Color::hex(0xd5604a));
}

/// Two leaves on a stem.
fn sprout(pen: &mut Pen, on: &Layout, f: Frame) {
    pen.line(&f.bow([0.0, -0.1], [0.03, 0.42], 0.1));
    for tip in [[-0.5, 0.66], [0.52, 0.76]] {
        pen.mass(&f.leaf([0.03, 0.4], tip, 0.27), on.colors.leaf());
    }
}

fn flower(pen: &mut Pen, on: &Layout, f: Frame) {
    pen.line(&f.bow([0.0, -0.1], [0.08, 0.55], 0.14));
    pen.trinket(&f.leaf([-0.02, 0.2], [-0.36, 0.36], 0.26), on.colors.leaf());
    let petals = f.disc(0.08, 0.62, 0.17).scalloped(0.18 * f.unit(), 0.75, &mut pen.rng);
    pen.trinket(&petals, on.colors.white());
    pen.trinket(&f.disc(0.08, 0.62, 0.1), on.colors.gold());
}

fn halo(pen: &mut Pen, on: &Layout, f: Frame) {
    let ring = f.oval(0.0, 0.42, 0.55, 0.13);
    pen.dip(on.colors.gold());
    pen.bold(&ring);
    pen.dip(on.colors.gold().deeper(0.6));
    pen.fine(&ring.moved(vec2(0.0, -0.009)));
}

/// A kinked wire with a ball on the end.
fn aerial(pen: &mut Pen, on: &Layout, f: Frame) {
    pen.line(&curve![f; v(0, 0) v(0, 0.3) v(-0.12, 0.38) v(0.12, 0.48) v(0, 0.56) v(0, 0.7)]);
    pen.mass(&f.oval(0.0, 0.0, 0.24, 0.14), on.colors.steel());
    pen.trinket(&f.disc(0.0, 0.78, 0.14), on.colors.accent);
}

fn light_bulb(pen: &mut Pen, on: &Layout, f: Frame) {
    pen.mass(
        &ring![f; v(-0.12, 0.16) v(0.12, 0.16) o(0.28, 0.48) o(0, 0.76) o(-0.28, 0.48)],
        on.colors.gold().lighter(0.4),
    );
    pen.strand(&curve![f; v(-0.04, 0.2) v(-0.08, 0.46) v(0, 0.4) v(0.08, 0.46) v(0.04, 0.2)]);
    pen.trinket(&ring![f; v(-0.16, -0.1) v(0.16, -0.1) v(0.15, 0.18) v(-0.15, 0.18)], on.colors.steel());
}

/// A clockwork key.
fn winder(pen: &mut Pen, on: &Layout, f: Frame) {
    let key = ring![f;
        v(-0.07, -0.1) v(0.07, -0.1) v(0.07, 0.34) o(0.36, 0.28) o(0.44, 0.56) o(0.2, 0.7) v(0, 0.55)
        o(-0.2, 0.7) o(-0.44, 0.56) o(-0.36, 0.28) v(-0.07, 0.34)
    ];
    pen.mass(&key, on.colors.gold());
    for x in SIDES {
        pen.fine(&f.disc(x * 0.25, 0.48, 0.07));
    }
}

/// A peak of its own stuff, curling over. It lies on the head, so that no line parts them.
fn drip(pen: &mut Pen, on: &Layout, f: Frame) {
    pen.on(Depth::Fringe, Limb::Head);
    let peak = curve![f; v(0.46, -0.12) o(0.2, 0.12) o(0.16, 0.36) v(0.3, 0.6) o(-0.08, 0.42) o(-0.24, 0.12) v(-0.5, -0.13)];
    pen.fill_with(&peak, on.colors.skin, |_| {});
    pen.edge(&peak, on.colors.skin);
}
