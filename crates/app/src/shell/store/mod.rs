//! What is kept between runs, in a folder or in a browser. A file is replaced whole or not at all,
//! one that cannot be read is never written over, and another window's work is never lost.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod loading;
#[cfg(test)]
mod memory;
mod packs;
mod past;
#[cfg(test)]
mod tests;
mod waiting;

use std::io;

use oanquan_rules::{Game, Record};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::{Folder, read_up_to};
use loading::{Fault, read_profile, read_session};
#[cfg(test)]
pub(crate) use memory::Memory;
use packs::PackFile;

use super::{Effect, Input};
use crate::play::{Filed, GameId, Session, StoredGame, saved};
use crate::player::Profile;
use crate::text::{Cause, Language};

const GAME: &str = "game.oaq";
const PROFILE: &str = "profile.json";
/// Holds the last good copy of each.
const BACKUP: &str = "backup";

/// Somewhere to keep files. A name may have one folder before it, as in `games/00001.oaq`.
pub(crate) trait Files {
    /// Keeps other windows out while it lives.
    type Lock;

    /// What to call the place in a message.
    fn place(&self) -> String;
    /// Why something could not be done here, in the player's words.
    fn blame(&self, error: &io::Error, language: Language) -> String {
        format!("{}: {}", self.place(), error.in_words(language))
    }
    fn lock(&self) -> io::Result<Self::Lock>;
    /// A file's bytes, or one more than `limit` of them; none if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// Whole, or not at all.
    fn write(&self, name: &str, content: &str) -> io::Result<()>;
    /// Writes one of many files that are safe elsewhere, and so need not wait for the disk.
    fn write_copy(&self, name: &str, content: &str) -> io::Result<()> {
        self.write(name, content)
    }
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// A file that is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names of the files in a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    #[cfg(not(target_arch = "wasm32"))]
    Read,
    Write,
}

pub(crate) struct Store<F> {
    files: F,
    access: Access,
    left_alone: Vec<String>,
    /// Past games that could not be written yet. The current game is not replaced until they are.
    unfiled: Vec<String>,
    /// The profile as this window last had it.
    profile: Profile,
    /// The current game's file as this window last saw it.
    game: Option<Vec<u8>>,
    /// What another window put there, and the app has been told of.
    told: Option<Vec<u8>>,
    /// Another window's game, and the past game that it was last kept as.
    rescued: Option<(Game, String)>,
    /// The games for three or four that the app last knew to be under way.
    ring_games: Vec<GameId>,
    /// The kept packs, as the app last heard of them.
    packs: Vec<PackFile>,
}

/// Where a file's last good copy is.
fn spare_of(name: &str) -> String {
    format!("{BACKUP}/{}", name.rsplit('/').next().unwrap_or(name))
}

fn to_store(record: &str, language: Language) -> io::Result<String> {
    saved::text(record).map_err(|cause| io::Error::other(cause.in_words(language)))
}

/// For a game that has been stored before, and so fits.
fn text_of(game: &impl Filed) -> io::Result<String> {
    to_store(&game.to_string(), Language::default())
}

impl<F: Files> Store<F> {
    /// Carries out an effect, if it is one that stores something. The app is to hear what comes of it.
    pub(crate) fn keep(&mut self, effect: Effect, language: Language) -> Option<Input> {
        let kept = match effect {
            Effect::ArchiveGame(record) | Effect::SaveRingGame(record) => {
                to_store(&record, language).and_then(|text| {
                    self.unfiled.push(text);
                    self.locked(Self::file_past_games).map(|()| None)
                })
            }
            Effect::SaveGame(record) => to_store(&record, language)
                .and_then(|text| self.locked(|it| it.save_game(&text)).map(|()| None)),
            Effect::AddGames(records) => {
                // The app counts what has arrived, and tells of the rest.
                self.locked(|it| it.add_games(&records)).ok();
                Ok(self.refresh_games())
            }
            Effect::RefileGame(record) => self.locked(|it| it.refile(&record)).map(|()| None),
            Effect::SaveProfile(text) => {
                let profile = Profile::from_bytes(text.as_bytes()).map_err(io::Error::other);
                profile.and_then(|profile| self.locked(|it| it.save_profile(&profile)))
            }
            Effect::ListGames => Ok(Some(self.past_games(language))),
            Effect::KeepPack(pack) => Ok(self.keep_pack(&pack, language)),
            Effect::RemovePack(pack) => Ok(self.remove_pack(&pack, language)),
            _ => Ok(None),
        };
        kept.unwrap_or_else(|error| Some(Input::SaveFailed(self.blame(&error, language))))
    }

