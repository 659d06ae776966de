//! Tables as files in the cache directory.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use oanquan_rules::Rules;

use super::Table;
use super::file::FORMAT;
use crate::container::{Format, FormatError};

pub(crate) const EXTENSION: &str = "oaqt";

/// Where `oanquan-engine table build` puts its tables: the directory that `OANQUAN_CACHE_DIR`
/// names, or else the user's cache directory for `oanquan`.
pub fn cache_dir() -> Option<PathBuf> {
    let chosen = std::env::var_os("OANQUAN_CACHE_DIR").filter(|path| !path.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "oanquan")?.cache_dir().into());
    chosen.map(PathBuf::from).or_else(usual)
}

/// A table file that was left unused. The text names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct TableError {
    path: PathBuf,
    cause: Cause,
}

impl TableError {
    /// The file at fault.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("the table is from a build that has not finished")]
    Unfinished,
    #[error("the table is for the rules {0}, which is not what its name says")]
    OtherRules(Rules),
}

/// A file's name is this, a dot, the table's size and the extension.
pub(crate) fn name_prefix(rules: Rules) -> String {
    rules.to_string().replace(',', "+")
}

/// Every table file of a directory, in the order of their names. A missing directory has none.
pub(crate) fn load_all(directory: &Path) -> Vec<Result<(PathBuf, Table), TableError>> {
    let entries = match fs::read_dir(directory) {
        Ok(entries) => entries,
        Err(error) if error.kind() == ErrorKind::NotFound => return Vec::new(),
        Err(error) => return vec![Err(TableError { path: directory.into(), cause: error.into() })],
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    paths.sort();
    let load_named = |path: PathBuf| {
        let table = load(&path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.split('.').next() != Some(&name_prefix(table.rules())) {
            return Err(TableError { cause: Cause::OtherRules(table.rules()), path });
        }
        Ok((path, table))
    };
    paths.into_iter().map(load_named).collect()
}

pub(crate) fn load(path: &Path) -> Result<Table, TableError> {
    let finished =
        |table: Table| table.0.header.is_finished.then_some(table).ok_or(Cause::Unfinished);
    load_any(path).and_then(finished).map_err(|cause| TableError { path: path.into(), cause })
}

/// A table, or the checkpoint of a build.
pub(crate) fn load_any(path: &Path) -> Result<Table, Cause> {
    Ok(Table::from_bytes(read(path, &FORMAT)?.into())?)
}

/// A file's bytes. One that is too large or of another kind is refused without being read.
pub(crate) fn read(path: &Path, format: &Format) -> Result<Vec<u8>, Cause> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > format.max_bytes {
        return Err(FormatError::TooLarge(format.max_bytes).into());
    }
    let mut bytes = Vec::new();
    file.by_ref().take(format.magic.len() as u64).read_to_end(&mut bytes)?;
    if bytes != format.magic {
        return Err(FormatError::WrongKind.into());
    }
    bytes
        .try_reserve_exact(usize::try_from(length).unwrap_or(usize::MAX))
        .map_err(io::Error::from)?;
    file.take(format.max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
