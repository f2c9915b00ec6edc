//! Home. The pet is handled here, and thinks of what it wants.

use super::prelude::*;
use crate::pet::Scheme;
use crate::pet::companion::{Companion, Measure};

/// How large the pet is shown at home, where there is the height for that.
const AT_HOME: f32 = 1.2;

pub(super) struct Room;

pub(in crate::pet) fn size_at_home(pet: &Companion, view: View) -> f32 {
    let Measure { whole, skull, .. } = pet.standing;
    AT_HOME.min((view.top - 0.14) / whole.max.y).min(0.92 * view.half / skull.size().x)
}

/// A room in a light, tinted ready for whatever stands in it.
pub(super) fn draw_room(
    theatre: &mut Theatre,
    scheme: Scheme,
    interior: Interior,
    light: Daylight,
    time: f32,
) {
    theatre.backdrop((interior, scheme), |easel, view| art::room(easel, view, scheme, interior));
    theatre.tint_scenery(light.tint);
    // What is seen through the window is as bright as it is, whatever the light indoors.
    let window = interior.window(theatre.view);
    if light.gloom > light.night.max(0.5) && light.sun().is_some() {
        theatre.backdrop(("blind", interior), |easel, _| art::blind(easel, window));
    } else {
        theatre.backdrop(("panes", interior, light.step), |easel, _| art::panes(easel, window, light));
    }
    if light.gloom <= 0.05 {
        return theatre.backdrop(("sunbeam", interior), |easel, _| art::sunbeam(easel, window));
    }
    theatre.piece("warmth", placed(Vec2::Y * 0.6, light.gloom), art::warmth);
    let bulbs = art::bulbs(theatre.view).into_iter().filter(|_| interior.has_fairy_lights()).zip(0_u8..);
    let glow = |(at, index): (Vec2, u8)| {
        placed(at, light.gloom * (1.0 + 0.16 * sin(1.7 * time + 2.4 * f32::from(index))))
    };
    let lamp = interior.lamp(theatre.view).map(|at| placed(at, 2.4 * light.gloom));
    theatre.swarm("glow", bulbs.map(glow).chain(lamp), art::glow);
}

/// The playroom, with the rug down.
pub(in crate::pet) fn draw_playroom(theatre: &mut Theatre, scheme: Scheme, light: Daylight, time: f32) {
    draw_room(theatre, scheme, Interior::Playroom, light, time);
    theatre.backdrop(("play mat", scheme), |easel, view| art::play_mat(easel, view, scheme));
}

/// What it is thinking of, and where.
fn thought(home: &Home) -> Option<(Need, Vec2)> {
    let (skull, view) = (home.pet.skull(home.view), home.view);
    // On a phone it stays under the buttons.
    let highest = view.top - if view.is_narrow() { 0.52 } else { 0.25 };
    let beside = |side: f32| {
        let x = skull.center().x + side * (0.5 * skull.size().x + 0.25);
        vec2(x.clamp(0.23 - view.half, view.half - 0.23), (skull.max.y + 0.16).min(highest))
    };
    // It goes by where the pet stands, or it would change sides with every nod.
    let height = (home.pet.scale * home.pet.standing.skull.max.y + 0.16).min(highest);
    let is_in_the_way = view.is_narrow() && (height - art::music_box(view).y).abs() < 0.5;
    let side = if home.pet.at.x > 0.1 || is_in_the_way { -1.0 } else { 1.0 };
    let at = beside(side) + Vec2::Y * 0.015 * sin(2.0 * home.time);
    home.life.wish().filter(|_| !home.pet.is_busy() && home.pet.nearness() == 0.0).map(|need| (need, at))
}

impl Play for Room {
    fn spots(&self, home: &Home) -> Vec<(String, Bounds)> {
        let wish = thought(home).map(|(need, at)| (format!("wish for {need}"), square(at, 0.2)));
        [
            ("pet".to_owned(), home.pet.bounds(home.view)),
            ("music box".to_owned(), square(art::music_box(home.view), 0.15)),
        ]
        .into_iter()
        .chain(wish)
        .collect()
    }

    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place> {
        let wish = thought(home);
        fondle(home, finger);
        let Finger::Down(at) = finger else { return None };
        let wish = wish.filter(|(_, bubble)| bubble.distance(at) < 0.22);
        let missed = wish.is_none() && !home.pet.covers(home.pet.local(at, home.view), 0.03);
        *home.music ^= missed && at.distance(art::music_box(home.view)) < 0.2;
        wish.map(|(need, _)| Place::of(need))
    }

    fn advance(&mut self, home: &mut Home, seconds: f32) {
        // It may have just stepped out of its shell.
        home.pet.scale = lerp(home.pet.scale, size_at_home(home.pet, home.view), 3.0 * seconds);
        if *home.music && home.pet.nearness() == 0.0 {
            home.effects.trickle(Effect::Note, 0.7, art::music_box(home.view) + Vec2::Y * 0.1, seconds);
        }
    }

    fn draw(&self, home: &Home, theatre: &mut Theatre) {
        draw_playroom(theatre, home.life.room, home.light, home.time);
        home.pet.draw_shadow(theatre);
        home.draw_pet(theatre);
        theatre.tint_all(home.light.tint);
        if let Some((need, at)) = thought(home) {
            let left = at.x < home.pet.skull(home.view).center().x;
            theatre.piece(("thought", need, left), placed(at, 1.0), |easel| art::thought(easel, need, left));
        }
    }
}
