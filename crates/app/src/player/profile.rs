use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::text::{Cause, Language};

const VERSION: u64 = 1;

/// The content of `profile.json`. Fields and values that this version does not know are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile(Map<String, Value>);

impl Profile {
    /// The most bytes that a profile may have.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// They are too many, are not a profile, or are a newer version's.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProfileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ProfileError::Damaged("it is over the limit of 1 MiB".into()));
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let fields: Map<String, Value> = serde_json::from_slice(json)
            .map_err(|cause| ProfileError::Damaged(cause.to_string()))?;
        match fields.get("version").and_then(Value::as_u64) {
            Some(VERSION) => Ok(Self(fields)),
            Some(newer) if newer > VERSION => Err(ProfileError::Newer(newer)),
            _ => Err(ProfileError::Damaged("it has no version".into())),
        }
    }

    pub(crate) fn text(&self, field: &str) -> Option<&str> {
        self.0.get(field)?.as_str()
    }

    pub(crate) fn parsed<T: FromStr>(&self, field: &str) -> Option<T> {
        self.text(field)?.parse().ok()
    }

    /// A number in a table of them; 0 if it is not there.
    pub(crate) fn number(&self, table: &str, key: &str) -> u64 {
        self.0.get(table).and_then(|table| table.get(key)?.as_u64()).unwrap_or(0)
    }

    pub(crate) fn keys(&self, table: &str) -> impl Iterator<Item = &String> {
        self.0.get(table).and_then(Value::as_object).into_iter().flat_map(Map::keys)
    }

    pub(crate) fn forget(&mut self, table: &str, key: &str) {
        if let Some(Value::Object(table)) = self.0.get_mut(table) {
            table.remove(key);
        }
    }

    /// Makes a number in a table at least this large.
    pub(crate) fn raise(&mut self, table: &str, key: &str, least: u64) {
        if self.number(table, key) < least {
            let table = self.0.entry(table).or_insert(Value::Null);
            if !table.is_object() {
                *table = Map::new().into();
            }
            table[key] = least.into();
        }
    }

    /// Takes each setting in which `after` differs from `before`.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        let changed = after
            .0
            .iter()
            .filter(|&(field, value)| !value.is_object() && before.0.get(field) != Some(value));
        self.0.extend(changed.map(|(field, value)| (field.clone(), value.clone())));
    }

    pub(crate) fn set(&mut self, field: &str, text: impl Into<String>) {
        self.0.insert(field.into(), Value::String(text.into()));
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self(Map::from_iter([("version".into(), VERSION.into())]))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#}", Value::Object(self.0.clone()))
    }
}

/// Why a [`Profile`] cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// It is not a profile, for this cause.
    #[error("{0}")]
    Damaged(String),
    /// It has this version, which a later release wrote.
    #[error("it has version {0}, and this release knows version {VERSION}")]
    Newer(u64),
}

impl Cause for ProfileError {
    fn message(&self, language: Language) -> Option<String> {
        Some(match self {
            // The parser's own words say where, for whoever would mend the file.
            Self::Damaged(detail) => format!("{} ({detail})", language.say("error-damaged")),
            Self::Newer(version) => language.say_with("error-newer", [("version", version.into())]),
        })
    }
}
