//! Saving everything to one file, and merging such a file in. Both wait for the shell's list of games.

use super::App;
use super::packs::NewPacks;
use crate::play::{Archive, StoredGame};
use crate::player::{Backup, KeptPack};
use crate::screens::notice::Notice;
use crate::shell::Effect;
use crate::text::{Cause, paragraph_of};

const FILE_NAME: &str = "oanquan-backup.json";

/// What the next list of past games was asked for.
pub(super) enum Transfer {
    Saving,
    /// To find which of a backup's games are lacking here.
    Loading(Load),
    /// To count those that the shell has really stored, as it may be out of room.
    Checking(Load),
}

pub(super) struct Load {
    games: Archive,
    packs: NewPacks,
    has_new_progress: bool,
}

impl App {
    pub(super) fn save_backup(&mut self) {
        self.await_games(Transfer::Saving);
    }

    pub(super) fn load_backup(&mut self, bytes: &[u8]) {
        let backup = match Backup::from_bytes(bytes) {
            Some(Ok(backup)) => backup,
            Some(Err(cause)) => {
                return self.tell("notice-not-read", &cause.in_words(self.language()));
            }
            None => return self.tell("backup-too-large", ""),
        };
        let before = self.preferences.profile().clone();
        if !self.preferences.import(&backup) {
            return self.tell("backup-too-large", "");
        }
        self.rename_seats();
        // The progress is stored before the games, which may take all the room that there is.
        self.save();
        let (profile, player) = (self.preferences.profile(), self.preferences.player());
        let mut games = Archive::read(&backup.games.unwrap_or_default());
        let here = |person| profile.person_from(&backup.profile, person, player);
        games.games = games.games.into_iter().map(|game| game.with_people(here)).collect();
        let packs = self.new_packs(&backup.packs);
        let load = Load { has_new_progress: *profile != before, games, packs };
        match load.games.games.is_empty() && load.packs.wanted.is_empty() {
            true => self.tell_of_load(&load, 0),
            false => self.await_games(Transfer::Loading(load)),
        }
    }

    fn await_games(&mut self, transfer: Transfer) {
        self.transfer = Some(transfer);
        self.effects.push(Effect::ListGames);
    }

    pub(super) fn go_on_with_transfer(&mut self, past: &[Vec<u8>]) {
        let Some(transfer) = self.transfer.take() else { return };
        let for_two = self.navigator.game.referee.all_under_way().into_iter().map(StoredGame::Two);
        let rings = self.navigator.ring.referee.all_under_way().into_iter().map(StoredGame::Ring);
        let mut records: Vec<Vec<u8>> =
            for_two.chain(rings).map(|it| it.to_string().into()).collect();
        records.extend_from_slice(past);
        match transfer {
            Transfer::Saving => self.export(records),
            Transfer::Loading(mut load) => {
                load.games.games = Archive::read(&records).lacks(&load.games.games);
                let oldest_first = load.games.games.iter().rev().map(StoredGame::to_string);
                self.effects.push(Effect::AddGames(oldest_first.collect()));
                self.effects.extend(load.packs.wanted.iter().cloned().map(Effect::KeepPack));
                self.await_games(Transfer::Checking(load));
            }
            Transfer::Checking(load) => {
                let unstored = Archive::read(&records).lacks(&load.games.games).len();
                self.tell_of_load(&load, unstored);
            }
        }
    }

    /// Records that this version cannot read go in too, as a later one may.
    fn export(&mut self, records: Vec<Vec<u8>>) {
        let texts = records.into_iter().filter_map(|bytes| String::from_utf8(bytes).ok());
        let games = Some(texts.filter(|text| !text.is_empty()).collect());
        let packs = self.packs.iter().map(KeptPack::to_json).collect();
        let backup = Backup { profile: self.preferences.profile().clone(), games, packs };
        match backup.into_text() {
            Some(text) => self.effects.push(Effect::Export { name: FILE_NAME, text }),
            None => self.tell("backup-too-large", ""),
        }
    }

    fn tell_of_load(&mut self, load: &Load, unstored: usize) {
        let language = self.language();
        let counted = |message, count: usize| {
            (count > 0).then(|| language.say_with(message, [("count", count.into())]))
        };
        let is_kept = |pack: &&KeptPack| self.packs.get(pack.id()).is_some();
        let packs_added = load.packs.wanted.iter().filter(is_kept).count();
        let sentences = [
            load.has_new_progress.then(|| language.say("notice-imported")),
            counted("backup-added", load.games.games.len().saturating_sub(unstored)),
            counted("backup-no-room", unstored),
            counted("past-unreadable", load.games.unreadable),
            counted("packs-added", packs_added),
            counted("packs-not-added", load.packs.count - packs_added),
        ];
        match sentences.iter().all(Option::is_none) {
            true => self.tell("backup-nothing-new", ""),
            false => self.act(Notice(paragraph_of(sentences.into_iter().flatten())).open()),
        }
    }
}
