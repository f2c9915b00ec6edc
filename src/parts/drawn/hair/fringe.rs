//! The cap of hair, and the edge that it makes across the forehead.

use super::short;
use super::strands::dip_for_strands;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Fringe {
        None, Bowl, Curtain, Swept, Choppy, Locks, Curls,
        Waves, Crop, Peak, Quiff, Tousled, Rows, Buzz, Balding,
        Fade, Flattop, Coils, Twists, Parted, Pixie, Receding, Slick, Blunt,
    }
}

impl Fringe {
    /// `reach` is the hair's radius on the round head. If the back hair `frames` the face, the cap
    /// melts into it with no outer edge.
    pub(super) fn draw(self, pen: &mut Pen, on: &Layout, reach: f32, frames: bool) {
        if self == Self::None || (frames && !on.shows_face()) {
            return;
        }
        pen.on(Depth::Fringe, Limb::Head);
        let hair = on.colors.hair;
        let edge = self.edge(pen, on, frames);
        match self {
            Self::Buzz => return short::stubble(pen, on, &edge),
            Self::Fade | Self::Flattop if on.hat_presses => return short::shadow(pen, on, &edge, 0.6),
            Self::Fade => return short::fade(pen, on, &edge, reach, 0.0),
            Self::Flattop => return short::fade(pen, on, &edge, reach + 0.16, 1.0),
            Self::Balding => return short::side_tufts(pen, on),
            _ => {}
        }
        let reach = if frames { 1.05 } else { reach };
        let cap = self.dome(pen, on, reach, frames || on.hat_presses).then(edge.clone()).closed();
        pen.shadow(&edge.clone().then(edge.clone().moved(vec2(0.0, -0.02)).reversed()), on.colors.skin);
        pen.fill_with(&cap, hair, |pen| self.strands(pen, on));
        pen.edge(if frames { &edge } else { &cap }, hair);
        if self == Self::Twists && !on.hat_presses {
            short::twists(pen, on, reach);
        }
    }

    /// The hairline from left to right: over the brow, round the nape, or in profile from the one to the other.
    fn edge(self, pen: &mut Pen, on: &Layout, frames: bool) -> Path {
        let low = on.brow_line + 0.08;
        let f = UNIT.shifted(0.0, low).stretched(on.body.facing, 1.0 - low);
        let line = match self {
            Self::Bowl => bowl(),
            Self::Curtain => curtain(),
            Self::Swept => swept(),
            Self::Locks => locks(),
            Self::Waves => waves(),
            Self::Peak => peak(),
            Self::Quiff => quiff(),
            Self::Parted => parted(),
            Self::Pixie => pixie(),
            Self::Receding => receding(),
            Self::Slick => slick(),
            Self::Blunt => blunt(),
            Self::Choppy | Self::Tousled | Self::Curls => low_arch(),
            _ => high_arch(),
        };
        let mut line = f.put(line).refined(0.3);
        if on.in_profile() {
            line.knots.retain(|knot| knot.at.x * on.body.facing < 0.1);
        }
        let nape = curve![UNIT; v(-0.82, -0.35) o(-0.5, -0.84) o(0, -1.03) o(0.5, -0.84) v(0.82, -0.35)];
        let line = on.head.paint(if on.shows_face() { &line } else { &nape });
        let unit = on.head.unit();
        let line = match self {
            Self::Choppy => line.tufted(0.24 * unit, 0.85, &mut pen.rng, |at| (at.t - 0.5) * 0.7),
            Self::Tousled => line.tufted(0.36 * unit, 0.55, &mut pen.rng, |_| 0.6 * on.body.facing),
            Self::Coils | Self::Twists => line.scalloped(0.17 * unit, 0.26, &mut pen.rng),
            Self::Curls => line.scalloped(0.32 * unit, 0.42, &mut pen.rng),
            _ => line,
        };
        if on.in_profile() {
            let low = if frames { -0.92 } else { -0.2 };
            let nape = curve![UNIT; v(-0.78, -0.62) o(-0.36, low) v(0, if frames { low } else { -0.22 })];
            let nape = on.head.wrap(&UNIT.sided(on.body.facing).put(nape));
            return if on.body.facing > 0.0 { nape.then(line) } else { line.then(nape) };
        }
        let temple = |side: f32| Path::line([on.head.at(side * 1.01, -0.1)]);
        temple(-1.0).then(line).then(temple(1.0))
    }

