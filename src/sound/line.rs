//! A line of text, babbled in time with the mouth that would say it.

use super::repertoire::LONGEST_SECONDS;
use super::voice::{Syllable, speak};
use crate::geometry::Seed;
use crate::motion::{Beat, Speech};
use crate::recipe::Recipe;
use crate::{Error, Result};

/// A mouth that is open less than this is on a consonant.
const VOWEL: f32 = 0.2;
/// How far the pitch sinks through a sentence, and how far it lifts at the end of a question.
const DECLINE: f32 = 0.16;
const QUESTION: f32 = 0.45;

pub(crate) fn say_line(recipe: &Recipe, speech: &Speech, rate_hz: u32) -> Result<Vec<f32>> {
    if speech.seconds() > LONGEST_SECONDS {
        return Err(Error::limit(
            format!("a text that takes {:.0} s to say", speech.seconds()),
            "600 seconds",
        ));
    }
    let beats = Vec::from_iter(speech.beats());
    if beats.iter().all(|beat| beat.loudness == 0.0) {
        return Err(Error::invalid("the text has no letter or digit to say"));
    }
    let seed = Seed::new(recipe.seed());
    let mut syllables = Vec::new();
    for sentence in beats.split_inclusive(|beat| beat.ends_sentence()) {
        let is_question = sentence.last().is_some_and(|beat| matches!(beat.character, '?' | '？'));
        let last_vowel = sentence.iter().rposition(|beat| beat.loudness > VOWEL);
        for (index, beat) in sentence.iter().enumerate() {
            let pitch = 1.08 - DECLINE * index as f32 / sentence.len() as f32;
            let bend = match (last_vowel == Some(index), is_question) {
                (true, true) => 1.0 + QUESTION,
                (true, false) => 0.85,
                _ => 1.0,
            };
            syllables.push(syllable(beat, pitch, bend, seed));
        }
    }
    Ok(speak(recipe.voice(), syllables, seed).record(speech.seconds() + 0.02, rate_hz))
}

/// A letter has the same note each time, so that a word that is said twice is heard twice.
fn syllable(beat: &Beat, pitch: f32, bend: f32, seed: Seed) -> Syllable {
    let own = seed.with(u64::from(beat.character.to_ascii_lowercase())).unit();
    let pitch = pitch * (0.92 + 0.2 * own);
    let band_hz = match beat.character.to_ascii_lowercase() {
        'o' | 'u' => 750.0,
        'a' => 1200.0,
        'e' => 1800.0,
        'i' | 'y' => 2300.0,
        's' | 'z' | 'c' | 'x' | 'f' | 't' => 3200.0,
        _ => 800.0 + 1400.0 * own,
    };
    let plain =
        Syllable::new(beat.seconds, [0.97 * pitch, pitch, bend * pitch], [0.9 * band_hz, band_hz, band_hz]);
    let (level, breath) = match beat.loudness {
        0.0 => (0.0, 0.0),
        ..VOWEL => (0.35, if band_hz > 3000.0 { 0.9 } else { 0.25 }),
        loudness => (0.6 + 0.4 * loudness, 0.0),
    };
    Syllable { level, breath, rest: 0.0, edges: [0.2, 0.3], ..plain }
}
