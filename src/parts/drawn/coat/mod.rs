//! Markings on the head and body. The skull and the torso lay them under their own shade and edge.

mod surfaces;

use crate::geometry::Blob;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        Plain, Belly, Stripes, Dots, Spots, Hatching, Patches,
        Tabby, Calico, Tuxedo, Blaze, Saddle, Points, Mask, Vixen,
        Ribs, Panel, Plates, Scales, Gloss, Bubbles, Folds, Warts,
    }
}

keywords! {
    pub(crate) enum Snout { Same, Pale, Dark }
}

params! {
    struct Coat = "coat" {
        /// The markings, which are in the hair's colour or a pale one.
        style: Style = choice(&[(Style::Plain, 1)]),
        /// The colour of the muzzle, if there is one.
        snout: Snout = choice(&[(Snout::Pale, 1)]),
        /// Whether paws and the tip of the tail are pale.
        socks: bool = chance(0.0),
    }
}

impl Part for Coat {}

impl Coat {
    pub(crate) fn muzzle_color(&self, on: &Layout) -> Color {
        match (self.style, self.snout, on.head.muzzle) {
            (Style::Tuxedo | Style::Blaze | Style::Mask | Style::Vixen, ..) | (_, Snout::Pale, Some(_)) => {
                on.colors.pale()
            }
            (_, Snout::Dark, Some(_)) => on.colors.hair,
            _ => on.face_color(),
        }
    }

    /// The colour behind the eye on one side.
    pub(super) fn eye_ground(&self, on: &Layout, side: f32) -> Color {
        match self.style {
            Style::Patches if side == -on.body.facing => on.colors.hair,
            Style::Mask => on.colors.pale(),
            Style::Tuxedo | Style::Blaze if side == 0.0 && on.one_eyed => on.colors.pale(),
            _ => on.face_color(),
        }
    }

    /// The colour of paws and the tip of the tail, if they differ from the skin.
    pub(super) fn tips(&self, on: &Layout) -> Option<Color> {
        match self.style {
            Style::Points | Style::Vixen => Some(on.colors.hair),
            Style::Tuxedo => Some(on.colors.pale()),
            _ => self.socks.then(|| on.colors.pale()),
        }
    }

    /// Whether limbs and the tail are banded.
    pub(super) fn is_ringed(&self) -> bool {
        matches!(self.style, Style::Tabby | Style::Stripes)
    }

    pub(super) fn mark_head(&self, pen: &mut Pen, on: &Layout) {
        let head = &on.head;
        let colors = &on.colors;
        let eye = on.eye_line;
        let near = UNIT.sided(-on.body.facing);
        let patch = |pen: &mut Pen, path: Path, color| pen.patch(&head.paint(&path), color);
        match self.style {
            Style::Plain | Style::Belly | Style::Hatching => {}
            Style::Ribs | Style::Panel | Style::Plates | Style::Scales | Style::Folds => {}
            Style::Gloss | Style::Bubbles => surfaces::shine(pen, on),
            Style::Warts => surfaces::warts(pen, on, head.frame),
            Style::Stripes | Style::Tabby => striped_head(pen, on),
            Style::Dots | Style::Spots => spotted_head(pen, on, near),
            Style::Calico => calico_head(pen, on, near),
            Style::Saddle if !on.shows_face() => patch(pen, UNIT.oval(0.0, 0.6, 1.4, 1.1), colors.hair),
            Style::Patches if !on.shows_face() => patch(pen, near.oval(0.8, 0.25, 0.5, 0.55), colors.hair),
            _ if !on.shows_face() => {}
            Style::Patches => eye_patch(pen, on),
            Style::Tuxedo => patch(pen, chin(eye), colors.pale()),
            Style::Blaze => patch(pen, blaze(eye), colors.pale()),
            Style::Saddle => patch(pen, widows_peak(on), colors.hair),
            Style::Points => pen.haze(
                head.face(0.0, eye - 0.2),
                vec2(0.95, 0.8) * head.unit(),
                colors.hair.with_alpha(0.62),
            ),
            Style::Vixen => patch(pen, cheeks(eye), colors.pale()),
            Style::Mask => patch(pen, heart(eye, on.brow_line), colors.pale()),
        }
    }

