//! Rolls a cat, changes it and draws it: `cargo run --example creature`.

use menagerie::{Picture, Species};

fn main() -> menagerie::Result<()> {
    let mut recipe = Species::named("cat")?.roll(7);
    recipe.reroll("tail")?;
    recipe.set(&"surface.material=watercolor".parse()?);

    Picture::of_creature(&recipe).with_size(800, 800).save("cat.png")?;
    println!(
        "wrote cat.png: a {} with {} eyes",
        recipe.archetype().unwrap_or("cat"),
        recipe.get("eyes.style")?
    );
    Ok(())
}
