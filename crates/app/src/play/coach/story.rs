//! The few moments of a game that are worth telling.

use oanquan_engine::{Grade, Judgement, Merit, Prospect};
use oanquan_rules::{Side, Turn};

use crate::play::Session;

/// A second mistake is told beside the turning point only if it cost so much more.
const CLEARLY_MORE: u16 = 10;

/// Why a move is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// The game was stopped after it, and lost by a side that was not losing.
    StoppedTooSoon,
    /// It lost the result, for good.
    Turned,
    Costliest,
    WellPlayed,
    /// It was no good move, but it captured.
    WellCounted,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Story {
    /// The winner, if it is proved that the win was theirs from the first move to the last.
    pub(crate) won_from_the_start: Option<Side>,
    /// At most three, each with the number of moves before it, and the most telling first.
    pub(crate) moments: Vec<(Highlight, usize)>,
}

impl Story {
    /// It is told for the one person at the table, and otherwise for the loser.
    pub(crate) fn of(session: &Session, verdicts: &[Judgement]) -> Self {
        let of = |side: Option<Side>| {
            verdicts
                .iter()
                .enumerate()
                .filter(move |(_, it)| side.is_none_or(|side| it.side == side))
        };
        let loser = session.verdict().and_then(|it| it.winner()).map(Side::opponent);
        let stopped = stopped_too_soon(session, verdicts, loser).then_some(verdicts.len());
        let turned = of(loser).rfind(|(_, it)| it.to < it.from).filter(|_| stopped.is_none());
        let hero = session.seats().lone_person().or(loser).or(turned.map(|(_, it)| it.side));

        let has_turn = turned.is_some() || stopped.is_some();
        let least = match turned {
            Some((_, turned)) if Some(turned.side) == hero => turned.lost + CLEARLY_MORE,
            _ => 0,
        };
        let worst = if has_turn { Grade::Mistake } else { Grade::Inaccuracy };
        let costly = of(hero).filter(|(_, it)| it.grade >= worst && it.lost >= least);
        let costliest = costly.rev().max_by_key(|(_, it)| it.lost);

        let points = |ply: usize| {
            let game = session.game();
            Turn::of(&game.positions()[ply], game.moves()[ply]).map_or(0, |turn| turn.points())
        };
        let had_choice = |ply: usize| session.game().positions()[ply].legal_moves().len() > 1;
        let good = of(hero).filter(|&(ply, it)| it.grade <= Grade::Good && had_choice(ply));
        let best = good
            .max_by_key(|&(ply, it)| (it.is_find, it.grade == Grade::Best, worth(it), points(ply)));
        let counted = of(hero).map(|(ply, _)| ply).filter(|&ply| points(ply) > 0);
        let praise = best.map(|(ply, _)| (Highlight::WellPlayed, ply));
        let praise = praise.or(counted
            .max_by_key(|&ply| (turned.is_none_or(|it| it.0 != ply), points(ply)))
            .map(|ply| (Highlight::WellCounted, ply)));

        let moments = [
            stopped.map(|ply| (Highlight::StoppedTooSoon, ply)),
            turned.map(|(ply, _)| (Highlight::Turned, ply)),
            costliest.map(|(ply, _)| (Highlight::Costliest, ply)),
            praise,
        ];
        let is_proved = |it: &Judgement| {
            it.best.bounds.lo() > Some(0) || it.best.bounds.hi().is_some_and(|hi| hi < 0)
        };
        let favourite = verdicts
            .first()
            .filter(|_| verdicts.iter().all(is_proved))
            .and_then(|first| winning(first.side, first.from));
        Self {
            won_from_the_start: favourite
                .filter(|side| !has_turn && Some(side.opponent()) == loser),
            moments: moments.into_iter().flatten().collect(),
        }
    }
}

fn winning(side: Side, prospect: Prospect) -> Option<Side> {
    match prospect {
        Prospect::Win => Some(side),
        Prospect::Draw => None,
        Prospect::Loss => Some(side.opponent()),
    }
}

fn stopped_too_soon(session: &Session, verdicts: &[Judgement], loser: Option<Side>) -> bool {
    let was_open =
        |(last, loser): (&Judgement, Side)| winning(last.side, last.to) != Some(loser.opponent());
    session.termination().is_some() && verdicts.last().zip(loser).is_some_and(was_open)
}

/// The points that a good move is about.
fn worth(verdict: &Judgement) -> u16 {
    match verdict.merit {
        Some(Merit::Gains { event, .. } | Merit::Averts { event, .. }) => event.points,
        _ => 0,
    }
}
