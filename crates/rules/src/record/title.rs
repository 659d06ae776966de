//! The lines above a `Rules` tag, which may hold anything.
//!
//! Every written record has its title there. What counts as a line of it must therefore never
//! narrow, or a stored file would no longer open.

use super::decode::is_blank;
use super::tag::{RULES, TagReader};
use crate::Move;

/// The length of the title, if the first tag is `Rules` and only a title stands above it.
pub(super) fn above_rules_tag(text: &str) -> Option<usize> {
    let mut len = 0;
    for whole_line in text.split_inclusive('\n') {
        let line = whole_line.trim_matches(is_blank);
        if line.starts_with('[') {
            let (tag, ..) = TagReader::default().read(line)?;
            return tag.is_called(RULES).then_some(len);
        }
        if !can_be_title(line) {
            return None;
        }
        len += whole_line.len();
    }
    None
}

/// Whether this trimmed text, written above a `Rules` tag, is read back as one line of the title.
pub(super) fn can_be_title(line: &str) -> bool {
    let is_markup = line.starts_with(['[', '{']) || ends_as_tag(line);
    !(is_markup || line.contains('\n') || begins_with_plain_move(line))
}

/// A tag that has lost its `[` is not a title: skipping it could change the game.
pub(super) fn ends_as_tag(line: &str) -> bool {
    line.ends_with("\"]") || line.ends_with("”]")
}

/// Whether the first word, after any move numbers and results, is a move such as `3R`.
fn begins_with_plain_move(line: &str) -> bool {
    let words = line.split(|c| is_blank(c) || c == ',' || c == ';').map(|word| {
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let after_number = after_digits.trim_start_matches(['.', '…', ')', ':']);
        let rest = if after_number.len() < after_digits.len() { after_number } else { word };
        rest.trim_end_matches(['!', '?', '.'])
    });
    let mut words = words.filter(|word| !["", "*", "1-0", "0-1", "1/2-1/2", "½-½"].contains(word));
    words.next().is_some_and(|word| word.parse::<Move>().is_ok())
}
