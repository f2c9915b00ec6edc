//! Facial hair.

use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style { None, Moustache, Handlebar, Goatee, Full, Long, Chops, Stubble, Short, Circle, Pencil, Chinstrap, Plaited }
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
            Style::Short => pen.quiet_mass(&jaw(on, 0.07).then(under_mouth(on)).closed(), on.colors.hair),
            Style::Chinstrap => chinstrap(pen, on),
            // A paler ring round the mouth, on dark skin, recalls a minstrel's paint.
            Style::Circle if on.has_dark_skin() && !on.colors.hair.is_dark() => goatee(pen, on),
            Style::Circle => circle(pen, on),
            Style::Plaited => plaited(pen, on),
            Style::None | Style::Moustache | Style::Handlebar | Style::Pencil => {}
        }
        if matches!(self.style, Style::Short | Style::Circle | Style::Pencil | Style::Full) {
            thin_moustache(pen, on);
        }
        if matches!(self.style, Style::Moustache | Style::Handlebar | Style::Long | Style::Plaited)
            && on.shows_face()
        {
            moustache(pen, on, self.style == Style::Handlebar);
        }
    }
}

/// The height on the round head at which a beard starts.
fn cheek_line(on: &Layout) -> f32 {
    on.eye_line - 0.12 + 0.1 * on.body.figure.grown
}

/// The top edge of a beard. It dips under the mouth, so that the mouth stays on skin.
fn under_mouth(on: &Layout) -> Path {
    if on.in_profile() {
        let m = |x: f32, y: f32| on.mouth.point(x * on.body.facing, y);
        let ear = on.head.at(on.body.facing * 0.16, cheek_line(on));
        let edge = Path::curve([m(0.04, -0.2), m(-0.3, -0.18), m(-0.52, 0.04), ear]);
        return if on.body.facing > 0.0 { edge } else { edge.reversed() };
    }
    let [right, left] = [1.0, -1.0].map(|side| on.head.at(side * 1.02, cheek_line(on)));
    let m = |x: f32, y: f32| on.mouth.point(x, y);
    let cheek = |side: f32| on.head.at(side * 0.86, on.eye_line - 0.42);
    // It opens onto the cheeks, as a ring of skin round the mouth would pass for lips.
    let mouth = [m(0.56, -0.03), m(0.36, -0.24), m(0.0, -0.32), m(-0.36, -0.24), m(-0.56, -0.03)];
    Path::curve([right, cheek(1.0)].into_iter().chain(mouth).chain([cheek(-1.0), left]))
}

/// The bottom edge of a beard that hangs `drop` below the chin.
fn jaw(on: &Layout, drop: f32) -> Path {
    let cheek = cheek_line(on);
    if on.in_profile() {
        let edge = curve![UNIT; o(0, cheek) o(-0.02, -0.75) o(0.25, -0.98 - 0.6 * drop) o(0.62, -0.9 - drop) o(0.72, -0.8)];
        return on.head.wrap(&UNIT.sided(on.body.facing).put(edge));
    }
    let edge = curve![UNIT;
        o(-1.02, cheek) o(-0.8 - 0.3 * drop.min(0.4), -0.66 - 0.2 * drop.min(0.4)) o(-0.45, -0.92 - drop * 0.7)
        o(0, -1.0 - drop) o(0.45, -0.92 - drop * 0.7) o(0.8 + 0.3 * drop.min(0.4), -0.66 - 0.2 * drop.min(0.4)) o(1.02, cheek)
    ];
    on.head.wrap(&edge)
}

fn full(pen: &mut Pen, on: &Layout) {
    let grown = on.body.figure.grown;
    let jaw = jaw(on, lerp(0.3, 0.24, grown)).scalloped(
        0.32 * on.head.unit(),
        lerp(0.24, 0.07, grown),
        &mut pen.rng,
    );
    pen.quiet_mass(&jaw.then(under_mouth(on)).closed(), on.colors.hair);
}

