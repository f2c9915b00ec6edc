//! Whole hairstyles, each of which sets the three parameters that hair is made of.

use crate::app::thumbnail::{Focus, thumbnail};
use crate::app::ui::{Button, Flow, Ui};
use crate::recipe::{Recipe, Setting};

/// A name, and the hair on the forehead, behind the head and on the crown.
const HAIRSTYLES: [(&str, [&str; 3]); 24] = [
    ("Short", ["crop", "none", "none"]),
    ("Long", ["parted", "long", "none"]),
    ("Curly", ["curls", "ringlets", "none"]),
    ("Afro", ["coils", "afro", "none"]),
    ("Swept", ["swept", "none", "none"]),
    ("Bob", ["blunt", "bob", "none"]),
    ("Wavy", ["waves", "wavy", "none"]),
    ("Coily", ["coils", "coily", "none"]),
    ("Fade", ["fade", "none", "none"]),
    ("Ponytail", ["slick", "ponytail", "none"]),
    ("Bun", ["slick", "none", "bun"]),
    ("Box braids", ["rows", "box-braids", "none"]),
    ("Tousled", ["tousled", "none", "none"]),
    ("Shoulder", ["curtain", "shoulder", "none"]),
    ("Short curls", ["curls", "none", "none"]),
    ("Locs", ["twists", "locs", "none"]),
    ("Pixie", ["pixie", "none", "none"]),
    ("Plaits", ["parted", "braids", "none"]),
    ("Puffs", ["slick", "puffs", "none"]),
    ("Cornrows", ["rows", "none", "none"]),
    ("Quiff", ["quiff", "none", "none"]),
    ("Buzz", ["buzz", "none", "none"]),
    ("Balding", ["balding", "none", "none"]),
    ("Bald", ["none", "none", "none"]),
];

fn styled(recipe: &Recipe, choices: [&str; 3]) -> Recipe {
    let mut recipe = recipe.clone();
    for (param, choice) in ["fringe", "back", "top"].into_iter().zip(choices) {
        recipe.set(&Setting::known(&format!("hair.{param}={choice}")));
    }
    recipe
}

/// Returns the creature in the one that has been chosen. `model` wears each in its picture.
pub(super) fn hairstyles(ui: &mut Ui, flow: &mut Flow, recipe: &Recipe, model: &Recipe) -> Option<Recipe> {
    let mut chosen = None;
    flow.skip(4.0);
    for (label, choices) in HAIRSTYLES {
        let (name, wearer) = (format!("{label} hair"), styled(model, choices));
        let key = wearer.fingerprint();
        let button = Button::new(label).named(&name).chosen(key == model.fingerprint());
        if ui.tile(flow, button, ("hairstyle", key), |sketch, bounds| {
            thumbnail(sketch, bounds, &wearer, Focus::Head)
        }) {
            chosen = Some(styled(recipe, choices));
        }
    }
    ui.heading(flow, "Or mix your own");
    chosen
}
