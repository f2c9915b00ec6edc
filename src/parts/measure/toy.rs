//! Where a soft toy's head, body and features lie.

use crate::geometry::{Color, Frame};
use crate::params::Values;
use crate::parts::View;
use crate::parts::layout::Toy;
use crate::parts::look::Pelt;
use crate::parts::plush::{Outfit, PetFace, PetHead, Stuffing};

pub(super) fn toy(values: &Values, view: View) -> Toy {
    let stuffing: Stuffing = values.part();
    let pelt: Pelt = values.part();
    let skull: PetHead = values.part();
    let face: PetFace = values.part();
    let frame = Frame::UNIT.scaled(stuffing.age.scale());
    let head = frame.shifted(0.0, 0.675 - skull.sunk).stretched(skull.width, 0.315);
    let body = frame.shifted(0.0, 0.29).stretched(stuffing.width, 0.265);
    let [front, chest] =
        [head, body].map(|f| if view == View::Side { f.shifted(0.2, 0.0).stretched(0.84, 1.0) } else { f });
    let on_head = |x: f32, y: f32, size: f32| frame.placed(front.point(x, y)).scaled(size);
    let eye = |side: f32| on_head(side * face.spacing, -0.15, face.eye_size);
    let line = |ground: Color| {
        if ground.lightness() < 0.33 { ground.lighter(0.85) } else { Color::hex(0x33222a) }
    };
    let round_mouth = if skull.muzzle > 0.0 { pelt.belly } else { pelt.fur };
    Toy {
        frame,
        head,
        body,
        face: front,
        chest,
        features: [eye(-1.0), on_head(0.0, face.nose.mouth_height(), 0.068), eye(1.0)],
        nose: on_head(0.0, -0.32, 0.04),
        pelt,
        teeth: face.teeth,
        lip: face.nose.lip(),
        lines: [line(pelt.fur), face.nose.mouth_color(&pelt).unwrap_or(line(round_mouth))],
        hatted: values.part::<Outfit>().head.covers_crown(),
        blush: skull.marking.blush_height(),
        turned_away: view == View::Back,
        tuft: stuffing.fluff * frame.unit(),
    }
}
