//! A desktop's loudspeaker and microphone, through miniaudio. Opening either can take a while, so a thread of
//! their own does it, and builds the graphs too.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::engine::engine_builder::EngineBuilder;
use rtrb::{Producer, RingBuffer};

use crate::app::platform::{Fault, Speaker};
use crate::sound::{Console, Order, RATES_HZ, Status};

/// Every backend but the one that pretends to be a device.
const BACKENDS: [Backend; 9] = {
    use Backend::*;
    [Wasapi, DSound, CoreAudio, Sndio, Audio4, PulseAudio, Alsa, Jack, Oss]
};

#[derive(Default)]
pub(super) struct Devices {
    thread: Option<(Sender<Order>, Receiver<Fault>)>,
    status: Arc<AtomicU32>,
}

impl Speaker for Devices {
    fn send(&mut self, order: Order) {
        if self.thread.is_none() && matches!(order, Order::Stop(_)) {
            return;
        }
        let (orders, _) = self.thread.get_or_insert_with(|| {
            let ((orders, heard), (faults, told), status) =
                (mpsc::channel(), mpsc::channel(), self.status.clone());
            std::thread::spawn(move || {
                if serve(&heard, &faults, status).is_err() {
                    _ = faults.send(Fault::NoOutput("no audio device could be opened".into()));
                }
            });
            (orders, told)
        });
        _ = orders.send(order);
    }

    fn poll(&mut self) -> (Status, Option<Fault>) {
        (
            Status::from_bits(self.status.load(Ordering::Relaxed)),
            self.thread.as_ref().and_then(|(_, faults)| faults.try_recv().ok()),
        )
    }
}

/// The way from the microphone to the mixer. When a microphone closes, it is handed back for the next.
struct Wire(Option<Producer<f32>>, Sender<Producer<f32>>);

impl Wire {
    /// What there is no room for is lost.
    fn carry(&mut self, samples: &[f32]) {
        let Some(ring) = &mut self.0 else { return };
        for &sample in samples {
            _ = ring.push(sample);
        }
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        _ = self.0.take().map(|ring| self.1.send(ring));
    }
}

fn open_microphone(context: &Context, rate: SampleRate, mut wire: Wire) -> MaResult<Device<f32>> {
    let mut builder = DeviceBuilder::capture().f32();
    let mut device = builder
        .context(context)
        .sample_rate(rate)
        .capture_channels(1)
        .with_callback(move |_, heard| wire.carry(heard))?;
    device.device_start().map(|()| device)
}

/// Obeys orders until the app ends.
fn serve(orders: &Receiver<Order>, faults: &Sender<Fault>, status: Arc<AtomicU32>) -> MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    // Only an engine tells the device's own rate.
    let own_rate = EngineBuilder::new().context(&context).no_auto_start(true).build()?.sample_rate()?;
    let rate = if RATES_HZ.contains(&own_rate.into()) { own_rate } else { SampleRate::Sr48000 };
    let ((mut console, mut mixer), (ring, mut ear)) =
        (Console::new(rate.into(), status), RingBuffer::new(u32::from(rate) as usize));
    let mut builder = DeviceBuilder::playback().f32();
    let mut output =
        builder.context(&context).sample_rate(rate).playback_channels(1).with_callback(move |_, out| {
            mixer.hear((0..ear.slots()).map_while(|_| ear.pop().ok()));
            mixer.fill(out);
        })?;
    output.device_start()?;

    let ((hand_back, spare), mut microphone) = (mpsc::channel(), None);
    _ = hand_back.send(ring);
    for order in orders {
        if let Order::Listen(on) = order {
            drop(microphone.take());
            match on
                .then(|| open_microphone(&context, rate, Wire(spare.try_recv().ok(), hand_back.clone())))
                .transpose()
            {
                Ok(opened) => microphone = opened,
                Err(_) => {
                    _ = faults.send(Fault::NoMicrophone("no microphone could be opened".into()));
                    continue;
                }
            }
        }
        console.obey(order);
    }
    Ok(())
}
