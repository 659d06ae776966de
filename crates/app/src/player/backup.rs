//! The backup file: a profile, with the games' records and the kept packs in two more fields.

use serde_json::{Map, Value};

use super::{Profile, ProfileError};

const GAMES: &str = "games";
const PACKS: &str = "packs";

/// What a backup holds. A bare profile is one too, as the first release saved progress so.
pub(crate) struct Backup {
    pub(crate) profile: Profile,
    /// The records, the newest first. A bare profile has none.
    pub(crate) games: Option<Vec<String>>,
    /// Each as it is stored. One that cannot be read does not spoil the rest.
    pub(crate) packs: Vec<Value>,
}

impl Backup {
    pub(crate) const MAX_BYTES: usize = 32 << 20;
    pub(crate) const MOST_GAMES: usize = 50_000;

    /// A record may begin with a comment in braces too, but not with a quoted one.
    pub(crate) fn may_be(bytes: &[u8]) -> bool {
        let json = without_mark(bytes).trim_ascii_start().strip_prefix(b"{");
        json.is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\""))
    }

    /// None if it is past a limit.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Result<Self, ProfileError>> {
        let read = (bytes.len() <= Self::MAX_BYTES).then(|| Self::read(without_mark(bytes)))?;
        (!read.as_ref().is_ok_and(Self::has_too_many)).then_some(read)
    }

    fn read(json: &[u8]) -> Result<Self, ProfileError> {
        let damaged = |cause: serde_json::Error| ProfileError::Damaged(cause.to_string());
        let mut fields: Map<String, Value> = serde_json::from_slice(json).map_err(damaged)?;
        let (games, packs) = (fields.remove(GAMES), fields.remove(PACKS));
        let profile = Profile::from_bytes(Value::Object(fields).to_string().as_bytes())?;
        let games = games.map(serde_json::from_value).transpose().map_err(damaged)?;
        let packs = match packs {
            Some(Value::Array(packs)) => packs,
            other => other.into_iter().collect(),
        };
        Ok(Self { profile, games, packs })
    }

    fn has_too_many(&self) -> bool {
        self.games.as_ref().is_some_and(|games| games.len() > Self::MOST_GAMES)
    }

    /// None if it could not be read back.
    pub(crate) fn into_text(self) -> Option<String> {
        let (mut fields, has_too_many) = (self.profile.to_fields(), self.has_too_many());
        fields.insert(GAMES.into(), self.games.unwrap_or_default().into());
        fields.extend((!self.packs.is_empty()).then(|| (PACKS.into(), self.packs.into())));
        let text = format!("{:#}\n", Value::Object(fields));
        (text.len() <= Self::MAX_BYTES && !has_too_many).then_some(text)
    }
}

pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