    /// The top of the cap, from the right temple to the left.
    fn dome(self, pen: &mut Pen, on: &Layout, reach: f32, plain: bool) -> Path {
        let brow = libm::asinf(on.brow_line + 0.12);
        let (from, to) = match (on.in_profile(), on.body.facing > 0.0) {
            (false, _) => (-0.1, PI + 0.1),
            (true, true) => (brow, PI + 0.68),
            (true, false) => (-0.68, PI - brow),
        };
        let forward = if on.in_profile() { 0.36 } else { 0.14 } * on.body.facing;
        let point = |t: f32| {
            let swell = match self {
                _ if plain => 0.0,
                Self::Quiff => lerp(0.34, 0.2, on.body.figure.grown) * hump(t, 0.5 - forward, 0.26),
                Self::Swept | Self::Waves | Self::Curtain => {
                    0.04 - 0.09 * hump(t, 0.5 - 0.08 * on.body.facing, 0.07)
                }
                Self::Parted => 0.14 * hump(t, 0.5 + forward, 0.3) - 0.05,
                Self::Crop | Self::Rows | Self::Peak | Self::Receding | Self::Slick | Self::Twists => {
                    (1.0 - reach) * 0.3
                }
                _ => 0.0,
            };
            let at =
                direction(lerp(from, to, t)) * lerp(1.01, reach + swell, (7.0 * t.min(1.0 - t)).min(1.0));
            on.head.at(at.x, at.y)
        };
        let dome = Path::curve(spread(0.0, 1.0, 15).map(point));
        let unit = on.head.unit();
        match self {
            _ if plain => dome,
            Self::Curls => dome.scalloped(0.36 * unit, 0.38, &mut pen.rng),
            Self::Coils => dome.scalloped(0.19 * unit, 0.36, &mut pen.rng),
            Self::Tousled => dome.tufted(0.44 * unit, 0.42, &mut pen.rng, |at| (at.t - 0.4) * 1.6),
            Self::Rows => dome.scalloped(0.42 * unit, 0.12, &mut pen.rng),
            _ => dome,
        }
    }

    fn strands(self, pen: &mut Pen, on: &Layout) {
        let head = &on.head;
        let facing = on.body.facing;
        dip_for_strands(pen, on);
        if matches!(self, Self::Curls | Self::Coils | Self::Twists) {
            return pen.fur(&head.wrap(&Path::arc([0.0, 0.0], [0.88; 2], 0.3, PI - 0.3)), 1, 0.02);
        }
        let parting = match self {
            Self::Swept | Self::Waves | Self::Parted | Self::Pixie => 0.42 * facing,
            Self::Quiff => 0.7 * facing,
            _ => 0.0,
        };
        for x in spread(-0.92, 0.92, if self == Self::Rows { 6 } else { 8 }) {
            let from = vec2(lerp(parting, x, 0.3), 1.04);
            let is_behind = !on.shows_face() || (on.in_profile() && x * facing < 0.0);
            let to = vec2(x + pen.rng.about(0.04), if is_behind { -0.55 } else { on.brow_line + 0.1 });
            let start = if self == Self::Rows { -0.2 } else { pen.rng.range(0.0, 0.35) };
            let bow = vec2((x - parting) * 0.16, 0.0);
            let strand = Path::curve([start, (start + 1.0) * 0.5, 1.0].map(|t| {
                let point = from.lerp(to, t) + bow * (4.0 * t * (1.0 - t));
                head.at(point.x, point.y)
            }));
            if self == Self::Rows { pen.line(&strand) } else { pen.strand(&strand) }
        }
    }
}

