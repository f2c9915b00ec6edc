use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;
use crate::pet::{Keeper, Need, Shelf};
use crate::{Error, Result};

#[derive(Default)]
struct Memory {
    save: RefCell<Option<Vec<u8>>>,
    aside: RefCell<Vec<Vec<u8>>>,
    full: Cell<bool>,
}

impl Shelf for Rc<Memory> {
    fn name(&self) -> String {
        "pet.json".into()
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.save.borrow().clone())
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        if self.full.get() {
            return Err(Error::invalid("the disk is full"));
        }
        self.save.replace(Some(bytes.to_vec()));
        Ok(())
    }

    fn set_aside(&self) -> Result<String> {
        self.aside.borrow_mut().extend(self.save.take());
        Ok("earlier.json".into())
    }
}

fn holding(text: &str) -> Rc<Memory> {
    Rc::new(Memory { save: Some(text.into()).into(), ..Memory::default() })
}

fn open(shelf: &Rc<Memory>, now: f64) -> Keeper {
    Keeper::new(Some(Box::new(shelf.clone())), now)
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
    second.adopt(Life::hatch(&Species::pets()[3], 9, THEN));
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
        keeper.replace(Some(kitten())).unwrap();
        assert!(keeper.problem().is_none() && shelf.aside.borrow()[0] == text.as_bytes());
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
