//! The comments between a record's moves.

use alloc::string::String;

use super::{NoSuchMove, Record};

impl Record {
    /// Each comment, with the number of moves before it.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "{a lesson} 3R 1R {ouch}".parse()?;
    /// assert_eq!(record.comments().collect::<Vec<_>>(), [(0, "a lesson"), (2, "ouch")]);
    /// # Ok::<(), RecordError>(())
    /// ```
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.sheet.comments()
    }

    /// Sets the comment after so many moves: 1 for the first move's, and 0 for one before it. It
    /// replaces any comments there, and an empty text only removes them.
    ///
    /// The text may be anything. As braces mark the ends of a comment, any in it become round
    /// brackets.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut record: Record = "5R 3R".parse()?;
    /// record.set_comment(1, "too greedy")?;
    /// assert!(record.to_string().ends_with("1. 5R {too greedy} 3R\n"));
    /// assert!(record.set_comment(3, "there is no third move").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game has fewer moves.
    pub fn set_comment(&mut self, moves: usize, text: &str) -> Result<(), NoSuchMove> {
        self.sheet.set_comment(moves, text)
    }
}

pub(super) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}
