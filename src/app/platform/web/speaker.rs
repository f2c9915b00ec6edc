//! Sound in a browser. The app sends its orders to the page, which passes them to the mixer's module in an
//! AudioWorklet, so no stall of the page's own thread can be heard.

use serde::Deserialize;
use serde_json::json;

use super::bridge::{ask_json, tell};
use crate::app::platform::service::Service;
use crate::app::platform::{Fault, Speaker};
use crate::sound::{Order, Status};

/// The reply of [`Service::SoundStatus`].
#[derive(Deserialize)]
struct SoundStatus {
    /// The bits of a [`Status`].
    status: u32,
    fault: Option<Fault>,
}

#[derive(Default)]
pub(super) struct Worklet {
    used: bool,
}

impl Speaker for Worklet {
    fn send(&mut self, order: Order) {
        self.used = true;
        tell(Service::Sound, &json!(order.to_numbers()).to_string());
        if let Order::Listen(on) = order {
            tell(Service::Microphone, if on { "on" } else { "" });
        }
    }

    fn poll(&mut self) -> (Status, Option<Fault>) {
        if self.used
            && let Some(SoundStatus { status, fault }) = ask_json(Service::SoundStatus, "")
        {
            return (Status::from_bits(status), fault);
        }
        Default::default()
    }
}
