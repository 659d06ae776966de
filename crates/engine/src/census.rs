//! Measures how many endgames of ordinary games the Master can prove the result of.

use anyhow::Result;
use oanquan_rules::{Game, Position, Rules};
use rayon::prelude::*;

use crate::arena::openings::{Openings, game_seed};
use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::{Master, NODES, OVERTIME_NODES, is_endgame};
use crate::progress::{Progress, StepCounter};
use crate::table::Tables;
use crate::{Bounds, Cancel, Engine, Level, Limit};

#[derive(Default)]
pub(crate) struct Census {
    pub(crate) endgames: usize,
    /// The endgames whose result stayed open, with what was proved of them.
    pub(crate) open: Vec<(Position, Bounds)>,
}

impl Census {
    /// Plays so many games between `medium` and `hard`, and gives each endgame to the Master.
    pub(crate) fn take(
        engine: &Engine,
        rules: Rules,
        games: usize,
        seed: u64,
        progress: Progress,
    ) -> Result<Self> {
        let (tables, openings) = (engine.tables_for(rules), Openings::new(rules, seed));
        let counter = StepCounter::new(games, progress);
        let parts = (0..games).into_par_iter().with_max_len(1).map(|number| {
            let levels = [number % 2, number / 2 % 2].map(|bit| [Level::Medium, Level::Hard][bit]);
            let part =
                Self::of_game(openings.game(number)?, levels, game_seed(seed, number), &tables)?;
            counter.step();
            Ok(part)
        });
        let mut census = Self::default();
        for part in parts.collect::<Result<Vec<_>>>()? {
            census.endgames += part.endgames;
            census.open.extend(part.open);
        }
        Ok(census)
    }

    pub(crate) const fn proved(&self) -> usize {
        self.endgames - self.open.len()
    }

    fn of_game(mut game: Game, levels: [Level; 2], seed: u64, tables: &Tables) -> Result<Self> {
        let (mut census, mut engine, cancel) = (Self::default(), Engine::new(), Cancel::default());
        while let Some(mv) =
            engine.choose_patiently(&game, levels[game.position().turn()], seed, &cancel)
        {
            if is_endgame(game.position()) {
                let master = Master {
                    game: &game,
                    goal: Goal::PLAIN,
                    tables,
                    threads: 1,
                    overtime_nodes: OVERTIME_NODES,
                };
                let (_, root) = master.prove_result(&mut Budget::new(Limit::Nodes(NODES), &cancel));
                census.endgames += 1;
                if !root.bounds.settles_result() {
                    census.open.push((root.position, root.bounds));
                }
            }
            game.play(mv)?;
        }
        Ok(census)
    }
}
