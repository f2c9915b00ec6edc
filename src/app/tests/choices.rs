//! What is chosen for a board or a creature is in every copy of it, and the kept are never lost.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::page::{Browser, pairs};
use super::*;

impl User {
    /// Foxes and birds in ink, with one kept.
    fn choose_for_board(&mut self) -> &mut Self {
        self.press("Species").press("species fox").press("species bird");
        for id in ["human", "cat", "dog", "imp"] {
            self.press(&format!("species {id}"));
        }
        self.key(Key::Escape).press("Material").press("Ink").key(Key::Escape).pick(1, 1).press("Keep")
    }

    fn assert_goes_on_as_chosen(&mut self, favourite: &Recipe) {
        self.press("New").press("Grid").press("4 × 3").key(Key::Escape);
        let board = self.board();
        assert_eq!((self.work().choices.kept.len(), &board.creatures()[5]), (1, favourite));
        for recipe in board.creatures() {
            assert!(["fox", "bird"].contains(&recipe.species()), "{}", recipe.species());
            assert_eq!(recipe.get("surface.material").unwrap(), "ink");
        }
    }

    fn drag_columns(&mut self, shares: &[f32]) -> &mut Self {
        let slider = self.reach("Columns");
        let at = |share: &f32| Vec2::new(slider.at.x + share * slider.size.x, slider.center().y);
        self.send([Event::Down(at(&shares[0]))]);
        for share in shares {
            self.send([Event::Move(at(share))]);
        }
        self.send([Event::Up(at(&shares[shares.len() - 1]))])
    }
}

#[test]
fn a_file_a_draft_and_a_tab_all_hold_the_species_the_material_and_the_hearts() {
    let mut user = User::new(Tab::Board, PHONE);
    let favourite = user.choose_for_board().board().creatures()[4].clone();
    let mut user = user.restart(Tab::Board);
    user.press("Restore").press("Save").assert_goes_on_as_chosen(&favourite);
    user.restart(Tab::Board)
        .press("Open")
        .press("open menagerie-7.json")
        .assert_goes_on_as_chosen(&favourite);

    let mut browser = Browser::open(pairs("seed=7"));
    browser.user.choose_for_board();
    browser.reloaded().assert_goes_on_as_chosen(&favourite);
}

