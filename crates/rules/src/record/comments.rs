//! The comments between a record's moves.

use alloc::string::String;

use super::decode::with_plain_line_ends;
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
        self.comments.iter().map(|(moves, text)| (*moves, text.as_str()))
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
        let played = self.game.moves().len();
        if moves > played {
            return Err(NoSuchMove { wanted: moves, played });
        }
        let start = self.comments.partition_point(|&(place, _)| place < moves);
        let end = self.comments.partition_point(|&(place, _)| place <= moves);
        let new = (!text.is_empty()).then(|| (moves, without_braces(&with_plain_line_ends(text))));
        self.comments.splice(start..end, new);
        Ok(())
    }
}

pub(super) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}
