//! A match's games as files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use oanquan_rules::{Record, Side, Termination};

use super::{Ending, FinishedGame};
use crate::files::{check_writable, write_file};

/// A directory of games that are numbered from `game-0001.oaq`.
pub(crate) struct RecordDirectory {
    path: PathBuf,
    /// The highest number that it had before this match, whose games follow on from there.
    last_number: u64,
}

impl RecordDirectory {
    /// Creates the directory if need be, and fails now if a game could not be written there.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let highest_number = || {
            fs::create_dir_all(path)?;
            let numbers = fs::read_dir(path)?.map(|entry| Ok(number_of(&entry?.path())));
            numbers.collect::<std::io::Result<Vec<_>>>().map(|all| all.into_iter().flatten().max())
        };
        let highest = highest_number()
            .with_context(|| format!("cannot use {} as a directory of records", path.display()))?;
        let directory = Self { path: path.into(), last_number: highest.unwrap_or(0).into() };
        check_writable(&directory.path_of(1))?;
        Ok(directory)
    }

    /// `names` are those of the match's first and second player. Returns the file's path.
    pub(crate) fn write(&self, finished: &FinishedGame, names: &[String; 2]) -> Result<PathBuf> {
        self.write_text(finished.number, &record(finished, names)?.to_string())
    }

    /// Writes the match's game of this number, from 1. Returns the file's path.
    pub(crate) fn write_text(&self, number: usize, text: &str) -> Result<PathBuf> {
        let path = self.path_of(number);
        write_file(&path, text.as_bytes())?;
        Ok(path)
    }

    fn path_of(&self, number: usize) -> PathBuf {
        self.path.join(format!("game-{:04}.oaq", self.last_number + number as u64))
    }
}

fn number_of(path: &Path) -> Option<u32> {
    path.file_name()?.to_str()?.strip_prefix("game-")?.strip_suffix(".oaq")?.parse().ok()
}

fn record(finished: &FinishedGame, names: &[String; 2]) -> Result<Record> {
    let FinishedGame { game, result, .. } = finished;
    let mut record = Record::new((*game).clone());
    for side in Side::ALL {
        record.set_tag(&side.to_string(), &names[result.player_on(side)])?;
    }
    match &result.ending {
        Ending::Counted(_) => record.set_tag("Result", &game.status().to_string())?,
        Ending::Forfeited(side, offence) => {
            // Every reader of records knows that the side that resigns has lost.
            record.set_termination(Some(Termination::Resigned(*side)));
            record.set_comment(game.moves().len(), &format!("{side} forfeits: {offence}"))?;
        }
    }
    Ok(record)
}
