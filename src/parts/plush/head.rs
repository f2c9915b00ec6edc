//! A soft toy's head and its markings.

use super::prelude::*;

keywords! {
    pub(crate) enum Marking { None, Tabby, Patch, Blaze, Spots, Mask, Cap }
}

params! {
    struct PetHead = "pet_head" {
        /// Half its width, as a share of the toy's height.
        width: f32 = number(0.34..=0.44).usually(0.37..=0.41),
        /// How far it is sunk into the body.
        sunk: f32 = number(0.0..=0.1).usually(0.0..=0.02),
        /// How large the pale patch round the mouth is; 0 for none.
        muzzle: f32 = number(0.0..=1.0).usually(0.4..=0.6),
        /// How far the fur of the cheeks stands out.
        ruff: f32 = number(0.0..=1.0).usually(0.0..=0.3),
        /// The pattern on it.
        marking: Marking = choice(&[(Marking::None, 1)]),
    }
}

impl Marking {
    /// In the head's frame, clear of any dark fur.
    pub(crate) fn blush_height(self) -> f32 {
        if self == Self::Mask { -0.66 } else { -0.48 }
    }

    /// How much of the marking's colour there is at a point of the head's frame, and how much of the belly's.
    fn at(self, at: Vec2, side: f32) -> [f32; 2] {
        let folded = vec2(at.x.abs(), at.y);

        let dark = match self {
            Self::None => 0.0,
            Self::Tabby => tabby(at, folded),
            Self::Patch => within_oval(at, [side * 0.53, 0.06], [0.36, 0.5]),
            Self::Spots => spots(at, side),
            Self::Mask => {
                within_oval(vec2(folded.x, at.y + 0.4 * (folded.x - 0.47)), [0.46, -0.14], [0.27, 0.32])
            }
            Self::Cap => {
                smoothstep(-0.05, 0.05, at.y + 0.9 * folded.x.min(0.6) - 0.72)
                    * smoothstep(0.05, 0.14, folded.x)
            }
            Self::Blaze => return [0.0, blaze(at)],
        };
        [dark, 0.0]
    }
}

impl Part for PetHead {
    const ON_HEAD: bool = true;
    const PLUSH: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        let Some(toy) = &on.toy else { return };
        let coat = toy.coat();
        let pale = toy.dyed(toy.pelt.belly);
        let dark = toy.dyed(toy.pelt.marking);
        let side = pen.rng.sign() * if on.shows_face() { 1.0 } else { -1.0 };
        let is_on_face = matches!(self.marking, Marking::Blaze | Marking::Mask | Marking::Patch);
        let marking = if is_on_face && !on.shows_face() { Marking::None } else { self.marking };
        let ball = Blob::new(Vec2::ZERO, Vec2::ONE)
            .with_taper(0.13)
            .with_square(0.08)
            .with_lumps(0.1)
            .with_seed(pen.rng.range(0.0, 1e4) as u64);
        let outline =
            ball.path().mapped(|at| vec2(at.x * (0.98 + 0.13 * self.ruff * hump(at.y, -0.38, 0.36)), at.y));
        let face = toy.face.0.transform_vector2(vec2(0.66, 0.52));
        let fur = toy.fur(1.0).with_crown(toy.head.point(0.0, 0.8));
        let fur = if on.shows_face() { fur.with_face(toy.face.point(0.0, -0.26), face) } else { fur };
        let muzzle = [lerp(0.2, 0.44, self.muzzle), lerp(0.2, 0.36, self.muzzle)];
        pen.on(Depth::Head, Limb::Head);
        pen.plush(&toy.head.put(outline), &fur, |point, light| {
            let at = toy.face.local(point);
            // The face is kept out of the shade.
            let light = light + 0.13 * smoothstep(0.2, -0.7, at.y);
            let [marked, blazed] = marking.at(at, side);
            let snout =
                f32::from(self.muzzle > 0.0 && on.shows_face()) * within_oval(at, [0.0, -0.52], muzzle);
            // A muzzle stands out, so it has a light and a shade of its own.
            let swell = snout * (0.1 + 0.3 * (at.y + 0.52) - 0.15 * at.x);
            coat.at(light).mix(dark.at(light), marked).mix(pale.at(light + swell), blazed.max(snout))
        });
    }
}

/// 1 within `half` of the middle of a stripe, and 0 outside it.
fn stripe(off: f32, half: f32) -> f32 {
    smoothstep(half + 0.025, half - 0.025, off.abs())
}

/// Three stripes on the brow, and two on each cheek. `folded` is `at`, mirrored onto the right.
fn tabby(at: Vec2, folded: Vec2) -> f32 {
    let brow = [(0.0, 0.3), (0.23, 0.46)]
        .map(|(x, end)| stripe(folded.x - x * (0.6 + 0.5 * at.y), (0.24 * (at.y - end)).min(0.07)));
    let cheek =
        [0.08, -0.17].map(|y| stripe(at.y - y - 0.2 * (folded.x - 0.8), (0.4 * (folded.x - 0.7)).min(0.065)));
    brow.into_iter().chain(cheek).fold(0.0, f32::max)
}

fn spots(at: Vec2, side: f32) -> f32 {
    [
        ([-0.2, 0.52], 0.11),
        ([0.24, 0.42], 0.08),
        ([0.1, 0.78], 0.09),
        ([0.8, -0.2], 0.07),
        ([-0.74, -0.1], 0.06),
    ]
    .map(|(centre, radius)| within_oval(at * vec2(side, 1.0), centre, [radius, radius * 1.15]))
    .into_iter()
    .fold(0.0, f32::max)
}

/// A stripe down the face that widens round the mouth.
fn blaze(at: Vec2) -> f32 {
    stripe(at.x, 0.13 - 0.11 * at.y + 0.3 * (-at.y).max(0.0)) * smoothstep(-0.85, -0.7, at.y)
}
