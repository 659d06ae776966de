use alloc::string::String;
use core::fmt;

use super::decode::is_blank;
use super::fold::Span;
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

    /// The line at fault, counted from 1.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("3R\n3R".parse::<Record>().unwrap_err().line(), Some(2));
    /// ```
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The word at fault, shortened if it is long.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!("3R 7L".parse::<Record>().unwrap_err().word(), Some("7L"));
    /// ```
    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// The cause.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let error = "3R {oops".parse::<Record>().unwrap_err();
    /// assert_eq!(error.kind(), &RecordErrorKind::UnclosedComment);
    /// ```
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

/// An error, and the part of the text that is at fault.
pub(super) struct Fault {
    span: Span,
    /// What to call that part, if not by its text.
    name: Option<&'static str>,
    kind: RecordErrorKind,
}

impl Fault {
    pub(super) fn new(span: Span, kind: impl Into<RecordErrorKind>) -> Self {
        Self { span, name: None, kind: kind.into() }
    }

    pub(super) fn called(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) const fn start(&self) -> usize {
        self.span.start
    }

    pub(super) const fn kind(&self) -> &RecordErrorKind {
        &self.kind
    }

    pub(super) fn into_error(self, text: &str) -> RecordError {
        let line = text[..self.span.start].matches('\n').count() + 1;
        let word = self.name.unwrap_or(text[self.span].trim_matches(is_blank));
        RecordError { line: Some(line), word: Some(excerpt(word)), kind: self.kind }
    }
}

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
    /// Moves follow a result, a game's heading, or a second move 1.
    #[error("another game seems to begin here, and a record holds one game")]
    SecondGame,
    /// A move's number, or the name before it, does not fit the moves so far.
    #[error("this does not fit the order of the moves; one may be missing or out of turn")]
    OutOfTurn,
    /// A result or a score is not that of the game.
    #[error("the moves do not lead to this result")]
    WrongResult,
    /// With no `Rules` tag, a title or another tag speaks of rules that are not the standard ones.
    #[error("this may be a choice of rules; give them in a tag, as in [Rules \"folk\"]")]
    UnclearRules,
}

impl RecordErrorKind {
    pub(super) const fn is_more_players(&self) -> bool {
        matches!(self, Self::Rules(RulesError::MorePlayers(_)))
    }
}

/// A name that [`Record::set_tag`](crate::Record::set_tag) does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" cannot be set as a tag: a name is one word, and Rules and Position come from the game"
)]
pub struct InvalidTagName(pub(super) String);

/// A place that [`Record::set_comment`](crate::Record::set_comment) does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no move {wanted} to comment on: the game has {played}")]
pub struct NoSuchMove {
    pub(super) wanted: usize,
    pub(super) played: usize,
}