/// Down to the chest, in tufts.
fn long(pen: &mut Pen, on: &Layout) {
    let beard = jaw(on, 0.85)
        .tufted(0.42 * on.head.unit(), 0.2, &mut pen.rng, |at| (0.5 - at.t).signum() * 0.6)
        .then(under_mouth(on));
    pen.mass_with(&beard.closed(), on.colors.hair, |pen| {
        pen.dip(on.colors.hair.marked(0.45));
        for x in spread(-0.45, 0.45, 4) {
            pen.strand(&on.head.paint(&UNIT.bow([x, -0.95], [x * 0.5, -1.6], x * 0.1)));
        }
    });
}

fn goatee(pen: &mut Pen, on: &Layout) {
    let f = on
        .head
        .frame
        .placed(on.mouth.point(if on.in_profile() { -0.28 * on.body.facing } else { 0.0 }, -on.chin_room));
    let tuft = ring![f; o(-0.2, 0.05) o(-0.14, -0.18) v(0.04, -0.42) o(0.16, -0.15) o(0.2, 0.05) o(0, 0.1)];
    pen.mass(&tuft, on.colors.hair);
}

fn chops(pen: &mut Pen, on: &Layout) {
    for side in on.head.cheeks() {
        let smooth =
            on.head.root(side, 1.95, 0.0).oval(if on.in_profile() { -0.3 } else { -0.03 }, -0.02, 0.17, 0.3);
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
        if on.head.cheeks().contains(&at.x.signum()) {
            pen.fine(&Path::line([on.head.face(at.x, at.y), on.head.face(at.x * 1.03, at.y * 1.03)]));
        }
    }
}

fn moustache(pen: &mut Pen, on: &Layout, curled: bool) {
    pen.on(Depth::Fringe, Limb::Face);
    for side in on.head.cheeks() {
        let f = on.mouth.shifted(0.0, 0.13).sided(side);
        let half = if curled {
            ring![f; v(0, 0.06) o(0.16, 0.09) o(0.38, 0.02) v(0.54, 0.2) o(0.46, -0.05) o(0.2, -0.06) v(0, 0)]
        } else {
            ring![f; v(0, 0.1) o(0.22, 0.12) v(0.46, -0.12) o(0.2, -0.08) v(0, -0.02)]
        };
        pen.trinket(&half, on.colors.hair);
    }
}

/// A narrow band along the jaw.
fn chinstrap(pen: &mut Pen, on: &Layout) {
    let outer = jaw(on, 0.04);
    let middle = on.head.at(0.0, cheek_line(on));
    let inner = outer.clone().mapped(|point| middle + (point - middle) * 0.84).reversed();
    pen.flat(&outer.then(inner), on.colors.hair);
}

/// Round the mouth and on the chin, and nowhere else.
fn circle(pen: &mut Pen, on: &Layout) {
    let chin = -on.chin_room - 0.04;
    let beard = ring![on.mouth;
        v(-0.42, 0.06) o(-0.38, 0.7 * chin) o(0, chin) o(0.38, 0.7 * chin) v(0.42, 0.06) o(0.28, -0.18) o(-0.28, -0.18)
    ];
    pen.within(&on.head.outline, |pen| pen.flat(&beard, on.colors.hair));
}

/// Full, and gathered into two plaits.
fn plaited(pen: &mut Pen, on: &Layout) {
    for side in SIDES {
        let f = on.head.frame.placed(on.head.face(side * 0.3, -0.9));
        pen.mass(
            &ring![f; v(-0.2, -0.2) o(-0.17, -0.7) v(0, -1.25) o(0.17, -0.7) v(0.2, -0.2)],
            on.colors.hair,
        );
        pen.trinket(&f.oval(0.0, -0.78, 0.18, 0.08), on.colors.gold());
    }
    full(pen, on);
}

fn thin_moustache(pen: &mut Pen, on: &Layout) {
    pen.on(Depth::Fringe, Limb::Face);
    for side in on.head.cheeks() {
        let f = on.mouth.shifted(0.0, 0.11).sided(side);
        let half = ring![f; v(0, 0.08) o(0.26, 0.12) v(0.47, -0.01) o(0.24, 0) v(0, 0)];
        // It has no line round it, so a pale one is deepened to show against the skin.
        pen.flat(&half, on.colors.hair.deeper(0.3 * smoothstep(0.5, 0.8, on.colors.hair.lightness())));
    }
}
