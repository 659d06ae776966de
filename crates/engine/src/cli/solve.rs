//! `solve`: proved bounds for a position and each of its moves, or the proof of one claim.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use oanquan_rules::{Position, Rules, Side};

use super::common::{Threads, engine_with_cached_tables, log_line, print_line, rules_for_two};
use super::progress::{Meter, with_meter};
use crate::Limit;
use crate::files::{check_writable, write_file};
use crate::printable::excerpt;
use crate::proof::{self, Claim};
use crate::solve::{Findings, Solve, SolveEvent};
use crate::table::Tables;

#[derive(Args)]
pub(super) struct Options {
    /// The rule set.
    #[arg(long, default_value = "standard", value_parser = rules_for_two)]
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
    #[arg(long, requires_all = ["proof", "margin"], conflicts_with = "checkpoint", value_parser = parse_side)]
    side: Option<Side>,
    /// The margin that --side is to force.
    #[arg(long, requires = "side", allow_negative_numbers = true, value_parser = value_parser!(i16).range(-120..=120))]
    margin: Option<i16>,
}

fn parse_side(name: &str) -> Result<Side> {
    let found = Side::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(name));
    found.context("the sides are south and north")
}

pub(super) fn run(options: &Options) -> Result<()> {
    let position = options.parse_position()?;
    for path in options.checkpoint.iter().chain(&options.proof) {
        check_writable(path)?;
    }
    let tables = engine_with_cached_tables().tables_for(options.rules);
    // The proof is written even if nobody reads what is printed before it.
    let mut printed = Ok(());
    let claim = match options.side.zip(options.margin) {
        Some((side, margin)) => Some(Claim { position, side, margin }),
        None => {
            let findings = options.solve(position, &tables)?;
            printed = print_findings(&findings);
            Claim::strongest(position, findings.bounds)
        }
    };
    if let Some(path) = &options.proof {
        let claim = claim.context("no win or draw is proved, so there is no strategy to write")?;
        let proof = with_meter("finding the strategy", |_| {
            proof::prove(&claim, &tables, options.memory, options.limit())
        })?;
        write_file(path, &proof)?;
        print_line!("proved: {claim}");
    }
    printed
}

fn print_findings(Findings { bounds, moves, nodes }: &Findings) -> Result<()> {
    for (mv, bounds) in moves {
        print_line!("move {mv} {bounds}");
    }
    print_line!("margin {bounds} nodes {nodes}");
    Ok(())
}

impl Options {
    fn parse_position(&self) -> Result<Position> {
        let mut position = Position::parse(&self.position, self.rules)?;
        for word in self.moves.split_whitespace() {
            let play = || anyhow::Ok(position.play(word.parse()?)?);
            position = play().with_context(|| excerpt(word))?;
        }
        ensure!(!position.is_over(), "the game is {}", position.status());
        Ok(position)
    }

    fn limit(&self) -> Limit {
        let by_time = self.seconds.map(|seconds| Limit::Time(Duration::from_secs(seconds)));
        self.nodes.map(Limit::Nodes).or(by_time).unwrap_or(Limit::Infinite)
    }

    fn solve(&self, position: Position, tables: &Tables) -> Result<Findings> {
        let solve = Solve {
            position,
            tables,
            limit: self.limit(),
            threads: self.threads.start()?,
            memory_mib: self.memory,
            checkpoint: self.checkpoint.as_deref(),
        };
        with_meter("solving", |meter| {
            let mut log = Log { meter, last_line: String::new() };
            solve.run(|event| log.show(&event))
        })
    }
}

/// Shows a solve's progress on standard error.
struct Log<'a> {
    meter: &'a Meter,
    last_line: String,
}

impl Log<'_> {
    fn show(&mut self, event: &SolveEvent) {
        match event {
            SolveEvent::Resumed { memory_mib } => {
                self.meter.suspend(|| {
                    log_line!("resuming from the checkpoint, with its {memory_mib} MiB of memory");
                });
            }
            SolveEvent::Searched(findings) => self.show_if_new(findings),
        }
    }

    fn show_if_new(&mut self, Findings { bounds, moves, .. }: &Findings) {
        let settled = moves.iter().filter(|(_, bounds)| bounds.settles_result()).count();
        let exact = moves.iter().filter(|(_, bounds)| bounds.exact().is_some()).count();
        let line = format!(
            "margin {bounds}; of {} moves, {settled} have a result and {exact} a margin",
            moves.len()
        );
        if line != self.last_line {
            let seconds = self.meter.elapsed().as_secs_f64();
            self.meter.suspend(|| log_line!("{seconds:7.1} s: {line}"));
            self.last_line = line;
        }
    }
}
