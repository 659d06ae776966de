//! Games for three and four, whose rows lie in a ring.

mod hint;
mod names;
mod narration;
mod referee;
mod seating;
mod session;

pub(crate) use hint::{hint_question, hint_words};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use narration::remarks;
pub(crate) use referee::RingReferee;
pub(crate) use seating::RingSeats;
pub(crate) use session::RingAgreement;
pub use session::RingSession;
