//! [`Sketch`], the sheet that everything is drawn on.

use std::{borrow::Cow, ops::Range, sync::Arc};

use super::nib::{Course, Step};
use super::pencil::Lanes;
use super::rim::Rim;
use super::spine::Spine;
use super::{ColorMode, Drawing, Margins, Material, Outline, Palette, Pencil, Size, Warp};
use crate::geometry::{
    BOIL_FRAMES, Clipper, Color, Detail, Fan, Filler, Fineness, Inkings, MeshBuilder, Path, Region, Seed,
    Vec2,
};
use crate::{Error, Result};

/// How far from the origin a point may lie, in world units, before floats grow too coarse to draw with.
pub(super) const REACH: f32 = 10_000.0;
/// The widest line, in world units.
const WIDEST: f32 = 100.0;

/// A line that would move less than this between boil frames, in pixels, holds still.
pub(super) const STEADY_PX: f32 = 0.3;
/// In a crowd, a line or a fill of less area than this, in square pixels, is left out.
pub(super) const SPECK_PX: f32 = 0.6;
/// A line round something at least this many pixels across bows no further than this from its chords.
const BROAD_PX: f32 = 30.0;
const BROAD_SAG_PX: f32 = 0.3;
/// No path is cut finer than this for the sake of bending it.
const SHORTEST_STEP_PX: f32 = 10.0;

/// Draws paths by hand, as triangles.
///
/// Drawing calls never fail on the spot. The first bad one is remembered, the rest are skipped, and
/// [`finish`](Self::finish) returns the error.
///
/// ```
/// use menagerie::{Blob, Color, Material, Paint, Path, Size, Sketch};
///
/// let mut sketch = Sketch::new(7);
/// let apple = Blob::new([0.0, 0.0], [0.3, 0.27]).path();
/// sketch.shape(&apple, &Paint::new(Color::hex(0xd9694a), Material::Watercolor));
/// sketch.line(&Path::curve([[0.0, 0.22], [0.02, 0.33], [0.08, 0.4]]), Color::ink(), Size::L);
/// let drawing = sketch.finish()?;
/// assert!(!drawing.indices(0).is_empty());
/// # Ok::<(), menagerie::Error>(())
/// ```
pub struct Sketch {
    pub(crate) builder: MeshBuilder,
    pub(crate) detail: Detail,
    /// Within a transform, how many times finer than its level of detail the sheet is really seen.
    pub(super) magnified: f32,
    /// How many boil frames are inked.
    pub(super) frames: usize,
    /// The caller's units to one world unit.
    pub(super) scale: f32,
    pub(crate) palette: Palette,
    /// What draws lines and details, in place of the usual pencil.
    pub(crate) tool: Option<Material>,
    pub(super) contour_kind: Outline,
    line_kind: Outline,
    pub(super) wobble: f32,
    /// How much heavier than usual every line is.
    pub(crate) weight: f32,
    /// The same for the features that a tool draws.
    pub(crate) stress: f32,
    pub(crate) margins: Margins,
    /// The longest step that an outline may take, while drawing something that bends.
    pub(crate) grain: Option<f32>,
    /// The longest side inside a fill whose vertices are each to be given a colour.
    pub(super) grading: Option<f32>,
    pub(crate) warp: Option<Warp>,
    pub(crate) seed: Seed,
    calls: u64,
    error: Option<Error>,
    pub(super) spine: Spine,
    lanes: Lanes,
    pub(super) steps: Vec<Step>,
    pub(super) course: Course,
    pub(super) clipper: Clipper,
    pub(super) fan: Fan,
    pub(super) filler: Filler,
    /// Spare buffers, one for each shape that has been open at once.
    #[expect(clippy::vec_box, reason = "each is 2 KB, and moves in and out for every shape")]
    pub(super) spare: Vec<Box<(Region, Rim)>>,
}

