//! Every variant and every end of every range.

use std::collections::HashSet;

use super::*;
use crate::params::Kind;
use crate::parts::Slot;

/// The least share of their part's pixels in which two variants differ.
const LEAST_SHARE: f32 = 0.05;

/// The pairs that are told apart by a detail of a large part, and the least share for each.
const FINE_DETAILS: [(&str, f32); 3] = [
    // Five small spots on a whole head.
    ("pet_head.marking: spots and none", 0.035),
    // The same pale patch, crossed by faint seams.
    ("plush.belly: plated and round", 0.03),
    // Two white points on a pale muzzle, measured against the eyes, the nose and the cheeks.
    ("pet_face.teeth: fangs and none", 0.015),
];

/// A parameter whose choices are drawings.
struct Variants {
    slot: Slot,
    names: &'static [&'static str],
    /// The base that they are shown on.
    base: Base,
    /// What else the model needs for them to show.
    needs: &'static str,
}

impl Variants {
    /// The styles, shapes and stances of the drawn parts, and every choice and flag of the plush ones.
    fn of(slot: Slot) -> Option<Self> {
        let base =
            slot.needed_base().unwrap_or(if slot.suits(Base::Biped) { Base::Biped } else { Base::Plush });
        let names = match slot.param().kind {
            Kind::Choice(names) => names,
            Kind::Flag => &["false", "true"],
            Kind::Number { .. } | Kind::Color | Kind::OwnColor => return None,
        };
        let needs = match slot.to_string().as_str() {
            "hair.back" => "hair.fringe=crop",
            "clothes.print" => "clothes.style=tee",
            "mouth.style" => "nose.style=none",
            "clothes.lower" => "clothes.style=vest torso.build=4",
            "arms.stance" | "legs.stance" => "torso.build=4 legs.style=shoes",
            "hair.fringe" | "hair.top" | "ears.worn" | "legs.seat" | "torso.hem" => "",
            _ if base == Base::Plush || ["style", "shape"].contains(&slot.param().name) => "",
            _ => return None,
        };
        Some(Self { slot, names, base, needs })
    }

    fn all() -> Vec<Self> {
        Slot::all().filter_map(Self::of).collect()
    }

    /// Those of soft toys, or those of drawn creatures.
    fn on(base: Base) -> impl Iterator<Item = Self> {
        Self::all().into_iter().filter(move |each| each.base.is_plush() == base.is_plush())
    }

    /// The whole model with one variant, and how many pixels its part covers.
    fn look(&self, name: &str) -> (Vec<Pixel>, usize) {
        let Self { slot, base, needs, .. } = *self;
        // Markings are laid by the skull and the torso.
        let own = |part: &str| match slot.part_id() {
            "coat" => part == "skull" || part == "torso",
            id => part == id,
        };
        let creature = bake(&with(&model(base), &format!("{needs} {slot}={name}")));
        let area = picture(&creature, |_, part| own(part)).iter().filter(|pixel| pixel[3] > 127).count();
        (picture(&creature, |_, _| true), area)
    }
}

