//! Clothes. The arms and legs ask here whether they have sleeves and trousers.

mod cut;
mod lower;
mod outline;
mod print;
mod trim;
mod wraps;

use self::cut::{Length, Style};
use self::lower::{Lower, Trousers};
use self::print::Print;
use self::trim::Trim;
use super::torso::Torso;
use crate::parts::layout::Body;
use crate::parts::prelude::*;

params! {
    struct Clothes = "clothes" {
        /// The outfit. On four legs, all but the cape and the tutu become a coat.
        style: Style = choice(&[(Style::None, 1)]),
        /// What is printed on the cloth.
        print: Print = choice(&[
            (Print::Plain, 8), (Print::Stripes, 6), (Print::Dots, 3), (Print::Check, 2), (Print::Zigzag, 2),
            (Print::Star, 1), (Print::Heart, 1),
        ]),
        /// The colour of a second garment.
        second: Color = color(&[0x4d6482, 0x5d5650, 0x8a6648, 0x566b55, 0x7d4f52, 0x6d86a0]),
        /// What is worn below the waist. With `auto` it is whatever goes with the outfit.
        lower: Lower = choice(&[(Lower::Auto, 1)]).neutral("auto"),
        /// The colour of trousers or a skirt. With `auto` it is the second garment's.
        trousers: Option<Color> = own_color(),
    }
}

/// The cloth on one arm.
#[derive(Clone, Copy)]
pub(super) struct Sleeve {
    /// How much of the arm it covers, and how wide its cuff is as a share of its shoulder.
    pub(super) share: f32,
    pub(super) flare: f32,
    pub(super) color: Color,
    /// What is printed all over it, and in what.
    pub(super) print: Option<(Pattern, Color)>,
}

impl Clothes {
    pub(crate) fn covers_torso(&self, body: &Body, is_dressed: bool) -> bool {
        let covers = match self.style {
            Style::None | Style::Shorts => false,
            // These go over a suit, on anyone who is not dressed in fur.
            Style::Cape | Style::Tutu => is_dressed,
            _ => true,
        };
        covers && !body.is_quad() && !body.seamless
    }

    /// The colour of whatever covers the chest.
    pub(super) fn chest_color(&self, on: &Layout) -> Color {
        match self.style {
            _ if !on.clothed => on.colors.skin,
            Style::Sailor => on.colors.white(),
            Style::Armor => on.colors.steel(),
            Style::Cape | Style::Poncho => self.second,
            _ => on.colors.cloth,
        }
    }

    /// Whether it comes up over the neck.
    pub(super) fn hides_neck(&self, on: &Layout) -> bool {
        on.clothed && self.style == Style::Turtleneck
    }

    /// The colour of a sleeve that comes down to the wrist.
    #[cfg(feature = "app")]
    pub(in crate::parts) fn cuff(&self, on: &Layout) -> Option<Color> {
        self.sleeve(on).filter(|sleeve| sleeve.share > 0.7).map(|sleeve| sleeve.color)
    }

    pub(super) fn sleeve(&self, on: &Layout) -> Option<Sleeve> {
        let cut = self.style.cut();
        let color = match self.style {
            Style::Waistcoat => on.colors.white(),
            Style::Gilet | Style::Jerkin => self.second,
            _ => self.chest_color(on),
        };
        let print =
            self.print.all_over().filter(|_| color == on.colors.cloth).map(|print| (print, self.dye(on)));
        (on.clothed && cut.sleeve > 0.0).then_some(Sleeve {
            share: cut.sleeve,
            flare: cut.cuff,
            color,
            print,
        })
    }

    fn lower(&self, on: &Layout) -> Lower {
        match (self.lower, self.style.cut().lower) {
            _ if on.body.is_quad() || on.body.seamless => Lower::None,
            (Lower::Auto, _) if self.style == Style::Cape && !on.clothed => Lower::None,
            // An adult does not go out in a coat and nothing else, nor to work in shorts.
            (Lower::Auto, Lower::None) if self.style == Style::Coat && on.body.figure.grown > 0.5 => {
                Lower::Trousers
            }
            (Lower::Auto, Lower::Shorts) if on.clothed && on.body.figure.grown > 0.75 => Lower::Trousers,
            (Lower::Auto, usual) => usual,
            (chosen, _) => chosen,
        }
    }

