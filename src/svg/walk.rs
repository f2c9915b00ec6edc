//! Goes through usvg's tree, and lists what shows of each fill and stroke.

use i_overlay::core::overlay_rule::OverlayRule;
use usvg::{BlendMode, ClipPath, Group, ImageKind, Mask, MaskType, Node, Paint, PaintOrder, Pattern, Tree};

use super::dyes::dye;
use super::omissions::{Omission, Omissions};
use super::polygons::{Areas, Cutter, affine, bounds, paths, rectangle};
use super::strokes::stroked;
use crate::geometry::{Affine2, Bounds, Color, Path, Vec2, vec2};
use crate::medium::{Artwork, Dye, Element, Form};
use crate::{Error, Result};

/// How far past its edges a picture is kept, as a share of its size, so that no contour runs along them.
const BLEED: f32 = 0.04;
const MOST_SHAPES: usize = 100_000;
const MOST_TILES: f32 = 2000.0;

pub(super) fn artwork(tree: &Tree, omissions: Omissions) -> Result<Artwork> {
    let size = vec2(tree.size().width(), tree.size().height());
    if size.min_element() < 1e-3 || size.max_element() > 1e7 {
        return Err(Error::limit(
            format!("an SVG of {}x{}", size.x, size.y),
            "0.001 to 10,000,000 units a side",
        ));
    }
    let mut walk = Walk {
        cutter: Cutter::new(size),
        side: size.max_element(),
        elements: Vec::new(),
        shapes: 0,
        omissions,
        is_cutting: false,
    };
    let sheet = Bounds { min: Vec2::ZERO, max: size }.grown(BLEED * walk.side);
    let clip = vec![vec![rectangle(sheet, Affine2::IDENTITY)]];
    walk.group(tree.root(), Setting { place: Affine2::IDENTITY, opacity: 1.0, clip: &clip })?;
    Ok(Artwork { size, elements: walk.elements.into(), omitted: walk.omissions.named() })
}

/// What a group hands down.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub(super) place: Affine2,
    opacity: f32,
    clip: &'a Areas,
}

pub(super) struct Walk {
    pub(super) cutter: Cutter,
    side: f32,
    elements: Vec<Element>,
    shapes: usize,
    omissions: Omissions,
    /// Whether the elements are for a clip or a mask, which needs the area of even a thin stroke.
    is_cutting: bool,
}

impl Walk {
    pub(super) fn group(&mut self, group: &Group, outer: Setting) -> Result<()> {
        let place = outer.place * affine(group.transform());
        if !place.is_finite() || !place.matrix2.determinant().is_normal() || group.opacity().get() == 0.0 {
            return Ok(());
        }
        if !group.filters().is_empty() {
            self.omissions.note(Omission::Filter);
        }
        if group.blend_mode() != BlendMode::Normal {
            self.omissions.note(Omission::Blend);
        }
        let mut setting = Setting { place, opacity: outer.opacity * group.opacity().get(), ..outer };
        let clipped = group.clip_path().map(|clip| self.clip(clip, setting)).transpose()?;
        setting.clip = clipped.as_ref().unwrap_or(setting.clip);
        let masked = group.mask().map(|mask| self.mask(mask, setting)).transpose()?;
        setting.clip = masked.as_ref().unwrap_or(setting.clip);
        for node in group.children().iter().filter(|_| !setting.clip.is_empty()) {
            self.shapes += 1;
            if self.shapes > MOST_SHAPES {
                return Err(Error::limit(
                    "the SVG, with its copies, markers and patterns,",
                    "100,000 shapes",
                ));
            }
            match node {
                Node::Group(group) => self.group(group, setting)?,
                Node::Path(path) => self.path(path, setting)?,
                Node::Image(image) => {
                    if let (ImageKind::SVG(tree), true) = (image.kind(), image.is_visible()) {
                        let sheet = Bounds::between([0.0; 2], [tree.size().width(), tree.size().height()]);
                        let clip = &self.cutter.clipped(vec![vec![rectangle(sheet, place)]], setting.clip)?;
                        self.group(tree.root(), Setting { clip, ..setting })?;
                    }
                }
                #[cfg(feature = "text")]
                Node::Text(text) => self.text(text, setting)?,
                #[cfg(not(feature = "text"))]
                Node::Text(_) => {}
            }
        }
        Ok(())
    }

