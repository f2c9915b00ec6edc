//! An artwork drawn again by hand. Each area and each line gets a hand of its own size, so small ones keep their form.

use std::ops::Range;

use super::artwork::seed_of;
use super::linework::{Line, Pass};
use super::nib::{Nib, blot};
use super::palette::{density_of, value};
use super::rings::{measure, sides, surround};
use super::tools::Tool;
use super::{Artwork, Density, Dye, Element, Form, Ground, Letters, Material, Paint, Size, Sketch};
use crate::geometry::math::{lerp, smoothstep};
use crate::geometry::{Affine2, Bounds, Color, Path, Ripple, Seam, Seed, Vec2};

/// An area's hand is at most this many times as large as the area is thick.
const HAND_TO_THICKNESS: f32 = 10.0;
/// A line's is at most this many times as large as the line is across.
const HAND_TO_SPAN: f32 = 3.2;
/// An area thinner than this is made in one touch.
const TOUCH_PX: f32 = 2.6;
/// A stroke wider than this, in world units and in pixels, is an area to be filled in.
const BROAD: f32 = 0.055;
const BROAD_PX: f32 = 6.0;
/// No line is drawn thinner than this.
const FINEST_PX: f32 = 1.25;
/// Letters taller than this, in world units, have room for the tool's marks.
const LETTERED: f32 = 0.3;
/// The most pixels of grain that one area is given. A larger one has coarser grain.
const MOST_PX: f32 = 1.2e6;
/// Among more areas than this, letters do not look for what they lie on.
const MOST_BELOW: usize = 20_000;
/// How far a background runs off the sheet, in world units.
const BLEED: f32 = 0.04;

/// How an artwork is redrawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    /// From the artwork's pixels to world units.
    pub(crate) place: Affine2,
    /// The pixels that a world unit will cover.
    pub(crate) resolution: f32,
    /// Its colour is ignored.
    pub(crate) paint: Paint,
    /// Whether each colour chooses its own density.
    pub(crate) is_valued: bool,
    /// How far the whole picture is out of true, in world units.
    pub(crate) sway: f32,
    /// Whether it is a sheet of its own, so that what covers all of it is a background.
    pub(crate) is_sheet: bool,
    /// Where it tiles, in world units.
    pub(crate) seams: Option<[Seam; 2]>,
    pub(crate) roles: [Color; 5],
    pub(crate) seed: Seed,
}

/// One element, and how it is to be drawn.
struct Task<'a> {
    manner: &'a Manner,
    element: &'a Element,
    /// From world units to the artwork's pixels.
    back: Affine2,
    sheet: Bounds,
}

impl Task<'_> {
    fn color_at(&self, point: Vec2) -> Color {
        self.element.dye.at(self.back.transform_point2(point), &self.manner.roles)
    }

    /// About the colour of all that is in a box, made opaque.
    fn tone(&self, bounds: Bounds) -> Color {
        let [a, b, c] = [0.15, 0.5, 0.85].map(|t| self.color_at(bounds.min.lerp(bounds.max, t)));
        a.mix(c, 0.5).mix(b, 0.4).with_alpha(1.0)
    }

    fn is_graded(&self) -> bool {
        matches!(self.element.dye, Dye::Graded(_))
    }

    /// The path in world units. The sway depends only on the place, so shapes that met still meet.
    fn placed(&self, path: &Path) -> Path {
        let Manner { place, sway, seed, .. } = *self.manner;
        let ripple = Ripple::new(seed);
        let swayed = |at: Vec2| at + (ripple.at(at * 0.9) + ripple.at(at * 2.9) * 0.3) * sway;
        path.clone().transformed(place).refined(0.09).mapped(swayed)
    }

    /// An area that fills the sheet runs off it, so that no gap shows at its edge.
    fn placed_area(&self, rings: &[Path]) -> Vec<Path> {
        let mut placed = Vec::from_iter(rings.iter().map(|ring| self.placed(ring)));
        let surface = measure(&rings[..1]).0 * self.manner.place.matrix2.determinant().abs();
        if self.manner.is_sheet && surface > 0.998 * self.sheet.size().element_product() {
            let [min, max] = [self.sheet.min - BLEED, self.sheet.max + BLEED];
            placed[0] = Path::line([min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)])
                .closed()
                .refined(0.09);
        }
        placed
    }
}

