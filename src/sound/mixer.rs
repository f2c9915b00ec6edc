//! The one mixer. Its half that runs in the audio callback never allocates, frees or locks: the other half, the
//! console, builds each graph and is handed it back to drop.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use fundsp::MAX_BUFFER_SIZE as BLOCK;
use rtrb::{Consumer, Producer, RingBuffer};

use super::talkback::TalkBack;
use super::track::{Compressor, Track};
use super::{Channel, Order, Talk};
use crate::keyword::Keyword;

/// How many sounds can play at once, and how many orders can wait. Any more are dropped.
const TRACKS: usize = 24;
const WAITING: usize = 64;
/// The level of a voice that opens a mouth wide, and how long the mouth takes to shut.
const WIDE_OPEN: f32 = 0.42;
const JAW_SECONDS: f32 = 0.04;
/// Anything louder than this could be picked up by a microphone.
const AUDIBLE: f32 = 0.003;

struct Playing {
    channel: Channel,
    track: Track,
}

enum Command {
    Play(Playing),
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
    spent: Consumer<Playing>,
}

/// Makes the samples.
pub(crate) struct Mixer {
    commands: Consumer<Command>,
    spent: Producer<Playing>,
    tracks: Vec<Playing>,
    talkback: TalkBack,
    listening: bool,
    compressor: Compressor,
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
        let (commands, obeyed) = RingBuffer::new(WAITING);
        let (finished, spent) = RingBuffer::new(WAITING + TRACKS);
        let mixer = Mixer {
            commands: obeyed,
            spent: finished,
            tracks: Vec::with_capacity(TRACKS),
            talkback: TalkBack::new(rate_hz),
            listening: false,
            compressor: Compressor::new(rate_hz),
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
            Order::Play(cue) => Command::Play(Playing {
                channel: cue.sound.channel(),
                track: Track::new(cue.patch(None), self.rate_hz, None),
            }),
            Order::Stop(channel) => Command::Stop(channel),
            Order::Listen(on) => Command::Listen(on),
        };
        // If the device has stalled, there is nobody to hear it.
        _ = self.commands.push(command);
    }
}

impl Mixer {
    /// Takes in what the microphone has heard.
    pub(crate) fn hear(&mut self, samples: impl Iterator<Item = f32>) {
        for sample in samples {
            if self.listening {
                self.talkback.hear(sample);
            }
        }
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
            match command {
                Command::Play(playing) => self.start(playing),
                Command::Stop(channel) => self.stop(channel),
                Command::Listen(on) => {
                    self.talkback.reset();
                    self.listening = on;
                }
            }
        }
    }

    fn start(&mut self, playing: Playing) {
        if playing.channel != Channel::Effects {
            self.stop(playing.channel);
        }
        if self.tracks.len() < TRACKS {
            self.tracks.push(playing);
        } else {
            _ = self.spent.push(playing);
        }
    }

    /// Leaves whatever is on a channel only the time to fade out.
    fn stop(&mut self, channel: Channel) {
        for Playing { track, .. } in self.tracks.iter_mut().filter(|playing| playing.channel == channel) {
            track.left = track.left.min(track.fades[1] as u64);
        }
    }

    fn mix(&mut self) {
        let peak = |block: &[f32; BLOCK]| block.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let mut mix = std::array::from_fn(|_| self.talkback.speak().unwrap_or(0.0));
        for playing in self.tracks.iter_mut().filter(|playing| playing.channel == Channel::Voice) {
            playing.track.play(&mut mix);
        }
        self.loudness = peak(&mix).max(self.loudness * self.release - 1e-6);
        for playing in self.tracks.iter_mut().filter(|playing| playing.channel != Channel::Voice) {
            playing.track.play(&mut mix);
        }
        for finished in self.tracks.extract_if(.., |playing| playing.track.left == 0) {
            // There is room in the ring for every track that can exist.
            _ = self.spent.push(finished);
        }
        if peak(&mix) > AUDIBLE {
            self.talkback.cover_ears();
        }
        self.block = self.compressor.press(mix);
        self.used = 0;
    }
}
