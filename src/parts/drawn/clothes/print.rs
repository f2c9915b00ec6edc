//! What is printed on cloth.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Print {
        Plain, Stripes, Dots, Check, Zigzag, Star, Heart, Pinstripe, Flowers, Band, Diamonds, Bolt,
    }
}

impl Print {
    /// Its pattern, if that runs on over the sleeves.
    pub(super) fn all_over(self) -> Option<Pattern> {
        match self {
            Self::Stripes => Some(Pattern::Stripes),
            Self::Dots => Some(Pattern::Dots),
            Self::Check => Some(Pattern::Hatching),
            _ => None,
        }
    }

    /// Prints a garment with this `outline` in a `dye`, as one of its markings.
    pub(super) fn lay(self, pen: &mut Pen, on: &Layout, outline: &Path, dye: Color) {
        let body = &on.body;
        let middle = Frame::at(body.frame.point(0.0, if body.is_lengthwise() { -0.1 } else { 0.12 }));
        // A badge is on the chest alone.
        let chest =
            if body.is_quad() { Some(middle) } else { body.front().map(|f| Frame::at(f.point(0.0, 0.12))) };
        let badge = |pen: &mut Pen, shape: fn(Frame) -> Path| {
            if let Some(chest) = chest {
                pen.flat(&shape(chest.scaled(body.half.x.min(0.18) * 0.46)), dye);
            }
        };
        let steps = (-8..=8).map(|step: i32| (step as f32, (step & 1) as f32));
        pen.dip(dye);
        match self {
            Self::Plain | Self::Stripes | Self::Dots | Self::Check => {
                if let Some(pattern) = self.all_over() {
                    pen.pattern(outline, pattern, dye);
                }
            }
            Self::Star => badge(pen, |f| f.star(5, 0.45)),
            Self::Heart => badge(pen, |f| f.scaled(0.8).heart()),
            Self::Bolt => badge(
                pen,
                |f| ring![f; v(0.5, 1.1) v(-0.65, -0.1) v(-0.05, -0.15) v(-0.45, -1.1) v(0.7, 0.2) v(0.1, 0.25)],
            ),
            Self::Zigzag => {
                pen.bold(&Path::line(steps.map(|(x, odd)| middle.point(x * 0.038, odd * 0.04 - 0.03))))
            }
            Self::Band => pen.flat(
                &ring![middle; v(-0.4, -0.04) o(0, -0.05) v(0.4, -0.03) v(0.4, 0.04) v(-0.4, 0.03)],
                dye,
            ),
            Self::Diamonds => {
                for x in spread(-0.24, 0.24, 7) {
                    pen.flat(
                        &ring![middle.shifted(x, 0.0); v(0, -0.055) v(0.038, 0) v(0, 0.055) v(-0.038, 0)],
                        dye,
                    );
                }
            }
            Self::Pinstripe => {
                for x in spread(-1.0, 1.0, 7) {
                    pen.fine(&body.wrap(curve![UNIT; o(0.8 * x, 1) o(x, 0) o(1.3 * x, -3)]));
                }
            }
            Self::Flowers => {
                let bounds = outline.bounds();
                for row in 0..(bounds.size().y / 0.085) as usize {
                    for x in spread(-0.13, 0.13, 3) {
                        let at = vec2(bounds.center().x + x + 0.06 * (row % 2) as f32 - 0.03, bounds.max.y);
                        let at = at - vec2(0.0, 0.085 * (row as f32 + 0.7)) + pen.rng.nudge(0.012);
                        pen.flat(&Frame::at(at).scaled(0.026).star(5, 0.55), dye);
                    }
                }
            }
        }
    }
}
