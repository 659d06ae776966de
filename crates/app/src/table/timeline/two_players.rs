//! The rules' steps for a game of two, put into the timeline's own pits and seats.

use glam::{Vec2, Vec3Swizzles};
use oanquan_render::Layout;
use oanquan_rules::{
    CountStep, EndReason, Game, Move, Outcome, Pit, Position, Setup, Side, Step, StopReason,
};

use super::script::Script;
use super::stage::Counts;
use super::{Cue, Moment, Stage, Timeline};
use crate::play::Remark;
use crate::ui::Diagram;

impl From<&Setup> for Counts {
    fn from(setup: &Setup) -> Self {
        let debts = vec![setup.debt, -setup.debt];
        Self { pits: setup.pits.into(), piles: setup.piles.into(), debts }
    }
}

impl Stage {
    pub(crate) fn of(position: &Position) -> Self {
        Self::new(Layout::TWO_ROWS, position.rules(), &Counts::from(&position.setup()))
    }
}

impl Timeline {
    /// At rest on a game as it stands. Replaying it puts each stone where it was when last seen.
    pub(crate) fn new(game: &Game) -> Self {
        let start = Moment::new(Stage::of(game.start()), game.start().turn().into());
        let mut ignore = drop;
        let mut script = Script::new(start, &mut ignore);
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            let mut steps = Vec::new();
            if position.play_observed(mv, |step| steps.push(step)).is_ok() {
                write_turn(&mut script, position.turn(), mv, &steps);
            }
        }
        if let Some(outcome) = game.status().outcome() {
            write_outcome(&mut script, &outcome);
        }
        Self::at_rest(script.finish())
    }

    /// Queues the move that has just been played in `game`, and the count if it was the last.
    pub(crate) fn add_turn(&mut self, game: &Game, mv: Move, steps: &[Step], announced: bool) {
        let mover = game.position().turn().opponent();
        self.queue(|script| {
            if announced {
                script.announce(mv.pit(mover).into(), mv.direction());
            }
            write_turn(script, mover, mv, steps);
            if let Some(outcome) = game.status().outcome() {
                write_outcome(script, &outcome);
            }
        });
    }

    /// Flies the stones back to an earlier state of the same game.
    pub(crate) fn rewind(&mut self, game: &Game) {
        self.fly_to(Moment { event: Some(Remark::Undone), reason: None, ..Self::new(game).latest });
    }

    /// Flies the stones to any state of a game with the same first position.
    pub(crate) fn jump(&mut self, game: &Game) {
        self.fly_to(Self::new(game).latest);
    }

    /// Flies the stones to a setup with the same stones.
    pub(crate) fn arrange(&mut self, setup: &Setup) {
        self.skip();
        let mut stage = self.latest.stage.clone();
        stage.arrange(&setup.into());
        self.fly_to(Moment::new(stage, setup.turn.into()));
    }

    /// What is shown now, small and flat.
    pub(crate) fn diagram(&self) -> Diagram {
        let stage = self.counted();
        let lit = match self.cue() {
            Some((Cue::Choice(pit, _) | Cue::Touch(pit) | Cue::Pat(pit), _)) => vec![pit.pit()],
            Some((Cue::Block(first, second), _)) => vec![first.pit(), second.pit()],
            _ => Vec::new(),
        };
        let corner = Pit::row(Side::South)[4];
        let unit: Vec2 = stage.hollow(corner.into()).centre().xz() / Diagram::place(corner);
        let hand = self.handful().map(|(dan, at)| (dan, at.xz() / unit));
        let scores = Side::ALL.map(|side| stage.score(side));
        Diagram { pits: Pit::ALL.map(|pit| stage.pit(pit)), lit, hand, fallen: None, scores }
    }
}

fn write_turn(script: &mut Script<'_>, mover: Side, mv: Move, steps: &[Step]) {
    script.begin_turn(mv.pit(mover).into(), mv.direction());
    for &step in steps {
        match step {
            Step::Lift { pit, dan } => script.lift(pit.into(), dan),
            Step::Relay { pit, dan } => script.relay(pit.into(), dan),
            Step::Drop { pit } => script.drop_one(pit.into()),
            Step::Capture { gap, pit, stones } => {
                script.capture(mover.into(), gap.into(), pit.into(), stones);
            }
            Step::Stop(reason) => {
                script.stop(reason.into(), blockers(reason), mover.opponent().into())
            }
            Step::Borrow { side, dan } => script.borrow(side.into(), side.opponent().into(), dan),
            Step::Refill { side } => script.refill(side.into()),
            _ => {}
        }
    }
}

fn blockers(reason: StopReason) -> Option<Cue> {
    match reason {
        StopReason::TwoEmpty(first, second) => Some(Cue::Block(first.into(), second.into())),
        StopReason::QuanPit(pit)
        | StopReason::Protected(pit)
        | StopReason::FirstMove(pit)
        | StopReason::QuanPitAsGap(pit)
        | StopReason::NoGap(pit) => Some(Cue::Block(pit.into(), pit.into())),
        _ => None,
    }
}

fn write_outcome(script: &mut Script<'_>, outcome: &Outcome) {
    write_count(script, outcome.reason() == EndReason::Forfeit, outcome.steps());
}

pub(super) fn write_count(script: &mut Script<'_>, is_forfeit: bool, steps: Vec<CountStep>) {
    script.begin_count(is_forfeit);
    for step in steps {
        match step {
            CountStep::Gather { pit, side, stones } => {
                script.gather(pit.into(), side.into(), stones)
            }
            CountStep::Repay { side, dan } => {
                script.repay(side.into(), side.opponent().into(), dan)
            }
            CountStep::Surrender { side, stones } => {
                script.surrender(side.into(), side.opponent().into(), stones);
            }
            _ => {}
        }
    }
    script.end_count();
}