impl Sketch {
    /// Draws an artwork on a sheet whose scale is 1.
    pub(crate) fn redraw(&mut self, artwork: &Artwork, manner: &Manner) {
        let outer = (self.tool, self.warp.take(), self.palette);
        let sheet =
            Bounds::around([Vec2::ZERO, artwork.size].map(|corner| manner.place.transform_point2(corner)));
        let zoom = manner.place.matrix2.determinant().abs().sqrt();
        let start = self.builder.mark();
        // The fills so far, each with the box round it.
        let mut below = Vec::new();
        for element in artwork.elements.iter() {
            let task = Task { manner, element, back: manner.place.inverse(), sheet };
            self.tool = manner.paint.tool().map(|_| manner.paint.material);
            match element.form {
                Form::Type { height } => {
                    self.tiled(&task, element.paths(), |sketch| {
                        sketch.clear_ground(&task, height * zoom, &below);
                        sketch.redraw_type(&task, height * zoom);
                    });
                }
                Form::Stroke { width, is_round } if is_line(&task, width * zoom) => {
                    for line in &element.lines {
                        self.reseed(seed_of(line.as_ref(), manner.seed));
                        self.tiled(&task, [line], |sketch| {
                            sketch.redraw_line(&task, &task.placed(line), width * zoom, is_round)
                        });
                    }
                }
                _ => {
                    for area in &element.areas {
                        below.push((area[0].bounds(), &area[..], &element.dye));
                        self.reseed(seed_of(area, manner.seed));
                        self.tiled(&task, area, |sketch| sketch.redraw_area(&task, &task.placed_area(area)));
                    }
                }
            }
            if self.builder.since(start).len() > 24_000_000 {
                self.fail(crate::Error::limit("a redrawing this large and this busy", "24 million vertices"));
                break;
            }
        }
        (self.tool, self.warp, self.palette) = outer;
    }

