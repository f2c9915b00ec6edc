//! A program that uses the library with its default features, and has no page to call.

use menagerie::{Recipe, Text};

const NAME: &str = "Zoë";

fn main() {}

/// A seed is small enough for a JavaScript number to hold.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn seed_of_name() -> f64 {
    Recipe::from_name(NAME).map_or(f64::NAN, |recipe| recipe.seed() as f64)
}

#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn width_of_name() -> f32 {
    Text::new(NAME).map_or(f32::NAN, |text| text.width())
}
