//! The one routine that plays a turn, on any board. An observer that does nothing compiles away.

mod event;
mod ring;
mod two;

pub(crate) use event::{Event, Stop, declare_stop_reason};

use crate::{
    Chains, Direction, EndReason, Ending, FirstMove, Gap, IllegalMove, Move, Moves, Refill, Rules,
    Stones,
};

/// A position as the routine sees it: where the stones lie, and how to move them.
pub(crate) trait Playable: Copy {
    /// The part of a position that a sowing changes.
    type Board: Copy;
    type Pit: Copy;
    type Step: From<Event<Self::Pit>>;

    fn board(&self) -> Self::Board;
    fn with_board(self, board: Self::Board) -> Self;
    fn base_rules(&self) -> Rules;
    fn has_ended(&self) -> bool;
    fn set_end(&mut self, end: Option<EndReason>);
    fn pass_turn(&mut self);

    fn is_quan_pit(pit: Self::Pit) -> bool;
    fn neighbour(&self, pit: Self::Pit, direction: Direction) -> Self::Pit;
    fn stones(&self, pit: Self::Pit) -> Stones;
    fn is_empty(&self, pit: Self::Pit) -> bool;
    fn pits_are_as_at_start(&self) -> bool;
    fn quan_are_taken(&self) -> bool;
    fn quan_pits_are_empty(&self) -> bool;

    /// The pit that a move lifts from, and its dân.
    fn source(&self, mv: Move) -> (Self::Pit, u8);
    /// Bit `2 × (number − 1)` for each of the mover's small pits that holds dân.
    fn filled_pits(&self) -> u16;
    fn row_is_empty(&self) -> bool;
    fn dan_in_pile(&self) -> u8;
    fn dan_in_other_piles(&self) -> u8;
    fn owed(&self) -> i32;

    /// Lifts `hand` of a pit's dân and sows them. Returns the next pit, and its dân if it is a
    /// small pit.
    fn sow(&mut self, pit: Self::Pit, hand: u8, direction: Direction) -> (Self::Pit, u8);
    /// Moves all that a pit holds to the mover's pile.
    fn take(&mut self, pit: Self::Pit);
    /// Moves dân from the other piles, which have enough, to the mover's as a debt.
    fn borrow(&mut self, dan: u8, observe: &mut impl FnMut(Self::Step));
    /// Moves one dân from the mover's pile to each of its small pits.
    fn fill_row(&mut self, observe: &mut impl FnMut(Self::Step));
}

/// A sowing under way. It carries only the board, which is measurably faster than a whole position.
struct Hand<P: Playable> {
    board: P::Board,
    pit: P::Pit,
    /// The dân to lift from `pit` next. It is 0 once the sowing has stopped.
    dan: u8,
    direction: Direction,
    drops: u32,
}

impl<P: Playable> Hand<P> {
    #[inline(always)]
    fn new(position: &P, mv: Move) -> Self {
        let (pit, dan) = position.source(mv);
        Self { board: position.board(), pit, dan, direction: mv.direction(), drops: 0 }
    }

    /// Sows one handful of the turn that began at `before`, and lifts the next if there is one.
    #[inline(always)]
    fn sow(&mut self, before: P, from_quan_pits: bool, observe: &mut impl FnMut(P::Step)) {
        let (mut position, mut pit) = (before.with_board(self.board), self.pit);
        for _ in 0..self.dan {
            pit = position.neighbour(pit, self.direction);
            observe(Event::Drop { pit }.into());
        }
        self.drops += u32::from(self.dan);
        (self.pit, self.dan) = position.sow(self.pit, self.dan, self.direction);
        self.board = position.board();
        if from_quan_pits && self.drops >= Rules::MAX_HEAP_DROPS {
            self.dan = 0;
        } else if from_quan_pits && P::is_quan_pit(self.pit) {
            self.dan = position.stones(self.pit).dan.min(1);
        }
        if self.dan > 0 {
            observe(Event::Relay { pit: self.pit, dan: self.dan }.into());
        }
    }
}

#[inline(always)]
pub(crate) fn legal_moves(position: &impl Playable) -> Moves {
    if position.has_ended() {
        return Moves::NONE;
    }
    let rules = position.base_rules();
    let [right, left] = Direction::ALL.map(|direction| u16::from(rules.allows(direction)));
    Moves::from_bits(position.filled_pits() * (right | left << 1))
}

/// The position after `mv`, if that is legal.
#[inline(always)]
pub(crate) fn checked<P: Playable>(
    position: &P,
    mv: Move,
    observe: &mut impl FnMut(P::Step),
) -> Result<P, IllegalMove> {
    if position.has_ended() {
        Err(IllegalMove::GameOver)
    } else if position.is_empty(position.source(mv).0) {
        Err(IllegalMove::EmptyPit(mv.number()))
    } else if !position.base_rules().allows(mv.direction()) {
        Err(IllegalMove::WrongDirection(mv.direction()))
    } else {
        Ok(after(*position, mv, observe))
    }
}

/// The position after `mv`, which must be legal.
#[inline(always)]
pub(crate) fn after<P: Playable>(position: P, mv: Move, observe: &mut impl FnMut(P::Step)) -> P {
    let mut hand = Hand::new(&position, mv);
    observe(Event::Lift { pit: hand.pit, dan: hand.dan }.into());
    while hand.dan > 0 {
        hand.sow(position, lifts_from_quan_pits(&position), observe);
    }
    after_sowing(position, &hand, observe)
}

