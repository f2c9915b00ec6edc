//! Tails.

use super::coat::{Coat, rings};
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Upright, Hook, Kink, Whip, Curl, Plume, Brush,
        Stub, Puff, Pompom, Tuft, Arrow, Corkscrew, Plated, Fan, String, Spade, Bones, Cable,
    }
}

params! {
    struct Tail = "tail" {
        /// The kind of tail.
        style: Style = choice(&[(Style::None, 1)]),
        /// Its size, as a multiple of the usual.
        size: f32 = number(0.6..=1.4).usually(0.85..=1.15),
    }
}

impl Style {
    /// The line that it follows from the rump.
    fn spine(self, f: Frame) -> Path {
        match self {
            Self::None | Self::Stub => curve![f; o(-0.1, -0.05) o(0.15, 0.1) o(0.26, 0.3)],
            Self::Upright => curve![f; o(-0.1, 0) o(0.38, 0.2) o(0.44, 0.65) o(0.38, 1.0) o(0.58, 1.25)],
            Self::Hook => curve![f; o(-0.1, 0) o(0.36, 0.2) o(0.42, 0.8) o(0.6, 1.15) o(0.86, 1.0)],
            Self::Kink => {
                curve![f; o(-0.1, 0) o(0.4, 0.15) o(0.5, 0.3) o(0.34, 0.62) o(0.66, 0.82) o(0.56, 1.15)]
            }
            Self::Whip => curve![f; o(-0.1, 0) o(0.4, 0.25) o(0.56, 0.85)],
            Self::Curl => curve![f; o(-0.1, 0) o(0.32, 0.12) o(0.5, 0.48) o(0.24, 0.72) o(0.04, 0.5)],
            Self::Plume => curve![f; o(-0.1, 0) o(0.42, 0.25) o(0.5, 0.75) o(0.62, 1.15)],
            Self::Brush => curve![f; o(-0.1, 0) o(0.48, 0.22) o(0.66, 0.72) o(0.82, 1.25)],
            Self::Puff => curve![f; o(-0.1, 0) o(0.1, 0.08) o(0.26, 0.16)],
            Self::Pompom => curve![f; o(-0.1, 0) o(0.28, 0.25) o(0.4, 0.68)],
            Self::Tuft => curve![f; o(-0.1, 0) o(0.4, 0.02) o(0.68, 0.3) o(0.7, 0.68)],
            Self::Arrow => curve![f; o(-0.1, 0) o(0.42, -0.04) o(0.7, 0.25) o(0.64, 0.58) o(0.78, 0.82)],
            Self::Corkscrew => curve![f;
                o(-0.1, 0) o(0.3, 0.05) o(0.48, 0.3) o(0.3, 0.42) o(0.26, 0.2) o(0.56, 0.12) o(0.74, 0.34)
            ],
            Self::Plated => curve![f; o(-0.25, 0.05) o(0.4, 0.0) o(1.05, 0.42)],
            Self::String => {
                curve![f; o(-0.1, 0) o(0.4, -0.1) o(0.8, 0.15) o(0.72, 0.6) o(0.85, 0.98) o(1.12, 0.9)]
            }
            Self::Spade => curve![f; o(-0.25, 0.05) o(0.35, -0.05) o(0.85, 0.2) o(0.95, 0.75)],
            Self::Bones => curve![f; o(-0.1, 0) o(0.4, 0.1) o(0.68, 0.45) o(0.72, 0.9)],
            Self::Cable => curve![f; o(-0.1, 0) o(0.3, -0.1) o(0.5, 0.2) o(0.85, 0.3)],
            Self::Fan => curve![f; o(-0.1, 0) o(0.3, 0.15) o(0.6, 0.4)],
        }
    }

    /// Its radii along the way.
    fn radii(self) -> &'static [f32] {
        match self {
            Self::None | Self::Stub => &[0.04, 0.036, 0.024],
            Self::Upright => &[0.033, 0.034],
            Self::Hook => &[0.03, 0.031],
            Self::Kink => &[0.027, 0.024],
            Self::Whip => &[0.04, 0.033, 0.012],
            Self::Curl => &[0.04, 0.052, 0.045, 0.032],
            Self::Plume => &[0.03, 0.062, 0.07, 0.03],
            Self::Brush => &[0.03, 0.08, 0.105, 0.075, 0.0],
            Self::Puff => &[0.02],
            Self::Pompom => &[0.017],
            Self::Tuft => &[0.02, 0.015],
            Self::Arrow => &[0.024, 0.013],
            Self::Corkscrew => &[0.013],
            Self::Plated => &[0.085, 0.065, 0.04, 0.0],
            Self::String => &[0.016, 0.012, 0.005],
            Self::Spade => &[0.075, 0.055, 0.034, 0.016],
            Self::Bones => &[0.018, 0.012],
            Self::Cable => &[0.009],
            Self::Fan => &[0.02],
        }
    }
}

impl Tail {
    /// Whether it reaches as far as a hanging hand.
    pub(super) fn is_long(&self) -> bool {
        !matches!(self.style, Style::None | Style::Stub | Style::Puff | Style::Corkscrew)
    }
}

