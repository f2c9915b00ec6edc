//! The fonts that an SVG's text is set in: ours, whatever it asks for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use usvg::{Font, FontData, FontKey, FontResolver, FontStyle};

use crate::keyword::is_invisible;
use crate::text::face::Face;
use crate::text::fonts::{Fonts, bundled};

/// A key's lowest bits say how the face is to be bent, as each has only one weight and no italic.
pub(super) const BOLD: u64 = 1;
pub(super) const ITALIC: u64 = 2;
const STYLES: u64 = 4;
/// How many characters that no font has are named.
const NAMED: usize = 8;

pub(super) struct Typecase<'a> {
    fonts: &'a (dyn Fonts + Sync),
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    faces: Vec<Arc<dyn Face>>,
    missing: Vec<char>,
}

impl<'a> Typecase<'a> {
    pub(super) fn new(fonts: &'a (dyn Fonts + Sync)) -> Self {
        Self { fonts, used: Mutex::default() }
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Names the characters that no font has.
    pub(super) fn missing(&self) -> Option<String> {
        let missing = &self.used().missing;
        let named =
            String::from_iter(missing.iter().take(NAMED).chain((missing.len() > NAMED).then_some(&'…')));
        (!missing.is_empty()).then(|| format!("characters that no font here has ({})", named.escape_debug()))
    }

    fn holding(&self, c: char, font: &Font) -> Option<FontKey> {
        let (mut used, cluster) = (self.used(), c.to_string());
        // Each search goes through all the system's fonts, so it is given up after a few have failed.
        let is_hopeful = used.missing.len() <= NAMED && !used.missing.contains(&c);
        let installed =
            || self.fonts.others(Vec::from_iter(is_hopeful.then_some(&*cluster))).pop().map(|(_, face)| face);
        let Some(face) = bundled(&cluster, self.fonts).ok().flatten().or_else(installed) else {
            used.missing.extend(Some(c).filter(|&c| is_hopeful && !is_invisible(c) && !c.is_whitespace()));
            return None;
        };
        let index = used.faces.iter().position(|known| Arc::ptr_eq(known, &face)).unwrap_or_else(|| {
            used.faces.push(face);
            used.faces.len() - 1
        });
        let style =
            BOLD * u64::from(font.weight() >= 600) + ITALIC * u64::from(font.style() != FontStyle::Normal);
        Some(FontKey(index as u64 * STYLES + style))
    }
}

impl FontResolver for Typecase<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.holding('A', font)
    }

    fn select_fallback(&self, c: char, font: &Font, _: &[FontKey]) -> Option<FontKey> {
        self.holding(c, font)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let (data, index) = self.used().faces.get((key.0 / STYLES) as usize)?.file()?;
        Some(FontData { data, index })
    }
}
