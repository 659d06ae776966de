//! The puzzle packs that have been opened, one file to each.

use std::collections::BTreeMap;
use std::io;

use oanquan_engine::PackError;

use super::loading::Fault;
use super::{Files, Store};
use crate::player::KeptPack;
use crate::shell::{Failure, Input, Launch};
use crate::text::{Cause, Language};

const FOLDER: &str = "packs";

/// Each file's pack and bytes, by its name. A pack is slow to read, so that is done once.
pub(super) type PackFiles = BTreeMap<String, (KeptPack, Vec<u8>)>;

fn read_pack(bytes: &[u8], language: Language) -> Result<KeptPack, Fault> {
    KeptPack::from_bytes(bytes).map_err(|error| match error {
        PackError::Newer { .. } => Fault::Unusable(error.in_words(language)),
        _ => Fault::Damaged(error.in_words(language)),
    })
}

impl<F: Files> Store<F> {
    fn pack_files(&self) -> Vec<String> {
        let names = self.files.list(FOLDER).unwrap_or_default();
        // macOS leaves a hidden file beside each one that it copies to another kind of disk.
        let packs = names.iter().filter(|name| name.ends_with(".json") && !name.starts_with('.'));
        packs.map(|name| format!("{FOLDER}/{name}")).collect()
    }

    fn known_packs(&self) -> Vec<KeptPack> {
        self.packs.values().map(|(pack, _)| pack.clone()).collect()
    }

    /// With a notice for any that cannot be read.
    pub(super) fn load_packs(&mut self, launch: &mut Launch) {
        for name in self.pack_files() {
            let found = self.load(&name, KeptPack::MAX_BYTES, launch, read_pack);
            self.packs.extend(found.map(|found| (name, found)));
        }
        launch.packs = self.known_packs();
    }

    /// The packs that are stored, if they are not those that the app last heard of.
    pub(super) fn refresh_packs(&mut self) -> Option<Input> {
        let read = |name: String| {
            let bytes = self.files.read(&name, KeptPack::MAX_BYTES).ok()??;
            let pack = match self.packs.get(&name) {
                Some((pack, known)) if *known == bytes => pack.clone(),
                _ => KeptPack::from_bytes(&bytes).ok()?,
            };
            Some((name, (pack, bytes)))
        };
        let found: PackFiles = self.pack_files().into_iter().filter_map(read).collect();
        let before = std::mem::replace(&mut self.packs, found);
        (before != self.packs).then(|| Input::Packs(self.known_packs()))
    }

    pub(super) fn keep_pack(&mut self, pack: &KeptPack, language: Language) -> Option<Input> {
        let name = format!("{FOLDER}/{}.json", pack.id());
        let written = self.locked(|store| {
            if let Err(fault) = store.read(&name, KeptPack::MAX_BYTES, read_pack, language) {
                store.clear_away(&name, fault)?;
            }
            store.files.write(&name, &pack.to_string())
        });
        self.news_of_packs(written, Failure::KeepingPack, language)
    }

    /// Removes its file, and any copy of that under another name.
    pub(super) fn remove_pack(&mut self, pack: &KeptPack, language: Language) -> Option<Input> {
        let removed = self.locked(|store| {
            let mut files = store.packs.iter().filter(|(_, (kept, _))| kept.id() == pack.id());
            files.try_for_each(|(name, _)| store.files.remove(name))
        });
        self.news_of_packs(removed, Failure::RemovingPack, language)
    }

    fn news_of_packs(
        &mut self,
        change: io::Result<()>,
        failure: fn(String) -> Failure,
        language: Language,
    ) -> Option<Input> {
        match change {
            Ok(()) => self.refresh_packs(),
            Err(error) => Some(Input::Failed(failure(self.blame(&error, language)))),
        }
    }
}
