//! The engine as its users see it. One program, as each would be linked and run alone.

mod analysis;
mod animals;
mod common;
mod endings;
mod forecast;
#[cfg(all(feature = "cli", unix))]
mod forfeits;
mod judge;
mod levels;
mod master;
#[cfg(feature = "cli")]
mod matches;
mod openings;
#[cfg(feature = "cli")]
mod outside;
mod packs;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod progress;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod python;
#[cfg(feature = "cli")]
mod records;
#[cfg(feature = "cli")]
mod replay;
mod review;
mod ring;
#[cfg(feature = "cli")]
mod ring_matches;
#[cfg(feature = "cli")]
mod ring_program;
#[cfg(feature = "cli")]
mod solve;
mod stakes;
#[cfg(feature = "cli")]
mod tables;
mod threads;