    /// Makes what `draw` makes of some paths tile, if they reach past a panel's border. An ornament that does not is left alone.
    fn tiled<'a>(
        &mut self,
        task: &Task,
        paths: impl IntoIterator<Item = &'a Path>,
        draw: impl FnOnce(&mut Self),
    ) {
        let mark = self.builder.mark();
        draw(self);
        let Some(seams) = task.manner.seams else { return };
        let knots = paths.into_iter().flat_map(|path| &path.knots);
        let Bounds { min, max } =
            Bounds::around(knots.map(|knot| task.manner.place.transform_point2(knot.at)));
        for seam in seams.into_iter().filter(|seam| max[seam.axis] > seam.start && min[seam.axis] < seam.end)
        {
            self.builder.tile(mark, seam);
        }
    }

    /// Runs `draw` in a hand that is `hand` times the usual size, on paths that are brought to that sheet.
    fn in_hand_of(
        &mut self,
        hand: f32,
        resolution: f32,
        paths: &[Path],
        draw: impl FnOnce(&mut Self, &[Path]),
    ) {
        let origin = paths.first().and_then(|path| path.knots.first()).map_or(Vec2::ZERO, |knot| knot.at);
        let paths = Vec::from_iter(paths.iter().map(|path| path.clone().mapped(|at| (at - origin) / hand)));
        // What has few pixels needs truer curves to keep its form.
        let pixels = hand * resolution;
        let detail = if pixels < 91.0 && resolution >= 40.0 {
            self.detail.rescaled(2.0 * pixels).close_up()
        } else {
            self.detail.rescaled(pixels)
        };
        self.zoomed(origin, hand, |sketch| {
            sketch.detail = detail;
            draw(sketch, &paths);
        });
    }

    /// Gives vertices that were drawn in one opaque `tone` the colour and the opacity that their places have.
    /// `strength` is how much of the tone they hold.
    fn grade(&mut self, task: &Task, vertices: Range<usize>, tone: Color, strength: f32) {
        if !task.is_graded() && task.color_at(Vec2::ZERO).alpha() == 1.0 {
            return;
        }
        let pigment = |color: Color| match task.manner.paint.tool() {
            Some(tool) => tool.pigment(self.palette, color),
            None => self.palette.shown(color),
        };
        let drawn = pigment(tone);
        for vertex in self.builder.vertices.get_mut(vertices).unwrap_or_default() {
            vertex.color = pigment(task.color_at(vertex.position)).in_place_of(drawn, strength, vertex.color);
        }
    }

    fn redraw_area(&mut self, task: &Task, rings: &[Path]) {
        let Manner { resolution, paint, is_valued, .. } = *task.manner;
        let bounds = rings[0].bounds();
        let (surface, thickness) = measure(rings);
        let tone = task.tone(bounds);
        let is_background = task.manner.is_sheet && surface > 0.9 * task.sheet.size().element_product();
        let is_clear = task.is_graded()
            && [bounds.min, bounds.center()].iter().any(|&at| task.color_at(at).alpha() < 1.0)
            || task.color_at(bounds.max).alpha() < 1.0;
        let is_touch = thickness * resolution < TOUCH_PX;
        let is_white = tone.lightness() > 0.96 && tone.saturation() < 0.06 && !task.is_graded();
        let is_toneless = paint.tool().is_some_and(|tool| tool.toneless);
        let hand =
            (HAND_TO_THICKNESS * thickness).max(if is_touch { 48.0 / resolution } else { 0.0 }).min(1.0);
        let valued = if density_of(tone, false) == Density::Black { Density::Black } else { Density::Hatch };
        let is_stroked = task.element.form == Form::Fill { is_stroked: true };
        // Paper that shows through a dark colour is louder than it is in a pale one.
        let body = (paint.body * (1.0 + 0.45 * value(tone) + 0.2 * f32::from(is_background))).min(1.0);
        let is_bold = hand > 0.7 && tone.saturation() > 0.25 && !is_stroked;
        let mut paint = Paint {
            color: tone,
            density: if is_valued { valued } else { paint.density },
            // On a sheet, shade would be a mark that the original does not have.
            shaded: paint.shaded && !task.manner.is_sheet && is_bold && !is_clear && !task.is_graded(),
            // Dark marks that stray are what the eye takes for the edge.
            haste: lerp(0.6, 0.1, value(tone)),
            spills: paint.spills && hand == 1.0 && !is_background,
            // What is small has to keep its colour with few marks.
            body: lerp(body.sqrt(), body, smoothstep(5.0, 22.0, thickness * resolution)),
            ..paint
        };
        if is_touch || is_white {
            let color = match is_toneless {
                true if value(tone) > 0.3 => self.palette.ink,
                _ if is_white || is_toneless => tone.mix(self.palette.paper.with_alpha(1.0), 0.6),
                _ => tone,
            };
            paint = Paint::flat(color);
        }
        let paper = self.palette.paper;
        self.palette.paper = paper.with_alpha(if is_clear { 0.0 } else { paper.alpha() });
        let first = self.builder.vertices.len();
        let mut backed = first;
        self.in_hand_of(hand, resolution.min((MOST_PX / surface).sqrt()), rings, |sketch, rings| {
            sketch.grading = task.is_graded().then_some((thickness / hand * 0.4).max(0.03));
            let open = sketch.open_painted(rings, &paint, &[]);
            sketch.grading = None;
            backed = open.as_ref().map_or(first, |open| open.fill.end.max(first));
            sketch.close(open);
        });
        self.palette.paper = paper;
        let is_rubbed = paint.tool().is_some() && paint.ground == Ground::Bare && !is_clear;
        let strength = if is_toneless { 0.0 } else { 1.0 };
        self.grade(task, first..backed, tone, if is_rubbed { paint.body } else { 1.0 } * strength);
        self.grade(task, backed..self.builder.vertices.len(), tone, strength);

        if is_stroked || is_background || is_touch || is_white && !is_toneless && task.manner.is_sheet {
            return;
        }
        let first = self.builder.vertices.len();
        let paint = Paint { material: task.manner.paint.material, ground: task.manner.paint.ground, ..paint };
        // On a creature, it has to hold its own beside the creature's line.
        let hand = if task.manner.is_sheet { (1.3 * hand).min(0.9) } else { (2.2 * hand).min(1.0) };
        self.in_hand_of(hand, resolution, rings, |sketch, rings| {
            for side in rings.iter().flat_map(sides) {
                sketch.edge(&side, &paint, Size::M);
            }
        });
        // Only a line in the mass's own colour is graded with it.
        let is_tinted = matches!(paint.material, Material::Crayon | Material::Oil);
        self.grade(task, first..self.builder.vertices.len(), tone, if is_tinted { 0.75 } else { 0.0 });
    }

    fn redraw_line(&mut self, task: &Task, path: &Path, width: f32, is_round: bool) {
        let Manner { resolution, paint, .. } = *task.manner;
        let bounds = path.bounds();
        let tone = task.tone(bounds);
        let tool = paint.material.tool().or(Material::Line.tool()).expect("a line is a tool");
        let color = match tool.pigment(self.palette, tone) {
            _ if paint.material == Material::Line => self.palette.ink,
            pigment => pigment,
        };
        let hand = (HAND_TO_SPAN * bounds.size().max_element())
            .clamp(40.0 / resolution, 1.0_f32.max(40.0 / resolution));
        // A hairline in the original is a light touch, and not a finer pencil.
        let finest = FINEST_PX / resolution;
        let line =
            Line { color: color.faded((width / finest).sqrt().clamp(0.45, 1.0)), weight: 1.0, sure: true };
        let width = width.max(finest) / hand;
        let first = self.builder.vertices.len();
        self.in_hand_of(hand, resolution, path.as_ref(), |sketch, paths| {
            for side in sides(&paths[0]) {
                let Some((seed, _)) = sketch.begin(side.as_ref()) else { return };
                sketch.line_in_passes(&side, &passes(tool, width, hand < 0.3), line, seed, 0..sketch.frames);
            }
            let ends = [paths[0].knots.first(), paths[0].knots.last()];
            for end in ends.into_iter().flatten().filter(|_| is_round && !path.closed) {
                blot(
                    &mut sketch.builder,
                    sketch.detail,
                    end.at,
                    0.45 * width,
                    line.color,
                    &mut sketch.seed.rng(),
                );
            }
        });
        self.grade(task, first..self.builder.vertices.len(), tone, f32::from(!tool.toneless));
    }

    /// Rubs the marks under letters to an even tone, so that they can be read.
    fn clear_ground(&mut self, task: &Task, height: f32, below: &[(Bounds, &[Path], &Dye)]) {
        let is_marked = task.manner.paint.tool().is_some_and(|tool| !tool.toneless);
        for letter in task.element.areas.iter().filter(|_| is_marked && below.len() < MOST_BELOW) {
            let middle = letter[0].bounds().center();
            let holds = |(bounds, rings, _): &&(Bounds, &[Path], &Dye)| {
                bounds.contains(middle) && surround(rings, middle)
            };
            let Some((.., dye)) = below.iter().rfind(holds) else { continue };
            let [ground, own] = [dye, &task.element.dye].map(|dye| dye.at(middle, &task.manner.roles));
            if ground.alpha() == 1.0 && value(ground) > 0.1 {
                let paper = self.palette.paper.with_alpha(1.0);
                let tone = if own.lightness() > ground.lightness() { ground } else { paper.mix(ground, 0.7) };
                self.mist(task.manner.place.transform_point2(middle), Vec2::splat(1.15 * height), tone);
            }
        }
    }

    fn redraw_type(&mut self, task: &Task, height: f32) {
        self.tool = self.tool.filter(|&tool| height > LETTERED && tool != Material::Line);
        for area in &task.element.areas {
            self.reseed(seed_of(area, task.manner.seed));
            let rings = Vec::from_iter(area.iter().map(|ring| task.placed(ring)));
            let bounds = rings[0].bounds();
            let tone = task.tone(bounds);
            let glyph =
                [Vec::from_iter(rings.into_iter().map(|ring| ring.mapped(|at| (at - bounds.min) / height)))];
            let first = self.builder.vertices.len();
            let is_inked = self.palette.is_inked(tone) && value(tone) > 0.2
                || task.manner.paint.material == Material::Line;
            let style = Letters::new(height)
                .with_color(if is_inked { self.palette.ink } else { tone })
                .with_size(Size::S);
            self.stencils([(Vec2::ZERO, &glyph[..])].into_iter(), bounds.min, height, &style);
            self.grade(task, first..self.builder.vertices.len(), tone, 1.0);
        }
    }
}

