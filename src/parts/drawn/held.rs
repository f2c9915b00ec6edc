//! Things that are carried: in a hand, or failing that in the mouth or at the feet.

use super::arms::Arms;
use crate::parts::prelude::*;

keywords! {
    pub(crate) enum Style {
        None, Balloon, Lantern, Umbrella, Wand, Sword, Trident, Flag, Flower,
        Lolly, Spoon, Brush, Bone, Fish, Carrot, Shield, Book, Mug, Ball,
    }
}

params! {
    struct Held = "held" {
        /// What it carries.
        style: Style = choice(&[(Style::None, 1)]),
    }
}

impl Held {
    pub(crate) fn is_drawn(&self) -> bool {
        self.style != Style::None
    }

    /// With no hand to take it, it stands on the floor.
    fn is_bulky(&self) -> bool {
        matches!(self.style, Style::Shield | Style::Book | Style::Mug | Style::Ball)
    }

    /// It stays upright, however it is held.
    fn is_plumb(&self) -> bool {
        self.is_bulky() || matches!(self.style, Style::Balloon | Style::Lantern)
    }

    pub(super) fn is_in_mouth(&self, on: &Layout) -> bool {
        self.is_drawn() && !self.is_plumb() && on.part::<Arms>().grip(on).is_none()
    }
}

/// The length of a unit in a held thing's frame, whose origin is the grip.
const SCALE: f32 = 0.1;

impl Part for Held {
    fn state(whole: State) -> State {
        if whole.footing == Footing::Striding {
            State { footing: whole.footing, ..State::REST }
        } else {
            State::REST
        }
    }

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if self.style == Style::None {
            return;
        }
        let facing = on.body.facing;
        let bulky = self.is_bulky();
        let plumb = self.is_plumb();
        let hand = on.part::<Arms>().grip(on);
        let (grip, lean) = match hand {
            Some(grip) => {
                pen.ride(
                    if bulky && self.style != Style::Book { Depth::Arms } else { Depth::Carried },
                    Limb::Held,
                    facing,
                    grip,
                    Vec2::Y * SCALE * if self.style == Style::Lantern { -1.8 } else { 1.0 },
                );
                // It leans out far enough to be seen past the head.
                let overhang = [on.head.at(facing, 0.0), on.head.at(facing * 0.8, -0.6)]
                    .map(|edge| (edge.x - grip.x) * facing);
                let least = if self.style == Style::Umbrella { 0.62 } else { 0.24 };
                (grip, ((overhang[0].max(overhang[1]) + 0.1) / 0.2).clamp(least, 1.0))
            }
            // What stood on the floor is picked up for the journey.
            None if bulky && pen.state.footing == Footing::Striding => {
                pen.ride(Depth::Brows, Limb::Mouth, 0.0, on.mouth.origin(), Vec2::ZERO);
                (on.mouth.origin() - vec2(0.0, 0.05), 0.0)
            }
            None if plumb => {
                pen.on(
                    if bulky { Depth::Arms } else { Depth::Carried },
                    if bulky { Limb::Root } else { Limb::Body },
                );
                let chest = if on.body.is_quad() {
                    on.body.frame.point(0.0, 0.86).x
                } else {
                    facing * (on.body.half.x + 0.04)
                };
                (vec2(chest, if bulky { 0.085 } else { 0.2 }), 0.0)
            }
            None => {
                pen.ride(Depth::Face, Limb::Mouth, 0.0, on.mouth.origin(), Vec2::ZERO);
                match self.style {
                    // These are gripped crosswise, by the middle.
                    Style::Bone => (on.mouth.point(0.0, -0.13) - Vec2::X * facing * 0.52 * SCALE, 1.64),
                    Style::Fish => (on.mouth.point(0.0, -0.2) - Vec2::X * facing * 0.8 * SCALE, 1.64),
                    _ => (on.mouth.point(facing * 0.4, -0.1), 1.78),
                }
            }
        };
        let f = Frame::at(grip).sided(facing).scaled(SCALE).turned(if plumb { 0.0 } else { -lean });
        // A hand lies over a book's corner, and round the root of a fish's tail.
        let f = match (hand, self.style) {
            (Some(_), Style::Book) => f.shifted(0.5, 0.45),
            (Some(_), Style::Fish) => f.scaled(1.25).shifted(0.0, -0.3),
            _ => f,
        };
        self.thing(pen, on, f);
    }
}

fn stick(pen: &mut Pen, f: Frame, top: f32, color: Color) {
    pen.trinket(&ring![f; v(-0.11, -0.75) v(0.11, -0.75) v(0.1, top) v(-0.1, top)], color);
}

