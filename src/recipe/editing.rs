//! What an editor asks of a recipe, by slot rather than by name.

use super::cast::Cast;
use super::recipe::Recipe;
use super::setting::Setting;
use super::species::Species;
use crate::geometry::{Color, Seed};
use crate::medium::Ramp;
use crate::params::Die;
use crate::params::Value;
use crate::parts::Base;
use crate::parts::Slot;
use crate::parts::{Legs, Pelt, View};

/// How unlike each other the colours that are offered have to look.
const DISTINCT: f32 = 0.075;
/// Colours that any parameter is offered, after those of its own dice.
const PIGMENTS: [u32; 12] = [
    0xf4ecdc, 0x2b2724, 0xd9694a, 0xdcb253, 0x8fa56e, 0x6f9a9c, 0x5b7fa3, 0x93799f, 0xd79c9c, 0x74492e,
    0x3a4160, 0x6b3040,
];

/// What a person's skin is offered, from very pale to very deep.
const COMPLEXIONS: [u32; 12] = [
    0xfbe4d6, 0xf5d2bc, 0xeec5a4, 0xe2b48c, 0xd4a078, 0xc48c60, 0xb07850, 0x98633f, 0x7f5033, 0x683f2a,
    0x502f21, 0x3b2219,
];

/// The same for hair: black to fair, red, grey and white, and two dyes.
const HAIR_COLORS: [u32; 13] = [
    0x14121a, 0x3a2a22, 0x5a3c28, 0x7a4a2c, 0xa8844c, 0xd8b060, 0xecd8a0, 0x9a4a2a, 0xc86a30, 0x9a9896,
    0xe8e4dc, 0xd8709c, 0x4f7fc0,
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

    /// The same, with whatever goes with the value. A colour ends drawing in one or two inks, which would hide it.
    /// Fur takes its shades with it, and markings that were of its hue.
    pub(crate) fn with_chosen(mut self, slot: Slot, value: Value) -> Self {
        let pelt = |name: &str| Slot::find(slot.part, name).ok().filter(|_| slot.part_id() == "pelt");
        let mode = Setting::known("colors.mode=full");
        let is_an_ink =
            slot.part == mode.slot.part && matches!(slot.param().name, "ink" | "accent" | "paper");
        if matches!(value, Value::Color(_)) && !is_an_ink && !self.base.is_plush() {
            self.set(&mode);
        }
        let (Value::Color(fur), true) = (value, pelt("fur") == Some(slot)) else {
            return self.with_value(slot, value);
        };
        let old: Pelt = self.values.part();
        let Ramp([shadow, shade, _, light]) = Ramp::of(fur);
        let is_tone_on_tone =
            [old.shadow, old.shade, old.fur].iter().any(|tone| tone.distance(old.marking) < 0.2);
        let marking = if is_tone_on_tone { fur.deeper(0.3) } else { old.marking };
        // Each is rounded to what its file will say.
        [("shadow", shadow), ("shade", shade), ("fur", fur), ("light", light), ("marking", marking)]
            .into_iter()
            .filter_map(|(name, color)| Some((pelt(name)?, color.to_string().parse().ok()?)))
            .fold(self, |recipe, (slot, color)| recipe.with_value(slot, Value::Color(color)))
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

    /// The same creature with nothing that it could do without, standing in a T-shirt, in full colour and a gentle
    /// tool. Its locked parts stay.
    pub(crate) fn plain(self) -> Self {
        const PLAIN: [&str; 20] = [
            "hat.style=none",
            "eyewear.style=none",
            "beard.style=none",
            "marks.style=none",
            "neckwear.style=none",
            "held.style=none",
            "held.other=none",
            "horns.style=none",
            "wings.style=none",
            "tail.style=none",
            "ears.worn=none",
            "eyes.style=oval",
            "mouth.style=smile",
            "clothes.style=tee",
            "clothes.print=plain",
            "torso.age=0",
            "torso.build=3.2",
            "colors.mode=full",
            "surface.material=watercolor",
            "surface.body_material=same",
        ];
        let mut plain = self.on_its_feet();
        for setting in PLAIN.map(Setting::known) {
            if !plain.is_locked(setting.slot.part) {
                plain.set(&setting);
            }
        }
        plain
    }

    /// The same creature standing up, if it sits: on all fours if that is on its haunches.
    pub(crate) fn on_its_feet(self) -> Self {
        match self.base {
            Base::Sit if self.values.part::<Legs>().has_haunches() => self.with_base(Base::Quad),
            Base::Sit => self.with_base(Base::Biped),
            _ => self,
        }
    }

    /// Whether it is human, or has a person's face in a person's skin.
    pub(crate) fn is_person(&self) -> bool {
        !self.base.is_plush() && (self.species() == "human" || self.layout(View::Quarter).is_person)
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

    /// Colours worth offering for a slot: some of its species', then the usual ones, then plain pigments.
    pub(crate) fn swatches(&self, slot: Slot, count: usize) -> Vec<Color> {
        let natural: &[u32] = match (self.species(), slot.part_id(), slot.param().name) {
            ("human", "colors", "skin") => &COMPLEXIONS,
            ("human", "colors", "hair") => &HAIR_COLORS,
            _ => &[],
        };
        if !natural.is_empty() {
            return natural.iter().copied().map(Color::hex).collect();
        }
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
            count - count / 3,
        );
        offer(&mut PIGMENTS.into_iter().map(Color::hex), count);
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
