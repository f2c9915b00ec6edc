//! A creature as part of a drawing, such as a card or a button.

use crate::creature::Creature;
use crate::geometry::Affine2;
use crate::medium::Sketch;
use crate::motion::Posture;

impl Sketch {
    /// Lays one instant of a creature on the sheet, in every boil frame.
    pub(crate) fn creature(&mut self, creature: &Creature, posture: &Posture, place: Affine2) {
        let flattened = posture.flattened(creature.mesh(), None);
        let (mesh, posture) =
            flattened.as_ref().map_or((creature.mesh(), posture), |(mesh, posture)| (mesh, posture));
        self.paste(mesh, posture.indices(mesh), None, |vertex| {
            place.transform_point2(posture.position(vertex))
        });
    }
}
