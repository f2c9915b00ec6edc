//! Sound is tested by measuring it.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::talkback::TalkBack;
use super::*;
use crate::geometry::Seed;
use crate::geometry::math::{cos, sin};
use crate::recipe::{Recipe, Species};

const RATE: usize = 24_000;

fn voiced(settings: &str) -> Recipe {
    let mut recipe = Recipe::from_seed(7);
    settings.split_whitespace().for_each(|setting| recipe.set(&setting.parse().unwrap()));
    recipe
}

fn render(sound: Sound, who: &Recipe, seconds: Option<f32>) -> Vec<f32> {
    sound.samples(who, RATE as u32, seconds).unwrap()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Gives the amplitude at any one frequency, by Goertzel's recurrence through a Hann window.
fn spectrum(samples: &[f32]) -> impl Fn(f32) -> f32 {
    let length = samples.len() as f32;
    let window = |index: usize| 1.0 - cos(TAU * index as f32 / length);
    let windowed: Vec<f32> = (0..samples.len()).map(|index| samples[index] * window(index)).collect();
    move |hz| {
        let feedback = 2.0 * libm::cos(std::f64::consts::TAU * f64::from(hz) / RATE as f64);
        let (mut last, mut before) = (0.0, 0.0);
        for &sample in &windowed {
            (last, before) = (f64::from(sample) - before + feedback * last, last);
        }
        let power = last * last + before * before - feedback * last * before;
        2.0 * power.max(0.0).sqrt() as f32 / length
    }
}

fn strength(samples: &[f32], hz: f32) -> f32 {
    spectrum(samples)(hz)
}

/// The strongest frequency between two, to a three-hundredth of an octave.
fn strongest(samples: &[f32], low: f32, high: f32) -> f32 {
    let strength = spectrum(samples);
    let steps = (0..).map(|step| low * libm::exp2f(step as f32 / 300.0)).take_while(|&hz| hz < high);
    steps.map(|hz| (strength(hz), hz)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

fn tone(hz: f32, level: f32, seconds: f32) -> Vec<f32> {
    (0..(seconds * RATE as f32) as usize)
        .map(|index| level * sin(TAU * hz * index as f32 / RATE as f32))
        .collect()
}

/// Tones of 300 Hz over noise, as levels and lengths.
fn recording(noise: f32, pieces: &[(f32, f32)]) -> Vec<f32> {
    let mut rng = Seed::new(1).rng();
    pieces
        .iter()
        .flat_map(|&(level, seconds)| tone(300.0, level, seconds))
        .map(|sample| sample + rng.about(noise))
        .collect()
}

fn seconds(samples: &[f32]) -> f32 {
    samples.len() as f32 / RATE as f32
}

#[test]
fn every_sound_is_audible_unclipped_and_starts_and_ends_in_silence() {
    for voice in [
        "voice.pitch=80 voice.timbre=1",
        "voice.pitch=400",
        "voice.pitch=1400 voice.timbre=0 voice.vibrato=true",
    ] {
        for (&sound, length) in Sound::ALL.iter().flat_map(|sound| [(sound, None), (sound, Some(0.25))]) {
            let length = length.or((sound.channel() == Channel::Music).then_some(3.0));
            let samples = render(sound, &voiced(voice), length);
            assert!((0.02..0.96).contains(&peak(&samples)), "{sound} {voice}: {}", peak(&samples));
            assert!(peak(&samples[..8]).max(peak(&samples[samples.len() - 8..])) < 0.002, "{sound} {voice}");
            assert!(length.is_none_or(|length| length == seconds(&samples)));
        }
    }
}

#[test]
fn a_seed_gives_one_sound_and_every_part_of_a_voice_changes_it() {
    let babble = |settings| render(Sound::Babble, &voiced(&format!("voice.vibrato=false {settings}")), None);
    assert_eq!(babble(""), babble(""));
    ["voice.pitch=999", "voice.timbre=0", "voice.vibrato=true"]
        .iter()
        .for_each(|change| assert_ne!(babble(change), babble("")));
    for &sound in Sound::ALL {
        assert!(
            render(sound, &Recipe::from_seed(1), Some(1.0))
                != render(sound, &Recipe::from_seed(2), Some(1.0)),
            "{sound}"
        );
    }
}

#[test]
fn a_voice_has_its_pitch_its_octave_and_its_vibrato() {
    for hz in [110.0, 440.0, 1217.0] {
        let note = render(
            Sound::Voice,
            &voiced(&format!("voice.pitch={hz} voice.vibrato=false voice.timbre=0.3")),
            Some(1.0),
        );
        let middle = &note[RATE * 4 / 10..RATE * 8 / 10];
        assert!((strongest(middle, 0.4 * hz, 4.0 * hz) / hz - 1.0).abs() < 0.01, "{hz}");
        assert!(strength(middle, 2.0 * hz) > 10.0 * strength(middle, 1.5 * hz));
    }
    // Vibrato puts side bands 7 Hz from the note.
    let note = render(Sound::Voice, &voiced("voice.pitch=200 voice.vibrato=true"), Some(4.0));
    let middle = &note[2 * RATE..3 * RATE];
    assert!((strongest(middle, 204.0, 220.0) - strongest(middle, 190.0, 204.0) - 7.0).abs() < 0.7);
}

#[test]
fn species_and_size_load_the_pitch() {
    let mean = |species: Species| (0..60).map(|seed| species.roll(seed).voice().pitch).sum::<f32>() / 60.0;
    let [bear, human, bird] = ["bear", "human", "bird"].map(|id| Species::named(id).unwrap());
    let [large, small] = ["0.75", "0.45"]
        .map(|width| mean(human.clone().with_setting(format!("skull.width={width}").parse().unwrap())));
    assert!(mean(bear) < large && large * 1.1 < small && small < mean(bird));
}

#[test]
fn babble_keeps_to_its_syllables() {
    let syllables = calls::babble(Some(60.0), &mut Seed::new(1).rng());
    assert!(syllables.len() > 200);
    assert!(syllables.iter().all(|each| (0.07..=0.14).contains(&each.seconds) && each.vowel_hz.is_sorted()));
    assert!(syllables.iter().flat_map(|each| each.vowel_hz).all(|hz| (800.0..=2400.0).contains(&hz)));
}

#[test]
fn the_purr_pulses_swells_and_hums() {
    let purr = render(Sound::Purr, &voiced(""), Some(12.0));
    let envelope: Vec<_> = purr.iter().map(|sample| sample.abs()).collect();
    assert!((strongest(&envelope[..2 * RATE], 8.0, 80.0) - 24.0).abs() < 0.2);
    assert!((strongest(&envelope, 0.45, 1.0) - 0.7).abs() < 0.03);
    let band =
        |hz: f32| (0..20).map(|step| strength(&purr[..4 * RATE], hz + step as f32)).sum::<f32>() / 20.0;
    assert!(band(300.0) > 20.0 * band(1500.0) && strength(&purr, 48.0) > 4.0 * band(100.0));
}

#[test]
fn the_music_walks_on_its_scale_in_bells() {
    let notes: Vec<_> = music::walk(Seed::new(3), 0.2).repeat(2).into_iter().flatten().collect();
    assert!(notes.windows(2).all(|pair| (1..=2).contains(&pair[0].abs_diff(pair[1]))));
    for (sound, root_hz) in [(Sound::MusicDay, 392.0), (Sound::MusicNight, 261.63)] {
        let (music, mut heard) = (render(sound, &voiced(""), Some(8.0)), std::collections::HashSet::new());
        for window in music.chunks_exact(RATE / 4) {
            let semitones = 12.0 * libm::log2f(strongest(window, 0.4 * root_hz, 3.2 * root_hz) / root_hz);
            assert!((semitones - semitones.round()).abs() < 0.1, "{semitones}");
            heard.insert((semitones.round() as i32).rem_euclid(12));
        }
        assert!(heard.len() >= 4 && heard.is_subset(&[0, 2, 4, 7, 9].into()), "{heard:?}");
        let (first, chord) =
            (&music[..RATE / 3], [0.5, 0.749].map(|ratio| strength(&music[..RATE / 2], ratio * root_hz)));
        let pitch = strongest(first, root_hz, 3.2 * root_hz);
        assert!(
            (strongest(first, 2.9 * pitch, 3.1 * pitch) / pitch - 3.01).abs() < 0.008
                && chord.iter().all(|&level| level > 0.02)
        );
    }
}

#[test]
fn making_music_leaves_the_threads_arithmetic_alone() {
    render(Sound::MusicDay, &voiced(""), Some(0.1));
    assert!((std::hint::black_box(f32::MIN_POSITIVE) / 4.0).to_bits() > 0);
}

#[test]
fn talk_back_is_seven_semitones_up_at_two_thirds_of_the_length() {
    let said = repeat(&recording(0.01, &[(0.0, 1.0), (0.3, 1.5), (0.0, 2.0)]), RATE as u32);
    assert!((12.0 * libm::log2f(strongest(&said, 200.0, 900.0) / 300.0) - 7.02).abs() < 0.05);
    // A fifth of a second from before, and a scrap from after.
    assert!((seconds(&said) * 1.5 - 1.76).abs() < 0.03, "{}", seconds(&said));
    assert!(
        (said.iter().position(|sample| sample.abs() > 0.2).unwrap() as f32 * 1.5 / RATE as f32 - 0.2).abs()
            < 0.025
    );
    assert!((peak(&said) - 0.9).abs() < 0.02 && said[0] == 0.0 && said[said.len() - 1].abs() < 1e-3);
}

#[test]
fn talk_back_keeps_its_thresholds() {
    let said = |noise, pieces: &[_]| {
        repeat(&recording(noise, &[&[(0.0, 1.0)], pieces, &[(0.0, 1.0)]].concat()), RATE as u32)
    };
    assert!((peak(&said(0.0, &[(0.05, 1.0)])) - 0.3).abs() < 0.01);
    assert!(said(0.01, &[(0.5, 0.24)]).is_empty() && !said(0.01, &[(0.5, 0.32)]).is_empty());
    // Once filtered, this noise is as loud as a tone of 0.031.
    assert!(said(0.05, &[(0.08, 1.0)]).is_empty() && !said(0.05, &[(0.11, 1.0)]).is_empty());
    let [joined, parted] = [0.6, 0.72].map(|gap| seconds(&said(0.01, &[(0.5, 0.5), (0.0, gap), (0.5, 0.5)])));
    assert!(
        (joined * 1.5 - 1.86).abs() < 0.04 && ((parted - 0.25) * 1.5 - 1.4).abs() < 0.15,
        "{joined} {parted}"
    );
    assert!((seconds(&said(0.01, &[(0.5, 20.0)])) * 1.5 - 7.2).abs() < 0.04);
    assert!(
        !repeat(&tone(300.0, 0.5, 1.0), RATE as u32).is_empty() && repeat(&[f32::NAN; 9000], 8000).is_empty()
    );
}

#[test]
fn the_noise_floor_follows_a_room_that_grows_louder() {
    let (mut machine, mut rng) = (TalkBack::new(RATE as u32), Seed::new(1).rng());
    for index in 0..20 * RATE {
        machine.hear(rng.about(0.01 + 0.01 * index as f32 / RATE as f32 / 4.0));
        assert_eq!(machine.state, Talk::Listening);
    }
}

/// Runs a mixer on a thread of its own, as a device does.
fn on_a_device(test: impl FnOnce(Console, Mixer) + Send) {
    let (console, mixer) = Console::new(RATE as u32, Arc::default());
    std::thread::scope(|scope| _ = scope.spawn(|| test(console, mixer)));
}

#[test]
fn talk_back_does_not_hear_its_own_echo() {
    on_a_device(|mut console, mut mixer| {
        console.obey(Order::Listen(true));
        let (speech, mut out) =
            (recording(0.003, &[(0.0, 0.5), (0.3, 1.0), (0.0, 6.0)]), vec![0.0; RATE / 5]);
        for (index, block) in speech.chunks(240).enumerate() {
            mixer.hear(block.iter().zip(&out[index * 240..]).map(|(voice, echo)| voice + echo));
            out.resize(out.len() + 240, 0.0);
            mixer.fill(&mut out[RATE / 5 + index * 240..]);
        }
        assert!(peak(&out[2 * RATE..4 * RATE]) > 0.5 && peak(&out[4 * RATE..]) == 0.0);
    });
}

#[test]
fn the_callback_neither_allocates_nor_clips_with_everything_at_once() {
    on_a_device(|mut console, mut mixer| {
        let (mut out, speech) = (vec![0.0; 441], recording(0.003, &[(0.0, 0.5), (0.3, 1.0), (0.0, 3.0)]));
        console.obey(Order::Listen(true));
        let mut loudest = 0.0_f32;
        for (take, heard) in speech.chunks(441).enumerate() {
            for &sound in Sound::ALL.iter().filter(|_| take > 140 && take % 10 == 0) {
                console.obey(Order::Play(Cue::new(sound, &voiced(""), take as u64)));
            }
            let counted = allocation_counter::measure(|| {
                mixer.hear(heard.iter().copied());
                mixer.fill(&mut out);
            });
            assert_eq!((counted.count_total, counted.count_current), (0, 0));
            loudest = loudest.max(peak(&out));
        }
        assert!((0.7..0.99).contains(&loudest), "{loudest}");
    });
}

#[test]
fn stopping_or_replacing_a_sound_makes_no_click() {
    on_a_device(|mut console, mut mixer| {
        let (who, mut out) = (voiced("voice.pitch=100 voice.timbre=0"), vec![0.0; 4 * RATE]);
        let play = |sound| Order::Play(Cue::new(sound, &who, 0));
        let orders = [
            play(Sound::Coo),
            play(Sound::Coo),
            Order::Stop(Channel::Voice),
            play(Sound::Purr),
            Order::Stop(Channel::Purr),
        ];
        for (order, stretch) in orders.iter().cycle().zip(out.chunks_mut(4321)) {
            console.obey(*order);
            mixer.fill(stretch);
        }
        let sharpest =
            out.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).fold(0.0, f32::max);
        assert!(peak(&out) > 0.2 && sharpest < 0.015, "{sharpest}");
    });
}