    pub(super) fn path(&mut self, path: &usvg::Path, setting: Setting) -> Result<()> {
        let fill_first = path.paint_order() == PaintOrder::FillAndStroke;
        for is_fill in [fill_first, !fill_first].into_iter().filter(|_| path.is_visible()) {
            if let (Some(fill), true) = (path.fill(), is_fill) {
                let areas = self.cutter.areas(path.data(), setting.place, fill.rule())?;
                let form = Form::Fill {
                    is_stroked: path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0),
                };
                self.fill(areas, form, fill, setting)?;
            }
            if let (Some(stroke), false) = (path.stroke(), is_fill) {
                let wanted = self.is_cutting || matches!(stroke.paint(), Paint::Pattern(_));
                let made = stroked(
                    &mut self.cutter,
                    (path.data(), stroke),
                    setting.place,
                    setting.clip,
                    (self.side, wanted),
                )?;
                let setting = Setting { opacity: setting.opacity * stroke.opacity().get(), ..setting };
                self.paint(made.form, made.areas, made.lines, stroke.paint(), setting)?;
            }
        }
        Ok(())
    }

    pub(super) fn fill(
        &mut self,
        areas: Areas,
        form: Form,
        fill: &usvg::Fill,
        setting: Setting,
    ) -> Result<()> {
        let areas = self.cutter.clipped(areas, setting.clip)?;
        let opacity = setting.opacity * fill.opacity().get();
        self.paint(form, areas, Vec::new(), fill.paint(), Setting { opacity, ..setting })
    }

    fn paint(
        &mut self,
        form: Form,
        areas: Areas,
        lines: Vec<Path>,
        paint: &Paint,
        setting: Setting,
    ) -> Result<()> {
        if setting.opacity < 0.004 || areas.is_empty() && lines.is_empty() {
            return Ok(());
        }
        if let Paint::Pattern(pattern) = paint {
            return self.pattern(pattern, Setting { clip: &areas, ..setting });
        }
        let dye = dye(paint, setting.opacity, setting.place);
        self.elements.extend(dye.map(|dye| Element { form, dye, areas: paths(areas), lines }));
        Ok(())
    }

    /// Draws each tile that touches the clip.
    fn pattern(&mut self, pattern: &Pattern, setting: Setting) -> Result<()> {
        let place = setting.place * affine(pattern.transform());
        if setting.clip.is_empty() || !place.matrix2.determinant().is_normal() {
            return Ok(());
        }
        let rect = pattern.rect();
        let (corner, size) = (vec2(rect.x(), rect.y()), vec2(rect.width(), rect.height()));
        let covered = bounds([&rectangle(bounds(setting.clip.iter().flatten()), place.inverse())]);
        let [first, last] = [covered.min, covered.max].map(|at| ((at - corner) / size).map(libm::floorf));
        let tiles = last - first + 1.0;
        let tile = |at: Vec2| place * Affine2::from_translation(corner + at * size);
        let whole = |place: Affine2| vec![vec![rectangle(Bounds { min: Vec2::ZERO, max: size }, place)]];
        if !(0.0..=MOST_TILES).contains(&tiles.element_product()) {
            // It is too fine to draw, and is the tone that it makes.
            self.omissions.note(Omission::Pattern);
            let parts = self.aside(
                pattern.root(),
                Setting { place: tile(first), clip: &whole(tile(first)), ..setting },
            )?;
            let share = 0.5 * setting.opacity;
            let dye = parts.last().map(|part| {
                Dye::Plain(crate::medium::Pigment { color: tone(part).with_alpha(share), role: None })
            });
            let form = Form::Fill { is_stroked: true };
            self.elements.extend(dye.map(|dye| Element {
                form,
                dye,
                areas: paths(setting.clip.clone()),
                lines: Vec::new(),
            }));
            return Ok(());
        }
        for index in 0..tiles.element_product() as u32 {
            let place = tile(first + vec2((index % tiles.x as u32) as f32, (index / tiles.x as u32) as f32));
            let clip = &self.cutter.clipped(whole(place), setting.clip)?;
            self.group(pattern.root(), Setting { place, clip, ..setting })?;
        }
        Ok(())
    }

    /// The elements of a group that is not itself drawn.
    fn aside(&mut self, group: &Group, setting: Setting) -> Result<Vec<Element>> {
        let (first, was_cutting) = (self.elements.len(), std::mem::replace(&mut self.is_cutting, true));
        self.group(group, Setting { opacity: 1.0, ..setting })?;
        self.is_cutting = was_cutting;
        Ok(self.elements.split_off(first))
    }

    /// What is left of the setting's clip inside another.
    fn clip(&mut self, clip: &ClipPath, setting: Setting) -> Result<Areas> {
        let outer = clip.clip_path().map(|outer| self.clip(outer, setting)).transpose()?;
        let place = setting.place * affine(clip.transform());
        let parts = self
            .aside(clip.root(), Setting { place, clip: outer.as_ref().unwrap_or(setting.clip), ..setting })?;
        self.cutter.combined(&parts.iter().flat_map(covered).collect(), &Areas::new(), OverlayRule::Subject)
    }

    /// The same for a mask, which shows all or nothing.
    fn mask(&mut self, mask: &Mask, setting: Setting) -> Result<Areas> {
        let outer = mask.mask().map(|outer| self.mask(outer, setting)).transpose()?;
        let rect = mask.rect();
        let window = rectangle(
            Bounds::between([rect.left(), rect.top()], [rect.right(), rect.bottom()]),
            setting.place,
        );
        let clip = &self.cutter.clipped(vec![vec![window]], outer.as_ref().unwrap_or(setting.clip))?;
        let (mut shown, mut is_soft) = (Areas::new(), false);
        for part in self.aside(mask.root(), Setting { clip, ..setting })? {
            let color = tone(&part);
            let strength =
                color.alpha() * if mask.kind() == MaskType::Alpha { 1.0 } else { color.lightness() };
            let is_graded = matches!(part.dye, Dye::Graded(_));
            is_soft |= is_graded || (0.1..0.75).contains(&strength);
            let rule =
                if strength > 0.25 || is_graded { OverlayRule::Union } else { OverlayRule::Difference };
            if rule == OverlayRule::Union || color.alpha() > 0.5 {
                shown = self.cutter.combined(&shown, &covered(&part), rule)?;
            }
        }
        if is_soft {
            self.omissions.note(Omission::SoftMask);
        }
        Ok(shown)
    }
}

fn covered(element: &Element) -> Areas {
    let ring = |ring: &Path| Vec::from_iter(ring.knots.iter().map(|knot| knot.at.to_array()));
    element.areas.iter().map(|area| area.iter().map(ring).collect()).collect()
}

fn tone(element: &Element) -> Color {
    element.dye.at(Vec2::ZERO, &[Color::ink(); 5])
}
