//! Painting on a bare ground, where one tool does everything: the backing, the tone, the shade and the contour.

use super::brush::{Brush, Calm};
use super::linework::Line;
use super::painting::OpenShape;
use super::palette::{brownness, value};
use super::tools::Tool;
use super::{Density, Ground, LIGHT, Material, Paint, Size, Sketch};
use crate::geometry::math::{lerp, smoothstep};
use crate::geometry::{Bounds, Color, Path, Ripple, Vec2, vec2};

/// A mass thinner than this has no room for shade.
const SHADED: f32 = 0.065;

impl Sketch {
    /// Backs a shape, and lays the tool's tone on it.
    pub(super) fn open_toned(
        &mut self,
        paths: &[Path],
        paint: &Paint,
        tool: &Tool,
        calm: &[Calm],
    ) -> Option<OpenShape> {
        let mut open =
            self.open_in_steps(paths, self.rough_step_px() * if paint.shaded { 1.6 } else { 1.0 })?;
        let ripple = Ripple::new(open.seed);
        if !paint.shaded && !tool.toneless {
            // It may have no contour to hide a cut edge.
            let rough = (open.shape.0.thickness() * 0.06).min(0.005);
            open.shape.0.displace(|at| ripple.at(at * vec2(26.0, 11.0)) * rough);
        }
        self.back(&mut open, paint, tool);
        // A gap of paper at the edge of dark skin would make a mask of it.
        let care = if paint.skin { 1.0 - 0.85 * smoothstep(0.15, 0.55, value(paint.color)) } else { 1.0 };
        let room = care * paint.haste * (open.shape.0.thickness() * 8.0).min(1.0);
        let offset = paint.offset / self.scale * tool.slip * care;
        let missed = |point: Vec2| ripple.at(point * 4.0) + ripple.at(point * 23.0) * 0.09;
        open.shape.0.displace(|point| offset + missed(point) * tool.miss * room);
        let has_area = open.feel();
        open.paint = has_area.then_some(*paint);
        if has_area && self.is_smoothed(paint, tool) {
            let faintly = |brush: &mut Brush| {
                brush.pressure *= 0.25;
                (tool.marks)(brush);
            };
            if !paint.color.is_dark() {
                self.in_frames(&mut open, paint, tool.redrawn, calm, &faintly);
            }
        } else if has_area {
            (tool.wash)(&mut self.brush(&mut open, paint, calm));
            self.in_frames(&mut open, paint, tool.redrawn, calm, &tool.marks);
            if paint.shaded && open.shape.0.thickness() > SHADED {
                open.seed = open.seed.with(0);
                // In a small picture the marks under it boil enough for both.
                let redrawn = tool.redrawn && !self.detail.is_small();
                self.in_frames(&mut open, paint, redrawn, calm, &tool.shade);
            }
        }
        if let Some(tone) = self.face_tone(paint, tool).filter(|_| has_area && !calm.is_empty()) {
            quieten(&mut self.brush(&mut open, paint, &[]), calm, tone);
        }
        open.start = self.builder.mark();
        Some(open)
    }

    /// How far apart, in pixels, the points of an edge that a tool roughens are. In a small picture the roughness
    /// is under a pixel, and needs no points of its own.
    pub(super) fn rough_step_px(&self) -> f32 {
        if self.detail.is_small() { 12.0 } else { 6.0 }
    }

    /// The even tone under a face's features, if they need one: light ones do, and so do small ones among marks.
    fn face_tone(&self, paint: &Paint, tool: &Tool) -> Option<Color> {
        let color = tool.pigment(self.palette, paint.color);
        let is_marked = tool.rubbed[2] > 0.0 && self.detail.is_small() && value(color) > 0.3;
        match paint.color.is_dark() {
            _ if tool.toneless => None,
            // The light falls on the middle of a tiny face, and dark features show against it.
            false if self.detail.is_tiny() => (value(color) > 0.45).then(|| {
                self.palette.paper.mix(color, self.fullness(paint).clamp(0.5, 0.75)).with_alpha(0.55)
            }),
            true => Some(color.deeper(0.1).faded(0.9)),
            false => {
                is_marked.then(|| self.palette.paper.mix(color, 0.6_f32.max(tool.rubbed[1])).with_alpha(0.62))
            }
        }
    }

    /// The least share of its colour that skin has. Brown has nearly all, or it would pass for a paler skin.
    fn fullness(&self, paint: &Paint) -> f32 {
        if self.palette.is_inked(paint.color) { 0.0 } else { 0.9 * brownness(paint.color) }
    }

