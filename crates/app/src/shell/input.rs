use std::time::Duration;

use glam::Vec2;
use oanquan_render::Quality;

use super::Edit;
use crate::play::{Day, Reply, RingSession, Session};
use crate::player::{KeptPack, Profile};

/// Something that a shell tells the [`App`](crate::App). Positions are pixels from the top left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The window has this many pixels, and this many pixels to a point.
    Resize([u32; 2], f32),
    /// This much time has passed. Only needed while the app is animating.
    Tick(Duration),
    /// The mouse button goes down.
    Press(Vec2),
    /// The mouse moves.
    Move(Vec2),
    /// The mouse button comes up.
    Release(Vec2),
    /// The mouse has gone, and whatever it began does not count.
    Leave,
    /// The finger with this id does something here. Two fingers pinch.
    Touch(u64, Touch, Vec2),
    /// The wheel or a touchpad asks for the board this many times as large.
    Zoom(f32),
    /// The tier that the graphics adapter is likely to manage.
    Adapter(Quality),
    /// A key goes down.
    Key(Key),
    /// A key that is held down repeats. It moves the focus or scrolls, and never presses anything.
    HeldKey(Key),
    /// The answer to an [`Effect::Think`](crate::Effect::Think).
    Thought(Reply),
    /// Something could not be saved, for this cause.
    SaveFailed(String),
    /// The wheel turns so many lines, away from the user if positive. It scrolls or zooms.
    Wheel(f32),
    /// It is this day.
    Today(Day),
    /// The answer to an [`Effect::ListGames`](crate::Effect::ListGames): records, the newest first.
    PastGames(Vec<Vec<u8>>),
    /// The bytes of a file that was chosen or dropped, or of pasted text.
    Opened(Vec<u8>),
    /// Another window has achieved what is in this profile.
    Progress(Profile),
    /// These games for two, and these for more, are stored as under way or as last at the table. Another
    /// window may have played them.
    UnderWay(Vec<Session>, Vec<RingSession>),
    /// The browser's or the phone's Back. Unlike [`Key::Escape`], it always leads outwards.
    Back,
    /// The shell could not do something that the player asked for.
    Failed(Failure),
    /// Something is typed. With no text field open, it does nothing.
    Edit(Edit),
    /// The presses and keys that follow happen at this time, by any steady clock. It tells a second tap
    /// from a new one; without it, every tap counts.
    Clock(Duration),
    /// There is no graphics adapter, so the picture is a flat one, until an [`Input::Adapter`].
    NoAdapter,
    /// Whether the system asks for little motion. That holds for whoever has not chosen in the game.
    PrefersReducedMotion(bool),
    /// As [`Input::Opened`], for a file whose name is known. A puzzle pack is called after it.
    OpenedFile {
        /// Without its folder.
        name: String,
        /// Its content.
        bytes: Vec<u8>,
    },
    /// These are all the packs that are stored now.
    Packs(Vec<KeptPack>),
}

/// What a shell could not do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// Use the clipboard.
    NoClipboard,
    /// Read a file or a folder, for this cause.
    Reading(String),
    /// Offer a choice of files.
    NoFileChooser,
    /// Write a file, for this cause.
    Writing(String),
    /// Offer a place to export to. The progress is in the file at this path.
    NoExport(String),
    /// Answer an [`Effect::Think`](crate::Effect::Think).
    Thinking,
    /// Carry out an [`Effect::KeepPack`](crate::Effect::KeepPack), for this cause.
    KeepingPack(String),
    /// Carry out an [`Effect::RemovePack`](crate::Effect::RemovePack), for this cause.
    RemovingPack(String),
}

/// What a finger does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It comes down.
    Down,
    /// It slides.
    Move,
    /// It lifts.
    Up,
    /// The system has taken it over, and whatever it began does not count.
    Cancel,
}

/// A key that means something to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The arrow ←.
    Left,
    /// The arrow →.
    Right,
    /// The arrow ↑.
    Up,
    /// The arrow ↓.
    Down,
    /// Enter, or a remote's OK.
    Enter,
    /// Escape, or a remote's Back.
    Escape,
    /// The space bar.
    Space,
    /// Tab.
    Next,
    /// Shift and Tab.
    Previous,
    /// A letter, in either case, or a digit.
    Character(char),
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// The system's keys for copying.
    Copy,
    /// The system's keys for pasting.
    Paste,
    /// The system's keys for opening a file.
    Open,
}

impl Key {
    /// The way an arrow key points on the screen.
    pub(crate) const fn heading(self) -> Option<Vec2> {
        match self {
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            _ => None,
        }
    }
}
