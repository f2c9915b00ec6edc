//! What a triangle does to the samples that it covers: four to a pixel, each premultiplied sRGB in a word.
//!
//! A pixel is one 128-bit block of a vector, so a vector of any width gives the same bits. Everything here has to be
//! inlined into the function that was compiled for the processor's vectors.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, u8x16};

use crate::geometry::Vec2;

pub(super) trait Blend<S: Simd> {
    /// What the samples of some pixels become. `x` and `y` are each pixel's column and row.
    fn blend(&self, under: S::u32s, x: S::f32s, y: f32) -> S::u32s;
}

/// One opaque colour.
pub(super) struct Opaque<S: Simd>(S::u32s);

impl<S: Simd> Opaque<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, color: [u8; 4]) -> Self {
        Self(S::u32s::splat(simd, u32::from_le_bytes(color)))
    }
}

impl<S: Simd> Blend<S> for Opaque<S> {
    #[inline(always)]
    fn blend(&self, _: S::u32s, _: S::f32s, _: f32) -> S::u32s {
        self.0
    }
}

/// One colour that lets some of what is under it show. Opacities are out of 256.
pub(super) struct Glaze<S: Simd> {
    /// Red and blue, and green and cover, each times the opacity, with a half added for rounding.
    pairs: [S::u16s; 2],
    clear: S::u16s,
}

impl<S: Simd> Glaze<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, [r, g, b, alpha]: [u8; 4]) -> Self {
        let opacity = u32::from(alpha) + u32::from(alpha >> 7);
        let even = (u32::from(r) | u32::from(b) << 16) * opacity + 0x80_0080;
        let odd = (u32::from(g) | 255 << 16) * opacity + 0x80_0080;
        Self {
            pairs: [S::u32s::splat(simd, even).bitcast(), S::u32s::splat(simd, odd).bitcast()],
            clear: S::u16s::splat(simd, 256 - opacity as u16),
        }
    }
}

impl<S: Simd> Blend<S> for Glaze<S> {
    #[inline(always)]
    fn blend(&self, under: S::u32s, _: S::f32s, _: f32) -> S::u32s {
        let under: S::u16s = under.bitcast();
        let even = ((under & 0xff) * self.clear + self.pairs[0]) >> 8;
        let odd = ((under >> 8) * self.clear + self.pairs[1]) & 0xff00;
        (even | odd).bitcast()
    }
}

/// The nearest whole numbers to some from 0 to 2^23. WebAssembly's own conversion takes several times as long.
#[inline(always)]
pub(super) fn rounded<S: Simd>(numbers: S::f32s) -> S::i32s {
    (numbers + 8_388_608.0).bitcast::<S::i32s>() & 0x7f_ffff
}

/// The same for any numbers, held between 0 and some others. They are ordered by their bits, for the same reason.
#[inline(always)]
fn rounded_within<S: Simd>(numbers: S::f32s, most: S::f32s) -> S::i32s {
    rounded::<S>(numbers.bitcast::<S::i32s>().max(0).min(most.bitcast::<S::i32s>()).bitcast())
}

/// How some values at a triangle's corners change from pixel to pixel: across, and down.
#[inline(always)]
fn slopes<S: Simd>([p, q, r]: [Vec2; 3], [a, b, c]: [f32x4<S>; 3]) -> [S::f32s; 2] {
    let area = (q - p).perp_dot(r - p);
    let scale = if area == 0.0 { 0.0 } else { 1.0 / area };
    let [to_b, to_c] = [(b - a) * scale, (c - a) * scale];
    [
        S::f32s::block_splat(to_b * (r.y - p.y) - to_c * (q.y - p.y)),
        S::f32s::block_splat(to_c * (q.x - p.x) - to_b * (r.x - p.x)),
    ]
}

/// One colour whose opacity changes across a triangle, as at every soft edge. It is a quicker [`Gradient`].
pub(super) struct Fade<S: Simd> {
    /// Red and blue, and green and cover.
    pairs: [S::u16s; 2],
    corner: Vec2,
    start: f32,
    across: S::f32s,
    down: S::f32s,
}

impl<S: Simd> Fade<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, corners: [Vec2; 3], [a, b, c]: [[u8; 4]; 3]) -> Self {
        let opacities =
            [f32x4::splat(simd, opacity(a)), f32x4::splat(simd, opacity(b)), f32x4::splat(simd, opacity(c))];
        let [across, down] = slopes(corners, opacities);
        let [even, odd] = [u32::from(a[0]) | u32::from(a[2]) << 16, u32::from(a[1]) | 255 << 16];
        let pairs = [S::u32s::splat(simd, even).bitcast(), S::u32s::splat(simd, odd).bitcast()];
        Self { pairs, corner: corners[0] - 0.5, start: opacity(a), across, down }
    }
}

