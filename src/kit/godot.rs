//! Godot's text resources: a `SpriteFrames`, and a scene that plays it.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Value as Json, json};

use super::atlas::{collider, fps, speed};
use super::sheets::Sheets;

/// Godot 3 and 4 name things differently, and neither reads all that the other writes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Godot {
    Three = 3,
    Four = 4,
}

/// Godot reads a string as JSON does.
fn quoted(text: &str) -> Json {
    json!(text)
}

impl Godot {
    fn either<T>(self, three: T, four: T) -> T {
        if self == Self::Three { three } else { four }
    }

    fn id(self, number: usize) -> String {
        self.either(number.to_string(), format!("\"{number}\""))
    }

    fn name(self, name: &str) -> String {
        format!("{}{}", self.either("", "&"), quoted(name))
    }

    /// `images` are the pages' files. A path is from the resource's own folder, so the folder can be put anywhere.
    pub(super) fn sprite_frames(self, sheets: &Sheets, images: &[String]) -> String {
        let mut body = String::new();
        for (page, image) in images.iter().enumerate() {
            let kind = self.either("Texture", "Texture2D");
            _ = writeln!(
                body,
                "[ext_resource type=\"{kind}\" path={} id={}]",
                quoted(image),
                self.id(page + 1)
            );
        }
        let mut textures = BTreeMap::new();
        let mut animations = Vec::new();
        for (clip, placed) in sheets.placed() {
            let mut frames = Vec::new();
            for frame in placed {
                let [corner, size, offset] = [frame.region.corner, frame.region.size, frame.offset];
                let next = textures.len() + 1;
                let number = *textures.entry((frame.page, corner.x, corner.y)).or_insert(next);
                if number == next {
                    let lost = sheets.source.size - size;
                    _ = write!(
                        body,
                        "\n[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource({})\n\
                         region = Rect2({}, {}, {}, {})\nmargin = Rect2({}, {}, {}, {})\n",
                        self.id(number),
                        self.id(frame.page + 1),
                        corner.x,
                        corner.y,
                        size.x,
                        size.y,
                        offset.x,
                        offset.y,
                        lost.x,
                        lost.y
                    );
                }
                let texture = format!("SubResource({})", self.id(number));
                frames.push(
                    self.either(texture.clone(), format!("{{\"duration\": 1.0, \"texture\": {texture}}}")),
                );
            }
            animations.push(format!(
                "{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {},\n\"speed\": {:?}\n}}",
                frames.join(", "),
                clip.loops,
                self.name(&clip.name),
                fps(clip)
            ));
        }
        format!(
            "[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n{body}\n[resource]\nanimations = [{}]\n",
            images.len() + textures.len() + 1,
            self.either(2, 3),
            animations.join(", ")
        )
    }

    /// A body whose origin is between its feet, with a collider and a sprite that is playing. A portrait has only
    /// the sprite.
    pub(super) fn scene(self, sheets: &Sheets, name: &str, frames: &str) -> String {
        let is_solid = !sheets.lens.is_bust;
        let one = self.id(1);
        let body = collider(sheets).size.as_vec2();
        let mut text = format!(
            "[gd_scene load_steps={} format={}]\n\n[ext_resource type=\"SpriteFrames\" path={} id={one}]\n",
            2 + usize::from(is_solid),
            self.either(2, 3),
            quoted(frames)
        );
        if is_solid {
            let (key, size) = self.either(("extents", 0.5 * body), ("size", body));
            _ = writeln!(text, "\n[sub_resource type=\"RectangleShape2D\" id={one}]");
            _ = writeln!(text, "{key} = Vector2({}, {})", size.x, size.y);
        }
        let root = if is_solid { self.either("KinematicBody2D", "CharacterBody2D") } else { "Node2D" };
        let name = name.replace(['.', ':', '@', '/', '"', '%'], "_");
        _ = writeln!(text, "\n[node name={} type=\"{root}\"]", quoted(&name));
        let [speeds, events] = facts(sheets);
        _ = match self {
            Self::Three => writeln!(text, "__meta__ = {{\"speeds\": {speeds}, \"events\": {events}}}"),
            Self::Four => writeln!(text, "metadata/speeds = {speeds}\nmetadata/events = {events}"),
        };
        let first = &sheets.clips[0].name;
        let corner = sheets.source.corner;
        _ = writeln!(
            text,
            "\n[node name=\"Sprite\" type=\"{}\" parent=\".\"]\n{} = ExtResource({one})\nanimation = {}\n{}\n\
             centered = false\noffset = Vector2({}, {})",
            self.either("AnimatedSprite", "AnimatedSprite2D"),
            self.either("frames", "sprite_frames"),
            self.name(first),
            self.either("playing = true".to_owned(), format!("autoplay = {}", quoted(first))),
            corner.x,
            corner.y
        );
        if is_solid {
            _ = writeln!(text, "\n[node name=\"Collider\" type=\"CollisionShape2D\" parent=\".\"]");
            _ = writeln!(text, "position = Vector2(0, {})\nshape = SubResource({one})", -0.5 * body.y);
        }
        text
    }
}

/// By animation: its speed, and the events of each of its frames. Godot reads both as JSON has them.
fn facts(sheets: &Sheets) -> [Json; 2] {
    let speeds = sheets.clips.iter().map(|clip| (&clip.name, speed(clip, sheets.lens)));
    let events = sheets.clips.iter().map(|clip| {
        let frames =
            clip.shots.iter().map(|shot| shot.events.iter().map(ToString::to_string).collect::<Json>());
        (&clip.name, frames.collect::<Json>())
    });
    [speeds.collect(), events.collect()]
}
