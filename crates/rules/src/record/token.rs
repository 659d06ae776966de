//! The tokenizer: from folded text to words, moves, tags and comments.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::RecordErrorKind;
use super::counts::{Counts, counts};
use super::error::Fault;
use super::fold::{Folded, Span, fold};
use super::numeric::{Place, digits, numeric};
use super::tag::{Quoting, Tag, TagReader};
use super::words::{self, GAMES, NUMBERED, RESULT_LABELS, SEATS, split_letters};
use crate::Direction;

/// Records for three and four have words of their own, such as `Seat 2` and `39-54-5`. In a record
/// for two, the same text means something else or nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Two,
    Ring,
}

pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) span: Span,
}

#[derive(PartialEq)]
pub(super) enum Kind<'a> {
    LineEnd,
    Tag(Box<Tag>, Quoting),
    /// In braces.
    Comment,
    /// In round brackets.
    Aside {
        has_move: bool,
    },
    /// The pit may be any number.
    Move {
        pit: u32,
        direction: Direction,
    },
    /// `3X` or `R3`.
    Mistyped,
    /// `is_reply` is for the dots of `1...`.
    MoveNumber {
        number: u32,
        is_reply: bool,
        has_colon: bool,
    },
    Score(u32, u32),
    /// A score for three or four.
    Counts(Counts),
    Draw,
    /// A date or a time.
    Stamp,
    /// `Ván 2`.
    Heading,
    Number(u32),
    Word(&'a str),
    Arrow(Direction),
    Colon,
    Sign,
}

impl Token<'_> {
    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move { .. })
    }

    pub(super) fn holds_move(&self) -> bool {
        matches!(self.kind, Kind::Move { .. } | Kind::Mistyped | Kind::Aside { has_move: true })
    }

    pub(super) fn is_result(&self) -> bool {
        matches!(self.kind, Kind::Score(..) | Kind::Counts(_) | Kind::Draw)
    }

    pub(super) fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = self.kind { Some(word) } else { None }
    }
}

pub(super) fn tokenize<'a>(
    folded: &'a Folded<'a>,
    dialect: Dialect,
) -> Result<Vec<Token<'a>>, Fault> {
    let mut lexer = Lexer {
        folded,
        dialect,
        tokens: Vec::new(),
        open_brackets: Vec::new(),
        tags: TagReader::default(),
        line_end: 0,
    };
    let mut rest = folded.text.as_str();
    while let Some(first) = rest.chars().next() {
        let (kind, after) = lexer.next(first, rest)?;
        let span = folded.origin(rest)..folded.origin(after);
        lexer.tokens.extend(kind.map(|kind| Token { kind, span }));
        rest = after;
    }
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    folded: &'a Folded<'a>,
    dialect: Dialect,
    tokens: Vec<Token<'a>>,
    /// The index in `tokens` of each `(` that is not closed yet.
    open_brackets: Vec<usize>,
    tags: TagReader,
    /// Where the line of the latest tag ends. It is looked for once, however many tags share it.
    line_end: usize,
}

impl<'a> Lexer<'a> {
    /// The token that `text` begins with, unless that is only ornament, and the rest.
    fn next(&mut self, first: char, text: &'a str) -> Result<(Option<Kind<'a>>, &'a str), Fault> {
        let place = Place {
            begins_line: self.tokens.last().is_none_or(|last| last.kind == Kind::LineEnd),
            in_brackets: !self.open_brackets.is_empty(),
        };
        let known = self.ring_counts(text).or_else(|| numeric(text, place));
        if let Some((kind, rest)) = known.or_else(|| word(text, self.dialect)) {
            return Ok((Some(kind), rest));
        }
        if let Some(rest) = ruled_line(text).filter(|_| place.begins_line) {
            return Ok((Some(Kind::Sign), rest));
        }
        if let Some(rest) = smiley(text).or_else(|| glyph(text)).or_else(|| fence(text)) {
            return Ok((None, rest));
        }
        let (start, rest) = (self.folded.origin(text), &text[first.len_utf8()..]);
        let kind = match first {
            '{' => return self.comment(start).map(|rest| (Some(Kind::Comment), rest)),
            '[' => return self.tag(start).map(|(kind, rest)| (Some(kind), rest)),
            '(' => {
                self.open_brackets.push(self.tokens.len());
                Some(Kind::Sign)
            }
            ')' => {
                self.close_bracket(self.folded.origin(rest));
                None
            }
            '\n' => Some(Kind::LineEnd),
            ':' => Some(Kind::Colon),
            _ => match words::arrow(first) {
                Some(direction) => Some(Kind::Arrow(direction)),
                None => (!words::is_ornament(first)).then_some(Kind::Sign),
            },
        };
        Ok((kind, rest))
    }

    fn ring_counts(&self, text: &'a str) -> Option<(Kind<'a>, &'a str)> {
        if self.dialect == Dialect::Two {
            return None;
        }
        let is_label = |word| word == "over" || RESULT_LABELS.contains(&word);
        // "Tỉ số:" has its label three tokens back.
        let before = self
            .tokens
            .iter()
            .rev()
            .take(3)
            .find(|token| !matches!(token.kind, Kind::Colon | Kind::Word("so")));
        let (counts, rest) = counts(text, before.and_then(Token::word).is_some_and(is_label))?;
        Some((Kind::Counts(counts), rest))
    }

