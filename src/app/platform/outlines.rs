//! A traced text as bytes, bit for bit, for passing between two modules of one build.

use crate::geometry::{Knot, Path, Vec2, vec2};
use crate::text::Text;
use crate::text::tracing::Blot;

pub(super) fn encode(text: &Text) -> Vec<u8> {
    let mut out = Writer(Vec::new());
    out.list(&text.blots, Writer::blot);
    out.word(text.width.to_bits());
    out.list(&text.missing, |out, cluster| out.string(cluster));
    out.0
}

/// Nothing, if the bytes end too soon.
pub(super) fn decode(bytes: &[u8]) -> Option<Text> {
    let mut from = Reader(bytes.as_chunks().0.iter());
    Some(Text {
        blots: from.list(Reader::blot)?,
        width: f32::from_bits(from.word()?),
        missing: from.list(Reader::string)?,
    })
}

struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        for item in items {
            write(self, item);
        }
    }

    fn string(&mut self, string: &str) {
        self.list(&Vec::from_iter(string.chars()), |out, &c| out.word(c.into()));
    }

    fn point(&mut self, point: Vec2) {
        self.word(point.x.to_bits());
        self.word(point.y.to_bits());
    }

    fn ring(&mut self, ring: &Path) {
        self.list(&ring.knots, |out, knot| {
            out.point(knot.at);
            out.word(knot.sharp.into());
        });
    }

    fn blot(&mut self, blot: &Blot) {
        self.point(blot.at);
        self.list(&blot.shapes, |out, shape| out.list(shape, Self::ring));
    }
}

struct Reader<'a>(std::slice::Iter<'a, [u8; 4]>);

impl Reader<'_> {
    fn word(&mut self) -> Option<u32> {
        self.0.next().copied().map(u32::from_le_bytes)
    }

    fn list<T, All: FromIterator<T>>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<All> {
        (0..self.word()?).map(|_| read(self)).collect()
    }

    fn string(&mut self) -> Option<String> {
        self.list(|from| char::from_u32(from.word()?))
    }

    fn point(&mut self) -> Option<Vec2> {
        Some(vec2(f32::from_bits(self.word()?), f32::from_bits(self.word()?)))
    }

    fn ring(&mut self) -> Option<Path> {
        let knots =
            self.list(|from| Some(Knot { at: from.point()?, sharp: from.word()? == 1, control: false }))?;
        Some(Path { knots, closed: true })
    }

    fn blot(&mut self) -> Option<Blot> {
        Some(Blot { at: self.point()?, shapes: self.list(|from| from.list(Self::ring))? })
    }
}

#[cfg(test)]
#[test]
fn a_text_comes_back_whole_or_not_at_all() {
    let text = Text::new("שרה 8B%\u{378}\n홍").unwrap();
    let bytes = encode(&text);
    assert_eq!(format!("{:?}", decode(&bytes).unwrap()), format!("{text:?}"));
    assert!(decode(&bytes[..bytes.len() - 1]).is_none());
}
