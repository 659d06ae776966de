use oanquan_engine::{Cancel, Engine, Level};
use oanquan_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use crate::Sound;

/// Something that the [`App`](crate::App) asks its shell to do. Do them in order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Answer this away from the main thread, as an [`Input::Thought`](crate::Input::Thought).
    Think(Request),
    /// The last request needs no answer any more.
    StopThinking,
    /// Keep this record as the current game.
    SaveGame(String),
    /// Add this record to the past games.
    ArchiveGame(String),
    /// Keep this as the profile.
    SaveProfile(String),
    /// Play this sound, over any others.
    Play(Sound),
    /// Stop every sound.
    Hush,
}

/// A question for the computer. It is told what a player would know, and a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) id: u64,
    pub(crate) game: Game,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u64,
    pub(crate) mv: Move,
}

impl Request {
    /// Thinks, until done or cancelled. There is no reply only if the game is over.
    pub fn answer(&self, engine: &mut Engine, cancel: &Cancel) -> Option<Reply> {
        let mv = engine.choose(&self.game, self.level, self.seed, cancel)?;
        Some(Reply { id: self.id, mv })
    }
}
