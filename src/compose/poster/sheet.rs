//! One sheet of a poster: who stands where.
//!
//! ```text
//!      o   o   o   o        Each row is seen from the waist up, over its ribbon,
//!    >===============<      and stands half a place along from the last.
//!        o   o   o   o      The front row is seen whole.
//!       /|\ /|\ /|\ /|\
//!      >===============<
//! ```

use super::ribbon::{self, Ribbon};
use crate::compose::Acting;
use crate::compose::portrait::line_weight;
use crate::creature::Creature;
use crate::geometry::{Affine2, Bounds, Color, Detail, Seed, Vec2, vec2};
use crate::medium::{Drawing, Sketch};
use crate::recipe::{Recipe, Setting};
use crate::scene::{Background, Scene};
use crate::text::Typesetter;
use crate::{Error, Result, parallel};

/// From one person to the next along a row, and from one ribbon to the next, in world units.
const PLACE: f32 = 0.72;
const TIER: f32 = 1.0;
const NAME_ROOM: f32 = PLACE - 0.12;
/// About how high a skull is, how far over its ribbon a chin is, and the room for hair over a skull.
const SKULL: f32 = 0.4;
const CHIN: f32 = 0.27;
const HAIR: f32 = 0.13;
const LOWEST_CHIN: f32 = 0.12;
/// How far under a ribbon's upper edge those behind it are cut off, and those on it stand.
const TUCK: f32 = 0.06;
const TITLE_ROOM: f32 = 0.1;
/// The clear paper all round, as a share of the height. Printers need it.
const MARGIN: f32 = 0.05;
/// The pixels to a world unit that a sheet has if it can, and the narrowest and the widest that it then is.
const SCALE: f32 = 260.0;
const WIDTHS_PX: [f32; 2] = [2400.0, 9000.0];
/// The most bytes that everyone's meshes take up together.
const ROOM: usize = 128 << 20;

/// Each stance or thing that would reach across a neighbour, and what it gives way to.
const TUCKED_IN: [(&str, &str, &str); 5] = [
    ("held.style", "lute", "none"),
    ("arms.stance", "out", "down"),
    ("arms.stance", "point", "wave"),
    ("arms.stance", "swing", "pockets"),
    ("legs.stance", "stride", "easy"),
];
/// On a colouring page there is nothing but white between the lines.
const ON_WHITE: [&str; 4] =
    ["surface.ground=bare", "surface.body_material=same", "colors.paper=fff", "colors.ink=2b2724"];

pub(super) struct Sheet<'a> {
    pub(super) people: &'a [(Recipe, String)],
    pub(super) title: &'a str,
    pub(super) folio: Option<String>,
    pub(super) proportions: Vec2,
    pub(super) width: Option<u32>,
    pub(super) ribbons: &'a [Color],
    pub(super) background: Background,
    pub(super) acting: Acting,
    pub(super) is_uncoloured: bool,
    pub(super) is_smooth: bool,
}

/// A sheet that has been drawn.
pub(crate) struct Page {
    pub(crate) scene: Scene,
    /// Each of its texts, and about where that is in the scene.
    pub(crate) captions: Vec<(String, Bounds)>,
}

/// How someone is enlarged so that all heads are much of a size, and where their skull then is.
#[derive(Clone, Copy)]
struct Stature {
    zoom: f32,
    skull: Bounds,
}

impl Stature {
    fn of(recipe: &Recipe, acting: Acting) -> Self {
        let skull = recipe.layout(acting.view).landmarks().skull;
        let zoom = SKULL / skull.size().max_element().max(0.1);
        Self { zoom, skull: Bounds { min: skull.min * zoom, max: skull.max * zoom } }
    }
}

