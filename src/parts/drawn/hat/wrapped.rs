//! Cloth that is wound or drawn round the head.

use crate::parts::prelude::*;

/// Close round the face, and draped over the neck.
pub(super) fn hijab(pen: &mut Pen, on: &Layout, color: Color) {
    let head = &on.head;
    let f = UNIT.sided(on.body.facing);
    let r = 1.1;
    let throat = on.throat();
    let neck = (head.unit() * 0.95).min(on.body.half.x * 1.15) / throat.unit();
    let chin = throat.local(head.at(0.0, -0.6)).y;
    let drape = ring![throat;
        v(-0.85 * neck, chin) o(-neck, 0.1) o(-0.8 * neck, -0.55) o(0.2, -1.05) o(0.85 * neck, -0.45) o(neck, 0.1)
        v(0.85 * neck, chin)
    ];
    pen.on(Depth::Neckwear, Limb::Body);
    pen.mass_with(&drape, color, |pen| {
        pen.dip(color.marked(0.5));
        for y in [-0.15, -0.55] {
            pen.strand(&throat.bow([-neck, y + 0.6], [0.7 * neck, y], -0.16));
        }
    });

    let brow = (on.brow_line + 0.36).min(0.78);
    let outer = curve![UNIT;
        o(0.9 * r, -0.55) o(r, 0.1) o(0.72 * r, 0.82) o(-0.1, 1.14) o(-0.78 * r, 0.78) o(-r, 0.05) o(-0.9 * r, -0.6)
    ];
    let (start, end) = match on.view {
        View::Back => (curve![UNIT; o(0.45, -1.12)], curve![UNIT; o(-0.45, -1.12)]),
        View::Side => (
            curve![UNIT; v(0.62, -1.02) o(0.22, -0.62) o(0.12, 0) o(0.4, brow - 0.1) v(0.9, brow)],
            curve![UNIT; o(-0.45, -1.15) o(0.2, -1.25)],
        ),
        View::Quarter | View::Front => {
            let opening = curve![UNIT;
                v(0.1, -1.0) o(0.62, -0.72) o(0.9, -0.05) o(0.62, brow - 0.14) v(0, brow) o(-0.62, brow - 0.14)
                o(-0.9, -0.05) o(-0.62, -0.72) v(0.1, -1.0)
            ];
            let chin = curve![UNIT; o(-0.35, -1.16) v(0.3, -1.2)];
            (curve![UNIT; v(0.3, -1.2)], Path::new(chin.knots.into_iter().chain(opening.reversed().knots)))
        }
    };
    let beyond_brow = if on.in_profile() { 2 } else { 0 };
    let cloth =
        Path::new(start.knots.into_iter().chain(outer.knots.into_iter().skip(beyond_brow)).chain(end.knots));
    pen.on(Depth::Hat, Limb::Head);
    pen.mass_with(&head.wrap(&f.put(cloth.closed())), color, |pen| {
        pen.dip(color.marked(0.5));
        pen.strand(&head.wrap(&f.bow([-1.0, 0.3], [0.3, 0.98], 0.16)));
    });
}

/// Loose, with a dark lining and a point that droops. It is open at the throat, so that it is not taken for a hijab.
pub(super) fn hood(pen: &mut Pen, on: &Layout, color: Color) {
    let wrap = |path: Path| on.head.wrap(&UNIT.sided(on.body.facing).put(path.closed()));
    let brow = (on.brow_line + 0.4).min(0.8);
    let back = curve![UNIT;
        o(0.5, 1.2) o(-0.35, 1.55) v(-1.4, 1.3) v(-0.88, 1.0) o(-1.25, 0.2) v(-1.25, -0.85) v(-0.3, -1.2)
    ];
    let cheek = curve![UNIT; v(0.3, -1.2) v(1.22, -0.85) o(1.22, 0.2)];
    let whole = Path::new(cheek.knots.iter().chain(&back.knots).copied());
    let cloth = match on.view {
        View::Back => whole,
        View::Side => {
            let edge = curve![UNIT; v(0.35, -1.1) o(0.05, -0.2) o(0.4, brow - 0.1) v(1.12, brow)];
            Path::new(edge.knots.into_iter().chain(back.knots))
        }
        View::Quarter | View::Front => {
            pen.on(Depth::BackHair, Limb::Head);
            pen.mass(&wrap(whole.clone()), color.deeper(0.8));
            let opening = curve![UNIT;
                o(-1.02, -0.6) o(-0.85, 0.3) v(0.15, brow + 0.12) o(0.92, 0.3) o(1.04, -0.6)
            ];
            Path::new(whole.knots.into_iter().chain(opening.knots))
        }
    };
    pen.on(Depth::Hat, Limb::Head);
    pen.mass(&wrap(cloth), color);
}

