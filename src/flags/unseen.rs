//! Warnings that what was asked for cannot show on whoever turned up.

use super::host::Host;
use crate::parts::{Base, Slot, parts};
use crate::recipe::{Document, Recipe, Setting};

/// The parameters that have been set and have shown on nobody so far.
pub(crate) struct Unseen {
    /// Each with why not on the last.
    slots: Vec<(Slot, String)>,
    host: Host,
}

impl Unseen {
    pub(crate) fn of(settings: &[Setting], host: Host) -> Self {
        Self { slots: settings.iter().map(|setting| (setting.slot, String::new())).collect(), host }
    }

    pub(crate) fn meet(&mut self, creatures: &[Recipe]) {
        for recipe in creatures {
            self.slots =
                self.slots.iter().filter_map(|&(slot, _)| Some((slot, hindrance(slot, recipe)?))).collect();
        }
    }

    /// These are the last creatures that there will be.
    pub(crate) fn warn_for(&mut self, creatures: &[Recipe]) {
        self.meet(creatures);
        // With no reason, nobody has turned up at all.
        for (slot, reason) in self.slots.drain(..).filter(|(_, reason)| !reason.is_empty()) {
            (self.host.warn)(&format!("--set {slot} does not show, as {reason}"));
        }
    }
}

/// Why a parameter makes no difference to a creature, if that is certain.
fn hindrance(slot: Slot, recipe: &Recipe) -> Option<String> {
    let part = &parts()[slot.part];
    let param = slot.param();
    if !part.matters_to(recipe.base()) {
        return Some(match part.plush {
            Some(true) => "only a plush creature has that part".to_owned(),
            _ => "a plush creature has only plush, pelt, outfit and the pet_ parts".to_owned(),
        });
    }
    if (part.id, recipe.base()) == ("arms", Base::Quad) && param.name != "stance" {
        return Some("a creature on four legs has no arms; try --base sit".to_owned());
    }
    if part.id == "legs"
        && recipe.base() == Base::Blob
        && !["length", "style", "stance"].contains(&param.name)
    {
        return Some("a blob has no legs; try --base biped".to_owned());
    }
    let style = format!("{}.style", part.id);
    // A blush, whiskers, trousers and what the other hand holds show by themselves.
    let stands_alone = part.id == "marks" || ["lower", "trousers", "second", "other"].contains(&param.name);
    let qualifies_style = param.name != "style" && !stands_alone;
    (qualifies_style && recipe.get(&style).is_ok_and(|style| style == "none"))
        .then(|| format!("{style} is none"))
}

/// A file keeps the species and the base that it states, even if the one has no dice for the other.
pub(crate) fn mismatch(document: &Document) -> Option<String> {
    let recipe = document.creatures().iter().find(|recipe| recipe.is_blank())?;
    Some(format!(
        "{:?} has no dice for the base {}, so it is drawn plain; leave \"species\" out, or roll it with --base",
        recipe.species(),
        recipe.base()
    ))
}

#[cfg(test)]
#[test]
fn what_is_said_not_to_show_does_not() {
    use crate::params::Kind;
    use crate::{Creature, Detail, Species};

    let drawn = |recipe: &Recipe| Creature::bake(recipe, Detail::for_scale(16.0));
    let mut checked = 0;
    let mut shown = Vec::new();
    let kinds = [
        ("human", Base::Biped),
        ("cat", Base::Sit),
        ("dog", Base::Quad),
        ("slime", Base::Blob),
        ("kitten", Base::Plush),
    ];
    for (seed, (id, base)) in (0..15).zip(kinds.into_iter().cycle()) {
        let mut recipe = Species::named(id).unwrap().with_base(base).roll(seed);
        for bare in parts().iter().filter(|_| seed >= 5).map(|part| format!("{}.style=none", part.id)) {
            _ = bare.parse().map(|setting| recipe.set(&setting));
        }
        let before = drawn(&recipe);
        for slot in Slot::all().filter(|&slot| hindrance(slot, &recipe).is_some()) {
            let other = match slot.param().kind {
                Kind::Number { max, .. } => max.to_string(),
                Kind::Choice(words) => words[words.len() - 1].to_owned(),
                Kind::Flag => "true".to_owned(),
                Kind::Color | Kind::OwnColor => "#123456".to_owned(),
            };
            let mut changed = recipe.clone();
            changed.set(&format!("{slot}={other}").parse().unwrap());
            if drawn(&changed).mesh() != before.mesh() {
                shown.push(format!("{slot} on a {id}"));
            }
            checked += 1;
        }
    }
    assert_eq!(shown, [""; 0]);
    assert!(checked > 100);
}
