//! Drops the keys that interpolation gives back.

use crate::geometry::Vec2;

/// A time in seconds, and a value.
pub(super) type Key = (f32, Vec2);

/// Some of the samples, with straight lines between them that miss no other by more than the `tolerance`. The first
/// and the last are kept, and no two in a row are further apart than the `longest` step unless they were already.
pub(super) fn thinned(samples: &[Key], tolerance: Vec2, longest: f32) -> Vec<Key> {
    let mut keys = Vec::from_iter(samples.first().copied());
    let mut from = 0;
    while from + 1 < samples.len() {
        let (start, origin) = samples[from];
        // The slopes that pass near enough to every sample so far.
        let mut least = Vec2::NEG_INFINITY;
        let mut most = Vec2::INFINITY;
        let mut furthest = from + 1;
        for (index, &(time, value)) in samples.iter().enumerate().skip(from + 1) {
            let (rise, run) = (value - origin, time - start);
            if least.cmpgt(most).any() || rise.abs().max_element() > longest {
                break;
            }
            if (rise / run).cmpge(least).all() && (rise / run).cmple(most).all() {
                furthest = index;
            }
            least = least.max((rise - tolerance) / run);
            most = most.min((rise + tolerance) / run);
        }
        keys.push(samples[furthest]);
        from = furthest;
    }
    keys
}

/// Moves each key but the first and the last, so that the lines run through the samples where they cut every corner
/// on the same side. That more than halves the mean error.
pub(super) fn centre(keys: &mut [Key], samples: &[Key]) {
    let mut pulls = vec![(Vec2::ZERO, 0.0); keys.len()];
    let mut next = 1;
    for &(time, value) in samples.iter().skip(1) {
        next += usize::from(keys[next].0 < time);
        let [(start, from), (end, to)] = [keys[next - 1], keys[next]];
        let share = (time - start) / (end - start);
        for ((pull, weights), weight) in pulls[next - 1..].iter_mut().zip([1.0 - share, share]) {
            *pull += (value - from.lerp(to, share)) * weight;
            *weights += weight;
        }
    }
    for index in 1..keys.len().saturating_sub(1) {
        keys[index].1 += pulls[index].0 / pulls[index].1;
    }
}

#[cfg(test)]
#[test]
fn what_is_dropped_is_given_back() {
    use crate::geometry::{math::sin, vec2};

    let sampled =
        |curve: fn(f32) -> Vec2| Vec::from_iter((0..=300).map(|at| at as f32 / 100.0).map(|t| (t, curve(t))));
    let tolerance = Vec2::splat(0.01);
    assert_eq!(thinned(&sampled(|t| vec2(t, -2.0 * t)), tolerance, f32::MAX).len(), 2);
    assert_eq!(thinned(&sampled(|t| vec2(t, 0.0)), tolerance, 1.105).len(), 4);
    let samples = sampled(|t| vec2(sin(4.0 * t), f32::from(t > 1.0)));
    let keys = thinned(&samples, tolerance, f32::MAX);
    assert!(keys.len() < 40 && keys.last() == samples.last());
    let errors = |keys: &[Key]| {
        Vec::from_iter(samples[1..].iter().map(|&(time, value)| {
            let next = keys.partition_point(|key| key.0 < time);
            let [(start, from), (end, to)] = [keys[next - 1], keys[next]];
            from.lerp(to, (time - start) / (end - start)).distance(value)
        }))
    };
    let mut centred = keys.clone();
    centre(&mut centred, &samples);
    assert!([&keys, &centred].iter().flat_map(|keys| errors(keys)).all(|error| error < 0.0101));
    assert!(errors(&centred).iter().sum::<f32>() < 0.55 * errors(&keys).iter().sum::<f32>());
    assert_eq!(centred.last(), samples.last());
}
