//! Numbers as flags have them.

use crate::compose::frame_count;
use crate::keyword::{excerpt, pair};
use crate::recipe::MAX_SEED;
use crate::scene::Scene;
use crate::{Error, Result};

pub(crate) fn size(text: &str) -> Result<[u32; 2]> {
    let size = pair(text).or_else(|| text.trim().parse().ok().map(|side| [side; 2]));
    let size = size.ok_or_else(|| {
        Error::invalid(format!("{:?} is not a size such as 512 or 1600x1000", excerpt(text)))
    })?;
    Scene::check_size(size[0], size[1]).map(|()| size)
}

pub(crate) fn seconds(text: &str) -> Result<f32> {
    match text.trim().parse::<f32>() {
        Ok(seconds @ 0.0..=600.0) => Ok(seconds),
        Ok(600.0..) => Err(Error::limit(format!("{} s", excerpt(text)), "600 seconds")),
        _ => Err(Error::invalid("expected a number of seconds from 0 to 600")),
    }
}

pub(crate) fn fps(text: &str) -> Result<f32> {
    let fps = text
        .trim()
        .parse()
        .map_err(|_| Error::invalid("expected a number of frames a second from 1 to 120"))?;
    frame_count(1.0, fps).map(|_| fps)
}

pub(super) fn side(text: &str) -> Result<u32> {
    match size(text)? {
        [width, height] if width == height => Ok(width),
        _ => Err(Error::invalid(format!("{:?} is not square; give one number", excerpt(text)))),
    }
}

pub(crate) fn whole_seed(text: &str) -> Result<u64> {
    let seed = text.parse().ok().filter(|&seed| seed <= MAX_SEED);
    seed.ok_or_else(|| Error::invalid(format!("a seed is a whole number in 0..={MAX_SEED}")))
}

pub(super) fn seed(text: &str) -> Result<u64> {
    whole_seed(text).map_err(|error| {
        Error::invalid(format!("{error}; for any other text, use --name {:?}", excerpt(text)))
    })
}

pub(super) fn grid(text: &str) -> Result<[u32; 2]> {
    pair(text).ok_or_else(|| Error::invalid("expected columns and rows, such as 7x5"))
}

pub(super) fn count(text: &str) -> Result<u64> {
    let count = text.parse().ok().filter(|count| (1..=MAX_SEED).contains(count));
    count.ok_or_else(|| Error::invalid(format!("a count is a whole number in 1..={MAX_SEED}")))
}
