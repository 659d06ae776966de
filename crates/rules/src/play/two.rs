//! The board for two, as the routine sees it.

use super::{Hand, Playable, after, after_sowing, lifts_from_quan_pits};
use crate::board::Board;
use crate::{Direction, EndReason, Move, Pit, Position, Rules, Step, Stones};

impl Position {
    /// The positions after two legal moves. They are sown side by side, so that the processor can
    /// work on one while it waits for the other's table lookup.
    #[inline(always)]
    pub(crate) fn after_both(self, first: Move, second: Move) -> (Self, Self) {
        if lifts_from_quan_pits(&self) {
            return (after(self, first, &mut |_| {}), after(self, second, &mut |_| {}));
        }
        let (mut first, mut second) = (Hand::new(&self, first), Hand::new(&self, second));
        while first.dan | second.dan > 0 {
            first.sow(self, false, &mut |_| {});
            second.sow(self, false, &mut |_| {});
        }
        (after_sowing(self, &first, &mut |_| {}), after_sowing(self, &second, &mut |_| {}))
    }
}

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
        self.rules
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
        self.turn = self.turn.opponent();
    }

    #[inline(always)]
    fn is_quan_pit(pit: Pit) -> bool {
        pit.is_quan_pit()
    }

    #[inline(always)]
    fn neighbour(&self, pit: Pit, direction: Direction) -> Pit {
        pit.next(direction)
    }

    #[inline(always)]
    fn stones(&self, pit: Pit) -> Stones {
        self.pit(pit)
    }

    #[inline(always)]
    fn is_empty(&self, pit: Pit) -> bool {
        self.board.is_empty(pit)
    }

    #[inline(always)]
    fn pits_are_as_at_start(&self) -> bool {
        self.board.pits_only() == Board::start(self.rules)
    }

    #[inline(always)]
    fn quan_are_taken(&self) -> bool {
        self.pit(Pit::EAST).quan | self.pit(Pit::WEST).quan == 0
    }

    #[inline(always)]
    fn quan_pits_are_empty(&self) -> bool {
        self.board.is_empty(Pit::EAST) & self.board.is_empty(Pit::WEST)
    }

    #[inline(always)]
    fn source(&self, mv: Move) -> (Pit, u8) {
        (mv.pit(self.turn), self.board.lifted(self.turn, mv))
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
        self.pile(self.turn.opponent()).dan
    }

    #[inline(always)]
    fn owed(&self) -> i32 {
        self.debt(self.turn)
    }

    #[inline(always)]
    fn sow(&mut self, pit: Pit, hand: u8, direction: Direction) -> (Pit, u8) {
        self.board.sow(pit, hand, direction)
    }

    #[inline(always)]
    fn take(&mut self, pit: Pit) {
        self.board.take(pit, self.turn);
    }

    #[inline(always)]
    fn borrow(&mut self, dan: u8, observe: &mut impl FnMut(Step)) {
        self.board.lend(self.turn, dan);
        self.debt += [1, -1][self.turn] * dan.cast_signed();
        observe(Step::Borrow { side: self.turn, dan });
    }

    #[inline(always)]
    fn fill_row(&mut self, observe: &mut impl FnMut(Step)) {
        self.board.refill(self.turn);
        observe(Step::Refill { side: self.turn });
    }
}
