//! Maths that gives the same bits on every processor.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E, TAU};

use super::{Vec2, vec2};

/// 1.5 × 2²³. Adding it pushes a number's fraction off the mantissa.
pub(super) const SHIFT: f32 = 12_582_912.0;

/// The nearest whole number, for |x| < 2²².
#[inline]
pub(crate) fn nearest(x: f32) -> f32 {
    (x + SHIFT) - SHIFT
}

/// The greatest whole number that is no more than `x`. The standard one is a call on older processors.
#[inline]
pub(crate) fn floor(x: f32) -> i32 {
    let whole = x as i32;
    whole.saturating_sub(i32::from(whole as f32 > x))
}

/// `min` as one instruction: `b` if either is not a number.
#[inline(always)]
pub(crate) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// `max` as one instruction: `b` if either is not a number.
#[inline(always)]
pub(crate) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The nearest whole number from 0 to `most`, which is under 2²². It is several times as quick as `as`.
#[inline(always)]
pub(crate) fn rounded(x: f32, most: f32) -> u32 {
    (lesser(greater(x, 0.0), most) + SHIFT).to_bits() & 0x3f_ffff
}

/// The sine of an angle in radians, good to about 1e-5.
#[inline]
pub(crate) fn sin(angle: f32) -> f32 {
    let turns = angle * (1.0 / TAU);
    let turns = turns - nearest(turns);
    // Fold onto the quarter turn each side of zero, where the series converges quickly.
    let x = (0.25 - (turns.abs() - 0.25).abs()).copysign(turns) * TAU;
    let xx = x * x;
    x * (1.0 + xx * (-1.0 / 6.0 + xx * (1.0 / 120.0 + xx * (-1.0 / 5040.0 + xx * (1.0 / 362_880.0)))))
}

/// The cosine of an angle in radians.
#[inline]
pub(crate) fn cos(angle: f32) -> f32 {
    sin(angle + TAU / 4.0)
}

/// A sine of period 1 made of two parabolas: smooth, and cheap enough to sum at every sample.
#[inline]
pub(crate) fn wave(turns: f32) -> f32 {
    let t = turns - nearest(turns);
    t * (8.0 - 16.0 * t.abs())
}

/// The unit vector at an angle, anticlockwise from +x.
#[inline]
pub(crate) fn direction(angle: f32) -> Vec2 {
    vec2(cos(angle), sin(angle))
}

#[inline]
pub(crate) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Eases from 0 at `from` to 1 at `to`. Either may be the larger.
#[inline]
pub(crate) fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A smooth hump: 1 at `centre`, 0 from `reach` away.
#[inline]
pub(crate) fn hump(x: f32, centre: f32, reach: f32) -> f32 {
    smoothstep(reach, 0.0, (x - centre).abs())
}

/// Reads evenly spaced `values` at `t` from 0 to 1.
pub(crate) fn profile(values: &[f32], t: f32) -> f32 {
    let last = values.len() - 1;
    let place = t.clamp(0.0, 1.0) * last as f32;
    let index = place as usize;
    lerp(values[index], values[(index + 1).min(last)], place - index as f32)
}

/// A smooth curve through evenly spaced `values`, at `t` from 0 to 1.
pub(crate) fn spline(values: &[f32], t: f32) -> f32 {
    let last = values.len() - 1;
    let place = t.clamp(0.0, 1.0) * last as f32;
    let index = place as usize;
    through(
        [0, 1, 2, 3].map(|ahead| values[(index + ahead).saturating_sub(1).min(last)]),
        place - index as f32,
    )
}

/// The same for values that come round again, at any `t` from 0 up.
pub(crate) fn cycle(values: &[f32], t: f32) -> f32 {
    let place = t * values.len() as f32;
    let index = place as usize;
    through(
        [0, 1, 2, 3].map(|ahead| values[(index + ahead + values.len() - 1) % values.len()]),
        place - index as f32,
    )
}

/// Catmull and Rom's curve from the second value to the third.
fn through([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

/// `count` numbers from `from` to `to`, both included; the middle if `count` is 1.
pub(crate) fn spread(from: f32, to: f32, count: usize) -> impl DoubleEndedIterator<Item = f32> + Clone {
    (0..count).map(move |i| lerp(from, to, if count > 1 { i as f32 / (count - 1) as f32 } else { 0.5 }))
}

/// The distance from the centre of the unit superellipse to its edge, toward the unit vector `way`.
pub(crate) fn superellipse(way: Vec2, exponent: f32) -> f32 {
    power(power(way.x.abs(), exponent) + power(way.y.abs(), exponent), -1.0 / exponent)
}

/// `base` to a power, good to about 1e-5 for results from 1e-30 to 1e30, in a fifth of libm's time.
#[inline]
fn power(base: f32, exponent: f32) -> f32 {
    const ONE: u32 = 1.0_f32.to_bits();
    // Split off a power of two, and take the logarithm of what is left, from √½ to √2, by its series.
    let bits = greater(base, 1e-20).to_bits();
    let twos = (bits.wrapping_sub(FRAC_1_SQRT_2.to_bits()) as i32) >> 23;
    let rest = f32::from_bits(bits.wrapping_sub((twos << 23) as u32));
    let z = (rest - 1.0) / (rest + 1.0);
    let log2 = twos as f32 + z * (2.0 + z * z * (2.0 / 3.0 + z * z * 0.4)) * LOG2_E;
    let wanted = (log2 * exponent).clamp(-120.0, 120.0);
    let whole = nearest(wanted);
    let x = (wanted - whole) * LN_2;
    let series = 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x / 120.0))));
    series * f32::from_bits(ONE.wrapping_add(((whole as i32) << 23) as u32))
}

/// A point of a cubic Bézier.
#[inline]
pub(crate) fn bezier([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_agree_with_libm() {
        for base in spread(0.0, 3.0, 301) {
            for exponent in spread(0.1, 6.0, 60).chain([-0.5, -0.2].into_iter().filter(|_| base > 0.0)) {
                let (ours, true_power) = (power(base, exponent), libm::powf(base, exponent));
                assert!(
                    (ours - true_power).abs() < 5e-5 * true_power + if base > 0.0 { 0.0 } else { 0.02 },
                    "{base}^{exponent}"
                );
            }
        }
    }

    #[test]
    fn sine_and_cosine_agree_with_libm() {
        for angle in spread(-40.0, 40.0, 5001) {
            assert!((sin(angle) - libm::sinf(angle)).abs() < 2e-5, "sin {angle}");
            assert!((cos(angle) - libm::cosf(angle)).abs() < 2e-5, "cos {angle}");
            assert!((wave(angle / TAU) - libm::sinf(angle)).abs() < 0.06, "wave {angle}");
        }
    }
}
