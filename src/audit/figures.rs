//! Builds, stances and views.

use super::*;
use crate::parts::Limb;

fn crowd(cast: &str, count: u64) -> impl Iterator<Item = Recipe> {
    let cast = Cast::named(cast).unwrap();
    (0..count).map(move |seed| cast.roll(seed))
}

fn standing(count: u64) -> impl Iterator<Item = Recipe> {
    crowd("people", count).filter(|recipe| recipe.base() == Base::Biped)
}

#[test]
fn a_figure_is_as_many_heads_tall_as_its_build() {
    for recipe in standing(40) {
        for build in [2.0, 3.0, 4.0, 5.0] {
            let skull = with(&recipe, &format!("torso.build={build} torso.age=0"))
                .layout(View::Front)
                .landmarks()
                .skull;
            let heads = skull.max.y / skull.size().y;
            assert!((heads / build - 1.0_f32).abs() < 0.16, "{}: {heads} heads", recipe.to_code());
        }
    }
}

#[test]
fn a_standing_figure_has_its_weight_on_one_leg_and_arms_that_differ() {
    let classic = Species::named("human").unwrap().with_base(Base::Biped);
    for recipe in standing(60).chain((0..60).map(|seed| classic.roll(seed))) {
        let creature = Creature::bake_still(&with(&recipe, "legs.stance=easy"), Detail::for_scale(16.0));
        let pair = |limb: Limb, link: u8| {
            let bones = creature.bones().iter().filter(|bone| bone.limb == limb && bone.link == link);
            let mut pair = Vec::from_iter(bones.copied());
            pair.sort_by(|a, b| a.side.total_cmp(&b.side));
            [pair[0], pair[1]]
        };
        let slope = |limb: Limb| pair(limb, 0)[1].pivot.y - pair(limb, 0)[0].pivot.y;
        assert!(slope(Limb::Leg) * slope(Limb::Arm) < 0.0, "{}: its hips and shoulders", recipe.to_code());
        let [left, right] =
            pair(Limb::Arm, 1).map(|bone| (bone.pivot + bone.reach) * Vec2::new(bone.side, 1.0));
        assert!(left.distance(right) > 0.012, "{}: its arms are a mirrored pair", recipe.to_code());
    }
}

#[test]
fn from_behind_there_is_no_face_and_what_is_on_the_back_is_in_front() {
    let worn = "tail.style=hook wings.style=bat hair.fringe=crop hair.back=long hat.style=none clothes.style=cape \
        torso.seamless=false legs.style=bare";
    for species in all_species() {
        let creature = bake_view(&with(&species.roll(1), worn), View::Back);
        let parts: Vec<_> = creature.layers(State::REST).map(|layer| layer.part_id()).collect();
        for face in ["eyes", "brows", "nose", "mouth", "pet_face"] {
            assert!(!parts.contains(&face), "{} shows its {face}", species.id());
        }
        // A person has a suit under the cape, in place of a bare torso.
        let suit = parts.iter().position(|&each| each == "clothes");
        let top =
            |part: &str| parts.iter().rposition(|&each| each == part).or(suit.filter(|_| part == "torso"));
        let pairs: &[_] = match creature.recipe().base() {
            Base::Plush => &[("pet_tail", "plush")],
            Base::Quad => &[("tail", "torso"), ("torso", "skull"), ("hair", "skull")],
            _ => &[("tail", "torso"), ("wings", "torso"), ("clothes", "torso"), ("hair", "skull")],
        };
        for (front, behind) in pairs {
            assert!(top(behind).is_some() && top(front) > top(behind), "{}: {parts:?}", species.id());
        }
    }
}

#[test]
fn in_profile_there_is_one_eye_and_the_nose_breaks_the_outline() {
    for recipe in crowd("people", 40) {
        let creature = bake_view(&recipe, View::Side);
        assert_eq!(creature.bones().iter().filter(|bone| bone.limb == Limb::Eye).count(), 1);
        let [nose, skull] = ["nose", "skull"].map(|own| picture(&creature, |_, part| part == own));
        let proud = nose.iter().zip(skull).filter(|(nose, skull)| nose[3] > 127 && skull[3] < 127).count();
        assert!(proud >= 4, "{}: {proud} pixels", recipe.to_code());
    }
}

#[test]
fn every_view_is_as_tall_as_the_others_and_differs_from_them() {
    let faults = parallel::map(&Vec::from_iter(crowd("storybook", 60)), |recipe| {
        let sides = Vec::from_iter(View::ALL.iter().map(|&view| bake_view(recipe, view)));
        let pictures = Vec::from_iter(sides.iter().map(|side| picture(side, |_, _| true)));
        let height = |side: &Creature| side.landmarks().skull.max.y;
        let is_level = sides.iter().all(|side| (height(side) / height(&sides[0]) - 1.0).abs() < 0.08);
        let differ = (0..4).all(|a| (0..a).all(|b| differing(&pictures[a], &pictures[b], 40) > 200));
        (!(is_level && differ)).then(|| recipe.to_code())
    });
    assert_none(faults.into_iter().flatten());
}