// Hairlines run from temple to temple, with y from 0 just above the eyes to 1 at the crown.

/// Straight across, with one notch.
fn bowl() -> Path {
    curve![UNIT; v(-0.84, 0) o(-0.5, 0.05) v(0.2, 0.08) v(0.27, 0.34) v(0.36, 0.07) v(0.84, 0)]
}

fn curtain() -> Path {
    curve![UNIT; v(-0.88, -0.15) o(-0.42, 0.2) v(0, 0.72) o(0.42, 0.2) v(0.88, -0.15)]
}

fn swept() -> Path {
    curve![UNIT;
        v(-0.88, -0.1) o(-0.3, 0.08) v(0.1, 0.34) v(0.02, 0.12)
        o(0.3, 0.34) v(0.48, 0.62) o(0.66, 0.2) v(0.88, -0.1)
    ]
}

fn locks() -> Path {
    curve![UNIT;
        v(-0.86, -0.1) v(-0.6, 0.42) o(-0.52, 0.16) v(-0.3, 0) v(-0.22, 0.5) o(-0.08, 0.18)
        v(0.2, 0) v(0.18, 0.5) o(0.38, 0.2) v(0.6, 0.08) v(0.58, 0.42) v(0.86, -0.1)
    ]
}

fn waves() -> Path {
    curve![UNIT;
        v(-0.88, -0.1) o(-0.66, 0.2) o(-0.4, 0.14) o(-0.16, 0.42)
        o(0.1, 0.36) v(0.34, 0.68) o(0.52, 0.3) o(0.72, 0.24) v(0.88, -0.1)
    ]
}

fn peak() -> Path {
    curve![UNIT; v(-0.86, 0) o(-0.66, 0.42) o(-0.36, 0.54) v(0, 0.14) o(0.36, 0.54) o(0.66, 0.42) v(0.86, 0)]
}

fn quiff() -> Path {
    curve![UNIT; v(-0.86, 0) v(-0.62, 0.5) o(-0.1, 0.42) o(0.4, 0.5) v(0.64, 0.52) v(0.86, 0)]
}

/// Combed across from one side.
fn parted() -> Path {
    curve![UNIT; v(-0.88, 0) v(-0.74, 0.36) o(-0.2, 0.4) v(0.48, 0.66) o(0.7, 0.4) v(0.88, 0)]
}

/// Short wisps, all swept one way.
fn pixie() -> Path {
    curve![UNIT;
        v(-0.86, -0.25) v(-0.72, 0.28) v(-0.6, 0.1) o(-0.35, 0.3) v(-0.3, 0.16) o(0.1, 0.38) v(0.1, 0.26)
        v(0.55, 0.55) o(0.72, 0.25) v(0.86, -0.25)
    ]
}

fn receding() -> Path {
    curve![UNIT; v(-0.88, 0) v(-0.74, 0.3) o(-0.5, 0.74) o(-0.2, 0.72) o(0, 0.64) o(0.2, 0.72) o(0.5, 0.74) v(0.74, 0.3) v(0.88, 0)]
}

/// Drawn back from a parting.
fn slick() -> Path {
    curve![UNIT; v(-0.93, -0.1) o(-0.62, 0.38) v(0.05, 0.66) o(0.64, 0.38) v(0.93, -0.1)]
}

/// Cut level, just above the brows.
fn blunt() -> Path {
    curve![UNIT; v(-0.9, -0.3) v(-0.76, 0.14) o(0, 0.2) v(0.76, 0.14) v(0.9, -0.3)]
}

/// It is tufted or scalloped afterwards.
fn low_arch() -> Path {
    curve![UNIT; v(-0.84, 0.05) o(0, 0.34) v(0.84, 0.05)]
}

fn high_arch() -> Path {
    curve![UNIT; v(-0.86, 0) o(-0.7, 0.36) o(-0.35, 0.5) o(0.35, 0.5) o(0.7, 0.36) v(0.86, 0)]
}
