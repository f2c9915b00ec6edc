//! The face of a card, all but the living creature.

use std::f32::consts::TAU;

use super::stock::{CREAM, banner, sheet, stock};
use crate::Result;
use crate::compose::{Acting, floor};
use crate::creature::Creature;
use crate::geometry::math::{direction, spread};
use crate::geometry::{Bounds, Color, Detail, Frame, Path, Rng, Seed, curve, ring, vec2};
use crate::keyword::capitalised;
use crate::medium::{Density, Drawing, Ground, Letters, Material, Outline, Paint, Size, Sketch};
use crate::motion::Pose;
use crate::recipe::{Rarity, Recipe};
use crate::text::{Text, Typesetter};

const UNIT: Frame = Frame::UNIT;
const WINDOW: Bounds = Bounds { min: vec2(-0.84, -0.6), max: vec2(0.84, 1.08) };
/// Where the creature stands.
pub(super) const STANDING_ROOM: Bounds = Bounds { min: vec2(-0.74, -0.38), max: vec2(0.74, 0.84) };
const GOLD: u32 = 0xf0bd48;

/// A card's colours: its border, the sky, the far hills and the ground.
type Scheme = [u32; 4];

const COMMON: [Scheme; 5] = [
    [0x7fa39a, 0xd5e6e2, 0xb4cba4, 0xc9d59b],
    [0xcf8a6c, 0xf7e2c2, 0xe3bd93, 0xdccb93],
    [0x7f9bb8, 0xd6e4ee, 0xaec6c0, 0xbfd2a6],
    [0x9aab74, 0xe9eed3, 0xbcd0a0, 0xd9d597],
    [0xcc9497, 0xf8e3da, 0xd9c0bd, 0xcbd3a4],
];
const RARE: [Scheme; 2] =
    [[0x4f5b8c, 0xc6c9e8, 0xa3a9cf, 0xb5c7c2], [0x76527c, 0xe3cde4, 0xc0a6cb, 0xbfc7b0]];
const LEGENDARY: [Scheme; 1] = [[0xdfa93a, 0xfae3a4, 0xeebd7e, 0xe6cf86]];

