//! Spoils a good input a little.

use serde_json::{Value as Json, json};

use crate::geometry::Rng;

/// Words that readers tend to trip on.
const WORDS: [&str; 36] = [
    "",
    " ",
    "0",
    "-0",
    "-1",
    "1",
    "2",
    "3",
    "0.5",
    "1e-45",
    "1e38",
    "-1e39",
    "4294967295",
    "4294967296",
    "9007199254740992",
    "18446744073709551616",
    "NaN",
    "inf",
    "none",
    "auto",
    "true",
    "null",
    "#fff",
    "#00000000",
    "transparent",
    "é",
    "\u{0}",
    "\u{202e}a",
    "👩\u{200d}🚀",
    "..",
    "1..0",
    "0..0",
    "a,,b",
    "_",
    "%",
    "plush",
];

pub(super) struct Mutator {
    pub(super) rng: Rng,
    /// Every value, key and word of the good inputs, so that a change is often one that a reader gets far with.
    values: Vec<Json>,
    words: Vec<String>,
}

impl Mutator {
    pub(super) fn new(rng: Rng, inputs: &[String]) -> Self {
        let mut values = Vec::new();
        let mut words = Vec::new();
        for input in inputs {
            if let Ok(json) = serde_json::from_str(input) {
                gather(&json, &mut values);
            }
            words.extend(input.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_owned));
        }
        words.sort();
        words.dedup();
        Self { rng, values, words }
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        ((self.rng.unit() * count as f32) as usize).min(count.saturating_sub(1))
    }

    fn word(&mut self) -> String {
        if self.rng.chance(0.5) {
            return WORDS[self.below(WORDS.len())].to_owned();
        }
        let index = self.below(self.words.len());
        self.words[index].clone()
    }

    pub(super) fn mutated(&mut self, input: &str) -> String {
        let mut text = input.to_owned();
        for _ in 0..=self.below(3) {
            text = match serde_json::from_str::<Json>(&text) {
                Ok(mut json) if self.rng.chance(0.9) && !self.values.is_empty() => {
                    self.change_value(&mut json);
                    json.to_string()
                }
                _ => self.change_text(&text),
            };
        }
        text
    }

    /// Replaces, repeats or drops one word or the mark after it, or cuts the text short there.
    fn change_text(&mut self, text: &str) -> String {
        let mut pieces: Vec<_> =
            text.split_inclusive(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect();
        if pieces.is_empty() {
            return self.word();
        }
        let [place, other] = [(); 2].map(|()| self.below(pieces.len()));
        let mark = String::from_iter(pieces[place].chars().filter(|c| !c.is_alphanumeric()));
        match self.below(10) {
            0 => pieces.truncate(place),
            1 => _ = pieces.remove(place),
            2 => pieces[place] = pieces[place].repeat(1 << self.below(12)),
            3 => pieces.insert(place, pieces[other].clone()),
            4 => pieces[place] = self.word(),
            _ => pieces[place] = self.word() + &mark,
        }
        pieces.concat()
    }

    fn change_value(&mut self, json: &mut Json) {
        let count =
            json.as_array().map(Vec::len).or(json.as_object().map(|entries| entries.len())).unwrap_or(0);
        let place = self.below(count);
        let choice = self.below(16);
        match json {
            Json::Array(items) if count > 0 => match choice {
                0 => _ = items.remove(place),
                1 => items.extend(vec![items[place].clone(); 1 << self.below(6)]),
                2 => items.swap(0, place),
                3 => *json = self.value(),
                _ => self.change_value(&mut items[place]),
            },
            Json::Object(entries) if count > 0 => {
                let key = entries.keys().nth(place).unwrap().clone();
                match choice {
                    0 => _ = entries.remove(&key),
                    1 => _ = entries.insert(self.word(), entries[&key].clone()),
                    2 => _ = entries.insert(self.word(), self.value()),
                    _ => self.change_value(&mut entries[&key]),
                }
            }
            Json::Number(number) if choice < 8 => {
                *json =
                    json!(number.as_f64().unwrap() * [0.0, -1.0, 0.01, 0.5, 2.0, 3.0, 100.0, 1e9][choice]);
            }
            _ => *json = self.value(),
        }
    }

    fn value(&mut self) -> Json {
        if self.rng.chance(0.5) {
            let word = self.word();
            return serde_json::from_str(&word).unwrap_or(word.into());
        }
        let index = self.below(self.values.len());
        self.values[index].clone()
    }
}

fn gather(json: &Json, values: &mut Vec<Json>) {
    values.push(json.clone());
    for child in json
        .as_array()
        .into_iter()
        .flatten()
        .chain(json.as_object().into_iter().flat_map(|entries| entries.values()))
    {
        gather(child, values);
    }
}
