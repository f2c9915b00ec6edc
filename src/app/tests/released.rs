//! The app opens what each release saved. What is expected is recorded in `tests/format-1` and `tests/format-2`,
//! and never edited.

use serde_json::Value as Json;

use super::page::{Browser, pairs};
use super::*;
use crate::geometry::Seed;
use crate::pet::Life;

pub(super) fn saved_in(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The file of one name in each format.
fn saved(name: &str) -> [String; 2] {
    [1, 2].map(|format| saved_in(&format!("format-{format}/{name}")))
}

fn json(text: &str) -> Json {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_address_shows_the_same_creatures() {
    let addresses = saved("addresses.jsonl").concat();
    assert_eq!(addresses.lines().count(), 22);
    for recorded in addresses.lines().map(json) {
        let user = Browser::open(pairs(recorded["address"].as_str().unwrap())).user;
        let shown = match user.app.session.tab {
            Tab::Board => user.board().creatures().to_vec(),
            Tab::Editor => vec![user.creature()],
            Tab::Card => vec![user.app.screens.card.card.as_ref().unwrap().recipe().clone()],
            Tab::Pet | Tab::How => Vec::new(),
        };
        let recipes: String = shown.iter().map(Recipe::to_json).collect();
        let hash = format!("{:016x}", Seed::new(0).named(&recipes).bits());
        assert_eq!(user.notice(), "", "{recorded}");
        assert_eq!(recorded["screen"], user.app.session.tab.to_string(), "{recorded}");
        assert_eq!(recorded["recipes"], hash, "{recorded}");
    }
}

#[test]
fn a_reloaded_tab_has_all_its_work() {
    for tab in saved("tab.json").map(|text| json(&text)) {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let user = Browser::in_home(home, &pairs(tab["address"].as_str().unwrap()), &tab["work"]).user;
        // Format 1 kept a board's choices beside it.
        let recorded = &tab["work"]["documents"][0]["recipe"];
        let board = if recorded["format"] == 1 { user.board() } else { user.work().whole_board() };
        assert_eq!(json(&board.to_json()), *recorded);
        assert_eq!(json(&user.creature().to_json()), tab["work"]["documents"][1]["recipe"]);
        assert_eq!((Vec::from_iter(user.work().choices.kept.clone()), user.work().cell), (vec![3], Some(3)));
    }
}

#[test]
fn drafts_are_restored() {
    for (creature, board) in saved("draft-creature.json").into_iter().zip(saved("draft-board.json")) {
        let user = User::new(Tab::Editor, PHONE);
        std::fs::create_dir_all(user.path(".data/drafts")).unwrap();
        std::fs::write(user.path(".data/drafts/editor-1798277762000000-1.json"), &creature).unwrap();
        std::fs::write(user.path(".data/drafts/board-1798277762000000-1.json"), &board).unwrap();
        let user = user.restart(Tab::Editor);
        assert_eq!(json(&user.creature().to_json()), json(&creature));
        let mut user = user.restart(Tab::Board);
        assert_eq!(json(&user.press("Restore").work().whole_board().to_json()), json(&board));
    }
}

#[test]
fn a_pet_is_read_whole_and_is_at_home() {
    for (path, hat) in [("format-1/played-pet.json", "outfit.head"), ("format-2/pet.json", "hat.style")] {
        let save = saved_in(path);
        assert_eq!(Life::from_json(save.as_bytes()).unwrap().to_json(), save);
        let user = User::new(Tab::Board, PHONE);
        std::fs::write(user.path(".pet.json"), save).unwrap();
        let pet = user.restart(Tab::Pet).living_pet().unwrap().creature;
        assert_eq!((pet.name(), pet.get(hat).unwrap().as_str()), (Some("Zoë"), "crown"));
    }
}