impl Sheet<'_> {
    pub(super) fn page(&self) -> Result<Page> {
        if self.people.is_empty() {
            return Err(Error::invalid("there is nobody to put on the poster"));
        }
        let statures: Vec<_> =
            self.people.iter().map(|(recipe, _)| Stature::of(recipe, self.acting)).collect();
        let count = self.people.len();
        let row_of = |rows: usize, row: usize| count * row / rows..count * (row + 1) / rows;
        let front = |rows: usize| {
            statures[row_of(rows, rows - 1)].iter().map(|each| each.skull.max.y).fold(0.0, f32::max) + HAIR
        };
        // The origin is the middle of the front ribbon's upper edge.
        let crowd = |rows: usize| {
            let half = 0.5 * PLACE * (count.div_ceil(rows) as f32 + if rows > 1 { 0.5 } else { 0.0 })
                + 0.08
                + ribbon::TAIL;
            Bounds::between([-half, -ribbon::HEIGHT - 0.07], [half, front(rows) + TIER * (rows - 1) as f32])
        };
        let page_of = |rows: &usize| self.page_height(crowd(*rows));
        let rows = (1..=count.min(64)).min_by(|a, b| page_of(a).total_cmp(&page_of(b))).unwrap_or(1);
        let Page { mut scene, mut captions } = self.blank(crowd(rows))?;
        let mut names = Vec::new();
        for row in 0..rows {
            let behind = (rows - 1 - row) as f32;
            let top = if behind > 0.0 { front(rows) + ribbon::HEIGHT + TIER * (behind - 1.0) } else { 0.0 };
            let members = row_of(rows, row);
            // Each row is set half a place from the next, whether or not it has one person more.
            let is_odd = (row + members.len()) % 2 == 1;
            let shift = if rows == 1 {
                0.0
            } else if is_odd {
                0.25
            } else {
                -0.25
            };
            let first = PLACE * (shift - 0.5 * (members.len() - 1) as f32);
            let people = &self.people[members.clone()];
            self.add_row(&mut scene, people, &statures[members], vec2(first, top));
            names.extend(self.add_ribbon(&mut scene, row, people, vec2(first, top))?);
            for (index, (_, name)) in people.iter().enumerate() {
                let middle = vec2(first + PLACE * index as f32, top - 0.5 * ribbon::HEIGHT);
                let half = vec2(0.5 * NAME_ROOM, 0.04);
                captions.push((name.clone(), Bounds::between(middle - half, middle + half)));
            }
        }
        // They go on last, so that no ear or hat hides one.
        for name in &names {
            scene.add_drawing(name, 0);
        }
        Ok(Page { scene, captions })
    }

    fn title_share(&self) -> f32 {
        if self.title.is_empty() { 0.0 } else { TITLE_ROOM }
    }

    /// The height, in world units, of a page that holds a crowd.
    fn page_height(&self, crowd: Bounds) -> f32 {
        let room = vec2(self.proportions.x / self.proportions.y, 1.0 - self.title_share()) - 2.0 * MARGIN;
        (crowd.size() / room).max_element()
    }

    /// The page with only its title and its number.
    fn blank(&self, crowd: Bounds) -> Result<Page> {
        let height = self.page_height(crowd);
        let size = self.proportions / self.proportions.y * height;
        let centre = crowd.center() + vec2(0.0, 0.5 * self.title_share() * height);
        let page = Bounds::between(centre - 0.5 * size, centre + 0.5 * size);
        let width = self.width.unwrap_or((size.x * SCALE).clamp(WIDTHS_PX[0], WIDTHS_PX[1]) as u32);
        let down = (width as f32 * size.y / size.x + 0.5) as u32;
        let mut scene = Scene::new(width, down, page)?.with_background(self.background);
        let mut sketch = self.sketch(&scene, 0);
        let ink = match self.background {
            Background::Color(color) if color.is_dark() => color.lighter(0.95),
            _ => Color::ink(),
        };
        let inner = page.grown(-MARGIN * height);
        let mut captions = Vec::new();
        let title = Typesetter::EMBEDDED.set(self.title);
        if !title.blots.is_empty() {
            let room = Bounds::between(
                [inner.min.x, crowd.max.y + 0.025 * height],
                [inner.max.x, crowd.max.y + TITLE_ROOM * height],
            );
            sketch.text_in(&title, room, 0.05 * height, ink);
            captions.push((self.title.to_owned(), room));
        }
        if let Some(folio) = &self.folio {
            let room = Bounds::between(
                [inner.max.x - 0.1 * height, inner.min.y - 0.026 * height],
                [inner.max.x + 0.04 * height, inner.min.y - 0.008 * height],
            );
            sketch.text_in(&Typesetter::EMBEDDED.set(folio), room, 0.013 * height, ink);
        }
        scene.add_drawing(&sketch.finish()?, 0);
        Ok(Page { scene, captions })
    }

    fn detail(&self, scale: f32) -> Detail {
        if self.is_smooth { Detail::for_scale(256.0).smooth() } else { Detail::for_scale(scale.max(64.0)) }
    }

    fn sketch(&self, scene: &Scene, seed: u64) -> Sketch {
        let sketch = Sketch::new(seed).with_detail(self.detail(scene.pixels_per_unit())).with_boil(false);
        if self.is_uncoloured { sketch.with_paper(Color::hex(0xffffff)) } else { sketch }
    }

    /// Someone as they stand for a photo, close to their neighbours.
    fn posing(&self, recipe: &Recipe) -> Recipe {
        let tucked =
            TUCKED_IN.iter().filter(|(param, wide, _)| recipe.get(param).is_ok_and(|now| now == *wide));
        let changes = tucked.map(|(param, _, narrow)| format!("{param}={narrow}"));
        let mut posing = recipe.clone();
        for setting in changes.chain(ON_WHITE.map(str::to_owned).into_iter().filter(|_| self.is_uncoloured)) {
            posing.set(&Setting::known(&setting));
        }
        posing
    }

    /// `start` is the place on the ribbon's upper edge that the first of them stands at.
    fn add_row(&self, scene: &mut Scene, people: &[(Recipe, String)], statures: &[Stature], start: Vec2) {
        let scale = scene.pixels_per_unit();
        let along = |index: usize| start.x + PLACE * index as f32;
        let indices: Vec<_> = (0..people.len()).collect();
        let posed = parallel::map(&indices, |&index| {
            let scale = scale * statures[index].zoom;
            let recipe = self.posing(&people[index].0);
            let creature =
                Creature::bake_with(&recipe, self.detail(scale), self.acting.view, false, line_weight(scale));
            let (creature, posture) = self.acting.posed(creature, None);
            (creature.shelved_past(ROOM / self.people.len()), posture)
        });
        let [width, height] = scene.size;
        let cut = (scene.camera.transform_point2(start - vec2(0.0, TUCK)).y as u32).min(height);
        // Whoever reaches furthest stands at the back, so that a hand goes behind a neighbour and not on them.
        let reach = |index: &usize| {
            let (Bounds { min, max }, Stature { zoom, skull }) = (posed[*index].0.bounds(), statures[*index]);
            (max.x * zoom - skull.center().x).max(skull.center().x - min.x * zoom)
        };
        let mut order = indices.clone();
        order.sort_by(|a, b| reach(b).total_cmp(&reach(a)));
        for index in order {
            let (creature, posture) = &posed[index];
            let Stature { zoom, skull } = statures[index];
            let chin = CHIN + Seed::new(creature.recipe().seed()).rng().about(0.03);
            // Tall hair, hats and ears bring a chin down, to keep clear of the names above.
            let crest = creature.bounds().max.y * zoom - skull.min.y;
            let chin = chin.min(TIER - ribbon::HEIGHT + 0.03 - crest).max(LOWEST_CHIN);
            let sunk = if start.y > 0.0 { (skull.min.y - chin).max(0.0) } else { 0.0 };
            let feet = vec2(along(index) - skull.center().x, start.y - sunk);
            scene.add_creature(
                creature,
                posture,
                Affine2::from_translation(feet) * Affine2::from_scale(Vec2::splat(zoom)),
            );
            if let Some(item) = scene.items.last_mut() {
                item.clip = Some([0, 0, width, cut]);
            }
        }
    }

    /// Lays a row's ribbon, and returns the names that go on it.
    fn add_ribbon(
        &self,
        scene: &mut Scene,
        row: usize,
        people: &[(Recipe, String)],
        start: Vec2,
    ) -> Result<Vec<Drawing>> {
        let along = |index: usize| start.x + PLACE * index as f32;
        let color = self.ribbons.iter().cycle().nth(row).copied().unwrap_or(Color::hex(0xfbf3df));
        let ends = [along(0) - 0.5 * PLACE - 0.08, along(people.len() - 1) + 0.5 * PLACE + 0.08];
        let ribbon = Ribbon { ends, top: start.y, color: (!self.is_uncoloured).then_some(color) };
        let mut sketch = self.sketch(scene, row as u64);
        ribbon.draw(&mut sketch);
        scene.add_drawing(&sketch.finish()?, 0);
        let names = parallel::map(&Vec::from_iter(0..people.len()), |&index| {
            let mut sketch = self.sketch(scene, people[index].0.seed());
            ribbon.write(&mut sketch, &people[index].1, along(index), NAME_ROOM);
            sketch.finish()
        });
        names.into_iter().collect()
    }
}
