//! What is changed about a pet for the sake of a scene. None of it is saved.
//!
//! A creature takes no notice of a parameter that it does not have, so each list serves every kind.

use super::Place;
use crate::recipe::{Recipe, Setting};

const UNBURDENED: [&str; 3] = ["held.style=none", "held.other=none", "legs.seat=floor"];
/// What nobody washes or sleeps in.
const PUT_BY: [&str; 3] = ["eyewear.style=none", "outfit.face=none", "outfit.head=none"];
const UNDRESSED: [&str; 5] =
    ["clothes.style=none", "clothes.lower=auto", "hat.style=none", "neckwear.style=none", "outfit.neck=none"];
const FLUFFED: [&str; 3] = ["plush.fluff=0.078", "skull.fur=shaggy", "torso.fur=shaggy"];
/// What a lead is tied to, if there is nothing else round its neck.
const COLLARS: [(&str, &str); 2] =
    [("outfit.neck", "outfit.neck=bell"), ("neckwear.style", "neckwear.style=collar")];

/// How a pet stands with its scene.
#[derive(Clone, Copy)]
pub(super) struct Costume {
    pub(super) place: Place,
    /// Whether it has just been dried, and whether it is walked on a lead.
    pub(super) is_fluffy: bool,
    pub(super) is_led: bool,
}

impl Costume {
    pub(super) fn on(self, own: &Recipe) -> Recipe {
        let mut settings = Vec::new();
        // A person is bathed as they are.
        if self.place == Place::Bath && !own.is_person() {
            settings.extend(UNDRESSED);
        }
        if matches!(self.place, Place::Bath | Place::Bed) {
            settings.extend(PUT_BY);
        }
        if matches!(self.place, Place::Food | Place::Bath | Place::Bed | Place::Hide) {
            settings.push("arms.stance=down");
        }
        if self.is_fluffy && !own.is_person() {
            settings.extend(FLUFFED);
        }
        if self.place == Place::Park && !self.is_led {
            settings.extend(["held.style=balloon", "held.size=1.2"]);
        } else if self.place == Place::Park {
            let is_bare = |param: &str| own.get(param).is_ok_and(|worn| worn == "none");
            settings.extend(COLLARS.iter().filter(|(param, _)| is_bare(param)).map(|(_, collar)| collar));
        }
        let recipe = match self.place {
            Place::Room | Place::Wardrobe => own.clone(),
            Place::Park => unburdened(own).on_its_feet(),
            _ => unburdened(own),
        };
        with(recipe, &settings)
    }
}

/// With nothing in its hands or its mouth, and no seat under it.
pub(super) fn unburdened(own: &Recipe) -> Recipe {
    with(own.clone(), &UNBURDENED)
}

fn with(mut recipe: Recipe, settings: &[&str]) -> Recipe {
    for setting in settings {
        recipe.set(&Setting::known(setting));
    }
    recipe
}
