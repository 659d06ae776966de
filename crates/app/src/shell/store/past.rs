//! The past games, one file to each.

use std::io;

use oanquan_rules::{Game, Record};

use super::loading::read_stored;
use super::waiting::waits;
use super::{Files, GAME, Store, text_of};
use crate::play::{Filed, Session, StoredGame};
use crate::shell::{Failure, Input};
use crate::text::Language;

const FOLDER: &str = "games";
/// A deleted game can be brought back for at least so many days.
const DAYS_KEPT: i32 = 30;

fn file_of(number: u64) -> String {
    format!("{FOLDER}/{number:05}.oaq")
}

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

    fn next_number(&self) -> io::Result<u64> {
        let last = self.files.list(FOLDER)?.iter().filter_map(|name| number_of(name)).max();
        Ok(last.map_or(1, |last| u64::from(last) + 1))
    }

    fn next_name(&self) -> io::Result<String> {
        self.next_number().map(file_of)
    }

    /// Stores a backup's games. Those under way and the newest matter most, should there be no room for all.
    pub(super) fn add_games(&mut self, records: &[String]) -> io::Result<()> {
        let (first, current) = (self.next_number()?, self.read_game(GAME).and_then(|it| it.0.id()));
        let (mut written, mut outcome) = (Vec::new(), Ok(()));
        for (place, record) in records.iter().enumerate().rev() {
            let Ok(game) = read_stored(record.as_bytes(), Language::default()) else { continue };
            let (name, Ok(text)) = (file_of(first + place as u64), text_of(&game)) else {
                continue;
            };
            outcome = match waits(&game) {
                true => self.let_wait(&game),
                false => self.files.write_copy(&name, &text).map(|()| written.push((name, game))),
            };
            if outcome.is_err() {
                // Some room is given back, for the games to come.
                for (name, _) in written.split_off(written.len() - written.len() / 10) {
                    self.files.remove(&name)?;
                }
                break;
            }
        }
        for (_, game) in &written {
            self.end_wait(game)?;
            if current.is_some() && game.id() == current {
                self.replace_current(game)?;
            }
        }
        outcome
    }

    /// Marks a past game as deleted or brought back, and removes those that were deleted long before.
    pub(super) fn refile(&mut self, record: &str) -> io::Result<()> {
        self.file_past_games()?;
        let Ok(game) = read_stored(record.as_bytes(), Language::default()) else { return Ok(()) };
        let is_stale = |other: &StoredGame| {
            let days = game.deleted_on().zip(other.deleted_on());
            days.is_some_and(|(today, then)| today.number() - then.number() > DAYS_KEPT)
        };
        let mut is_filed = false;
        for name in self.past_files()?.iter().rev() {
            let Some((other, _)) = self.read_game(name) else { continue };
            let is_alike =
                || other == game && other.deleted_on().is_some() != game.deleted_on().is_some();
            let is_it = other.id() == game.id() && (game.id().is_some() || !is_filed && is_alike());
            if is_it && !is_filed {
                // Another window may have played on since the list was shown.
                self.files.write(name, &text_of(&other.deleted(game.deleted_on()))?)?;
                is_filed = true;
            } else if is_it || is_stale(&other) {
                self.files.remove(name)?;
            }
        }
        Ok(())
    }

    pub(super) fn file_past_games(&mut self) -> io::Result<()> {
        while let Some(record) = self.unfiled.first().cloned() {
            match read_stored(record.as_bytes(), Language::default()).ok() {
                Some(game) if waits(&game) => {
                    self.let_wait(&game)?;
                    self.note_ring_game(&game);
                }
                Some(StoredGame::Ring(game)) if !game.has_begun() && game.is_put_away() => {
                    self.end_wait(&game)?
                }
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
        self.files.write(&name, &text_of(&theirs.clone().unfiled())?)?;
        self.rescued = Some((game.clone(), name));
        Ok(())
    }
}