impl std::fmt::Debug for Sketch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sketch")
            .field("detail", &self.detail)
            .field("calls", &self.calls)
            .finish_non_exhaustive()
    }
}

impl Sketch {
    /// An empty sheet. The seed chooses the hand: the same seed and calls give the same triangles.
    pub fn new(seed: u64) -> Self {
        Self {
            builder: MeshBuilder::default(),
            detail: Detail::default(),
            magnified: 1.0,
            frames: BOIL_FRAMES,
            scale: 1.0,
            palette: Palette::default(),
            tool: None,
            contour_kind: Outline::Broken,
            line_kind: Outline::Stroke,
            wobble: 1.0,
            weight: 1.0,
            stress: 1.0,
            margins: Margins::Faint,
            grain: None,
            grading: None,
            warp: None,
            seed: Seed::new(seed),
            calls: 0,
            error: None,
            spine: Spine::default(),
            lanes: Lanes::default(),
            steps: Vec::new(),
            course: Course::new(),
            clipper: Clipper::default(),
            fan: Fan::default(),
            filler: Filler::default(),
            spare: Vec::new(),
        }
    }

    /// Says how many of your units make one world unit, the height of a creature. Someone who works
    /// in pixels passes about 220 and gets the same line as a creature has. Set it before drawing.
    #[must_use]
    pub fn with_scale(mut self, units: f32) -> Self {
        self.scale = units;
        self.require((1e-6..=1e6).contains(&units), "the scale must be from 0.000001 to 1,000,000");
        self
    }

    /// Sets how finely the drawing is cut.
    #[must_use]
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Sets how far lines wander: 0 is a steady hand, 1 is usual, and 10 is the most.
    #[must_use]
    pub fn with_wobble(mut self, wobble: f32) -> Self {
        self.wobble = wobble;
        self.require((0.0..=10.0).contains(&wobble), "the wobble must be from 0 to 10");
        self
    }

    /// Sets the colour that shapes are edged in.
    #[must_use]
    pub fn with_ink(self, ink: Color) -> Self {
        Self { palette: Palette { ink, ..self.palette }, ..self }
    }

    /// Sets the colour that a shape on a bare ground is backed with. With an opacity of 0, what is behind shows.
    #[must_use]
    pub fn with_paper(self, paper: Color) -> Self {
        Self { palette: Palette { paper, ..self.palette }, ..self }
    }

    /// Chooses how much colour there is.
    #[must_use]
    pub fn with_color_mode(self, mode: ColorMode) -> Self {
        Self { palette: Palette { mode, ..self.palette }, ..self }
    }

    /// Sets the one colour of [`ColorMode::Spot`]. It is a red unless set.
    #[must_use]
    pub fn with_spot(self, spot: Color) -> Self {
        Self { palette: Palette { spot, ..self.palette }, ..self }
    }

    /// Draws every line, letter and scribble of fur with a material. [`Material::Flat`] is the usual pencil.
    ///
    /// ```
    /// use menagerie::{Color, Material, Path, Size, Sketch};
    ///
    /// let mut sketch = Sketch::new(1).with_tool(Material::Charcoal);
    /// sketch.line(&Path::curve([[0.0, 0.0], [0.5, 0.2], [1.0, 0.0]]), Color::ink(), Size::L);
    /// ```
    #[must_use]
    pub fn with_tool(self, material: Material) -> Self {
        Self { tool: material.tool().map(|_| material), ..self }
    }

    /// Chooses whether all three boil frames are inked, or only the first, as a still needs.
    #[must_use]
    pub fn with_boil(self, boil: bool) -> Self {
        Self { frames: if boil { BOIL_FRAMES } else { 1 }, ..self }
    }

    /// The switch: which kind of outline draws every contour, and which draws every line.
    #[must_use]
    pub fn with_outlines(self, contour: Outline, line: Outline) -> Self {
        Self { contour_kind: contour, line_kind: line, ..self }
    }

