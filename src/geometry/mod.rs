//! Numbers, colours, paths and triangles. Nothing here knows about pencils or creatures.

mod bounds;
#[cfg(feature = "text")]
mod boxes;
mod builder;
mod chunk;
mod clip;
mod color;
mod cubics;
mod detail;
mod ears;
mod edges;
mod fan;
mod fill;
mod flatten;
mod frame;
pub(crate) mod lanes;
pub(crate) mod math;
mod mesh;
mod path;
mod random;
mod region;
mod ripple;
mod shapes;
mod simplify;
mod sorting;
mod trace;
mod trim;

pub use bounds::Bounds;
pub(crate) use builder::{BOIL_FRAMES, Inkings, Mark, MeshBuilder};
pub use chunk::{Chunk, Chunks};
pub(crate) use clip::Clipper;
pub use color::Color;
pub use detail::Detail;
pub(crate) use fan::Fan;
pub(crate) use fill::Filler;
pub(crate) use flatten::{Fineness, Flattener};
pub(crate) use frame::{Frame, curve, ring};
pub(crate) use glam::vec2;
pub use glam::{Affine2, Vec2};
pub use mesh::{Mesh, Vertex};
pub use path::Path;
pub(crate) use path::{Knot, Station};
pub(crate) use random::{Rng, Seed};
pub(crate) use region::Region;
pub(crate) use ripple::Ripple;
pub use shapes::Blob;
#[cfg(feature = "export")]
pub(crate) use simplify::simplified;
pub(crate) use sorting::{rank_of, sort_by_rank};
pub(crate) use trace::SampleGrid;
