//! Painting a shape: spill, base, texture, pattern, shade, edge.

use std::ops::Range;

use super::brush::{Brush, Calm};
use super::dabs;
use super::linework::{Line, USUAL_WIDTH};
use super::palette::{brownness, density_of, value};
use super::rim::Rim;
use super::sketch::SPECK_PX;
use super::{ColorMode, Density, Ground, LIGHT, Material, Outline, Paint, Pattern, Pencil, Size, Sketch};
use crate::geometry::math::{direction, lerp};
use crate::geometry::{Blob, Color, Mark, Path, Region, Seed, Vec2};

/// A shape thinner than this, in world units or in pixels, is too small to hold marks.
const SLIVER: f32 = 0.016;
const SLIVER_PX: f32 = 5.0;
/// On a thinner shape than this, in pixels, the contour would cover most of the shade.
const UNSHADED_PX: f32 = 6.5;

/// A shape that is open: whatever is drawn until it is closed gets clipped to it.
pub(crate) struct OpenShape {
    pub(super) shape: Box<(Region, Rim)>,
    pub(super) start: Mark,
    /// The vertices of its fill.
    pub(super) fill: Range<usize>,
    pub(super) seed: Seed,
    offset: Vec2,
    /// The paint, if it lays any marks.
    pub(super) paint: Option<Paint>,
}

impl OpenShape {
    /// Makes it ready for a tool's marks, and returns whether there is anything to lay them on.
    pub(super) fn feel(&mut self) -> bool {
        self.shape.0.index(Vec2::ZERO);
        self.shape.0.thickness() > 0.002
    }
}

impl Sketch {
    /// Draws a whole shape: construction lines if its material lets them show, the fill, the edge.
    ///
    /// Pass one path, or a slice of them for a shape with holes.
    pub fn shape(&mut self, shape: &(impl AsRef<[Path]> + ?Sized), paint: &Paint) {
        let open = self.open_constructed(shape.as_ref(), paint, &[]);
        self.close(open);
        for path in shape.as_ref() {
            self.edge(path, paint, Size::M);
        }
    }

    /// Fills a shape, with no edge. An open path is filled as if it were closed.
    pub fn paint(&mut self, shape: &(impl AsRef<[Path]> + ?Sized), paint: &Paint) {
        let open = self.open_painted(shape.as_ref(), paint, &[]);
        self.close(open);
    }

    /// Draws a contour as the paint's material would: gritty in charcoal, swelling in ink.
    pub fn edge(&mut self, path: &Path, paint: &Paint, size: Size) {
        let edge = &paint.material.medium().edge;
        let usual = self.contour_kind.pencil(size);
        // The hand lightens on small things, which a full line would fill in.
        let pressure = (0.58 + path.bounds().size().element_sum() / self.scale * 0.6).min(1.08);
        if let Some(tool) = paint.tool() {
            return self.contour_with(path, tool, paint.color, usual.width / USUAL_WIDTH * pressure);
        }
        let pencil = Pencil {
            width: usual.width * edge.weight * pressure,
            breath: edge.breath,
            grit: usual.grit * edge.grit,
            lean: edge.lean,
            ..usual
        };
        let kind = if edge.ghosts { self.contour_kind } else { Outline::Stroke };
        self.stroke(path, kind, pencil, self.palette.ink.mix(paint.color.deeper(0.85), edge.tint));
    }

    /// Lays a pattern over a path and some way past it, for whoever is painting to clip.
    pub(crate) fn pattern(&mut self, path: &Path, pattern: Pattern, color: Color) {
        let Some(mut open) = self.open_clip(path.as_ref()) else { return };
        open.shape.0.index(Vec2::ZERO);
        let paint = self.in_hand(color);
        let mut brush = self.brush(&mut open, &paint, &[]);
        brush.confined = false;
        pattern.lay(&mut brush, paint.tool(), color);
        self.spare.push(open.shape);
    }

    /// Runs `draw`, and keeps only what falls inside the shape.
    pub fn within(&mut self, shape: &(impl AsRef<[Path]> + ?Sized), draw: impl FnOnce(&mut Self)) {
        let open = self.open_clip(shape.as_ref());
        draw(self);
        self.close(open);
    }

    /// A soft light that adds its colour to whatever lies behind it.
    pub fn glow(&mut self, center: impl Into<Vec2>, radius: f32, color: Color) {
        let start = self.builder.mark();
        self.mist(center.into(), Vec2::splat(radius), color);
        for vertex in self.builder.since(start) {
            vertex.additive = 1;
        }
    }

    /// A soft oval of colour, or as near as the tool comes to one.
    pub(crate) fn haze(&mut self, center: Vec2, radii: Vec2, color: Color) {
        match self.tool {
            Some(_) => self.glaze(
                &Blob::new(center, radii * 0.66).with_lumps(1.0).with_seed(center.x.to_bits().into()).path(),
                color.faded(0.6),
            ),
            None => self.mist(center, radii, color),
        }
    }

