//! Which face draws what. A bundled face is opened only when a character falls in its ranges.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use unicode_script::{Script, UnicodeScript};

use super::face::Face;
use super::system;
use crate::keyword::is_invisible;

struct Bundled {
    bytes: &'static [u8],
    /// The characters that it may hold.
    ranges: &'static [RangeInclusive<u32>],
    face: OnceLock<Option<Arc<Face>>>,
}

macro_rules! bundled {
    ($name:literal: $($range:expr),+) => {
        Bundled { bytes: include_bytes!(concat!("../../fonts/", $name, ".ttf")), ranges: &[$($range),+], face: OnceLock::new() }
    };
}

/// In order of preference.
static BUNDLED: [Bundled; 6] = [
    bundled!("NotoSans": 0..=0x52f, 0x900..=0x97f, 0x1ab0..=0x2e7f, 0xa640..=0xabff, 0xfb00..=0xfb06, 0xfe20..=0xfe2f, 0xfffc..=0xfffd),
    bundled!("NotoSansKR": 0x1100..=0x11ff, 0x3000..=0x31ff, 0xac00..=0xd7a3, 0xff01..=0xff9f),
    bundled!("NotoSansArabic": 0x600..=0x6ff, 0x750..=0x77f, 0x870..=0x8ff, 0xfb50..=0xfdff, 0xfe70..=0xfefc),
    bundled!("NotoSansHebrew": 0x590..=0x5ff, 0xfb1d..=0xfb4f),
    bundled!("NotoSansThai": 0xe00..=0xe7f),
    bundled!("NotoEmoji": 0x203c..=0x3299, 0xfe0f..=0xfe0f, 0x1f000..=0x1faff),
];
const EMOJI: usize = 5;

impl Bundled {
    fn holding(&self, cluster: &str) -> Option<Arc<Face>> {
        cluster.chars().find(|&c| self.ranges.iter().any(|range| range.contains(&c.into())))?;
        let face = self.face.get_or_init(|| Face::new(Arc::new(self.bytes), 0).map(Arc::new));
        face.clone().filter(|face| face.holds(cluster))
    }
}

pub(super) fn bundled(cluster: &str) -> Option<Arc<Face>> {
    // This selector asks for the picture where there is also a plain sign.
    let pictured = cluster.contains('\u{fe0f}').then_some(&BUNDLED[EMOJI]);
    pictured.into_iter().chain(&BUNDLED).find_map(|font| font.holding(cluster))
}

/// Whether a character belongs to no one script, as a space or a digit does.
pub(super) fn is_neutral(c: char) -> bool {
    matches!(c.script(), Script::Common | Script::Inherited | Script::Unknown)
}

/// The face for each of some clusters, if there is one. A cluster with nothing visible in it has none.
pub(super) fn choose<'a>(clusters: impl Iterator<Item = &'a str>) -> HashMap<&'a str, Option<Arc<Face>>> {
    let (mut chosen, mut strangers) = (HashMap::new(), Vec::new());
    for cluster in clusters.filter(|cluster| !cluster.chars().all(is_invisible)) {
        chosen.entry(cluster).or_insert_with(|| {
            let face = bundled(cluster);
            strangers.extend(face.is_none().then_some(cluster));
            face
        });
    }
    chosen.extend(system::find(strangers).into_iter().map(|(cluster, face)| (cluster, Some(face))));
    chosen
}

#[cfg(test)]
#[test]
fn a_face_is_opened_only_for_a_character_that_needs_it() {
    let thai = bundled!("NotoSansThai": 0xe00..=0xe7f);
    assert!(thai.holding("A").is_none() && thai.face.get().is_none());
    assert!(thai.holding("ส").is_some());
}
