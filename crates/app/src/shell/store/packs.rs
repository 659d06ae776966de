//! The puzzle packs that have been opened, one file to each.

use std::io;

use oanquan_engine::PackError;

use super::loading::Fault;
use super::{Files, Store};
use crate::player::KeptPack;
use crate::shell::{Failure, Input, Launch};
use crate::text::{Cause, Language};

const FOLDER: &str = "packs";

/// A file as it was last read. A pack is slow to check, so that is not done again for the same bytes.
#[derive(PartialEq)]
pub(super) struct PackFile {
    name: String,
    bytes: Vec<u8>,
    pack: KeptPack,
}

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
        self.packs.iter().map(|file| file.pack.clone()).collect()
    }

    /// With a notice for any that cannot be read.
    pub(super) fn load_packs(&mut self, launch: &mut Launch) {
        for name in self.pack_files() {
            let found = self.load(&name, KeptPack::MAX_BYTES, launch, read_pack);
            self.packs.extend(found.map(|(pack, bytes)| PackFile { name, bytes, pack }));
        }
        launch.packs = self.known_packs();
    }

    /// The packs that are stored, if they are not those that the app last heard of.
    pub(super) fn refresh_packs(&mut self) -> Option<Input> {
        let read = |name: String| {
            let bytes = self.files.read(&name, KeptPack::MAX_BYTES).ok()??;
            let pack = match self.packs.iter().find(|known| known.bytes == bytes) {
                Some(known) => known.pack.clone(),
                None => KeptPack::from_bytes(&bytes).ok()?,
            };
            Some(PackFile { name, bytes, pack })
        };
        let found = self.pack_files().into_iter().filter_map(read).collect();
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
            let mut files = store.packs.iter().filter(|file| file.pack.id() == pack.id());
            files.try_for_each(|file| store.files.remove(&file.name))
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
