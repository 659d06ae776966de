//! The twelve languages, and the words for what the rules crate reports.

mod causes;
mod draft;
mod game_terms;
pub(crate) mod hangul;
mod how_to_play;
mod language;
mod letters;
mod name;
mod orientation;

pub(crate) use causes::{Cause, naming};
pub(crate) use draft::Draft;
pub(crate) use how_to_play::HowToPlay;
pub use language::Language;
pub(crate) use language::paragraph_of;
pub(crate) use letters::letters;
pub(crate) use name::Name;
pub(crate) use orientation::Orientation;
