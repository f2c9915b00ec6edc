//! The app opens what release 0.1.0 saved. What is expected is recorded in `tests/format-1`, and never
//! edited.

use serde_json::Value as Json;

use super::page::{Browser, pairs};
use super::*;
use crate::geometry::Seed;
use crate::pet::Life;

fn saved(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn json(text: &str) -> Json {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_address_shows_the_same_creatures() {
    let addresses = saved("addresses.jsonl");
    assert_eq!(addresses.lines().count(), 14);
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
    let tab = json(&saved("tab.json"));
    let home = Rc::new(tempfile::tempdir().unwrap());
    let user = Browser::in_home(home, &pairs(tab["address"].as_str().unwrap()), &tab["work"]).user;
    assert_eq!(json(&user.board().to_json()), tab["work"]["documents"][0]["recipe"]);
    assert_eq!(json(&user.creature().to_json()), tab["work"]["documents"][1]["recipe"]);
    assert_eq!((Vec::from_iter(user.work().choices.kept.clone()), user.work().cell), (vec![3], Some(3)));
}

#[test]
fn drafts_are_restored() {
    let user = User::new(Tab::Editor, PHONE);
    std::fs::create_dir_all(user.path(".data/drafts")).unwrap();
    std::fs::write(user.path(".data/drafts/editor-1798277762000000-1.json"), saved("draft-creature.json"))
        .unwrap();
    std::fs::write(user.path(".data/drafts/board-1798277762000000-1.json"), saved("draft-board.json"))
        .unwrap();
    let user = user.restart(Tab::Editor);
    assert_eq!(json(&user.creature().to_json()), json(&saved("draft-creature.json")));
    let board = user.restart(Tab::Board).press("Restore").board();
    assert_eq!(json(&board.to_json()), json(&saved("draft-board.json")));
}

#[test]
fn a_pet_is_read_whole_and_is_at_home() {
    let save = saved("played-pet.json");
    assert_eq!(Life::from_json(save.as_bytes()).unwrap().to_json(), save);
    let user = User::new(Tab::Board, PHONE);
    std::fs::write(user.path(".pet.json"), save).unwrap();
    let user = user.restart(Tab::Pet);
    let pet = &user.app.session.world.as_ref().unwrap().keeper.life().unwrap().creature;
    assert_eq!((pet.name(), pet.get("outfit.head").unwrap().as_str()), (Some("Zoë"), "crown"));
}
