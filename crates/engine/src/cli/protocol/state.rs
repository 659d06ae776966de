//! What the commands set, and their answers.

use anyhow::{Context, Result};
use oanquan_rules::{Game, Move, Position, Rules};

use super::command::Command;
use crate::cli::perft::perft;
use crate::cli::replay::shown;
use crate::{Bounds, Cancel, Engine, Level, Limit};

const ANALYSIS_NODES: u64 = 4_000_000;

pub(super) struct State {
    engine: Engine,
    game: Game,
    level: Level,
    seed: u64,
    threads: usize,
}

impl State {
    pub(super) fn new(engine: Engine) -> Self {
        Self { engine, game: Game::new(Rules::STANDARD), level: Level::Master, seed: 0, threads: 1 }
    }

    /// Carries out a command, and returns the lines of its answer.
    pub(super) fn answer(&mut self, command: Command, cancel: &Cancel) -> Result<Vec<String>> {
        match command {
            Command::IsReady => return Ok(vec!["readyok".into()]),
            Command::Show => return Ok(vec![shown(&self.game)]),
            Command::Perft(depth) => {
                let count = perft(self.game.position(), depth, cancel).context("perft stopped")?;
                return Ok(vec![format!("perft {} {}", count.leaves, count.sum)]);
            }
            Command::Go(limit) => return Ok(vec![format!("bestmove {}", self.go(limit, cancel)?)]),
            Command::Analyse(limit) => return Ok(self.analyse(limit, cancel)),
            Command::Probe => return Ok(vec![format!("probe {}", Bounds::UNKNOWN)]),
            Command::Rules(rules) => self.game = Game::new(rules),
            Command::Position { start, moves } => self.game = self.replayed(&start, &moves)?,
            Command::Level(level) => self.level = level,
            Command::Seed(seed) => self.seed = seed,
            Command::Threads(threads) => self.threads = threads,
            Command::Stop | Command::Quit => {}
        }
        Ok(Vec::new())
    }

    fn replayed(&self, start: &str, moves: &[Move]) -> Result<Game> {
        let mut game = Game::from_position(Position::parse(start, self.game.rules())?);
        for (index, &mv) in moves.iter().enumerate() {
            game.play(mv).with_context(|| format!("move {}: {mv}", index + 1))?;
        }
        Ok(game)
    }

    fn go(&mut self, limit: Option<Limit>, cancel: &Cancel) -> Result<Move> {
        let Self { engine, game, level, seed, .. } = self;
        let mv = match limit {
            Some(limit) => engine.choose_within(game, *level, *seed, limit, cancel),
            None => engine.choose(game, *level, *seed, cancel),
        };
        mv.context("the game is over")
    }

    fn analyse(&mut self, limit: Option<Limit>, cancel: &Cancel) -> Vec<String> {
        let limit = limit.unwrap_or(Limit::Nodes(ANALYSIS_NODES));
        let moves = self.engine.analyse(&self.game, limit, cancel).into_iter();
        let lines =
            moves.map(|it| format!("move {} {} estimate {}", it.mv, it.bounds, it.estimate));
        lines.chain(["done".into()]).collect()
    }
}
