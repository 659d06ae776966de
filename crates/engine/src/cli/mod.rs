//! The program: its flags and subcommands.

mod perft;
mod protocol;
mod replay;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// An Ô Ăn Quan engine.
///
/// With no subcommand it reads commands from standard input, one a line: isready, rules, position,
/// show, perft, level, seed, threads, go, analyse, probe, stop and quit.
#[derive(Parser)]
#[command(name = "oanquan-engine", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Print the position and status after a record's last move.
    Replay {
        /// A game record (.oaq) of at most 1 MiB.
        file: PathBuf,
    },
}

/// The body of the `oanquan-engine` program, and no part of the library's interface.
pub fn run_program() -> ExitCode {
    let result = match Arguments::parse().task {
        None => protocol::serve(),
        Some(Task::Replay { file }) => replay::run(&file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