    /// Takes in what other windows have done.
    pub(crate) fn refresh(&mut self) -> Vec<Input> {
        [self.refresh_profile(), self.refresh_games(), self.refresh_packs()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Also puts back anything that they wrote over.
    fn refresh_profile(&mut self) -> Option<Input> {
        self.files.read(PROFILE, 0).ok()??;
        self.locked(|it| it.save_profile(&it.profile.clone())).ok()?
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn place(&self) -> String {
        self.files.place()
    }

    fn leaves_alone(&self, name: &str) -> bool {
        self.left_alone.iter().any(|it| it == name)
    }

    fn blame(&self, error: &io::Error, language: Language) -> String {
        self.files.blame(error, language)
    }

    fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> io::Result<T>) -> io::Result<T> {
        let _lock = self.files.lock()?;
        work(self)
    }

    fn back_up(&self, name: &str, content: &str) -> io::Result<()> {
        self.files.write(&spare_of(name), content)
    }

    /// Makes way for a new file, if what is there is no use to anyone.
    fn clear_away(&self, name: &str, fault: Fault) -> io::Result<()> {
        match fault {
            Fault::Damaged(_) => self.set_aside(name).map(drop),
            Fault::Unusable(cause) => Err(io::Error::other(format!("{name}: {cause}"))),
        }
    }

    fn save_game(&mut self, record: &str) -> io::Result<()> {
        self.file_past_games()?;
        if self.leaves_alone(GAME) {
            return Ok(());
        }
        let found = self.files.read(GAME, Record::MAX_BYTES)?;
        let ours = read_session(record.as_bytes(), Language::default()).ok();
        let id = ours.as_ref().and_then(Session::id);
        if let Some(bytes) = found.filter(|found| Some(found) != self.game.as_ref()) {
            match read_session(&bytes, Language::default()) {
                Ok(theirs) if theirs.id().is_some() && theirs.id() != id => {
                    self.let_wait(&StoredGame::Two(theirs))?
                }
                Ok(theirs) if theirs.id().is_some() && self.told == Some(bytes) => {}
                Ok(theirs) => self.rescue(&theirs, record)?,
                Err(fault) => self.clear_away(GAME, fault)?,
            }
        }
        self.files.write(GAME, record)?;
        self.game = Some(record.into());
        self.back_up(GAME, record)?;
        ours.map_or(Ok(()), |ours| self.end_wait(&ours))
    }

    /// Of the settings, only those changed in this window replace the stored ones.
    fn save_profile(&mut self, ours: &Profile) -> io::Result<Option<Input>> {
        if self.leaves_alone(PROFILE) {
            return Ok(None);
        }
        let found = self.files.read(PROFILE, Profile::MAX_BYTES)?;
        let stored = match found.map(|bytes| read_profile(&bytes, Language::default())) {
            Some(Ok(stored)) => Some(stored),
            Some(Err(fault)) => self.clear_away(PROFILE, fault).map(|()| None)?,
            None => None,
        };
        let mut merged = stored.clone().unwrap_or_else(|| ours.clone());
        merged.take_changes(&self.profile, ours);
        merged.take_progress(ours);
        if stored.as_ref() != Some(&merged) {
            let text = merged.to_string();
            Profile::from_bytes(text.as_bytes()).map_err(io::Error::other)?;
            self.files.write(PROFILE, &text).and_then(|()| self.back_up(PROFILE, &text))?;
        }
        self.profile.clone_from(ours);
        self.profile.take_progress(&merged);
        Ok((self.profile != *ours).then_some(Input::Progress(merged)))
    }
}
