//! The parser: sorts each line into moves or prose, and lists what the record says.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::RecordErrorKind;
use super::choice;
use super::claim::{self, Claim};
use super::decode::is_blank;
use super::error::Fault;
use super::fold::{Folded, Span, fold};
use super::numeric::is_day_and_month;
use super::prose::{self, is_filler};
use super::tag::{Quoting, Tag};
use super::title::ends_as_tag;
use super::token::{Dialect, Kind, Token, tokenize};
use super::words::{RESTARTS, RESULTS, Words};
use crate::{Move, ParseMoveError};

/// These are tags even with no quotes, below the moves, or with moves in their value.
const KNOWN_TAGS: &[&str] = &[
    "position",
    "south",
    "north",
    "computer",
    "swap",
    "headstart",
    "termination",
    "result",
    "undone",
    "opening",
];

pub(super) struct Entry {
    pub(super) item: Item,
    pub(super) span: Span,
}

pub(super) enum Item {
    Tag(Tag),
    /// In braces.
    Comment,
    /// In round brackets.
    Aside,
    /// A line of the title, or a remark. `said` leaves out the speaker and the time.
    Prose {
        said: Span,
    },
    /// Who makes the next moves, or a line of prose that may be their name.
    Speaker {
        name: String,
        is_label: bool,
    },
    Move(Move),
    MoveNumber {
        number: u32,
        is_reply: bool,
    },
    Claim(Claim),
    /// What follows may be another game.
    Heading,
}

impl Entry {
    pub(super) fn is_move(&self) -> bool {
        matches!(self.item, Item::Move(_))
    }
}

pub(super) fn parse(text: &str, part: Span, dialect: Dialect) -> Result<Vec<Entry>, Fault> {
    let mut parser =
        Parser { text, dialect, entries: Vec::new(), has_moves: false, brackets_moves: false };
    let folded = Folded::new(text, part.clone());
    let (mut line, mut start) = (Vec::new(), part.start);
    for token in tokenize(&folded, dialect)? {
        if !matches!(token.kind, Kind::LineEnd | Kind::Comment | Kind::Tag(..)) {
            line.push(token);
            continue;
        }
        parser.line(&line, start..token.span.start)?;
        line.clear();
        start = token.span.end;
        match token.kind {
            Kind::Comment => parser.push(Item::Comment, token.span),
            Kind::Tag(tag, quoting) => parser.tag(*tag, quoting, token.span)?,
            _ => {}
        }
    }
    parser.line(&line, start..part.end)?;
    Ok(parser.entries)
}

/// What stands between the brackets or braces at the ends of `span`.
pub(super) fn inside(text: &str, span: &Span) -> Span {
    let bracketed = &text[span.clone()];
    let close = bracketed.rfind(['}', '｝', ')', '）', ']', '］', '】']).unwrap_or(bracketed.len());
    let open = bracketed.chars().next().map_or(0, char::len_utf8).min(close);
    span.start + open..span.start + close
}

struct Parser<'a> {
    text: &'a str,
    dialect: Dialect,
    entries: Vec<Entry>,
    has_moves: bool,
    /// The first move was in round brackets, so a later one there may be no variation.
    brackets_moves: bool,
}

