//! Who plays each side.

use std::ops::Index;
use std::str::FromStr;

use oanquan_engine::Level;
use oanquan_render::Figurine;
use oanquan_rules::Side;

use super::PersonId;
use crate::content::animals;
use crate::text::{Cause, Language, naming};

/// Who makes one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seat {
    /// A member of the household.
    Person(PersonId),
    /// Someone at this device who has no profile.
    Guest,
    /// Someone far away, whose moves come in messages.
    Friend,
    Computer(Level),
}

impl Seat {
    pub(crate) const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub(crate) const fn person(self) -> Option<PersonId> {
        match self {
            Self::Person(id) => Some(id),
            _ => None,
        }
    }

    /// Whether it is someone at this device.
    pub(crate) const fn is_here(self) -> bool {
        matches!(self, Self::Person(_) | Self::Guest)
    }

    /// The level, if it is one of the ladder's.
    pub(crate) fn animal(self) -> Option<Level> {
        self.level().filter(|level| Level::ANIMALS.contains(level))
    }
}

/// A seat's place round the table, counter-clockwise. The nearest seat is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatIndex(pub(crate) usize);

impl SeatIndex {
    /// Its side, at a table for two.
    pub(crate) const fn side(self) -> Side {
        if self.0 == 0 { Side::South } else { Side::North }
    }
}

impl From<Side> for SeatIndex {
    fn from(side: Side) -> Self {
        Self([0, 1][side])
    }
}

/// Every seat of a game. Any of them can be a person or a computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seats(pub(crate) [Seat; 2]);

impl Seats {
    /// The first person as South, and this opponent as North.
    pub(crate) const fn against(opponent: Opponent) -> Self {
        Self::of(PersonId::First, opponent)
    }

    /// A person as South, and this opponent as North.
    pub(crate) const fn of(person: PersonId, opponent: Opponent) -> Self {
        Self([Seat::Person(person), opponent.seat()])
    }

    /// The sides of those who are at this device.
    pub(crate) fn people(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self[side].is_here())
    }

    pub(crate) fn side_of(self, person: PersonId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self[side] == Seat::Person(person))
    }

    pub(crate) fn has_friend(self) -> bool {
        self.0.contains(&Seat::Friend)
    }

    /// The side of a person who is alone at this device.
    pub(crate) fn lone_person(self) -> Option<Side> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The side from which wins and losses are told: the first person's, or else South.
    pub(crate) fn own_side(self) -> Side {
        self.people().next().unwrap_or(Side::South)
    }

    /// Who sits opposite [`Self::own_side`].
    pub(crate) fn opponent(self) -> Opponent {
        self[self.own_side().opponent()].level().map_or(Opponent::Human, Opponent::Computer)
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side]
    }
}

/// Whom a person plays against. In a new game the person is South.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The engine, at this level.
    Computer(Level),
    /// Someone else at the same device.
    Human,
}

impl Opponent {
    /// Those that are not on the ladder.
    pub(crate) fn plain() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::Computer).chain([Self::Human])
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::plain().chain(Level::ANIMALS.iter().copied().map(Self::Computer))
    }

    pub(crate) fn is_animal(self) -> bool {
        self.seat().animal().is_some()
    }

    pub(crate) const fn seat(self) -> Seat {
        match self {
            Self::Computer(level) => Seat::Computer(level),
            Self::Human => Seat::Guest,
        }
    }

    /// The figurine that it plays as.
    pub(crate) fn figurine(self) -> Option<Figurine> {
        animals::playing_as(self.seat().level()?)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Human => "human",
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let named = Self::all().find(|opponent| opponent.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| UnknownOpponent(text.chars().take(32).collect()))
    }
}

/// A name that no [`Opponent`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no opponent is called {0:?}; the opponents are {names}", names = opponent_names())]
pub struct UnknownOpponent(pub(crate) String);

fn opponent_names() -> String {
    Opponent::all().map(Opponent::name).collect::<Vec<_>>().join(", ")
}

impl Cause for UnknownOpponent {
    fn message(&self, language: Language) -> Option<String> {
        Some(naming(
            language,
            "error-unknown-opponent",
            &self.0,
            Opponent::all().map(Opponent::name),
        ))
    }
}
