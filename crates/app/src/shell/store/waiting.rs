//! The games that wait while another is at the table, one file to each. A game for three or four is
//! here for as long as it is under way.

use std::io;

use oanquan_rules::Record;

use super::loading::{read_session, read_stored};
use super::{Files, GAME, Store, spare_of, text_of};
use crate::play::{Filed, GameId, StoredGame};
use crate::shell::{Input, Launch};
use crate::text::Language;

const FOLDER: &str = "waiting";
/// So many of the latest past games are searched for one that another window has ended.
const MOST_SEARCHED: usize = 50;

fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{}.oaq", id.0)
}

/// Whether a game that leaves the table is kept here, and not among the past games.
pub(super) fn waits(game: &impl Filed) -> bool {
    game.id().is_some() && game.is_under_way()
}

impl<F: Files> Store<F> {
    pub(super) fn read_game(&self, name: &str) -> Option<(StoredGame, Vec<u8>)> {
        self.read(name, Record::MAX_BYTES, read_stored, Language::default()).ok()?
    }

    fn waiting_files(&self) -> Vec<String> {
        let names = self.files.list(FOLDER).unwrap_or_default();
        let records = names.iter().filter(|name| name.to_ascii_lowercase().ends_with(".oaq"));
        records.map(|name| format!("{FOLDER}/{name}")).collect()
    }

    /// With a notice for any that cannot be read.
    pub(super) fn load_waiting(&mut self, launch: &mut Launch) {
        for name in self.waiting_files() {
            let Some((game, _)) = self.load(&name, Record::MAX_BYTES, launch, read_stored) else {
                continue;
            };
            self.note_ring_game(&game);
            match game {
                StoredGame::Two(game) => launch.waiting.push(game),
                StoredGame::Ring(game) => launch.ring_games.push(game),
            }
        }
    }

    pub(super) fn note_ring_game(&mut self, game: &StoredGame) {
        let is_new = |id: &GameId| !self.ring_games.contains(id);
        let id = game.session().ring().and_then(Filed::id).filter(is_new);
        self.ring_games.extend(id);
    }

    /// Every game that is stored as under way, and the one that another window has at its table. None
    /// while some of ours could not be stored, as the list would lack them.
    pub(super) fn refresh_games(&mut self) -> Option<Input> {
        if !self.unfiled.is_empty() {
            return None;
        }
        let waiting = self.waiting_files().into_iter().filter_map(|name| self.read_game(&name));
        let mut games: Vec<StoredGame> = waiting.map(|(game, _)| game).collect();
        let known = std::mem::take(&mut self.ring_games);
        games.iter().for_each(|game| self.note_ring_game(game));
        let ended = known.into_iter().filter(|id| !self.ring_games.contains(id));
        games.extend(ended.filter_map(|id| self.lately_ended(id)));
        if let Some((game, bytes)) = self.read_game(GAME) {
            games.push(game);
            games.extend(self.end_of_own_game(&games));
            self.told = Some(bytes);
        }
        let for_two = games.iter().filter_map(|game| game.session().for_two().cloned());
        let rings = games.iter().filter_map(|game| game.session().ring().cloned());
        Some(Input::UnderWay(for_two.collect(), rings.collect()))
    }

    /// What another window has made of the game that this one saved last, if it is no longer among `games`.
    fn end_of_own_game(&self, games: &[StoredGame]) -> Option<StoredGame> {
        let own = read_session(self.game.as_ref()?, Language::default()).ok().filter(waits)?;
        let is_gone = own.has_begun() && games.iter().all(|game| game.id() != own.id());
        self.lately_ended(own.id().filter(|_| is_gone)?)
    }

    fn lately_ended(&self, id: GameId) -> Option<StoredGame> {
        let latest = self.past_files().ok()?.into_iter().rev().take(MOST_SEARCHED);
        let mut games = latest.filter_map(|name| self.read_game(&name)).map(|(game, _)| game);
        games.find(|game| game.id() == Some(id))
    }

    /// Keeps a game that is under way, unless a later state of it is kept already.
    pub(super) fn let_wait(&self, game: &StoredGame) -> io::Result<()> {
        // One for more players has no other file, so it is kept from before its first move.
        let is_wanted = waits(game) && (game.has_begun() || game.session().ring().is_some());
        let Some(file) = game.id().filter(|_| is_wanted).map(file_of) else {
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
    pub(super) fn end_wait(&self, game: &impl Filed) -> io::Result<()> {
        let Some(file) = game.id().map(file_of) else { return Ok(()) };
        self.files.remove(&file).and_then(|()| self.files.remove(&spare_of(&file)))
    }

    /// Puts a later state of the current game in its file. The app hears of it as of another window's.
    pub(super) fn replace_current(&self, game: &impl Filed) -> io::Result<()> {
        let text = text_of(game)?;
        self.files.write(GAME, &text).and_then(|()| self.back_up(GAME, &text))
    }

    /// A game has become a past one, so no earlier state of it may be offered again.
    pub(super) fn forget_earlier(&self, game: &impl Filed) -> io::Result<()> {
        self.end_wait(game)?;
        match self.read_game(GAME).filter(|(_, bytes)| Some(bytes) != self.game.as_ref()) {
            Some((theirs, _)) if game.id().is_some() && theirs.id() == game.id() => {
                self.replace_current(game)
            }
            _ => Ok(()),
        }
    }
}
