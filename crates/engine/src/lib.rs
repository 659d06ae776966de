#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod analysis;
mod bounds;
mod budget;
mod cancel;
#[cfg(feature = "cli")]
mod cli;
mod engine;
mod key;
mod level;
mod search;
mod style;

pub use analysis::MoveAnalysis;
pub use bounds::Bounds;
pub use budget::Limit;
pub use cancel::Cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_program;
pub use engine::Engine;
pub use level::{Level, ParseLevelError};