/// What is on the face of a card.
pub(super) struct Front<'a> {
    pub(super) recipe: &'a Recipe,
    pub(super) name: &'a Text,
    pub(super) kind: &'a Text,
    /// Its favourite poses, and what each is called.
    pub(super) moves: [(Pose, &'static str); 2],
    pub(super) rarity: Rarity,
    pub(super) typesetter: Typesetter,
}

impl Front<'_> {
    pub(super) fn draw(&self, detail: Detail, boil: bool) -> Result<Drawing> {
        let seed = Seed::new(self.recipe.seed()).named("card");
        let schemes = [&COMMON[..], &RARE, &LEGENDARY][self.rarity as usize];
        let [border, sky, hills, ground] =
            schemes[(seed.bits() % schemes.len() as u64) as usize].map(Color::hex);
        let mut sheet = sheet(seed.bits(), detail, boil);
        let rng = &mut seed.rng();
        let sketch = &mut sheet;

        self.recipe.lend_hand(sketch);
        stock(sketch, border);
        let window = Path::rounded(WINDOW, 0.07);
        sketch.paint(&window, &wash(sky, sketch.tool, Material::Watercolor));
        sketch.within(&window, |sketch| {
            weather(sketch, self.rarity, sky, rng);
            land(sketch, hills, ground, rng);
        });
        sketch.contour(&window, Color::ink(), Size::M);
        floor::shadow(sketch, vec2(0.0, STANDING_ROOM.min.y), 0.4, rng);

        banner(sketch, vec2(0.0, 1.1), vec2(0.72, 0.155), border);
        sketch.text_in(self.name, Bounds::between([-0.67, 0.985], [0.67, 1.235]), 0.165, Color::ink());
        // The small print has to be read.
        sketch.tool = None;
        self.moves(sketch, detail, border);
        let label = Bounds::between([-0.56, -0.665], [0.56, -0.515]);
        sketch.shape(&Path::rounded(label, 0.07), &Paint::flat(Color::hex(CREAM)));
        sketch.text_in(self.kind, label.grown(-0.015).narrowed(0.04), 0.068, Color::ink());
        self.stars(sketch, border);
        sheet.finish()
    }

    /// Each favourite move, as a small picture and a name.
    fn moves(&self, sketch: &mut Sketch, detail: Detail, border: Color) {
        let panel = Path::rounded(Bounds::between([-0.84, -1.115], [0.84, -0.645]), 0.06);
        sketch.shape(&panel, &Paint::flat(Color::hex(CREAM)));
        sketch.outline(&curve![UNIT; v(0, -0.73) v(0, -1.06)], Outline::Sline, border.deeper(0.3), Size::L);
        for ((pose, name), left) in self.moves.into_iter().zip([-0.8, 0.03]) {
            let small = Detail::for_scale(detail.pixels_per_unit() as f32 * 0.35);
            let (creature, posture) =
                Acting::of_pose(pose.into()).posed(Creature::bake_still(self.recipe, small), None);
            sketch.haze(vec2(left + 0.18, -1.065), vec2(0.17, 0.022), border.deeper(0.4).with_alpha(0.4));
            // Measured from the floor, so that a hop is off it.
            let Bounds { min, max } = posture.bounds(creature.mesh());
            let room = Bounds::between([left, -1.07], [left + 0.36, -0.71]);
            let place = Bounds { min: min.with_y(min.y.min(0.0)), max }.stood_in(room, 1.0);
            sketch.creature(&creature, &posture, place);
            let room = |low: f32, high: f32| Bounds::between([left + 0.4, low], [left + 0.765, high]);
            sketch.text_in(&self.typesetter.set("loves to"), room(-0.87, -0.78), 0.058, Color::hex(0x554c44));
            sketch.text_in(&self.typesetter.set(name), room(-1.02, -0.88), 0.076, Color::ink());
        }
    }

    /// One to three stars, and the word for them.
    fn stars(&self, sketch: &mut Sketch, border: Color) {
        let ink = Color::hex(CREAM);
        let lit = Color::hex(GOLD);
        let word = self.typesetter.set(&capitalised(&self.rarity.to_string()));
        let height = 0.072;
        let left = -0.5 * (0.5 + word.width() * height);
        let plaque = Bounds::between([left - 0.06, -1.305], [0.07 - left, -1.145]);
        sketch.paint(&Path::rounded(plaque, 0.08), &Paint::flat(border.mix(Color::ink(), 0.66)));
        for index in 0..3_u8 {
            let star =
                Frame::at(vec2(left + 0.065 + 0.15 * f32::from(index), -1.23)).scaled(0.068).star(5, 0.5);
            if index <= self.rarity as u8 {
                sketch.shape(&star, &Paint::flat(lit));
            } else {
                sketch.outline(&star, Outline::Stroke, ink.with_alpha(0.45), Size::S);
            }
        }
        sketch.text(&word, vec2(left + 0.5, -1.262), &Letters::new(height).with_color(ink));
    }
}

/// A quiet tone for the scenery: in the creature's own tool on bare paper if it has one, or else in the `usual`.
fn wash(color: Color, tool: Option<Material>, usual: Material) -> Paint {
    let paint = Paint::new(color, tool.unwrap_or(usual)).with_shading(false).with_skin(true);
    match tool {
        Some(_) => paint.with_ground(Ground::Bare).with_density(Density::Hatch),
        None => paint.with_density(Density::Light),
    }
}

