//! CSV and TSV, as spreadsheets save them.

use std::io::Read;
use std::sync::Arc;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::row::{Cells, Columns, Row, Rows, bare, is_fence, meant};
use super::text::{self, Text};
use crate::{Error, Result};

/// The later of two that do as well is taken.
const DELIMITERS: [u8; 4] = *b"|\t;,";
/// One that no text holds, for a table of one column.
const NO_DELIMITER: u8 = 0;
/// How many rows from the top the header is looked for in.
const TOP_ROWS: usize = 50;

fn reader<R: Read>(text: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text)
}

/// A cell without the space round it, or the `="…"` that keeps a spreadsheet from rounding it.
fn tidy(cell: &str) -> &str {
    let trimmed = cell.trim();
    // After a space, a quote is not one to the reader.
    let opening = if cell.starts_with(' ') && trimmed.starts_with('"') { "\"" } else { "=\"" };
    trimmed.strip_prefix(opening).and_then(|rest| rest.strip_suffix('"')).unwrap_or(trimmed)
}

fn filled(record: &StringRecord) -> usize {
    record.iter().filter(|cell| !tidy(cell).is_empty()).count()
}

fn columns(record: &StringRecord) -> Columns {
    Columns::new(record.iter().map(|cell| tidy(cell).to_owned()).collect())
}

fn top(sample: &str, delimiter: u8) -> Vec<StringRecord> {
    reader(sample.as_bytes(), delimiter).into_records().map_while(Result::ok).take(TOP_ROWS).collect()
}

/// The likeliest header of a text in which most rows have several cells.
pub(super) fn guess_header(sample: &str, has_commas: bool) -> Option<Columns> {
    let delimiters = DELIMITERS.into_iter().filter(|&delimiter| has_commas || delimiter != b',');
    let headers = delimiters.filter_map(|delimiter| {
        let mut rows = top(sample, delimiter);
        rows.retain(|row| filled(row) > 0);
        let is_table = 2 * rows.iter().filter(|row| filled(row) > 1).count() > rows.len();
        rows.into_iter().rev().max_by_key(filled).filter(|_| is_table)
    });
    headers.max_by_key(filled).map(|header| columns(&header))
}

pub(super) struct Table<'a> {
    reader: Reader<Text<'a>>,
    record: StringRecord,
    delimiter: char,
    /// How many line breaks have been inside cells.
    breaks: u64,
    pub(super) columns: Arc<Columns>,
}

impl<'a> Table<'a> {
    /// Its header is the fullest row near the top that has the column `key`, with whatever delimiter makes it so.
    pub(super) fn open(text: Text<'a>, sample: &str, key: &str) -> Result<Self> {
        let mut best: Option<((usize, usize), usize, u8)> = None;
        for delimiter in DELIMITERS {
            for (index, row) in top(sample, delimiter).iter().enumerate().rev() {
                let fullness = (filled(row), row.len());
                if row.iter().any(|cell| bare(tidy(cell)) == bare(key))
                    && best.is_none_or(|(most, ..)| fullness >= most)
                {
                    best = Some((fullness, index, if row.len() > 1 { delimiter } else { NO_DELIMITER }));
                }
            }
        }
        let Some((_, index, delimiter)) = best else {
            return Err(match guess_header(sample, true) {
                Some(header) => header.check(key).err(),
                None => top(sample, NO_DELIMITER).first().and_then(|first| columns(first).check(key).err()),
            }
            .unwrap_or_else(|| Error::invalid(format!("there is no column {key:?}"))));
        };
        let columns = Arc::new(columns(&top(sample, delimiter)[index]));
        let mut table = Self {
            reader: reader(text, delimiter),
            record: StringRecord::new(),
            delimiter: delimiter.into(),
            breaks: 0,
            columns,
        };
        for _ in 0..=index {
            table.advance()?;
        }
        Ok(table)
    }

    /// Refuses a row whose cells cannot be under the right names.
    fn check(&self, values: &[String]) -> Result<()> {
        let columns = self.columns.names.len();
        // A stray quote is closed by the next real one, and takes in the rows between.
        for cell in values.iter().filter(|cell| cell.contains('\n')) {
            let rows = cell.matches('\n').count();
            let has_odd_quote = self.record.as_slice().matches('"').count() % 2 == 1;
            if has_odd_quote && cell.matches(self.delimiter).count() >= rows * (columns - 1) {
                return Err(Error::invalid(format!(
                    "a quote is not closed, so the next {rows} lines are lost in it too"
                )));
            }
        }
        if values.len() > columns {
            return Err(Error::invalid(format!(
                "it has {} cells and the header has {columns}; put a cell that holds the separator in quotes",
                values.len()
            )));
        }
        Ok(())
    }

    /// Reads a record, and returns its number.
    fn advance(&mut self) -> Result<Option<u64>> {
        let is_read = self.reader.read_record(&mut self.record).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => text::failure(error),
            other => Error::invalid(format!("cannot read it: {other:?}")),
        });
        let ended = self.reader.get_ref().get_ref().has_run_dry;
        self.breaks += self.record.as_slice().matches('\n').count() as u64;
        // Every line ends in a break, so only a row that is cut off meets the end of the text.
        let number = self.reader.position().line() - u64::from(!ended) - self.breaks;
        text::end_row(self.reader.get_mut(), number)?;
        match is_read? {
            true if ended => {
                Err(Error::invalid("a quote is opened and never closed, so nothing after it can be read")
                    .within(format!("row {number}")))
            }
            is_read => Ok(is_read.then_some(number)),
        }
    }
}

impl Rows for Table<'_> {
    fn next_row(&mut self) -> Result<Option<Row>> {
        let names = self.columns.clone();
        while let Some(number) = self.advance()? {
            let mut values: Vec<_> = self.record.iter().map(|cell| meant(tidy(cell))).collect();
            while values.pop_if(|last| last.is_empty()).is_some() {}
            // Lists that have been joined keep their headers.
            let is_header = || {
                (0..names.names.len()).all(|place| {
                    bare(values.get(place).map_or("", String::as_str)) == bare(&names.names[place])
                })
            };
            if values.first().is_none_or(|first| is_fence(first)) || is_header() {
                continue;
            }
            let cells = self.check(&values).map(|()| Cells { columns: names, values });
            return Ok(Some(Row { number, cells }));
        }
        Ok(None)
    }
}
