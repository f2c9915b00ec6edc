//! What the user is working on: a board, and the creature in the editor. It is all that undo restores.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use crate::Result;
use crate::params::Value;
use crate::parts::Slot;
use crate::recipe::{Board, Cast, Document, Recipe};

/// Where a document came from, and what has been done to keep it. Every step of its history shares one.
#[derive(Debug, Default)]
pub(super) struct Origin {
    /// As it was rolled, opened or last saved. A restored draft has no such state.
    pub(super) clean: Option<Document>,
    /// The only file that saving may replace.
    pub(super) file: Option<PathBuf>,
    /// Its draft, and what that holds.
    pub(super) draft: Option<(PathBuf, Document)>,
}

impl Origin {
    pub(super) fn of(document: Document, file: Option<PathBuf>) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self { clean: Some(document), file, draft: None }))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Work {
    pub(super) board: Rc<Board>,
    pub(super) board_origin: Rc<RefCell<Origin>>,
    /// The cells whose creatures stay when the board is rolled again.
    pub(super) kept: BTreeSet<usize>,
    /// What the board is rolled from, and the material that everyone on it is then given.
    pub(super) cast: Cast,
    pub(super) material: Option<Value>,
    pub(super) creature: Recipe,
    pub(super) creature_origin: Rc<RefCell<Origin>>,
    /// The cell that the editor's creature came from. Every edit is made there too.
    pub(super) cell: Option<usize>,
}

/// The head's material and the body's.
pub(super) fn material_slots() -> [Slot; 2] {
    ["surface.material", "surface.body_material"].map(|name| name.parse().expect("these are real parameters"))
}

impl Work {
    pub(super) fn new(board: Board, creature: Recipe, cast: Cast) -> Self {
        Self {
            board_origin: Origin::of(Document::Board(board.clone()), None),
            creature_origin: Origin::of(Document::Creature(creature.clone()), None),
            board: Rc::new(board),
            kept: BTreeSet::new(),
            cast,
            material: None,
            creature,
            cell: None,
        }
    }

