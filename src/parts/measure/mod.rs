//! Works out the layout from the parts whose sizes decide it.

mod body;
mod figure;
mod head;
mod regard;
mod toy;

use self::{body::body, figure::figure, head::head, regard::regard, toy::toy};
use super::base::Base;
use super::drawn::{Clothes, Ears, Eyes, Hat, Held, Legs, Mouth, Nose, Skull};
use super::layout::{Head, Layout};
use super::look::Colors;
use super::view::View;
use crate::geometry::math::lerp;
use crate::geometry::{Frame, Seed};
use crate::params::Values;

impl Layout {
    pub(crate) fn measure(values: &Values, base: Base, seed: u64, view: View) -> Self {
        let skull: Skull = values.part();
        let eyes: Eyes = values.part();
        let nose: Nose = values.part();
        let seed = Seed::new(seed);
        let body = body(values, base, view, figure(values, base), seed.named("weight"));
        let carrying = values.part::<Held>().carrying(&body);
        let head = head(&skull, &body, regard(values, carrying[0]), seed.named("lumps"));
        // A big muzzle pushes the eyes up the face.
        let eye_line = eyes.height + (0.25 + 0.16 * skull.turn.abs()) * skull.muzzle + eyes.lift();
        let sockets = eyes.sockets(&head, eye_line);
        let largest = sockets.iter().map(|eye| eye.frame.unit()).fold(0.0, f32::max);
        let eye_radius = largest / (body.figure.skull.y * 0.5);
        let below_eyes = eye_radius * if eyes.is_single() { 1.15 } else { 0.55 };
        let nose_line = (eye_line - below_eyes - 0.1 - 0.1 * body.figure.grown).max(-0.41);
        let upper_lip = if nose.is_drawn() { 0.3 + 0.07 * body.figure.grown } else { 0.2 };
        let mouth_line = lerp(nose_line, -1.0, upper_lip).max(-0.61 - 0.03 * body.figure.grown);
        let (nose_at, mouth, chin_room) = lower_face(&head, nose_line, mouth_line);
        let shod = values.part::<Legs>().wears_shoes();
        let colors: Colors = values.part();
        let is_flat_faced = skull.muzzle == 0.0 && !values.part::<Mouth>().is_beak();
        let has_human_face = is_flat_faced && (nose.is_flesh() || values.part::<Ears>().are_human());
        let is_person = has_human_face && colors.skin.is_complexion();
        let has_human_body = matches!(base, Base::Biped | Base::Sit) && !body.seamless;
        let is_monster = is_flat_faced && !has_human_face && has_human_body;
        let hat: Hat = values.part();
        Self {
            toy: (base == Base::Plush).then(|| toy(values, view)),
            view,
            surface: values.part(),
            colors: if is_monster { colors.monstrous() } else { colors }.drawn(),
            is_person,
            hand: values.part(),
            brow_line: (eye_line + eye_radius + 0.1).min(0.62),
            split_lip: skull.muzzle > 0.0 && nose.is_padded() && view != View::Side,
            eyes: sockets,
            one_eyed: eyes.is_single(),
            carrying,
            wielding: values.part::<Held>().wielding(&body),
            hat_presses: hat.presses(),
            hooded: hat.hides_hair(),
            clothed: values.part::<Clothes>().covers_torso(&body, shod || is_person),
            shod,
            values: values.clone(),
            extras: Vec::new(),
            nose: nose_at,
            habit: seed.named("habit").unit(),
            body,
            head,
            eye_line,
            mouth,
            chin_room,
        }
    }
}

/// The nose, the mouth, and the room below it. The two heights are where they are on a face with no muzzle.
fn lower_face(head: &Head, nose: f32, mouth: f32) -> (Frame, Frame, f32) {
    let Some(muzzle) = head.muzzle else {
        let room = (head.at(0.0, mouth).y - head.at(0.0, -1.0).y) / head.unit();
        return (head.spot(0.0, nose), head.spot(0.0, mouth), room);
    };
    let at = |x: f32, y: f32| head.frame.placed(muzzle.frame.point(x, y));
    let mouth = lerp(-0.2, -0.32, muzzle.size) - 0.1 * head.turn.abs();
    let chin = -1.0 - 0.9 * (1.0 - muzzle.size);
    let room = (at(0.0, mouth).origin().y - at(0.0, chin).origin().y) / head.unit();
    if head.view == View::Side {
        return (at(head.facing * 0.84, 0.42), at(head.facing * 0.8, mouth - 0.12), room);
    }
    (
        at(head.turn * 0.16, lerp(0.72, 0.42, muzzle.size) - 0.2 * head.turn.abs()),
        at(head.turn * 0.16, mouth),
        room,
    )
}
