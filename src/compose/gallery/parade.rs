//! A gallery of one parameter: each of its values, on a creature that shows it well.

use super::page::{label, sheet};
use crate::creature::Creature;
use crate::geometry::math::spread;
use crate::geometry::{Bounds, Detail, Vec2, vec2};
use crate::medium::Sketch;
use crate::motion::Posture;
use crate::params::Kind;
use crate::parts::{Base, Slot, View};
use crate::recipe::{Cast, Recipe, Setting, Species};
use crate::scene::Scene;
use crate::{Result, parallel};

const CELL: Vec2 = vec2(1.3, 1.42);
const LABEL_ROOM: f32 = 0.2;

/// Who models the values of a parameter.
pub(crate) enum Wearers {
    /// One creature wears them all.
    One(Recipe),
    /// Each goes to the first creature of these species that rolls it by itself,
    /// so it is seen in good company.
    Natural(Vec<Species>),
}

impl Wearers {
    pub(super) fn recipes(&self, seed: u64) -> Box<dyn Iterator<Item = Recipe> + '_> {
        match self {
            Self::One(recipe) => Box::new(std::iter::once(recipe.clone())),
            Self::Natural(species) => Box::new(crowd(species, seed)),
        }
    }
}

fn values(slot: Slot, wearers: &Wearers, seed: u64) -> Result<Vec<String>> {
    Ok(match slot.param().kind {
        Kind::Choice(names) => names.iter().map(|&name| name.to_owned()).collect(),
        Kind::Flag => vec!["false".to_owned(), "true".to_owned()],
        Kind::Number { min, max } => {
            spread(min, max, 5).map(|value| (libm::roundf(value * 1e3) / 1e3).to_string()).collect()
        }
        Kind::Color | Kind::OwnColor => {
            let species = match wearers {
                Wearers::One(recipe) => std::slice::from_ref(recipe.dice()),
                Wearers::Natural(species) => species,
            };
            let mut colors = crowd(species, seed)
                .filter(|recipe| slot.suits(recipe.base()) || recipe.seed() == seed)
                .map(|recipe| recipe.get(&slot.to_string()))
                .collect::<Result<Vec<_>>>()?;
            colors.sort();
            colors.dedup();
            colors
        }
    })
}

fn crowd(species: &[Species], seed: u64) -> impl Iterator<Item = Recipe> {
    (seed..seed + 2000).map(|seed| Species::for_seed(species, seed).roll(seed))
}

/// A creature that shows a value well. For choice, one that rolls it by itself.
fn wearer(slot: Slot, value: &str, other_value: &str, crowd: &[Recipe]) -> Result<Recipe> {
    let param = slot.to_string();
    let [wanted, other]: [Setting; 2] =
        [format!("{param}={value}").parse()?, format!("{param}={other_value}").parse()?];
    let wearing = |recipe: &Recipe, setting: &Setting| {
        let mut recipe = recipe.clone();
        recipe.set(setting);
        recipe
    };
    let natural = |recipe: &&Recipe| recipe.get(&param).is_ok_and(|own| own == value);
    // A standing creature shows most things best, and a bare head shows a face.
    let in_view = |recipe: &&Recipe| match slot.is_on_head() {
        _ if recipe.base() == Base::Plush => ["outfit.head", "outfit.face", "outfit.neck"]
            .iter()
            .all(|&worn| worn == param || recipe.get(worn).is_ok_and(|own| own == "none")),
        true => ["hat.style", "eyewear.style"]
            .iter()
            .all(|&worn| worn == param || recipe.get(worn).is_ok_and(|own| own == "none")),
        false => {
            recipe.base() == slot.needed_base().unwrap_or(Base::Biped)
                || slot.part_id() == "tail" && recipe.base() == Base::Quad
        }
    };
    // A print needs clothes to be seen on, and a tail's size a tail.
    let shows = |recipe: &&Recipe| {
        let drawn = |setting| Creature::bake_still(&wearing(recipe, setting), Detail::for_scale(32.0));
        drawn(&wanted).mesh() != drawn(&other).mesh()
    };
    let naturals = crowd.iter().filter(natural);
    let visible = crowd.iter().filter(in_view);
    let mut candidates = naturals.clone().filter(in_view).take(40).chain(naturals.take(40)).chain(visible);
    Ok(wearing(candidates.find(shows).unwrap_or(&crowd[0]), &wanted))
}

pub(super) fn parade(slot: Slot, wearers: &Wearers, seed: u64, view: View) -> Result<Scene> {
    let values = values(slot, wearers, seed)?;
    let (mut crowd, others): (Vec<_>, Vec<_>) =
        wearers.recipes(seed).partition(|recipe| slot.suits(recipe.base()));
    if crowd.is_empty() {
        let base = if slot.suits(Base::Plush) { Base::Plush } else { Base::Biped };
        crowd = others.into_iter().map(|recipe| recipe.on_base(base, Cast::classic())).collect();
    }
    if let Some(base) = slot.needed_base() {
        crowd = crowd.into_iter().map(|recipe| recipe.on_base(base, Cast::classic())).collect();
    }
    let pairs = values.iter().zip(values.iter().cycle().skip(1));
    let recipes = pairs.map(|(value, next)| wearer(slot, value, next, &crowd)).collect::<Result<Vec<_>>>()?;

    let rows = values.len().div_ceil(6);
    let columns = values.len().div_ceil(rows).max(3);
    let mut scene = sheet(vec2(columns as f32, rows as f32) * CELL)?;
    let mut labels = Sketch::new(seed).with_detail(scene.detail()).with_boil(false);
    let detail = Detail::for_scale(scene.pixels_per_unit() * 1.3);
    let creatures = parallel::map(&recipes, |recipe| Creature::bake_with(recipe, detail, view, false, 1.0));
    for (index, (creature, value)) in creatures.iter().zip(&values).enumerate() {
        let foot = vec2((index % columns) as f32 + 0.5, -((index / columns) as f32 + 1.0)) * CELL;
        let mut posture = Posture::rest(creature);
        if slot.is_on_head() {
            posture = posture.head_only(creature);
        }
        let bounds = posture.bounds(creature.mesh());
        let room = Bounds::between(
            foot + vec2(0.04 - CELL.x / 2.0, LABEL_ROOM),
            foot + vec2(CELL.x / 2.0 - 0.04, CELL.y - 0.05),
        );
        scene.add_creature(
            creature,
            &posture,
            bounds.stood_in(room, if slot.is_on_head() { 1.4 / creature.recipe().head_scale() } else { 1.4 }),
        );
        label(&mut labels, value, foot + vec2(0.0, 0.06), 0.075);
    }
    scene.add_drawing(&labels.finish()?, 0);
    Ok(scene)
}