    /// Carries the body's markings on over a haunch that lies on it.
    pub(super) fn mark_flank(&self, pen: &mut Pen, on: &Layout) {
        use Style::*;
        if matches!(
            self.style,
            Stripes | Dots | Spots | Hatching | Patches | Tabby | Calico | Saddle | Scales
        ) {
            self.mark_body(pen, on);
        }
    }

    pub(super) fn mark_body(&self, pen: &mut Pen, on: &Layout) {
        let frame = on.body.frame;
        let colors = &on.colors;
        let quad = on.body.is_lengthwise();
        let all = || frame.put(Blob::new([0.0, 0.0], [1.3, 1.1]).with_square(1.0).path());
        let underside = match on.body.front() {
            _ if quad => Some(frame.oval(-0.75, 0.75, 0.85, 0.62)),
            Some(front) if on.body.seamless => Some(front.oval(0.0, -0.62, 0.62, 0.42)),
            front => front.map(|front| front.oval(0.0, -0.2, 0.6, 0.72)),
        };
        let belly = |pen: &mut Pen| {
            if let Some(underside) = &underside {
                pen.patch(underside, colors.pale());
            }
        };
        pen.over(colors.skin);
        match self.style {
            Style::Ribs => surfaces::ribs(pen, on),
            Style::Panel => surfaces::panel(pen, on),
            Style::Plates => match &underside {
                Some(underside) => surfaces::plates(pen, on, underside),
                None => surfaces::scales(pen, on),
            },
            Style::Scales => surfaces::scales(pen, on),
            Style::Gloss => surfaces::depths(pen, on, 0),
            Style::Bubbles => surfaces::depths(pen, on, 7),
            Style::Folds => surfaces::folds(pen, on),
            Style::Warts => {
                belly(pen);
                surfaces::warts(pen, on, frame);
            }
            Style::Plain | Style::Points => {}
            Style::Belly | Style::Tuxedo | Style::Blaze | Style::Mask | Style::Vixen => belly(pen),
            Style::Stripes => pen.pattern(&all(), Pattern::Stripes, colors.hair),
            Style::Dots => pen.pattern(&all(), Pattern::Dots, colors.hair),
            Style::Spots => pen.pattern(&all(), Pattern::Spots, colors.hair),
            Style::Hatching => pen.pattern(&all(), Pattern::Hatching, colors.hair),
            Style::Patches => pen.pattern(&all(), Pattern::Patches, colors.hair),
            Style::Tabby => {
                belly(pen);
                tabby_bars(pen, on);
            }
            Style::Calico => {
                pen.patch(&frame.oval(0.7, -0.55, 0.8, 0.42), colors.hair);
                let dark = frame.oval(if quad { 0.85 } else { -0.9 }, 0.12, 0.6, 0.3);
                pen.patch(&dark, colors.ink.mix(colors.hair, 0.14));
            }
            Style::Saddle if quad => pen.patch(&frame.oval(0.85, -0.15, 0.95, 0.62), colors.hair),
            Style::Saddle if !on.shows_face() => pen.patch(&frame.oval(0.0, 0.3, 1.3, 0.9), colors.hair),
            Style::Saddle => {
                for side in SIDES {
                    pen.patch(&frame.oval(side * 1.1, 0.0, 0.55, 0.8), colors.hair);
                }
            }
        }
    }
}

/// Bands across a limb or a tail, to be clipped to it.
pub(super) fn rings(pen: &mut Pen, spine: &Path, color: Color) {
    for station in spine.stations(|length| (length / 0.075) as usize).iter().skip(1) {
        let frame = Frame::facing(station.at, station.along);
        pen.flat(&ring![frame; v(-0.06, -0.018) v(0.06, -0.012) v(0.06, 0.014) v(-0.06, 0.012)], color);
    }
}

/// Three stripes on the brow, and two on each cheek.
fn striped_head(pen: &mut Pen, on: &Layout) {
    for x in [-0.26_f32, 0.0, 0.26] {
        let tip = on.brow_line + 0.1 + x.abs() * 0.5;
        pen.flat(&on.head.wrap(&UNIT.leaf([x * 1.3, 1.5], [x * 0.8, tip], 0.075)), on.colors.hair);
    }
    for side in SIDES {
        for y in [on.eye_line + 0.12, on.eye_line - 0.16] {
            let stripe = UNIT.leaf([side * 1.45, y + 0.08], [side * 0.76, y - 0.04], 0.1);
            pen.flat(&on.head.paint(&stripe), on.colors.hair);
        }
    }
}

