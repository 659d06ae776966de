//! What the commands set, and their answers.

use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result};
use oanquan_rules::ring::AnyRules;

use super::command::Command;
use super::game::AnyGame;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::Decision;
use crate::{Bounds, Cancel, Engine, Level, Limit, ring};

const ANALYSIS_NODES: u64 = 4_000_000;

pub(super) struct State {
    engine: Engine,
    game: AnyGame,
    level: Level,
    seed: u64,
}

impl State {
    pub(super) fn new(mut engine: Engine) -> Self {
        engine.set_threads(std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN));
        Self { engine, game: AnyGame::new(AnyRules::default()), level: Level::Master, seed: 0 }
    }

    /// Carries out a command, and returns the lines of its answer.
    pub(super) fn answer(&mut self, command: Command, cancel: &Cancel) -> Result<Vec<String>> {
        match command {
            Command::IsReady => return Ok(vec!["readyok".into()]),
            Command::Show => return Ok(vec![self.game.show()]),
            Command::Legal => {
                let moves: String = self.game.legal_moves().map(|mv| format!(" {mv}")).collect();
                return Ok(vec![format!("legal{moves}")]);
            }
            Command::Steps(mv) => return Ok(vec![self.game.steps(mv)?]),
            Command::Score => {
                let scores: String = self.game.scores().iter().map(|it| format!(" {it}")).collect();
                return Ok(vec![format!("score{scores}")]);
            }
            Command::Perft(depth) => {
                let count = self.game.perft(depth, cancel).context("perft stopped")?;
                return Ok(vec![format!("perft {} {}", count.leaves, count.sum)]);
            }
            Command::Go(limit) => return self.go(limit, cancel),
            Command::Analyse(limit) => return self.analyse(limit, cancel),
            Command::Probe => {
                let bounds = self.engine.probe(self.game.for_two("probe")?.position());
                return Ok(vec![format!("probe {bounds}")]);
            }
            Command::Rules(rules) => self.game = AnyGame::new(rules),
            Command::Position { start, moves } => self.game = self.game.replayed(&start, &moves)?,
            Command::Level(level) => self.level = level,
            Command::Seed(seed) => self.seed = seed,
            Command::Threads(threads) => self.engine.set_threads(threads),
            Command::Stop | Command::Quit => {}
        }
        Ok(Vec::new())
    }

    fn go(&self, limit: Option<Limit>, cancel: &Cancel) -> Result<Vec<String>> {
        let &Self { level, seed, .. } = self;
        let decision = match &self.game {
            AnyGame::Two(game) => self.engine.decide(game, level, seed, Goal::PLAIN, limit, cancel),
            AnyGame::Ring(game) => {
                let budget =
                    &mut Budget::new(limit.unwrap_or_else(|| ring::limit_of(level)), cancel);
                ring::choose(game, level, seed, budget)
                    .map(|mv| Decision { mv, bounds: Bounds::UNKNOWN })
            }
        };
        let Decision { mv, bounds } = decision.context("the game is over")?;
        // As in UCI, an infinite search holds its answer even when it has nothing left to learn.
        while limit == Some(Limit::Infinite) && !cancel.is_cancelled() {
            std::thread::sleep(Duration::from_millis(2));
        }
        let info = (bounds != Bounds::UNKNOWN).then(|| format!("info proved {bounds}"));
        Ok(info.into_iter().chain([format!("bestmove {mv}")]).collect())
    }

    fn analyse(&mut self, limit: Option<Limit>, cancel: &Cancel) -> Result<Vec<String>> {
        let limit = limit.unwrap_or(Limit::Nodes(ANALYSIS_NODES));
        let moves = self.engine.analyse(self.game.for_two("analyse")?, limit, cancel).into_iter();
        let lines =
            moves.map(|it| format!("move {} {} estimate {}", it.mv, it.bounds, it.estimate));
        Ok(lines.chain(["done".into()]).collect())
    }
}
