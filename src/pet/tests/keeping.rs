use std::rc::Rc;

use super::*;
use crate::pet::{Keeper, Need, Shelf};

fn holding(text: &str) -> Rc<Memory> {
    Memory::holding(Some(text.to_owned()))
}

fn open(shelf: &Rc<Memory>, now: f64) -> Keeper {
    Keeper::new(shelf.clone(), now)
}

fn cub() -> Life {
    Life::hatch(&Species::pets()[3], 9, THEN)
}

fn earlier(keeper: &Keeper) -> Vec<Option<Life>> {
    keeper.earlier().into_iter().map(|earlier| earlier.life).collect()
}

#[test]
fn two_windows_add_to_each_others_care() {
    let shelf = holding(&Life { needs: [0.2; 4], ..kitten() }.to_json());
    let (mut first, mut second) = (open(&shelf, THEN), open(&shelf, THEN));
    first.change(|life| life.meet(Need::Food, 0.5));
    second.change(|life| life.meet(Need::Play, 0.5));
    first.catch_up(THEN);
    assert_eq!(first.life().unwrap().needs, [0.7, 0.2, 0.2, 0.7]);
    assert_eq!(first.life(), second.life());
}

#[test]
fn the_first_egg_to_hatch_is_the_pet_in_both_windows() {
    let shelf = Rc::default();
    let (mut first, mut second) = (open(&shelf, THEN), open(&shelf, THEN));
    first.adopt(kitten());
    second.adopt(cub());
    assert_eq!(second.life(), Some(&kitten()));
}

#[test]
fn a_clock_set_back_costs_nothing_and_time_goes_on_from_there() {
    let shelf = holding(&kitten().to_json());
    let earlier = THEN - 400.0 * DAY;
    assert_eq!(open(&shelf, earlier).life().unwrap().needs, kitten().needs);
    assert_eq!(open(&shelf, earlier + DAY).life().unwrap().day(), 2);
}

#[test]
fn an_unreadable_or_newer_save_is_reported_and_never_written_over() {
    let good = kitten().to_json();
    let bad = [
        (&good[..200], "JSON"),
        ("", "empty"),
        (&good.replacen("\"format\": 1", "\"format\": 3", 1), "newer"),
        ("{\"kind\": \"board\"}", "board"),
    ];
    for (text, cause) in bad {
        let shelf = holding(text);
        let mut keeper = open(&shelf, THEN);
        assert!(
            keeper
                .new_problem()
                .is_some_and(|problem| problem.contains(cause) && problem.contains("pet.json")),
            "{cause}"
        );
        keeper.adopt(kitten());
        keeper.catch_up(THEN + 5.0);
        assert!(keeper.life().is_some() && keeper.problem().is_some() && keeper.new_problem().is_none());
        assert_eq!(shelf.read().unwrap().unwrap(), text.as_bytes());
        keeper.replace(Some(cub()));
        assert_eq!((keeper.problem(), earlier(&keeper)), (None, vec![Some(kitten()), None]));
        assert_eq!(keeper.earlier()[1].bytes, text.as_bytes());
    }
}

#[test]
fn what_could_not_be_written_is_written_once_there_is_room() {
    let shelf = holding(&kitten().to_json());
    let mut keeper = open(&shelf, THEN);
    shelf.full.set(true);
    keeper.change(|life| life.berries += 1);
    assert!(keeper.new_problem().unwrap().contains("full"));
    shelf.full.set(false);
    keeper.change(|life| life.berries += 1);
    assert_eq!((keeper.problem(), open(&shelf, THEN).life().unwrap().berries), (None, 2));
}

