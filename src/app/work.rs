//! What the user is working on: a board, and the creature in the editor. It is all that undo restores.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use crate::params::Value;
use crate::recipe::{Board, Cast, Choices, Document, Recipe};
use crate::{Error, Result};

/// Where a document came from, and what has been done to keep it. Every step of its history shares one.
#[derive(Debug, Default)]
pub(super) struct Origin {
    /// As it was rolled, opened or last saved. A restored draft has no such state.
    pub(super) clean: Option<Document>,
    /// The only file that saving may replace.
    pub(super) file: Option<PathBuf>,
    /// The key of its draft, and what that is known to hold.
    pub(super) draft: Option<PathBuf>,
    pub(super) drafted: Option<Document>,
}

pub(super) type SharedOrigin = Rc<RefCell<Origin>>;

impl Origin {
    pub(super) fn of(document: Document, file: Option<PathBuf>) -> SharedOrigin {
        Rc::new(RefCell::new(Self { clean: Some(document), file, ..Self::default() }))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Work {
    /// The two are saved as one [`Self::whole_board`], and apart so that a heart bakes nothing.
    pub(super) board: Rc<Board>,
    pub(super) choices: Choices,
    pub(super) board_origin: SharedOrigin,
    /// The dice that the choices name, and every cast that can be chosen.
    pub(super) cast: Cast,
    pub(super) casts: Rc<[Cast]>,
    pub(super) creature: Recipe,
    pub(super) creature_origin: SharedOrigin,
    /// The cell that the editor's creature came from. Every edit is made there too.
    pub(super) cell: Option<usize>,
}

impl Work {
    /// The board has to have been rolled from the cast.
    pub(super) fn new(board: Board, creature: Recipe, cast: Cast, casts: Rc<[Cast]>) -> Self {
        let mut work = Self {
            board: Rc::new(board),
            choices: Choices::of(&cast),
            board_origin: Rc::default(),
            cast,
            casts,
            creature_origin: Origin::of(Document::Creature(creature.clone()), None),
            creature,
            cell: None,
        };
        work.board_origin = Origin::of(Document::Board(work.whole_board()), None);
        work
    }

    /// Whether there would be nothing to see in going from one to the other.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (&self.board, &self.choices, &self.creature, self.cell)
            == (&other.board, &other.choices, &other.creature, other.cell)
            && Rc::ptr_eq(&self.board_origin, &other.board_origin)
            && Rc::ptr_eq(&self.creature_origin, &other.creature_origin)
    }

    /// The board as every file, draft and tab keeps it.
    pub(super) fn whole_board(&self) -> Board {
        (*self.board).clone().with_choices(&self.choices)
    }

    pub(super) fn board_is_saved(&self) -> bool {
        let Some(Document::Board(clean)) = &self.board_origin.borrow().clean else { return false };
        clean.looks_like(&self.board) && *clean.choices() == self.choices
    }

    pub(super) fn creature_is_saved(&self) -> bool {
        matches!(&self.creature_origin.borrow().clean, Some(Document::Creature(clean)) if *clean == self.creature)
    }

    /// Whether the editor has changes that are in no file, nor on the board.
    pub(super) fn creature_needs_draft(&self) -> bool {
        self.cell.is_none() && !self.creature_is_saved()
    }

    /// There is none for a saved creature's cast if its file was not given.
    pub(super) fn cast_named(&self, id: &str) -> Option<&Cast> {
        self.casts.iter().find(|cast| cast.id() == id)
    }

    /// Puts a document in place of the board, or of the editor's creature.
    pub(super) fn take_up(&mut self, document: Document, origin: SharedOrigin) {
        self.part_from_cell();
        match document {
            Document::Board(board) => {
                self.choices = board.choices().into_owned();
                self.cast = self.chosen_cast();
                self.board = Rc::new(board.without_choices());
                self.board_origin = origin;
            }
            Document::Creature(recipe) => {
                self.creature = recipe;
                self.creature_origin = origin;
            }
        }
    }

    /// The same for one that has nothing to lose, as it has just been rolled or read.
    pub(super) fn open(&mut self, document: Document, file: Option<PathBuf>) {
        self.take_up(document.clone(), Origin::of(document, file));
    }

    /// As much of what the choices name as is at hand.
    fn chosen_cast(&self) -> Cast {
        let Choices { cast, species, .. } = &self.choices;
        let present = Choices::of(&self.cast);
        if (&present.cast, &present.species) == (cast, species) {
            // It may have a user's own species, which no name would find.
            return self.cast.clone();
        }
        let cast = self.cast_named(cast).unwrap_or(&self.cast).as_listed();
        let species: Vec<_> = species.iter().filter_map(|id| cast.species_named(id).ok()).collect();
        cast.with_species(&species).unwrap_or(cast)
    }

    /// Leaves the editor's creature as it is, but no longer tied to the board, whose draft has its edits.
    fn part_from_cell(&mut self) {
        if self.cell.take().is_some() {
            self.creature_origin = Origin::of(Document::Creature(self.creature.clone()), None);
        }
    }

    pub(super) fn edit(&mut self, creature: Recipe) {
        if let Some(cell) = self.cell.filter(|_| creature != self.creature) {
            Rc::make_mut(&mut self.board).creatures_mut()[cell] = creature.clone();
            self.choices.kept.insert(cell);
        }
        self.creature = creature;
    }

    /// Takes a creature from the board to the editor.
    pub(super) fn edit_cell(&mut self, cell: usize) {
        self.open(Document::Creature(self.board.creatures()[cell].clone()), None);
        self.cell = Some(cell);
    }

    pub(super) fn toggle_kept(&mut self, cell: usize) {
        if !self.choices.kept.remove(&cell) {
            self.choices.kept.insert(cell);
        }
    }

    pub(super) fn reroll_cell(&mut self, cell: usize, seed: u64) -> Result<()> {
        if self.choices.kept.contains(&cell) {
            return Err(Error::invalid("This one is kept. To reroll it, first press Keep to let it go."));
        }
        if self.cell == Some(cell) {
            self.part_from_cell();
        }
        let old = &self.board.creatures()[cell];
        let fresh = self.dressed(old.renewed(old.dice().seed_for(self.board.seed(), seed)));
        Rc::make_mut(&mut self.board).creatures_mut()[cell] = fresh;
        Ok(())
    }

    fn dressed(&self, recipe: Recipe) -> Recipe {
        self.choices.material.into_iter().fold(recipe, Recipe::with_material)
    }

    /// Gives everyone who is not kept one material, or else their own again.
    pub(super) fn set_material(&mut self, material: Option<Value>) {
        self.choices.material = material;
        if self.cell.is_some_and(|cell| !self.choices.kept.contains(&cell)) {
            self.part_from_cell();
        }
        for cell in (0..self.board.creatures().len()).filter(|cell| !self.choices.kept.contains(cell)) {
            let own = self.board.creatures()[cell].clone().with_own_material();
            Rc::make_mut(&mut self.board).creatures_mut()[cell] = self.dressed(own);
        }
    }

    pub(super) fn grid(&self) -> [usize; 2] {
        [self.board.columns(), self.board.rows()]
    }

    pub(super) fn rolled(&self, seed: u64, [columns, rows]: [usize; 2]) -> Result<Board> {
        let mut board = Board::roll(seed, columns, rows, self.cast.species())?;
        for recipe in board.creatures_mut() {
            *recipe = self.dressed(recipe.clone());
        }
        Ok(board)
    }

    /// The cells that hold something other than what the board's seed rolls.
    pub(super) fn own_cells(&self) -> Vec<usize> {
        let as_rolled = self.rolled(self.board.seed(), self.grid()).ok();
        let is_own = |&cell: &usize| {
            as_rolled.as_ref().is_none_or(|rolled| rolled.creatures()[cell] != self.board.creatures()[cell])
        };
        (0..self.board.creatures().len()).filter(is_own).collect()
    }

    /// Rolls the board again round those who are kept.
    pub(super) fn roll(&mut self, seed: u64) -> Result<()> {
        self.roll_from(self.cast.clone(), seed)
    }

    /// Rolls the same seed from other dice.
    pub(super) fn set_cast(&mut self, cast: Cast) -> Result<()> {
        self.roll_from(cast, self.board.seed())
    }

    fn roll_from(&mut self, cast: Cast, seed: u64) -> Result<()> {
        // Who is as the seed rolled them has to be judged by the old dice.
        let own = self.own_cells();
        let Choices { cast: id, species, .. } = Choices::of(&cast);
        self.choices.cast = id;
        self.choices.species = species;
        self.cast = cast;
        self.go_over_to(self.rolled(seed, self.grid())?, &own, false);
        Ok(())
    }

    /// Rolls the board again for a new grid. Anyone who is not simply what its seed rolled stays, if its
    /// place does.
    pub(super) fn regrid(&mut self, grid @ [columns, rows]: [usize; 2]) -> Result<()> {
        let kept = self.choices.kept.len();
        if kept > columns * rows {
            return Err(Error::invalid(format!(
                "{kept} creatures are kept, and {columns} × {rows} is too small for them. Let some go first."
            )));
        }
        self.go_over_to(self.rolled(self.board.seed(), grid)?, &self.own_cells(), true);
        Ok(())
    }

    /// Goes over to a fresh board. The kept hold their row and column, or else take the first cell that is
    /// free.
    /// The rest of the old board's `own` cells hold theirs if they are `staying`.
    fn go_over_to(&mut self, mut fresh: Board, own: &[usize], staying: bool) {
        let old = self.board.clone();
        let [columns, rows] = [fresh.columns(), fresh.rows()];
        let place = |&cell: &usize| {
            let (row, column) = (cell / old.columns(), cell % old.columns());
            (column < columns && row < rows).then_some(row * columns + column)
        };
        let kept = std::mem::take(&mut self.choices.kept);
        // For each cell of the fresh board, the old one whose creature it takes.
        let mut sources = vec![None; columns * rows];
        for cell in kept.iter().chain(own.iter().filter(|_| staying)) {
            if let Some(to) = place(cell) {
                sources[to] = Some(*cell);
            }
        }
        for &cell in kept.iter().filter(|cell| place(cell).is_none()) {
            let claim = |source: &&mut Option<usize>| source.map(|cell| kept.contains(&cell));
            if let Some(weakest) = sources.iter_mut().min_by_key(claim) {
                *weakest = Some(cell);
            }
        }
        for (to, from) in sources.iter().enumerate().filter_map(|(to, from)| Some((to, (*from)?))) {
            fresh.creatures_mut()[to] = old.creatures()[from].clone();
            self.choices.kept.extend(kept.contains(&from).then_some(to));
        }
        self.board = Rc::new(fresh);
        match sources.iter().position(|from| from.is_some() && *from == self.cell) {
            Some(cell) => self.cell = Some(cell),
            None => self.part_from_cell(),
        }

        let is_whole = own.iter().all(|&cell| sources.contains(&Some(cell)));
        let is_as_rolled = sources.iter().all(Option::is_none);
        self.hand_on_origin(self.board.seed() == old.seed(), is_whole, is_as_rolled);
    }

    /// A board under another seed is not saved over the old one's file, and one that has lost a creature of
    /// its own is not written over the old one's draft.
    fn hand_on_origin(&mut self, is_same_seed: bool, is_whole: bool, is_as_rolled: bool) {
        let old = self.board_origin.clone();
        let mut old = old.borrow_mut();
        let file = old.file.clone().filter(|_| is_same_seed);
        if is_whole && is_same_seed && (file.is_some() || !is_as_rolled) {
            return;
        }
        let clean = (is_as_rolled && file.is_none()).then(|| Document::Board(self.whole_board()));
        let draft = old.draft.take_if(|_| is_whole);
        self.board_origin = Rc::new(RefCell::new(Origin { clean, file, draft, drafted: None }));
    }
}
