//! The tokens that begin with a digit: moves, move numbers, scores, dates and times.

use super::token::Kind;
use super::words::{self, TOWARDS, split_letters};
use crate::Direction;

/// Where in the text a number stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) begins_line: bool,
    pub(super) in_brackets: bool,
}

/// The token that folded text begins with, and the rest; none unless it begins with a digit.
pub(super) fn numeric(text: &str, place: Place) -> Option<(Kind<'_>, &str)> {
    let (number, rest) = digits(text, 1, usize::MAX)?;
    if let Some(rest) = draw(text) {
        return Some((Kind::Draw, rest));
    }
    if let Some(rest) = date(text).or_else(|| time(text)) {
        return Some((Kind::Stamp, rest));
    }
    if place.begins_line && is_numbered_with_arrows(text) {
        return Some((Kind::Mistyped, rest));
    }
    // "Năm 2026 phải thắng" has no move.
    if (number < 10 || !rest.starts_with(' '))
        && let Some((direction, rest)) = direction(rest)
    {
        return Some((Kind::Move { pit: number, direction }, rest));
    }
    score(text).or_else(|| move_number(number, rest, place)).or_else(|| {
        Some(match split_letters(rest) {
            ("", _) => (Kind::Number(number), rest),
            (letters, rest)
                if number >= 100 || ["st", "nd", "rd", "th", "h"].contains(&letters) =>
            {
                (Kind::Word(&text[..text.len() - rest.len()]), rest)
            }
            (_, rest) => (Kind::Mistyped, rest),
        })
    })
}

/// A number of so many digits at the start of `text`, and the rest.
pub(super) fn digits(text: &str, fewest: usize, most: usize) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (fewest..=most).contains(&digits.len()).then(|| (digits.parse().unwrap_or(u32::MAX), rest))
}

/// The direction that follows a pit: `R`, `-R`, ` ->` or ` sang phải`.
fn direction(mut text: &str) -> Option<(Direction, &str)> {
    loop {
        text = text.trim_start_matches([' ', '\t', '-', '=', '*', '_', '`']);
        if let Some(direction) = text.chars().next().and_then(words::arrow) {
            return Some((
                direction,
                text.trim_start_matches(|c| words::arrow(c) == Some(direction)),
            ));
        }
        let (word, rest) = split_letters(text);
        if !TOWARDS.contains(&word) {
            return Some((words::direction(word)?, rest));
        }
        text = rest;
    }
}

/// `rest`, unless it shows that the number before it is a pit or the start of a word.
pub(super) fn ends_number(rest: &str) -> Option<&str> {
    (!rest.starts_with(char::is_alphabetic) && direction(rest).is_none()).then_some(rest)
}

fn dash(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(' ').strip_prefix('-')?.trim_start_matches([' ', '-']))
}

fn draw(text: &str) -> Option<&str> {
    let both = |half| dash(text.strip_prefix(half)?)?.strip_prefix(half);
    let one = || text.strip_prefix("1/2").filter(|rest| rest.is_empty() || rest.starts_with('\n'));
    ["1/2", "0.5"].into_iter().find_map(both).or_else(one)
}

/// `1 → 3R` with `2 → 1R` below it, where the 1 and the 2 may be move numbers or pits.
fn is_numbered_with_arrows(text: &str) -> bool {
    let leads_to_move = |line: &str, number| {
        let after_arrow = line.strip_prefix(number).filter(|rest| {
            rest.trim_start_matches([' ', '-', '=']).starts_with(|c| words::arrow(c).is_some())
        });
        let (_, rest) = direction(after_arrow?)?;
        let (_, way) = digits(rest.trim_start_matches(' '), 1, 1)?;
        words::direction(split_letters(way.trim_start_matches(' ')).0)
    };
    leads_to_move(text, '1').is_some()
        && text.split_once('\n').is_some_and(|(_, below)| leads_to_move(below, '2').is_some())
}

/// `25/12`, `25.12.26` or `2026-12-25`.
fn date(text: &str) -> Option<&str> {
    let (first, rest) = digits(text, 1, 4)?;
    let mark = rest.chars().next().filter(|c| "/.-".contains(*c))?;
    let (second, rest) = digits(&rest[1..], 1, 2)?;
    let fewest = if first > 1000 { 1 } else { 2 };
    match rest.strip_prefix(mark).and_then(|third| digits(third, fewest, 4)) {
        Some((_, rest)) => Some(rest),
        None if mark == '/' && is_day_and_month(first, second) => ends_number(rest),
        None => None,
    }
}

pub(super) fn is_day_and_month(a: u32, b: u32) -> bool {
    (1..=12).contains(&a.min(b)) && a.max(b) <= 31
}

/// `10:32`, `10h32`, `10:32:05 PM` or `3 pm`.
pub(super) fn time(text: &str) -> Option<&str> {
    fn sixtieths(text: &str) -> Option<&str> {
        let (number, rest) = digits(text.strip_prefix([':', '.', 'h', 'g'])?, 2, 2)?;
        (number < 60).then_some(rest)
    }
    let (_, after_hour) = digits(text, 1, 2).filter(|&(hour, _)| hour < 24)?;
    let after_clock = sixtieths(after_hour).map(|rest| sixtieths(rest).unwrap_or(rest));
    let suffix = after_clock.unwrap_or(after_hour).trim_start_matches(' ');
    let halves = ["am", "pm", "a.m.", "p.m.", "sa", "ch"].iter();
    let mut after_half = halves.filter_map(|half| suffix.strip_prefix(half));
    after_half.find(|rest| !rest.starts_with(char::is_alphabetic)).or(after_clock)
}

/// `22-46`, `22 - 46` or `46:22`.
fn score(text: &str) -> Option<(Kind<'_>, &str)> {
    let (south, rest) = digits(text, 1, 3)?;
    let second = dash(rest).or_else(|| rest.strip_prefix(':'))?;
    let (north, rest) = digits(second, 1, 3)?;
    let is_stamp = date(second).or_else(|| time(second)).is_some();
    (!is_stamp).then_some((Kind::Score(south, north), ends_number(rest)?))
}

/// `1.`, `1)`, `1:` or `1...`; and first in a line, `1/`, `1 -` or a table's cell.
fn move_number(number: u32, text: &str, place: Place) -> Option<(Kind<'_>, &str)> {
    let is_mark = |c| c == '.' || c == ':' || c == ')' && !place.in_brackets;
    let text = text.trim_start_matches(['\\', '*', '_']);
    let mut rest = text.trim_start_matches(is_mark);
    if rest.len() == text.len() {
        let after_rule = text.trim_start_matches(' ').strip_prefix(['/', '-', '|', '\t']);
        rest = after_rule.filter(|_| place.begins_line)?;
        // Alone, the number is as likely to be a pit.
        digits(rest.trim_start_matches([' ', '\t', '*', '`']), 1, 1)?;
    }
    if number >= 1000
        && place.begins_line
        && !rest.trim_start_matches(' ').starts_with(char::is_numeric)
    {
        return None;
    }
    let marks = &text[..text.len() - rest.len()];
    let is_reply = marks.contains("..") || rest.trim_start_matches(' ').starts_with("..");
    Some((Kind::MoveNumber { number, is_reply, has_colon: marks.contains(':') }, rest))
}
