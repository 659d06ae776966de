use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Map, Value};

use super::Progress;
use super::fields::Fields;
use crate::play::{PersonId, Serial};
use crate::text::{Cause, Language};

/// The field that has everyone but the first person, by id.
const PEOPLE: &str = "people";
const VERSION: u64 = 1;

/// The content of `profile.json`. Fields and values that this version does not know are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The file's own fields: the device's, the household's, and the first person's. So a profile from
    /// before there were people is the first person's, whole.
    pub(super) first: Fields,
    pub(super) others: BTreeMap<Serial, Fields>,
}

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
            Some(VERSION) => Ok(Self::from_fields(Fields(fields))),
            Some(newer) if newer > VERSION => Err(ProfileError::Newer(newer)),
            _ => Err(ProfileError::Damaged("it has no version".into())),
        }
    }

    fn from_fields(mut first: Fields) -> Self {
        let people = first.keys(PEOPLE).filter_map(|id| {
            Some((id.parse().ok()?, Fields(first.get(PEOPLE, id)?.as_object()?.clone())))
        });
        let others: BTreeMap<Serial, Fields> = people.collect();
        others.keys().for_each(|id| first.forget(PEOPLE, &id.to_string()));
        if !others.is_empty() && first.keys(PEOPLE).next().is_none() {
            first.0.remove(PEOPLE);
        }
        Self { first, others }
    }

    pub(super) fn everyone(&self) -> impl Iterator<Item = (PersonId, &Fields)> {
        let others = self.others.iter().map(|(&id, fields)| (PersonId::Added(id), fields));
        [(PersonId::First, &self.first)].into_iter().chain(others)
    }

    /// A person's fields. What belongs to nobody who is known here is the first person's.
    pub(super) fn of(&self, person: PersonId) -> &Fields {
        self.everyone().find(|&(id, _)| id == person).map_or(&self.first, |(_, fields)| fields)
    }

    pub(super) fn of_mut(&mut self, person: PersonId) -> &mut Fields {
        match person {
            PersonId::Added(id) => self.others.get_mut(&id).unwrap_or(&mut self.first),
            PersonId::First => &mut self.first,
        }
    }

    pub(super) fn to_fields(&self) -> Map<String, Value> {
        let mut all = self.first.clone();
        for (id, fields) in &self.others {
            all.put(PEOPLE, &id.to_string(), fields.0.clone());
        }
        all.0
    }

    pub(crate) fn progress(&self, person: PersonId) -> Progress<'_> {
        Progress(self.of(person))
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::from_fields(Fields(Map::from_iter([("version".into(), VERSION.into())])))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#}", Value::Object(self.to_fields()))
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
