//! Seats, games and what they earn, with no screen and no file.

mod achievement;
mod agreement;
mod archive;
pub(crate) mod coach;
mod day;
mod id;
pub(crate) mod link;
mod names;
pub(crate) mod narration;
mod person;
pub(crate) mod post;
mod question;
mod referee;
mod remark;
pub(crate) mod saved;
mod seat;
mod session;

pub(crate) use achievement::{Achievement, Solved};
pub(crate) use agreement::Agreement;
pub(crate) use archive::Archive;
pub use day::Day;
pub(crate) use id::{GameId, PersonId, Serial};
pub(crate) use person::Person;
pub(crate) use question::{Answer, Question};
pub use question::{Reply, Request};
pub(crate) use referee::{Referee, Save};
pub(crate) use remark::Remark;
pub use seat::{Opponent, UnknownOpponent};
pub(crate) use seat::{Seat, SeatIndex, Seats};
pub use session::Session;
pub(crate) use session::{SIDE_NAMES, after_moves, side_named};