    /// Whether cloth hangs round both of an adult's legs.
    pub(super) fn hobbles(&self, on: &Layout) -> bool {
        let hangs =
            on.clothed && matches!(self.style.cut().length, Length::Hanging { drop, .. } if drop > 0.3);
        on.body.figure.grown > 0.4 && (hangs || self.lower(on).skirt().is_some())
    }

    fn lower_color(&self) -> Color {
        self.trousers.unwrap_or(self.second)
    }

    pub(super) fn trousers(&self, on: &Layout) -> Option<Trousers> {
        let kind = self.lower(on);
        let color = self.lower_color();
        if let Some(share) = kind.share() {
            return Some(Trousers { kind, share, color });
        }
        // Seated, a skirt lies along the thighs.
        let lap = match (kind.skirt(), self.style.cut().length) {
            (Some((drop, _)), _) => Some((drop, color)),
            (_, Length::Hanging { drop, .. }) if on.clothed => Some((drop, on.colors.cloth)),
            _ => None,
        };
        let (drop, color) = lap.filter(|_| on.body.base == Base::Sit)?;
        Some(Trousers { kind: Lower::Shorts, share: if drop > 0.6 { 0.85 } else { 0.42 }, color })
    }

    /// The colour of the print.
    fn dye(&self, on: &Layout) -> Color {
        let cloth = on.colors.cloth;
        if cloth.lightness() > 0.72 { self.second.mix(on.colors.accent, 0.6) } else { cloth.lighter(0.85) }
    }

    /// Something in the cloth's colour with its print; `details` are clipped to it.
    fn printed(&self, pen: &mut Pen, on: &Layout, outline: &Path, details: impl FnOnce(&mut Pen)) {
        let cloth = on.colors.cloth;
        pen.bulk(outline, cloth, |pen| {
            self.print.lay(pen, on, outline, self.dye(on));
            pen.over(cloth);
            details(pen);
        });
    }

    /// Trousers from a waist down, with a line along the top.
    fn seat(&self, pen: &mut Pen, on: &Layout, waist: f32) {
        let line = on.body.wrap(UNIT.bow([3.0, waist + 0.12], [-3.0, waist + 0.12], 0.025));
        let below = curve![on.body.frame; v(-3, -4) v(3, -4)];
        pen.fill_with(&line.clone().then(below), self.lower_color(), |_| {});
        pen.line(&line);
    }

    /// The garment that takes the torso's place.
    fn top(&self, pen: &mut Pen, on: &Layout) {
        let lower = self.lower(on);
        let color = self.chest_color(on);
        let torso = on.part::<Torso>().outline(on);
        let has_hips = lower.share().is_some() && on.body.base == Base::Biped && on.body.figure.grown > 0.2;
        let (outline, waist) = match self.style.cut().length {
            Length::Hanging { drop, flare } => {
                if on.body.base.is_legless() {
                    pen.on(Depth::Body, Limb::Body);
                    pen.mass(&torso, self.lower_color());
                }
                lower.draw_skirt(pen, on, -0.5, self.lower_color());
                outline::hang(pen, on, Depth::Body, 0.0, outline::hem_height(on, drop));
                (outline::hanging(on, drop, flare), None)
            }
            Length::To(waist) if waist > -1.0 && has_hips => {
                let [top, hips] = outline::top_and_hips(on, waist - 0.06);
                pen.on(Depth::Hips, Limb::Body);
                pen.mass(&hips, self.lower_color());
                pen.on(Depth::Body, Limb::Body);
                (top, None)
            }
            Length::To(waist) => {
                pen.on(Depth::Body, Limb::Body);
                (torso, Some(waist).filter(|&waist| waist > -1.0))
            }
        };
        let trim = Trim { on, cloth: color, second: self.second, trousers: self.lower_color() };
        let details = |pen: &mut Pen| {
            if let Some(waist) = waist.filter(|_| lower.share().is_some()) {
                self.seat(pen, on, waist);
            }
            pen.over(color);
            match on.body.front() {
                Some(front) => trim.front(pen, self.style, front),
                None => trim.back(pen, self.style, on.body.frame),
            }
            pen.over(color);
            trim.all_round(pen, self.style);
        };
        if color == on.colors.cloth && self.style != Style::Tutu {
            self.printed(pen, on, &outline, details);
        } else {
            pen.bulk(&outline, color, details);
        }
        if let Some(waist) = waist {
            lower.draw_skirt(pen, on, waist.max(-0.55), self.lower_color());
        }
    }

