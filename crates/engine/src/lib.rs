#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod analysis;
mod animal;
mod bounds;
mod budget;
mod cancel;
mod container;
mod engine;
mod forcing;
mod forecast;
mod goal;
mod judge;
mod key;
mod level;
mod master;
mod openings;
mod pace;
mod packed;
mod printable;
mod prover;
mod puzzle;
mod resign;
mod review;
mod ring;
mod search;
#[cfg(test)]
mod soundness;
mod stakes;
mod style;
mod swap;
mod table;

// Only the program uses these, and most need its dependencies.
#[cfg(feature = "cli")]
mod arena;
#[cfg(feature = "cli")]
mod bench;
#[cfg(feature = "cli")]
mod census;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod machine;
#[cfg(feature = "cli")]
mod perft;
#[cfg(feature = "cli")]
mod progress;
#[cfg(feature = "cli")]
mod proof;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod reasons;
#[cfg(feature = "cli")]
mod sample;
#[cfg(feature = "cli")]
mod solve;

#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;

pub use analysis::MoveAnalysis;
pub use bounds::Bounds;
pub use budget::Limit;
pub use cancel::Cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_program;
pub use engine::Engine;
pub use forecast::{Favoured, Forecast};
pub use judge::{Cause, Event, EventKind, Grade, Judgement, Line, Merit, Setup};
pub use level::{Level, ParseLevelError};
pub use puzzle::{Pack, PackError, ParsePuzzleIdError, Puzzle, PuzzleId, Refutation, Theme};
pub use review::{MoveReview, Prospect, Reason, Slip};
pub use stakes::Stakes;
pub use table::Table;
#[cfg(not(target_family = "wasm"))]
pub use table::directory::{TableError, cache_dir};
