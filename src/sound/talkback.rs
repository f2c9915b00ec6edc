//! Talk-back: it waits for speech, keeps it, and says it again higher and faster. It is a pure machine over
//! samples, which allocates only when it is made, and wipes each take once it has been said.

use fundsp::math::spline;
use fundsp::prelude32::{AudioUnit, dcblock, lowpass_hz};

use crate::geometry::math::smoothstep;
use crate::keyword::keywords;

/// Loudness is measured over blocks this long.
const BLOCK_SECONDS: f32 = 0.02;
/// Speech starts above the first multiple of the noise floor, and goes on while it is above the second.
const OVER_FLOOR: [f32; 2] = [3.2, 2.0];
/// The least that the floor is taken to be, as a root mean square.
const LEAST_FLOOR: f32 = 0.002;
/// The share of the way to a block's level that the floor falls, and that it rises.
const FLOOR_RATES: [f32; 2] = [0.2, 0.015];
/// How much is kept from before the speech, and after it.
const LEAD_SECONDS: f32 = 0.2;
const TAIL_SECONDS: f32 = 0.06;
/// A take ends after this much quiet or this much talk, and one that is shorter than the last is dropped.
const QUIET_SECONDS: f32 = 0.65;
const LONGEST_SECONDS: f32 = 7.0;
const SHORTEST_SECONDS: f32 = 0.28;
const PEAK: f32 = 0.9;
const MOST_GAIN: f32 = 6.0;
/// Seven semitones up.
const SPEED: f64 = 1.5;
const FADE_SECONDS: f32 = 0.012;
/// How long a sound takes to get out of the loudspeaker and die away in the room.
const ECHO_SECONDS: f32 = 0.35;

keywords! {
    pub(crate) enum Talk { Listening, Hearing, Speaking }
}

pub(super) struct TalkBack {
    pub(super) state: Talk,
    rate_hz: f32,
    /// Takes out any offset, and whatever would be too high to play once it is raised.
    filter: Box<dyn AudioUnit>,
    /// What has lately been heard; or the take.
    tape: Vec<f32>,
    /// The sum of squares of the block so far, and its length.
    block: (f32, usize),
    /// Unknown until a block has been heard.
    floor: Option<f32>,
    /// The level of the quietest block of the take.
    quietest: f32,
    /// Where on the tape the speech began, and where it was last heard.
    speech: [usize; 2],
    gain: f32,
    /// Where on the tape it is speaking from.
    head: f64,
    /// How many more samples it ignores.
    deaf: usize,
}

impl TalkBack {
    pub(super) fn new(rate_hz: u32) -> Self {
        let (rate_hz, room) = (rate_hz as f32, LONGEST_SECONDS + 3.0 * LEAD_SECONDS);
        let mut filter =
            Box::new(dcblock() >> lowpass_hz(0.3 * rate_hz, 0.54) >> lowpass_hz(0.3 * rate_hz, 1.31));
        filter.set_sample_rate(rate_hz.into());
        let (block, floor, quietest, speech, gain, head, deaf) = Default::default();
        let tape = Vec::with_capacity((room * rate_hz) as usize);
        Self {
            state: Talk::Listening,
            rate_hz,
            filter,
            tape,
            block,
            floor,
            quietest,
            speech,
            gain,
            head,
            deaf,
        }
    }

    fn samples(&self, seconds: f32) -> usize {
        (seconds * self.rate_hz) as usize
    }

    /// Erases the tape from some place on.
    fn cut(&mut self, end: usize) {
        self.tape[end..].fill(0.0);
        self.tape.truncate(end);
    }

    /// Forgets whatever it has heard.
    fn wipe(&mut self) {
        self.cut(0);
        (self.state, self.block) = (Talk::Listening, (0.0, 0));
    }

    /// Starts again, as in another room. If it is speaking, it trails off first.
    pub(super) fn reset(&mut self) {
        let end = (self.head as usize + self.samples(FADE_SECONDS) + 4).min(self.tape.len());
        match self.state {
            Talk::Speaking => self.cut(end),
            _ => self.wipe(),
        }
        self.filter.reset();
        self.floor = None;
    }

    pub(super) fn has_heard(&self) -> bool {
        self.floor.is_some()
    }

    /// Something is coming out of the loudspeaker, which it must not take for speech.
    pub(super) fn cover_ears(&mut self) {
        if self.state != Talk::Hearing {
            self.deaf = self.samples(ECHO_SECONDS);
        }
    }

