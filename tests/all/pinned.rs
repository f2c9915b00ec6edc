//! What was released with format 2: the casts, and the files in `tests/format-2`. Neither these hashes nor those files
//! are ever changed. `freeze.rs` runs this on a later crate too, so it stands alone.

use menagerie::*;
use serde_json::Value as Json;

const CASTS: [&str; 7] = ["classic", "storybook", "sketchbook", "people", "animals", "monsters", "heroes"];

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/format-2/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn json(bytes: impl AsRef<[u8]>) -> Json {
    serde_json::from_slice(bytes.as_ref()).unwrap()
}

/// FNV-1a.
fn hash(texts: impl IntoIterator<Item = String>) -> u64 {
    let bytes = texts.into_iter().flat_map(String::into_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn hashes(of: impl Fn(&Cast) -> u64) -> [u64; 7] {
    CASTS.map(|id| of(&Cast::named(id).unwrap()))
}

#[test]
fn ten_thousand_names_roll_what_they_did_in_each_cast() {
    let names = |cast: &Cast| {
        hash((0..10_000).map(|index| cast.roll_name(&format!("guest {index}")).unwrap().to_json()))
    };
    assert_eq!(
        hashes(names),
        [
            12587467808470665943,
            13342517743418063973,
            3234559415510323071,
            17758051564327691803,
            337780465980292221,
            13358355791205300238,
            11037009691611781951
        ]
    );
}

#[test]
fn boards_roll_what_they_did_in_each_cast() {
    let boards =
        |cast: &Cast| hash((0..12).map(|seed| Board::roll(seed, 4, 3, cast.species()).unwrap().to_json()));
    assert_eq!(
        hashes(boards),
        [
            12759520050271836363,
            3985034852434503256,
            15243293900952667303,
            14210392890721445184,
            603096092911940572,
            7925414325754258733,
            8187531508786042044
        ]
    );
}

#[test]
fn every_species_rolls_and_rerolls_what_it_did_in_each_cast() {
    let ids = include_str!("../../src/recipe/vocabulary-2.txt")
        .lines()
        .next()
        .unwrap()
        .trim_start_matches("species=");
    let species = |cast: &Cast| {
        let rolled = |(id, seed): (&str, u64)| {
            let mut recipe = cast.species_named(id).unwrap().roll(seed);
            recipe.reroll(["hat", "eyes", "clothes", "colors"][seed as usize % 4]).unwrap();
            recipe.to_json()
        };
        hash(ids.split(',').flat_map(|id| (0..8).map(move |seed| (id, seed))).map(rolled))
    };
    assert_eq!(
        hashes(species),
        [
            16730669985239854405,
            8836928251574025465,
            12433941498100141833,
            4947624710757989232,
            6292417590479380545,
            13237506596705023613,
            2524304897196467022
        ]
    );
}

#[test]
fn every_recipe_opens_whole() {
    for name in ["creature.json", "dressed.json", "plush.json", "own-cast.json", "board.json", "picture.json"]
    {
        let document = Document::from_json(file(name)).unwrap();
        assert_eq!(json(document.to_json()), json(file(name)), "{name}");
        for recipe in document.creatures() {
            assert!(Creature::bake_still(recipe, Detail::for_scale(64.0)).bounds().size().y > 0.4, "{name}");
        }
    }
}

#[cfg(feature = "gltf")]
#[test]
fn every_picture_gives_up_its_recipe() {
    for name in ["picture.png", "picture.apng", "picture.glb"] {
        assert_eq!(
            json(Document::from_bytes(file(name)).unwrap().to_json()),
            json(file("picture.json")),
            "{name}"
        );
    }
}

#[test]
fn every_code_gives_its_creature() {
    let codes = String::from_utf8(file("codes.txt")).unwrap();
    assert_eq!(codes.lines().count(), 6);
    for (code, recorded) in codes.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(format!("{:016x}", hash([Recipe::from_code(code).unwrap().to_json()])), recorded);
    }
}

#[test]
fn a_users_cast_and_species_roll_what_they_did() {
    let cast = Cast::from_json_with(file("cast.json"), |name| Ok(file(name))).unwrap();
    assert_eq!(json(cast.species_named("vole").unwrap().roll(4).to_json()), json(file("own-cast.json")));
    assert_eq!(hash((0..500).map(|seed| cast.roll(seed).to_json())), 3396115055032289264);
}

#[test]
fn a_users_poses_still_move_a_creature() {
    for (name, seconds) in [("pose.json", 1.8), ("jump.json", 0.4)] {
        let pose = Move::from_json(file(name)).unwrap();
        assert_eq!(pose.seconds(), seconds);
        let mut animator =
            Animator::new(Creature::bake(&Recipe::from_name("Ada").unwrap(), Detail::for_scale(32.0)));
        let standing = animator.anchor(Attachment::Head).position;
        animator.play_move(pose);
        let mut stray = || {
            animator.advance(0.1 * pose.seconds());
            animator.anchor(Attachment::Head).position.distance(standing)
        };
        assert!((0..9).any(|_| stray() > 0.04), "{name}");
    }
}
