//! Sound in a browser. The app sends its orders to the page, which passes them to a third module in an AudioWorklet,
//! so no stall of the page's own thread can be heard.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;

use super::bridge::{ask_json, tell};
use crate::app::platform::{Fault, Speaker};
use crate::sound::{Console, Mixer, Order, Status};

/// The app's side.
#[derive(Default)]
pub(super) struct Worklet {
    used: bool,
}

impl Speaker for Worklet {
    fn send(&mut self, order: Order) {
        self.used = true;
        tell("sound", &json!(order.to_numbers()).to_string());
        if let Order::Listen(on) = order {
            tell("microphone", if on { "on" } else { "" });
        }
    }

    fn news(&mut self) -> (Status, Option<Fault>) {
        if !self.used {
            return Default::default();
        }
        let news = ask_json("sound news", "");
        let reason = || news[2].as_str().unwrap_or_default().to_owned();
        let fault = news[1].as_str().map(|kind| match kind {
            "output" => Fault::NoOutput(reason()),
            "microphone" => Fault::NoMicrophone(reason()),
            _ => Fault::Interrupted,
        });
        (Status::from_bits(news[0].as_u64().unwrap_or(0) as u32), fault)
    }
}

/// The most samples that the worklet may ask for at once.
const QUANTUM: usize = 128;

/// The worklet's side.
struct Booth {
    console: Console,
    mixer: Mixer,
    status: Arc<AtomicU32>,
    /// The worklet leaves the microphone's samples here, and finds the mixer's.
    samples: Box<[f32; QUANTUM]>,
}

thread_local! {
    static BOOTH: RefCell<Option<Booth>> = const { RefCell::new(None) };
}

/// Makes the mixer, and says where its samples are.
pub fn open_mixer(rate_hz: u32) -> *mut f32 {
    let status = Arc::<AtomicU32>::default();
    let (console, mixer) = Console::new(rate_hz, status.clone());
    BOOTH.with_borrow_mut(|booth| {
        booth.insert(Booth { console, mixer, status, samples: Box::new([0.0; QUANTUM]) }).samples.as_mut_ptr()
    })
}

/// Passes on one of the app's orders.
pub fn order_mixer(numbers: [f64; 6]) {
    BOOTH.with_borrow_mut(|booth| {
        booth
            .iter_mut()
            .zip(Order::from_numbers(numbers))
            .for_each(|(booth, order)| booth.console.obey(order))
    });
}

/// Takes in so many samples, makes so many, and returns the bits of the mixer's status.
pub fn run_mixer(heard: usize, wanted: usize) -> u32 {
    BOOTH.with_borrow_mut(|booth| {
        let Some(Booth { mixer, status, samples, .. }) = booth else { return 0 };
        mixer.hear(samples.iter().copied().take(heard));
        mixer.fill(&mut samples[..wanted.min(QUANTUM)]);
        status.load(Ordering::Relaxed)
    })
}
