//! The cap of hair, and the edge that it makes across the forehead.

use super::strands::dip_for_strands;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Fringe {
        None, Bowl, Curtain, Swept, Choppy, Locks, Curls,
        Waves, Crop, Peak, Quiff, Tousled, Rows, Buzz, Balding,
    }
}

impl Fringe {
    /// `reach` is the hair's radius on the round head. If the back hair `frames` the face, the cap
    /// melts into it with no outer edge.
    pub(super) fn draw(self, pen: &mut Pen, on: &Layout, reach: f32, frames: bool) {
        if self == Self::None {
            return;
        }
        pen.on(Depth::Fringe, Limb::Head);
        let hair = on.colors.hair;
        let edge = self.edge(pen, on);
        match self {
            Self::Buzz => return stubble(pen, on, &edge),
            Self::Balding => return side_tufts(pen, on),
            _ => {}
        }
        let cap = self
            .dome(pen, on, if frames { 1.05 } else { reach }, frames || on.hat_presses)
            .then(edge.clone())
            .closed();
        pen.shadow(&edge.clone().then(edge.clone().moved(vec2(0.0, -0.02)).reversed()), on.colors.skin);
        pen.fill_with(&cap, hair, |pen| self.strands(pen, on));
        pen.edge(if frames { &edge } else { &cap }, hair);
    }

    /// The hairline, from the left temple to the right.
    fn edge(self, pen: &mut Pen, on: &Layout) -> Path {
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
            Self::Choppy | Self::Tousled | Self::Curls => low_arch(),
            _ => high_arch(),
        };
        let line = on.head.wrap(&f.put(line));
        let unit = on.head.unit();
        let line = match self {
            Self::Choppy => line.tufted(0.24 * unit, 0.85, &mut pen.rng, |at| (at.t - 0.5) * 0.7),
            Self::Tousled => line.tufted(0.36 * unit, 0.55, &mut pen.rng, |_| 0.6 * on.body.facing),
            Self::Curls => line.scalloped(0.32 * unit, 0.42, &mut pen.rng),
            _ => line,
        };
        let temple = |side: f32| Path::line([on.head.at(side * 1.01, -0.1)]);
        temple(-1.0).then(line).then(temple(1.0))
    }

    /// The top of the cap, from the right temple to the left.
    fn dome(self, pen: &mut Pen, on: &Layout, reach: f32, plain: bool) -> Path {
        let point = |t: f32| {
            let swell = match self {
                _ if plain => 0.0,
                Self::Quiff => 0.34 * hump(t, 0.5 - 0.14 * on.body.facing, 0.2),
                Self::Swept | Self::Waves | Self::Curtain => {
                    0.04 - 0.09 * hump(t, 0.5 - 0.08 * on.body.facing, 0.07)
                }
                Self::Crop | Self::Rows | Self::Peak => (1.0 - reach) * 0.45,
                _ => 0.0,
            };
            let at = direction(lerp(-0.1, PI + 0.1, t))
                * lerp(1.01, reach + swell, (7.0 * t.min(1.0 - t)).min(1.0));
            on.head.at(at.x, at.y)
        };
        let dome = Path::curve(spread(0.0, 1.0, 15).map(point));
        let unit = on.head.unit();
        match self {
            _ if plain => dome,
            Self::Curls => dome.scalloped(0.36 * unit, 0.38, &mut pen.rng),
            Self::Tousled => dome.tufted(0.44 * unit, 0.42, &mut pen.rng, |at| (at.t - 0.4) * 1.6),
            Self::Rows => dome.scalloped(0.42 * unit, 0.12, &mut pen.rng),
            _ => dome,
        }
    }

    fn strands(self, pen: &mut Pen, on: &Layout) {
        let head = &on.head;
        let facing = on.body.facing;
        dip_for_strands(pen, on);
        if self == Self::Curls {
            return pen.fur(&head.wrap(&Path::arc([0.0, 0.0], [0.88; 2], 0.3, PI - 0.3)), 1, 0.02);
        }
        let parting = match self {
            Self::Swept | Self::Waves => 0.42 * facing,
            Self::Quiff => 0.7 * facing,
            _ => 0.0,
        };
        for x in spread(-0.92, 0.92, if self == Self::Rows { 6 } else { 8 }) {
            let from = vec2(lerp(parting, x, 0.3), 1.04);
            let to = vec2(x + pen.rng.about(0.04), on.brow_line + 0.1);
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

/// A shaved head: a shadow of hair, and a few dashes.
fn stubble(pen: &mut Pen, on: &Layout, edge: &Path) {
    let above = on.head.wrap(&Path::arc([0.0, 0.0], [1.2; 2], 0.0, PI)).then(edge.clone());
    pen.within(&on.head.outline, |pen| pen.flat(&above, on.colors.hair.with_alpha(0.5)));
    pen.dip(on.colors.hair.deeper(0.4));
    for (index, angle) in spread(0.4, PI - 0.4, 17).enumerate() {
        let at = direction(angle) * if index % 2 == 0 { 0.98 } else { 0.82 };
        pen.fine(&Path::line([on.head.at(at.x, at.y), on.head.at(at.x * 1.08, at.y * 1.08)]));
    }
}

/// A puff above each ear, and nothing between.
fn side_tufts(pen: &mut Pen, on: &Layout) {
    for side in SIDES {
        let smooth = on.head.root(side, 1.25, 0.0).oval(0.02, 0.0, 0.19, 0.27);
        let puff = smooth.scalloped(0.24 * on.head.unit(), 0.36, &mut pen.rng);
        pen.mass(&puff, on.colors.hair);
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

/// It is tufted or scalloped afterwards.
fn low_arch() -> Path {
    curve![UNIT; v(-0.84, 0.05) o(0, 0.34) v(0.84, 0.05)]
}

fn high_arch() -> Path {
    curve![UNIT; v(-0.86, 0) o(-0.7, 0.36) o(-0.35, 0.5) o(0.35, 0.5) o(0.7, 0.36) v(0.86, 0)]
}
