//! Reading the profile and the current game, and what is done when that fails.

use std::io;

use oanquan_rules::Record;

use super::{Access, Files, GAME, PROFILE, Store, spare_of};
use crate::play::{Session, StoredGame, saved};
use crate::player::{Profile, ProfileError};
use crate::shell::Launch;
use crate::text::{Cause, Language, paragraph_of};

pub(super) enum Fault {
    /// The content is wrong, so the file can make way for a new one.
    Damaged(String),
    /// The file may be sound, so it must stay.
    Unusable(String),
}

pub(super) fn read_stored(bytes: &[u8], language: Language) -> Result<StoredGame, Fault> {
    let record = saved::read(bytes).map_err(|cause| Fault::Damaged(cause.in_words(language)))?;
    // An opponent that is not known here is a newer version's.
    StoredGame::from_record(record).map_err(|error| Fault::Unusable(error.in_words(language)))
}

/// For the current game's file, which is always a game for two.
pub(super) fn read_session(bytes: &[u8], language: Language) -> Result<Session, Fault> {
    match read_stored(bytes, language)? {
        StoredGame::Two(session) => Ok(session),
        StoredGame::Ring(_) => Err(Fault::Damaged(language.say("ring-not-for-two"))),
    }
}

pub(super) fn read_profile(bytes: &[u8], language: Language) -> Result<Profile, Fault> {
    Profile::from_bytes(bytes).map_err(|error| match error {
        ProfileError::Damaged(_) => Fault::Damaged(error.in_words(language)),
        ProfileError::Newer(_) => Fault::Unusable(error.in_words(language)),
    })
}

type Reader<T> = fn(&[u8], Language) -> Result<T, Fault>;

impl<F: Files> Store<F> {
    /// Puts the profile, the games under way and the packs into `launch`, with a notice for any that is unreadable.
    pub(crate) fn open(files: F, access: Access, launch: &mut Launch) -> Self {
        let (left_alone, unfiled, profile) = (Vec::new(), Vec::new(), Profile::default());
        let mut store = Self {
            files,
            access,
            left_alone,
            unfiled,
            profile,
            game: None,
            told: None,
            rescued: None,
            ring_games: Vec::new(),
            packs: Vec::new(),
        };
        let profile = store.load(PROFILE, Profile::MAX_BYTES, launch, read_profile);
        store.profile = profile.map(|(profile, _)| profile).unwrap_or_default();
        launch.profile = store.profile.clone();
        (launch.saved, store.game) =
            store.load(GAME, Record::MAX_BYTES, launch, read_session).unzip();
        store.load_waiting(launch);
        store.load_packs(launch);
        store
    }

    pub(super) fn read<T>(
        &self,
        name: &str,
        limit: usize,
        reader: Reader<T>,
        language: Language,
    ) -> Result<Option<(T, Vec<u8>)>, Fault> {
        let found =
            self.files.read(name, limit).map_err(|it| Fault::Unusable(it.in_words(language)))?;
        found.map(|bytes| Ok((reader(&bytes, language)?, bytes))).transpose()
    }

    /// A file that is damaged gives way to its last good copy.
    pub(super) fn load<T>(
        &mut self,
        name: &str,
        limit: usize,
        launch: &mut Launch,
        reader: Reader<T>,
    ) -> Option<(T, Vec<u8>)> {
        let language = launch.preferences().language;
        let backup = self.read(&spare_of(name), limit, reader, language).ok().flatten();
        // The first release's saves do not say how long they are, so only their copies can tell.
        let is_cut = |bytes: &[u8]| {
            let whole = backup.as_ref().map(|(_, whole)| whole.trim_ascii_end());
            whole.is_some_and(|whole| whole.len() > bytes.len() && whole.starts_with(bytes))
        };
        let (cause, is_damaged) = match self.read(name, limit, reader, language) {
            Ok(Some((_, bytes))) if is_cut(&bytes) => (language.say("error-cut-short"), true),
            Ok(found) => return found,
            Err(Fault::Damaged(cause)) => (cause, true),
            Err(Fault::Unusable(cause)) => (cause, false),
        };
        let backup = backup.filter(|_| is_damaged);
        let text = backup.as_ref().and_then(|(_, bytes)| str::from_utf8(bytes).ok());
        let copy = (is_damaged && self.access == Access::Write).then(|| {
            self.locked(|store| {
                let copy = store.set_aside(name)?;
                // Should this fail, the next save writes it.
                text.and_then(|text| store.files.write(name, text).ok());
                Ok(copy)
            })
        });
        let (file, cause) = (("file", name.into()), ("cause", cause.into()));
        let notice = match copy {
            Some(Ok(copy)) => {
                language.say_with("notice-set-aside", [file, cause, ("copy", copy.into())])
            }
            _ => {
                self.left_alone.push(name.into());
                language.say_with("notice-left-alone", [file, cause])
            }
        };
        let restored = backup.is_some().then(|| language.say("notice-restored"));
        launch.notices.push(paragraph_of([notice].into_iter().chain(restored)));
        backup
    }

    /// Returns the file's new name.
    pub(super) fn set_aside(&self, name: &str) -> io::Result<String> {
        let taken = self.files.list("")?;
        let file = name.rsplit('/').next().unwrap_or(name);
        let mut copies = (1..=taken.len() + 1).map(|number| format!("damaged-{number}-{file}"));
        let copy = copies.find(|copy| !taken.contains(copy)).ok_or(io::ErrorKind::AlreadyExists)?;
        self.files.rename(name, &copy).map(|()| copy)
    }
}
