//! The program: its flags and subcommands.

mod files;
mod generate;
mod progress;
mod sheet;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand, value_parser};

use progress::with_bar;

/// Composes Ô Ăn Quan puzzles (thế cờ) in which exactly one move wins.
#[derive(Parser)]
#[command(name = "oanquan-puzzlegen", version)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// How many threads to use; the result is the same. By default, every core.
    #[arg(long, global = true, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Task {
    /// Compose packs. Those that ship with the game come from the defaults, and from --quan 2.
    Generate(generate::Options),
    /// Replace the shards in a directory with their packs.
    Merge {
        /// A directory that holds every shard of a run.
        dir: PathBuf,
    },
    /// Prove every puzzle again, from its position alone.
    Verify {
        /// A directory of packs (.oaqz), or one pack.
        dir: PathBuf,
    },
    /// Print a line for each puzzle: id | rules | position | solution | themes | rating
    List {
        /// A directory of packs (.oaqz), or one pack.
        dir: PathBuf,
    },
    /// Write a pack as a worksheet to print, with the answers on a page of their own.
    Sheet(sheet::Options),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { task, threads }: Arguments) -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build_global()?;
    match task {
        Task::Generate(options) => generate::run(&options),
        Task::Merge { dir } => generate::merge(&dir),
        Task::Verify { dir } => verify(&dir),
        Task::List { dir } => list(&dir),
        Task::Sheet(options) => sheet::run(&options),
    }
}

fn verify(path: &Path) -> Result<()> {
    let (paths, packs): (Vec<_>, Vec<_>) = files::read_packs(path)?.into_iter().unzip();
    let faults =
        with_bar("verifying", "puzzles", |progress| oanquan_puzzlegen::verify(&packs, progress));
    for fault in &faults {
        print_error(format_args!("{}: {fault}", paths[fault.pack()].display()));
    }
    ensure!(faults.is_empty(), "found {}", counted(faults.len(), "fault"));
    let puzzles = counted(packs.iter().map(|pack| pack.puzzles().len()).sum(), "puzzle");
    Ok(writeln!(io::stdout(), "verified {puzzles} in {}", counted(packs.len(), "pack"))?)
}

fn list(path: &Path) -> Result<()> {
    let mut out = io::stdout().lock();
    for (_, pack) in files::read_packs(path)? {
        for puzzle in pack.puzzles() {
            let moves: Vec<_> = puzzle.solution().iter().map(ToString::to_string).collect();
            let themes: Vec<_> = puzzle.themes().map(oanquan_engine::Theme::name).collect();
            let (moves, themes) = (moves.join(" "), themes.join(","));
            let (id, rules, position) = (puzzle.id(), pack.rules(), puzzle.position());
            writeln!(
                out,
                "{id} | {rules} | {position} | {moves} | {themes} | {}",
                puzzle.rating()
            )?;
        }
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As `eprintln!`, which would panic with nobody to read it.
fn print_error(line: std::fmt::Arguments) {
    writeln!(io::stderr(), "{line}").ok();
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
