//! Keeping the packs that are opened. The list shows only what the shell says that it has stored.

use oanquan_engine::Pack;
use serde_json::Value;

use super::App;
use crate::player::{KeptPack, KeptPacks};
use crate::screens::book::BookSheet;
use crate::shell::Effect;

/// A backup's packs, less those that are here already.
pub(super) struct NewPacks {
    /// Those that there is room for.
    pub(super) wanted: Vec<KeptPack>,
    /// These, and those that are unreadable or past a limit.
    pub(super) count: usize,
}

impl App {
    /// A pack that cannot be kept can still be played. One that is kept already keeps its name.
    pub(super) fn open_pack(&mut self, pack: &Pack, file_name: &str) {
        if self.navigator.top_sheet_as::<BookSheet>().is_some() {
            self.navigator.close_sheet();
        }
        let opened = KeptPack::opened(pack, file_name, self.language());
        if let Some(kept) = self.packs.get(opened.id()) {
            return self.act(BookSheet::open(kept.book(), 0));
        }
        let added = self.packs.clone().add(&opened);
        self.act(BookSheet::open(added.as_ref().unwrap_or(&opened).book(), 0));
        match added {
            Some(pack) => self.effects.push(Effect::KeepPack(pack)),
            None => self.tell("pack-no-room", ""),
        }
    }

    pub(super) fn new_packs(&self, backup: &[Value]) -> NewPacks {
        let mut all = self.packs.clone();
        let mut new = NewPacks { wanted: Vec::new(), count: backup.len() };
        for pack in KeptPacks::read_backup(backup) {
            match all.get(pack.id()) {
                Some(_) => new.count -= 1,
                None => new.wanted.extend(all.add(&pack)),
            }
        }
        new
    }
}
