//! The data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::Files;

/// Only the holder of the lock writes, so one name serves, and a killed run leaves no litter.
const DRAFT: &str = ".draft";
const LOCK: &str = ".lock";

pub(crate) struct Folder(pub(crate) PathBuf);

/// A file's bytes, or one more than `limit` of them, so that a huge file is refused at once.
pub(crate) fn read_up_to(file: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn if_there<T>(found: io::Result<T>) -> io::Result<Option<T>> {
    match found {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        found => found.map(Some),
    }
}

impl Files for Folder {
    type Lock = File;

    fn place(&self) -> String {
        self.0.display().to_string()
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).append(true).read(true).open(self.0.join(LOCK))?;
        // Some network folders have no locks, and saving without one is better than not saving.
        file.lock().ok();
        Ok(file)
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_there(read_up_to(&self.0.join(name), limit))
    }

    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        let path = self.0.join(name);
        let draft = path.with_file_name(DRAFT);
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::create(&draft)?;
        file.write_all(content.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, path)
    }

    fn write_copy(&self, name: &str, content: &str) -> io::Result<()> {
        let path = self.0.join(name);
        let draft = path.with_file_name(DRAFT);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&draft, content)?;
        fs::rename(draft, path)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_there(fs::remove_file(self.0.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_there(fs::read_dir(self.0.join(folder)))?.into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }
}
