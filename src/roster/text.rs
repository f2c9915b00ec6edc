//! A list's text, decoded a block at a time.

use std::io::{self, BufRead, Cursor, Read, Take};

use crate::decoding::{NOT_TEXT, decode_some};
use crate::{Error, Result};

const BLOCK: u64 = 1 << 16;
/// About how much is read to tell what kind of list it is.
const SAMPLE: usize = 1 << 18;
const LONGEST_ROW: u64 = 1 << 20;

/// UTF-8 whose lines all end in `\n`, the last one too. It runs dry within a row that is too long.
pub(super) type Text<'a> = Take<Decoder<'a>>;

pub(super) struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    /// The first few bytes, and those that have been read but make no whole character yet.
    start: Vec<u8>,
    pending: Vec<u8>,
    ready: Cursor<Vec<u8>>,
    last: char,
    lines: u64,
    is_done: bool,
    /// Whether more has been asked for than there is.
    pub(super) has_run_dry: bool,
}

/// The text, and a copy of its first lines.
pub(super) fn open<'a>(source: impl Read + 'a) -> Result<(Text<'a>, String)> {
    let mut decoder = Decoder {
        source: Box::new(source),
        start: Vec::new(),
        pending: Vec::new(),
        ready: Cursor::default(),
        last: '\n',
        lines: 0,
        is_done: false,
        has_run_dry: false,
    };
    let mut sample = String::new();
    while sample.len() < SAMPLE && !decoder.is_done {
        sample += &decoder.block().map_err(failure)?;
    }
    decoder.ready = Cursor::new(sample.clone().into_bytes());
    Ok((decoder.take(LONGEST_ROW), sample))
}

/// Is called after each row. It refuses one that used up its room, and makes room for the next.
pub(super) fn end_row(text: &mut Text, row: u64) -> Result<()> {
    if text.limit() == 0 {
        return Err(Error::limit(
            format!("row {row}, which may have a quote that is never closed,"),
            "1 MiB",
        ));
    }
    text.set_limit(LONGEST_ROW);
    Ok(())
}

pub(super) fn failure(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| Error::invalid(format!("cannot read it: {error}")))
}

impl Decoder<'_> {
    fn block(&mut self) -> io::Result<String> {
        let is_last = self.source.by_ref().take(BLOCK).read_to_end(&mut self.pending)? < BLOCK as usize;
        if self.start.is_empty() {
            self.start.extend(self.pending.iter().take(4));
        }
        let (decoded, used) = decode_some(&self.start, &self.pending);
        self.pending.drain(..used);
        let mut text = String::with_capacity(decoded.len());
        for c in decoded.chars().filter(|&c| c != '\u{feff}') {
            match (std::mem::replace(&mut self.last, c), c) {
                ('\r', '\n') => {}
                (_, '\r') => text.push('\n'),
                _ => text.push(c),
            }
        }
        self.lines += text.matches('\n').count() as u64;
        if self.pending.len() > if is_last { 0 } else { 3 } {
            return Err(io::Error::other(match self.start[..] {
                [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                    Error::invalid("it is a workbook or an archive; save the sheet as CSV UTF-8")
                }
                _ => Error::invalid(NOT_TEXT).within(format!("line {}", self.lines + 1)),
            }));
        }
        if is_last && !matches!(self.last, '\r' | '\n') {
            text.push('\n');
        }
        self.is_done = is_last;
        Ok(text)
    }
}

impl BufRead for Decoder<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.ready.fill_buf()?.is_empty() && !self.is_done {
            self.ready = Cursor::new(self.block()?.into_bytes());
        }
        self.ready.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.ready.consume(amount);
    }
}

impl Read for Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.has_run_dry = self.fill_buf()?.is_empty();
        self.ready.read(buffer)
    }
}
