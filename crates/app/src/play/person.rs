//! A member of the household.

use oanquan_engine::Level;

use super::PersonId;
use crate::text::{Language, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    /// Only the first person can be without one.
    pub(crate) name: Option<Name>,
    /// The animal whose tò he stands for them.
    pub(crate) face: Level,
    /// They are out of sight, with all that is theirs, until they are brought back.
    pub(crate) is_removed: bool,
}

impl Person {
    /// The face of someone who has not chosen one.
    pub(crate) const USUAL_FACE: Level = Level::Buffalo;

    /// What they are called in a list of people.
    pub(crate) fn label(&self, language: Language) -> String {
        self.name.as_ref().map_or_else(|| language.say("player-one"), Name::to_string)
    }
}
