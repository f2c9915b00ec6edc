//! From a graph to samples: a track that fades in and out, and the compressor that every mix goes through.

use fundsp::MAX_BUFFER_SIZE as BLOCK;
use fundsp::prelude32::{AudioUnit, BufferArray, BufferRef, Frame, U1, afollow, limiter, map, pass};

/// How long a sound takes to come in, and to go once it is stopped. An endless one is gentler.
const FADE_SECONDS: [f32; 2] = [0.002, 0.015];
const ENDLESS_FADE_SECONDS: [f32; 2] = [0.03, 0.12];
/// Above this level the compressor lets the mix grow by only a quarter as much.
const THRESHOLD: f32 = 0.55;
const RATIO: f32 = 4.0;
/// How far the limiter looks ahead.
const LOOKAHEAD_SECONDS: f32 = 0.003;

/// A graph with one output, and how long it lasts unless it is endless.
pub(super) struct Patch {
    pub(super) graph: Box<dyn AudioUnit>,
    pub(super) seconds: Option<f32>,
}

impl Patch {
    /// So many seconds of it alone.
    pub(super) fn record(self, seconds: f32, rate_hz: u32) -> Vec<f32> {
        // It has to have got through the limiter by the end.
        let cut = (seconds - 1.5 * LOOKAHEAD_SECONDS).max(0.0);
        let mut track = Track::new(self, rate_hz, Some(cut));
        let mut compressor = Compressor::new(rate_hz);
        let mut samples = vec![0.0; (f64::from(seconds) * f64::from(rate_hz) + 0.5) as usize];
        for out in samples.chunks_mut(BLOCK) {
            let mut mix = [0.0; BLOCK];
            if track.left > 0 {
                track.play(&mut mix);
            }
            out.copy_from_slice(&compressor.press(mix)[..out.len()]);
        }
        samples
    }
}

/// A patch that is being played.
pub(super) struct Track {
    graph: Box<dyn AudioUnit>,
    /// The samples that it has still to play, and has played.
    pub(super) left: u64,
    age: u64,
    /// The samples that it takes to come in and to go.
    pub(super) fades: [f32; 2],
}

impl Track {
    /// It lasts for `cut` seconds, or else as long as the patch does.
    pub(super) fn new(Patch { mut graph, seconds }: Patch, rate_hz: u32, cut: Option<f32>) -> Self {
        graph.set_sample_rate(rate_hz.into());
        graph.allocate();
        let fades = if seconds.is_some() { FADE_SECONDS } else { ENDLESS_FADE_SECONDS };
        let left =
            cut.or(seconds).map_or(u64::MAX, |seconds| (f64::from(seconds) * f64::from(rate_hz)) as u64);
        Self { graph, left, age: 0, fades: fades.map(|fade| fade * rate_hz as f32) }
    }

    /// Adds a block to a mix.
    pub(super) fn play(&mut self, mix: &mut [f32; BLOCK]) {
        let mut block = BufferArray::<U1>::new();
        self.graph.process(BLOCK, &BufferRef::empty(), &mut block.buffer_mut());
        for (mixed, sample) in mix.iter_mut().zip(block.channel_f32(0)) {
            self.left = self.left.saturating_sub(1);
            let fade = (self.age as f32 / self.fades[0]).min(self.left as f32 / self.fades[1]);
            *mixed += sample * fade.min(1.0);
            self.age += 1;
        }
    }
}

/// A compressor and then a limiter, which keep a mix within ±1.
pub(super) struct Compressor(Box<dyn AudioUnit>);

impl Compressor {
    pub(super) fn new(rate_hz: u32) -> Self {
        let gain = |level: &Frame<f32, U1>| {
            let level = level[0].max(THRESHOLD);
            (THRESHOLD + (level - THRESHOLD) / RATIO) / level
        };
        let level = map(|sample: &Frame<f32, U1>| sample[0].abs()) >> afollow(0.004, 0.15);
        let mut compressor =
            Box::new((pass() ^ (level >> map(gain))) >> (pass() * pass()) >> limiter(LOOKAHEAD_SECONDS, 0.1));
        compressor.set_sample_rate(rate_hz.into());
        compressor.allocate();
        Self(compressor)
    }

    pub(super) fn press(&mut self, mix: [f32; BLOCK]) -> [f32; BLOCK] {
        mix.map(|sample| self.0.filter_mono(sample).clamp(-1.0, 1.0))
    }
}