fn spotted_head(pen: &mut Pen, on: &Layout, near: Frame) {
    let spots =
        [[0.5, 0.7, 0.14], [0.12, 0.84, 0.08], [-0.62, 0.62, 0.1], [0.88, -0.3, 0.1], [-0.86, -0.36, 0.07]];
    for [x, y, size] in spots {
        pen.flat(&on.head.wrap(&near.oval(x, y, size, size * 0.85)), on.colors.hair);
    }
}

/// A blot round the near eye.
fn eye_patch(pen: &mut Pen, on: &Layout) {
    let around = on.eyes.iter().find(|eye| eye.side == -on.body.facing);
    let frame =
        around.map_or(on.head.spot(0.7, 0.8), |eye| on.head.frame.placed(eye.frame.origin()).sided(eye.side));
    pen.patch(&frame.put(Blob::new([0.1, 0.08], [0.42, 0.46]).with_lumps(0.6).path()), on.colors.hair);
}

/// A cap of each colour.
fn calico_head(pen: &mut Pen, on: &Layout, near: Frame) {
    let cap = |frame: Frame, x: f32| {
        ring![frame;
            v(x, 1.3) o(x + 0.08, 0.62) o(0.6, on.brow_line + 0.06) v(1.3, on.brow_line - 0.15) v(1.3, 1.3)
        ]
    };
    pen.patch(&on.head.wrap(&cap(near, 0.02)), on.colors.hair);
    pen.patch(&on.head.wrap(&cap(near.sided(-1.0), 0.26)), on.colors.ink.mix(on.colors.hair, 0.14));
}

/// Pale from between the eyes down. `eye` is their height.
fn chin(eye: f32) -> Path {
    ring![UNIT;
        v(0, eye + 0.3) o(-0.24, eye - 0.2) o(-0.7, -0.62)
        v(-0.8, -1.3) v(0.8, -1.3) o(0.7, -0.62) o(0.24, eye - 0.2)
    ]
}

/// A stripe from the crown that widens round the mouth.
fn blaze(eye: f32) -> Path {
    ring![UNIT;
        v(0.2, 1.3) v(-0.2, 1.3) o(-0.11, 0.5) o(-0.17, eye - 0.1)
        o(-0.55, -0.7) o(0, -1.2) o(0.55, -0.7) o(0.17, eye - 0.1) o(0.11, 0.5)
    ]
}

/// A cap that comes to a point on the brow.
fn widows_peak(on: &Layout) -> Path {
    ring![UNIT;
        v(-1.3, 0.2) o(-0.55, on.brow_line + 0.24) v(0, on.brow_line + 0.05)
        o(0.55, on.brow_line + 0.24) v(1.3, 0.2) o(0, 1.6)
    ]
}

/// All that is below the eyes.
fn cheeks(eye: f32) -> Path {
    ring![UNIT;
        v(0, eye - 0.5) o(-0.36, eye - 0.24) o(-0.8, eye - 0.12) v(-1.5, eye + 0.05)
        o(0, -1.6) v(1.5, eye + 0.05) o(0.8, eye - 0.12) o(0.36, eye - 0.24)
    ]
}

/// A heart round the whole face.
fn heart(eye: f32, brow: f32) -> Path {
    ring![UNIT;
        v(0, eye + 0.05) o(-0.25, brow) o(-0.66, brow) o(-0.92, eye - 0.1) v(-1.3, -0.5)
        o(0, -1.5) v(1.3, -0.5) o(0.92, eye - 0.1) o(0.66, brow) o(0.25, brow)
    ]
}

/// Bars that taper in from both flanks, or on four legs down from the back.
fn tabby_bars(pen: &mut Pen, on: &Layout) {
    let quad = on.body.is_lengthwise();
    let width = if quad { 0.036 } else { 0.07 };
    for y in spread(-0.68, 0.35, if quad { 5 } else { 3 }) {
        for side in &SIDES[usize::from(quad)..] {
            let tip = if quad { pen.rng.range(-0.3, 0.1) } else { side * 0.5 };
            pen.flat(&on.body.frame.leaf([side * 2.0, y + 0.05], [tip, y - 0.06], width), on.colors.hair);
        }
    }
}
