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
    #[inline]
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
    #[inline]
    fn sow(&mut self, mv: Move, observe: &mut impl FnMut(Step)) -> Result<Pit, StopReason> {
        let direction = mv.direction();
        let heaps = self.rules.switches().quan_form == QuanForm::Heap;
        let mut pit = mv.pit(self.turn);
        let mut hand = self.dan[pit];
        let mut drops = 0;
        observe(Step::Lift { pit, dan: hand });
        loop {
            self.dan[pit] -= hand;
            for _ in 0..hand {
                pit = pit.next(direction);
                self.dan[pit] += 1;
                observe(Step::Drop { pit });
            }
            drops += u32::from(hand);
            pit = pit.next(direction);
            if self.pit(pit).is_empty() {
                return Ok(pit);
            }
            if heaps && drops >= MAX_HEAP_DROPS {
                return Err(StopReason::DropLimit);
            }
            hand = match (pit.is_quan_pit(), heaps) {
                (false, _) => self.dan[pit],
                (true, true) => 1,
                (true, false) => return Err(StopReason::QuanPit(pit)),
            };
            observe(Step::Relay { pit, dan: hand });
        }
    }

    /// Takes the pit beyond the empty pit `gap`, and whatever chain follows.
    #[inline]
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
            if pit.is_quan_pit() {
                if self.rules.protects(stones) {
                    return StopReason::Protected(pit);
                }
                self.quan[pit.side()] = false;
            }
            self.dan[pit] = 0;
            self.piles[self.turn].dan += stones.dan;
            self.piles[self.turn].quan += stones.quan;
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
    #[inline]
    pub(crate) fn end_or_refill(&mut self, observe: &mut impl FnMut(Step)) {
        let no_quan = self.quan == [false; 2];
        self.end = match self.rules.switches().ending {
            Ending::QuanTaken if no_quan => Some(EndReason::QuanTaken),
            Ending::PitsEmpty
                if no_quan && self.dan[Pit::EAST] == 0 && self.dan[Pit::WEST] == 0 =>
            {
                Some(EndReason::PitsEmpty)
            }
            _ if self.dan_in_row(self.turn) == 0 => self.refill(observe).err(),
            _ => None,
        };
    }

    fn refill(&mut self, observe: &mut impl FnMut(Step)) -> Result<(), EndReason> {
        let side = self.turn;
        let lacking = REFILL_DAN.saturating_sub(self.piles[side].dan);
        if lacking > 0 {
            match self.rules.switches().refill {
                Refill::Borrow => self.borrow(side, lacking)?,
                Refill::End => return Err(EndReason::NoRefill),
                Refill::Lose => return Err(EndReason::Forfeit),
            }
            observe(Step::Borrow { side, dan: lacking });
        }
        self.piles[side].dan -= REFILL_DAN;
        for pit in Pit::row(side) {
            self.dan[pit] = 1;
        }
        observe(Step::Refill { side });
        Ok(())
    }

    fn borrow(&mut self, side: Side, dan: u8) -> Result<(), EndReason> {
        if self.piles[side.opponent()].dan < dan || self.debt(side) + i32::from(dan) > MAX_DEBT {
            return Err(EndReason::NoRefill);
        }
        self.piles[side.opponent()].dan -= dan;
        self.piles[side].dan += dan;
        self.debt += [1, -1][side] * dan.cast_signed();
        Ok(())
    }
}
