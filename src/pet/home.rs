//! What every scene has to hand once there is a pet.

use super::companion::{Companion, News};
use super::daylight::Daylight;
use super::effects::Effects;
use super::theatre::{Theatre, View, tipped};
use super::{Keeper, Life, Need, art};
use crate::geometry::{Bounds, Vec2, vec2};
use crate::motion::Expression;
use crate::sound::Sound;

/// Where mud sticks, in half-sizes of the head from its middle, with how large each splash is. The first stays longest.
const MUD: [(f32, f32, f32); 7] = [
    (-0.3, -1.6, 1.1),
    (0.62, 0.42, 1.0),
    (0.42, -1.85, 0.9),
    (-0.7, -0.5, 0.8),
    (-0.35, 0.68, 0.75),
    (0.3, -1.25, 0.7),
    (0.8, -0.45, 0.6),
];
/// Mud shows on a pet that is less clean than this.
const GRUBBY: f32 = 0.68;

/// Everything but the scene that is playing.
pub(super) struct Home<'a> {
    pub(super) pet: &'a mut Companion,
    pub(super) keeper: &'a mut Keeper,
    pub(super) effects: &'a mut Effects,
    pub(super) life: &'a Life,
    pub(super) view: View,
    pub(super) light: Daylight,
    /// Seconds since the world was opened. It goes round now and then, to stay exact.
    pub(super) time: f32,
    /// The endless sounds that are wanted.
    pub(super) held: &'a mut Vec<Sound>,
    /// Whether the music box is playing.
    pub(super) music: &'a mut bool,
}

impl Home<'_> {
    pub(super) fn say(&mut self, sound: Sound) {
        self.pet.news.push(News::Heard(sound));
    }

    pub(super) fn bump(&mut self) {
        self.pet.news.push(News::Bump);
    }

    /// What it wants shows in its face.
    pub(super) fn usual_mood(&self) -> Expression {
        let moods = [Expression::Hungry, Expression::Sleepy, Expression::Worried, Expression::Bored];
        self.life.wish().map_or(Expression::Neutral, |need| moods[need as usize])
    }

    /// The box round the pet's head and body.
    pub(super) fn pet_bounds(&self) -> Bounds {
        let (skull, place) = (self.pet.skull(), self.pet.place(self.view));
        Bounds::around([vec2(skull.min.x, 0.0), skull.max].map(|corner| place.transform_point2(corner)))
    }

    /// The pet, as muddy as its life says.
    pub(super) fn draw_pet(&self, theatre: &mut Theatre) {
        self.draw_pet_at(theatre, self.life.level(Need::Cleanliness));
    }

    pub(super) fn draw_pet_at(&self, theatre: &mut Theatre, cleanliness: f32) {
        self.pet.draw(theatre);
        let (skull, grime) = (self.pet.skull(), (GRUBBY - cleanliness) / 0.45 * MUD.len() as f32);
        let unit = self.pet.place(self.view).x_axis.length() * skull.max.y;
        let splash = |(index, &(x, y, size)): (usize, &(f32, f32, f32))| {
            let (at, left) =
                (skull.center() + 0.5 * skull.size() * Vec2::new(x, y), (grime - index as f32).min(1.0));
            (left > 0.0).then(|| {
                tipped(self.pet.riding(at, self.view), unit * size * left.sqrt(), 2.3 * index as f32)
            })
        };
        theatre.swarm("mud", MUD.iter().enumerate().filter_map(splash), art::mud);
    }
}