#[inline(always)]
fn lifts_from_quan_pits(position: &impl Playable) -> bool {
    position.base_rules().switches().quan_form.gives_dan_back()
}

/// Finishes the turn that began at `before`.
#[inline(always)]
fn after_sowing<P: Playable>(before: P, hand: &Hand<P>, observe: &mut impl FnMut(P::Step)) -> P {
    let spares_quan_pits = before.base_rules().switches().first_move == FirstMove::NoQuan
        && before.pits_are_as_at_start();
    let mut position = before.with_board(hand.board);
    let stop = match position.is_empty(hand.pit) {
        true => capture(&mut position, hand.pit, hand.direction, spares_quan_pits, observe),
        false if lifts_from_quan_pits(&position) && position.stones(hand.pit).dan > 0 => {
            Stop::DropLimit
        }
        false => Stop::QuanPit(hand.pit),
    };
    observe(Event::Stop(stop).into());
    position.pass_turn();
    end_or_refill(&mut position, observe);
    position
}

/// Takes the pit beyond the empty pit `gap`, and whatever chain follows.
#[inline(always)]
fn capture<P: Playable>(
    position: &mut P,
    mut gap: P::Pit,
    direction: Direction,
    spares_quan_pits: bool,
    observe: &mut impl FnMut(P::Step),
) -> Stop<P::Pit> {
    let switches = position.base_rules().switches();
    loop {
        if switches.gap == Gap::Small && P::is_quan_pit(gap) {
            return Stop::QuanPitAsGap(gap);
        }
        let pit = position.neighbour(gap, direction);
        let stones = position.stones(pit);
        if stones.is_empty() {
            return Stop::TwoEmpty(gap, pit);
        }
        if P::is_quan_pit(pit) && position.base_rules().protects(stones) {
            return Stop::Protected(pit);
        }
        if spares_quan_pits && P::is_quan_pit(pit) {
            return Stop::FirstMove(pit);
        }
        position.take(pit);
        observe(Event::Capture { gap, pit, stones }.into());
        if switches.chains == Chains::Off {
            return Stop::OneCapture;
        }
        gap = position.neighbour(pit, direction);
        if !position.stones(gap).is_empty() {
            return Stop::NoGap(gap);
        }
    }
}

/// Readies the position for the player to move: tests for the end, then refills an empty row.
#[inline(always)]
pub(crate) fn end_or_refill<P: Playable>(position: &mut P, observe: &mut impl FnMut(P::Step)) {
    let no_quan = position.quan_are_taken();
    let end = match position.base_rules().switches().ending {
        Ending::QuanTaken if no_quan => Some(EndReason::QuanTaken),
        Ending::PitsEmpty if position.quan_pits_are_empty() => Some(EndReason::PitsEmpty),
        _ if position.row_is_empty() => refill(position, observe).err(),
        _ => None,
    };
    position.set_end(end);
}

#[inline(always)]
fn refill<P: Playable>(
    position: &mut P,
    observe: &mut impl FnMut(P::Step),
) -> Result<(), EndReason> {
    let lacking = Rules::REFILL_DAN.saturating_sub(position.dan_in_pile());
    if lacking > 0 {
        match position.base_rules().switches().refill {
            Refill::Borrow => {}
            Refill::End => return Err(EndReason::NoRefill),
            Refill::Lose => return Err(EndReason::Forfeit),
        }
        if position.dan_in_other_piles() < lacking
            || position.owed() + i32::from(lacking) > Rules::MAX_DEBT
        {
            return Err(EndReason::NoRefill);
        }
        position.borrow(lacking, observe);
    }
    position.fill_row(observe);
    Ok(())
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use super::*;
    use crate::{Pit, Position, Step, StopReason, ring};

    /// Plays the move as if the turn had made so many drops already. No known position comes near
    /// the limit by itself.
    fn resume<P: Playable>(position: P, mv: &str, drops: u32) -> (P, Vec<P::Step>) {
        let mut hand = Hand { drops, ..Hand::new(&position, mv.parse().unwrap()) };
        while hand.dan > 0 {
            hand.sow(position, lifts_from_quan_pits(&position), &mut |_| {});
        }
        let mut steps = Vec::new();
        (after_sowing(position, &hand, &mut |step| steps.push(step)), steps)
    }

    fn finish_turn(position: &str, mv: &str, drops: u32) -> (String, Option<StopReason>) {
        let rules = "quan-form=stone-lift".parse().unwrap();
        let (after, steps) = resume(Position::parse(position, rules).unwrap(), mv, drops);
        let stop = |step| if let Step::Stop(reason) = step { Some(reason) } else { None };
        (after.to_string(), steps.into_iter().find_map(stop))
    }

    #[test]
    fn the_limit_holds_for_three_players_too() {
        let rules = "quan-form=stone-lift,players=3".parse().unwrap();
        let text = "0,0,2,0,0/3Q/0,0,0,0,1/0Q/0,0,0,0,1/0Q 1 22 23 23 0,0,0";
        let position = ring::Position::parse(text, rules).unwrap();
        let (after, _) = resume(position, "3R", 497);
        assert_eq!(after.to_string(), "0,0,0,1,1/2Q/0,0,0,0,1/0Q/1,0,0,0,1/0Q 2 22 23 23 0,0,0");
        let (after, steps) = resume(position, "3R", 498);
        assert_eq!(after.to_string(), "0,0,0,1,1/3Q/0,0,0,0,1/0Q/0,0,0,0,1/0Q 2 22 23 23 0,0,0");
        assert_eq!(steps, [ring::Step::Stop(ring::StopReason::DropLimit)]);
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
