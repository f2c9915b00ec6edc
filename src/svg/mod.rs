//! Reads an SVG into an [`Artwork`]. Only this module knows usvg.

mod colors;
mod dyes;
#[cfg(feature = "text")]
mod fonts;
mod omissions;
mod polygons;
mod source;
mod strokes;
#[cfg(feature = "text")]
mod text;
mod walk;

use usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

use self::omissions::Omissions;
use self::source::DEEPEST;
use crate::medium::Artwork;
use crate::{Error, Result};

impl Artwork {
    /// Reads an SVG, as text or gzipped. It never opens another file or an address.
    ///
    /// What cannot be redrawn is left out, and [`omitted`](Self::omitted) names it. With the `text` feature, text is set
    /// in the bundled fonts.
    ///
    /// ```
    /// let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
    ///   <path d="M4 20 12 4l8 16z" fill="gold"/><image href="photo.png" width="9" height="9"/></svg>"#;
    /// let artwork = menagerie::Artwork::from_svg(svg)?;
    /// assert_eq!(artwork.size().x, 24.0);
    /// assert_eq!(artwork.omitted(), ["a link to another file"]);
    /// # Ok::<(), menagerie::Error>(())
    /// ```
    pub fn from_svg(svg: impl AsRef<[u8]>) -> Result<Self> {
        #[cfg(feature = "text")]
        return read_in(svg.as_ref(), &crate::text::fonts::Embedded);
        #[cfg(not(feature = "text"))]
        read(svg.as_ref(), Resolvers::default())
    }
}

/// The same with fonts from elsewhere.
#[cfg(feature = "text")]
pub(crate) fn read_in(bytes: &[u8], fonts: &(dyn crate::text::fonts::Fonts + Sync)) -> Result<Artwork> {
    let fonts = fonts::Typecase::new(fonts);
    let mut artwork = read(bytes, Resolvers { font: &fonts, ..Resolvers::default() })?;
    artwork.omitted.extend(fonts.missing());
    Ok(artwork)
}

fn read(bytes: &[u8], mut resolvers: Resolvers) -> Result<Artwork> {
    // An SVG that is written into another is drawn with it, as long as it holds no third.
    resolvers.image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, bytes, _, outer| {
            let mut inner = Resolvers::default();
            inner.image_href.resolve_data = Box::new(|_, _, _, _| None);
            inner.image_href.resolve_string = Box::new(|_, _, _| None);
            #[cfg(feature = "text")]
            {
                inner.font = outer.font;
            }
            _ = outer;
            parse(&bytes, &inner, &mut Omissions::default()).ok().map(ImageKind::SVG)
        }),
        resolve_string: Box::new(|_, _, _| None),
    };
    let mut omissions = Omissions::default();
    let tree = parse(bytes, &resolvers, &mut omissions)?;
    walk::artwork(&tree, omissions)
}

fn parse(bytes: &[u8], resolvers: &Resolvers, omissions: &mut Omissions) -> Result<Tree> {
    let text = source::text(bytes)?;
    let text = colors::resolved(&text, &source::document(&text)?, omissions);
    let document = source::document(&text)?;
    source::check_reach(&document)?;
    omissions.survey(&document);
    let options = Options {
        style_sheet: colors::style_sheet(&document),
        max_depth: DEEPEST,
        // As in a browser.
        font_size: 16.0,
        ..Options::default()
    };
    Tree::from_xmltree(&document, &options, resolvers).map_err(|error| match error {
        usvg::Error::InvalidSize => {
            Error::invalid("it has no size; give its <svg> a viewBox, or a width and a height above 0")
        }
        _ => Error::limit("the SVG, with all that its <use> elements copy,", "1,000,000 elements, 64 deep"),
    })
}
