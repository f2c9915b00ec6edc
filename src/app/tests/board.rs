use super::*;

#[test]
fn the_tools_give_the_board_that_the_command_line_would() {
    for size in [DESKTOP, PHONE] {
        let mut user = User::new(Tab::Board, size);
        user.enter("Seed", "42").press("Grid").press("4 × 3").press("Close");
        user.press("Species").press("species imp").press("species fox").key(Key::Escape);
        let species = ["human", "cat", "dog", "fox"].map(|id| Species::named(id).unwrap());
        assert_eq!(user.board(), Board::roll(42, 4, 3, &species).unwrap());
        user.enter("Seed", "Ada");
        assert_eq!(user.board().seed(), crate::seed_from_name("ada").unwrap());
        let before = user.board();
        assert!(user.enter("Seed", "99999999999999999999").notice().contains("not a seed"));
        assert_eq!(user.board(), before);
    }
}

#[test]
fn the_grid_runs_from_one_creature_to_twenty_by_twelve() {
    let mut user = User::new(Tab::Board, PHONE);
    user.press("Grid");
    for (key, grid) in [(Key::End, [20, 12]), (Key::Home, [1, 1])] {
        user.press("Columns").key(key).press("Rows").key(key);
        assert_eq!(user.work().grid(), grid);
    }
}

#[test]
fn a_material_is_given_to_all_and_can_be_taken_off() {
    let mut user = User::new(Tab::Board, PHONE);
    let own = user.board();
    user.press("Material").press("Oil");
    assert!(user.board().creatures().iter().all(|recipe| recipe.get("surface.material").unwrap() == "oil"));
    assert_eq!(user.press("Mixed").board(), own);
}

#[test]
fn a_rerolled_creature_stays_on_its_boards_page() {
    let mut user = User::new(Tab::Board, DESKTOP);
    user.press("Species").press("cast sketchbook").press("Close").pick(0, 0);
    for _ in 0..6 {
        let board = user.press("Reroll").board();
        let [rerolled, other] = [0, 1].map(|cell| board.creatures()[cell].get("colors.accent").unwrap());
        assert_eq!((board.creatures()[0].cast(), rerolled), ("sketchbook", other));
    }
}

#[test]
fn a_picked_creature_is_rerolled_alone_and_a_kept_one_outlasts_new_boards() {
    let mut user = User::new(Tab::Board, DESKTOP);
    let first = user.board();
    assert_eq!(changed(&first, &user.pick(6, 1).press("Reroll").board()), [13]);
    let favourite = user.press("Keep").board().creatures()[13].clone();
    assert_eq!(favourite.species(), "cat");
    assert_eq!(changed(&first, &user.press("New").board()).len(), 35);
    assert_eq!(user.board().creatures()[13], favourite);
    // Its column goes, so it takes the first free cell.
    user.press("Grid").press("3 × 4").press("Close");
    assert_eq!(user.board().creatures()[0], favourite);
    user.key(Key::Escape).pick(0, 0).press("Save creature");
    assert_eq!(user.read(&format!("cat-{}.json", favourite.seed())), Document::Creature(favourite));
}

#[test]
fn an_edited_creature_goes_back_to_its_cell_and_one_undo_serves_both_screens() {
    let mut user = User::new(Tab::Board, PHONE);
    let first = user.board();
    user.pick(1, 2).press("Edit").open("hat").press("hat.style=top").press("Back to its cell");
    assert_eq!((user.app.session.tab, changed(&first, &user.board())), (Tab::Board, vec![7]));
    assert_eq!(user.board().creatures()[7].get("hat.style").unwrap(), "top");
    let edited = user.board();
    user.press("New").press("Undo");
    assert_eq!(user.board(), edited);
    user.key(Key::Command('z'));
    assert_eq!((user.app.session.tab, user.board()), (Tab::Editor, first));
    assert_eq!(user.key(Key::Command('Z')).board(), edited);
}

#[test]
fn the_keyboard_picks_a_creature() {
    let mut user = User::new(Tab::Board, DESKTOP);
    let first = user.board();
    user.key(Key::Right).key(Key::Right).key(Key::Down).key(Key::Tab).key(Key::Enter);
    assert_eq!(changed(&first, &user.board()), [8]);
    assert!(user.key(Key::Escape).find("Reroll").is_none());
}

#[test]
fn the_editor_stays_tied_to_a_kept_creature_wherever_the_board_takes_it() {
    let mut user = User::new(Tab::Board, PHONE);
    user.pick(2, 3).press("Edit").open("hat").press("hat.style=top").press("Board").press("New");
    user.press("Material").press("Oil").key(Key::Escape).press("Grid").press("4 × 3").key(Key::Escape);
    let crowned = user.press("Editor").press("hat.style=crown").creature();
    assert_eq!((user.work().cell, &user.board().creatures()[0]), (Some(0), &crowned));
}
