//! The past games, one file to each.

use std::io;

use oanquan_rules::{Game, Record};

use super::loading::read_session;
use super::waiting::waits;
use super::{Files, Store};
use crate::play::Session;
use crate::shell::{Failure, Input};
use crate::text::Language;

const FOLDER: &str = "games";

fn number_of(name: &str) -> Option<u32> {
    name.split('.').next()?.parse().ok()
}

fn goes_on_from(later: &Game, earlier: &Game) -> bool {
    later.start() == earlier.start() && later.moves().starts_with(earlier.moves())
}

impl<F: Files> Store<F> {
    /// The answer to [`Effect::ListGames`](crate::Effect::ListGames). A file that cannot be read is
    /// sent empty.
    pub(crate) fn past_games(&self, language: Language) -> Input {
        let names = match self.past_files() {
            Ok(names) => names,
            Err(error) => return Input::Failed(Failure::Reading(self.blame(&error, language))),
        };
        let read = |name: &String| self.files.read(name, Record::MAX_BYTES);
        let filed = names.iter().map(|name| read(name).ok().flatten().unwrap_or_default());
        let unfiled = self.unfiled.iter().map(|record| record.clone().into_bytes());
        Input::PastGames(filed.chain(unfiled).rev().collect())
    }

    /// The oldest first.
    pub(super) fn past_files(&self) -> io::Result<Vec<String>> {
        let mut names = self.files.list(FOLDER)?;
        names.retain(|name| name.to_ascii_lowercase().ends_with(".oaq"));
        names.sort_by_cached_key(|name| (number_of(name), name.clone()));
        Ok(names.iter().map(|name| format!("{FOLDER}/{name}")).collect())
    }

    fn next_name(&self) -> io::Result<String> {
        let last = self.files.list(FOLDER)?.iter().filter_map(|name| number_of(name)).max();
        Ok(format!("{FOLDER}/{:05}.oaq", last.map_or(1, |last| u64::from(last) + 1)))
    }

    pub(super) fn file_past_games(&mut self) -> io::Result<()> {
        while let Some(record) = self.unfiled.first().cloned() {
            match read_session(record.as_bytes(), Language::default()).ok() {
                Some(game) if waits(&game) => self.let_wait(&game)?,
                game => {
                    self.files.write(&self.next_name()?, &record)?;
                    // Written twice it would be listed twice, so a failure here is let pass.
                    game.map(|game| self.forget_earlier(&game));
                }
            }
            self.unfiled.remove(0);
        }
        Ok(())
    }

    /// Another window's game is about to be replaced by `ours`. It becomes a past game: the same one
    /// each time, while the two windows take turns.
    pub(super) fn rescue(&mut self, theirs: &Session, ours: &str) -> io::Result<()> {
        let game = theirs.game();
        let is_ours = ours.parse::<Record>().is_ok_and(|ours| goes_on_from(ours.game(), game));
        // That window filed it when it ended.
        if !theirs.is_under_way() || !theirs.has_begun() || is_ours {
            return Ok(());
        }
        let name = match self.rescued.take() {
            Some((earlier, name)) if goes_on_from(game, &earlier) => name,
            _ => self.next_name()?,
        };
        self.files.write(&name, &theirs.clone().unfiled().to_string())?;
        self.rescued = Some((game.clone(), name));
        Ok(())
    }
}
