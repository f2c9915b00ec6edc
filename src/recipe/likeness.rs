//! What a head looks like at a glance: the colours round its edge, and who could be taken for whom.

use std::sync::LazyLock;

use super::recipe::Recipe;
use crate::geometry::Color;
use crate::params::FromValue;
use crate::parts::{Colors, Hat, Slot};

fn slots<const N: usize>(names: [&str; N]) -> [Slot; N] {
    names.map(|name| name.parse().expect("these are real parameters"))
}

impl Recipe {
    /// The colours of its face, of what is round that, and of its shoulders.
    pub(crate) fn outer_colors(&self) -> [Color; 3] {
        static SLOTS: LazyLock<[Slot; 4]> =
            LazyLock::new(|| slots(["pelt.fur", "hat.color", "hair.fringe", "clothes.style"]));
        let [fur, hat, fringe, clothes] = *SLOTS;
        if self.base.is_plush() {
            return [Color::read(self.value(fur)); 3];
        }
        let Colors { skin, hair, cloth, .. } = self.values.part::<Colors>().drawn();
        let crown = match self.values.part::<Hat>().presses() {
            true => Color::read(self.value(hat)),
            false if self.has(fringe) => hair,
            false => skin,
        };
        [skin, crown, if self.has(clothes) { cloth } else { skin }]
    }

    fn has(&self, slot: Slot) -> bool {
        slot.param().kind.text(self.value(slot)) != "none"
    }

    /// Two hashes. Those who share the first could be mixed up in a small picture. The second takes in their clothes
    /// and their features too.
    #[cfg(feature = "roster")]
    pub(crate) fn glances(&self) -> [u64; 2] {
        use crate::geometry::Seed;

        static HAIR: LazyLock<[Slot; 3]> = LazyLock::new(|| slots(["hair.fringe", "hair.back", "hair.top"]));
        static OUTLINE: LazyLock<[Slot; 4]> =
            LazyLock::new(|| slots(["hat.style", "ears.style", "horns.style", "outfit.head"]));
        static WORN: LazyLock<[Slot; 2]> = LazyLock::new(|| slots(["beard.style", "eyewear.style"]));
        static FEATURES: LazyLock<[Slot; 7]> = LazyLock::new(|| {
            slots([
                "colors.skin",
                "skull.shape",
                "eyes.style",
                "nose.style",
                "mouth.style",
                "clothes.style",
                "neckwear.style",
            ])
        });
        let with_values = |hash: Seed, slots: &[Slot]| {
            let shown = slots.iter().filter(|slot| slot.suits(self.base));
            shown.fold(hash, |hash, &slot| hash.named(&slot.param().kind.text(self.value(slot))))
        };
        let [skin, crown, shoulders] = self.outer_colors().map(color_class);
        let mut first = with_values(Seed::new(skin).with(crown).named(self.species()), &*OUTLINE);
        if !self.values.part::<Hat>().hides_hair() {
            first = with_values(first, &*HAIR);
        }
        for &slot in WORN.iter().filter(|slot| slot.suits(self.base)) {
            first = first.with(self.has(slot).into());
        }
        [first, with_values(first.with(shoulders), &*FEATURES)].map(Seed::bits)
    }
}

/// One of a few lightnesses and, unless it is nearly grey, one of six hues.
#[cfg(feature = "roster")]
fn color_class(color: Color) -> u64 {
    let [r, g, b, _] = color.to_srgb();
    let hue = u64::from(r > g) << 2 | u64::from(g > b) << 1 | u64::from(b > r);
    let lightness = [0.24, 0.45, 0.7].iter().filter(|&&step| color.lightness() > step).count() as u64;
    lightness << 3 | if lightness > 0 && color.saturation() > 0.08 { hue } else { 0 }
}
