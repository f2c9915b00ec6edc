//! Draws what an engine should show as it plays a glb, to check that engine against.
//!
//! `cargo run --example model_frames -- hero.glb VIEW PIXELS_PER_UNIT walk@0.3 attack@0.2` writes `hero.walk@0.3.png`
//! and so on. The view and the scale are in the `extras` of the file's scene. Each picture is 3 units square, with the
//! feet in the middle, half a unit from the bottom. It has the first inking, which a loop shows for its first third.

use std::error::Error;
use std::path::Path;

use menagerie::{
    Affine2, Animator, Background, Bounds, Creature, Detail, Document, Facing, Pose, Scene, Vec2,
};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let [glb, view, scale, moments @ ..] = &words[..] else {
        return Err("usage: model_frames FILE.glb VIEW PIXELS_PER_UNIT POSE@SECONDS...".into());
    };
    let document = Document::from_bytes(std::fs::read(glb)?)?;
    let scale: u16 = scale.parse()?;
    let creature =
        Creature::bake_view(&document.creatures()[0], Detail::for_scale(scale.into()), view.parse()?);
    let side = 3 * u32::from(scale);
    let shown = Bounds { min: Vec2::new(-1.5, -0.5), max: Vec2::new(1.5, 2.5) };
    for moment in moments {
        let (pose, seconds) = moment.split_once('@').ok_or("a moment is written as walk@0.3")?;
        let pose: Pose = pose.parse()?;
        let mut animator = Animator::new(creature.clone());
        animator.face(Facing::Right);
        animator.set_boil(false);
        animator.set_pose(pose);
        animator.start_loop(if pose.is_one_shot() { 0.0 } else { 2.7 });
        animator.advance(seconds.parse()?);
        let mut scene = Scene::new(side, side, shown)?.with_background(Background::Transparent);
        scene.add_creature(animator.creature(), animator.posture(), Affine2::IDENTITY);
        scene.save_png(Path::new(glb).with_extension(format!("{moment}.png")))?;
    }
    Ok(())
}
