//! Every variant and every end of every range.

use super::*;
use crate::keyword::Keyword;
use crate::params::Kind;
use crate::parts::Slot;

/// The parameters whose choices are drawings, and what else the model needs for them to show.
fn vocabulary() -> Vec<(Slot, &'static [&'static str], &'static str)> {
    let entry = |slot: Slot| match (slot.param().kind, slot.to_string().as_str()) {
        (Kind::Choice(names), "hair.back") => Some((slot, names, "hair.fringe=crop")),
        (Kind::Choice(names), "clothes.print") => Some((slot, names, "clothes.style=tee")),
        (Kind::Choice(names), "mouth.style") => Some((slot, names, "nose.style=none")),
        (Kind::Choice(names), "hair.fringe" | "hair.top") => Some((slot, names, "")),
        (Kind::Choice(names), _) => {
            ["style", "shape"].contains(&slot.param().name).then_some((slot, names, ""))
        }
        _ => None,
    };
    Slot::all().filter(|slot| slot.suits(Base::Biped)).filter_map(entry).collect()
}

/// A bare figure in flat colour and a steady hand, so that only a different drawing makes a difference.
fn model(base: Base) -> Recipe {
    let plain = Species::from_json(r#"{"id": "model"}"#).unwrap().with_base(base).roll(1);
    with(
        &plain,
        "surface.material=flat surface.body_material=same hand.wobble=0 hand.register=0 marks.blush=0 \
         skull.turn=0.2 skull.shape=round brows.style=none arms.stance=out colors.skin=e9b994 \
         colors.hair=74492e colors.cloth=5b7fa3 clothes.print=plain",
    )
}

#[test]
fn there_are_at_least_250_drawn_variants_and_some_species_rolls_each() {
    let drawn = |name: &&&str| !["none", "plain"].contains(name);
    let count: usize = vocabulary().iter().map(|(_, names, _)| names.iter().filter(drawn).count()).sum();
    println!("{count} variants");
    assert!(count >= 250);
    let crowd: Vec<_> =
        drawn_species().iter().flat_map(|species| (0..900).map(|seed| species.roll(seed))).collect();
    assert_none(vocabulary().into_iter().flat_map(|(slot, names, _)| {
        let param = slot.to_string();
        let rolled: std::collections::HashSet<_> =
            crowd.iter().map(|recipe| recipe.get(&param).unwrap()).collect();
        names
            .iter()
            .filter(move |&&name| !rolled.contains(name))
            .map(move |name| format!("nobody rolls {slot}={name}"))
    }));
}

#[test]
fn any_two_variants_differ_in_a_twentieth_of_their_parts_pixels() {
    let faults = parallel::map(&vocabulary(), |&(slot, names, needs)| {
        // Markings are laid by the skull and the torso.
        let own = |part: &str| {
            if slot.part_id() == "coat" { part == "skull" || part == "torso" } else { part == slot.part_id() }
        };
        let look = |name: &&str| {
            let creature = bake(&with(&model(Base::Biped), &format!("{needs} {slot}={name}")));
            let area = picture(&creature, |_, part| own(part)).iter().filter(|pixel| pixel[3] > 127).count();
            (picture(&creature, |_, _| true), area)
        };
        let looks: Vec<_> = names.iter().map(look).collect();
        let pairs = (0..names.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let fault = |(a, b): (usize, usize)| {
            let share =
                differing(&looks[a].0, &looks[b].0, 20) as f32 / looks[a].1.max(looks[b].1).max(1) as f32;
            (share < 0.05).then(|| format!("{slot}: {} and {} differ by {share:.3}", names[a], names[b]))
        };
        pairs.filter_map(fault).collect::<Vec<_>>()
    });
    assert_none(faults.concat());
}

#[test]
fn every_choice_and_range_end_draws_on_every_base_and_every_parameter_matters() {
    let dressed = "eyes.style=sparkle brows.style=arched hair.fringe=bowl hat.style=bow horns.style=nubs \
        tail.style=hook wings.style=bat clothes.style=tee skull.muzzle=0.5 neckwear.style=scarf \
        surface.material=graphite hand.register=0.01 pet_head.marking=tabby outfit.neck=scarf";
    let faults = parallel::map(&Slot::all().filter(|slot| !slot.is_heard()).collect::<Vec<_>>(), |&slot| {
        let values: Vec<_> = match slot.param().kind {
            Kind::Choice(names) => names.iter().map(ToString::to_string).collect(),
            Kind::Number { min, max } => vec![min.to_string(), max.to_string()],
            Kind::Flag => vec!["true".into(), "false".into()],
            Kind::Color => vec!["000".into(), "fff".into()],
        };
        let bases: Vec<_> = Base::ALL.iter().copied().filter(|&base| slot.suits(base)).collect();
        let mut faults = Vec::new();
        let mut drawings = std::collections::HashSet::new();
        for (&base, value) in bases.iter().flat_map(|base| values.iter().map(move |value| (base, value))) {
            let hat = if slot.part_id() == "hat" { "hat.style=cap" } else { "" };
            let creature = bake(&with(&model(base), &format!("{dressed} {hat} {slot}={value}")));
            let sane = |vertex: &Vertex| vertex.position.abs().cmplt(Vec2::splat(2.0)).all();
            if !creature.mesh().vertices().iter().all(sane) {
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
        let mut recipe = model(Base::ALL[seed % 4]).regenerated(seed as u64);
        for slot in Slot::all() {
            let anything = match slot.param().kind {
                Kind::Choice(names) => names.join(","),
                Kind::Number { min, max } if seed % 8 < 4 => format!("{min},{max}"),
                Kind::Number { min, max } => format!("{min}..{max}"),
                Kind::Flag => "true,false".into(),
                Kind::Color => "000,fff,f00,468".into(),
            };
            recipe.set(&format!("{slot}={anything}").parse().unwrap());
        }
        assert!(
            bake(&recipe).mesh().vertices().iter().all(|vertex| vertex.position.length() < 3.0),
            "{seed}"
        );
    }
}
