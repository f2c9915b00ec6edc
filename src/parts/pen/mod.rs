//! What a part draws with. It speaks in roles (mass, skin, contour, line), and the creature's own
//! materials and hand decide what each looks like.

mod extras;
mod toy;

use super::depth::{Depth, Stacking};
use super::layout::Layout;
use super::rig::{Limb, Rig};
use super::state::State;
use crate::geometry::{Color, Detail, Inkings, Mark, Path, Rng, Seed, Vec2};
use crate::medium::{
    Calm, Density, Fur, Ground, Margins, Material, OpenShape, Outline, Paint, Pattern, Pencil, Size, Sketch,
    density_of,
};
use crate::{Error, Result};

/// The longest step of an outline that bends, in world units.
const BENDING_GRAIN: f32 = 0.13;
/// The same for an arm or a leg, which bends sharply.
const JOINTED_GRAIN: f32 = 0.07;

/// Some triangles of one part in one place.
pub(crate) struct Sheet {
    pub(crate) place: Stacking,
    pub(crate) frames: Inkings,
}

/// A dark line that is to have paper left round it, behind the whole figure.
struct Margin {
    path: Path,
    size: Size,
    depth: Depth,
    /// Its first bone, and how many it bends over.
    bones: (u8, u8),
}

/// A sketch, a rig and the creature's materials, lent to one part at a time.
pub(crate) struct Pen<'a> {
    /// What the face and the feet are doing.
    pub(crate) state: State,
    /// For choices of construction, which hold still from frame to frame.
    pub(crate) rng: Rng,
    sketch: &'a mut Sketch,
    rig: &'a mut Rig,
    on: &'a Layout,
    sheets: Vec<Sheet>,
    error: Option<Error>,
    place: Option<Stacking>,
    /// Where the current drawing began, its first bone, and how many bones it bends over.
    tied: (Mark, u8, u8),
    on_head: bool,
    /// The weight of line and the detail that the sketch was lent with.
    weight: f32,
    detail: Detail,
    ink: Color,
    /// Whether what is drawn now may be part of a bare figure's silhouette.
    exposed: bool,
    /// Whether it is a marking, which cannot reach as far as its path does.
    is_clipped: bool,
    margins: Vec<Margin>,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(
        sketch: &'a mut Sketch,
        rig: &'a mut Rig,
        on: &'a Layout,
        seed: Seed,
        state: State,
    ) -> Self {
        sketch.reseed(seed.named("ink"));
        sketch.stress = 1.0;
        let rng = seed.named("construction").rng();
        let tied = (sketch.builder.mark(), 0, 1);
        Self {
            state,
            rng,
            weight: sketch.weight,
            detail: sketch.detail,
            sketch,
            rig,
            on,
            sheets: Vec::new(),
            error: None,
            place: None,
            tied,
            on_head: false,
            ink: on.colors.ink,
            exposed: false,
            is_clipped: false,
            margins: Vec::new(),
        }
    }

    pub(crate) fn finish(mut self) -> Result<Vec<Sheet>> {
        self.draw_margins();
        self.lift(None);
        self.sketch.weight = self.weight;
        self.sketch.detail = self.detail;
        self.error.map_or(Ok(self.sheets), Err)
    }

    /// Ties what was last drawn to its bones, and files it if the place is about to change.
    fn lift(&mut self, next: Option<Stacking>) {
        let (mark, first, links) = self.tied;
        self.rig.tie(self.sketch.builder.since(mark), first, links);
        if let Some(place) = self.place.filter(|&place| Some(place) != next) {
            let filed = self.sketch.file(|frames| self.sheets.push(Sheet { place, frames }));
            self.error = self.error.take().or(filed.err());
        }
        self.place = next;
    }

    fn begin(&mut self, depth: Depth, (limb, side): (Limb, f32), first: u8, links: u8) {
        let carrier = match limb {
            Limb::Arm | Limb::Leg | Limb::Foreleg => Some((limb, side)),
            Limb::Held | Limb::Grip | Limb::Palm | Limb::LooseArm => Some((Limb::Arm, side)),
            Limb::Sole => Some((Limb::Leg, side)),
            _ => None,
        };
        self.lift(Some(Stacking { depth, limb: carrier, is_grip: limb == Limb::Grip }));
        self.tied = (self.sketch.builder.mark(), first, links);
        self.sketch.grain = (links > 1 || self.on.toy.is_some()).then_some(if carrier.is_some() {
            JOINTED_GRAIN
        } else {
            BENDING_GRAIN
        });
        self.on_head = limb.is_on_head();
        self.sketch.detail = if matches!(depth, Depth::Face | Depth::Brows) {
            self.detail.for_features()
        } else {
            self.detail
        };
        // A small head is drawn with a finer point.
        self.sketch.weight =
            self.weight * if self.on_head { self.on.body.figure.head_scale.sqrt() } else { 1.0 };
        self.sketch.tool = self.on.surface.tool(self.on_head).filter(|_| self.on.toy.is_none());
        self.ink = self.on.colors.ink;
        self.exposed = match self.sketch.margins {
            Margins::None => false,
            Margins::Faint => self.sketch.tool.is_some(),
            Margins::Keyline => true,
        };
    }

    /// Tells the rig how far a drawing reaches.
    fn measure(&mut self, path: &Path) {
        if self.is_measuring() {
            self.rig.cover(path, self.tied.1, self.tied.2);
        }
    }

    fn is_measuring(&self) -> bool {
        self.state == State::REST && !self.is_clipped
    }

    /// Leaves paper round a line or a mass of this colour, if it could be lost on a dark page.
    fn leave_margin(&mut self, path: &Path, color: Color, size: Size) {
        let is_lost = self.sketch.margins == Margins::Keyline || density_of(color, false) == Density::Black;
        let Some(place) = self.place.filter(|_| self.exposed && is_lost) else { return };
        if !(self.on_head && self.rig.is_inside_head(path.bounds())) {
            let bones = (self.tied.1, self.tied.2);
            self.margins.push(Margin { path: path.clone(), size, depth: place.depth.margin(), bones });
        }
    }

    fn draw_margins(&mut self) {
        for Margin { path, size, depth, bones: (first, links) } in std::mem::take(&mut self.margins) {
            self.lift(Some(Stacking { depth, limb: None, is_grip: false }));
            self.tied = (self.sketch.builder.mark(), first, links);
            self.sketch.margin(&path, size);
        }
    }

    /// Draws what follows on the body, the head or the face, whose bones the layout has placed.
    pub(crate) fn on(&mut self, depth: Depth, limb: Limb) {
        self.ride(depth, limb, 0.0, Vec2::ZERO, Vec2::ZERO);
    }

    /// Draws what follows on one bone.
    pub(crate) fn ride(&mut self, depth: Depth, limb: Limb, side: f32, pivot: Vec2, reach: Vec2) {
        let bone = self.rig.place(limb, side, 0, pivot, reach);
        self.begin(depth, (limb, side), bone, 1);
    }

    /// Draws what follows on a chain of bones through `joints`, from root to tip.
    pub(crate) fn bend(&mut self, depth: Depth, limb: Limb, side: f32, joints: &[Vec2]) {
        let mut last = 0;
        for (link, pair) in joints.windows(2).enumerate() {
            last = self.rig.place(limb, side, link as u8, pair[0], pair[1] - pair[0]);
        }
        let links = joints.len() as u8 - 1;
        self.begin(depth, (limb, side), last + 1 - links, links);
    }

    /// Draws what follows on the last bone of the chain alone, so that it keeps its shape.
    pub(crate) fn stiffen(&mut self) {
        self.lift(self.place);
        self.tied = (self.sketch.builder.mark(), self.tied.1 + self.tied.2 - 1, 1);
        self.sketch.grain = None;
    }

    /// Says what the next lines will lie on, so that they turn light on a dark ground.
    pub(crate) fn over(&mut self, ground: Color) {
        let colors = &self.on.colors;
        self.ink = colors.ink_on(if ground == colors.skin { self.on.face_color() } else { ground });
    }

    /// Says that this part's lines are what a face is read by. A tool bears down on them.
    pub(crate) fn lead(&mut self) {
        self.sketch.stress = 1.3;
    }

    /// Says that this part's lines must not compete with those. A tool eases off.
    pub(crate) fn hush(&mut self) {
        self.sketch.stress = 0.68;
    }

    /// Draws the next lines in a colour.
    pub(crate) fn dip(&mut self, color: Color) {
        self.ink = color;
    }

    fn paint(&self, color: Color) -> Paint {
        let paint = self.on.surface.paint(self.on_head, color, self.on.colors.skin);
        // Beside a small head or a slim limb, a wash that has run is as big as a feature.
        if self.on.body.figure.grown > 0.3 { paint.tidy() } else { paint }
    }

    fn painted(&mut self, path: &Path, paint: Paint, calm: &[Calm], inside: impl FnOnce(&mut Self)) {
        let open = self.sketch.open_painted(path.as_ref(), &paint, calm);
        self.mark_and_close(open, inside);
    }

    fn mark_and_close(&mut self, open: Option<OpenShape>, inside: impl FnOnce(&mut Self)) {
        let ink = self.ink;
        self.clipped(open, inside);
        self.ink = ink;
    }

    fn clipped(&mut self, open: Option<OpenShape>, draw: impl FnOnce(&mut Self)) {
        let exposed = std::mem::take(&mut self.exposed);
        let was_clipped = std::mem::replace(&mut self.is_clipped, true);
        draw(self);
        self.is_clipped = was_clipped;
        self.exposed = exposed;
        self.sketch.close(open);
    }

    /// A shaded shape in the material, with its edge. If the path is open, so is the edge.
    pub(crate) fn mass(&mut self, path: &Path, color: Color) {
        self.mass_with(path, color, |_| {});
    }

    /// A mass with markings, which are clipped to it and lie under its edge.
    pub(crate) fn mass_with(&mut self, path: &Path, color: Color, markings: impl FnOnce(&mut Self)) {
        self.fill_with(path, color, markings);
        self.edge(path, color);
    }

    /// A mass with no edge.
    pub(crate) fn fill_with(&mut self, path: &Path, color: Color, markings: impl FnOnce(&mut Self)) {
        self.painted(path, self.paint(color), &[], markings);
    }

    /// Only a shape that `is_round` is found with an oval.
    fn open_bulk(&mut self, path: &Path, paint: &Paint, calm: &[Calm], is_round: bool) -> Option<OpenShape> {
        if is_round {
            self.sketch.open_constructed(path.as_ref(), paint, calm)
        } else {
            self.sketch.open_painted(path.as_ref(), paint, calm)
        }
    }

    /// One of the big masses: found with construction lines, and printed off register.
    pub(crate) fn bulk(&mut self, path: &Path, color: Color, markings: impl FnOnce(&mut Self)) {
        let paint = self.paint(color).with_offset(self.on.hand.offset());
        let open = self.open_bulk(path, &paint, &[], self.on.body.figure.grown < 0.3);
        self.mark_and_close(open, markings);
        self.edge(path, color);
    }

    /// The face's bulk, where the material goes gently and keeps clear of the eyes and mouth.
    pub(crate) fn skin(&mut self, path: &Path, color: Color, markings: impl FnOnce(&mut Self)) {
        let paint = self.paint(color).with_offset(self.on.hand.offset()).with_skin(true);
        // Hatched shade under a person's jaw reads as stubble.
        let is_brushed =
            matches!(self.on.surface.material, Material::Watercolor | Material::Oil | Material::Flat);
        let paint = paint.with_shading(is_brushed || !self.on.is_person);
        // On a dark fill the marks are pale, and many would be scratches.
        let is_scratched = self.on.has_dark_skin() && self.on.surface.ground == Ground::Filled;
        let paint = if is_scratched { paint.with_density(Density::Light) } else { paint };
        let open = self.open_bulk(path, &paint, &self.on.calm(), !self.on.body.seamless);
        self.mark_and_close(open, markings);
        self.edge(path, color);
    }

    /// A mass with no shade and few marks, for hair that lies on a face.
    pub(crate) fn quiet_mass(&mut self, path: &Path, color: Color) {
        self.patch(path, color);
        self.edge(path, color);
    }

    /// A patch of the material with no shade and no edge.
    pub(crate) fn patch(&mut self, path: &Path, color: Color) {
        self.sketch.patch(path, &self.paint(color).with_shading(false).with_skin(true), &self.on.calm());
    }

    /// A pattern over a path, as one of the markings of a mass.
    pub(crate) fn pattern(&mut self, path: &Path, pattern: Pattern, color: Color) {
        self.sketch.pattern(path, pattern, color);
    }

    /// A detail in one colour, with no edge.
    pub(crate) fn flat(&mut self, path: &Path, color: Color) {
        self.sketch.detail(path, color);
    }

    /// A highlight on something wet or shiny.
    pub(crate) fn glint(&mut self, path: &Path) {
        self.sketch.glint(path, self.on.colors.white());
    }

    /// White behind something dark, if that would be lost on its `ground`. Among loose marks it is lost sooner.
    pub(crate) fn set_off(&mut self, path: &Path, ground: Color) {
        let is_loose = self.sketch.tool.is_some_and(|tool| tool != Material::Line);
        let is_marking = ground != self.on.face_color();
        let darkest = if is_marking {
            0.5
        } else if is_loose && !self.on.is_person {
            0.42
        } else {
            0.0
        };
        if ground.is_dark() || ground.lightness() < darkest {
            self.flat(path, self.on.colors.white());
        }
        if ground.is_dark() && is_loose {
            self.sketch.line(path, self.on.colors.white(), Size::S);
        }
    }

    /// An eyelid on a face of some colour. Among loose marks it is left pale, or the eye would be lost.
    pub(crate) fn lid(&mut self, path: &Path, face: Color) {
        let color = match (self.sketch.tool, face.is_dark()) {
            (Some(_), true) => face.lighter(0.5),
            (Some(_), false) => face.lighter(0.35),
            (None, true) => face.lighter(0.12),
            (None, false) => face.deeper(0.12),
        };
        self.flat(path, color);
    }

    /// Plain colour between two rings.
    pub(crate) fn rim(&mut self, rings: &[Path; 2], color: Color) {
        if self.sketch.tool == Some(Material::Line) {
            return self.sketch.shape(&rings[..], &self.paint(color));
        }
        self.sketch.paint(&rings[..], &Paint::flat(color));
    }

    /// A small thing: plain colour with a fine, dark edge.
    pub(crate) fn trinket(&mut self, path: &Path, color: Color) {
        self.measure(path);
        self.leave_margin(path, self.on.colors.ink, Size::M);
        self.flat(path, color);
        let pencil = Outline::Stroke.pencil(Size::S);
        let pencil = Pencil { width: pencil.width * 1.25, ..pencil };
        self.sketch.stroke(path, Outline::Stroke, pencil, self.on.colors.ink);
    }

    /// A shadow cast on whatever is below.
    pub(crate) fn shadow(&mut self, path: &Path, ground: Color) {
        self.flat(path, ground.deeper(0.85).with_alpha(0.24));
    }

    /// A soft oval of colour, such as a blush.
    pub(crate) fn haze(&mut self, at: Vec2, radii: Vec2, color: Color) {
        self.sketch.haze(at, radii, color);
    }

    /// The same, rubbed smooth even by a tool that would hatch it.
    pub(crate) fn rub(&mut self, at: Vec2, radii: Vec2, color: Color) {
        self.sketch.rub(at, radii, color);
    }

    /// Keeps only what falls inside a path.
    pub(crate) fn within(&mut self, path: &Path, draw: impl FnOnce(&mut Self)) {
        let clip = self.sketch.open_clip(path.as_ref());
        self.clipped(clip, draw);
    }

    /// The material's edge for a mass of this colour.
    pub(crate) fn edge(&mut self, path: &Path, color: Color) {
        self.measure(path);
        self.leave_margin(path, color, Size::L);
        self.sketch.edge(path, &self.paint(color), Size::M);
    }

    fn line_of(&mut self, path: &Path, size: Size) {
        if !self.on_head {
            self.measure(path);
        }
        self.leave_margin(path, self.ink, size);
        self.sketch.line(path, self.ink, size);
    }

    pub(crate) fn line(&mut self, path: &Path) {
        self.line_of(path, Size::M);
    }

    pub(crate) fn fine(&mut self, path: &Path) {
        self.line_of(path, Size::S);
    }

    pub(crate) fn bold(&mut self, path: &Path) {
        self.line_of(path, Size::L);
    }

    /// A dot of the pencil.
    pub(crate) fn dot(&mut self, at: Vec2) {
        self.line(&Path::line([at]));
    }

    /// A hair or a whisker: drawn fast, and thin at both ends.
    pub(crate) fn strand(&mut self, path: &Path) {
        let pencil = Pencil { tip: 0.2, grit: 0.0, hasty: true, ..Outline::Stroke.pencil(Size::S) };
        if self.is_measuring() {
            self.rig.cover_whisker(path, self.tied.1);
        }
        self.leave_margin(path, self.ink, Size::S);
        self.sketch.stroke(path, Outline::Stroke, pencil, self.ink);
    }

    /// Scribble that grows to the right of a path, as far as `spread`.
    pub(crate) fn fur(&mut self, path: &Path, passes: u32, spread: f32) {
        self.sketch.fur(path, &Fur::scribble(self.ink).with_passes(passes).with_spread(spread));
    }
}
