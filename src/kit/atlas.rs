//! A page's atlas: Aseprite's JSON, which Phaser reads, with PixiJS's `animations` and what a game has to know.

use serde_json::{Map, Value as Json, json};

use super::cel::Rect;
use super::clip::{Clip, Lens};
use super::sheets::{Placed, Sheets};
use crate::export::duration;
use crate::geometry::{Bounds, Vec2};
use crate::motion::{Attachment, PoseEvent};

/// How far round the way from its middle to its weapon's tip a blow is felt, in world units.
const BLOW_MARGIN: f32 = 0.25;

pub(super) struct Atlas<'a> {
    pub(super) sheets: &'a Sheets,
    pub(super) page: usize,
    pub(super) image: String,
    /// The atlases of the other pages.
    pub(super) related: Vec<String>,
    /// What the first frame of the first page is called. Phaser finds a tag's frames only if they are called by
    /// number, and PixiJS keeps every sheet's frames under their names in one cache. So each sheet counts from a
    /// number of its own.
    pub(super) first: u64,
}

fn rounded(value: f32, places: i32) -> f64 {
    let scale = f64::from(10_i32.pow(places as u32));
    (f64::from(value) * scale).round() / scale + 0.0
}

fn rect(Rect { corner, size }: Rect) -> Json {
    json!({ "x": corner.x, "y": corner.y, "w": size.x, "h": size.y })
}

fn point(lens: Lens, point: Vec2) -> Json {
    let Vec2 { x, y } = lens.point(point);
    json!({ "x": rounded(x, 1), "y": rounded(y, 1) })
}

/// In pixels a second.
pub(super) fn speed(clip: &Clip, lens: Lens) -> f64 {
    rounded(clip.speed * lens.pixels_per_unit, 1)
}

pub(super) fn fps(clip: &Clip) -> f64 {
    rounded(clip.shots.len() as f32 / clip.seconds, 3)
}

/// The first frame's, which stands for them all where a game wants only one.
pub(super) fn collider(sheets: &Sheets) -> Rect {
    let hitbox = Rect::over(sheets.lens.bounds(sheets.clips[0].shots[0].hitbox));
    let half = hitbox.size.x / 2;
    Rect { corner: hitbox.corner.with_x(-half), size: [2 * half, -hitbox.corner.y].into() }
}

impl Atlas<'_> {
    /// With a line for each frame, animation and tag.
    pub(super) fn text(&self) -> String {
        let Sheets { lens, pages, .. } = self.sheets;
        let mut frames = Vec::new();
        let mut animations = Vec::new();
        let mut tags = Vec::new();
        for (clip, mut placed) in self.sheets.placed() {
            placed.retain(|frame| frame.page == self.page);
            let numbers = Vec::from_iter(placed.iter().map(|frame| self.first + frame.number as u64));
            let (Some(from), Some(to)) = (numbers.first(), numbers.last()) else { continue };
            for (number, frame) in numbers.iter().zip(&placed) {
                frames.push(format!("\"{number}\":{}", self.frame(clip, frame)));
            }
            let keys: Json = numbers.iter().map(u64::to_string).collect();
            animations.push(format!("{}:{keys}", json!(clip.name)));
            let mut tag = json!({
                "name": clip.name, "from": from, "to": to, "direction": "forward",
                "loop": clip.loops, "speed": speed(clip, *lens), "fps": fps(clip),
            });
            if !clip.loops {
                tag["repeat"] = "1".into();
            }
            tags.push(tag.to_string());
        }
        let size = pages[self.page].size;
        let mut meta = json!({
            "app": "menagerie", "version": "1", "image": self.image, "format": "RGBA8888",
            "size": { "w": size.x, "h": size.y }, "scale": "1",
            "pixelsPerUnit": rounded(lens.pixels_per_unit, 4), "collider": rect(collider(self.sheets)),
        });
        if !self.related.is_empty() {
            meta["related_multi_packs"] = json!(self.related);
        }
        let meta = meta.to_string();
        let [frames, animations, tags] = [frames, animations, tags].map(|lines| lines.join(",\n"));
        let meta = &meta[..meta.len() - 1];
        format!(
            "{{\"frames\":{{\n{frames}\n}},\n\"animations\":{{\n{animations}\n}},\n\
             \"meta\":{meta},\"frameTags\":[\n{tags}\n]}}}}\n"
        )
    }

    fn frame(&self, clip: &Clip, &Placed { shot, index, region, offset, .. }: &Placed) -> Json {
        let Sheets { lens, source, .. } = *self.sheets;
        let mut points = Map::new();
        for (attachment, anchor) in Attachment::ALL.iter().zip(&shot.anchors) {
            let mut entry = point(lens, anchor.position);
            entry["angle"] = rounded(-anchor.angle, 2).into();
            entry["size"] = rounded(anchor.size * lens.pixels_per_unit, 1).into();
            points.insert(attachment.key(), entry);
        }
        let mut frame = json!({
            "frame": rect(region),
            "rotated": false,
            "trimmed": true,
            "spriteSourceSize": rect(Rect { corner: offset, size: region.size }),
            "sourceSize": { "w": source.size.x, "h": source.size.y },
            "duration": duration(index, clip.shots.len(), clip.seconds, 1000),
            "anchor": { "x": 0.5, "y": f64::from(-source.corner.y) / f64::from(source.size.y) },
            "hitbox": rect(Rect::over(lens.bounds(shot.hitbox))),
            "points": points,
            "tip": point(lens, shot.tip),
            "events": shot.events.iter().map(ToString::to_string).collect::<Json>(),
        });
        if shot.events.contains(&PoseEvent::Hit) {
            let blow = Bounds::around([shot.hitbox.center(), shot.tip]).grown(BLOW_MARGIN);
            frame["blow"] = rect(Rect::over(lens.bounds(blow)));
        }
        if let Some(mouth) = shot.mouth {
            frame["mouth"] = mouth.to_string().into();
        }
        frame
    }
}
