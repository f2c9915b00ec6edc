//! What flags need of the world.

use std::fs::File;
use std::io::{self, Read, Write};

use crate::recipe::FILE_LIMIT;

/// Where files come from, and where warnings go. By default, the disk and standard error.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// A file's bytes, up to just past the limit on its size.
    pub read: fn(&str) -> io::Result<Vec<u8>>,
    /// Tells the user of something amiss.
    pub warn: fn(&str),
}

impl Default for Host {
    fn default() -> Self {
        Self { read, warn: |warning| _ = writeln!(io::stderr(), "warning: {warning}") }
    }
}

fn read(path: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
