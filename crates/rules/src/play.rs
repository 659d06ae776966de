//! The one routine that plays a turn. An observer that does nothing compiles away.

use crate::board::Board;
use crate::{
    Chains, Direction, EndReason, Ending, FirstMove, Gap, Move, Pit, Position, Refill, Rules, Side,
    Step, StopReason,
};

/// A sowing under way.
struct Hand {
    board: Board,
    pit: Pit,
    /// The dân to lift from `pit` next. It is 0 once the sowing has stopped.
    dan: u8,
    direction: Direction,
    drops: u32,
}

impl Hand {
    #[inline(always)]
    fn new(position: &Position, mv: Move) -> Self {
        let Position { board, turn, .. } = *position;
        Self {
            board,
            pit: mv.pit(turn),
            dan: board.lifted(turn, mv),
            direction: mv.direction(),
            drops: 0,
        }
    }

    /// Sows one handful, and lifts the next if there is one.
    #[inline(always)]
    fn sow(&mut self, from_quan_pits: bool, observe: &mut impl FnMut(Step)) {
        let mut pit = self.pit;
        for _ in 0..self.dan {
            pit = pit.next(self.direction);
            observe(Step::Drop { pit });
        }
        self.drops += u32::from(self.dan);
        (self.pit, self.dan) = self.board.sow(self.pit, self.dan, self.direction);
        if from_quan_pits && self.drops >= Rules::MAX_HEAP_DROPS {
            self.dan = 0;
        } else if from_quan_pits && self.pit.is_quan_pit() {
            self.dan = self.board.pit(self.pit).dan.min(1);
        }
        if self.dan > 0 {
            observe(Step::Relay { pit: self.pit, dan: self.dan });
        }
    }
}

impl Position {
    /// The position after `mv`, which must be legal.
    #[inline(always)]
    pub(crate) fn after(self, mv: Move, observe: &mut impl FnMut(Step)) -> Self {
        let mut hand = Hand::new(&self, mv);
        observe(Step::Lift { pit: hand.pit, dan: hand.dan });
        while hand.dan > 0 {
            hand.sow(self.lifts_from_quan_pits(), observe);
        }
        self.after_sowing(&hand, observe)
    }

    /// The positions after two legal moves. They are sown side by side, so that the processor can
    /// work on one while it waits for the other's table lookup.
    #[inline(always)]
    pub(crate) fn after_both(self, first: Move, second: Move) -> (Self, Self) {
        if self.lifts_from_quan_pits() {
            return (self.after(first, &mut |_| {}), self.after(second, &mut |_| {}));
        }
        let (mut first, mut second) = (Hand::new(&self, first), Hand::new(&self, second));
        while first.dan | second.dan > 0 {
            first.sow(false, &mut |_| {});
            second.sow(false, &mut |_| {});
        }
        (self.after_sowing(&first, &mut |_| {}), self.after_sowing(&second, &mut |_| {}))
    }

    #[inline(always)]
    fn lifts_from_quan_pits(&self) -> bool {
        self.rules.switches().quan_form.gives_dan_back()
    }

    /// Whether `first-move=no-quan` protects the quan pits in the turn that begins here.
    #[inline(always)]
    fn spares_quan_pits(&self) -> bool {
        self.rules.switches().first_move == FirstMove::NoQuan
            && self.board.pits_only() == Board::start(self.rules)
    }

    #[inline(always)]
    fn after_sowing(mut self, hand: &Hand, observe: &mut impl FnMut(Step)) -> Self {
        let spares_quan_pits = self.spares_quan_pits();
        self.board = hand.board;
        let reason = match self.board.is_empty(hand.pit) {
            true => self.capture(hand.pit, hand.direction, spares_quan_pits, observe),
            false if self.lifts_from_quan_pits() && self.pit(hand.pit).dan > 0 => {
                StopReason::DropLimit
            }
            false => StopReason::QuanPit(hand.pit),
        };
        observe(Step::Stop(reason));
        self.turn = self.turn.opponent();
        self.end_or_refill(observe);
        self
    }

    /// Takes the pit beyond the empty pit `gap`, and whatever chain follows.
    #[inline(always)]
    fn capture(
        &mut self,
        mut gap: Pit,
        direction: Direction,
        spares_quan_pits: bool,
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
            if spares_quan_pits && pit.is_quan_pit() {
                return StopReason::FirstMove(pit);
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
        let lacking = Rules::REFILL_DAN.saturating_sub(self.pile(side).dan);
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
        if self.pile(side.opponent()).dan < dan
            || self.debt(side) + i32::from(dan) > Rules::MAX_DEBT
        {
            return Err(EndReason::NoRefill);
        }
        self.board.lend(side, dan);
        self.debt += [1, -1][side] * dan.cast_signed();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;

    /// Plays the move as if the turn had made so many drops already. No known position comes near
    /// the limit by itself.
    fn finish_turn(position: &str, mv: &str, drops: u32) -> (String, Option<StopReason>) {
        let rules = "quan-form=stone-lift".parse().unwrap();
        let position = Position::parse(position, rules).unwrap();
        let mut hand = Hand { drops, ..Hand::new(&position, mv.parse().unwrap()) };
        while hand.dan > 0 {
            hand.sow(position.lifts_from_quan_pits(), &mut |_| {});
        }
        let mut stop = None;
        let after = position.after_sowing(&hand, &mut |step| {
            if let Step::Stop(reason) = step {
                stop = Some(reason);
            }
        });
        (after.to_string(), stop)
    }

    #[test]
    fn at_the_limit_a_turn_finishes_its_handful_and_lifts_from_no_pit() {
        let limit = Some(StopReason::DropLimit);
        let before_quan_pit = "0,0,2,0,0/3Q/0,0,0,0,1/0Q s 22 22 0";
        assert_eq!(
            finish_turn(before_quan_pit, "3R", 497).0,
            "0,0,0,1,1/2Q/1,0,0,0,1/0Q n 22 22 0"
        );
        for drops in [498, 499] {
            let stopped = ("0,0,0,1,1/3Q/0,0,0,0,1/0Q n 22 22 0".into(), limit);
            assert_eq!(finish_turn(before_quan_pit, "3R", drops), stopped);
        }
        let stopped = ("0,1,4,0,0/0Q/0,0,0,0,1/0Q n 22 22 0".into(), limit);
        assert_eq!(finish_turn("1,0,4,0,0/0Q/0,0,0,0,1/0Q s 22 22 0", "1R", 499), stopped);
    }

    #[test]
    fn at_the_limit_a_turn_still_captures_and_a_lone_quan_still_stops_it() {
        let (after, _) = finish_turn("1,0,0,4,0/0Q/0,0,0,0,1/0Q s 22 22 0", "1R", 499);
        assert_eq!(after, "0,1,0,0,0/0/0,0,0,0,1/0Q n 26Q 22 0");
        let (_, stop) = finish_turn("0,0,0,1,0/0Q/0,0,0,0,1/0Q s 24 24 0", "4R", 499);
        assert_eq!(stop, Some(StopReason::QuanPit(Pit::EAST)));
    }
}