impl<S: Simd> Blend<S> for Fade<S> {
    #[inline(always)]
    fn blend(&self, under: S::u32s, x: S::f32s, y: f32) -> S::u32s {
        let simd = under.token();
        let opacity = self.down * (y - self.corner.y) + self.start + self.across * (x - self.corner.x);
        let opacity = rounded_within::<S>(opacity, S::f32s::splat(simd, 256.0));
        let opacity: S::u16s = (opacity | opacity << 16).bitcast();
        let pairs = [self.pairs[0] * opacity + 128, self.pairs[1] * opacity + 128];
        Glaze::<S> { pairs, clear: S::u16s::splat(simd, 256) - opacity }.blend(under, x, y)
    }
}

/// A colour that changes across a triangle. Like a GPU, it is worked out once a pixel, at its centre. One that
/// `GLOWS` adds light, and no cover.
pub(super) struct Gradient<S: Simd, const GLOWS: bool> {
    /// The pixel whose centre is at the first corner, and the four channels there.
    corner: Vec2,
    start: S::f32s,
    /// How they change from pixel to pixel.
    across: S::f32s,
    down: S::f32s,
    /// Which bytes of the channels' whole numbers make red and blue, green and nothing, and the opacity.
    picks: [S::u8s; 3],
}

impl<S: Simd, const GLOWS: bool> Gradient<S, GLOWS> {
    #[inline(always)]
    pub(super) fn new(simd: S, corners: [Vec2; 3], [a, b, c]: [[u8; 4]; 3]) -> Self {
        let colors = [channels(simd, a), channels(simd, b), channels(simd, c)];
        let [across, down] = slopes(corners, colors);
        Self {
            corner: corners[0] - 0.5,
            start: S::f32s::block_splat(colors[0]),
            across,
            down,
            picks: [pick(simd, [0, 1, 8, 9]), pick(simd, [4, 5, 2, 3]), pick(simd, [12, 13, 12, 13])],
        }
    }
}

#[inline(always)]
fn channels<S: Simd>(simd: S, color @ [r, g, b, _]: [u8; 4]) -> f32x4<S> {
    f32x4::simd_from(simd, [r.into(), g.into(), b.into(), opacity(color)])
}

/// Out of 256.
#[inline(always)]
fn opacity([.., alpha]: [u8; 4]) -> f32 {
    f32::from(alpha) + f32::from(alpha >> 7)
}

#[inline(always)]
fn pick<S: Simd>(simd: S, bytes: [u8; 4]) -> S::u8s {
    S::u8s::block_splat(u8x16::simd_from(simd, bytemuck::cast::<_, [u8; 16]>([bytes; 4])))
}

impl<S: Simd, const GLOWS: bool> Blend<S> for Gradient<S, GLOWS> {
    #[inline(always)]
    fn blend(&self, under: S::u32s, x: S::f32s, y: f32) -> S::u32s {
        let simd = under.token();
        let most = S::f32s::block_splat(f32x4::simd_from(simd, [255.0, 255.0, 255.0, 256.0]));
        let color = self.start + self.down * (y - self.corner.y) + self.across * (x - self.corner.x);
        // A pixel's centre may lie outside its triangle.
        let whole = rounded_within::<S>(color, most);
        let even: S::u16s = whole.swizzle_dyn_within_blocks(self.picks[0]).bitcast();
        let odd: S::u16s = whole.swizzle_dyn_within_blocks(self.picks[1]).bitcast();
        let opacity: S::u16s = whole.swizzle_dyn_within_blocks(self.picks[2]).bitcast();
        if GLOWS {
            let light = ((even * opacity + 128) >> 8) | ((odd * opacity + 128) & 0xff00);
            return light.bitcast::<S::u8s>().saturating_add(under.bitcast::<S::u8s>()).bitcast();
        }
        let odd = odd | S::u32s::splat(simd, 255 << 16).bitcast::<S::u16s>();
        let clear = S::u16s::splat(simd, 256) - opacity;
        Glaze::<S> { pairs: [even * opacity + 128, odd * opacity + 128], clear }.blend(under, x, y)
    }
}

/// The mean of each pixel's samples, for four vectors of pixels.
#[inline(always)]
pub(super) fn means<S: Simd>([a, b, c, d]: [S::u32s; 4]) -> S::u32s {
    let [(ab, ba), (cd, dc)] = [a.deinterleave(b), c.deinterleave(d)];
    let [(first, third), (second, fourth)] = [ab.deinterleave(cd), ba.deinterleave(dc)];
    // Every other channel, with room to add up.
    let mut sums = [S::u16s::splat(a.token(), 2); 2];
    for sample in [first, second, third, fourth] {
        let pairs: S::u16s = sample.bitcast();
        sums = [sums[0] + (pairs & 0xff), sums[1] + (pairs >> 8)];
    }
    ((sums[0] >> 2) | ((sums[1] << 6) & 0xff00)).bitcast()
}
