//! Turns the steps of a turn, and of the count, into beats: what is shown, and for how long.

use oanquan_render::Board;
use oanquan_rules::{
    CountStep, Direction, EndReason, Move, Outcome, Pit, Position, Side, Step, Stones, StopReason,
};

use super::motion::Flight;
use super::{Remark, Stage};
use crate::sound::Noise;

/// All that is shown while nothing moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) stage: Stage,
    /// Nobody's, once the game is over.
    pub(crate) turn: Option<Side>,
    pub(crate) last_move: Option<(Pit, Direction)>,
    /// What was done in the turn, and why it stopped.
    pub(crate) deed: Option<Remark>,
    pub(crate) reason: Option<Remark>,
}

impl Moment {
    pub(super) fn new(start: &Position) -> Self {
        let turn = Some(start.turn());
        Self { stage: Stage::new(start), turn, last_move: None, deed: None, reason: None }
    }
}

/// What a beat draws the eye to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The computer shows its choice before it sows.
    Choice(Pit, Direction),
    /// A pit is lifted, or sown into.
    Touch(Pit),
    /// The empty pit before a capture is patted.
    Pat(Pit),
    Gain(Side, Stones),
    /// These pits stop the turn.
    Block(Pit, Pit),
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
    pub(super) now: Moment,
    pub(super) emit: &'a mut dyn FnMut(Beat),
}

impl Script<'_> {
    pub(super) fn beat(&mut self, seconds: f32, flight: Flight, cue: Option<Cue>) {
        (self.emit)(Beat { seconds, flight, cue, after: self.now.clone() });
    }

    fn pause(&mut self, seconds: f32, cue: Option<Cue>) {
        self.beat(seconds, Flight::Lift, cue);
    }

    pub(super) fn announce(&mut self, mover: Side, mv: Move) {
        self.pause(0.35, None);
        self.pause(0.75, Some(Cue::Choice(mv.pit(mover), mv.direction())));
    }

    pub(super) fn turn(&mut self, mover: Side, mv: Move, steps: &[Step]) {
        self.now.last_move = Some((mv.pit(mover), mv.direction()));
        (self.now.deed, self.now.reason) = (None, None);
        let (mut drops, mut taken) = (0_u16, Stones::NONE);
        for &step in steps {
            // A long turn gathers pace.
            let pace = 1.0 / (1.0 + f32::from(drops.saturating_sub(10)) / 16.0);
            match step {
                Step::Relay { pit, .. } => {
                    self.now.deed = Some(Remark::Relay);
                    self.pause(0.3 * pace, Some(Cue::Touch(pit)));
                }
                Step::Capture { gap, .. } => {
                    self.now.deed = Some(Remark::Gap);
                    self.pause(0.7, Some(Cue::Pat(gap)));
                }
                _ => {}
            }
            self.now.stage.apply(step, mover);
            match step {
                Step::Lift { pit, .. } | Step::Relay { pit, .. } => {
                    self.beat(0.36 * pace, Flight::Lift, Some(Cue::Touch(pit)));
                }
                Step::Drop { pit } => {
                    drops = drops.saturating_add(1);
                    self.beat(0.33 * pace, Flight::Hop, Some(Cue::Touch(pit)));
                }
                Step::Capture { stones, .. } => {
                    taken = Stones { dan: taken.dan + stones.dan, quan: taken.quan + stones.quan };
                    self.now.deed = Some(Remark::Captured(mover, taken));
                    let (seconds, flight) =
                        if stones.quan > 0 { (1.7, Flight::Parade) } else { (0.95, Flight::Toss) };
                    self.beat(seconds, flight, Some(Cue::Gain(mover, stones)));
                }
                Step::Stop(reason) => self.stop(mover, reason),
                Step::Borrow { dan, .. } => self.explain(Remark::Borrowed(dan), 1.5),
                Step::Refill { .. } => self.explain(Remark::Refilled, 1.4),
                _ => {}
            }
        }
    }

    fn stop(&mut self, mover: Side, reason: StopReason) {
        self.now.deed.take_if(|deed| *deed == Remark::Relay);
        self.now.reason = Some(Remark::Stopped(reason));
        let cue = match reason {
            StopReason::TwoEmpty(first, second) => Some(Cue::Block(first, second)),
            StopReason::QuanPit(pit)
            | StopReason::Protected(pit)
            | StopReason::QuanPitAsGap(pit)
            | StopReason::NoGap(pit) => Some(Cue::Block(pit, pit)),
            _ => None,
        };
        self.pause(if self.now.deed.is_some() { 0.5 } else { 0.9 }, cue);
        self.now.turn = Some(mover.opponent());
    }

    fn explain(&mut self, deed: Remark, seconds: f32) {
        (self.now.deed, self.now.reason) = (Some(deed), None);
        self.beat(seconds, Flight::Toss, None);
    }

    pub(super) fn count(&mut self, outcome: &Outcome) {
        (self.now.turn, self.now.last_move) = (None, None);
        (self.now.deed, self.now.reason) = (Some(Remark::Ended), None);
        if outcome.reason() == EndReason::Forfeit {
            self.now.stage.forgive_debt();
        }
        self.pause(1.2, None);
        for step in outcome.steps() {
            self.now.stage.apply_count(step);
            let (remark, seconds, cue) = match step {
                CountStep::Gather { side, stones, .. } => {
                    (Remark::Gathering, 0.6, Some(Cue::Gain(side, stones)))
                }
                CountStep::Repay { dan, .. } => (Remark::Repaid(dan), 1.4, None),
                _ => (Remark::Surrendered, 1.4, None),
            };
            self.now.reason = Some(remark);
            self.beat(seconds, Flight::Toss, cue);
        }
        self.pause(0.5, None);
    }
}
