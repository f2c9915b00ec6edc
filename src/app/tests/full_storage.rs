//! Storage with only so much room, as a browser's has.

use std::io;
use std::path::Path;

use super::*;
use crate::Result;
use crate::app::platform::{Drawer, Store, Stored};
use crate::app::user_data::UserData;
use crate::pet::Lock;

struct Quota<S> {
    store: S,
    bytes: usize,
}

impl<S: Store> Store for Quota<S> {
    fn key(&self, drawer: Drawer) -> PathBuf {
        self.store.key(drawer)
    }

    fn list(&self, drawer: Drawer) -> Vec<Stored> {
        self.store.list(drawer)
    }

    fn read(&self, key: &Path) -> Result<Option<Vec<u8>>> {
        self.store.read(key)
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        let listed =
            [Drawer::BoardDraft, Drawer::CreatureDraft, Drawer::EarlierPet].map(|each| self.list(each));
        let keys = listed.concat().into_iter().map(|stored| stored.key).chain([self.key(Drawer::Pet)]);
        let used: usize =
            keys.filter(|other| other != key).filter_map(|key| Some(self.read(&key).ok()??.len())).sum();
        if used + bytes.len() > self.bytes {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.store.write(key, bytes)
        }
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.store.remove(key)
    }

    fn lock_pet(&self) -> Option<Lock> {
        self.store.lock_pet()
    }
}

impl User {
    fn limit_storage(&mut self, bytes: usize) -> &mut Self {
        let session = &mut self.app.session;
        session.data = UserData::new(Quota { store: session.storage.store(), bytes });
        session.world = None;
        self
    }

    fn bytes_of_drafts(&self) -> usize {
        let files = std::fs::read_dir(self.path(".data/drafts")).unwrap().flatten();
        files.map(|file| file.metadata().unwrap().len() as usize).sum()
    }

    fn draft_a_board(&mut self) -> Board {
        self.press("New").key(Key::Escape).pick(0, 0).press("Reroll").board()
    }
}

#[test]
fn the_oldest_drafts_make_room_and_the_user_is_told() {
    let mut user = User::new(Tab::Board, PHONE);
    let boards = [(); 3].map(|()| user.draft_a_board());
    let room = user.bytes_of_drafts() + 4000;
    let newest = user.limit_storage(room).draft_a_board();
    assert_eq!(
        (user.drafts(), user.notice()),
        (3, "Storage was full, so the oldest draft was deleted. Open lists the rest.")
    );
    let mut user = user.restart(Tab::Board);
    assert_eq!(user.limit_storage(room).press("Restore").board(), newest);
    assert_eq!((user.press("Open").press("draft 2").board(), user.drafts()), (boards[1].clone(), 3));
}

#[test]
fn no_draft_is_deleted_in_vain() {
    let mut user = User::new(Tab::Editor, PHONE);
    let creature = user.press("Regenerate").creature();
    let mut user = user.restart(Tab::Board);
    user.limit_storage(9000).draft_a_board();
    assert!(user.notice().contains("cannot keep a draft"), "{}", user.notice());
    assert_eq!(user.restart(Tab::Editor).creature(), creature);
}

#[test]
fn drafts_make_room_for_the_pet_and_no_pet_makes_room_for_a_draft() {
    let mut user = User::new(Tab::Board, PHONE);
    user.draft_a_board();
    let room = user.bytes_of_drafts();
    user.limit_storage(room).press("Pet").hatch("Bruno").new_egg().hatch("Zoë");
    assert_eq!((user.drafts(), user.pet().creature.name()), (0, Some("Zoë")));
    user.press("Board").draft_a_board();
    assert!(user.notice().contains("cannot keep a draft"));
    let mut user = user.restart(Tab::Pet);
    assert_eq!(user.press("Menu").wait(0.1).press("Bring back Bruno").pet().creature.name(), Some("Bruno"));
}

#[test]
fn with_no_room_at_all_neither_a_new_egg_nor_an_import_loses_the_pet() {
    let mut user = User::new(Tab::Board, PHONE);
    user.limit_storage(0).press("Pet").hatch("Bruno");
    assert!(user.new_egg().notice().starts_with("Bruno stays"), "{}", user.notice());
    user.app.drop_file(Some(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/pet.json").as_ref()));
    assert!(user.notice().starts_with("Bruno stays"));
    assert_eq!(user.wait(0.1).living_pet().unwrap().creature.name(), Some("Bruno"));
}

#[test]
fn a_draft_can_be_deleted_and_put_back() {
    let mut user = User::new(Tab::Board, PHONE);
    let first = user.draft_a_board();
    user.press("New").press("Open");
    assert_eq!(user.press("delete draft 1").drafts(), 0);
    assert_eq!(user.press("delete draft 1").press("draft 1").board(), first);
}

#[test]
fn a_draft_that_another_window_has_taken_is_written_again_on_leaving() {
    let mut first = User::new(Tab::Editor, PHONE);
    let creature = first.press("Regenerate").creature();
    first.beside(Tab::Editor).press("Regenerate").press("Save");
    assert_eq!(first.drafts(), 0);
    first.app.leave();
    assert_eq!(first.restart(Tab::Editor).creature(), creature);
}
