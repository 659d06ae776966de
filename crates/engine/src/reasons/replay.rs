//! Replays the lines of a judgement with the rules alone, and looks for what its reasons say.
//!
//! It shares no code with what finds the reasons.

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Game, Move, Pit, Position, Side, Step, Stones};

use crate::{Cause, Event, EventKind, Judgement, Merit, Setup};

/// A line, played out.
struct Replay {
    game: Game,
    /// The position before each turn, and the turn's steps.
    turns: Vec<(Position, Vec<Step>)>,
}

pub(super) fn check(before: &Game, judgement: &Judgement) -> Result<()> {
    let Judgement { side, played, best, line, better_line, .. } = *judgement;
    let own = Replay::of(before, played.mv, &line)?;
    let better = Replay::of(before, best.mv, &better_line)?;
    match judgement.cause {
        Some(Cause::Allows { event, setup }) => {
            own.shows(event, side.opponent())?;
            better.lacks(event)?;
            setup.map_or(Ok(()), |setup| own.prepares(setup, event))?;
        }
        Some(Cause::Misses { event }) => {
            better.shows(event, side)?;
            own.lacks(event)?;
        }
        Some(Cause::EndsTooSoon { event }) => {
            ensure!((event.kind, event.later) == (EventKind::EndsGame, 0), "it is no ending");
            own.shows(event, side)?;
        }
        None => {}
    }
    match judgement.merit {
        Some(Merit::Gains { event, line }) => {
            Replay::of(before, played.mv, &line)?.shows(event, side)
        }
        Some(Merit::Averts { event, instead, line }) => {
            ensure!(instead != played.mv, "the move averts itself");
            Replay::of(before, instead, &line)?.shows(event, side.opponent())
        }
        None => Ok(()),
    }
}

impl Replay {
    fn of(before: &Game, first: Move, line: &[Move]) -> Result<Self> {
        let (mut game, mut turns) = (before.clone(), Vec::new());
        for &mv in std::iter::once(&first).chain(line) {
            turns.push((*game.position(), game.play(mv)?));
        }
        Ok(Self { game, turns })
    }

    /// The line ends with this event, for this side.
    fn shows(&self, event: Event, side: Side) -> Result<()> {
        let Event { kind, pit, .. } = event;
        ensure!(event.side == side, "the other side profits");
        ensure!(self.turns.len() == usize::from(event.later) + 1, "the line ends elsewhere");
        let (before, steps) = self.turns.last().context("the line is empty")?;
        let taken = captures(steps);
        let points = |stones| before.rules().points(stones);
        let here = taken.iter().find(|it| it.0 == pit).map(|it| it.1);
        if kind != EventKind::Gathers {
            ensure!(before.turn() == side, "it is the other side's turn");
            let all: i32 = taken.iter().map(|it| points(it.1)).sum();
            ensure!(all == i32::from(event.points), "the turn takes {all} points");
        }
        let is_true = match kind {
            EventKind::TakesQuan => here.is_some_and(|stones| stones.quan > 0),
            EventKind::Captures => {
                here.is_some_and(|here| taken.iter().all(|it| points(it.1) <= points(here)))
            }
            EventKind::EndsGame => {
                let is_played =
                    matches!(steps.first(), Some(Step::Lift { pit: it, .. }) if *it == pit);
                self.game.is_over() && if taken.is_empty() { is_played } else { here.is_some() }
            }
            EventKind::Starves => {
                let row = Pit::row(side.opponent());
                let last = self.steps().filter_map(source).filter(|it| row.contains(it)).last();
                steps.contains(&Step::Refill { side: side.opponent() }) && last == Some(pit)
            }
            EventKind::Gathers => {
                let dan = |pit| u16::from(self.game.position().pit(pit).dan);
                let row = Pit::row(side);
                self.game.is_over()
                    && row.contains(&pit)
                    && row.iter().all(|&it| dan(it) <= dan(pit))
                    && row.into_iter().map(dan).sum::<u16>() == event.points
            }
        };
        ensure!(is_true, "that does not happen at that pit");
        Ok(())
    }

    /// A quan that is blamed does not fall to the same side in this line.
    fn lacks(&self, event: Event) -> Result<()> {
        let turns = self.turns.iter().filter(|(before, _)| before.turn() == event.side);
        let mut taken = turns.flat_map(|(_, steps)| captures(steps));
        let falls = taken.any(|(pit, stones)| pit == event.pit && stones.quan > 0);
        ensure!(!(falls && event.kind == EventKind::TakesQuan), "the quan falls anyway");
        Ok(())
    }

    fn prepares(&self, setup: Setup, event: Event) -> Result<()> {
        let [(before, first), (after, _), ..] = &self.turns[..] else {
            anyhow::bail!("nothing follows the move");
        };
        let last = &self.turns[self.turns.len() - 1].1;
        let is_true = match setup {
            Setup::Empties(gap) => {
                let is_through = |step: &Step| matches!(*step, Step::Capture { gap: it, pit, .. } if (it, pit) == (gap, event.pit));
                !before.pit(gap).is_empty()
                    && after.pit(gap).is_empty()
                    && last.iter().any(is_through)
            }
            Setup::Feeds(pit) => {
                pit == event.pit
                    && first.contains(&Step::Drop { pit })
                    && captures(last).iter().any(|it| it.0 == pit)
            }
        };
        ensure!(is_true, "the move does not prepare that");
        Ok(())
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.turns.iter().flat_map(|(_, steps)| steps)
    }
}

fn captures(steps: &[Step]) -> Vec<(Pit, Stones)> {
    let capture = |step: &Step| match *step {
        Step::Capture { pit, stones, .. } => Some((pit, stones)),
        _ => None,
    };
    steps.iter().filter_map(capture).collect()
}

/// The pit that a step takes stones from.
fn source(step: &Step) -> Option<Pit> {
    match *step {
        Step::Lift { pit, .. } | Step::Relay { pit, .. } | Step::Capture { pit, .. } => Some(pit),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Rules;

    use super::*;
    use crate::{Cancel, Engine, Stakes};

    #[test]
    fn a_reason_that_is_wrong_in_any_part_is_refused() {
        let start = Game::new(Rules::STANDARD);
        let mut game = start.clone();
        for mv in ["5R", "3R"] {
            game.play(mv.parse().unwrap()).unwrap();
        }
        let judgement = Engine::new().judge_game(&game, Stakes::default(), &Cancel::default())[0];
        let event = judgement.cause.unwrap().event();
        let passes = |cause| {
            let mut changed = judgement;
            changed.cause = Some(cause);
            check(&start, &changed).is_ok()
        };
        let allows = |event| Cause::Allows { event, setup: None };
        assert!(passes(allows(event)));
        let [other, ..] = Pit::row(Side::South);
        let wrong = [
            allows(Event { pit: Pit::EAST, ..event }),
            allows(Event { side: Side::South, ..event }),
            allows(Event { later: 3, ..event }),
            allows(Event { points: event.points + 1, ..event }),
            allows(Event { kind: EventKind::Starves, ..event }),
            allows(Event { kind: EventKind::Gathers, ..event }),
            Cause::Allows { event, setup: Some(Setup::Feeds(other)) },
            Cause::Allows { event, setup: Some(Setup::Empties(Pit::EAST)) },
            Cause::Misses { event },
            Cause::EndsTooSoon { event },
        ];
        for cause in wrong {
            assert!(!passes(cause), "{cause:?}");
        }
    }
}
