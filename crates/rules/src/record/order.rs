//! Checks that move numbers and speakers fit the order of the moves.

use alloc::vec::Vec;

use super::RecordErrorKind;
use super::error::Fault;
use super::fold::Span;
use super::parse::{Entry, Item};
use super::recorded::Recorded;
use crate::ParseMoveError;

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
    /// The game has no move yet.
    pub(super) fn new(game: &impl Recorded) -> Self {
        let first = game.has_usual_start().then_some(1);
        let within_round = (game.turn() > 0).then_some((game.players(), game.turn()));
        let ways = [(game.players(), 0), (1, 0)].into_iter().chain(within_round);
        Self(ways.map(|(plies, passed)| Numbering { plies, passed, first }).collect())
    }

    /// Whether the next move of the game may have this number.
    pub(super) fn allow(&mut self, number: u32, is_reply: bool, game: &impl Recorded) -> bool {
        let ply = game.moves().len();
        self.0.retain_mut(|way| {
            let first = i64::from(number) - ((ply + way.passed) / way.plies) as i64;
            *way.first.get_or_insert(first) == first
        });
        let may_be_reply = !ply.is_multiple_of(game.players()) || game.turn() > 0;
        !self.0.is_empty() && (may_be_reply || !is_reply)
    }
}

/// Whether the first of these entries numbers a game's first move, after so many plies of another.
pub(super) fn is_new_move_one(entries: &[Entry], plies: usize, players: usize) -> bool {
    let item = |index: usize| entries.get(index).map(|entry| &entry.item);
    // Some people give every player's first move the number 1.
    let is_reply = plies < players
        && matches!(item(2 * (players - plies)), Some(Item::MoveNumber { number: 2, .. }));
    matches!(item(0), Some(Item::MoveNumber { number: 1, is_reply: false }))
        && plies > 0
        && !is_reply
}

struct Speaker<'a> {
    name: &'a str,
    span: Span,
    is_label: bool,
}

/// Who has given the moves. One person may give them all; or each player gives their own.
///
/// Anything else may be a suggestion, a correction or another game, so it is refused.
pub(super) struct Speakers<'a> {
    /// Who gave each move of the last round, the latest first. Before any name is given, it is empty.
    recent: Vec<Option<&'a str>>,
    are_several: bool,
    /// Someone has given two moves running.
    has_repeated: bool,
    next: Option<Speaker<'a>>,
    /// The first prose since the last move or move number.
    remark: Option<Span>,
}

impl<'a> Speakers<'a> {
    pub(super) fn new(players: usize) -> Self {
        let recent = alloc::vec![None; players];
        Self { recent, are_several: false, has_repeated: false, next: None, remark: None }
    }

    pub(super) fn hear(&mut self, name: &'a str, is_label: bool, span: Span) {
        if !is_label && self.recent[0].is_some() {
            self.remark.get_or_insert(span.clone());
        }
        self.next = Some(Speaker { name, span, is_label });
    }

    /// A number that fits shows that the game goes on, whatever was said before it.
    pub(super) fn hear_number(&mut self) {
        self.remark = None;
        self.next.take_if(|next| !next.is_label && self.recent[0].is_some());
    }

    pub(super) fn hear_move<G: Recorded>(&mut self, game: &G, span: &Span) -> Result<(), Fault> {
        let (last, next) = (self.recent[0], self.next.take());
        let name = next.as_ref().map_or(last.unwrap_or_default(), |next| next.name);
        let is_other = last.is_some_and(|last| last != name);
        self.are_several |= is_other;
        self.has_repeated |= last == Some(name);

        let a_round_ago = self.recent.pop().flatten();
        let takes_turns = is_other
            && !self.has_repeated
            && !self.recent.contains(&Some(name))
            && a_round_ago.is_none_or(|earlier| earlier == name);
        self.recent.insert(0, Some(name));
        if let Some(remark) = self.remark.take()
            && (!takes_turns || last == Some(""))
        {
            return Err(Fault::new(remark, ParseMoveError::NoPit));
        }
        let label = next.filter(|next| next.is_label);
        let named = label.as_ref().and_then(|label| G::player_called(label.name));
        if self.are_several && !takes_turns || named.is_some_and(|named| named != game.turn()) {
            let start = label.map_or(span.start, |label| label.span.start);
            return Err(Fault::new(start..span.end, RecordErrorKind::OutOfTurn));
        }
        Ok(())
    }
}
