//! The dressing room, where the pet stands forward to be seen.

use super::prelude::*;

pub(super) struct Dressing;

/// Where it stands, and how large it is there.
fn stand(home: &Home) -> (Vec2, f32) {
    let (view, whole) = (home.view, home.pet.standing.whole);
    let floor = view.bottom + 0.3;
    let scale = ((view.top - 0.16 - floor) / whole.max.y)
        .min(1.05 * view.half / whole.size().x)
        .min(0.62 * view.half / home.pet.standing.skull.size().x)
        .min(1.45);
    (vec2(-0.25 * scale * whole.center().x, floor), scale)
}

impl Play for Dressing {
    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        vec![("pet".to_owned(), home.pet.bounds(home.view))]
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        fondle(home, finger);
        None
    }

    /// The view changes as the panel opens, and the pet's height with its hat.
    fn advance(&mut self, home: &mut Home, seconds: f32) {
        let (at, scale) = stand(home);
        home.pet.floor = at.y;
        home.pet.at = at;
        home.pet.scale = lerp(home.pet.scale, scale, 8.0 * seconds);
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        let (scheme, tint) = (home.life.room, home.light.tint.faded(0.35));
        theatre.backdrop(("dressing room", scheme), |easel, view| art::dressing_room(easel, view, scheme));
        home.pet.draw_reflection(theatre, art::looking_glass(home.view));
        theatre.backdrop("mirror", art::mirror_frame);
        home.pet.draw_shadow(theatre);
        home.draw_pet(theatre);
        theatre.veil(tint);
    }
}