impl Part for Tail {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        // Behind an upright body, a tail has to swing wide of the head.
        let (across, up) = match on.body.base {
            Base::Quad => (if on.view.is_end_on() { 0.6 } else { 0.85 }, 1.0),
            Base::Biped => (1.12, 0.68),
            _ => (1.12, 0.88),
        };
        let rump = on.body.rump().scaled(0.33 * self.size);
        // On two legs a thin one trails low, under the hand.
        let frame = match self.style {
            Style::Upright
            | Style::Hook
            | Style::Kink
            | Style::Tuft
            | Style::Arrow
            | Style::Brush
            | Style::Plume
                if on.body.base == Base::Biped =>
            {
                rump.turned(-(1.6 * on.body.pelvis.y - 0.1).clamp(0.0, 0.24)).stretched(1.25, 0.52)
            }
            Style::Fan if on.body.base == Base::Biped => {
                rump.shifted(0.0, -0.08).turned(-0.1).stretched(across, up)
            }
            _ => rump.stretched(across, up),
        };
        // A bob sits close and low, and is seen end on from behind.
        let frame = match (self.style, on.view) {
            (Style::Puff, View::Back | View::Front) => frame.shifted(-0.26, -0.12),
            (Style::Puff, _) if !on.body.is_quad() => frame.shifted(-0.14, -0.15),
            _ => frame,
        };
        let spine = self.style.spine(frame);
        pen.bend(Depth::Tail, Limb::Tail, 0.0, &spine.joints(3));
        let stations = spine.stations(|_| 6);
        let tip = Frame::facing(stations[6].at, stations[6].along).scaled(0.06 * self.size);
        let colors = &on.colors;
        match self.style {
            Style::Puff => return cloud(pen, tip.scaled(1.25), colors.pale()),
            Style::Fan => return fan(pen, colors, frame),
            Style::Corkscrew => {
                pen.dip(colors.skin.deeper(0.5));
                return pen.bold(&spine);
            }
            Style::Bones => {
                pen.bold(&spine);
                for station in &stations {
                    let knuckle = Frame::facing(station.at, station.along).oval(
                        0.0,
                        0.0,
                        0.026 - 0.012 * station.t,
                        0.036,
                    );
                    pen.mass(&knuckle, colors.skin);
                }
                return;
            }
            Style::Plated | Style::Spade => {
                for station in &stations[2..6] {
                    let height =
                        (0.135 - station.t * 0.09) * if self.style == Style::Spade { 0.8 } else { 1.0 };
                    let plate =
                        Frame::facing(station.at, station.along.perp() * -on.body.facing).scaled(height);
                    pen.mass(&ring![plate; v(-0.5, 0.2) v(0.5, 0.2) v(0, 1.3)], colors.hair);
                }
            }
            _ => {}
        }
        let mut outline = spine.tube(self.style.radii());
        if self.style == Style::Plume {
            outline = outline.tufted(0.08, 0.36, &mut pen.rng, |at| if at.t < 0.5 { 0.38 } else { -0.38 });
        }
        let dipped =
            if self.style == Style::Brush { Some(colors.pale()) } else { on.part::<Coat>().tips(on) };
        if self.style == Style::String {
            return pen.trinket(&outline, colors.pink());
        }
        let color = if self.style == Style::Cable { colors.ink.lighter(0.2) } else { colors.skin };
        pen.mass_with(&outline, color, |pen| {
            if on.part::<Coat>().is_ringed() {
                rings(pen, &spine, colors.hair);
            }
            if let Some(color) = dipped {
                let reach = if self.style == Style::Brush { 2.3 } else { 1.0 };
                pen.flat(&tip.scaled(reach * 1.2).star(9, 0.8), color);
            }
        });
        match self.style {
            Style::Pompom => cloud(pen, tip, colors.skin),
            Style::Tuft => tuft(pen, colors, tip),
            Style::Arrow | Style::Spade => arrowhead(pen, colors, tip),
            Style::Cable => {
                for x in [-0.25, 0.25] {
                    pen.line(&curve![tip; v(x, 0.8) v(x, 1.4)]);
                }
                pen.mass(&ring![tip; v(-0.55, 0.9) o(-0.4, 0) o(0.4, 0) v(0.55, 0.9)], colors.accent);
            }
            _ => {}
        }
    }
}

fn cloud(pen: &mut Pen, frame: Frame, color: Color) {
    let outline = frame.disc(0.0, 0.0, 0.95).scalloped(0.05, 0.3, &mut pen.rng);
    pen.mass(&outline, color);
}

/// Three feathers, with the middle one in front.
fn fan(pen: &mut Pen, colors: &Colors, frame: Frame) {
    for (angle, color) in [(0.1, colors.hair), (0.95, colors.hair), (0.52, colors.hair.mix(colors.skin, 0.5))]
    {
        pen.mass(&frame.leaf([-0.15, -0.05], (direction(angle) * 0.8).into(), 0.17), color);
    }
}

/// A lion's.
fn tuft(pen: &mut Pen, colors: &Colors, tip: Frame) {
    let hairs = ring![tip; v(0, -0.4) o(0.75, 0.4) v(0.6, 1.4) v(0.2, 1.1) v(-0.2, 2.1) o(-0.75, 0.6)];
    pen.mass(&hairs, colors.hair);
}

fn arrowhead(pen: &mut Pen, colors: &Colors, tip: Frame) {
    let barb = ring![tip; v(0, 0) v(0.95, -0.4) o(0.6, 0.6) v(0, 1.6) o(-0.6, 0.6) v(-0.95, -0.4)];
    pen.mass(&barb, colors.hair);
}
