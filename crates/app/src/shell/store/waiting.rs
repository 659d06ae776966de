//! The games that wait while another is at the table, one file to each.

use std::io;

use oanquan_rules::Record;

use super::loading::read_session;
use super::{Files, GAME, Store, spare_of, text_of};
use crate::play::{GameId, Session};
use crate::shell::{Input, Launch};
use crate::text::Language;

const FOLDER: &str = "waiting";
/// So many of the latest past games are searched for one that another window has ended.
const MOST_SEARCHED: usize = 50;

fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{}.oaq", id.0)
}

/// Whether a game that leaves the table is kept here, and not among the past games.
pub(super) fn waits(game: &Session) -> bool {
    game.id().is_some() && game.is_under_way()
}

impl<F: Files> Store<F> {
    pub(super) fn read_game(&self, name: &str) -> Option<(Session, Vec<u8>)> {
        self.read(name, Record::MAX_BYTES, read_session, Language::default()).ok()?
    }

    fn waiting_files(&self) -> Vec<String> {
        let names = self.files.list(FOLDER).unwrap_or_default();
        let records = names.iter().filter(|name| name.to_ascii_lowercase().ends_with(".oaq"));
        records.map(|name| format!("{FOLDER}/{name}")).collect()
    }

    /// With a notice for any that cannot be read.
    pub(super) fn load_waiting(&mut self, launch: &mut Launch) {
        for name in self.waiting_files() {
            let found = self.load(&name, Record::MAX_BYTES, launch, read_session);
            launch.waiting.extend(found.map(|(game, _)| game));
        }
    }

    /// Every game that is stored as under way, and the one that another window has at its table. None
    /// while some of ours could not be stored, as the list would lack them.
    pub(super) fn refresh_games(&mut self) -> Option<Input> {
        if !self.unfiled.is_empty() {
            return None;
        }
        let waiting = self.waiting_files().into_iter().filter_map(|name| self.read_game(&name));
        let mut games: Vec<Session> = waiting.map(|(game, _)| game).collect();
        if let Some((game, bytes)) = self.read_game(GAME) {
            games.push(game);
            games.extend(self.end_of_own_game(&games));
            self.told = Some(bytes);
        }
        Some(Input::UnderWay(games))
    }

    /// What another window has made of the game that this one saved last, if it is no longer among `games`.
    fn end_of_own_game(&self, games: &[Session]) -> Option<Session> {
        let own = read_session(self.game.as_ref()?, Language::default()).ok().filter(waits)?;
        let is_gone = own.has_begun() && games.iter().all(|game| game.id() != own.id());
        let latest =
            self.past_files().ok().filter(|_| is_gone)?.into_iter().rev().take(MOST_SEARCHED);
        latest
            .filter_map(|name| self.read_game(&name))
            .map(|(game, _)| game)
            .find(|game| game.id() == own.id())
    }

    /// Keeps a game that is under way, unless a later state of it is kept already.
    pub(super) fn let_wait(&self, game: &Session) -> io::Result<()> {
        let Some(file) = game.id().filter(|_| waits(game) && game.has_begun()).map(file_of) else {
            return Ok(());
        };
        match self.read_game(&file) {
            Some((kept, _)) if kept.revision() > game.revision() => Ok(()),
            _ => {
                let text = text_of(game)?;
                self.files.write(&file, &text).and_then(|()| self.back_up(&file, &text))
            }
        }
    }

    /// The game is stored elsewhere now, at the table or among the past games.
    pub(super) fn end_wait(&self, game: &Session) -> io::Result<()> {
        let Some(file) = game.id().map(file_of) else { return Ok(()) };
        self.files.remove(&file).and_then(|()| self.files.remove(&spare_of(&file)))
    }

    /// Puts a later state of the current game in its file. The app hears of it as of another window's.
    pub(super) fn replace_current(&self, game: &Session) -> io::Result<()> {
        let text = text_of(game)?;
        self.files.write(GAME, &text).and_then(|()| self.back_up(GAME, &text))
    }

    /// A game has become a past one, so no earlier state of it may be offered again.
    pub(super) fn forget_earlier(&self, game: &Session) -> io::Result<()> {
        self.end_wait(game)?;
        match self.read_game(GAME).filter(|(_, bytes)| Some(bytes) != self.game.as_ref()) {
            Some((theirs, _)) if game.id().is_some() && theirs.id() == game.id() => {
                self.replace_current(game)
            }
            _ => Ok(()),
        }
    }
}
