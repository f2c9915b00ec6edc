//! The recipe that a PNG carries in a text chunk.

use png::{Decoded, DecodingError, Info, StreamingDecoder, chunk};

use crate::recipe::{Document, FILE_LIMIT, format};
use crate::{Error, Result};

pub(super) const KEYWORD: &str = "Menagerie";
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// About what the decoder spends on keeping a chunk, however short.
const CHUNK_OVERHEAD: usize = 1024;

/// Names are left out, as one may be an e-mail address.
pub(super) fn text(mut document: Document) -> String {
    for recipe in document.creatures_mut() {
        *recipe = recipe.clone().named(None);
    }
    document.write().to_string()
}

pub(crate) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

impl Document {
    /// Reads a JSON recipe, or the one in a PNG that [`Picture`](crate::Picture) wrote.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = bytes.as_ref();
        if is_png(bytes) { Self::from_json(find_text(bytes)?) } else { Self::from_json(bytes) }
    }
}

/// Reads as far as our chunk. The pixels are stepped over and never unpacked, so their number does not
/// matter.
fn find_text(mut bytes: &[u8]) -> Result<String> {
    let mut decoder = StreamingDecoder::new();
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_ignore_crc(true);
    let mut kept = 0_usize;
    while !bytes.is_empty() {
        let (used, event) = decoder
            .update(bytes, None)
            .map_err(|error| Error::invalid(format!("this PNG is damaged: {error}")))?;
        bytes = &bytes[used..];
        match (event, decoder.info()) {
            (Decoded::ChunkBegin(length, chunk::tEXt | chunk::zTXt | chunk::iTXt | chunk::eXIf), _) => {
                kept = (kept + CHUNK_OVERHEAD).saturating_add(length as usize);
                if kept > FILE_LIMIT {
                    return Err(Error::limit("the text in this PNG", "64 MiB"));
                }
            }
            (Decoded::ChunkComplete(chunk::IEND), _) => break,
            (Decoded::ChunkComplete(_), Some(info)) => {
                let unreadable = "the recipe in this PNG is damaged, or unpacks to more than 64 MiB";
                if let Some(text) = newest_text(info).map_err(|_| Error::invalid(unreadable))? {
                    return Ok(text);
                }
            }
            _ => {}
        }
    }
    Err(format::foreign("creature", ": this PNG carries no recipe, or has lost it"))
}

/// The text of the chunk just read, if it is ours. Other programs may have rewritten it as any of the three
/// kinds.
fn newest_text(info: &Info) -> Result<Option<String>, DecodingError> {
    if let Some(chunk) = info.uncompressed_latin1_text.last().filter(|chunk| chunk.keyword == KEYWORD) {
        return Ok(Some(as_utf8(chunk.text.clone())));
    }
    if let Some(mut chunk) =
        info.compressed_latin1_text.last().filter(|chunk| chunk.keyword == KEYWORD).cloned()
    {
        chunk.decompress_text_with_limit(FILE_LIMIT)?;
        return Ok(Some(as_utf8(chunk.get_text()?)));
    }
    if let Some(mut chunk) = info.utf8_text.last().filter(|chunk| chunk.keyword == KEYWORD).cloned() {
        chunk.decompress_text_with_limit(FILE_LIMIT)?;
        return chunk.get_text().map(Some);
    }
    Ok(None)
}

/// Many programs put UTF-8 in the two kinds of chunk that are meant for Latin-1.
fn as_utf8(latin1: String) -> String {
    String::from_utf8(latin1.chars().map(|c| c as u8).collect()).unwrap_or(latin1)
}
