//! Puts a file together.

use std::io;

use gltf::json::Scene;
use serde_json::json;

use super::animations::Animations;
use super::armature::Armature;
use super::figure::add_figure;
use super::footage::Footage;
use super::glaze::for_linear_light;
use super::nodes::Nodes;
use super::skin::Skin;
use super::store::{Store, extras};
use super::switches::Switchboard;
use super::tracks::movements;
use crate::export::embedded_recipe::GLB_KEY;

/// What is asked of a file, besides its footage.
pub(super) struct Finish<'a> {
    pub(super) recipe: Option<&'a str>,
    pub(super) is_linear: bool,
    /// Below 1, more keys are dropped.
    pub(super) care: f32,
}

/// The bytes of the file.
pub(super) fn glb(footage: &Footage, Finish { recipe, is_linear, care }: Finish) -> io::Result<Vec<u8>> {
    let armature = Armature::of(footage);
    let mut board = Switchboard::new(footage);
    let mut skin = Skin::of(footage, &armature, &mut board);
    for color in skin.colors.iter_mut().filter(|_| is_linear) {
        *color = for_linear_light(*color);
    }
    let movements = movements(footage, &armature, &skin.showings, care);

    let mut store = Store::default();
    let mut nodes = Nodes::new(&mut store.root, &armature, &movements);
    nodes.add_attachments(&mut store.root, footage);
    let joints = Vec::from_iter(skin.routes.iter().map(|route| nodes.joint(&mut store.root, route, &board)));
    let figure = add_figure(&mut store, &skin, &joints, nodes.bones[0].outer);
    Animations { footage, movements: &movements, board: &board, nodes: &nodes }.add_to(&mut store);

    let creature = footage.creature();
    let pixels_per_unit = creature.detail().pixels_per_unit();
    let mut about = json!({ "view": creature.view().to_string(), "pixelsPerUnit": pixels_per_unit });
    if let Some(recipe) = recipe {
        about[GLB_KEY] = recipe.into();
    }
    let nodes = vec![nodes.bones[0].outer, figure];
    let scene = Scene { nodes, name: Some("menagerie".into()), extras: extras(&about), extensions: None };
    store.root.scene = Some(store.root.push(scene));
    store.root.asset.generator = Some("Menagerie".into());
    store.into_glb()
}
