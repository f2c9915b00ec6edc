//! The fonts that an SVG's text is set in: ours, whatever it asks for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use usvg::{Font, FontData, FontKey, FontResolver, FontStyle};

use crate::text::face::Face;
use crate::text::fonts::{Fonts, choose};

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
    is_waiting: bool,
}

impl<'a> Typecase<'a> {
    pub(super) fn new(fonts: &'a (dyn Fonts + Sync)) -> Self {
        Self { fonts, used: Mutex::default() }
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The characters that no font has, and whether a font has yet to come.
    pub(super) fn finish(&self) -> (Option<String>, bool) {
        let Used { missing, is_waiting, .. } = &*self.used();
        let named =
            String::from_iter(missing.iter().take(NAMED).chain((missing.len() > NAMED).then_some(&'…')));
        (
            (!missing.is_empty()).then(|| format!("characters that no font has ({})", named.escape_debug())),
            *is_waiting,
        )
    }

    fn holding(&self, c: char, font: &Font) -> Option<FontKey> {
        let mut used = self.used();
        if used.missing.len() > NAMED || used.missing.contains(&c) {
            // Each search goes through all the system's fonts.
            crate::text::fonts::bundled(&c.to_string(), self.fonts).ok()??;
        }
        let cluster = c.to_string();
        let chosen = choose([&*cluster].into_iter(), self.fonts);
        used.is_waiting |= chosen.is_none();
        let Some(face) = chosen?.into_values().next()? else {
            used.missing.push(c);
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
