//! The paws that a pet lays on a tub's rim, a quilt or a table, while its real ones are out of sight.

use super::Companion;
use crate::creature::Creature;
use crate::geometry::Vec2;
use crate::medium::{Drawing, Sketch};
use crate::motion::Posture;
use crate::parts::{Clutch, View, draw_forepaw, drawers};
use crate::pet::theatre::{Theatre, tipped};

/// The parts that would stick out of a bed or a tub, and those that would double the paws on its edge.
const STRAGGLERS: [&str; 4] = ["tail", "wings", "pet_tail", "pet_wings"];
const LIMBS: [&str; 2] = ["arms", "pet_paws"];

/// One for each [`Clutch`], in the creature's own units.
pub(super) struct Paws([Drawing; 2]);

impl Paws {
    pub(super) fn of(creature: &Creature) -> Self {
        let on = creature.recipe().layout(View::Front);
        Self([Clutch::Hooked, Clutch::Raised].map(|clutch| {
            let mut sketch = Sketch::new(1).with_detail(creature.detail()).with_boil(false);
            creature.recipe().lend_hand(&mut sketch);
            draw_forepaw(&mut sketch, &on, clutch);
            sketch.finish().expect("a paw is small and plain")
        }))
    }
}

impl Companion {
    /// It lets go to act out a script, for which it needs its own limbs.
    fn is_leaning(&self) -> bool {
        self.is_tucked_in && self.script.is_empty()
    }

    /// Its posture, without what is tucked away.
    pub(super) fn shown(&self) -> Posture {
        let mut posture = self.animator.posture().clone();
        // Long arms go down out of sight by themselves.
        let is_limbless = self.is_leaning() && self.standing.slenderness() < 0.5;
        let is_hidden = |id: &str| STRAGGLERS.contains(&id) || is_limbless && LIMBS.contains(&id);
        if self.is_tucked_in {
            posture.ranges.retain(|range| {
                let part = self.animator.creature().part_of(range).and_then(|part| drawers().nth(part));
                !part.is_some_and(|part| is_hidden(part.id))
            });
        }
        posture
    }

    fn draw_paw(&self, theatre: &mut Theatre, clutch: Clutch, at: Vec2, size: f32, angle: f32) {
        let place = tipped(at, size * self.scale * self.fit.x_axis.x, angle);
        theatre.show(&self.paws.0[clutch as usize], place);
    }

    /// Lays one to each side of its chin, on a ledge whose height is known all along it. They grow out of nothing as
    /// `shown` goes from 0 to 1.
    pub(in crate::pet) fn lean_on(&self, theatre: &mut Theatre, ledge: impl Fn(f32) -> f32, shown: f32) {
        let (skull, spread) = (self.skull(theatre.view), 0.33 + 0.26 * self.standing.slenderness());
        for side in [-1.0, 1.0].into_iter().filter(|_| shown > 0.0 && self.is_leaning()) {
            let x = skull.center().x + side * (spread * skull.size().x).min(0.3);
            self.draw_paw(theatre, Clutch::Hooked, Vec2::new(x, ledge(x)), shown, -0.15 * side);
        }
    }

    /// Brings them up from behind a ledge, to each side of something of some width.
    pub(in crate::pet) fn hold_up(&self, theatre: &mut Theatre, ledge: f32, at: Vec2, width: f32) {
        let gap = 0.5 * width + 0.08 * self.skull(theatre.view).size().x;
        theatre.above(ledge, |theatre| {
            for side in [-1.0, 1.0].into_iter().filter(|_| self.is_leaning()) {
                self.draw_paw(theatre, Clutch::Raised, at + Vec2::new(side * gap, -0.05), 0.9, 0.36 * side);
            }
        });
    }
}
