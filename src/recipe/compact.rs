//! JSON files that are built in, with what only people need taken out as they are compiled. A web page is the lighter for it.

/// The bytes of a JSON file, without its white space and its `//` comments.
macro_rules! include_compact {
    ($path:expr) => {{
        const WHOLE: &[u8] = include_bytes!($path);
        const LENGTH: usize = $crate::recipe::compact::compact::<{ WHOLE.len() }>(WHOLE).1;
        const COMPACT: [u8; LENGTH] = $crate::recipe::compact::compact(WHOLE).0;
        &COMPACT as &[u8]
    }};
}
pub(crate) use include_compact;

/// What is left of a file whose strings hold no escaped quote, and how long that is.
pub(crate) const fn compact<const ROOM: usize>(whole: &[u8]) -> ([u8; ROOM], usize) {
    let mut kept = [0; ROOM];
    let (mut length, mut index) = (0, 0);
    let (mut is_quoted, mut is_comment) = (false, false);
    while index < whole.len() {
        let byte = whole[index];
        is_comment = is_comment && byte != b'\n' || byte == b'/' && !is_quoted;
        is_quoted ^= byte == b'"' && !is_comment;
        if is_quoted || !is_comment && byte > b' ' {
            kept[length] = byte;
            length += 1;
        }
        index += 1;
    }
    (kept, length)
}
