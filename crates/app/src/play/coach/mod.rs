//! What a player is told of their moves: hints, warnings, reasons, and the story of a game.

mod hint;
mod judgements;
mod mistake;
mod oversight;
mod story;
mod teller;

pub(crate) use hint::{Hint, MOST_HINTS};
pub(crate) use judgements::Judgements;
pub(crate) use mistake::Mistake;
pub(crate) use oversight::{Oversight, oversight};
pub(crate) use story::{Highlight, Story};
pub(crate) use teller::{Teller, line_of};
