//! `solve`: proved bounds for a position and each of its moves, or the proof of one claim.

mod checkpoint;
mod survey;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use oanquan_rules::{Game, Position, Rules, Side};

use super::proof::{self, Claim};
use super::support::{
    Threads, check_memory, check_writable, engine_with_cached_tables, say, write_file,
};
use crate::budget::Budget;
use crate::prover::memory::Memory;
use crate::prover::{Prover, Purpose};
use crate::table::Tables;
use crate::{Bounds, Cancel, Limit};
use survey::Survey;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// The position, which is taken to have no history.
    #[arg(long, default_value = "start")]
    position: String,
    /// Solve the position after these moves, as in "3R 1L".
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Stop after so many seconds. With no limit it stops once every margin is exact.
    #[arg(long, conflicts_with = "nodes")]
    seconds: Option<u64>,
    /// Stop after so many nodes.
    #[arg(long)]
    nodes: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// The size of the transposition table, in MiB.
    #[arg(long, default_value = "256", value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Save the findings here every minute, and resume from this file if it exists.
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Write a strategy for `verify`: by default the winner's, for the best margin proved.
    #[arg(long)]
    proof: Option<PathBuf>,
    /// Only prove that this side forces --margin.
    #[arg(long, requires_all = ["proof", "margin"], conflicts_with = "checkpoint", value_parser = side)]
    side: Option<Side>,
    /// The margin that --side is to force.
    #[arg(long, requires = "side", allow_negative_numbers = true, value_parser = value_parser!(i16).range(-120..=120))]
    margin: Option<i16>,
}

fn side(name: &str) -> Result<Side> {
    let found = Side::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(name));
    found.context("the sides are south and north")
}

pub(super) fn run(options: &Options) -> Result<()> {
    let position = options.root()?;
    options.checkpoint.iter().chain(&options.proof).try_for_each(|path| check_writable(path))?;
    let tables = engine_with_cached_tables().tables_for(options.rules);
    let claim = match options.side.zip(options.margin) {
        Some((side, margin)) => Some(Claim { position, side, margin }),
        None => best_claim(position, options.survey(position, &tables)?),
    };
    if let Some(path) = &options.proof {
        let claim = claim.context("no win or draw is proved, so there is no strategy to write")?;
        write_file(
            path,
            &proof::prove(&claim, &tables, memory(options.memory)?, &mut options.budget())?,
        )?;
        say!("proved: {claim}");
    }
    Ok(())
}

fn best_claim(position: Position, bounds: Bounds) -> Option<Claim> {
    let claims = [(position.turn(), bounds.lo), (position.turn().opponent(), -bounds.hi)];
    claims.into_iter().find(|&(_, margin)| margin >= 0).map(|(side, margin)| Claim {
        position,
        side,
        margin,
    })
}

fn memory(mib: u32) -> Result<Memory> {
    let bytes = u64::from(mib) << 20;
    check_memory("the transposition table", bytes)?;
    Ok(Memory::new(bytes / Memory::BYTES_PER_ENTRY))
}

impl Options {
    fn root(&self) -> Result<Position> {
        let mut position = Position::parse(&self.position, self.rules)?;
        for word in self.moves.split_whitespace() {
            let play = || anyhow::Ok(position.play(word.parse()?)?);
            position = play().with_context(|| crate::level::excerpt(word))?;
        }
        ensure!(!position.is_over(), "the game is {}", position.status());
        Ok(position)
    }

    fn budget(&self) -> Budget {
        let by_time = self.seconds.map(|seconds| Limit::Time(Duration::from_secs(seconds)));
        Budget::new(
            self.nodes.map(Limit::Nodes).or(by_time).unwrap_or(Limit::Infinite),
            &Cancel::default(),
        )
    }

    /// Narrows the bounds as far as the limit allows, and prints them.
    fn survey(&self, position: Position, tables: &Tables) -> Result<Bounds> {
        let saved = self
            .checkpoint
            .as_deref()
            .filter(|path| path.exists())
            .map(checkpoint::load)
            .transpose()?;
        if let Some(other) =
            saved.as_ref().map(|it| it.survey.root.position).filter(|&it| it != position)
        {
            anyhow::bail!("the checkpoint is of another solve: {other} under {}", other.rules());
        }
        let memory_mib = saved.as_ref().map_or(self.memory, |saved| saved.memory_mib);
        let game = Game::from_position(position);
        let prover =
            Prover::new(&game, Purpose::Bounds, tables, memory(memory_mib)?, self.threads.start()?);
        let budget = &mut self.budget();
        let mut survey = match saved {
            Some(saved) => {
                eprintln!("resuming from the checkpoint, with its {memory_mib} MiB of memory");
                prover.memory.restore(saved.entries.into_iter());
                saved.survey
            }
            None => Survey::new(&game, &prover, tables, budget),
        };

        let save = |survey: &Survey| {
            let save = |path: &Path| checkpoint::save(path, survey, &prover.memory, memory_mib);
            self.checkpoint.as_deref().map_or(Ok(()), save)
        };
        let mut progress = Progress::new();
        let mut saved_at = Instant::now();
        // Margins too wide to remember leave a move open with no question to ask.
        let mut spent = None;
        while !survey.is_complete() && spent.replace(budget.spent()) != Some(budget.spent()) {
            survey.round(&prover, budget, |survey| {
                progress.show(survey);
                if saved_at.elapsed() >= CHECKPOINT_INTERVAL {
                    save(survey)?;
                    saved_at = Instant::now();
                }
                Ok(())
            })?;
        }
        progress.spinner.finish_and_clear();
        save(&survey)?;
        for (mv, reply) in &survey.replies {
            say!("move {mv} {}", -reply.bounds);
        }
        say!("margin {} nodes {}", survey.root.bounds, budget.spent());
        Ok(survey.root.bounds)
    }
}

/// Tells standard error of each new finding.
struct Progress {
    spinner: ProgressBar,
    shown: String,
}

impl Progress {
    fn new() -> Self {
        let spinner = ProgressBar::new_spinner().with_message("solving");
        spinner.enable_steady_tick(Duration::from_millis(200));
        Self { spinner, shown: String::new() }
    }

    fn show(&mut self, survey: &Survey) {
        let count = |test: fn(Bounds) -> bool| {
            survey.replies.iter().filter(|(_, it)| test(it.bounds)).count()
        };
        let (settled, exact) = (count(Bounds::settles_result), count(|it| it.exact().is_some()));
        let (bounds, moves) = (survey.root.bounds, survey.replies.len());
        let line = format!(
            "margin {bounds}; of {moves} moves, {settled} have a result and {exact} a margin"
        );
        if line != self.shown {
            let seconds = self.spinner.elapsed().as_secs_f64();
            self.spinner.suspend(|| eprintln!("{seconds:7.1} s: {line}"));
            self.shown = line;
        }
    }
}
