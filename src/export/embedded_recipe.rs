//! The recipe that a PNG carries in a text chunk, and a glb in the `extras` of its scene.

use std::fmt::Display;

use png::{Decoded, DecodingError, Info, StreamingDecoder, chunk};
use serde_json::Value as Json;

use crate::recipe::{Document, FILE_LIMIT, format};
use crate::{Error, Result};

pub(super) const KEYWORD: &str = "Menagerie";
/// It holds the recipe as text, which comes through Blender unchanged where an object would not.
pub(super) const GLB_KEY: &str = "recipe";
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const GLB_SIGNATURE: &[u8] = b"glTF";
/// About what the decoder spends on keeping a chunk, however short.
const CHUNK_OVERHEAD: usize = 1024;

/// Names are left out, as one may be an e-mail address.
pub(super) fn text(mut document: Document) -> String {
    for recipe in document.creatures_mut() {
        *recipe = recipe.clone().named(None);
    }
    document.write().to_string()
}

/// Whether it is a kind of file that may.
#[cfg(feature = "package")]
pub(crate) fn carries_recipe(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG_SIGNATURE) || bytes.starts_with(GLB_SIGNATURE)
}

impl Document {
    /// Reads a JSON recipe, or the one in a PNG or a glb that [`Picture`](crate::Picture) wrote.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = bytes.as_ref();
        if bytes.starts_with(PNG_SIGNATURE) {
            Self::from_json(find_text(bytes)?)
        } else if bytes.starts_with(GLB_SIGNATURE) {
            Self::from_json(find_extra(bytes)?)
        } else {
            Self::from_json(bytes)
        }
    }
}

/// Reads only the first chunk, which is the JSON, so the size of the mesh does not matter.
fn find_extra(glb: &[u8]) -> Result<String> {
    let damaged = |reason: &dyn Display| Error::invalid(format!("this glb is damaged: {reason}"));
    let chunk = glb.split_first_chunk::<20>().and_then(|(&[.., a, b, c, d, _, _, _, _], rest)| {
        rest.get(..u32::from_le_bytes([a, b, c, d]) as usize)
    });
    let chunk = chunk.ok_or_else(|| damaged(&"it has been cut short"))?;
    let json: Json = serde_json::from_slice(chunk).map_err(|error| damaged(&error))?;
    let mut scenes = json["scenes"].as_array().into_iter().flatten();
    let text = scenes.find_map(|scene| scene["extras"][GLB_KEY].as_str().map(str::to_owned));
    text.ok_or_else(|| format::foreign("creature", ": this glb carries no recipe, or has lost it"))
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