    /// Whether there would be nothing to see in going from one to the other.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (&self.board, &self.kept, self.material, &self.creature, self.cell)
            == (&other.board, &other.kept, other.material, &other.creature, other.cell)
            && self.cast.is_like(&other.cast)
            && Rc::ptr_eq(&self.board_origin, &other.board_origin)
            && Rc::ptr_eq(&self.creature_origin, &other.creature_origin)
    }

    pub(super) fn board_is_saved(&self) -> bool {
        matches!(&self.board_origin.borrow().clean, Some(Document::Board(clean)) if *clean == *self.board)
    }

    pub(super) fn creature_is_saved(&self) -> bool {
        matches!(&self.creature_origin.borrow().clean, Some(Document::Creature(clean)) if *clean == self.creature)
    }

    /// Puts a document in place of the board, or of the editor's creature.
    pub(super) fn take_up(&mut self, document: Document, origin: Rc<RefCell<Origin>>) {
        self.part_from_cell();
        match document {
            Document::Board(board) => {
                (self.board, self.board_origin, self.material) = (Rc::new(board), origin, None);
                self.kept.clear();
            }
            Document::Creature(recipe) => (self.creature, self.creature_origin) = (recipe, origin),
        }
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
            self.kept.insert(cell);
        }
        self.creature = creature;
    }

    /// Takes a creature from the board to the editor.
    pub(super) fn edit_cell(&mut self, cell: usize) {
        let creature = Document::Creature(self.board.creatures()[cell].clone());
        self.take_up(creature.clone(), Origin::of(creature, None));
        self.cell = Some(cell);
    }

    pub(super) fn reroll_cell(&mut self, cell: usize, seed: u64) {
        if self.cell == Some(cell) {
            self.part_from_cell();
        }
        let fresh = self.dressed(self.board.creatures()[cell].regenerated(seed));
        Rc::make_mut(&mut self.board).creatures_mut()[cell] = fresh;
    }

    fn dressed(&self, recipe: Recipe) -> Recipe {
        let [head, body] = material_slots();
        match self.material {
            // The body's first choice is to follow the head.
            Some(material) => recipe.with_value(head, material).with_value(body, Value::Choice(0)),
            None => recipe,
        }
    }

    /// Gives everyone who is not kept one material, or else their own again.
    pub(super) fn set_material(&mut self, material: Option<Value>) {
        self.material = material;
        self.part_from_cell();
        for cell in (0..self.board.creatures().len()).filter(|cell| !self.kept.contains(cell)) {
            let own =
                material_slots().into_iter().fold(self.board.creatures()[cell].clone(), Recipe::with_rolled);
            Rc::make_mut(&mut self.board).creatures_mut()[cell] = self.dressed(own);
        }
    }

    pub(super) fn grid(&self) -> [usize; 2] {
        [self.board.columns(), self.board.rows()]
    }

    pub(super) fn rolled(&self, seed: u64, [columns, rows]: [usize; 2]) -> Result<Board> {
        let mut board = Board::roll(seed, columns, rows, self.cast.species())?;
        board.creatures_mut().iter_mut().for_each(|recipe| *recipe = self.dressed(recipe.clone()));
        Ok(board)
    }

    /// The cells that hold something other than what the board's seed rolls.
    pub(super) fn own_cells(&self) -> BTreeSet<usize> {
        let as_rolled = self.rolled(self.board.seed(), self.grid()).ok();
        let is_own = |&cell: &usize| {
            as_rolled.as_ref().is_none_or(|rolled| rolled.creatures()[cell] != self.board.creatures()[cell])
        };
        (0..self.board.creatures().len()).filter(is_own).collect()
    }

    /// Rolls the board again round those who are kept.
    pub(super) fn roll(&mut self, seed: u64) -> Result<()> {
        self.roll_over(seed, self.keeps_all_its_own())
    }

    fn keeps_all_its_own(&self) -> bool {
        !self.kept.is_empty() && self.own_cells().is_subset(&self.kept)
    }

    fn roll_over(&mut self, seed: u64, nothing_lost: bool) -> Result<()> {
        let old = self.board_origin.clone();
        self.go_over_to(self.rolled(seed, self.grid())?, &BTreeSet::new());
        if nothing_lost {
            // The new board has all that the old one's draft was keeping, so it takes that over.
            let draft = old.borrow_mut().draft.take();
            self.board_origin.borrow_mut().draft = draft;
        }
        Ok(())
    }

    /// Rolls the same seed from other dice.
    pub(super) fn set_cast(&mut self, cast: Cast) -> Result<()> {
        // Who is as the seed rolled them has to be judged by the old dice.
        let nothing_lost = self.keeps_all_its_own();
        self.cast = cast;
        self.roll_over(self.board.seed(), nothing_lost)
    }

    /// Rolls the board again for a new grid. Anyone who is not simply what its seed rolled stays.
    pub(super) fn regrid(&mut self, grid: [usize; 2]) -> Result<()> {
        self.go_over_to(self.rolled(self.board.seed(), grid)?, &self.own_cells());
        Ok(())
    }

    /// Goes over to a fresh board. The kept and some `others` hold their row and column, and a kept one
    /// whose place has gone takes the first that is free.
    fn go_over_to(&mut self, mut fresh: Board, others: &BTreeSet<usize>) {
        let (old, [columns, rows]) = (self.board.clone(), [fresh.columns(), fresh.rows()]);
        let place = |cell: usize| {
            let (column, row) = (cell % old.columns(), cell / old.columns());
            (column < columns && row < rows).then_some(row * columns + column)
        };
        let staying: Vec<_> = self.kept.union(others).copied().collect();
        let taken: BTreeSet<_> = staying.iter().filter_map(|&cell| place(cell)).collect();
        let mut free = (0..columns * rows).filter(|cell| !taken.contains(cell));
        let was_kept = std::mem::take(&mut self.kept);
        for &cell in &staying {
            let kept = was_kept.contains(&cell);
            if let Some(to) = place(cell).or_else(|| kept.then(|| free.next()).flatten()) {
                fresh.creatures_mut()[to] = old.creatures()[cell].clone();
                self.kept.extend(kept.then_some(to));
            }
        }
        // Under another seed it is another board, and must not be saved over the old one's file or draft.
        let same = fresh.seed() == old.seed();
        if staying.is_empty() && !(same && self.board_origin.borrow().file.is_some()) {
            self.board_origin = Origin::of(Document::Board(fresh.clone()), None);
        } else if !same {
            self.board_origin = Rc::default();
        }
        self.board = Rc::new(fresh);
        self.part_from_cell();
    }
}
