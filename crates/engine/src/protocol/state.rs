//! What the commands set, and their answers.

use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result};
use oanquan_rules::{Game, Move, Position, Rules, Side};

use super::command::Command;
use crate::goal::Goal;
use crate::master::Decision;
use crate::perft::perft;
use crate::{Bounds, Cancel, Engine, Level, Limit};

const ANALYSIS_NODES: u64 = 4_000_000;

pub(super) struct State {
    engine: Engine,
    game: Game,
    level: Level,
    seed: u64,
}

impl State {
    pub(super) fn new(mut engine: Engine) -> Self {
        engine.set_threads(std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN));
        Self { engine, game: Game::new(Rules::STANDARD), level: Level::Master, seed: 0 }
    }

    /// Carries out a command, and returns the lines of its answer.
    pub(super) fn answer(&mut self, command: Command, cancel: &Cancel) -> Result<Vec<String>> {
        match command {
            Command::IsReady => return Ok(vec!["readyok".into()]),
            Command::Show => return Ok(vec![show(&self.game)]),
            Command::Legal => {
                let moves: String = self.game.legal_moves().map(|mv| format!(" {mv}")).collect();
                return Ok(vec![format!("legal{moves}")]);
            }
            Command::Steps(mv) => {
                let steps = self.game.play(mv).with_context(|| mv.to_string())?;
                self.game.undo();
                return Ok(vec![serde_json::to_string(&steps)?]);
            }
            Command::Score => {
                let [south, north] = Side::ALL.map(|side| self.game.position().score(side));
                return Ok(vec![format!("score {south} {north}")]);
            }
            Command::Perft(depth) => {
                let count = perft(self.game.position(), depth, cancel).context("perft stopped")?;
                return Ok(vec![format!("perft {} {}", count.leaves, count.sum)]);
            }
            Command::Go(limit) => return self.go(limit, cancel),
            Command::Analyse(limit) => return Ok(self.analyse(limit, cancel)),
            Command::Probe => {
                return Ok(vec![format!("probe {}", self.engine.probe(self.game.position()))]);
            }
            Command::Rules(rules) => self.game = Game::new(rules),
            Command::Position { start, moves } => self.game = self.replayed(&start, &moves)?,
            Command::Level(level) => self.level = level,
            Command::Seed(seed) => self.seed = seed,
            Command::Threads(threads) => self.engine.set_threads(threads),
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

    fn go(&self, limit: Option<Limit>, cancel: &Cancel) -> Result<Vec<String>> {
        let decision =
            self.engine.decide(&self.game, self.level, self.seed, Goal::PLAIN, limit, cancel);
        let Decision { mv, bounds } = decision.context("the game is over")?;
        // As in UCI, an infinite search holds its answer even when it has nothing left to learn.
        while limit == Some(Limit::Infinite) && !cancel.is_cancelled() {
            std::thread::sleep(Duration::from_millis(2));
        }
        let info = (bounds != Bounds::UNKNOWN).then(|| format!("info proved {bounds}"));
        Ok(info.into_iter().chain([format!("bestmove {mv}")]).collect())
    }

    fn analyse(&mut self, limit: Option<Limit>, cancel: &Cancel) -> Vec<String> {
        let limit = limit.unwrap_or(Limit::Nodes(ANALYSIS_NODES));
        let moves = self.engine.analyse(&self.game, limit, cancel).into_iter();
        let lines =
            moves.map(|it| format!("move {} {} estimate {}", it.mv, it.bounds, it.estimate));
        lines.chain(["done".into()]).collect()
    }
}

/// The answer to `show`.
pub(crate) fn show(game: &Game) -> String {
    format!("position {}\nstatus {}", game.position(), game.status())
}