#[test]
fn a_clock_that_is_a_year_back_and_then_right_ages_it_only_by_the_time_between() {
    let wrong = THEN - 365.0 * DAY;
    for deed_while_wrong in [false, true] {
        let shelf = holding(&kitten().to_json());
        let mut keeper = open(&shelf, wrong + 60.0);
        keeper.catch_up(wrong + 180.0);
        if deed_while_wrong {
            keeper.change(|life| life.berries += 1);
        }
        let mut keeper = open(&shelf, THEN + 600.0);
        let life = keeper.life().unwrap();
        assert_eq!((life.lived, life.creature.get("plush.age").unwrap().as_str()), (600.0, "baby"));
        // Nothing of it is left in the save, which an earlier release can read again.
        keeper.change(|_| {});
        assert!(String::from_utf8(shelf.read().unwrap().unwrap()).unwrap().starts_with("{\n  \"format\": 1"));
        assert_eq!(open(&shelf, THEN + 3.0 * DAY).life().unwrap().day(), 4);
    }
}

#[test]
fn a_pet_that_cannot_be_put_by_is_not_replaced() {
    for successor in [None, Some(cub())] {
        let shelf = Memory::holding(None);
        shelf.full.set(true);
        let mut keeper = open(&shelf, THEN);
        keeper.adopt(kitten());
        keeper.replace(successor);
        assert!(keeper.take_handover().unwrap().unwrap_err().to_string().contains("full"));
        assert_eq!(keeper.life(), Some(&kitten()));
    }
}

#[test]
fn it_is_the_living_pet_that_is_put_by_and_not_a_stale_save() {
    let shelf = holding(&kitten().to_json());
    let mut keeper = open(&shelf, THEN);
    shelf.full.set(true);
    keeper.change(|life| life.berries = 5);
    shelf.full.set(false);
    keeper.replace(Some(cub()));
    let old = Life { berries: 5, ..kitten() };
    assert_eq!(keeper.take_handover().unwrap().unwrap().as_ref(), Some(&old));

    keeper.bring_back(keeper.earlier().remove(0));
    assert_eq!((open(&shelf, THEN).life(), earlier(&keeper)), (Some(&old), vec![Some(cub())]));
}

#[test]
fn a_second_window_follows_a_new_egg_and_does_not_save_the_old_pet_again() {
    let shelf = holding(&kitten().to_json());
    let (mut first, mut second) = (open(&shelf, THEN), open(&shelf, THEN));
    first.replace(None);
    second.change(|life| life.berries += 1);
    assert_eq!((second.life(), shelf.read().unwrap(), earlier(&first)), (None, None, vec![Some(kitten())]));
}

#[test]
fn deeds_show_at_once_and_wait_for_the_lock() {
    let shelf = holding(&kitten().to_json());
    let (mut first, mut second) = (open(&shelf, THEN), open(&shelf, THEN));
    shelf.locked.set(true);
    first.change(|life| life.berries += 1);
    second.change(|life| life.berries += 10);
    assert_eq!((first.life().unwrap().berries, open(&shelf, THEN).life().unwrap().berries), (1, 0));
    shelf.locked.set(false);
    first.catch_up(THEN);
    second.catch_up(THEN);
    assert_eq!(open(&shelf, THEN).life().unwrap().berries, 11);
}

#[test]
fn a_lock_that_is_never_let_go_loses_no_deed() {
    let ways_out: [fn(&mut Keeper); 2] = [Keeper::leave, |keeper| keeper.catch_up(THEN + 4.0)];
    for way_out in ways_out {
        let shelf = holding(&kitten().to_json());
        let mut keeper = open(&shelf, THEN);
        shelf.locked.set(true);
        keeper.change(|life| life.berries += 1);
        way_out(&mut keeper);
        assert_eq!(open(&shelf, THEN).life().unwrap().berries, 1);
    }
}

#[test]
fn a_pet_outlives_a_save_that_is_deleted_or_written_over_behind_its_back() {
    let shelf = holding(&kitten().to_json());
    let mut keeper = open(&shelf, THEN);
    shelf.clear().unwrap();
    keeper.catch_up(THEN);
    keeper.catch_up(THEN);
    assert_eq!(open(&shelf, THEN).life(), Some(&kitten()));

    shelf.write(cub().to_json().as_bytes()).unwrap();
    keeper.catch_up(THEN);
    assert_eq!((keeper.life(), earlier(&keeper)), (Some(&cub()), vec![Some(kitten())]));
}
