//! Proves bounds on the margin of a position and of each of its moves, over a run that may be long.

mod checkpoint;
mod survey;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use oanquan_rules::{Game, Move, Position};

use crate::budget::Budget;
use crate::prover::transposition::TranspositionTable;
use crate::prover::{Prover, Purpose};
use crate::table::Tables;
use crate::{Bounds, Cancel, Limit};
use checkpoint::Checkpoint;
use survey::Survey;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(60);

pub(crate) struct Solve<'a> {
    /// It is taken to have no history.
    pub(crate) position: Position,
    pub(crate) tables: &'a Tables,
    pub(crate) limit: Limit,
    pub(crate) threads: usize,
    /// The size of the transposition table. A checkpoint brings its own size.
    pub(crate) memory_mib: u32,
    /// Where to save the work, and to resume from if the file exists.
    pub(crate) checkpoint: Option<&'a Path>,
}

/// What is proved so far. Margins are for the side to move.
pub(crate) struct Findings {
    pub(crate) bounds: Bounds,
    pub(crate) moves: Vec<(Move, Bounds)>,
    /// The nodes that this run has spent.
    pub(crate) nodes: u64,
}

/// What a solve reports as it runs.
pub(crate) enum SolveEvent {
    /// The work goes on from the checkpoint, with a transposition table of this size.
    Resumed { memory_mib: u32 },
    /// One more search has ended, which may or may not have proved something.
    Searched(Findings),
}

impl Solve<'_> {
    /// Narrows the bounds until every margin is exact, or the limit is reached.
    pub(crate) fn run(&self, mut progress: impl FnMut(SolveEvent)) -> Result<Findings> {
        let saved = self.load_checkpoint()?;
        let memory_mib = saved.as_ref().map_or(self.memory_mib, |saved| saved.memory_mib);
        let (game, transpositions) =
            (Game::from_position(self.position), TranspositionTable::with_mib(memory_mib)?);
        let prover = Prover::new(&game, Purpose::Bounds, self.tables, transpositions, self.threads);
        let budget = &mut Budget::new(self.limit, &Cancel::default());
        let mut survey = match saved {
            Some(saved) => {
                progress(SolveEvent::Resumed { memory_mib });
                prover.transpositions.restore(saved.entries.into_iter());
                saved.survey
            }
            None => Survey::new(&game, &prover, self.tables, budget),
        };

        let save = |survey: &Survey| match self.checkpoint {
            Some(path) => checkpoint::save(path, survey, &prover.transpositions, memory_mib),
            None => Ok(()),
        };
        let mut saved_at = Instant::now();
        while !survey.is_complete() {
            let spent_before = budget.spent();
            survey.round(&prover, budget, |survey, nodes| {
                progress(SolveEvent::Searched(survey.findings(nodes)));
                if saved_at.elapsed() >= CHECKPOINT_INTERVAL {
                    save(survey)?;
                    saved_at = Instant::now();
                }
                Ok(())
            })?;
            // The limit is reached, or the open margins are too large for the prover to store.
            if budget.spent() == spent_before {
                break;
            }
        }
        save(&survey)?;
        Ok(survey.findings(budget.spent()))
    }

    fn load_checkpoint(&self) -> Result<Option<Checkpoint>> {
        let Some(path) = self.checkpoint.filter(|path| path.exists()) else { return Ok(None) };
        let saved = checkpoint::load(path)?;
        let position = saved.survey.root.position;
        ensure!(
            position == self.position,
            "the checkpoint is of another solve: {position} under {}",
            position.rules()
        );
        Ok(Some(saved))
    }
}