    /// Draws the edge of a shape.
    pub fn contour(&mut self, path: &Path, color: Color, size: Size) {
        self.outline(path, self.contour_kind, color, size);
    }

    /// Draws an open line, a dash, or a dot if the path has one point.
    pub fn line(&mut self, path: &Path, color: Color, size: Size) {
        self.outline(path, self.line_kind, color, size);
    }

    /// Draws a line of any width above zero, in your units, up to 100 world units.
    pub fn line_of_width(&mut self, path: &Path, color: Color, width: f32) {
        let width = width / self.scale;
        self.require(
            width > 0.0 && width <= WIDEST,
            "a line's width must be above zero and at most 100 world units",
        );
        self.stroke(path, self.line_kind, self.line_kind.pencil_of_width(width), color);
    }

    /// Draws a path in a named kind of outline, whatever the switch says.
    pub fn outline(&mut self, path: &Path, kind: Outline, color: Color, size: Size) {
        self.stroke(path, kind, kind.pencil(size), color);
    }

    /// The triangles, or the first thing that went wrong.
    pub fn finish(self) -> Result<Drawing> {
        let scale = self.scale;
        self.finish_at(scale)
    }

    /// The same, with so many units to a world unit.
    pub(crate) fn finish_at(mut self, scale: f32) -> Result<Drawing> {
        self.check()?;
        let frames = self.builder.file(self.frames);
        let mut mesh = self.builder.mesh();
        for vertex in &mut mesh.vertices {
            vertex.position *= scale;
        }
        Ok(Drawing { mesh: Arc::new(mesh), frames, scale })
    }

    /// Closes a layer, and hands over each stretch of what was drawn since the last.
    pub(crate) fn file(&mut self, take: impl FnMut(Inkings)) -> Result<()> {
        self.check().map(|()| self.builder.file_in_stretches(self.frames, take))
    }

    fn check(&mut self) -> Result<()> {
        if self.builder.overflowed() {
            return Err(Error::limit(
                "a path, shape or text this large or tangled",
                "4 million triangles a call",
            ));
        }
        self.error.take().map_or(Ok(()), Err)
    }

    /// Runs `draw`, and takes back all that it drew if it fails.
    pub(crate) fn attempt(&mut self, draw: impl FnOnce(&mut Self)) {
        let start = self.builder.mark();
        draw(self);
        if self.check().is_err() {
            self.error = None;
            self.builder.start_over(start);
        }
    }

