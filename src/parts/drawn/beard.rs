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
        pen.hush();
        if self.style == Style::None {
            return;
        }
        pen.on(Depth::Face, Limb::Head);
        match self.style {
            Style::Full => full(pen, on),
            Style::Long => long(pen, on),
            Style::Goatee => goatee(pen, on),
            Style::Chops => chops(pen, on),
            Style::Stubble => stubble(pen, on),
            Style::None | Style::Moustache | Style::Handlebar => {}
        }
        if matches!(self.style, Style::Moustache | Style::Handlebar | Style::Long) {
            moustache(pen, on, self.style == Style::Handlebar);
        }
    }
}

/// The height on the round head at which a beard starts.
fn cheek_line(on: &Layout) -> f32 {
    on.eye_line - 0.12
}

/// The top edge of a beard. It dips under the mouth, so that the mouth stays on skin.
fn under_mouth(on: &Layout) -> Path {
    let [right, left] = [1.0, -1.0].map(|side| on.head.at(side * 1.02, cheek_line(on)));
    let m = |x: f32, y: f32| on.mouth.point(x, y);
    Path::curve([right, m(0.52, 0.0), m(0.3, -0.2), m(0.0, -0.25), m(-0.3, -0.2), m(-0.52, 0.0), left])
}

/// The bottom edge of a beard that hangs `drop` below the chin.
fn jaw(on: &Layout, drop: f32) -> Path {
    let cheek = cheek_line(on);
    let edge = curve![UNIT;
        o(-1.02, cheek) o(-0.92, -0.72) o(-0.45, -0.86 - drop * 0.7)
        o(0, -1.0 - drop) o(0.45, -0.86 - drop * 0.7) o(0.92, -0.72) o(1.02, cheek)
    ];
    on.head.wrap(&edge)
}

fn full(pen: &mut Pen, on: &Layout) {
    let beard = jaw(on, 0.3).scalloped(0.32 * on.head.unit(), 0.24, &mut pen.rng).then(under_mouth(on));
    pen.mass(&beard.closed(), on.colors.hair);
}

/// Down to the chest, in tufts.
fn long(pen: &mut Pen, on: &Layout) {
    let beard = jaw(on, 0.85)
        .tufted(0.42 * on.head.unit(), 0.2, &mut pen.rng, |at| (0.5 - at.t).signum() * 0.6)
        .then(under_mouth(on));
    pen.mass_with(&beard.closed(), on.colors.hair, |pen| {
        pen.dip(on.colors.hair.marked(0.45));
        for x in spread(-0.45, 0.45, 4) {
            pen.strand(&on.head.wrap(&UNIT.bow([x, -0.95], [x * 0.5, -1.6], x * 0.1)));
        }
    });
}

fn goatee(pen: &mut Pen, on: &Layout) {
    let f = on.head.frame.placed(on.mouth.point(0.0, -on.chin_room));
    let tuft = ring![f; o(-0.2, 0.05) o(-0.14, -0.18) v(0.04, -0.42) o(0.16, -0.15) o(0.2, 0.05) o(0, 0.1)];
    pen.mass(&tuft, on.colors.hair);
}

fn chops(pen: &mut Pen, on: &Layout) {
    for side in SIDES {
        let smooth = on.head.root(side, 1.95, 0.0).oval(-0.03, -0.02, 0.17, 0.3);
        let chop = smooth.tufted(0.2 * on.head.unit(), 0.3, &mut pen.rng, |at| -0.5 * at.along.y);
        pen.mass(&chop, on.colors.hair);
    }
}

/// A shadow on the jaw, and a few dashes.
fn stubble(pen: &mut Pen, on: &Layout) {
    pen.flat(&jaw(on, -0.02).then(under_mouth(on)), on.colors.hair.with_alpha(0.22));
    pen.dip(on.colors.hair.deeper(0.4));
    for (index, angle) in spread(-PI + 0.55, -0.55, 12).enumerate() {
        let at = direction(angle) * if index % 2 == 0 { 0.93 } else { 0.84 };
        pen.fine(&Path::line([on.head.at(at.x, at.y), on.head.at(at.x * 1.03, at.y * 1.03)]));
    }
}

fn moustache(pen: &mut Pen, on: &Layout, curled: bool) {
    pen.on(Depth::Fringe, Limb::Face);
    for f in SIDES.map(|side| on.mouth.shifted(0.0, 0.13).sided(side)) {
        let half = if curled {
            ring![f; v(0, 0.06) o(0.16, 0.09) o(0.38, 0.02) v(0.54, 0.2) o(0.46, -0.05) o(0.2, -0.06) v(0, 0)]
        } else {
            ring![f; v(0, 0.1) o(0.22, 0.12) v(0.46, -0.12) o(0.2, -0.08) v(0, -0.02)]
        };
        pen.trinket(&half, on.colors.hair);
    }
}
