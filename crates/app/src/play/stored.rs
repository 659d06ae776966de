//! A game as a file or a backup holds it, for any number of players.

use std::fmt;

use oanquan_rules::ring::AnyRecord;

use super::tags::Tagged;
use super::{AnySession, Filed, Person, PersonId, RingSession, Session, UnknownOpponent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoredGame {
    Two(Session),
    Ring(RingSession),
}

impl StoredGame {
    pub(crate) fn from_record(record: AnyRecord) -> Result<Self, UnknownOpponent> {
        match record {
            AnyRecord::Two(record) => Session::from_record(record).map(Self::Two),
            AnyRecord::Ring(record) => RingSession::from_record(record).map(Self::Ring),
        }
    }

    pub(crate) const fn session(&self) -> AnySession<'_> {
        match self {
            Self::Two(session) => AnySession::Two(session),
            Self::Ring(session) => AnySession::Ring(session),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        match self {
            Self::Two(session) => session.is_finished(),
            Self::Ring(session) => session.game().is_over(),
        }
    }

    /// With the names and faces that its people have now.
    pub(crate) fn named_after(self, people: &[Person]) -> Self {
        match self {
            Self::Two(session) => Self::Two(session.named_after(people)),
            Self::Ring(session) => Self::Ring(session.named_after(people)),
        }
    }

    /// A game from another device, with its people as they are known here.
    pub(crate) fn with_people(self, here: impl Fn(PersonId) -> PersonId) -> Self {
        match self {
            Self::Two(session) => Self::Two(session.with_people(here)),
            Self::Ring(session) => Self::Ring(session.with_people(here)),
        }
    }
}

impl Tagged for StoredGame {
    fn tag(&self, name: &str) -> Option<&str> {
        match self {
            Self::Two(session) => session.tag(name),
            Self::Ring(session) => session.tag(name),
        }
    }

    fn write_tag(&mut self, name: &str, value: Option<&str>) {
        match self {
            Self::Two(session) => session.write_tag(name, value),
            Self::Ring(session) => session.write_tag(name, value),
        }
    }
}

impl Filed for StoredGame {
    fn has_more_to_it(&self) -> bool {
        match self {
            Self::Two(session) => session.has_more_to_it(),
            Self::Ring(session) => session.has_more_to_it(),
        }
    }

    fn has_begun(&self) -> bool {
        match self {
            Self::Two(session) => session.has_begun(),
            Self::Ring(session) => session.has_begun(),
        }
    }
}

impl fmt::Display for StoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.session().fmt(f)
    }
}
