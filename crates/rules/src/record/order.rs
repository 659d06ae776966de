//! Checks that move numbers and speakers fit the order of the moves.

use alloc::vec::Vec;

use super::RecordErrorKind;
use super::error::Fault;
use super::fold::Span;
use super::parse::{Entry, Item};
use super::words;
use crate::{Game, ParseMoveError, Position, Side};

/// A way to number moves: one number for so many plies, of which some have passed at the start.
struct Numbering {
    plies: usize,
    passed: usize,
    /// The first number. A game from a position may begin with any.
    first: Option<i64>,
}

/// The ways to number the moves that fit every number so far.
pub(super) struct Numbers(Vec<Numbering>);

impl Numbers {
    pub(super) fn new(start: &Position) -> Self {
        let first = (*start == Position::start(start.rules())).then_some(1);
        let north_first = (start.turn() == Side::North).then_some((2, 1));
        let ways = [(2, 0), (1, 0)].into_iter().chain(north_first);
        Self(ways.map(|(plies, passed)| Numbering { plies, passed, first }).collect())
    }

    /// Whether the next move of the game may have this number.
    pub(super) fn allow(&mut self, number: u32, is_reply: bool, game: &Game) -> bool {
        let ply = game.moves().len();
        self.0.retain_mut(|way| {
            let first = i64::from(number) - ((ply + way.passed) / way.plies) as i64;
            *way.first.get_or_insert(first) == first
        });
        let may_be_reply = ply % 2 == 1 || game.position().turn() == Side::North;
        !self.0.is_empty() && (may_be_reply || !is_reply)
    }
}

/// Whether the first of these entries numbers a game's first move, after so many plies of another.
pub(super) fn is_new_move_one(entries: &[Entry], plies: usize) -> bool {
    let item = |index: usize| entries.get(index).map(|entry| &entry.item);
    // Some people give both sides' first moves the number 1.
    let is_reply = plies == 1 && matches!(item(2), Some(Item::MoveNumber { number: 2, .. }));
    matches!(item(0), Some(Item::MoveNumber { number: 1, is_reply: false }))
        && plies > 0
        && !is_reply
}

struct Speaker<'a> {
    name: &'a str,
    span: Span,
    is_label: bool,
}

/// Who has given the moves. One person may give them all; of two, each moves for one side.
///
/// Anything else may be a suggestion, a correction or another game, so it is refused.
#[derive(Default)]
pub(super) struct Speakers<'a> {
    /// Who gave the last move but one, and the last. Before any name is given, it is empty.
    recent: [Option<&'a str>; 2],
    are_two: bool,
    next: Option<Speaker<'a>>,
    /// The first prose since the last move or move number.
    remark: Option<Span>,
}

impl<'a> Speakers<'a> {
    pub(super) fn hear(&mut self, name: &'a str, is_label: bool, span: Span) {
        if !is_label && self.recent[1].is_some() {
            self.remark.get_or_insert(span.clone());
        }
        self.next = Some(Speaker { name, span, is_label });
    }

    /// A number that fits shows that the game goes on, whatever was said before it.
    pub(super) fn hear_number(&mut self) {
        self.remark = None;
        self.next.take_if(|next| !next.is_label && self.recent[1].is_some());
    }

    pub(super) fn hear_move(&mut self, side: Side, span: &Span) -> Result<(), Fault> {
        let ([earlier, last], next) = (self.recent, self.next.take());
        let name = next.as_ref().map_or(last.unwrap_or_default(), |next| next.name);
        let is_other = last.is_some_and(|last| last != name);
        self.are_two |= is_other;
        self.recent = [last, Some(name)];

        let takes_turns = is_other && earlier.is_none_or(|earlier| earlier == name);
        if let Some(remark) = self.remark.take()
            && (!takes_turns || last == Some(""))
        {
            return Err(Fault::new(remark, ParseMoveError::NoPit));
        }
        let label = next.filter(|next| next.is_label);
        let named_side = label.as_ref().and_then(|label| words::side(label.name));
        if self.are_two && !takes_turns || named_side.is_some_and(|named| named != side) {
            let start = label.map_or(span.start, |label| label.span.start);
            return Err(Fault::new(start..span.end, RecordErrorKind::OutOfTurn));
        }
        Ok(())
    }
}
