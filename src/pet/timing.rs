//! What the benchmark needs to know of the world, which has no public face.

use std::time::Instant;

use super::shelf::Memory;
use super::{Keeper, Life, Moment, Place, World};
use crate::Result;
use crate::recipe::Species;

/// The milliseconds that each scene takes to first appear in a window of 1600×1000, with nothing baked but
/// the pet; and for the egg and the room, not even that.
pub fn time_pet_scenes(seed: u64) -> Result<Vec<(String, f64)>> {
    let time = |place: Option<Place>| {
        let save = place.map(|_| Life::hatch(&Species::pets()[seed as usize % 6], seed, 0.0).to_json());
        let keeper = Keeper::new(Memory::holding(save), 0.0);
        let mut start = Instant::now();
        let mut world = World::new(keeper, seed)?;
        world.resize([1600, 862])?;
        let moment = Moment { seconds: 0.0, hour: 21.0, loudness: 0.0, tilt: 0.0, attentive: false };
        if let Some(place) = place.filter(|&place| place != Place::Room) {
            world.advance(moment);
            world.resize([1600, 863])?;
            start = Instant::now();
            world.go(place);
        }
        world.advance(moment);
        Ok((place.map_or("egg".to_owned(), |place| place.to_string()), start.elapsed().as_secs_f64() * 1e3))
    };
    [None].into_iter().chain(Place::ALL.iter().copied().map(Some)).map(time).collect()
}
