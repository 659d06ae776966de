//! Tells the words that may stand among moves from prose, and prose from mistyped moves.

use super::token::{Kind, Token};
use super::words::{self, FILLERS, TOWARDS};
use crate::Direction;

/// A speaker's name has at most so many tokens.
const LONGEST_LABEL: usize = 10;
/// A pit and a direction with fewer tokens than this between them may be meant as a move.
const REACH: usize = 4;

/// Whether the token says nothing in a line of moves. An arrow there is a bullet or a separator.
pub(super) fn is_filler(token: &Token) -> bool {
    matches!(token.kind, Kind::Stamp | Kind::Colon | Kind::Arrow(Direction::Right))
        || token.word().is_some_and(|word| FILLERS.contains(&word))
}

/// The number of tokens in the `Lan:` or `South` that these begin with.
pub(super) fn label_len(tokens: &[Token]) -> Option<usize> {
    if let [first, second, ..] = tokens
        && first
            .word()
            .is_some_and(|word| words::side(word).is_some() || words::seat(word).is_some())
        && second.is_move()
    {
        return Some(1);
    }
    for (index, token) in tokens.iter().enumerate().take(LONGEST_LABEL) {
        match token.kind {
            Kind::Colon | Kind::MoveNumber { has_colon: true, .. } if index > 0 => {
                return Some(index + 1);
            }
            Kind::Move { .. } | Kind::MoveNumber { .. } => break,
            _ => {}
        }
    }
    None
}

/// What is said in a line, without the speaker's name.
pub(super) fn said<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &tokens[label_len(tokens).unwrap_or(0)..]
}

/// A token of some prose that may be meant as a move, or as part of one.
pub(super) fn suspect<'t, 'a>(tokens: &'t [Token<'a>], after_moves: bool) -> Option<&'t Token<'a>> {
    // Once the game has begun, moves in round brackets are a variation.
    let is_variation = |token: &Token| after_moves && matches!(token.kind, Kind::Aside { .. });
    let move_like = tokens.iter().find(|token| token.holds_move() && !is_variation(token));
    let digit = tokens.iter().find(|token| is_digit(token)).filter(|_| after_moves);
    move_like.or(digit).or_else(|| pit_near_direction(tokens)).or_else(|| half_a_move(said(tokens)))
}

fn is_digit(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(0..10))
}

fn is_direction(token: &Token) -> bool {
    matches!(token.kind, Kind::Arrow(_)) || token.word().is_some_and(words::resembles_direction)
}

/// "phải 3", "3 rigth", "3. R" or "ô ba sang phải".
fn pit_near_direction<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let is_word_for_it = |token: &Token| token.word().is_some() && is_direction(token);
    let is_spelt_out = |token: &Token| {
        token.word().is_some_and(|word| word.len() > 1 && words::direction(word).is_some())
    };
    let found = tokens.iter().enumerate().find(|&(index, token)| {
        let (before, after) = (&tokens[index.saturating_sub(REACH)..index], &tokens[index + 1..]);
        let leads_on = |next: &&Token| next.word().is_some_and(|word| TOWARDS.contains(&word));
        let next = || after.iter().take(REACH).find(|next| !leads_on(next));
        match token.kind {
            Kind::Number(0..10) => {
                let mut near = before.iter().chain(after.iter().take(REACH));
                before.last().into_iter().chain(next()).any(is_word_for_it)
                    || near.any(is_spelt_out)
            }
            Kind::MoveNumber { .. } => next().is_some_and(is_direction),
            Kind::Word(word) if words::is_number(word) => {
                next().and_then(Token::word).and_then(words::direction).is_some()
            }
            _ => false,
        }
    });
    found.map(|(_, token)| token)
}

/// A line that says little more than a pit or a direction: "ô 3", "3 rechts", "phải" or "lR".
fn half_a_move<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let is_beside = |token: &Token| matches!(token.kind, Kind::Heading | Kind::MoveNumber { .. });
    let mut content = tokens.iter().filter(|token| !is_filler(token) && !is_beside(token));
    let first = content.next()?;
    let is_half = if is_digit(first) {
        let has_year = content.clone().any(|token| matches!(token.kind, Kind::Number(1000..)));
        let word_count = content.clone().filter_map(Token::word).count();
        !has_year && (word_count < 2 || content.any(is_digit))
    } else {
        let has_letter_for_pit = |word: &str| {
            matches!(word.as_bytes(), [b'i' | b'l' | b's' | b'z', b'r' | b'l' | b'p' | b't'])
        };
        let is_word = |word| words::direction(word).is_some() || has_letter_for_pit(word);
        content.next().is_none()
            && (first.word().is_some_and(is_word) || matches!(first.kind, Kind::Arrow(_)))
    };
    is_half.then_some(first)
}
