use std::fmt;
use std::str::FromStr;

use crate::printable::excerpt;

use serde::{Deserialize, Serialize};

/// How strongly the engine plays. The text, in serde too, is the name in lower case.
///
/// ```
/// use oanquan_engine::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Grabs what it sees, loses count in long sowings, and forgets the reply.
    Easy,
    /// Sees the reply, and misjudges a little.
    Medium,
    /// Looks three moves of each side ahead.
    Hard,
    /// The engine at full strength.
    Master,
    /// Pecks at anything, crumbs first.
    Chick,
    /// Loves long relays.
    Duck,
    /// Takes the most that it can, whatever follows.
    Pig,
    /// Sits tight, with short sowings.
    Toad,
    /// Stalks the quan.
    Cat,
    /// Guards its own row.
    Dog,
    /// Builds big heaps.
    Buffalo,
    /// Looks for chains.
    Crane,
    /// Sets traps.
    Douc,
    /// Starves the opponent's row.
    Elephant,
    /// Hardly errs.
    Saola,
    /// Plays exactly as [`Self::Master`].
    Turtle,
}

impl Level {
    /// The four plain levels, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The animals of the ladder, the weakest first.
    pub const ANIMALS: &[Self] = &[
        Self::Chick,
        Self::Duck,
        Self::Pig,
        Self::Toad,
        Self::Cat,
        Self::Dog,
        Self::Buffalo,
        Self::Crane,
        Self::Douc,
        Self::Elephant,
        Self::Saola,
        Self::Turtle,
    ];

    /// The level's name in flags and in the protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
            Self::Chick => "chick",
            Self::Duck => "duck",
            Self::Pig => "pig",
            Self::Toad => "toad",
            Self::Cat => "cat",
            Self::Dog => "dog",
            Self::Buffalo => "buffalo",
            Self::Crane => "crane",
            Self::Douc => "douc",
            Self::Elephant => "elephant",
            Self::Saola => "saola",
            Self::Turtle => "turtle",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let mut levels = Self::ALL.iter().chain(Self::ANIMALS);
        let found = levels.find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| ParseLevelError(excerpt(text)))
    }
}

/// No level has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no level is called \"{0}\"; the levels are {levels}, and the animals {animals}",
    levels = names(Level::ALL),
    animals = names(Level::ANIMALS)
)]
pub struct ParseLevelError(String);

pub(crate) fn names(levels: &[Level]) -> String {
    levels.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}