    /// In a tiny picture marks on skin or on dark hair would be taken for features, so they fade into the tone that they make.
    fn is_smoothed(&self, paint: &Paint, tool: &Tool) -> bool {
        (paint.skin || paint.color.is_dark()) && self.detail.is_tiny() && !tool.toneless
    }

    /// Paper, which hides what is behind. Skin and dark masses are rubbed in, so that they keep their value.
    fn back(&mut self, open: &mut OpenShape, paint: &Paint, tool: &Tool) {
        let paper = self.palette.paper;
        let darkness = smoothstep(0.33, 0.82, value(paint.color));
        let rubbed = match (paint.ground, paint.skin, self.density(paint)) {
            (Ground::Filled, ..) => 1.0,
            _ if self.is_smoothed(paint, tool) && paint.color.is_dark() => 0.9,
            _ if self.is_smoothed(paint, tool) => {
                lerp(if self.palette.is_inked(paint.color) { 0.3 } else { 0.62 }, 0.6, darkness)
                    .max(tool.rubbed[0])
                    .max(self.fullness(paint))
            }
            (_, true, _) if paint.color.is_dark() => lerp(tool.rubbed[2], tool.rubbed[2].sqrt(), 0.6),
            (_, true, _) => lerp(tool.rubbed[1], tool.rubbed[2], darkness),
            (.., Density::Black) => lerp(tool.rubbed[0], tool.rubbed[2] * 0.85, 0.3 + 0.7 * darkness),
            _ => tool.rubbed[0],
        };
        let rubbed = if tool.toneless { rubbed } else { rubbed.max(paint.body) };
        let color = tool.pigment(self.palette, paint.color);
        if paper.alpha() == 0.0 && rubbed == 0.0 {
            return;
        }
        let backing =
            |rubbed: f32| if paper.alpha() == 0.0 { color.faded(rubbed) } else { paper.mix(color, rubbed) };
        let unevenness = 0.9 * rubbed * (1.0 - rubbed);
        let ends = [rubbed - unevenness, rubbed + unevenness * 0.5].map(backing);
        let first = self.builder.vertices.len();
        let filled = self.brush(open, paint, &[]).flood(ends, -LIGHT);
        self.require(filled, "a shape's outline is too tangled to fill");
        open.fill = first..self.builder.vertices.len();
    }

    /// Lays marks anew in each boil frame if they are `redrawn`, as a dry tool's are, and otherwise once for all.
    pub(super) fn in_frames(
        &mut self,
        open: &mut OpenShape,
        paint: &Paint,
        redrawn: bool,
        calm: &[Calm],
        lay: &dyn Fn(&mut Brush),
    ) {
        let redrawn = redrawn && !self.detail.is_minute();
        for frame in 0..if redrawn { self.frames } else { 1 } {
            self.builder.show_in(redrawn.then_some(frame));
            let mut brush = self.brush(open, paint, calm);
            brush.seed = brush.seed.with(frame as u64 + 2);
            lay(&mut brush);
        }
        self.builder.show_in(None);
    }

    /// The tool's contour for a mass of some colour.
    pub(super) fn contour_with(&mut self, path: &Path, tool: &Tool, color: Color, weight: f32) {
        let Some((seed, paths)) = self.begin(path.as_ref()) else { return };
        let color = (tool.contour)(tool.pigment(self.palette, color), self.palette.ink);
        let line = Line { color, weight, sure: false };
        self.line_in_passes(&paths[0], tool.passes, line, seed, 0..self.frames);
    }

    /// A mass with no contour, unless the tool has nothing else to show it with.
    pub(crate) fn patch(&mut self, path: &Path, paint: &Paint, calm: &[Calm]) {
        let open = self.open_painted(path.as_ref(), paint, calm);
        self.close(open);
        if paint.ground == Ground::Bare && paint.material == Material::Line {
            self.edge(&path.clone().closed(), paint, Size::S);
        }
    }
}

/// Rubs a face to an even `tone` where its features will go, so that no mark is taken for one.
fn quieten(brush: &mut Brush, places: &[Calm], tone: Color) {
    let is_minute = brush.detail.is_minute();
    let face = Bounds::around(places.iter().map(|place| place.at));
    let reach = face.size() * 0.75 + 0.11;
    brush.smear(face.center(), [reach.with_y(0.0), reach.with_x(0.0)], tone);
    for place in places.iter().filter(|_| !is_minute) {
        let reach = place.radius * 1.3 + 0.05;
        brush.smear(place.at, [vec2(reach * 1.15, 0.0), vec2(0.0, reach)], tone);
    }
}