    /// Changes hand, so that what follows does not depend on what came before.
    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
        self.calls = 0;
    }

    pub(crate) fn stroke(&mut self, path: &Path, kind: Outline, pencil: Pencil, color: Color) {
        if let Some((seed, paths)) = self.begin(path.as_ref()) {
            self.trace(&paths[0], kind, pencil, color, seed, 0..self.frames);
        }
    }

    /// Inks a path that is already checked and in world units, in some of the boil frames.
    pub(super) fn trace(
        &mut self,
        path: &Path,
        kind: Outline,
        pencil: Pencil,
        color: Color,
        seed: Seed,
        frames: Range<usize>,
    ) {
        if let Some(tool) = self.tool.and_then(Material::tool) {
            return self.feature_with(path, tool, pencil.width, color, seed, frames);
        }
        let color = self.palette.shown(color);
        let pencil =
            Pencil { wander: pencil.wander * self.wobble, width: pencil.width * self.weight, ..pencil };
        let samples = self.measure_line(path, pencil.fineness(self.detail));
        let passes = if kind == Outline::Broken { 3.0 } else { 1.0 };
        if !self.builder.admits(samples * 2.0 * passes * frames.len() as f32) {
            return;
        }
        let pixel = self.detail.pixel();
        self.spine.sample(self.warp, 0.5 * pencil.width / pixel);
        if self.is_speck(pencil.width) || !self.builder.admits(self.spine.length * 80.0 * frames.len() as f32)
        {
            return;
        }
        self.lanes.take(&self.spine);
        let along = (&self.spine, &self.lanes);
        let mut ink = |pencil: Pencil, color: Color, seed: &dyn Fn(usize) -> Seed, steady: bool| {
            let steady = steady && frames.len() > 1;
            for frame in frames.clone().take(if steady { 1 } else { BOIL_FRAMES }) {
                self.builder.show_in((!steady).then_some(frame));
                pencil.pass(&mut self.builder, along, seed(frame), color, self.detail);
            }
        };
        // What would not be seen to boil is inked once, for every frame.
        for (index, ghost, share) in kind.ghosts(pencil, self.spine.length, self.detail) {
            let seed = |frame: usize| seed.with(frame as u64).with(!index);
            ink(ghost, color.faded(share), &seed, self.detail.is_small());
        }
        let steady = pencil.stray(self.spine.length) < STEADY_PX * pixel;
        ink(pencil, color, &|frame| seed.with(frame as u64), steady);
        self.builder.show_in(None);
    }

    /// Whether a line of some width along the spine would hold too little ink to be seen.
    pub(super) fn is_speck(&self, width: f32) -> bool {
        let pixel = self.detail.pixel();
        self.detail.is_minute() && (self.spine.length + width) * width < SPECK_PX * pixel * pixel
    }

    /// Takes a line's path up as the spine, and returns about how many samples it will have.
    pub(super) fn measure_line(&mut self, path: &Path, fineness: Fineness) -> f32 {
        // The eye runs along the outline of a head or a body, and would catch on its facets.
        let is_broad =
            self.detail.is_small() && path.bounds().size().min_element() > BROAD_PX * self.detail.pixel();
        let sag = if is_broad { fineness.sag.min(self.detail.sag(BROAD_SAG_PX)) } else { fineness.sag };
        self.spine.measure(path, self.fitted(Fineness { sag, ..fineness }))
    }

    /// The same fineness, with steps short enough to bend with a limb and to follow the warp.
    pub(super) fn fitted(&self, fineness: Fineness) -> Fineness {
        let warping = if self.warp.is_some() { Warp::GAP } else { f32::INFINITY };
        let bending = self.grain.unwrap_or(f32::INFINITY);
        fineness.within(warping.min(bending).max(SHORTEST_STEP_PX * self.detail.pixel()))
    }

    /// The longest side inside a fill that bends. Only its outline is seen to bend, so this is longer than a step.
    pub(super) fn inner_grain(&self) -> Option<f32> {
        self.grading.or(self.grain.map(|grain| 2.2 * grain.max(SHORTEST_STEP_PX * self.detail.pixel())))
    }

    /// Opens a drawing call: checks its paths, brings them to world units and gives it a seed.
    pub(super) fn begin<'a>(&mut self, paths: &'a [Path]) -> Option<(Seed, Cow<'a, [Path]>)> {
        self.calls += 1;
        self.builder.begin_call();
        let limit = Vec2::splat(REACH * self.scale);
        let mut points = paths.iter().flat_map(|path| &path.knots).map(|knot| knot.at);
        if let Some(point) = points.find(|point| !point.abs().cmple(limit).all()) {
            self.error.get_or_insert(match point.is_finite() {
                true => Error::limit(format!("the point {point}"), "10,000 world units from the origin"),
                false => Error::invalid(format!("the point {point} is not finite")),
            });
        }
        if self.error.is_some() || self.builder.overflowed() {
            return None;
        }
        let paths = match self.scale {
            1.0 => Cow::Borrowed(paths),
            scale => paths.iter().map(|path| path.clone().mapped(|point| point / scale)).collect(),
        };
        Some((self.seed.with(self.calls), paths))
    }

    pub(super) fn require(&mut self, condition: bool, problem: &str) {
        if !condition {
            self.fail(Error::invalid(problem));
        }
    }

    pub(super) fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }
}
