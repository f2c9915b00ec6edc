//! The one mixer. Its half that runs in the audio callback never allocates, frees or locks: the other half, the
//! console, builds each graph and is handed it back to drop.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use fundsp::MAX_BUFFER_SIZE as BLOCK;
use fundsp::prelude32::{AudioUnit, BufferArray, BufferRef, Frame, U1, afollow, limiter, map, pass};
use rtrb::{Consumer, Producer, RingBuffer};

use super::repertoire::Patch;
use super::talkback::TalkBack;
use super::{Channel, Order, Talk};
use crate::keyword::Keyword;

/// How many sounds can play at once, and how many orders can wait. Any more are dropped.
const TRACKS: usize = 24;
const WAITING: usize = 64;
/// How long a sound takes to come in, and to go once it is stopped. An endless one is gentler.
const FADE_SECONDS: [f32; 2] = [0.002, 0.015];
const ENDLESS_FADE_SECONDS: [f32; 2] = [0.03, 0.12];
/// Above this level the compressor lets the mix grow by only a quarter as much.
const THRESHOLD: f32 = 0.55;
const RATIO: f32 = 4.0;
/// How far the limiter looks ahead.
const LOOKAHEAD_SECONDS: f32 = 0.003;
/// The level of a voice that opens a mouth wide, and how long the mouth takes to shut.
const WIDE_OPEN: f32 = 0.42;
const JAW_SECONDS: f32 = 0.04;
/// Anything louder than this could be picked up by a microphone.
const AUDIBLE: f32 = 0.003;

struct Track {
    graph: Box<dyn AudioUnit>,
    channel: Channel,
    /// The samples that it has still to play, and has played.
    left: u64,
    age: u64,
    /// The samples that it takes to come in and to go.
    fades: [f32; 2],
}

impl Track {
    fn stop(&mut self) {
        self.left = self.left.min(self.fades[1] as u64);
    }

    /// Adds a block to a mix.
    fn play(&mut self, mix: &mut [f32; BLOCK]) {
        let mut block = BufferArray::<U1>::new();
        self.graph.process(BLOCK, &BufferRef::empty(), &mut block.buffer_mut());
        for (mixed, sample) in mix.iter_mut().zip(block.channel_f32(0)) {
            self.left = self.left.saturating_sub(1);
            *mixed +=
                sample * (self.age as f32 / self.fades[0]).min(self.left as f32 / self.fades[1]).min(1.0);
            self.age += 1;
        }
    }
}

enum Command {
    Play(Track),
    Stop(Channel),
    Listen(bool),
}

/// What can be seen of a mixer from outside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Status {
    /// How far open the speaker's mouth is, from 0 to 1.
    pub(crate) loudness: f32,
    /// What talk-back is doing, once the microphone is open.
    pub(crate) talk: Option<Talk>,
}

impl Status {
    pub(crate) fn to_bits(self) -> u32 {
        ((self.loudness * 255.0) as u32) << 8 | self.talk.map_or(0, |talk| talk.index() as u32 + 1)
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        let talk = (bits as usize & 255).checked_sub(1).and_then(|index| Talk::ALL.get(index).copied());
        Self { loudness: (bits >> 8 & 255) as f32 / 255.0, talk }
    }
}

/// Gives a mixer its orders.
pub(crate) struct Console {
    rate_hz: u32,
    commands: Producer<Command>,
    spent: Consumer<Track>,
}

/// Makes the samples.
pub(crate) struct Mixer {
    commands: Consumer<Command>,
    spent: Producer<Track>,
    tracks: Vec<Track>,
    talkback: TalkBack,
    listening: bool,
    compressor: Box<dyn AudioUnit>,
    /// Sound is made in whole blocks, so that it is the same however much a device asks for at a time.
    block: [f32; BLOCK],
    used: usize,
    loudness: f32,
    /// The share of the loudness that is left after a block.
    release: f32,
    status: Arc<AtomicU32>,
}

impl Console {
    /// The mixer keeps `status` up to date with the bits of its [`Status`].
    pub(crate) fn new(rate_hz: u32, status: Arc<AtomicU32>) -> (Self, Mixer) {
        let ((commands, obeyed), (finished, spent)) =
            (RingBuffer::new(WAITING), RingBuffer::new(WAITING + TRACKS));
        let gain = |level: &Frame<f32, U1>| {
            let level = level[0].max(THRESHOLD);
            (THRESHOLD + (level - THRESHOLD) / RATIO) / level
        };
        let level = map(|sample: &Frame<f32, U1>| sample[0].abs()) >> afollow(0.004, 0.15);
        let mut compressor =
            Box::new((pass() ^ (level >> map(gain))) >> (pass() * pass()) >> limiter(LOOKAHEAD_SECONDS, 0.1));
        compressor.set_sample_rate(rate_hz.into());
        compressor.allocate();
        let mixer = Mixer {
            commands: obeyed,
            spent: finished,
            tracks: Vec::with_capacity(TRACKS),
            talkback: TalkBack::new(rate_hz),
            listening: false,
            compressor,
            block: [0.0; BLOCK],
            used: BLOCK,
            loudness: 0.0,
            release: 1.0 - BLOCK as f32 / (JAW_SECONDS * rate_hz as f32),
            status,
        };
        (Self { rate_hz, commands, spent }, mixer)
    }

