//! Which face draws what. A bundled face is asked for only when a character falls in its ranges.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use unicode_script::{Script, UnicodeScript};

use super::face::{Bytes, Face};
use super::file::FontFile;
use crate::keyword::is_invisible;

/// Where fonts come from.
pub(crate) trait Fonts {
    /// The bundled font of this name, or `None` for "not yet".
    fn file(&self, name: &str) -> Option<Bytes>;

    /// Faces for as many as there are of the clusters that no bundled font holds.
    fn others<'a>(&self, clusters: Vec<&'a str>) -> Vec<(&'a str, Arc<dyn Face>)>;
}

/// The fonts in the program itself, and then the system's.
pub(crate) struct Embedded;

impl Fonts for Embedded {
    fn file(&self, name: &str) -> Option<Bytes> {
        macro_rules! among {
            ($($name:literal)+) => { [$(($name, include_bytes!(concat!("../../fonts/", $name, ".ttf")))),+] };
        }
        static FILES: [(&str, &[u8]); 6] =
            among!("NotoSans" "NotoSansKR" "NotoSansArabic" "NotoSansHebrew" "NotoSansThai" "NotoEmoji");
        FILES.iter().find(|(each, _)| *each == name).map(|&(_, bytes)| Arc::new(bytes) as Bytes)
    }

    #[cfg(not(target_family = "wasm"))]
    fn others<'a>(&self, clusters: Vec<&'a str>) -> Vec<(&'a str, Arc<dyn Face>)> {
        super::system::find(clusters)
    }

    #[cfg(target_family = "wasm")]
    fn others<'a>(&self, _: Vec<&'a str>) -> Vec<(&'a str, Arc<dyn Face>)> {
        Vec::new()
    }
}

/// The face for each cluster that has something visible in it, if there is one.
pub(super) type Faces<'a> = HashMap<&'a str, Option<Arc<dyn Face>>>;

struct Bundled {
    name: &'static str,
    /// The characters that it may hold.
    ranges: &'static [RangeInclusive<u32>],
    opened: OnceLock<Arc<FontFile>>,
}

macro_rules! bundled {
    ($name:literal: $($range:expr),+) => {
        Bundled { name: $name, ranges: &[$($range),+], opened: OnceLock::new() }
    };
}

/// In order of preference.
static BUNDLED: [Bundled; 6] = [
    bundled!("NotoSans":
        0..=0x52f, 0x900..=0x97f, 0x1ab0..=0x2e7f, 0xa640..=0xabff,
        0xfb00..=0xfb06, 0xfe20..=0xfe2f, 0xfffc..=0xfffd
    ),
    bundled!("NotoSansKR": 0x1100..=0x11ff, 0x3000..=0x31ff, 0xac00..=0xd7a3, 0xff01..=0xff9f),
    bundled!("NotoSansArabic": 0x600..=0x6ff, 0x750..=0x77f, 0x870..=0x8ff, 0xfb50..=0xfdff, 0xfe70..=0xfefc),
    bundled!("NotoSansHebrew": 0x590..=0x5ff, 0xfb1d..=0xfb4f),
    bundled!("NotoSansThai": 0xe00..=0xe7f),
    bundled!("NotoEmoji": 0x203c..=0x3299, 0xfe0f..=0xfe0f, 0x1f000..=0x1faff),
];
const EMOJI: usize = 5;

/// A font that is needed has not arrived.
#[derive(Debug)]
pub(crate) struct NotYet;

impl Bundled {
    fn holding(&self, cluster: &str, fonts: &dyn Fonts) -> Result<Option<Arc<dyn Face>>, NotYet> {
        if !cluster.chars().any(|c| self.ranges.iter().any(|range| range.contains(&c.into()))) {
            return Ok(None);
        }
        let file = match self.opened.get() {
            Some(file) => file,
            None => {
                let file = fonts.file(self.name).and_then(|bytes| FontFile::new(bytes, 0)).ok_or(NotYet)?;
                self.opened.get_or_init(|| Arc::new(file))
            }
        };
        Ok(file.holds(cluster).then(|| file.clone() as Arc<dyn Face>))
    }
}

pub(crate) fn bundled(cluster: &str, fonts: &dyn Fonts) -> Result<Option<Arc<dyn Face>>, NotYet> {
    // This selector asks for the picture where there is also a plain sign.
    let pictured = cluster.contains('\u{fe0f}').then_some(&BUNDLED[EMOJI]);
    pictured.into_iter().chain(&BUNDLED).find_map(|font| font.holding(cluster, fonts).transpose()).transpose()
}

/// Whether a character belongs to no one script, as a space or a digit does.
pub(super) fn is_neutral(c: char) -> bool {
    matches!(c.script(), Script::Common | Script::Inherited | Script::Unknown)
}

/// Nothing, if a font is not there yet. Every font that is needed has been asked for by then.
pub(super) fn choose<'a>(clusters: impl Iterator<Item = &'a str>, fonts: &dyn Fonts) -> Option<Faces<'a>> {
    let mut chosen = Faces::new();
    let mut strangers = Vec::new();
    let mut waiting = false;
    for cluster in clusters.filter(|cluster| !cluster.chars().all(is_invisible)) {
        let Entry::Vacant(entry) = chosen.entry(cluster) else { continue };
        let face = bundled(cluster, fonts);
        match face {
            Ok(Some(_)) => {}
            Ok(None) => strangers.push(cluster),
            Err(NotYet) => waiting = true,
        }
        entry.insert(face.unwrap_or(None));
    }
    if waiting {
        return None;
    }
    chosen.extend(fonts.others(strangers).into_iter().map(|(cluster, face)| (cluster, Some(face))));
    Some(chosen)
}

#[cfg(test)]
#[test]
fn a_face_is_opened_only_for_a_character_that_needs_it() {
    let thai = bundled!("NotoSansThai": 0xe00..=0xe7f);
    assert!(thai.holding("A", &Embedded).unwrap().is_none() && thai.opened.get().is_none());
    assert!(thai.holding("ส", &Embedded).unwrap().is_some());
    assert!(bundled!("Unsent": 0..=0x7f).holding("A", &Embedded).is_err());
}
