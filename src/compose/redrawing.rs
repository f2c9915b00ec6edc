//! A picture of an artwork, drawn again by hand.

use super::arrangement::Arrangement;
use super::bust::Sitting;
use crate::geometry::{Affine2, Bounds, Color, Detail, Seam, Seed, Vec2, vec2};
use crate::medium::{
    Artwork, ColorMode, Density, Drawing, Form, Ground, Manner, Material, Paint, Role, Sketch,
};
use crate::scene::{Background, Scene};
use crate::{Error, Result};

/// How far a picture is out of true, in world units.
const SWAY: f32 = 0.0075;
/// The most pixels of grain in all of a picture's areas together. With more, the grain is coarser.
const MOST_PX: f32 = 1.2e7;
/// The furthest that the join of a panel's edge reaches, in world units.
const SEAM: f32 = 0.05;

/// An [`Artwork`] and the hand that draws it again: in crayon, with its own colours, unless it is told otherwise.
///
/// [`Picture::of_redrawing`](crate::Picture::of_redrawing) makes a file of it.
///
/// ```
/// # #[cfg(feature = "svg")] {
/// use menagerie::{Artwork, Material, Picture, Redrawing};
///
/// let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="24" fill="teal"/></svg>"#;
/// let redrawing = Redrawing::new(&Artwork::from_svg(svg)?).with_material(Material::Watercolor);
/// assert_eq!(Picture::of_redrawing(&redrawing).scene()?.render().width(), 90);
/// # }
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Redrawing {
    artwork: Artwork,
    /// Held as a pointer, so that a program that makes no redrawing carries none of its code.
    pub(super) arrange: fn(&Self, Sitting, bool) -> Result<Arrangement>,
    pub(crate) material: Material,
    pub(crate) density: Option<Density>,
    pub(crate) ground: Ground,
    pub(crate) mode: ColorMode,
    pub(crate) color: Option<Color>,
    pub(crate) seed: u64,
    pub(crate) slice: Option<[u32; 4]>,
}

impl Redrawing {
    /// In crayon on a bare ground.
    pub fn new(artwork: &Artwork) -> Self {
        Self {
            artwork: artwork.clone(),
            arrange: Self::arrangement,
            material: Material::Crayon,
            density: None,
            ground: Ground::Bare,
            mode: ColorMode::Full,
            color: None,
            seed: 0,
            slice: None,
        }
    }

    /// Sets the tool.
    pub fn with_material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// Sets the marks that fill every area. Otherwise dark colours are worked solid, and the rest are hatched.
    pub fn with_density(self, density: Density) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Chooses what lies under the marks: on a bare ground, only a tint of the colour.
    pub fn with_ground(self, ground: Ground) -> Self {
        Self { ground, ..self }
    }

    /// Chooses how much colour there is.
    pub fn with_color_mode(self, mode: ColorMode) -> Self {
        Self { mode, ..self }
    }

    /// Sets what `currentColor` stands for, and the one colour of [`ColorMode::Spot`].
    pub fn with_color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Chooses other marks for the same picture.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes it a nine-slice panel whose edges and middle tile. The borders are in pixels of the result.
    pub fn with_slice(self, left: u32, top: u32, right: u32, bottom: u32) -> Self {
        Self { slice: Some([left, top, right, bottom]), ..self }
    }

    /// Its triangles in all three boil frames, for the largest size that fits in a box. They are in pixels, from
    /// the lower left corner with y up.
    pub fn drawing(&self, width: u32, height: u32) -> Result<Drawing> {
        self.draw(self.pixels(Some([width, height])), Background::Paper, Detail::default(), true)
    }

    /// Its size within a box, or else its own.
    pub(crate) fn pixels(&self, within: Option<[u32; 2]>) -> [u32; 2] {
        let own = self.artwork.size;
        let zoom =
            within.map_or(1.0, |[width, height]| (vec2(width as f32, height as f32) / own).min_element());
        (own * zoom).to_array().map(|side| ((side + 0.5) as u32).max(u32::from(zoom > 0.0)))
    }

    fn arrangement(
        &self,
        Sitting { size, background, is_smooth, .. }: Sitting,
        boil: bool,
    ) -> Result<Arrangement> {
        let scene = Scene::new(size[0], size[1], Bounds::between([0.0; 2], size.map(|side| side as f32)))?;
        let detail = if is_smooth { Detail::default().smooth() } else { Detail::default() };
        Ok(Arrangement {
            scene,
            backdrops: vec![self.draw(size, background, detail, boil)?],
            creatures: Vec::new(),
        })
    }