    /// An oval of colour that is rubbed in, whatever the tool, and so evens out the marks under it.
    pub(crate) fn rub(&mut self, center: Vec2, radii: Vec2, color: Color) {
        match self.tool.and_then(Material::tool) {
            Some(tool) if tool.toneless => {}
            Some(tool) => {
                // As much as the tool's marks and its rubbing leave on the rest of the skin.
                let rubbed = lerp(tool.rubbed[1], tool.rubbed[2], value(color));
                let strength = 0.3 + 0.7 * rubbed.max(0.94 * brownness(color));
                let pigment = self.palette.paper.mix(tool.pigment(self.palette, color), strength);
                self.mist(center, radii, pigment.with_alpha(color.alpha()));
            }
            None => self.mist(center, radii, color),
        }
    }

    /// An oval of colour that fades to nothing at its edge.
    pub(super) fn mist(&mut self, center: Vec2, radii: Vec2, color: Color) {
        let color = self.palette.shown(color);
        let corners = Path::line([center - radii, center + radii]);
        if self.begin(corners.as_ref()).is_some() {
            let radii = radii / self.scale;
            let axes = [radii.with_y(0.0), radii.with_x(0.0)];
            dabs::open_oval(&mut self.fan, self.detail, center / self.scale, axes);
            dabs::haze(&mut self.builder, self.detail, &self.fan, color);
        }
    }

    /// Opens a shape that is found with construction lines: under a fill, or on bare paper, where they stay.
    pub(crate) fn open_constructed(
        &mut self,
        paths: &[Path],
        paint: &Paint,
        calm: &[Calm],
    ) -> Option<OpenShape> {
        let outer = paths.first();
        if let (Some(outer), None) = (outer, paint.tool()) {
            self.underdraw(outer, paint);
        }
        let mut open = self.open_painted(paths, paint, calm)?;
        if let (Some(outer), Some(_)) = (outer, paint.tool()) {
            self.underdraw(outer, paint);
            open.start = self.builder.mark();
        }
        Some(open)
    }

    /// The loose oval that an illustrator finds a shape with, if the material lets it show.
    fn underdraw(&mut self, path: &Path, paint: &Paint) {
        let tool = paint.tool();
        let shows =
            !self.detail.is_tiny() && tool.map_or(paint.material.medium().underdraw, |tool| tool.underdraw);
        let Some((seed, paths)) = self.begin(path.as_ref()) else { return };
        let bounds = paths[0].bounds();
        if !shows || bounds.size().min_element() < 0.2 {
            return;
        }
        let mut rng = seed.rng();
        let start = rng.range(0.0, 6.3);
        let loop_round = (0..10_u8).map(|step| {
            let reach = bounds.size() * 0.5 + rng.range(-0.004, 0.022);
            bounds.center() + direction(start + f32::from(step) * 0.8) * reach
        });
        let pencil = Pencil { hasty: true, ..Outline::Sline.pencil(Size::M) };
        let oval = Path::curve(loop_round);
        let ink = self.palette.ink.faded(0.3);
        if let Some(tool) = tool {
            let line = Line { color: ink.faded(1.7), weight: 0.9, sure: true };
            return self.line_in_passes(&oval, &tool.passes[..1], line, seed, 0..self.frames);
        }
        self.trace(&oval, Outline::Sline, pencil, ink, seed, 0..self.frames);
    }

    pub(crate) fn open_clip(&mut self, paths: &[Path]) -> Option<OpenShape> {
        self.open_in_steps(paths, f32::INFINITY)
    }

    /// Opens a shape whose sides are no longer than `step_px` pixels, so that it can be roughened.
    pub(super) fn open_in_steps(&mut self, paths: &[Path], step_px: f32) -> Option<OpenShape> {
        let (seed, paths) = self.begin(paths)?;
        let mut shape = self.spare.pop().unwrap_or_default();
        shape.1.forget();
        let fineness = if self.tool.is_some() { self.detail.loosely() } else { self.detail.fineness() };
        shape.0.trace(&paths, self.fitted(fineness).within(step_px * self.detail.pixel()));
        if let Some(warp) = self.warp {
            shape.0.displace(|point| warp.at(point));
        }
        Some(OpenShape {
            shape,
            start: self.builder.mark(),
            fill: 0..0,
            seed,
            offset: Vec2::ZERO,
            paint: None,
        })
    }

