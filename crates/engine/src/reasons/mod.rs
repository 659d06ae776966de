//! Measures the review on the games of weak players.

mod replay;

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use oanquan_rules::{Game, Move, Position, Rules};
use rayon::prelude::*;

use crate::arena::openings::game_seed;
use crate::budget::Budget;
use crate::progress::{Progress, StepCounter};
use crate::{Cancel, Engine, Grade, Judgement, Level, Limit, Stakes};

/// An event that lies so many plies on, or fewer, is near.
const NEAR: u8 = 3;

pub(crate) struct JudgedGame {
    pub(crate) game: Game,
    pub(crate) judgements: Vec<Judgement>,
    nodes: u64,
}

/// Plays and judges so many games of `easy` against `medium`. It fails on a reason that is untrue.
pub(crate) fn judge_games(
    engine: &Engine,
    rules: Rules,
    games: usize,
    seed: u64,
    progress: Progress,
) -> Result<Vec<JudgedGame>> {
    let (counter, cancel) = (StepCounter::new(games, progress), Cancel::default());
    let judged = (0..games).into_par_iter().with_max_len(1).map(|number| {
        let levels = [number % 2, 1 - number % 2].map(|bit| [Level::Easy, Level::Medium][bit]);
        let (mut game, seed) = (Game::new(rules), game_seed(seed, number));
        while let Some(mv) =
            Engine::new().choose(&game, levels[game.position().turn()], seed, &cancel)
        {
            game.play(mv)?;
        }
        let budget = &mut Budget::new(Limit::Infinite, &cancel);
        let judgements = engine.judge_moves(&game, Stakes::default(), budget, || {});
        let mut before = Game::new(rules);
        for judgement in &judgements {
            replay::check(&before, judgement)
                .with_context(|| format!("after {:?}: {judgement:?}", before.moves()))?;
            before.play(judgement.played.mv)?;
        }
        counter.step();
        Ok(JudgedGame { game, judgements, nodes: budget.spent() })
    });
    judged.collect()
}

/// Counts over some games. *Mistakes* include blunders.
#[derive(Default)]
pub(crate) struct Figures {
    pub(crate) moves: usize,
    pub(crate) grades: BTreeMap<Grade, usize>,
    pub(crate) finds: usize,
    pub(crate) proved_moves: usize,
    pub(crate) mistakes: usize,
    pub(crate) proved_mistakes: usize,
    pub(crate) only_best: usize,
    /// The mistakes with each cause, by its name.
    pub(crate) causes: BTreeMap<&'static str, usize>,
    /// The mistakes whose cause is near.
    pub(crate) near: usize,
    /// For each different mistake, whether it had a cause every time. The same openings come often.
    pub(crate) different: HashMap<(Position, Move), bool>,
    pub(crate) losers: usize,
    /// The losers who made a mistake.
    pub(crate) losers_told: usize,
    /// Causes and merits, of any grade.
    pub(crate) replayed: usize,
    pub(crate) nodes: u64,
}

impl Figures {
    pub(crate) fn of(games: &[JudgedGame]) -> Self {
        let grades = Grade::ALL.iter().map(|&grade| (grade, 0)).collect();
        let mut figures = Self { grades, ..Self::default() };
        for JudgedGame { game, judgements, nodes } in games {
            for (position, judgement) in game.positions().iter().zip(judgements) {
                figures.add(position, judgement);
            }
            if let Some(winner) = game.status().outcome().and_then(|outcome| outcome.winner()) {
                let is_told = |it: &Judgement| it.side != winner && it.grade >= Grade::Mistake;
                figures.losers += 1;
                figures.losers_told += usize::from(judgements.iter().any(is_told));
            }
            figures.nodes += nodes;
        }
        figures
    }

    fn add(&mut self, position: &Position, judgement: &Judgement) {
        self.moves += 1;
        *self.grades.entry(judgement.grade).or_default() += 1;
        self.finds += usize::from(judgement.is_find);
        self.proved_moves += usize::from(judgement.proved);
        self.replayed += usize::from(judgement.cause.is_some() || judgement.merit.is_some());
        if judgement.grade < Grade::Mistake {
            return;
        }
        self.mistakes += 1;
        self.proved_mistakes += usize::from(judgement.proved);
        self.only_best += usize::from(judgement.is_only_best);
        *self.different.entry((*position, judgement.played.mv)).or_insert(true) &=
            judgement.cause.is_some();
        if let Some(cause) = judgement.cause {
            *self.causes.entry(cause.name()).or_default() += 1;
            self.near += usize::from(cause.event().later <= NEAR);
        }
    }
}
