//! Linear colour, and the tones that a painter mixes from it.

use std::{fmt, str::FromStr, sync::LazyLock};

use glam::{Vec3, vec3};

use super::math::{lerp, rounded};
use crate::{Error, Result, keyword::excerpt};

/// A colour in linear light, with straight alpha.
///
/// ```
/// use menagerie::Color;
/// assert_eq!("#D9694A".parse::<Color>()?, Color::hex(0xd9694a));
/// assert_eq!("teal".parse::<Color>()?, "rgb(0, 128, 128)".parse()?);
/// # Ok::<(), menagerie::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    rgb: Vec3,
    alpha: f32,
}

/// An sRGB byte to linear light.
static LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Color::decode(byte as f32 / 255.0)));

/// Linear 16-bit light to an sRGB byte, by the light's top 14 bits.
static SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    (0..1 << 14)
        .map(|step: u16| (Color::encode((f32::from(step) + 0.4) / 16383.75) * 255.0 + 0.5) as u8)
        .collect()
});

impl Color {
    /// An opaque colour from sRGB digits, as in `0x2b2724`.
    pub fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes().map(|byte| LINEAR[usize::from(byte)]);
        Self { rgb: vec3(r, g, b), alpha: 1.0 }
    }

    /// Reads three or six hex digits, with or without `#`, which is all that a file may hold.
    pub(crate) fn from_digits(text: &str) -> Result<Self> {
        let digits = text.trim().strip_prefix('#').unwrap_or(text.trim());
        let values: Option<Vec<u32>> = digits.chars().take(7).map(|c| c.to_digit(16)).collect();
        match values {
            Some(v) if v.len() == 3 => Ok(Self::hex(v.iter().fold(0, |rgb, d| (rgb << 8) | (d * 17)))),
            Some(v) if v.len() == 6 => Ok(Self::hex(v.iter().fold(0, |rgb, d| (rgb << 4) | d))),
            _ => Err(Error::invalid(format!("{:?} is not a hex colour such as #d9694a", excerpt(text)))),
        }
    }

    /// The usual ink, a warm near-black.
    pub fn ink() -> Self {
        Self::hex(0x2b2724)
    }

    /// The same colour at an opacity from 0 to 1.
    #[must_use]
    pub fn with_alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub(crate) fn alpha(self) -> f32 {
        self.alpha
    }

    /// The same colour with a share of its opacity.
    pub(crate) fn faded(self, share: f32) -> Self {
        self.with_alpha(self.alpha * share)
    }

    /// Red, green, blue and alpha as sRGB bytes.
    pub fn to_srgb(self) -> [u8; 4] {
        let [r, g, b] = self.rgb.to_array().map(Self::encode);
        [r, g, b, self.alpha].map(|c| (c * 255.0 + 0.5) as u8)
    }

    /// One linear channel as sRGB, both from 0 to 1.
    pub(crate) fn encode(c: f32) -> f32 {
        if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * libm::powf(c, 1.0 / 2.4) - 0.055 }
    }

    /// The one place where sRGB becomes linear.
    pub(crate) fn decode(c: f32) -> f32 {
        if c <= 0.04045 { c / 12.92 } else { libm::powf((c + 0.055) / 1.055, 2.4) }
    }

    /// The form that a vertex carries.
    #[inline]
    pub(crate) fn packed(self) -> [u16; 4] {
        let channel = |c: f32| rounded(c * 65535.0, 65535.0) as u16;
        [channel(self.rgb.x), channel(self.rgb.y), channel(self.rgb.z), channel(self.alpha)]
    }

    /// What a vertex would carry once this colour had been laid over it.
    pub(crate) fn over(self, under: [u16; 4]) -> [u16; 4] {
        let [r, g, b, alpha] = under.map(|channel| f32::from(channel) / 65535.0);
        let both = lerp(alpha, 1.0, self.alpha);
        Self { rgb: vec3(r, g, b), alpha }.mix(self, self.alpha / both.max(1e-6)).with_alpha(both).packed()
    }

    /// What a vertex would carry had it been drawn in this colour and not in another, of which it holds a share.
    pub(crate) fn in_place_of(self, drawn: Self, share: f32, vertex: [u16; 4]) -> [u16; 4] {
        let [r, g, b, alpha] = vertex.map(|channel| f32::from(channel) / 65535.0);
        let own = Self { rgb: vec3(r, g, b), alpha: alpha * self.alpha };
        own.with_felt(own.felt() + (self.felt() - drawn.felt()) * share).packed()
    }

    /// What a vertex carries, as sRGB bytes and straight alpha.
    #[inline]
    pub(crate) fn unpacked([r, g, b, a]: [u16; 4]) -> [u8; 4] {
        let table = &SRGB[..1 << 14];
        [table[usize::from(r >> 2)], table[usize::from(g >> 2)], table[usize::from(b >> 2)], (a >> 8) as u8]
    }

    /// How light it looks, from 0 to 1.
    pub(crate) fn lightness(self) -> f32 {
        self.rgb.dot(vec3(0.2126, 0.7152, 0.0722)).sqrt()
    }

    /// Whether marks on this ground have to be light to show.
    pub(crate) fn is_dark(self) -> bool {
        self.lightness() < 0.3
    }

    /// Whether it could be a person's skin: a warm tone, neither grey nor vivid.
    pub(crate) fn is_complexion(self) -> bool {
        let [red, green, blue] = self.felt().to_array();
        let yellowness = (green - blue) / (red - blue);
        // In deep tones even a wine red passes for brown.
        let least = if self.lightness() < 0.35 { -0.2 } else { 0.2 };
        (0.14..0.72).contains(&((red - blue) / red)) && (least..0.72).contains(&yellowness)
    }

    /// The same hue, as light as this if it is darker.
    pub(crate) fn lit_to(self, lightness: f32) -> Self {
        self.with_felt(self.felt() * (lightness / self.lightness().max(0.01)).max(1.0))
    }

    /// The violet that is about as light as this warm colour.
    pub(crate) fn unearthly(self) -> Self {
        let [red, green, _] = self.felt().to_array();
        self.with_felt(vec3(0.8 * red, 0.92 * green, 0.12 + 0.95 * red))
    }

    /// How far from grey it looks, from 0 to 1.
    pub(crate) fn saturation(self) -> f32 {
        self.felt().max_element() - self.felt().min_element()
    }

    /// How unlike two colours look: 0 for the same, about 1.7 for black and white.
    pub(crate) fn distance(self, other: Self) -> f32 {
        self.felt().distance(other.felt())
    }

    /// Square roots of the channels: close enough to how colours look for mixing by eye.
    fn felt(self) -> Vec3 {
        self.rgb.map(f32::sqrt)
    }

    fn with_felt(self, felt: Vec3) -> Self {
        let felt = felt.clamp(Vec3::ZERO, Vec3::ONE);
        Self { rgb: felt * felt, ..self }
    }

    /// The hue at full brightness.
    fn hue(self) -> Vec3 {
        let felt = self.felt() + 0.01;
        felt / felt.max_element()
    }

    pub(crate) fn mix(self, other: Self, t: f32) -> Self {
        self.with_felt(self.felt().lerp(other.felt(), t)).with_alpha(lerp(self.alpha, other.alpha, t))
    }

    /// More of the same pigment: darker and richer, not greyer. `t` runs from 0 to 1.
    pub(crate) fn deeper(self, t: f32) -> Self {
        self.with_felt(self.felt() * Vec3::ONE.lerp(self.hue(), (t * 1.5).min(0.8)) * (1.0 - 0.72 * t))
    }

    /// The same pigment watered down. It stops short of white even at `t` = 1.
    pub(crate) fn lighter(self, t: f32) -> Self {
        let tint = self.hue().lerp(Vec3::ONE, 0.55) * vec3(0.97, 0.96, 0.94);
        self.with_felt(self.felt().lerp(tint, t))
    }

    /// A touch toward orange, or toward blue if `t` is negative.
    pub(crate) fn warmer(self, t: f32) -> Self {
        self.with_felt((self.felt() * (Vec3::ONE + vec3(0.5, 0.0, -1.0) * t)).min(Vec3::splat(0.97)))
    }

    /// As light as it is, but `times` as far from grey.
    pub(crate) fn saturated(self, times: f32) -> Self {
        self.with_felt(Vec3::splat(self.lightness()).lerp(self.felt(), times))
    }

    /// A little way round the wheel, in radians from red toward yellow.
    pub(crate) fn turned(self, angle: f32) -> Self {
        let felt = self.felt();
        self.with_felt(felt + vec3(felt.z - felt.y, felt.x - felt.z, felt.y - felt.x) * (0.55 * angle))
    }

    /// A tone of this colour that shows on it: deeper on a light ground, lighter on a dark one.
    pub(crate) fn marked(self, t: f32) -> Self {
        if self.is_dark() { self.lighter(t * 0.8) } else { self.deeper(t) }
    }
}

impl FromStr for Color {
    type Err = Error;

    /// Reads an opaque colour as CSS writes it: `#d9694a`, `teal` or `rgb(217 105 74)`. The `#` may be left out.
    fn from_str(text: &str) -> Result<Self> {
        let wrong = |problem: &str| Error::invalid(format!("{:?} {problem}", excerpt(text)));
        match csscolorparser::parse(text).map(|color| color.to_rgba8()) {
            Ok([r, g, b, 255]) => Ok(Self::hex(u32::from_be_bytes([0, r, g, b]))),
            Ok(_) => Err(wrong("is partly clear, and a colour here has to be opaque")),
            Err(_) => Err(wrong("is not a hex colour such as #d9694a, a CSS name such as teal, or rgb(…)")),
        }
    }
}

impl fmt::Display for Color {
    /// Writes `#rrggbb`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b, _] = self.to_srgb();
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}
