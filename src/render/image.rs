//! Pixels.

/// A picture: sRGB with straight alpha, four bytes a pixel, from the top left.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub(crate) size: [u32; 2],
    pub(crate) rgba: Vec<u8>,
}

impl Image {
    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.size[0]
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.size[1]
    }

    /// Its bytes.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}x{})", self.width(), self.height())
    }
}

/// Turns premultiplied pixels into straight ones. A glow, which has colour but no cover, gets just
/// enough cover to hold its colour.
#[inline(always)]
pub(super) fn straighten(pixels: &mut [[u8; 4]]) {
    let is_partial = |pixel: &[u8; 4]| (1..0xff00_0000).contains(&u32::from_le_bytes(*pixel));
    // Most stretches are all clear or all solid, which can be seen of many pixels at once.
    for stretch in pixels
        .chunks_mut(16)
        .filter(|stretch| stretch.iter().fold(false, |any, pixel| any | is_partial(pixel)))
    {
        for pixel in stretch.iter_mut().filter(|pixel| is_partial(pixel)) {
            let [r, g, b, a] = pixel.map(u32::from);
            let cover = a.max(r).max(g).max(b);
            let scale = (255 << 16) / cover + 1;
            let [r, g, b] = [r, g, b].map(|channel| ((channel * scale + (1 << 15)) >> 16) as u8);
            *pixel = [r, g, b, cover as u8];
        }
    }
}
