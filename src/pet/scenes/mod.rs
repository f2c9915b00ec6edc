//! The scenes. Each holds only what is going on in it just now; whatever lasts is a deed done to the life.

mod bath;
mod bed;
mod dressing;
mod egg;
mod food;
mod hide;
mod park;
mod room;
mod tool;

pub(super) use self::egg::{Hatching, Nest};
use self::park::draw_meadow;
pub(super) use self::park::draw_park;
pub(super) use self::room::{draw_playroom, size_at_home};
use super::Need;
use super::home::Home;
use super::theatre::Theatre;
use crate::geometry::{Bounds, Vec2};
use crate::keyword::keywords;

keywords! {
    pub(crate) enum Place { Room, Food, Bath, Bed, Hide, Park, Wardrobe }
}

impl Place {
    pub(super) fn play(self) -> Box<dyn Play> {
        match self {
            Self::Room => Box::new(room::Room),
            Self::Wardrobe => Box::new(dressing::Dressing),
            Self::Food => Box::<food::Meal>::default(),
            Self::Bath => Box::<bath::Bath>::default(),
            Self::Bed => Box::<bed::Bed>::default(),
            Self::Hide => Box::<hide::HideAndSeek>::default(),
            Self::Park => Box::<park::Walk>::default(),
        }
    }

    /// Where a need is best met.
    pub(crate) fn of(need: Need) -> Self {
        [Self::Food, Self::Bed, Self::Bath, Self::Hide][need as usize]
    }
}

/// What a finger has just done, in the world's units.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finger {
    Down(Vec2),
    Moved(Vec2),
    Up,
}

/// A scene with the pet in it. Whatever can be dragged also works by itself if it is only tapped.
pub(super) trait Play {
    fn enter(&mut self, _home: &mut Home) {}

    fn leave(&mut self, _home: &mut Home) {}

    /// What can be tapped, by name.
    fn spots(&self, home: &Home) -> Vec<(String, Bounds)>;

    /// Returns anywhere else that this leads.
    fn touch(&mut self, home: &mut Home, finger: Finger) -> Option<Place>;

    fn advance(&mut self, home: &mut Home, seconds: f32);

    fn draw(&self, home: &Home, theatre: &mut Theatre);

    /// Whether the pet is still coming out of its shell, and whether the room should take over.
    fn is_opening(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        false
    }
}

/// Hands a finger to the pet.
fn fondle(home: &mut Home, finger: Finger) {
    match finger {
        Finger::Down(at) => _ = home.pet.press(at, home.view),
        Finger::Moved(at) => home.pet.drag(at),
        Finger::Up => home.pet.release(),
    }
}

fn square(middle: Vec2, half: f32) -> Bounds {
    Bounds::around([middle]).grown(half)
}

/// What every scene's file uses.
mod prelude {
    pub(super) use super::tool::Tool;
    pub(super) use super::{Finger, Place, Play, fondle, square};
    pub(super) use crate::geometry::math::{lerp, sin, smoothstep};
    pub(super) use crate::geometry::{Affine2, Bounds, Vec2, vec2};
    pub(super) use crate::keyword::Keyword;
    pub(super) use crate::motion::{Attachment, Expression, Pose};
    pub(super) use crate::pet::art::Interior;
    pub(super) use crate::pet::daylight::Daylight;
    pub(super) use crate::pet::effects::Effect;
    pub(super) use crate::pet::home::Home;
    pub(super) use crate::pet::theatre::{Theatre, View, placed, tipped};
    pub(super) use crate::pet::{Need, art, script};
    pub(super) use crate::sound::Sound;
}
