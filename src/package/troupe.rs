//! The creatures that are alive in a script, and what it needs to draw them.

use std::io::Write;
use std::ops::Range;
use std::sync::{Arc, Weak};

use serde_json::{Value as Json, json};

use super::request::Request;
use crate::compose::{Crop, Mascot};
use crate::flags::{ActingArgs, PoseName, Who, flags, one_creature, size};
use crate::geometry::{Chunks, Mesh, Vec2, Vertex};
use crate::motion::Facing;
use crate::parts::Emote;
use crate::render::{Rows, face_span, uniforms};
use crate::{Error, Result};

const USUAL_SIZE: [u32; 2] = [256; 2];

flags! {
    struct Entrance {
        /// The picture that it is drawn finely enough for
        size: Option<[u32; 2]> as "N|WxH" with size,
        /// How much of it that shows
        crop: Option<Crop> as "full|head",
        /// Swap left and right
        flip: bool,
    }
    groups {
        who: Who,
        acting: ActingArgs,
    }
}

flags! {
    struct Orders {
        /// Take up the pose, the expression and the view, even those that are left out
        act: bool,
        /// The new size of its picture
        size: Option<[u32; 2]> as "N|WxH" with size,
        /// A side to turn to
        facing: Option<Facing> as "left|right",
        /// A pose to play once
        play: Option<PoseName> as "P",
        /// A sign to show over its head
        emote: Option<Emote> as "E",
        /// A text to move its mouth through
        talk: Option<String> as "TEXT",
        /// Write the pixels of a still
        still: bool,
        /// Whoever drew it has lost its triangles
        resend: bool,
    }
    groups {
        acting: ActingArgs,
    }
}

struct Player {
    mascot: Mascot,
    /// The mesh and the ranges that the last [`Frame`] had.
    sent: (Weak<Mesh>, Vec<Range<u32>>),
}

/// Living creatures, each known by its place.
#[derive(Default)]
pub struct Troupe {
    players: Vec<Option<Player>>,
    indices: Vec<u32>,
    chunks: Chunks,
}

/// What the shaders need to draw one creature.
#[non_exhaustive]
pub struct Frame<'a> {
    /// None, unless they have changed.
    pub vertices: &'a [Vertex],
    /// Those that show; none, unless they have changed.
    pub indices: &'a [u32],
    /// The uniforms.
    pub rows: Rows,
    /// For a soft toy, which of the indices are its face.
    pub face: Option<Range<usize>>,
}

/// One creature, posed, for an engine that has no shaders of ours.
#[derive(Default)]
#[non_exhaustive]
pub struct Triangles {
    /// In world units from between its feet, y up.
    pub positions: Vec<Vec2>,
    /// sRGB, and straight alpha.
    pub colors: Vec<[u8; 4]>,
    /// Three to a triangle.
    pub indices: Vec<u32>,
}

impl Troupe {
    /// Returns the newcomer's place, and who it is.
    pub(super) fn enter(&mut self, mut request: Request) -> Result<Json> {
        let Entrance { size, crop, flip, mut who, acting } = request.flags()?;
        if request.subject.is_none() && who.code.is_none() {
            who.dice.cast.get_or_insert_with(|| "storybook".to_owned());
        }
        let document = request.document(who)?;
        let recipe = one_creature(&document, "an animation")?;
        let mascot = Mascot::new(
            recipe,
            size.unwrap_or(USUAL_SIZE),
            crop.unwrap_or(Crop::Full),
            acting.open(request.host)?,
            flip,
        );
        let place = self.players.iter().position(Option::is_none).unwrap_or_else(|| {
            self.players.push(None);
            self.players.len() - 1
        });
        self.players[place] = Some(Player { mascot, sent: Default::default() });
        let label = recipe.name().map_or_else(|| recipe.kind().join(" "), str::to_owned);
        Ok(json!({ "place": place, "label": label }))
    }

    /// Returns how many seconds it takes to play a pose or say a text.
    pub(super) fn order(&mut self, mut request: Request, out: &mut dyn Write) -> Result<Json> {
        let Orders { act, size, facing, play, emote, talk, still, resend, acting } = request.flags()?;
        let Player { mascot, sent } =
            self.player(request.number as usize).ok_or_else(|| Error::invalid("that creature has gone"))?;
        let mut seconds = talk.map(|text| mascot.talk(&text)).transpose()?;
        if let Some(size) = size {
            mascot.resize(size);
        }
        if act {
            mascot.act(acting.open(request.host)?);
        }
        if let Some(facing) = facing {
            mascot.animator.face(facing);
        }
        if let Some(pose) = play {
            seconds = Some(mascot.play(pose.open(request.host)?));
        }
        if let Some(emote) = emote {
            mascot.emote(emote);
        }
        if resend {
            *sent = Default::default();
        }
        if still {
            out.write_all(mascot.still()?.render().rgba()).map_err(Error::writing("a still"))?;
        }
        Ok(json!(seconds))
    }

    fn player(&mut self, place: usize) -> Option<&mut Player> {
        self.players.get_mut(place)?.as_mut()
    }

    /// Lets one go.
    pub fn dismiss(&mut self, place: usize) {
        self.players.get_mut(place).map(Option::take);
    }

    /// Has one watch a point, which is a pixel of its picture or else in world units. Unless that is finite, it looks
    /// where it likes.
    pub fn look_at(&mut self, place: usize, point: Vec2, is_pixel: bool) {
        match self.player(place) {
            Some(player) if is_pixel => player.mascot.look_at_pixel(point),
            Some(player) => player.mascot.animator.look_at(Some(point)),
            None => {}
        }
    }

    /// Moves one on, with its mouth open to a loudness. Returns how far its feet carried it: along x, or toward
    /// us from the front and the back.
    pub fn advance(&mut self, place: usize, seconds: f32, loudness: f32) -> f32 {
        let Some(Player { mascot, .. }) = self.player(place) else { return 0.0 };
        mascot.set_loudness(loudness);
        mascot.advance(seconds);
        mascot.animator.travel() + mascot.animator.approach()
    }

    /// One as it is now, for the shaders.
    pub fn frame(&mut self, place: usize) -> Option<Frame<'_>> {
        let Player { mascot, sent } = self.players.get_mut(place)?.as_mut()?;
        let (mesh, posture) = (&mascot.animator.creature().mesh, mascot.animator.posture());
        let is_new = sent.0.as_ptr() != Arc::as_ptr(mesh);
        self.indices.clear();
        if is_new || sent.1 != posture.ranges {
            for slice in posture.slices(mesh) {
                self.indices.extend_from_slice(slice);
            }
            sent.0 = Arc::downgrade(mesh);
            sent.1.clone_from(&posture.ranges);
        }
        let (view, pixels_per_unit) = mascot.view();
        Some(Frame {
            vertices: if is_new { mesh.vertices() } else { &[] },
            indices: &self.indices,
            rows: uniforms(posture, view, pixels_per_unit),
            face: face_span(posture),
        })
    }

    /// One as it is now, in plain triangles.
    pub fn triangles(&mut self, place: usize) -> Option<Triangles> {
        let animator = &self.players.get(place)?.as_ref()?.mascot.animator;
        animator.posture().chunks_into(animator.creature().mesh(), usize::MAX, &mut self.chunks);
        let mut all = Triangles::default();
        for chunk in &self.chunks {
            let first = all.positions.len() as u32;
            all.indices.extend(chunk.indices.iter().map(|&index| first + u32::from(index)));
            all.positions.extend_from_slice(&chunk.positions);
            all.colors.extend_from_slice(&chunk.colors);
        }
        Some(all)
    }
}
