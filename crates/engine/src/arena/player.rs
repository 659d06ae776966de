//! Who can play in a match.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use oanquan_rules::{Game, Move, Rules};

use super::outside::CommandLine;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::level::names;
use crate::printable::excerpt;
use crate::search::{Search, Wanted};
use crate::style::{rng_for, shuffled_moves};
use crate::{Cancel, Engine, Level, Limit};

const MAX_BASELINE_DEPTH: u8 = 20;

/// One of the two players of a match. It loses a game by returning a
/// [`Forfeit`](super::forfeit::Forfeit), here or from its chooser.
pub(crate) trait Player: Sync {
    /// Gets ready for one game. Several games run at once, so whatever the player needs during a
    /// game belongs to the chooser, which is dropped when that game ends.
    fn start_game(&self, rules: Rules, seed: u64) -> Result<MoveChooser<'_>>;
}

/// Gives one player's move each time that it is that player's turn in a game.
pub(crate) type MoveChooser<'a> = Box<dyn FnMut(&Game) -> Result<Move> + 'a>;

/// A player that runs inside this program.
pub(crate) struct EnginePlayer<'a> {
    pub(crate) kind: PlayerKind,
    pub(crate) engine: &'a Engine,
    /// The limit for each move of a level, in place of its own budget.
    pub(crate) limit: Option<Limit>,
}

impl Player for EnginePlayer<'_> {
    fn start_game(&self, _: Rules, seed: u64) -> Result<MoveChooser<'_>> {
        Ok(Box::new(move |game: &Game| self.choose(game, seed).context("a player found no move")))
    }
}

impl EnginePlayer<'_> {
    fn choose(&self, game: &Game, seed: u64) -> Option<Move> {
        let cancel = &Cancel::default();
        let moves = || shuffled_moves(game, &mut rng_for(game, seed));
        match self.kind {
            PlayerKind::Level(level) => {
                Some(self.engine.decide(game, level, seed, Goal::PLAIN, self.limit, cancel)?.mv)
            }
            PlayerKind::Random => moves().first().copied(),
            PlayerKind::Baseline(depth) => {
                let mut search = Search::plain(game, 4_u64.pow(depth.into()));
                let budget = &mut Budget::new(Limit::Infinite, cancel);
                let scored = search.deepen(game.position(), &moves(), depth, Wanted::Best, budget);
                scored.first().map(|best| best.mv)
            }
        }
    }
}

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub(crate) enum Entrant {
    BuiltIn(PlayerKind),
    /// The text is `cmd:PROGRAM [ARG…]`.
    Outside(CommandLine),
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.strip_prefix("cmd:") {
            Some(command) => command.parse().map(Self::Outside),
            None => name.parse().map(Self::BuiltIn),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(kind) => kind.fmt(f),
            Self::Outside(command) => write!(f, "cmd:{command}"),
        }
    }
}

/// The text is a level's name, `random` or `baseline:DEPTH`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PlayerKind {
    Level(Level),
    Random,
    /// What public programs play: plain alpha-beta to this depth.
    Baseline(u8),
}

impl FromStr for PlayerKind {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        if let Some(depth) = name.strip_prefix("baseline:") {
            let depth = depth.parse().ok().filter(|depth| (1..=MAX_BASELINE_DEPTH).contains(depth));
            return depth
                .map(Self::Baseline)
                .with_context(|| format!("a baseline's depth is 1 to {MAX_BASELINE_DEPTH}"));
        }
        let player =
            name.parse().ok().map(Self::Level).or((name == "random").then_some(Self::Random));
        player.with_context(|| {
            format!(
                "no player is called \"{}\"; the players are {}, random, baseline:DEPTH, \
                 cmd:PROGRAM, and the animals {}",
                excerpt(name),
                names(Level::ALL),
                names(Level::ANIMALS)
            )
        })
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Random => f.write_str("random"),
            Self::Baseline(depth) => write!(f, "baseline:{depth}"),
        }
    }
}
