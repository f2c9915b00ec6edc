//! Works out the layout from the parts whose sizes decide it.

mod body;
mod head;
mod toy;

use self::{body::body, head::head, toy::toy};
use super::base::Base;
use super::drawn::{Eyes, Hat, Held, Legs, Nose, Skull};
use super::layout::Layout;
use super::look::Colors;
use crate::geometry::Seed;
use crate::geometry::math::lerp;
use crate::params::Values;

impl Layout {
    pub(crate) fn measure(values: &Values, base: Base, seed: u64) -> Self {
        let skull: Skull = values.part();
        let eyes: Eyes = values.part();
        let legs: Legs = values.part();
        let body = body(base, &skull, &values.part(), &legs);
        let head = head(&skull, body.neck, Seed::new(seed).named("lumps"));
        // A big muzzle pushes the eyes up the face.
        let eye_line = eyes.height + (0.25 + 0.09 * skull.turn.abs()) * skull.muzzle + eyes.lift();
        let sockets = eyes.sockets(&head, eye_line);
        let tall = skull.height * 0.5;
        let eye_radius = sockets.iter().map(|eye| eye.frame.unit()).fold(0.0, f32::max) / tall;
        let (nose, mouth, chin) = match head.muzzle {
            Some(muzzle) => {
                let at = |y: f32| head.frame.placed(muzzle.frame.point(head.turn * 0.16, y));
                (
                    at(lerp(0.72, 0.42, muzzle.size)),
                    at(lerp(-0.2, -0.32, muzzle.size)),
                    muzzle.frame.point(0.0, -1.0 - 0.9 * (1.0 - muzzle.size)),
                )
            }
            None => {
                let below_eyes = eye_radius * if sockets.len() == 1 { 1.15 } else { 0.55 };
                let nose = (eye_line - below_eyes - 0.1).max(-0.46);
                let gap = if values.part::<Nose>().is_drawn() { 0.33 } else { 0.2 };
                (head.spot(0.0, nose), head.spot(0.0, lerp(nose, -1.0, gap).max(-0.66)), head.at(0.0, -1.0))
            }
        };
        Self {
            toy: (base == Base::Plush).then(|| toy(values)),
            surface: values.part(),
            colors: values.part::<Colors>().drawn(),
            hand: values.part(),
            brow_line: (eye_line + eye_radius + 0.1).min(0.62),
            chin_room: (mouth.origin().y - chin.y) / head.unit(),
            split_lip: head.muzzle.is_some() && values.part::<Nose>().is_padded(),
            eyes: sockets,
            holding: values.part::<Held>().is_drawn(),
            hat_presses: values.part::<Hat>().presses(),
            shod: legs.wears_shoes(),
            values: values.clone(),
            body,
            head,
            eye_line,
            nose,
            mouth,
        }
    }
}