/// Whether a stroke of some width, in world units, is made with the point of the tool.
fn is_line(task: &Task, width: f32) -> bool {
    let is_broad = width > BROAD && width * task.manner.resolution > BROAD_PX;
    let Element { areas, lines, .. } = task.element;
    areas.is_empty() || !lines.is_empty() && !is_broad
}

/// A tool's line at some width, over a fainter one that goes looking for it.
fn passes(tool: &Tool, width: f32, is_dash: bool) -> [Pass; 2] {
    let own = tool.passes[tool.passes.len() - 1];
    // A broad line has to keep its width to its ends.
    let even =
        Nib { swell: &[0.92, 1.0, 1.0, 0.92], flex: 0.3 * own.nib.flex, rest: 0.0, bristles: 0, ..own.nib };
    let own = if width > 0.018 || is_dash { Pass { nib: even, ..own } } else { own };
    let swell = own.nib.swell.iter().sum::<f32>() / own.nib.swell.len() as f32;
    let nib =
        Nib { width: width * (1.0 + 0.3 * own.nib.tooth) / swell, tooth: 0.7 * own.nib.tooth, ..own.nib };
    let search = Pass {
        nib: Nib { width: (0.6 * nib.width).min(0.006), opacity: 0.6, rest: 0.0, ..nib },
        reach: [0.4, 0.9],
        overlap: [-0.06, 0.08],
        stray: 0.013 + 0.3 * width,
        flyaway: 0.05,
        share: if tool.toneless { 0.0 } else { 0.9 },
        pressure: [0.6, 1.0],
    };
    [
        search,
        Pass {
            nib,
            stray: own.stray * lerp(1.3, 0.5, smoothstep(0.01, 0.04, width)),
            reach: own.reach.map(|reach| 1.5 * reach),
            ..own
        },
    ]
}
