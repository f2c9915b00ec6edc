//! Breaking a line where Unicode allows it, and between characters where a word alone is too wide.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// The most ems in a line of a caption that has one, two or three lines. Three of the last width are as small
/// as a name on a card can be and still be read.
const CAPTION_EMS: [f32; 3] = [13.0, 19.0, 19.0];
/// What ends a caption that has been cut short.
pub(super) const ELLIPSIS: &str = "…";

/// Something that is never broken.
struct Piece<'a> {
    text: &'a str,
    width: f32,
    /// Without the spaces after it, which hang off the end of a line.
    last_width: f32,
}

fn pieces(line: &str, widest: f32, measure: impl Fn(&str) -> f32) -> Vec<Piece<'_>> {
    let piece = |text| Piece { text, width: measure(text), last_width: measure(text.trim_end()) };
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(line) {
        let word = piece(&line[start..end]);
        if word.last_width > widest {
            pieces.extend(word.text.graphemes(true).map(piece));
        } else {
            pieces.push(word);
        }
        start = end;
    }
    pieces
}

/// Puts as much on each line as fits.
fn fill(pieces: &[Piece], widest: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for piece in pieces {
        if !line.is_empty() && piece.last_width > 0.0 && used + piece.last_width > widest {
            lines.push(std::mem::take(&mut line).trim_end().to_owned());
            used = 0.0;
        }
        line.push_str(piece.text);
        used += piece.width;
    }
    lines.push(line);
    lines
}

/// A line as lines that are no wider than some measure.
pub(crate) fn wrapped(line: &str, widest: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    fill(&pieces(line, widest, measure), widest)
}

/// A name as few lines of even width. `measure` gives ems.
pub(super) fn caption(name: &str, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let [.., widest] = CAPTION_EMS;
    let pieces = pieces(name, widest, measure);
    for (index, most_ems) in CAPTION_EMS.into_iter().enumerate() {
        let count = index + 1;
        if fill(&pieces, most_ems).len() <= count {
            let widths = (1..=4 * most_ems as u16).map(|quarters| f32::from(quarters) / 4.0);
            let mut fillings = widths.map(|width| fill(&pieces, width));
            return fillings.find(|lines| lines.len() <= count).unwrap_or_default();
        }
    }
    let mut lines = fill(&pieces, widest);
    lines.truncate(CAPTION_EMS.len());
    lines[CAPTION_EMS.len() - 1].push_str(ELLIPSIS);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of(name: &str) -> Vec<String> {
        caption(name, |text| text.chars().map(|c| if c < '\u{1100}' { 0.5 } else { 1.0 }).sum())
    }

    #[test]
    fn a_name_breaks_at_spaces_at_hyphens_and_between_ideographs() {
        assert_eq!(lines_of("Ada Lovelace"), ["Ada Lovelace"]);
        assert_eq!(
            lines_of("Ada Augusta King, Countess of Lovelace"),
            ["Ada Augusta King,", "Countess of Lovelace"]
        );
        assert_eq!(
            lines_of("Anne-Marie-Louise-Featherstonehaugh"),
            ["Anne-Marie-Louise-", "Featherstonehaugh"]
        );
        // A full stop never starts a line.
        assert_eq!(lines_of("寿限無寿限無五劫。擦切海砂利水魚"), ["寿限無寿限無五劫。", "擦切海砂利水魚"]);
    }

    #[test]
    fn a_name_with_nowhere_to_break_is_broken_anyway_and_then_cut_short() {
        assert_eq!(lines_of(&"a".repeat(60)), ["a".repeat(30), "a".repeat(30)]);
        assert_eq!(lines_of(&"a".repeat(256)), ["a".repeat(38), "a".repeat(38), "a".repeat(38) + "…"]);
    }
}