    /// Trousers or a skirt on a bare body.
    fn bottoms(&self, pen: &mut Pen, on: &Layout) {
        let lower = self.lower(on);
        lower.draw_skirt(pen, on, -0.42, self.lower_color());
        if lower.share().is_some() {
            let torso = on.part::<Torso>().outline(on);
            pen.on(Depth::Body, Limb::Body);
            pen.within(&torso, |pen| self.seat(pen, on, -0.42));
            pen.edge(&torso, self.lower_color());
            let trim = Trim { on, cloth: on.colors.cloth, second: self.second, trousers: self.lower_color() };
            if let Some(front) = on.body.front() {
                trim.front(pen, Style::Shorts, front);
            }
        }
    }

    fn cape(&self, pen: &mut Pen, on: &Layout) {
        let (outline, hem) = wraps::cape(on);
        outline::hang(
            pen,
            on,
            if on.body.is_lengthwise() { Depth::Clothes } else { Depth::Backdrop },
            1.0,
            hem,
        );
        self.printed(pen, on, &outline, |pen| {
            for x in [-0.5, 0.4].into_iter().filter(|_| !on.body.is_quad()) {
                pen.strand(&on.body.frame.bow([0.5 * x, 0.4], [1.6 * x, hem], 0.04));
            }
        });
        if let Some(front) = on.body.front().filter(|_| !on.body.is_quad() && !on.body.seamless) {
            let f = front.shifted(0.0, lerp(0.45, 0.72, on.body.figure.grown));
            pen.on(Depth::Neckwear, Limb::Body);
            for side in on.head.cheeks() {
                pen.trinket(&f.leaf([0.0, 0.0], [side * 0.95, 0.22], 0.16), on.colors.cloth);
            }
            pen.trinket(&Frame::at(f.origin()).disc(0.0, 0.0, 0.015), on.colors.gold());
        }
    }

    /// What lies over the top.
    fn wrap(&self, pen: &mut Pen, on: &Layout) {
        let body = &on.body;
        pen.on(Depth::Clothes, Limb::Body);
        match self.style {
            Style::None => {}
            Style::Cape => self.cape(pen, on),
            _ if body.seamless => {}
            Style::Tutu => {
                let (skirt, pleats) = wraps::tutu(pen, on);
                self.printed(pen, on, &skirt, |pen| {
                    for pleat in &pleats {
                        pen.strand(pleat);
                    }
                });
            }
            _ if body.is_quad() => self.printed(pen, on, &wraps::blanket(on), |_| {}),
            Style::Poncho => {
                let (hem, outline) = wraps::poncho(on);
                pen.on(Depth::Neckwear, Limb::Body);
                pen.dip(on.colors.accent.deeper(0.3));
                for at in hem.joints(10) {
                    pen.line(&Path::line([at, at - vec2(0.0, 0.03)]));
                }
                self.printed(pen, on, &outline, |_| {});
            }
            Style::Hoodie => {
                let (x, y, height) =
                    [(0.0, 0.86, 0.24), (0.0, 0.86, 0.24), (-0.45, 0.84, 0.26), (0.0, 0.62, 0.42)]
                        [on.view as usize];
                let hood = body.frame.oval(x * body.facing, y, lerp(1.1, 0.8, body.figure.grown), height);
                pen.mass(&hood, on.colors.cloth.deeper(0.15));
            }
            _ => {}
        }
    }
}

impl Part for Clothes {
    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if on.clothed {
            self.top(pen, on);
        } else {
            self.bottoms(pen, on);
        }
        self.wrap(pen, on);
    }
}
