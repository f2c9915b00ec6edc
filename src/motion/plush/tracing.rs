//! A soft toy's face as triangles. The GPU works it out for each pixel; every other output has it traced here.

use super::field::{self, Layer, Tint};
use super::visage::Visage;
use crate::geometry::{Color, Filler, Fineness, Mesh, MeshBuilder, Region, SampleGrid, Vec2, vec2};
use crate::parts::Feature;

/// The finest and the coarsest grid that a feature is sampled on, in its own units. Its thinnest line is about 0.05.
const CELLS: [f32; 2] = [0.016, 0.07];

impl Visage {
    /// The triangles of some features at rest, tied to their bones, and fine enough for so many pixels to a world unit.
    /// Its curves sag `slack` times as far as can pass for the GPU's.
    pub(crate) fn traced(&self, features: &[Feature], pixels_per_unit: f32, slack: f32) -> Mesh {
        let mut builder = MeshBuilder::default();
        for &feature in features {
            let (frame, bone) = self.features[feature as usize];
            let (start, pixel) = (builder.mark(), 1.0 / (pixels_per_unit * frame.x_axis.length()));
            match feature {
                Feature::Mouth => {
                    self.trace(&mut builder, feature, pixel, slack, |at| field::mouth(at, self))
                }
                _ => {
                    self.trace(&mut builder, feature, pixel, slack, |at| field::eye(at, feature.side(), self))
                }
            }
            for vertex in builder.since(start) {
                (vertex.position, vertex.bones) = (frame.transform_point2(vertex.position), [bone; 2]);
            }
        }
        builder.file(1);
        builder.mesh()
    }

    /// Marches round each layer of one feature and fills it, in the feature's own units.
    fn trace<const N: usize>(
        &self,
        builder: &mut MeshBuilder,
        feature: Feature,
        pixel: f32,
        slack: f32,
        layers: impl Fn(Vec2) -> [Layer; N],
    ) {
        const BLOCK: usize = 6;
        let (reach, cell) = (feature.reach(), (1.5 * pixel).clamp(CELLS[0], CELLS[1]));
        let [width, height] =
            (reach.size() / cell).to_array().map(|count| (count as usize).next_multiple_of(BLOCK));
        let place = |grid: Vec2| reach.min + grid * cell;
        let shown = layers(Vec2::ZERO).map(|Layer(_, _, opacity)| opacity > 0.004);
        let mut fields = [(); N].map(|()| SampleGrid { width, samples: vec![0; width * height] });
        for (left, bottom) in
            (0..height).step_by(BLOCK).flat_map(|y| (0..width).step_by(BLOCK).map(move |x| (x, y)))
        {
            // Most of a patch is far from any edge.
            let middle = layers(place(vec2(left as f32, bottom as f32) + BLOCK as f32 / 2.0));
            let is_even = middle
                .iter()
                .zip(shown)
                .all(|(layer, shown)| !shown || layer.0.abs() > 1.5 * BLOCK as f32 * cell);
            for (x, y) in (bottom..bottom + BLOCK).flat_map(|y| (left..left + BLOCK).map(move |x| (x, y))) {
                let here = if is_even { middle } else { layers(place(vec2(x as f32, y as f32) + 0.5)) };
                for (field, Layer(outside, ..)) in fields.iter_mut().zip(here) {
                    field.samples[y * width + x] = (128.0 - outside / cell * 64.0) as u8;
                }
            }
        }
        let (mut region, mut filler) = (Region::default(), Filler::default());
        for (index, field) in fields.iter().enumerate().filter(|&(index, _)| shown[index]) {
            let start = builder.mark();
            for shape in field.shapes((0.1 * pixel / cell).clamp(0.03, 0.3)) {
                let shape: Vec<_> = shape.into_iter().map(|ring| ring.mapped(place)).collect();
                region.trace(&shape, Fineness::of_sag(0.1 * slack * pixel.min(cell)));
                filler.fill(builder, &region, [0; 4], None);
            }
            for vertex in builder.since(start) {
                let Layer(_, tint, opacity) = layers(vertex.position)[index];
                let color = match tint {
                    Tint::Lid => self.colors[0],
                    Tint::Lip => self.colors[1],
                    Tint::Iris => self.colors[2],
                    Tint::Fixed(hex) => Color::hex(hex),
                };
                vertex.color = color.with_alpha(opacity.clamp(0.0, 1.0)).packed();
            }
        }
    }
}
