//! A traced text as bytes, bit for bit, for passing between two modules of one build.

use super::Text;
use super::tracing::Blot;
use crate::geometry::{Knot, Path, Vec2, vec2};

struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }

    fn point(&mut self, point: Vec2) {
        point.to_array().into_iter().for_each(|axis| self.word(axis.to_bits()));
    }

    fn list<T>(&mut self, items: &[T], each: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| each(self, item));
    }
}

struct Reader<'a>(std::slice::Iter<'a, [u8; 4]>);

impl Reader<'_> {
    fn word(&mut self) -> Option<u32> {
        self.0.next().copied().map(u32::from_le_bytes)
    }

    fn point(&mut self) -> Option<Vec2> {
        Some(vec2(f32::from_bits(self.word()?), f32::from_bits(self.word()?)))
    }

    fn list<T, All: FromIterator<T>>(&mut self, each: impl Fn(&mut Self) -> Option<T>) -> Option<All> {
        (0..self.word()?).map(|_| each(self)).collect()
    }
}

impl Text {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let ring = |out: &mut Writer, ring: &Path| {
            out.list(&ring.knots, |out, knot| {
                out.point(knot.at);
                out.word(knot.sharp.into());
            });
        };
        let mut out = Writer(Vec::new());
        out.list(&self.blots, |out, blot| {
            out.point(blot.at);
            out.list(&blot.shapes, |out, shape| out.list(shape, ring));
        });
        out.word(self.width.to_bits());
        out.list(&self.missing, |out, cluster| {
            out.list(&Vec::from_iter(cluster.chars()), |out, &c| out.word(c.into()))
        });
        out.word(self.right_to_left.into());
        out.0
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let ring = |from: &mut Reader| {
            Some(Path {
                knots: from.list(|from| Some(Knot { at: from.point()?, sharp: from.word()? == 1 }))?,
                closed: true,
            })
        };
        let mut from = Reader(bytes.as_chunks().0.iter());
        Some(Self {
            blots: from
                .list(|from| Some(Blot { at: from.point()?, shapes: from.list(|from| from.list(ring))? }))?,
            width: f32::from_bits(from.word()?),
            missing: from.list(|from| from.list::<_, String>(|from| char::from_u32(from.word()?)))?,
            right_to_left: from.word()? == 1,
            awaited: false,
        })
    }
}

#[cfg(test)]
#[test]
fn a_text_comes_back_whole_or_not_at_all() {
    let text = Text::unlimited("שרה 8B%\u{378}\n홍");
    let bytes = text.to_bytes();
    assert_eq!(format!("{:?}", Text::from_bytes(&bytes).unwrap()), format!("{text:?}"));
    assert!(Text::from_bytes(&bytes[..bytes.len() - 1]).is_none());
}
