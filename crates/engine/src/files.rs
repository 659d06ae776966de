//! Reads game records, and writes files safely.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use oanquan_rules::Record;
use oanquan_rules::ring::AnyRecord;

pub(crate) fn read_record(path: &Path) -> Result<AnyRecord> {
    let read = || {
        // One byte past the limit is enough to refuse a file, however long it is.
        let mut bytes = Vec::new();
        File::open(path)?.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let record = AnyRecord::from_bytes(&bytes)?;
        let has_game = match &record {
            AnyRecord::Two(record) if record.game().moves().is_empty() => {
                !Record::all_from_bytes(&bytes)?.is_empty()
            }
            _ => true,
        };
        ensure!(has_game, "there is no game in this file: it has no tag and no move");
        Ok(record)
    };
    read().with_context(|| path.display().to_string())
}

/// Replaces a file whole or not at all.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now where [`write_file`] would fail after long work.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a directory", path.display());
    let trial = AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard);
    trial.with_context(|| format!("cannot write {}", path.display()))
}
