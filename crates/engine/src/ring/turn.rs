//! The summary of a turn, as the animals need it.
//!
//! A habit looks at every other seat alike: a reply is a move of any of them, as if it were next.

use std::iter::successors;

use oanquan_rules::ring::{Game, Pit, Position, Seat, Step};
use oanquan_rules::{Move, Rules};

use super::eval::{MAX_SEATS, rivals};
use crate::animal::turn::AnyTurn;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    mover: Seat,
    after: Position,
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    drops: u32,
    points: i32,
    captures: u32,
    takes_quan_or_heap: bool,
    dan_from_rows: [u8; MAX_SEATS],
    refilled: Option<Seat>,
}

impl Totals {
    fn add(&mut self, step: Step, rules: Rules) {
        match step {
            Step::Lift { dan, .. } | Step::Relay { dan, .. } => self.drops += u32::from(dan),
            Step::Capture { pit, stones, .. } => {
                self.captures += 1;
                self.points += rules.points(stones);
                if pit.is_quan_pit() {
                    self.takes_quan_or_heap |= stones.quan > 0 || rules.all_stones().quan == 0;
                } else {
                    self.dan_from_rows[pit.seat().index()] += stones.dan;
                }
            }
            Step::Refill { seat } => self.refilled = Some(seat),
            _ => {}
        }
    }
}

impl Turn {
    /// The board that it leaves with each seat to move in turn, for one round or to the game's end.
    fn round(&self) -> impl Iterator<Item = Position> + use<> {
        successors(Some(self.after), |position| (!position.is_over()).then(|| position.passed()))
            .take(self.after.players().count())
    }
}

/// Every turn in a position that the caller does not keep.
fn turns_in(position: Position) -> impl Iterator<Item = Turn> {
    position.legal_moves().filter_map(move |mv| Turn::of(&position, mv))
}

impl AnyTurn for Turn {
    type Game = Game;
    type Position = Position;

    fn of(position: &Position, mv: Move) -> Option<Self> {
        let (mut totals, rules) = (Totals::default(), position.rules().base());
        let after = position.play_observed(mv, |step| totals.add(step, rules)).ok()?;
        Some(Self { mover: position.turn(), after, totals })
    }

    #[cfg(any(test, feature = "cli"))]
    fn all(position: &Position) -> impl Iterator<Item = Self> {
        turns_in(*position)
    }

    fn drops(&self) -> u32 {
        self.totals.drops
    }

    fn points(&self) -> i32 {
        self.totals.points
    }

    fn captures(&self) -> u32 {
        self.totals.captures
    }

    fn takes_quan_or_heap(&self) -> bool {
        self.totals.takes_quan_or_heap
    }

    fn largest_pit(&self) -> u8 {
        Pit::row(self.mover).into_iter().map(|pit| self.after.pit(pit).dan).max().unwrap_or(0)
    }

    fn pits_starved(&self) -> usize {
        let pits = rivals(self.after.players(), self.mover).flat_map(Pit::row);
        let was_refilled = |pit: Pit| self.totals.refilled == Some(pit.seat());
        pits.filter(|&pit| was_refilled(pit) || self.after.pit(pit).is_empty()).count()
    }

    fn ends(&self, game: &Game) -> bool {
        self.after.is_over() || game.occurrences(&self.after) + 1 >= Rules::REPETITION_LIMIT
    }

    fn replies(&self) -> impl Iterator<Item = Self> {
        self.round().filter(|position| position.turn() != self.mover).flat_map(turns_in)
    }

    fn answers(&self, reply: &Self) -> impl Iterator<Item = Self> {
        reply.round().find(|position| position.turn() == self.mover).into_iter().flat_map(turns_in)
    }

    fn dan_lost_to(&self, reply: &Self) -> u8 {
        reply.totals.dan_from_rows[self.mover.index()]
    }
}
