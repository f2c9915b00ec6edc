//! The level, drawn once with the creatures' own pencil, and put together for each frame.

use menagerie::{
    Affine2, Blob, Bounds, Color, Detail, Drawing, Letters, Material, Paint, Path, Result, Scene, Size,
    Sketch, Vec2,
};

use super::level::{LADDER, LEDGES, Ledge, SIZE, STARS};
use super::world::{HEARTS, World};

const KEYS: &str = "Gather the stars!   Arrows move and climb, Space jumps, A attacks, Down blocks";

pub(crate) struct Scenery {
    backdrop: Drawing,
    stars: Vec<Drawing>,
    hearts: Vec<Drawing>,
    won: Drawing,
    lost: Drawing,
}

fn drawn(seed: u64, draw: impl FnOnce(&mut Sketch)) -> Result<Drawing> {
    let mut sketch = Sketch::new(seed).with_detail(Detail::for_scale(96.0));
    draw(&mut sketch);
    sketch.finish()
}

fn wash(rgb: u32) -> Paint {
    Paint::new(Color::hex(rgb), Material::Watercolor)
}

fn centred(sketch: &mut Sketch, words: &str, y: f32, height: f32) {
    let letters = Letters::new(height).with_size(Size::L);
    sketch.letters(words, [0.5 * (SIZE.x - letters.width(words)), y], &letters);
}

fn backdrop(sketch: &mut Sketch) {
    for (seed, [x, y, width]) in (0..).zip([[2.2, 3.5, 1.2], [9.0, 3.5, 1.5], [11.8, 6.6, 1.1]]) {
        for [along, up, radius] in [[-0.45, 0.0, 0.22], [0.0, 0.13, 0.36], [0.5, 0.02, 0.25]] {
            let puff = Blob::new([x + along * width, y + up], [1.5 * radius * width, radius]).with_seed(seed);
            sketch.paint(&puff.path(), &Paint::flat(Color::hex(0xdde8ec)));
        }
    }
    for Ledge { left, right, top } in LEDGES {
        let slab = |depth: f32| {
            Path::line([[left, top], [left + 0.1, top - depth], [right - 0.1, top - depth], [right, top]])
        };
        sketch.shape(&slab(0.32).closed(), &wash(0xb08a5c));
        sketch.shape(&slab(0.12).closed(), &wash(0x86b05c).with_shading(false));
    }
    let wood = Color::hex(0x7a5634);
    for x in [LADDER.x - 0.25, LADDER.x + 0.25] {
        sketch.line(&Path::line([[x, 0.0], [x, LADDER.y + 0.3]]), wood, Size::L);
    }
    for rung in 1..=(LADDER.y / 0.35) as u8 {
        let y = 0.35 * f32::from(rung);
        sketch.line(&Path::line([[LADDER.x - 0.3, y], [LADDER.x + 0.3, y]]), wood, Size::L);
    }
    centred(sketch, KEYS, -0.68, 0.19);
}

fn star(middle: Vec2) -> Path {
    let right =
        [[0.0, 0.26], [0.07, 0.1], [0.25, 0.08], [0.11, -0.04], [0.15, -0.21], [0.0, -0.12]].map(Vec2::from);
    let left = right[1..5].iter().rev().map(|point| point.with_x(-point.x));
    Path::line(right.into_iter().chain(left).map(|point| middle + point)).closed()
}

fn heart(middle: Vec2) -> Path {
    let outline = Path::line([[0.0, -0.2]]).cubic_to([0.45, 0.1], [0.1, 0.35], [0.0, 0.1]);
    outline
        .cubic_to([-0.1, 0.35], [-0.45, 0.1], [0.0, -0.2])
        .closed()
        .transformed(Affine2::from_translation(middle))
}

impl Scenery {
    pub(crate) fn new() -> Result<Self> {
        let stars = (0..)
            .zip(STARS)
            .map(|(seed, at)| drawn(seed, |sketch| sketch.shape(&star(at.into()), &wash(0xf6c32e))));
        let hearts = (0..HEARTS).map(|index| {
            let at = Vec2::new(0.5 + 0.55 * f32::from(index), SIZE.y - 0.4);
            drawn(index.into(), |sketch| sketch.shape(&heart(at), &wash(0xdc4a45)))
        });
        let banner = |words: &str| drawn(2, |sketch| centred(sketch, words, SIZE.y - 0.7, 0.4));
        Ok(Self {
            backdrop: drawn(1, backdrop)?,
            stars: stars.collect::<Result<_>>()?,
            hearts: hearts.collect::<Result<_>>()?,
            won: banner("Every star! R plays again")?,
            lost: banner("Ouch! R tries again")?,
        })
    }

    pub(crate) fn scene(&self, world: &World, width: u32, height: u32) -> Result<Scene> {
        let mut scene = Scene::new(width, height, Bounds { min: Vec2::new(0.0, -0.85), max: SIZE })?;
        scene.add_drawing(&self.backdrop, 0);
        let boil = (world.seconds * 5.0) as usize;
        let stars = world.stars.iter().map(|&star| &self.stars[star]);
        let hearts = &self.hearts[..world.hero.health.into()];
        let won = world.stars.is_empty().then_some(&self.won);
        let lost = (world.hero.health == 0).then_some(&self.lost);
        for drawing in stars.chain(hearts).chain(won.or(lost)) {
            scene.add_drawing(drawing, boil);
        }
        for actor in world.foes.iter().chain([&world.hero]) {
            let place = Affine2::from_translation(actor.at);
            scene.add_creature(actor.animator.creature(), actor.animator.posture(), place);
        }
        Ok(scene)
    }
}
