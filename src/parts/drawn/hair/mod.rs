//! Hair: a mass behind the head, a cap with a fringe in front, and something on top.
//!
//! It is drawn for a round head and wrapped onto the real one.

mod back;
mod fringe;
mod short;
mod strands;
mod top;

use self::{back::Back, fringe::Fringe, top::Top};
use crate::parts::prelude::*;

params! {
    struct Hair = "hair" {
        /// The hair on the forehead.
        fringe: Fringe = choice(&[(Fringe::None, 1)]),
        /// The hair behind the head.
        back: Back = choice(&[(Back::None, 1)]),
        /// The hair on the crown.
        top: Top = choice(&[(Top::None, 1)]),
        /// How far it stands off the skull, in head units.
        volume: f32 = number(0.05..=0.26).usually(0.1..=0.18),
    }
}

impl Hair {
    fn stand_off(&self, on: &Layout) -> f32 {
        1.0 + if on.hat_presses { self.volume.min(0.07) } else { self.volume }
    }

    /// The radius, on the round head, that a hat has to go round.
    pub(super) fn reach(&self, on: &Layout) -> f32 {
        if matches!(self.fringe, Fringe::None | Fringe::Buzz | Fringe::Balding) {
            1.0
        } else {
            self.stand_off(on)
        }
    }

    /// The radius that something perched on top stands at.
    pub(super) fn top_reach(&self, on: &Layout) -> f32 {
        self.reach(on) + if self.back == Back::Afro { 0.38 } else { 0.0 }
    }
}

impl Part for Hair {
    const ON_HEAD: bool = true;

    fn draw(&self, pen: &mut Pen, on: &Layout) {
        if on.hooded {
            return;
        }
        let reach = self.stand_off(on);
        self.back.draw(pen, on, reach);
        if !on.hat_presses {
            self.top.draw(pen, on, self.top_reach(on));
        }
        self.fringe.draw(pen, on, reach, self.back.frames_the_face());
    }
}
