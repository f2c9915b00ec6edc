//! What an editor asks of a recipe, by slot rather than by name.

use super::cast::Cast;
use super::recipe::Recipe;
use super::species::Species;
use crate::geometry::{Color, Seed};
use crate::medium::Paint;
use crate::params::Die;
use crate::params::Value;
use crate::parts::Base;
use crate::parts::Slot;
use crate::parts::{Colors, Surface};

/// The most colours that are offered for one parameter, and how unlike each other they have to look.
const SWATCHES: usize = 17;
const DISTINCT: f32 = 0.075;
/// Colours that any parameter is offered, after those of its own dice.
const PIGMENTS: [u32; 12] = [
    0xf4ecdc, 0x2b2724, 0xd9694a, 0xdcb253, 0x8fa56e, 0x6f9a9c, 0x5b7fa3, 0x93799f, 0xd79c9c, 0x74492e,
    0x3a4160, 0x6b3040,
];

impl Recipe {
    /// The dice that it was rolled with.
    pub(crate) fn dice(&self) -> &Species {
        &self.species
    }

    /// The value has to suit the slot's kind and range.
    pub(crate) fn with_value(mut self, slot: Slot, value: Value) -> Self {
        self.values[slot.index()] = value;
        self
    }

    /// The same creature with one value put back to what its dice gave.
    pub(crate) fn with_rolled(self, slot: Slot) -> Self {
        let value = self.roller().roll(slot, &self.values);
        self.with_value(slot, value)
    }

    /// The same creature on a base that has been chosen for it.
    fn with_base(self, base: Base) -> Self {
        Self { base, base_chosen: base == self.rolled_base(), ..self }
    }

    /// The same creature on a base that has been chosen for it, or its cousin if it has no dice for that.
    pub(crate) fn on_base(&self, base: Base, cast: &Cast) -> Self {
        let changes_kind = base.is_plush() != self.base.is_plush();
        let Some(cousin) = cast.stand_in(&self.species, base, self.seed).filter(|_| changes_kind) else {
            return self.clone().with_base(base);
        };
        let rolled = self.with_species(&cousin.clone().with_base(base));
        Self { species: cousin, ..rolled }.with_base(base)
    }

    fn rolled_base(&self) -> Base {
        self.species.unpinned().roll_base(self.archetype(), self.seed)
    }

    /// Like [`regenerated`](Self::regenerated), but a base that was chosen stays.
    pub(crate) fn renewed(&self, seed: u64) -> Self {
        if !self.base_chosen && self.base == self.rolled_base() {
            return self.regenerated(seed);
        }
        let fresh = self.kept_in(&self.species.clone().with_base(self.base), seed);
        Self { species: self.species.clone(), ..fresh }.with_base(self.base)
    }

    pub(crate) fn is_locked(&self, part: usize) -> bool {
        self.holds[part].lock
    }

    pub(crate) fn sounds_unlike(&self, other: &Self) -> bool {
        Slot::all().any(|slot| slot.is_heard() && self.value(slot) != other.value(slot))
    }

    pub(crate) fn is_dressed(&self) -> bool {
        self.get("clothes.style").is_ok_and(|style| style != "none")
    }

    /// What the head and the body are painted with.
    pub(crate) fn paints(&self) -> [Paint; 2] {
        let surface: Surface = self.values.part();
        let colors: Colors = self.values.part();
        let sides = [
            (colors.skin, (surface.material, surface.density)),
            (if self.is_dressed() { colors.cloth } else { colors.skin }, surface.body()),
        ];
        sides.map(|(color, (material, density))| {
            Paint::new(color, material).with_ground(surface.ground).with_density(density)
        })
    }

    /// Colours worth offering for a slot: some of its species', then the usual ones, then plain pigments.
    pub(crate) fn swatches(&self, slot: Slot) -> Vec<Color> {
        let archetypes = self.species.archetypes().map(Some);
        let own = [self.archetype(), None].into_iter().chain(archetypes).map(|archetype| {
            self.species.die(self.species.page(self.seed), self.species.table.archetype(archetype), slot)
        });
        let own: Vec<_> = own.collect();
        let mut swatches = Vec::<Color>::new();
        let mut offer = |colors: &mut dyn Iterator<Item = Color>, most: usize| {
            for color in colors {
                if swatches.len() < most && swatches.iter().all(|other| other.distance(color) > DISTINCT) {
                    swatches.push(color);
                }
            }
        };
        offer(
            &mut own.iter().map(AsRef::as_ref).chain([&slot.param().usual]).flat_map(Die::colors),
            SWATCHES - 6,
        );
        offer(&mut PIGMENTS.into_iter().map(Color::hex), SWATCHES);
        swatches
    }

    /// A hash of all that changes how it is drawn.
    pub(crate) fn fingerprint(&self) -> u64 {
        let bits = |value: &Value| match *value {
            Value::Number(number) => number.to_bits(),
            Value::Flag(flag) => flag.into(),
            Value::Choice(index) => index as u32,
            Value::Color(color) => u32::from_le_bytes(color.to_srgb()),
            Value::Auto => 0,
        };
        let words = self.values.as_slice().iter().map(bits).chain(self.holds.iter().map(|hold| hold.reroll));
        let worn = self.extras.iter().flat_map(|extra| {
            let numbers = [
                extra.scale,
                extra.offset.x,
                extra.offset.y,
                extra.angle,
                extra.artwork.size.x,
                extra.artwork.size.y,
            ];
            numbers.map(f32::to_bits).into_iter().chain([
                extra.at as u32,
                extra.is_behind.into(),
                extra.artwork.elements.len() as u32,
            ])
        });
        words.chain(worn).map(u64::from).fold(Seed::new(self.seed).with(self.base as u64), Seed::with).bits()
    }
}