/// Folds that cross to a point over the brow. `f` is a hat's seat.
pub(super) fn turban(pen: &mut Pen, on: &Layout, f: Frame, color: Color) {
    let (x, y) = [(0.25 * on.head.turn.abs(), 0.22), (0.0, 0.22), (0.85, 0.1), (0.0, -1.0)][on.view as usize];
    let low = if on.in_profile() { -0.75 } else { -0.55 };
    let cloth = ring![f;
        v(-1.12, low) o(0.5 * x - 0.6, lerp(low, y, 0.6)) v(x, y) o(0.5 * x + 0.6, lerp(-0.5, y, 0.6 + 0.4 * x))
        v(1.14, if on.in_profile() { 0.1 } else { -0.55 }) o(1.22, 0.3) o(0.75, 0.92) o(0.1, 1.16) o(-0.7, 0.92) o(-1.25, 0.2)
    ];
    pen.mass_with(&cloth, color, |pen| {
        pen.dip(color.marked(0.55));
        for step in [0.25, 0.5, 0.75] {
            pen.fine(&f.bow([-1.3, step - 0.55], [x + step * 0.6, 0.3 + step], 0.08));
            pen.strand(&f.bow([1.3, step - 0.55], [x + step * 0.35, 0.15 + step * 0.7], -0.08));
        }
    });
}

/// Plain cloth, wound high in folds that rise to one side.
pub(super) fn headwrap(pen: &mut Pen, f: Frame, color: Color) {
    let cloth = ring![f; v(-1.08, -0.35) o(0, 0.04) v(1.08, -0.3) o(1.16, 0.5) o(0.55, 1.12) o(-0.6, 1.3) o(-1.25, 0.6)];
    pen.mass_with(&cloth, color, |pen| {
        pen.patch(&f.leaf([1.3, -0.2], [-1.3, 0.9], 0.09), color.lighter(0.3));
        pen.dip(color.marked(0.55));
        for y in [-0.1, 0.25, 0.6] {
            pen.fine(&f.bow([1.2, y], [-1.3, y + 0.62], 0.1));
        }
        pen.fine(&f.bow([-1.2, -0.1], [0.1, 0.22], 0.08));
    });
}

/// A small round cap on the back of the crown. `p` is a perch.
pub(super) fn kippah(pen: &mut Pen, p: Frame, color: Color) {
    let cap = ring![p; v(-0.54, -0.14) o(0, -0.17) v(0.54, -0.14) o(0.3, 0.08) o(-0.3, 0.08)];
    pen.mass_with(&cap, color, |pen| {
        pen.dip(color.lighter(0.8));
        pen.fine(&p.bow([-0.5, -0.08], [0.5, -0.08], -0.02));
    });
}

/// A short, round, embroidered cap.
pub(super) fn kufi(pen: &mut Pen, f: Frame, color: Color) {
    let cap = ring![f; v(-1.0, -0.02) o(0, 0.06) v(1.0, -0.02) o(0.86, 0.58) o(0, 0.8) o(-0.86, 0.58)];
    pen.mass_with(&cap, color, |pen| {
        pen.dip(color.lighter(0.85));
        pen.fine(&Path::line(
            (0..11).map(|step| f.point(step as f32 * 0.2 - 1.0, 0.3 + 0.18 * (step % 2) as f32)),
        ));
    });
}
