//! Type in a browser. The app asks the page for a text, and the page runs a second module, which asks it for
//! fonts.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use unicode_segmentation::UnicodeSegmentation;

use super::bridge::{ask, report_panics, send};
use crate::app::platform::service::Service;
use crate::app::platform::{self, outlines};
use crate::geometry::{SampleGrid, Vec2};
use crate::text::face::{Bytes, Coverage, EM_PX, Face, Glyph};
use crate::text::fonts::Fonts;
use crate::text::setting::{Arrange, set};
use crate::text::{Text, Typesetter};

/// The most clusters that the browser paints at once, which keeps its canvas small.
const MOST_PAINTED: usize = 24;

/// A text is blank until the module and its fonts have arrived. The app is then told to set it again.
pub(crate) const TYPESETTER: Typesetter = Typesetter(|text, arrange| {
    request(text, arrange).unwrap_or(Text { blots: Vec::new(), width: 0.0, missing: Vec::new() })
});

/// Whatever a text needs, in any arrangement, is sent for unless it has been before.
pub(crate) fn fonts_for(text: &str) -> platform::Fonts {
    match request(text, Arrange::Caption) {
        Some(_) => platform::Fonts::Here,
        None if ask(Service::FontsFailed, "").is_some() => platform::Fonts::Failed,
        None => platform::Fonts::Coming,
    }
}

/// A request is one of these, and then the text.
const AS_GIVEN: &str = "<";
const CAPTION: &str = "^";

fn request(text: &str, arrange: Arrange) -> Option<Text> {
    let mark = if arrange == Arrange::Caption { CAPTION } else { AS_GIVEN };
    outlines::decode(&send(Service::Typeset, &format!("{mark}{text}"), &[])?)
}

/// The second module's side: sets the text that the page holds.
pub fn typeset() {
    report_panics();
    let request = ask(Service::Request, "").unwrap_or_default();
    let Some((mark, text)) = request.split_at_checked(1) else { return };
    let arrange = if mark == CAPTION { Arrange::Caption } else { Arrange::AsGiven };
    if let Some(text) = set(text, arrange, &Fetched) {
        send(Service::Outlines, "", &outlines::encode(&text));
    }
}

struct Fetched;

impl Fonts for Fetched {
    fn file(&self, name: &str) -> Option<Bytes> {
        Some(Arc::new(send(Service::Font, name, &[])?))
    }

    fn others<'a>(&self, clusters: Vec<&'a str>) -> Vec<(&'a str, Arc<dyn Face>)> {
        let face: Arc<dyn Face> = Arc::new(BrowserFace::default());
        clusters
            .into_iter()
            .filter(|cluster| ask(Service::CanPaint, cluster).is_some())
            .map(|cluster| (cluster, face.clone()))
            .collect()
    }
}

/// The browser's own fonts. Whatever it paints in one go is one glyph.
#[derive(Default)]
struct BrowserFace(Mutex<Vec<Coverage>>);

impl BrowserFace {
    /// The reply is the corner, the width and the advance in pixels, as four integers, and then the samples.
    fn paint(&self, text: &str) -> Option<Glyph> {
        let reply = send(Service::Paint, text, &[EM_PX as u8])?;
        let (head, samples) = reply.split_first_chunk::<16>()?;
        let [x, y, width, advance] =
            std::array::from_fn(|index| i32::from_le_bytes(head.as_chunks().0[index]));
        let mut painted = self.0.lock().ok()?;
        painted.push(Coverage {
            corner: [x, y],
            field: SampleGrid { width: width as usize, samples: samples.to_vec() },
        });
        Some(Glyph { id: painted.len() as u16 - 1, offset: Vec2::ZERO, advance: advance as f32 / EM_PX })
    }
}

impl Face for BrowserFace {
    fn shape(&self, line: &str, run: Range<usize>, backward: bool) -> Option<Vec<Glyph>> {
        let clusters: Vec<_> = line[run].graphemes(true).collect();
        let mut glyphs = clusters
            .chunks(MOST_PAINTED)
            .map(|chunk| self.paint(&chunk.concat()))
            .collect::<Option<Vec<_>>>()?;
        if backward {
            glyphs.reverse();
        }
        Some(glyphs)
    }

    fn coverage(&self, glyph: u16) -> Option<Coverage> {
        self.0.lock().ok()?.get(usize::from(glyph)).cloned()
    }
}
