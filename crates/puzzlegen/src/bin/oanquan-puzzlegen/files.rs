//! Reads and writes packs and shards.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use oanquan_engine::Pack;
use oanquan_puzzlegen::Shard;

/// The packs in a directory, or the one in a file.
pub(crate) fn read_packs(path: &Path) -> Result<Vec<(PathBuf, Pack)>> {
    let paths = if path.is_dir() { find(path, Pack::EXTENSION)? } else { vec![path.to_owned()] };
    paths.into_iter().map(|path| read_pack(&path).map(|pack| (path, pack))).collect()
}

pub(crate) fn read_pack(path: &Path) -> Result<Pack> {
    let pack = read(path, Pack::MAX_BYTES).and_then(|bytes| Ok(Pack::from_bytes(&bytes)?));
    pack.with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn read_shard(path: &Path) -> Result<Shard> {
    let bytes = read(path, Shard::MAX_BYTES);
    let shard = bytes.and_then(|bytes| Ok(String::from_utf8_lossy(&bytes).parse()?));
    shard.with_context(|| format!("cannot read {}", path.display()))
}

/// The files with this extension, by name; at least one.
pub(crate) fn find(directory: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(directory).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read {}", directory.display()))?;
    let mut paths: Vec<_> = entries.iter().map(fs::DirEntry::path).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    ensure!(!paths.is_empty(), "{} holds no .{extension} file", directory.display());
    paths.sort();
    Ok(paths)
}

/// At most one byte past the limit, which is enough for the reader to refuse the file.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fails now where [`write_all`] would fail after long work.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a directory", path.display());
    // A device or a pipe would be replaced by a file, and not written to.
    ensure!(path.is_file() || !path.exists(), "cannot write {}: it is not a file", path.display());
    let trial = AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard);
    trial.with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces each file whole, and none until all are written.
pub(crate) fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let mut written = Vec::new();
    for (path, bytes) in files {
        let mut file = AtomicWriteFile::open(path).with_context(|| failure(path))?;
        file.write_all(bytes).and_then(|()| file.sync_all()).with_context(|| failure(path))?;
        written.push((path, file));
    }
    for (path, file) in written {
        file.commit().with_context(|| failure(path))?;
    }
    Ok(())
}
