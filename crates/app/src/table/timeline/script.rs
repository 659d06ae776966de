//! Turns the steps of a turn, and of the count, into beats: what is shown, and for how long.

use oanquan_render::Board;
use oanquan_rules::{Direction, Stones};

use super::motion::Flight;
use super::stage::{Place, Stage};
use crate::play::{Remark, SeatIndex, Stop};
use crate::sound::Noise;
use crate::table::PitIndex;

/// How far through its beat a field changes hands.
pub(crate) const HANDED_OVER: f32 = 0.45;

/// All that is shown while nothing moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) stage: Stage,
    /// Nobody's, once the game is over.
    pub(crate) turn: Option<SeatIndex>,
    pub(crate) last_move: Option<(PitIndex, Direction)>,
    /// Where that move's last dân fell, and what it took.
    pub(crate) landing: Option<PitIndex>,
    pub(crate) captures: Vec<Capture>,
    /// What was done in the turn, and why it stopped.
    pub(crate) event: Option<Remark>,
    pub(crate) reason: Option<Remark>,
}

impl Moment {
    pub(super) const fn new(stage: Stage, turn: SeatIndex) -> Self {
        Self {
            stage,
            turn: Some(turn),
            last_move: None,
            landing: None,
            captures: Vec::new(),
            event: None,
            reason: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    pub(crate) gap: PitIndex,
    pub(crate) pit: PitIndex,
    pub(crate) stones: Stones,
}

/// What a beat draws the eye to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The computer shows its choice before it sows.
    Choice(PitIndex, Direction),
    /// A pit is lifted, or sown into.
    Touch(PitIndex),
    /// The empty pit before a capture is patted.
    Pat(PitIndex),
    Gain(SeatIndex, Stones),
    /// These pits stop the turn.
    Block(PitIndex, PitIndex),
    /// A field, or half of one, goes to this seat.
    Sale(PitIndex, SeatIndex),
}

/// The way from one moment to the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Beat {
    pub(super) seconds: f32,
    pub(super) flight: Flight,
    pub(super) cue: Option<Cue>,
    pub(super) after: Moment,
}

impl Beat {
    /// What is heard, each with how far through the beat it is.
    pub(super) fn noises(
        &self,
        before: &Stage,
        board: Board,
    ) -> impl Iterator<Item = (f32, Noise)> {
        let is_counting = self.after.turn.is_none();
        let own: &[(f32, Noise)] = match (self.cue, self.flight) {
            (Some(Cue::Pat(_)), _) => &[(0.25, Noise::Pat), (0.75, Noise::Pat)],
            (Some(Cue::Sale(..)), _) => &[(HANDED_OVER, Noise::Pat), (HANDED_OVER, Noise::Gong)],
            (_, Flight::Parade) => &[(0.0, Noise::Scoop), (0.6, Noise::Gong)],
            (Some(Cue::Gain(..)), _) if !is_counting => {
                &[(0.0, Noise::Scoop), (0.1, Noise::Capture)]
            }
            (_, Flight::Toss) => &[(0.0, Noise::Scoop)],
            (_, Flight::Lift) if *before != self.after.stage => &[(0.0, Noise::Scoop)],
            _ => &[],
        };
        own.iter().copied().chain(before.landings(&self.after.stage, self.flight, board))
    }
}

/// Writes beats, each ending on the moment as it then stands.
pub(super) struct Script<'a> {
    now: Moment,
    emit: &'a mut dyn FnMut(Beat),
    /// How many dân have been dropped in this turn, and what has been captured.
    drops: u16,
    taken: Stones,
}

impl<'a> Script<'a> {
    pub(super) fn new(now: Moment, emit: &'a mut dyn FnMut(Beat)) -> Self {
        Self { now, emit, drops: 0, taken: Stones::NONE }
    }

    /// The moment after the last beat.
    pub(super) fn finish(self) -> Moment {
        self.now
    }

    fn beat(&mut self, seconds: f32, flight: Flight, cue: Option<Cue>) {
        (self.emit)(Beat { seconds, flight, cue, after: self.now.clone() });
    }

    fn pause(&mut self, seconds: f32, cue: Option<Cue>) {
        self.beat(seconds, Flight::Lift, cue);
    }

    /// What a beat's length is multiplied by. A long turn speeds up.
    fn pace(&self) -> f32 {
        1.0 / (1.0 + f32::from(self.drops.saturating_sub(10)) / 16.0)
    }

    pub(super) fn announce(&mut self, pit: PitIndex, direction: Direction) {
        self.pause(0.35, None);
        self.pause(0.75, Some(Cue::Choice(pit, direction)));
    }

    pub(super) fn begin_turn(&mut self, pit: PitIndex, direction: Direction) {
        self.now.last_move = Some((pit, direction));
        self.now.captures.clear();
        (self.now.event, self.now.reason) = (None, None);
        (self.drops, self.taken) = (0, Stones::NONE);
    }

    pub(super) fn lift(&mut self, pit: PitIndex, dan: u8) {
        self.now.stage.lift(pit, dan);
        self.beat(0.36 * self.pace(), Flight::Lift, Some(Cue::Touch(pit)));
    }