    pub(crate) fn obey(&mut self, order: Order) {
        while self.spent.pop().is_ok() {}
        let command = match order {
            Order::Play(cue) => Command::Play(self.track(cue.sound.channel(), cue.patch(None), None)),
            Order::Stop(channel) => Command::Stop(channel),
            Order::Listen(on) => Command::Listen(on),
        };
        // If the device has stalled, there is nobody to hear it.
        _ = self.commands.push(command);
    }

    fn track(&self, channel: Channel, Patch { mut graph, seconds }: Patch, cut: Option<f32>) -> Track {
        let rate_hz = self.rate_hz as f32;
        graph.set_sample_rate(rate_hz.into());
        graph.allocate();
        let fades =
            if seconds.is_some() { FADE_SECONDS } else { ENDLESS_FADE_SECONDS }.map(|fade| fade * rate_hz);
        let left =
            cut.or(seconds).map_or(u64::MAX, |seconds| (f64::from(seconds) * f64::from(rate_hz)) as u64);
        Track { graph, channel, left, age: 0, fades }
    }

    /// So many seconds of one sound, through a mixer of its own.
    pub(super) fn record(channel: Channel, seconds: f32, patch: Patch, rate_hz: u32) -> Vec<f32> {
        let (console, mut mixer) = Self::new(rate_hz, Arc::default());
        // It has to have got through the limiter by the end.
        mixer.tracks.push(console.track(channel, patch, Some((seconds - 1.5 * LOOKAHEAD_SECONDS).max(0.0))));
        let mut samples = vec![0.0; (f64::from(seconds) * f64::from(rate_hz) + 0.5) as usize];
        mixer.fill(&mut samples);
        samples
    }
}

impl Mixer {
    /// Takes in what the microphone has heard.
    pub(crate) fn hear(&mut self, samples: impl Iterator<Item = f32>) {
        samples.filter(|_| self.listening).for_each(|sample| self.talkback.hear(sample));
    }

    pub(crate) fn fill(&mut self, out: &mut [f32]) {
        for sample in out {
            if self.used == BLOCK {
                self.take_orders();
                self.mix();
            }
            *sample = self.block[self.used];
            self.used += 1;
        }
        let talk = (self.listening && self.talkback.has_heard()).then_some(self.talkback.state);
        self.status.store(
            Status { loudness: (self.loudness / WIDE_OPEN).min(1.0), talk }.to_bits(),
            Ordering::Relaxed,
        );
    }

    fn take_orders(&mut self) {
        while let Ok(command) = self.commands.pop() {
            let mut stop = |channel| {
                self.tracks.iter_mut().filter(|track| track.channel == channel).for_each(Track::stop)
            };
            match command {
                Command::Play(track) => {
                    Some(track.channel)
                        .filter(|&channel| channel != Channel::Effects)
                        .into_iter()
                        .for_each(stop);
                    match self.tracks.len() < TRACKS {
                        true => self.tracks.push(track),
                        false => _ = self.spent.push(track),
                    }
                }
                Command::Stop(channel) => stop(channel),
                Command::Listen(on) => {
                    self.talkback.reset();
                    self.listening = on;
                }
            }
        }
    }

    fn mix(&mut self) {
        let peak = |block: &[f32; BLOCK]| block.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let mut mix = std::array::from_fn(|_| self.talkback.speak().unwrap_or(0.0));
        self.tracks
            .iter_mut()
            .filter(|track| track.channel == Channel::Voice)
            .for_each(|track| track.play(&mut mix));
        self.loudness = peak(&mix).max(self.loudness * self.release - 1e-6);
        self.tracks
            .iter_mut()
            .filter(|track| track.channel != Channel::Voice)
            .for_each(|track| track.play(&mut mix));
        // There is room in the ring for every track that can exist.
        self.tracks.extract_if(.., |track| track.left == 0).for_each(|track| _ = self.spent.push(track));
        if peak(&mix) > AUDIBLE {
            self.talkback.cover_ears();
        }
        (self.block, self.used) = (mix.map(|sample| self.compressor.filter_mono(sample).clamp(-1.0, 1.0)), 0);
    }
}
