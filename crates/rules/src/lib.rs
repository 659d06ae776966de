#![doc = include_str!("../README.md")]
#![no_std]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod count;
mod diagram;
mod excerpt;
mod game;
mod history;
mod limits;
mod moves;
mod pit;
mod play;
mod position;
mod record;
pub mod ring;
mod rules;
#[cfg(feature = "serde")]
mod serde_support;
mod setup;
mod side;
mod standing;
mod step;
mod stones;
mod switches;
mod terms;
mod turn;
mod verdict;

pub use count::{EndReason, Outcome, Status, Tally};
pub use diagram::Diagram;
pub use game::Game;
pub use moves::{Direction, IllegalMove, Move, Moves, ParseMoveError};
pub use pit::Pit;
pub use position::Position;
pub use record::{InvalidTagName, NoSuchMove, Record, RecordError, RecordErrorKind};
pub use rules::{Preset, Rules, RulesError};
pub use setup::{PositionError, Setup};
pub use side::Side;
pub use standing::{MatchLength, ParseMatchLengthError, Standing};
pub use step::{CountStep, Step, StopReason};
pub use stones::Stones;
pub use switches::{
    Chains, DanPerPit, Directions, Ending, FirstMove, Gap, QuanForm, QuanPits, QuanWorth, Refill,
    Rows, Sold, Switch, Switches, YoungQuan,
};
pub use terms::{HeadStart, Termination, Terms, TermsError};
pub use turn::Turn;
pub use verdict::Verdict;
