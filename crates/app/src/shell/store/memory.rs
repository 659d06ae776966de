//! Files for tests, which can be made to fail at any write.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::{Access, Files, Store};
use crate::shell::Launch;

#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub(crate) files: Rc<RefCell<BTreeMap<String, String>>>,
    /// The disk is full after so many more.
    pub(crate) writes_left: Rc<Cell<Option<u32>>>,
}

impl Files for Memory {
    type Lock = ();

    fn place(&self) -> String {
        "memory".into()
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn read(&self, name: &str, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        let left = self
            .writes_left
            .get()
            .map(|left| left.checked_sub(1).ok_or(io::ErrorKind::StorageFull));
        self.writes_left.set(left.transpose()?);
        self.files.borrow_mut().insert(name.into(), content.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let content = self.files.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &content)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.files.borrow();
        let places = files.keys().map(|name| name.split_once('/').unwrap_or(("", name)));
        Ok(places.filter(|place| place.0 == folder).map(|place| place.1.into()).collect())
    }
}

impl Memory {
    pub(crate) fn open(&self) -> (Store<Self>, Launch) {
        let mut launch = Launch::default();
        (Store::open(self.clone(), Access::Write, &mut launch), launch)
    }
}
