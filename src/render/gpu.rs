//! Draws a scene with miniquad: one call an item, or three for a soft toy, with meshes uploaded once.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource,
    TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat,
};

use super::image::{Image, straighten};
use super::shaders::{BODY_ROWS, BONE_ROWS, FACE_ROWS, Rows, SHADERS, face_span, shader, to_clip, uniforms};
use crate::geometry::Mesh;
use crate::scene::{Background, Item, Scene, paper};
use crate::{Error, Result};

/// The columns and rows of the grid that the paper's grain is drawn on.
const SHEET_CELLS: [u16; 2] = [24, 16];

/// What drawing one frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameCost {
    /// Draw calls.
    pub calls: usize,
    /// Meshes whose vertices were sent to the GPU.
    pub vertex_uploads: usize,
    /// Items whose indices were sent, because they show other triangles than before.
    pub index_uploads: usize,
}

/// The triangles that one item shows.
struct Shown {
    buffer: BufferId,
    capacity: usize,
    count: usize,
    ranges: Vec<Range<u32>>,
}

/// A mesh on the GPU.
struct Retained {
    /// Keeps the mesh's address from being reused while it is this entry's key.
    mesh: Weak<Mesh>,
    vertices: BufferId,
    /// One for each time that the mesh appears in a scene.
    shown: Vec<Shown>,
    appearances: usize,
}

/// Draws scenes inside a miniquad pass. Ask miniquad for `sample_count: 4`.
///
/// A mesh is uploaded when it first appears, and freed once nothing else holds it.
pub struct Renderer {
    ink: Pipeline,
    paper: Pipeline,
    /// For a soft toy's fur, and for its eyes and mouth.
    fur: Pipeline,
    face: Pipeline,
    /// A grid that covers the screen: its vertices and indices.
    sheet: [BufferId; 2],
    meshes: HashMap<usize, Retained>,
    indices: Vec<u32>,
}

impl std::fmt::Debug for Renderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Renderer").field("meshes", &self.meshes.len()).finish_non_exhaustive()
    }
}

impl Renderer {
    /// Compiles the shaders.
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self> {
        let [ink, fur, face] = SHADERS;
        let vertex = [
            ("position", VertexFormat::Float2),
            ("color", VertexFormat::Short4),
            ("rig", VertexFormat::Byte4),
        ];
        let ink = pipeline(gl, ink, &[("bones", BONE_ROWS)], &vertex)?;
        let soft_rows = [("bones", BODY_ROWS), ("face", FACE_ROWS)];
        let fur = pipeline(gl, fur, &soft_rows[..1], &vertex)?;
        let face = pipeline(gl, face, &soft_rows, &vertex)?;
        let paper = pipeline(
            gl,
            [shader!("noise.glsl", "paper.vert"), shader!("noise.glsl", "paper.frag")],
            &[("sheet", 1)],
            &[("corner", VertexFormat::Float2)],
        )?;
        let sheet = sheet(gl);
        Ok(Self { ink, paper, fur, face, sheet, meshes: HashMap::new(), indices: Vec::new() })
    }

    /// Draws a scene over the whole of the current pass. A transparent one leaves what is there.
    pub fn draw(&mut self, gl: &mut dyn RenderingBackend, scene: &Scene) -> FrameCost {
        self.forget_dropped_meshes(gl);
        let mut cost = FrameCost::default();
        if let Some([r, g, b]) = scene.background.plain().map(|rgb| rgb.map(|byte| f32::from(byte) / 255.0)) {
            gl.clear(Some((r, g, b, 1.0)), None, None);
        }
        let (mut clip, mut applied) = (None, None);
        let mut clip_to = |gl: &mut dyn RenderingBackend, wanted: Option<[u32; 4]>| {
            if std::mem::replace(&mut clip, wanted) != wanted {
                let whole = [0, 0, scene.size[0], scene.size[1]];
                let [left, top, right, bottom] = wanted.unwrap_or(whole).map(|side| side as i32);
                gl.apply_scissor_rect(left, scene.size[1] as i32 - bottom, right - left, bottom - top);
            }
        };
        for item in scene.items.iter().map(Item::at_hand).filter(|item| !item.mesh.indices.is_empty()) {
            let item = &*item;
            clip_to(gl, item.clip);
            let (bindings, count) = self.upload(gl, item, &mut cost);
            let view = to_clip(scene.size) * scene.camera * item.place;
            let mut call = |pipeline: Pipeline, rows: &Rows, span: Range<usize>| {
                if applied.replace(pipeline) != Some(pipeline) {
                    gl.apply_pipeline(&pipeline);
                }
                gl.apply_bindings_from_slice(&bindings[..1], bindings[1], &[]);
                gl.apply_uniforms(UniformsSource::table(rows));
                gl.draw(span.start as i32, span.len() as i32, 1);
                cost.calls += 1;
            };
            let rows = uniforms(&item.posture, view, item.pixels_per_unit(scene.camera));
            let Some(Range { start, end }) = face_span(&item.posture) else {
                call(self.ink, &rows, 0..count);
                continue;
            };
            let spans = [(self.fur, 0..start), (self.face, start..end), (self.fur, end..count)];
            spans
                .into_iter()
                .filter(|(_, span)| !span.is_empty())
                .for_each(|(pipeline, span)| call(pipeline, &rows, span));
        }
        clip_to(gl, None);
        if scene.background == Background::Paper {
            self.draw_grain(gl, scene, &mut cost);
        }
        cost
    }

