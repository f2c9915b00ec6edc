//! A soft toy's face. The nose, cheeks, brows and whiskers are drawn;
//! the eyes and the mouth are only given their places.

use super::prelude::*;
use crate::parts::layout::{Feature, Teeth};
use crate::parts::look::Pelt;

keywords! {
    pub(crate) enum Nose { Wedge, Button, Beak, Nostrils }
}

params! {
    struct PetFace = "pet_face" {
        /// The radius of an eye, as a share of the toy's height.
        eye_size: f32 = number(0.04..=0.075).usually(0.058..=0.066),
        /// How far each eye is from the middle, in half-widths of the head.
        spacing: f32 = number(0.38..=0.54).usually(0.42..=0.48),
        /// The kind of nose.
        nose: Nose = choice(&[(Nose::Button, 1)]),
        /// What shows under the lip.
        teeth: Teeth = choice(&[(Teeth::None, 1)]),
        /// Whether it has whiskers.
        whiskers: bool = chance(0.0),
    }
}

impl Nose {
    /// Where the mouth is under it, in the head's frame.
    pub(crate) fn mouth_height(self) -> f32 {
        [-0.47, -0.53, -0.385, -0.49][self as usize]
    }

    /// How much it splits the lip.
    pub(crate) fn lip(self) -> f32 {
        f32::from(matches!(self, Self::Wedge | Self::Button))
    }

    /// A beak's mouth is its lower half.
    pub(crate) fn mouth_color(self, pelt: &Pelt) -> Option<Color> {
        (self == Self::Beak).then(|| pelt.nose.deeper(0.4))
    }

    fn draw(self, pen: &mut Pen, toy: &Toy) {
        let f = toy.nose;
        let color = toy.pelt.nose;
        let shape = match self {
            Self::Wedge => wedge(f),
            Self::Button => button(f),
            Self::Beak => beak(f),
            Self::Nostrils => {
                for side in SIDES {
                    pen.flat(&f.sided(side).turned(0.4).oval(0.68, -0.45, 0.2, 0.27), color);
                }
                return;
            }
        };
        if self.lip() > 0.0 {
            let split = Path::line([f.origin(), toy.features[1].origin()]).tube(&[0.105 * f.unit()]);
            pen.flat(&split, toy.lines[1]);
        }
        pen.flat(&shape, color.deeper(0.3));
        pen.within(&shape, |pen| pen.flat(&shape.clone().moved(vec2(-0.05, 0.16) * f.unit()), color));
        gleam(pen, f.scaled(if self == Self::Wedge { 0.6 } else { 1.0 }), 0.32);
    }
}

impl Part for PetFace {
    const ON_HEAD: bool = true;
    const ON_FACE: bool = true;
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        let unit = toy.frame.unit();
        for side in SIDES {
            let eye = toy.eye(side);
            let cheek = toy.face.point(side * (self.spacing + 0.2), toy.blush);
            pen.ride(Depth::Face, Limb::Cheek, side, cheek, Vec2::ZERO);
            pen.haze(cheek, vec2(0.095, 0.066) * unit, toy.pelt.cheek.with_alpha(0.62));
            // A sewn-in eye pulls the fur down round it.
            pen.ride(Depth::Face, Limb::Eye, side, eye.origin(), Vec2::ZERO);
            pen.haze(eye.point(0.0, 0.15), Vec2::splat(1.75 * eye.unit()), toy.pelt.shadow.with_alpha(0.3));
            brow(pen, toy, side);
        }
        for (feature, frame) in Feature::ALL.into_iter().zip(toy.features) {
            let limb = if feature == Feature::Mouth { Limb::Mouth } else { Limb::Eye };
            pen.ride(Depth::Visage, limb, feature.side(), frame.origin(), Vec2::ZERO);
            pen.patch_for(feature, frame);
        }
        pen.ride(Depth::Fringe, Limb::Nose, 0.0, toy.nose.origin(), Vec2::ZERO);
        self.nose.draw(pen, toy);
        if self.whiskers {
            for side in SIDES {
                whiskers(pen, toy, side);
            }
        }
    }
}

fn wedge(f: Frame) -> Path {
    ring![f; o(0, -0.5) o(0.5, -0.06) o(0.62, 0.32) o(0, 0.44) o(-0.62, 0.32) o(-0.5, -0.06)]
}

fn button(f: Frame) -> Path {
    ring![f; o(0, -0.85) o(0.85, -0.3) o(1.05, 0.4) o(0, 0.72) o(-1.05, 0.4) o(-0.85, -0.3)]
}

fn beak(f: Frame) -> Path {
    ring![f;
        o(0, -1.15) o(0.75, -0.62) v(1.55, -0.1) o(0.75, 0.62)
        o(0, 0.85) o(-0.75, 0.62) v(-1.55, -0.1) o(-0.75, -0.62)
    ]
}

fn brow(pen: &mut Pen, toy: &Toy, side: f32) {
    let f = toy.frame.placed(toy.eye(side).point(side * 0.1, 1.15)).shifted(0.0, 0.045).sided(side);
    pen.ride(Depth::Brows, Limb::Brow, side, f.origin(), Vec2::ZERO);
    let tone = if toy.pelt.fur.lightness() < 0.36 { toy.pelt.belly } else { toy.pelt.shadow.deeper(0.3) };
    let radii = [0.004, 0.011, 0.009, 0.004].map(|radius| radius * toy.frame.unit());
    pen.flat(&f.bow([-0.024, 0.0], [0.034, -0.006], 0.14).tube(&radii), tone.with_alpha(0.85));
}

/// Three, fanned out from a cheek.
fn whiskers(pen: &mut Pen, toy: &Toy, side: f32) {
    let f = toy.frame.placed(toy.face.point(side * 0.74, -0.4)).sided(side);
    pen.ride(Depth::Fringe, Limb::Whiskers, side, f.origin(), Vec2::ZERO);
    let tone = if toy.pelt.fur.is_dark() { toy.pelt.belly } else { toy.pelt.shadow.deeper(0.45) };
    let radii = [0.0028, 0.0022, 0.0].map(|radius| radius * toy.frame.unit());
    for fan in [1.0, 0.0, -1.0] {
        let whisker = f.bow([0.01, 0.02 * fan], [0.2 - 0.02 * fan * fan, 0.055 * fan - 0.005], 0.06);
        pen.flat(&whisker.tube(&radii), tone.with_alpha(0.8));
    }
}