    pub(super) fn relay(&mut self, pit: PitIndex, dan: u8) {
        self.now.event = Some(Remark::Relay);
        self.pause(0.3 * self.pace(), Some(Cue::Touch(pit)));
        self.lift(pit, dan);
    }

    pub(super) fn drop_one(&mut self, pit: PitIndex) {
        self.now.stage.drop_one(pit);
        self.now.landing = Some(pit);
        self.beat(0.33 * self.pace(), Flight::Hop, Some(Cue::Touch(pit)));
        self.drops = self.drops.saturating_add(1);
    }

    pub(super) fn capture(
        &mut self,
        mover: SeatIndex,
        gap: PitIndex,
        pit: PitIndex,
        stones: Stones,
    ) {
        self.now.event = Some(Remark::Gap);
        self.pause(0.7, Some(Cue::Pat(gap)));
        self.now.stage.shift(Place::Pit(pit), Place::Pile(mover), stones);
        self.now.captures.push(Capture { gap, pit, stones });
        self.taken =
            Stones { dan: self.taken.dan + stones.dan, quan: self.taken.quan + stones.quan };
        self.now.event = Some(Remark::Captured(mover, self.taken));
        let (seconds, flight) =
            if stones.quan > 0 { (1.7, Flight::Parade) } else { (0.95, Flight::Toss) };
        self.beat(seconds, flight, Some(Cue::Gain(mover, stones)));
    }

    pub(super) fn stop(&mut self, reason: Stop, cue: Option<Cue>, next: SeatIndex) {
        self.now.event.take_if(|event| *event == Remark::Relay);
        self.now.reason = Some(Remark::Stopped(reason));
        self.pause(if self.now.event.is_some() { 0.5 } else { 0.9 }, cue);
        self.now.turn = Some(next);
    }

    pub(super) fn borrow(&mut self, borrower: SeatIndex, lender: SeatIndex, dan: u8) {
        self.now.stage.pay(lender, borrower, dan);
        self.explain(Remark::Borrowed { seat: borrower, lender, dan }, 1.5);
    }

    pub(super) fn refill(&mut self, seat: SeatIndex) {
        for pit in PitIndex::row(seat) {
            self.now.stage.shift(Place::Pile(seat), Place::Pit(pit), Stones::dan(1));
        }
        // Borrowed dân did not come from the side's own pile.
        let loan = self.now.event.filter(|event| matches!(event, Remark::Borrowed { .. }));
        self.explain(loan.unwrap_or(Remark::Refilled(seat)), 1.4);
    }

    fn explain(&mut self, event: Remark, seconds: f32) {
        (self.now.event, self.now.reason) = (Some(event), None);
        self.beat(seconds, Flight::Toss, None);
    }

    pub(super) fn begin_count(&mut self, is_forfeit: bool) {
        (self.now.turn, self.now.last_move) = (None, None);
        (self.now.event, self.now.reason) = (Some(Remark::Ended), None);
        if is_forfeit {
            self.now.stage.forgive_debts();
        }
        self.pause(1.2, None);
    }

    pub(super) fn gather(&mut self, pit: PitIndex, seat: SeatIndex, stones: Stones) {
        self.now.stage.shift(Place::Pit(pit), Place::Pile(seat), stones);
        let is_bought = pit.seat() != seat && self.now.stage.sold_halves(pit) > 0;
        self.now.reason = Some(if is_bought { Remark::Harvest } else { Remark::Gathering });
        self.beat(if is_bought { 1.5 } else { 0.6 }, Flight::Toss, Some(Cue::Gain(seat, stones)));
    }

    pub(super) fn repay(&mut self, debtor: SeatIndex, lender: SeatIndex, dan: u8) {
        self.now.stage.pay(debtor, lender, dan);
        self.now.reason = Some(Remark::Repaid(dan));
        self.beat(1.4, Flight::Toss, None);
    }

    pub(super) fn surrender(&mut self, from: SeatIndex, to: SeatIndex, stones: Stones) {
        self.now.stage.shift(Place::Pile(from), Place::Pile(to), stones);
        self.now.reason = Some(Remark::Surrendered);
        self.beat(1.4, Flight::Toss, None);
    }

    pub(super) fn end_count(&mut self) {
        self.pause(0.5, None);
    }

    pub(super) fn turn_board(&mut self, after: Moment) {
        self.pause(0.4, None);
        self.now = after;
        self.beat(1.6, Flight::Toss, None);
    }

    pub(super) fn resign(&mut self, seat: SeatIndex) {
        (self.now.turn, self.now.last_move) = (None, None);
        (self.now.event, self.now.reason) = (Some(Remark::Resigned(seat)), None);
        self.pause(1.8, None);
    }

    pub(super) fn hand_over(&mut self, pit: PitIndex, gainer: SeatIndex, halves: u8) {
        self.now.stage.hand_over(pit, gainer, halves);
        let remark = if pit.seat() == gainer { Remark::WonBack } else { Remark::Bought };
        (self.now.event, self.now.reason) = (Some(remark(gainer, halves)), None);
        self.pause(2.4, Some(Cue::Sale(pit, gainer)));
    }
}
