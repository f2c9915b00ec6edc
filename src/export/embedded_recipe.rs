//! The recipe that a PNG carries in a text chunk.

use crate::recipe::{Document, FILE_LIMIT};
use crate::{Error, Result};

pub(super) const KEYWORD: &str = "Menagerie";
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Names are left out, as one may be an e-mail address.
pub(super) fn text(mut document: Document) -> String {
    document.creatures_mut().iter_mut().for_each(|recipe| *recipe = recipe.clone().named(None));
    document.write().to_string()
}

pub(crate) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The text of a chunk, if it is ours. Other programs may have rewritten it as any of the three kinds.
fn chunk_text(kind: &[u8], data: &[u8]) -> Option<Vec<u8>> {
    let inflated = |data| miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(data, FILE_LIMIT).ok();
    match (kind, data.strip_prefix(KEYWORD.as_bytes())?) {
        (b"tEXt", [0, text @ ..]) => Some(text.to_vec()),
        (b"zTXt", [0, _, text @ ..]) => inflated(text),
        // A language and a translated keyword come before the text.
        (b"iTXt", [0, packed, _, rest @ ..]) => rest
            .splitn(3, |&byte| byte == 0)
            .nth(2)
            .and_then(|text| if *packed == 0 { Some(text.to_vec()) } else { inflated(text) }),
        _ => None,
    }
}

impl Document {
    /// Reads a JSON recipe, or the one in a PNG that [`Picture`](crate::Picture) wrote.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let Some(mut rest) = bytes.as_ref().strip_prefix(SIGNATURE) else { return Self::from_json(bytes) };
        while let Some((head, body)) = rest.split_first_chunk::<8>() {
            let length = u32::from_be_bytes([head[0], head[1], head[2], head[3]]) as usize;
            let Some((data, after)) = body.split_at_checked(length) else { break };
            if let Some(text) = chunk_text(&head[4..], data) {
                return Self::from_json(text);
            }
            rest = after.get(4..).unwrap_or_default();
        }
        Err(Error::invalid(
            "this PNG carries no recipe; it was not made by Menagerie, or has since lost its text",
        ))
    }
}