    fn draw(
        &self,
        [width, height]: [u32; 2],
        background: Background,
        detail: Detail,
        boil: bool,
    ) -> Result<Drawing> {
        Scene::check_size(width, height)?;
        let size = vec2(width as f32, height as f32);
        // The hand grows with the picture, but more slowly: a poster has more strokes than a stamp.
        let side = size.element_product().sqrt().max(size.max_element() / 4.0);
        let unit = (12.0 * side.sqrt()).max(side / 6.0);
        let zoom = size / self.artwork.size / unit;
        let spot = self.color.unwrap_or(Role::Accent.usual());
        let mut roles = std::array::from_fn(|index| Role::ALL[index].usual());
        roles[Role::Ink as usize] = self.color.unwrap_or(Color::ink());
        let manner = Manner {
            place: Affine2::from_cols(Vec2::X * zoom.x, Vec2::NEG_Y * zoom.y, Vec2::Y * size.y / unit),
            resolution: unit / self.coarseness(zoom * unit),
            paint: self.paint(),
            is_valued: self.density.is_none(),
            sway: if self.slice.is_some() { 0.0 } else { SWAY },
            is_sheet: self.slice.is_none(),
            seams: self.slice.map(|borders| seams(borders, [width, height], unit)).transpose()?,
            roles,
            seed: Seed::new(self.seed),
        };
        let mut sketch = Sketch::new(0)
            .with_detail(detail.rescaled(unit))
            .with_boil(boil)
            .with_color_mode(self.mode)
            .with_spot(spot);
        // Off the paper, what shows between the marks is not the paper's cream.
        match background {
            Background::Paper => {}
            Background::Color(color) if color.lightness() > 0.85 => {
                sketch = sketch.with_paper(color.with_alpha(1.0))
            }
            _ => sketch = sketch.with_paper(Color::hex(0xffffff)),
        }
        sketch.redraw(&self.artwork, &manner);
        sketch.finish_at(unit)
    }

    fn paint(&self) -> Paint {
        let body = match (self.mode, self.density) {
            // Where tiles meet, an uneven wash would show.
            (ColorMode::Full, _) if self.slice.is_some() && self.material == Material::Watercolor => 0.9,
            (ColorMode::Full, None | Some(Density::Hatch | Density::Black)) => 0.5,
            (ColorMode::Full, _) => 0.35,
            _ => 0.12,
        };
        let paint = Paint::new(Color::ink(), self.material).with_ground(self.ground).with_body(body);
        let paint = paint.with_density(self.density.unwrap_or(Density::Hatch));
        // Shade would be repeated with each tile.
        if self.slice.is_some() { paint.with_shading(false).tidy() } else { paint }
    }

    /// 1, unless so many areas lie on each other that their grain would not fit in memory. Then it is a power of two.
    fn coarseness(&self, zoom: Vec2) -> f32 {
        let fills = self.artwork.elements.iter().filter(|element| matches!(element.form, Form::Fill { .. }));
        let covered =
            |area: &Vec<crate::Path>| (area[0].bounds().size() * zoom).element_product().min(0.1 * MOST_PX);
        let pixels: f32 = fills.flat_map(|element| &element.areas).map(covered).sum();
        (((pixels / MOST_PX).sqrt() as u32) + 1).next_power_of_two() as f32
    }
}

/// Where a panel of some size tiles, across and up, with `unit` pixels to a world unit.
fn seams([left, top, right, bottom]: [u32; 4], [width, height]: [u32; 2], unit: f32) -> Result<[Seam; 2]> {
    let seam = |axis: usize, sizes: [u32; 3]| {
        let [before, all, after] = sizes.map(|pixels| pixels as f32);
        let middle = all - before - after;
        if middle < 4.0 {
            return Err(Error::invalid(format!(
                "a slice of {left},{top},{right},{bottom} leaves no middle to tile in a picture of {width}x{height}"
            )));
        }
        // Only what is near the cut is sure to be edge, and not corner.
        let reach = (0.25 * before.min(after)).min(SEAM * unit).max(3.0).min(0.5 * middle);
        Ok(Seam { axis, start: before / unit, end: (all - after) / unit, reach: reach / unit })
    };
    Ok([seam(0, [left, width, right])?, seam(1, [bottom, height, top])?])
}
