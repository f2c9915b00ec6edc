//! Every value of something side by side, labelled.

mod page;
mod parade;
mod samplers;
mod strips;
mod turnaround;

use std::str::FromStr;

pub(crate) use self::parade::Wearers;
use crate::keyword::find;
use crate::medium::Ground;
use crate::motion::Move;
use crate::params::Kind;
use crate::parts::{Slot, View};
use crate::scene::Scene;
use crate::{Error, Result};

/// What a gallery shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gallery {
    Materials,
    Tools,
    Outlines,
    Poses,
    Expressions,
    Emotes,
    Views,
    Parameter(Slot),
}

impl FromStr for Gallery {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains('.') {
            return match text.parse::<Slot>()? {
                slot if slot.is_heard() => {
                    Err(Error::invalid(format!("{slot} cannot be seen; `menagerie sound` plays it")))
                }
                slot => Ok(Self::Parameter(slot)),
            };
        }
        let named = [
            ("materials", Self::Materials),
            ("tools", Self::Tools),
            ("outlines", Self::Outlines),
            ("poses", Self::Poses),
            ("expressions", Self::Expressions),
            ("emotes", Self::Emotes),
            ("views", Self::Views),
        ];
        let mut known: Vec<_> = named.iter().map(|(name, _)| (*name).to_owned()).collect();
        known.extend(
            Slot::all()
                .filter(|slot| matches!(slot.param().kind, Kind::Choice(_)) && !slot.is_heard())
                .map(|slot| slot.to_string()),
        );
        find("gallery", text, &known).map(|index| named[index].1)
    }
}

impl Gallery {
    /// `seed` chooses the hand, or where the search for natural wearers begins.
    /// `poses` are those that a gallery of poses shows, and `view` is the side that creatures are seen from.
    pub(crate) fn scene(self, wearers: &Wearers, seed: u64, poses: &[Move], view: View) -> Result<Scene> {
        let models = || wearers.recipes(seed).take(14).collect::<Vec<_>>();
        match self {
            Self::Poses => strips::poses(&models()[0], poses, view),
            Self::Expressions => strips::expressions(&models(), view),
            Self::Views => turnaround::turnaround(&models()),
            Self::Emotes => strips::emotes(&models(), view),
            Self::Materials => samplers::materials(seed, Ground::Filled),
            Self::Tools => samplers::materials(seed, Ground::Bare),
            Self::Outlines => samplers::outlines(seed),
            Self::Parameter(slot) => parade::parade(slot, wearers, seed, view),
        }
    }
}