/// Clouds for a common card, a moon and stars for a rare one, and a sunburst for a legend.
fn weather(sketch: &mut Sketch, rarity: Rarity, sky: Color, rng: &mut Rng) {
    let pale = Color::hex(0xfffaee);
    let side = rng.sign();
    let light = |sketch: &mut Sketch, shape: &Path, color: Color| {
        sketch.detail(shape, color);
        sketch.outline(shape, Outline::Sline, sky.deeper(0.45), Size::M);
    };
    match rarity {
        Rarity::Common => {
            light(sketch, &UNIT.disc(0.62 * side, 0.7, 0.115), Color::hex(0xf6d67f));
            for (x, y, size) in [(-0.6, 0.62, 0.17), (0.7, 0.5, 0.13), (-0.78, 0.25, 0.1)] {
                let cloud = Frame::at(vec2(x * side, y) + rng.nudge(0.04)).scaled(size).sided(rng.sign());
                let shape = ring![cloud;
                    v(-1, 0) v(1, 0) o(1.15, 0.28) v(0.75, 0.5) o(0.55, 0.8)
                    v(0.2, 0.72) o(-0.2, 0.98) v(-0.65, 0.55) o(-1.1, 0.38)
                ];
                light(sketch, &shape, pale);
            }
        }
        Rarity::Rare => {
            let moon = Frame::at(vec2(0.64 * side, 0.68)).scaled(0.12).sided(side);
            let crescent = ring![moon; v(-0.3, 1) o(0.95, 0.25) o(0.4, -0.9) v(-0.85, -0.6) o(0.2, -0.1)];
            light(sketch, &crescent, Color::hex(0xfdeeb5));
        }
        Rarity::Legendary => {
            let centre = vec2(0.0, 0.12);
            for angle in spread(0.0, TAU, 15).skip(1) {
                let edge = |turn: f32| centre + direction(angle + turn) * 1.6;
                sketch
                    .paint(&Path::line([centre, edge(0.0), edge(0.21)]), &Paint::flat(pale.with_alpha(0.55)));
            }
        }
    }
    for (index, y) in spread(-0.02, 0.84, [0, 11, 9][rarity as usize]).enumerate() {
        let x = if index % 2 == 0 { -side } else { side } * rng.range(0.42, 0.78);
        if vec2(x, y).distance(vec2(0.64 * side, 0.68)) > 0.17 {
            light(sketch, &Frame::at(vec2(x, y)).scaled(rng.range(0.03, 0.06)).star(4, 0.32), pale);
        }
    }
}

/// Two hills, a lawn, and some grass and flowers out to the sides.
fn land(sketch: &mut Sketch, hills: Color, ground: Color, rng: &mut Rng) {
    let frame = UNIT.sided(rng.sign());
    let far = curve![frame; o(-1, -0.02) o(-0.62, 0.08) o(-0.1, -0.14) o(0.45, -0.1) o(0.8, 0.0) o(1, -0.03)];
    let near = curve![frame; o(-1, -0.26) o(-0.3, -0.19) o(0.4, -0.21) o(1, -0.28)];
    for (skyline, color) in [(far, hills), (near, ground)] {
        let paint = wash(color, sketch.tool, Material::Graphite);
        sketch.paint(&skyline.clone().then(curve![frame; v(1, -0.7) v(-1, -0.7)]), &paint);
        sketch.outline(&skyline, Outline::Sline, color.deeper(0.55), Size::L);
    }
    for (index, x) in [-0.74, -0.6, -0.46, 0.5, 0.63, 0.76].into_iter().enumerate() {
        let tuft = Frame::at(vec2(x, -0.36 - 0.11 * (index % 2) as f32) + rng.nudge(0.025)).scaled(0.06);
        for lean in [-0.6, 0.05, 0.65] {
            let blade = tuft.bow([lean * 0.3, 0.0], [lean, 1.0 - 0.4 * lean.abs()], lean * -0.15);
            sketch.line(&blade, ground.deeper(0.55), Size::S);
        }
        if rng.chance(0.5) {
            let petals = tuft.disc(0.05, 1.15, 0.42).scalloped(0.03, 0.6, rng);
            sketch.detail(&petals, Color::hex(0xfffaee));
            sketch.detail(&tuft.disc(0.05, 1.15, 0.2), Color::hex(GOLD));
        }
    }
}
