//! A model's mesh, skin and material, in glTF's terms.

use gltf::json::buffer::Target::{ArrayBuffer, ElementArrayBuffer};
use gltf::json::material::AlphaMode;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index, Material, Mesh, Node, extensions};

use super::skin::Skin;
use super::store::Meaning::{Bounded, Normalized, Plain};
use super::store::Store;
use crate::geometry::Affine2;

/// Each joint is a node, and where that is when the mesh is unmoved. Returns the node that has the mesh.
pub(super) fn add_figure(
    store: &mut Store,
    skin: &Skin,
    joints: &[(Index<Node>, Affine2)],
    skeleton: Index<Node>,
) -> Index<Node> {
    let primitives = vec![primitive(store, skin)];
    let name = Some("creature".to_owned());
    let mesh = Mesh { primitives, name: name.clone(), weights: None, extensions: None, extras: None };
    let inverses = store.add(&Vec::from_iter(joints.iter().map(|(_, bind)| matrix(bind.inverse()))), Plain);
    store.end_view(None);
    let skin = json::Skin {
        joints: joints.iter().map(|&(node, _)| node).collect(),
        skeleton: Some(skeleton),
        inverse_bind_matrices: Some(inverses),
        name: Some("skeleton".into()),
        extensions: None,
        extras: None,
    };
    let root = &mut store.root;
    let node = Node { mesh: Some(root.push(mesh)), skin: Some(root.push(skin)), name, ..Node::default() };
    root.push(node)
}

fn primitive(store: &mut Store, skin: &Skin) -> Primitive {
    let positions = store.add_view(&skin.positions, Bounded, ArrayBuffer);
    let colors = store.add_view(&skin.colors, Normalized, ArrayBuffer);
    let weights = store.add_view(&skin.weights, Normalized, ArrayBuffer);
    let joints = if skin.routes.len() <= 256 {
        let narrow = Vec::from_iter(skin.joints.iter().map(|four| four.map(|joint| joint as u8)));
        store.add_view(&narrow, Plain, ArrayBuffer)
    } else {
        store.add_view(&skin.joints, Plain, ArrayBuffer)
    };
    let indices = if u16::try_from(skin.positions.len()).is_ok() {
        let narrow = Vec::from_iter(skin.indices.iter().map(|&index| [index as u16]));
        store.add_view(&narrow, Plain, ElementArrayBuffer)
    } else {
        store.add_view(skin.indices.as_chunks::<1>().0, Plain, ElementArrayBuffer)
    };
    let attributes = [
        (Valid(Semantic::Positions), positions),
        (Valid(Semantic::Colors(0)), colors),
        (Valid(Semantic::Weights(0)), weights),
        (Valid(Semantic::Joints(0)), joints),
    ];
    store.root.extensions_used.push("KHR_materials_unlit".into());
    Primitive {
        attributes: attributes.into(),
        indices: Some(indices),
        material: Some(store.root.push(pencil())),
        mode: Valid(Mode::Triangles),
        targets: None,
        extensions: None,
        extras: None,
    }
}

fn pencil() -> Material {
    let mut material = Material {
        name: Some("pencil".into()),
        alpha_mode: Valid(AlphaMode::Blend),
        double_sided: true,
        extensions: Some(extensions::material::Material { unlit: Some(extensions::material::Unlit {}) }),
        ..Material::default()
    };
    // For a viewer that lights it all the same.
    material.pbr_metallic_roughness.metallic_factor.0 = 0.0;
    material
}

fn matrix(map: Affine2) -> [f32; 16] {
    let [a, b, c, d, x, y] = map.to_cols_array();
    [a, b, 0.0, 0.0, c, d, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, x, y, 0.0, 1.0]
}
