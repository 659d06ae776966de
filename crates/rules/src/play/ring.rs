//! The board for three or four, as the routine sees it.

use core::cmp::Reverse;

use super::Playable;
use crate::ring::board::Board;
use crate::ring::{Pit, Position, Step};
use crate::{Direction, EndReason, Move, Rules, Stones};

impl Playable for Position {
    type Board = Board;
    type Pit = Pit;
    type Step = Step;

    #[inline(always)]
    fn board(&self) -> Board {
        self.board
    }

    #[inline(always)]
    fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    #[inline(always)]
    fn base_rules(&self) -> Rules {
        self.rules.base()
    }

    #[inline(always)]
    fn has_ended(&self) -> bool {
        self.is_over()
    }

    #[inline(always)]
    fn set_end(&mut self, end: Option<EndReason>) {
        self.end = end;
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        self.turn = self.players().after(self.turn);
    }

    #[inline(always)]
    fn is_quan_pit(pit: Pit) -> bool {
        pit.is_quan_pit()
    }

    #[inline(always)]
    fn neighbour(&self, pit: Pit, direction: Direction) -> Pit {
        pit.next(direction, self.players())
    }

    #[inline(always)]
    fn stones(&self, pit: Pit) -> Stones {
        self.pit(pit)
    }

    #[inline(always)]
    fn is_empty(&self, pit: Pit) -> bool {
        self.pit(pit).is_empty()
    }

    #[inline(always)]
    fn pits_are_as_at_start(&self) -> bool {
        self.board.pits_only() == Board::start(self.rules)
    }

    #[inline(always)]
    fn quan_are_taken(&self) -> bool {
        self.board.quan_are_taken()
    }

    #[inline(always)]
    fn quan_pits_are_empty(&self) -> bool {
        self.board.quan_pits_are_empty()
    }

    #[inline(always)]
    fn source(&self, mv: Move) -> (Pit, u8) {
        let pit = Pit::of_move(mv, self.turn);
        (pit, self.board.dan(pit))
    }

    #[inline(always)]
    fn filled_pits(&self) -> u16 {
        self.board.filled_pits(self.turn)
    }

    #[inline(always)]
    fn row_is_empty(&self) -> bool {
        self.board.row_is_empty(self.turn)
    }

    #[inline(always)]
    fn dan_in_pile(&self) -> u8 {
        self.pile(self.turn).dan
    }

    #[inline(always)]
    fn dan_in_other_piles(&self) -> u8 {
        self.players().others(self.turn).map(|seat| self.pile(seat).dan).sum()
    }

    #[inline(always)]
    fn owed(&self) -> i32 {
        self.debt(self.turn)
    }

    #[inline(always)]
    fn sow(&mut self, pit: Pit, hand: u8, direction: Direction) -> (Pit, u8) {
        self.board.sow(pit, hand, direction, self.players())
    }

    #[inline(always)]
    fn take(&mut self, pit: Pit) {
        self.board.take(pit, self.turn);
    }

    #[inline(always)]
    fn borrow(&mut self, dan: u8, observe: &mut impl FnMut(Step)) {
        let (seat, mut lacking) = (self.turn, dan);
        // Of equal piles `min_by_key` gives the first, which is the seat that moves sooner.
        while lacking > 0
            && let Some(lender) =
                self.players().others(seat).min_by_key(|&other| Reverse(self.pile(other).dan))
        {
            let dan = lacking.min(self.pile(lender).dan);
            self.board.lend(lender, seat, dan);
            self.debts[seat.index()] += i16::from(dan);
            self.debts[lender.index()] -= i16::from(dan);
            lacking -= dan;
            observe(Step::Borrow { seat, lender, dan });
        }
    }

    #[inline(always)]
    fn fill_row(&mut self, observe: &mut impl FnMut(Step)) {
        self.board.refill(self.turn);
        observe(Step::Refill { seat: self.turn });
    }
}
