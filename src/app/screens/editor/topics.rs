//! How the editor sorts a creature's parameters: into topics with plain names, and those into pages.
//!
//! A part that is not named here gets a topic of its own, under its id.

use std::sync::LazyLock;

use super::pages::Page::{self, Body, Face, Style, Wear};
use crate::app::thumbnail::Focus;
use crate::keyword::capitalised;
use crate::params::{Kind, Value};
use crate::parts::{Slot, find_part, parts};
use crate::recipe::{Recipe, Setting};

/// A page, a title, and what it is about: a part, or one parameter of a part that has another topic too. Last
/// comes the parameter that leads it, which is its colour wherever that is declared.
const LISTED: [(Page, &str, &str, &str); 35] = [
    (Face, "Skin", "colors.skin", ""),
    (Face, "Hair", "hair", "colors.hair"),
    (Face, "Eyes", "eyes", "eyes.iris"),
    (Face, "Glasses", "eyewear", "eyewear.color"),
    (Face, "Shape", "skull", ""),
    (Face, "Nose", "nose", ""),
    (Face, "Mouth", "mouth", ""),
    (Face, "Brows", "brows", ""),
    (Face, "Beard", "beard", "colors.hair"),
    (Face, "Ears", "ears", ""),
    (Face, "Cheeks", "marks", ""),
    (Face, "Horns", "horns", ""),
    (Face, "Fur", "pelt", "pelt.fur"),
    (Face, "Face", "pet_face", "pelt.eye"),
    (Face, "Ears", "pet_ears", "pelt.inner_ear"),
    (Face, "Shape", "pet_head", "pelt.marking"),
    (Wear, "Clothes", "clothes", "colors.cloth"),
    (Wear, "Hat", "hat", "hat.color"),
    (Wear, "Neck", "neckwear", "neckwear.color"),
    (Wear, "Holding", "held", ""),
    (Wear, "Outfit", "outfit", "outfit.color"),
    (Body, "Figure", "torso", ""),
    (Body, "Arms", "arms", ""),
    (Body, "Legs", "legs", "legs.color"),
    (Body, "Markings", "coat", "colors.hair"),
    (Body, "Tail", "tail", ""),
    (Body, "Wings", "wings", ""),
    (Body, "Figure", "plush", "pelt.belly"),
    (Body, "Paws", "pet_paws", ""),
    (Body, "Tail", "pet_tail", ""),
    (Body, "Wings", "pet_wings", "pelt.marking"),
    (Body, "Voice", "voice", ""),
    (Style, "Drawn in", "surface", ""),
    (Style, "Colours", "colors", ""),
    (Style, "Wobble", "hand", ""),
];

pub(crate) struct Topic {
    pub(super) page: Page,
    pub(crate) title: String,
    /// What its widget is called.
    pub(super) name: String,
    /// The part that it is the whole of, which can be locked and rerolled there.
    pub(crate) part: Option<usize>,
    /// In the order that they are shown.
    pub(super) slots: Vec<Slot>,
}

impl Topic {
    fn new(page: Page, title: &str, subject: &str, lead: &str) -> Self {
        let part = find_part(subject).ok().filter(|_| !subject.contains('.'));
        let slot = |name: &str| name.parse::<Slot>().expect("these are real parameters");
        let mut slots: Vec<_> =
            part.map_or_else(|| vec![slot(subject)], |part| Slot::of_part(part).collect());
        if !lead.is_empty() {
            slots.retain(|&each| each != slot(lead));
            slots.insert(0, slot(lead));
        }
        let name = format!("part {}", subject.rsplit('.').next().unwrap_or(subject));
        Self { page, title: title.to_owned(), name, part, slots }
    }

    pub(super) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Topic>> = LazyLock::new(|| {
            let mut all =
                Vec::from(LISTED.map(|(page, title, subject, lead)| Topic::new(page, title, subject, lead)));
            for part in
                parts().iter().filter(|part| LISTED.iter().all(|(_, _, subject, _)| *subject != part.id))
            {
                all.push(Topic::new(
                    if part.on_head { Face } else { Body },
                    &capitalised(part.id),
                    part.id,
                    "",
                ));
            }
            all
        });
        &ALL
    }

    pub(super) fn of_part(part: usize) -> Option<&'static Self> {
        Self::all().iter().find(|topic| topic.part == Some(part))
    }

    pub(super) fn suits(&self, recipe: &Recipe) -> bool {
        self.slots.iter().all(|slot| slot.suits(recipe.base()))
    }

    pub(super) fn is_heard(&self) -> bool {
        self.slots[0].is_heard()
    }

    pub(super) fn focus(&self) -> Focus {
        match (self.part, self.page) {
            (Some(part), _) if self.page != Face || parts()[part].on_head => Focus::Part(part),
            (_, Face) => Focus::Head,
            _ => Focus::Whole,
        }
    }

    /// The same creature without whatever would hide the differences between its choices.
    pub(super) fn uncovered(&self, recipe: &Recipe) -> Recipe {
        let mut recipe = recipe.clone();
        match self.part.map(|part| parts()[part].id) {
            Some("hair" | "ears" | "horns") => recipe.set(&Setting::known("hat.style=none")),
            Some("eyes" | "brows") => recipe.set(&Setting::known("eyewear.style=none")),
            _ => {}
        }
        recipe
    }

    /// The same creature with something here, if it has nothing.
    pub(super) fn sample(&self, recipe: &Recipe) -> Option<Recipe> {
        let choices = || {
            self.slots.iter().filter_map(|&slot| match slot.param().kind {
                Kind::Choice(words) => Some((slot, words)),
                _ => None,
            })
        };
        let (first, _) = choices().next().filter(|(_, words)| words[0] == "none")?;
        let mut optional = choices().filter(|(_, words)| words[0] == "none");
        optional
            .all(|(slot, _)| recipe.value(slot) == Value::Choice(0))
            .then(|| recipe.clone().with_value(first, Value::Choice(1)))
    }
}
