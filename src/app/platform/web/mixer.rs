//! The mixer's module, which runs in an AudioWorklet.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::sound::{Console, Mixer, Order};

/// The most samples that the worklet may ask for at once.
const QUANTUM: usize = 128;

struct Processor {
    console: Console,
    mixer: Mixer,
    status: Arc<AtomicU32>,
    /// The worklet leaves the microphone's samples here, and finds the mixer's.
    samples: Box<[f32; QUANTUM]>,
}

thread_local! {
    static PROCESSOR: RefCell<Option<Processor>> = const { RefCell::new(None) };
}

/// Makes the mixer, and says where its samples are.
pub fn open_mixer(rate_hz: u32) -> *mut f32 {
    let status = Arc::<AtomicU32>::default();
    let (console, mixer) = Console::new(rate_hz, status.clone());
    let processor = Processor { console, mixer, status, samples: Box::new([0.0; QUANTUM]) };
    PROCESSOR.with_borrow_mut(|slot| slot.insert(processor).samples.as_mut_ptr())
}

/// Passes on one of the app's orders.
pub fn order_mixer(numbers: [f64; 6]) {
    PROCESSOR.with_borrow_mut(|processor| {
        if let (Some(processor), Some(order)) = (processor, Order::from_numbers(numbers)) {
            processor.console.obey(order);
        }
    });
}

/// Takes in so many samples, makes so many, and returns the bits of the mixer's status.
pub fn run_mixer(heard: usize, wanted: usize) -> u32 {
    PROCESSOR.with_borrow_mut(|processor| {
        let Some(Processor { mixer, status, samples, .. }) = processor else { return 0 };
        mixer.hear(samples.iter().copied().take(heard));
        mixer.fill(&mut samples[..wanted.min(QUANTUM)]);
        status.load(Ordering::Relaxed)
    })
}
