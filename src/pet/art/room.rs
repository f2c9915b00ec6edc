//! The rooms of its home, with the furniture set out to fit the view.

use super::furniture::*;
use super::prelude::*;
use super::scheme::Palette;
use super::walls::{FLOOR, floor, light_and_shade, sprig, walls};
use super::{attic, bedding, kitchen, lights, window};

keywords! {
    pub(in crate::pet) enum Interior { Playroom, Kitchen, Bedroom, Attic }
}

impl Interior {
    /// On a phone it is high up, clear of the pet's head.
    pub(in crate::pet) fn window(self, view: View) -> Frame {
        let (at, size) = match (self, view.is_narrow()) {
            (Self::Attic, _) => (vec2(0.0, (view.top - 0.66).min(1.5)), 0.72),
            (_, true) => (vec2(0.46 - view.half.min(1.2), (view.top - 0.7).min(2.0)), 0.8),
            (_, false) => (vec2(-0.58 * view.half.min(2.6), (view.top - 0.74).min(1.8)), 1.0),
        };
        Frame::at(at).stretched(0.3 * size, 0.36 * size)
    }

    /// Where its lamp is, if there is room for one.
    pub(in crate::pet) fn lamp(self, view: View) -> Option<Vec2> {
        match self {
            Self::Kitchen => Some(kitchen::lamp(view)),
            _ => self.drawers(view).map(|drawers| drawers.point(0.14, 0.64)),
        }
    }

    pub(in crate::pet) fn has_fairy_lights(self) -> bool {
        matches!(self, Self::Playroom | Self::Bedroom)
    }

    fn drawers(self, view: View) -> Option<Frame> {
        let x = if self == Self::Bedroom { 1.12 } else { 0.72 * view.half.min(2.6) };
        (self.has_fairy_lights() && !view.is_narrow()).then(|| Frame::at(vec2(x, 0.16)))
    }
}

/// The middle of whatever hangs on the wall across from the window.
pub(super) fn shelf_frame(view: View) -> Frame {
    match view.is_narrow() {
        true => Frame::at(vec2(view.half.min(1.2) - 0.33, (view.top - 0.88).clamp(0.85, 1.8))).scaled(0.9),
        false => Frame::at(vec2(0.6 * view.half.min(2.6), 1.0)),
    }
}

pub(in crate::pet) fn music_box(view: View) -> Vec2 {
    shelf_frame(view).point(0.11, 0.1)
}

fn playroom(easel: &mut Easel, view: View, palette: &Palette) {
    shelf(easel, shelf_frame(view), palette);
    let reach = view.half.min(2.6);
    if view.is_narrow() {
        plant(easel, Frame::at(vec2(0.2 - reach, 0.2)).scaled(0.72));
    } else {
        picture(easel, Frame::at(vec2(0.76 * reach, 1.44)).turned(-0.04).scaled(0.12));
        plant(easel, Frame::at(vec2(-0.87 * reach, 0.14)));
    }
}

pub(in crate::pet) fn room(easel: &mut Easel, view: View, scheme: Scheme, interior: Interior) {
    let palette @ Palette { cloth, accent, panel, .. } = scheme.palette();
    match interior {
        Interior::Playroom => walls(easel, view, &palette, sprig),
        Interior::Bedroom => bedding::walls(easel, view, &palette),
        Interior::Kitchen => kitchen::walls(easel, view, &palette),
        Interior::Attic => attic::walls(easel, view, &palette),
    }
    floor(easel, view);
    light_and_shade(easel, view, FLOOR, panel);
    window::window(easel, interior.window(view), cloth);
    match interior {
        Interior::Playroom => playroom(easel, view, &palette),
        Interior::Bedroom => bedding::bedroom(easel, view, &palette),
        Interior::Kitchen => kitchen::fittings(easel, view, &palette),
        Interior::Attic => attic::lumber(easel, view, &palette),
    }
    if let Some(place) = interior.drawers(view) {
        drawers(easel, place, accent);
    }
    if interior.has_fairy_lights() {
        lights::fairy_lights(easel, view);
    }
}

/// The rug and the toys, which are on the floor when nothing else needs the room.
pub(in crate::pet) fn play_mat(easel: &mut Easel, view: View, scheme: Scheme) {
    let (palette, reach) = (scheme.palette(), view.half.min(2.6));
    rug(easel, UNIT.shifted(0.0, 0.0).stretched((0.78 * view.half).min(1.0), 0.18), &palette);
    let (left, right, corner) = match view.is_narrow() {
        true => (vec2(0.22 - reach, -0.45), vec2(reach - 0.2, -0.46), vec2(reach - 0.17, 0.2)),
        false => (vec2(-0.66 * reach, -0.26), vec2(0.62 * reach, -0.32), vec2(-0.6 * reach, 0.15)),
    };
    teddy(easel, Frame::at(corner).turned(0.08).scaled(0.9));
    blocks(easel, Frame::at(left));
    easel.shadow(Frame::at(right), 0.11);
    ball(easel, Frame::at(right).shifted(0.0, 0.1).scaled(0.11));
}
