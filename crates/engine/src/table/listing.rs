//! Finds the tables to check or describe, each with a name to show.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use oanquan_rules::{Preset, Rules};

use super::{Table, Tables, directory, table_rules};
use crate::cache_dir;

pub(crate) struct NamedTable {
    pub(crate) name: String,
    pub(crate) table: Table,
}

impl NamedTable {
    fn in_file(path: &Path, table: Table) -> Self {
        Self { name: path.display().to_string(), table }
    }

    fn serves(&self, rules: Option<Rules>) -> bool {
        rules.is_none_or(|rules| table_rules(rules) == Some(self.table.rules()))
    }
}

/// The table in each file. If `rules` are given, a table for other rules is an error.
pub(crate) fn in_files(paths: &[PathBuf], rules: Option<Rules>) -> Vec<Result<NamedTable>> {
    let load = |path: &PathBuf| {
        let found = NamedTable::in_file(path, directory::load(path)?);
        let NamedTable { name, table } = &found;
        ensure!(found.serves(rules), "{name}: the table is for other rules: {}", table.rules());
        Ok(found)
    };
    paths.iter().map(load).collect()
}

/// The embedded tables and those of the cache directory, only for `rules` if they are given.
pub(crate) fn installed(rules: Option<Rules>) -> Vec<Result<NamedTable>> {
    let mut found = Vec::new();
    for preset in [Preset::Standard, Preset::Folk] {
        for table in Tables::for_rules(preset.rules(), &[]).0 {
            found.push(Ok(NamedTable { name: format!("embedded {}", preset.name()), table }));
        }
    }
    for loaded in cache_dir().map(|path| directory::load_all(&path)).unwrap_or_default() {
        let named = loaded.map(|(path, table)| NamedTable::in_file(&path, table));
        found.push(named.map_err(anyhow::Error::from));
    }
    found.retain(|loaded| loaded.as_ref().map_or(true, |table| table.serves(rules)));
    found
}