impl Held {
    fn thing(&self, pen: &mut Pen, on: &Layout, f: Frame) {
        let colors = &on.colors;
        let accent = on.colors.accent;
        match self.style {
            Style::None => {}
            Style::Balloon => {
                // It floats out far enough to clear the head.
                let clear = on.head.outline.bounds().size().x * 0.5
                    + on.head.frame.origin().x * on.body.facing
                    + 0.14;
                let b = f
                    .placed(vec2(on.body.facing * clear.max(f.origin().x.abs() + 0.08), f.origin().y + 0.56));
                pen.line(&Path::curve([f.origin(), b.point(-0.1, -3.6), b.point(0.0, -1.3)]));
                pen.trinket(&ring![b; v(0, -1.2) v(-0.22, -1.62) v(0.22, -1.62)], accent);
                pen.mass(
                    &ring![b;
                        o(0, -1.36) o(0.95, -0.45) o(1.1, 0.55) o(0, 1.4) o(-1.1, 0.55) o(-0.95, -0.45)
                    ],
                    accent,
                );
                pen.flat(
                    &b.sided(on.body.facing).leaf([-0.72, 0.3], [-0.25, 0.95], 0.16),
                    accent.lighter(0.9),
                );
            }
            Style::Lantern => {
                let l = f.shifted(0.2, -1.15);
                pen.haze(l.origin(), Vec2::splat(0.14), colors.gold().with_alpha(0.6));
                pen.line(&l.oval(0.0, 0.85, 0.36, 0.42));
                pen.trinket(
                    &ring![l; v(-0.38, -0.55) v(0.38, -0.55) v(0.5, 0.4) v(-0.5, 0.4)],
                    colors.gold().lighter(0.55),
                );
                pen.flat(&l.leaf([0.0, -0.42], [0.02, 0.22], 0.26), Color::hex(0xe07a3c));
                pen.trinket(&ring![l; v(-0.62, 0.38) v(0.62, 0.38) v(0, 0.78)], colors.ink.lighter(0.2));
                pen.bold(&curve![l; v(-0.42, -0.58) v(0.42, -0.58)]);
            }
            Style::Umbrella => {
                pen.bold(&curve![f; v(0, 5.9) v(0, -0.6) o(-0.25, -0.95) o(-0.5, -0.65)]);
                let hem = curve![f; v(2, 4.2) v(-2, 4.2)].scalloped(0.1, 0.22 * on.body.facing, &mut pen.rng);
                let canopy = curve![f; v(-2, 4.2) o(0, 5.65) v(2, 4.2)].then(hem).closed();
                pen.mass_with(&canopy, accent, |pen| {
                    pen.flat(&ring![f; v(0, 5.7) o(-0.75, 5) v(-1, 4) v(0, 4)], accent.lighter(0.8))
                });
            }
            Style::Wand => {
                stick(pen, f, 2.2, colors.wood());
                pen.trinket(&f.shifted(0.0, 2.6).scaled(0.78).star(5, 0.48), colors.gold());
            }
            Style::Sword => {
                pen.mass(
                    &ring![f; v(-0.28, 0.5) v(0.28, 0.5) v(0.3, 3) v(0, 3.6) v(-0.3, 3)],
                    colors.steel().lighter(0.4),
                );
                stick(pen, f, 0.5, colors.wood());
                pen.trinket(&f.oval(0.0, 0.58, 0.7, 0.16), colors.gold());
            }
            Style::Trident => {
                stick(pen, f.stretched(1.0, 1.6), 2.0, colors.wood());
                let tines = ring![f;
                    o(0, 2.8) o(0.72, 3.2) v(0.72, 4.2) o(0.44, 3.45) v(0.14, 3.25)
                    v(0, 4.5) v(-0.14, 3.25) o(-0.44, 3.45) v(-0.72, 4.2) o(-0.72, 3.2)
                ];
                pen.trinket(&tines, colors.gold());
            }
            Style::Flag => {
                pen.mass(&ring![f; v(0, 3.7) o(0.8, 3.6) v(1.9, 3.2) o(0.9, 2.85) v(0, 2.4)], accent);
                stick(pen, f, 3.9, colors.wood());
            }
            Style::Flower => {
                pen.dip(colors.leaf().deeper(0.4));
                pen.bold(&f.bow([0.0, -0.7], [0.1, 2.0], 0.06));
                pen.trinket(&f.leaf([0.0, 0.7], [0.85, 1.3], 0.26), colors.leaf());
                let petals = f.disc(0.1, 2.3, 0.5).scalloped(0.045, 0.75, &mut pen.rng);
                pen.trinket(&petals, colors.gold());
                pen.trinket(&f.disc(0.1, 2.3, 0.34), colors.wood());
            }
            Style::Lolly => {
                stick(pen, f, 1.4, colors.white());
                pen.mass(&f.disc(0.0, 1.95, 0.8), colors.pink());
                pen.dip(colors.white());
                pen.bold(&f.shifted(0.0, 1.95).scaled(0.62).spiral(1.8));
            }
            Style::Spoon => {
                stick(pen, f, 1.8, colors.bone().deeper(0.2));
                pen.mass(&f.oval(0.0, 2.25, 0.46, 0.68), colors.bone().deeper(0.2));
            }
            Style::Brush => {
                stick(pen, f, 1.8, colors.wood());
                let tuft = ring![f; v(-0.14, 1.7) o(-0.32, 2.25) v(0.12, 3.1) o(0.34, 2.25) v(0.14, 1.7)];
                pen.mass_with(&tuft, colors.bone(), |pen| pen.flat(&f.disc(0.0, 2.9, 0.6), accent));
            }
            Style::Bone => {
                let bone = ring![f;
                    v(0.17, -0.3) v(0.17, 1.3) o(0.46, 1.6) o(0.26, 1.9) v(0, 1.72)
                    o(-0.26, 1.9) o(-0.46, 1.6) v(-0.17, 1.3) v(-0.17, -0.3) o(-0.42, -0.55)
                    o(-0.24, -0.85) v(0, -0.68) o(0.24, -0.85) o(0.42, -0.55)
                ];
                pen.mass(&bone, colors.white());
            }
            Style::Fish => {
                let scales = Color::hex(0x8db4c4);
                pen.mass(&ring![f; v(0, 0.2) v(-0.45, -0.45) v(0.45, -0.45)], scales.deeper(0.2));
                pen.mass(&f.leaf([0.0, 0.0], [0.0, 2.1], 0.25), scales);
                pen.dot(f.point(-0.12, 1.55));
                pen.fine(&f.bow([-0.35, 1.2], [0.35, 1.2], -0.2));
            }
            Style::Carrot => {
                for x in [-0.45, 0.0, 0.45] {
                    pen.trinket(&f.leaf([0.0, 1.2], [x, 2.2 - x.abs() * 0.4], 0.2), colors.leaf());
                }
                pen.mass(&ring![f; v(0, -0.9) o(0.38, 0.9) o(0, 1.35) o(-0.38, 0.9)], Color::hex(0xe0833f));
                for y in [0.5, 0.85] {
                    pen.fine(&curve![f; v(0.3, y) v(0, y)]);
                }
            }
            Style::Shield => {
                let shield =
                    ring![f; v(-0.85, 0.85) o(0, 1) v(0.85, 0.85) o(0.7, -0.2) v(0, -0.86) o(-0.7, -0.2)];
                pen.mass_with(&shield, accent, |pen| {
                    pen.flat(
                        &ring![f; v(-1, -0.1) v(0, 0.6) v(1, -0.1) v(1, -0.5) v(0, 0.2) v(-1, -0.5)],
                        colors.white(),
                    )
                });
            }
            Style::Book => {
                pen.trinket(
                    &ring![f; v(-0.5, -0.72) v(0.75, -0.72) v(0.75, 0.95) v(-0.5, 0.95)],
                    colors.white(),
                );
                pen.mass(&ring![f; v(-0.62, -0.85) v(0.6, -0.85) v(0.6, 0.8) v(-0.62, 0.85)], accent);
                pen.flat(
                    &ring![f; v(-0.32, 0.1) v(0.36, 0.1) v(0.36, 0.5) v(-0.32, 0.5)],
                    accent.lighter(0.85),
                );
            }
            Style::Mug => {
                pen.bold(&f.oval(-0.3, -0.3, 0.4, 0.3));
                let mug = ring![f; v(-0.25, 0.25) o(-0.2, -0.7) o(0.3, -0.86) o(0.8, -0.7) v(0.85, 0.25)];
                pen.mass_with(&mug, colors.white(), |pen| pen.flat(&f.oval(0.3, -0.25, 0.9, 0.16), accent));
                for x in [0.15, 0.5] {
                    pen.strand(&curve![f; o(x, 0.2) o(x + 0.12, 0.55) o(x - 0.05, 0.85) o(x + 0.1, 1.15)]);
                }
            }
            Style::Ball => {
                pen.mass_with(&f.disc(0.4, -0.08, 0.76), accent, |pen| {
                    pen.dip(colors.white());
                    for x in SIDES {
                        pen.bold(&f.shifted(0.4, -0.08).turned(0.5).bow(
                            [x * 0.6, -0.7],
                            [x * 0.6, 0.7],
                            x * 0.22,
                        ));
                    }
                });
            }
        }
    }
}