/// A bare figure in flat colour and a steady hand, so that only a different drawing makes a difference.
fn model(base: Base) -> Recipe {
    let plain = Species::from_json(r#"{"id": "model"}"#).unwrap().with_base(base).roll(1);
    with(
        &plain,
        "surface.material=flat surface.body_material=same hand.wobble=0 hand.register=0 marks.blush=0 \
         skull.turn=0.2 skull.shape=round brows.style=none arms.stance=out colors.skin=e9b994 \
         colors.hair=74492e colors.cloth=5b7fa3 clothes.print=plain \
         plush.age=grown outfit.head=none outfit.face=none outfit.neck=none",
    )
}

/// The variants on a base that none of these species rolls.
fn unrolled(base: Base, species: &[Species]) -> Vec<String> {
    let crowd: Vec<_> = species.iter().flat_map(|species| (0..900).map(|seed| species.roll(seed))).collect();
    let mut unrolled = Vec::new();
    for Variants { slot, names, .. } in Variants::on(base) {
        let param = slot.to_string();
        let rolled: HashSet<_> = crowd.iter().map(|recipe| recipe.get(&param).unwrap()).collect();
        let missing = names.iter().filter(|&&name| !rolled.contains(name));
        unrolled.extend(missing.map(|name| format!("{slot}={name}")));
    }
    unrolled
}

/// How many variants on a base add something to the picture.
fn count(base: Base) -> usize {
    let names = Variants::on(base).flat_map(|each| each.names);
    names.filter(|name| !["none", "plain", "false", "auto", "floor"].contains(name)).count()
}

#[test]
fn there_are_at_least_500_drawn_variants_and_some_species_rolls_each() {
    println!("{} variants", count(Base::Biped));
    assert!(count(Base::Biped) >= 500);
    let mut species = drawn_species();
    for id in ["storybook", "people", "heroes"] {
        species.extend_from_slice(Cast::named(id).unwrap().species());
    }
    // An outfit that has nothing below it says so itself.
    assert_eq!(unrolled(Base::Biped, &species), ["clothes.lower=none"]);
}

#[test]
fn there_are_at_least_50_plush_variants_and_some_pet_rolls_each_but_a_plain_belly() {
    println!("{} variants", count(Base::Plush));
    assert!(count(Base::Plush) >= 50);
    // The editor offers this one, as its own tests check.
    assert_eq!(unrolled(Base::Plush, &Species::pets()), ["plush.belly=plain"]);
}

#[test]
fn any_two_variants_differ_in_a_twentieth_of_their_parts_pixels() {
    let faults = parallel::map(&Variants::all(), |variants @ Variants { slot, names, .. }| {
        let looks: Vec<_> = names.iter().map(|name| variants.look(name)).collect();
        // `auto` stands for one of the others.
        let first = usize::from(names[0] == "auto");
        let pairs = (first..names.len()).flat_map(|a| (first..a).map(move |b| (a, b)));
        let fault = |(a, b): (usize, usize)| {
            let share =
                differing(&looks[a].0, &looks[b].0, 20) as f32 / looks[a].1.max(looks[b].1).max(1) as f32;
            let pair = format!("{slot}: {} and {}", names[a], names[b]);
            let least =
                FINE_DETAILS.iter().find(|(fine, _)| *fine == pair).map_or(LEAST_SHARE, |fine| fine.1);
            (share < least).then(|| format!("{pair} differ by {share:.3}"))
        };
        pairs.filter_map(fault).collect::<Vec<_>>()
    });
    assert_none(faults.concat());
}

#[test]
fn every_choice_and_range_end_draws_on_every_base_from_every_side_and_every_parameter_matters() {
    let dressed = "eyes.style=sparkle brows.style=arched hair.fringe=bowl hat.style=bow horns.style=nubs \
        tail.style=hook wings.style=bat clothes.style=tee skull.muzzle=0.5 neckwear.style=scarf \
        surface.material=graphite hand.register=0.01 pet_head.marking=tabby outfit.neck=scarf";
    let faults = parallel::map(&Slot::all().filter(|slot| !slot.is_heard()).collect::<Vec<_>>(), |&slot| {
        let values: Vec<_> = match slot.param().kind {
            Kind::Choice(names) => names.iter().map(ToString::to_string).collect(),
            Kind::Number { min, max } => vec![min.to_string(), max.to_string()],
            Kind::Flag => vec!["true".into(), "false".into()],
            Kind::Color | Kind::OwnColor => vec!["000".into(), "fff".into()],
        };
        let bases: Vec<_> = Base::ALL.iter().copied().filter(|&base| slot.suits(base)).collect();
        let mut faults = Vec::new();
        let mut drawings = HashSet::new();
        for (&base, value) in bases.iter().flat_map(|base| values.iter().map(move |value| (base, value))) {
            let needs = match slot.to_string().as_str() {
                "colors.paper" => "surface.ground=bare",
                "held.size" => "held.style=sword",
                "eyewear.color" => "eyewear.style=round",
                _ if slot.part_id() == "hat" => "hat.style=cap",
                _ => "",
            };
            let recipe = with(&model(base), &format!("{dressed} {needs} {slot}={value}"));
            let creature = bake(&recipe);
            let sane = |vertex: &Vertex| vertex.position.abs().cmplt(Vec2::splat(2.0)).all();
            let mut turned = Creature::bake_still(&recipe, Detail::for_scale(16.0));
            turned.prepare_all(View::ALL, &[]);
            if !creature.mesh().vertices().iter().chain(turned.mesh().vertices()).all(sane) {
                faults.push(format!("{slot}={value} on {base} is not finite, or is far away"));
            }
            let mesh = creature.mesh();
            let posture = Posture::rest(&creature);
            drawings.insert(
                posture.flattened(mesh, None).map_or(mesh.fingerprint(), |(plain, _)| plain.fingerprint()),
            );
        }
        if drawings.len() <= bases.len() {
            faults.push(format!("{slot} changes nothing"));
        }
        faults
    });
    assert_none(faults.concat());
}

#[test]
fn any_mixture_of_values_draws() {
    for seed in 0..400 {
        let mut recipe = model(Base::ALL[seed / 4 % Base::ALL.len()]).regenerated(seed as u64);
        for slot in Slot::all() {
            let anything = match slot.param().kind {
                Kind::Choice(names) => names.join(","),
                Kind::Number { min, max } if seed < 200 => format!("{min},{max}"),
                Kind::Number { min, max } => format!("{min}..{max}"),
                Kind::Flag => "true,false".into(),
                Kind::Color | Kind::OwnColor => "000,fff,f00,468".into(),
            };
            recipe.set(&format!("{slot}={anything}").parse().unwrap());
        }
        assert!(
            bake_view(&recipe, View::ALL[seed % 4])
                .mesh()
                .vertices()
                .iter()
                .all(|vertex| vertex.position.length() < 3.0),
            "{seed}"
        );
    }
}
