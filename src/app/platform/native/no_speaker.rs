//! Stands in for the loudspeaker and the microphone where miniaudio does not build.

use crate::app::platform::{Fault, Speaker};
use crate::sound::{Console, Order, Status};

#[derive(Default)]
pub(super) struct Devices {
    is_wanted: bool,
}

impl Speaker for Devices {
    fn send(&mut self, order: Order) {
        self.is_wanted |= !matches!(order, Order::Stop(_));
    }

    fn poll(&mut self) -> (Status, Option<Fault>) {
        let reason = "Menagerie cannot reach an audio device on this kind of machine";
        (Status::default(), self.is_wanted.then(|| Fault::NoOutput(reason.into())))
    }
}

/// What a device would ask of the mixer, which is otherwise reported as dead code on these systems.
const _: fn(Order) -> Status = |order| {
    let (mut console, mut mixer) = Console::new(48_000, Default::default());
    console.obey(order);
    mixer.hear(std::iter::empty());
    mixer.fill(&mut []);
    Status::from_bits(0)
};
