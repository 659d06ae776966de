//! The engine as its users see it. One program, as each would be linked and run alone.

mod analysis;
mod animals;
mod common;
mod endings;
mod forecast;
mod judge;
mod levels;
mod master;
#[cfg(feature = "cli")]
mod matches;
mod openings;
mod packs;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "cli")]
mod replay;
mod review;
#[cfg(feature = "cli")]
mod solve;
mod stakes;
#[cfg(feature = "cli")]
mod tables;
mod threads;
