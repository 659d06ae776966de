//! The game of Ô Ăn Quan.
//!
//! An [`App`] takes [`Input`]s, returns [`Effect`]s and describes each [`Frame`]. It reads no clock,
//! file or random source, so a shell for a platform, or a test, supplies all of those.

// Each folder is a layer. `tests/all/layers.rs` gives their order, and keeps it.
mod app;
mod content;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod play;
mod player;
mod screens;
mod shell;
mod sound;
mod table;
mod text;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

pub use app::App;
pub use play::{Day, Opponent, Reply, Request, RingSession, Session, UnknownOpponent};
pub use player::{KeptPack, Profile, ProfileError, Speed};
pub use shell::{Edit, Effect, Failure, Frame, Input, Key, Launch, Screen, Start, Touch};
pub use sound::Sound;
pub use text::Language;
pub use ui::emblem;
