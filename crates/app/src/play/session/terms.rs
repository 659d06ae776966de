//! The terms of a game, and the ways in which it can end.

use oanquan_engine::Stakes;
use oanquan_rules::{Game, Side, Termination, Terms, Verdict};

use super::{RESULT_TAG, SIDE_NAMES, Session, side_named};
use crate::play::tags::Tagged;
use crate::play::{Agreement, Seat};

/// The swap was taken. The record holds the game with the board turned, so that nobody changes seats.
const SWAPPED_TAG: &str = "Swapped";
/// There are no hints and no undo.
const STRICT_TAG: &str = "NoHelp";
/// The game is played for no star.
const FRIENDLY_TAG: &str = "Friendly";
/// The coach sits in.
const COACH_TAG: &str = "Coach";
/// The side that has offered to count now, and awaits the answer.
const OFFER_TAG: &str = "CountOffered";

impl Session {
    pub(super) fn write_terms(&mut self, agreement: Agreement) {
        if agreement.length.is_none() {
            self.record.set_terms(agreement.terms);
        }
        self.set_flag(STRICT_TAG, agreement.is_strict || agreement.seats.has_friend());
        self.set_flag(FRIENDLY_TAG, agreement.is_friendly);
    }

    pub(crate) fn terms(&self) -> Terms {
        self.record.terms().ok().filter(|_| self.in_match.is_none()).unwrap_or_default()
    }

    /// The name of a tag that seems to say how the game was agreed or ended, but cannot be read.
    pub(crate) fn unread_tag(&self) -> Option<&'static str> {
        let mut without_swap = self.record.clone();
        without_swap.remove_tag("Swap");
        match (self.record.terms(), without_swap.terms(), self.record.termination()) {
            (_, Err(_), _) => Some("HeadStart"),
            (Err(_), ..) => Some("Swap"),
            (.., Err(_)) => Some("Termination"),
            _ => None,
        }
    }

    /// What the computer plays for, and a review reckons with.
    pub(crate) fn stakes(&self) -> Stakes {
        let mut terms = self.terms();
        terms.swap &= !self.was_swapped();
        Stakes::new(terms, self.standing())
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.has_flag(STRICT_TAG)
    }

    /// Whether the coach may be asked to come or go. A lesson's game has the coach throughout.
    pub(crate) fn may_call_coach(&self) -> bool {
        let is_against_computer =
            self.seats.lone_person().is_some_and(|side| self.computer(side.opponent()).is_some());
        is_against_computer && !self.is_strict() && self.lesson().is_none()
    }

    pub(crate) fn has_coach(&self) -> bool {
        self.lesson().is_some() || self.may_call_coach() && self.has_flag(COACH_TAG)
    }

    /// The game stays a helped one when the coach leaves.
    pub(in crate::play) fn seat_coach(&mut self, sits_in: bool) {
        if self.has_coach() || sits_in {
            self.note_help();
        }
        self.set_flag(COACH_TAG, sits_in);
    }

    /// A round of a match stands once it is over, as fields have changed hands by it.
    pub(crate) fn allows_undo(&self) -> bool {
        !(self.is_strict() || self.in_match.is_some() && self.is_over())
    }

    /// Whether the engine's verdicts must wait, as they would be help where none is allowed.
    pub(crate) fn is_sealed(&self) -> bool {
        let is_open = if self.seats.has_friend() { self.is_finished() } else { self.is_over() };
        self.is_strict() && !is_open
    }

    pub(in crate::play) fn is_friendly(&self) -> bool {
        self.has_flag(FRIENDLY_TAG)
    }

    pub(crate) fn make_friendly(&mut self) {
        self.set_flag(FRIENDLY_TAG, true);
    }

    /// The same game, with hints and undo.
    pub(crate) fn relaxed(mut self) -> Self {
        self.set_flag(STRICT_TAG, false);
        self
    }

    pub(crate) fn was_swapped(&self) -> bool {
        self.has_flag(SWAPPED_TAG) && self.terms().swap
    }

    /// Whether the side to move may take the opener's place instead of moving.
    pub(crate) fn may_swap(&self) -> bool {
        self.stakes().terms.swap && self.game().moves().len() == 1 && !self.is_over()
    }

    pub(in crate::play) fn swap(&mut self) {
        self.set_game(self.game().turned());
        self.set_flag(SWAPPED_TAG, true);
    }

    /// The same players, going on from another state of the game: which is help. The swap is taken
    /// back with the first move.
    pub(crate) fn going_on_from(&self, mut game: Game) -> Self {
        let mut session = self.clone();
        if game.moves().is_empty() && self.was_swapped() {
            game = game.turned();
            session.set_flag(SWAPPED_TAG, false);
        }
        session.set_game(game);
        session.note_help();
        session
    }

    pub(crate) fn termination(&self) -> Option<Termination> {
        self.record.termination().ok().flatten().filter(|_| !self.game().is_over())
    }

    /// Ends the game off the board.
    pub(in crate::play) fn terminate(&mut self, termination: Termination) {
        self.withdraw_offer();
        self.remove_tag(RESULT_TAG);
        self.record.set_termination(Some(termination));
    }

    /// The sides that may resign now. A game by message is resigned in place of a move, so that no
    /// two messages can cross. A lesson's game is played to its end.
    pub(crate) fn may_resign(&self) -> impl Iterator<Item = Side> + use<> {
        let is_open = if self.seats.has_friend() { self.awaits_person() } else { !self.is_over() };
        let is_coached = self.lesson().is_some();
        self.seats.people().filter(move |_| is_open && !is_coached)
    }

    /// Whether two people at this device could agree to count now.
    pub(crate) fn may_agree(&self) -> bool {
        self.seats.people().count() == 2 && !self.is_over()
    }

    /// Whether the person who has just moved could offer a friend to count now.
    pub(crate) fn may_offer(&self) -> bool {
        let awaits_friend =
            self.side_to_move().is_some_and(|side| self.seats[side] == Seat::Friend);
        awaits_friend && !self.game().moves().is_empty() && self.offer().is_none()
    }

    pub(crate) fn offer(&self) -> Option<Side> {
        side_named(self.tag(OFFER_TAG)?)
    }

    pub(in crate::play) fn set_offer(&mut self, side: Side) {
        self.set_tag(OFFER_TAG, Some(SIDE_NAMES[side]));
    }

    pub(super) fn withdraw_offer(&mut self) {
        if self.offer().is_some() {
            self.remove_tag(OFFER_TAG);
        }
    }

    /// Who has won the game or the round and by what count, once it is over.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.game(), self.terms(), self.termination())
    }

    /// Whether the game on the board is over. A match may have more rounds to come.
    pub(crate) fn is_over(&self) -> bool {
        self.game().is_over() || self.termination().is_some()
    }
}
