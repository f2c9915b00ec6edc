//! What an SVG has that cannot be redrawn.

use usvg::roxmltree::{Document, Node};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Omission {
    Bitmap,
    Link,
    Filter,
    Foreign,
    SoftMask,
    Blend,
    Animation,
    Variable,
    Pattern,
    Text,
}

/// What one is called, and what several are.
const NAMES: [[&str; 2]; 10] = [
    ["a bitmap", "bitmaps"],
    ["a link to another file", "links to other files"],
    ["a filter", "filters"],
    ["a foreignObject", "foreignObjects"],
    ["the softness of a mask", "masks' softness"],
    ["a blend mode", "blend modes"],
    ["an animation", "animations"],
    ["a CSS variable that has no value", "CSS variables that have no value"],
    ["the detail of a pattern with over 2,000 tiles", "patterns' detail, as they have over 2,000 tiles"],
    ["a text, which needs the feature `text`", "texts, which need the feature `text`"],
];

#[derive(Default)]
pub(super) struct Omissions([usize; NAMES.len()]);

impl Omissions {
    pub(super) fn note(&mut self, omission: Omission) {
        self.0[omission as usize] += 1;
    }

    /// Notes what usvg drops without a word.
    pub(super) fn survey(&mut self, document: &Document) {
        for node in document.descendants() {
            let href =
                node.attributes().find(|each| each.name() == "href").map_or("#", |href| href.value().trim());
            let omission = match node.tag_name().name() {
                "image" if href.starts_with("data:image/svg") => continue,
                "image" if href.starts_with("data:") => Omission::Bitmap,
                "image" | "use" if !href.starts_with('#') => Omission::Link,
                "foreignObject" if !has_stand_in(node) => Omission::Foreign,
                "animate" | "animateTransform" | "animateMotion" | "set" => Omission::Animation,
                "text" if cfg!(not(feature = "text")) => Omission::Text,
                _ => continue,
            };
            self.note(omission);
        }
    }

    pub(super) fn named(&self) -> Vec<String> {
        let name = |(&count, [one, many]): (&usize, [&str; 2])| match count {
            0 => None,
            1 => Some(one.to_owned()),
            _ => Some(format!("{count} {many}")),
        };
        self.0.iter().zip(NAMES).filter_map(name).collect()
    }
}

/// Whether something else is drawn in its place, as diagram editors arrange.
fn has_stand_in(node: Node) -> bool {
    node.parent().is_some_and(|parent| parent.has_tag_name("switch")) && node.next_sibling_element().is_some()
}
