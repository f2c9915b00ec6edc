//! A glTF's numbers: its one buffer, and the accessors into that.

use std::collections::BTreeMap;
use std::io;

use bytemuck::Pod;
use gltf::binary::{Glb, Header};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::{Target, View};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Buffer, Extras, Index, Root};
use serde_json::Value as Json;

pub(super) trait Component: Pod {
    const TYPE: ComponentType;
}

macro_rules! components {
    ($($number:ty = $name:ident),+) => {
        $(impl Component for $number { const TYPE: ComponentType = ComponentType::$name; })+
    };
}

components!(u8 = U8, i16 = I16, u16 = U16, u32 = U32, f32 = F32);

/// How an accessor's numbers are meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning {
    Plain,
    /// Whole numbers that stand for shares.
    Normalized,
    /// Floats whose least and greatest have to be stated.
    Bounded,
}

#[derive(Default)]
pub(super) struct Store {
    pub(super) root: Root,
    bytes: Vec<u8>,
    /// The accessors of the view that is being written, by their width and their content.
    known: BTreeMap<(usize, Meaning, Vec<u8>), Index<Accessor>>,
    view_start: usize,
}

impl Store {
    /// Adds to the view that is being written, unless that has the same already.
    pub(super) fn add<T: Component, const N: usize>(
        &mut self,
        rows: &[[T; N]],
        meaning: Meaning,
    ) -> Index<Accessor> {
        self.add_bytes(bytemuck::cast_slice(rows.as_flattened()), T::TYPE, N, meaning)
    }

    /// Adds a view that holds one attribute, or the indices.
    pub(super) fn add_view<T: Component, const N: usize>(
        &mut self,
        rows: &[[T; N]],
        meaning: Meaning,
        target: Target,
    ) -> Index<Accessor> {
        let accessor = self.add(rows, meaning);
        self.end_view(Some(target));
        accessor
    }

    fn add_bytes(
        &mut self,
        bytes: &[u8],
        component: ComponentType,
        width: usize,
        meaning: Meaning,
    ) -> Index<Accessor> {
        *self.known.entry((width, meaning, bytes.to_vec())).or_insert_with(|| {
            let offset = self.bytes.len() - self.view_start;
            self.bytes.extend(bytes);
            self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
            let extreme = |pick: fn(f32, f32) -> f32| {
                let floats = bytes.as_chunks().0.iter().map(|&four| f32::from_ne_bytes(four));
                let columns =
                    (0..width).filter_map(|column| floats.clone().skip(column).step_by(width).reduce(pick));
                (meaning == Meaning::Bounded).then(|| columns.map(shortest).collect())
            };
            self.root.push(Accessor {
                buffer_view: Some(Index::new(self.root.buffer_views.len() as u32)),
                byte_offset: Some(offset.into()),
                count: (bytes.len() / (width * component.size())).into(),
                component_type: Valid(GenericComponentType(component)),
                type_: Valid(match width {
                    1 => Type::Scalar,
                    3 => Type::Vec3,
                    4 => Type::Vec4,
                    _ => Type::Mat4,
                }),
                min: extreme(f32::min),
                max: extreme(f32::max),
                normalized: meaning == Meaning::Normalized,
                name: None,
                sparse: None,
                extensions: None,
                extras: None,
            })
        })
    }

    pub(super) fn end_view(&mut self, target: Option<Target>) {
        self.root.push(View {
            buffer: Index::new(0),
            byte_offset: Some(self.view_start.into()),
            byte_length: (self.bytes.len() - self.view_start).into(),
            byte_stride: None,
            target: target.map(Valid),
            name: None,
            extensions: None,
            extras: None,
        });
        self.view_start = self.bytes.len();
        self.known.clear();
    }

    pub(super) fn into_glb(mut self) -> io::Result<Vec<u8>> {
        let byte_length = self.bytes.len().into();
        self.root.push(Buffer { byte_length, uri: None, name: None, extensions: None, extras: None });
        // The length is worked out as it is written.
        let header = Header { magic: *b"glTF", version: 2, length: 0 };
        Glb { header, json: self.root.to_vec()?.into(), bin: Some(self.bytes.into()) }
            .to_vec()
            .map_err(io::Error::other)
    }
}

/// A number in the fewest digits that give it back.
pub(super) fn shortest(number: f32) -> Json {
    number.to_string().parse().unwrap_or_default()
}

pub(super) fn extras(json: &Json) -> Extras {
    serde_json::value::to_raw_value(json).ok()
}
