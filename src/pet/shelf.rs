//! Where the pet is saved, and the pets that came before it.

use std::any::Any;
use std::path::{Path, PathBuf};

use crate::Result;

/// Keeps other windows from writing until it is dropped.
pub(crate) type Lock = Box<dyn Any>;

/// A save that has been put by, and the key that it is under.
pub(crate) type PutBy = (PathBuf, Vec<u8>);

pub(crate) trait Shelf {
    /// What the user would call it.
    fn name(&self) -> String;

    /// Nothing, if there is no save.
    fn read(&self) -> Result<Option<Vec<u8>>>;

    /// Replaces the save, whole or not at all.
    fn write(&self, bytes: &[u8]) -> Result<()>;

    fn clear(&self) -> Result<()>;

    /// Adds a save to the earlier ones.
    fn put_by(&self, bytes: &[u8]) -> Result<()>;

    /// The newest first.
    fn earlier(&self) -> Vec<PutBy>;

    /// Removes an earlier save.
    fn forget(&self, key: &Path);

    /// Never waits. Nothing, if the lock has to be asked for again later.
    fn lock(&self) -> Option<Lock>;
}

#[cfg(any(test, feature = "benchmark"))]
pub(super) use memory::Memory;

#[cfg(any(test, feature = "benchmark"))]
mod memory {
    use std::cell::{Cell, RefCell};
    use std::rc::Rc;

    use super::*;
    use crate::Error;

    /// A shelf that lasts no longer than the program.
    #[derive(Default)]
    pub(in crate::pet) struct Memory {
        save: RefCell<Option<Vec<u8>>>,
        earlier: RefCell<Vec<PutBy>>,
        keys_given: Cell<usize>,
        pub(in crate::pet) full: Cell<bool>,
        pub(in crate::pet) locked: Cell<bool>,
    }

    impl Memory {
        pub(in crate::pet) fn holding(save: Option<String>) -> Rc<Self> {
            Rc::new(Self { save: save.map(String::into_bytes).into(), ..Self::default() })
        }

        fn check_room(&self) -> Result<()> {
            if self.full.get() { Err(Error::invalid("the disk is full")) } else { Ok(()) }
        }
    }

    impl Shelf for Rc<Memory> {
        fn name(&self) -> String {
            "pet.json".into()
        }

        fn read(&self) -> Result<Option<Vec<u8>>> {
            Ok(self.save.borrow().clone())
        }

        fn write(&self, bytes: &[u8]) -> Result<()> {
            self.check_room().map(|()| _ = self.save.replace(Some(bytes.to_vec())))
        }

        fn clear(&self) -> Result<()> {
            self.save.take();
            Ok(())
        }

        fn put_by(&self, bytes: &[u8]) -> Result<()> {
            let key = self.keys_given.replace(self.keys_given.get() + 1).to_string();
            self.check_room().map(|()| self.earlier.borrow_mut().insert(0, (key.into(), bytes.to_vec())))
        }

        fn earlier(&self) -> Vec<PutBy> {
            self.earlier.borrow().clone()
        }

        fn forget(&self, key: &Path) {
            self.earlier.borrow_mut().retain(|(each, _)| each != key);
        }

        fn lock(&self) -> Option<Lock> {
            (!self.locked.get()).then(|| Box::new(()) as Lock)
        }
    }
}
