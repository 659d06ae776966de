//! A position with a proved solution that is good enough to be a puzzle.

use oanquan_engine::{Level, Puzzle, Theme};
use oanquan_rules::{Game, Pit, Position, Side};

use crate::captures::is_greediest;
use crate::depth::{HORIZON, PAST_HORIZON, lead, moves_to_win};
use crate::judge::{Judge, after};
use crate::rating::{rate, solves};
use crate::refute::refute;
use crate::solution::{MIN_LEGAL_MOVES, Solution, key_move};
use crate::sources::Source;
use crate::{Order, themes};

/// A beginner can count so far.
const WIN_IN_ONE_DROPS: u32 = 12;
/// A longer turn is no fun to count.
const MAX_DROPS: u32 = 60;
/// A win past the horizon is a fair question only with so few dân in the rows.
const STUDY_DAN: u8 = 12;
/// Up to this depth a plain search costs less than the prover's quickest.
const CHEAP_DEPTH: u8 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) trial: u64,
    pub(crate) source: Source,
    pub(crate) solution: Solution,
    pub(crate) themes: Vec<Theme>,
    /// The drops in the longest turn.
    pub(crate) drops: u32,
    pub(crate) is_greedy: bool,
}

impl Candidate {
    /// The cheapest tests come first, as nearly every position fails one.
    pub(crate) fn new(order: &Order, trial: u64, position: &Position) -> Option<Self> {
        let judge = Judge::COMPOSING;
        let (depths, deepest) = (order.narrowing.depths(), *order.narrowing.depths().end());
        if position.legal_moves().len() < MIN_LEGAL_MOVES
            || (deepest <= CHEAP_DEPTH && moves_to_win(position, deepest) > deepest)
            || !passes_quick_checks(position)
        {
            return None;
        }
        let depth = moves_to_win(position, deepest.min(HORIZON));
        if !depths.contains(&depth) || (depth == PAST_HORIZON && dan_in_rows(position) > STUDY_DAN)
        {
            return None;
        }
        let key = key_move(position, judge).ok()?;
        let is_greedy = is_greediest(position, key);
        if is_greedy && depth > 1 {
            return None;
        }
        let solution = Solution::follow(position, key, depth, judge).ok().filter(is_good_puzzle)?;
        let themes = themes::detect(&solution, judge).ok().filter(|themes| !themes.is_empty())?;
        if order.narrowing.theme().is_some_and(|wanted| !themes.contains(&wanted)) {
            return None;
        }
        let drops = solution.most_drops();
        Some(Self { trial, source: Source::of(order, trial), solution, themes, drops, is_greedy })
    }

    /// The puzzle, with its rating and refutations; none if one of those cannot be proved.
    pub(crate) fn finish(&self) -> Option<Puzzle> {
        let (line, rating) = (&self.solution.game, rate(&self.solution));
        let refute = |game: &Game| refute(game, Judge::COMPOSING);
        Puzzle::new(*line.start(), line.moves().to_vec(), self.themes.clone(), rating, refute)
    }
}

/// Whether a quick search shows that the solver wins, either at once or by some move other than the
/// largest capture.
fn passes_quick_checks(position: &Position) -> bool {
    if moves_to_win(position, 1) == 1 {
        return true;
    }
    let game = Game::from_position(*position);
    let wins = |game: &Game| Judge::QUICK.wins(game) == Ok(true);
    let greediest = position.legal_moves().filter(|&mv| is_greediest(position, mv));
    greediest.clone().count() < position.legal_moves().len()
        && wins(&game)
        && !greediest.filter_map(|mv| after(&game, mv)).any(|next| wins(&next))
}

/// Whether the turns are short enough to count, the solver has enough moves to find for the depth,
/// and the line ends with the solver ahead.
fn is_good_puzzle(solution: &Solution) -> bool {
    let (game, moves) = (&solution.game, solution.solver_moves());
    let fits_depth = match solution.depth {
        1 => game.is_over() && solution.most_drops() <= WIN_IN_ONE_DROPS,
        2..=3 => moves >= 2,
        4..=HORIZON => moves >= 3,
        _ => moves >= 3 && !solves(game, Level::Hard, 0),
    };
    fits_depth && solution.most_drops() <= MAX_DROPS && lead(game.position(), Side::South) > 0
}

fn dan_in_rows(position: &Position) -> u8 {
    Side::ALL.into_iter().flat_map(Pit::row).map(|pit| position.pit(pit).dan).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::Rejection;

    #[test]
    fn rejected_positions_stay_rejected() {
        let lines = include_str!("../tests/fixtures/rejected.txt").lines();
        for line in lines.filter(|line| !line.starts_with('#')) {
            let fields: Vec<_> = line.split(" | ").collect();
            let position = Position::parse(fields[2], fields[1].parse().unwrap()).unwrap();
            let cause = match Solution::find(&position, Judge::COMPOSING) {
                Err(Rejection::FewMoves) => "few-moves",
                Err(Rejection::NoWin) => "no-win",
                Err(Rejection::SeveralWins) => "several-wins",
                Err(Rejection::Unproved) => "unproved",
                Err(Rejection::TooLong) => "too-long",
                Err(Rejection::Repeats) => "repeats",
                Ok(found) if is_greediest(&position, found.game.moves()[0]) => "greedy",
                Ok(_) => "sound",
            };
            assert_eq!(cause, fields[0], "{line}");
            let order = Order::new(position.rules(), 0, None).unwrap();
            assert!(Candidate::new(&order, 0, &position).is_none(), "{line}");
        }
    }
}
