//! The words of a record below its tags.

use super::decode::is_blank;
use crate::{Direction, Move};

/// What chess players put after the last move. The game itself says how it ended.
const RESULT_MARKS: [&str; 5] = ["*", "1-0", "0-1", "1/2-1/2", "½-½"];

pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

/// Splits off the word that `text` begins with. A pit and a direction typed apart are one word.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let word_len =
        |text: &str| text.find(|c| is_separator(c) || c == '{' || c == '[').unwrap_or(text.len());
    let (word, rest) = text.split_at(word_len(text));
    let next = rest.trim_start_matches([' ', '\t']);
    let next_len = word_len(next);
    if word.ends_with(|c: char| c.is_ascii_digit()) && Direction::parse(&next[..next_len]).is_some()
    {
        return text.split_at(text.len() - next.len() + next_len);
    }
    (word, rest)
}

/// The part of a word that should be a move; none if it is only a move number or a result.
pub(super) fn move_part(word: &str) -> Option<&str> {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_digits.trim_start_matches(['.', '…', ')', ':']);
    let rest = if after_number.len() < after_digits.len() { after_number } else { word };
    let rest = rest.trim_end_matches(['!', '?', '.']);
    (!rest.is_empty() && !RESULT_MARKS.contains(&rest)).then_some(rest)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter_map(move_part)
}

pub(super) fn begins_with_move(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.parse::<Move>().is_ok())
}

/// Whether the line looks like mistyped moves. Those must give an error, not pass for a title.
pub(super) fn resembles_moves(line: &str) -> bool {
    let is_digit = |c: char| c.is_numeric();
    line.starts_with(is_digit)
        || words(line).any(|word| {
            word.chars().count() <= 3 && word.contains(is_digit) && !word.chars().all(is_digit)
        })
}
