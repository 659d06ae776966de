//! Values are stored in their text notation, and read back through the checking constructors.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Game, HeadStart, MatchLength, Move, Pit, Position, Rules, Side, Standing, StopReason,
    Termination,
};

macro_rules! as_text {
    ($Type:ty) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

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

impl Serialize for Pit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize)]
#[serde(rename = "StopReason")]
struct NamedStop<'a> {
    reason: &'static str,
    pits: &'a [Pit],
}

impl Serialize for StopReason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (reason, pits): (_, &[_]) = match *self {
            Self::QuanPit(pit) => ("quan-pit", &[pit]),
            Self::TwoEmpty(first, second) => ("two-empty", &[first, second]),
            Self::Protected(pit) => ("protected", &[pit]),
            Self::QuanPitAsGap(pit) => ("quan-pit-as-gap", &[pit]),
            Self::NoGap(pit) => ("no-gap", &[pit]),
            Self::OneCapture => ("one-capture", &[]),
            Self::DropLimit => ("drop-limit", &[]),
            Self::FirstMove(pit) => ("first-move", &[pit]),
        };
        NamedStop { reason, pits }.serialize(serializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct StoredPosition {
    rules: Rules,
    setup: String,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPosition { rules: self.rules(), setup: self.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredPosition::deserialize(deserializer)?;
        Self::parse(&stored.setup, stored.rules).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    start: Position,
    moves: Vec<Move>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame { start: *self.start(), moves: self.moves().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let mut game = Self::from_position(stored.start);
        for mv in stored.moves {
            game.play(mv).map_err(|cause| D::Error::custom(format_args!("{mv}: {cause}")))?;
        }
        Ok(game)
    }
}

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
