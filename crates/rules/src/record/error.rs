use alloc::string::String;
use core::fmt;

use crate::excerpt::excerpt;
use crate::{IllegalMove, ParseMoveError, PositionError, RulesError};

/// Why a record cannot be read, and where: `line 3: 4R: pit 4 is empty`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    word: Option<String>,
    kind: RecordErrorKind,
}

impl RecordError {
    pub(super) const fn in_file(kind: RecordErrorKind) -> Self {
        Self { line: None, word: None, kind }
    }

    pub(super) const fn in_line(line: usize, kind: RecordErrorKind) -> Self {
        Self { line: Some(line), word: None, kind }
    }

    pub(super) fn at(line: usize, word: &str, kind: impl Into<RecordErrorKind>) -> Self {
        Self { line: Some(line), word: Some(excerpt(word)), kind: kind.into() }
    }

    /// The line at fault, counted from 1.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The word at fault, shortened if it is long.
    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// The cause.
    pub const fn kind(&self) -> &RecordErrorKind {
        &self.kind
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(word) = &self.word {
            write!(f, "{word}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl core::error::Error for RecordError {}

/// The cause of a [`RecordError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// There are more than [`Record::MAX_BYTES`](crate::Record::MAX_BYTES).
    #[error("the record is too large: the limit is 1 MiB")]
    TooLarge,
    /// The bytes are neither UTF-8 nor UTF-16.
    #[error("this is not UTF-8 or UTF-16 text; save the record as UTF-8")]
    Encoding,
    /// A `[` does not open a whole tag.
    #[error("a tag is a name and a quoted value on one line, as in [South \"Lan\"]")]
    MalformedTag,
    /// `Rules` or `Position` is given twice, with different values.
    #[error("this tag is given twice, with different values")]
    ConflictingTag,
    /// A tag follows the moves.
    #[error("tags belong above the moves, and a record holds one game")]
    TagAfterMoves,
    /// A `{` has no `}`.
    #[error("this comment is never closed with }}")]
    UnclosedComment,
    /// The `Rules` tag is wrong.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The `Position` tag is wrong.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A word is not a move.
    #[error(transparent)]
    NotAMove(#[from] ParseMoveError),
    /// A move cannot be played.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// A name that [`Record::set_tag`](crate::Record::set_tag) does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" cannot be set as a tag: a name is one word, and Rules and Position come from the game"
)]
pub struct InvalidTagName(pub(super) String);
