//! The commands that are the same for any number of players.

use anyhow::{Context, Result, bail};
use oanquan_rules::ring::{self, AnyRules};
use oanquan_rules::{Game, Move, Moves, Position, Side};

use crate::Cancel;
use crate::perft::{Perft, perft};

pub(crate) enum AnyGame {
    Two(Game),
    Ring(ring::Game),
}

/// Runs the same code on either kind of game, as their methods have the same names.
macro_rules! either {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Two($game) => $body,
            AnyGame::Ring($game) => $body,
        }
    };
}

impl AnyGame {
    pub(super) fn new(rules: AnyRules) -> Self {
        match rules {
            AnyRules::Two(rules) => Self::Two(Game::new(rules)),
            AnyRules::Ring(rules) => Self::Ring(ring::Game::new(rules)),
        }
    }

    /// Another game under the same rules.
    pub(super) fn replayed(&self, start: &str, moves: &[Move]) -> Result<Self> {
        let mut replayed = match self {
            Self::Two(game) => {
                Self::Two(Game::from_position(Position::parse(start, game.rules())?))
            }
            Self::Ring(game) => {
                Self::Ring(ring::Game::from_position(ring::Position::parse(start, game.rules())?))
            }
        };
        for (index, &mv) in moves.iter().enumerate() {
            either!(&mut replayed, game => game.play(mv).map(drop))
                .with_context(|| format!("move {}: {mv}", index + 1))?;
        }
        Ok(replayed)
    }

    /// The game, for a command that only two players have.
    pub(super) fn for_two(&self, command: &str) -> Result<&Game> {
        match self {
            Self::Two(game) => Ok(game),
            Self::Ring(game) => {
                bail!("{command} is only for two players, and the rules are {}", game.rules())
            }
        }
    }

    /// The answer to `show`.
    pub(crate) fn show(&self) -> String {
        either!(self, game => format!("position {}\nstatus {}", game.position(), game.status()))
    }

    pub(super) fn legal_moves(&self) -> Moves {
        either!(self, game => game.legal_moves())
    }

    /// A move's steps as JSON. The game stays as it was.
    pub(super) fn steps(&mut self, mv: Move) -> Result<String> {
        either!(self, game => {
            let steps = game.play(mv).with_context(|| mv.to_string())?;
            game.undo();
            Ok(serde_json::to_string(&steps)?)
        })
    }

    pub(super) fn scores(&self) -> Vec<i32> {
        match self {
            Self::Two(game) => Side::ALL.map(|side| game.position().score(side)).into(),
            Self::Ring(game) => {
                game.rules().players().seats().map(|seat| game.position().score(seat)).collect()
            }
        }
    }

    pub(super) fn perft(&self, depth: u8, cancel: &Cancel) -> Option<Perft> {
        either!(self, game => perft(game.position(), depth, cancel))
    }
}
