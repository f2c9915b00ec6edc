//! Translucent marks for an engine that blends in linear light. We blend in sRGB, so there a wash would be too pale
//! and a highlight too strong.

use crate::geometry::Color;
use crate::geometry::math::{greater, lerp};

/// What a mark is taken to lie on, in sRGB: paper, unless it is so light that it must be a highlight.
const PAPER: f32 = 0.88;
const MID_TONE: f32 = 0.62;

/// The colour that looks, in linear light, as this one does in sRGB.
pub(super) fn for_linear_light(color: [u16; 4]) -> [u16; 4] {
    let [.., alpha] = color.map(|channel| f32::from(channel) / 65_535.0);
    if !(0.004..0.996).contains(&alpha) {
        return color;
    }
    let [red, green, blue, _] = Color::unpacked(color).map(|byte| f32::from(byte) / 255.0);
    let under = if red.min(green).min(blue) > 0.8 { MID_TONE } else { PAPER };
    let ground = Color::decode(under);
    // How far each channel should move from the ground, and how far it would if the mark were opaque.
    let moves = [red, green, blue]
        .map(|own| [lerp(under, own, alpha), own].map(|value| Color::decode(value) - ground));
    let telling = moves.iter().filter(|[_, whole]| whole.abs() > 0.02);
    let alpha = telling.map(|[wanted, whole]| wanted / whole).reduce(greater).unwrap_or(alpha);
    let [red, green, blue] = moves.map(|[wanted, _]| ground + wanted / alpha);
    [red, green, blue, alpha].map(|channel| (channel * 65_535.0 + 0.5) as u16)
}

#[cfg(test)]
#[test]
fn a_wash_on_paper_looks_the_same_in_linear_light() {
    for (hex, alpha) in [(0x2b2724, 0.3), (0xd94a4a, 0.7), (0x4a80d9, 0.5), (0xffd060, 0.1), (0x123456, 1.0)]
    {
        let wash = Color::hex(hex).with_alpha(alpha);
        let adjusted = for_linear_light(wash.packed()).map(|channel| f32::from(channel) / 65_535.0);
        for (own, light) in wash.to_srgb().into_iter().zip(adjusted).take(3) {
            let ours = lerp(PAPER, f32::from(own) / 255.0, alpha);
            let theirs = Color::encode(lerp(Color::decode(PAPER), light, adjusted[3]));
            assert!((ours - theirs).abs() < 0.005, "{wash}: {ours} against {theirs}");
        }
    }
}