#[test]
fn a_board_is_in_format_1_unless_its_creatures_cannot_show_what_was_chosen() {
    let mut user = User::new(Tab::Board, PHONE);
    let format = |user: &User| user.work().whole_board().to_json().lines().nth(1).unwrap().to_owned();
    assert_eq!(format(user.choose_for_board()), r#"  "format": 2,"#);
    assert_eq!(format(user.press("Keep")), r#"  "format": 1,"#);

    // So a file from before there were choices goes on as it began.
    std::fs::write(user.path("old.json"), user.board().to_json()).unwrap();
    let choices = user.work().choices.clone();
    let mut user = user.restart(Tab::Board);
    assert_eq!(user.press("Open").press("open old.json").work().choices, choices);
    assert!(user.work().board_is_saved() && choices.species == ["fox", "bird"] && choices.material.is_some());
}

#[test]
fn one_stranger_on_a_board_does_not_change_who_is_rolled_next() {
    let mut board = Board::roll(7, 7, 5, &Species::usual()).unwrap();
    board.creatures_mut()[3] = Species::named("fox").unwrap().roll(1);
    assert_eq!(board.choices().species, Vec::<String>::new());
}

#[test]
fn a_chosen_base_outlasts_a_reload_even_where_the_seed_would_roll_it_anyway() {
    let cat = Species::named("cat").unwrap();
    let rolled = cat.roll(7).base();
    let other = (0..99).find(|&seed| cat.roll(seed).base() != rolled).unwrap();
    for base in [rolled, cat.roll(other).base()] {
        let mut browser = Browser::open(pairs("screen=edit&seed=7&species=cat"));
        browser.user.press("Who").press(&format!("Base {base}"));
        let chosen = browser.user.creature();
        assert_eq!(Recipe::from_code(&chosen.to_code()).unwrap(), chosen);
        for mut user in [browser.shared(), browser.reloaded(), browser.user.beside(Tab::Editor)] {
            user.press("Who");
            for seed in [other, 7, other] {
                assert_eq!(user.enter("Seed", &seed.to_string()).creature().base(), base);
            }
        }
    }
    let mut user = Browser::open(pairs("screen=edit&seed=7&species=cat")).user;
    assert_eq!(user.press("Who").enter("Seed", &other.to_string()).creature(), cat.roll(other));
}

#[test]
fn a_grid_too_small_for_the_kept_is_refused_and_so_is_rerolling_one() {
    let mut user = User::new(Tab::Board, PHONE);
    let before = user.pick(2, 0).press("Keep").pick(2, 3).press("Keep").work().clone();
    assert!(user.press("Reroll").notice().contains("is kept"));
    assert!(user.press("Grid").press("1 × 1").notice().contains("2 creatures are kept"));
    assert!(user.work().is_like(&before));
}

#[test]
fn dragging_the_columns_to_one_and_back_changes_nothing() {
    let mut user = User::new(Tab::Board, PHONE);
    user.pick(1, 0).press("Reroll").pick(2, 1).press("Keep").pick(2, 3).press("Keep");
    let before = user.work().clone();
    user.press("Grid").drag_columns(&[0.14, 0.0, 0.3, 0.14]);
    assert!(user.work().is_like(&before), "{:?}", user.work().grid());
}

#[test]
fn a_creature_of_its_own_that_a_smaller_grid_drops_is_still_in_a_draft() {
    let mut user = User::new(Tab::Board, PHONE);
    let before = user.pick(0, 0).press("Reroll").pick(2, 3).press("Reroll").board();
    user.press("Grid").press("1 × 1").key(Key::Escape);
    assert_eq!(user.press("Open").press("draft 1").board(), before);
}

#[test]
fn the_address_of_a_large_board_is_the_board_or_says_that_it_is_not() {
    let mut browser = Browser::open(pairs("seed=7&grid=20x12&species=fox,bird&material=ink&kept=3"));
    let address = browser.address();
    let saved = Document::Board(browser.user.work().whole_board());
    let mut browser = Browser::open(pairs("seed=8&grid=1x1"));
    browser.user.app.session.open_bytes("a.json".as_ref(), Ok(saved.to_json().into()));
    assert_eq!(browser.address(), address);

    let crowd = |count: u64| Vec::from_iter((0..count).map(|seed| json!({ "seed": seed })));
    for file in [
        json!({ "columns": 20, "creatures": crowd(240) }),
        json!({ "columns": 21, "creatures": crowd(21) }),
        json!({ "columns": 3, "creatures": crowd(4) }),
        serde_json::from_str(include_str!("../../../tests/format-1/own-species.json")).unwrap(),
    ] {
        browser.user.app.session.open_bytes("a.json".as_ref(), Ok(file.to_string().into()));
        assert!(
            browser.post([])["notice"]
                .as_str()
                .unwrap()
                .starts_with("Opened a.json. The address cannot hold")
        );
        assert!(Browser::open_unseen(browser.address()).notice().contains("could not hold all"));
    }
}

fn seeded() -> Config {
    Config { cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_done_to_a_board_its_kept_stay_and_its_file_holds_it(
        steps in prop::collection::vec((0..5, 1..5_usize, 1..4_usize), 1..12),
    ) {
        let cast = Cast::storybook();
        let board = Board::roll(1, 3, 2, cast.species()).unwrap();
        let casts = [Cast::classic().clone(), cast.clone()];
        let mut work = Work::new(board, cast.roll(1), cast.clone(), casts.into());
        let fresh = work.clone();
        let kept = |work: &Work| {
            let seed_in = |&cell: &usize| work.board.creatures()[cell].seed();
            let mut seeds = Vec::from_iter(work.choices.kept.iter().map(seed_in));
            seeds.sort_unstable();
            seeds
        };
        for (step, a, b) in steps {
            work.toggle_kept(a * b % work.board.creatures().len());
            let before = kept(&work);
            _ = match step {
                0 => work.roll((a + 10 * b) as u64),
                1 => work.regrid([a, b]),
                2 => work.reroll_cell(a % work.board.creatures().len(), b as u64),
                3 => work.set_cast(work.casts[b % 2].with_species(&cast.species()[a..a + b]).unwrap()),
                _ => {
                    work.set_material((b > 1).then_some(crate::params::Value::Choice(a)));
                    Ok(())
                }
            };
            prop_assert_eq!(kept(&work), before);
            let mut reopened = fresh.clone();
            reopened.open(Document::from_json(work.whole_board().to_json()).unwrap(), None);
            prop_assert_eq!((&reopened.board, &reopened.choices), (&work.board, &work.choices));
            prop_assert!(reopened.cast.is_like(&work.cast) && reopened.board_is_saved());
        }
    }
}