impl Parser<'_> {
    fn push(&mut self, item: Item, span: Span) {
        self.entries.push(Entry { item, span });
    }

    /// A line, or the part of it between tags and comments.
    fn line(&mut self, tokens: &[Token], span: Span) -> Result<(), Fault> {
        let is_numbers =
            |token: &Token| matches!(token.kind, Kind::MoveNumber { .. }) || token.is_result();
        let is_no_title = self.has_moves || tokens.iter().any(is_numbers);
        match *tokens {
            [] => Ok(()),
            [Token { kind: Kind::Aside { has_move: true }, ref span }] if !self.has_moves => {
                self.bracketed_moves(&tokens[0], span)
            }
            [ref token] if !self.has_moves && may_be_date(token) => {
                self.push(Item::Prose { said: span.clone() }, span);
                Ok(())
            }
            _ if tokens.iter().any(Token::is_move) => self.moves(tokens),
            _ if is_no_title && tokens.iter().all(fits_among_moves) => self.moves(tokens),
            _ => self.prose(tokens, span),
        }
    }

    /// Brackets round the first moves are no variation, as there is nothing yet to vary.
    fn bracketed_moves(&mut self, aside: &Token, span: &Span) -> Result<(), Fault> {
        let folded = Folded::new(self.text, inside(self.text, span));
        let tokens = tokenize(&folded, self.dialect)?;
        if !tokens.iter().all(fits_among_moves) {
            return Err(not_a_move(aside));
        }
        self.brackets_moves = true;
        self.moves(&tokens)
    }

    fn moves(&mut self, mut tokens: &[Token]) -> Result<(), Fault> {
        while let [token, ..] = tokens {
            let len = if fits_among_moves(token) {
                self.among_moves(token)?;
                1
            } else if let Some(len) = prose::label_len(tokens) {
                self.label(&tokens[..len])?;
                len
            } else if !tokens.iter().any(Token::is_move) && self.words(tokens).has_any(RESULTS) {
                return self.prose(tokens, span_of(tokens));
            } else {
                return Err(not_a_move(token));
            };
            tokens = &tokens[len..];
        }
        Ok(())
    }

    fn among_moves(&mut self, token: &Token) -> Result<(), Fault> {
        let item = match token.kind {
            Kind::Move { pit, direction } => {
                self.has_moves = true;
                let mv = u8::try_from(pit).ok().and_then(|pit| Move::new(pit, direction));
                let cause = || ParseMoveError::NoSuchPit(pit.to_string());
                Item::Move(mv.ok_or_else(|| Fault::new(token.span.clone(), cause()))?)
            }
            Kind::Aside { has_move: true } if !self.has_moves || self.brackets_moves => {
                return Err(not_a_move(token));
            }
            Kind::Aside { .. } => Item::Aside,
            Kind::MoveNumber { number, is_reply, .. } => Item::MoveNumber { number, is_reply },
            Kind::Score(south, north) => Item::Claim(Claim::Score { south, north }),
            Kind::Counts(counts) => Item::Claim(Claim::Seats { counts, in_order: true }),
            Kind::Draw => Item::Claim(Claim::Winner(None)),
            Kind::Heading => {
                self.push(Item::Heading, token.span.clone());
                Item::Prose { said: token.span.clone() }
            }
            _ => return Ok(()),
        };
        self.push(item, token.span.clone());
        Ok(())
    }

    /// The `Lan:` before a move. One that is more than a name is kept.
    fn label(&mut self, tokens: &[Token]) -> Result<(), Fault> {
        if let Some(token) = prose::suspect(&tokens[..tokens.len().max(2) - 1], false) {
            return Err(not_a_move(token));
        }
        let is_remark = |token: &Token| {
            matches!(token.kind, Kind::Aside { .. } | Kind::Heading) || token.is_result()
        };
        if tokens.iter().any(is_remark) {
            self.prose(tokens, span_of(tokens))?;
        }
        self.push(Item::Speaker { name: self.name(tokens), is_label: true }, span_of(tokens));
        Ok(())
    }

    fn prose(&mut self, tokens: &[Token], span: Span) -> Result<(), Fault> {
        if ends_as_tag(self.text[span.clone()].trim_end_matches(is_blank)) {
            return Err(Fault::new(span, RecordErrorKind::MalformedTag));
        }
        let (said, words) = (prose::said(tokens), self.words(tokens));
        // The 5 of `quan=5` is no pit.
        let is_choice = choice::is_plain_choice(&self.text[span_of(without_stamps(tokens))]);
        if !is_choice && let Some(token) = prose::suspect(tokens, self.has_moves) {
            return Err(not_a_move(token));
        }
        // `Lan:` before a tag, as a chat quotes it, is no title.
        if said.is_empty() && self.text[span.end..].starts_with('[') {
            return Ok(());
        }
        if tokens.iter().any(|token| token.kind == Kind::Heading) || words.has_any(RESTARTS) {
            self.push(Item::Heading, span_of(tokens));
        }
        self.push(Item::Prose { said: span_of(without_stamps(said)) }, span.clone());
        // A title may hold the score of a match, or a date.
        if self.has_moves || words.has_any(RESULTS) {
            for claim in claim::in_words(said) {
                self.push(Item::Claim(claim), span_of(tokens));
            }
        }
        self.push(Item::Speaker { name: self.name(tokens), is_label: false }, span_of(tokens));
        Ok(())
    }

    fn tag(&mut self, tag: Tag, quoting: Quoting, span: Span) -> Result<(), Fault> {
        let name = fold(&tag.name);
        let is_known = KNOWN_TAGS.contains(&&*name) || name.starts_with("round") && name != "round";
        if quoting == Quoting::Bare && !is_known && !choice::names_rules(&name) {
            let folded = Folded::new(self.text, inside(self.text, &span));
            let tokens = tokenize(&folded, self.dialect)?;
            let is_score = matches!(&tokens[..], [token] if token.is_result());
            if self.has_moves || is_score {
                return self.prose(&tokens, span);
            }
            if tokens.iter().any(Token::is_move) || tokens.first().is_some_and(Token::holds_move) {
                return Err(Fault::new(span, RecordErrorKind::MalformedTag));
            }
        }
        self.push(Item::Tag(tag), span);
        Ok(())
    }

    fn words(&self, tokens: &[Token]) -> Words {
        Words::of(&fold(&self.text[span_of(tokens)]))
    }

    fn name(&self, tokens: &[Token]) -> String {
        let named = tokens.iter().filter(|token| token.kind != Kind::Stamp);
        let parts: Vec<_> = named.map(|token| &self.text[token.span.clone()]).collect();
        Words::of(&fold(&parts.join(" "))).as_str().into()
    }
}

fn fits_among_moves(token: &Token) -> bool {
    use Kind::{Aside, Heading, Move, MoveNumber};
    matches!(token.kind, Move { .. } | MoveNumber { .. } | Aside { .. } | Heading)
        || token.is_result()
        || is_filler(token)
}

fn may_be_date(token: &Token) -> bool {
    match token.kind {
        Kind::Score(a, b) => is_day_and_month(a, b),
        Kind::Counts(counts) => counts.may_be_date(),
        _ => false,
    }
}

fn not_a_move(token: &Token) -> Fault {
    let cause = match token.kind {
        Kind::Number(1..=5) => ParseMoveError::NoDirection,
        _ => ParseMoveError::NoPit,
    };
    Fault::new(token.span.clone(), cause)
}

fn span_of(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

fn without_stamps<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while let [Token { kind: Kind::Stamp, .. }, rest @ ..]
    | [rest @ .., Token { kind: Kind::Stamp, .. }] = tokens
    {
        tokens = rest;
    }
    tokens
}