    /// Lays the base and the texture, whose marks thin out in the `calm` places.
    pub(crate) fn open_painted(&mut self, paths: &[Path], paint: &Paint, calm: &[Calm]) -> Option<OpenShape> {
        let offset = paint.offset / self.scale;
        self.require(offset.length() <= 100.0, "a paint's offset must be finite and within 100 world units");
        let pixel = self.detail.pixel();
        let offset = if offset.length() < 0.6 * pixel { Vec2::ZERO } else { offset };
        if let Some(tool) = paint.tool() {
            return self.open_toned(paths, paint, tool, calm);
        }
        let mut open = self.open_clip(paths)?;
        let color = self.palette.shown(paint.color);
        let ground = if offset == Vec2::ZERO { color } else { color.lighter(0.55) };
        self.fill_plainly(&mut open, ground);
        if offset != Vec2::ZERO {
            self.builder.reprint(open.start, offset, color.packed());
        }
        let medium = paint.material.medium();
        if self.detail.is_minute() && paint.material != Material::Flat {
            let mut brush = self.brush(&mut open, paint, calm);
            brush.fade_in((medium.blur)(&brush), |brush, _| brush.pressure);
        }
        let marked = paint.material != Material::Flat || paint.shaded || paint.pattern.is_some();
        let thickness = if marked { open.shape.0.thickness() } else { 0.0 };
        if thickness >= SLIVER.max(SLIVER_PX * pixel) {
            open.paint = Some(paint.with_shading(paint.shaded && thickness >= UNSHADED_PX * pixel));
            open.shape.0.index(offset);
            let mut brush = self.brush(&mut open, paint, calm);
            if paint.spills && !brush.detail.is_minute() {
                brush.confined = false;
                (medium.spill)(&mut brush);
                brush.confined = true;
            }
            if !brush.detail.is_minute() {
                (medium.texture)(&mut brush);
            }
        }
        open.start = self.builder.mark();
        open.offset = offset;
        Some(open)
    }

    /// Fills an open shape with one colour.
    pub(super) fn fill_plainly(&mut self, open: &mut OpenShape, color: Color) {
        let pixel = self.detail.pixel();
        if self.detail.is_minute()
            && open.shape.0.bounds().size().element_product() < SPECK_PX * pixel * pixel
        {
            return;
        }
        let first = self.builder.vertices.len();
        let grain = self.inner_grain();
        let filled = self.filler.fill(&mut self.builder, &open.shape.0, color.packed(), grain);
        self.require(filled, "a shape's outline is too tangled to fill");
        open.fill = first..self.builder.vertices.len();
    }

    /// Clips what was drawn in a shape; then lays its pattern and shade, if it was painted.
    pub(crate) fn close(&mut self, open: Option<OpenShape>) {
        let Some(mut open) = open else { return };
        if !self.builder.since(open.start).is_empty() {
            if open.paint.is_none() {
                open.shape.0.index(open.offset);
            }
            self.clipper.clip(&mut self.builder, open.start, &open.shape.0, self.detail.slack());
        }
        if let Some(paint) = open.paint {
            open.seed = open.seed.with(1);
            let mut brush = self.brush(&mut open, &paint, &[]);
            if let Some((pattern, color)) = paint.pattern {
                pattern.lay(&mut brush, paint.tool(), color);
            }
            if paint.shaded && paint.tool().is_none() {
                (paint.material.medium().shade)(&mut brush);
            }
        }
        self.spare.push(open.shape);
    }

    /// With few inks, a colour is told by its marks.
    pub(super) fn density(&self, paint: &Paint) -> Density {
        match density_of(paint.color, paint.skin) {
            _ if self.palette.mode == ColorMode::Full => paint.density,
            Density::Light | Density::Stipple if self.palette.is_spot(paint.color) => Density::Hatch,
            density => density,
        }
    }

    pub(super) fn brush<'a>(
        &'a mut self,
        open: &'a mut OpenShape,
        paint: &Paint,
        calm: &'a [Calm],
    ) -> Brush<'a> {
        let (region, rim) = &mut *open.shape;
        let density = self.density(paint);
        let inked = self.palette.is_inked(paint.color);
        let (color, on_skin) = match paint.tool() {
            Some(tool) => (
                tool.pigment(self.palette, paint.color),
                if inked { 0.42 + 0.58 * value(paint.color) } else { 0.9 },
            ),
            None => (self.palette.shown(paint.color), paint.material.medium().skin),
        };
        let grain = self.inner_grain();
        // A colour that has to hold is lit evenly.
        let light = if paint.body > 0.0 && !paint.shaded { Vec2::ZERO } else { LIGHT };
        let lifting = light / region.bounds().size().max(Vec2::splat(0.05));
        Brush {
            dusk: (0.5 + region.bounds().center().dot(lifting), lifting),
            body: paint.body,
            fan: &mut self.fan,
            fill: open.fill.clone(),
            filler: &mut self.filler,
            steps: &mut self.steps,
            grain,
            palette: self.palette,
            ground: if paint.tool().is_some() { paint.ground } else { Ground::Filled },
            density,
            skin: paint.skin,
            inked,
            builder: &mut self.builder,
            clipper: &mut self.clipper,
            confined: true,
            seed: open.seed,
            detail: self.detail,
            frames: self.frames,
            boils: false,
            color,
            amount: density.amount(),
            pressure: if paint.skin { on_skin } else { 1.0 },
            haste: paint.haste,
            swing: open.seed.rng().about(if paint.tool().is_some() { 0.42 } else { 0.2 }),
            region,
            rim,
            // Light features show best on an even dark.
            calm: if paint.tool().is_some() && paint.color.is_dark() { &[] } else { calm },
        }
    }
}
