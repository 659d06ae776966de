//! The one routine that plays a turn. An observer that does nothing compiles away.

use crate::{
    Chains, Direction, EndReason, Ending, Gap, Move, Pit, Position, QuanForm, Refill, Side, Step,
    StopReason,
};

/// Without a ceiling a game could pile up debt for ever.
pub(crate) const MAX_DEBT: i32 = 50;
/// Heaps give dân back, so without a limit a turn could circle for ever.
const MAX_HEAP_DROPS: u32 = 500;
const REFILL_DAN: u8 = 5;

impl Position {
    /// The position after `mv`, which must be legal.
    #[inline(always)]
    pub(crate) fn after(mut self, mv: Move, observe: &mut impl FnMut(Step)) -> Self {
        let reason = match self.sow(mv, observe) {
            Ok(gap) => self.capture(gap, mv.direction(), observe),
            Err(reason) => reason,
        };
        observe(Step::Stop(reason));
        self.turn = self.turn.opponent();
        self.end_or_refill(observe);
        self
    }

    /// Sows and relays until the next pit is empty, and returns that pit, or until the turn stops.
    #[inline(always)]
    fn sow(&mut self, mv: Move, observe: &mut impl FnMut(Step)) -> Result<Pit, StopReason> {
        let direction = mv.direction();
        let heaps = self.rules.switches().quan_form == QuanForm::Heap;
        let mut pit = mv.pit(self.turn);
        let mut hand = self.board.lifted(self.turn, mv);
        let mut drops = 0;
        observe(Step::Lift { pit, dan: hand });
        loop {
            let (next, stones) = self.board.sow(pit, hand, direction);
            for _ in 0..hand {
                pit = pit.next(direction);
                observe(Step::Drop { pit });
            }
            drops += u32::from(hand);
            pit = next;
            // The pit is known before what it holds, so a wrong guess at this branch costs least.
            if pit.is_quan_pit() && !heaps {
                return if stones.is_empty() { Ok(pit) } else { Err(StopReason::QuanPit(pit)) };
            }
            if stones.dan == 0 {
                return Ok(pit);
            }
            if heaps && drops >= MAX_HEAP_DROPS {
                return Err(StopReason::DropLimit);
            }
            hand = if pit.is_quan_pit() { 1 } else { stones.dan };
            observe(Step::Relay { pit, dan: hand });
        }
    }

    /// Takes the pit beyond the empty pit `gap`, and whatever chain follows.
    #[inline(always)]
    fn capture(
        &mut self,
        mut gap: Pit,
        direction: Direction,
        observe: &mut impl FnMut(Step),
    ) -> StopReason {
        let switches = self.rules.switches();
        loop {
            if switches.gap == Gap::Small && gap.is_quan_pit() {
                return StopReason::QuanPitAsGap(gap);
            }
            let pit = gap.next(direction);
            let stones = self.pit(pit);
            if stones.is_empty() {
                return StopReason::TwoEmpty(gap, pit);
            }
            if pit.is_quan_pit() && self.rules.protects(stones) {
                return StopReason::Protected(pit);
            }
            self.board.take(pit, self.turn);
            observe(Step::Capture { gap, pit, stones });
            if switches.chains == Chains::Off {
                return StopReason::OneCapture;
            }
            gap = pit.next(direction);
            if !self.pit(gap).is_empty() {
                return StopReason::NoGap(gap);
            }
        }
    }

    /// Readies the position for the side to move: tests for the end, then refills an empty row.
    #[inline(always)]
    pub(crate) fn end_or_refill(&mut self, observe: &mut impl FnMut(Step)) {
        let no_quan = self.pit(Pit::EAST).quan | self.pit(Pit::WEST).quan == 0;
        self.end = match self.rules.switches().ending {
            Ending::QuanTaken if no_quan => Some(EndReason::QuanTaken),
            Ending::PitsEmpty
                if self.board.is_empty(Pit::EAST) & self.board.is_empty(Pit::WEST) =>
            {
                Some(EndReason::PitsEmpty)
            }
            _ if self.board.row_is_empty(self.turn) => self.refill(observe).err(),
            _ => None,
        };
    }

    #[inline(always)]
    fn refill(&mut self, observe: &mut impl FnMut(Step)) -> Result<(), EndReason> {
        let side = self.turn;
        let lacking = REFILL_DAN.saturating_sub(self.pile(side).dan);
        if lacking > 0 {
            match self.rules.switches().refill {
                Refill::Borrow => self.borrow(side, lacking)?,
                Refill::End => return Err(EndReason::NoRefill),
                Refill::Lose => return Err(EndReason::Forfeit),
            }
            observe(Step::Borrow { side, dan: lacking });
        }
        self.board.refill(side);
        observe(Step::Refill { side });
        Ok(())
    }

    #[inline(always)]
    fn borrow(&mut self, side: Side, dan: u8) -> Result<(), EndReason> {
        if self.pile(side.opponent()).dan < dan || self.debt(side) + i32::from(dan) > MAX_DEBT {
            return Err(EndReason::NoRefill);
        }
        self.board.lend(side, dan);
        self.debt += [1, -1][side] * dan.cast_signed();
        Ok(())
    }
}
