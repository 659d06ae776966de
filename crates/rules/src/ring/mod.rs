//! The game for three or four players, on a triangle or a square.
//!
//! The types here mirror those for two, with a [`Seat`] in place of a [`Side`](crate::Side). Moves,
//! stones, tallies, switches and errors are shared with them. [`AnyRules`] and [`AnyRecord`]
//! read rules and records for any number of players.
//!
//! ```
//! use oanquan_rules::ring::Game;
//!
//! let mut game = Game::new("folk,players=3".parse()?);
//! while let Some(mv) = game.legal_moves().next() {
//!     game.play(mv)?;
//! }
//! let outcome = game.status().outcome().expect("no move is left");
//! let winners = outcome.players().seats().filter(|&seat| outcome.place(seat) == 1);
//! assert!(winners.count() >= 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod count;
mod game;
mod notation;
mod pit;
mod position;
mod rules;
mod seat;
mod step;

pub use crate::record::ring::{AnyRecord, Record};
pub use count::{Outcome, Status};
pub use game::Game;
pub(crate) use notation::example;
pub use pit::Pit;
pub use position::Position;
pub use rules::{AnyRules, Rules};
pub use seat::{Players, Seat};
pub use step::{CountStep, Step, StopReason};
