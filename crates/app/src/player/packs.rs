//! The puzzle packs that have been opened here. They belong to the device, as the games do.

use std::fmt;
use std::sync::Arc;

use data_encoding::BASE64;
use oanquan_engine::{Pack, PackError, Puzzle};
use serde_json::{Value, json};

use super::backup::without_mark;
use crate::content::puzzles::{Book, PackId, Title};
use crate::text::{Language, Name};

const VERSION: u64 = 1;
/// Of a file's name. The number that tells two of one name apart comes on top.
const MOST_LETTERS: usize = 40;
const MOST_STORED_LETTERS: usize = MOST_LETTERS + 8;

/// A puzzle pack that the player opened, with its name. It prints as the text that is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptPack {
    id: PackId,
    /// On one line, and not too long.
    name: String,
    file: Arc<[u8]>,
    puzzles: Arc<[Puzzle]>,
}

impl KeptPack {
    /// The text of the largest pack fits in so many.
    pub(crate) const MAX_BYTES: usize = 2 * Pack::MAX_BYTES;

    fn new(pack: &Pack, name: String) -> Self {
        let (file, puzzles) = (pack.to_bytes().into(), pack.puzzles().into());
        Self { id: PackId::of(pack), name, file, puzzles }
    }

    /// It is named after its file, where that is known and can be seen.
    pub(crate) fn opened(pack: &Pack, file_name: &str, language: Language) -> Self {
        let stem = match file_name.rsplit_once('.') {
            Some((stem, extension)) if extension.eq_ignore_ascii_case(Pack::EXTENSION) => stem,
            _ => file_name,
        };
        let name = Name::up_to(MOST_LETTERS, stem);
        Self::new(pack, name.map_or_else(|| language.say("pack-own"), |name| name.to_string()))
    }

    /// Reads the text that one prints as.
    ///
    /// # Errors
    /// The bytes are not such a text, or are a newer version's.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(PackError::TooLarge);
        }
        Self::from_json(&serde_json::from_slice(without_mark(bytes)).or(Err(PackError::Damaged))?)
    }

    pub(crate) fn from_json(json: &Value) -> Result<Self, PackError> {
        match json["version"].as_u64() {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(PackError::Newer { version: newer.try_into().unwrap_or(u16::MAX) });
            }
            _ => return Err(PackError::Damaged),
        }
        let name = json["name"].as_str().and_then(|name| Name::up_to(MOST_STORED_LETTERS, name));
        let file = json["pack"].as_str().and_then(|text| BASE64.decode(text.as_bytes()).ok());
        let (name, file) = name.zip(file).ok_or(PackError::Damaged)?;
        Ok(Self::new(&Pack::from_bytes(&file)?, name.to_string()))
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({ "version": VERSION, "name": self.name, "pack": BASE64.encode(&self.file) })
    }

    pub(crate) const fn id(&self) -> PackId {
        self.id
    }

    pub(crate) fn book(&self) -> Book {
        Book { title: Title::Own(self.id, self.name.clone()), puzzles: self.puzzles.clone() }
    }
}

impl fmt::Display for KeptPack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#}", self.to_json())
    }
}

/// All that are kept, each once, by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeptPacks(Vec<KeptPack>);

impl KeptPacks {
    pub(crate) const MOST: usize = 100;
    /// Of their files together. A browser's storage is small, and games must still be saved in it.
    const MAX_BYTES: usize = Pack::MAX_BYTES;

    pub(crate) fn new(packs: Vec<KeptPack>) -> Self {
        let mut all = Self::default();
        for pack in packs {
            if all.get(pack.id).is_none() {
                all.insert(pack);
            }
        }
        all
    }

    fn insert(&mut self, pack: KeptPack) {
        let order = |pack: &KeptPack| (pack.name.to_lowercase(), pack.id);
        let place = self.0.partition_point(|other| order(other) < order(&pack));
        self.0.insert(place, pack);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &KeptPack> {
        self.0.iter()
    }

    pub(crate) fn get(&self, id: PackId) -> Option<&KeptPack> {
        self.iter().find(|pack| pack.id == id)
    }

    /// Adds a pack that is new here, with a number after its name if that is taken. Returns it as
    /// it is to be stored, or none if there is no room.
    pub(crate) fn add(&mut self, pack: &KeptPack) -> Option<KeptPack> {
        let bytes: usize = self.iter().chain([pack]).map(|pack| pack.file.len()).sum();
        if self.0.len() >= Self::MOST || bytes > Self::MAX_BYTES {
            return None;
        }
        let stem = Name::up_to(MOST_LETTERS, &pack.name)?;
        let numbered = (2..=Self::MOST).map(|number| format!("{stem} ({number})"));
        let mut names = [pack.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.iter().all(|other| other.name != *name))?;
        let named = KeptPack { name, ..pack.clone() };
        self.insert(named.clone());
        Some(named)
    }

    /// The packs in a backup that can be read. It stops at more than a device could have written.
    pub(crate) fn read_backup(packs: &[Value]) -> impl Iterator<Item = KeptPack> {
        let mut text_bytes = 0;
        let within_limits = packs.iter().take(Self::MOST).take_while(move |json| {
            text_bytes += json["pack"].as_str().map_or(0, str::len);
            text_bytes <= KeptPack::MAX_BYTES
        });
        within_limits.filter_map(|json| KeptPack::from_json(json).ok())
    }
}
