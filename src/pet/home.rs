//! What every scene has to hand once there is a pet.

use super::companion::{Companion, News};
use super::daylight::Daylight;
use super::effects::Effects;
use super::theatre::{Theatre, View};
use super::{Keeper, Life, Need};
use crate::motion::Expression;
use crate::sound::Sound;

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

    /// What it wants shows in its face. If it wants nothing, it is glad of company.
    pub(super) fn usual_mood(&self) -> Expression {
        let moods = [Expression::Hungry, Expression::Sleepy, Expression::Worried, Expression::Bored];
        let easy = if self.pet.has_company() { Expression::Happy } else { Expression::Neutral };
        self.life.wish().map_or(easy, |need| moods[need as usize])
    }

    /// The pet, as muddy as its life says.
    pub(super) fn draw_pet(&self, theatre: &mut Theatre) {
        self.pet.draw(theatre, self.life.level(Need::Cleanliness));
    }
}
