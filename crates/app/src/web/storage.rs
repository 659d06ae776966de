//! The browser's local storage, with a key for each file.

use std::io::{self, ErrorKind};

use web_sys::Storage;

use crate::shell::store::Files;
use crate::text::{Cause, Language};

const PREFIX: &str = "oanquan/";

/// None where the browser blocks it.
pub(super) struct LocalStorage(pub(super) Option<Storage>);

impl LocalStorage {
    fn get(&self, name: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }
}

impl Files for LocalStorage {
    /// Tabs have no lock. Each hears of the others' saves, and mends what they wrote over.
    type Lock = ();

    fn place(&self) -> String {
        PREFIX.into()
    }

    /// A player has no folder to look at here, so none is named.
    fn blame(&self, error: &io::Error, language: Language) -> String {
        match error.kind() {
            ErrorKind::PermissionDenied => language.say("error-browser-blocks"),
            ErrorKind::StorageFull => language.say("error-browser-full"),
            _ => error.in_words(language),
        }
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        let storage = self.0.as_ref().ok_or(ErrorKind::PermissionDenied)?;
        Ok(storage
            .set_item(&format!("{PREFIX}{name}"), content)
            .map_err(|_| ErrorKind::StorageFull)?)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.get(from).ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let removed = self.0.as_ref().map(|it| it.remove_item(&format!("{PREFIX}{name}")));
        Ok(removed.and_then(Result::ok).ok_or(ErrorKind::PermissionDenied)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let Some(storage) = &self.0 else { return Ok(Vec::new()) };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
        let names = keys.filter_map(|key| {
            let path = key.strip_prefix(PREFIX)?;
            let (place, name) = path.split_once('/').unwrap_or(("", path));
            (place == folder).then(|| name.to_owned())
        });
        Ok(names.collect())
    }
}
