//! The rules' steps for a game of three or four, put into the timeline's own pits and seats.

use oanquan_render::Layout;
use oanquan_rules::Move;
use oanquan_rules::ring::{CountStep, Outcome, Pit, Players, Position, Step, StopReason};

use super::script::Script;
use super::stage::Counts;
use super::{Cue, Moment, Stage, Timeline};
use crate::play::{Remark, RingSeats, RingSession};
use crate::table::PitIndex;

impl Stage {
    fn of_ring(position: &Position, seats: RingSeats) -> Self {
        let mut order: Vec<_> = position.players().seats().collect();
        order.sort_by_key(|&seat| seats.place_of(seat).0);
        let pits = order.iter().flat_map(|&it| Pit::row(it).into_iter().chain([Pit::quan_pit(it)]));
        let counts = Counts {
            pits: pits.map(|pit| position.pit(pit)).collect(),
            piles: order.iter().map(|&seat| position.pile(seat)).collect(),
            debts: order.iter().map(|&seat| position.debt(seat)).collect(),
        };
        let layout = match position.players() {
            Players::Three => Layout::TRIANGLE,
            Players::Four => Layout::SQUARE,
        };
        Self::new(layout, position.rules().base(), &counts)
    }
}

impl Timeline {
    /// At rest on a game as it stands. Replaying it puts each stone where it was when last seen.
    pub(crate) fn of_ring(session: &RingSession) -> Self {
        let (start, seats) = (session.game().start(), session.seats());
        let start = Moment::new(Stage::of_ring(start, seats), seats.place_of(start.turn()));
        let mut ignore = drop;
        let mut script = Script::new(start, &mut ignore);
        for ply in 0..session.game().moves().len() {
            write_turn(&mut script, session, ply, false);
        }
        if let Some(outcome) = session.outcome() {
            write_outcome(&mut script, &outcome, seats);
        }
        Self::at_rest(script.finish())
    }

    /// Queues the moves from the one after so many on, and the count if the game is over. A move that
    /// nobody here chose is pointed out first.
    pub(crate) fn add_ring_turns(&mut self, session: &RingSession, from: usize, is_replay: bool) {
        let (game, seats) = (session.game(), session.seats());
        self.queue(|script| {
            for ply in from..game.moves().len() {
                let is_announced = is_replay || !seats[game.positions()[ply].turn()].is_here();
                write_turn(script, session, ply, is_announced);
            }
            if let Some(outcome) = session.outcome() {
                write_outcome(script, &outcome, seats);
            }
        });
    }

    /// Flies the stones to any state of the same game, with a remark on why.
    pub(crate) fn jump_in_ring(&mut self, session: &RingSession, remark: Option<Remark>) {
        let moment = Self::of_ring(session).latest;
        self.fly_to(match remark {
            Some(_) => Moment { event: remark, reason: None, ..moment },
            None => moment,
        });
    }
}

fn write_turn(script: &mut Script<'_>, session: &RingSession, ply: usize, is_announced: bool) {
    let (game, seats) = (session.game(), session.seats());
    let [mover, next] = [ply, ply + 1].map(|ply| seats.place_of(game.positions()[ply].turn()));
    let (mv, at): (Move, _) = (game.moves()[ply], |pit| PitIndex::in_ring(pit, seats));
    if is_announced {
        script.announce(PitIndex::lifted(mv, mover), mv.direction());
    }
    script.begin_turn(PitIndex::lifted(mv, mover), mv.direction());
    for step in session.steps_of(ply).unwrap_or_default() {
        match step {
            Step::Lift { pit, dan } => script.lift(at(pit), dan),
            Step::Relay { pit, dan } => script.relay(at(pit), dan),
            Step::Drop { pit } => script.drop_one(at(pit)),
            Step::Capture { gap, pit, stones } => script.capture(mover, at(gap), at(pit), stones),
            Step::Stop(reason) => {
                let cue = blockers(reason).map(|[first, second]| Cue::Block(at(first), at(second)));
                script.stop(reason.into(), cue, next);
            }
            Step::Borrow { seat, lender, dan } => {
                script.borrow(seats.place_of(seat), seats.place_of(lender), dan)
            }
            Step::Refill { seat } => script.refill(seats.place_of(seat)),
            _ => {}
        }
    }
}

const fn blockers(reason: StopReason) -> Option<[Pit; 2]> {
    match reason {
        StopReason::TwoEmpty(first, second) => Some([first, second]),
        StopReason::QuanPit(pit)
        | StopReason::Protected(pit)
        | StopReason::FirstMove(pit)
        | StopReason::QuanPitAsGap(pit)
        | StopReason::NoGap(pit) => Some([pit; 2]),
        _ => None,
    }
}

fn write_outcome(script: &mut Script<'_>, outcome: &Outcome, seats: RingSeats) {
    script.begin_count(false);
    for step in outcome.steps() {
        match step {
            CountStep::Gather { pit, seat, stones } => {
                script.gather(PitIndex::in_ring(pit, seats), seats.place_of(seat), stones)
            }
            CountStep::Repay { seat, creditor, dan } => {
                script.repay(seats.place_of(seat), seats.place_of(creditor), dan)
            }
            _ => {}
        }
    }
    script.end_count();
}
