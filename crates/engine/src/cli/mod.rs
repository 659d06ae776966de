//! The program. It parses flags and prints results, and the library's modules do the work.

// `println!` and `eprintln!` panic once their reader has gone.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod book;
mod census;
mod common;
mod cost;
mod json;
mod matches;
mod openings;
mod progress;
mod reasons;
mod replay;
mod review;
mod solve;
mod table;
mod verify;
mod words;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::protocol;
use common::{engine_with_cached_tables, is_broken_pipe, log_line};

/// An Ô Ăn Quan engine.
///
/// With no subcommand it reads commands from standard input, one a line: isready, rules, position,
/// show, legal, steps, score, perft, level, seed, threads, go, analyse, probe, stop and quit.
#[derive(Parser)]
#[command(name = "oanquan-engine", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Build, check and describe endgame tables.
    #[command(subcommand)]
    Table(table::Task),
    /// Find proved bounds on the margin of a position and of each of its moves.
    Solve(solve::Options),
    /// Check a strategy that `solve` wrote, using nothing but the rules.
    Verify {
        /// The proof file (.oaqp).
        proof: PathBuf,
    },
    /// Play two players against each other from both sides, or up to four from every seat.
    Match(matches::Options),
    /// Measure the share of the endgames of ordinary games whose result the Master proves.
    Census(census::Options),
    /// Measure the Master's longest move, as a multiple of a search of a million nodes, or a level's.
    Cost(cost::Options),
    /// Solve the first plies of each preset, and write the Master's opening book.
    Book {
        /// The file to write.
        #[arg(long)]
        out: PathBuf,
    },
    /// Work out the value of every move in the first three plies, for presets and single changes.
    Openings(openings::Options),
    /// Measure the speed of the rules and the searches, and print a node count that identifies them.
    Bench,
    /// Print the position and status after a record's last move, and its terms.
    Replay {
        /// A game record (.oaq) of at most 1 MiB.
        file: PathBuf,
    },
    /// Print the margin after each move of a record, and explain the moves that gave points away.
    Review {
        /// A game record (.oaq) of at most 1 MiB.
        file: PathBuf,
        /// Print one JSON object for each move, and nothing else.
        #[arg(long)]
        json: bool,
    },
    /// Measure the share of mistakes for which a review finds a reason, and replay every reason.
    Reasons(reasons::Options),
}

/// The body of the `oanquan-engine` program, and no part of the library's interface.
pub fn run_program() -> ExitCode {
    let result = match Arguments::parse().task {
        None => protocol::serve(engine_with_cached_tables(), io::stdin(), io::stdout()),
        Some(Task::Table(task)) => table::run(task),
        Some(Task::Book { out }) => book::run(&out),
        Some(Task::Openings(options)) => openings::run(&options),
        Some(Task::Solve(options)) => solve::run(&options),
        Some(Task::Verify { proof }) => verify::run(&proof),
        Some(Task::Match(options)) => matches::run(&options),
        Some(Task::Census(options)) => census::run(&options),
        Some(Task::Cost(options)) => cost::run(&options),
        Some(Task::Bench) => bench::run(),
        Some(Task::Replay { file }) => replay::run(&file),
        Some(Task::Review { file, json }) => review::run(&file, json),
        Some(Task::Reasons(options)) => reasons::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            log_line!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
