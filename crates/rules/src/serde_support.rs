//! Values are stored in their text notation, and read back through the checking constructors.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Game, HeadStart, MatchLength, Move, Pit, Position, Rules, Side, Standing, Termination, ring,
};

macro_rules! to_text {
    ($Type:ty) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    };
}

macro_rules! as_text {
    ($Type:ty) => {
        to_text!($Type);

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

as_text!(HeadStart);
as_text!(MatchLength);
as_text!(Move);
as_text!(Rules);
as_text!(Termination);
as_text!(ring::AnyRules);
as_text!(ring::Rules);
to_text!(Pit);
to_text!(ring::Pit);

/// A seat is its number.
impl Serialize for ring::Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for ring::Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        let seat = usize::from(number).checked_sub(1).and_then(Self::new);
        seat.ok_or_else(|| D::Error::custom(format_args!("there is no seat {number}")))
    }
}

#[derive(Serialize)]
#[serde(rename = "StopReason")]
pub(crate) struct NamedStop<'a, Pit> {
    pub(crate) reason: &'static str,
    pub(crate) pits: &'a [Pit],
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct StoredPosition<Rules> {
    rules: Rules,
    setup: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame<Position> {
    start: Position,
    moves: Vec<Move>,
}

macro_rules! position_and_game {
    ($Position:ty, $Game:ty) => {
        impl Serialize for $Position {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                StoredPosition { rules: self.rules(), setup: self.to_string() }
                    .serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Position {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = StoredPosition::deserialize(deserializer)?;
                Self::parse(&stored.setup, stored.rules).map_err(D::Error::custom)
            }
        }

        impl Serialize for $Game {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                StoredGame { start: *self.start(), moves: self.moves().to_vec() }
                    .serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Game {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = StoredGame::deserialize(deserializer)?;
                let mut game = Self::from_position(stored.start);
                for mv in stored.moves {
                    game.play(mv)
                        .map_err(|cause| D::Error::custom(format_args!("{mv}: {cause}")))?;
                }
                Ok(game)
            }
        }
    };
}

position_and_game!(Position, Game);
position_and_game!(ring::Position, ring::Game);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Standing")]
struct StoredStanding {
    length: MatchLength,
    south_lead: i8,
    rounds_played: u8,
}

impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (length, rounds_played) = (self.length(), self.rounds_played());
        let south_lead = self.lead(Side::South) as i8;
        StoredStanding { length, south_lead, rounds_played }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Standing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredStanding { length, south_lead, rounds_played } =
            StoredStanding::deserialize(deserializer)?;
        Self::checked(length, south_lead, rounds_played).ok_or_else(|| {
            D::Error::custom(format_args!(
                "no {length} match has a lead of {south_lead} after {rounds_played} rounds"
            ))
        })
    }
}