    pub(super) fn hear(&mut self, sample: f32) {
        if self.state == Talk::Speaking || self.deaf > 0 {
            self.deaf = self.deaf.saturating_sub(1);
            return;
        }
        let sample = self.filter.filter_mono(if sample.is_finite() { sample.clamp(-4.0, 4.0) } else { 0.0 });
        self.tape.push(sample);
        self.block = (self.block.0 + sample * sample, self.block.1 + 1);
        if self.block.1 >= self.samples(BLOCK_SECONDS) {
            let (squares, length) = std::mem::take(&mut self.block);
            self.weigh((squares / length as f32).sqrt(), length);
        }
    }

    /// Acts on the level of the block that has just ended.
    fn weigh(&mut self, level: f32, length: usize) {
        let (floor, now, lead) =
            (self.floor.unwrap_or(level).max(LEAST_FLOOR), self.tape.len(), self.samples(LEAD_SECONDS));
        let hearing = self.state == Talk::Hearing;
        let loud = level > floor * OVER_FLOOR[usize::from(hearing)];
        if !loud {
            self.floor = Some(floor + (level - floor) * FLOOR_RATES[usize::from(level > floor)]);
        }
        if !hearing {
            self.tape.drain(..(now - length).saturating_sub(lead));
            if loud {
                (self.state, self.speech, self.quietest) =
                    (Talk::Hearing, [self.tape.len() - length, self.tape.len()], level);
            }
            return;
        }
        self.quietest = self.quietest.min(level);
        if loud {
            self.speech[1] = now;
        }
        if now - self.speech[0] >= self.samples(LONGEST_SECONDS) {
            // If it never once fell quiet, the room itself has got louder.
            self.floor = Some(floor.max(self.quietest));
            self.end_take();
        } else if now - self.speech[1] >= self.samples(QUIET_SECONDS) {
            self.end_take();
        }
    }

    fn end_take(&mut self) {
        let [start, end] = self.speech;
        if end - start < self.samples(SHORTEST_SECONDS) {
            self.state = Talk::Listening;
            return;
        }
        self.cut((end + self.samples(TAIL_SECONDS)).min(self.tape.len()));
        let peak = self.tape.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        (self.state, self.gain, self.head) = (Talk::Speaking, (PEAK / peak).min(MOST_GAIN), 0.0);
    }

    /// The next sample of what it is saying, if it is speaking.
    pub(super) fn speak(&mut self) -> Option<f32> {
        if self.state != Talk::Speaking {
            return None;
        }
        let index = self.head as usize;
        let Some(&[a, b, c, d]) = self.tape.get(index..index + 4) else {
            self.wipe();
            return None;
        };
        let fade =
            smoothstep(0.0, FADE_SECONDS * self.rate_hz, index.min(self.tape.len() - 4 - index) as f32);
        let sample = spline(a, b, c, d, (self.head - index as f64) as f32) * self.gain * fade;
        self.head += SPEED;
        Some(sample.clamp(-1.0, 1.0))
    }
}

/// All that talk-back would say to a recording, one take after another. Nothing, if it holds no speech.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn repeat(recording: &[f32], rate_hz: u32) -> Vec<f32> {
    /// A recording that is never quieter than this is taken to be all speech.
    const HIGHEST_FLOOR: f32 = 0.07;
    const PAUSE_SECONDS: f32 = 0.25;
    let (mut machine, mut said) = (TalkBack::new(rate_hz), Vec::new());
    // A recording may begin in mid-word, so its floor is found beforehand.
    let level =
        |block: &[f32]| (block.iter().map(|sample| sample * sample).sum::<f32>() / block.len() as f32).sqrt();
    let mut levels: Vec<_> = recording.chunks(machine.samples(BLOCK_SECONDS)).map(level).collect();
    levels.sort_by(f32::total_cmp);
    machine.floor = levels.get(levels.len() / 20).map(|floor| floor.min(HIGHEST_FLOOR));
    let silence = std::iter::repeat_n(&0.0, machine.samples(QUIET_SECONDS + LEAD_SECONDS));
    for &sample in recording.iter().chain(silence) {
        machine.hear(sample);
        if machine.state == Talk::Speaking {
            let pause = if said.is_empty() { 0 } else { machine.samples(PAUSE_SECONDS) };
            said.extend(std::iter::repeat_n(0.0, pause).chain(std::iter::from_fn(|| machine.speak())));
        }
    }
    said
}
