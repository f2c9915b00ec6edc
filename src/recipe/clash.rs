//! Choices that do not go together, and how a roll settles them.

use std::sync::LazyLock;

use super::Recipe;
use crate::params::{Die, pick};
use crate::params::{Kind, Value};
use crate::parts::Slot;

/// Hats that leave the crown bare.
const OPEN_HATS: &str = "not none party crown bow wreath headband earmuffs";

/// Pairs that clash, as (parameter, its choices). The second gives way if it can. `not` turns a list round.
const CLASHES: &[[(&str, &str); 2]] = &[
    [("horns.style", "not none"), ("hat.style", OPEN_HATS)],
    [("horns.style", "unicorn spikes comb sprout flower flame halo"), ("hat.style", "party crown")],
    [("hat.style", "not none headband earmuffs wreath"), ("hair.top", "not none")],
    [("hat.style", "not none headband wreath bow"), ("hair.back", "afro buns puffs")],
    [("hat.style", "not none"), ("hair.fringe", "quiff")],
    [("eyes.style", "cyclops triple"), ("eyewear.style", "not none")],
    [("eyes.style", "cyclops triple"), ("brows.style", "not none")],
    [("eyes.style", "wink happy odd"), ("eyewear.style", "patch monocle shades")],
    [("mouth.style", "beak bill"), ("nose.style", "not none")],
    [("mouth.style", "beak bill lips"), ("beard.style", "not none")],
    [("hair.back", "afro puffs locs"), ("hair.fringe", "not curls crop rows")],
    [("hair.fringe", "none buzz balding quiff"), ("hair.back", "not none mane mullet")],
    [("hair.back", "afro buns puffs ponytail pigtails"), ("hair.top", "not none")],
    [("hair.fringe", "quiff tousled"), ("hair.top", "not none")],
    [("clothes.style", "hoodie cape sailor waistcoat poncho"), ("neckwear.style", "not none")],
    [("beard.style", "full long"), ("neckwear.style", "not none")],
    [("wings.style", "not none"), ("clothes.style", "cape poncho")],
    [("held.style", "not none"), ("arms.stance", "clasp cheer")],
    [("clothes.style", "poncho"), ("arms.stance", "clasp hips")],
    [("hair.back", "braids pigtails locs long"), ("arms.stance", "cheer")],
];

/// Pairs of colours that have to be told apart.
const CONTRASTS: &[[&str; 2]] = &[
    ["colors.skin", "colors.hair"],
    ["colors.skin", "colors.cloth"],
    ["colors.cloth", "colors.accent"],
    ["colors.skin", "clothes.second"],
];

/// How far apart two such colours have to look.
const LEAST_CONTRAST: f32 = 0.17;

struct Rule {
    slots: [Slot; 2],
    /// For each slot, a bit for each of its choices that clashes.
    choices: [u64; 2],
}

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let slot = |name: &str| name.parse::<Slot>().expect("a rule names real parameters");
    let choices = |(name, words): (&str, &str)| {
        let (negated, words) = words.strip_prefix("not ").map_or((false, words), |rest| (true, rest));
        let bit = |word| match slot(name).param().kind.parse(word) {
            Ok(Value::Choice(index)) => 1_u64 << index,
            _ => unreachable!("a rule names real choices"),
        };
        let listed = words.split(' ').map(bit).sum::<u64>();
        if negated { !listed } else { listed }
    };
    let clashes = CLASHES
        .iter()
        .map(|pair| Rule { slots: pair.map(|(name, _)| slot(name)), choices: pair.map(choices) });
    clashes.chain(CONTRASTS.iter().map(|pair| Rule { slots: pair.map(slot), choices: [0; 2] })).collect()
});

impl Rule {
    fn is_broken(&self, value: impl Fn(Slot) -> Value) -> bool {
        match self.slots.map(value) {
            [Value::Choice(a), Value::Choice(b)] => self.choices[0] >> a & self.choices[1] >> b & 1 == 1,
            [Value::Color(a), Value::Color(b)] => a.distance(b) < LEAST_CONTRAST,
            _ => false,
        }
    }
}

impl Recipe {
    /// Rolls again whatever clashes, among the values that are `free` to change.
    pub(super) fn settle(&mut self, free: impl Fn(Slot) -> bool) {
        for rule in RULES.iter() {
            if !rule.is_broken(|slot| self.values[slot.index()]) {
                continue;
            }
            let mut yielding = rule.slots.into_iter().rev().filter(|&slot| free(slot));
            // What its own dice allow comes before a fallback that the species would never roll.
            let own = yielding.clone().find_map(|slot| Some((slot, self.peaceful_roll(slot)?)));
            if let Some((slot, value)) =
                own.or_else(|| yielding.find_map(|slot| Some((slot, self.fallback(slot)?))))
            {
                self.values[slot.index()] = value;
            }
        }
    }

    fn fits(&self, slot: Slot, value: Value) -> bool {
        let trial = |other: Slot| if other == slot { value } else { self.values[other.index()] };
        !RULES.iter().any(|rule| rule.slots.contains(&slot) && rule.is_broken(trial))
    }

    /// The best of a slot's own options that clashes with nothing.
    fn peaceful_roll(&self, slot: Slot) -> Option<Value> {
        let Die::Pick(options) = self.species.die(self.archetype(), slot) else { return None };
        pick(options.iter().filter(|option| self.fits(slot, option.option)), self.seed_of(slot)).copied()
    }

    /// The first choice that clashes with nothing, unless the user has pinned the slot.
    fn fallback(&self, slot: Slot) -> Option<Value> {
        let (Kind::Choice(names), None) = (slot.param().kind, self.species.setting(slot)) else {
            return None;
        };
        (0..names.len()).map(Value::Choice).find(|&value| self.fits(slot, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Species;

    fn broken(recipe: &Recipe) -> Vec<String> {
        let broken =
            RULES[..CLASHES.len()].iter().filter(|rule| rule.is_broken(|slot| recipe.values[slot.index()]));
        broken.map(|rule| format!("{} with {}", rule.slots[0], rule.slots[1])).collect()
    }

    #[test]
    fn no_roll_and_no_reroll_leaves_a_clash() {
        for species in Species::ids().map(|id| Species::named(id).unwrap()) {
            for seed in 0..300 {
                let mut recipe = species.roll(seed);
                assert_eq!(broken(&recipe), [""; 0], "{} {seed}", species.id());
                recipe.reroll(["hat", "horns", "eyewear", "neckwear", "eyes"][seed as usize % 5]).unwrap();
                assert_eq!(broken(&recipe), [""; 0], "{} {seed} rerolled", species.id());
            }
        }
    }

    #[test]
    fn what_a_user_pins_is_kept_and_the_rest_gives_way() {
        let pinned = |settings: &[&str]| {
            settings.iter().fold(Species::named("imp").unwrap(), |imp, setting| {
                imp.with_setting(setting.parse().unwrap())
            })
        };
        for seed in 0..50 {
            let hatted = pinned(&["hat.style=top"]).roll(seed);
            assert_eq!(
                [hatted.get("hat.style").unwrap(), hatted.get("horns.style").unwrap()],
                ["top", "none"]
            );
            let both = pinned(&["hat.style=top", "horns.style=antlers"]).roll(seed);
            assert_eq!(
                [both.get("hat.style").unwrap(), both.get("horns.style").unwrap()],
                ["top", "antlers"]
            );
        }
    }
}