    /// Draws a scene off screen and reads it back. Call it outside any pass.
    pub fn screenshot(&mut self, gl: &mut dyn RenderingBackend, scene: &Scene) -> Image {
        // Reading a multisampled window gives aliased pixels, so this resolves a pass of its own.
        let [width, height] = scene.size;
        let [samples, pixels] = [4, 1].map(|sample_count| {
            gl.new_render_texture(TextureParams { width, height, sample_count, ..Default::default() })
        });
        let pass = gl.new_render_pass_mrt(&[samples], Some(&[pixels]), None);
        gl.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 0.0));
        self.draw(gl, scene);
        gl.end_render_pass();
        let mut upside_down = vec![0; width as usize * height as usize * 4];
        gl.texture_read_pixels(pixels, &mut upside_down);
        gl.delete_render_pass(pass);
        let mut rgba = upside_down.rchunks(width as usize * 4).collect::<Vec<_>>().concat();
        straighten(rgba.as_chunks_mut().0);
        Image { size: scene.size, rgba }
    }

    fn draw_grain(&self, gl: &mut dyn RenderingBackend, scene: &Scene, cost: &mut FrameCost) {
        let grains = scene.size.map(|side| side as f32 / paper::grain_px(scene.pixels_per_unit()));
        gl.apply_pipeline(&self.paper);
        gl.apply_bindings_from_slice(&self.sheet[..1], self.sheet[1], &[]);
        gl.apply_uniforms(UniformsSource::table(&[grains[0], grains[1], 0.0, 0.0]));
        gl.draw(0, i32::from(6 * SHEET_CELLS[0] * SHEET_CELLS[1]), 1);
        cost.calls += 1;
    }

    /// Sends whatever of an item is new. Returns its vertex and index buffers, and how many indices show.
    fn upload(
        &mut self,
        gl: &mut dyn RenderingBackend,
        item: &Item,
        cost: &mut FrameCost,
    ) -> ([BufferId; 2], usize) {
        let retained = self.meshes.entry(Arc::as_ptr(&item.mesh).addr()).or_insert_with(|| {
            cost.vertex_uploads += 1;
            let vertices = gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&item.mesh.vertices),
            );
            Retained { mesh: Arc::downgrade(&item.mesh), vertices, shown: Vec::new(), appearances: 0 }
        });
        if retained.shown.len() == retained.appearances {
            retained.shown.push(Shown {
                buffer: index_buffer(gl, 3),
                capacity: 3,
                count: 0,
                ranges: Vec::new(),
            });
        }
        let shown = &mut retained.shown[retained.appearances];
        retained.appearances += 1;
        if shown.ranges != item.posture.ranges {
            self.indices.clear();
            item.posture.slices(&item.mesh).for_each(|slice| self.indices.extend_from_slice(slice));
            if self.indices.len() > shown.capacity {
                gl.delete_buffer(shown.buffer);
                shown.capacity = self.indices.len() * 5 / 4;
                shown.buffer = index_buffer(gl, shown.capacity);
            }
            gl.buffer_update(shown.buffer, BufferSource::slice(&self.indices));
            shown.ranges.clone_from(&item.posture.ranges);
            shown.count = self.indices.len();
            cost.index_uploads += 1;
        }
        ([retained.vertices, shown.buffer], shown.count)
    }

    fn forget_dropped_meshes(&mut self, gl: &mut dyn RenderingBackend) {
        self.meshes.retain(|_, retained| {
            retained.appearances = 0;
            let held = retained.mesh.strong_count() > 0;
            if !held {
                gl.delete_buffer(retained.vertices);
                retained.shown.iter().for_each(|shown| gl.delete_buffer(shown.buffer));
            }
            held
        });
    }
}

fn sheet(gl: &mut dyn RenderingBackend) -> [BufferId; 2] {
    let [columns, rows] = SHEET_CELLS;
    let mut corners = Vec::new();
    let mut indices = Vec::new();
    for row in 0..=rows {
        for column in 0..=columns {
            let [here, below] = [0, columns + 1].map(|offset| corners.len() as u32 + u32::from(offset));
            if row < rows && column < columns {
                indices.extend([here, here + 1, below, here + 1, below + 1, below]);
            }
            corners.push([f32::from(column) / f32::from(columns), f32::from(row) / f32::from(rows)]);
        }
    }
    [
        gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&corners)),
        gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices)),
    ]
}

fn index_buffer(gl: &mut dyn RenderingBackend, capacity: usize) -> BufferId {
    gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Dynamic, BufferSource::empty::<u32>(capacity))
}

/// A pipeline that blends premultiplied colour, with no depth test.
fn pipeline(
    gl: &mut dyn RenderingBackend,
    [vertex, fragment]: [&str; 2],
    uniforms: &[(&str, usize)],
    attributes: &[(&'static str, VertexFormat)],
) -> Result<Pipeline> {
    let uniforms = uniforms
        .iter()
        .map(|&(name, rows)| UniformDesc::new(name, UniformType::Float4).array(rows))
        .collect();
    let meta = ShaderMeta { images: Vec::new(), uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta).map_err(|error| Error::Io {
        action: "compile a shader".to_owned(),
        source: std::io::Error::other(error.to_string()),
    })?;
    let over = Some(BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    ));
    let attributes: Vec<_> =
        attributes.iter().map(|&(name, format)| VertexAttribute::new(name, format)).collect();
    let params = PipelineParams { color_blend: over, alpha_blend: over, ..Default::default() };
    Ok(gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
