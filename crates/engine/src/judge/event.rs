//! The things that happen on the board, and the reasons that are made of them.

use oanquan_rules::{Move, Pit, Side};
use serde::{Deserialize, Serialize};

use super::Line;

/// Something that happens in a line of play, at a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// What happens.
    pub kind: EventKind,
    /// Who profits: the taker, the finisher, the one who leaves the other's row empty, or the
    /// gatherer.
    pub side: Side,
    /// Where it happens. See [`EventKind`].
    #[serde(with = "pit_index")]
    pub pit: Pit,
    /// The plies after the first move of its line: 0 is that move itself, and 1 the reply.
    pub later: u8,
    /// What that turn captures in all, or for [`EventKind::Gathers`], what lies in the row.
    pub points: u16,
}

/// What an [`Event`] is, and which pit it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum EventKind {
    /// A quan is taken. The pit is its quan pit.
    TakesQuan,
    /// Dân are taken. The pit is the richest that the turn takes. It may be a quan pit, even one
    /// with its quan, if the side gets a quan in either line and only the dân differ.
    Captures,
    /// The game ends. The pit is the one that the last move takes, or else the one that it plays.
    EndsGame,
    /// The other side must refill. The pit is the last of its pits to be emptied.
    Starves,
    /// The game ends, and the side counts its row. The pit is the fullest one.
    Gathers,
}

/// Why a move is worse than the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// The opponent profits in the line of the move that was played.
    Allows {
        /// What the opponent gets.
        event: Event,
        /// How the move prepared that capture, if it did.
        setup: Option<Setup>,
    },
    /// The mover would have profited in the line of the best move.
    Misses {
        /// What the mover would have got.
        event: Event,
    },
    /// The move itself ends the game, worse than it could.
    EndsTooSoon {
        /// That ending. Its side is the mover.
        event: Event,
    },
}

/// How a move prepares a capture for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Setup {
    /// The move emptied this pit. It stays empty, and is the gap before the event's pit.
    Empties(#[serde(with = "pit_index")] Pit),
    /// The move dropped dân into this pit. They stay there until the event takes them.
    Feeds(#[serde(with = "pit_index")] Pit),
}

/// What a move is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Merit {
    /// The mover profits in the move's own line.
    Gains {
        /// What the mover gets.
        event: Event,
        /// The moves after this one, up to the event.
        line: Line,
    },
    /// A tempting move would have given the opponent something that this one does not.
    Averts {
        /// What the opponent would have got.
        event: Event,
        /// The tempting move.
        instead: Move,
        /// The moves after the tempting one, up to the event.
        line: Line,
    },
}

impl EventKind {
    /// The name in JSON, such as `takes-quan`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TakesQuan => "takes-quan",
            Self::Captures => "captures",
            Self::EndsGame => "ends-game",
            Self::Starves => "starves",
            Self::Gathers => "gathers",
        }
    }
}

impl Cause {
    /// What happens.
    pub const fn event(self) -> Event {
        match self {
            Self::Allows { event, .. } | Self::Misses { event } | Self::EndsTooSoon { event } => {
                event
            }
        }
    }

    /// The name in JSON, such as `allows-quan`.
    pub const fn name(self) -> &'static str {
        let [allows, misses] = match self.event().kind {
            EventKind::TakesQuan => ["allows-quan", "misses-quan"],
            EventKind::Captures => ["allows-capture", "misses-capture"],
            EventKind::EndsGame => ["allows-ending", "misses-ending"],
            EventKind::Starves => ["allows-starving", "misses-starving"],
            EventKind::Gathers => ["allows-gathering", "misses-gathering"],
        };
        match self {
            Self::Allows { .. } => allows,
            Self::Misses { .. } => misses,
            Self::EndsTooSoon { .. } => "ends-too-soon",
        }
    }
}

impl Merit {
    /// What happens, or would have happened.
    pub const fn event(self) -> Event {
        match self {
            Self::Gains { event, .. } | Self::Averts { event, .. } => event,
        }
    }
}

/// A pit in serde is its place in ring order.
mod pit_index {
    use oanquan_rules::Pit;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(pit: &Pit, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(pit.index() as u8)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Pit, D::Error> {
        let index = u8::deserialize(from)?;
        let pit = Pit::ALL.get(usize::from(index)).copied();
        pit.ok_or_else(|| D::Error::custom(format!("there is no pit {index}")))
    }
}
