//! How a mouth moves through a text.

use crate::keyword::is_invisible;
use crate::{Error, Result};

const MOST_CHARACTERS: usize = 10_000;
/// At about 150 words a minute, a letter lasts this long.
const LETTER_SECONDS: f32 = 0.07;

/// A stretch of time, and how far the mouth is open in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat {
    pub(crate) character: char,
    pub(crate) seconds: f32,
    pub(crate) loudness: f32,
}

impl Beat {
    pub(crate) fn ends_sentence(&self) -> bool {
        matches!(self.character, '.' | '!' | '?' | '…' | '。' | '！' | '？' | '\n')
    }
}

/// A text as it is said.
#[derive(Clone, Debug, Default)]
pub(crate) struct Speech {
    /// With the next one last.
    beats: Vec<Beat>,
}

impl Speech {
    pub(crate) fn new(text: &str) -> Result<Self> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(Error::limit("the text", "10,000 characters"));
        }
        let mut beats = Vec::new();
        for character in text.trim().chars().filter(|&character| !is_invisible(character)) {
            let pause = Beat { character, seconds: 5.0 * LETTER_SECONDS, loudness: 0.0 };
            let beat = |&(letters, loudness): &(f32, f32)| Beat {
                character,
                seconds: LETTER_SECONDS * letters,
                loudness,
            };
            beats.extend(beats_of(character).iter().map(beat).chain(pause.ends_sentence().then_some(pause)));
        }
        beats.reverse();
        Ok(Self { beats })
    }

    /// How long it has left.
    pub(crate) fn seconds(&self) -> f32 {
        self.beats.iter().map(|beat| beat.seconds).sum()
    }

    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn beats(&self) -> impl Iterator<Item = Beat> {
        self.beats.iter().rev().copied()
    }

    /// Moves time on, and gives the loudness then, unless it has all been said.
    pub(crate) fn advance(&mut self, mut seconds: f32) -> Option<f32> {
        loop {
            let Beat { seconds: left, loudness, .. } = self.beats.last_mut()?;
            if seconds < *left {
                *left -= seconds;
                return Some(*loudness);
            }
            seconds -= *left;
            self.beats.pop();
        }
    }
}

/// Each is so many letters long. A digit, or a letter that is not in ASCII, is taken for a syllable.
fn beats_of(character: char) -> &'static [(f32, f32)] {
    match character.to_ascii_lowercase() {
        'a' => &[(1.4, 1.0)],
        'o' => &[(1.4, 0.8)],
        'e' => &[(1.2, 0.6)],
        'i' | 'u' | 'y' => &[(1.2, 0.45)],
        'm' | 'b' | 'p' => &[(1.0, 0.0)],
        'c'..='z' => &[(0.7, 0.1)],
        ',' | ';' | ':' | '—' | '、' | '，' => &[(3.0, 0.0)],
        other if other.is_whitespace() => &[(0.7, 0.0)],
        other if other.is_alphanumeric() => &[(1.3, 0.75), (0.9, 0.0)],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(text: &str) -> Vec<f32> {
        let mut speech = Speech::new(text).unwrap();
        let mut heard = Vec::from_iter(std::iter::from_fn(|| speech.advance(0.01)));
        heard.dedup();
        heard
    }

    #[test]
    fn vowels_open_the_mouth_and_lips_and_stops_shut_it() {
        assert_eq!(heard("Mama."), [0.0, 1.0, 0.0, 1.0, 0.0]);
        assert_eq!(heard("你好"), [0.75, 0.0, 0.75, 0.0]);
        assert_eq!(heard(" \u{200b}🙂"), [0.0; 0]);
    }

    #[test]
    fn it_keeps_a_speaking_pace_and_has_a_limit() {
        let seconds = Speech::new(&"the quick brown fox jumps ".repeat(30)).unwrap().seconds();
        assert!((45.0..75.0).contains(&seconds), "150 words take {seconds} s");
        assert!(Speech::new(&"a".repeat(10_001)).unwrap_err().to_string().contains("10,000"));
    }
}
