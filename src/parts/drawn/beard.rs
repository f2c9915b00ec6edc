//! Facial hair.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Moustache, Handlebar, Goatee, Full, Long, Chops, Stubble }
}

params! {
    struct Beard = "beard" {
        /// The hair on the face.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

impl Part for Beard {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        pen.on(Depth::Face, Limb::Head);
        let head = &on.head;
        let hair = on.colors.hair;
        let cheek = on.eye_line - 0.12;
        // The top edge of a beard dips under the mouth, so that the mouth stays on skin.
        let under_mouth = || {
            let [right, left] = [1.0, -1.0].map(|side| head.at(side * 1.02, cheek));
            let m = |x: f32, y: f32| on.mouth.point(x, y);
            Path::curve([
                right,
                m(0.52, 0.0),
                m(0.3, -0.2),
                m(0.0, -0.25),
                m(-0.3, -0.2),
                m(-0.52, 0.0),
                left,
            ])
        };
        let jaw = |drop: f32| {
            head.wrap(&curve![UNIT;
                o(-1.02, cheek) o(-0.92, -0.72) o(-0.45, -0.86 - drop * 0.7)
                o(0, -1.0 - drop) o(0.45, -0.86 - drop * 0.7) o(0.92, -0.72) o(1.02, cheek)
            ])
        };
        match self.style {
            Style::Full => {
                let beard = jaw(0.3).scalloped(0.32 * head.unit(), 0.24, &mut pen.rng).then(under_mouth());
                pen.mass(&beard.closed(), hair);
            }
            Style::Long => {
                let beard = jaw(0.85)
                    .tufted(0.42 * head.unit(), 0.2, &mut pen.rng, |at| (0.5 - at.t).signum() * 0.6)
                    .then(under_mouth());
                pen.mass_with(&beard.closed(), hair, |pen| {
                    pen.dip(hair.marked(0.45));
                    for x in spread(-0.45, 0.45, 4) {
                        pen.strand(&head.wrap(&UNIT.bow([x, -0.95], [x * 0.5, -1.6], x * 0.1)));
                    }
                });
            }
            Style::Goatee => {
                let f = head.frame.placed(on.mouth.point(0.0, -on.chin_room));
                pen.mass(
                    &ring![f;
                        o(-0.2, 0.05) o(-0.14, -0.18) v(0.04, -0.42) o(0.16, -0.15) o(0.2, 0.05) o(0, 0.1)
                    ],
                    hair,
                );
            }
            Style::Chops => {
                for side in SIDES {
                    let chop = head.root(side, 1.95, 0.0).oval(-0.03, -0.02, 0.17, 0.3).tufted(
                        0.2 * head.unit(),
                        0.3,
                        &mut pen.rng,
                        |at| -0.5 * at.along.y,
                    );
                    pen.mass(&chop, hair);
                }
            }
            Style::Stubble => {
                pen.flat(&jaw(-0.02).then(under_mouth()), hair.with_alpha(0.22));
                pen.dip(hair.deeper(0.4));
                for (index, angle) in spread(-PI + 0.55, -0.55, 12).enumerate() {
                    let at = direction(angle) * if index % 2 == 0 { 0.93 } else { 0.84 };
                    pen.fine(&Path::line([head.at(at.x, at.y), head.at(at.x * 1.03, at.y * 1.03)]));
                }
            }
            Style::None | Style::Moustache | Style::Handlebar => {}
        }
        if matches!(self.style, Style::Moustache | Style::Handlebar | Style::Long) {
            pen.on(Depth::Fringe, Limb::Face);
            for f in SIDES.map(|side| on.mouth.shifted(0.0, 0.13).sided(side)) {
                let half = match self.style {
                    Style::Handlebar => {
                        ring![f;
                            v(0, 0.06) o(0.16, 0.09) o(0.38, 0.02)
                            v(0.54, 0.2) o(0.46, -0.05) o(0.2, -0.06) v(0, 0)
                        ]
                    }
                    _ => ring![f; v(0, 0.1) o(0.22, 0.12) v(0.46, -0.12) o(0.2, -0.08) v(0, -0.02)],
                };
                pen.trinket(&half, hair);
            }
        }
    }
}
