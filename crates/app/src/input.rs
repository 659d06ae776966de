use std::time::Duration;

use glam::Vec2;

use crate::Reply;

/// Something that a shell tells the [`App`](crate::App). Positions are pixels from the top left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The window has this many pixels, and this many pixels to a point.
    Resize([u32; 2], f32),
    /// This much time has passed. Only needed while the app is animating.
    Tick(Duration),
    /// The mouse button or a finger goes down.
    Press(Vec2),
    /// The mouse or the finger moves.
    Move(Vec2),
    /// The mouse button or the finger comes up.
    Release(Vec2),
    /// The mouse or the finger has gone, and whatever it began does not count.
    Leave,
    /// A key goes down.
    Key(Key),
    /// The answer to an [`Effect::Think`](crate::Effect::Think).
    Thought(Reply),
    /// Something could not be saved, for this cause.
    SaveFailed(String),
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