    /// Makes one token of all since the last open bracket.
    fn close_bracket(&mut self, end: usize) {
        let Some(open) = self.open_brackets.pop() else { return };
        let span = self.tokens[open].span.start..end;
        let kind = match &self.tokens[open + 1..] {
            [Token { kind: Kind::Stamp, .. }] => Kind::Stamp,
            inside => Kind::Aside { has_move: inside.iter().any(Token::holds_move) },
        };
        self.tokens.truncate(open);
        self.tokens.push(Token { kind, span });
    }

    fn comment(&self, start: usize) -> Result<&'a str, Fault> {
        let text = &self.folded.source[start..self.folded.end()];
        // Only a plain brace is written, so only that closes what a plain brace has opened.
        let closers: &[char] = if text.starts_with('{') { &['}'] } else { &['}', '｝'] };
        let Some((_, rest)) = text.split_once(closers) else {
            let line = text.lines().next().unwrap_or(text);
            return Err(Fault::new(start..start + line.len(), RecordErrorKind::UnclosedComment));
        };
        Ok(self.folded.tail_from(self.folded.end() - rest.len()))
    }

    fn tag(&mut self, start: usize) -> Result<(Kind<'a>, &'a str), Fault> {
        let text = &self.folded.source[start..self.folded.end()];
        if self.line_end <= start {
            self.line_end = start + text.find('\n').unwrap_or(text.len());
            self.tags = TagReader::default();
        }
        let line = &self.folded.source[start..self.line_end];
        let Some((tag, quoting, rest)) = self.tags.read(line) else {
            return Err(Fault::new(start..self.line_end, RecordErrorKind::MalformedTag));
        };
        let is_stamp =
            quoting == Quoting::Bare && is_stamp(&fold(&line[..line.len() - rest.len()]));
        let kind = if is_stamp { Kind::Stamp } else { Kind::Tag(Box::new(tag), quoting) };
        Ok((kind, self.folded.tail_from(self.line_end - rest.len())))
    }
}

/// `[25/12/2026, 10:32]`.
fn is_stamp(bracketed: &str) -> bool {
    let mut text = bracketed.trim_start_matches(['[', ' ']);
    while let Some((Kind::Stamp, rest)) = numeric(text, Place::default()) {
        text = rest.trim_start_matches([' ', ',', '-']);
        if text == "]" {
            return true;
        }
    }
    false
}

/// A word, with the number that belongs to it in `Ván #2`, `Lớp 5A`, `U12` or `#1`.
fn word(text: &str, dialect: Dialect) -> Option<(Kind<'_>, &str)> {
    let whole = |rest: &str| Kind::Word(&text[..text.len() - rest.len()]);
    let (word, rest) = split_letters(text);
    let after_gap = match word {
        "" => rest.strip_prefix('#')?,
        _ => rest.trim_start_matches([' ', '#', ':']),
    };
    let after_gap = after_gap.strip_prefix("so ").unwrap_or(after_gap);
    let gap = &rest[..rest.len() - after_gap.len()];
    let Some((number, after_number)) = numeric(after_gap, Place::default()) else {
        return (!word.is_empty()).then_some((Kind::Word(word), rest));
    };
    let after_digits = after_gap.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_count = match number {
        Kind::Number(_) => true,
        Kind::MoveNumber { .. } => !gap.contains(':'),
        // "Ván 1 phải thắng" is a title.
        Kind::Move { .. } => {
            GAMES.contains(&word) && !gap.contains(':') && after_digits.starts_with(' ')
        }
        _ => false,
    };
    let is_seat = dialect == Dialect::Ring && SEATS.contains(&word);
    Some(match word {
        _ if is_count && GAMES.contains(&word) => (Kind::Heading, after_digits),
        _ if is_count && (word.is_empty() || is_seat || NUMBERED.contains(&word)) => {
            (whole(after_digits), after_digits)
        }
        _ if number == Kind::Mistyped && NUMBERED.contains(&word) => {
            (whole(after_number), after_number)
        }
        "" => return None,
        _ if gap.is_empty() && words::direction(word).is_some() => (Kind::Mistyped, after_digits),
        _ => (Kind::Word(word), rest),
    })
}

/// The end of a line such as `-----`, which may part two games.
fn ruled_line(text: &str) -> Option<&str> {
    ["---\n", "===\n", "___\n", "***\n"].iter().any(|end| text.starts_with(end)).then(|| &text[3..])
}

/// `:(` opens no bracket.
fn smiley(text: &str) -> Option<&str> {
    let mouth = text.strip_prefix([':', '='])?;
    let rest = mouth.strip_prefix('(')?.trim_start_matches('(');
    (rest.is_empty() || rest.starts_with([' ', '\n'])).then_some(rest)
}

/// `$1`, which is how chess programs write `!`.
fn glyph(text: &str) -> Option<&str> {
    let (_, rest) = digits(text.strip_prefix('$')?, 1, 3)?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// The start of a block of code in Markdown, with the name of its language.
fn fence(text: &str) -> Option<&str> {
    let (language, rest) = split_letters(text.strip_prefix("```").or(text.strip_prefix("~~~"))?);
    let is_known = ["", "text", "txt", "plain", "plaintext", "pgn", "oaq"].contains(&language);
    (is_known && (rest.is_empty() || rest.starts_with('\n'))).then_some(rest)
}
