//! The roles that only a user's own picture has.

use super::Pen;
use crate::geometry::{Affine2, Color, Path, Vec2};
use crate::medium::{Density, Manner, Material, Paint};
use crate::parts::depth::Depth;
use crate::parts::extra::Extra;
use crate::parts::rig::{Bone, Limb};

/// How much of a colour is rubbed in under a tool's marks, so that a small picture can be made out.
const BODY: f32 = 0.45;

impl Pen<'_> {
    pub(crate) fn bones(&self) -> &[Bone] {
        &self.rig.bones
    }

    /// Draws what follows on a bone that some part has placed.
    pub(crate) fn ride_on(&mut self, depth: Depth, bone: usize) {
        let Bone { limb, side, .. } = self.rig.bones[bone];
        self.begin(depth, (if limb == Limb::Grip { Limb::Held } else { limb }, side), bone as u8, 1);
    }

    /// Redraws an extra in the creature's tool and colours. `place` carries it into the world.
    pub(crate) fn wear(&mut self, extra: &Extra, place: Affine2) {
        let colors = &self.on.colors;
        let (paint, skin) = match &self.on.toy {
            Some(toy) => {
                (Paint::new(Color::ink(), Material::Watercolor).with_skin(true).tidy(), toy.pelt.fur)
            }
            None => (self.paint(colors.steel()).with_skin(false).with_density(Density::Hatch), colors.skin),
        };
        let manner = Manner {
            place,
            resolution: self.detail.pixels_per_unit() as f32,
            paint: paint.with_body(BODY),
            is_valued: true,
            sway: 0.002,
            is_sheet: false,
            seams: None,
            roles: [skin, colors.hair, colors.cloth, colors.accent, colors.ink],
            seed: self.sketch.seed,
        };
        if self.rig.bones[usize::from(self.tied.1)].limb == Limb::Hat {
            let size = extra.artwork.size;
            self.measure(
                &Path::line([Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]).transformed(place),
            );
        }
        let seed = self.sketch.seed;
        self.sketch.attempt(|sketch| (extra.redraw)(sketch, &extra.artwork, &manner));
        self.sketch.reseed(seed);
    }
}
