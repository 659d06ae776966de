//! What passes between the app and a shell, and all that the desktop's and the page's shells share.

mod canvas;
mod edit;
mod effect;
mod frame;
mod input;
mod launch;
mod pacer;
mod requests;
pub(crate) mod store;

pub(crate) use canvas::{Canvas, Drawn};
pub use edit::Edit;
pub use effect::Effect;
pub(crate) use effect::take_saves;
pub use frame::Frame;
pub use input::{Failure, Input, Key, Touch};
pub use launch::{Launch, Screen, Start};
pub(crate) use pacer::Pacer;
pub(crate) use requests::Requests;
