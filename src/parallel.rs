//! Work on every core, where the `parallel` feature allows.

/// Maps each item, and keeps the order.
pub(crate) fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    #[cfg(all(feature = "parallel", not(target_family = "wasm")))]
    if items.len() > 1 {
        use rayon::prelude::*;
        return items.par_iter().map(work).collect();
    }
    items.iter().map(work).collect()
}
